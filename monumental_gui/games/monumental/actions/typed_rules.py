"""Applying a lasting rule that is typed text. Only its reader knows when, so it is on offer all the while."""

from collections.abc import Sequence

from monumental_gui.engine import Option, Question
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.by_hand import CANCEL, Cancel, ResolveByHand
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Monumental


class PickRule(Option, frozen=True):
    source: str
    wording: str


def _in_force(game: Monumental, seat: int) -> list[PickRule]:
    return [PickRule(source.id, wording) for source, wording in game.powers(seat).typed_rules]


def _resolving(seat: int, rule: PickRule) -> ResolveByHand:
    return ResolveByHand(seat, rule.source, rule.wording, is_begun=False)


class ApplyTypedRule(Action, frozen=True):
    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if _in_force(game, seat) else message("No typed rule is in force.")

    def take(self, game: Monumental, seat: int) -> None:
        first, *others = _in_force(game, seat)
        game.push(ChooseTypedRule(seat) if others else _resolving(seat, first))

    def instruction(self, game: Monumental, seat: int) -> Text:
        return message("Apply a rule by hand")


APPLY_TYPED_RULE = ApplyTypedRule()


def offer_typed_rules(budget: Budget) -> Sequence[Action]:
    return (APPLY_TYPED_RULE,) if budget.powers.typed_rules else ()


class ChooseTypedRule(Question, frozen=True):
    is_by_hand = True

    def options(self, game: Monumental) -> Sequence[Option]:
        return [CANCEL, *_in_force(game, self.seat)]

    def answer(self, game: Monumental, option: PickRule | Cancel) -> None:
        if isinstance(option, PickRule):
            game.push(_resolving(self.seat, option))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the rule to apply by hand")
