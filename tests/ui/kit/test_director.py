import pytest
from PySide6.QtCore import QAbstractAnimation, QPointF

from monumental_gui.ui.kit import motion
from tests.ui import hands
from tests.ui.kit.test_motion import sweep


def count(table, key, shown):
    """Notes each number that a card shows as it counts from 0 to 3."""
    motion.count_up(table.spot(key), 0, 3, lambda n: shown.append((key, n)))


def test_beats_take_their_first_pose_at_once_and_play_one_after_another(table, qtbot):
    table.deal("mine", "fort")
    motion.set_pace(10)
    shown = []
    for key in ("mine", "fort"):
        with table.director.beat():
            count(table, key, shown)
    assert shown == [("mine", 0), ("fort", 0)]
    qtbot.waitUntil(lambda: not table.director.busy)
    assert shown[2:] == sorted(shown[2:], key=lambda step: (step[0] == "fort", step[1]))
    assert ("mine", 3) in shown and shown[-1] == ("fort", 3)
    sweep()
    assert table.director.findChildren(QAbstractAnimation) == []


def test_a_card_that_moves_in_two_beats_makes_both_moves(table):
    table.deal("mine")
    motion.set_pace(0.01)
    shown = []
    for start in (0, 10):
        with table.director.beat():
            motion.count_up(table.spot("mine"), start, start + 3, shown.append)
    assert shown == [0]
    table.director.skip()
    assert shown == [0, 3, 13]


def test_a_banner_and_its_sound_wait_for_their_beat(table, qtbot, heard):
    table.deal("mine")
    motion.set_pace(10)
    with table.director.beat("card"):
        motion.pulse(table.spot("mine"))
        with table.director.beat("era"):
            banner = table.announce("Era II")
    with table.director.beat("turn"):
        pass
    assert table.banners.parts == []
    qtbot.waitUntil(lambda: table.banners.parts == [banner])
    qtbot.waitUntil(lambda: not table.director.busy and "era" in heard)


def test_a_last_beat_with_only_a_sound_is_heard(table, qtbot, heard):
    motion.set_pace(1)
    with table.director.beat():
        table.director.hold(20)
    with table.director.beat("turn"):
        pass
    qtbot.waitUntil(lambda: heard == ["turn"])


def test_an_empty_beat_takes_no_time(table):
    motion.set_pace(0.01)
    with table.director.beat("card"):
        pass
    assert not table.director.busy


@pytest.mark.parametrize(
    "act", [lambda table: hands.click(table, QPointF(900, 600)), lambda table: hands.press(table, "x")]
)
def test_any_input_skips_to_the_end_in_silence(table, heard, act):
    table.deal("mine", "fort")
    motion.set_pace(0.01)
    shown = []
    with table.director.beat():
        count(table, "mine", shown)
    with table.director.beat("era"):
        count(table, "fort", shown)
    act(table)
    assert shown[-2:] == [("mine", 3), ("fort", 3)]
    assert not table.director.busy and heard == []


def test_without_animations_every_notice_comes_and_only_the_weightiest_sound(table, qtbot, heard):
    for name in ("card", "strike", "coins"):
        with table.director.beat(name):
            table.announce(name)
    assert len(table.banners.parts) == 3 and not table.director.busy
    qtbot.waitUntil(lambda: heard == ["strike"])


def test_a_card_may_leave_the_table_before_its_beat(table, qtbot):
    table.deal("mine", "fort")
    motion.set_pace(10)
    for key in ("mine", "fort"):
        with table.director.beat():
            motion.pulse(table.spot(key))
    table.deal("mine")
    sweep()
    qtbot.waitUntil(lambda: not table.director.busy)
    assert table.spot("mine").transform().isIdentity()


def test_a_sound_that_has_no_weight_of_its_own_gives_way(table, qtbot, heard):
    for sound in ("coins", "wonder", "card"):
        with table.director.beat(sound):
            pass
    qtbot.waitUntil(lambda: heard == ["wonder"])
