"""A card for each seat."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMargins, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionToolButton, QToolButton, QWidget

from monumental_gui.engine.words import tr, trn
from monumental_gui.ui.kit import (
    centred,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_text,
    measure_text,
    theme,
)
from monumental_gui.ui.kit.widgets.form import Panel, column, row, zoom_of
from monumental_gui.ui.kit.widgets.form_controls import Button, Choice, ComboBox, TextField, explain
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, Picture
from monumental_gui.ui.names import LONGEST_NAME
from monumental_gui.ui.screens.setup.draft import SetupDraft
from monumental_gui.ui.screens.setup.levels import how_hard, level_choices

_UNKNOWN = "mdi6.help"
_Policy = QSizePolicy.Policy


class _Portrait(NamedTuple):
    """Without a picture, the emblem stands large before the sky."""

    picture: str
    sky: str
    glyph: str
    colour: str
    label: str

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_picture(painter, self.picture or self.sky, rect, 8)
        if self.picture:
            emblem = QRectF(rect.right() - 42, rect.bottom() - 42, 36, 36)
        else:
            emblem = centred(rect.center(), min(84, rect.height() * 0.58))
        draw_disc(painter, self.glyph, emblem, self.colour, border=theme.TABLE)
        tag = QRectF(6, 6, measure_text(self.label, 12, weight=600).width() + 20, 20)
        draw_panel(painter, tag, theme.faded(theme.TABLE, 0.85), 10)
        draw_text(painter, self.label, tag, 12, weight=600, align="centre")


class SeatCard(Panel):
    changed = Signal()
    removal_wanted = Signal()
    cards_wanted = Signal()

    def __init__(self, draft: SetupDraft, at: int) -> None:
        super().__init__()
        self._draft = draft
        self._at = at
        key = f"seat:{at}"
        self.name = TextField(f"{key}:name", LONGEST_NAME)
        self.name.setPlaceholderText(tr("Name (optional)"))
        self._remove = Button(f"{key}:remove", tr("Remove this seat"), "mdi6.close", "icon")
        self._portrait = Picture()
        self._civ = ComboBox(f"{key}:civ")
        self._cards = Button(f"{key}:cards", tr("Policies"))
        self._cards.setProperty("text_size", 13)
        self._cards.setProperty("line_height", 24)
        self._civ_blurb = Paragraph(align="centre", height=50)
        self._kind = ComboBox(f"{key}:kind")
        self._kind_blurb = Paragraph(align="centre", height=32)
        self._kind_blurb.setObjectName(f"{key}:about")
        self._level = ComboBox(f"{key}:level")
        player = row(gap=4)
        player.addWidget(self._kind, 9)
        player.addWidget(self._level, 10)
        self._portrait.setLayout(column(None, row(self._cards, None), margins=5))
        parts = (self._portrait, self._civ, self._civ_blurb, player, self._kind_blurb)
        self.setLayout(column(row(self.name, self._remove, gap=3), *parts, margins=QMargins(9, 9, 9, 8)))
        self.name.textEdited.connect(self._rename)
        self._remove.clicked.connect(self.removal_wanted)
        self._cards.clicked.connect(self.cards_wanted)
        self._civ.picked.connect(self._pick_civ)
        self._kind.picked.connect(self._pick_kind)
        self._level.picked.connect(self._pick_level)

    def refresh(self) -> None:
        draft = self._draft
        number = draft.turn_of(self._at) + 1
        self.name.setAccessibleName(tr("Seat {n}: name").format(n=number))
        self._remove.setAccessibleName(tr("Remove seat {n}").format(n=number))
        self._civ.setAccessibleName(tr("Seat {n}: civilization").format(n=number))
        self._cards.setAccessibleName(tr("Seat {n}: cards and Policies").format(n=number))
        self._kind.setAccessibleName(tr("Seat {n}: played by").format(n=number))
        self._level.setAccessibleName(tr("Seat {n}: level").format(n=number))
        self.name.show_text(draft.seats[self._at].name)
        self._remove.forbid(self._why_not_removable())
        self._show_portrait()
        self._show_civ()
        self._show_kind()

    def _why_not_removable(self) -> str:
        least = self._draft.type.seats[0]
        if len(self._draft.seats) > least:
            return ""
        return trn("A game needs at least {n} seat.", "A game needs at least {n} seats.", least).format(
            n=least
        )

    def _show_portrait(self) -> None:
        draft = self._draft
        turn = draft.turn_of(self._at)
        label = tr("Seat {n}").format(n=turn + 1)
        portrait = _Portrait("", draft.entry.backdrop, _UNKNOWN, theme.SEATS[turn], label)
        if civ := draft.civs.get(draft.seats[self._at].civ or ""):
            portrait = portrait._replace(picture=civ.picture, glyph=civ.glyph)
        elif draft.dealt and not draft.civs:
            portrait = portrait._replace(glyph=draft.entry.emblem(draft.dealt, turn)[0])
        self._portrait.setAccessibleName(label)
        self._portrait.show_drawing(portrait, portrait.draw)

    def _show_civ(self) -> None:
        civs = self._draft.civs
        chosen = self._draft.seats[self._at].civ
        taken = {seat.civ for seat in self._draft.seats} - {chosen}
        by_chance = Choice(None, tr("Random civilization"), tr("Drawn when the game begins."), _UNKNOWN)
        free = {id: Choice(id, civ.name, civ.blurb, civ.glyph) for id, civ in civs.items() if id not in taken}
        blurb = free.get(chosen or "", by_chance).blurb
        self._civ.offer([by_chance, *free.values()], chosen)
        self._civ.setAccessibleDescription(str(blurb))
        self._civ_blurb.show_text(blurb)
        self._civ.setVisible(bool(civs))
        self._cards.setVisible(chosen in civs)
        self._civ_blurb.setVisible(bool(civs))

    def _show_kind(self) -> None:
        kinds = self._draft.kinds
        seat = self._draft.seats[self._at]
        kind = kinds[seat.kind]
        self._kind.offer([Choice(id, each.title, each.blurb) for id, each in kinds.items()], seat.kind)
        self._kind.setAccessibleDescription(str(kind.blurb))
        self._level.setVisible(len(kind.levels) > 1)
        if len(kind.levels) > 1:
            self._show_level()
        else:
            self._kind_blurb.show_text(kind.blurb)

    def _show_level(self) -> None:
        chosen = self._draft.seats[self._at].level
        levels = level_choices(self._draft, self._at)
        self._level.offer(list(levels.values()), chosen)
        explain(self._level, levels[chosen].blurb)
        self._kind_blurb.show_text(how_hard(self._draft, self._at, chosen))

    def _rename(self, name: str) -> None:
        self._draft.change_seat(self._at, name=name)
        self.changed.emit()

    def _pick_civ(self, civ: str | None) -> None:
        self._draft.change_seat(self._at, civ=civ)
        self.changed.emit()

    def _pick_kind(self, kind: str) -> None:
        self._draft.change_kind(self._at, kind)
        self.changed.emit()

    def _pick_level(self, level: int) -> None:
        self._draft.change_seat(self._at, level=level)
        self.changed.emit()


class _Vacancy(QToolButton):
    def __init__(self, at: int) -> None:
        super().__init__()
        self.setObjectName(f"seat:{at}:add")
        self.setText(tr("Add a seat"))
        self.setProperty("vacant", True)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would put the icon at the very top of so tall a button."""
        ground = QStyleOptionToolButton()
        self.initStyleOption(ground)
        ground.text = ""
        zoom = zoom_of(self)
        middle = QRectF(self.rect()).center() / zoom
        ink = theme.ACCENT if self.underMouse() else theme.MUTED
        with QPainter(self) as painter:
            self.style().drawComplexControl(QStyle.ComplexControl.CC_ToolButton, ground, painter, self)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(zoom, zoom)
            draw_glyph(painter, "mdi6.account-plus", centred(middle - QPointF(0, 20), 52), ink)
            below = centred(middle + QPointF(0, 26), middle.x() * 2 - 16, 48)
            draw_text(painter, self.text(), below, 17, ink, align="centre")


class Seats(QWidget):
    """A place for as many as the game takes, so that no card moves from under the pointer."""

    changed = Signal()
    cards_wanted = Signal(int)

    def __init__(self, draft: SetupDraft) -> None:
        super().__init__()
        self._draft = draft
        self.cards = [SeatCard(draft, at) for at in range(draft.type.seats[-1])]
        self._vacancies = [_Vacancy(at) for at in range(len(self.cards))]
        places = row(gap=10)
        self.setLayout(places)
        for at, (card, vacancy) in enumerate(zip(self.cards, self._vacancies, strict=True)):
            card.changed.connect(self.changed)
            card.removal_wanted.connect(partial(self._remove, at))
            card.cards_wanted.connect(partial(self.cards_wanted.emit, at))
            vacancy.clicked.connect(self._add)
            for part in (card, vacancy):
                part.setSizePolicy(_Policy.Ignored, _Policy.Ignored)
                places.addWidget(part, 1)

    def refresh(self) -> None:
        seated = len(self._draft.seats)
        for at, (card, vacancy) in enumerate(zip(self.cards, self._vacancies, strict=True)):
            if at < seated:
                card.refresh()
            card.setVisible(at < seated)
            vacancy.setVisible(at >= seated)
            # They all do the same, so Tab stops at the first only.
            vacancy.setFocusPolicy(Qt.FocusPolicy.TabFocus if at == seated else Qt.FocusPolicy.NoFocus)

    def _add(self) -> None:
        by_keys = self._vacancies[len(self._draft.seats)].hasFocus()
        self._draft.add_seat()
        self.changed.emit()
        if by_keys:
            self.cards[len(self._draft.seats) - 1].name.setFocus(Qt.FocusReason.TabFocusReason)

    def _remove(self, at: int) -> None:
        del self._draft.seats[at]
        self.changed.emit()
