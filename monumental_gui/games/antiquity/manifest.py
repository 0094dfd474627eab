"""How the game presents itself to the catalog."""

from collections.abc import Iterator, Sequence

from monumental_gui.content import Content, GameType, Module, Problem, Switch
from monumental_gui.engine import Dice, Setup, SetupError
from monumental_gui.games.antiquity.game import AntiquityGame
from monumental_gui.games.antiquity.model.cards import SEATS, Monument, Numbers, cards_of, numbers_of
from monumental_gui.games.antiquity.model.ruleset import NO_HISTORIAN_PENALTY, UNSORTED_MONUMENTS, Ruleset


class AntiquityType(GameType):
    id = "antiquity"
    title = "Monuments: Wonders of Antiquity"
    credits = "A card game by Stefan Risthaus, published by Abacusspiele and Mayfair Games."
    seats = SEATS
    sections = {"rules": Numbers, "monuments": Monument}
    reveals = {
        "draw": "A card has been drawn from the deck.",
        "refill": "A new card has been drawn for the face-up row.",
        "hand": "The next player has seen their hand.",
    }
    options = (
        Switch(
            UNSORTED_MONUMENTS,
            "Unsorted monuments",
            "Cards added to a monument stay on top, so a historian takes the newest instead of the lowest.",
        ),
        Switch(NO_HISTORIAN_PENALTY, "No historian penalty", "Unused historians cost nothing at the end."),
    )

    def deal(self, setup: Setup, content: Content, modules: Sequence[Module]) -> AntiquityGame:
        if civ := next((seat.civ for seat in setup.seats if seat.civ), None):
            raise SetupError(f"{self.title} has no civilizations, so no seat can be {civ!r}.")
        if setup.map:
            raise SetupError(f"{self.title} has no map, so it cannot be played on {setup.map!r}.")
        return AntiquityGame.dealt(Ruleset(setup, content), Dice(setup.seed))

    def errors(self, content: Content) -> Iterator[Problem]:
        numbers = numbers_of(content)
        cards, needed = len(cards_of(content)), SEATS[-1] * numbers.starting_hand + numbers.face_up
        if cards < needed:
            yield Problem(
                "rules", "", "", f"dealing to {SEATS[-1]} players takes {needed} cards, not {cards}"
            )
        if numbers.first_builder > numbers.cards_per_monument:
            problem = f"nobody could build, as a monument has only {numbers.cards_per_monument} cards"
            yield Problem("rules", "", "first_builder", problem)
        spaces = len(numbers.sole_builder)
        for field, track in (
            ("larger_share", numbers.larger_share),
            ("smaller_share", numbers.smaller_share),
        ):
            if len(track) != spaces:
                yield Problem(
                    "rules", "", field, f"needs {spaces} values like sole_builder, not {len(track)}"
                )


ANTIQUITY = AntiquityType()
