import os

import msgspec
import pytest

from monumental_gui import Match, new_game, starting
from monumental_gui.content import Content
from monumental_gui.match import SaveError
from tests.engine.toy import DRAW, PASS, TAKE, ToyState
from tests.match.playing import any_option, fullest_game, mutable_parts, play, played, reloaded


def test_a_game_saved_and_reloaded_at_every_kind_of_question_ends_as_the_unbroken_one(
    game_id, tmp_path, monkeypatch
):
    # Waiting for the disk so many times would prove nothing more.
    monkeypatch.setattr(os, "fsync", lambda file: None)
    match = Match(fullest_game(game_id))
    id, seen = match.id, set()
    while match.game.decision:
        match.choose(any_option(match.game))
        decision, pending = match.game.decision, tuple(map(type, match.game.state.stack))
        if pending not in seen or match.decisions % 10 == 0:
            match = reloaded(match, tmp_path)
            assert match.game.decision == decision
        seen.add(pending)
    unbroken = played(game_id)
    assert (match.id, match.game.digest(), match.divergence()) == (id, unbroken.game.digest(), None)
    assert (match.log(), match.timeline()) == (unbroken.log(), unbroken.timeline())


def faults_of_copying(game):
    """Each field that a clone shares or loses, or that a save loses."""
    state, clone = game.state, game.clone().state
    saved = game.restored(msgspec.json.decode(msgspec.json.encode(state))).state
    for field in state.__struct_fields__:
        value = getattr(state, field)
        if getattr(clone, field) != value or getattr(saved, field) != value:
            yield f"{field} is lost"
        elif mutable_parts(value) & mutable_parts(getattr(clone, field)):
            yield f"{field} is shared"


def test_every_field_of_the_state_is_cloned_and_saved(game_id):
    game = fullest_game(game_id, seed=2)
    while game.decision:
        clone, digest = game.clone(), game.digest()
        game.choose(any_option(game))
        assert not list(faults_of_copying(game))
        assert clone.digest() == digest


def test_a_field_forgotten_by_clone_is_found_out(toy, monkeypatch):
    game = toy(TAKE).game
    monkeypatch.setattr(
        ToyState,
        "clone",
        lambda self: ToyState(dice=self.dice.clone(), stack=self.stack[:], coins=self.coins),
    )
    assert list(faults_of_copying(game)) == ["round is lost", "decisions is lost", "coins is shared"]


def test_a_save_plays_on_with_its_own_cards_after_the_built_in_ones_have_changed(path, monkeypatch):
    play(Match(new_game(["human", "human"], 5)), 20).save(path)
    unbroken = play(Match(new_game(["human", "human"], 5))).game.digest()

    data = msgspec.json.decode(msgspec.json.encode(starting.content_of("monumental").data))
    for card in data["cards"].values():
        if card.get("cost"):
            card["cost"] += 1
    monkeypatch.setattr(starting, "built_in", lambda *folders: Content(data))

    assert play(Match(new_game(["human", "human"], 5))).game.digest() != unbroken
    assert play(Match.load(path)).game.digest() == unbroken


def test_names_come_back_as_they_were_typed(game_id, tmp_path):
    names = ['<b>"[{' * 100, "Ζωή\r\n\\"]
    match = reloaded(Match(new_game(["human", "human"], 1, game=game_id, names=names)), tmp_path)
    assert [seat.name for seat in match.game.setup.seats] == names


def test_a_full_disk_leaves_the_earlier_save_and_no_litter(toy, path, monkeypatch):
    toy(DRAW).save(path)
    before = path.read_bytes()

    def full(file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match=r"game\.monumental: .*No space left"):
        toy(DRAW, PASS).save(path)
    assert (path.read_bytes(), list(path.parent.iterdir())) == (before, [path])


@pytest.mark.parametrize("name", ["missing/game.monumental", ".", "long" * 100])
def test_a_place_that_cannot_hold_a_save_is_named(toy, tmp_path, name):
    with pytest.raises(SaveError, match="cannot be written"):
        toy().save(tmp_path / name)
