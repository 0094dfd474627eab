"""Hands the table's sounds to the process that plays them."""

import sys
from functools import cached_property

from PySide6.QtCore import QDeadlineTimer, QObject, QProcess, QProcessEnvironment

from monumental_gui.audio import PROCESS_FLAG, Name
from monumental_gui.ui.settings import Preferences

# Between starts of a process that keeps ending, as it does without a device. One may be plugged in later.
RETRY_MS = 60_000


class SoundPlayer(QObject):
    """Never waits for the process, and tells nobody if it fails. While muted there is none."""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._next_start = QDeadlineTimer(0)
        preferences.changed.connect(self._follow_settings)

    @cached_property
    def process(self) -> QProcess:
        process = QProcess(self)
        process.setProgram(sys.executable)
        frozen = getattr(sys, "frozen", False)
        process.setArguments([PROCESS_FLAG] if frozen else ["-P", "-m", "monumental_gui.audio"])
        environment = QProcessEnvironment.systemEnvironment()
        # NumPy would start a thread for each core.
        environment.insert("OPENBLAS_NUM_THREADS", "1")
        process.setProcessEnvironment(environment)
        process.setStandardOutputFile(QProcess.nullDevice())
        process.setStandardErrorFile(QProcess.nullDevice())
        return process

    @property
    def running(self) -> bool:
        return self.process.state() != QProcess.ProcessState.NotRunning

    def warm_up(self) -> None:
        """Starts the process, so that the first sound need not wait for it."""
        if not self._preferences.now.muted and not self.running and self._next_start.hasExpired():
            self._next_start.setRemainingTime(RETRY_MS)
            self.process.start()

    def play(self, name: Name) -> None:
        self.warm_up()
        if self.running:
            # Squared, since equal steps of gain would sound ever smaller towards the top.
            gain = (self._preferences.now.volume / 100) ** 2
            self.process.write(f"{name} {gain}\n".encode())

    def close(self) -> None:
        self._next_start.setRemainingTime(0)
        if self.running:
            self.process.kill()
            self.process.waitForFinished(1000)

    def _follow_settings(self) -> None:
        if self._preferences.now.muted:
            self.close()
