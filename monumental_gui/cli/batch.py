"""Many games, in order, in as many processes as asked."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import replace as replace_fields

import click
from msgspec.structs import replace

from monumental_gui import catalog, starting
from monumental_gui.cli.trial import Trial
from monumental_gui.content import Content
from monumental_gui.content.pictures import hold, pictures_of
from monumental_gui.engine import Setup, SetupError
from monumental_gui.match.saves.write import PLAYERS
from monumental_gui.simulation.outcome import Outcome

# Games queued for each process, so that one long game does not leave the others idle.
_AHEAD = 16

# A worker's own, so that the content is sent and prepared once and not for every game.
_trial: Trial


class Batch:
    """Raises `SetupError` before anything is played or written."""

    def __init__(self, trial: Trial, setup: Setup, games: int, swap: bool) -> None:
        require_playable(setup, trial.content, games)
        self._trial = trial
        self._setup = setup
        self._seeds = range(setup.seed, setup.seed + games)
        self._players = [index for index, seat in enumerate(setup.seats) if seat.kind in PLAYERS]
        self._rotations = range(max(len(self._players), 1)) if swap else [None]
        self.size = games * len(self._rotations)

    def outcomes(self, jobs: int) -> Generator[Outcome]:
        return play_all(self._trial, self._games(), min(jobs, self.size))

    def _games(self) -> Iterator[tuple[Setup, int | None]]:
        for seed in self._seeds:
            for rotation in self._rotations:
                yield replace(self._rotated(rotation or 0), seed=seed), rotation

    def _rotated(self, steps: int) -> Setup:
        """The players move on by so many seats. Civilizations, and seats that modules run, stay put."""
        seats = list(self._setup.seats)
        for place, index in enumerate(self._players):
            seats[index] = replace(seats[index], kind=self._setup.seats[self._players[place - steps]].kind)
        return replace(self._setup, seats=tuple(seats))


def require_playable(setup: Setup, content: Content, games: int) -> None:
    """Raises `SetupError` unless the computer can play so many games, from the set-up's seed on."""
    if any(seat.kind == catalog.HUMAN.id for seat in setup.seats):
        kinds = ", ".join(kind for kind in catalog.seat_kinds(setup.game) if kind != catalog.HUMAN.id)
        raise SetupError(f"A simulation has nobody to ask, so no seat can be 'human'. Choose from: {kinds}.")
    for seed in (setup.seed, setup.seed + games - 1):
        starting.deal(replace(setup, seed=seed), content)


def play_all(trial: Trial, games: Iterable[tuple[Setup, int | None]], jobs: int) -> Generator[Outcome]:
    """Each game is a set-up and its rotation."""
    jobs = min(jobs, max(os.cpu_count() or 1, 2))
    if jobs <= 1:
        yield from (trial.play(*game) for game in games)
        return
    # Only the plain data travels: what was derived from it need not pickle.
    trial = replace_fields(trial, content=Content(trial.content.data, trial.content.packs))
    pictures = list(pictures_of(trial.content.data).values()) if trial.save else []
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker, (trial, pictures))
    queued: deque[Future[Outcome]] = deque()
    try:
        for game in games:
            queued.append(pool.submit(_play, *game))
            if len(queued) >= jobs * _AHEAD:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    except BrokenExecutor as error:
        raise click.ClickException("A process that was playing games has been ended.") from error
    except BaseException:
        # After an error or an interrupt, nobody wants to wait for the games under way.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(trial: Trial, pictures: list[bytes]) -> None:
    global _trial
    _trial = trial
    for picture in pictures:
        hold(picture)
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(setup: Setup, rotation: int | None) -> Outcome:
    return _trial.play(setup, rotation)
