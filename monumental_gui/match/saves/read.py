"""From a file of unknown make to the plain data of a save, within the limits."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.words import message, plural, tr
from monumental_gui.match.files import SaveError, read_json_text
from monumental_gui.match.saves import migrations
from monumental_gui.match.saves.pictures import APPENDIX, closed_again
from monumental_gui.match.saves.write import FORMAT, Heading, sealed

MOST_MEGABYTES = 20
MOST_DEPTH = 40
MOST_TABLES = MOST_FIELDS = 1_000_000
MOST_DECISIONS = 50_000

_BEGINNING = b'{"format":"%s"' % FORMAT.encode()
_FOREIGN = message("It is not a saved game of Monumental.")
_TOO_DEEP = plural(
    "It is nested deeper than the limit of {n} level.",
    "It is nested deeper than the limit of {n} levels.",
    MOST_DEPTH,
)
_TOO_LONG = plural(
    "Its history is longer than the limit of {n:,} decision.",
    "Its history is longer than the limit of {n:,} decisions.",
    MOST_DECISIONS,
)
_TOO_MANY_TABLES = plural(
    "It has more than the limit of {n:,} table or list.",
    "It has more than the limit of {n:,} tables and lists.",
    MOST_TABLES,
)
_TOO_MANY_FIELDS = plural(
    "It has more than the limit of {n:,} field.", "It has more than the limit of {n:,} fields.", MOST_FIELDS
)
_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_STRUCTURE = bytes(byte for byte in range(256) if byte not in b'"[]{}')


class _ContentAlone(msgspec.Struct):
    content: dict[str, dict[str, Any]]


def parse(path: Path) -> tuple[dict[str, Any], bool]:
    """The file's data in the format that it was written in, and whether its seal is intact."""
    raw = _whole(path)
    if not raw.strip(b" \n\0"):
        raise SaveError(path, tr("The file is empty."))
    data = _decoded(path, raw)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise SaveError(path, str(_FOREIGN))
    version = data.get("version")
    if type(version) is not int or version < 1:
        raise SaveError(path, tr("It is damaged: it does not say which version of the format it has."))
    if version > migrations.VERSION:
        why = tr(
            "It was saved by a newer version of the program (format {its}; this one reads up to {ours})."
        )
        raise SaveError(path, why.format(its=version, ours=migrations.VERSION))
    if isinstance(history := data.get("history"), list) and len(history) > MOST_DECISIONS + 1:
        raise SaveError(path, str(_TOO_LONG))
    return data, sealed(raw) == raw


def read_heading(path: Path) -> Heading | None:
    """What a save says of itself, or None if that cannot be read."""
    # As we write a save, its first line is enough. One that an editor has reformatted is read whole.
    for text in (_first_line, _whole):
        with suppress(OSError, ValueError, RecursionError, msgspec.DecodeError):
            return msgspec.json.decode(text(path), type=Heading)
    return None


def has_packs(path: Path, heading: Heading) -> bool:
    """False if that cannot be read."""
    if heading.version > 1:
        return bool(heading.setup.packs)
    with suppress(ValueError, RecursionError, msgspec.DecodeError):
        return migrations.shows_packs(msgspec.json.decode(_whole(path), type=_ContentAlone).content)
    return False


def _whole(path: Path) -> bytes:
    return closed_again(read_json_text(path, MOST_MEGABYTES, until=APPENDIX))


def _first_line(path: Path) -> bytes:
    if not path.is_file():
        return b""
    with path.open("rb") as file:
        return file.readline(1_000_000).rstrip(b",\r\n") + b"}"


def _decoded(path: Path, raw: bytes) -> Any:
    if FORMAT.encode() not in raw and not _BEGINNING.startswith(raw):
        raise SaveError(path, str(_FOREIGN))
    _check_nesting(path, raw)
    try:
        return msgspec.json.decode(raw)
    except RecursionError:
        raise SaveError(path, str(_TOO_DEEP)) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        if "truncated" in str(error):
            raise SaveError(path, tr("The file is cut off before its end.")) from None
        raise SaveError(path, tr("It is damaged: {cause}.").format(cause=cause_of(error))) from None


def _check_nesting(path: Path, raw: bytes) -> None:
    """Looks at the punctuation alone, because building millions of tables would take seconds."""
    if sum(map(raw.count, b"[]{}")) > 2 * MOST_TABLES:
        raise SaveError(path, str(_TOO_MANY_TABLES))
    if raw.count(b":") > MOST_FIELDS:
        raise SaveError(path, str(_TOO_MANY_FIELDS))
    structure = raw.replace(b"\\\\", b"").replace(b'\\"', b"").translate(_SQUARE, _NOT_STRUCTURE)
    brackets = re.sub(rb'"[^"]*"', b"", structure.replace(b'""', b""))
    for _ in range(MOST_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    if b"[]" in brackets:
        raise SaveError(path, str(_TOO_DEEP))
