import pytest

from monumental_gui.games.monumental.model.picks import PickTile
from tests.games.monumental.modules.automa.table import AutomaTable


@pytest.mark.parametrize(
    ("action", "card"),
    [
        ("building_cheapest", "temple"),
        ("building_dearest", "castle"),
        ("knowledge_cheapest", "the-wheel"),
        ("knowledge_dearest", "theology"),
    ],
)
def test_it_takes_the_card_that_the_line_names_for_free(table, action, card):
    table.show_only("temple", "castle", "pharos", "theology", "the-wheel", "drama")
    table.it_plays(action)
    assert table.automa.cards() == [card]
    assert table.gold == 2
    assert card not in sum(table.state.display, ())
    assert [(outcome.card, outcome.decided_by) for outcome in table.outcomes()] == [(card, ())]


@pytest.mark.parametrize("action", ["building_cheapest", "building_dearest"])
def test_of_equal_costs_it_takes_the_card_furthest_from_the_deck(table, action):
    table.show_only("aqueduct", None, None, None, "temple")
    table.it_plays(action)
    assert table.automa.cards() == ["temple"]
    assert table.outcomes()[0].decided_by == ("distance",)


def test_at_equal_distance_it_takes_the_first_in_the_alphabet(table):
    table.show_only(None, "writing", None, None, "drama")
    table.it_plays("knowledge_dearest")
    assert table.automa.cards() == ["drama"]
    assert table.outcomes()[0].decided_by == ("alphabet",)


@pytest.mark.parametrize("action", ["building_cheapest", "knowledge_dearest", "knowledge_all", "wonder"])
def test_with_nothing_in_the_display_it_gains_two_gold_and_takes_no_basic_building(table, action):
    table.show_only()
    table.it_plays(action)
    assert (table.results(), table.gold, table.automa.cards()) == (["impossible"], 4, [])


def test_it_sweeps_up_all_knowledge_and_scores_it(table):
    table.show_only("drama", "temple", "writing", "theology")
    table.it_plays("knowledge_all")
    assert sorted(table.automa.cards()) == ["drama", "theology", "writing"]
    assert table.game.counts(1)["knowledge"] == 3


def test_it_starts_the_wonder_whose_two_stages_cost_least(table):
    table.show_only("colossus", "pharos", "pyramids")
    table.it_plays("wonder")
    assert table.automa.construction == "pharos"
    assert table.outcomes()[0].decided_by == ("distance",)


def build_pharos(table):
    table.show_only("pharos", "pyramids")
    table.it_plays("wonder")
    table.it_plays("wonder")


def test_it_completes_its_wonder_on_its_lowest_terrain(table):
    table.give_it("e3", "e2", "d3")
    build_pharos(table)
    assert table.state.wonders == {"e2": ("pharos",)}
    assert (table.automa.construction, table.automa.cards()) == (None, ["pharos"])
    assert table.outcomes()[0].decided_by == ("terrain",)


def test_the_neighbour_places_a_wonder_among_equal_terrains(table):
    table.give_it("e2", "e3", "d4")
    build_pharos(table)
    assert table.tied() == ["e2", "d4"]
    assert "Pharos" in table.prompt()
    table.play(PickTile("d4"))
    assert table.state.wonders == {"d4": ("pharos",)}
    assert table.outcomes()[0].decided_by == ("terrain", "neighbour")


def test_once_its_provinces_have_wonders_its_capital_takes_any_number(table):
    table.give_it("e2")
    table.show_only("pharos", "pyramids", "colossus")
    for _ in range(6):
        table.it_plays("wonder")
    assert {tile: len(cards) for tile, cards in table.state.wonders.items()} == {"e2": 1, "f3": 2}


def test_it_turns_up_five_policies_and_no_sixth(table):
    for _ in range(5):
        table.it_plays("policy")
    assert sorted(table.automa.policies) == sorted(table.game.rules.civs[1].policies)
    assert table.stock(1) == {"gold": 2}
    table.it_plays("policy")
    assert (table.results(), table.gold) == (["impossible"], 4)


def test_its_policies_pay_two_gold_each_and_twelve_once_it_has_five(table):
    gains = []
    for _ in range(6):
        before = table.gold
        table.it_plays("policy_and_gold")
        gains.append(table.gold - before)
    assert gains == [2, 4, 6, 8, 10, 12]


def test_the_bonus_of_its_wonder_does_nothing():
    bonus = [{"do": "gain", "resources": {"gold": 5}}]
    table = AutomaTable(changes={"cards": {"pharos": {"bonus": bonus}}})
    table.show_only("pharos")
    table.it_plays("wonder")
    table.it_plays("wonder")
    assert (table.automa.built, table.gold) == (("pharos",), 2)
