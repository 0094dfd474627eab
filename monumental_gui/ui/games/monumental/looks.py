"""The glyphs and colours of Monumental's resources, tokens and civilizations."""

from functools import lru_cache

from monumental_gui.games.monumental.core.cards import Civilization
from monumental_gui.games.monumental.model.resources import RESOURCES, Bundle, Resource, in_order
from monumental_gui.games.monumental.model.tokens import TokenKind
from monumental_gui.ui.kit import Chip, Icon, has_art, theme

_GOLD = "#d9a520"
_MILITARY = "#c4453a"

BARBARIANS = Icon("pieces/barbarian", "#35261f")
MARKET = Icon("pieces/market", _GOLD)
GUARDS: dict[TokenKind, Icon] = {
    "barbarian": BARBARIANS,
    "free_town": Icon("pieces/free-town", theme.PARCHMENT),
}
_BASE_ICONS = {
    "production": Icon("mdi6.hammer", "#6b5b4d"),
    "science": Icon("mdi6.flask", "#2f7fc1"),
    "military": Icon("mdi6.sword-cross", _MILITARY),
    "barbarian_military": Icon(BARBARIANS.glyph, _MILITARY),
    "gold": Icon("fa6s.coins", _GOLD),
    "culture": Icon("mdi6.drama-masks", "#8e5bb5"),
    "production_token": Icon("mdi6.package-variant-closed", "#d8c3a0"),
}
_PLAIN_ICON = Icon("mdi6.cube", theme.RAISED)


def icon_of(resource: Resource) -> Icon:
    """A module's resource brings its own."""
    kind = RESOURCES[resource]
    usual = _BASE_ICONS.get(resource, _PLAIN_ICON)
    return Icon(kind.glyph or usual.glyph, kind.colour or usual.colour)


def resource_icons() -> dict[str, Icon]:
    """For the amounts in a card's text. Not kept, since a module may be loaded at any time."""
    return {resource: icon_of(resource) for resource in RESOURCES}


def chips(bundle: Bundle) -> tuple[Chip, ...]:
    return tuple(_chip(resource, bundle[resource]) for resource in in_order(bundle))


@lru_cache(256)
def _chip(resource: Resource, amount: int) -> Chip:
    return Chip(*icon_of(resource), amount, RESOURCES[resource].amount(amount))


def emblem_of(civ: Civilization) -> str:
    return name if has_art(name := f"emblems/{civ.id}") else "mdi6.flag"
