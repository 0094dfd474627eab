"""Gathers every message for translators: `python packaging/messages.py` writes `build/monumental.pot`."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from monumental_gui.challenges import campaign
from monumental_gui.engine.words import CONTENT
from monumental_gui.ui.screens.help import pages, search_words
from monumental_gui.ui.screens.lessons.lesson import lesson_ids, read_lesson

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
        catalog.add(text, locations=[_location(path)], context=CONTENT)
    _add_help(catalog)
    _add_lessons(catalog)
    _add_challenges(catalog)
    return catalog


def _add_help(catalog: Catalog) -> None:
    folder = ROOT / "assets" / "help"
    for path in sorted(folder.glob("*.md")):
        for line, text in pages.page_messages(path.read_text(encoding="utf-8")):
            catalog.add(text, locations=[_location(path, line)], context=pages.CONTEXT)
    location = _location(folder / "search.toml")
    for text, note in search_words.SearchWords().messages():
        catalog.add(text, locations=[location], auto_comments=[note], context=search_words.CONTEXT)


def _add_lessons(catalog: Catalog) -> None:
    for lesson in map(read_lesson, lesson_ids()):
        location = _location(ROOT / "assets" / "lessons" / f"{lesson.id}.toml")
        for text in lesson.texts():
            catalog.add(text, locations=[location])
        for fields in lesson.maps.values():
            for text in _record_texts(fields):
                catalog.add(text, locations=[location], context=CONTENT)


def _add_challenges(catalog: Catalog) -> None:
    for listing in campaign():
        path = ROOT / "assets" / "challenges" / f"{listing.id}.toml"
        data = tomllib.loads(path.read_text(encoding="utf-8"))
        heading = data.pop("challenge")
        texts = [heading["title"], *heading["story"], *heading.get("notes", ()), heading.get("tip")]
        for text in filter(None, [*texts, *_texts_of(data)]):
            catalog.add(text, locations=[_location(path)], context=CONTENT)


def _location(path: Path, line: int = 0) -> tuple[str, int]:
    return path.relative_to(ROOT).as_posix(), line


def _record_texts(record: dict[str, Any]) -> list[str]:
    return [record[field] for field in _CONTENT_FIELDS if record.get(field)]


def _content_texts() -> Iterator[tuple[Path, str]]:
    for path in sorted(ROOT.glob("assets/content/*/*.toml")):
        yield from ((path, text) for text in _texts_of(tomllib.loads(path.read_text(encoding="utf-8"))))


def _texts_of(sections: dict[str, Any]) -> Iterator[str]:
    tables = (section for section in sections.values() if isinstance(section, dict))
    for record in (record for table in tables for record in table.values() if isinstance(record, dict)):
        yield from _record_texts(record)


if __name__ == "__main__":
    (ROOT / "build").mkdir(exist_ok=True)
    with (ROOT / "build" / "monumental.pot").open("wb") as template:
        write_po(template, all_messages(), width=110)
