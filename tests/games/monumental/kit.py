"""Cards made for one test, so that rebalancing the built-in ones breaks no test of a rule."""

from monumental_gui.games.monumental.actions.card_use import UseEffect
from tests.games.monumental.table import Table

USE = UseEffect("trial")


def building(**fields):
    return {"type": "building"} | fields


def knowledge(**fields):
    return {"type": "knowledge"} | fields


def wonder(**fields):
    return {"type": "wonder", "cost": 2, "second_stage": 3} | fields


def policy(**fields):
    return {"type": "policy"} | fields


def gain(**resources):
    return {"do": "gain", "resources": resources}


def pay(**resources):
    return {"do": "pay", "resources": resources}


def by_hand(text="Typed."):
    return {"do": "by_hand", "text": text}


def rule_by_hand(text="Typed."):
    return {"rule": "by_hand", "text": text}


def when(deed, *effects):
    return {"rule": "when", "deed": deed, "effects": list(effects)}


def change(number, by, **fields):
    return {"rule": "change", "number": number, "by": by} | fields


def per_neighbour(kind, **resources):
    return {"rule": "per_neighbour", "kind": kind, "resources": resources}


def at_crossing(*effects):
    return {"rule": "at_crossing", "effects": list(effects)}


CARDS = {
    "hall": building(cost=3, yields={"production": 2}),
    "lore": knowledge(cost=3, yields={"science": 1}),
    "craft": knowledge(cost=2, yields={"production": 1}),
    "tower": wonder(yields={"culture": 1}, bonus=[gain(science=2)]),
    "arch": wonder(),
    "law": policy(use=[gain(gold=1)], bonus=[gain(science=1)]),
    "rite": policy(lasting=[change("building_cost", -1)], bonus=[gain(military=1)]),
    "creed": policy(),
}
TOKENS = {
    "raiders": {"kind": "barbarian", "strength": 1, "gold": 1, "resources": {"science": 2}},
    "burghers": {"kind": "free_town", "strength": 3, "gold": 3, "culture": 1},
}
MARKETS = {"aaa": {"name": "Test Market", "tokens": [{"science": amount} for amount in range(1, 6)]}}


def table_with(seats=2, modules=(), **cards):
    """The first seat's Policies are law, rite and creed. Raiders hold B1, and burghers the Market D2."""
    changes = {
        "cards": {id: {"name": id.title()} | fields for id, fields in (CARDS | cards).items()},
        "civilizations": {"greece": {"policies": ["law", "rite", "creed"]}},
        "tokens": TOKENS,
        "markets": MARKETS,
    }
    table = Table(["human"] * seats, modules=modules, changes=changes)
    if seats == 2:
        table.hide("raiders", "b1")
        table.hide("burghers", "d2")
    return table


def using(*effects, **cards):
    """A table on which `USE` has these effects."""
    table = table_with(trial=knowledge(use=list(effects)), **cards)
    table.activate("trial")
    return table


def having(*abilities, **cards):
    """A table on which these abilities are in force."""
    table = table_with(trial=knowledge(lasting=list(abilities)), **cards)
    table.activate("trial")
    return table


def play_out(game, pick):
    """Yields at every decision, and then takes the option that `pick` finds among those on offer."""
    while game.decision:
        yield game.decision
        game.choose(pick(game.decision.options))
