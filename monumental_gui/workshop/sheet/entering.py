"""Writes rows of cells into a draft, and keeps account of what became of each."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from monumental_gui.content.labels import Values
from monumental_gui.content.names import folded
from monumental_gui.content.packs.schema import Table
from monumental_gui.content.validation import MOST_RECORDS
from monumental_gui.engine.words import Text, message
from monumental_gui.workshop.draft import INVENTED, Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import Scope
from monumental_gui.workshop.shapes import form_of, with_defaults
from monumental_gui.workshop.sheet.cards import (
    CARDS,
    TEXT,
    YIELDS,
    Said,
    cards_of,
    has_our_effects,
    with_text,
)
from monumental_gui.workshop.sheet.columns import ChoiceColumn, Column, Unreadable, YieldColumn, columns_of
from monumental_gui.workshop.sheet.spellings import number_in

Cells = Mapping[Column, str]


class Refusal(NamedTuple):
    """A cell that was not taken. Without a card, its whole row was not."""

    key: Key | None
    column: Column
    text: str
    why: Text
    # Of the pasted text, from 1.
    line: int


class Entry:
    """One paste, one typed cell, or one Delete."""

    def __init__(self, draft: Draft) -> None:
        self.before = self.draft = draft
        self.columns = {column.id: column for column in columns_of(draft)}
        # The cards that rows went to, in their order.
        self.keys: list[Key] = []
        # Those of them that were found or added by their names.
        self.named: list[Key] = []
        # The cells that were written into, by card and column.
        self.cells: set[tuple[Key, str]] = set()
        self.refusals: list[Refusal] = []
        self.remarks: list[Text] = []
        # By column, the new cards for which nothing was said there.
        self.unsaid: dict[Column, list[Key]] = {}

    def write(self, key: Key | None, cells: Cells, line: int = 0) -> None:
        """Without a `key`, the row goes to the card of its name, or adds one."""
        said, refused = self._read(cells)
        is_by_name = key is None
        try:
            key = key or self._card_for(said, refused)
        except Unreadable as error:
            text = ", ".join(filter(None, cells.values()))
            self.refusals.append(Refusal(None, self.columns["name"], text, error.why, line))
            return
        if is_by_name or said.get("name") == self.columns["name"].shown(self.draft.values(key)):
            # Ours keeps the name that is translated.
            said.pop("name", None)
        refused |= self._change(key, said)
        if is_by_name:
            self.named.append(key)
            if self.draft.values(key)["era"]:
                self.draft = self.draft.claimed(key)
        self.keys.append(key)
        self.cells.update((key, column.id) for column in cells)
        for column, why in refused.items():
            self.refusals.append(Refusal(key, column, cells.get(column, str(said.get(column.id))), why, line))

    def remark(self, text: Text) -> None:
        if text not in self.remarks:
            self.remarks.append(text)

    def displaced(self) -> list[Key]:
        """The cards that have lost our effects."""
        return [
            key for key in self.keys if has_our_effects(self.before, key) > has_our_effects(self.draft, key)
        ]

    def _read(self, cells: Cells) -> tuple[dict[str, Any], dict[Column, Text]]:
        said: dict[str, Any] = {}
        refused: dict[Column, Text] = {}
        for column, text in cells.items():
            try:
                values = column.read(text)
            except Unreadable as error:
                refused[column] = error.why
                continue
            # One cell may speak for several columns, and an empty one does not gainsay it.
            said |= {id: value for id, value in values.items() if not said.get(id)}
            if any(value and value != said[id] for id, value in values.items()):
                refused[column] = message("“{text}” differs from another cell of its row.", text=text)
            if isinstance(column, ChoiceColumn) and number_in(text):
                choice = column.choices[values[column.id]]
                self.remark(message("“{text}” was read as {choice}.", text=text, choice=choice))
        return said, refused

    def _card_for(self, said: Said, refused: Mapping[Column, Text]) -> Key:
        if "name" not in said:
            why = next((why for column, why in refused.items() if column.id == "name"), "")
            raise Unreadable(why or message("A card needs a name."))
        # A name that comes twice is two cards.
        namesakes = self._by_name.get(folded(said["name"]), ())
        return next((key for key in namesakes if key not in self.keys), None) or self._add(said)

    @cached_property
    def _by_name(self) -> dict[str, list[Key]]:
        """The pack's own come first."""
        keys: dict[str, list[Key]] = {}
        for key in sorted(cards_of(self.before), key=lambda key: key not in self.before.trails):
            card = self.before.values(key)
            for name in {folded(str(card["name"])), folded(self.columns["name"].shown(card))}:
                keys.setdefault(name, []).append(key)
        return keys

    @cached_property
    def _room(self) -> int:
        return MOST_RECORDS - len(cards_of(self.before))

    def _add(self, said: Said) -> Key:
        """It begins without the form's cost and yield, which might pass for the printed ones."""
        if self._room <= 0:
            raise Unreadable(message("There is no room for more than {most} cards.", most=MOST_RECORDS))
        self._room -= 1
        struct = self.draft.struct(Key(CARDS))
        kind = said.get("type") or (
            "wonder" if said.get("second_stage") else form_of(struct)["type"].label.start
        )
        card = with_defaults(struct, {"name": said["name"], "type": kind, **INVENTED})
        era = self.columns["era"]
        if isinstance(era, ChoiceColumn) and era.field.label.when(card):
            card["era"] = next(iter(era.choices), "")
        self.draft, key = self.draft.added(CARDS, card)
        for id in ("type", "era", "cost", "second_stage"):
            if id not in said and self.columns[id].field.label.when(card):
                self.unsaid.setdefault(self.columns[id], []).append(key)
        return key

    def _change(self, key: Key, said: Said) -> dict[Column, Text]:
        """Returns what means nothing on a card of its type."""
        draft = self.draft
        card = draft.values(key)
        changes = _retyped(draft, key, said["type"]) if "type" in said else {}
        after = {**card, **changes}
        idle: dict[Column, Text] = {}
        for id, value in said.items():
            column = self.columns[id]
            if value and not column.field.label.when(after):
                kind = self.columns["type"].shown(after)
                idle[column] = message("It means nothing on a card of the type {type}.", type=kind)
            elif id == TEXT:
                changes |= with_text(draft, key, value)
            elif isinstance(column, YieldColumn):
                changes[YIELDS] = _with_amount({**card, **changes}, id, value)
            else:
                changes[id] = value
        if changes := {name: value for name, value in changes.items() if value != card[name]}:
            self.draft = draft.changed(key, changes)
        return idle


def _retyped(draft: Draft, key: Key, kind: str) -> Table:
    """It loses what means nothing now, but gains no value that nobody has entered."""
    struct = draft.struct(key)
    settled = Scope(draft, key).settled(struct, draft.values(key), {"type": kind})
    return {name: value for name, value in settled.items() if not value} | {"type": kind}


def _with_amount(card: Values, resource: str, amount: int) -> Table:
    yields = card[YIELDS] if isinstance(card[YIELDS], dict) else {}
    return {id: number for id, number in (yields | {resource: amount}).items() if number}


def filled(draft: Draft, rows: Sequence[tuple[Key | None, Cells]]) -> Entry:
    entry = Entry(draft)
    for key, cells in rows:
        entry.write(key, {entry.columns[column.id]: text for column, text in cells.items()})
    return entry
