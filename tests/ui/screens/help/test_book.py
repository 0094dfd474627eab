import re
from importlib.resources import files
from pathlib import Path

import pytest
from PySide6.QtCore import QSizeF

from monumental_gui import catalog, new_game, starting
from monumental_gui.ui.kit import to_pixmap
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.screens import charts, help, records
from monumental_gui.ui.screens.help.book import Book
from monumental_gui.ui.screens.help.entries import PICTURE
from monumental_gui.ui.screens.help.pages import parse_page
from tests.games.monumental.modules.riders.installing import riders_in_the_catalog
from tests.games.monumental.modules.test_independence import NAMES, mentions


@pytest.fixture(scope="module")
def book(themed_app):
    return Book.of_everything()


def entries(book):
    return [entry for shelf in book.shelves for entry in shelf.entries]


def all_words(book):
    sections = (section.text for page in book.pages for section in page.sections)
    headings = (heading for shelf in book.shelves for heading in (shelf.title, *shelf.groups))
    return " ".join((*sections, *headings, *(entry.text for entry in entries(book))))


@pytest.mark.parametrize(
    ("game", "section", "prefix"),
    [
        ("monumental", "cards", "card"),
        ("monumental", "civilizations", "civilization"),
        ("monumental", "terrains", "terrain"),
        ("monumental", "pieces", "piece"),
        ("monumental", "tokens", "token"),
        ("monumental", "markets", "market"),
        ("monumental", "heroes", "hero"),
        ("monumental", "monsters", "monster"),
        ("monumental", "automa_cards", "automa"),
        ("antiquity", "monuments", "monument"),
    ],
)
def test_every_record_has_an_entry_that_says_whether_it_is_published(book, game, section, prefix):
    records = starting.content_of(game).data[section]
    origins = {id: book.find(f"{prefix}:{id}").part.origin for id in records}
    assert origins == {id: fields.get("origin", "original") for id, fields in records.items()}


def test_every_entry_leads_on_to_rules_that_exist(book):
    assert [entry.rules for entry in entries(book) if not book.find(entry.rules)] == []


def test_no_text_is_cut_short_on_any_picture_of_the_catalogue(book):
    with recorded_texts() as texts:
        for entry in entries(book):
            to_pixmap(QSizeF(PICTURE), 0.2, entry.draw)
    assert len(texts) > len(entries(book))
    assert [text.text for text in texts if not text.fits] == []


def test_one_page_gathers_every_ruling_of_every_page(book):
    sources = (file.read_text(encoding="utf-8") for file in (files("monumental_assets") / "help").iterdir())
    gathered = [passage for section in book.pages[-1].sections for passage in section.passages]
    written = sum(source.count("**Our ruling:**") for source in sources)
    assert sum(passage.text.count("Our ruling:") for passage in gathered if passage.is_ruling) == written > 50


def test_an_unknown_topic_falls_back_to_its_page_or_the_beginning(book):
    assert book.nearest("antiquity#No such section") == book.find("antiquity")
    assert book.nearest("card:no-such-card") == book.find("monumental")


@pytest.mark.parametrize("absent", NAMES)
def test_a_module_that_is_off_leaves_no_trace_in_a_games_help(absent):
    seats = ["human", "human" if absent == "automa" else "automa"]
    on = [module for module in NAMES if module not in (absent, "automa")]
    words = all_words(Book.of_game(new_game(seats, 1, modules=on)))
    assert [name for name, pattern in NAMES.items() if not re.search(pattern, words, re.I)] == [absent]
    assert "historian" not in words


@pytest.mark.parametrize("removed", NAMES)
def test_the_help_works_without_a_modules_line_in_the_catalog(removed, monkeypatch):
    others = {id: entry for id, entry in catalog.MODULES["monumental"].items() if id != removed}
    monkeypatch.setitem(catalog.MODULES, "monumental", others)
    book = Book.of_everything()
    assert book.find("card:mine")
    assert not re.search(NAMES[removed], all_words(book), re.I)


def test_the_help_without_a_game_has_the_records_of_an_expansion(themed_app):
    with riders_in_the_catalog():
        assert Book.of_everything().find("civilization:scythia")


def test_a_module_needs_neither_a_page_nor_cards(book, monkeypatch):
    modules = catalog.MODULES["monumental"]
    monkeypatch.setitem(modules, "bare", catalog.Entry(modules["heroes"].rules))
    monkeypatch.setitem(
        modules, "panel", catalog.Entry(modules["heroes"].rules, "monumental_gui.ui.kit.scene.item:Item")
    )
    assert all_words(Book.of_everything()) == all_words(book)


@pytest.mark.parametrize("package", [help, charts, records])
def test_the_shared_packages_name_no_game_and_no_module(package):
    names = "|".join((*NAMES.values(), "antiquity", r"monumental(?!_gui|_assets)"))
    assert mentions(Path(package.__file__).parent, names) == []


def test_a_section_goes_when_its_heading_or_its_last_passage_is_for_an_absent_module():
    source = "# T\n\nAll.\n\n## A <!-- with x -->\n\nOne.\n\n## B\n\n- Two\n  lines. <!-- with y -->\n"
    assert [section.text for section in parse_page("t", source, ["x"]).sections] == ["T All.", "A One."]
    assert [section.text for section in parse_page("t", source, ["y"]).sections] == ["T All.", "B Two lines."]


def test_links_images_and_markup_in_a_page_stay_text():
    source = '# T\n\n[a](b.md) ![c](d.png) <img src="e.png"> <https://example.org>\n'
    [passage] = parse_page("t", source, []).sections[0].passages
    assert "<" not in passage.html
