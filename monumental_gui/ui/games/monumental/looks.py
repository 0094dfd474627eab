"""The glyphs and colours of Monumental's resources, tokens and civilizations."""

from functools import lru_cache

from monumental_gui.games.monumental.core.cards import Civilization
from monumental_gui.games.monumental.model.resources import NAMES, Bundle, Resource, words
from monumental_gui.games.monumental.model.tokens import TokenKind
from monumental_gui.ui.kit import Chip, Icon, has_art, theme

BARBARIANS = Icon("pieces/barbarian", "#35261f")
MARKET = Icon("pieces/market", theme.GOLD)
GUARDS: dict[TokenKind, Icon] = {
    "barbarian": BARBARIANS,
    "free_town": Icon("pieces/free-town", theme.PARCHMENT),
}
RESOURCES: dict[Resource, Icon] = {
    resource: theme.RESOURCES[resource] for resource in NAMES if resource in theme.RESOURCES
} | {
    "barbarian_military": Icon(BARBARIANS.glyph, theme.MILITARY),
    "production_token": Icon("mdi6.hammer", "#d8c3a0"),
}


def chips(bundle: Bundle) -> tuple[Chip, ...]:
    return tuple(_chip(resource, bundle[resource]) for resource in NAMES if resource in bundle)


@lru_cache(256)
def _chip(resource: Resource, amount: int) -> Chip:
    in_words = words({resource: amount}) if amount else f"0 {NAMES[resource]}"
    return Chip(*RESOURCES[resource], amount, in_words)


def emblem_of(civ: Civilization) -> str:
    return name if has_art(name := f"emblems/{civ.id}") else "mdi6.flag"
