"""Heroes are cards, and Monsters are threats that can be read, without hovering."""

import pytest

from monumental_gui import starting
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.modules.heroes.state import HeroInRow, HeroTable
from monumental_gui.ui.games.monumental.modules.heroes import cards
from monumental_gui.ui.kit import draw_text
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, open_table, written_on

CONTENT = starting.content_of("monumental").data


@pytest.mark.parametrize("waiting", [1, 3, 4])
def test_each_hero_for_hire_shows_a_name_a_price_and_both_places(window, waiting):
    table = HeroesTable()
    heroes = list(CONTENT["heroes"])[:waiting]
    table.game.module_state(HeroTable).row = tuple(map(HeroInRow, heroes))
    stage = open_table(window, table)
    for hero in heroes:
        record = table.game.rules.sources[hero]
        written = written_on(stage, f"hero:{hero}")
        assert {record.name, str(record.price)} <= set(written)
        for post in record.posts:
            assert any(text.startswith(str(post.label())) for text in written)
        hands.hover(stage, f"hero:{hero}")
    assert text_faults(stage) == []


def test_eight_heroes_still_show_their_prices_and_take_clicks(window):
    table = HeroesTable()
    heroes = list(CONTENT["heroes"])[:8]
    for hero in heroes:
        table.summon(hero)
    stage = open_table(window, table)
    for hero in heroes:
        assert str(table.game.rules.sources[hero].price) in written_on(stage, f"hero:{hero}")
        hands.hover(stage, f"hero:{hero}")
    assert text_faults(stage) == []


@pytest.mark.parametrize("waiting", [2, 3, 4])
def test_no_heros_text_is_cut_short_with_up_to_four_in_the_row(window, monkeypatch, waiting):
    # Unless it is cut short, a text that does not fit is a fault.
    monkeypatch.setattr(cards, "draw_text", lambda *what, elide, **how: draw_text(*what, **how))
    table = HeroesTable()
    stage, heroes = open_table(window, table), list(CONTENT["heroes"])
    for first in range(0, len(heroes), waiting):
        row = (heroes * 2)[first : first + waiting]
        table.game.module_state(HeroTable).row = tuple(map(HeroInRow, row))
        stage.present()
        assert all(stage.spot(f"hero:{hero}") for hero in row)
        assert text_faults(stage) == []


def test_while_the_place_is_picked_the_heros_card_fills_the_row_with_both_terms(window):
    table = HeroesTable()
    for hero in ("leonidas", "einstein", "cleopatra"):
        table.summon(hero)
    table.grant(gold=9)
    stage = open_table(window, table)
    by_mouse(stage, "hero:cleopatra")
    assert {str(line) for line in table.game.rules.sources["cleopatra"].text()} <= set(
        written_on(stage, "hero:cleopatra")
    )
    assert stage.spot("hero:leonidas") is None
    hands.press(stage, "Esc")
    assert stage.spot("hero:leonidas")


def test_the_line_under_the_city_tells_and_uses_the_effect_of_the_place_chosen(window):
    table = HeroesTable()
    table.give("b2")
    table.hire("cleopatra", PickTile("b2"))
    gains = table.powers().use[0].resources
    stage = open_table(window, table)
    assert written_on(stage, "hero:cleopatra")[1] == f"Once a turn, gain {words(gains)}."
    by_mouse(stage, "hero:cleopatra")
    assert stage.match.game.state.players[0].stock["production"] == gains["production"]
    assert "Cleopatra" in str(stage.chronicle.rows[-1].name)


def test_a_hired_hero_lies_under_the_city_and_is_heard(window, heard, qtbot):
    table = HeroesTable()
    table.give("b2")
    table.summon("leonidas")
    table.grant(gold=9)
    stage = open_table(window, table)
    by_mouse(stage, "hero:leonidas")
    by_mouse(stage, "tile:b2")
    assert stage.table.realm.stage_rect.contains(stage.spot("hero:leonidas").stage_rect)
    assert written_on(stage, "hero:leonidas")[0] == "Leonidas"
    qtbot.waitUntil(lambda: "hero" in heard)


def test_a_monsters_plate_says_when_it_strikes_and_where_and_what_it_does(window):
    table = MonstersTable()
    table.give("b2")
    table.loose("minotaur", "b2", space=2)
    assert written_on(open_table(window, table), "track:minotaur") == [
        "Minotaur in 2 turns · your Meadow B2",
        "Attack: destroy 2 units here. Ruler: Outposts need 1 more Soldier.",
    ]


def test_monsters_on_one_space_stand_side_by_side_with_the_next_to_strike_in_front(window):
    table = MonstersTable(monsters=3)
    for monster, tile, space in (("hydra", "b1", 3), ("nian", "b2", 1), ("oni", "c1", 3)):
        table.loose(monster, tile, space)
    stage = open_table(window, table)
    hydra, oni, nian = (stage.spot(f"track:{monster}").stage_rect for monster in ("hydra", "oni", "nian"))
    assert hydra.right() < oni.left() and oni.right() < nian.left()
    assert text_faults(stage) == []


@pytest.mark.parametrize("awake", [2, 3, 5])
def test_on_a_crowded_track_each_plate_still_says_where_and_when(window, awake):
    table = MonstersTable(monsters=awake, modules=["heroes"])
    threats = list(
        zip(("minotaur", "mogwai", "hydra", "nian", "kitsune"), ("b1", "b2", "c1", "b3", "c3"), strict=True)
    )[:awake]
    for monster, tile in threats:
        table.loose(monster, tile, 3)
    stage = open_table(window, table)
    for monster, tile in threats:
        headline = written_on(stage, f"track:{monster}")[0]
        assert tile.upper() in headline and "in 3" in headline


def test_a_price_that_a_monster_raises_is_marked_as_a_warning(window):
    table = MonstersTable()
    table.give("b2")
    table.loose("nian", "b2", space=3)
    ribbon = open_table(window, table).spot("card:workshop").row.face.ribbon
    (surcharge,) = table.game.rules.sources["nian"].lasting
    assert (str(ribbon.brief), ribbon.warns) == (f"+{surcharge.by} Nian", True)
