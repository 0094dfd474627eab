import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from monumental_gui import Match, catalog, new_game, starting
from monumental_gui.codes import CodeError, code_of, read_code, setups, why_no_code
from monumental_gui.codes.spelling import LETTERS, number_in, spelt
from monumental_gui.content import Content
from monumental_gui.engine import SeatSetup, Setup, SetupError
from tests.match.playing import play, reloaded
from tests.match.write_fixtures import FIXTURES

NUMBERS = st.integers(0, 2**170)


def dealt(setup):
    return starting.deal(setup, starting.content_of(setup.game))


def read(code):
    return read_code(code, starting.content_of)


@st.composite
def set_ups(draw):
    game = draw(st.sampled_from(list(catalog.GAMES)))
    data = starting.content_of(game).data
    count = draw(st.sampled_from(catalog.game_type(game).seats))
    civs = draw(st.permutations([*data.get("civilizations", ()), *[None] * count]))
    kinds = st.sampled_from(list(catalog.seat_kinds(game).values()))
    seats = [SeatSetup(civ=civs[0])]
    for civ in civs[1:count]:
        kind = draw(kinds)
        seats.append(SeatSetup(kind.id, civ=civ, level=draw(st.sampled_from(kind.levels))))
    maps = [id for id, map in data.get("maps", {}).items() if map["seats"] == count]
    modules = {
        id: draw(st.sampled_from(module.amount.allowed)) if module.amount else 0
        for id, module in catalog.modules_of(game).items()
        if draw(st.booleans())
    }
    options = tuple(switch.id for switch in catalog.options_of(game) if draw(st.booleans()))
    seed = draw(st.integers(starting.SEEDS[0], starting.SEEDS[-1]))
    return Setup(
        game,
        tuple(draw(st.permutations(seats))),
        seed,
        draw(st.sampled_from([None, *maps])),
        modules,
        options,
    )


@settings(max_examples=10, deadline=None)
@given(set_ups(), st.booleans())
def test_a_code_from_the_set_up_or_from_the_table_deals_the_very_same_game(setup, free_rewind):
    try:
        game = dealt(setup)
    except SetupError:
        reject()
    from_set_up = read(code_of(game, setup, free_rewind=free_rewind))
    assert (from_set_up.setup.seats, from_set_up.setup.map) == (setup.seats, setup.map)
    for shared in (from_set_up, read(code_of(game, free_rewind=free_rewind))):
        friends = dealt(shared.setup)
        assert (friends.setup, friends.digest(), shared.free_rewind) == (
            game.setup,
            game.digest(),
            free_rewind,
        )


def test_a_saved_game_on_a_generated_map_has_a_short_code_without_names(tmp_path):
    match = reloaded(
        Match(new_game(["human", "automa:3"], 123456, map="generated", names=["Ann", ""])), tmp_path
    )
    assert not why_no_code(match)
    code = code_of(match.game)
    friends = starting.start(read(code).setup, starting.content_of("monumental"))
    assert (friends.digest(), friends.rules.content) == (match.game.digest(), match.game.rules.content)
    assert friends.setup.seats[0].name == "" and len(code.replace("-", "")) <= 21


@settings(max_examples=30)
@given(NUMBERS, st.sampled_from([" ", "\r\n", "\t", "\u00a0", "\u200b", "\u2013", ""]), st.integers(0, 20))
def test_a_code_survives_spaces_case_line_breaks_and_look_alikes(number, stray, at):
    code = spelt(number)
    retyped = (
        code.lower(),
        code.replace("-", stray),
        f"{stray}“{code[:at]}{stray}{code[at:]}”.",
        code.translate(str.maketrans("01258V", "OlZSBu")),
        code.translate(
            str.maketrans("1ACEHKMPTX", "\u0130\u0410\u0441\u0415\u0397\u039a\u041c\u0440\u0422\u0445")
        ),
        "".join(chr(ord(letter) + 0xFEE0) for letter in code),
        f"Beat my 41 points: {code} (good luck!)",
    )
    assert {number_in(text) for text in retyped} == {number}


def slips(code):
    for at in range(len(code)):
        before, letter, after = code[:at], code[at], code[at + 1 :]
        yield from (before + after, before + letter + letter + after, before + "0" + letter + after)
        yield from (before + other + after for other in LETTERS)
        yield before + after[:1] + letter + after[1:]


@settings(max_examples=8, deadline=None)
@given(NUMBERS)
def test_every_single_slip_is_told_as_mistyped(number):
    code = spelt(number).replace("-", "")
    for slip in set(slips(code)) - {code}:
        with pytest.raises(CodeError, match="mistyped"):
            number_in(slip)


@pytest.mark.parametrize("text", ["", " \n", "你好", "7" * 100_000], ids=len)
def test_other_text_is_refused(text):
    with pytest.raises(CodeError, match=r"no game code|too many"):
        read(text)


@pytest.mark.parametrize("change", ["version", "cards"])
def test_a_code_of_another_release_says_so(monkeypatch, change):
    code = code_of(new_game(["human", "easy"], 1, game="antiquity"))
    if change == "version":
        monkeypatch.setattr(setups, "own_version", lambda: "7.0")
    else:
        changed = Content(starting.content_of("antiquity").data | {"news": {}})
        monkeypatch.setattr(starting, "content_of", lambda game: changed)
    with pytest.raises(CodeError, match="another release"):
        read(code)


def with_a_new_civilization(name):
    data = starting.content_of("monumental").data
    civs = data["civilizations"] | {"carthage": data["civilizations"]["greece"] | {"name": name}}
    return Content(data | {"civilizations": civs}, ("mine.toml",))


def test_a_game_with_a_pack_needs_that_pack():
    content = with_a_new_civilization("Carthage")
    game = starting.deal(starting.parse_setup(["human", "easy"], 1, civs=["carthage", "egypt"]), content)
    code = code_of(game)
    with pytest.raises(CodeError, match="needs your friend's packs"):
        read(code)
    with pytest.raises(CodeError, match="other packs than yours"):
        read_code(code, lambda id: with_a_new_civilization("Qart-Hadasht"))
    shared = read_code(code, lambda id: content)
    assert shared.with_packs and starting.deal(shared.setup, content).setup == game.setup


def test_people_who_share_a_table_get_the_code_only_when_no_secret_is_left():
    match = Match(new_game(["human", "human"], 1, game="antiquity"))
    assert "hide" in str(why_no_code(match))
    assert not why_no_code(match.branch(0))
    assert not why_no_code(play(match))


def test_a_game_that_today_would_be_dealt_otherwise_has_no_code():
    assert "another release" in str(why_no_code(Match.load(FIXTURES / "monumental-1.monumental")))
    setup = replace(starting.parse_setup(["human", "easy"], 1), revision=1)
    earlier_rules = Match(starting.start(setup, starting.content_of("monumental")))
    assert "another release" in str(why_no_code(earlier_rules))
