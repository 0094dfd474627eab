"""A rival's advice follows from what its seat can see, and from nothing else."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from monumental_gui import new_game
from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.modules.automa.deck import deck_of, set_deck
from monumental_gui.games.monumental.rivals import LEVELS, plan
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.games.monumental.secrets import guarded_tiles
from monumental_gui.rivals import advise
from tests.games.monumental.kit import building, knowledge, table_with


def with_secrets_swapped(game, random):
    """Deals the unseen cards and tokens anew without the help of `imagined`."""

    def shuffled(items):
        return tuple(random.sample(items, len(items)))

    other = game.clone()
    state = other.state
    state.dice.seed = random.randrange(1000)
    for player in state.players:
        player.deck = player.deck[: player.known] + shuffled(player.deck[player.known :])
    for share in game.rules.era_pools:
        unseen = [entry for entry in state.development + state.boxed if entry in share.entries]
        swap = dict(zip(unseen, shuffled(unseen), strict=True))
        state.development = tuple(swap.get(entry, entry) for entry in state.development)
        state.boxed = tuple(swap.get(entry, entry) for entry in state.boxed)
    for tiles in guarded_tiles(game).values():
        state.tokens.update(zip(tiles, shuffled([state.tokens[tile] for tile in tiles]), strict=True))
    state.markets = {tile: shuffled(stack) for tile, stack in state.markets.items()}
    for seat in game.rules.hooks.turns:
        set_deck(other, seat, replace(deck_of(game, seat), cards=shuffled(deck_of(game, seat).cards)))
    other.check()
    return other


@cache
def positions():
    """Before each move of an easy rival's game."""
    game, found = new_game(["human", "automa:2"], 5, modules=["heroes", "monsters"]), []
    while game.decision:
        found.append(game.clone())
        for choice in advise(game, "easy").choices:
            game.choose(choice)
    return found


@pytest.mark.parametrize(("level", "every"), [("easy", 1), ("normal", 4), ("hard", 13), ("expert", 31)])
def test_changing_only_unseen_cards_and_tokens_never_changes_the_advice(level, every):
    random = Random(1)
    for game in positions()[every - 1 :: every]:
        before, other = game.digest(), with_secrets_swapped(game, random)
        assert other.digest() != before
        assert advise(game, level) == advise(other, level)
        assert game.digest() == before


@pytest.mark.parametrize("level", LEVELS)
def test_a_rival_counts_on_no_lucky_draw(level):
    """One card in three would pay for the Knowledge. Each order of names is another imagined deck."""
    lines = set()
    for jackpot in ("aaa", "mmm", "zzz"):
        cards = {
            name: building(yields={"science": 9 * (name == jackpot) or 1}) for name in ("aaa", "mmm", "zzz")
        }
        table = table_with(prize=knowledge(cost=9), **cards)
        table.show("prize", *[None] * 5)
        table.stack_deck(*cards)
        table.grant(science=2)
        lines.add(plan(table.game, STYLES[level]))
    assert lines == {((ScientificProgress(),),)}


def test_a_rival_counts_on_no_lucky_token():
    """One of the three tokens of strength 1 would pay for the Knowledge."""
    table = table_with(prize=knowledge(cost=9))
    tokens = table.game.rules.tokens
    tokens["raiders"] = replace(tokens["raiders"], gold=9)
    table.state.markets = dict.fromkeys(table.state.markets, ())
    table.show("prize", *[None] * 5)
    table.grant(military=2)
    for seed in range(6):
        table.game = table.game.imagined(0, seed)
        actions = [move[0] for move in plan(table.game, STYLES["hard"])]
        assert Conquer("b1") in actions
        assert Acquire("prize") not in actions
