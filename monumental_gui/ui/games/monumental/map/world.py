"""The map's layers, from the ground up, in world coordinates."""

from collections.abc import Hashable, Iterable, Mapping
from typing import cast

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from monumental_gui.games.monumental.model.board import Board, TileId
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.map.badges import Badges
from monumental_gui.ui.games.monumental.map.ground import Ground
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.map.standing import Standing
from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.games.monumental.map.tile_names import TileNames
from monumental_gui.ui.games.monumental.map.tile_spot import TileSpot
from monumental_gui.ui.games.monumental.map.tiles import TileNotes, TileRow, TileRows
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item, Layer, RowModel


class World(Item):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.grid = Grid()
        self.tiles = RowModel[TileRow]()
        # At the moment that was shown before this one.
        self._tiles_before: list[TileRow] = []
        self.tile_rows = TileRows(board)
        self._places = {id: self.grid.place(tile) for id, tile in board.tiles.items()}
        # Tiles whose conquerors are still on their way, as they were.
        self._awaiting: dict[TileId, TileRow] = {}
        self.ground = self.add(Ground(board, self.grid))
        self._tile_layer = self.add(Layer(self.tiles, TileSpot, lambda row, index: self._places[row.tile]))
        self.standing = self.add(Standing(board, self.grid))
        self.badges = self.add(Badges(board, self.grid))
        self.names = self.add(TileNames(board, self.grid))

    @property
    def tile_spots(self) -> Mapping[Hashable, TileSpot]:
        return cast("Mapping[Hashable, TileSpot]", self._tile_layer.spots)

    def place_of(self, tile: TileId) -> QRectF:
        return self._places[tile]

    def set_grid(self, grid: Grid) -> None:
        if grid != self.grid:
            self.grid = grid
            self._places = {id: grid.place(tile) for id, tile in self._board.tiles.items()}
            self.ground.set_grid(grid)
            self._tile_layer.arrange(animated=False)
            self.standing.set_grid(grid)
            self.badges.set_grid(grid)
            self.names.set_grid(grid)

    def present(self, situation: Situation, markers: Iterable[MarkerRow], notes: TileNotes) -> None:
        self._tiles_before = list(self.tiles.rows)
        self.tiles.set_rows(self.tile_rows.of(situation, notes))
        self._show_territories()
        # On a tile that can be chosen, whatever cannot be must not swallow the click.
        open_tiles = {row.tile for row in self.tiles.rows if row.open}
        self.standing.present(
            replace(row, passive=True)
            if row.tile in open_tiles and not (row.passive or (row.offer and row.offer.choices))
            else row
            for row in markers
        )

    def hold_back(self, tile: TileId) -> None:
        """Go on showing the tile's former border, emblem and defence, until `hand_over`."""
        if self._tiles_before:
            former = self._awaiting.setdefault(tile, self._tiles_before[self._board.order[tile]])
            self.tile_spots[keys.tile(tile)].pose_as(former)
            self._show_territories()

    def hand_over(self, tile: TileId) -> None:
        if self._awaiting.pop(tile, None):
            self.tile_spots[keys.tile(tile)].pose_as(None)
            self._show_territories()

    def _show_territories(self) -> None:
        rows = (self._awaiting.get(row.tile, row) for row in self.tiles.rows)
        self.ground.show_territories({row.tile: row.owner.colour for row in rows if row.owner})
