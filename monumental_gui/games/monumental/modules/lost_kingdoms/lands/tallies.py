"""More things that a card can count."""

from monumental_gui.engine.words import message, plural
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
        message("kind of terrain you hold"),
        message("kinds of terrain you hold"),
        lambda n: plural("{n} kind of terrain you hold", "{n} kinds of terrain you hold", n),
        _terrains,
        usual=2.7,
    ),
)
TALLIES.add(
    "explorers_abroad",
    Tally(
        message("Explorer abroad"),
        message("Explorers abroad"),
        lambda n: plural("{n} Explorer abroad", "{n} Explorers abroad", n),
        _explorers_abroad,
        usual=1.3,
    ),
)
TALLIES.add(
    "travellers",
    Tally(
        message("Explorer in your Provinces"),
        message("Explorers in your Provinces"),
        lambda n: plural("{n} Explorer in your Provinces", "{n} Explorers in your Provinces", n),
        _travellers,
        usual=1,
    ),
)
TALLIES.add(
    "heights",
    Tally(
        message("terrain under your highest Explorer"),
        message("the terrain under your highest Explorer"),
        lambda n: message("{n} terrain under your highest Explorer", n=n),
        _heights,
        usual=2.2,
    ),
)
