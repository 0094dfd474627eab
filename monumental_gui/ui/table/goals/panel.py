"""The goals of a challenge, in view for as long as it is played."""

from collections.abc import Callable, Hashable, Iterator

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame, Challenge
from monumental_gui.engine.words import Text, content_text, message, paragraph, plural
from monumental_gui.ui.kit import (
    Item,
    Offer,
    Spot,
    Tip,
    draw_glyph,
    draw_panel,
    draw_text,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.kit.phrases import in_a_row
from monumental_gui.ui.kit.scene.placed import PaintedRow, Placed, PlacedLayer
from monumental_gui.ui.table.goals.stars import TOPIC, StarRow, line_count, stacked, standing_in, star_rows

FOLDED_HEIGHT = 29
_HEADING = 27
_LINE = 19
_TEXT = 13
_PAD = 5
_RETRY_WIDTH = 28
_FOLDED_STAR = 22
_GAP = 3
# With more goals than this, each star shows only one that it still lacks. Its tip has them all.
_MOST_LINES = 5


class _Heading(PaintedRow, frozen=True):
    title: Text
    time_left: Text
    is_closing: bool
    radius = 5

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        line = inset(rect, 3, 0)
        ink = theme.WARNING if self.is_closing else theme.PARCHMENT
        half = line.adjusted(line.width() / 2, 0, 0, 0)
        time = draw_text(painter, self.time_left, half, _TEXT, ink, weight=600, align="right", wrap=False)
        if self.time_left:
            line.setRight(time.left() - 6)
        draw_text(painter, self.title, line, _TEXT, theme.ACCENT, weight=700, wrap=False, elide=True)


class _Retry(PaintedRow, frozen=True):
    radius = 5

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.mix(theme.RAISED, theme.WHITE, 0.14 * hovered), self.radius)
        draw_glyph(painter, "mdi6.restart", inset(rect, 1), theme.PARCHMENT)


class GoalPanel(Item):
    """With less than its natural height it is folded, and only the next star to win has words.

    `key_of` gives the spot of a thing that a goal names.
    """

    retry_wanted = Signal()

    margin = 0.0

    def __init__(self, game: AnyGame, challenge: Challenge, key_of: Callable[[str], Hashable]) -> None:
        super().__init__()
        self._challenge = challenge
        self._key_of = key_of
        self._progress = standing_in(game)
        self._per_star = None if line_count(self._progress) <= _MOST_LINES else 1
        self._time_left: Text = ""
        self._why_not_counted: Text = ""
        self._ringed: list[Hashable] = []
        self._retry = Offer((self.retry_wanted.emit,), verb=tr("Click to begin again"))
        self._layer = self.add(PlacedLayer())

    @property
    def natural_height(self) -> float:
        return _HEADING + _LINE * line_count(self._progress, self._per_star) + 2 * _PAD

    def present(self, game: AnyGame, clocks_time_left: Text, why_not_counted: Text) -> None:
        before = self._progress.stars
        self._progress = standing_in(game)
        self._time_left = self._time(clocks_time_left)
        self._why_not_counted = why_not_counted
        self.lay_out()
        for star in range(before, self._progress.stars):
            motion.pulse(self._layer.spots[f"goals:star:{star + 1}"])

    def ring_subjects(self, pointed: Spot[PaintedRow] | None) -> None:
        """Of the star that is pointed at."""
        goals = pointed.row.goals if pointed and isinstance(pointed.row, StarRow) else ()
        keys = [self._key_of(subject) for goal in goals for subject in goal.subjects]
        if stage := self.stage:
            stage.mark(keys, instead_of=self._ringed)
        self._ringed = keys

    def lay_out(self) -> None:
        self._layer.present(self._things())

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, inset(rect, 0.5), theme.PANEL, 8, border=theme.ACCENT, border_width=1)

    def _things(self) -> Iterator[Placed]:
        room = inset(self.rect, _PAD)
        line = QRectF(room.left(), room.top(), room.width(), _LINE)
        # At the daily game it would throw away the one try that counts.
        if not self._challenge.is_daily:
            name = tr("Try again")
            retry = _Retry("goals:retry", name, offer=self._retry, tip=Tip(name), topic=TOPIC)
            yield retry, line.adjusted(line.width() - _RETRY_WIDTH, 0, 0, 0)
            line.setWidth(line.width() - _RETRY_WIDTH - _GAP)
        if self.rect.height() < self.natural_height:
            yield from self._side_by_side(line)
        else:
            yield self._heading(), line
            room.setTop(_HEADING)
            yield from stacked(star_rows("goals", self._progress, _TEXT, per_star=self._per_star), room)

    def _side_by_side(self, line: QRectF) -> Iterator[Placed]:
        rows = star_rows("goals", self._progress, _TEXT, per_star=1)
        in_words = min(self._progress.stars, len(rows) - 1)
        left = line.left()
        for at, row in enumerate(rows):
            width = line.width() - _FOLDED_STAR * (len(rows) - 1) if at == in_words else _FOLDED_STAR
            yield row, QRectF(left, line.top(), width, line.height())
            left += width

    def _heading(self) -> _Heading:
        title = content_text(self._challenge.title)
        if self._why_not_counted and not self._challenge.is_own:
            title = message("Practice: {title}", title=title)
        is_closing = self._progress.rounds_left == 1
        name = in_a_row((title, self._time_left))
        return _Heading("goals", name, title, self._time_left, is_closing, tip=self._about, topic=TOPIC)

    def _about(self) -> Tip:
        story = paragraph(map(content_text, self._challenge.story))
        lines = (story, *self._progress.limits, self._why_not_counted)
        return Tip(content_text(self._challenge.title), tuple(filter(None, lines)))

    def _time(self, by_the_clock: Text) -> Text:
        left = self._progress.rounds_left
        if self._progress.verdict:
            return ""
        if left is None:
            return by_the_clock
        if self._challenge.has_last_word:
            return message("the last turn") if left == 1 else plural("{n} turn left", "{n} turns left", left)
        return message("the last round") if left == 1 else plural("{n} round left", "{n} rounds left", left)
