"""Hiring a Hero and deploying it."""

from collections.abc import Iterator, Sequence

from monumental_gui.engine import Option, Question
from monumental_gui.engine.words import Text, message, one_of
from monumental_gui.games.monumental.actions.display import on_display
from monumental_gui.games.monumental.actions.territory import add_pieces
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.counting import count_deed
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.effects.drawing import ChooseSlot
from monumental_gui.games.monumental.model.board import Tiles
from monumental_gui.games.monumental.model.picks import PickConstruction, PickOffered, PickTile
from monumental_gui.games.monumental.model.pieces import without
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.modules.heroes.cards import HeroId, Post
from monumental_gui.games.monumental.modules.heroes.events import HeroHired
from monumental_gui.games.monumental.modules.heroes.returning import send_back, set_deployment
from monumental_gui.games.monumental.modules.heroes.row import leave_row
from monumental_gui.games.monumental.modules.heroes.state import (
    Deployment,
    HeroTable,
    deployment_of,
    hero_of,
    holds_alone,
)

# Goals can count it, though no card can name it.
HIRE_HERO = "hire_hero"

_HIRED_THIS_TURN = message("You have hired a Hero this turn.")


def _provinces(game: Monumental, seat: int, hero: HeroId) -> Tiles:
    """The seat's own, but for one that the former Hero's return would leave without a holder."""
    provinces = game.state.players[seat].provinces
    former = deployment_of(game, seat)
    if former and holds_alone(game, former) and not game.rules.pieces[hero].holds_land:
        return without(provinces, str(former.spot))
    return provinces


def _spots(game: Monumental, seat: int, hero: HeroId, post: Post) -> Iterator[tuple[Option, str | int]]:
    """The options that deploy to the post, each with the spot that it means."""
    match post.place:
        case "province":
            for tile in _provinces(game, seat, hero):
                yield PickTile(tile), tile
        case "city":
            for pick in ChooseSlot(seat).options(game):
                yield pick, pick.slot
        case "display":
            for card in on_display(game):
                if post.only in (None, card.type):
                    yield PickOffered(card.id), card.id
        case "construction":
            if wonder := game.state.players[seat].construction:
                yield PickConstruction(wonder), wonder


def _can_deploy(game: Monumental, seat: int, hero: HeroId) -> bool:
    return any(any(_spots(game, seat, hero, post)) for post in hero_of(game, hero).posts)


def _places(game: Monumental, hero: HeroId) -> Text:
    return one_of(post.where() for post in hero_of(game, hero).posts)


class HireHero(Action, frozen=True):
    hero: HeroId

    def price(self, game: Monumental, seat: int) -> Bundle:
        return {"gold": hero_of(game, self.hero).price}

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        table = game.module_state(HeroTable)
        if all(waiting.hero != self.hero for waiting in table.row):
            return message("This Hero is not in the row.")
        if table.hired_this_turn:
            return _HIRED_THIS_TURN
        if not _can_deploy(game, seat, self.hero):
            # Translators: places are such as "in your Province or on a display card".
            return message(
                "This Hero must stand {places}, and there is none.", places=_places(game, self.hero)
            )
        return ""

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Hire {hero}", hero=hero_of(game, self.hero).title)

    def take(self, game: Monumental, seat: int) -> None:
        game.push(DeployHero(seat, self.hero))


def offer_heroes(game: Monumental, seat: int) -> Sequence[Action]:
    gold = game.state.players[seat].stock["gold"]
    offers = []
    for waiting in game.module_state(HeroTable).row:
        if hero_of(game, waiting.hero).price <= gold:
            hire = HireHero(waiting.hero)
            if not hire.why_impossible(game, seat):
                offers.append(hire)
    return offers


class DeployHero(Question, frozen=True):
    """Nothing is paid, and no Hero returns, until the place is chosen."""

    hero: HeroId

    always_asks = True

    def _deployments(self, game: Monumental) -> dict[Option, Deployment]:
        return {
            option: Deployment(self.hero, post.place, spot, post.turns)
            for post in hero_of(game, self.hero).posts
            for option, spot in _spots(game, self.seat, self.hero, post)
        }

    def options(self, game: Monumental) -> Sequence[Option]:
        return list(self._deployments(game))

    def answer(self, game: Monumental, option: Option) -> None:
        seat = self.seat
        hero = hero_of(game, self.hero)
        deployment = self._deployments(game)[option]
        # First, so that it takes over a Province that the former Hero held alone.
        if deployment.place == "province":
            add_pieces(game, seat, str(deployment.spot), (hero.id,))
        if former := deployment_of(game, seat):
            send_back(game, seat, former, "replaced")
        game.pay(seat, HireHero(hero.id).price(game, seat))
        game.module_state(HeroTable).hired_this_turn = True
        leave_row(game, hero.id)
        set_deployment(game, seat, deployment)
        count_deed(game, seat, HIRE_HERO, hero.id)
        game.report(HeroHired(seat, hero.id, deployment.place, deployment.spot))
        game.push(*resolving(seat, hero.id, hero.bonus_at(hero.post(deployment.place))))

    def prompt(self, game: Monumental) -> Text:
        hero = hero_of(game, self.hero).title
        places = _places(game, self.hero)
        if (former := deployment_of(game, self.seat)) is None:
            # Translators: "deploy Leonidas in your Province".
            return message("deploy {hero} {places}", hero=hero, places=places)
        other = hero_of(game, former.hero).title
        if not holds_alone(game, former):
            return message(
                "deploy {hero} {places}; {other} will return to the row",
                hero=hero,
                places=places,
                other=other,
            )
        tile = game.rules.board.tiles[str(former.spot)].title
        return message(
            "deploy {hero} {places}; {other} will return to the row, leaving {tile}",
            hero=hero,
            places=places,
            other=other,
            tile=tile,
        )
