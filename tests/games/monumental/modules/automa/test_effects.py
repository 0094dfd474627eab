"""Lines that are written in the words of the other cards."""

import pytest

from monumental_gui.games.monumental.model.picks import PickBranch
from monumental_gui.games.monumental.modules.automa import AUTOMA, wording
from monumental_gui.games.monumental.modules.automa.cards import action_cards
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.table import content_with

LEVY = {"do": "levy", "gold": 3}
GAIN = {"do": "gain", "resources": {"gold": 1}}


def card_with(**line):
    return {"tribute": {"name": "Tribute", "kind": "advanced", "plain": [{"do": "effects"} | line]}}


def test_a_line_carries_out_its_effects_for_the_automa():
    table = AutomaTable(cards=card_with(effects=[LEVY, GAIN], price=1))
    table.player(0).stock["gold"] = 5
    table.it_plays("tribute")
    assert (table.player(0).stock["gold"], table.gold, table.results()) == (2, 2 - 1 + 3 + 1, ["done"])
    rules = table.game.rules
    assert str(*wording.card_text(rules, action_cards(rules)["tribute"])) == (
        "Pay 1 Gold to take 3 Gold from the richest opponent, then gain 1 Gold."
    )


def test_an_impossible_effect_gives_2_gold():
    table = AutomaTable(cards=card_with(effects=[LEVY]))
    table.it_plays("tribute")
    assert str(wording.event_text(table.game.rules, *table.reported("automa_action"), "It")) == (
        "It could not take 3 Gold from the richest opponent. "
        "That would do nothing now. It gains 2 Gold instead"
    )


def test_the_neighbour_answers_an_effects_question():
    table = AutomaTable(cards=card_with(effects=[{"do": "either", "choices": [[LEVY], [GAIN]]}]))
    table.player(0).stock["gold"] = 5
    table.it_plays("tribute")
    decision = table.game.decision
    assert (decision.seat, str(decision.question.prompt(table.game))) == (0, "choose what Tribute does")
    table.game.choose(PickBranch(1))
    assert (table.gold, table.results()) == (3, ["done"])


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ({}, "if, and only if"),
        ({"do": "gold", "effects": [GAIN]}, "if, and only if"),
        ({"effects": [{"do": "either", "choices": [[GAIN], [{"do": "draw"}]]}]}, "has no city"),
    ],
)
def test_a_pack_may_not_give_it_a_line_that_it_cannot_play(line, said):
    (problem,) = AUTOMA.errors(content_with({"automa_cards": card_with(**line)}))
    assert (problem.record, problem.field) == ("tribute", "plain")
    assert said in str(problem.problem)
