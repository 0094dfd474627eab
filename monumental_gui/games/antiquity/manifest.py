"""How the game presents itself to the catalog."""

from collections.abc import Iterator, Sequence

from monumental_gui.content import Content, GameType, Module, Problem, Switch
from monumental_gui.content.showcase import Showcase
from monumental_gui.engine import Dice, Setup, SetupError, from_data
from monumental_gui.engine.errors import Quoted
from monumental_gui.engine.words import message, plural, tr
from monumental_gui.games.antiquity.challenging.measures import MEASURES
from monumental_gui.games.antiquity.challenging.position import Position, lay_out
from monumental_gui.games.antiquity.game import AntiquityGame
from monumental_gui.games.antiquity.model.cards import SEATS, Monument, Numbers, cards_of, numbers_of
from monumental_gui.games.antiquity.model.ruleset import (
    DUEL,
    NO_HISTORIAN_PENALTY,
    UNSORTED_MONUMENTS,
    Ruleset,
)


class AntiquityType(GameType):
    id = "antiquity"
    title = message("Monuments: Wonders of Antiquity")
    credits = message("A card game by Stefan Risthaus, published by Abacusspiele and Mayfair Games.")
    seats = SEATS
    sections = {"rules": Numbers, "monuments": Monument}
    measures = MEASURES
    position = Position
    # Two seats play another game, in which hoarding pays.
    showcase = Showcase(seats=3)
    reveals = {
        "draw": message("A card has been drawn from the deck."),
        "refill": message("A new card has been drawn for the face-up row."),
        "hand": message("The next player has seen their hand."),
    }
    options = (
        Switch(
            DUEL,
            message("The duel (our house rule)"),
            message("Hands are limited and each symbol pays only once, so building and history decide."),
            suggested_for=(2,),
        ),
        Switch(
            UNSORTED_MONUMENTS,
            message("Unsorted monuments"),
            message(
                "Cards added to a monument stay on top, "
                "so a historian takes the newest instead of the lowest."
            ),
        ),
        Switch(
            NO_HISTORIAN_PENALTY,
            message("No historian penalty"),
            message("Unused historians cost nothing at the end."),
        ),
    )

    def deal(self, setup: Setup, content: Content, modules: Sequence[Module]) -> AntiquityGame:
        if civ := next((seat.civ for seat in setup.seats if seat.civ), None):
            why = tr("{game} has no civilizations, so no seat can be {civ}.")
            raise SetupError(why.format(game=self.title, civ=Quoted(civ)))
        if setup.map:
            why = tr("{game} has no map, so it cannot be played on {map}.")
            raise SetupError(why.format(game=self.title, map=Quoted(setup.map)))
        game = AntiquityGame.dealt(Ruleset(setup, content), Dice(setup.seed))
        if setup.challenge and setup.challenge.position:
            lay_out(game, from_data(setup.challenge.position, Position))
        return game

    def errors(self, content: Content) -> Iterator[Problem]:
        numbers = numbers_of(content)
        cards = len(cards_of(content))
        needed = SEATS[-1] * numbers.starting_hand + numbers.face_up
        if cards < needed:
            problem = plural(
                "Dealing to {players} players takes {n} card, not {cards}.",
                "Dealing to {players} players takes {n} cards, not {cards}.",
                needed,
                players=SEATS[-1],
                cards=cards,
            )
            yield Problem("rules", "", "", problem)
        if numbers.first_builder > numbers.cards_per_monument:
            problem = plural(
                "Nobody could build, as a monument has only {n} card.",
                "Nobody could build, as a monument has only {n} cards.",
                numbers.cards_per_monument,
            )
            yield Problem("rules", "", "first_builder", problem)
        tracks = {"larger_share": numbers.larger_share, "smaller_share": numbers.smaller_share}
        for field, track in tracks.items():
            if len(track) != len(numbers.sole_builder):
                problem = plural(
                    "It needs {n} value like {field}, not {count}.",
                    "It needs {n} values like {field}, not {count}.",
                    len(numbers.sole_builder),
                    field="sole_builder",
                    count=len(track),
                )
                yield Problem("rules", "", field, problem)


ANTIQUITY = AntiquityType()
