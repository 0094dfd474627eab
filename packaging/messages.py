"""Gathers every message for translators: `python packaging/messages.py` writes `build/monumental.pot`."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from monumental_gui.engine.words import CONTENT

ROOT = Path(__file__).parents[1]

# Which arguments of each function are the context and the templates.
_KEYWORDS: Any = {"tr": (1,), "trn": (1, 2), "message": (1,), "plural": (1, 2), "message_in": ((1, "c"), 2)}
_CONTENT_FIELDS = ("name", "blurb", "myth")


def all_messages() -> Catalog:
    catalog = Catalog(project="Monumental", domain="monumental")
    source = extract_from_dir(ROOT / "monumental_gui", keywords=_KEYWORDS, comment_tags=("Translators:",))
    for file, line, text, comments, context in source:
        catalog.add(
            text, locations=[(f"monumental_gui/{file}", line)], auto_comments=comments, context=context
        )
    for path, text in _content_texts():
        catalog.add(text, locations=[(path.relative_to(ROOT).as_posix(), 0)], context=CONTENT)
    return catalog


def _content_texts() -> Iterator[tuple[Path, str]]:
    for path in sorted(ROOT.glob("assets/content/*/*.toml")):
        for section in tomllib.loads(path.read_text(encoding="utf-8")).values():
            records = (record for record in section.values() if isinstance(record, dict))
            for record in records:
                yield from ((path, record[field]) for field in _CONTENT_FIELDS if record.get(field))


if __name__ == "__main__":
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "monumental.pot").open("wb") as template:
        write_po(template, all_messages(), width=110)
