"""How fast the window starts, answers a click and repaints, and how much memory it takes."""

from collections.abc import Callable, Iterator, Sequence
from statistics import median, quantiles
from time import perf_counter

from monumental_gui.cli.bench.report import Figure
from monumental_gui.ui.app.system import require_qt
from monumental_gui.ui.bench import start
from monumental_gui.ui.bench.process import in_new_process

# At the default of five seconds: ten starts of each kind, and twenty games.
STARTS_A_SECOND = 2
GAMES_A_SECOND = 4
# Far more than a game takes.
MOST_CLICKS = 5000
# In MB. Games differ in length, and the heap never packs twice alike.
_HEAP_NOISE = 5


def measure(seconds: float) -> Iterator[Figure]:
    require_qt()
    yield from _starts(max(1, round(seconds * STARTS_A_SECOND)))
    yield from _games(max(2, round(seconds * GAMES_A_SECOND)), seconds)


def _starts(runs: int) -> Iterator[Figure]:
    """In turns, so that a busy machine slows both."""
    times = [
        (
            *_launch(start.paint_empty_window),
            *_launch(start.paint_title, "monumental_gui.cli"),
            _launch(start.paint_title, "monumental_gui.cli.group")[0],
        )
        for _ in range(runs)
    ]
    empty, title, filled, parsed = map(median, zip(*times, strict=True))
    yield Figure("empty_window", "From launch to an empty window", empty, "ms")
    yield Figure("title", "From launch to the title screen", title, "ms")
    yield Figure("title_ratio", "Title screen to empty window", title / empty, "×", at_most=2)
    yield Figure("filled_ratio", "The same, until all its buttons are there", filled / empty, "×")
    yield Figure("parsed_ratio", "The first frame, with arguments to read", parsed / empty, "×")


def _launch(paint: Callable[..., Sequence[float]], *arguments: object) -> list[float]:
    began = perf_counter()
    return [(painted - began) * 1000 for painted in in_new_process(paint, *arguments)]


def _games(count: int, idle_seconds: float) -> Iterator[Figure]:
    from monumental_gui.ui.bench.games import play_games

    games, idle_load = in_new_process(play_games, count, MOST_CLICKS, idle_seconds)
    still = games[::2]
    animated = games[1::2]
    yield from _laps("repaint", "Full repaint", [lap for game in games for lap in game.repaints], 8, None)
    yield from _laps(
        "click", "Click to finished picture", [lap for game in still for lap in game.clicks], 16, 40
    )
    moving = [lap for game in animated for lap in game.clicks]
    yield from _laps("animated_click", "Click to first frame, with animations", moving, 16, 40)
    yield from _laps(
        "frame", "A frame of an animation", [lap for game in animated for lap in game.frames], 16, 16
    )
    yield Figure("idle", "CPU use while nothing moves", idle_load * 100, "% of a core", at_most=0.1)

    halfway = games[count // 2 - 1]
    last = games[-1]
    growth = last.megabytes and halfway.megabytes and last.megabytes - halfway.megabytes
    peaks = ", ".join(f"{game.megabytes:.0f}" for game in games if game.megabytes)
    note = f"After each game: {peaks}" if peaks else "This system does not tell."
    yield Figure(
        "memory", f"Most memory resident in {count} games", last.megabytes, "MB", at_most=400, note=note
    )
    # The caches are still filling in the first few games.
    allowed = _HEAP_NOISE if count >= 10 else None
    yield Figure("memory_growth", "Its growth over the later half of them", growth, "MB", at_most=allowed)


def _laps(
    name: str, title: str, laps: Sequence[tuple[float, float]], usual: float, rare: float | None
) -> Iterator[Figure]:
    """The targets are for the clock on the wall. CPU time tells what a busy machine has added to it."""
    wall, cpu = zip(*laps, strict=True)
    yield Figure(name, title, median(wall), "ms", at_most=usual, note=f"Median of {len(laps):,}")
    yield Figure(f"{name}_p99", "  99th percentile", _p99(wall), "ms", at_most=rare)
    yield Figure(f"{name}_cpu", "  Median CPU time", median(cpu), "ms")
    yield Figure(f"{name}_cpu_p99", "  99th percentile of CPU time", _p99(cpu), "ms")


def _p99(times: Sequence[float]) -> float:
    return quantiles(times, n=100, method="inclusive")[-1]
