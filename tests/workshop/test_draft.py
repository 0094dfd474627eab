"""A draft says only what differs from ours, and its file means what it shows."""

import pytest
from PIL import Image

from monumental_gui.content.packs.photos import encoded
from monumental_gui.workshop import recovery
from monumental_gui.workshop.document import text_of
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.files import file_name, open_pack, save_pack, suffix_for
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import edited, with_copy, with_new
from tests.workshop.packs import as_a_game_reads, errors, faults, opened

WORKSHOP = Key("cards", "workshop")
RULES = Key("rules")


@pytest.fixture
def blank():
    return Draft.blank("monumental")


def said(draft):
    return {name: table for name, table in draft.tables.items() if name != "pack"}


def test_only_what_differs_is_written_and_ours_again_is_nothing(blank):
    cost = blank.values(WORKSHOP)["cost"]
    dearer = edited(blank, WORKSHOP, {"cost": cost + 1})
    assert said(dearer) == {"cards": {"workshop": {"cost": cost + 1}}}
    assert (dearer.status(WORKSHOP), dearer.differences(WORKSHOP)) == ("changed", ["cost"])
    for back in (
        edited(dearer, WORKSHOP, {"cost": cost}),
        dearer.reset(WORKSHOP),
    ):
        assert text_of(back) == text_of(blank)


def test_a_removed_card_leaves_the_deck_by_a_count_of_nothing(blank):
    draft = blank.removed(Key("cards", "library"))
    assert draft.status(Key("cards", "library")) == "removed"
    assert draft.tables["rules"] == {"starting_deck": {"library": 0}}
    assert errors(draft) == []


def test_a_removed_civilization_takes_its_automas_card_along(blank):
    assert errors(blank.removed(Key("civilizations", "atlantis"))) == []


def test_a_field_that_toml_cannot_empty_restates_its_record(blank, tmp_path):
    key = next(key for key in blank.keys if key.section == "automa_cards" and blank.values(key)["special"])
    draft = edited(blank, key, {"specialty": None})
    save_pack(draft, tmp_path / "pack.toml")
    card = as_a_game_reads(tmp_path / "pack.toml").data["automa_cards"][key.id]
    assert not card.keys() & {"specialty", "special"}
    assert card["plain"] == blank.values(key)["plain"]


def test_a_building_that_becomes_a_policy_loses_its_cost_and_era(blank):
    draft, key = with_new(blank, "cards", "Vineyard")
    policy = edited(draft, key, {"type": "policy"})
    assert policy.entry(key) == {"name": "Vineyard", "type": "policy"}
    assert edited(policy, key, {"type": "wonder"}).values(key)["second_stage"] > 0


@pytest.mark.parametrize(
    ("name", "id"),
    [("Notre Château!", "notre-chateau"), ("Workshop", "workshop-2"), ("?!", "cards"), ("Храм", "храм")],
)
def test_ids_are_made_from_names(blank, name, id):
    assert with_copy(blank, WORKSHOP, name)[1].id == id


@pytest.mark.parametrize("game", ["monumental", "antiquity"])
def test_a_new_record_of_any_kind_is_sound_and_reads_back(game, tmp_path):
    draft = Draft.blank(game)
    for section in filter(draft.ours.has_records, draft.ours.sections):
        draft, _ = with_new(draft, section, "Novelty")
    assert errors(draft) == []
    save_pack(draft, tmp_path / "pack.toml")
    assert as_a_game_reads(tmp_path / "pack.toml", game).data == draft.content.data


def test_every_record_of_ours_can_be_written_out_in_full(blank, tmp_path):
    draft = blank
    copies = {}
    for key in blank.keys[::9]:
        if key.id and key.section not in ("pieces", "automa_cards"):
            draft, copies[key] = with_copy(draft, key, "Copy")
    save_pack(draft, tmp_path / "pack.toml")
    again = open_pack(tmp_path / "pack.toml").draft
    assert [again.values(key) for key in copies.values()] == [draft.values(key) for key in copies.values()]


def test_all_faults_come_at_once_each_at_its_field(tmp_path):
    draft = opened(
        tmp_path,
        """
        [cardz.fort]
        cost = 1
        [cards.Fort]
        cots = 2
        use = [{do = "draw"}, {do = "either", choices = [[{do = "draw", count = 9}], [{do = "recall"}]]}]
        [cards.hut]
        name = "Hut"
        type = "building"
        [civilizations.egypt]
        warlord = "mine"
        """,
    )
    fort = Key("cards", "fort")
    assert {(fault.key, fault.way, fault.stray, fault.is_warning) for fault in faults(draft)} == {
        (None, (), ("cardz",), False),
        (fort, (), ("cards", "Fort", "cots"), False),
        (fort, ("use", 1, "choices", 0, 0, "count"), (), False),
        (Key("civilizations", "egypt"), ("warlord",), (), False),
        (Key("cards", "hut"), (), (), True),
        (Key("cards", draft.ours.fields(Key("civilizations", "egypt"))["warlord"]), (), (), True),
    }
    assert draft.values(fort)["use"][1]["choices"][0] == [{"do": "draw", "count": 9}]
    assert any("“Mine”" in text for _, _, text in errors(draft))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[civilizations.greece]\nwarlord = 'fort'", "of type Warlord, and “Fort” is a Building."),
        ("[pieces.outpost]\nholds_land = false", "The rules need this to be ticked."),
        ("[cards.petra]\nera = 'x'", "Choose from: Classical, "),
    ],
)
def test_a_fault_speaks_as_the_forms_do(tmp_path, text, words):
    [(_, _, said)] = errors(opened(tmp_path, text))
    assert words in said


def test_pictures_make_it_a_monupack_and_survive_a_crash(blank, tmp_path):
    photo = encoded(Image.new("RGB", (40, 30), "red"))
    draft = blank.with_picture(WORKSHOP, photo)
    assert (suffix_for(blank), suffix_for(draft)) == (".toml", ".monupack")
    assert suffix_for(edited(draft, WORKSHOP, {"picture": ""})) == ".toml"
    save_pack(draft, tmp_path / "box.monupack")
    again, holds_more = open_pack(tmp_path / "box.monupack")
    assert (again.content.data, holds_more) == (draft.content.data, False)
    recovery.keep(tmp_path / "draft", recovery.Unsaved(draft, None, None, WORKSHOP))
    assert recovery.recover(tmp_path / "draft") == (draft, None, None, WORKSHOP)


def test_a_damaged_draft_is_passed_over(tmp_path):
    (tmp_path / "draft.json").write_text('{"game": 3')
    assert recovery.recover(tmp_path) is None


@pytest.mark.parametrize(
    ("typed", "name"), [("../A/B?", "-A-B-"), ("nul", "-nul"), ("...", "-"), ("Ma boîte", "Ma boîte")]
)
def test_any_name_becomes_a_file_in_its_folder(typed, name):
    assert file_name(typed) == name
