"""The seats' cards side by side, the best first, and the winner's crown."""

from collections.abc import Sequence
from functools import partial
from math import cos, pi, sin
from random import Random
from typing import Any

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame, Score
from monumental_gui.ui.kit import Item, Text, draw_glyph, motion, theme, tr, trn
from monumental_gui.ui.kit.phrases import spoken
from monumental_gui.ui.table.contract import SeatLook
from monumental_gui.ui.table.scoreboard import Scoreboard
from monumental_gui.ui.table.scores.card import ScoreCard, ScoreCardRow
from monumental_gui.ui.table.scores.portraits import CROWN
from monumental_gui.ui.table.scores.sums import score_in_words

_WIDEST_CARD = 290
_GAP = 14
_CROWN = 62
_SLIDE_MS = 520
_CROWNING_MS = 700
_CONFETTI_MS = 2200
_FLAKES = 70

_Curve = QEasingCurve.Type


def ranks(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each seat's place, counting from 1. Equals share one."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


class Podium(Item):
    """The cards begin blank and in the order of play."""

    def __init__(
        self, game: AnyGame, seats: Sequence[SeatLook], scoreboard: Scoreboard[Any], tie_break: Text
    ) -> None:
        super().__init__()
        scores = game.scores()
        totals = [score.total for score in scores]
        self.final_ranks = ranks([(score.total, score.tie_break) for score in scores])
        own = [
            {column.category for column in scoreboard.own_columns(game, seat)} for seat in range(len(seats))
        ]
        self.cards: list[ScoreCard] = []
        for seat, (look, score) in enumerate(zip(seats, scores, strict=True)):
            decider = _tie_break(tie_break, score) if totals.count(score.total) > 1 else ""
            row = ScoreCardRow(
                f"scores:seat:{seat}",
                _spoken(look, score, self.final_ranks[seat], decider),
                look=look,
                portrait=scoreboard.portrait(game, seat),
                score=score,
                glyphs=tuple(scoreboard.glyph(line.category) for line in score.lines),
                left_blank=frozenset[str]().union(*own) - own[seat],
                tie_break=decider,
            )
            self.cards.append(self.add(ScoreCard(row)))
        self._winners = [self.cards[seat] for seat in game.winners()]
        self._crowns = {card: card.add(_Crown()) for card in self._winners}
        # From left to right: where the cards are bound, and where each is seen just now.
        self._order = list(self.cards)
        self._positions = {card: float(at) for at, card in enumerate(self.cards)}

    @property
    def widest(self) -> float:
        return (_WIDEST_CARD + _GAP) * len(self.cards) - _GAP

    def sort(self, places: Sequence[int]) -> None:
        """Slides the cards into the order of each seat's place. Equals stay as they are."""
        before = self._order
        self._order = sorted(before, key=lambda card: places[self.cards.index(card)])
        for end, card in enumerate(self._order):
            if (start := before.index(card)) != end:
                slide = partial(self._slide, card, start, end)
                motion.animate(card, "place", _SLIDE_MS, slide, curve=_Curve.InOutCubic)

    def crown(self) -> None:
        for card, crown in self._crowns.items():
            motion.animate(crown, "fall", _CROWNING_MS, crown.fall, card.crown, _Curve.OutBounce)
            confetti = card.add(_Confetti(), card.rect.adjusted(-110, -90, 110, 0))
            confetti.setZValue(2)
            motion.animate(confetti, "burst", _CONFETTI_MS, confetti.burst, confetti.remove, _Curve.Linear)

    def lay_out(self) -> None:
        for card in self.cards:
            self._put(card)
        for card, crown in self._crowns.items():
            crown.set_place(QRectF((card.rect.width() - _CROWN) / 2, 15 - _CROWN, _CROWN, _CROWN))

    def _slide(self, card: ScoreCard, start: int, end: int, share: float) -> None:
        self._positions[card] = start + (end - start) * share
        self._put(card)

    def _put(self, card: ScoreCard) -> None:
        # Whole pixels, or a sliding card's size would waver and it would be painted anew.
        pitch = (self.rect.width() + _GAP) // len(self.cards)
        card.set_place(QRectF(round(pitch * self._positions[card]), 0, pitch - _GAP, self.rect.height()))


def _tie_break(what: Text, score: Score) -> str:
    """Empty in a game that has none."""
    return tr("Tie-break, {what}: {n}").format(what=what, n=score.tie_break) if what else ""


def _spoken(look: SeatLook, score: Score, rank: int, tie_break: str) -> str:
    text = trn("Place {rank}: {name}, with {n} point", "Place {rank}: {name}, with {n} points", score.total)
    return spoken((text.format(rank=rank, name=look.name, n=score.total), *score_in_words(score), tie_break))


class _Crown(Item):
    def __init__(self) -> None:
        super().__init__()
        self.hide()

    def fall(self, share: float) -> None:
        self.setVisible(share > 0)
        self.setY(self.place.y() - 70 * (1 - share))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_glyph(painter, CROWN, rect.translated(0, 2), theme.INK)
        draw_glyph(painter, CROWN, rect, theme.ACCENT)


class _Confetti(Item):
    """Gold leaf, thrown up from the top of a card."""

    def __init__(self) -> None:
        super().__init__()
        self.setCacheMode(self.CacheMode.NoCache)
        self._age = 0.0
        chance = Random(0)
        self._flakes = [
            (chance.uniform(-pi, 0), chance.uniform(0.25, 1), chance.random()) for _ in range(_FLAKES)
        ]

    def burst(self, age: float) -> None:
        self._age = age
        self.setVisible(age > 0)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        age = self._age
        spread = 1 - (1 - age) ** 5
        source = QPointF(rect.center().x(), 90)
        shades = [theme.faded(colour, min(1, (1 - age) * 4)) for colour in (theme.ACCENT, theme.PARCHMENT)]
        for angle, force, whim in self._flakes:
            thrown = QPointF(cos(angle) * (rect.width() / 2 - 8), sin(angle) * 84) * force * spread
            fallen = QPointF(0, age**2 * (rect.height() - 100) * (0.4 + 0.6 * whim))
            corner = source + thrown + fallen
            turning = abs(sin(age * 14 + whim * 20))
            painter.fillRect(QRectF(corner.x(), corner.y(), 7, 1 + 6 * turning), shades[whim > 0.7])
