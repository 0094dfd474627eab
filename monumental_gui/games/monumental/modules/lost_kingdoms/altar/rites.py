"""Rites: once a turn, a seat may sacrifice Soldiers for one of those that its civilization knows."""

from collections.abc import Sequence
from functools import partial

from monumental_gui.content import Id, Record
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Text, message, plural, sentence
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Announce, Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import Effect, clause, resolving, why_any_impossible
from monumental_gui.games.monumental.effects.branching import Effects
from monumental_gui.games.monumental.effects.gaining import Few
from monumental_gui.games.monumental.model.ids import Name
from monumental_gui.games.monumental.model.triggers import TurnBegan
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.effects import HOLD_RITE, Sacrifice
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import Altars

RITES = "rites"

_HELD = message("You have held a rite this turn.")


class Rite(Record, frozen=True, kw_only=True):
    name: Name
    civilizations: tuple[Id, ...]
    soldiers: Few = 1
    effects: Effects

    labels = Labels(
        message("Rites"),
        add=message("Add a rite"),
        icon="mdi6.fire",
        summary=("soldiers",),
        civilizations=Label(
            message("Known to"),
            message("A civilization may know three rites."),
            refers_to="civilizations",
            start=["egypt"],
        ),
        soldiers=Label(message("Soldiers"), message("So many are sacrificed.")),
        effects=Label(message("Effects"), start=[{"do": "gain", "resources": {"gold": 2}}]),
    )

    @property
    def source(self) -> str:
        """Its id among the ruleset's sources, where its effects look up its name."""
        return f"rite:{self.id}"

    @property
    def ceremony(self) -> tuple[Effect, ...]:
        """The sacrifice, and what it brings."""
        return (Sacrifice(self.soldiers), *self.effects)

    def text(self) -> Text:
        return sentence(clause(self.ceremony))


def all_rites(rules: Ruleset) -> dict[str, Rite]:
    return rules.library.records(RITES, Rite)


def _known_to(rules: Ruleset, civ: str) -> list[Rite]:
    known = (rite for rite in all_rites(rules).values() if civ in rite.civilizations)
    return sorted(known, key=lambda rite: rite.soldiers)


def rites_of(rules: Ruleset, seat: int) -> Sequence[Rite]:
    """The cheapest first."""
    civ = rules.civs[seat].id
    return rules.library.derived((RITES, civ), partial(_known_to, rules, civ))


def _why_not_now(game: Monumental, seat: int, rite: Rite) -> Text:
    return _HELD if game.module_state(Altars).rite_held else why_any_impossible(game, seat, rite.ceremony)


class HoldRite(Action, frozen=True):
    rite: str

    def _record(self, game: Monumental) -> Rite:
        return all_rites(game.rules)[self.rite]

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        rite = self._record(game)
        if rite not in rites_of(game.rules, seat):
            return message("Your people do not know this rite.")
        return _why_not_now(game, seat, rite)

    def instruction(self, game: Monumental, seat: int) -> Text:
        rite = self._record(game)
        return plural(
            "Sacrifice {n} Soldier in the {rite}",
            "Sacrifice {n} Soldiers in the {rite}",
            rite.soldiers,
            rite=rite.title,
        )

    def take(self, game: Monumental, seat: int) -> None:
        rite = self._record(game)
        game.module_state(Altars).rite_held = True
        game.push(*resolving(seat, rite.source, rite.ceremony), Announce(seat, HOLD_RITE, rite.id))


def offer_rites(game: Monumental, seat: int) -> list[Action]:
    return [HoldRite(rite.id) for rite in rites_of(game.rules, seat) if not _why_not_now(game, seat, rite)]


def begin_turn(game: Monumental, _: TurnBegan) -> None:
    game.module_state(Altars).rite_held = False
