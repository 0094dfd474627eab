"""Everything that stands on a tile: tokens, pieces, Explorers, Wonders."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import starmap
from typing import Literal

from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.actions.conquest import Muster
from monumental_gui.games.monumental.actions.explorers import Collect, MoveExplorer, has_visited
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit, outpost_soldiers
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.picks import PickExplorer, PickPiece
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, TokenKind
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_of
from monumental_gui.ui.games.monumental.looks import GUARDS, MARKET, icon_of
from monumental_gui.ui.games.monumental.map.figures import dressed, miniature
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Icon, Offer, Row, Tip, theme, tr

# Where a marker stands on its tile. In a crowd "left" and a Capital's "skyline" are at the back,
# "middle" is at the front, and "right" and "side" are wherever there is room.
TilePart = Literal["skyline", "left", "right", "middle", "side"]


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
    return dressed(situation.rules.civs[seat].id, piece)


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
            yield _token(tile.id, *tile.guard)


@lru_cache(256)
def _token(tile: TileId, kind: TokenKind, strength: int) -> MarkerRow:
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
            face = face_of(situation.rules, situation.rules.cards[card])
            yield MarkerRow(
                wonder_key(card),
                face.name,
                tile,
                "left",
                Icon("pieces/wonder", theme.ACCENT),
                figure=miniature(card),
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
        look = situation.seats[owner]
        marker = MarkerRow(
            keys.piece(tile, piece),
            message("{piece}, {seat}", piece=name, seat=look.name),
            tile,
            "middle" if kind.marches else "right",
            Icon(f"pieces/{piece}", look.colour),
            count,
            figure=figure_of(situation, owner, piece),
            size=0.68 if spare else 1,
            offer=offer,
            tip=Tip(name, (look.name, note)),
            topic="monumental#Pieces",
        )
        yield piece, marker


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
            keys.goods(tile),
            name,
            tile,
            "side",
            icon,
            figure="figures/crates",
            size=0.78,
            passive=not offer,
            offer=offer,
            tip=tip,
            topic=topic,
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
            MARKET,
            figure="figures/market",
            badge="mdi6.check-bold" if visited else "",
            offer=_collecting(situation, tile),
            tip=Tip(market.title, (note, left)),
            topic="monumental#Markets",
        )


def _explorers(situation: Situation) -> Iterator[MarkerRow]:
    asked = situation.question.seat if situation.question else situation.actor
    for seat in situation.rules.seats:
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
                "side",
                Icon("pieces/explorer", look.colour),
                figure=figure_of(situation, seat, "explorer"),
                size=0.88,
                offer=offer,
                tip=Tip(tr("Explorer"), (look.name, note)),
                topic="monumental#Explorers",
            )
