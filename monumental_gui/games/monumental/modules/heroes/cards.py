"""Heroes, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Id
from monumental_gui.engine.wording import counted
from monumental_gui.games.monumental.core.cards import DevelopmentType, Source
from monumental_gui.games.monumental.core.vocabulary import Effect, clause
from monumental_gui.games.monumental.model.resources import Positive, Quantity
from monumental_gui.games.monumental.model.triggers import DEEDS, DeedName

HeroId = str
Place = Literal["province", "city", "display", "construction"]

_WHERE: dict[Place, str] = {
    "province": "in your Province",
    "city": "on an idle city card",
    "display": "on a display card",
    "construction": "on your unfinished Wonder",
}
_UNTIL: dict[Place, str] = {
    "province": "it is lost",
    "city": "it is activated",
    "display": "it leaves",
    "construction": "it is built",
}


class HeroNumbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The `[hero_rules]` table."""

    defence: Quantity
    per_era: Quantity
    per_era_when_crowded: Quantity
    crowded_from_seats: Positive
    # Otherwise a Hero with an attack value only follows an army, as in games of the first release.
    attackers_are_units: bool = False


class Post(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A kind of place that a Hero may be deployed to, and the term served there.

    The term ends with the `deed`, or after so many `turns` of the seat, or else in the way of the
    place: the slot is activated, the card leaves the display, the Wonder is built.
    """

    place: Place
    # Narrows the display's cards.
    only: DevelopmentType | None = None
    deed: DeedName | None = None
    turns: Quantity = 0
    # Happens when the term is served, but not when the Hero is driven out or replaced.
    payoff: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        if self.only and self.place != "display":
            raise ValueError("`only` goes only with the place display")
        if (self.deed or self.turns) and (self.place != "province" or (self.deed and self.turns)):
            raise ValueError("a post has `deed` or `turns`, not both, and only in a province")
        if self.payoff and self.place == "province" and not (self.deed or self.turns):
            raise ValueError("a `payoff` in a province needs a `deed` or `turns`")

    def where(self) -> str:
        return f"on a display {self.only.title()}" if self.only else _WHERE[self.place]

    def term(self, turns_left: int | None = None) -> str:
        """ "until it is activated", or "for 3 turns"."""
        if turns := turns_left or self.turns:
            return f"for {counted(turns, 'turn')}"
        return f"until you {DEEDS[self.deed]}" if self.deed else f"until {_UNTIL[self.place]}"

    def text(self) -> str:
        return f"{self.where()} {self.term()}{f'; then {clause(self.payoff)}' if self.payoff else ''}."


class Hero(Source, frozen=True, kw_only=True):
    """Its `use` and `lasting` are in force wherever it is deployed."""

    era: Id
    # In Gold.
    price: Quantity
    # With an attack value it marches, and counts as one unit in a conquest.
    attack: Annotated[int, Meta(ge=0, le=1)] = 0
    posts: Annotated[tuple[Post, ...], Meta(min_length=1, max_length=4)]
    # Fires when it is deployed.
    bonus: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        if len({post.place for post in self.posts}) < len(self.posts):
            raise ValueError("two `posts` have the same place")

    def post(self, place: Place) -> Post:
        return next(post for post in self.posts if post.place == place)

    def text(self) -> tuple[str, ...]:
        posts = (f"{'Or' if index else 'Stays'} {post.text()}" for index, post in enumerate(self.posts))
        bonus = (f"At once: {clause(self.bonus)}.",) if self.bonus else ()
        return (*bonus, *super().text(), *posts)
