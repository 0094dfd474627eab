"""The table's columns. Each shows one thing of a card, and reads what is written into it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from monumental_gui.content.labels import Values
from monumental_gui.engine.words import Text, content_text, message, one_of
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import Counts, Field, Number, Series, Typed, Word, form_of
from monumental_gui.workshop.sheet.cards import CARDS, TEXT, YIELDS, Said, typed_text
from monumental_gui.workshop.sheet.spellings import (
    NUMBER,
    called,
    is_dash,
    listed_names,
    meant,
    names_for,
    number_in,
    plain,
)

_ROMAN = {"I": 1, "II": 2, "III": 3, "IV": 4, "V": 5, "VI": 6}
_OTHER_HEADINGS = {
    # Translators: what else a spreadsheet's column of this kind may be called, with commas between.
    "name": message("card, card name, title"),
    # Translators: the same.
    "type": message("kind, card type, category"),
    # Translators: the same.
    "era": message("age, period"),
    # Translators: the same.
    "cost": message("price, first stage, stage 1, cost 1"),
    # Translators: the same.
    "second_stage": message("2nd stage, stage 2, cost 2, second cost"),
    # Translators: the same.
    YIELDS: message("produces, resources, income"),
    # Translators: the same.
    TEXT: message("text, card text, effect, ability, description"),
}


class Unreadable(Exception):
    def __init__(self, why: Text) -> None:
        self.why = why


class Column:
    # Whether its cells are numbers, and whether a card can do without a value in it.
    is_numeric = False
    may_be_empty = True

    def __init__(self, id: str, field: Field, title: Text = "") -> None:
        self.id = id
        self.field = field
        self.title = title or field.label.title
        self.headings = names_for(self.title, id)
        if id in _OTHER_HEADINGS:
            self.headings |= listed_names(_OTHER_HEADINGS[id])

    def shown(self, card: Values) -> str:
        raise NotImplementedError

    def rank(self, card: Values) -> int:
        """What it is sorted by, before what is shown."""
        return 0

    def read(self, text: str) -> Said:
        """A dash clears. A blank says nothing about what every card has. Raises `Unreadable`."""
        raise NotImplementedError


class NameColumn(Column):
    may_be_empty = False

    def shown(self, card: Values) -> str:
        return str(content_text(str(card["name"] or "")))

    def read(self, text: str) -> Said:
        if is_dash(text):
            raise Unreadable(message("A card needs a name."))
        return {self.id: _fitting(text, self.field)} if text else {}


class ChoiceColumn(Column):
    def __init__(self, field: Field, choices: Mapping[str, Text], also: Mapping[str, set[str]]) -> None:
        super().__init__(field.name, field)
        self.choices = choices
        self.may_be_empty = not field.is_required
        self._names = {id: names_for(title) | also.get(id, set()) for id, title in choices.items()}

    def shown(self, card: Values) -> str:
        value = str(card[self.id] or "")
        return str(self.choices.get(value, value))

    def rank(self, card: Values) -> int:
        return next((at for at, id in enumerate(self.choices) if id == card[self.id]), len(self.choices))

    def read(self, text: str) -> Said:
        if not text:
            return {}
        if is_dash(text):
            return {self.id: ""} if self.may_be_empty else {}
        number = number_in(text)
        if choice := meant(self._names, text if number is None else str(number)) or self._among_words(text):
            return {self.id: choice}
        choices = one_of(self.choices.values())
        raise Unreadable(message("“{text}” is not {choices}.", text=clipped(text), choices=choices))

    def _among_words(self, text: str) -> str | None:
        """As in "Era 2" or "II (Medieval)"."""
        found = {called(self._names, word) for word in plain(text).split("-") if word not in self.headings}
        return found.pop() if len(found) == 1 else None


class NumberColumn(Column):
    is_numeric = True

    def value(self, card: Values) -> Any:
        return card[self.id]

    def shown(self, card: Values) -> str:
        return str(self.value(card)) if self.value(card) or self.field.label.when(card) else ""

    def rank(self, card: Values) -> int:
        return value if isinstance(value := self.value(card), int) else 0

    def read(self, text: str) -> Said:
        return {self.id: self._number(text)} if text else {}

    def _number(self, text: str) -> int:
        shape = self.field.shape
        amount = shape.amount if isinstance(shape, Counts) else shape
        assert isinstance(amount, Number)
        most = amount.allowed[-1]
        number = 0 if is_dash(text) else number_in(text)
        if number is None or number > most:
            why = message("“{text}” is not a whole number from 0 to {most}.", text=clipped(text), most=most)
            raise Unreadable(why)
        return number


class CostColumn(NumberColumn):
    def read(self, text: str) -> Said:
        """A Wonder's may have both stages: "3/5" or "3+5"."""
        if stages := re.fullmatch(rf"{NUMBER} ?[/+] ?{NUMBER}", text):
            return {self.id: self._number(stages[1]), "second_stage": self._number(stages[2])}
        return super().read(text)


class YieldColumn(NumberColumn):
    """Of one resource. The one for all of them is never shown, but a pasted table may have it."""

    def __init__(self, id: str, field: Field, resources: Mapping[str, Text]) -> None:
        super().__init__(id, field, resources.get(id, ""))
        self._resources = {resource: names_for(title) for resource, title in resources.items()}

    def value(self, card: Values) -> Any:
        return card[YIELDS].get(self.id, 0) if isinstance(card[YIELDS], dict) else 0

    def shown(self, card: Values) -> str:
        return str(self.value(card) or "")

    def read(self, text: str) -> Said:
        is_for_all = self.id == YIELDS
        none = dict.fromkeys(self._resources if is_for_all else [self.id], 0)
        if not text or is_dash(text) or number_in(text) == 0:
            return none
        if not (is_for_all or any(map(str.isalpha, text))):
            return {self.id: self._number(text)}
        amounts: dict[str, int] = {}
        for resource, amount in self._amounts(text):
            amounts[resource] = self._number(str(amounts.get(resource, 0) + amount))
        return amounts if amounts.keys() == none.keys() else dict.fromkeys(self._resources, 0) | amounts

    def _amounts(self, text: str) -> Iterator[tuple[str, int]]:
        """As in "2 Production, 1 Gold", "2 prod + 1 gold" or "Production: 2, Gold: 1"."""
        pieces = re.split(NUMBER, text)
        numbers, words = pieces[1::2], pieces[::2]
        rest = words.pop(-1 if words[0].strip() else 0)
        resources = [self._resource_in(word) for word in words]
        if not numbers or rest.strip(" .") or None in resources or re.search(r"[-\u2013\u2212] ?\d", text):
            why = message("“{text}” is not a yield such as “2 Production, 1 Gold”.", text=clipped(text))
            raise Unreadable(why)
        return zip(map(str, resources), map(int, numbers), strict=True)

    def _resource_in(self, words: str) -> str | None:
        # Translators: the words that may stand between two amounts or beside one, with commas between.
        fillers = listed_names(message("and, x"))
        kept = (word for word in plain(re.sub(r"[+&×='’]", " ", words)).split("-") if word not in fillers)
        return meant(self._resources, " ".join(kept))


class TextColumn(Column):
    def shown(self, card: Values) -> str:
        return typed_text(card)

    def read(self, text: str) -> Said:
        shape = self.field.shape
        assert isinstance(shape, Series)
        assert isinstance(shape.of, Word)
        wording = form_of(shape.of.family.members()["by_hand"])["text"]
        return {self.id: None if is_dash(text) else _fitting(text, wording)}


def columns_of(draft: Draft) -> list[Column]:
    form = form_of(draft.struct(Key(CARDS)))
    resources = _resources(draft)
    eras = _choices(draft, form["era"])
    return [
        NameColumn("name", form["name"]),
        ChoiceColumn(form["type"], _choices(draft, form["type"]), {}),
        ChoiceColumn(form["era"], eras, {id: _numerals(draft, id) for id in eras}),
        CostColumn("cost", form["cost"]),
        NumberColumn("second_stage", form["second_stage"]),
        *(YieldColumn(id, form[YIELDS], resources) for id in resources),
        TextColumn(TEXT, form["use"], message("Typed text")),
    ]


def column_of_all_yields(draft: Draft) -> Column:
    return YieldColumn(YIELDS, form_of(draft.struct(Key(CARDS)))[YIELDS], _resources(draft))


def _resources(draft: Draft) -> dict[str, Text]:
    shape = form_of(draft.struct(Key(CARDS)))[YIELDS].shape
    assert isinstance(shape, Counts)
    return Scope(draft, Key(CARDS)).choices(shape.of)


def _choices(draft: Draft, field: Field) -> dict[str, Text]:
    return Scope(draft, Key(CARDS)).inside(field).choices(field.shape)


def _numerals(draft: Draft, era: str) -> set[str]:
    """As its cards show it, so "3" is era III, whatever comes between."""
    numeral = str(draft.values(Key("eras", era))["numeral"])
    return names_for(numeral, str(_ROMAN.get(numeral, "")))


def _fitting(text: str, field: Field) -> str:
    assert isinstance(field.shape, Typed)
    if len(text) > field.shape.longest:
        why = message(
            "“{text}” is longer than {most} characters.", text=clipped(text), most=field.shape.longest
        )
        raise Unreadable(why)
    return text


def clipped(text: str, most: int = 40) -> str:
    return text if len(text) <= most else f"{text[:most]}…"
