"""Heroes, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Id
from monumental_gui.engine.words import Message, Text, message, plural, tr
from monumental_gui.games.monumental.core.cards import DevelopmentType, Source
from monumental_gui.games.monumental.core.vocabulary import Effect, clause
from monumental_gui.games.monumental.model.resources import Positive, Quantity
from monumental_gui.games.monumental.model.triggers import DEEDS, DeedName

HeroId = str
Place = Literal["province", "city", "display", "construction"]

# By place, and the type of card that it is narrowed to.
_WHERE: dict[tuple[Place, DevelopmentType | None], Message] = {
    ("province", None): message("in your Province"),
    ("city", None): message("on an idle city card"),
    ("display", None): message("on a display card"),
    ("display", "building"): message("on a display Building"),
    ("display", "knowledge"): message("on a display Knowledge"),
    ("display", "wonder"): message("on a display Wonder"),
    ("construction", None): message("on your unfinished Wonder"),
}
_STAYS: dict[tuple[Place, DevelopmentType | None], Message] = {
    ("province", None): message("in your Province until it is lost"),
    ("city", None): message("on an idle city card until it is activated"),
    ("display", None): message("on a display card until it leaves"),
    ("display", "building"): message("on a display Building until it leaves"),
    ("display", "knowledge"): message("on a display Knowledge until it leaves"),
    ("display", "wonder"): message("on a display Wonder until it leaves"),
    ("construction", None): message("on your unfinished Wonder until it is built"),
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
            raise ValueError(tr("`only` goes only with the place display."))
        if (self.deed or self.turns) and (self.place != "province" or (self.deed and self.turns)):
            raise ValueError(tr("A post has `deed` or `turns`, not both, and only in a province."))
        if self.payoff and self.place == "province" and not (self.deed or self.turns):
            raise ValueError(tr("A `payoff` in a province needs a `deed` or `turns`."))

    def where(self) -> Message:
        return _WHERE[self.place, self.only]

    def text(self, *, is_first: bool) -> Message:
        """A sentence. Those of a Hero's later posts begin with "Or"."""
        stay = self._stay()
        if not self.payoff:
            return message("Stays {stay}.", stay=stay) if is_first else message("Or {stay}.", stay=stay)
        payoff = clause(self.payoff)
        if is_first:
            return message("Stays {stay}; then {effects}.", stay=stay, effects=payoff)
        return message("Or {stay}; then {effects}.", stay=stay, effects=payoff)

    def _stay(self) -> Message:
        if self.turns:
            return plural("in your Province for {n} turn", "in your Province for {n} turns", self.turns)
        if self.deed:
            return message("in your Province until you {deed}", deed=DEEDS[self.deed])
        return _STAYS[self.place, self.only]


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
            raise ValueError(tr("Two `posts` have the same place."))

    def post(self, place: Place) -> Post:
        return next(post for post in self.posts if post.place == place)

    def text(self) -> tuple[Text, ...]:
        posts = (post.text(is_first=index == 0) for index, post in enumerate(self.posts))
        bonus = (message("At once: {effects}.", effects=clause(self.bonus)),) if self.bonus else ()
        return (*bonus, *super().text(), *posts)
