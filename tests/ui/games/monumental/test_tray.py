"""No choice covers the map."""

from pathlib import Path

import pytest

from monumental_gui import Match
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, open_table

SPHINX_ASKS = Path(__file__).parents[3] / "fixtures" / "sphinx-asks.monumental"


def assert_all_in_reach(stage):
    tray = stage.table.tray
    assert tray.isVisible() and not tray.stage_rect.intersects(stage.table.map_view.stage_rect)
    for row in tray.choices.rows:
        hands.hover(stage, row.key)
    assert text_faults(stage) == []


def test_the_cards_that_the_sphinx_may_destroy_lie_over_the_display(window):
    window.play(Match.load(SPHINX_ASKS))
    assert len(window.stage.table.tray.choices.rows) == 4
    assert_all_in_reach(window.stage)


def test_a_reward_is_chosen_with_the_displays_prices_in_view(window, table):
    table.grant(military=9)
    table.hide("barbarian-2b", "b2")
    stage = open_table(window, table)
    by_mouse(stage, "tile:b2")
    assert_all_in_reach(stage)
    assert not stage.table.tray.stage_rect.intersects(stage.table.display.stage_rect)


@pytest.mark.parametrize("discards", [2, 8, 30])
def test_any_number_of_discards_can_be_chosen_from(window, table, discards):
    cards = [card.id for card in table.game.rules.cards.values() if card.type in ("building", "wonder")]
    table.player().discards = tuple(cards[:discards])
    table.activate("printing-press")
    table.play(UseEffect("printing-press"))
    assert_all_in_reach(open_table(window, table))


def test_the_fifteen_ways_to_take_four_resources_all_fit(window):
    cornucopia = {
        "name": "Cornucopia",
        "type": "building",
        "use": [{"do": "choose_basic", "count": 4}],
    }
    table = Table(changes={"cards": {"cornucopia": cornucopia}})
    table.activate("cornucopia")
    table.play(UseEffect("cornucopia"))
    stage = open_table(window, table)
    assert len(stage.table.tray.choices.rows) == 15
    assert_all_in_reach(stage)
