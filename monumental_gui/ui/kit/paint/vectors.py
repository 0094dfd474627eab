"""Our SVG files, ready to be painted at any size."""

import re
from functools import lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPicture
from PySide6.QtSvg import QSvgRenderer


class Vector(NamedTuple):
    """The strokes of a drawing, which take a tenth of the memory that the parsed file does."""

    strokes: QPicture
    size: QSizeF

    def paint(self, painter: QPainter, box: QRectF) -> None:
        painter.save()
        painter.translate(box.topLeft())
        painter.scale(box.width() / self.size.width(), box.height() / self.size.height())
        painter.drawPicture(0, 0, self.strokes)
        painter.restore()


@lru_cache(256)
def vector(name: str, recoloured: tuple[tuple[str, str], ...] = ()) -> Vector:
    """Of a name that `svg_file` finds. `recoloured` pairs colours in the file with those to use instead."""
    file = svg_file(name)
    if file is None:
        raise FileNotFoundError(name)
    source = file.read_text("utf-8")
    for old, new in recoloured:
        source = source.replace(old, new)
    renderer = QSvgRenderer(source.encode())
    size = renderer.viewBoxF().size()
    strokes = QPicture()
    with QPainter(strokes) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        renderer.render(painter, QRectF(QPointF(), size))
    return Vector(strokes, size)


@lru_cache(1024)
def svg_file(name: str) -> Traversable | None:
    # Packs choose these names, so nothing but a plain path below art/ is looked up.
    if not re.fullmatch(r"[\w-]{1,80}(/[\w-]{1,80})?", name, re.ASCII):
        return None
    file = files("monumental_assets").joinpath("art", *f"{name}.svg".split("/"))
    return file if file.is_file() else None
