"""The altar on the table."""

import pytest

from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import HoldRite
from monumental_gui.ui.kit import apply_theme, motion
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.kit.scene.fleeting import Ghost
from tests.games.monumental.modules.lost_kingdoms.altar.table import ARMY, RITES, AltarTable
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_game, open_table, written_on

SUN = "rite:sun-rite"
FOR_THE_SUN = RITES["sun-rite"]["soldiers"]


def chronicle(stage):
    return [str(row.name) for row in stage.table.log_view.model.rows]


@pytest.mark.parametrize("act", [by_mouse, by_keys])
def test_a_rite_is_held_at_the_altar_and_can_be_undone(window, act):
    stage = open_table(window, AltarTable())
    assert not stage.table.tray.isVisible()
    act(stage, SUN)
    assert written_on(stage, "altar") == ["Sacrificed", str(FOR_THE_SUN)]
    assert str(stage.spot("rite:rain-rite").row.offer.why_not) == "You have held a rite this turn."
    by_mouse(stage, "undo")
    assert written_on(stage, "altar") == ["Sacrificed", "0"]


@pytest.mark.parametrize("text_scale", [1, 1.5])
def test_each_rite_shows_its_soldiers_and_its_gift_on_the_smallest_table(window, qapp, text_scale):
    window.resize(1366, 720)
    stage = open_table(window, AltarTable())
    try:
        apply_theme(qapp, text_scale)
        for id, rite in RITES.items():
            gift = str(stage.spot(f"rite:{id}").row.gift)
            assert written_on(stage, f"rite:{id}") == [rite["name"], f"−{rite['soldiers']}", gift]
        assert text_faults(stage) == []
    finally:
        apply_theme(qapp)


def test_a_screen_reader_hears_the_count_and_the_whole_rite(window):
    table = AltarTable()
    table.give_up(3)
    stage = open_table(window, table)
    assert str(stage.spot("altar").row.name) == "Altar: 3 Soldiers sacrificed"
    assert str(stage.spot(SUN).row.name).startswith(f"Sun Rite: Sacrifice {FOR_THE_SUN} Soldier")
    hands.hover(stage, "altar")
    assert f"{ARMY - 3} Soldiers are left in the Capital." in hands.tip_text(stage)


def test_only_the_aztecs_column_has_an_altar_and_an_automas_has_no_rites(window):
    stage = open_game(window, civs=["egypt", "aztecs"])
    assert stage.spot("altar") is None
    by_mouse(stage, "seat:1")
    assert stage.spot("altar") and stage.spot(SUN) is None


def test_the_chronicle_and_the_recap_tell_of_sacrifices_and_returns(window):
    table = AltarTable()
    table.activate("house-of-youth")
    stage = open_table(window, table)
    by_mouse(stage, SUN)
    by_mouse(stage, "slot:0")
    lines = chronicle(stage)
    assert f"Aztecs sacrificed {FOR_THE_SUN} Soldiers (Sun Rite)" in lines
    assert "Aztecs brought back 1 Soldier (House of Youth)" in lines
    by_mouse(stage, "end-turn")
    news = [str(row.name) for row in stage.table.recap.news.rows]
    assert news == [f"Aztecs sacrificed {FOR_THE_SUN} Soldiers.", "Aztecs brought back 1 Soldier."]


def test_the_soldiers_are_seen_to_leave_the_capital(window):
    stage = open_table(window, AltarTable())
    motion.set_pace(1)
    try:
        by_mouse(stage, SUN)
        (soldiers,) = [part for part in stage.overlay.parts if isinstance(part, Ghost)]
        assert stage.spot("tile:a2").stage_rect.contains(soldiers.stage_rect.center())
    finally:
        motion.set_pace(0)


def test_a_hint_points_at_the_rite(window):
    table = AltarTable()
    stage = open_table(window, table)
    assert stage.table.keys_for(table.game, (HoldRite("sun-rite"),)) == [SUN]
