"""The goals that a challenge of the card game can set."""

from monumental_gui.engine.measures import Checklist, Count, Measure
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.antiquity.model.cards import MonumentId
from monumental_gui.games.antiquity.model.state import Antiquity
from monumental_gui.games.antiquity.scoring import shares


def _longest_history(game: Antiquity, seat: int) -> int:
    return max((len(history.pages) for history in game.state.histories if history.seat == seat), default=0)


def _highest_fame(game: Antiquity, seat: int) -> int:
    built = game.state.players[seat].monuments
    return max((game.state.fame.get(monument, 0) for monument in built), default=0)


def _titles(game: Antiquity) -> dict[MonumentId, Text]:
    return {id: monument.title for id, monument in game.rules.monuments.items()}


def _led(game: Antiquity, seat: int) -> list[MonumentId]:
    """Those of which it is the sole builder, or has the larger share."""
    built = game.state.players[seat].monuments
    return [monument for monument in built if shares(game, monument)[0].seat == seat]


MEASURES: dict[str, Measure] = {
    "monuments": Count(
        lambda n: plural("Have {n} monument", "Have {n} monuments", n),
        lambda game, seat: len(game.state.players[seat].monuments),
        grows=True,
    ),
    "symbols": Count(
        lambda n: message("Score {n} with symbols", n=n),
        lambda game, seat: game.state.players[seat].scored,
        grows=True,
    ),
    "history": Count(
        lambda n: plural("Write a history of {n} page", "Write a history of {n} pages", n),
        _longest_history,
        grows=True,
    ),
    "fame": Count(lambda n: message("Have a monument of fame {n}", n=n), _highest_fame, grows=True),
    "leading": Checklist(
        lambda monuments: message("Lead at {monuments}", monuments=monuments), _titles, _led
    ),
}
