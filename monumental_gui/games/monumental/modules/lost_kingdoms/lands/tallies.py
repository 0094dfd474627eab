"""More things that a card can count."""

from monumental_gui.engine.words import message, message_in, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.tallies import TALLIES, Tally


def _terrains(game: Monumental, seat: int) -> int:
    # By name, since a bridge is a bridge whichever way it lies.
    terrains = game.rules.board.terrains
    return len({terrains[tile].name for tile in game.state.players[seat].provinces})


def _explorers_abroad(game: Monumental, seat: int) -> int:
    return sum(game.state.owners.get(tile) != seat for tile in game.state.players[seat].explorers)


def _travellers(game: Monumental, seat: int) -> int:
    provinces = game.state.players[seat].provinces
    return sum(tile in provinces for player in game.state.players for tile in player.explorers)


def _heights(game: Monumental, seat: int) -> int:
    values = game.rules.board.values
    return max((values.get(tile, 0) for tile in game.state.players[seat].explorers), default=0)


TALLIES.add(
    "terrains",
    Tally(
        message_in("per one", "kind of terrain you hold"),
        message_in("counted", "kinds of terrain you hold"),
        lambda n: plural("{n} kind of terrain you hold", "{n} kinds of terrain you hold", n),
        _terrains,
        usual=2.7,
    ),
)
TALLIES.add(
    "explorers_abroad",
    Tally(
        message_in("per one", "Explorer abroad"),
        message_in("counted", "Explorers abroad"),
        lambda n: plural("{n} Explorer abroad", "{n} Explorers abroad", n),
        _explorers_abroad,
        usual=1.3,
    ),
)
TALLIES.add(
    "travellers",
    Tally(
        message_in("per one", "Explorer in your Provinces"),
        message_in("counted", "Explorers in your Provinces"),
        lambda n: plural("{n} Explorer in your Provinces", "{n} Explorers in your Provinces", n),
        _travellers,
        usual=1,
    ),
)
TALLIES.add(
    "heights",
    Tally(
        message_in("per one", "terrain under your highest Explorer"),
        message_in("counted", "the terrain under your highest Explorer"),
        lambda n: message("{n} terrain under your highest Explorer", n=n),
        _heights,
        usual=2.2,
    ),
)
