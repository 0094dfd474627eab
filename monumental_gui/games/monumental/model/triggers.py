"""Moments that modules can react to, and abilities too if they are deeds. Unlike events, they always fire."""

from typing import Annotated

from msgspec import Struct

from monumental_gui.engine import Registry
from monumental_gui.engine.words import Message, message_in
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.tokens import TokenId

# What a seat can do that a card can name. Each follows "When you" and "until you".
DEEDS = Registry[Message](
    activate_city=message_in("deed", "activate your city"),
    acquire_building=message_in("deed", "acquire a Building"),
    acquire_knowledge=message_in("deed", "acquire Knowledge"),
    start_wonder=message_in("deed", "start a Wonder"),
    complete_wonder=message_in("deed", "complete a Wonder"),
    develop_policy=message_in("deed", "develop a Policy"),
    conquer=message_in("deed", "conquer"),
    expand=message_in("deed", "conquer unowned land"),
    beat_barbarians=message_in("deed", "beat Barbarians"),
    take_free_town=message_in("deed", "take a Free Town"),
    beat_opponent=message_in("deed", "beat an opponent"),
    build_outpost=message_in("deed", "build an Outpost"),
    collect=message_in("deed", "collect"),
    visit_market=message_in("deed", "visit a Market"),
    progress=message_in("deed", "make progress"),
    archive=message_in("deed", "archive"),
)
DeedName = Annotated[str, DEEDS.only(lambda words: words)]


class Trigger(Struct, frozen=True, gc=False):
    seat: int


class Deed(Trigger, frozen=True):
    """Something a seat has done that a card can name. `subject` is a card's id or a tile's."""

    name: DeedName
    subject: str = ""


class TurnBegan(Trigger, frozen=True):
    pass


class TurnEnded(Trigger, frozen=True):
    """After the display has been refreshed."""


class SlotsActivated(Trigger, frozen=True):
    slots: tuple[int, ...]


class CardLeftDisplay(Trigger, frozen=True):
    """Taken by `seat`, or else discarded in its turn."""

    card: CardId


class RowSlid(Trigger, frozen=True):
    """A row of the display has closed its gaps, and has yet to be refilled."""

    row: int
    before: tuple[CardId | None, ...]
    after: tuple[CardId | None, ...]


class DisplayRefilled(Trigger, frozen=True):
    """Also after the first deal."""


class PiecesArrived(Trigger, frozen=True):
    """Marched, or sent home."""

    source: TileId
    goal: TileId
    pieces: Pieces


class TokenRevealed(Trigger, frozen=True):
    """By a conquest, and after its reward has been taken."""

    tile: TileId
    token: TokenId
