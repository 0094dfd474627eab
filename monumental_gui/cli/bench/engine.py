"""Decisions a second and the cost of a clone, beside those of Catanatron if it is installed.

Catanatron is under the GPL, so the package neither imports it nor ships the script that does:
`packaging/yardstick.py` runs in a process of its own, and mirrors `_round` step for step.
"""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

import click
import msgspec

from monumental_gui import starting
from monumental_gui.cli.bench.games import ALL_MODULES
from monumental_gui.cli.bench.report import Figure
from monumental_gui.engine import AnyGame

YARDSTICK = Path(__file__).parents[3] / "packaging" / "yardstick.py"
ROUNDS = 10
# Between looks at the clock.
CLONES = 100


class Round(msgspec.Struct):
    """Times are in seconds of CPU."""

    # Only those with two or more options.
    decisions: int
    setting_up: float
    playing: float
    one_clone: float

    @property
    def rate(self) -> float:
        return self.decisions / (self.setting_up + self.playing)


def measure(seconds: float) -> Iterator[Figure]:
    seeds = count(1)
    ours = []
    theirs = []
    absence = _why_no_yardstick()
    with ExitStack() as stack:
        peer = None if absence else stack.enter_context(_start_yardstick())
        # The two take turns, so that a busy machine slows both. The first round only warms them up.
        for _ in range(1 + ROUNDS):
            ours.append(_round(seeds, seconds / ROUNDS))
            if peer:
                theirs.append(_ask(peer, seconds / ROUNDS))
    ours = ours[1:]
    theirs = theirs[1:]

    yield from _figures("", "Monumental", ours)
    pairs = list(zip(ours, theirs, strict=False))
    if theirs:
        yield from _figures("peer_", "Catanatron", theirs)
    speed = median(our.rate / their.rate for our, their in pairs) if pairs else None
    clone = median(our.one_clone / their.one_clone for our, their in pairs) if pairs else None
    yield Figure("speed_ratio", "Decisions, ours to Catanatron's", speed, "×", at_least=3, note=absence)
    yield Figure("clone_ratio", "Clone, ours to Catanatron's", clone, "×", at_most=0.25, note=absence)


def _figures(prefix: str, who: str, rounds: list[Round]) -> Iterator[Figure]:
    rate = median(one.rate for one in rounds)
    clone = median(one.one_clone for one in rounds)
    share = median(one.setting_up / (one.setting_up + one.playing) for one in rounds)
    yield Figure(f"{prefix}decisions", f"{who}: decisions, set-up included", rate, "a second")
    yield Figure(f"{prefix}set_up", f"{who}: set-up's share of that time", share * 100, "%")
    yield Figure(f"{prefix}clone", f"{who}: a mid-game clone", clone * 1e6, "µs")


def _round(seeds: Iterator[int], seconds: float) -> Round:
    """Whole games, never the same twice, and then clones from the middle of the last."""
    decisions = 0
    setting_up = 0.0
    playing = 0.0
    while setting_up + playing < seconds:
        seed = next(seeds)
        began = process_time()
        game = _new_game(seed)
        dealt = process_time()
        decisions += _play(game, seed)
        setting_up = setting_up + dealt - began
        playing = playing + process_time() - dealt
    middle = _new_game(seed)
    _play(middle, seed, game.state.decisions // 2)
    return Round(decisions, setting_up, playing, _clone_time(middle, seconds / 10))


def _new_game(seed: int) -> AnyGame:
    return starting.new_game(["random"] * 4, seed, modules=ALL_MODULES)


def _play(game: AnyGame, seed: int, most: int = sys.maxsize) -> int:
    pick = Random(seed).choice
    real = 0
    for _ in range(most):
        if (decision := game.decision) is None:
            break
        if len(decision.options) > 1:
            real += 1
        game.choose(pick(decision.options))
    return real


def _clone_time(game: AnyGame, seconds: float) -> float:
    clones = 0
    began = process_time()
    while (spent := process_time() - began) < seconds or not clones:
        for _ in range(CLONES):
            game.clone()
        clones += CLONES
    return spent / clones


def _why_no_yardstick() -> str:
    if not YARDSTICK.exists():
        return "The comparison runs only from a checkout of the source."
    return "" if find_spec("catanatron") else "Catanatron is not installed: pip install -e '.[bench]'"


def _start_yardstick() -> subprocess.Popen[bytes]:
    # Without -P, the script's neighbours would shadow installed modules of the same name.
    return subprocess.Popen(
        [sys.executable, "-P", YARDSTICK], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    )


def _ask(peer: subprocess.Popen[bytes], seconds: float) -> Round:
    assert peer.stdin and peer.stdout
    peer.stdin.write(f"{seconds}\n".encode())
    if not (answer := peer.stdout.readline()):
        raise click.ClickException("Catanatron's measurement has failed. It needs version 3.2.1.")
    return msgspec.json.decode(answer, type=Round)
