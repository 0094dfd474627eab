"""The small map of the set-up screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame
from monumental_gui.ui.games.monumental.looks import MARKET
from monumental_gui.ui.games.monumental.map.terrain import Grid, Land
from monumental_gui.ui.kit import centred, draw_disc, theme
from monumental_gui.ui.kit.paint.art import SMOOTH


def draw_preview(painter: QPainter, rect: QRectF, game: AnyGame) -> None:
    """Seats are shown by colour and number, since a civilization left to chance is not told yet."""
    board = game.rules.board
    grid = Grid.filling(board, rect.size())
    world = grid.world(board)
    scale = min(rect.width() / world.width(), rect.height() / world.height())
    painter.save()
    painter.setRenderHints(SMOOTH)
    painter.translate(rect.center() - world.center() * scale)
    painter.scale(scale, scale)
    land = Land(board, grid)
    land.paint_ground(painter)
    land.paint_scenery(painter)
    for seat, capital in enumerate(board.capitals):
        disc = centred(grid.centre(board.tiles[capital]), 58)
        draw_disc(painter, f"mdi6.numeric-{seat + 1}", disc, theme.SEATS[seat], border=theme.WHITE)
    for market in board.markets:
        disc = centred(grid.centre(board.tiles[market]), 42)
        draw_disc(painter, MARKET.glyph, disc, MARKET.colour, border=theme.INK)
    painter.restore()
