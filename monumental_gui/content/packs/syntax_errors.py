"""Why a text is not TOML, in the player's language. The reader itself speaks only English."""

import re
from collections.abc import Container

from monumental_gui.engine.words import Message, message

# What a line that is not TOML most likely suffers from. The first that fits is named.
_CAUSES = {
    r"^```": message("It is a Markdown fence, copied along with an example; delete it."),
    r"[“”„‘’‚«»]": message('It has curly quotes; use straight ones (").'),
    r"=\s*\d+,\d+\s*(}|#|$)": message(
        "It has a decimal comma; all numbers are whole, with nothing between digits."
    ),
    r"=\s*[–—−]\d": message("It has a dash for a minus; use a hyphen (-)."),
    r"^\s*[\w -]+:": message("It has a colon; write `key = value`."),
    r"=\s*(?!true|false)[^\W\d]": message('Text needs quotes around it (").'),
    r"{[^}]*$": message("A table in braces must end on the line where it begins."),
}
# Otherwise, what the reader means, by the words of its complaint.
_COMPLAINTS = {
    "Invalid statement": message("A line must begin with a key, or with a heading in square brackets."),
    "Expected newline": message("The line should end here."),
    r"Expected '\]": message("The heading lacks a closing square bracket."),
    "Expected '='": message("The key must be followed by an equals sign (=)."),
    "Invalid initial character": message("A key is missing, or begins with a sign that no key may have."),
    "Unclosed array": message("The list lacks a comma, or its closing square bracket."),
    "Unclosed inline table": message("The table lacks a comma, or its closing brace."),
    r"Unterminated string|Expected [\"']|(Illegal|Found invalid) character '\\n'": message(
        "The text lacks its closing quote."
    ),
    "Illegal character|Found invalid character": message("The text holds a control character."),
    "Unescaped|Invalid hex|Escaped character": message("A backslash in a text must be written twice."),
    "Invalid value|Invalid date": message("A value is missing, or cannot be read."),
}
_OTHER_COMPLAINT = message("This cannot be read.")


def syntax_problem(text: str, complaint: str, at: int | None, lists: Container[str]) -> Message:
    """`at` is the index in the text at which the reader stopped. `lists` may come several times."""
    lines = text.rstrip().split("\n")
    if at is None:
        # Python itself refuses a number of thousands of digits, and does not say where.
        number = max(range(len(lines)), key=lambda index: len(lines[index])) + 1
        cause = message("A number is far too long.")
    else:
        before = text.rstrip()[:at].split("\n")
        number = len(before)
        meant = _first_that_fits(_COMPLAINTS, complaint) or _OTHER_COMPLAINT
        cause = message("Column {column}: {problem}", column=len(before[-1]) + 1, problem=meant)
    line = lines[number - 1].strip()[:200]
    if not complaint.startswith(("Cannot", "Duplicate")):
        cause = _first_that_fits(_CAUSES, line) or cause
    elif (table := line.strip("[ ]")) in lists:
        cause = message("Write [[{table}]] each time, in double brackets.", table=table)
    else:
        cause = message("This is given twice; keep one.")
    return message(
        "Line {number}, `{line}`, is not valid TOML. {cause}", number=number, line=line, cause=cause
    )


def _first_that_fits(by_pattern: dict[str, Message], text: str) -> Message | None:
    return next((said for pattern, said in by_pattern.items() if re.search(pattern, text)), None)
