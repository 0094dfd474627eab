"""The program's icon, in the forms that each system wants."""

from functools import cache
from importlib.resources import files

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.product import WORK

SVG = files("monumental_assets").joinpath("art", "icon.svg").read_bytes()
SIDES = (16, 24, 32, 48, 64, 128, 256)
ICO = WORK / "icon.ico"
ICNS = WORK / "icon.icns"


@cache
def drawn(side: int) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(SVG).render(painter)
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))


def draw_for_programs() -> None:
    WORK.mkdir(parents=True, exist_ok=True)
    drawn(SIDES[-1]).save(ICO, sizes=[(side, side) for side in SIDES], append_images=list(map(drawn, SIDES)))
    drawn(1024).save(ICNS)
