"""The tokens that guard Provinces and those that Markets sell."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from monumental_gui.content import Record
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, message
from monumental_gui.games.monumental.model.ids import Name
from monumental_gui.games.monumental.model.resources import Amounts, Bundle, Quantity

TokenId = str
TokenKind = Literal["barbarian", "free_town"]

TOKEN_NAMES: dict[TokenKind, Message] = {
    "barbarian": message("Barbarians"),
    "free_town": message("Free Town"),
}


class Back(NamedTuple):
    """All that can be seen of a face-down token."""

    kind: TokenKind
    strength: int


class Token(Record, frozen=True, kw_only=True):
    pool_fields = ("kind", "strength")

    kind: TokenKind
    strength: Annotated[int, Meta(ge=1, le=9)]
    gold: Quantity = 0
    culture: Quantity = 0
    # Offered instead of the Gold and Culture.
    resources: Amounts = {}

    labels = Labels(
        message("Tokens"),
        add=message("Add a token"),
        icon="mdi6.shield-sword",
        summary=("kind", "strength", "gold"),
        kind=Label(message("Kind"), names=TOKEN_NAMES),
        strength=Label(message("Strength"), message("What it adds to the defence of its Province.")),
        gold=Label(message("Gold"), message("The reward for beating it."), start=2),
        culture=Label(message("Culture"), message("Gained with the Gold.")),
        resources=Label(message("Other reward"), message("May be taken instead.")),
    )

    @property
    def back(self) -> Back:
        return Back(self.kind, self.strength)

    @property
    def rewards(self) -> tuple[Bundle, ...]:
        """What the conqueror may choose from, the Gold first."""
        coins: Bundle = {"gold": self.gold, "culture": self.culture}
        first = {resource: amount for resource, amount in coins.items() if amount}
        return (first, self.resources) if self.resources else (first,)


class Market(Record, frozen=True, kw_only=True):
    name: Name
    tokens: tuple[Amounts, ...]

    labels = Labels(
        message("Markets"),
        add=message("Add a Market"),
        icon="mdi6.storefront",
        tokens=Label(
            message("Tokens"),
            message("Five at least, one for each seat."),
            entry=lambda n: message("Token {n}", n=n),
        ),
    )

    @property
    def wares(self) -> dict[TokenId, Bundle]:
        return {f"{self.id}-{number}": ware for number, ware in enumerate(self.tokens, 1)}
