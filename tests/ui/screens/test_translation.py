"""The help, the lessons, the charts and the records in another language."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

from monumental_gui import Match, new_game
from monumental_gui.ui.screens.help.book import Book
from monumental_gui.ui.screens.help.typesetting import page_html
from monumental_gui.ui.screens.lessons import progress
from monumental_gui.ui.screens.lessons.lesson import filled, lessons
from monumental_gui.ui.screens.lessons.opening import begin
from tests.match.playing import play, played
from tests.pseudo_language import disguised, pseudo_language, untranslated
from tests.ui.screens.test_charts import open_charts
from tests.ui.screens.test_records import open_records


@pytest.fixture
def translated(themed_app):
    with pseudo_language():
        yield


def rulings(book):
    return [[passage.is_ruling for passage in section.passages] for section in book.pages[-1].sections]


def topics(book):
    return [page.topic(section) for page in book.pages for section in page.sections]


def labels(screen):
    return [part.text() for kind in (QLabel, QAbstractButton) for part in screen.findChildren(kind)]


def test_only_the_examples_on_the_helps_pages_stay_as_they_are(translated):
    html = "".join(map(page_html, Book.of_everything().pages))
    assert untranslated(re.split(r"<code.*?</code>|<[^>]*>|&#?\w+;", html, flags=re.S)) == []


def test_the_help_has_the_same_topics_and_rulings_in_every_language(themed_app):
    english = Book.of_everything()
    with pseudo_language():
        other = Book.of_everything()
    assert topics(other) == topics(english)
    assert rulings(other) == rulings(english)
    assert other.find("monumental#Wonders").title == disguised("Wonders")


@pytest.mark.parametrize(
    ("query", "topic"), [("how do I win", "monumental-strategy"), ("money", "monumental#Resources")]
)
def test_the_search_knows_the_other_names_and_the_filler_of_the_language(translated, query, topic):
    book = Book.of_everything()
    hits = book.search(disguised(query))
    assert hits.complete
    assert hits.places[0] == book.find(topic)


@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_a_lesson_is_translated_and_keeps_its_figures(themed_app, lesson):
    game = begin(lesson).match.game
    english = [filled(text, game) for text in lesson.texts()]
    with pseudo_language():
        assert [filled(text, game) for text in lesson.texts()] == list(map(disguised, english))


def test_a_lesson_left_in_one_language_goes_on_in_another(window):
    lesson = lessons()[0]
    with pseudo_language():
        window.teacher.teach(begin(lesson, 3))
        speech = window.table_screen.guide.card.speech
        assert untranslated([speech.title, speech.text, speech.task, speech.progress]) == []
    assert progress.left_lessons()[lesson.id].step == 3


def test_the_charts_are_translated(translated, window):
    charts = open_charts(window, played("monumental", 90))
    spoken = [chart.accessibleDescription() for chart in (charts.scores, charts.resources, charts.categories)]
    assert untranslated([*labels(charts), *spoken]) == []


def test_the_records_are_translated(translated, window):
    match = play(Match(new_game(["human", "automa"], 1, modules=["heroes"])))
    window.saves.library.records.add([match.heading()])
    records = open_records(window)
    texts = labels(records)
    for ledger in (view.ledger for view in (records.games, *records.track_records.values())):
        for column in range(ledger.columnCount()):
            texts += (ledger.headerData(column, Qt.Orientation.Horizontal), ledger.index(0, column).data())
    assert untranslated(texts) == []
