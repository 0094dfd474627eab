"""A few things to remember of a finished game."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Score
from monumental_gui.engine.words import message, plural
from monumental_gui.match import Match, TurnSummary
from monumental_gui.ui.kit import Row, Spot, centred, draw_glyph, draw_panel, draw_text, theme
from monumental_gui.ui.table.contract import Moment
from monumental_gui.ui.table.marks import CHANGED_BY_HAND, HAND_GLYPH
from monumental_gui.ui.table.scoreboard import Fact, Scoreboard
from monumental_gui.ui.table.scores.leads import ahead
from monumental_gui.ui.table.scores.sums import line_of

# Fewer points than this behind make no comeback.
_COMEBACK = 4
_BY_HAND = Fact(HAND_GLYPH, CHANGED_BY_HAND)


def facts_of(match: Match, moment: Moment[Any], scoreboard: Scoreboard[Any]) -> list[Fact]:
    names = [look.name for look in moment.seats]
    turns = match.timeline()
    return [
        *([_BY_HAND] if moment.game.state.has_hand_moves else ()),
        *way_to_victory(turns, moment.game.winners(), names),
        *best_turn(turns, names),
        *scoreboard.facts(moment.game, moment.events, names),
    ]


def way_to_victory(
    turns: Sequence[TurnSummary], winners: Sequence[int], names: Sequence[str]
) -> Iterator[Fact]:
    """From how far behind the only winner came, or else since when they were ahead."""
    if len(winners) > 1 or not turns:
        return
    [winner] = winners

    def arrears(turn: TurnSummary) -> int:
        return max(score.total for score in turn.scores) - turn.scores[winner].total

    # Within a round, whoever has yet to play only seems to be behind.
    round_ends = {turn.round: turn for turn in turns}.values()
    worst = max(reversed(round_ends), key=arrears)
    if arrears(worst) >= _COMEBACK:
        text = plural(
            "{name} was {n} point behind after round {round}, and still won.",
            "{name} was {n} points behind after round {round}, and still won.",
            arrears(worst),
            name=names[winner],
            round=worst.round,
        )
        yield Fact("mdi6.trending-up", text)
        return
    since = None
    for turn in turns:
        since = (since or turn.round) if ahead(turn.scores) == [winner] else None
    if since:
        text = message("{name} took the lead for good in round {round}.", name=names[winner], round=since)
        yield Fact("mdi6.flag-variant", text)


def best_turn(turns: Sequence[TurnSummary], names: Sequence[str]) -> Iterator[Fact]:
    gains = [(_gain(last.scores[turn.seat], turn.scores[turn.seat]), turn) for last, turn in pairwise(turns)]
    points, best = max(gains, key=lambda gain: gain[0], default=(0, None))
    if best and points > 0:
        text = plural(
            "{name} gained {n} point in a single turn, in round {round}.",
            "{name} gained {n} points in a single turn, in round {round}.",
            points,
            name=names[best.seat],
            round=best.round,
        )
        yield Fact("mdi6.lightning-bolt", text)


def _gain(before: Score, after: Score) -> int:
    """What is scored only at the end is no turn's doing."""
    lines = (line_of(after, line.category) for line in before.lines)
    return sum(line.points + line.bonus for line in lines) - before.total


class FactRow(Row, frozen=True):
    glyph: str
    stands_out: bool


class FactSpot(Spot[FactRow]):
    """A spot, so that a screen reader finds it."""

    glows = False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(
            painter, rect, theme.PANEL, self.radius, border=theme.ACCENT if self.row.stands_out else None
        )
        draw_glyph(painter, self.row.glyph, centred(QPointF(28, rect.center().y()), 28), theme.ACCENT)
        draw_text(painter, self.row.name, rect.adjusted(54, 4, -10, -4), 15, elide=True)
