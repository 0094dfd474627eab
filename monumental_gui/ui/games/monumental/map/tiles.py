"""The tiles of the map: who holds each, and its sums."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial, reduce

from msgspec.structs import replace

from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.games.monumental.actions.conquest import Proposal
from monumental_gui.games.monumental.actions.defence import change_items, defence, defence_items, guard_of
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.movement import March
from monumental_gui.games.monumental.actions.terrain import terrain_rules
from monumental_gui.games.monumental.model.board import Board, Tile, TileId
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.map.hardships import hardships
from monumental_gui.ui.games.monumental.map.offers import TileOffers
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Icon, Row, Tip, tr
from monumental_gui.ui.table.contract import SeatLook

# More lines for a tile's tip, from modules.
TileNotes = Callable[[Situation, TileId], list[Text]]
# A tile's defence, its owner, its Wonders, and whether a token guards it.
_Facts = tuple[int | None, SeatLook | None, int, bool]


class TileRow(Row, frozen=True):
    tile: TileId
    defence: int | None
    owner: Icon | None
    # It can be chosen.
    open: bool
    wonders: int


class TileRows:
    """Most tiles are as they were, and keep the row that they had. Their tips are of the latest moment."""

    def __init__(self, board: Board) -> None:
        self._tiles = [(tile, partial(self._tip, tile)) for tile in board.tiles.values()]
        self._last: dict[TileId, tuple[_Facts, TileRow]] = {}

    def of(self, situation: Situation, notes: TileNotes) -> list[TileRow]:
        self._situation = situation
        self._notes = notes
        self._offers = TileOffers(situation)
        return [self._row(tile, tip) for tile, tip in self._tiles]

    def proposal(self, tile: Tile) -> Proposal | None:
        """The army that a click on the tile would send."""
        return self._offers.proposals.get(tile.id)

    def _row(self, tile: Tile, tip: Callable[[], Tip]) -> TileRow:
        situation = self._situation
        owner = situation.state.owners.get(tile.id)
        facts = (
            defence(situation.game, tile.id) if tile.kind == "province" else None,
            None if owner is None else situation.seats[owner],
            len(situation.state.wonders.get(tile.id, ())),
            tile.id in situation.state.tokens,
        )
        offer = self._offers.of(tile)
        known, row = self._last.get(tile.id, (None, None))
        if row is None or facts != known:
            row = _row(situation, tile, facts, tip)
        if offer != row.offer:
            row = replace(row, offer=offer, open=bool(offer and offer.choices))
        self._last[tile.id] = facts, row
        return row

    def _tip(self, tile: Tile) -> Tip:
        return _tip(self._situation, tile, self.proposal(tile), self._notes)


def _row(situation: Situation, tile: Tile, facts: _Facts, tip: Callable[[], Tip]) -> TileRow:
    value, owner, wonders, _ = facts
    name = _title(situation, tile)
    if value is not None:
        name = message("{tile}, defence {n}", tile=name, n=value)
    emblem = Icon(owner.glyph, owner.colour) if owner else None
    return TileRow(
        keys.tile(tile.id), name, tile.id, value, emblem, False, wonders, tip=tip, topic=_topic(tile)
    )


def _topic(tile: Tile) -> str:
    if not tile.terrain:
        return "monumental#The map"
    return "monumental#Conquest" if tile.terrain.is_plain else f"terrain:{tile.terrain.id}"


def _title(situation: Situation, tile: Tile) -> Text:
    holder: Text
    if guard := guard_of(situation.game, tile.id):
        holder = TOKEN_NAMES[guard]
    elif tile.id in situation.state.owners:
        holder = situation.seats[situation.state.owners[tile.id]].name
    else:
        return tile.title
    return message("{tile}, {holder}", tile=tile.title, holder=holder)


def _tip(situation: Situation, tile: Tile, proposal: Proposal | None, notes: TileNotes) -> Tip:
    question = situation.question
    price = proposal.price if proposal else {}
    if isinstance(question, March | Walk) and PickTile(tile.id) in situation.options(PickTile):
        price = question.price(situation.game, tile.id)
    lines = (
        *_sums(situation, tile),
        *_contents(situation, tile),
        *notes(situation, tile.id),
        *_army(situation, proposal),
        *_hardships(situation, tile, proposal),
    )
    pay = situation.payment(price) if any(price.values()) else ()
    return Tip(_title(situation, tile), lines, pay, tr("Pay"))


def _sums(situation: Situation, tile: Tile) -> Iterator[Text]:
    if tile.kind == "water":
        yield tr("Nobody holds Water. Units may cross one tile of it, for more Military.")
        return
    if tile.kind == "capital":
        yield tr("No other seat can enter a Capital.")
        return
    game = situation.game
    total = defence(situation.game, tile.id)
    items = [message("{item} ({n})", item=name, n=value) for name, value in defence_items(game, tile.id)]
    added = reduce(lambda first, then: message("{first} + {then}", first=first, then=then), items)
    yield message("Defence {total}: {items}", total=total, items=added)
    if situation.state.owners.get(tile.id) != situation.actor:
        for name, change in change_items(game, "conquest_units", situation.actor, total, tile.id):
            yield tr("{source}: {change:+} to the units needed").format(source=name, change=change)


def _contents(situation: Situation, tile: Tile) -> Iterator[Text]:
    state = situation.state
    if tile.terrain:
        yield from terrain_rules(tile.terrain)
    if tile.id in state.production_tokens:
        yield tr("A Production token lies here.")
    if tile.market:
        name = situation.rules.markets[tile.id].title
        left = len(state.markets[tile.id])
        yield plural(
            "{market}: {n} left for Explorers.", "{market}: {n} left for Explorers.", left, market=name
        )


def _hardships(situation: Situation, tile: Tile, proposal: Proposal | None) -> Iterator[Text]:
    if parts := hardships(situation, tile.id, proposal):
        yield message("The price includes {parts}.", parts=listed(parts))


def _army(situation: Situation, proposal: Proposal | None) -> Iterator[Text]:
    if proposal is None:
        return
    for source in dict.fromkeys(tile for tile, _ in proposal.army):
        counts = Counter(piece for tile, piece in proposal.army if tile == source)
        units = listed(situation.rules.pieces[piece].counted(count) for piece, count in counts.items())
        yield message(
            "Sends {units} from {tile}.", units=units, tile=situation.rules.board.tiles[source].title
        )
