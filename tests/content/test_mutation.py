"""Whatever a pack says, it gives a game that can be played to its end, or a clear refusal."""

from contextlib import suppress

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import inspect as types

from monumental_gui import catalog, starting
from monumental_gui.content import PackError, Record
from monumental_gui.content.packs.file import sections_of
from monumental_gui.content.packs.schema import fields_of
from monumental_gui.content.trials import play_out, trial_setups
from monumental_gui.engine import EndlessEffect, SetupError
from tests.content.test_changes import FORMAT_1

QUICK = settings(
    max_examples=25, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)

JUNK = st.recursive(
    st.integers() | st.floats() | st.booleans() | st.text(max_size=8) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=4,
)
CELLS = st.sampled_from(["mb1", "mb2", "fb2", "nb3", "mt3+", "vt4", "~", "."])


def well_formed(draw, kind, ids, depth=0):
    """A value of that type, so that the pack gets as far as the rules."""

    def inner(kind):
        return well_formed(draw, kind, ids, depth + 1)

    def table(struct):
        fields = fields_of(struct).items()
        return {name: inner(field.type) for name, field in fields if field.required or draw(st.booleans())}

    match kind:
        case types.Metadata(extra={"id": True}):
            return draw(st.sampled_from(ids))
        case types.Metadata():
            return inner(kind.type)
        case types.UnionType():
            return inner(next(one for one in kind.types if not isinstance(one, types.NoneType)))
        case types.IntType():
            return draw(st.integers(kind.ge or 0, min(kind.le or 9, 9)) | st.just(kind.le or 9))
        case types.BoolType():
            return draw(st.booleans())
        case types.LiteralType():
            return draw(st.sampled_from(kind.values))
        case types.CollectionType():
            least = kind.min_length or 0
            return [inner(kind.item_type) for _ in range(draw(st.integers(least, least + 2 * (depth < 4))))]
        case types.DictType():
            return {inner(kind.key_type): inner(kind.value_type) for _ in range(draw(st.integers(0, 2)))}
        case types.StructType():
            return table(kind.cls)
        case types.CustomType(cls=family):
            tag, member = draw(st.sampled_from(sorted(family.members().items())))
            return {family.tag_field: tag} | table(member)
    return draw(st.text("abm", min_size=1, max_size=2))


@st.composite
def layouts(draw, layout):
    rows = [line.split() for line in layout.splitlines()]
    for _ in range(draw(st.integers(1, 6))):
        row = draw(st.sampled_from(rows))
        if not row[place := draw(st.integers(0, len(row) - 1))].startswith("C"):
            row[place] = draw(CELLS)
    return "\n".join(map(" ".join, rows))


@st.composite
def packs(draw, game):
    data, sections = starting.content_of(game).data, sections_of(catalog.parts_of(game))
    ids = [id for name, struct in sections.items() if issubclass(struct, Record) for id in data[name]]
    pack = {}
    for _ in range(draw(st.integers(1, 3))):
        name = draw(st.sampled_from(sorted(sections)))
        table, fields = pack.setdefault(name, {}), fields_of(sections[name])
        field = draw(st.sampled_from(sorted(fields)))
        way = draw(st.sampled_from(["change"] * 8 + ["remove", "junk"]))
        if issubclass(sections[name], Record):
            id = draw(st.sampled_from(sorted(data[name])))
            table = table.setdefault(id, {})
        if way == "remove":
            table["remove"] = True
        elif way == "junk":
            table[field] = draw(JUNK)
        elif field == "layout":
            table[field] = draw(layouts(data[name][id]["layout"]))
        else:
            table[field] = well_formed(draw, fields[field].type, ids)
    return tomli_w.dumps(pack)


def plays_or_is_refused(game, path, trial):
    try:
        content = starting.content_of(game, [path])
    except PackError as error:
        assert all(line.startswith((f"{path}: ", "Only the first")) for line in str(error).splitlines())
        return
    game_type, modules = catalog.game_type(game), list(catalog.modules_of(game).values())
    setups = list(trial_setups(game_type, modules, catalog.options_of(game)))
    # Both are refusals too: a module may not suit a map, and riches may outlast the cap.
    with suppress(SetupError, EndlessEffect):
        play_out(setups[trial % len(setups)], content, game_type, modules)


@pytest.mark.parametrize("game", catalog.GAMES)
@QUICK
@given(data=st.data(), trial=st.integers(0, 7))
def test_a_pack_with_any_values_plays_or_is_refused(write, game, data, trial):
    plays_or_is_refused(game, write(data.draw(packs(game))), trial)


@pytest.mark.parametrize("verb", ["borrow", "borrow_host"])
def test_cards_that_all_borrow_and_heroes_for_nothing_still_make_a_game_that_ends(
    write, every_trial_game, verb
):
    data = starting.content_of("monumental").data
    use = [{"do": verb}]
    pack = {
        "cards": {id: {"use": use, "yields": {}} for id, card in data["cards"].items() if "era" in card},
        "heroes": {
            id: {"price": 0, "attack": 0, "use": use, "posts": [{"place": "display"}]}
            for id in data["heroes"]
        },
    }
    warnings = starting.with_packs("monumental", [write(tomli_w.dumps(pack))]).warnings
    assert [warning for warning in warnings if "trial game" in warning] == []


@QUICK
@given(
    cuts=st.lists(
        st.tuples(
            st.integers(0, FORMAT_1.stat().st_size),
            st.integers(0, 12),
            st.binary(max_size=3) | st.text("[]{}\"'.,=#\\\n 09aé", max_size=3).map(str.encode),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_a_damaged_file_plays_or_is_refused(write, cuts):
    raw = FORMAT_1.read_bytes()
    for start, length, patch in cuts:
        raw = raw[:start] + patch + raw[start + length :]
    plays_or_is_refused("monumental", write(raw), 0)
