"""A game keeps the pictures that it needs."""

import json
import pickle
import shutil

import pytest

from monumental_gui import Match, new_game
from monumental_gui.content.pictures import keys_in
from monumental_gui.match import Library
from monumental_gui.match.saves import read
from monumental_gui.match.saves.pictures import needed_by
from tests.photos import PACK, SAVE, SECRET, forget_pictures, pack_with, photo


@pytest.fixture(autouse=True)
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("MONUMENTAL_HOME", str(tmp_path / "elsewhere"))
    monkeypatch.setattr("monumental_gui.content.packs.accepting._tried", lambda *given: [])
    return Library(tmp_path / "home")


def pictures(match):
    return needed_by(match.game)


def loaded_afresh(path):
    forget_pictures()
    return Match.load(path)


def autosaved(library, match):
    autosave = library.autosave(match, pytest.fail)
    autosave.save()
    autosave.close()
    return autosave.path


def changed(tmp_path, change):
    (path := tmp_path / "changed.monumental").write_bytes(change(SAVE.read_bytes()))
    return path


def test_a_saved_file_has_its_pictures_anywhere(tmp_path):
    pack = pack_with(tmp_path / "box.monupack", photo(), ["cards.fort", "cards.library"])
    match = Match(new_game(["human", "human"], 1, packs=[pack]))
    [picture] = pictures(match).values()
    match.save(tmp_path / "game.monumental")
    pack.unlink()
    again = loaded_afresh(tmp_path / "game.monumental")
    for one in (again, again.rematch(), again.again(), again.branch(0)):
        assert list(pictures(one).values()) == [picture]
    assert SECRET.encode() not in picture
    assert len(json.loads((tmp_path / "game.monumental").read_bytes())["pictures"]) == 1


def test_a_game_keeps_no_picture_of_a_module_that_is_off(tmp_path):
    hero = min(new_game(["human"] * 2, 1, modules=["heroes"]).rules.content["heroes"])
    pack = pack_with(tmp_path / "box.monupack", photo(), [f"heroes.{hero}"])
    assert not pictures(Match(new_game(["human"] * 2, 1, packs=[pack])))
    assert pictures(Match(new_game(["human"] * 2, 1, modules=["heroes"], packs=[pack])))


def test_the_stored_save_is_sealed_and_replays():
    match = loaded_afresh(SAVE)
    assert len(pictures(match)) == 3
    assert read.parse(SAVE)[1] and match.divergence() is None


def test_what_goes_to_the_rivals_holds_no_picture():
    match = Match.load(SAVE)
    assert b"JFIF" not in pickle.dumps((match.game.setup, dict(match.game.rules.content)))


@pytest.mark.parametrize(
    ("change", "left"),
    [
        (lambda data: data.replace(b"\n", b"\r\n"), 3),
        (lambda data: json.dumps(json.loads(data), indent=2).encode(), 3),
        (lambda data: data[:-500], 2),
        (lambda data: data[:-500] + b"AAAA" + data[-496:], 2),
        (lambda data: data[:-500] + b'\0"{' + data[-497:], 2),
    ],
    ids=["line ends", "reformatted", "cut off", "changed", "garbled"],
)
def test_no_harm_to_its_pictures_keeps_a_game_from_opening(tmp_path, change, left):
    match = loaded_afresh(changed(tmp_path, change))
    assert len(pictures(match)) == left
    match.save(tmp_path / "again.monumental")
    assert len(pictures(loaded_afresh(tmp_path / "again.monumental"))) == left


def test_pictures_do_not_count_towards_the_limit_on_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(read, "MOST_MEGABYTES", 1)
    path = changed(tmp_path, lambda data: data.replace(b'"pictures":{', b'"pictures":{' + b" " * 1_000_000))
    assert len(pictures(loaded_afresh(path))) == 3


def test_autosave_writes_each_picture_once(library):
    match = Match.load(SAVE)
    autosave = library.autosave(match, pytest.fail)
    states = []
    for _ in range(2):
        match.choose(match.game.decision.options[0])
        autosave.save()
        autosave.flush()
        states.append({file: file.stat().st_ino for file in (library.home / "pictures").iterdir()})
    autosave.close()
    assert len(states[0]) == 3 and states[0] == states[1]
    assert "pictures" not in json.loads(autosave.path.read_bytes())
    [earlier] = autosave.path.parent.glob("earlier/*")
    for path in (autosave.path, earlier):
        assert len(pictures(loaded_afresh(path))) == 3


def test_an_autosave_opens_without_its_pictures_and_the_pack_mends_them(library):
    path = autosaved(library, Match.load(SAVE))
    first, second, _ = (library.home / "pictures").iterdir()
    first.unlink()
    second.write_bytes(b"damaged")
    assert len(pictures(loaded_afresh(path))) == 1
    autosaved(library, Match.load(SAVE).rematch())
    assert len(pictures(loaded_afresh(path))) == 3


def test_a_folder_that_vanishes_in_play_gets_its_pictures_back(library):
    autosave = library.autosave(Match.load(SAVE), pytest.fail)
    autosave.save()
    autosave.flush()
    shutil.rmtree(library.home)
    autosave.close()
    assert len(pictures(loaded_afresh(autosave.path))) == 3


def test_a_picture_goes_with_the_last_game_that_needs_it(library, tmp_path):
    other = pack_with(tmp_path / "box.monupack", photo())
    kept = Match(new_game(["human"] * 2, 1, packs=[PACK]))
    paths = [
        autosaved(library, one) for one in (Match(new_game(["human"] * 2, 1, packs=[PACK, other])), kept)
    ]
    library.discard(paths[0])
    stored = library.home / "pictures"
    assert sorted(file.stem for file in stored.iterdir()) == keys_in(kept.game.rules.content)
    library.discard(paths[1])
    assert not any(stored.iterdir())
