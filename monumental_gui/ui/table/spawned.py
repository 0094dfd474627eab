"""A process that thinks for the window. A thread would fight the window for the interpreter lock."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.connection import wait
from threading import Thread
from typing import Any

from monumental_gui.engine.words import translation_in_use
from monumental_gui.languages import run_with_catalogue


class Spawned:
    """`serve` gets its end of a pipe, and greets before all else. Raises `OSError` if it cannot start."""

    def __init__(self, serve: Callable[[Any], None], name: str) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        arguments = (translation_in_use().file, serve, far_end)
        self.process = context.Process(target=run_with_catalogue, args=arguments, name=name, daemon=True)
        self._courier: Thread | None = None
        self._has_greeted = False
        with far_end:
            self.process.start()

    def talk(self, exchange: Callable[[Any], None], lost: Callable[[], None]) -> None:
        """Hands the pipe to `exchange` on a thread, because a pipe blocks. `lost` follows if it breaks."""

        def carry() -> None:
            try:
                self._await_greeting()
                exchange(self._pipe)
            except (EOFError, OSError):
                lost()

        self._courier = Thread(target=carry, name=self.process.name, daemon=True)
        self._courier.start()

    def close(self) -> None:
        """At once, whatever it is doing."""
        self.process.kill()
        self.process.join()
        if self._courier:
            self._courier.join()
        self.process.close()
        self._pipe.close()

    def _await_greeting(self) -> None:
        """On Windows, a process that ends before it has taken its end of the pipe leaves that end open.

        Reading or writing would then wait for good. Once it has greeted, its end closes with it.
        """
        if self._has_greeted:
            return
        if self._pipe not in wait([self._pipe, self.process.sentinel]):
            raise EOFError
        self._pipe.recv()
        self._has_greeted = True
