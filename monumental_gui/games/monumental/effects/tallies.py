"""The things that a card can count."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from monumental_gui.engine import Registry
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.pieces import OUTPOST
from monumental_gui.games.monumental.scoring import knowledge_owned, wonders_held


class Tally(NamedTuple):
    one: str
    many: str
    number: Callable[[Monumental, int], int]

    def words(self, number: int) -> str:
        return self.one if number == 1 else f"{number} {self.many}"


def _provinces(game: Monumental, seat: int, counts: Callable[[str], bool]) -> int:
    return sum(map(counts, game.state.players[seat].provinces))


def _active(game: Monumental, seat: int, kind: str) -> int:
    activated = game.state.turn.activated if seat == game.state.active else ()
    return sum(game.rules.cards[card].type == kind for card in activated)


TALLIES = Registry[Tally](
    provinces=Tally("Province", "Provinces", lambda game, seat: len(game.state.players[seat].provinces)),
    coast=Tally(
        "coastal Province",
        "coastal Provinces",
        lambda game, seat: _provinces(game, seat, game.rules.board.coast.__contains__),
    ),
    rough=Tally(
        "Province of terrain 2+",
        "Provinces of terrain 2+",
        lambda game, seat: _provinces(game, seat, lambda tile: game.rules.board.values[tile] > 1),
    ),
    outposts=Tally(
        "built Outpost",
        "built Outposts",
        lambda game, seat: _provinces(game, seat, lambda tile: OUTPOST in game.state.pieces[tile]),
    ),
    trophies=Tally(
        "token beaten", "tokens beaten", lambda game, seat: len(game.state.players[seat].trophies)
    ),
    wonders=Tally("Wonder", "Wonders", wonders_held),
    policies=Tally("Policy", "Policies", lambda game, seat: len(game.state.players[seat].policies)),
    knowledge=Tally("Knowledge", "Knowledge", knowledge_owned),
    markets=Tally(
        "Market visited", "Markets visited", lambda game, seat: len(game.state.players[seat].market_tokens)
    ),
    gold=Tally("Gold you hold", "Gold you hold", lambda game, seat: game.state.players[seat].stock["gold"]),
    archived=Tally(
        "card archived", "cards archived", lambda game, seat: len(game.state.players[seat].archived)
    ),
    active_buildings=Tally(
        "active Building", "active Buildings", lambda game, seat: _active(game, seat, "building")
    ),
    active_knowledge=Tally(
        "active Knowledge", "active Knowledge", lambda game, seat: _active(game, seat, "knowledge")
    ),
)
TallyName = Annotated[str, TALLIES.only()]
