"""A card for each seat."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.kit import (
    Offer,
    Tip,
    centred,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.page import Caption, Face, Placed
from monumental_gui.ui.names import tidy
from monumental_gui.ui.screens.setup.draft import Draft
from monumental_gui.ui.screens.setup.parts import Field, stepper

_ROW = 30
_BLURB = 36
_CIV_BLURB = 46


class _Portrait(Face, frozen=True):
    """Without a picture, the emblem stands large before the night sky."""

    picture: str
    glyph: str
    colour: str
    turn: str
    sky: str

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_picture(painter, self.picture or self.sky, rect, self.radius)
        if self.picture:
            emblem = QRectF(rect.right() - 42, rect.bottom() - 42, 36, 36)
        else:
            emblem = centred(rect.center(), min(84, rect.height() * 0.58))
        draw_disc(painter, self.glyph, emblem, self.colour, border=theme.TABLE)
        draw_panel(painter, QRectF(6, 6, 54, 20), theme.faded(theme.TABLE, 0.85), 10)
        draw_text(painter, self.turn, QRectF(6, 6, 54, 20), 12, weight=600, align="centre")


class _Vacancy(Face, frozen=True):
    radius = 10

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        ink = theme.ACCENT if hovered else theme.MUTED
        draw_panel(
            painter, rect, theme.faded(theme.PANEL, 0.6), self.radius, border=ink if hovered else theme.LINE
        )
        draw_glyph(painter, "mdi6.account-plus", centred(rect.center() - QPointF(0, 20), 52), ink)
        draw_text(
            painter,
            self.name,
            centred(rect.center() + QPointF(0, 26), rect.width(), 26),
            17,
            ink,
            align="centre",
        )


def vacancy(draft: Draft, at: int, place: QRectF) -> Placed:
    return _Vacancy(f"seat:{at}:add", tr("Add a seat"), offer=Offer((draft.add_seat,))), place


def seat_card(draft: Draft, at: int, card: QRectF, rename: Callable[[int], None]) -> Iterator[Placed]:
    seat, key, turn = draft.seats[at], f"seat:{at}", draft.turn_of(at)
    called = tr("Seat {n}").format(n=turn + 1)
    left, width = card.left() + 9, card.width() - 18
    name = Field(
        f"{key}:name",
        tr("{seat}: name").format(seat=called),
        tidy(seat.name),
        tr("Name (optional)"),
        offer=Offer((partial(rename, at),)),
    )
    yield name, QRectF(left, card.top() + 9, width - _ROW - 4, _ROW)
    least = draft.type.seats[0]
    needed = "" if len(draft.seats) > least else tr("A game needs at least {n} seats.").format(n=least)
    remove = partial(draft.seats.pop, at)
    yield (
        button(f"{key}:remove", tr("Remove this seat"), remove, "icon", "mdi6.close", unless=needed),
        QRectF(left + width - _ROW, card.top() + 9, _ROW, _ROW),
    )
    lower = QRectF(left, card.bottom() - _ROW - _BLURB - 8, width, _ROW)
    upper = lower.translated(0, -_ROW - _CIV_BLURB - 5)
    top, floor = card.top() + _ROW + 16, (upper if draft.civs else lower).top() - 7
    yield _portrait(draft, at, called), QRectF(left, top, width, floor - top)
    if draft.civs:
        yield from _civilization(draft, at, upper)
    yield from _kind(draft, at, lower)


def _portrait(draft: Draft, at: int, called: str) -> _Portrait:
    turn, picture, glyph = draft.turn_of(at), "", "mdi6.help"
    if civ := draft.civs.get(draft.seats[at].civ or ""):
        picture, glyph = civ.picture, civ.glyph
    elif draft.dealt and not draft.civs:
        glyph = draft.entry.emblem(draft.dealt, turn)[0]
    return _Portrait(
        f"seat:{at}:portrait", called, picture, glyph, theme.SEATS[turn], called, draft.entry.backdrop
    )


def _civilization(draft: Draft, at: int, place: QRectF) -> Iterator[Placed]:
    now, key = draft.seats[at].civ, f"seat:{at}:civ"
    taken = {seat.civ for seat in draft.seats} - {now}
    free = [None, *(id for id in draft.civs if id not in taken)]
    civ = draft.civs.get(now or "")
    name, blurb = (
        (civ.name, civ.blurb) if civ else (tr("Random civilization"), tr("Drawn when the game begins."))
    )
    yield from stepper(
        key, tr("Civilization"), name, free, now, lambda id: draft.change_seat(at, civ=id), place
    )
    yield Caption(f"{key}:blurb", blurb, tip=Tip(name, (blurb,)) if civ else None), _below(place, _CIV_BLURB)


def _kind(draft: Draft, at: int, place: QRectF) -> Iterator[Placed]:
    seat, key = draft.seats[at], f"seat:{at}"
    kind = draft.kinds[seat.kind]

    def pick(id: str) -> None:
        draft.change_seat(at, kind=id, level=draft.kinds[id].levels[0])

    yield from stepper(
        f"{key}:kind", tr("Played by"), str(kind.title), list(draft.kinds), kind.id, pick, place
    )
    if len(kind.levels) > 1:
        yield from stepper(
            f"{key}:level",
            tr("Level"),
            tr("Level {n} of {most}").format(n=seat.level, most=kind.levels[-1]),
            kind.levels,
            seat.level,
            lambda level: draft.change_seat(at, level=level),
            place.translated(0, _ROW + 5),
        )
    else:
        yield Caption(f"{key}:kind:blurb", str(kind.blurb)), _below(place, _BLURB)


def _below(place: QRectF, height: float) -> QRectF:
    return QRectF(place.left(), place.bottom() + 2, place.width(), height)
