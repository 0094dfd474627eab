"""What a player plans with is in view without hovering."""

import pytest

from monumental_gui import starting
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.ui.kit import apply_theme
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_table, written_on

GREEK_POLICIES = ("democracy", "colonies", "phalanx", "olympic-games", "silver-coinage")


def test_the_five_policies_lie_side_by_side_clear_of_the_map(window, table):
    stage = open_table(window, table)
    by_mouse(stage, "policies")
    cards = [stage.spot(f"policy:{policy}").stage_rect for policy in GREEK_POLICIES]
    assert len({card.top() for card in cards}) == 1
    assert not any(card.intersects(stage.table.map_view.stage_rect) for card in cards)
    assert written_on(stage, "policy:democracy")[-1].startswith("Policies cost 1 less. Bonus: gain")
    assert text_faults(stage) == []
    by_mouse(stage, "policies")
    assert stage.spot("policy:democracy") is None


@pytest.mark.parametrize("act", [by_mouse, by_keys])
def test_a_policy_is_developed_from_among_the_five(window, table, act):
    table.grant(culture=1)
    stage = open_table(window, table)
    assert stage.spot("policies").can_choose
    assert not stage.table.tray.isVisible()
    act(stage, "policies")
    act(stage, "policy:democracy")
    assert table.player().policies == ("democracy",)
    assert not stage.table.sheets.policies.isVisible()
    assert written_on(stage, "newest-policy") == ["Democracy", "Policies cost 1 less."]


def test_a_hint_to_develop_a_policy_points_at_the_button_and_then_at_the_card(window, table):
    table.grant(culture=1)
    stage = open_table(window, table)
    advised = (DevelopPolicy("phalanx"),)
    assert stage.table.keys_for(table.game, advised) == ["policies"]
    by_mouse(stage, "policies")
    assert stage.table.keys_for(table.game, advised) == ["policy:phalanx"]


def test_the_policies_tell_which_is_in_force_and_why_the_next_is_cheaper(window, table):
    table.player().policies = ("phalanx", "democracy")
    stage = open_table(window, table)
    by_mouse(stage, "policies")
    assert "Developed: bonus only" in written_on(stage, "policy:phalanx")
    assert "Developed, and in force" in written_on(stage, "policy:democracy")
    assert {"−1 Democracy", "2"} <= set(written_on(stage, "policy:colonies"))


def test_tucked_knowledge_has_a_line_that_tells_its_effect_and_uses_it(window, table):
    table.stack_deck("mine")
    table.activate("writing")
    stage = open_table(window, table)
    assert written_on(stage, "knowledge:0:0") == ["Writing", "Draw and activate a card."]
    by_mouse(stage, "knowledge:0:0")
    assert table.player().beside == ("mine",)


def test_a_changed_price_is_marked_with_its_cause(window):
    discount = [{"rule": "change", "number": "knowledge_cost", "by": -1}]
    table = Table(civs=["china", "egypt"], warlords=True, changes={"cards": {"mulan": {"lasting": discount}}})
    table.show("writing", "temple")
    stage = open_table(window, table)
    printed = table.game.rules.cards["writing"].cost
    assert {"−1 Mulan", str(printed - 1)} <= set(written_on(stage, "card:writing"))
    assert stage.spot("card:temple").row.face.ribbon is None
    hands.hover(stage, "card:writing")
    assert "Mulan makes it cost 1 less." in hands.tip_text(stage)


def test_the_second_stage_and_scientific_progress_say_what_changed_their_price(window, table):
    table.player().construction = "pyramids"
    table.activate("masonry", "mathematics")
    stage = open_table(window, table)
    assert written_on(stage, "construction")[-1].endswith("completes it (−1 Masonry).")
    assert written_on(stage, "progress") == ["Progress (−1 Mathematics)"]


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("drawn", [1, 5, 16])
def test_every_drawn_card_shows_its_name_and_its_yield(window, qapp, table, text_scale, drawn):
    window.resize(1366, 748)
    rules = table.game.rules
    cards = [card for card in rules.cards.values() if card.type in ("building", "wonder") and card.yields][
        :drawn
    ]
    table.player().beside = tuple(card.id for card in cards)
    table.player().construction = "pyramids"
    table.activate("writing", "compass", "masonry")
    stage = open_table(window, table)
    try:
        apply_theme(qapp, text_scale)
        for card in cards:
            assert {card.name, *(f"+{amount}" for amount in card.yields.values())} <= set(
                written_on(stage, f"beside:{card.id}")
            )
            assert stage.table.realm.stage_rect.contains(stage.spot(f"beside:{card.id}").stage_rect)
        assert text_faults(stage) == []
    finally:
        apply_theme(qapp)


def test_the_deck_shows_its_cards_but_not_their_order(window, table):
    table.stack_deck("work-camp", "fort", "work-camp", "library")
    stage = open_table(window, table)
    by_mouse(stage, "deck")
    shown = [(row.copies, str(row.face.name)) for row in stage.table.sheets.deck.cards.rows]
    assert shown == [(1, "Fort"), (1, "Library"), (2, "Work Camp")]
    assert not stage.table.sheets.deck.stage_rect.intersects(stage.table.map_view.stage_rect)


def test_a_warlord_whose_ability_can_be_used_glows_until_it_is(window):
    use = [{"do": "gain", "resources": {"gold": 1}}]
    table = Table(changes={"cards": {"hercules": {"use": use}}}, warlords=True)
    stage = open_table(window, table)
    by_mouse(stage, "warlord")
    assert (table.stock(), stage.spot("warlord").can_choose) == ({"gold": 1}, False)


def test_a_warlord_without_a_portrait_shows_its_glyph(window):
    caesar = {"origin": "original", "name": "Caesar", "type": "warlord", "glyph": "mdi6.crown"}
    rome = starting.content_of("monumental").data["civilizations"]["greece"] | {"warlord": "caesar"}
    table = Table(
        changes={"cards": {"caesar": caesar}, "civilizations": {"rome": rome}}, civs=["rome", "egypt"]
    )
    assert open_table(window, table).spot("warlord").row.face.glyph == "mdi6.crown"


def test_the_chronicle_is_a_drawer_of_full_height_beside_the_map(window, table):
    stage = open_table(window, table)
    drawer = stage.table.sheets.chronicle
    assert not drawer.isVisible()
    by_mouse(stage, "chronicle")
    assert drawer.rect.height() > stage.table.rect.height() - 8
    assert drawer.isVisible() and not drawer.stage_rect.intersects(stage.table.map_view.stage_rect)
    hands.press(stage, "Esc")
    assert not drawer.isVisible()
