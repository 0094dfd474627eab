"""The resources of the seat on show."""

from collections.abc import Hashable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.model.resources import RESOURCES, Resource
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import chips, icon_of
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Chip, Row, Spot, Tip, draw_chip, draw_panel, draw_text, motion, theme

# These have tiles. Any other is a line among the holdings.
MAIN = ("production", "science", "military", "gold", "culture")
_SHOWN_ONLY_IF_HELD = ("barbarian_military", "production_token")
_USES = {
    "production": message("Pays for Buildings and Wonders."),
    "science": message("Pays for Knowledge and scientific progress."),
    "military": message("Pays for conquests and for moving."),
    "barbarian_military": message("Pays only for conquering Barbarians."),
    "gold": message("Each pays for one Production, Science or Military."),
    "culture": message("Pays for Policies."),
    "production_token": message("Each pays for one Production."),
}
_SHORT_TITLES = {"barbarian_military": message("Raiding"), "production_token": message("Production tokens")}
_TOPIC = "monumental#Resources"
_LABEL = 14


class ResourceRow(Row, frozen=True):
    chip: Chip
    label: Text


class ResourceSpot(Spot[ResourceRow]):
    """Dark while there is none of it."""

    def likeness(self) -> Hashable:
        return self.row.chip, str(self.row.label)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        chip = self.row.chip
        colour = chip.colour if chip.number else theme.mix(chip.colour, theme.WELL, 0.68)
        ink = theme.ink_on(colour)
        draw_panel(painter, rect, theme.readable(colour, ink), 7)
        draw_chip(painter, chip._replace(colour=colour), rect.adjusted(0, 1, 0, 2 - _LABEL))
        label = QRectF(1, rect.bottom() - _LABEL - 1, rect.width() - 2, _LABEL)
        draw_text(painter, self.row.label, label, 11, ink, align="centre", wrap=False, elide=True)

    def row_changed(self, old: ResourceRow) -> None:
        if old.chip != self.row.chip:
            motion.pulse(self)


def resource_rows(situation: Situation) -> list[ResourceRow]:
    stock = situation.state.players[situation.shown].stock
    return [_tile(resource, stock[resource]) for resource in MAIN]


def resource_lines(situation: Situation) -> list[CardRow]:
    stock = situation.state.players[situation.shown].stock
    return [
        _line(resource, stock[resource])
        for resource in situation.rules.resources
        if resource not in MAIN
        and not RESOURCES[resource].has_own_place
        and (stock[resource] or resource not in _SHOWN_ONLY_IF_HELD)
    ]


@lru_cache(256)
def _tile(resource: Resource, amount: int) -> ResourceRow:
    kind = RESOURCES[resource]
    chip = Chip(*icon_of(resource), amount)
    return ResourceRow(
        keys.resource(resource), kind.amount(amount), chip, kind.title, tip=_tip(resource), topic=_TOPIC
    )


@lru_cache(64)
def _line(resource: Resource, amount: int) -> CardRow:
    kind = RESOURCES[resource]
    frame = CardFrame(kind.title, icon_of(resource).colour, 5)
    face = CardLook(_SHORT_TITLES.get(resource, kind.title), frame, "", yields=chips({resource: amount}))
    return CardRow(keys.resource(resource), kind.amount(amount), face, tip=_tip(resource), topic=_TOPIC)


def _tip(resource: Resource) -> Tip:
    kind = RESOURCES[resource]
    notes = [_USES[resource]] if resource in _USES else []
    if kind.fleeting:
        notes.append(message("It is lost at the end of the turn."))
    else:
        notes.append(message("It is kept until spent."))
    return Tip(kind.title, tuple(notes))
