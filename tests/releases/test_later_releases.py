"""What a later release might change, tried on today's code: stored games and packs must not notice."""

import json
from copy import deepcopy

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from monumental_gui import GameError, Match, catalog, starting
from monumental_gui.cli.group import monumental
from monumental_gui.content import Content
from monumental_gui.content.packs.applying import apply_packs
from monumental_gui.content.packs.file import FORMAT, read_pack
from monumental_gui.content.packs.newcomers import ids_known_in, record_keys
from monumental_gui.games.monumental import scoring
from monumental_gui.games.monumental.manifest import MONUMENTAL
from monumental_gui.games.monumental.model import resources
from monumental_gui.games.monumental.validation import errors
from monumental_gui.match.saves import restore
from tests.releases.archives import EXPECTED

PARTS = catalog.parts_of("monumental")


@pytest.fixture
def first(unpacked):
    restore._checked_content.cache_clear()
    return unpacked / "1.0"


def verify(path):
    return CliRunner().invoke(monumental, ["verify", str(path)])


@pytest.mark.parametrize(
    "change",
    [
        lambda patch: patch.setitem(resources.RESOURCES, "camels", resources.RESOURCES["gold"]),
        lambda patch: patch.setattr(MONUMENTAL, "seats", range(2, 7)),
        lambda patch: patch.setattr(errors, "MOST_POLICIES", 4),
    ],
    ids=["a new resource", "six seats", "a tighter limit on packs"],
)
def test_a_save_opens_and_replays_after(first, monkeypatch, change):
    change(monkeypatch)
    assert verify(first / "saves" / "five-everything.monumental").exit_code == 0


@pytest.mark.parametrize(("name", "told"), [("solo", "result 46–40"), ("solo-half", "scored another way")])
def test_verify_notices_scoring_that_was_changed_without_being_pinned(first, monkeypatch, name, told):
    monkeypatch.setattr(scoring, "_dominance", lambda *_: 0)
    result = verify(first / "saves" / f"{name}.monumental")
    assert result.exit_code == 1 and told in result.stderr


@pytest.mark.parametrize(
    ("name", "correct"),
    [
        ("solo", lambda data: data["match"].update(revision=2)),
        ("four-everything", lambda data: data["content"]["hero_rules"].update(attackers_are_units=True)),
        (
            "three-monsters",
            lambda data: data["content"]["monster_rules"].update(wonders_defend_emptied=False),
        ),
        ("cards-two", lambda data: data["content"]["rules"].update(fewest_pages=0)),
    ],
)
def test_each_corrected_rule_would_change_a_game_of_the_first_release(first, tmp_path, name, correct):
    """So it is the pinning, and no luck, that keeps them whole."""
    path = first / "saves" / f"{name}.monumental"
    stored = Match.load(path)
    data = json.loads(path.read_bytes())
    correct(data)
    setup = replace(stored.game.setup, revision=data["match"]["revision"])
    game = starting.start(setup, Content(data["content"]))
    for decision, link in enumerate(stored.saved().latest.chain()[1:]):
        if game.decision != stored.at(decision).decision:
            return
        game.choose(link.move.choice.on_offer(game))
    pytest.fail("The correction makes no difference to this game.")


def test_a_save_of_later_rules_is_refused_as_newer(first, tmp_path):
    data = json.loads((first / "saves" / "solo.monumental").read_bytes())
    data["match"]["revision"] = 99
    (tmp_path / "a.monumental").write_text(json.dumps(data))
    with pytest.raises(GameError, match=r"newer version of the program \(revision 99"):
        Match.load(tmp_path / "a.monumental")


def test_the_ids_of_format_1_are_those_that_the_first_release_exported(first):
    for game in catalog.GAMES:
        files = [name for name, pack in EXPECTED["1.0"]["packs"].items() if pack["game"] == game]
        packs = [read_pack(first / "packs" / name) for name in files if not name.startswith("manual")]
        parts = catalog.parts_of(game)
        exported = {key for pack in packs for key in record_keys(Content(pack.sections), parts)}
        listed = {(section, id) for section, ids in ids_known_in(1)[game].items() for id in ids}
        assert listed == exported <= record_keys(starting.content_of(game), parts)


@pytest.fixture
def later():
    """Built-in content that has since gained records with the ids and the letter of the manual's examples."""
    data = deepcopy(starting.content_of("monumental").in_play([]).data)
    data["terrains"] |= {"dunes": {"name": "Dunes", "letter": "d", "value": 3}}
    data["maps"]["oasis"] = {"name": "Oasis", "seats": 2, "layout": "C1 db2 sb2 C2"}
    data["cards"]["caesar"] = {"name": "Julius", "type": "warlord", "use": [{"do": "draw"}]}
    data["cards"]["cyclops"] = {"name": "Cyclopean Wall", "type": "building", "era": "modern", "cost": 1}
    data["civilizations"]["gaul"] = data["civilizations"]["greece"] | {"warlord": "caesar"}
    data["civilizations"]["rome"] = data["civilizations"]["egypt"] | {"blurb": "Ours."}
    data["heroes"]["hannibal"] = data["heroes"]["cleopatra"]
    return Content(data)


def test_the_manuals_examples_keep_their_own_records_and_ours_give_way(first, later):
    paths = sorted((first / "packs").glob("manual-packs-0*"))
    content, _, warnings = apply_packs(later, paths, PARTS)
    assert (
        content.data == apply_packs(starting.content_of("monumental").in_play([]), paths, PARTS).content.data
    )
    left_out = {warning.problem.record for warning in warnings if "left out" in str(warning)}
    assert left_out == {"dunes", "oasis", "caesar", "cyclops", "gaul", "rome", "hannibal"}


@pytest.mark.parametrize(
    "text",
    [
        "[cards.caesar]\nname = 'Gaius'",
        f"[pack]\nformat = {FORMAT}\n[cards.caesar]\nname = 'Gaius'\ntype = 'warlord'",
    ],
)
def test_a_pack_that_knows_a_newer_record_changes_it(later, tmp_path, text):
    (tmp_path / "a.toml").write_text(text)
    data = apply_packs(later, [tmp_path / "a.toml"], PARTS).content.data
    assert data["cards"]["caesar"]["use"] and data["cards"]["caesar"]["name"] == "Gaius"
    assert "gaul" in data["civilizations"]


def test_an_old_pack_may_remove_what_only_a_newer_record_needs(later, tmp_path):
    later.data["civilizations"]["rome"] |= {"building": "mine"}
    (tmp_path / "a.toml").write_text(
        "[rules]\nstarting_deck = { fort = 9, mine = 0 }\n[cards.mine]\nremove = true"
    )
    assert "rome" not in apply_packs(later, [tmp_path / "a.toml"], PARTS).content.data["civilizations"]


@pytest.mark.parametrize("format", range(1, FORMAT))
def test_an_old_packs_own_desert_and_oasis_are_played_with_or_without_ours(tmp_path, format):
    (tmp_path / "a.toml").write_text(
        f"[pack]\nformat = {format}\n"
        "[terrains.desert]\nname = 'Sand'\nletter = 'j'\nvalue = 3\n"
        "[cards.oasis]\nname = 'Well'\ntype = 'building'\nera = 'classical'\ncost = 1\n"
        "yields = { gold = 1 }\n"
        "[maps.salt-road]\nname = 'Mine'\nseats = 2\nlayout = 'C1 jb2 mb2 C2'"
    )
    for modules in ([], ["lost-kingdoms"]):
        game = starting.new_game(
            ["human"] * 2, 1, map="salt-road", modules=modules, packs=[tmp_path / "a.toml"]
        )
        assert list(game.setup.modules) == modules
        assert game.rules.board.values["b1"] == 3 and game.rules.board.terrains["b1"].is_plain
        assert game.rules.cards["oasis"].yields == {"gold": 1} and not game.rules.cards["oasis"].lasting
