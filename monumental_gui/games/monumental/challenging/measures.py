"""The goals that a challenge of the base game can set."""

from collections.abc import Callable

from monumental_gui.engine.measures import Checklist, Count, Measure
from monumental_gui.engine.words import Message, Text, message, plural
from monumental_gui.games.monumental.core.counting import subjects_of, times
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.tallies import TALLIES

# Counted among the player's deeds, though the others do it.
OTHERS_CONQUER = "others_conquer"


def _tally(name: str, words: Callable[[int], Message], *, grows: bool = False) -> Count:
    return Count(words, TALLIES[name].number, grows=grows)


def _largest_rival(game: Monumental, seat: int) -> int:
    return max(len(player.provinces) for other, player in enumerate(game.state.players) if other != seat)


def _provinces(game: Monumental) -> dict[str, Text]:
    board = game.rules.board
    return {tile: board.tiles[tile].title for tile in board.provinces}


def _never_lost(game: Monumental, seat: int) -> set[str]:
    return set(game.state.players[seat].provinces).difference(subjects_of(game, OTHERS_CONQUER))


def _wonders(game: Monumental) -> dict[str, Text]:
    return {id: card.title for id, card in game.rules.cards.items() if card.type == "wonder"}


def _few_conquests(n: int) -> Message:
    if not n:
        return message("Conquer nothing")
    return plural("Conquer at most {n} time", "Conquer at most {n} times", n)


MEASURES: dict[str, Measure] = {
    "provinces": _tally("provinces", lambda n: plural("Hold {n} Province", "Hold {n} Provinces", n)),
    "coast": _tally("coast", lambda n: plural("Hold {n} coastal Province", "Hold {n} coastal Provinces", n)),
    "outposts": _tally("outposts", lambda n: plural("Have {n} Outpost built", "Have {n} Outposts built", n)),
    "knowledge": _tally(
        "knowledge", lambda n: plural("Own {n} Knowledge card", "Own {n} Knowledge cards", n)
    ),
    "gold": _tally("gold", lambda n: plural("Have {n} Gold", "Have {n} Gold", n)),
    "policies": _tally("policies", lambda n: plural("Have {n} Policy", "Have {n} Policies", n), grows=True),
    "markets": _tally("markets", lambda n: plural("Visit {n} Market", "Visit {n} Markets", n), grows=True),
    "wonders": times("complete_wonder", lambda n: plural("Complete {n} Wonder", "Complete {n} Wonders", n)),
    "archived": times("archive", lambda n: plural("Archive {n} card", "Archive {n} cards", n)),
    "progress": times("progress", lambda n: plural("Make progress {n} time", "Make progress {n} times", n)),
    "victories": times(
        "beat_opponent",
        lambda n: plural("Take {n} Province from an opponent", "Take {n} Provinces from opponents", n),
    ),
    "conquests": times("conquer", _few_conquests, is_ceiling=True),
    "rival_provinces": Count(
        lambda n: (
            plural("Leave no opponent over {n} Province", "Leave no opponent over {n} Provinces", n)
            if n
            else message("Leave no opponent a Province")
        ),
        _largest_rival,
        is_ceiling=True,
    ),
    "hold": Checklist(
        lambda names: message("Hold {provinces}", provinces=names),
        _provinces,
        lambda game, seat: game.state.players[seat].provinces,
    ),
    "keep": Checklist(
        lambda names: message("Never lose {provinces}", provinces=names),
        _provinces,
        _never_lost,
        shrinks=True,
    ),
    "complete": Checklist(
        lambda names: message("Complete {wonders}", wonders=names),
        _wonders,
        lambda game, seat: subjects_of(game, "complete_wonder"),
        grows=True,
    ),
}
