"""What holds for the Heroes at every question."""

from monumental_gui.engine import require
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import CITY_SLOTS
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.games.monumental.modules.heroes.state import (
    Deployment,
    HeroTable,
    claimed_heroes,
    hero_of,
)


def check(game: Monumental) -> None:
    rules = game.rules
    state = game.state
    table = game.module_state(HeroTable)
    require(len(table.postings) == len(rules.seats), "The Heroes' deployments are not those of the seats.")
    require(len(claimed_heroes(game)) == len(rules.seats), "The claimed Heroes are not those of the seats.")
    deployments = {seat: deployment for seat, deployment in enumerate(table.postings) if deployment}
    heroes = [
        id for pool in rules.era_pools for id in pool.entries if isinstance(rules.sources.get(id), Hero)
    ]
    found = [
        *(waiting.hero for waiting in table.row),
        *(deployment.hero for deployment in deployments.values()),
        *filter(None, claimed_heroes(game)),
        *filter(heroes.__contains__, state.development + state.boxed),
    ]
    require(sorted(found) == sorted(heroes), "Heroes are lost or doubled.")
    require(all(0 <= one.space < len(state.display[0]) for one in table.row), "A Hero is off the row.")
    for seat, deployment in deployments.items():
        permitted = any(post.place == deployment.place for post in hero_of(game, deployment.hero).posts)
        require(
            permitted and _in_place(game, seat, deployment), f"The Hero {deployment.hero} has lost its place."
        )
    on_map = [(tile, piece) for tile, pieces in state.pieces.items() for piece in pieces if piece in heroes]
    posted = [(one.spot, one.hero) for one in deployments.values() if one.place == "province"]
    require(sorted(on_map) == sorted(posted), "A Hero's piece is not where the Hero is deployed.")


def _in_place(game: Monumental, seat: int, deployment: Deployment) -> bool:
    player = game.state.players[seat]
    match deployment.place:
        case "province":
            return deployment.spot in player.provinces
        case "city":
            return deployment.spot in CITY_SLOTS
        case "display":
            return any(deployment.spot in row for row in game.state.display)
        case "construction":
            return deployment.spot in (player.construction, *player.finishing)
