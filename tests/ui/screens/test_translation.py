"""The help, the lessons, the charts and the records in another language."""

import re

import pytest

from monumental_gui.ui.screens.help.book import Book
from monumental_gui.ui.screens.help.typesetting import page_html
from monumental_gui.ui.screens.lessons import progress, teaching
from monumental_gui.ui.screens.lessons.lesson import lessons
from monumental_gui.ui.screens.lessons.opening import begin
from tests.pseudo_language import disguised, pseudo_language, untranslated


@pytest.fixture
def translated(themed_app):
    with pseudo_language():
        yield


def rulings(book):
    return [[passage.is_ruling for passage in section.passages] for section in book.pages[-1].sections]


def topics(book):
    return [page.topic(section) for page in book.pages for section in page.sections]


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


def test_a_lesson_left_in_one_language_goes_on_in_another(window):
    lesson = lessons()[0]
    with pseudo_language():
        teaching.teach(window, begin(lesson, 3))
        speech = window.table_screen.guide.card.speech
        assert untranslated([speech.title, speech.text, speech.task, speech.progress]) == []
    assert progress.left_lessons()[lesson.id].step == 3
