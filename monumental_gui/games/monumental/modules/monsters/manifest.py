"""The module as the catalog sees it, and where it plugs in."""

from collections.abc import Iterable

from monumental_gui.content import Amount, Content, Module, Problem
from monumental_gui.engine import ScoreLine
from monumental_gui.engine.measures import Count
from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.effects.typed import ByHand
from monumental_gui.games.monumental.model import triggers
from monumental_gui.games.monumental.model.board import Board
from monumental_gui.games.monumental.modules.monsters import arrival, emptying, hiding, invariants, track
from monumental_gui.games.monumental.modules.monsters.cards import Monster, MonsterNumbers
from monumental_gui.games.monumental.modules.monsters.defeating import offer_defeats, quarries
from monumental_gui.games.monumental.modules.monsters.effects import AttackEffect
from monumental_gui.games.monumental.modules.monsters.showcase import MonsterShowcase
from monumental_gui.games.monumental.modules.monsters.state import (
    MonsterTable,
    defeated_by,
    monster_of,
    numbers_of,
    ruler_of,
)
from monumental_gui.games.monumental.modules.monsters.worth import threats_and_quarry

_USUAL_AMOUNT = 3


def _set_up(game: Monumental) -> None:
    game.add_module_state(MonsterTable(((),) * len(game.rules.seats)))


def _in_force(game: Monumental, seat: int) -> tuple[str, ...]:
    ids: tuple[str, ...] = ()
    for awake in game.module_state(MonsterTable).prowlers:
        if ruler_of(game, awake) == seat or monster_of(game, awake.monster).binds == "everyone":
            ids += (awake.monster,)
    return ids


def _score_lines(game: Monumental, seat: int) -> Iterable[ScoreLine]:
    count = len(defeated_by(game, seat))
    return (ScoreLine("monsters", message("Monsters"), count, count * numbers_of(game).points),)


class Monsters(Module):
    id = "monsters"
    title = message("Monsters")
    blurb = message(
        "Creatures of myth hide among the Barbarians. Once woken, they attack until an Explorer slays them."
    )
    sections = {"monster_rules": MonsterNumbers, "monsters": Monster}
    amount = Amount(
        title=message("The number of Monsters"),
        allowed=range(1, 13),
        default=_USUAL_AMOUNT,
        advised_most=3,
        advice=message("More than three Monsters make a harsh game, with an Attack in nearly every turn."),
    )
    counts = ("monsters",)
    showcase = MonsterShowcase()
    measures = {
        "monsters": Count(
            lambda n: plural("Defeat {n} Monster", "Defeat {n} Monsters", n),
            lambda game, seat: len(defeated_by(game, seat)),
            grows=True,
        )
    }

    def install(self, rules: Ruleset, content: Content) -> None:
        monsters = content.records("monsters", Monster)
        numbers = content.numbers("monster_rules", MonsterNumbers)
        hiding.require_room(rules, numbers)
        rules.sources.update(monsters)
        rules.tokens.update({id: hiding.token_of(id, numbers) for id in monsters})
        hooks = rules.hooks
        hooks.set_up.append(_set_up)
        hooks.token_faces.append(hiding.hide)
        hooks.reshuffles.append(hiding.redraw_hidden)
        hooks.actions.append(offer_defeats)
        hooks.quarries.append(quarries)
        hooks.sources.append(_in_force)
        hooks.score_lines.append(_score_lines)
        hooks.values.append(threats_and_quarry)
        hooks.checks.append(invariants.check)
        hooks.on(triggers.TokenRevealed, arrival.wake)
        hooks.on(triggers.TurnBegan, track.begin_turn)
        hooks.on(triggers.TurnEnded, track.advance)
        if not numbers.wonders_defend_emptied:
            emptying.install(hooks)

    def map_warnings(self, board: Board, content: Content) -> Iterable[Text]:
        numbers = content.numbers("monster_rules", MonsterNumbers)
        if (places := hiding.hiding_places(board, numbers)) < _USUAL_AMOUNT:
            yield message(
                "Too few hiding places for a game with {wanted} Monsters. "
                "Each needs Barbarians of strength {strength}, and the map has {n} of those.",
                wanted=_USUAL_AMOUNT,
                strength=numbers.strength,
                n=places,
            )

    def errors(self, content: Content) -> Iterable[Problem]:
        numbers = content.numbers("monster_rules", MonsterNumbers)
        if numbers.space_after_attack > numbers.track_spaces:
            yield Problem("monster_rules", "", "space_after_attack", message("The track has no such space."))
        for id, monster in content.records("monsters", Monster).items():
            if not all(isinstance(effect, AttackEffect | ByHand) for effect in monster.attack):
                words = ", ".join([*AttackEffect.members(), *ByHand.members()])
                yield Problem(
                    "monsters",
                    id,
                    "attack",
                    message("An Attack is written in these words: {words}.", words=words),
                )
            if any(isinstance(effect, AttackEffect) for effect in (*monster.reward, *monster.use)):
                yield Problem(
                    "monsters", id, "", message("The words of an Attack do nothing outside `attack`.")
                )
            yield from content.clashes("monsters", id)


MONSTERS = Monsters()
