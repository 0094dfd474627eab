import pytest

from tests.games.monumental.kit import table_with


def sheet(table, category):
    """Each seat's points and dominance in the category."""
    lines = [line for score in table.game.scores() for line in score.lines if line.category == category]
    return [(line.points, line.bonus) for line in lines]


def test_a_province_scores_one_and_a_capital_nothing(table):
    table.give("b1")
    table.give("b2", 0, outpost=True)
    table.give("e2", seat=1)
    assert sheet(table, "provinces") == [(2, 3), (1, 0)]


def test_knowledge_scores_one_wherever_it_lies_the_starting_card_too(table):
    player = table.player()
    player.discards, player.beside = ("lore",), ("craft",)
    assert sheet(table, "knowledge") == [(3, 3), (1, 0)]


def test_a_policy_scores_two(table):
    table.player().policies = ("law", "rite")
    assert sheet(table, "policies") == [(4, 3), (0, 0)]
    assert [score.total for score in table.game.scores()] == [11, 4]


@pytest.mark.parametrize(
    ("modules", "scored"), [((), [(2, 0), (4, 3)]), (["builder-keeps-wonder"], [(6, 3), (0, 0)])]
)
def test_a_wonder_scores_two_where_it_stands_or_by_house_rule_for_its_builder(modules, scored):
    table = table_with(modules=modules)
    table.give("b1", seat=1)
    table.give("b2", seat=1)
    table.state.wonders = {"a2": ("tower",), "b1": ("arch",), "b2": ("dome",)}
    table.player().built = ("tower", "arch", "dome")
    assert sheet(table, "wonders") == scored


@pytest.mark.parametrize("modules", [(), ["builder-keeps-wonder"]])
def test_an_unfinished_wonder_scores_nothing_and_nobody_dominates_with_none(modules):
    table = table_with(modules=modules)
    table.player().construction = "tower"
    assert sheet(table, "wonders") == [(0, 0), (0, 0)]


@pytest.mark.parametrize(("modules", "bonus"), [((), 3), (["no-tied-dominance"], 0)])
def test_tied_leaders_all_dominate_or_by_house_rule_none_does(modules, bonus):
    table = table_with(3, modules=modules)
    table.player(0).discards = table.player(2).discards = ("lore",)
    table.player(1).policies = ("law",)
    assert sheet(table, "knowledge") == [(2, bonus), (1, 0), (2, bonus)]
    assert sheet(table, "policies") == [(0, 0), (2, 3), (0, 0)]


def test_a_tie_goes_to_the_most_gold_plus_culture_and_then_is_shared(table):
    table.grant(0, gold=1, culture=1, production_token=5)
    assert table.game.winners() == (0, 1)
    table.grant(1, culture=1)
    assert table.game.winners() == (1,)
    table.give("b1")
    assert table.game.winners() == (0,)
