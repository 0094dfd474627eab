"""Errors that can reach the window, in another language. Ids and the names of fields stay as they are."""

import re

import pytest

from monumental_gui import Match, new_game, starting
from monumental_gui.content import PackError
from monumental_gui.engine import GameError
from monumental_gui.match import SaveError
from tests.pseudo_language import disguised, pseudo_language, untranslated


@pytest.fixture(autouse=True)
def translated():
    with pseudo_language():
        yield


def own_words(text):
    """Without what is quoted from the file."""
    return re.sub(r"""'[^']*'|`[^`]*`|\[\w+|\w+ = "…\"""", "", str(text))


@pytest.mark.parametrize(
    "text",
    [
        "",
        "cost: 3",
        "cost = 3",
        "cost = [1 2]",
        "[card.fort]",
        "[cards]\ncost = 3",
        "[cards.workshp]\ncost = 3",
        "[cards.fort]\ncost = []",
        "[cards.fort]\nglyph = 'x'",
        "[cards.fort]\nuse = ['draw']",
        "[cards.fort]\nuse = [{ do = 'gian' }]",
        "[cards.fort]\nuse = [{ do = 'gain' }]",
        "[pack]\nformat = 99",
        "[pack]\ngame = 'antiquity'",
    ],
)
def test_why_a_pack_is_refused_is_translated(packed, text):
    with pytest.raises(PackError) as caught:
        packed(text)
    [finding] = caught.value.findings
    assert untranslated([own_words(finding.problem.problem)]) == []


def test_what_a_pack_changes_is_translated(write):
    accepted = starting.with_packs("antiquity", [write("[rules]\nactions = 4")])
    assert accepted.changes == [f"[rules] {disguised('changed')}: actions"]


@pytest.mark.parametrize("seats", [["human", "automa:9"], ["human", "easy:1"], ["human", "hrad"]])
def test_why_a_game_cannot_be_set_up_is_translated(seats):
    with pytest.raises(GameError) as caught:
        new_game(seats, 1)
    assert untranslated([own_words(caught.value)]) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda saved: b"",
        lambda saved: b"{}",
        lambda saved: saved[:900],
        lambda saved: saved.replace(b'"controllers":[', b'"controllers":[?'),
        lambda saved: saved.replace(b'"controllers":["human",', b'"controllers":[1,'),
        lambda saved: saved.replace(b'"version":', b'"version":9'),
        lambda saved: saved.replace(b'"controllers":["human",', b'"controllers":['),
    ],
)
def test_why_a_save_does_not_open_is_translated(tmp_path, damage):
    path = tmp_path / "game.monumental"
    Match(new_game(["human", "human"], 1, game="antiquity")).save(path)
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(SaveError) as caught:
        Match.load(path)
    assert untranslated([own_words(caught.value.cause)]) == []


def test_why_there_is_no_undo_is_a_translated_string():
    match = Match(new_game(["human", "human"], 1))
    assert match.why_no_undo == disguised("There is nothing to take back.")
