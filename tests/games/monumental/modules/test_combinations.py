"""Whole random games with every combination of modules. `MODULE_GAMES=100` makes it the long trial."""

import os
from functools import cache
from itertools import combinations

import pytest

from monumental_gui import starting
from monumental_gui.engine import Dice

GAMES = int(os.environ.get("MODULE_GAMES", "1"))
MODULES = ("automa", "heroes", "monsters")
TABLES = [(on, seats) for size in range(4) for on in combinations(MODULES, size) for seats in range(2, 6)]


def play(on, seats, number):
    """The events of a game whose invariants held after every decision."""
    automas = 1 + number // 2 % (seats - 1) if "automa" in on else 0
    kinds = ["random"] * (seats - automas) + [f"automa:{number % 5}"] * automas
    modules = [*(id for id in on if id != "automa"), *["renaissance", "bold-automa"] * (number % 2)]
    seed = 1000 * TABLES.index((on, seats)) + number
    # The expansion joins one of each two games, with the Renaissance and without it by turns.
    if number // 2 % 2:
        modules.append("lost-kingdoms")
    game, dice = starting.new_game(kinds, seed, modules=modules), Dice(seed)
    events = list(game.rules.opening)
    game.on_event = events.append
    while decision := game.decision:
        assert decision.question.prompt(game)
        game.choose(dice.pick(decision.options, "play"))
        game.check()
        if game.state.decisions % 50 == 0:
            assert game.restored(game.dump()).state == game.state
    assert game.state.round == game.state.last_round
    return events


@cache
def in_play(on, seats):
    """Each type of event in a table's games, with the Hero or Monster that it names."""
    # Tables begin at different numbers, so that one game each still meets every variant.
    first = seats + TABLES.index((on, seats)) // 4
    return {
        (event.type, getattr(event, "hero", None) or getattr(event, "monster", None))
        for number in range(first, first + GAMES)
        for event in play(on, seats, number)
    }


@pytest.mark.parametrize(("on", "seats"), TABLES, ids=str)
def test_games_finish_in_order_and_a_module_that_is_off_leaves_no_trace(on, seats):
    subjects = {kind.partition("_")[0] for kind, _ in in_play(on, seats)}
    for subject, module in zip(("automa", "hero", "monster"), MODULES, strict=True):
        assert module in on or subject not in subjects


@pytest.mark.skipif(GAMES < 50, reason="It takes the long trial to meet them all.")
def test_every_hero_and_every_monster_comes_into_play():
    seen, content = set().union(*(in_play(*table) for table in TABLES)), starting.content_of("monumental")
    for section, kinds in (
        ("heroes", ("hero_hired", "hero_returned")),
        ("monsters", ("monster_arrived", "monster_attacked", "monster_defeated")),
    ):
        assert {(kind, id) for kind in kinds for id in content.data[section]} <= seen
