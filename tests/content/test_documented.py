import re
from pathlib import Path

import pytest
from msgspec import inspect as types

from monumental_gui import catalog, starting
from monumental_gui.content.packs.file import PackHeading, read_pack, sections_of
from monumental_gui.content.packs.schema import fields_of

PAGE = (Path(__file__).parents[2] / "docs" / "packs.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
GAMES = {game: catalog.parts_of(game) for game in catalog.GAMES}
SECTIONS = [section for parts in GAMES.values() for section in sections_of(parts).items()]


def unfolded(kind):
    """The types within a type, short of other records."""
    yield kind
    inner = [getattr(kind, name, None) for name in ("type", "item_type", "key_type", "value_type")]
    for one in filter(None, [*inner, *getattr(kind, "types", ())]):
        yield from unfolded(one)


def all_fields():
    """Each field that a pack can reach, with its record and every type within it."""
    structs = [PackHeading, *(struct for _, struct in SECTIONS)]
    for struct in structs:
        for name, field in fields_of(struct).items():
            for kind in unfolded(field.type):
                yield struct, name, kind
                if isinstance(kind, types.StructType | types.CustomType):
                    inner = kind.cls.members().values() if isinstance(kind, types.CustomType) else [kind.cls]
                    structs += [one for one in inner if one not in structs]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.split("\n")[0])
def test_each_example_changes_something_and_plays(write, every_trial_game, example):
    path = write(example)
    game = read_pack(path).likeliest_game(GAMES)
    accepted = starting.with_packs(game, [path])
    assert accepted.content.data != starting.content_of(game).data
    assert [warning for warning in accepted.warnings if "trial game" in warning] == []


def test_no_word_of_the_vocabulary_is_missing():
    words = {name for name, _ in SECTIONS}
    for _, name, kind in all_fields():
        words |= {name, *(kind.values if isinstance(kind, types.LiteralType) else ())}
        if isinstance(kind, types.Metadata) and "words" in (kind.extra or {}):
            words |= set(kind.extra["words"]())
        if isinstance(kind, types.CustomType):
            words |= {kind.cls.tag_field, *kind.cls.members()}
    assert len(words) > 200
    assert sorted(word for word in words if f"`{word}`" not in PAGE) == []


def test_text_is_either_for_reading_or_held_to_a_form():
    """A field that names a record must be an `Id`, and one that names a picture a `Glyph`."""
    fields = list(all_fields())
    formed = {(struct, name) for struct, name, kind in fields if isinstance(kind, types.Metadata)}
    free = {
        name
        for struct, name, kind in fields
        if isinstance(kind, types.StrType) and (struct, name) not in formed
    }
    assert free == {"name", "numeral", "blurb", "myth", "layout", "text"}
