import codecs
import os
import re
import unicodedata

import pytest

from monumental_gui import starting
from monumental_gui.content import PackError
from monumental_gui.content.packs.toml import MOST_BYTES
from tests.content.test_changes import FORMAT_1

CLEAN = FORMAT_1.read_text(encoding="utf-8")


def outside_names(change):
    return "\n".join(line if line.startswith("name") else change(line) for line in CLEAN.split("\n"))


SAVED_AS = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with a mark": CLEAN.encode("utf-16"),
    "big UTF-16 with a mark": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16": CLEAN.encode("utf-16-le"),
    "big UTF-16": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" = ", "\xa0=\xa0"),
    "capitals": outside_names(lambda line: line.upper() if "=" in line or "[" in line else line),
    "hyphens for underscores": CLEAN.replace("_", "-"),
    "spaces for underscores": CLEAN.replace("_", " "),
    "underscores in ids": re.sub(r"(\[\w+\.\w+)-", r"\1_", CLEAN),
    "an accent in a bare id": CLEAN.replace("cafe-royal", "Café Royal"),
    "an accent in a quoted id": CLEAN.replace("cafe-royal", '"Cafe\u0301 Royal"'),
    "numbers in quotes": CLEAN.replace("cost = 3", 'cost = "3"'),
    "numbers with a point": CLEAN.replace("cost = 3", "cost = 3.0"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_pack_from_an_ordinary_editor_gives_the_same_content(packed, way):
    assert packed(SAVED_AS[way]) == packed(CLEAN)


def test_a_new_id_may_be_in_any_alphabet_and_spelt_otherwise_where_it_is_used(packed):
    data = packed('[cards.Изба]\nname = "Изба"\ntype = "building"\n[rules.starting_deck]\n"ИЗБА" = 1')
    assert data["rules"]["starting_deck"]["изба"] == 1


def test_text_keeps_its_signs(packed):
    name = "“True” [[{# a, b"
    assert packed(f'[cards.fort]\nname = "{name}"')["cards"]["fort"]["name"] == name


UNCLEAR = {
    "[cards.fort]\nname = “Keep”": "Line 2, `name = “Keep”`, is not valid TOML. It has curly quotes",
    "[cards.fort]\ncost = 2,5": "decimal comma",
    "[cards.fort]\ncost = –2": "dash for a minus",
    "[cards.fort]\ncost: 2": "It has a colon",
    "[cards.fort]\nname = Keep": "Text needs quotes",
    "[cards.fort]\nyields = {\ngold = 1 }": "must end on the line where it begins",
    "```toml\n[cards.fort]\n```": "Markdown fence",
    "[cards.fort]\n\n[cards.fort]": "Line 3, `[cards.fort]`, is not valid TOML. This is given twice",
    "[cards.fort]\n# note\ncost =": "Line 3, `cost =`, is not valid TOML. Column 7: A value is missing",
    "[cards.fort]\n  größe   = 1   2": "Column 17: The line should end here",
    "[cards.fort\ncost = 1": "Column 12: The heading lacks a closing square bracket",
    '[cards.fort]\nname = "Keep\ncost = 1': "Column 13: The text lacks its closing quote",
    '[cards.fort]\npicture = "C:\\keep.png"': "A backslash in a text must be written twice",
    "[cards.fort]\ncost = 1\nCost = 2": "The keys 'cost' and 'Cost' differ only in letter case",
    "[cards.fort]\n[cards.FORT]": "The keys 'fort' and 'FORT' differ only in letter case",
    "[cards.fort]\ncost = " + "9" * 5000: "A number is far too long",
    " \n": "The file is empty",
    b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR": "not plain text",
    b"{\\rtf1 [cards.fort]}": "not plain text",
    "# é\n".encode() + "# é\n".encode("cp1252"): "not plain text in one encoding",
}
TOO_MUCH = {
    "#" * (MOST_BYTES + 1): "limit of 2 MB",
    "a = '" + "\u0301\u0316" * 400_000: "Line 1: A text or number is longer",
    "a = " + "[" * 100_000: "Line 1: It is nested deeper than the limit of 16 levels",
    "a = " + "{ a = " * 1000: "nested deeper",
    "a" + ".a" * 500_000 + " = 1": "nested deeper",
    "a = [" + "1," * 900_000 + "]": "limit of 100,000 words",
    'a = """' + "mb1 " * 400_000: "longer than the limit of 10,000 characters",
    "".join(f"[cards.c{n}]\n" for n in range(501)): "Has 501 records, and the limit is 500",
    "[cards.fort]\n" + "".join(f"k{n} = 1\n" for n in range(3000)): "Only the first 1,000 errors are listed",
}
CASES = UNCLEAR | TOO_MUCH


@pytest.mark.parametrize("text", CASES, ids=CASES.values())
def test_a_file_that_cannot_be_understood_is_refused_by_name_and_cause(refused, text):
    message = refused(text)
    assert CASES[text] in message
    assert "pack-1.toml: " in message


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "It cannot be read"),
        (lambda path: path.mkdir(), "It is a folder"),
        pytest.param(
            lambda path: os.mkfifo(path),
            "It is not a regular file",
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows has no such pipes"),
        ),
    ],
)
def test_only_a_regular_file_is_read(tmp_path, make, cause):
    make(tmp_path / "a.toml")
    with pytest.raises(PackError, match=cause):
        starting.content_of("monumental", [tmp_path / "a.toml"])
