"""Shows events happening on the map.

Each has already happened, and the markers stand where it left them. A scene holds them back, lets doubles
play the move, and lets them go again. Times are milliseconds from the scene's beginning.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from math import pi, sin

from PySide6.QtCore import QEasingCurve, QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform

from monumental_gui.engine import Event
from monumental_gui.games.monumental.model import events
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map.actors import Double, Ripple, TokenFace, foot_of, pose
from monumental_gui.ui.games.monumental.map.marker_spot import natural_size
from monumental_gui.ui.games.monumental.map.markers import MarkerRow, figure_of, token_key, wonder_key
from monumental_gui.ui.games.monumental.map.world import World
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Icon, Item, centred, motion, theme

_MARCH = 620
_WALK = 420
_TURN = 170
_TOKEN_SHOWN = 850
_RISE = 700
_RIPPLE = 480
_STRIDE = 26
_EASED = QEasingCurve(QEasingCurve.Type.InOutSine)
_SPRUNG = QEasingCurve(QEasingCurve.Type.OutBack)


class Scenes(Item):
    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self._standing = world.standing

    def enact(self, situation: Situation, event: Event) -> None:
        if not motion.enabled():
            return
        match event:
            case events.Marched(seat, source, goal, pieces):
                self._march(situation, seat, source, goal, pieces)
            case events.Conquered():
                self._conquer(situation, event)
            case events.SentHome() if not _conquest_behind(situation, event):
                self._send_home(situation, event)
            case events.ExplorerMoved(seat, tile, explorer, source):
                key = keys.explorer(seat, explorer)
                self._travel(self._standing.now[key].row, (key, source), (key, tile), 0, _WALK)
            case events.WonderCompleted(card=card, tile=tile):
                self._rise(wonder_key(card), tile, theme.ACCENT)
            case events.OutpostBuilt(seat, tile):
                self._build_outpost(situation, seat, tile)
            case events.ProductionCollected(tile=tile):
                self._carry_off(keys.goods(tile))
            case events.MarketVisited(tile=tile) if market := self._standing.spot(keys.goods(tile)):
                motion.pulse(market)

    def _conquer(self, situation: Situation, event: events.Conquered) -> None:
        tile = event.tile
        for source in dict.fromkeys(source for source, _ in event.sent):
            self._march(
                situation, event.seat, source, tile, (piece for at, piece in event.sent if at == source)
            )
        for loss in situation.fresh(events.SentHome):
            if _conquest_behind(situation, loss) is event:
                self._send_home(situation, loss, _MARCH - 160)
        if event.token:
            self._turn_over(
                tile, TokenFace([chips(one) for one in situation.rules.tokens[event.token].rewards])
            )
        self._world.hold_back(tile)
        self._ripple(
            tile, situation.seats[event.seat].colour, _MARCH - 160, lambda: self._world.hand_over(tile)
        )

    def _send_home(self, situation: Situation, event: events.SentHome, delay: int = 0) -> None:
        capital = situation.rules.board.capitals[event.seat]
        self._march(situation, event.seat, event.tile, capital, event.pieces, delay)

    def _build_outpost(self, situation: Situation, seat: int, tile: TileId) -> None:
        self._rise(keys.piece(tile, OUTPOST), tile, situation.seats[seat].colour)
        soldiers = (kind.id for kind in situation.rules.pieces.values() if kind.counts_as == SOLDIER)
        relieved = Counter({piece: self._gone(keys.piece(tile, piece)) for piece in soldiers})
        self._march(situation, seat, tile, situation.rules.board.capitals[seat], relieved.elements())

    def _gone(self, key: Hashable) -> int:
        """How many figures the marker has lost since the moment before."""
        had, has = (
            stands[key].row.number if key in stands else 0
            for stands in (self._standing.before, self._standing.now)
        )
        return had - has

    def _march(
        self,
        situation: Situation,
        seat: int,
        source: TileId,
        goal: TileId,
        pieces: Iterable[str],
        delay: int = 0,
    ) -> None:
        colour = situation.seats[seat].colour
        for piece, number in Counter(pieces).items():
            start, end = keys.piece(source, piece), keys.piece(goal, piece)
            # Only its own marker knows a Hero's portrait.
            known = self._standing.before.get(start) or self._standing.now.get(end)
            icon = Icon(f"pieces/{situation.rules.pieces[piece].counts_as}", colour)
            figure = figure_of(situation, seat, piece)
            row = MarkerRow(end, "", goal, "middle", icon, number, known.row.picture if known else "", figure)
            self._travel(row, (start, source), (end, goal), delay, _MARCH)

    def _travel(
        self,
        row: MarkerRow,
        start: tuple[Hashable, TileId],
        end: tuple[Hashable, TileId],
        delay: int,
        length: int,
    ) -> None:
        """`start` and `end` are each a marker's key and its tile."""
        stood = self._standing.before.get(start[0])
        # Figures that are yet to arrive at their start, in an earlier scene, must not be seen waiting there.
        waits = stood is not None and stood.row.tile == start[1]
        stands = self._standing.now.get(end[0])
        way = QLineF(
            foot_of(stood.place) if stood and waits else self._middle(start[1]),
            foot_of(stands.place) if stands and stands.row.tile == end[1] else self._middle(end[1]),
        )
        size = natural_size(row)
        double = self.add(Double(row), QRectF(way.p1() - QPointF(size.width() / 2, size.height()), size))
        strides = max(2, min(6, round(way.length() / _STRIDE)))
        spot = self._standing.spot(end[0])

        def step(t: float) -> None:
            along = _EASED.valueForProgress(t)
            hop = 5 * abs(sin(pi * strides * t))
            double.setTransform(QTransform.fromTranslate(way.dx() * along, way.dy() * along - hop))
            double.setVisible(waits or t > 0)
            if spot and spot.holder:
                spot.wait_for(double, row.number if t < 1 else 0)

        _play(double, delay, length, step)

    def _turn_over(self, tile: TileId, face: TokenFace) -> None:
        """The camp folds away as the army arrives, and the token shows what was under it."""
        if stood := self._standing.before.get(token_key(tile)):
            camp = self.add(Double(stood.row), stood.place)
            camp.setZValue(-1)
            _play(camp, _MARCH - 2 * _TURN, _TURN, lambda t: pose(camp, camp.rect.center(), 1 - t, 1))
        size = face.size()
        self.add(
            face, centred(self._world.place_of(tile).center() - QPointF(0, 26), size.width(), size.height())
        )
        turn = _TURN / _TOKEN_SHOWN

        def step(t: float) -> None:
            face.setVisible(t > 0)
            pose(face, face.rect.center(), min(1, t / turn), 1)
            face.setOpacity(min(1, (1 - t) / turn))

        _play(face, _MARCH - _TURN, _TOKEN_SHOWN, step)

    def _rise(self, key: Hashable, tile: TileId, colour: str) -> None:
        stands, spot = self._standing.now.get(key), self._standing.spot(key)
        if not (stands and spot):
            return
        double = self.add(Double(stands.row), stands.place)

        def step(t: float) -> None:
            height = _SPRUNG.valueForProgress(t)
            double.setVisible(t > 0)
            pose(double, foot_of(double.rect), 0.7 + 0.3 * height, height)
            if spot.holder:
                spot.wait_for(double, stands.row.number if t < 1 else 0)

        _play(double, 0, _RISE, step)
        self._ripple(tile, colour, 0)

    def _carry_off(self, key: Hashable) -> None:
        if stood := self._standing.before.get(key):
            double = self.add(Double(stood.row), stood.place)

            def step(t: float) -> None:
                double.setTransform(QTransform.fromTranslate(0, -26 * t))
                double.setOpacity(1 - t * t)

            _play(double, 0, _WALK, step)

    def _ripple(
        self, tile: TileId, colour: str, delay: int, reached: Callable[[], object] | None = None
    ) -> None:
        """`reached` is called once it has spread to the tile's sides."""
        ripple = self.add(Ripple(colour), self._world.place_of(tile))
        ripple.setZValue(-2)

        def step(t: float) -> None:
            spread = sin(min(1, t / 0.6) * pi / 2)
            ripple.setVisible(t > 0)
            pose(ripple, ripple.rect.center(), spread, spread)
            ripple.setOpacity(min(1, (1 - t) / 0.4))
            if reached and spread == 1:
                reached()

        _play(ripple, delay, _RIPPLE, step)

    def _middle(self, tile: TileId) -> QPointF:
        return self._world.place_of(tile).center() + QPointF(0, 16)


def _play(actor: Item, delay: int, length: int, step: Callable[[float], None]) -> None:
    """`step` gets 0 until the delay is over. The actor leaves at the end."""

    def delayed(t: float) -> None:
        step(max(0, 1 - (1 - t) * (delay + length) / length))

    motion.animate(actor, "scene", delay + length, delayed, actor.remove, QEasingCurve.Type.Linear)


def _conquest_behind(situation: Situation, loss: events.SentHome) -> events.Conquered | None:
    """The rules report the beaten before their conquerors, but they must not be seen to leave first."""
    fresh = situation.moment.fresh
    after = next((fresh[at + 1 :] for at, event in enumerate(fresh) if event is loss), ())
    then = next((event for event in after if isinstance(event, events.TileEvent)), None)
    driven_out = isinstance(then, events.Conquered) and (then.tile, then.loser) == (loss.tile, loss.seat)
    return then if driven_out and isinstance(then, events.Conquered) else None
