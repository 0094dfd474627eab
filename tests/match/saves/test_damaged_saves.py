import json
import os
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from monumental_gui import Match
from monumental_gui.match import SaveError
from monumental_gui.match.saves.write import encode, sealed
from tests.match.playing import play, played

quick = settings(
    max_examples=40, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@cache
def good(game="monumental"):
    return encode(played(game, 25).saved())


def edited(**fields):
    return json.dumps(json.loads(good()) | fields).encode()


def within(value):
    return b'{"format":"monumental-save","version":1,"state":%s}' % value


def with_content(section, entries):
    content = json.loads(good())["content"]
    return edited(content=content | {section: content[section] | entries})


REFUSALS = {
    "empty": (lambda: b"", "empty"),
    "zeroed": (lambda: bytes(4096), "empty"),
    "cut off": (lambda: good()[:-500], "cut off"),
    "barely begun": (lambda: good()[:12], "cut off"),
    "a picture": (lambda: b"\x89PNG\r\n\x1a\n\xff\xfe", "not a saved game"),
    "other json": (lambda: b'{"name": "shopping"}', "not a saved game"),
    "a list": (lambda: b"[1, 2]", "not a saved game"),
    "newer": (lambda: edited(version=999), "newer version"),
    "versionless": (lambda: edited(version="1"), "which version"),
    "huge": (lambda: good() + b" " * 20_000_000, "20 MB"),
    "deep": (lambda: within(b"[" * 40 + b"]" * 40), "nested deeper"),
    "bottomless": (lambda: within(b"[" * 100_000), "nested deeper"),
    "sprawling": (lambda: within(b"[" + b"[]," * 1_000_000 + b"[]]"), "tables and lists"),
    "wide": (lambda: within(b"{" + b'"a":1,' * 1_000_000 + b'"a":1}'), "1,000,000 fields"),
    "endless": (lambda: edited(history=[{}] * 50_002), "50,000 decisions"),
    "bloated": (lambda: with_content("cards", {"x": {"name": "x" * 4_000_000}}), "content is over the limit"),
    "unplayable": (lambda: with_content("cards", {"workshop": {"cost": "dear"}}), "cards.workshop"),
    "vast": (
        lambda: with_content(
            "maps", {json.loads(good())["setup"]["map"]: {"name": "X", "seats": 3, "layout": "mb1 " * 99}}
        ),
        "at most",
    ),
    "stateless": (lambda: edited(state={}), "Missing field"),
    "cheating": (lambda: edited(history=json.loads(good())["history"][:-1]), "does not lead to its position"),
    "a path as id": (lambda: edited(match=json.loads(good())["match"] | {"id": "../x"}), r"match\.id"),
}


@pytest.mark.parametrize(("make", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_a_bad_file_is_refused_by_name_and_cause_and_left_untouched(path, make, cause):
    path.write_bytes(data := make())
    with pytest.raises(SaveError, match=rf"game\.monumental: .*{cause}"):
        Match.load(path)
    assert path.read_bytes() == data


def test_what_is_not_a_file_is_refused_without_waiting(path):
    with pytest.raises(SaveError, match="No such file"):
        Match.load(path)
    getattr(os, "mkfifo", os.mkdir)(path)
    with pytest.raises(SaveError, match="not a file"):
        Match.load(path)


def test_a_save_that_an_editor_has_reformatted_opens_as_it_was(game_id, path):
    text = json.dumps(json.loads(good(game_id)), indent=1)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    match, original = Match.load(path), played(game_id, 25)
    assert (match.game.digest(), match.log()) == (original.game.digest(), original.log())


@pytest.mark.parametrize("decisions", [1, 2, 25])
def test_a_forged_position_that_would_fail_later_is_refused_now(path, decisions):
    document = json.loads(encode(played("monumental", decisions).saved()))
    document["state"]["stack"][0]["seat"] = 7
    path.write_bytes(sealed(json.dumps(document, separators=(",", ":")).encode()))
    with pytest.raises(SaveError, match="damaged"):
        Match.load(path)


VALUES = st.sampled_from(
    [None, True, -1, 0, 1, 7, 10**9, 10**30, 1.5, "", "nonsense", [], [[]], {}, "delete"]
)


def mutate(document, draw):
    """Replaces or deletes one value, anywhere."""
    holder, key = document, draw(st.sampled_from(["match", "setup", "content", "state", "history", "undone"]))
    while isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 9)) < 9:
        holder = holder[key]
        key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
    holder[key] = draw(VALUES)
    if holder[key] == "delete":
        del holder[key]
    return json.dumps(document, separators=(",", ":")).encode()


def opened(path, data):
    path.write_bytes(data)
    try:
        return Match.load(path)
    except SaveError as refusal:
        assert path.name in str(refusal)
        return None


def assert_playable(match):
    for decision in range(match.decisions + 1):
        match.at(decision).check()
    assert play(match, 60).timeline()
    match.game.check()


@quick
@given(data=st.data())
def test_a_save_with_any_value_changed_is_playable_or_refused(game_id, path, data):
    if match := opened(path, mutate(json.loads(good(game_id)), data.draw)):
        assert_playable(match)


@quick
@given(data=st.data())
def test_a_changed_save_with_a_forged_seal_is_playable_or_refused(game_id, path, data):
    if match := opened(path, sealed(mutate(json.loads(good(game_id)), data.draw))):
        assert_playable(match)


@quick
@given(place=st.floats(0, 1), removed=st.integers(0, 40), added=st.binary(max_size=8))
def test_a_save_with_any_bytes_changed_is_playable_or_refused(game_id, path, place, removed, added):
    data = good(game_id)
    start = int(place * len(data))
    if match := opened(path, data[:start] + added + data[start + removed :]):
        assert_playable(match)
