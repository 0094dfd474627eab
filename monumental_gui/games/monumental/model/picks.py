"""The options of questions within an action. They name things, so the window needs no more
to offer them on the table, whichever card or module is asking."""

from monumental_gui.engine import Option
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.pieces import PieceId
from monumental_gui.games.monumental.model.resources import Bundle, Resource, in_order
from monumental_gui.games.monumental.model.tokens import TokenId


class PickTile(Option, frozen=True):
    tile: TileId


class PickPiece(Option, frozen=True):
    tile: TileId
    piece: PieceId


class PickExplorer(Option, frozen=True):
    explorer: int


class PickOffered(Option, frozen=True):
    """A card of the display or of a Basic pile."""

    card: CardId


class PickConstruction(Option, frozen=True):
    """The seat's Wonder under construction."""

    card: CardId


class PickSlot(Option, frozen=True):
    """A slot of the city, with all that lies in it."""

    slot: int


class PickActivated(Option, frozen=True):
    """An activated card: in a slot, or else beside the city."""

    card: CardId
    slot: int | None


class PickCard(Option, frozen=True):
    """A card that has to be shown to be picked, such as a discard."""

    card: CardId


class PickMarketToken(Option, frozen=True):
    token: TokenId


class PickResources(Option, frozen=True):
    amounts: tuple[tuple[Resource, int], ...]

    @classmethod
    def of(cls, bundle: Bundle) -> "PickResources":
        return cls(tuple([(resource, bundle[resource]) for resource in in_order(bundle)]))

    @property
    def bundle(self) -> Bundle:
        return dict(self.amounts)


class PickSwap(Option, frozen=True):
    give: Resource
    take: Resource


class PickBranch(Option, frozen=True):
    """One of several courses, counted from 0. Its question has a `label` for each."""

    branch: int
