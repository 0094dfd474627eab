"""A challenge before it begins: its story, its goals, its special rules and its set-up."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui import catalog
from monumental_gui.challenges import Scenario
from monumental_gui.engine.words import Text, content_text, listed, message, paragraph
from monumental_gui.match import Match
from monumental_gui.progress.earning import why_earns_nothing
from monumental_gui.ui.kit import (
    ButtonRow,
    Item,
    Tip,
    draw_panel,
    draw_picture,
    draw_text,
    grid,
    inset,
    measure_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.placed import PaintedRow, Placed, PlacedLayer
from monumental_gui.ui.names import extras_in, short_title
from monumental_gui.ui.table.contract import GameWindow
from monumental_gui.ui.table.goals.stars import line_count, stacked, standing_in, star_rows
from monumental_gui.ui.table.seats import seat_looks

_PAD = 14
_GAP = 10
_TITLE = 34
_LEAST_PICTURE = 60
_MOST_PICTURE = 230
_LINE = 26
_HEADING = 20
_BUTTONS = 44
_TEXT = 15


class _Cover(PaintedRow, frozen=True):
    picture: str

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_picture(painter, self.picture, rect.adjusted(0, 0, 0, -_TITLE - 4), self.radius)
        line = rect.adjusted(0, rect.height() - _TITLE, 0, 0)
        draw_text(painter, self.name, line, 23, theme.ACCENT, heading=True, wrap=False, elide=True)


class _Passage(PaintedRow, frozen=True):
    heading: Text = ""
    colour: str = theme.PARCHMENT

    def height_in(self, width: float) -> float:
        return measure_text(self.name, _TEXT, width).height() + (_HEADING if self.heading else 0)

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        if self.heading:
            draw_text(
                painter, self.heading, QRectF(0, 0, rect.width(), _HEADING), 13, theme.MUTED, weight=700
            )
            rect = rect.adjusted(0, _HEADING, 0, 0)
        draw_text(painter, self.name, rect, _TEXT, self.colour, top=True, elide=True)


class Briefing(Item):
    def __init__(self) -> None:
        super().__init__()
        self._scenario: Scenario | None = None
        self._layer = self.add(PlacedLayer())

    def present(self, scenario: Scenario, best: int, warning: Text, buttons: Sequence[ButtonRow]) -> None:
        """`best` is the most stars won so far."""
        dealt = Match(scenario.start())
        self._scenario = scenario
        self._progress = standing_in(dealt.game)
        self._best = best
        self._buttons = buttons
        self._story, *self._passages = _passages(scenario, dealt, self._progress.limits, warning)
        self.lay_out()

    def lay_out(self) -> None:
        if self._scenario:
            self._layer.present(self._things(self._scenario, inset(self.rect, _PAD)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PANEL, 12, border=theme.LINE, shadow=True)

    def _things(self, scenario: Scenario, room: QRectF) -> Iterator[Placed]:
        """The picture takes what the words leave. If that is too little, they shrink."""
        width = room.width()
        goals = _LINE * line_count(self._progress)
        heights = [passage.height_in(width) for passage in (self._story, *self._passages)]
        free = room.height() - _TITLE - _BUTTONS - goals - _GAP * (len(heights) + 2)
        picture = min(_MOST_PICTURE, max(_LEAST_PICTURE, free - sum(heights)))
        # Each keeps its heading and its first line.
        spare = [max(0, height - _HEADING - _LINE) for height in heights]
        lacking = max(0, sum(heights) + picture - free) / max(1, sum(spare))
        story, *others = (height - more * lacking for height, more in zip(heights, spare, strict=True))
        cover, above, stars, *below = _stacked(room, (picture + _TITLE, story, goals, *others))
        challenge = scenario.challenge
        yield _Cover("briefing:title", content_text(challenge.title), challenge.picture), cover
        yield self._story, above
        yield from stacked(star_rows("briefing", self._progress, _TEXT, best=self._best), stars)
        yield from zip(self._passages, below, strict=True)
        strip = room.adjusted(0, room.height() - _BUTTONS, 0, 0)
        yield from zip(self._buttons, grid(strip, len(self._buttons), len(self._buttons), 8), strict=True)


def _stacked(room: QRectF, heights: Sequence[float]) -> Iterator[QRectF]:
    top = room.top()
    for height in heights:
        yield QRectF(room.left(), top, room.width(), height)
        top += height + _GAP


def _passages(scenario: Scenario, dealt: Match, limits: Sequence[Text], warning: Text) -> Iterator[_Passage]:
    """The story comes first. A tip has in full what may be cut short."""
    story = paragraph(map(content_text, scenario.challenge.story))
    yield _Passage("briefing:story", story, tip=Tip(lines=(story,)) if scenario.challenge.is_own else None)
    if limits:
        heading = tr("Special rules")
        yield _Passage("briefing:rules", paragraph(limits), heading, tip=Tip(heading, tuple(limits)))
    entry: GameWindow = catalog.GAMES[scenario.setup.game].load_window()
    preview = partial(entry.draw_preview, setup=scenario.setup, content=scenario.content)
    set_up = paragraph(_set_up(scenario, dealt, entry))
    tip = Tip(lines=(set_up,), picture=preview, picture_size=(340, 230))
    yield _Passage("briefing:setup", set_up, tr("Set-up"), tip=tip)
    if warning := why_earns_nothing(challenge=scenario.challenge.id) or warning:
        yield _Passage("briefing:warning", warning, colour=theme.WARNING)


def _set_up(scenario: Scenario, dealt: Match, entry: GameWindow) -> Iterator[Text]:
    setup = dealt.game.setup
    others = seat_looks(dealt, entry)
    player = others.pop(scenario.challenge.seat)
    opponents = listed(message("{name} ({role})", name=look.name, role=look.role) for look in others)
    game = short_title(setup.game)
    yield message("{game}, as {name} against {opponents}.", game=game, name=player.name, opponents=opponents)
    for choice in entry.maps(scenario.content, len(setup.seats)):
        if choice.id == setup.map:
            yield message("The map is {map}.", map=choice.name)
    if extras := extras_in(setup):
        yield message("Also in play: {modules}.", modules=listed(extras))
