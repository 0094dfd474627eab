"""The small map of the set-up screen."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import AnyGame
from monumental_gui.games.monumental.model.board import Board
from monumental_gui.ui.games.monumental.looks import MARKET
from monumental_gui.ui.games.monumental.map.terrain import Grid, Land
from monumental_gui.ui.kit import centred, draw_cached, draw_disc, theme


def draw_preview(painter: QPainter, rect: QRectF, game: AnyGame) -> None:
    draw_board(painter, rect, game.rules.board)


def draw_board(painter: QPainter, rect: QRectF, board: Board) -> None:
    """Seats are shown by colour and number, since a civilization left to chance is not told yet."""
    draw_cached(painter, f"map {list(board.tiles.values())} {board.capitals}", rect, partial(_draw, board))


def _draw(board: Board, painter: QPainter, rect: QRectF) -> None:
    grid = Grid.filling(board, rect.size())
    world = grid.world(board)
    scale = min(rect.width() / world.width(), rect.height() / world.height())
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
