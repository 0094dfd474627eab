"""A module can be an expansion."""

import pytest

from monumental_gui import GameError, Match, new_game, starting
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.core.vocabulary import Effect
from monumental_gui.games.monumental.effects.gaining import Gain
from monumental_gui.rivals import advise
from tests.games.monumental.modules.riders.installing import riders_in_the_catalog
from tests.games.monumental.table import Table
from tests.match.playing import play, reloaded

PAIR = ["human", "human"]
SEEDS = range(12)


def digests():
    return [
        play(Match(new_game(PAIR, seed, map=map))).game.digest()
        for seed, map in enumerate([None, "generated"])
    ]


@pytest.fixture(scope="module")
def without_it():
    return digests()


@pytest.fixture(scope="module", autouse=True)
def riders(without_it):
    with riders_in_the_catalog():
        yield


def test_switched_off_it_changes_no_game(without_it):
    assert digests() == without_it


def test_switched_off_it_deals_no_card_and_seats_no_civilization():
    game = new_game(["human"] * 5, 1)
    assert "camel-fair" not in game.rules.cards and "scythia" not in game.rules.content["civilizations"]
    assert "camels" not in game.state.players[0].stock


def test_switched_on_its_cards_civilization_and_map_are_among_those_drawn():
    games = [new_game(PAIR, seed, modules=["riders"]) for seed in SEEDS]
    assert all(
        "camel-fair" in (*game.state.development, *game.state.boxed, *sum(game.state.display, ()))
        for game in games
    )
    assert (
        "scythia" in games[0].rules.content["civilizations"]
        and "sea-of-grass" in games[0].rules.content["maps"]
    )


@pytest.mark.parametrize("choice", [{"civs": ["scythia", None]}, {"map": "sea-of-grass"}])
def test_naming_its_civilization_or_its_map_switches_it_on(choice):
    assert "riders" in new_game(PAIR, 1, **choice).setup.modules


@pytest.fixture
def table():
    return Table(civs=["scythia", "greece"], layout="C1 pb1 mb2 C2", warlords=True)


def test_its_resource_is_yielded_and_kept(table):
    table.activate("stud-farm")
    table.end_turn()
    assert table.stock(0) == {"camels": 2}


def test_its_effect_deed_and_tally_work_together(table):
    assert str(table.why_not(UseEffect("tomyris"))) == "You have no Camel."
    table.grant(camels=3)
    table.play(UseEffect("tomyris"))
    assert table.stock() == {"camels": 2, "gold": 1, "culture": 2}
    assert "Once a turn, ride a Camel to gain 1 Gold." in map(str, table.game.rules.cards["tomyris"].text())


def test_subclassing_an_effect_leaves_it_a_word():
    assert Effect.members()["gain"] is Gain and issubclass(Effect.members()["raid"], Gain)


def test_its_terrain_takes_a_toll_in_its_resource(table):
    table.grant(military=2)
    assert (
        str(table.why_not(Conquer("b1"))) == "It costs 2 Military and 1 Camel, which is more than you have."
    )
    table.grant(camels=1)
    table.play(Conquer("b1"))
    table.accept()
    assert table.player().provinces == ("b1",) and "camels" not in table.stock()


def test_rivals_and_the_automa_play_it_and_it_is_saved_and_replayed(tmp_path):
    match = Match(
        new_game(["easy", "automa"], 3, civs=["scythia", None], map="sea-of-grass", modules=["heroes"])
    )
    while match.game.decision:
        for option in advise(match.game, "easy").choices:
            match.choose(option)
        match.game.check()
    assert reloaded(match, tmp_path).divergence() is None


def test_a_pack_can_use_its_words_but_no_record_outside_it_may_need_its_records(tmp_path):
    pack = tmp_path / "a.toml"
    pack.write_text("[cards.fort]\nyields = { Camels = 1, military = 1 }")
    play(Match(new_game(PAIR, 1, packs=[pack]))).game.check()
    pack.write_text("[civilizations.greece]\nbuilding = 'stud-farm'")
    with pytest.raises(GameError, match=r"riders switched off.*stud-farm"):
        starting.content_of("monumental", [pack])
