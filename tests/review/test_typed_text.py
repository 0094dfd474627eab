"""A review cannot read typed text."""

from monumental_gui import Match
from monumental_gui.games.monumental.actions.by_hand import DONE, GainOne
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.kit import USE, by_hand, knowledge, using
from tests.review.scripted import reviewed


def review_of(*options):
    table = using(by_hand(), scroll=knowledge(cost=1, use=[by_hand()]))
    table.show("lore", "craft", "scroll")
    table.grant(science=3)
    match = Match(table.game)
    for option in options:
        match.choose(option)
    return reviewed(match)


def test_a_move_by_hand_and_those_that_led_up_to_it_are_not_judged(judge):
    review = review_of(
        Acquire("lore"), USE, GainOne("gold"), GainOne("gold"), DONE, Acquire("craft"), END_TURN
    )
    assert [move.choices for move in review.moves] == [(Acquire("craft"),), (END_TURN,)]
    assert "Moves that rest on a card's typed text are not judged." in str(review.withheld)


def test_nor_is_taking_a_card_with_typed_text(judge):
    review = review_of(Acquire("craft"), Acquire("scroll"))
    assert [move.choices for move in review.moves] == [(Acquire("craft"),)]
