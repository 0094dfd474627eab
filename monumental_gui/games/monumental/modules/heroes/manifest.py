"""The module as the catalog sees it, and where it plugs in."""

from collections.abc import Iterable

from monumental_gui.content import Content, Module, Problem
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.counting import different
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import EraPool, Ruleset
from monumental_gui.games.monumental.model import triggers
from monumental_gui.games.monumental.model.pieces import PieceKind
from monumental_gui.games.monumental.modules.heroes import claiming, effects, invariants, returning, row
from monumental_gui.games.monumental.modules.heroes.cards import Hero, HeroNumbers
from monumental_gui.games.monumental.modules.heroes.hiring import HIRE_HERO, offer_heroes
from monumental_gui.games.monumental.modules.heroes.showcase import HeroShowcase
from monumental_gui.games.monumental.modules.heroes.state import HeroTable, source_of
from monumental_gui.games.monumental.modules.heroes.worth import service_worth

# Importing the effects is what makes their words known to the content.
__all__ = ["HEROES", "claiming", "effects"]


def _set_up(game: Monumental) -> None:
    game.add_module_state(HeroTable((None,) * len(game.rules.seats)))


def _in_force(game: Monumental, seat: int) -> tuple[str, ...]:
    deployment = game.module_state(HeroTable).postings[seat]
    return (source_of(game, deployment),) if deployment else ()


def _post_sources(heroes: Iterable[Hero]) -> dict[str, Source]:
    own = (hero.powers_at(post) for hero in heroes for post in hero.posts if post.has_own_powers)
    return {source.id: source for source in own}


class Heroes(Module):
    id = "heroes"
    title = message("Heroes")
    blurb = message(
        "Hire great figures of history for Gold, one at a time, and deploy them where they help most."
    )
    sections = {"hero_rules": HeroNumbers, "heroes": Hero}
    showcase = HeroShowcase()
    measures = {
        "heroes": different(HIRE_HERO, lambda n: plural("Hire {n} Hero", "Hire {n} different Heroes", n))
    }

    def install(self, rules: Ruleset, content: Content) -> None:
        heroes = content.records("heroes", Hero)
        numbers = content.numbers("hero_rules", HeroNumbers)
        rules.sources.update(heroes)
        rules.sources.update(content.derived("posts of Heroes", lambda: _post_sources(heroes.values())))
        for id, hero in heroes.items():
            rules.pieces[id] = PieceKind(
                id=id,
                name=hero.name,
                defence=numbers.defence,
                holds_land=hero.attack > 0 and numbers.attackers_are_units,
                marches=hero.attack > 0,
            )
        crowded = len(rules.seats) >= numbers.crowded_from_seats
        drawn = numbers.per_era_when_crowded if crowded else numbers.per_era
        for era in rules.eras:
            rules.era_pools.append(EraPool(era, tuple(id for id in heroes if heroes[id].era == era), drawn))
        hooks = rules.hooks
        hooks.set_up.append(_set_up)
        hooks.draws.append(row.intercept_draw)
        hooks.actions.append(offer_heroes)
        hooks.sources.append(_in_force)
        hooks.values.append(service_worth)
        hooks.checks.append(invariants.check)
        hooks.on(triggers.RowSlid, row.follow_cards)
        hooks.on(triggers.DisplayRefilled, row.place_newcomers)
        hooks.on(triggers.SlotsActivated, returning.after_activation)
        hooks.on(triggers.CardLeftDisplay, returning.after_card_left)
        hooks.on(triggers.Deed, returning.after_deed)
        hooks.on(triggers.TurnEnded, returning.after_turn)
        hooks.on(triggers.PiecesArrived, returning.after_march)

    def broken_references(self, content: Content) -> Iterable[Problem]:
        eras = content.data["eras"]
        for id, hero in content.records("heroes", Hero).items():
            if hero.era not in eras:
                yield Problem(
                    "heroes", id, "era", why_unknown(message("Unknown era {name}."), hero.era, eras)
                )

    def errors(self, content: Content) -> Iterable[Problem]:
        for id, hero in content.records("heroes", Hero).items():
            if hero.attack and all(post.place != "province" for post in hero.posts):
                yield Problem(
                    "heroes", id, "attack", message("Only a Hero with a post in a province can attack.")
                )
            yield from content.clashes("heroes", id)

    def warnings(self, content: Content) -> Iterable[Problem]:
        for id, hero in content.records("heroes", Hero).items():
            if not any(
                post.place == "province" or hero.bonus_at(post) or hero.service_text(post)
                for post in hero.posts
            ):
                yield Problem(
                    "heroes", id, "", message("It does nothing: it has no effect, and none on return.")
                )


HEROES = Heroes()
