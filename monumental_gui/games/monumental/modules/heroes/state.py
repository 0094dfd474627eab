"""Where every Hero is, and what a panel may ask about it."""

from msgspec import Struct

from monumental_gui.engine import ModuleState
from monumental_gui.games.monumental.actions.territory import garrison
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.modules.heroes.cards import Hero, HeroId, Place, Post, source_id


class HeroInRow(Struct, frozen=True):
    """A Hero in the row, above that space of the display's upper row; 0 is beside the deck."""

    hero: HeroId
    space: int = 0
    # A newcomer has no card to follow until the next refill.
    follows: bool = False


class Deployment(Struct, frozen=True):
    """A deployed Hero. `spot` is a tile's id, a slot's number, or a card's id, as `place` requires."""

    hero: HeroId
    place: Place
    spot: str | int
    # Of the seat's own turns, a current one included; 0 if its term is not counted in turns.
    turns_left: int = 0


class HeroTable(ModuleState):
    # By seat.
    postings: tuple[Deployment | None, ...]
    # In order of arrival.
    row: tuple[HeroInRow, ...] = ()
    hired_this_turn: bool = False


class ClaimedHeroes(ModuleState):
    """Held without being deployed. It comes with the first, so that other games keep their digests."""

    # By seat.
    heroes: tuple[HeroId | None, ...]


def claimed_heroes(game: Monumental) -> tuple[HeroId | None, ...]:
    if game.has_module_state(ClaimedHeroes):
        return game.module_state(ClaimedHeroes).heroes
    return (None,) * len(game.rules.seats)


def hero_of(game: Monumental, hero: HeroId) -> Hero:
    return game.rules.sources[hero]  # type: ignore[return-value]


def hero_row(game: Monumental) -> tuple[HeroInRow, ...]:
    return game.module_state(HeroTable).row


def deployment_of(game: Monumental, seat: int) -> Deployment | None:
    return game.module_state(HeroTable).postings[seat]


def post_of(game: Monumental, deployment: Deployment) -> Post:
    return hero_of(game, deployment.hero).post(deployment.place)


def source_of(game: Monumental, deployment: Deployment) -> str:
    """The id of what is in force: the post's own powers, or else the Hero's."""
    own = source_id(deployment.hero, deployment.place)
    return own if own in game.rules.sources else deployment.hero


def holds_alone(game: Monumental, deployment: Deployment) -> bool:
    """Whether the Hero's return would lose its Province."""
    tile = str(deployment.spot)
    if deployment.place != "province" or tile not in game.rules.board.values:
        return False
    return not garrison(game, tile, without(game.state.pieces[tile], deployment.hero)).holds
