"""What may be chosen at one place of a form, and what a new thing there begins as.

Menus offer only what works, and beginnings are sound, so that a simple pack is never refused.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from msgspec import Struct

from monumental_gui.content import Record
from monumental_gui.content.labels import MODULES, Label, Site, Values, labels_of
from monumental_gui.content.packs.schema import Table
from monumental_gui.engine.words import Text
from monumental_gui.workshop.draft import INVENTED, Draft
from monumental_gui.workshop.naming import in_order, name_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.shapes import (
    Choice,
    Counts,
    Field,
    Flag,
    Group,
    Number,
    Reference,
    Series,
    Shape,
    Word,
    form_of,
    standing_alone,
    title_of,
    with_defaults,
)


class Offered(NamedTuple):
    """A word in a menu."""

    tag: str
    title: Text
    group: Text


@dataclass(frozen=True)
class Scope:
    draft: Draft
    key: Key
    # The record's own field that the place lies in, and the label of the innermost one.
    outermost: str = ""
    label: Label = Label("")  # noqa: RUF009
    admits: tuple[Callable[[Any], object], ...] = ()
    # By label. A list of Policies would else search all cards for each of its entries.
    _references: dict[int, dict[Any, Text]] = field(default_factory=dict)

    def inside(self, inner: Field) -> Self:
        admits = (*self.admits, inner.label.admits)
        return replace(self, outermost=self.outermost or inner.name, label=inner.label, admits=admits)

    def has_use_for(self, one: Field) -> bool:
        return one.label.refers_to != MODULES or len(self.draft.ours.parts) > 1

    def choices(self, shape: Shape) -> dict[Any, Text]:
        """Empty for a shape that is no menu."""
        if isinstance(shape, Choice):
            return {value: standing_alone(name) for value, name in shape.names().items()}
        if not isinstance(shape, Reference):
            return {}
        if id(self.label) not in self._references:
            self._references[id(self.label)] = self._referable()
        return self._references[id(self.label)]

    def words(self, word: Word) -> list[Offered]:
        site = Site(self.key.section, self.outermost, self._record, self._is_admitted)
        return [
            Offered(tag, title_of(member), labels.group)
            for tag, member in word.family.members().items()
            if ((labels := labels_of(member)).fits is None or labels.fits(site)) and self._is_admitted(member)
        ]

    def new(self, shape: Shape, beside: Sequence[Any] = ()) -> Any:
        """A sound value. As a list's next entry, it is not one of those `beside` it."""
        match shape:
            case Number(allowed):
                return next(number for number in (*beside[-1:], 1, allowed[0]) if number in allowed)
            case Flag():
                return False
            case Choice() | Reference():
                return self._unused(shape, beside)
            case Counts(of, amount):
                return {self.new(of): self.new(amount)}
            case Series(of, least):
                return [self.new(of) for _ in range(max(least, 1))]
            case Group(struct):
                return self._new_fields(struct, beside)
            case Word():
                return self._simplest_word(shape)
        return ""

    def new_word(self, word: Word, tag: str) -> Table:
        return {word.family.tag_field: tag, **self._new_fields(word.family.members()[tag])}

    def settled(self, struct: type[Struct], before: Values, changes: Values) -> Table:
        """The changes and what follows: a Building that becomes a Policy loses its cost, and the reverse."""
        settled = dict(changes)
        for name, one in form_of(struct).items():
            meant = bool(one.label.when(before))
            means = bool(one.label.when({**before, **settled}))
            if meant and not means:
                settled[name] = one.default
            elif means and not meant and one.label.start is not None and before[name] == one.default:
                settled[name] = one.label.start
        return settled

    @property
    def _record(self) -> Values:
        return self.draft.values(self.key) if self.key in self.draft else {}

    def _is_admitted(self, member: type) -> bool:
        return all(admits(member) for admits in self.admits)

    def _simplest_word(self, word: Word) -> Table:
        """The first that has a start of its own for all that it needs, and so holds no further words."""
        members = word.family.members()
        # Those that are in no submenu are the commonest.
        offered = sorted(self.words(word), key=lambda one: bool(one.group))
        return next(
            self.new_word(word, tag)
            for tag, _, _ in offered
            if all(one.label.start is not None for one in form_of(members[tag]).values() if one.is_required)
        )

    def _unused(self, shape: Shape, used: Container[Any]) -> Any:
        choices = self.choices(shape)
        return next((value for value in choices if value not in used), next(iter(choices), ""))

    def _new_fields(self, struct: type[Struct], beside: Sequence[Any] = ()) -> Table:
        fields: Table = {}
        for name, one in form_of(struct).items():
            if one.label.start is not None and one.label.when(with_defaults(struct, fields)):
                fields[name] = one.label.start
            elif one.is_required:
                others = [other.get(name) for other in beside if isinstance(other, dict)]
                fields[name] = self.inside(one).new(one.shape, others)
        return fields

    def _referable(self) -> dict[Any, Text]:
        draft = self.draft
        section = self.label.refers_to
        if section == MODULES:
            return {part.id: part.title for part in draft.ours.parts[1:]}
        # No record may need one of another module's.
        modules = ("", self._record.get("module"))
        suitable = (
            key
            for key in draft.keys
            if key.section == section
            and draft.read(key).sound is not None
            and (values := draft.values(key))["module"] in modules
            and self.label.among(values)
        )
        return {key.id: name_of(draft, key) for key in in_order(draft, suitable)}


def edited(draft: Draft, key: Key, changes: Values) -> Draft:
    """As a form changes a record: with all that follows from it."""
    return draft.changed(key, Scope(draft, key).settled(draft.struct(key), draft.values(key), changes))


def with_new(draft: Draft, section: str, name: str) -> tuple[Draft, Key]:
    """What a label gives no start for, and a record must have, it takes from the first of ours."""
    key = Key(section)
    struct = draft.struct(key)
    model: Table = next(iter(draft.ours.content.data.get(section, {}).values()), {})
    fields: Table = {}
    for one in form_of(struct).values():
        if one.label.start is not None and one.label.when(with_defaults(struct, fields)):
            fields[one.name] = _available(Scope(draft, key).inside(one), one)
        elif one.is_required:
            fields[one.name] = model[one.name] if model else Scope(draft, key).inside(one).new(one.shape)
    return _with_own(draft, section, with_defaults(struct, fields), name)


def with_copy(draft: Draft, key: Key, name: str) -> tuple[Draft, Key]:
    return _with_own(draft, key.section, draft.values(key), name)


def _available(scope: Scope, one: Field) -> Any:
    """The start, unless it names a record that the pack has removed."""
    is_gone = isinstance(one.shape, Reference) and one.label.start not in scope.choices(one.shape)
    return scope.new(one.shape) if is_gone else one.label.start


def _with_own(draft: Draft, section: str, values: Values, name: str) -> tuple[Draft, Key]:
    struct = draft.ours.sections[section]
    own: Table = {**values, **INVENTED}
    if "name" in own:
        own["name"] = name
    if issubclass(struct, Record) and (unique := form_of(struct).get(struct.unique_field)):
        used = [draft.values(key)[unique.name] for key in draft.keys if key.section == section]
        if isinstance(unique.shape, Number):
            own[unique.name] = max((number for number in used if isinstance(number, int)), default=0) + 1
        else:
            own[unique.name] = Scope(draft, Key(section)).inside(unique).new(unique.shape, used)
    return draft.added(section, own)
