"""In another language, no English is left on the table or in the catalogue."""

from itertools import islice

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from monumental_gui import new_game, starting
from monumental_gui.ui.games.monumental import WINDOW
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene import audit
from monumental_gui.ui.kit.scene.tips import describe
from monumental_gui.ui.screens.help.book import Book
from monumental_gui.ui.screens.help.entries import PICTURE
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.pseudo_language import pseudo_language, untranslated
from tests.ui.games.monumental.play import EVERYTHING, by_mouse, moves, open_game, open_table
from tests.ui.play import begun, played_until, sit

# An era's numeral is the same in every language.
NUMERALS = {era["numeral"] for era in starting.content_of("monumental").data["eras"].values()}
# The cards that module tests add have no translation.
OUR_CARDS_ONLY = {"cards": {}}


@pytest.fixture(autouse=True)
def language(window):
    with pseudo_language():
        yield


def drawn_by(draw):
    scratch = QImage(1, 1, QImage.Format.Format_ARGB32)
    with recorded_texts() as texts, QPainter(scratch) as painter:
        draw(painter, QRectF(0, 0, PICTURE.width(), PICTURE.height()))
    return {text.text for text in texts}


def words_on(stage):
    """Whatever is drawn, logged, said by a tip or heard from a screen reader."""
    words = {text.text for text in audit.stage_texts(stage)}
    words |= {str(row.name) for row in stage.chronicle.rows}
    for spot in stage.spots():
        words |= {str(spot.row.name), *describe(spot.tip(), spot.row.offer).splitlines()}
    return words


def english(words):
    return untranslated(set(words) - NUMERALS)


@pytest.mark.parametrize("seats", [["human", "automa:3"], ["human"] * 4 + ["automa"]])
def test_every_kind_of_question_on_the_way_through_a_game(window, seats):
    stage = open_game(window, seats, modules=EVERYTHING)
    seen = {}
    for decision in islice(moves(stage), 50):
        if decision.kind not in seen:
            seen[decision.kind] = words_on(stage) | {str(stage.table.left_undone(stage.match.game))}
    assert {"activate_city", "take_actions"} <= seen.keys()
    assert english(words_on(stage).union(*seen.values())) == []


@pytest.mark.parametrize("seed", [1, 2])
def test_the_last_round_the_whole_log_and_the_score_sheet(window, seed):
    match = begun(["human", "human", "automa:2"], seed, modules=EVERYTHING)
    played_until(match, lambda game: game.state.round == game.state.last_round)
    words = words_on(sit(window, match))
    stage = sit(window, played_until(match, lambda game: False))
    assert stage.score_sheet.isVisible()
    assert english(words | words_on(stage)) == []


def test_the_sheet_of_a_deck(window):
    stage = open_game(window)
    by_mouse(stage, "deck")
    assert stage.table.sheets.deck.isVisible()
    assert english(words_on(stage)) == []


def test_the_automas_turn_step_by_step(window):
    window.preferences.change(pace="step", decide_for_others=True)
    stage = open_game(window, ["human", "automa:3"])
    by_mouse(stage, "slot:4")
    by_mouse(stage, "end-turn")
    words = set()
    while stage.session.playing_back:
        words |= words_on(stage)
        by_mouse(stage, "next")
    assert words
    assert english(words) == []


def test_a_hero_being_hired_and_at_his_post(window):
    table = HeroesTable(changes=OUR_CARDS_ONLY)
    table.give("b2")
    table.summon("leonidas")
    table.grant(gold=9)
    stage = open_table(window, table)
    by_mouse(stage, "hero:leonidas")
    words = words_on(stage)
    by_mouse(stage, "tile:b2")
    assert english(words | words_on(stage)) == []


def test_a_monster_that_awakes(window):
    table = MonstersTable(changes=OUR_CARDS_ONLY)
    table.hide("hydra", "b2")
    table.grant(military=3)
    stage = open_table(window, table)
    by_mouse(stage, "tile:b2")
    assert stage.spot("track:hydra")
    assert english(words_on(stage)) == []


def test_every_entry_of_the_catalogue_and_its_picture():
    book = Book.of_game(new_game(["human", "automa"], 1, modules=EVERYTHING))
    words = set()
    for shelf in book.shelves:
        words |= {shelf.title, *shelf.groups}
        for entry in shelf.entries:
            words |= {entry.name, entry.kind, *entry.lines, *drawn_by(entry.draw)}
    assert book.find("hero:leonidas") and book.find("monster:hydra")
    assert english(words) == []


def test_what_the_set_up_and_the_charts_are_told():
    civs = WINDOW.civilizations(starting.content_of("monumental"))
    words = [text for civ in civs for text in (civ.name, civ.blurb)]
    assert english([*words, *(look.name for look in WINDOW.resources().values())]) == []
