"""Forms follow from the records, in the game's words, and their menus lead to no fault."""

from dataclasses import replace
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from monumental_gui import catalog
from monumental_gui.content import Part, Record
from monumental_gui.content.labels import labels_of
from monumental_gui.engine.words import Message
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key, Ours
from monumental_gui.workshop.scope import Scope, edited, with_new
from monumental_gui.workshop.shapes import Choice, Counts, Group, Series, Word, form_of, sentence_of, title_of
from tests.games.monumental.modules.riders.installing import riders_in_the_catalog
from tests.workshop.packs import errors


def innermost(shape):
    return innermost(shape.of) if isinstance(shape, Series | Counts) else shape


def every_struct():
    found = [
        struct
        for game in catalog.GAMES
        for part in catalog.parts_of(game)
        for struct in part.sections.values()
    ]
    for struct in found:
        for field in form_of(struct).values():
            match innermost(field.shape):
                case Group(inner):
                    found += [inner] if inner not in found else []
                case Word(family):
                    found += [word for word in family.members().values() if word not in found]
    return found


def test_every_field_choice_word_and_section_of_ours_has_a_message():
    structs = every_struct()
    fields = [(struct, field) for struct in structs for field in form_of(struct).values()]
    groups = {shape.struct for _, field in fields if isinstance(shape := innermost(field.shape), Group)}
    unnamed = [struct for struct in structs if struct not in groups and not labels_of(struct).title]
    for struct, field in fields:
        shape = innermost(field.shape)
        names = shape.names().values() if isinstance(shape, Choice) and field.name != "letter" else ()
        blank = [field.label.blank] if field.may_be_none else []
        if not all(isinstance(text, Message) for text in (field.label.title, *names, *blank)):
            unnamed.append((struct, field.name))
    assert unnamed == []


def menu_of(draft, key, name):
    field = form_of(draft.struct(key))[name]
    scope = Scope(draft, key).inside(field)
    word = innermost(field.shape)
    return scope, word, {offered.tag: str(offered.title) for offered in scope.words(word)}


@pytest.mark.parametrize(
    ("section", "changes", "name"),
    [
        ("cards", {}, "use"),
        ("cards", {}, "lasting"),
        ("cards", {"type": "policy"}, "bonus"),
        ("cards", {"type": "policy"}, "lasting"),
        ("monsters", {}, "attack"),
        ("monsters", {}, "reward"),
        ("heroes", {}, "lasting"),
    ],
)
def test_every_word_of_a_menu_begins_sound_and_has_a_sentence(section, changes, name):
    draft = Draft.blank("monumental")
    draft, first = with_new(draft, section, "Novelty")
    scope, word, menu = menu_of(edited(draft, first, changes), first, name)
    for tag in menu:
        # Only its author knows a typed text.
        value = {field: "Sing." if part == "" else part for field, part in scope.new_word(word, tag).items()}
        assert sentence_of(word, value), tag
        draft, key = with_new(draft, section, tag)
        draft = edited(draft, key, {**changes, name: [value]})
    assert len(menu) > 5
    assert errors(draft) == []


def test_a_modules_new_word_and_resource_appear_by_themselves():
    with riders_in_the_catalog():
        draft = Draft.blank("monumental")
        key = Key("cards", "fort")
        scope, word, menu = menu_of(draft, key, "use")
        assert menu["raid"] == "Raid"
        assert str(sentence_of(word, scope.new_word(word, "raid"))) == "Ride a Camel to gain 1 Gold"
        assert str(scope.choices(form_of(draft.struct(key))["yields"].shape.of)["camels"]) == "Camels"


class Caravan(Record, frozen=True, kw_only=True):
    name: str
    pack_animals: Annotated[int, Meta(ge=2, le=5)]
    route: Literal["silk_road", "salt_road"]


class Caravans(Part):
    id = "caravans"
    title = "Caravans"
    sections = {"caravans": Caravan}


def test_a_modules_new_section_gets_a_form_without_any_label():
    draft = replace(Draft.blank("monumental"), ours=Ours(*catalog.parts_of("monumental"), Caravans()))
    draft, key = with_new(draft, "caravans", "First")
    form = form_of(Caravan)
    assert (title_of(Caravan), form["pack_animals"].label.title) == ("Caravan", "Pack animals")
    assert set(form["route"].shape.names().values()) == {"Silk road", "Salt road"}
    assert (draft.values(key)["pack_animals"], errors(draft)) == (2, [])


def test_an_automas_action_holds_only_effects_that_need_no_city():
    draft = Draft.blank("monumental")
    key = next(key for key in draft.keys if key.section == "automa_cards")
    lines = form_of(draft.struct(key))["plain"]
    effects = form_of(lines.shape.of.struct)["effects"]
    offered = {word.tag for word in Scope(draft, key).inside(lines).inside(effects).words(effects.shape.of)}
    assert offered & {"gain", "claim_hero", "draw"} == {"gain", "claim_hero"}
    assert "claim_hero" not in menu_of(draft, Key("cards", "fort"), "use")[2]


def test_a_reference_offers_only_the_records_that_suit_it():
    draft = Draft.blank("monumental")
    key = Key("civilizations", "egypt")
    field = form_of(draft.struct(key))["warlord"]
    offered = [draft.values(Key("cards", id)) for id in Scope(draft, key).inside(field).choices(field.shape)]
    assert len(offered) == 5
    assert {(card["type"], card["module"]) for card in offered} == {("warlord", "")}
