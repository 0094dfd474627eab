"""Keeps a library's reader from spending much time or memory on the headers of a damaged file."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BufferedReader
from math import inf


class Overdrawn(Exception):
    """The reader has asked for more than its ration."""


class RationedFile(BufferedReader):
    _reads_left = inf
    _bytes_left = inf

    @contextmanager
    def ration(self, *, reads: float = inf, size: float = inf) -> Iterator[None]:
        self._reads_left = reads
        self._bytes_left = size
        try:
            yield
        finally:
            self._reads_left = self._bytes_left = inf

    def read(self, size: int | None = -1, /) -> bytes:
        self._reads_left -= 1
        self._bytes_left -= size or 0
        if self._reads_left < 0 or self._bytes_left < 0:
            raise Overdrawn
        return super().read(size)
