from pathlib import Path

import pytest

from monumental_gui import catalog, starting
from monumental_gui.content import trials
from monumental_gui.content.packs.file import read_pack


def check(run, text):
    Path("box.toml").write_text(text, encoding="utf-8")
    return run("pack check box.toml")


def test_a_sound_pack_is_told_what_it_changes(run):
    result = check(run, "[cards.workshop]\ncost = 7\n[tokens.barbarian-1a]\nremove = true")
    assert result.exit_code == 0
    assert result.stdout.splitlines() == [
        "box.toml: OK, for Monumental.",
        "  [cards] changed: workshop",
        "  [tokens] removed: barbarian-1a",
    ]


@pytest.mark.parametrize("text", ["[rules]\nface_up = 4", "[Monuments.Petra]\nname = 'Raqmu'"])
def test_the_game_is_worked_out_from_the_words_of_the_pack(run, text):
    assert "OK, for Monuments: Wonders of Antiquity" in check(run, text).stdout


def test_a_misspelt_game_gets_a_suggestion(run):
    assert "Did you mean 'antiquity'?" in check(run, "[pack]\ngame = 'antiqity'").stderr


def test_errors_go_to_standard_error_a_line_each(run):
    result = check(run, "[cards.workshp]\ncost = 3\n[cards.fort]\ncots = 1")
    assert (result.exit_code, result.stdout) == (2, "")
    assert [line.rpartition(" ")[2] for line in result.stderr.splitlines()] == ["'workshop'?", "'cost'?"]


def test_a_trial_game_finds_riches_that_would_take_for_ever_to_spend(run, monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", 2000)
    result = check(run, "[cards.work-camp]\nuse = [{ do = 'gain', resources = { gold = 99 }, per = 'gold' }]")
    assert result.exit_code == 2
    assert "box.toml: A trial game for 2 seats failed. It had not ended after 2,000" in result.stderr


def test_a_module_that_suits_no_map_is_worth_a_note(run, every_trial_game):
    result = check(run, "[monster_rules]\nstrength = 9")
    assert result.exit_code == 0
    assert "could not be set up. Each Monster replaces a Barbarian token of strength 9" in result.stdout


def test_a_misspelt_icon_and_a_card_that_is_never_dealt_get_warnings(run):
    result = check(
        run, "[cards.fort]\nglyph = 'mdi6.casttle'\n[cards.mill]\nname = 'Mill'\ntype = 'building'"
    )
    icon, card = (line for line in result.stdout.splitlines() if "Warning" in line)
    assert result.exit_code == 0
    assert "[cards.fort] glyph" in icon and icon.endswith("Did you mean 'mdi6.castle'?")
    assert "[cards.mill]: It never comes into play" in card


def test_each_exported_pack_is_valid_alone_and_together_they_name_everything(run):
    assert run("pack export packs/new").exit_code == 0
    named = set()
    for path in Path("packs/new").iterdir():
        pack = read_pack(path)
        game = pack.heading.game
        assert starting.content_of(game, [path]).data == starting.content_of(game).data
        named |= {(game, section, id) for section, table in pack.sections.items() for id in table}
    assert named == {
        (game, section, id)
        for game in catalog.GAMES
        for section, table in starting.content_of(game).data.items()
        for id in table
    }


def test_an_exported_record_that_is_edited_is_no_longer_published(run):
    run("pack export .")
    path = Path("antiquity-monuments.toml")
    path.write_text(path.read_text("utf-8").replace('"Acropolis"', '"Parthenon"'), "utf-8")
    monuments = starting.content_of("antiquity", [path]).data["monuments"]
    assert (monuments["acropolis"]["origin"], monuments["petra"]["origin"]) == ("original", "published")


def test_export_overwrites_an_edited_pack_only_by_force(run):
    assert run("pack export .").exit_code == run("pack export .").exit_code == 0
    edited = Path("monumental-rules.toml")
    edited.write_text("# mine")
    result = run("pack export .")
    assert (result.exit_code, edited.read_text()) == (2, "# mine")
    assert "would overwrite monumental-rules.toml" in result.stderr
    assert run("pack export . --force").exit_code == 0
    assert "starting_gold" in edited.read_text("utf-8")
