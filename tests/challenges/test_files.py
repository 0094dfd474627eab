"""What a player's file can say, and how its faults are told."""

import re
import tomllib

import pytest
from msgspec.structs import replace

from monumental_gui import catalog
from monumental_gui.challenges import campaign, open_file
from monumental_gui.challenges.reading import read
from monumental_gui.content import PackError
from monumental_gui.engine import Goal
from monumental_gui.engine.goals import progress_of
from monumental_gui.engine.measures import COMMON
from tests.challenges.files import EXAMPLE, PAGE, PLAIN, begun, written, written_for_cards

CITY = ["work-camp", "fort", "library", "fort", "writing", "workshop", "mine", "library", "fort", "forum"]


def test_the_manuals_example_opens_without_a_warning(tmp_path):
    (path := tmp_path / "ford.toml").write_text(EXAMPLE, encoding="utf-8")
    scenario = open_file(path)
    assert (scenario.challenge.id, scenario.warnings) == ("own:the-ford", ())
    assert scenario.start().state.players[0].city[4] == "ferry-house"


def test_the_manual_gives_every_goal_in_the_words_that_the_player_reads(tmp_path):
    rows = re.findall(r"^\| `(\w+ = .*?)` \| (.*?) \|", PAGE, re.MULTILINE)
    documented = {name: (value, words) for goal, words in rows for name, value in tomllib.loads(goal).items()}
    every = {game: catalog.measures_of(game, catalog.modules_of(game)) for game in catalog.GAMES}
    assert documented.keys() == set(COMMON).union(*every.values())
    for game in (begun(tmp_path).game, read(written_for_cards(tmp_path)).start()):
        for name, measure in every[game.setup.game].items():
            value, words = documented[name]
            goal = Goal(name, subjects=tuple(value)) if isinstance(value, list) else Goal(name, value)
            assert str(measure.text(game, goal)) == words


def test_a_file_that_borrows_an_id_of_the_campaign_is_still_the_players_own(tmp_path):
    heading = PLAIN["challenge"] | {"id": campaign()[0].id}
    assert open_file(written(tmp_path, challenge=heading, limits={"turns": 1})).challenge.is_own


def test_a_position_is_laid_out_as_it_is_written(tmp_path):
    mine = {
        "city": CITY,
        "deck": ["pyramids", "quarry"],
        "archived": ["hieroglyphs"],
        "policies": ["chariots", "afterlife"],
        "construction": "pharos",
        "provinces": {"b1": ["warlord", "soldier"]},
        "wonders": {"b1": "pyramids"},
        "explorers": ["d2"],
    }
    position = {
        "era": "medieval",
        "development": ["castle"],
        "tokens": {"c1": "barbarian-1c"},
        "seats": [mine],
    }
    game = begun(tmp_path, position=position).game
    state = game.state
    player = state.players[0]
    assert (list(player.city), player.beneath[4]) == ([*CITY[:4], *CITY[5:]], ("writing",))
    assert (player.deck[: player.known], player.archived) == (("pyramids", "quarry"), ("hieroglyphs",))
    assert (player.policies, player.construction) == (("chariots", "afterlife"), "pharos")
    assert (state.pieces["b1"], state.wonders) == (("soldier", "warlord"), {"b1": ("pyramids",)})
    assert (player.explorers, state.tokens["c1"], state.display[0][-1]) == (
        ("d2", "a1"),
        "barbarian-1c",
        "castle",
    )
    assert "classical" not in {game.rules.cards[card].era for card in state.development}


@pytest.mark.parametrize("seed", range(4))
def test_any_monster_can_be_hidden_under_any_token_that_could_hide_one(tmp_path, seed):
    setup = PLAIN["setup"] | {"modules": ["monsters:1"], "seed": seed}
    tokens = begun(tmp_path, setup=setup, position={"tokens": {"b2": "hydra"}}).game.state.tokens
    assert tokens["b2"] == "hydra"


def test_a_path_means_the_same_with_and_without_quotes(tmp_path):
    ways = ({"players.1.stock.gold": 7}, {"players": {"1": {"stock": {"gold": 7}}}})
    assert [begun(tmp_path, put=put).game.state.players[1].stock["gold"] for put in ways] == [7, 7]


def test_another_seed_deals_anew_only_what_is_not_staged(tmp_path):
    scenario = read(written(tmp_path, position={"seats": [{"city": CITY}]}))
    other = scenario._replace(setup=replace(scenario.setup, seed=2))
    first, second = scenario.start().state, other.start().state
    assert (first.players[0].city == second.players[0].city, first.display == second.display) == (True, False)


def seat(**holdings):
    return {"position": {"seats": [holdings]}}


def changed(table, **fields):
    return {table: PLAIN[table] | fields}


def goals(**first):
    return {"stars": [{"gold": 1}, first, {"gold": 1}]}


FAULTS = [
    (changed("challenge", format=2), "newer version of the program (format 2;"),
    (changed("challenge", id="daily:2027-01-31"), "[challenge] id: Needs letters, digits and hyphens"),
    (changed("challenge", story="One line."), "[challenge] story: Needs a list"),
    (changed("challenge", picture="../../secret"), "[challenge] picture: Needs the name of a built-in"),
    (changed("challenge", picture="wonders/pyramid"), "Did you mean 'wonders/pyramids'?"),
    (changed("setup", game="chess"), "[setup] game: Unknown game 'chess'."),
    (changed("setup", seats=["easy", "automa"]), '[setup] seats: Needs exactly one "human" seat'),
    (changed("setup", seats=["automa", "human"]), "[setup] seats: Automas play last"),
    (changed("setup", civs=["egypt", "rome"]), "[setup]: Unknown civilization 'rome'."),
    ({"limit": {"rounds": 3}}, "[limit]: Unknown section 'limit'. Did you mean 'limits'?"),
    ({"limits": {"rounds": 3, "turns": 3}}, "[limits]: Has both `rounds` and `turns`"),
    ({"limits": {"forbid": ["fun"]}}, "[limits] forbid: 'fun' is nothing that can be forbidden."),
    ({"stars": [{"gold": 1}]}, "[stars]: Needs three tables [[stars]]"),
    ({"star": [{"gold": 1}]}, "[star]: Unknown section 'star'. Did you mean 'stars'?"),
    (goals(), "[stars 2]: Needs 1 to 3 goals."),
    (goals(wonder=1), "[stars 2] wonder: Unknown measure 'wonder'. Did you mean 'wonders'?"),
    (goals(wonders=0), "[stars 2] wonders: Needs a whole number from 1 to 999, not 0."),
    (goals(win=False), "[stars 2] win: Needs true, not false."),
    (goals(monsters=1), "[stars 2] monsters: This goal needs the module 'monsters', which is off."),
    (goals(hold=["z9"]), "[stars 2] hold: This goal cannot name 'z9'."),
    ({"position": {"era": "renaissance"}}, "[position] era: This game has no era 'renaissance'."),
    ({"position": {"development": ["castle"] * 2}}, "[position] development: No 'castle' is left"),
    ({"position": {"tokens": {"b1": "barbarian-3a"}}}, "[position] tokens.b1: No token 'barbarian-3a' has"),
    ({"position": {"seats": [{}] * 3}}, "[position] seats: The game has only 2 seats."),
    ({"position": {"seats": [{}, {"city": CITY}]}}, "seats[2].city: This seat has no city"),
    (seat(city=CITY[1:]), "[position] seats[1].city: Needs nine cards"),
    (seat(discards=["pyramid"]), "seats[1].discards: This game, with its modules, has no card 'pyramid'."),
    (seat(provinces={"b1": ["warlord"] * 2}), "seats[1].provinces.b1: No 'warlord' is left in the Capital."),
    (seat(wonders={"b1": "pyramids"}), "seats[1].wonders: The seat holds no Province 'b1'."),
    (seat(policies=["zen"]), "seats[1].policies: The seat has no Policy 'zen' left."),
    ({"put": {"players.0.stok": 1}}, "[put] players.0.stok: The position has no 'stok' there. Did you mean"),
    ({"put": {"players.2.known": 1}}, "[put] players.2: The list there has 2 places"),
    ({"put": {"players.0.known": "all"}}, "[put]: A value does not fit its place: Expected `int`"),
    ({"put": {"players.0.known": 1.5}}, "[put] players.0.known: Needs text, a whole number"),
    ({"put": {"dice.seed": 1}}, "[put] dice.seed: A challenge begins at its first turn"),
    ({"put": {"players.0.deck": []}}, "[put]: No game can stand like this. Cards are lost or doubled"),
    ({"bring": {"players.0.construction": "shed"}}, "[bring] players.0.construction: No pile of this game"),
    ({"cards": {"fort": {"cost": "dear"}}}, "[cards.fort] cost: Needs a whole number"),
]


@pytest.mark.parametrize(("tables", "told"), FAULTS, ids=[told[:40] for _, told in FAULTS])
def test_a_fault_is_told_with_its_file_its_place_and_its_cause(tmp_path, tables, told):
    with pytest.raises(PackError) as refusal:
        open_file(path := written(tmp_path, **tables))
    assert str(refusal.value).startswith(str(path))
    assert told in str(refusal.value)


def test_the_faults_of_several_tables_are_told_together(tmp_path):
    with pytest.raises(PackError) as refusal:
        open_file(written(tmp_path, {"joy": 1}, {"gold": 1}, limits={"rounds": 0}, rules={"tax": 1}))
    assert [finding.problem.section for finding in refusal.value.findings] == ["limits", "stars 1", "rules"]


@pytest.mark.parametrize("table", ["stars", "position.seats"])
def test_single_brackets_are_not_taken_for_a_table_too_many(tmp_path, table):
    (path := tmp_path / "ford.toml").write_text(EXAMPLE.replace(f"[[{table}]]", f"[{table}]", 1))
    with pytest.raises(PackError, match=rf"Write \[\[{table}]] each time, in double brackets"):
        open_file(path)


def test_a_pack_is_no_challenge(tmp_path):
    (path := tmp_path / "pack.toml").write_text("[rules]\nstarting_gold = 3")
    with pytest.raises(PackError, match=r"It is no challenge: it has no table \[challenge\]"):
        open_file(path)


def test_a_star_that_is_given_away_or_out_of_reach_is_warned_of(tmp_path):
    scenario = open_file(written(tmp_path, {"provinces": 1}, {"keep": ["d1"]}, limits={"turns": 1}))
    assert [warning.partition(": ")[2] for warning in scenario.warnings] == [
        "[stars 2]: This star is out of reach from the start.",
        "[stars]: Thoughtless play has earned 1 star.",
    ]


def test_a_files_texts_are_single_lines_and_never_templates(tmp_path):
    match = begun(tmp_path, challenge=PLAIN["challenge"] | {"notes": ["{n}\n  <b>%s</b>"]})
    assert list(map(str, progress_of(match.game).limits)) == ["{n} <b>%s</b>"]
