"""The small map of the set-up screen."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame
from monumental_gui.ui.games.monumental.looks import MARKET
from monumental_gui.ui.games.monumental.map import terrain
from monumental_gui.ui.kit import centred, draw_disc, theme


def draw_preview(painter: QPainter, rect: QRectF, game: AnyGame) -> None:
    """Seats are shown by colour and number, since a civilization left to chance is not told yet."""
    board = game.rules.board
    world = terrain.world_size(board)
    scale = min(rect.width() / world.width(), rect.height() / world.height())
    painter.save()
    painter.translate(rect.center() - QPointF(world.width(), world.height()) * scale / 2)
    painter.scale(scale, scale)
    terrain.paint_land(painter, board, painter.deviceTransform().m11())
    for seat, capital in enumerate(board.capitals):
        disc = centred(terrain.centre_of(board.tiles[capital]), 68)
        draw_disc(painter, f"mdi6.numeric-{seat + 1}", disc, theme.SEATS[seat], border=theme.WHITE)
    for market in board.markets:
        disc = centred(terrain.centre_of(board.tiles[market]), 48)
        draw_disc(painter, MARKET.glyph, disc, MARKET.colour, border=theme.INK)
    painter.restore()
