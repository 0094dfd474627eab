from random import Random

import pytest

from monumental_gui import Match, new_game
from monumental_gui.games.monumental.modules.automa.wording import event_text
from tests.match.playing import reloaded


def assert_told_line_by_line(game, events):
    """Each card promises its lines, and exactly those are reported."""
    promised, played = [], []
    for event in events:
        if event.type == "automa_card":
            promised += [(event.seat, event.card, event.number, line) for line in event.lines]
        elif event.type == "automa_action":
            played.append((event.seat, event.card, event.number, event.line))
        else:
            continue
        assert str(event_text(game.rules, event, "Rome")).startswith("Rome ")
    assert played and sorted(played) == sorted(promised)


@pytest.mark.parametrize("level", [0, 1, 3, 4, 8])
@pytest.mark.parametrize("automas", range(1, 5))
def test_a_game_against_automas_stays_in_order_and_can_be_resumed_at_every_tie(automas, level):
    seed = 10 * automas + level
    game, chance, events = new_game(["human"] + [f"automa:{level}"] * automas, seed), Random(seed), []
    game.on_event = events.append
    while decision := game.decision:
        assert decision.seat == 0
        if decision.question.seat:
            assert game.restored(game.dump()).digest() == game.digest()
            assert str(decision.question.prompt(game)).startswith("break a tie")
        game.choose(chance.choice(decision.options))
    game.check()
    assert_told_line_by_line(game, events)


@pytest.mark.parametrize("automas", range(2, 6))
def test_automas_alone_leave_their_ties_to_the_seed(automas):
    game, again = (new_game(["automa:1"] * automas, 7) for _ in range(2))
    game.check()
    assert (game.decision, game.digest()) == (None, again.digest())
    actions = [event for event in game.rules.opening if event.type == "automa_action"]
    assert any("dice" in outcome.decided_by for event in actions for outcome in event.outcomes)
    assert_told_line_by_line(game, game.rules.opening)


def test_a_saved_game_of_automas_alone_has_every_turn_on_its_timeline(tmp_path):
    match = reloaded(Match(new_game(["automa", "automa:4"], 1)), tmp_path)
    turns = match.timeline()
    assert [turn.seat for turn in turns] == [0, 1] * match.game.state.round
    assert turns[0].scores[1].total == 0 < turns[-1].scores[1].total
    assert match.divergence() is None
