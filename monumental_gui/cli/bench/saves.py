"""What autosaving costs the caller's thread, and how long a five-seat game takes to load."""

import multiprocessing
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from copy import deepcopy
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import click

from monumental_gui import starting
from monumental_gui.cli.bench.games import ALL_MODULES
from monumental_gui.cli.bench.report import Figure
from monumental_gui.content import Content
from monumental_gui.content.validation import MOST_RECORDS
from monumental_gui.match import SUFFIX, Autosave, Match
from monumental_gui.match.saves.pictures import PictureStore
from monumental_gui.match.saves.read import MOST_DECISIONS

LONGER = 10


def measure(seconds: float) -> Iterator[Figure]:
    content = starting.content_of("monumental")
    match = _new_match(content)
    long_match = _new_match(_lengthened(content), "renaissance")
    _play(match)
    _play(long_match, patience=2, most=LONGER * match.decisions)
    with TemporaryDirectory() as name:
        folder = Path(name)
        waits = _autosave_waits(match, folder, seconds)
        path = folder / f"whole{SUFFIX}"
        long_path = folder / f"long{SUFFIX}"
        match.save(path)
        long_match.save(long_path)
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as fresh:
            first = fresh.submit(_load_time, path).result()
        load, long_load = _load_times(path, long_path, seconds)
        kilobytes = path.stat().st_size / 1000
        long_kilobytes = long_path.stat().st_size / 1000

    size = f"{match.decisions:,} decisions, {kilobytes:,.0f} kB"
    long_size = f"{long_match.decisions:,} decisions, {long_kilobytes:,.0f} kB"
    slowest = quantiles(waits, n=100, method="inclusive")[-1]
    growth = (long_load / long_match.decisions) / (load / match.decisions)
    yield Figure("autosave", "Autosave, on the caller's thread", median(waits), "ms", at_most=2)
    yield Figure("autosave_p99", "The same, 99th percentile", slowest, "ms", at_most=2)
    yield Figure("load", "Loading a finished five-seat game", load, "ms", at_most=200, note=size)
    yield Figure("first_load", "The same in a new process, rules not yet imported", first, "ms", at_most=200)
    yield Figure("long_load", "Loading ten times that history", long_load, "ms", note=long_size)
    yield Figure("growth", "Time for each decision, long game to short", growth, "×", at_most=1)
    yield Figure(
        "growth_by_size", "The same for each byte", long_load / load * kilobytes / long_kilobytes, "×"
    )


def _new_match(content: Content, *options: str) -> Match:
    setup = starting.parse_setup(["random"] * 5, 1, modules=[*ALL_MODULES, *options])
    return Match(starting.start(setup, content))


def _lengthened(content: Content) -> Content:
    """With as many copies of each Development card as content may have, for a game of many more turns."""
    data = deepcopy(content.data)
    originals = {id: card for id, card in data["cards"].items() if card.get("era")}
    more = min((MOST_RECORDS - len(data["cards"])) // len(originals), LONGER - 1)
    for id, card in originals.items():
        data["cards"] |= {f"{id}-{n}": card | {"name": f"{card['name']} {n}"} for n in range(more)}
    for era in data["eras"].values():
        era["cards_for_five"] = {kind: number * (1 + more) for kind, number in era["cards_for_five"].items()}
    return Content(data)


def _play(match: Match, *, patience: int = 0, most: int = MOST_DECISIONS) -> None:
    """At random. With patience the last option, which ends a turn, is taken less often."""
    pick = Random(1).choice
    while (decision := match.game.decision) and match.decisions < most:
        match.choose(pick([*decision.options, *list(decision.options[:-1]) * patience]))


def _autosave_waits(match: Match, folder: Path, seconds: float) -> list[float]:
    """At a person's pace: each write has ended before the next is asked for."""
    autosave = Autosave(match, folder, PictureStore(folder), lambda error: None)
    end = perf_counter() + seconds
    waits: list[float] = []
    while len(waits) < 3 or perf_counter() < end:
        began = perf_counter()
        autosave.save()
        waits.append((perf_counter() - began) * 1000)
        autosave.flush()
    autosave.close()
    if autosave.error:
        raise click.ClickException(str(autosave.error))
    return waits


def _load_times(path: Path, long_path: Path, seconds: float) -> tuple[float, float]:
    """In turns, so that a busy machine slows both."""
    times: list[tuple[float, float]] = []
    end = perf_counter() + seconds
    while len(times) < 3 or perf_counter() < end:
        times.append((_load_time(path), _load_time(long_path)))
    return median(short for short, _ in times), median(long for _, long in times)


def _load_time(path: Path) -> float:
    """In CPU time: the file was just written, so there is no disk to wait for."""
    began = process_time()
    Match.load(path)
    return (process_time() - began) * 1000
