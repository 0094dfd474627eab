import pytest

from monumental_gui import Match, new_game
from monumental_gui.engine import SetupError
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.maps import choose_map, choosing, map_choices
from monumental_gui.games.monumental.maps.room import room_of
from tests.games.monumental.maps.boards import CONTENT, SEAT_COUNTS, board_for


def test_the_maps_are_offered_from_tight_to_roomy_and_then_a_generated_one():
    assert [(choice.id, str(choice.room)) for choice in map_choices(CONTENT, 3)] == [
        ("three-crowns", "Tight"),
        ("three-rivers", "Medium"),
        ("long-lake", "Roomy"),
        ("generated", ""),
    ]


def test_once_a_map_is_generated_its_room_is_known():
    carrying, id = choose_map(CONTENT, "generated", 2, 1)
    assert map_choices(carrying, 2)[-1].room == room_of(board_of(carrying, id)).value


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_preview_is_the_map_that_is_dealt(seats):
    for id in (None, *(choice.id for choice in map_choices(CONTENT, seats))):
        game = new_game(seats=["human"] * seats, seed=7, map=id)
        assert game.rules.board.record == board_for(CONTENT, id, seats, 7).record


def test_a_generated_map_is_never_drawn_by_default_even_if_the_content_carries_one():
    carrying, _ = choose_map(CONTENT, "generated", 2, 1)
    designed = map_choices(CONTENT, 2)[:-1]
    assert {choose_map(carrying, None, 2, seed)[1] for seed in range(200)} == {map.id for map in designed}
    assert map_choices(carrying, 2)[:-1] == designed


def test_generating_a_map_leaves_the_shared_content_alone():
    choose_map(CONTENT, "generated", 3, 1)
    assert "generated" not in CONTENT.data["maps"]


def test_a_saved_game_keeps_its_generated_map_when_the_generator_changes(tmp_path, monkeypatch):
    match = Match(new_game(seats=["human"] * 3, seed=5, map="generated"))
    match.save(tmp_path / "game.monumental")
    generate = choosing.generate
    monkeypatch.setattr(choosing, "generate", lambda content, seats, seed: generate(content, seats, seed + 1))
    loaded = Match.load(tmp_path / "game.monumental")
    assert board_for(CONTENT, "generated", 3, 5).record != match.game.rules.board.record
    for game in (loaded.game, loaded.again().game):
        assert game.rules.board.record == match.game.rules.board.record


@pytest.mark.parametrize(
    ("id", "message"), [("four-winds", "is for 4 seats, not 2"), ("generate", "generated"), ("moon", "moon")]
)
def test_a_map_that_cannot_be_played_is_refused_with_the_reason(id, message):
    with pytest.raises(SetupError, match=message):
        new_game(seats=["human"] * 2, seed=1, map=id)
