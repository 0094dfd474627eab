"""The modules on the table."""

import re
from itertools import islice

from monumental_gui.ui.kit.scene import audit
from monumental_gui.ui.kit.scene.tips import describe
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.ui import hands
from tests.ui.games.monumental.play import by_mouse, glowing, moves, open_game, open_table


def all_words(stage):
    """Whatever is drawn, said by a tip or a screen reader, or logged."""
    words = [text.text for text in audit.stage_texts(stage)] + [str(row.name) for row in stage.chronicle.rows]
    return words + [f"{spot.row.name} {describe(spot.tip(), spot.row.offer)}" for spot in stage.spots()]


def test_with_the_modules_off_no_trace_of_them_shows(window):
    stage = open_game(window, ["human", "human"])
    list(islice(moves(stage), 25))
    assert [words for words in all_words(stage) if re.search(r"automa|\bhero|monster", words, re.I)] == []


def test_a_hero_is_hired_by_a_click_deployed_by_another_and_then_seen_with_what_returns_him(window):
    table = HeroesTable()
    table.give("b2")
    table.summon("leonidas")
    table.grant(gold=9)
    stage = open_table(window, table)
    by_mouse(stage, "hero:leonidas")
    by_mouse(stage, "tile:b2")
    assert stage.spot("piece:b2:leonidas").row.picture == "heroes/leonidas"
    hands.hover(stage, "piece:b2:leonidas")
    assert "Stays in Meadow B2" in hands.tip_text(stage)


def test_esc_takes_back_a_hire_before_the_hero_is_deployed(window):
    table = HeroesTable()
    table.summon("cleopatra")
    table.grant(gold=9)
    stage, before = open_table(window, table), table.game.digest()
    by_mouse(stage, "hero:cleopatra")
    assert stage.match.game.decision.kind == "deploy_hero"
    hands.press(stage, "Esc")
    assert stage.match.game.digest() == before


def test_a_hero_on_a_display_card_stands_on_that_card(window):
    table = HeroesTable()
    table.summon("cleopatra")
    table.grant(gold=9)
    stage = open_table(window, table)
    by_mouse(stage, "hero:cleopatra")
    card = f"card:{stage.match.game.decision.options[-1].card}"
    by_mouse(stage, card)
    assert stage.spot(card).stage_rect.contains(stage.spot("deployed:cleopatra").stage_rect)


def test_a_hidden_monster_looks_and_reads_exactly_like_a_barbarian(window):
    looks = []
    for lair, plain in (("b2", "c1"), ("c1", "b2")):
        table = MonstersTable()
        table.hide("hydra", lair)
        table.hide("barbarian-2b", plain)
        table.grant(military=4)
        stage = open_table(window, table)
        hands.hover(stage, "tile:b2")
        looks.append((all_words(stage), stage.grab().toImage()))
    assert looks[0] == looks[1]


def test_a_woken_monster_stands_on_the_map_and_on_the_track_with_its_countdown(window):
    table = MonstersTable()
    table.hide("hydra", "b2")
    table.grant(military=3)
    stage = open_table(window, table)
    by_mouse(stage, "tile:b2")
    assert stage.spot("monster:hydra").row.tile == "b2"
    hands.hover(stage, "track:hydra")
    assert "It attacks in 3 turns, at the end of the turn of Greece." in hands.tip_text(stage)
    assert "You need an Explorer in Meadow B2." in hands.tip_text(stage)
    assert "Greece lost 2 Soldiers in Meadow B2" in str(stage.chronicle.rows[-1].name)
    assert not [row for row in stage.chronicle.rows if str(row.name).startswith("Greece lost")]


def test_with_animations_off_a_monster_is_still_announced_until_the_next_click(window):
    table = MonstersTable()
    table.hide("hydra", "b2")
    table.grant(military=3)
    stage = open_table(window, table)
    by_mouse(stage, "tile:b2")
    assert {"Hydra awakes", "Greece lost 2 Soldiers in Meadow B2."} <= set(all_words(stage))
    by_mouse(stage, "deck")
    assert "Hydra awakes" not in all_words(stage)


def test_a_monster_that_asks_in_the_automas_turn_leaves_the_city_in_view_and_attacks_now(window):
    table = MonstersTable(["human", "automa"])
    table.give("b2", soldiers=2)
    table.give("b1", soldiers=2)
    table.loose("oni", "b2", space=2)
    stage = open_table(window, table)
    by_mouse(stage, "end-turn")
    while stage.session.decides_for is not None:
        by_mouse(stage, glowing(stage)[0])
    assert (stage.match.game.decision.kind, stage.match.game.state.active) == ("choose_lost_unit", 1)
    assert stage.item_at(stage.spot("slot:4").stage_rect.center()) is stage.spot("slot:4")
    assert "Oni strikes now · your Meadow B2" in all_words(stage)


def test_a_monster_does_not_hide_the_wonder_in_its_province(window):
    table = MonstersTable()
    table.give("b2")
    table.state.wonders["b2"] = ("pyramids",)
    table.loose("hydra", "b2")
    stage = open_table(window, table)
    assert not stage.spot("monster:hydra").stage_rect.contains(
        stage.spot("wonder:pyramids").stage_rect.center()
    )
