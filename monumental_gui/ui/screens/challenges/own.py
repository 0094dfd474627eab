"""Opens a challenge that a player has written."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from monumental_gui import challenges
from monumental_gui.engine import GameError
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.save_dialog import documents


def pick_own(parent: QWidget) -> challenges.Scenario | None:
    kinds = {tr("Challenges"): f"*{challenges.SUFFIX}", tr("All files"): "*"}
    patterns = ";;".join(f"{name} ({pattern})" for name, pattern in kinds.items())
    name, _ = QFileDialog.getOpenFileName(parent, tr("Open a challenge"), str(documents()), patterns)
    return read_own(parent, Path(name)) if name else None


def read_own(parent: QWidget, path: Path) -> challenges.Scenario | None:
    """Tells the player what is wrong with it, or may be."""
    # It is tried in two whole games.
    QApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        scenario = challenges.open_file(path)
    except GameError as error:
        tell(parent, tr("The challenge cannot be opened"), str(error))
        return None
    finally:
        QApplication.restoreOverrideCursor()
    if scenario.warnings:
        tell(parent, tr("The challenge may have a slip"), "\n".join(scenario.warnings))
    return scenario
