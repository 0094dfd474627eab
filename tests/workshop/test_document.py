"""Editing a hand-written pack keeps its comments, its order, its spellings and its meaning."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from monumental_gui.workshop.document import text_of
from monumental_gui.workshop.files import open_pack, save_pack
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import edited, with_new
from tests.workshop.packs import as_a_game_reads, meaning, opened

CAMP = Key("cards", "work-camp")
FORT = Key("cards", "fort")
BY_HAND = """\
# Ma boîte
[Pack]
Format = 3

[Cards.Work Camp]   # The grey one
Cost   = 4  # as printed

# The next is a guess.
[cards.FORT]
use = [
    { do = "Draw" },  # first
    { do = "recall" },  # second
]

# Rarely used.
[cards.mine]
remove = TRUE
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_one_edit_changes_one_line(tmp_path, encoding):
    draft = opened(tmp_path, BY_HAND.replace("\n", "\r\n"), encoding)
    assert text_of(draft) == BY_HAND
    assert text_of(edited(draft, CAMP, {"cost": 5})) == BY_HAND.replace("= 4 ", "= 5 ")


def test_a_new_field_goes_above_the_comment_of_the_next_record(tmp_path):
    text = text_of(edited(opened(tmp_path, BY_HAND), CAMP, {"yields": {"gold": 2}}))
    assert text == BY_HAND.replace("printed\n", "printed\nyields = {gold = 2}\n")


def test_a_record_that_is_reset_leaves_the_comment_of_the_next(tmp_path):
    text = text_of(opened(tmp_path, BY_HAND).reset(CAMP))
    assert "Work Camp" not in text
    assert "# The next is a guess.\n[cards.FORT]" in text


def test_the_comments_within_a_list_stay(tmp_path):
    draft = opened(tmp_path, BY_HAND)
    text = text_of(edited(draft, FORT, {"use": [*draft.values(FORT)["use"], {"do": "fortify"}]}))
    assert "# first" in text
    assert '{ do = "recall" },  # second' in text


@pytest.mark.parametrize(
    "layout",
    [
        "cards.fort.cost = 2 # note\ncards.mine.cost = 2\n",
        "cards = { fort = { cost = 2 }, mine = { cost = 2 } } # note\n",
        "[cards]\nfort = { cost = 2 } # note\nmine.cost = 2\n",
        "[cards.fort]\ncost = 2\n[rules]\n# note\n[cards.mine]\ncost = 2\n[cards.fort.yields]\ngold = 1\n",
        '# note\n[[cards.fort.use]]\ndo = "draw"\n[[cards.fort.use]]\ndo = "swap"\n[cards.mine]\ncost = 2\n',
    ],
)
def test_any_layout_means_what_the_draft_shows(tmp_path, layout):
    draft = edited(
        opened(tmp_path, layout), FORT, {"cost": 7, "yields": {"culture": 1}, "use": [{"do": "harvest"}]}
    )
    draft, _ = with_new(draft.reset(Key("cards", "mine")), "cards", 'A "b" \\ c')
    save_pack(draft, tmp_path / "saved.toml")
    assert as_a_game_reads(tmp_path / "saved.toml").data == draft.content.data
    assert "# note" in (tmp_path / "saved.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("typed", ["\\m\n", '"""\n', "\nC1 ~\n", "a\x1b[0m", "\t# é 🙂\x7f"])
def test_any_typed_text_reads_back(tmp_path, typed):
    key = Key("maps", "eagle-pass")
    save_pack(edited(opened(tmp_path, BY_HAND), key, {"blurb": typed}), tmp_path / "saved.toml")
    assert open_pack(tmp_path / "saved.toml").draft.values(key)["blurb"] == typed


def test_an_older_pack_keeps_its_format_while_it_can(tmp_path):
    draft = opened(tmp_path, "[cards.fort]\ncost = 2\n")
    assert text_of(edited(draft, FORT, {"cost": 3})) == "[cards.fort]\ncost = 3\n"


def test_an_older_pack_that_clashes_with_newer_records_keeps_its_meaning(tmp_path):
    draft = opened(tmp_path, '[terrains.desert]\nname = "Dunes"\nletter = "x"\nvalue = 2\n')
    meant = meaning(as_a_game_reads(tmp_path / "written.toml"), draft)
    assert meaning(draft.content, draft) == meant
    save_pack(edited(draft, Key("rules"), {"starting_gold": 9}), tmp_path / "saved.toml")
    saved = meaning(as_a_game_reads(tmp_path / "saved.toml"), draft)
    assert saved == meant | {"rules": replace(meant["rules"], starting_gold=9)}


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parents[1] / "fixtures/packs").rglob("*.toml")), ids=lambda path: path.name
)
def test_a_pack_of_any_release_means_the_same_once_it_is_saved(path, tmp_path):
    draft = open_pack(path).draft
    save_pack(draft, tmp_path / "saved.toml")
    before, after = (as_a_game_reads(file, draft.ours.game) for file in (path, tmp_path / "saved.toml"))
    assert meaning(after, draft) == meaning(before, draft) == meaning(draft.content, draft)
