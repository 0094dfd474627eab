import pytest

from monumental_gui.games.monumental.modules.automa.deck import set_deck
from monumental_gui.games.monumental.modules.automa.state import Deck
from tests.games.monumental.modules.automa.table import ACTIONS, AutomaTable


def test_it_plays_two_cards_and_then_the_display_is_refreshed(table):
    table.stack_its_deck("gold-cultural", "gold-technological")
    table.end_turn()
    told = [event.type for event in table.events if event.type != "gained"]
    first = told.index("automa_card") - 1
    assert told[first : first + 6] == ["revealed", "automa_card", "automa_action"] * 2
    assert "display_refreshed" in told[first:]
    assert (table.gold, table.state.round) == (8, 2)


@pytest.mark.parametrize(("civ", "actions"), [("egypt", ["gold"]), ("japan", ["gold", "policy_and_gold"])])
def test_a_specialized_line_is_only_for_its_specialty(civ, actions):
    table = AutomaTable(civ)
    table.it_plays("gold-cultural")
    assert table.actions() == actions


def test_it_pays_a_price_when_it_can(table):
    table.grant(1, gold=1)
    table.it_plays("policy-aggressive")
    assert (len(table.automa.policies), table.gold) == (2, 0)
    assert [(event.line, event.paid) for event in table.reported("automa_action")] == [(0, 0), (1, 3)]


def test_a_line_that_it_cannot_afford_gives_nothing(table):
    table.it_plays("policy-aggressive")
    assert (table.results(), table.gold) == (["done", "unaffordable"], 2)


def test_an_impossible_line_with_a_price_costs_and_gives_nothing(table):
    table.show_only()
    table.it_plays("wonder for 2")
    (action,) = table.reported("automa_action")
    assert (action.result, action.paid, action.gold_before, action.gold_after) == ("impossible", 0, 2, 2)


def test_an_empty_deck_is_rebuilt_from_the_discards_even_the_card_in_play(table):
    set_deck(table.game, 1, Deck(("draw",), ("gold",)))
    table.it_plays("draw")
    assert [event.rebuilt for event in table.reported("automa_card")][:2] == [False, True]
    assert sorted(table.deck.cards + table.deck.discards) == ["draw", "gold"]
    assert table.gold == 5


def test_a_shuffle_takes_in_the_discards_and_the_card_itself():
    table = AutomaTable("china")
    table.it_plays("gold-cultural")
    table.it_plays("explore-technological")
    table.accept()
    assert (len(table.deck.cards), table.deck.discards) == (16, ())


def test_china_passes_over_cards_until_one_is_technological():
    table = AutomaTable("china")
    table.it_plays("china", "gold-cultural", "gold-technological")
    cards = table.reported("automa_card")
    assert [(card.number, card.passed_over) for card in cards] == [(0, False), (1, True), (2, False)]
    assert table.actions() == ["seek_technology", "gold", "knowledge_cheapest", "knowledge_dearest"]


def test_denmark_taxes_its_coast_and_plays_another_card():
    table = AutomaTable("denmark")
    table.give_it("e3", "d2", "d3")
    table.it_plays("denmark", "gold")
    assert table.gold == 2 + 2 + 3
    told = [getattr(event, "action", event.card) for event in table.events if "automa" in event.type]
    assert told == ["denmark", "coastal_gold", "draw", "gold", "gold"]


def test_without_a_coast_its_tax_is_nothing_but_not_impossible(table):
    table.it_plays("coastal_gold")
    assert (table.results(), table.gold) == (["done"], 2)


def test_egypt_plays_the_plain_lines_twice_paying_each_time_and_no_specialized_one(table):
    table.grant(1, gold=2)
    table.show_only("drama", "writing", "theology", "the-wheel", "pharos")
    table.it_plays("egypt", "knowledge-architectural")
    assert table.actions() == ["draw_plain_twice"] + ["knowledge_dearest"] * 4
    assert (table.gold, len(table.automa.cards())) == (0, 4)
    assert table.reported("automa_card")[1].lines == (0, 1, 0, 1)


def test_greece_plays_only_the_specialized_lines_of_the_first_card_that_has_any():
    table = AutomaTable("greece")
    table.it_plays("greece", "advanced-policy", "gold-cultural")
    assert table.drawn() == ["greece", "advanced-policy", "gold-cultural"]
    assert table.actions() == ["draw_special", "policy_and_gold"]


@pytest.mark.parametrize(
    ("provinces", "policies", "actions"),
    [(1, 1, ["conquer_cheapest"]), (0, 1, ["policy"]), (0, 0, ["draw", "gold"])],
)
def test_japan_catches_up_in_provinces_first_then_in_policies_or_else_draws(provinces, policies, actions):
    table = AutomaTable("japan")
    table.player(0).policies = table.game.rules.civs[0].policies[:policies]
    if provinces:
        table.give("b2")
    table.it_plays("japan", "gold")
    assert table.actions() == actions


def test_japan_tries_nothing_else_when_catching_up_is_impossible():
    table = AutomaTable("japan", layout="mb1 C1 C2")
    table.give("a1")
    table.player(0).policies = table.game.rules.civs[0].policies[:1]
    table.it_plays("japan")
    assert (table.actions(), table.results(), table.gold) == (["conquer_cheapest"], ["impossible"], 4)


@pytest.mark.parametrize("action", ["seek_technology", "draw_special"])
def test_seeking_a_card_that_its_deck_lacks_is_impossible(table, action):
    set_deck(table.game, 1, Deck(("gold",)))
    table.it_plays(action)
    assert (table.drawn(), table.results()) == ([action], ["impossible"])


@pytest.mark.parametrize("action", [name for name in ACTIONS if "draw" in name or "seek" in name])
def test_a_card_that_keeps_drawing_itself_is_stopped(action):
    lines = [{"do": "shuffle"}, {"do": action}, {"do": action}]
    loop = {
        "name": "Loop",
        "kind": "advanced",
        "plain": lines,
        "specialty": "technological",
        "special": lines,
    }
    table = AutomaTable(cards={"loop": loop})
    set_deck(table.game, 1, Deck())
    table.it_plays("loop")
    assert len(table.drawn()) == 50
    assert table.results()[-1] == "impossible"


def test_it_scores_a_point_for_every_three_gold_and_a_player_does_not(table):
    table.grant(0, gold=9)
    table.grant(1, gold=6)
    table.it_plays("policy")
    assert table.game.scores()[1].total == 2 + 3 + 8 // 3
    assert table.game.scores()[0].total == 1 + 3
