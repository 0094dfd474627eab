"""Qt takes its scale factor once, at the start, so each is tried in a process of its own."""

import json
import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import apply_theme
from monumental_gui.ui.settings import Preferences
from tests.ui.games.monumental.play import EVERYTHING, open_game

# The map's corners and its middle.
TILES = ("a1", "j1", "f3", "b6", "h6")
# Just inside a hexagon's left and right sides and its foot, in shares of the ring around it.
AIMS = ((0.12, 0.62), (0.88, 0.58), (0.5, 0.88))


def pixels(window):
    image = window.grab().toImage()
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


def tiles_hit(window, stage, tile):
    """Finds the tile in the picture, by ringing it, and clicks there as the window system would."""
    spot, before = stage.spot(f"tile:{tile}"), pixels(window)
    spot.set_marked(True)
    left, top, right, bottom = ImageChops.difference(before, pixels(window)).getbbox()
    spot.set_marked(False)
    for x, y in AIMS:
        pixel = QPointF(left + (right - left) * x, top + (bottom - top) * y)
        point = (pixel / window.devicePixelRatioF()).toPoint()
        QTest.mouseClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        yield stage.activated.pop()


def click_on_tiles():
    apply_theme(QApplication([]))
    preferences = Preferences()
    preferences.change(animations=False)
    window = MainWindow(preferences)
    window.resize(1366, 768)
    window.show()
    stage = open_game(window, ["human"] * 4 + ["automa"], modules=EVERYTHING, map="great-fens")
    stage.activated = []
    stage.activate = lambda spot, alternative: stage.activated.append(spot.row.tile)
    QApplication.processEvents()
    hit = {tile: list(tiles_hit(window, stage, tile)) for tile in TILES}
    window.close()
    return {"width": pixels(window).width, "hit": hit}


@pytest.mark.parametrize("factor", [1.25, 2])
def test_a_click_lands_on_the_tile_that_is_seen_there(factor, pytestconfig):
    scaled = os.environ | {"QT_SCALE_FACTOR": str(factor), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-m", __name__]
    found = json.loads(subprocess.check_output(command, env=scaled, cwd=pytestconfig.rootpath, timeout=120))
    assert found["width"] == pytest.approx(1366 * factor, abs=1)
    assert found["hit"] == {tile: [tile] * len(AIMS) for tile in TILES}


if __name__ == "__main__":
    print(json.dumps(click_on_tiles()))
