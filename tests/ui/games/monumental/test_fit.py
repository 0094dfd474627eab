"""Nothing clips or overlaps: on any card, on any map, at any size."""

from functools import partial
from importlib.resources import files
from itertools import islice
from pathlib import Path

import pytest
from PIL import ImageQt
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from monumental_gui import new_game, starting
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import face_in_play, face_of
from monumental_gui.ui.games.monumental.cards.painting import ENLARGED, draw_card, draw_enlarged
from monumental_gui.ui.games.monumental.modules.heroes import panel as heroes
from monumental_gui.ui.games.monumental.modules.monsters import panel as monsters
from monumental_gui.ui.kit import apply_theme, has_art, theme
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene import audit
from tests.games.monumental.table import Table
from tests.ui import hands
from tests.ui.games.monumental.play import EVERYTHING, moves, open_game, open_table, written_on

CONTENT = starting.content_of("monumental").data


def misfits(draw):
    """The texts that overflow or are cut short."""
    scratch = QImage(1, 1, QImage.Format.Format_ARGB32)
    with recorded_texts() as texts, QPainter(scratch) as painter:
        draw(painter)
    return [text.text for text in texts if text.cut_short or not text.fits]


def resize(window, width, height):
    window.resize(width, height)
    QApplication.processEvents()
    assert window.stage.width() == width


@pytest.mark.parametrize("seats", [2, 5])
def test_every_card_fits_in_the_display_and_in_the_city(window, seats):
    window.resize(1366, 720)
    stage = open_game(window, ["human"] * seats, modules=[*EVERYTHING, "lost-kingdoms"])
    rules = stage.match.game.rules
    space, slot = stage.table.display.space(0), stage.table.realm.city.slot_place(0).adjusted(0, 0, 0, -15)
    for card in rules.cards.values():
        face = face_of(rules, card)
        assert misfits(lambda painter, face=face: draw_card(painter, space, face)) == []
        if card.type in ("building", "wonder"):
            face = face_in_play(rules, card)
            assert misfits(lambda painter, face=face: draw_card(painter, slot, face)) == []


def test_every_card_hero_and_monster_has_its_art_and_fits_when_enlarged():
    rules = new_game(["human"] * 5, 1, modules=[*EVERYTHING, "lost-kingdoms"]).rules
    # A Warlord's picture is the portrait of a civilization at the table.
    seated = {civ.warlord for civ in rules.civs}
    faces = [
        face_of(rules, card) for card in rules.cards.values() if card.type != "warlord" or card.id in seated
    ]
    faces += [heroes.look_of(rules, rules.sources[id]) for id in CONTENT["heroes"]]
    faces += [monsters.face_of(rules.sources[id]) for id in CONTENT["monsters"]]
    for face in faces:
        assert misfits(lambda painter, face=face: draw_enlarged(face, painter, QRectF(0, 0, *ENLARGED))) == []
        assert has_art(face.picture)
        assert not face.glyph
    assert len({face.picture for face in faces}) == len(faces)


def test_qt_can_draw_every_picture_without_complaint(qtlog):
    pictures = list(Path(str(files("monumental_assets")), "art").rglob("*.svg"))
    assert all(QSvgRenderer(str(picture)).isValid() for picture in pictures)
    assert [record.message for record in qtlog.records] == []


@pytest.mark.parametrize("modules", [[], EVERYTHING])
def test_the_map_has_45_percent_of_the_window(window, modules):
    stage = open_game(window, modules=modules)
    for width, height in [(1366, 768), (1600, 900), (1920, 1080), (2560, 1080), (1600, 1200)]:
        resize(window, width, height)
        room = stage.viewportTransform().mapRect(stage.table.map_view.stage_rect)
        assert room.width() * room.height() >= 0.45 * width * height


@pytest.mark.parametrize("map", [*CONTENT["maps"], "generated"])
def test_every_map_can_be_read_on_the_smallest_table(window, map):
    seats = CONTENT["maps"].get(map, {"seats": 5})["seats"]
    stage = open_game(window, ["human"] * (seats - 1) + ["automa"], map=map, modules=EVERYTHING)
    assert audit.text_faults(stage) == []


def test_the_fullest_table_fits_and_its_tiles_take_their_own_clicks(window):
    stage = open_game(window, ["human"] * 4 + ["automa"], modules=EVERYTHING)
    list(islice(moves(stage), 12))
    for size in [(1280, 720), (1920, 1080), (2560, 1080), (1600, 1200)]:
        resize(window, *size)
        assert audit.text_faults(stage) == [], size
        for tile in stage.match.game.rules.board.tiles:
            hands.hover(stage, f"tile:{tile}")
            assert stage.attention.pointed.row.tile == tile, size


def test_the_largest_text_size_still_fits(window, qapp):
    stage = open_game(window, ["human"] * 4 + ["automa"], modules=EVERYTHING)
    list(islice(moves(stage), 12))
    try:
        apply_theme(qapp, 1.5)
        assert audit.text_faults(stage) == []
    finally:
        apply_theme(qapp)


def test_a_packs_long_text_is_cut_short_on_the_table_and_whole_when_enlarged(window):
    effects = [{"do": "gain", "resources": {"gold": 1, "science": 1}, "per": "coast", "most": 3}] * 3
    saga = {"name": "Saga", "type": "building", "era": "classical", "cost": 3, "use": effects}
    table = Table(modules=["heroes", "monsters"], changes={"cards": {"saga": saga}})
    table.show("saga")
    stage = open_table(window, table)
    text = str(stage.spot("card:saga").row.face.text)
    assert text not in written_on(stage, "card:saga")
    hands.hover(stage, "card:saga")
    assert text in [shown.text for shown in audit.stage_texts(stage) if not shown.cut_short]
    assert audit.text_faults(stage) == []


def test_every_text_stands_out_from_its_ground_on_idle_cards_too(window):
    # So large that the letters' stems have their full colour.
    window.resize(2732, 1536)
    table = Table(modules=["heroes", "monsters"], warlords=True)
    table.state.piles["workshop"] = 0
    table.player().beneath = ((),) * 8 + (("alchemy",),)
    table.activate("fort")
    stage = open_table(window, table)
    stage.banners.clear()
    picture = ImageQt.fromqpixmap(stage.viewport().grab()).convert("RGB")
    faint = []
    for text in audit.stage_texts(stage):
        colours = sorted(
            picture.crop(stage.mapFromScene(text.rect).boundingRect().getCoords()).getcolors(10**6)
        )
        ground = QColor(*colours[-1][1])
        best = max(theme.contrast(QColor(*colour), ground) for _, colour in colours[-40:])
        if best < theme.MIN_CONTRAST - 0.1:
            faint.append((text.text, type(text.item).__name__, round(best, 1)))
    assert faint == []


@pytest.mark.parametrize("civ", CONTENT["civilizations"])
def test_a_warlord_and_its_wordiest_policy_can_be_read_without_hovering(window, civ):
    window.resize(1366, 768)
    table = Table(civs=[civ, "china" if civ == "egypt" else "egypt"], warlords=True)
    rules = table.game.rules
    texts = {id: str(face_in_play(rules, rules.cards[id]).text) for id in rules.civs[0].policies}
    table.player().policies = (max(texts, key=lambda id: len(texts[id])),)
    stage = open_table(window, table)
    for line in map(stage.spot, (keys.WARLORD, keys.NEWEST_POLICY)):
        assert misfits(partial(line.draw_face, rect=line.rect)) == []
