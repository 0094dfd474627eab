from random import Random

import pytest
from click.testing import CliRunner

from monumental_gui.engine import GameError
from monumental_gui.games.antiquity import move_begun, shares
from monumental_gui.games.antiquity.model.options import DrawFaceUp, ExtendMonument, ScoreSymbol, WriteHistory
from monumental_gui.games.antiquity.rivals import LEVELS, tuning
from monumental_gui.games.antiquity.rivals.sites import Site
from monumental_gui.games.antiquity.rivals.styles import STYLES
from monumental_gui.rivals import advise
from tests.games.antiquity.table import Table, antiquity, cards, with_numbers


def played(game, levels):
    while game.decision:
        advice = advise(game, levels[game.decision.seat])
        assert advice.choices and advice.why
        for choice in advice.choices:
            game.choose(choice)
    game.check()
    return game


def with_secrets_swapped(game, random):
    """Deals the unseen cards anew without the help of `imagined`."""
    other = game.clone()
    state = other.state
    opponents = [player for seat, player in enumerate(state.players) if seat != state.active]
    unseen = [
        *state.deck,
        *(card for player in opponents for card in player.hand if card not in player.shown),
    ]
    random.shuffle(unseen)
    for player in opponents:
        player.hand = game.rules.in_order(
            card if card in player.shown else unseen.pop() for card in player.hand
        )
    state.deck, state.dice.seed = tuple(unseen), random.randrange(1000)
    other.check()
    return other


@pytest.mark.parametrize("level", LEVELS)
def test_changing_only_unseen_cards_never_changes_the_advice(level):
    game, random = antiquity(seats=3), Random(1)
    while game.decision:
        before, advice = game.digest(), advise(game, level)
        assert game.digest() == before
        assert advise(with_secrets_swapped(game, random), level) == advice
        for choice in advice.choices:
            game.choose(choice)


@pytest.mark.parametrize("level", LEVELS)
def test_advice_finishes_a_move_wherever_a_random_player_left_off(level):
    game, random = antiquity(seats=4, modules=["unsorted-monuments", "no-historian-penalty"]), Random(2)
    while game.decision:
        after = game.clone()
        for choice in advise(game, level).choices:
            after.choose(choice)
        assert after.state.decisions > game.state.decisions
        assert not move_begun(after)
        game.choose(random.choice(game.decision.options))


def test_asking_again_halfway_gives_the_rest_of_the_same_move():
    game = antiquity()
    while game.decision:
        first, *rest = advise(game, "normal").choices
        game.choose(first)
        if rest:
            assert list(advise(game, "normal").choices) == rest


@pytest.mark.parametrize(("better", "worse"), [("easy", "random"), ("normal", "easy"), ("hard", "normal")])
def test_each_level_outscores_the_one_below(better, worse):
    lead = 0
    for seed in range(2):
        for seat, levels in enumerate([(better, worse), (worse, better)]):
            scores = played(antiquity(seed=seed), levels).scores()
            lead += scores[seat].total - scores[1 - seat].total
    assert lead > 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_spends_its_historian_before_the_deck_runs_out(level):
    table = Table()
    table.built(1, "petra", 1, 2)
    table.leave_in_deck(4)
    assert advise(table.game, level).choices == (WriteHistory(),)


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_scores_its_best_pair_in_the_last_turn(level):
    table = Table()
    table.built(0, "acropolis", 1, 3, 6, 9)
    table.give(cards("petra", 1, 3) + cards("mausoleum", 1, 3))
    table.leave_in_deck(1)
    table.draw()
    table.play("draw_face_up", ["colosseum-1"])
    assert advise(table.game, level).choices[0] == ScoreSymbol("ship")


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_lays_a_card_that_it_would_rather_keep_when_nothing_else_is_possible(level):
    table = Table()
    table.built(0, "acropolis", 3, 6, 9)
    table.built(0, "petra", 3, 6)
    table.built(1, "colosseum", 4, 5)
    table.built(1, "pharos", 4, 5)
    table.give(["petra-9", "pharos-1", "pharos-7"])
    table.leave_in_deck(0)
    table.play("extra_action", cards("pharos", 1, 7))
    table.state.discards += ("colosseum-2",)
    table.state.face_up = ("colosseum-1", "colosseum-3")
    table.play("draw_face_up", ["colosseum-1"])
    table.play("draw_face_up", ["colosseum-3"])
    assert advise(table.game, level).choices[0] == ExtendMonument("petra")


def test_the_hard_rival_ends_the_game_while_it_leads():
    table = Table()
    table.players[0].scored = 1
    table.leave_in_deck(2)
    advice = advise(table.game, "hard")
    assert isinstance(advice.choices[0], DrawFaceUp)
    assert "end the game" in str(advice.why)


@pytest.mark.parametrize(
    "numbers",
    [
        {"actions": 1, "face_up": 1, "discards": 1, "starting_hand": 0, "cards_per_monument": 3},
        {"actions": 6, "extra_actions": 3, "discards": 3, "disrepair": 2, "history_awards": []},
        {"historians": [0, 0, 0], "points_per_symbol": 0, "first_builder": 1, "cards_per_monument": 4},
    ],
)
def test_rivals_play_by_a_packs_numbers(numbers):
    assert played(with_numbers(3, **numbers), LEVELS).state.deck == ()


def test_a_rival_knows_that_its_highest_card_counts_wherever_it_lies():
    table = Table(options=["unsorted-monuments"])
    table.built(0, "petra", 2, 3)
    table.built(1, "petra", 5, 6, 7, 8)
    table.give(["petra-9"])
    table.play("history")
    table.play("end_turn")
    table.idle_turn()
    table.play("extend", ["petra-9"])
    table.leave_in_deck(0)
    mine, theirs = shares(table.game, "petra")
    assert (mine.seat, mine.cards) == (0, theirs.cards)
    (as_it_stands,) = Site(table.game, "petra", STYLES["hard"]).layouts(())
    assert as_it_stands.fame == mine.points - theirs.points


def test_an_unknown_level_is_named():
    with pytest.raises(GameError, match="Did you mean 'hard'"):
        advise(antiquity(), "hardd")


def test_the_tuning_command_prints_a_changed_style():
    result = CliRunner().invoke(tuning.main, ["normal", "--rounds", "1"])
    assert result.output.startswith("Style(")
    assert result.output.strip() != str(tuning.STYLES["normal"])
