"""The end of a challenge: its stars one by one, what the next of them needs, and the ways on."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from monumental_gui.engine import Challenge
from monumental_gui.engine.challenge import STARS
from monumental_gui.engine.goals import Progress
from monumental_gui.engine.words import Text, content_text, message
from monumental_gui.ui.kit import (
    ButtonRow,
    Item,
    Label,
    centred,
    draw_glyph,
    draw_outline,
    draw_panel,
    draw_picture,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.scene.director import Director
from monumental_gui.ui.kit.scene.placed import Placed, PlacedLayer
from monumental_gui.ui.table.end_sheet import BUTTONS, GAP, EndSheet
from monumental_gui.ui.table.goals.stars import line_count, stacked, star_rows
from monumental_gui.ui.table.scoreboard import Fact

_WIDTH = 860
_PICTURE = 300
_HEADLINE = 46
_STARS = 190
_STAR = 140
_CARD = 236
_LINE = 46
_FACTS = 78
_HEIGHT = _HEADLINE + _STARS + _CARD + _FACTS + BUTTONS + 3 * GAP
_STAR_MS = 650
_SUSPENSE_MS = 450
_SPARKS = 10


class _BigStar(Item):
    margin = 30.0

    def __init__(self) -> None:
        super().__init__()
        # From 0, an empty socket, to 1.
        self.risen = 0.0

    def rise(self, share: float) -> None:
        self.risen = share
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.risen:
            halo = QRadialGradient(rect.center(), rect.width() / 2 + self.margin)
            halo.setColorAt(0, theme.faded(theme.ACCENT, 0.75 * self.risen))
            halo.setColorAt(1, theme.faded(theme.ACCENT, 0))
            painter.fillRect(inset(rect, -self.margin), halo)
        _draw_cut_star(painter, rect.center(), rect.width() / 2, theme.RAISED)
        if self.risen:
            swell = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(self.risen)
            _draw_cut_star(painter, rect.center(), rect.width() / 2 * swell, theme.ACCENT)
        if 0 < self.risen < 1:
            self._draw_sparks(painter, rect)

    def _draw_sparks(self, painter: QPainter, rect: QRectF) -> None:
        reach = (rect.width() / 2 + self.margin - 8) * self.risen
        for spark in range(_SPARKS):
            place = centred(_around(rect.center(), reach, spark / _SPARKS), 16)
            draw_glyph(
                painter, "mdi6.star-four-points", place, theme.faded(theme.WHITE, sin(pi * self.risen))
            )


def _around(centre: QPointF, radius: float, turns: float) -> QPointF:
    """Clockwise from the top."""
    return centre + QPointF(sin(2 * pi * turns), -cos(2 * pi * turns)) * radius


def _draw_cut_star(painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
    """Each of its five points has a light facet and a dark one."""
    corners = [_around(centre, radius * (0.5 if at % 2 else 1), at / 10) for at in range(11)]
    whole = _polygon(corners)
    draw_outline(painter, whole, theme.mix(colour, theme.INK, 0.55), 7)
    painter.fillPath(whole, QColor(colour))
    for pair in zip(corners[1::2], corners[2::2], strict=True):
        painter.fillPath(_polygon([centre, *pair]), theme.faded(theme.WHITE, 0.8 * theme.luminance(colour)))


def _polygon(corners: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    return path


class _Card(Item):
    def __init__(self, picture: str) -> None:
        super().__init__()
        self._picture = picture

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PANEL, 12, border=theme.LINE, shadow=True)
        draw_picture(painter, self._picture, QRectF(10, 10, _PICTURE, rect.height() - 20), 8)


class ChallengeSheet(EndSheet):
    def __init__(
        self, challenge: Challenge, progress: Progress, news: Sequence[Fact], buttons: Sequence[ButtonRow]
    ) -> None:
        advice = list(_advice(challenge, progress))
        super().__init__(tr("Result"), f"journey/{challenge.era}", progress.verdict, advice, news, buttons)
        self._progress = progress
        self.stars = [self.add(_BigStar()) for _ in range(STARS)]
        self._card = self.add(_Card(challenge.picture))
        self._title = self._card.add(Label(content_text(challenge.title), 22, heading=True, elide=True))
        self._goals = self._card.add(PlacedLayer())

    def _build_up(self, director: Director) -> None:
        with director.beat():
            director.hold(motion.duration(_SUSPENSE_MS))
        for star in self.stars[: self._progress.stars]:
            with director.beat(sound="lead"):
                motion.animate(star, "rise", _STAR_MS, star.rise, curve=QEasingCurve.Type.Linear)
        with director.beat(sound="victory" if self._progress.stars else None):
            director.cue(self._give_result)

    def lay_out(self) -> None:
        super().lay_out()
        room = centred(self.rect.center(), self.rect.width() - 48, _HEIGHT)
        self.headline.set_place(QRectF(room.left() + 100, room.top(), room.width() - 200, _HEADLINE))
        middle = QPointF(room.center().x(), room.top() + _HEADLINE + _STARS / 2)
        for at, star in enumerate(self.stars, -1):
            star.set_place(centred(middle + QPointF(at * (_STAR + GAP), 22 * abs(at) - 4), _STAR))
        card = QRectF(room.center().x() - _WIDTH / 2, room.top() + _HEADLINE + _STARS + GAP, _WIDTH, _CARD)
        self._card.set_place(card)
        words = inset(self._card.rect, 12).adjusted(_PICTURE + 14, 0, 0, 0)
        self._title.set_place(QRectF(words.left(), words.top(), words.width(), 36))
        self._goals.present(self._star_rows(words.adjusted(0, 44, 0, 0)))
        self._lay_out_foot(QRectF(room.left(), card.bottom() + GAP, room.width(), _FACTS))

    def _star_rows(self, room: QRectF) -> Iterator[Placed]:
        height = min(room.height(), _LINE * line_count(self._progress))
        return stacked(star_rows("scores", self._progress, 17), centred(room.center(), room.width(), height))


def _advice(challenge: Challenge, progress: Progress) -> Iterator[Fact]:
    if progress.stars == STARS:
        return
    lacking = (goal for goal in progress.goals[progress.stars] if not goal.is_met)
    goals = side_by_side(message("{goal} ({figure})", goal=one.text, figure=one.figure) for one in lacking)
    needs: Text = message("For the first star: {goals}.", goals=goals)
    if progress.stars:
        needs = message("For the next star: {goals}.", goals=goals)
    yield Fact("mdi6.star-plus", needs)
    if challenge.tip:
        yield Fact("mdi6.lightbulb-on", content_text(challenge.tip))
