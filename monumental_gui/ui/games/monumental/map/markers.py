"""Everything that stands on a tile: tokens, pieces, Explorers, Wonders."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import starmap
from math import inf
from typing import Literal, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer, has_visited
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit, outpost_soldiers
from monumental_gui.games.monumental.model.board import Tile, TileId
from monumental_gui.games.monumental.model.picks import PickExplorer, PickPiece
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, TokenKind
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of
from monumental_gui.ui.games.monumental.looks import GUARDS, MARKET, icon_of
from monumental_gui.ui.games.monumental.map.terrain import centre_of
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Icon,
    Offer,
    Row,
    Spot,
    Tip,
    centred,
    draw_chip,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_shadow,
    inset,
    rounded,
    theme,
    tr,
)

# The parts of a hexagon. Markers that share one stand side by side.
TilePart = Literal["middle", "left", "right", "foot", "side"]

# Each part's centre, from the tile's; the height of its markers; the width that they share.
_PARTS: dict[TilePart, tuple[QPointF, float, float]] = {
    "middle": (QPointF(0, 6), 31, 100),
    "left": (QPointF(-35, -20), 31, 44),
    "right": (QPointF(37, -19), 25, 30),
    "foot": (QPointF(0, 37), 26, 62),
    "side": (QPointF(38, 27), 25, 30),
}
_NUMBERED = 1.65


class MarkerRow(Row, frozen=True):
    """A glyph on a disc, with a number it is a pill, and with a picture a medallion ringed in its colour."""

    tile: TileId
    part: TilePart
    icon: Icon
    number: int | None = None
    picture: str = ""
    square: bool = False
    size: float = 1
    # Lets the pointer through to its tile.
    passive: bool = False

    @property
    def aspect(self) -> float:
        return 1 if self.number is None else _NUMBERED


MarkerRowT = TypeVar("MarkerRowT", bound=MarkerRow)


class MarkerSpot(Spot[MarkerRowT]):
    lift = 0.0

    def __init__(self, row: MarkerRowT) -> None:
        super().__init__(row)
        self.solid = not row.passive

    def row_changed(self, old: MarkerRowT) -> None:
        self.solid = not self.row.passive

    def drawn_of(self, row: MarkerRow) -> object:
        return row.icon, row.number, row.picture, row.square

    def outline(self) -> QPainterPath:
        return rounded(self.rect, 5 if self.row.square else inf)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        glyph, colour = row.icon
        rim = theme.INK if theme.ink_on(colour) == theme.INK else theme.PARCHMENT
        draw_shadow(painter, self.outline())
        if row.picture:
            painter.fillPath(self.outline(), theme.faded(colour, 1))
            draw_picture(
                painter, row.picture, inset(rect, 2.5), 3 if row.square else rect.height() / 2, fallback=glyph
            )
        elif row.number is not None:
            draw_chip(painter, Chip(glyph, colour, row.number), rect, border=rim)
        elif row.square:
            draw_panel(painter, rect, colour, 5, border=rim)
            draw_glyph(painter, glyph, inset(rect, 3.5), theme.ink_on(colour))
        else:
            draw_disc(painter, glyph, rect, colour, border=rim)


def places_in(part: TilePart, tile: Tile, fellows: list[MarkerRow]) -> list[QRectF]:
    """Where the markers that share a part stand: side by side, overlapping where room is short."""
    centre = centre_of(tile)
    return _places(part, centre.x(), centre.y(), *[(fellow.aspect, fellow.size) for fellow in fellows])


@lru_cache(512)
def _places(part: TilePart, x: float, y: float, *shapes: tuple[float, float]) -> list[QRectF]:
    offset, height, room = _PARTS[part]
    widths = [aspect * size * height for aspect, size in shapes]
    gap = min(2.0, (room - sum(widths)) / max(1, len(shapes) - 1))
    left = -(sum(widths) + gap * (len(shapes) - 1)) / 2
    places = []
    for width, (_, size) in zip(widths, shapes, strict=True):
        places.append(centred(offset + QPointF(x + left + width / 2, y), width, height * size))
        left += width + gap
    return places


def marker_rows(situation: Situation, dress: Callable[[str, MarkerRow], MarkerRow]) -> Iterator[MarkerRow]:
    """`dress` may change the marker of a kind of piece, such as one that a module has brought."""
    yield from _tokens(situation)
    yield from _wonders(situation)
    for tile in situation.rules.board.in_order(situation.state.pieces):
        yield from starmap(dress, _pieces(situation, tile))
    yield from _goods(situation)
    yield from _explorers(situation)
    for action in situation.options(BuildOutpost):
        soldiers = outpost_soldiers(situation.game, situation.actor)
        note = plural(
            "{n} Soldier goes back to your Capital, and an Outpost holds the Province.",
            "{n} Soldiers go back to your Capital, and an Outpost holds the Province.",
            soldiers,
        )
        yield MarkerRow(
            keys.build_outpost(action.tile),
            tr("Build an Outpost"),
            action.tile,
            "side",
            Icon("pieces/outpost", theme.RAISED),
            square=True,
            offer=situation.action(action, tr("Click to build it, for free")),
            tip=Tip(tr("Build an Outpost"), (note,)),
            topic="monumental#Outposts",
        )


def _tokens(situation: Situation) -> Iterator[MarkerRow]:
    # Only the map says what a token looks like: its face never reaches a row.
    for tile in situation.rules.board.tiles.values():
        if tile.guard and tile.id in situation.state.tokens:
            yield _token(tile.id, *tile.guard)


@lru_cache(256)
def _token(tile: TileId, kind: TokenKind, strength: int) -> MarkerRow:
    name = message("{token} of strength {n}", token=TOKEN_NAMES[kind], n=strength)
    return MarkerRow(f"token:{tile}", name, tile, "middle", GUARDS[kind], strength, passive=True)


def _wonders(situation: Situation) -> Iterator[MarkerRow]:
    for tile, cards in situation.state.wonders.items():
        for card in cards:
            face = face_of(situation.rules, situation.rules.cards[card])
            yield MarkerRow(
                f"wonder:{card}",
                face.name,
                tile,
                "left",
                Icon("pieces/wonder", theme.ACCENT),
                picture=face.picture if not face.glyph else "",
                square=True,
                tip=card_tip(face),
                topic=f"card:{card}",
            )


def _pieces(situation: Situation, tile: TileId) -> Iterator[tuple[str, MarkerRow]]:
    state = situation.state
    question = situation.question
    owner = state.owners[tile]
    counts = Counter(state.pieces[tile])
    if isinstance(question, Muster):
        counts -= Counter(piece for source, piece in question.army if source == tile)
    in_reserve = tile in situation.rules.board.capitals
    for piece in sorted(counts, key=lambda piece: (piece != SOLDIER, piece != WARLORD)):
        kind = situation.rules.pieces[piece]
        count = counts[piece]
        name = kind.title if count == 1 else kind.counted(count)
        offer = situation.pick(PickPiece(tile, piece))
        if offer is None and owner == situation.actor and kind.marches:
            offer = situation.action(MoveUnit(tile, piece), tr("Click to move one"))
        spare = in_reserve and piece == OUTPOST
        note = tr("Waiting to be built.") if spare else tr("Defence {n} each.").format(n=kind.defence)
        numbered = piece == SOLDIER or (count > 1 and not spare)
        key = keys.piece(tile, piece)
        for copy in range(count if spare else 1):
            yield (
                piece,
                MarkerRow(
                    f"{key}:{copy}" if copy else key,
                    message("{piece}, {seat}", piece=name, seat=situation.seats[owner].name),
                    tile,
                    "right" if spare else "middle",
                    Icon(f"pieces/{piece}", situation.seats[owner].colour),
                    count if numbered else None,
                    square=piece == OUTPOST,
                    offer=offer,
                    tip=Tip(name, (situation.seats[owner].name, note)),
                    topic="monumental#Pieces",
                ),
            )


def _collecting(situation: Situation, tile: TileId) -> Offer | None:
    explorers = situation.state.players[situation.actor].explorers
    offers = [
        situation.action(Collect(one), tr("Click to collect"))
        for one, at in enumerate(explorers)
        if at == tile
    ]
    return max(offers, key=lambda offer: bool(offer.choices), default=None)


def _goods(situation: Situation) -> Iterator[MarkerRow]:
    for tile in situation.state.production_tokens:
        offer = _collecting(situation, tile)
        name = tr("Production token")
        tip = Tip(name, (tr("Kept until it is spent as 1 Production."),))
        icon = icon_of("production_token")
        topic = "monumental#Explorers"
        yield MarkerRow(
            keys.goods(tile), name, tile, "right", icon, passive=not offer, offer=offer, tip=tip, topic=topic
        )
    for tile, market in situation.rules.markets.items():
        visited = has_visited(situation.game, situation.actor, tile)
        note = (
            tr("You have had its token.") if visited else tr("An Explorer here may keep one of its tokens.")
        )
        left = plural("{n} left.", "{n} left.", len(situation.state.markets[tile]))
        yield MarkerRow(
            keys.goods(tile),
            market.title,
            tile,
            "right",
            Icon(MARKET.glyph, theme.RAISED) if visited else MARKET,
            square=True,
            offer=_collecting(situation, tile),
            tip=Tip(market.title, (note, left)),
            topic="monumental#Markets",
        )


def _explorers(situation: Situation) -> Iterator[MarkerRow]:
    asked = situation.question.seat if situation.question else situation.actor
    # The viewer's own come last, so that they lie on top.
    for seat in sorted(situation.rules.seats, key=lambda seat: seat == asked):
        look = situation.seats[seat]
        for explorer, tile in enumerate(situation.state.players[seat].explorers):
            offer = situation.pick(PickExplorer(explorer)) if seat == asked else None
            if offer is None and seat == situation.actor:
                offer = situation.action(MoveExplorer(explorer), tr("Click to move"))
            note = tr("Collects Production tokens and visits Markets. It neither fights nor holds land.")
            yield MarkerRow(
                keys.explorer(seat, explorer),
                tr("Explorer of {seat}").format(seat=look.name),
                tile,
                "foot",
                Icon("pieces/explorer", look.colour),
                offer=offer,
                tip=Tip(tr("Explorer"), (look.name, note)),
                topic="monumental#Explorers",
            )
