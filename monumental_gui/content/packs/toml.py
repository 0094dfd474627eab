"""From a file of unknown make to plain data, within the limits."""

import re
import tomllib
import unicodedata
from collections.abc import Container
from pathlib import Path
from typing import Any

from monumental_gui.content.packs.encoding import WESTERN, encoding_of, guessed_words, is_other_alphabet
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.packs.syntax_errors import syntax_problem
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.words import Text, message, plural

MOST_BYTES = 2_000_000
MOST_DEPTH = 16
MOST_TOKENS = 100_000
MOST_TOKEN_LENGTH = 10_000
TOO_LARGE = message("It is larger than the limit of {n} MB.", n=MOST_BYTES // 1_000_000)

# Every quantifier is possessive and every closing quote optional, so nothing is read twice.
_TOKEN = re.compile(
    r"""(?P<comment>\#[^\n]*+)
      | "{3}(?:[^"\\]++|\\.|"(?!""))*+"{0,5} | '{3}(?:[^']++|'(?!''))*+'{0,5}
      | "(?:[^"\\\n]++|\\[^\n])*+"? | '[^'\n]*+'?
      | (?P<blank>(?:[^\S\n]|[\u200b\ufeff])++)
      | (?P<word>[\w-]++(?:(?:[^\S\n]++|['’])[\w-]++)*+)(?P<key>(?=[^\S\n]*+[=.\]]))?
      | .""",
    re.VERBOSE | re.DOTALL,
)


def read_toml(path: Path, lists: Container[str] = ()) -> tuple[dict[str, Any], list[Text]]:
    """The data, and warnings about how it was read. Raises `PackError`.

    `lists` names the tables that may come several times.
    """
    return parse_toml(path, bytes_of(path), lists)


def parse_toml(path: Path, raw: bytes, lists: Container[str] = ()) -> tuple[dict[str, Any], list[Text]]:
    """The same for bytes that have been read. `path` is for the messages."""
    text = text_of(path, raw)
    if not text.strip():
        raise PackError.of_file(path, message("The file is empty."))
    strict = _tidied(path, text)
    warnings = _about_code_page(path, strict) if encoding_of(raw) == WESTERN else []
    try:
        return tomllib.loads(strict), warnings
    except ValueError as error:
        at = _stopped_at(text, strict, str(error))
        raise PackError.of_file(path, syntax_problem(text, str(error), at, lists)) from None


def _about_code_page(path: Path, text: str) -> list[Text]:
    """`text` has no comments, whose letters do not matter."""
    if not (words := guessed_words(text)):
        return []
    sample = ", ".join(repr(word[:40]) for word in list(dict.fromkeys(words))[:5])
    if is_other_alphabet(words):
        problem = message(
            "Its letters cannot be told: in Windows-1252 they read {sample}. Save it in UTF-8.", sample=sample
        )
        raise PackError.of_file(path, problem)
    return [
        message(
            "It is not in UTF-8, and was read as Windows-1252. If {sample} is wrong, save it in UTF-8.",
            sample=sample,
        )
    ]


def bytes_of(path: Path) -> bytes:
    try:
        # A pipe or a device could keep us waiting for ever.
        if path.is_dir():
            problem = message("It is a folder, not a file.")
        elif path.exists() and not path.is_file():
            problem = message("It is not a regular file.")
        else:
            with path.open("rb") as file:
                if len(raw := file.read(MOST_BYTES + 1)) <= MOST_BYTES:
                    return raw
            problem = TOO_LARGE
    except (OSError, ValueError) as error:
        problem = message("It cannot be read: {cause}.", cause=cause_of(error))
    raise PackError.of_file(path, problem)


def text_of(path: Path, raw: bytes) -> str:
    try:
        text = raw.decode(encoding_of(raw)).rstrip("\0\x1a")
    except UnicodeError:
        text = "\0"
    if "\0" in text or text.startswith("{\\rtf"):
        raise PackError.of_file(
            path, message("It is not plain text in one encoding. Save it as plain text, in UTF-8.")
        )
    # In pieces, because composing a long run of accents takes the square of its length.
    pieces = re.findall(r"(?s).{1,100}[^\0-\x7f]{0,100}", text.lstrip("\ufeff"))
    return (
        "".join(unicodedata.normalize("NFC", piece) for piece in pieces)
        .replace("\r\n", "\n")
        .replace("\r", "\n")
    )


def _tidied(path: Path, text: str) -> str:
    """Strict TOML with the same lines. Limits are checked here, as parsing past them would take long."""
    tokens: list[str] = []
    depth = dots = 0
    for found in _TOKEN.finditer(text):
        token = _strict(found)
        match token:
            case "[" | "{":
                depth += 1
            case "]" | "}":
                depth = max(depth - 1, 0)
            case ".":
                dots += 1
            case "\n" | "=" | ",":
                dots = 0
        if depth + dots > MOST_DEPTH:
            problem = plural(
                "It is nested deeper than the limit of {n} level.",
                "It is nested deeper than the limit of {n} levels.",
                MOST_DEPTH,
            )
        elif len(token) > MOST_TOKEN_LENGTH:
            problem = plural(
                "A text or number is longer than the limit of {n:,} character.",
                "A text or number is longer than the limit of {n:,} characters.",
                MOST_TOKEN_LENGTH,
            )
        elif len(tokens) >= MOST_TOKENS:
            problem = plural(
                "The file has passed the limit of {n:,} word, sign or space.",
                "The file has passed the limit of {n:,} words, signs and spaces.",
                MOST_TOKENS,
            )
        else:
            tokens.append(token)
            continue
        line = text.count("\n", 0, found.start()) + 1
        raise PackError.of_file(path, message("Line {line}: {problem}", line=line, problem=problem))
    return "".join(tokens)


def in_strict_syntax(text: str) -> str:
    """Strict TOML with the same lines, and with its comments and its spacing."""

    def kept(found: re.Match[str]) -> str:
        return re.sub(r"[^ \t]", " ", found[0]) if found["blank"] else found["comment"] or _strict(found)

    return _TOKEN.sub(kept, text)


def comments_of(text: str) -> list[str]:
    return [found[0] for found in _TOKEN.finditer(text) if found["comment"]]


def _strict(found: re.Match[str]) -> str:
    token = found[0]
    if found["blank"] or found["comment"]:
        return " "
    if found["word"] and token.lower() in ("true", "false"):
        return token.lower()
    if found["key"] is not None and not re.fullmatch(r"[\w-]+", token, re.ASCII):
        return f'"{token}"'
    return token


def _stopped_at(text: str, strict: str, complaint: str) -> int | None:
    """The index in the text as it was written, for a complaint about its `strict` form."""
    if not (place := re.search(r"\(at (?:line (\d+), column (\d+)|end of document)\)$", complaint)):
        return None
    if place[1]:
        lines_before = strict.split("\n")[: int(place[1]) - 1]
        left = sum(len(line) + 1 for line in lines_before) + int(place[2]) - 1
        for found in _TOKEN.finditer(text):
            if left < len(token := _strict(found)):
                return found.start() + min(left, len(found[0]) - 1)
            left -= len(token)
    return len(text)
