"""Moments that modules can react to, and abilities too if they are deeds. Unlike events, they always fire."""

from typing import Annotated

from msgspec import Struct

from monumental_gui.engine import Registry
from monumental_gui.engine.words import Message, message
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import Pieces
from monumental_gui.games.monumental.model.tokens import TokenId

# What a seat can do that a card can name. Translators: each follows "When you" and "until you".
DEEDS = Registry[Message](
    activate_city=message("activate your city"),
    acquire_building=message("acquire a Building"),
    acquire_knowledge=message("acquire Knowledge"),
    start_wonder=message("start a Wonder"),
    complete_wonder=message("complete a Wonder"),
    develop_policy=message("develop a Policy"),
    conquer=message("conquer"),
    expand=message("conquer unowned land"),
    beat_barbarians=message("beat Barbarians"),
    take_free_town=message("take a Free Town"),
    beat_opponent=message("beat an opponent"),
    build_outpost=message("build an Outpost"),
    collect=message("collect"),
    visit_market=message("visit a Market"),
    progress=message("make progress"),
    archive=message("archive"),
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
