"""Each Pavilion and each card of the Mughals."""

from collections import Counter

import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.model.picks import PickBranch, PickSlot
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from tests.games.monumental.cards.table import counted, price, printed, reward
from tests.games.monumental.modules.lost_kingdoms.pavilions.table import (
    BOTTOM,
    CENTRE,
    LEFT,
    MIDDLE,
    PAVILIONS,
    RIGHT,
    TOP,
    MughalTable,
)


@pytest.fixture
def table():
    return MughalTable()


def fired_beside(table, pavilion, *row):
    """What it gives at the end of that row."""
    table.build_city(*row)
    table.stand(TOP, pavilion)
    table.cross(0, 0)
    return table.reported("pavilion_fired")[-1].gains


def with_extra(pavilion, times):
    record = PAVILIONS[pavilion]
    extra = {resource: amount * times for resource, amount in record["per"]["resources"].items()}
    return Counter(record.get("yields", {})) + Counter(extra)


def test_the_red_gate_counts_the_military_cards_of_its_line_only(table):
    assert fired_beside(table, "red-gate", "fort", "mine", "archery-range", "fort") == with_extra(
        "red-gate", 2
    )


def test_the_royal_kitchens_count_production_cards(table):
    gains = fired_beside(table, "royal-kitchens", "work-camp", "workshop", "work-camp")
    assert gains == with_extra("royal-kitchens", 3)


def test_the_house_of_worship_counts_science_cards_and_knowledge_among_them(table):
    gains = fired_beside(table, "house-of-worship", "library", "hieroglyphs", "fort")
    assert gains == with_extra("house-of-worship", 2)


def test_the_jewel_bazaar_counts_each_resource_once(table):
    assert fired_beside(table, "jewel-bazaar", "fort", "fort", "library") == with_extra("jewel-bazaar", 2)


def test_the_rose_garden_counts_wonders(table):
    assert fired_beside(table, "rose-garden", "arch", "fort") == with_extra("rose-garden", 1)


def test_the_elephant_stables_give_the_same_beside_any_cards(table):
    assert fired_beside(table, "elephant-stables", "fort") == PAVILIONS["elephant-stables"]["yields"]


def test_the_hall_of_audience_draws_a_card(table):
    table.stack_deck("laboratory", "fort")
    fired_beside(table, "hall-of-audience")
    assert table.player().beside == ("laboratory",)


def test_the_treasury_gathers_faster_than_others(table):
    table.stand(TOP, "treasury")
    table.stand(LEFT)
    table.end_turn()
    assert table.site(TOP).gold == PAVILIONS["treasury"]["gathers"] > table.site(LEFT).gold


def test_akbar_may_raise_a_pavilion_and_no_other_warlord(table):
    for seat in (0, 1):
        table.grant(seat, gold=9)
    assert len(table.options(RaisePavilion)) == 6
    table.end_turn()
    assert not table.offers(RaisePavilion)


def test_the_karkhana_pays_more_at_the_crossing(table):
    table.build_city("karkhana")
    table.cross(0, 0)
    assert table.stock() == Counter(printed("karkhana")) + Counter(reward("karkhana", "lasting"))


def test_miniature_painting_fires_a_pavilion_again_without_its_gold(table):
    table.build_city("miniature-painting")
    for line in (TOP, LEFT, RIGHT):
        table.stand(line, gold=1)
    table.cross(0, 0)
    table.grant(**price("miniature-painting"))
    table.use("miniature-painting")
    assert table.options() == [PickBranch(TOP), PickBranch(LEFT)]
    table.play(PickBranch(LEFT))
    assert table.reported("pavilion_fired")[-1].gains == {"science": 4}


def test_miniature_painting_needs_a_pavilion_that_has_fired(table):
    table.build_city("miniature-painting")
    table.cross(0, 0)
    table.grant(**price("miniature-painting"))
    assert "No Pavilion of yours has fired" in table.why_not(UseEffect("miniature-painting"))


def test_mansabdars_can_complete_another_line_and_so_fire_its_pavilion(table):
    table.adopt("mansabdars")
    table.stand(MIDDLE)
    table.cross(0, 0)
    table.grant(**price("mansabdars"))
    table.use("mansabdars", PickSlot(4))
    assert table.fired() == []
    table.play(PickSlot(5))
    assert table.fired() == ["kiosk-1"]


def test_universal_peace_rewards_each_raising(table):
    table.adopt("universal-peace")
    table.raise_at(TOP)
    assert table.stock() == reward("universal-peace", "lasting")


def test_the_grand_trunk_road_moves_an_idle_pavilion_with_its_gold_and_it_fires(table):
    table.adopt("grand-trunk-road")
    table.stand(TOP)
    table.stand(BOTTOM, gold=1)
    table.stand(RIGHT)
    table.cross(0, 0)
    table.use("grand-trunk-road")
    assert table.options() == [PickBranch(BOTTOM), PickBranch(RIGHT)]
    table.play(PickBranch(BOTTOM))
    assert table.options() == [PickBranch(TOP), PickBranch(LEFT)]
    table.play(PickBranch(TOP))
    assert (table.site(TOP).pavilion, table.site(BOTTOM).pavilion) == ("kiosk-2", "kiosk-0")
    assert table.stock() == {"science": 1 + 3, "gold": 1}


def test_the_grand_trunk_road_needs_an_idle_pavilion(table):
    table.adopt("grand-trunk-road")
    table.stand(TOP)
    table.cross(0, 0)
    assert table.why_not(UseEffect("grand-trunk-road")) == "You have no idle Pavilion."


def test_land_survey_lets_the_pavilions_gather_after_a_conquest(table):
    table.adopt("land-survey")
    table.stand(TOP)
    table.stand(CENTRE)
    table.grant(military=9)
    table.play(Conquer("b1"), *propose(table.game, 0, "b1").choices)
    table.accept()
    assert [table.site(line).gold for line in (TOP, MIDDLE, CENTRE)] == [1, 0, 1]


def test_war_elephants_give_military_for_each_firing(table):
    table.adopt("war-elephants")
    table.stand(TOP)
    table.stand(LEFT)
    table.cross(0, 0)
    assert table.stock() == {"science": 1 + 4} | reward("war-elephants", "lasting", 2)


def test_the_bonus_of_universal_peace_counts_pavilions(table):
    for line in range(4):
        table.stand(line)
    table.develop("universal-peace")
    assert table.stock() == counted("universal-peace", 4)


def test_the_bonus_of_land_survey_counts_provinces(table):
    for province in ("b1", "b2", "b3"):
        table.give(province)
    table.develop("land-survey")
    assert table.stock() == counted("land-survey", 3)


def test_the_bonus_of_war_elephants_counts_active_military_cards(table):
    table.activate("fort", "fort")
    table.develop("war-elephants")
    assert table.stock() == Counter(military=2) + Counter(counted("war-elephants", 2))


def test_the_bonus_of_mansabdars_is_plain(table):
    table.develop("mansabdars")
    assert table.stock() == reward("mansabdars", "bonus")


def test_the_bonus_of_the_grand_trunk_road_moves_an_explorer(table):
    before = table.player().explorers
    table.develop("grand-trunk-road")
    table.accept()
    assert table.player().explorers != before
