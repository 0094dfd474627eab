"""The tray for options that are not things on the table: rewards, swaps, drawn cards, Market tokens."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Option
from monumental_gui.engine.words import capitalized, message
from monumental_gui.games.monumental.actions.by_hand import Cancel
from monumental_gui.games.monumental.actions.typed_rules import PickRule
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
    card_tip,
    face_of,
    spoken,
)
from monumental_gui.ui.games.monumental.cards.frames import CardLook
from monumental_gui.ui.games.monumental.cards.lines import draw_tab
from monumental_gui.ui.games.monumental.cards.painting import draw_card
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
    Tip,
    cell,
    draw_chips,
    draw_panel,
    draw_text,
    inset,
    measure_text,
    theme,
    tr,
)
from monumental_gui.ui.kit.paint.chips import chips_width

_PAD = 9
_GAP = 7
_CARD = 112
_TAB = QSizeF(156, 19)
_CAPTION = 14
_CHIP = 21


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
            draw_chips(painter, row.chips, inset(rect, 0, (rect.height() - _CHIP) / 2), "centre")
        else:
            draw_text(
                painter, row.name, inset(rect, 6, 2), 14, align="centre", icons=resource_icons(), elide=True
            )


class Tray(Item):
    """Never over the map. Cards lie over the display; all else in the column, which leaves prices in view."""

    solid = True
    floats = True

    def __init__(self) -> None:
        super().__init__()
        self.choices = RowModel[ChoiceRow]()
        self._for_cards = QRectF()
        self._for_others = QRectF()
        self._grid = QRectF()
        self._columns = 1
        self._height = 0.0
        self._caption = self.add(
            Label(size=_CAPTION, colour=theme.ACCENT, weight=600, align="centre", elide=True)
        )
        self._layer = self.add(Layer(self.choices, ChoiceSpot, self._place_of))
        self.hide()

    def _place_of(self, row: ChoiceRow, index: int) -> QRectF:
        return cell(self._grid, index, self._columns, self._height, _GAP)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PANEL, 12, border=theme.ACCENT, border_width=2, shadow=True)

    def set_rooms(self, for_cards: QRectF, for_others: QRectF) -> None:
        self._for_cards = for_cards
        self._for_others = for_others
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
        if any(row.face for row in rows):
            self._fit_cards(len(rows))
        elif rows:
            self._fit_others(rows)

    def _fit_cards(self, count: int) -> None:
        """At the right of their room, so that as much as can be of the rest stays in view."""
        room = self._for_cards
        inner = inset(room, _PAD).adjusted(0, 22, 0, 0)
        size = QSizeF(_CARD, inner.height())
        self._columns = count
        if count * (_CARD + _GAP) - _GAP > inner.width():
            size = _TAB
            self._columns = ceil(count / ((inner.height() + _GAP) // (size.height() + _GAP)))
        self._height = size.height()
        cards = min(inner.width(), self._columns * (size.width() + _GAP) - _GAP)
        caption = measure_text(self._caption.text, _CAPTION, weight=600).width()
        width = min(room.width(), max(cards, caption) + 2 * _PAD + 2)
        self._grid = QRectF((width - cards) / 2, _PAD + 22, cards, inner.height())
        self._caption.set_place(QRectF(_PAD, 5, width - 2 * _PAD, 22))
        self.set_place(room.adjusted(room.width() - width, 0, 0, 0))

    def _fit_others(self, rows: Sequence[ChoiceRow]) -> None:
        """At the foot of their room, and no higher than they need."""
        room = self._for_others
        width = room.width() - 2 * _PAD
        widest = max(chips_width(row.chips, _CHIP) + 10 if row.chips else width for row in rows)
        lines = ceil(len(rows) / max(1, int((width + _GAP) // (widest + _GAP))))
        self._columns = ceil(len(rows) / lines)
        caption = min(54, measure_text(self._caption.text, _CAPTION, width, weight=600).height() + 4)
        self._height = min(36, (room.height() - caption - 2 * _PAD + _GAP) / lines - _GAP)
        height = lines * (self._height + _GAP) - _GAP
        self._grid = QRectF(_PAD, _PAD + caption, width, height)
        self._caption.set_place(QRectF(_PAD, _PAD - 3, width, caption))
        self.set_place(room.adjusted(0, room.height() - height - caption - 2 * _PAD, 0, 0))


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
        case PickRule(source=source, wording=wording):
            title = situation.rules.sources[source].title
            return row(message("{source}: “{text}”", source=title, text=wording), tip=Tip(title, (wording,)))
        case Cancel():
            return row(tr("Cancel"))
        case Action():
            return row(option.instruction(situation.game, situation.actor))
    # A module's own kind of answer is still playable without a panel: it goes by the name of its class.
    name = str(option.__struct_config__.tag).replace("_", " ").capitalize()
    return row(" ".join([name, *(str(getattr(option, field)) for field in option.__struct_fields__)]))
