"""The margin as a level's share plus a civilization's. That needs far fewer games than counting wins."""

from collections.abc import Sequence
from statistics import fmean, linear_regression, stdev

from monumental_gui.cli.ladder.bouts import Bout
from monumental_gui.content import SeatKind
from monumental_gui.content.difficulty import Difficulty

# Fitting the two in turn settles on the least squares long before so many passes.
_PASSES = 30


def fit(bouts: Sequence[Bout], kind: SeatKind, rival: str, fingerprint: str) -> Difficulty:
    civs = dict.fromkeys(sorted({bout.fixture.civ for bout in bouts}), 0.0)
    for _ in range(_PASSES):
        levels = _level_shares(bouts, kind, civs)
        civs = _civ_shares(bouts, levels)
    spread = stdev(bout.margin - levels[bout.fixture.level] - civs[bout.fixture.civ] for bout in bouts)
    return Difficulty(
        rival=rival,
        games=len(bouts),
        fingerprint=fingerprint,
        spread=round(spread, 1),
        levels=tuple(round(share, 1) for share in levels),
        civs={civ: round(share, 1) for civ, share in civs.items()},
    )


def _level_shares(bouts: Sequence[Bout], kind: SeatKind, civs: dict[str, float]) -> list[float]:
    """Each printed level adds a random card of the same few, so they lie on a line. Ours need not."""
    rests = [(bout.fixture.level, bout.margin - civs[bout.fixture.civ]) for bout in bouts]
    printed = [(level, rest) for level, rest in rests if level not in kind.our_levels]
    line = linear_regression([level for level, _ in printed], [rest for _, rest in printed])
    return [
        fmean(rest for at, rest in rests if at == level)
        if level in kind.our_levels
        else line.intercept + line.slope * level
        for level in kind.levels
    ]


def _civ_shares(bouts: Sequence[Bout], levels: Sequence[float]) -> dict[str, float]:
    """They add up to nothing, so that a level's share is that of the average civilization."""
    shares = {
        civ: fmean(bout.margin - levels[bout.fixture.level] for bout in bouts if bout.fixture.civ == civ)
        for civ in sorted({bout.fixture.civ for bout in bouts})
    }
    mean = fmean(shares.values())
    return {civ: share - mean for civ, share in shares.items()}
