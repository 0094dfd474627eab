"""Monumental, as the catalog sees it."""

from collections.abc import Container, Iterable, Sequence

from monumental_gui.content import Content, GameType, Module, Problem, Switch
from monumental_gui.engine import Setup
from monumental_gui.engine.words import message
from monumental_gui.games.monumental import effects
from monumental_gui.games.monumental.challenging.measures import MEASURES
from monumental_gui.games.monumental.challenging.position import Position
from monumental_gui.games.monumental.core.cards import Card, Civilization, Era
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.forbidding import ATTACKS, with_bans
from monumental_gui.games.monumental.maps.generator import GENERATED
from monumental_gui.games.monumental.model.board import Map, Terrain
from monumental_gui.games.monumental.model.numbers import Numbers
from monumental_gui.games.monumental.model.pieces import PieceKind
from monumental_gui.games.monumental.model.tokens import Market, Token
from monumental_gui.games.monumental.scoring import BUILDER_KEEPS_WONDER, NO_TIED_DOMINANCE
from monumental_gui.games.monumental.setup import deal
from monumental_gui.games.monumental.showcase import CardShowcase
from monumental_gui.games.monumental.validation import errors, references, warnings

# Importing the vocabulary is what makes its words known to the content.
__all__ = ["MONUMENTAL", "effects"]

RENAISSANCE = Switch(
    "renaissance",
    message("The Renaissance"),
    message("A fourth era, for a longer game."),
    suggested_for=(4, 5),
)


class MonumentalType(GameType):
    id = "monumental"
    title = message("Monumental")
    credits = message("Monumental is designed by Matthew Dunstan and published by Funforge.")
    seats = range(2, 6)
    revision = 2
    options = (RENAISSANCE, NO_TIED_DOMINANCE, BUILDER_KEEPS_WONDER)
    has_expert = True
    made_maps = (GENERATED,)
    forbiddable = {ATTACKS: message("You may not attack another seat's Province.")}
    measures = MEASURES
    position = Position
    showcase = CardShowcase()
    reveals = {
        "draw": message("A card has been drawn from a deck."),
        "look": message("The top cards of a deck have been seen."),
        "deal": message("A card has been drawn from the Development deck."),
        "turned": message("A face-down card has been turned over."),
        "token": message("A face-down token has been turned over."),
        "market": message("A Market's tokens have been seen."),
    }
    sections = {
        "rules": Numbers,
        "cards": Card,
        "civilizations": Civilization,
        "eras": Era,
        "pieces": PieceKind,
        "terrains": Terrain,
        "tokens": Token,
        "markets": Market,
        "maps": Map,
    }

    def deal(self, setup: Setup, content: Content, modules: Sequence[Module]) -> Monumental:
        return deal(setup, content, with_bans(modules, setup))

    def modules_needed(self, setup: Setup, content: Content) -> Iterable[str]:
        civs = content.records("civilizations", Civilization)
        named = [civs.get(seat.civ or "") for seat in setup.seats]
        records = (*named, content.records("maps", Map).get(setup.map or ""))
        return [record.module for record in records if record and record.module]

    def with_only_cards(self, content: Content, named: Container[tuple[str, str]]) -> Content:
        cards = content.data["cards"]
        kept = {id: card for id, card in cards.items() if ("cards", id) in named or not card.get("era")}
        rules = content.data["rules"] | {"deck_adapts": True}
        return Content(content.data | {"cards": kept, "rules": rules})

    def broken_references(self, content: Content) -> Iterable[Problem]:
        return references.broken_references(content, self)

    def errors(self, content: Content) -> Iterable[Problem]:
        return errors.errors(content, self)

    def warnings(self, content: Content) -> Iterable[Problem]:
        return warnings.warnings(content)


MONUMENTAL = MonumentalType()
