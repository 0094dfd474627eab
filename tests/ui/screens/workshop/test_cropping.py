"""Dropping, choosing or pasting a photo, and cropping it."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from monumental_gui.ui.screens.workshop.pictures.dialog import CropDialog
from monumental_gui.ui.screens.workshop.pictures.well import PictureWell
from tests.photos import BLUE, RED, SECRET, is_near, opened, photo
from tests.ui import forms, hands


@pytest.fixture
def well(qtbot):
    well = hands.show(qtbot, PictureWell(), 400, 120)
    well.got = []
    well.picked.connect(well.got.append)
    return well


@pytest.fixture
def choose(well, tmp_path, monkeypatch):
    def choose(data):
        (path := tmp_path / "photo.jpg").write_bytes(data)
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *shown: (str(path), ""))
        forms.click(well, "picture:choose")
        return well.findChild(CropDialog)

    return choose


def kept(well):
    hands.press(well.findChild(CropDialog).cropper, "Return")
    [data] = well.got
    assert SECRET.encode() not in data
    return opened(data)


def is_all(picture, colour):
    corners = [(x, y) for x in (1, picture.width - 2) for y in (1, picture.height - 2)]
    return all(is_near(picture.getpixel(corner), colour) for corner in corners)


def drag(widget, start, end):
    QTest.mousePress(widget, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(widget, end)
    QTest.mouseRelease(widget, Qt.MouseButton.LeftButton, pos=end)


def test_a_phones_photo_is_upright_and_cut_to_the_cards_shape(well, choose):
    choose(photo((1600, 1200), orientation=6))
    picture = kept(well)
    assert picture.size == (720, 540)
    assert is_near(picture.getpixel((360, 5)), RED) and is_near(picture.getpixel((360, 535)), BLUE)


def test_the_keys_size_and_move_the_frame_but_never_off_the_photo(well, choose):
    hands.press(choose(photo((800, 600))).cropper, *["+"] * 10, *["Right"] * 60, *["Up"] * 60)
    assert is_all(kept(well), BLUE)


def test_the_mouse_sizes_the_frame_by_a_corner_and_moves_it(well, choose):
    cropper = choose(photo((800, 600))).cropper
    whole = cropper.frame_on_screen().toRect()
    drag(cropper, whole.bottomRight(), whole.topLeft() + QPoint(120, 60))
    assert is_all(cropper.cropped(), RED)
    drag(cropper, whole.topLeft() + QPoint(60, 45), whole.bottomRight() + QPoint(300, 300))
    picture = kept(well)
    assert is_all(picture, BLUE) and picture.width / picture.height == pytest.approx(4 / 3, abs=0.02)


def test_turning_keeps_the_frame_on_its_spot(well, choose):
    dialog = choose(photo((800, 600)))
    forms.click(dialog, "crop:turn")
    assert is_near(dialog.cropper.cropped().getpixel((300, 5)), RED)
    hands.press(dialog.cropper, *["+"] * 12, *["Down"] * 60)
    forms.click(dialog, "crop:turn")
    assert is_all(kept(well), BLUE)


def test_cancelling_picks_nothing(well, choose):
    forms.click(choose(photo()), "crop:cancel")
    assert not well.got


def test_what_is_no_picture_is_told(well, choose):
    assert choose(b"\0\0\0\x18ftypheic") is None
    assert "HEIC" in well.findChild(QMessageBox).text()


def test_a_picture_is_pasted(well):
    QApplication.clipboard().setImage(QImage.fromData(photo((81, 61), right=RED, kind="PNG")))
    forms.click(well, "picture:paste")
    QApplication.clipboard().clear()
    assert is_all(kept(well), RED)


def test_a_photo_is_dropped_on_the_card_and_a_pack_is_left_to_the_window(well, qtbot, tmp_path):
    card = hands.show(qtbot, QWidget(), 200, 200)
    well.take_drops_on(card)
    (path := tmp_path / "photo.webp").write_bytes(photo(left=BLUE, kind="WEBP"))
    assert not hands.drop(card, tmp_path / "box.monupack")
    assert hands.drop(card, path)
    qtbot.waitUntil(lambda: well.findChild(CropDialog) is not None)
    assert is_all(kept(well), BLUE)
