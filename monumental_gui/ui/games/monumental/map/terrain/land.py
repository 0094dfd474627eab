"""The whole ground of a map, put together from the pictures of its tiles."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPixmapCache, QPolygonF

from monumental_gui.games.monumental.model.board import Board, Tile
from monumental_gui.ui.games.monumental.map.terrain.canvas import HALF_HEIGHT, HALF_WIDTH
from monumental_gui.ui.games.monumental.map.terrain.geometry import centre_of, corners_of, world_size
from monumental_gui.ui.games.monumental.map.terrain.landscapes import LANDSCAPES, picture
from monumental_gui.ui.games.monumental.map.terrain.shore import paint_coast, paint_shelf
from monumental_gui.ui.kit import centred, draw_cached, draw_outline
from monumental_gui.ui.kit.paint.art import SMOOTH

# Pixels to a world unit. They lie close enough for a picture to shrink to the next without shimmering.
_RESOLUTIONS = (0.4, 0.7, 1.0, 1.5, 2.3, 3.5, 5.5)
_VARIANTS = 3
# A map of more pixels is mostly out of view, and is drawn tile by tile instead of being kept whole.
_MOST_PIXELS = 5_000_000


def paint_land(painter: QPainter, board: Board, scale: float) -> None:
    """Draw the ground in world coordinates. `scale` is screen pixels to a world unit."""
    resolution = next((each for each in _RESOLUTIONS if each >= scale), _RESOLUTIONS[-1])
    world = QRectF(QPointF(), world_size(board))
    painter.save()
    painter.setRenderHints(SMOOTH)
    if world.width() * world.height() * scale**2 > _MOST_PIXELS:
        _paint(painter, board, resolution)
    else:
        looks = " ".join(f"{id}:{_landscape_of(tile)}" for id, tile in board.tiles.items())
        draw_cached(painter, f"land {resolution} {looks}", world, lambda on, _: _paint(on, board, resolution))
    painter.restore()


def paint_tile(tile: Tile, painter: QPainter, rect: QRectF) -> None:
    """One tile alone, as high as the rectangle."""
    pixmap = _pixmap(_landscape_of(tile), 0, _RESOLUTIONS[-2])
    place = centred(rect.center(), rect.height() * HALF_WIDTH / HALF_HEIGHT, rect.height())
    painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))


def _paint(painter: QPainter, board: Board, resolution: float) -> None:
    water = [board.tiles[id] for id in board.water]
    land = [tile for tile in board.tiles.values() if tile.kind != "water"]
    paint_shelf(painter, board.tiles.values())
    _lay(painter, water, resolution, QColor("#60d5f0fa"))
    paint_coast(painter, land)
    _lay(painter, land, resolution, QColor("#702b2a18"))


def _lay(painter: QPainter, tiles: Iterable[Tile], resolution: float, border: QColor) -> None:
    in_view = painter.combinedTransform().inverted()[0].mapRect(QRectF(painter.viewport()))
    borders = QPainterPath()
    for tile in tiles:
        place = centred(centre_of(tile), 2 * HALF_WIDTH, 2 * HALF_HEIGHT)
        if not place.intersects(in_view):
            continue
        # Numbered so, no two neighbours are the same variant.
        variant = (tile.column - tile.row // 2 - tile.row) % _VARIANTS
        pixmap = _pixmap(_landscape_of(tile), variant, resolution)
        painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))
        borders.addPolygon(QPolygonF([QPointF(*corner) for corner in corners_of(tile)]))
        borders.closeSubpath()
    draw_outline(painter, borders, border, 1.4)


def _landscape_of(tile: Tile) -> str:
    if tile.terrain is None:
        return tile.kind
    art = tile.terrain.art or tile.terrain.id
    return art if art in LANDSCAPES.keys() - {"capital", "water"} else "plain"


def _pixmap(landscape: str, variant: int, resolution: float) -> QPixmap:
    key = f"terrain {landscape} {variant} {resolution}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = QPixmap.fromImage(picture(landscape, variant, resolution))
        QPixmapCache.insert(key, pixmap)
    return pixmap
