"""Resources, and how a price is paid with them."""

from typing import Annotated, Literal

from msgspec import Meta

Resource = Literal[
    "production", "science", "military", "barbarian_military", "gold", "culture", "production_token"
]
# What content may say; a bound keeps a pack from making a turn endless.
Quantity = Annotated[int, Meta(ge=0, le=99)]
Positive = Annotated[int, Meta(ge=1, le=99)]
Amounts = dict[Resource, Positive]
Bundle = dict[Resource, int]

NAMES: dict[Resource, str] = {
    "production": "Production",
    "science": "Science",
    "military": "Military",
    "barbarian_military": "Military against Barbarians",
    "gold": "Gold",
    "culture": "Culture",
    "production_token": "Production token",
}
BASIC: tuple[Resource, ...] = ("production", "science", "military")
FLEETING: tuple[Resource, ...] = (*BASIC, "barbarian_military")

# What pays for each resource, in the order in which it is spent.
_PAID_WITH: dict[Resource, tuple[Resource, ...]] = {
    "gold": ("gold",),
    "culture": ("culture",),
    "production_token": ("production_token",),
    "production": ("production", "production_token", "gold"),
    "science": ("science", "gold"),
    "military": ("military", "gold"),
    "barbarian_military": ("barbarian_military", "military", "gold"),
}


def empty_stock() -> Bundle:
    return dict.fromkeys(NAMES, 0)


def funds(stock: Bundle, resource: Resource) -> int:
    """The highest price in that resource that the stock can pay."""
    total = 0
    for source in _PAID_WITH[resource]:
        total += stock[source]
    return total


def basic_funds(stock: Bundle) -> tuple[int, int, int]:
    """The `funds` for Production, Science and Military, in one step."""
    gold = stock["gold"]
    return (
        stock["production"] + stock["production_token"] + gold,
        stock["science"] + gold,
        stock["military"] + gold,
    )


def split(stock: Bundle, price: Bundle) -> Bundle | None:
    """What paying the price would take from the stock, or None if it cannot be paid."""
    taken: Bundle = {}
    # What only one thing can pay for is paid first, before that thing stands in for another.
    for resource in sorted(price, key=list(_PAID_WITH).index) if len(price) > 1 else price:
        owed = price[resource]
        for source in _PAID_WITH[resource]:
            if owed and stock[source] and (part := min(owed, stock[source] - taken.get(source, 0))):
                taken[source] = taken.get(source, 0) + part
                owed -= part
        if owed:
            return None
    return taken


def words(bundle: Bundle) -> str:
    """ "2 Production and 1 Gold"."""
    parts = [_counted(resource, bundle[resource]) for resource in NAMES if bundle.get(resource)]
    return listed(parts) or "nothing"


def _counted(resource: Resource, amount: int) -> str:
    return f"{amount} {NAMES[resource]}{'s' if resource == 'production_token' and amount > 1 else ''}"


def listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def why_unaffordable(stock: Bundle, price: Bundle) -> str:
    """Why the price cannot be paid; empty if it can."""
    if len(price) != 1:
        return f"It costs {words(price)}, which is more than you have." if split(stock, price) is None else ""
    ((resource, cost),) = price.items()
    if (has := funds(stock, resource)) >= cost:
        return ""
    with_gold = ", counting your Gold" if stock["gold"] and "gold" in _PAID_WITH[resource][1:] else ""
    shown: Resource = "military" if resource == "barbarian_military" else resource
    return f"It costs {_counted(shown, cost)}, and you have {has}{with_gold}."
