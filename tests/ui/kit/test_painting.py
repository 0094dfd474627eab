from itertools import pairwise

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from monumental_gui.engine.words import IconToken, message, plural
from monumental_gui.ui import kit
from monumental_gui.ui.kit import Label, theme
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.audit import text_faults
from tests.pseudo_language import pseudo_language


def painted(draw, width=60, height=60):
    return kit.to_pixmap(QSizeF(width, height), 1, draw).toImage()


def written(text, width, height, size=16, **options):
    with recorded_texts() as texts:
        painted(lambda painter, rect: kit.draw_text(painter, text, rect, size, **options), width, height)
    return texts[0]


def colours(image):
    return {image.pixelColor(x, y).name() for x in range(image.width()) for y in range(image.height())}


def test_seats_differ_in_greyscale():
    assert all(theme.contrast(*pair) > 1.4 for pair in pairwise(sorted(theme.SEATS, key=theme.luminance)))


@pytest.mark.parametrize("seat", theme.SEATS)
def test_every_seat_has_a_readable_ink(seat):
    assert theme.contrast(theme.ink_on(seat), seat) >= theme.MIN_CONTRAST
    assert theme.contrast(theme.readable(seat), theme.PANEL) >= theme.MIN_CONTRAST


def test_text_shrinks_to_fit_but_not_below_eleven():
    assert written("Hanging Gardens", 200, 20).size == 16
    assert 11 < written("Hanging Gardens", 100, 20).size < 16
    assert written("Hanging Gardens", 40, 14)[2:4] == (11, False)


def test_letters_are_narrowed_before_a_text_is_cut_short():
    whole = written("Hanging Gardens", 200, 11).rect.width()
    narrowed = written("Hanging Gardens", whole * 0.8, 11, elide=True)
    assert (narrowed.size, narrowed.cut_short) == (11, False)
    assert narrowed.rect.width() <= whole * 0.8 + 0.5
    assert written("Hanging Gardens", whole * 0.7, 11, elide=True).cut_short


def test_a_typed_name_may_be_cut_short():
    name = written("W" * 300, 80, 14, elide=True)
    assert name.fits
    assert name.rect.width() <= 80.5


def test_markup_is_drawn_as_it_was_typed():
    assert kit.measure_text("<b>Ann</b>").width() > 2 * kit.measure_text("Ann").width()


STAR = kit.Icon("mdi6.star", "#d9a520")


def stars(n):
    return IconToken("star", n, plural("{n} star", "{n} stars", n))


def drawn(text, width=200, **how):
    return painted(lambda painter, rect: kit.draw_text(painter, text, rect, 30, **how), width)


def test_a_token_becomes_its_number_and_a_disc_in_any_language():
    text = message("Gain {amount}.", amount=stars(2))
    assert STAR.colour in colours(drawn(text, icons={"star": STAR}))
    with pseudo_language():
        assert STAR.colour in colours(drawn(text, icons={"star": STAR}))


def test_a_token_without_an_icon_is_its_words():
    text = message("Gain {amount}.", amount=stars(2))
    assert drawn(text, icons={"moon": STAR}) == drawn(text) == drawn("Gain 2 stars.")


def test_a_typed_name_never_becomes_an_icon():
    text = message("Beat {name}.", name="2 star")
    assert drawn(text, icons={"star": STAR}) == drawn("Beat 2 star.")
    assert drawn("2 star", icons={"star": STAR}) == drawn("2 star")


def test_an_icon_that_is_cut_off_is_not_drawn():
    text = message("{name}: {amount}", name="W" * 300, amount=stars(2))
    assert STAR.colour not in colours(drawn(text, icons={"star": STAR}, elide=True))


@pytest.mark.parametrize("height", [14, 18, 24, 40])
def test_a_chip_has_room_for_its_number(height):
    chips = [kit.Chip(*STAR, 0), kit.Chip("", STAR.colour, 128)]
    with recorded_texts() as texts:
        painted(lambda painter, rect: kit.draw_chips(painter, chips, rect), 200, height)
    assert [(text.text, text.fits) for text in texts] == [("0", True), ("128", True)]


@pytest.mark.parametrize("name", ["mdi6.castle", "widgets/tick", "mdi6.no-such-glyph"])
def test_any_glyph_takes_the_colour_asked_for(name):
    assert "#ff0000" in colours(painted(lambda painter, rect: kit.draw_glyph(painter, name, rect, "red")))


def test_a_missing_picture_has_a_stand_in_and_a_medallion_is_round():
    image = painted(lambda painter, rect: kit.draw_picture(painter, "wonders/from-a-pack", rect, 30))
    assert image.pixelColor(30, 5).alpha() == 255
    assert image.pixelColor(2, 2) == QColor("transparent")


def test_art_is_looked_for_only_by_plain_names():
    assert kit.has_art("widgets/tick")
    assert not kit.has_art("../art/widgets/tick")


def test_the_audit_finds_overflowing_overlapping_and_clipped_text(table):
    table.add(Label("Fine"), QRectF(0, 0, 100, 20))
    table.add(Label("Far too long for this"), QRectF(0, 100, 30, 14))
    table.add(Label("Under"), QRectF(0, 200, 100, 20))
    table.add(Label("Over"), QRectF(9, 202, 100, 20))
    table.add(Label("Off the edge"), QRectF(1340, 300, 100, 20))
    table.add(Label("Shrunk"), QRectF(0, 400, 100, 20)).setScale(0.5)
    assert text_faults(table) == [
        "'Far too long for this' of Label does not fit its box",
        "'Off the edge' of Label is clipped",
        "'Shrunk' of Label is only 6.5 px",
        "'Under' of Label overlaps 'Over' of Label",
    ]


def test_a_glow_is_nearly_as_thick_on_a_map_that_is_drawn_small(table):
    def thickness(scale):
        world = table.add(kit.Item(), QRectF(600, 400, 200, 200))
        world.setScale(scale)
        world.add(kit.Spot(kit.Row("tile", "Tile", offer=kit.Offer(("tile",)))), QRectF(40, 40, 100, 100))
        picture, y = table.grab().toImage(), 400 + round(90 * scale)
        world.remove()
        return sum(picture.pixelColor(x, y).green() > 170 for x in range(600, 800))

    assert thickness(0.6) >= thickness(1) > 0
