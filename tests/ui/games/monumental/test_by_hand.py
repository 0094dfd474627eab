"""Typed text at the table."""

from monumental_gui.games.monumental.actions.by_hand import DONE, GainOne
from monumental_gui.games.monumental.turn import END_TURN
from monumental_gui.match.records.results import results_of
from monumental_gui.ui.kit.scene.audit import text_faults
from monumental_gui.ui.screens.title.listings import progress
from tests.games.monumental.kit import (
    USE,
    building,
    by_hand,
    knowledge,
    rule_by_hand,
    table_with,
    using,
)
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.ui import hands
from tests.ui.games.monumental.play import by_keys, by_mouse, open_table, written_on

AWKWARD = "<b>Gain</b> {n} & *more* %s"
LONGEST = ("Whenever an opponent completes a Wonder, you may pay 2 Military to conquer a Province. " * 4)[
    :300
]


def opened(window, text="Do as you please.", **fields):
    table = table_with(trial=building(use=[by_hand(text)], **fields))
    table.activate("trial", "hall")
    table.give("b2")
    table.give("e3", seat=1)
    stage = open_table(window, table)
    by_mouse(stage, "slot:0")
    return table, stage


def chronicle(stage):
    return [str(row.name) for row in stage.table.log_view.model.rows]


def test_every_step_is_clicked_and_told(window):
    table, stage = opened(window, AWKWARD)
    table.stack_deck("arch")
    assert written_on(stage, "by-hand:text") == [AWKWARD]
    assert not stage.table.hand_panel.stage_rect.intersects(stage.table.map_view.stage_rect)
    for key in (
        *("by-hand:gain:gold", "by-hand:pay:production", "by-hand:draw"),
        *("by-hand:archive", "slot:1"),
        *("by-hand:place", "piece:a2:warlord", "tile:b2"),
        *("by-hand:remove", "piece:e3:soldier"),
        "by-hand:done",
    ):
        by_mouse(stage, key)
    assert not stage.table.hand_panel.isVisible()
    assert chronicle(stage)[-7:] == [
        f"Greece resolved Trial by hand: “{AWKWARD}”",
        "Greece gained 1 Gold from Trial",
        "Greece paid 1 Production for Trial",
        "Greece drew and activated Arch",
        "Greece archived Hall",
        "Greece moved Warlord to Meadow B2",
        "Egypt lost 1 Soldier in Forest E3",
    ]


def test_tab_leads_into_the_panel_and_escape_gives_up_a_step(window):
    table, stage = opened(window)
    for key in ("Tab", "Return", "Return"):
        hands.press(stage, key)
    by_keys(stage, "by-hand:remove")
    hands.press(stage, "Escape")
    by_keys(stage, "by-hand:done")
    assert table.stock() == {"production": 4} and not stage.table.hand_panel.isVisible()


def test_undo_takes_back_a_step_at_a_time_and_at_last_the_mark(window):
    table, stage = opened(window)
    for key in ("by-hand:gain:gold", "by-hand:remove", "piece:e3:soldier", "undo"):
        by_mouse(stage, key)
    assert table.state.owners["e3"] == 1 and table.stock()["gold"] == 1
    assert "changed-by-hand" in hands.choosable(stage)
    by_mouse(stage, "undo")
    assert "changed-by-hand" not in hands.choosable(stage) and stage.table.hand_panel.isVisible()


def test_the_longest_text_is_whole_in_the_panel_and_in_the_tip(window):
    _, stage = opened(window, LONGEST, lasting=[rule_by_hand(LONGEST)])
    assert written_on(stage, "by-hand:text") == [LONGEST] and text_faults(stage) == []
    assert str(stage.spot("slot:0").tip().lines[0]).count(LONGEST) == 2


def test_a_monsters_typed_attack_opens_the_panel_after_the_turn(window):
    table = MonstersTable(
        ["human", "automa"], changes={"monsters": {"oni": {"attack": [by_hand("Lose 1 Gold.")]}}}
    )
    table.loose("oni", "e2")
    table.play(END_TURN)
    table.grant(gold=1)
    stage = open_table(window, table)
    for key in ("by-hand:pay:gold", "by-hand:done"):
        by_mouse(stage, key)
    assert "Greece paid 1 Gold for Oni" in chronicle(stage) and not stage.table.hand_panel.isVisible()


def test_a_button_applies_one_of_the_rules_in_force(window):
    table = table_with(one=knowledge(lasting=[rule_by_hand("A")]), two=knowledge(lasting=[rule_by_hand("B")]))
    assert "typed-rules" not in hands.choosable(open_table(window, table))
    table.activate("one", "two")
    stage = open_table(window, table)
    by_mouse(stage, "typed-rules")
    by_mouse(stage, "choice:2")
    assert written_on(stage, "by-hand:text") == ["B"]


def test_the_mark_reaches_the_score_sheet_the_saved_games_and_the_records(window):
    table = using(by_hand())
    table.play(USE, GainOne("gold"), DONE)
    table.state.last_round = table.state.round
    table.end_turn()
    stage = open_table(window, table)
    by_mouse(stage, "end-turn")
    assert "changed by hand" in str(stage.spot("scores:fact:0").row.name)
    heading = stage.match.heading()
    assert progress(heading) == "Monumental, finished (changed by hand)"
    assert all(seat.aided for seat in results_of(heading))
