"""Runs a measurement in a new process that needs no display, and leaves the player's files alone."""

import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from tempfile import TemporaryDirectory
from typing import TypeVar

T = TypeVar("T")


def in_new_process(measure: Callable[..., T], *arguments: object) -> T:
    spawn = multiprocessing.get_context("spawn")
    with TemporaryDirectory() as home, ProcessPoolExecutor(1, spawn, _isolate, (home,)) as process:
        return process.submit(measure, *arguments).result()


def _isolate(home: str) -> None:
    os.environ |= {"MONUMENTAL_HOME": home, "QT_QPA_PLATFORM": "offscreen", "QT_SCALE_FACTOR": "1"}
