"""The ladder's page: a card for each civilization, with the opponents that it has beaten as stairs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from itertools import groupby
from math import ceil
from operator import attrgetter

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui import catalog, starting
from monumental_gui.engine.words import Text, message, message_in
from monumental_gui.match import Match, SaveError
from monumental_gui.progress.ladder import Ladder, Rung, ladders, unclimbed
from monumental_gui.ui.kit import (
    Offer,
    Tip,
    centred,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    grid,
    inset,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.placed import Caption, PaintedRow, Placed, PlacedLayer
from monumental_gui.ui.names import short_title
from monumental_gui.ui.screens.challenges.page import Page
from monumental_gui.ui.screens.records.recorder import Recorder
from monumental_gui.ui.screens.title.listings import when

_HEAD = 34
_GAP = 10
_CARD_ROWS = 2
_STAIRS_HEIGHT = 74
_PADDING = 6
_RIVALS = {
    "easy": message_in("a rival", "Easy"),
    "normal": message_in("a rival", "Normal"),
    "hard": message_in("a rival", "Hard"),
    "expert": message_in("a rival", "Expert"),
}


class _Card(PaintedRow, frozen=True):
    picture: str
    ladders: int
    is_mastered: bool
    radius = 12

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        edge = theme.ACCENT if self.is_mastered else theme.LINE
        draw_panel(painter, rect, theme.PANEL, self.radius, border=edge, shadow=True)
        above = inset(rect, _PADDING).adjusted(0, 0, 0, -self.ladders * (_STAIRS_HEIGHT + _PADDING))
        line = QRectF(above.left(), above.bottom() - 26, above.width(), 28)
        face = above.adjusted(0, 0, 0, -28)
        draw_picture(painter, self.picture, face, 8)
        draw_text(painter, self.name, line, 18, theme.ACCENT, heading=True, align="centre", wrap=False)
        if self.is_mastered:
            crown = centred(face.topRight() + QPointF(-22, 22), 32)
            draw_disc(painter, "mdi6.crown", crown, theme.ACCENT, border=theme.TABLE)


class _Stairs(PaintedRow, frozen=True):
    """The steps that have been climbed are golden, and the next is outlined."""

    standing: Text
    steps: tuple[Text, ...]
    climbed: int

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.RAISED if hovered else theme.WELL, self.radius)
        ink = theme.PARCHMENT if self.climbed else theme.MUTED
        draw_text(
            painter, self.standing, QRectF(8, 3, rect.width() - 16, 21), 14, ink, weight=600, wrap=False
        )
        room = rect.adjusted(7, 26, -7, -7)
        for at, place in enumerate(grid(room, len(self.steps), len(self.steps), 3)):
            place.setTop(room.bottom() - 20 - (room.height() - 20) * at / max(1, len(self.steps) - 1))
            self._draw_step(painter, at, place, hovered)

    def _draw_step(self, painter: QPainter, at: int, place: QRectF, hovered: bool) -> None:
        if at < self.climbed:
            draw_panel(painter, place, theme.ACCENT, 4)
            ink = theme.INK
        elif at == self.climbed:
            draw_panel(painter, place, theme.RAISED, 4, border=theme.GLOW if hovered else theme.PARCHMENT)
            ink = theme.WHITE
        else:
            draw_panel(painter, place, theme.PANEL, 4, border=theme.LINE, border_width=1)
            ink = theme.MUTED
        foot = QRectF(place.left() + 2, place.bottom() - 19, place.width() - 4, 18)
        draw_text(painter, self.steps[at], foot, 13, ink, weight=600, align="centre", wrap=False)


class LadderPage(Page):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__(recorder)
        self._ladders: list[Ladder] = []
        self._trouble = ""
        self._layer = self.add(PlacedLayer())

    def refresh(self) -> None:
        try:
            self._ladders = [one for game in catalog.GAMES for one in ladders(self.library.progress, game)]
            self._trouble = ""
        except SaveError as error:
            self._ladders = [one for game in catalog.GAMES for one in unclimbed(game)]
            self._trouble = tr("{cause} Your wins cannot be shown: see Records.").format(cause=error.cause)
        self.lay_out()

    def lay_out(self) -> None:
        if self._ladders:
            self._layer.present(self._things(self.rect.adjusted(14, 0, -14, -12)))

    def _things(self, room: QRectF) -> Iterator[Placed]:
        yield self._summary(), QRectF(room.left(), room.top(), room.width(), _HEAD - 6)
        cards = [list(group) for _, group in groupby(self._ladders, attrgetter("game", "civ"))]
        places = grid(room.adjusted(0, _HEAD, 0, 0), len(cards), ceil(len(cards) / _CARD_ROWS), _GAP)
        for together, place in zip(cards, places, strict=True):
            card = _card(together)
            yield card, place
            below = inset(place, _PADDING)
            below.setTop(below.bottom() + _PADDING - len(together) * (_STAIRS_HEIGHT + _PADDING))
            for ladder, stairs in zip(together, grid(below, len(together), 1, _PADDING), strict=True):
                yield self._stairs(ladder, card.name), stairs

    def _summary(self) -> Caption:
        if self._trouble:
            return Caption("ladder:summary", self._trouble, 16, theme.WARNING)
        summary = tr("Rungs climbed: {n} of {all}. Click a ladder to play its next rung.")
        climbed = sum(ladder.climbed for ladder in self._ladders)
        rungs = sum(len(ladder.rungs) for ladder in self._ladders)
        return Caption("ladder:summary", summary.format(n=climbed, all=rungs), 16, theme.PARCHMENT)

    def _stairs(self, ladder: Ladder, owner: Text) -> _Stairs:
        if ladder.climbed:
            standing = message("Beaten: {opponent}", opponent=ladder.rungs[ladder.climbed - 1].title)
        else:
            standing = message("{opponents}: no win yet", opponents=ladder.title)
        if rung := ladder.next_rung:
            verb = message("Click to play the next rung: {opponent}", opponent=rung.title)
        else:
            rung = ladder.rungs[-1]
            verb = message("Click to play the top rung again")
        return _Stairs(
            f"ladder:{ladder.civ or ladder.game}:{ladder.rungs[0].kind}",
            # Translators: for a screen reader: whose ladder it is, and a sentence on how far it is climbed.
            message("{owner}. {standing}", owner=owner, standing=standing),
            standing,
            tuple(_RIVALS.get(one.kind, str(one.level)) for one in ladder.rungs),
            ladder.climbed,
            offer=Offer((partial(self._play, ladder, rung),), verb=verb),
            tip=Tip(owner, tuple(_story(ladder))),
            topic="challenges#The ladder",
        )

    def _play(self, ladder: Ladder, rung: Rung) -> None:
        self.match_wanted.emit(Match(starting.start(ladder.setup(rung), starting.content_of(ladder.game))))


def _card(together: Sequence[Ladder]) -> _Card:
    game, id = together[0].game, together[0].civ
    name, picture = short_title(game), catalog.LISTINGS[game].picture
    for civ in catalog.GAMES[game].load_window().civilizations(starting.content_of(game)):
        if civ.id == id:
            name, picture = civ.name, civ.picture
    is_mastered = not any(ladder.next_rung for ladder in together)
    return _Card(f"ladder:{id or game}", name, picture, len(together), is_mastered)


def _story(ladder: Ladder) -> Iterator[Text]:
    if win := ladder.win:
        yield message("Your score in that win: {n}.", n=win.total)
        with suppress(ValueError, OverflowError, OSError):
            # Translators: "today at 14:05", or "5 Jan 2027 at 14:05".
            yield message("Won {when}.", when=when(datetime.fromisoformat(win.finished).astimezone()))
