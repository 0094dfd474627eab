"""The map: the land, what stands on it, and the camera that looks at it."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.movement import March
from monumental_gui.games.monumental.model.board import Board, TileId
from monumental_gui.games.monumental.turn import TakeActions
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.map import camera
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.map.naming import tiles_named
from monumental_gui.ui.games.monumental.map.plans import PlanItem, plan_for
from monumental_gui.ui.games.monumental.map.scenes import Scenes
from monumental_gui.ui.games.monumental.map.terrain import Grid, paint_shadow, paint_sky
from monumental_gui.ui.games.monumental.map.tile_spot import TileSpot
from monumental_gui.ui.games.monumental.map.tiles import TileNotes, TileRow
from monumental_gui.ui.games.monumental.map.world import World
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Spot, Tip, Viewport


class MapView(Viewport):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self.world = self.content.add(World(board))
        self.tiles = self.world.tiles
        self.markers = self.world.standing.rows
        self._scenes = self.content.add(Scenes(self.world))
        self.plan = self.content.add(PlanItem(board))
        self._buttons = self.add(camera.CameraButtons(self))
        self._situation: Situation | None = None
        self._fitted = QSizeF()
        self._turn: tuple[int, int] | None = None
        self._in_hand = ""
        self._recent: Mapping[Hashable, str] = {}
        self._named: set[str] = set()
        self.moved.connect(self._show_plan)

    def lay_out(self) -> None:
        if not self.rect.isEmpty() and self.rect.size() != self._fitted:
            self._fitted = self.rect.size()
            self._fit()
        super().lay_out()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint_sky(painter, rect)
        paint_shadow(painter, rect, (tile.toFillPolygon() for tile in self._land()))

    def tile_on_stage(self, tile: TileId) -> QRectF:
        return self.content.to_stage().mapRect(self.world.place_of(tile))

    def present(self, situation: Situation, markers: Iterable[MarkerRow], notes: TileNotes) -> None:
        if self._situation is None and (stage := self.stage):
            stage.pointed.connect(self._point_at)
        self._situation = situation
        self.world.present(situation, markers, notes)
        self._ring(_in_hand(situation))
        turn = (situation.state.round, situation.state.active)
        if situation.moment.live and situation.actor == situation.state.active and turn != self._turn:
            self._turn = turn
            if self.zoom > 1:
                self.zoom_to(1)
        if not situation.moment.fresh:
            self._face_question(situation)
        self._point_at()

    def enact(self, situation: Situation, event: Event) -> None:
        """Shows a fresh event happening, after `present`. The camera goes there if it must."""
        if tile := getattr(event, "tile", None) or getattr(event, "goal", None):
            self.follow(self.world.place_of(tile))
        self._scenes.enact(situation, event)
        if any(event is last for last in situation.moment.fresh[-1:]):
            self._face_question(situation)

    def mark_recent(self, marks: Mapping[Hashable, str]) -> None:
        """Leaves a quiet mark on these tiles alone: a colour for each key. Other keys are passed over."""
        self._light(marks, self._named)

    def _face_question(self, situation: Situation) -> None:
        """A question about the map must have at least one of its answers in view."""
        if self.zoom == 1 or isinstance(situation.question, TakeActions):
            return
        rows: list[TileRow | MarkerRow] = [*self.tiles.rows, *self.markers.rows]
        places = [self.world.place_of(row.tile) for row in rows if row.offer and row.offer.choices]
        if places and not any(self.in_view.contains(place.center()) for place in places):
            self.follow(places[0])

    def _fit(self) -> None:
        """Chooses the slant for the room, and a corner for the buttons."""
        for gutter in (0, camera.GUTTER):
            grid = Grid.filling(self._board, self.rect.adjusted(0, 0, -gutter, 0).size())
            self.world.set_grid(grid)
            self.set_world(grid.world(self._board).adjusted(0, 0, gutter, 0))
            if corner := camera.free_corner(self.rect, self._land()):
                break
        self._buttons.set_place(corner or camera.corner_places(self.rect)[0])

    def _land(self) -> list[QPainterPath]:
        """Each tile's outline in the view, while the whole map is in it."""
        grid = self.world.grid
        whole = self.whole_view()
        return [
            whole.map(grid.outline().translated(grid.centre(tile))) for tile in self._board.tiles.values()
        ]

    def _ring(self, key: str) -> None:
        for each in {self._in_hand, key} - {""}:
            if spot := self.world.tile_spots.get(each) or self.world.standing.spot(each):
                spot.set_marked(each == key)
        self._in_hand = key

    @property
    def _pointed(self) -> Spot[Any] | None:
        return stage.attention.pointed if (stage := self.stage) else None

    def _point_at(self) -> None:
        """Follows the pointer and the keyboard focus, wherever on the stage they are."""
        self._show_plan()
        spot = self._pointed
        # A tile's tip names only itself and where its conquerors come from, which the arrows show.
        elsewhere = spot and not isinstance(spot, TileSpot)
        named = tiles_named(self._board, *_texts_of(spot)) if spot and elsewhere else set()
        self._light(self._recent, named)

    def _show_plan(self) -> None:
        situation = self._situation
        spot = self._pointed
        if situation and isinstance(situation.question, Muster):
            spot = self.world.tile_spots[keys.tile(situation.question.target)]
        plan = None
        if situation and isinstance(spot, TileSpot) and spot.row.open:
            tile = self._board.tiles[spot.row.tile]
            plan = plan_for(situation, tile, self.world.tile_rows.proposal(tile))
        self.plan.present(plan, self.world.grid, self.in_view)
        if isinstance(spot, TileSpot):
            spot.kept_clear = self._choice_on_stage() if spot.row.open else QRectF()

    def _choice_on_stage(self) -> QRectF:
        """Round the plan, and all the tiles that the player is choosing among."""
        room = self.plan.stage_rect if self.plan.plan else QRectF()
        for row in self.tiles.rows:
            if row.open:
                room |= self.tile_on_stage(row.tile)
        return room & self.stage_rect

    def _light(self, recent: Mapping[Hashable, str], named: set[str]) -> None:
        concerned = {*self._recent, *recent, *self._named, *named}
        self._recent = recent
        self._named = named
        for key in concerned & self.world.tile_spots.keys():
            self.world.tile_spots[key].set_lights(recent.get(key, ""), key in named)


def _texts_of(spot: Spot[Any]) -> tuple[Text, ...]:
    tip = spot.tip() or Tip()
    offer = spot.row.offer
    return spot.row.name, tip.title, *tip.lines, offer.why_not if offer else ""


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
