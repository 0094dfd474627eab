"""What a newcomer types into the help, and the pages written for newcomers."""

import re
import tomllib
from importlib.resources import files

import pytest

from monumental_gui import catalog, new_game
from monumental_gui.ui.screens.help.book import Book

HELP = files("monumental_assets") / "help"


@pytest.fixture(scope="module")
def book(themed_app):
    return Book.of_everything()


@pytest.mark.parametrize(
    ("topic", "queries"),
    {
        "monumental-strategy": ["how to win", "How do I win the game?", "strategies", "tips", "stratgy"],
        "antiquity-strategy": ["monuments strategy", "how to win the card game"],
        "monumental-strategy#Beating the automa": ["how do I beat the automa"],
        "packs": ["pack", "PACKS", "mods"],
        "workshop": ["custom cards", "cards custom", "editor", "can I make my own cards?"],
        "saving": ["save", "how do I save my game", "saving"],
        "window#Undo and the lock": ["undo", "take back a move", "I made a mistake"],
        "window#The keyboard": ["shortcut", "keyboard shortcuts", "hotkeys"],
        "window#Lessons": ["tutorial"],
        "monumental#Scoring": ["score", "points", "how does scoring work"],
        "monumental#Conquest": ["attack", "attacking", "how to fight", "defense", "attack across water"],
        "monumental#Wonders": ["wonder", "how do I build a wonder"],
        "monumental#Policies": ["policy"],
        "monumental#Resources": ["money", "what is gold for?"],
        "monumental#The end": ["when does the game end"],
        "heroes": ["hero"],
        "lost-kingdoms": ["lost kingdoms", "expansion"],
        "lost-kingdoms#Terrain": ["how do I cross a bridge", "tolls", "what does the desert do"],
        "lost-kingdoms#The Amazons": ["horses", "cavalry"],
        "lost-kingdoms#Atlantis": ["what is the nexus"],
        "lost-kingdoms#The Aztecs": ["sacrifice"],
        "lost-kingdoms#The Mughals": ["pavilions"],
        "automa#Scoring": ["automa score"],
        "monsters#Defeating a Monster": ["kill monsters"],
        "monster:kraken": ["KRAKEN", "krake", "krakken"],
        "card:bronze-working": ["bronze working", "working bronze"],
        "card:ramesses-ii": ["ramses"],
    }.items(),
)
def test_the_best_hit_comes_first(book, topic, queries):
    wanted = book.find(topic)
    assert [query for query in queries if book.search(query).places[0].part is not wanted.part] == []


@pytest.mark.parametrize(
    ("query", "title"),
    [("how to win", "Winning at Monuments"), ("score", "The final score"), ("pack", "Packs")],
)
def test_the_card_games_help_answers_for_that_game(query, title):
    book = Book.of_game(new_game(["human", "easy"], 1, game="antiquity"))
    assert book.search(query).places[0].title == title


def test_hits_have_all_the_words_or_else_say_that_they_have_only_some(book):
    both, some = book.search("water kraken"), book.search("kraken historian")
    assert both.complete and all("Kraken" in hit.part.text for hit in both.places)
    assert not some.complete and {"Kraken", "A historian turn"} <= {hit.title for hit in some.places}


@pytest.mark.parametrize("query", ["", " ", '"', "*", "_", "cheat", "()", "\0", "😀", "ꙮ"])
def test_what_is_no_word_finds_nothing(book, query):
    assert not book.search(query).places


@pytest.mark.parametrize("query", ['"kraken', "kraken*", "-kraken", "(kraken", "kraken AND", "kraken's"])
def test_signs_around_a_word_mean_nothing(book, query):
    assert book.search(query).places[0].title == "Kraken"


def test_a_packs_card_is_found_in_any_alphabet_and_without_its_accents(tmp_path):
    pack = tmp_path / "names.toml"
    pack.write_text("cards.mine.name = 'Шахта'\ncards.fort.name = 'Château'", encoding="utf-8")
    book = Book.of_game(new_game(["human", "human"], 1, packs=[pack]))
    assert [book.search(query).places[0].title for query in ("шах", "chateau")] == ["Шахта", "Château"]


def test_every_other_name_is_for_a_section_that_exists(book):
    names = tomllib.loads((HELP / "search.toml").read_text(encoding="utf-8"))["names"]
    assert [topic for topic in names if not book.find(topic)] == []


@pytest.mark.parametrize("game", catalog.GAMES)
def test_the_page_on_packs_has_an_example_that_works_for_each_game(game, tmp_path):
    page = (HELP / "packs.md").read_text(encoding="utf-8")
    [example] = re.findall(rf"```toml <!-- with {game} -->\n(.+?)```", page, re.S)
    (tmp_path / "house.toml").write_text(example, encoding="utf-8")
    changed = new_game(["human", "human"], 1, game=game, packs=[tmp_path / "house.toml"])
    assert changed.rules.content["rules"].items() >= tomllib.loads(example)["rules"].items()
    assert Book.of_game(changed).find("packs#Writing your own").part.text.count("[rules]") == 1
