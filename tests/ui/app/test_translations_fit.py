"""Every language that ships fits the window at 1366×768. Other tests see to English."""

from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from monumental_gui import languages, starting
from monumental_gui.engine.words import content_text
from monumental_gui.games.monumental.modules.heroes.state import HeroInRow, HeroTable
from monumental_gui.games.monumental.modules.monsters.state import AwakeMonster, MonsterTable
from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.games.monumental.cards import painting
from monumental_gui.ui.games.monumental.cards.faces import face_in_play, face_of
from monumental_gui.ui.games.monumental.cards.lines import draw_line, draw_tab
from monumental_gui.ui.games.monumental.cards.painting import ENLARGED, draw_card, draw_enlarged
from monumental_gui.ui.games.monumental.cards.spots import LineSpot
from monumental_gui.ui.games.monumental.modules.heroes import panel as heroes
from monumental_gui.ui.games.monumental.modules.heroes.cards import HeroSpot
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar.spots import RiteSpot
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions.cards import SiteSpot
from monumental_gui.ui.games.monumental.modules.monsters import panel as monsters
from monumental_gui.ui.games.monumental.modules.monsters import track
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.audit import item_texts, text_faults
from monumental_gui.workshop.ours import Key
from tests.games.monumental.modules.monsters.table import MonstersTable
from tests.ui import forms
from tests.ui.games.monumental.play import EVERYTHING, open_game, open_table
from tests.ui.play import begun, finished, played_until, sit

CONTENT = starting.content_of("monumental").data


@pytest.fixture(autouse=True, params=languages.available()[1:])
def language(request, themed_app):
    install_language(request.param)
    yield
    install_language(languages.ENGLISH)


@pytest.fixture(autouse=True)
def no_pictures(monkeypatch):
    """They would take most of the time."""
    for module in (painting, track):
        monkeypatch.setattr(module, "draw_picture", lambda *_, **__: None)


def maimed(texts):
    return [text.text for text in texts if text.cut_short or text.breaks_word or not text.fits]


def spots_of(stage, kind):
    return [spot for spot in stage.spots() if isinstance(spot, kind)]


def test_every_card_hero_and_monster_shows_all_its_words(window):
    stage = open_game(window, ["human"] * 5, modules=[*EVERYTHING, "lost-kingdoms"])
    rules = stage.match.game.rules
    space = stage.table.display.space(0)
    slot = stage.table.realm.city.slot_place(0).adjusted(0, 0, 0, -15)
    faces = [heroes.look_of(rules, rules.sources[id]) for id in CONTENT["heroes"]]
    faces += [monsters.face_of(rules.sources[id]) for id in CONTENT["monsters"]]
    faces += [face_of(rules, card) for card in rules.cards.values()]
    scratch = QImage(1, 1, QImage.Format.Format_ARGB32)
    with recorded_texts() as texts, QPainter(scratch) as painter:
        for face in faces:
            draw_enlarged(face, painter, QRectF(0, 0, *ENLARGED))
        for card in rules.cards.values():
            if card.era:
                draw_card(painter, space, face_of(rules, card))
            if card.type in ("building", "wonder"):
                draw_card(painter, slot, face_in_play(rules, card))
    assert len(texts) > len(faces)
    assert maimed(texts) == []


def test_a_crowded_table_cuts_nothing_short(window):
    table = MonstersTable(monsters=6, modules=["heroes"], civs=["amazons", "egypt"], warlords=True)
    table.player().policies = ("horsemanship",)
    table.player().beside = ("sun-stone",)
    stage = open_table(window, table)
    waiting, awake = list(CONTENT["heroes"]), list(CONTENT["monsters"])
    for first, count in ((0, 5), (5, 6), (8, 8)):
        table.game.module_state(HeroTable).row = tuple(map(HeroInRow, waiting[first : first + count]))
        prowlers = (AwakeMonster(monster, "b2", 2) for monster in awake[first : first + count])
        table.game.module_state(MonsterTable).prowlers = tuple(prowlers)
        stage.present()
        spots = spots_of(stage, HeroSpot | track.ThreatSpot | LineSpot)
        assert len(spots) > count + len(awake[first : first + count])
        assert maimed(text for spot in spots for text in item_texts(spot)) == []


def test_the_rites_show_all_their_words(window):
    stage = open_game(window, civs=["aztecs", "japan"], modules=EVERYTHING)
    texts = [text for rite in spots_of(stage, RiteSpot) for text in item_texts(rite)]
    assert texts
    assert maimed(texts) == []
    assert text_faults(stage) == []


def test_the_narrowest_places_show_the_name_of_every_card_and_pavilion(window):
    stage = open_game(window, civs=["mughals", "japan"], modules=EVERYTHING)
    rules = stage.match.game.rules
    slot = stage.table.realm.city.slot_place(0)
    # Of an automa's list.
    taken = QRectF(0, 0, stage.table.realm.holdings.rect.width() / 2 - 1, 28)
    scratch = QImage(1, 1, QImage.Format.Format_ARGB32)
    with recorded_texts() as texts, QPainter(scratch) as painter:
        for card in rules.cards.values():
            if card.type == "knowledge":
                draw_tab(painter, QRectF(0, 0, slot.width(), 15), face_in_play(rules, card))
            elif card.type in ("building", "wonder"):
                draw_card(painter, slot, face_in_play(rules, card)._replace(text=""))
            if card.era:
                draw_line(painter, taken, face_in_play(rules, card))
    assert maimed(texts) == []
    site = min(spots_of(stage, SiteSpot), key=lambda spot: spot.rect.width())
    for pavilion in CONTENT["pavilions"].values():
        site.set_row(replace(site.row, face=site.row.face._replace(name=content_text(pavilion["name"]))))
        assert maimed(item_texts(site)) == []


def test_the_screens_before_a_game(window):
    window.title_screen.fill()
    for show in (
        window.show_title,
        window.learn,
        window.show_challenges,
        partial(window.show_challenges, "ladder"),
    ):
        show()
        assert text_faults(window.stage) == []
    window.set_up("monumental")
    forms.click(window.stage, "seat:2:add", "seat:3:add", "seat:4:add", "module:monsters")
    assert forms.clipped(window.stage) == []


def test_the_card_games_table_and_score_sheet(window):
    match = begun(["human", "random", "random", "random"], game="antiquity")
    played_until(match, lambda game: game.state.round == 3)
    assert text_faults(sit(window, match)) == []
    assert text_faults(sit(window, finished(["human"] * 4, game="antiquity"))) == []


def test_the_pages_of_the_workshop(window):
    window.show_workshop()
    screen = window.workshop.screen
    fort = Key("cards", "fort")
    screen.bench.apply("", screen.bench.draft.changed(fort, {"yields": {"barbarian_military": 1}}), fort)
    for number in range(len(screen.pages)):
        forms.control(screen, "pages").setCurrentIndex(number)
        assert forms.clipped(screen) == []
    with recorded_texts() as texts:
        screen.maps.painter.brushes.grab()
    assert texts
    assert maimed(texts) == []
