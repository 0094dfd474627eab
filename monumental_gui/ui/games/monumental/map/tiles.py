"""The tiles of the map: what a click on each would do, and its sums."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.engine.wording import counted
from monumental_gui.games.monumental.actions.conquest import Conquer, Muster, Proposal, propose
from monumental_gui.games.monumental.actions.defence import change_items, defence, defence_items, guard_of
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.movement import March
from monumental_gui.games.monumental.effects.mapping import ChooseAnnexed
from monumental_gui.games.monumental.model.board import Board, Tile, TileId
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.resources import listed
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.scene import Scene
from monumental_gui.ui.kit import (
    Offer,
    Row,
    Spot,
    Tip,
    centred,
    draw_cached,
    draw_outline,
    draw_text,
    hexagon,
    inset,
    theme,
    tr,
)

# More lines for a tile's tip, from modules.
TileNotes = Callable[[Scene, TileId], list[str]]


class TileRow(Row, frozen=True):
    tile: TileId
    defence: int | None
    # It can be chosen. A ring alone would be lost among borders and coasts.
    open: bool


class TileSpot(Spot[TileRow]):
    """The land is painted beneath it; it adds the defence."""

    lift = 0.0

    def drawn_of(self, row: TileRow) -> object:
        return row.open, row.defence

    def outline(self) -> QPainterPath:
        return hexagon(inset(self.rect, 1.5))

    def badge_centre(self) -> QPointF:
        return QPointF(self.rect.width() - 14, self.rect.height() * 0.7)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self.row.open:
            draw_cached(painter, "open tile", rect, self._draw_glow)
        if (value := self.row.defence) is not None:
            badge = centred(QPointF(rect.center().x(), 21), 27, 29)
            shield = _shield(badge)
            painter.fillPath(shield, theme.faded(theme.TABLE, 0.88))
            draw_outline(painter, shield, theme.faded(theme.PARCHMENT, 0.8), 1.3)
            room = badge.adjusted(0, -2, 0, -2)
            draw_text(painter, str(value), room, 20, theme.WHITE, weight=700, align="centre", wrap=False)

    def _draw_glow(self, painter: QPainter, rect: QRectF) -> None:
        painter.setClipPath(self.outline())
        for width in (22, 14, 7):
            draw_outline(painter, self.outline(), theme.faded(theme.GLOW, 0.3), width)


def _shield(box: QRectF) -> QPainterPath:
    left, top, right, bottom, middle = box.left(), box.top(), box.right(), box.bottom(), box.center().x()
    path = QPainterPath(QPointF(middle, top))
    path.lineTo(right, top + 4)
    path.quadTo(right, bottom - 6, middle, bottom)
    path.quadTo(left, bottom - 6, left, top + 4)
    path.closeSubpath()
    return path


class TileRows:
    """A tile's tip is always the same function, so that a row which has not changed equals the last."""

    def __init__(self, board: Board) -> None:
        self._tiles = [(tile, partial(self._tip, tile)) for tile in board.tiles.values()]

    def of(self, scene: Scene, notes: TileNotes) -> list[TileRow]:
        self._scene, self._notes = scene, notes
        return [_row(scene, tile, tip) for tile, tip in self._tiles]

    def _tip(self, tile: Tile) -> Tip:
        return _tip(self._scene, tile, _offer(self._scene, tile)[1], self._notes)


def _row(scene: Scene, tile: Tile, tip: Callable[[], Tip]) -> TileRow:
    value = defence(scene.game, tile.id) if tile.kind == "province" else None
    offer, _ = _offer(scene, tile)
    name = _title(scene, tile) + ("" if value is None else tr(", defence {n}").format(n=value))
    topic = "monumental#Conquest" if tile.kind == "province" else "monumental#The map"
    return TileRow(
        keys.tile(tile.id),
        name,
        tile.id,
        value,
        bool(offer and offer.choices),
        offer=offer,
        tip=tip,
        topic=topic,
    )


def _offer(scene: Scene, tile: Tile) -> tuple[Offer | None, Proposal | None]:
    game, question, pick, conquer = scene.game, scene.question, PickTile(tile.id), Conquer(tile.id)
    if isinstance(question, Muster) and question.target == tile.id:
        proposal = propose(game, question.seat, tile.id, question.army, free=question.free)
        first, *rest = proposal.choices
        return scene.pick(first, tr("Click to send these"), tuple(rest)), proposal
    annexing = isinstance(question, ChooseAnnexed) and pick in scene.options(PickTile)
    if annexing or conquer in scene.options(Conquer):
        proposal = propose(game, scene.actor, tile.id, free=annexing)
        offer = scene.pick(pick if annexing else conquer, tr("Click to conquer"), proposal.choices)
        if offer and proposal.choices:
            verb = tr("Right-click to pick the units yourself")
            offer = replace(offer, alternative=offer.choices[:1], alternative_verb=verb)
        return offer, proposal
    moving = isinstance(question, March | Walk)
    if offer := scene.pick(pick, tr("Click to move here") if moving else ""):
        return offer, None
    if scene.options(PickTile):
        return Offer(
            reason=tr("It is out of reach.") if moving else tr("Choose one of the tiles that glow.")
        ), None
    attackable = tile.kind == "province" and scene.state.owners.get(tile.id) != scene.actor
    return scene.refusal(conquer) if attackable else None, None


def _title(scene: Scene, tile: Tile) -> str:
    guard, owner = guard_of(scene.game, tile.id), scene.state.owners.get(tile.id)
    holder = tr(TOKEN_NAMES[guard]) if guard else "" if owner is None else scene.seats[owner].name
    return ", ".join(filter(None, (tile.name, holder)))


def _tip(scene: Scene, tile: Tile, proposal: Proposal | None, notes: TileNotes) -> Tip:
    question, price = scene.question, proposal.price if proposal else {}
    if isinstance(question, March | Walk) and PickTile(tile.id) in scene.options(PickTile):
        price = question.price(scene.game, tile.id)
    lines = (*_sums(scene, tile), *_contents(scene, tile), *notes(scene, tile.id), *_army(scene, proposal))
    pay = scene.payment(price) if any(price.values()) else ()
    return Tip(_title(scene, tile), lines, pay, tr("Pay"))


def _sums(scene: Scene, tile: Tile) -> Iterator[str]:
    if tile.kind == "water":
        yield tr("Nobody holds Water. Units may cross one tile of it, for more Military.")
        return
    if tile.kind == "capital":
        yield tr("No other seat can enter a Capital.")
        return
    game, total = scene.game, defence(scene.game, tile.id)
    items = " + ".join(f"{name} ({value})" for name, value in defence_items(game, tile.id))
    yield tr("Defence {total}: {items}").format(total=total, items=items)
    if scene.state.owners.get(tile.id) != scene.actor:
        for name, change in change_items(game, "conquest_units", scene.actor, total, tile.id):
            yield tr("{source}: {change:+} to the units needed").format(source=name, change=change)


def _contents(scene: Scene, tile: Tile) -> Iterator[str]:
    state = scene.state
    if tile.id in state.production_tokens:
        yield tr("A Production token lies here.")
    if tile.market:
        name, left = scene.rules.markets[tile.id].name, len(state.markets[tile.id])
        yield tr("{market}: {n} left for Explorers.").format(market=name, n=left)


def _army(scene: Scene, proposal: Proposal | None) -> Iterator[str]:
    if proposal is None:
        return
    for source in dict.fromkeys(tile for tile, _ in proposal.army):
        counts = Counter(scene.rules.pieces[piece].name for tile, piece in proposal.army if tile == source)
        units = listed([counted(count, name) for name, count in counts.items()])
        yield tr("Sends {units} from {tile}.").format(units=units, tile=scene.rules.board.tiles[source].name)
