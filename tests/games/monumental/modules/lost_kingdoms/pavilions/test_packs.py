"""What a pack may do with Pavilions."""

import pytest

from monumental_gui import new_game
from monumental_gui.content.packs.errors import PackError
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from tests.games.monumental.modules.lost_kingdoms.pavilions.table import LEFT, PAVILIONS, TOP, MughalTable
from tests.games.monumental.table import Table


@pytest.mark.parametrize(
    ("pack", "problem"),
    [
        ('[cards.mine]\nlasting = [{ rule = "pavilions" }]', "Only a Warlord"),
        ("".join(f"[pavilions.{id}]\nremove = true\n" for id in list(PAVILIONS)[5:]), "a city has 6 sites"),
    ],
    ids=["on a Building", "too few"],
)
def test_what_cannot_be_played_is_refused(tmp_path, pack, problem):
    path = tmp_path / "pack.toml"
    path.write_text(pack, encoding="utf-8")
    with pytest.raises(PackError, match=problem):
        new_game(["human", "human"], 1, packs=[path])


def test_any_warlord_can_be_given_pavilions():
    table = MughalTable(changes={"cards": {"ramesses-ii": {"lasting": [{"rule": "pavilions"}]}}})
    table.end_turn()
    table.grant(gold=9)
    assert len(table.options(RaisePavilion)) == 6


@pytest.mark.parametrize("word", ["repeat_pavilion", "move_pavilion", "pavilions_gather"])
def test_the_words_do_nothing_for_a_seat_without_sites(word):
    table = MughalTable(changes={"cards": {"ramesses-ii": {"use": [{"do": word}]}}})
    table.end_turn()
    table.cross(0, 0)
    assert "Pavilion" in table.why_not(UseEffect("ramesses-ii"))


@pytest.mark.parametrize(
    "effect",
    [
        {"do": "repeat_pavilion"},
        {"do": "pavilions_gather"},
        {"do": "gain", "resources": {"gold": 1}, "per": "pavilions"},
    ],
    ids=str,
)
def test_the_words_do_nothing_while_the_module_is_off(effect):
    table = Table(changes={"cards": {"fort": {"use": [effect]}}})
    table.activate("fort")
    assert "Pavilion" in table.why_not(UseEffect("fort"))


def test_pavilions_that_fire_and_move_each_other_come_to_an_end():
    effects = [{"do": "move_pavilion"}, {"do": "repeat_pavilion"}]
    echoes = {f"kiosk-{line}": {"name": "Echo", "price": 1, "effects": effects} for line in range(6)}
    table = MughalTable(changes={"pavilions": echoes})
    for line in range(6):
        table.stand(line)
    table.cross(0, 0)
    table.accept()
    assert table.site(TOP).firings == table.site(LEFT).firings == 2
    assert len(table.fired()) <= 12
