"""Heroes, as content describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from monumental_gui.content import Id
from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import Message, Text, message, paragraph, plural, sentence, tr
from monumental_gui.games.monumental.core.cards import DEVELOPMENT_NAMES, DevelopmentType, Source
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect, clause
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
_LABELS: dict[tuple[Place, DevelopmentType | None], Message] = {
    ("province", None): message("Province"),
    ("city", None): message("City"),
    ("display", None): message("Display"),
    ("display", "building"): message("Display Building"),
    ("display", "knowledge"): message("Display Knowledge"),
    ("display", "wonder"): message("Display Wonder"),
    ("construction", None): message("Wonder"),
}
_TERMS: dict[Place, Message] = {
    "province": message("until it is lost"),
    "city": message("until its card is activated"),
    "display": message("until its card leaves"),
    "construction": message("until it is built"),
}


class HeroNumbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The `[hero_rules]` table."""

    defence: Quantity
    per_era: Quantity
    per_era_when_crowded: Quantity
    crowded_from_seats: Positive
    # Otherwise a Hero with an attack value only follows an army, as in games of the first release.
    attackers_are_units: bool = False

    labels = Labels(
        message("Heroes"),
        icon="mdi6.account-star",
        defence=Label(message("Defence"), message("What a Hero adds to its Province.")),
        per_era=Label(message("Heroes per era"), message("So many are shuffled into each era.")),
        per_era_when_crowded=Label(message("At a large table"), message("So many are shuffled in instead.")),
        crowded_from_seats=Label(message("A large table"), message("From so many seats on.")),
        attackers_are_units=Label(
            message("Heroes are units"), message("A Hero who attacks can hold a Province alone.")
        ),
    )


class Post(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A kind of place that a Hero may be deployed to, what it does there, and its term.

    The term ends with the `deed`, or after so many `turns` of the seat, or else in the way of the
    place: the slot is activated, the card leaves the display, the Wonder is built.
    """

    place: Place
    # Narrows the display's cards.
    only: DevelopmentType | None = None
    deed: DeedName | None = None
    turns: Quantity = 0
    # Each of these three that is given, even empty, takes the place of the Hero's own.
    bonus: tuple[Effect, ...] | None = None
    use: tuple[Effect, ...] | None = None
    lasting: tuple[Ability, ...] | None = None
    # Happens when the term is served, but not when the Hero is driven out or replaced.
    payoff: tuple[Effect, ...] = ()

    labels = Labels(
        place=Label(
            message("Place"),
            names={
                "province": message("Your Province"),
                "city": message("A card of your city"),
                "display": message("A card of the display"),
                "construction": message("Your unfinished Wonder"),
            },
        ),
        only=Label(
            message("Type of card"),
            when=lambda post: post["place"] == "display",
            names=DEVELOPMENT_NAMES,
            blank=message("Any"),
        ),
        turns=Label(
            message("For so many turns"), when=lambda post: post["place"] == "province" and not post["deed"]
        ),
        deed=Label(
            message("Until you"),
            when=lambda post: post["place"] == "province" and not post["turns"],
            blank=message("lose the Province"),
        ),
        bonus=Label(message("Bonus"), blank=message("The Hero's own")),
        use=Label(message("Effects"), blank=message("The Hero's own")),
        lasting=Label(message("Abilities"), blank=message("The Hero's own")),
        payoff=Label(
            message("On return"),
            when=lambda post: post["place"] != "province" or post["deed"] or post["turns"],
        ),
    )

    def __post_init__(self) -> None:
        if self.only and self.place != "display":
            raise ValueError(tr("`only` goes only with the place display."))
        if (self.deed or self.turns) and (self.place != "province" or (self.deed and self.turns)):
            raise ValueError(tr("A post has `deed` or `turns`, not both, and only in a province."))
        if self.payoff and self.place == "province" and not (self.deed or self.turns):
            raise ValueError(tr("A `payoff` in a province needs a `deed` or `turns`."))

    def where(self) -> Message:
        return _WHERE[self.place, self.only]

    @property
    def has_own_powers(self) -> bool:
        return self.use is not None or self.lasting is not None

    def label(self) -> Message:
        return _LABELS[self.place, self.only]

    def heading(self) -> Message:
        """The place with its term: "Province, for 3 turns"."""
        # Translators: where a Hero stands and how long, such as "Province, for 2 turns".
        return message("{place}, {term}", place=self.label(), term=self._term())

    def _term(self) -> Message:
        if self.turns:
            return plural("for {n} turn", "for {n} turns", self.turns)
        if self.deed:
            return message("until you {deed}", deed=DEEDS[self.deed])
        return _TERMS[self.place]


def source_id(hero: HeroId, place: Place) -> str:
    """Of the powers that a post has of its own. No id of a pack has such a sign."""
    return f"{hero}@{place}"


class Hero(Source, frozen=True, kw_only=True):
    """Its `use` and `lasting` are in force, and its `bonus` fires, at each post that has none of its own."""

    era: Id
    # In Gold.
    price: Quantity
    # With an attack value it marches, and counts as one unit in a conquest.
    attack: Annotated[int, Meta(ge=0, le=1)] = 0
    posts: Annotated[tuple[Post, ...], Meta(min_length=1, max_length=4)]
    bonus: tuple[Effect, ...] = ()

    labels = Labels(
        message("Heroes"),
        add=message("Add a Hero"),
        icon="mdi6.account-star",
        summary=("era",),
        era=Label(message("Era"), refers_to="eras", start="classical"),
        price=Label(message("Price in Gold"), start=3),
        attack=Label(
            message("In conquests"), names={0: message("Takes no part"), 1: message("Counts as one unit")}
        ),
        use=Source.labels.fields["use"],
        lasting=Source.labels.fields["lasting"],
        bonus=Label(message("Bonus"), message("Happens when the Hero is deployed.")),
        posts=Label(
            message("Posts"),
            message("The places to which the Hero may be deployed."),
            start=[{"place": "province"}],
            entry=lambda n: message("Post {n}", n=n),
        ),
    )

    def __post_init__(self) -> None:
        if len({post.place for post in self.posts}) < len(self.posts):
            raise ValueError(tr("Two posts have the same place."))

    def post(self, place: Place) -> Post:
        return next(post for post in self.posts if post.place == place)

    def bonus_at(self, post: Post) -> tuple[Effect, ...]:
        return self.bonus if post.bonus is None else post.bonus

    def powers_at(self, post: Post) -> Source:
        """What is in force while it serves there."""
        return Source(
            id=source_id(self.id, post.place) if post.has_own_powers else self.id,
            name=self.name,
            use=self.use if post.use is None else post.use,
            lasting=self.lasting if post.lasting is None else post.lasting,
        )

    def service_text(self, post: Post) -> Text:
        """What it still gives once it is deployed there."""
        return paragraph([*self.powers_at(post).text(), _payoff_text(post)])

    def text(self, *, with_terms: bool = True) -> tuple[Text, ...]:
        """A paragraph to a post. What is the same at all of them comes first, and once."""
        posts = self.posts
        alike = len(posts) > 1 and not any(post.has_own_powers or post.bonus is not None for post in posts)
        lines = [paragraph([_bonus_text(self.bonus), *super().text()])] if alike else []
        for post in posts:
            place = post.heading() if with_terms else post.label()
            gifts = paragraph([_bonus_text(self.bonus_at(post)), self.service_text(post)])
            if effects := _payoff_text(post) if alike else gifts:
                lines.append(message("{place}: {effects}", place=place, effects=effects))
            else:
                lines.append(sentence(place))
        return tuple(filter(None, lines))


def _bonus_text(bonus: tuple[Effect, ...]) -> Text:
    return message("At once, {effects}.", effects=clause(bonus)) if bonus else ""


def _payoff_text(post: Post) -> Text:
    return message("On return, {effects}.", effects=clause(post.payoff)) if post.payoff else ""
