import pickle
from copy import deepcopy
from pathlib import Path

import pytest

from monumental_gui import Match, catalog, new_game, starting
from monumental_gui.content import Content, PackError
from monumental_gui.content.validation import content_errors

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "packs" / "format-1.toml"
BUILT_IN = starting.content_of("monumental").data


def test_changing_one_cost_takes_two_lines_and_changes_nothing_else(packed):
    before = deepcopy(BUILT_IN)
    expected = deepcopy(BUILT_IN)
    expected["cards"]["workshop"]["cost"] = 7
    assert packed("[cards.workshop]\ncost = 7") == expected
    assert starting.content_of("monumental").data == before


def test_a_yield_is_replaced_as_a_whole(packed):
    assert packed("[cards.workshop]\nyields = { gold = 1 }")["cards"]["workshop"]["yields"] == {"gold": 1}


def test_a_yield_of_nothing_is_no_yield(packed):
    data = packed("[cards.workshop]\nyields = { production = 0, gold = 1 }")
    assert data["cards"]["workshop"]["yields"] == {"gold": 1}


def test_a_table_of_counts_changes_only_where_named_and_zero_takes_a_card_out(packed):
    deck = packed("[rules]\nstarting_deck = { fort = 4, mine = 0 }")["rules"]["starting_deck"]
    assert deck == {"work-camp": 5, "library": 3, "fort": 4, "forum": 1}


def test_an_era_keeps_the_counts_that_a_pack_does_not_name(packed):
    era = packed("[eras.classical]\ncards.wonder = 2")["eras"]["classical"]
    assert era["cards"] == {"wonder": 2, "building": 5, "knowledge": 5}


def test_a_replaced_record_starts_afresh(packed):
    data = packed('[cards.forum]\nreplace = true\nname = "Square"\ntype = "building"')
    assert data["cards"]["forum"] == {"name": "Square", "type": "building", "origin": "original"}


def test_later_packs_win_and_may_remove_what_is_gone_already(packed):
    gone = "[tokens.barbarian-1a]\nremove = true\n"
    data = packed(gone + '[cards.fort]\ncost = 5\nname = "Keep"', gone + "[cards.fort]\ncost = 6")
    assert (data["cards"]["fort"]["name"], data["cards"]["fort"]["cost"]) == ("Keep", 6)
    assert "barbarian-1a" not in data["tokens"]


def test_one_pack_may_use_a_card_that_another_adds(packed):
    data = packed("[rules.starting_deck]\nhut = 1", '[cards.hut]\nname = "Hut"\ntype = "building"')
    assert data["rules"]["starting_deck"]["hut"] == 1


@pytest.mark.parametrize(
    ("lines", "origin"),
    [
        ("defence = 5", "original"),
        ('defence = 5\norigin = "published"', "published"),
        ("defence = 2\nmarches = true", "published"),
    ],
)
def test_a_changed_record_is_published_only_if_the_pack_says_so(packed, lines, origin):
    assert packed(f"[pieces.warlord]\n{lines}")["pieces"]["warlord"]["origin"] == origin


def test_a_pack_changes_the_modules_too(packed):
    data = packed(
        "[automa]\naction_gold = 9\n[heroes.cleopatra]\nprice = 9\n[monsters.kraken]\nremove = true"
    )
    assert data["automa"]["action_gold"] == data["heroes"]["cleopatra"]["price"] == 9
    assert "kraken" not in data["monsters"]


def test_a_pack_changes_the_second_game(write):
    game = new_game(["human"] * 2, 1, game="antiquity", packs=[write("[rules]\nstarting_hand = 7")])
    assert [len(player.hand) for player in game.state.players] == [7, 7]


def test_a_pack_of_the_first_format_plays_and_its_save_needs_no_pack(tmp_path):
    game = new_game(["human"] * 2, 1, map="narrow-strait", packs=[FORMAT_1])
    Match(game).save(tmp_path / "a.monumental")
    game = Match.load(tmp_path / "a.monumental").game
    assert game.state.players[0].stock["gold"] == 4
    assert game.rules.cards["workshop"].cost == 3
    assert game.rules.cards["cafe-royal"].name == "Café Royal"
    assert "barbarian-1a" not in game.rules.tokens


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_built_in_content_has_no_fault(game):
    assert list(content_errors(starting.content_of(game), catalog.parts_of(game))) == []


@pytest.mark.parametrize(
    ("id", "fields"),
    [
        ("../hut", {"name": "Hut", "type": "building"}),
        ("hut", {"name": "Hut", "type": "building", "glyph": "../../secret"}),
        ("hut", {"name": "Hut"}),
        ("hut", 3),
    ],
)
def test_content_from_a_save_is_held_to_the_same_rules(id, fields):
    content = Content(BUILT_IN | {"cards": BUILT_IN["cards"] | {id: fields}})
    (fault,) = content_errors(content, catalog.parts_of("monumental"))
    assert (fault.section, fault.record) == ("cards", id)


def test_a_refusal_survives_the_way_back_from_a_worker_process():
    error = PackError.of_file("a.toml", "The file is empty.")
    assert str(pickle.loads(pickle.dumps(error))) == "a.toml: The file is empty."
