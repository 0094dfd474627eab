"""Resources, and how a price is paid with them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from operator import itemgetter
from typing import Annotated

from msgspec import Meta, Struct

from monumental_gui.engine import Registry
from monumental_gui.engine.words import IconToken, Message, Text, listed, message, plural


class ResourceKind(Struct, frozen=True):
    title: Message
    # "3 Gold".
    amount: Callable[[int], Message]
    # What pays for it once it has run out, in the order in which that is spent.
    stand_ins: tuple[str, ...] = ()
    # Lost at the end of the turn.
    fleeting: bool = False
    # A module's resource is in the stocks only while that module is on, and brings its own look.
    module: str = ""
    glyph: str = ""
    colour: str = ""
    # Its module's panel shows it, in place of a line under the city.
    has_own_place: bool = False


RESOURCES = Registry[ResourceKind](
    production=ResourceKind(
        message("Production"),
        lambda n: plural("{n} Production", "{n} Production", n),
        stand_ins=("production_token", "gold"),
        fleeting=True,
    ),
    science=ResourceKind(
        message("Science"),
        lambda n: plural("{n} Science", "{n} Science", n),
        stand_ins=("gold",),
        fleeting=True,
    ),
    military=ResourceKind(
        message("Military"),
        lambda n: plural("{n} Military", "{n} Military", n),
        stand_ins=("gold",),
        fleeting=True,
    ),
    barbarian_military=ResourceKind(
        message("Military against Barbarians"),
        lambda n: plural("{n} Military against Barbarians", "{n} Military against Barbarians", n),
        stand_ins=("military", "gold"),
        fleeting=True,
    ),
    gold=ResourceKind(message("Gold"), lambda n: plural("{n} Gold", "{n} Gold", n)),
    culture=ResourceKind(message("Culture"), lambda n: plural("{n} Culture", "{n} Culture", n)),
    production_token=ResourceKind(
        message("Production token"), lambda n: plural("{n} Production token", "{n} Production tokens", n)
    ),
)
Resource = Annotated[str, RESOURCES.only(lambda kind: kind.title)]

# What content may say; a bound keeps a pack from making a turn endless.
Quantity = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Amounts = dict[Resource, Positive]
Bundle = dict[Resource, int]

BASIC: tuple[Resource, ...] = ("production", "science", "military")


def funds(stock: Bundle, resource: Resource) -> int:
    """The highest price in that resource that the stock can pay."""
    total = stock.get(resource, 0)
    for stand_in in RESOURCES[resource].stand_ins:
        total += stock[stand_in]
    return total


def purse(resource: Resource) -> Callable[[Bundle], Iterable[int]]:
    """Picks from a stock all that pays for a basic resource. Their sum is its `funds`, found sooner."""
    return itemgetter(resource, *RESOURCES[resource].stand_ins)


def split(stock: Bundle, price: Bundle) -> Bundle | None:
    """What paying the price would take from the stock, or None if it cannot be paid."""
    taken: Bundle = {}
    for resource in _in_order_of_paying(price) if len(price) > 1 else price:
        owed = price[resource]
        if not taken and 0 < owed <= stock.get(resource, 0):
            taken[resource] = owed
            continue
        for source in (resource, *RESOURCES[resource].stand_ins):
            if part := min(owed, stock.get(source, 0) - taken.get(source, 0)):
                taken[source] = taken.get(source, 0) + part
                owed -= part
        if owed:
            return None
    return taken


def _in_order_of_paying(price: Bundle) -> list[Resource]:
    """What only one thing can pay for is paid first, before that thing stands in for another."""
    return sorted(in_order(price), key=lambda resource: bool(RESOURCES[resource].stand_ins))


def can_pay(stock: Bundle, price: Bundle) -> bool:
    if len(price) != 1:
        return split(stock, price) is not None
    [(resource, cost)] = price.items()
    return cost <= funds(stock, resource)


def in_order(bundle: Bundle) -> list[Resource]:
    return [resource for resource in RESOURCES if resource in bundle]


def added(one: Bundle, other: Bundle) -> Bundle:
    return one | {resource: one.get(resource, 0) + amount for resource, amount in other.items()}


def amount_of(resource: Resource, number: int) -> IconToken:
    """ "3 Gold", which a card shows as the number and a picture."""
    return IconToken(resource, number, RESOURCES[resource].amount(number))


def words(bundle: Bundle) -> Text:
    """ "2 Production and 1 Gold"."""
    amounts = [amount_of(resource, bundle[resource]) for resource in in_order(bundle) if bundle[resource]]
    return listed(amounts) or message("nothing")


def why_unaffordable(stock: Bundle, price: Bundle) -> Text:
    """Why the price cannot be paid; empty if it can."""
    if can_pay(stock, price):
        return ""
    if len(price) > 1:
        return _more_than_you_have(tuple(price.items()))
    [(resource, cost)] = price.items()
    return _too_little(resource, cost, funds(stock, resource), has_gold=stock["gold"] > 0)


# The reasons are kept, since offers ask at every decision and seldom show one.
@lru_cache(256)
def _more_than_you_have(price: tuple[tuple[Resource, int], ...]) -> Message:
    return message("It costs {price}, which is more than you have.", price=_as_shown(dict(price)))


@lru_cache(1024)
def _too_little(resource: Resource, cost: int, has: int, *, has_gold: bool) -> Message:
    price = _as_shown({resource: cost})
    if has_gold and "gold" in RESOURCES[resource].stand_ins:
        return message("It costs {price}, and you have {n}, counting your Gold.", price=price, n=has)
    return message("It costs {price}, and you have {n}.", price=price, n=has)


def _as_shown(price: Bundle) -> Text:
    return words({"military" if kind == "barbarian_military" else kind: cost for kind, cost in price.items()})
