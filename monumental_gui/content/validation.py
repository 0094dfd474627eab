"""Whether content can be played, be it from packs or from a save."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from msgspec import Struct, ValidationError

from monumental_gui.content.labels import Label, labels_of
from monumental_gui.content.library import Content, Problem, Record
from monumental_gui.content.manifest import Part
from monumental_gui.content.names import ID
from monumental_gui.content.packs.errors import MOST_ERRORS
from monumental_gui.content.packs.file import sections_of
from monumental_gui.engine import GameError, from_data
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.errors import Quoted, Term, why_unknown
from monumental_gui.engine.words import Message, listed, message, plural

Check = Callable[[Content], Iterable[Problem]]

MOST_RECORDS = 500
BAD_ID = message("An id has 1 to 60 letters, digits and hyphens, and no other sign.")


def too_many(records: int) -> Message:
    return plural(
        "Has {n:,} record, and the limit is {most}.",
        "Has {n:,} records, and the limit is {most}.",
        records,
        most=MOST_RECORDS,
    )


def content_errors(content: Content, parts: Sequence[Part]) -> Iterator[Problem]:
    """Why packs may not leave the content like this."""
    crowded = [
        Problem(section, "", "", too_many(len(entries)))
        for section, entries in content.data.items()
        if len(entries) > MOST_RECORDS
    ]
    checks: list[Check] = [partial(_doubled, parts=parts)]
    checks += (check for part in parts for check in (part.broken_references, part.errors))
    problems = crowded or list(islice(_checked(content, parts, checks), MOST_ERRORS))
    yield from problems
    if not problems:
        yield from _with_modules_off(content, parts, checks)


def _with_modules_off(content: Content, parts: Sequence[Part], checks: Sequence[Check]) -> Iterator[Problem]:
    """Any module may be off, so nothing may need a record of another module's."""
    known = [part.id for part in parts[1:]]
    for section, entries in content.data.items():
        for id, entry in entries.items():
            if isinstance(entry, dict) and (module := entry.get("module")) and module not in known:
                why = why_unknown(message("Unknown module {name}."), module, known)
                yield Problem(section, id, "module", why)
    owners = sorted(content.modules().intersection(known))
    if not owners:
        return
    for on in ([], *([module] for module in owners)):
        for problem in _checked(content.in_play(on), parts, checks):
            ids = [module for module in owners if module not in on]
            off = Term(listed(ids), listed(part.title for part in parts if part.id in ids))
            said = message(
                "This holds only with {modules} switched off: {problem}", modules=off, problem=problem.problem
            )
            yield problem._replace(problem=said)


def unreadable(content: Content, parts: Sequence[Part]) -> Iterator[Problem]:
    """Why a save's content cannot be read. It is not held to the limits of packs, which may change."""
    return _checked(content, parts, [part.broken_references for part in parts])


def _checked(content: Content, parts: Sequence[Part], checks: Sequence[Check]) -> Iterator[Problem]:
    """Malformed records, or if there are none, what the checks object to."""
    malformed = [
        problem
        for section, struct in sections_of(parts).items()
        for problem in _malformed(content, section, struct)
    ]
    if malformed:
        yield from malformed
        return
    sound = True
    for check in checks:
        try:
            for problem in check(content):
                sound = False
                yield problem
        except (GameError, LookupError):
            # A check may rely on what an earlier one has found wanting, such as a readable map.
            if sound:
                raise


def _doubled(content: Content, parts: Sequence[Part]) -> Iterator[Problem]:
    for section, struct in sections_of(parts).items():
        if issubclass(struct, Record) and (field := struct.unique_field):
            label = labels_of(struct).fields.get(field, Label(field))
            holders: dict[object, str] = {}
            for id, record in content.records(section, struct).items():
                value = getattr(record, field)
                if (other := holders.setdefault(value, id)) != id:
                    why = message(
                        "{other} has the {field} {value} too.",
                        other=Quoted(other),
                        field=Term(field, message("“{name}”", name=label.title)),
                        value=Quoted(value),
                    )
                    yield Problem(section, id, field, why)


def _why_malformed(error: ValidationError) -> Message:
    return message("It is malformed ({error}).", error=cause_of(error))


def _malformed(content: Content, section: str, struct: type[Struct]) -> Iterator[Problem]:
    entries = content.data.get(section, {})
    if not issubclass(struct, Record):
        try:
            content.numbers(section, struct)
        except ValidationError as error:
            yield Problem(section, "", "", _why_malformed(error))
    elif not _reads_whole(content, section, struct):
        for id, fields in entries.items():
            try:
                from_data(fields | {"id": id} if isinstance(fields, dict) else fields, struct)
            except ValidationError as error:
                yield Problem(section, id, "", _why_malformed(error))
            if not ID.fullmatch(id):
                yield Problem(section, id, "", BAD_ID)


def _reads_whole(content: Content, section: str, struct: type[Record]) -> bool:
    """The content keeps what is read here, so that a sound section is read only once."""
    entries = content.data.get(section, {})
    if not all(ID.fullmatch(id) and isinstance(fields, dict) for id, fields in entries.items()):
        return False
    try:
        content.records(section, struct)
    except ValidationError:
        return False
    return True
