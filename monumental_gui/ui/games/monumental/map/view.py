"""The map: it zooms and pans, and shows marches and turned tokens."""

from collections import Counter
from collections.abc import Hashable, Iterable
from math import cos, pi

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient, QTransform

from monumental_gui.engine import Event
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.movement import March
from monumental_gui.games.monumental.model.board import Board, TileId
from monumental_gui.games.monumental.model.events import Conquered, Marched, SentHome
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map import terrain
from monumental_gui.ui.games.monumental.map.ground import Claim, Land, open_sides, tile_place
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, MarkerSpot, TilePart, places_in
from monumental_gui.ui.games.monumental.map.tiles import TileNotes, TileRow, TileRows, TileSpot
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Icon,
    Item,
    Layer,
    RowModel,
    Viewport,
    centred,
    draw_chips,
    draw_panel,
    motion,
    rounded,
    theme,
)


class MapView(Viewport):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        world = QRectF(QPointF(), terrain.world_size(board))
        self.set_world(world)
        self.content.add(Land(board), world)
        self._territories = self.content.add(Item())
        self._claims: dict[TileId, Claim] = {}
        self._marker_places: dict[Hashable, QRectF] = {}
        self._owners: dict[TileId, int] = {}
        self._tile_places = {id: tile_place(tile) for id, tile in board.tiles.items()}
        self._tile_rows = TileRows(board)
        self._in_hand = ""
        self.tiles = RowModel[TileRow]()
        self.markers = RowModel[MarkerRow]()
        self._tile_layer = self.content.add(
            Layer(self.tiles, TileSpot, lambda row, index: self._tile_places[row.tile])
        )
        self._marker_layer = self.content.add(Layer(self.markers, MarkerSpot, self._marker_place))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        sea = QRadialGradient(rect.center(), rect.width() * 0.6)
        sea.setColorAt(0, QColor(terrain.DEEP_SEA).lighter(120))
        sea.setColorAt(1, QColor(terrain.DEEP_SEA).darker(125))
        painter.fillPath(rounded(rect, 10), sea)

    def tile_on_stage(self, tile: TileId) -> QRectF:
        return self.content.to_stage().mapRect(self._tile_places[tile])

    def _marker_place(self, row: MarkerRow, index: int) -> QRectF:
        return self._marker_places[row.key]

    def present(self, situation: Situation, markers: Iterable[MarkerRow], notes: TileNotes) -> None:
        self._animate(situation)
        self._claim(situation)
        self.tiles.set_rows(self._tile_rows.of(situation, notes))
        # On a tile that can be chosen, whatever cannot be must not swallow the click.
        open_tiles = {row.tile for row in self.tiles.rows if row.open}
        rows = [
            replace(row, passive=True)
            if row.tile in open_tiles and not (row.offer and row.offer.choices)
            else row
            for row in markers
        ]
        parts: dict[tuple[TileId, TilePart], list[MarkerRow]] = {}
        for row in rows:
            parts.setdefault((row.tile, row.part), []).append(row)
        self._marker_places = {
            row.key: place
            for (tile, part), fellows in parts.items()
            for row, place in zip(fellows, places_in(part, self._board.tiles[tile], fellows), strict=True)
        }
        self.markers.set_rows(rows)
        self._ring(_in_hand(situation))

    def _claim(self, situation: Situation) -> None:
        if situation.state.owners == self._owners:
            return
        owners = situation.state.owners
        self._owners = owners
        for tile in self._claims.keys() - owners.keys():
            self._claims.pop(tile).remove()
        for tile, owner in owners.items():
            if tile not in self._claims:
                self._claims[tile] = self._territories.add(Claim(), self._tile_places[tile])
                motion.fade_in(self._claims[tile])
            look = situation.seats[owner]
            sides = open_sides(self._board, tile, owners)
            self._claims[tile].set_look(Icon(look.glyph, look.colour), sides, tile in self._board.capitals)

    def _ring(self, key: str) -> None:
        if not (key or self._in_hand):
            return
        spots = self._tile_layer.spots | self._marker_layer.spots
        for each in {self._in_hand, key} & spots.keys():
            spots[each].set_marked(each == key)
        self._in_hand = key

    def _animate(self, situation: Situation) -> None:
        """Runs before the rows change, while the pieces still stand where they came from."""
        if not motion.enabled():
            return
        for event in situation.moment.fresh:
            if isinstance(event, Marched):
                self._march(event.source, event.goal, event.pieces)
            elif isinstance(event, SentHome):
                self._march(event.tile, self._board.capitals[event.seat], event.pieces)
            elif isinstance(event, Conquered):
                for source in {source for source, _ in event.sent}:
                    self._march(source, event.tile, (piece for at, piece in event.sent if at == source))

    def enact(self, situation: Situation, event: Event) -> None:
        if isinstance(event, Conquered) and event.token and motion.enabled():
            self._turn_over(event.tile, situation.rules.tokens[event.token].rewards)

    def _march(self, source: TileId, goal: TileId, pieces: Iterable[str]) -> None:
        for piece, count in Counter(pieces).items():
            if spot := self._marker_layer.spots.get(keys.piece(source, piece)):
                size = spot.stage_rect.size()
                whole = spot.row
                # The likeness counts those who march, and not those who stay.
                spot.row = replace(whole, number=whole.number and count)
                motion.fly(spot, centred(self.tile_on_stage(goal).center(), size.width(), size.height()))
                spot.row = whole

    def _turn_over(self, tile: TileId, rewards: Iterable[Bundle]) -> None:
        shown = [chips(reward) for reward in rewards]
        place = centred(
            terrain.centre_of(self._board.tiles[tile]), 12 + 52 * max(map(len, shown)), 8 + 31 * len(shown)
        )
        face = self.content.add(_TokenFace(shown), place)

        def step(t: float) -> None:
            width = cos(pi / 2 * (1 - min(1, t * 5)))
            middle = face.rect.center().x()
            face.setTransform(QTransform().translate(middle, -26 * t).scale(width, 1).translate(-middle, 0))
            face.setOpacity(min(1, (1 - t) * 12))

        motion.animate(face, "pose", 2200, step, face.remove)


class _TokenFace(Item):
    """A beaten token's other side, shown for a moment: a reward to a line."""

    floats = True

    def __init__(self, rewards: list[tuple[Chip, ...]]) -> None:
        super().__init__()
        self._rewards = rewards

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.PARCHMENT, 16, border=theme.INK, shadow=True)
        for line, reward in enumerate(self._rewards):
            draw_chips(painter, reward, QRectF(0, 6 + 31 * line, rect.width(), 27), "centre")


def _in_hand(situation: Situation) -> str:
    """What an unfinished gesture is about."""
    match situation.question:
        case March(source=source, piece=piece):
            return keys.piece(source, piece)
        case Walk(seat=seat, explorer=explorer):
            return keys.explorer(seat, explorer)
        case Muster(target=target):
            return keys.tile(target)
    return ""
