"""The card game's own goals and position, and how it plays with a last round."""

import tomllib

import pytest

from monumental_gui.challenges import open_file
from monumental_gui.challenges.reading import read
from monumental_gui.content import PackError
from monumental_gui.engine import Goal, goals
from monumental_gui.games.antiquity import is_closing, plan_move, turns_assured
from monumental_gui.rivals import advise
from tests.challenges.files import CARD_EXAMPLE, written_for_cards

POSITION = tomllib.loads(CARD_EXAMPLE)["position"]


def dealt(folder, **tables):
    return read(written_for_cards(folder, **tables)).start()


def play(game, action, selected=()):
    for choice in plan_move(game, action, selected).choices:
        game.choose(choice)


def test_the_manuals_position_is_laid_out_as_it_is_written(tmp_path):
    state = open_file(written_for_cards(tmp_path, position=POSITION)).start().state
    mine, theirs = state.players
    assert (state.face_up[0], len(state.face_up)) == ("petra-5", 3)
    assert (state.deck[::-1][:2], len(state.deck)) == (("pharos-9", "colossus-1"), 20)
    assert mine.hand == ("petra-2", "petra-8", "pharos-1")
    assert (mine.monuments, mine.historians) == ({"pharos": ("pharos-7", "pharos-4")}, 2)
    assert (len(theirs.hand), theirs.scored, theirs.historians) == (5, 6, 3)
    assert state.fame == {"petra": 1}


def test_each_goal_follows_the_players_moves(tmp_path):
    game = dealt(tmp_path, position=POSITION)

    def values():
        counts = [Goal(name) for name in ("monuments", "symbols", "history", "fame")]
        return [goals.read(game, 0, goal).value for goal in (*counts, Goal("leading", subjects=("petra",)))]

    assert values() == [1, 0, 1, 0, 0]
    play(game, "draw_face_up", ["petra-5"])
    play(game, "build", ["petra-2", "petra-5", "petra-8"])
    assert values() == [2, 0, 1, 1, 1]


@pytest.mark.parametrize(("limit", "turns"), [("turns", [2, 2, 1]), ("rounds", [2, 2, 2])])
def test_the_table_foresees_the_last_round(tmp_path, limit, turns):
    setup = {"game": "antiquity", "seats": ["easy", "human", "easy"]}
    game = dealt(tmp_path, setup=setup, limits={limit: 2})
    assert [turns_assured(game, seat) for seat in range(3)] == turns
    closing = {}
    while game.decision:
        closing[game.state.round, game.state.active] = is_closing(game)
        game.choose(game.decision.options[0])
    assert list(closing.values()) == [False] * (sum(turns) - 1) + [True]
    game.check()


def test_a_rival_spends_its_historian_before_the_last_round_is_over(tmp_path):
    game = dealt(tmp_path, position=POSITION, limits={"turns": 2}, rules={"historians": [2, 2, 2]})
    while game.decision:
        game.choose(advise(game, "hard").choices[0])
    assert game.state.players[0].historians == 0


FAULTS = [
    ({"face_up": ["petra-10"]}, "[position] face_up: Unknown card 'petra-10'."),
    ({"face_up": ["petra-1"], "deck": ["petra-1"]}, "[position] deck: The card 'petra-1' is named twice."),
    ({"face_up": [f"petra-{n}" for n in range(1, 5)]}, "Too many cards lie face up."),
    ({"deck": ["petra-1", "petra-2"], "deck_size": 1}, "[position] deck_size: Needs at least the 2 cards"),
    ({"deck_size": 100}, "[position] deck_size: The game has 5 cards too few"),
    ({"seats": [{}] * 3}, "[position] seats: The game has only 2 seats."),
    ({"seats": [{"hand": {"petro": [1]}}]}, "seats[1].hand: Unknown card 'petro-1'. Did you mean 'petra-1'?"),
    ({"seats": [{"paid": ["ship"]}]}, "has used up a symbol outside a duel."),
    ({"seats": [{"city": []}]}, "Unknown field 'city'"),
    ({"histories": [{"seat": 3}]}, "[position] histories: The game has only 2 seats."),
    ({"histories": [{"seat": 0}]}, "seat: Needs a whole number"),
    ({"histories": [{"seat": 1}] * 4}, "[position] histories: Seat 1 has more histories than historians."),
    ({"histories": [{"seat": 1, "pages": {"petra": [1]}}]}, "A famous monument has no builder."),
]


@pytest.mark.parametrize(("position", "told"), FAULTS, ids=[told[-40:] for _, told in FAULTS])
def test_a_fault_of_the_position_is_told_with_its_cause(tmp_path, position, told):
    with pytest.raises(PackError) as refusal:
        open_file(written_for_cards(tmp_path, position=position))
    assert told in str(refusal.value)


def test_a_hand_cannot_be_larger_than_the_duel_allows(tmp_path):
    setup = {"game": "antiquity", "seats": ["human", "easy"], "modules": ["duel"]}
    position = {"seats": [{"hand": {"petra": list(range(1, 9))}}]}
    with pytest.raises(PackError, match=r"seats\[1].hand: The duel allows 7 cards."):
        open_file(written_for_cards(tmp_path, setup=setup, position=position))
