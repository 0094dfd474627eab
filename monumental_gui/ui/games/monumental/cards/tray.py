"""The tray for options that are not things on the table: rewards, swaps, drawn cards, Market tokens."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Option
from monumental_gui.engine.words import capitalized, message
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.model.picks import (
    PickBranch,
    PickCard,
    PickMarketToken,
    PickResources,
    PickSwap,
)
from monumental_gui.games.monumental.model.resources import RESOURCES, words
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import (
    CardLook,
    card_tip,
    draw_card,
    draw_tab,
    face_of,
    spoken,
)
from monumental_gui.ui.games.monumental.looks import chips, icon_of, resource_icons
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Item,
    Label,
    Layer,
    Row,
    RowModel,
    Spot,
    cell,
    draw_chips,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
    tr,
)

_PAD = 11
_GAP = 9
_CAPTION = 26
# More cards than this are shown as strips.
_MOST_FACES = 5


class ChoiceRow(Row, frozen=True):
    """A card, some chips, or else its name."""

    face: CardLook | None = None
    chips: tuple[Chip, ...] = ()


class ChoiceSpot(Spot[ChoiceRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        if row.face:
            draw_face = draw_card if rect.height() > 100 else draw_tab
            draw_face(painter, rect, row.face)
            return
        draw_panel(painter, rect, theme.RAISED, 8, shadow=True)
        if row.chips:
            draw_chips(painter, row.chips, inset(rect, 0, rect.height() / 2 - 12), "centre")
        else:
            draw_text(painter, row.name, inset(rect, 6, 2), 14, align="centre", icons=resource_icons())


class Tray(Item):
    """Floats at the foot of the map, no larger than its choices need."""

    solid = True
    floats = True

    def __init__(self) -> None:
        super().__init__()
        self.choices = RowModel[ChoiceRow]()
        self._room = QRectF()
        self._columns = 1
        self._size = QSizeF()
        self._caption = self.add(Label(size=15, colour=theme.ACCENT, weight=600, align="centre", elide=True))
        self._layer = self.add(Layer(self.choices, ChoiceSpot, self._place_of))
        self.hide()

    def _place_of(self, row: ChoiceRow, index: int) -> QRectF:
        spare = self.rect.width() - self._columns * (self._size.width() + _GAP) + _GAP
        room = inset(self.rect, spare / 2, _PAD).adjusted(0, _CAPTION, 0, 0)
        return cell(room, index, self._columns, self._size.height(), _GAP)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PANEL, 12, border=theme.ACCENT, shadow=True)

    def set_room(self, room: QRectF) -> None:
        self._room = room
        self._fit(self._layer.order)

    def present(self, situation: Situation, options: list[Option]) -> None:
        rows = [_row(situation, number, option) for number, option in enumerate(options)]
        if rows and situation.question:
            self._caption.set_text(
                capitalized(message("{task}", task=situation.question.prompt(situation.game)))
            )
        if rows != self.choices.rows:
            self.choices.set_rows(())
        self._fit(rows)
        self.choices.set_rows(rows)

    def _fit(self, rows: Sequence[ChoiceRow]) -> None:
        self.setVisible(bool(rows))
        if not rows:
            return
        if rows[0].face:
            self._size = QSizeF(118, 160) if len(rows) <= _MOST_FACES else QSizeF(156, 24)
        else:
            self._size = QSizeF(max(26 + 46 * len(row.chips) if row.chips else 190 for row in rows), 48)
        step = self._size + QSizeF(_GAP, _GAP)
        lines = ceil(len(rows) / max(1, int((self._room.width() - 2 * _PAD) // step.width())))
        self._columns = ceil(len(rows) / lines)
        caption = min(measure_text(self._caption.text, 15, weight=600).width(), self._room.width() - 2 * _PAD)
        width = max(self._columns * step.width() - _GAP, caption) + 2 * _PAD
        height = lines * step.height() - _GAP + 2 * _PAD + _CAPTION
        self._caption.set_place(QRectF(_PAD - 2, 6, width - 2 * _PAD + 4, _CAPTION - 2))
        self.set_place(
            QRectF(self._room.center().x() - width / 2, self._room.bottom() - height, width, height)
        )


def _row(situation: Situation, number: int, option: Option) -> ChoiceRow:
    row = partial(ChoiceRow, keys.choice(number), offer=situation.pick(option))
    match option:
        case PickCard(card=card):
            face = face_of(situation.rules, situation.rules.cards[card])
            return row(spoken(face), face, tip=card_tip(face), topic=f"card:{card}")
        case PickResources():
            return row(words(option.bundle), chips=chips(option.bundle))
        case PickMarketToken(token=token):
            ware = situation.rules.wares[token]
            return row(words(ware), chips=chips(ware))
        case PickSwap(give=give, take=take):
            name = tr("Give {give} for {take}").format(give=RESOURCES[give].title, take=RESOURCES[take].title)
            gives, takes = (Chip(*icon_of(resource)) for resource in (give, take))
            return row(name, chips=(gives, Chip("mdi6.arrow-right", theme.RAISED), takes))
        case PickBranch(branch=branch) if isinstance(situation.question, BranchQuestion):
            return row(situation.question.label(situation.game, branch))
        case Action():
            return row(option.instruction(situation.game, situation.actor))
    # A module's own kind of answer is still playable without a panel: it goes by the name of its class.
    name = str(option.__struct_config__.tag).replace("_", " ").capitalize()
    return row(" ".join([name, *(str(getattr(option, field)) for field in option.__struct_fields__)]))
