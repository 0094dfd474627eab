from collections import Counter

from monumental_gui.engine import Dice


def test_the_dice_roll_the_same_in_every_release():
    dice = Dice(7)
    assert [dice.below(1000, "deck") for _ in range(4)] == [154, 958, 261, 335]
    assert dice.shuffled(range(8), "tokens") == (0, 1, 2, 6, 5, 3, 4, 7)
    assert Dice(-(2**63)).below(10**9, "deck") == 49021075


def test_one_stream_never_shifts_another():
    quiet, busy = Dice(3), Dice(3)
    busy.shuffled(range(20), "tokens")
    assert quiet.shuffled(range(20), "deck") == busy.shuffled(range(20), "deck")


def test_rolling_a_clone_leaves_the_original_alone():
    dice = Dice(3)
    assert dice.clone().below(10**9, "deck") == dice.below(10**9, "deck")


def test_every_order_of_a_shuffle_is_about_as_likely():
    orders = Counter(Dice(seed).shuffled("abc", "deck") for seed in range(3000))
    assert len(orders) == 6
    assert all(430 < count < 570 for count in orders.values())
