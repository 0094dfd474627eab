"""A file of training games. Its first line is the content that they are played with, each other a game."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import click
import msgspec

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import Setup
from monumental_gui.engine.tagged import from_data, to_data
from monumental_gui.games.monumental.rivals.expert.experience import Experience
from monumental_gui.games.monumental.rivals.expert.training.playing import PlayedGame, Reading, play, read

T = TypeVar("T")
R = TypeVar("R")

# A worker's own, so that the content is sent and prepared once and not for every game.
_content: Content
_experience: Experience | None


class Batch:
    """Raises `click.ClickException` for a file that holds something else."""

    def __init__(self, path: Path, jobs: int) -> None:
        self._path = path
        self._jobs = jobs
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.write_bytes(_line(dict(starting.content_of("monumental").data)))
            draft.replace(path)
        # A run that was stopped may have left half a line.
        whole, _, _ = path.read_bytes().rpartition(b"\n")
        try:
            self._content, *games = map(msgspec.json.decode, whole.split(b"\n"))
            self.games = [from_data(game, PlayedGame) for game in games]
        except msgspec.MsgspecError as error:
            raise click.ClickException(f"{path} is no file of training games: {error}") from None
        self._length = len(whole) + 1

    def fill(self, setups: Sequence[Setup], experience: Experience | None) -> None:
        """Plays those for which there is still room, and keeps each as it ends."""
        with self._path.open("r+b", buffering=0) as file:
            file.truncate(self._length)
            file.seek(self._length)
            for game in self._each("Playing", _play, setups[len(self.games) :], experience):
                self._length += file.write(_line(game))
                self.games.append(game)

    def readings(self) -> list[Reading]:
        return list(self._each("Reading", _read, self.games, None))

    def _each(
        self, verb: str, work: Callable[[T], R], tasks: Sequence[T], experience: Experience | None
    ) -> Iterator[R]:
        if not tasks:
            return
        context = multiprocessing.get_context("spawn")
        with context.Pool(self._jobs, _start_worker, (self._content, experience)) as pool:
            label = f"{verb} {self._path.stem}"
            with click.progressbar(pool.imap(work, tasks), len(tasks), label, show_pos=True) as results:
                yield from results


def _line(record: object) -> bytes:
    return msgspec.json.encode(to_data(record)) + b"\n"


def _start_worker(content: dict[str, Any], experience: Experience | None) -> None:
    global _content, _experience
    _content = Content(content)
    _experience = experience
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(setup: Setup) -> PlayedGame:
    return play(setup, _content, _experience)


def _read(game: PlayedGame) -> Reading:
    return read(game, _content)
