import pickle
from copy import deepcopy
from pathlib import Path

import pytest

from monumental_gui import Match, catalog, new_game, starting
from monumental_gui.content import Content, PackError
from monumental_gui.content.packs.file import FORMAT, read_pack
from monumental_gui.content.validation import content_errors

PACKS = Path(__file__).parents[1] / "fixtures" / "packs"
FORMAT_1 = PACKS / "format-1.toml"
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


def saved_with_pack_of(format, map, folder):
    game = new_game(["human"] * 2, 1, map=map, packs=[PACKS / f"format-{format}.toml"])
    Match(game).save(folder / "a.monumental")
    return Match.load(folder / "a.monumental").game


def test_a_pack_of_every_format_is_kept():
    formats = sorted(read_pack(path).heading.format for path in PACKS.glob("format-*"))
    assert formats == list(range(1, FORMAT + 1))


def test_a_pack_of_the_first_format_plays_and_its_save_needs_no_pack(tmp_path):
    game = saved_with_pack_of(1, "narrow-strait", tmp_path)
    assert game.state.players[0].stock["gold"] == 4
    assert game.rules.cards["workshop"].cost == 3
    assert game.rules.cards["cafe-royal"].name == "Café Royal"
    assert "barbarian-1a" not in game.rules.tokens


def test_a_pack_of_the_second_format_keeps_its_own_desert_and_oasis(tmp_path):
    game = saved_with_pack_of(2, "dry-road", tmp_path)
    desert = game.rules.board.terrains["c1"]
    assert (desert.name, desert.toll, desert.soldiers_lost) == ("Sand Sea", {"gold": 2}, 0)
    assert game.rules.cards["oasis"].name == "Well"
    assert not game.setup.modules


@pytest.mark.parametrize("format", [1, 2])
def test_an_older_packs_own_small_towns_are_not_mixed_with_our_rich_one(format, tmp_path):
    pack = tmp_path / "hamlets.toml"
    pack.write_text(f"""[pack]
name = "Hamlets"
game = "monumental"
format = {format}
[tokens.hamlet]
kind = "free_town"
strength = 2
gold = 1
""")
    game = starting.new_game(["human"] * 2, 1, packs=[pack])
    towns = [token.id for token in game.rules.token_faces if token.back == ("free_town", 2)]
    assert towns == ["hamlet"]


def test_a_pack_of_the_third_format_changes_our_desert_and_the_mechanisms(tmp_path):
    game = saved_with_pack_of(3, "dry-road", tmp_path)
    desert = game.rules.board.terrains["c1"]
    assert (desert.name, desert.soldiers_lost) == ("Desert", 2)
    assert game.rules.pieces["mounted_soldier"].defence == game.rules.pieces["soldier"].defence + 2
    assert game.rules.sources["rite:harvest-rite"].name == "Harvest"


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
