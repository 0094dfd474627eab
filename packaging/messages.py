"""Gathers every message that there is to translate."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir

from monumental_gui.challenges import campaign
from monumental_gui.engine.translation import GRAMMAR, THOUSAND
from monumental_gui.engine.words import CONTENT
from monumental_gui.ui.screens.help import pages, search_words
from monumental_gui.ui.screens.lessons.lesson import lesson_ids, read_lesson

ROOT = Path(__file__).parents[1]

# Which arguments of each function are the context and the templates.
_KEYWORDS: Any = {"tr": (1,), "trn": (1, 2), "message": (1,), "plural": (1, 2), "message_in": ((1, "c"), 2)}
_CONTENT_FIELDS = ("name", "blurb", "myth")
_ABOUT_A_LANGUAGE = {
    GRAMMAR: "Keep {it}, and add the traits and the forms that your language uses: see docs/words.md.",
    THOUSAND: "A thousand, as your language groups its digits.",
}
_ABOUT_CONTEXTS = {
    "deed": 'Follows "When you" and "until you".',
    "per one": 'As in "gain 1 Gold per Province".',
    "counted": 'As in "with 3+ Provinces" and "it counts Provinces".',
    "cause of an error": 'As in "It cannot be written: Permission denied."',
}
# A saved game keeps the content that it began with.
_EARLIER_BLURBS = (
    "Cheap Knowledge and a lean deck that draws card after card.",
    "Raids that pay for the next raid, along the coast and across the water.",
    "Piles up Gold, and spends it wherever it is needed.",
)


def all_messages() -> Catalog:
    catalog = Catalog(project="Monumental", domain="monumental")
    for (subject, sample), note in _ABOUT_A_LANGUAGE.items():
        catalog.add(sample, auto_comments=[note], context=subject)
    source = extract_from_dir(ROOT / "monumental_gui", keywords=_KEYWORDS, comment_tags=("Translators:",))
    for file, line, text, comments, context in source:
        if context in _ABOUT_CONTEXTS:
            comments.append(_ABOUT_CONTEXTS[context])
        catalog.add(
            text, locations=[(f"monumental_gui/{file}", line)], auto_comments=comments, context=context
        )
    for path, text in _content_texts():
        catalog.add(text, locations=[_location(path)], context=CONTENT)
    for text in _EARLIER_BLURBS:
        catalog.add(text, auto_comments=["A civilization's blurb in earlier saved games."], context=CONTENT)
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
