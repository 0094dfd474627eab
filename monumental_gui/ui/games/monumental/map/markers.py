"""Everything that stands on a tile: tokens, pieces, Explorers, Wonders.

A move leaves nearly all of them as they were, so each is made once from its facts, and then given its offer.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import starmap
from typing import Literal

from msgspec.structs import replace

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer, has_visited
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit, outpost_soldiers
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickExplorer, PickPiece
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD, PieceId, PieceKind
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, TokenKind
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of
from monumental_gui.ui.games.monumental.cards.frames import CardLook
from monumental_gui.ui.games.monumental.looks import GUARDS, MARKET, icon_of
from monumental_gui.ui.games.monumental.map.figures import dressed, miniature
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Icon, Offer, Row, Tip, theme, tr
from monumental_gui.ui.table.contract import SeatLook

# Where a marker stands on its tile. In a crowd "left" and a Capital's "skyline" are at the back,
# "middle" is at the front, and "right" and "side" are wherever there is room.
TilePart = Literal["skyline", "left", "right", "middle", "side"]

MARKET_FIGURE = "figures/market"


class MarkerRow(Row, frozen=True):
    """A `figure` in the icon's colour; with a `picture`, or with neither, a standee in that colour."""

    tile: TileId
    part: TilePart
    icon: Icon
    number: int = 1
    picture: str = ""
    figure: str = ""
    size: float = 1
    # So many are drawn. Beyond that a count tells the number.
    most_drawn: int = 3
    # The colour of a line around it, unless it glows.
    rim: str = ""
    # A glyph at its foot.
    badge: str = ""
    # It is not there yet, but could be.
    planned: bool = False
    # Lets the pointer through to its tile.
    passive: bool = False


def marker_rows(situation: Situation, dress: Callable[[str, MarkerRow], MarkerRow]) -> Iterator[MarkerRow]:
    """`dress` may change the marker of a kind of piece, such as one that a module has brought."""
    yield from _capitals(situation)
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
            Icon("pieces/outpost", situation.seats[situation.actor].colour),
            figure=figure_of(situation, situation.actor, OUTPOST),
            badge="mdi6.plus-thick",
            planned=True,
            offer=situation.action(action, tr("Click to build it, for free")),
            tip=Tip(tr("Build an Outpost"), (note,)),
            topic="monumental#Outposts",
        )


def token_key(tile: TileId) -> str:
    return f"token:{tile}"


def wonder_key(card: str) -> str:
    return f"wonder:{card}"


def figure_of(situation: Situation, seat: int, piece: str) -> str:
    """`piece` may also be something that is no kind of piece, such as a Capital."""
    kind = situation.rules.pieces.get(piece)
    return dressed(situation.rules.civs[seat].id, kind.figure if kind else piece)


def _capitals(situation: Situation) -> Iterator[MarkerRow]:
    for seat, tile in enumerate(situation.rules.board.capitals):
        # Its Wonders are what must be seen of it.
        if len(situation.state.wonders.get(tile, ())) > 1:
            continue
        look = situation.seats[seat]
        yield MarkerRow(
            f"capital:{tile}",
            message("Capital of {seat}", seat=look.name),
            tile,
            "skyline",
            Icon(look.glyph, look.colour),
            figure=figure_of(situation, seat, "capital"),
            passive=True,
        )


def _tokens(situation: Situation) -> Iterator[MarkerRow]:
    # Only the map says what a token looks like: its face never reaches a row.
    for tile in situation.rules.board.tiles.values():
        if tile.guard and tile.id in situation.state.tokens:
            yield token_marker(tile.id, *tile.guard)


@lru_cache(256)
def token_marker(tile: TileId, kind: TokenKind, strength: int) -> MarkerRow:
    name = message("{token} of strength {n}", token=TOKEN_NAMES[kind], n=strength)
    figure, number = ("figures/tent", strength) if kind == "barbarian" else ("figures/town", 1)
    return MarkerRow(
        token_key(tile),
        name,
        tile,
        "middle",
        GUARDS[kind],
        number,
        figure=figure,
        most_drawn=number,
        passive=True,
    )


def _wonders(situation: Situation) -> Iterator[MarkerRow]:
    for tile, cards in situation.state.wonders.items():
        for card in cards:
            yield _wonder(tile, card, face_of(situation.rules, situation.rules.cards[card]))


@lru_cache(64)
def _wonder(tile: TileId, card: str, face: CardLook) -> MarkerRow:
    return MarkerRow(
        wonder_key(card),
        face.name,
        tile,
        "left",
        Icon("pieces/wonder", theme.ACCENT),
        figure=miniature(card),
        rim=theme.ACCENT,
        tip=card_tip(face),
        topic=f"card:{card}",
    )


def _pieces(situation: Situation, tile: TileId) -> Iterator[tuple[str, MarkerRow]]:
    question = situation.question
    owner = situation.state.owners[tile]
    pieces = list(situation.state.pieces[tile])
    for source, piece in question.army if isinstance(question, Muster) else ():
        if source == tile:
            pieces.remove(piece)
    in_reserve = tile in situation.rules.board.capitals
    picking = situation.options(PickPiece)
    for piece in _in_order(pieces):
        kind = situation.rules.pieces[piece]
        offer = situation.pick(PickPiece(tile, piece)) if picking else None
        if offer is None and owner == situation.actor and kind.marches:
            offer = situation.action(MoveUnit(tile, piece), tr("Click to move one"))
        figure = figure_of(situation, owner, piece)
        spare = in_reserve and piece == OUTPOST
        marker = _piece(tile, kind, pieces.count(piece), situation.seats[owner], figure, spare)
        yield piece, _offering(marker, offer)


def _in_order(pieces: Iterable[PieceId]) -> list[PieceId]:
    return sorted(dict.fromkeys(pieces), key=lambda piece: (piece != SOLDIER, piece != WARLORD))


@lru_cache(256)
def _piece(tile: TileId, kind: PieceKind, count: int, look: SeatLook, figure: str, spare: bool) -> MarkerRow:
    name = kind.title if count == 1 else kind.counted(count)
    note = message("Waiting to be built.") if spare else message("Defence {n} each.", n=kind.defence)
    return MarkerRow(
        keys.piece(tile, kind.id),
        message("{piece}, {seat}", piece=name, seat=look.name),
        tile,
        "middle" if kind.marches else "right",
        Icon(f"pieces/{kind.counts_as}", look.colour),
        count,
        figure=figure,
        size=0.68 if spare else 1,
        tip=Tip(name, (look.name, note)),
        topic="monumental#Pieces",
    )


def _offering(marker: MarkerRow, offer: Offer | None) -> MarkerRow:
    return replace(marker, offer=offer, passive=False) if offer else marker


def _collecting(situation: Situation, tile: TileId) -> Offer | None:
    explorers = situation.state.players[situation.actor].explorers
    if tile not in explorers:
        return None
    offers = [
        situation.action(Collect(one), tr("Click to collect"))
        for one, at in enumerate(explorers)
        if at == tile
    ]
    return max(offers, key=lambda offer: bool(offer.choices))


def _goods(situation: Situation) -> Iterator[MarkerRow]:
    for tile in situation.state.production_tokens:
        yield _offering(_crates(tile), _collecting(situation, tile))
    for tile, market in situation.rules.markets.items():
        visited = has_visited(situation.game, situation.actor, tile)
        marker = _market(tile, market.title, len(situation.state.markets[tile]), visited)
        yield _offering(marker, _collecting(situation, tile))


@lru_cache(128)
def _crates(tile: TileId) -> MarkerRow:
    name = message("Production token")
    return MarkerRow(
        keys.goods(tile),
        name,
        tile,
        "side",
        icon_of("production_token"),
        figure="figures/crates",
        size=0.78,
        passive=True,
        tip=Tip(name, (message("Kept until it is spent as 1 Production."),)),
        topic="monumental#Explorers",
    )


@lru_cache(64)
def _market(tile: TileId, name: Text, left: int, visited: bool) -> MarkerRow:
    note = (
        message("You have had its token.")
        if visited
        else message("An Explorer here may keep one of its tokens.")
    )
    return MarkerRow(
        keys.goods(tile),
        name,
        tile,
        "right",
        MARKET,
        figure=MARKET_FIGURE,
        badge="mdi6.check-bold" if visited else "",
        tip=Tip(name, (note, plural("{n} left.", "{n} left.", left))),
        topic="monumental#Markets",
    )


def _explorers(situation: Situation) -> Iterator[MarkerRow]:
    asked = situation.question.seat if situation.question else situation.actor
    for seat in situation.rules.seats:
        figure = figure_of(situation, seat, "explorer")
        for explorer, tile in enumerate(situation.state.players[seat].explorers):
            offer = situation.pick(PickExplorer(explorer)) if seat == asked else None
            if offer is None and seat == situation.actor:
                offer = situation.action(MoveExplorer(explorer), tr("Click to move"))
            yield _offering(
                _explorer(keys.explorer(seat, explorer), tile, situation.seats[seat], figure), offer
            )


@lru_cache(64)
def _explorer(key: str, tile: TileId, look: SeatLook, figure: str) -> MarkerRow:
    note = message("Collects Production tokens and visits Markets. It neither fights nor holds land.")
    return MarkerRow(
        key,
        message("Explorer of {seat}", seat=look.name),
        tile,
        "side",
        Icon("pieces/explorer", look.colour),
        figure=figure,
        size=0.88,
        tip=Tip(message("Explorer"), (look.name, note)),
        topic="monumental#Explorers",
    )
