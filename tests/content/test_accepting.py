"""Every way in for a pack refuses and warns alike."""

import pytest
from click.testing import CliRunner

from monumental_gui import GameError, new_game, starting
from monumental_gui.cli.group import monumental
from monumental_gui.content import trials
from tests.content.extremes import RICHES

MILL = '[cards.mill]\nname = "Mill"\n'


def warnings(path):
    return starting.with_packs("monumental", [path]).warnings


def test_turns_that_hardly_end_are_refused_from_python_and_in_a_simulation(write, monkeypatch):
    monkeypatch.setattr(trials, "MOST_DECISIONS", 2000)
    with pytest.raises(GameError, match="a turn hardly ends"):
        new_game(["human", "human"], packs=[write(RICHES)])
    result = CliRunner().invoke(
        monumental, ["simulate", "--seats", "normal,easy", "--pack", str(write(RICHES))]
    )
    assert result.exit_code == 2 and "a turn hardly ends" in result.stderr


def test_a_simulation_passes_warnings_on_apart_from_its_results(write):
    result = CliRunner().invoke(
        monumental, ["simulate", "--json", "--pack", str(write(f'{MILL}type = "building"'))]
    )
    assert "never comes into play" in result.stderr and result.stdout.startswith('{"seed"')


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (f'{MILL}type = "wonder"\nera = "modern"\ncost = 2', "second_stage: It is left out, so completing"),
        (f'{MILL}type = "knowledge"\nera = "modern"', "cost: It is left out, so taking the card is free"),
        (f'{MILL}type = "building"\nera = "medieval"\ncost = 2', "It does nothing"),
        (
            f'{MILL}type = "building"\nera = "modern"\ncost = 2\nyields.gold = 1',
            "era: It never comes into play",
        ),
        ('[tokens.poor]\nkind = "barbarian"\nstrength = 1', "It names no reward"),
        ('[automa_cards.idle]\nname = "Idle"', "It does nothing"),
        (
            '[heroes.idle]\nname = "Idle"\nera = "modern"\nprice = 1\nposts = [{ place = "city" }]',
            "does nothing",
        ),
    ],
)
def test_a_field_that_was_most_likely_forgotten_gets_a_warning(write, text, warning):
    [given] = warnings(write(text))
    assert warning in given


def test_a_zero_that_is_written_out_gets_none(write):
    assert warnings(write(f'{MILL}type = "wonder"\nera = "modern"\ncost = 0\nsecond_stage = 0')) == []


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Крепость", "cp1251"),
        ("Форт II", "koi8-r"),
        ("Φρούριο", "cp1253"),
        ("מבצר", "cp1255"),
        ("堡垒", "gbk"),
    ],
)
def test_another_alphabets_code_page_is_refused_with_the_way_out(refused, name, encoding):
    assert "in UTF-8" in refused(f'[cards.fort]\nname = "{name}"'.encode(encoding))


@pytest.mark.parametrize("name", ["Château d’été", "Größe", "Été à Nice", "Þýðing"])
def test_western_letters_are_read_and_the_guess_is_told(write, name):
    content, _, [warning] = starting.with_packs(
        "monumental", [write(f'[cards.fort]\nname = "{name}"'.encode("cp1252"))]
    )
    assert content.data["cards"]["fort"]["name"] == name and "read as Windows-1252" in warning


def test_the_letters_of_a_comment_do_not_matter(write):
    assert warnings(write("# Крепость\n[cards.fort]\ncost = 1".encode("cp1251"))) == []
