import pytest

from monumental_gui.content import Content
from monumental_gui.engine import BrokenInvariant, EndlessEffect, NotOnOffer, TurnStarted
from tests.engine.toy import BEG, DRAW, NO, PASS, SPIN, TAKE, TOY, YES, ToyAsk, ToyPaid, toy_setup


@pytest.fixture
def game():
    game = TOY.deal(toy_setup(), Content({}), [])
    game.begin()
    return game


def test_a_game_begins_at_its_first_question_and_remembers_its_opening(game):
    assert (game.decision.seat, game.decision.kind) == (0, "toy_act")
    assert game.rules.opening == [TurnStarted(0, 1)]


def test_an_option_that_is_not_on_offer_changes_nothing(game):
    before = game.digest()
    with pytest.raises(NotOnOffer, match="toy_act"):
        game.choose(YES)
    assert game.digest() == before


def test_another_seat_can_be_asked_in_the_middle_of_a_turn(game):
    game.choose(BEG)
    assert (game.state.active, game.decision.seat) == (0, 1)
    game.choose(YES)
    assert (game.decision.seat, game.state.coins) == (0, [2, 0])


@pytest.mark.parametrize(("answers", "coins"), [((), 0), ((YES,), 2)])
def test_nobody_is_asked_a_question_without_a_choice(game, answers, coins):
    game.push(ToyAsk(1, answers))
    game.run_until_decision()
    assert (game.decision.kind, game.state.coins[0]) == ("toy_act", coins)


def test_one_seat_can_decide_for_another(game):
    game.rules.deciders[1] = 0
    game.choose(BEG)
    assert (game.decision.seat, game.decision.question.seat) == (0, 1)


def test_the_dice_answer_for_a_seat_that_nobody_decides_for(game):
    game.rules.deciders[1] = None
    game.choose(BEG)
    assert (game.decision.kind, game.state.dice.counters) == ("toy_act", {"ties": 1})


def test_an_effect_that_never_ends_is_stopped_by_name(game):
    game.traps = [SPIN]
    game.choose(TAKE)
    with pytest.raises(EndlessEffect, match="ToySpin"):
        game.choose(SPIN)


def test_a_finished_game_has_winners_and_takes_no_more_choices(game):
    while game.decision:
        game.choose(PASS)
    assert game.winners() == (0, 1)
    with pytest.raises(NotOnOffer, match="over"):
        game.choose(PASS)


def test_a_clone_plays_on_unwitnessed_and_alone(game):
    events = []
    game.on_event = events.append
    game.clone().choose(DRAW)
    game.choose(TAKE)
    assert (events, game.state.coins) == ([ToyPaid(0, {"coins": 1})], [1, 0])


def test_an_imagined_game_does_not_know_the_next_draw(game):
    world = game.imagined(0, seed=99)
    world.choose(DRAW)
    game.choose(DRAW)
    assert world.state.coins != game.state.coins


def test_a_dump_is_restored_at_the_very_question(game):
    game.choose(BEG)
    restored = game.restored(game.dump())
    assert (restored.digest(), restored.decision.options) == (game.digest(), (YES, NO))


def test_a_dump_that_the_rules_could_not_reach_is_refused(game):
    with pytest.raises(BrokenInvariant, match="debt"):
        game.restored(game.dump() | {"coins": [-1, 0]})
