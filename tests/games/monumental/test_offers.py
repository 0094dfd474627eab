"""An action is on offer exactly when nothing is said against it."""

import pytest

from monumental_gui import starting
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire, on_display
from monumental_gui.games.monumental.actions.explorers import CashToken, Collect, MoveExplorer
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.core.actions import why_unavailable
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.heroes.state import hero_row
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster
from monumental_gui.games.monumental.modules.monsters.state import awake_monsters
from monumental_gui.games.monumental.turn import END_TURN, TakeActions
from monumental_gui.rivals import advise
from tests.games.monumental.table import content_with


def conceivable(game, seat):
    rules = game.rules
    player = game.state.players[seat]
    yield from (END_TURN, ScientificProgress(), CompleteWonder())
    for card in (*on_display(game), *rules.basic_buildings):
        yield StartWonder(card.id) if card.type == "wonder" else Acquire(card.id)
    yield from (UseEffect(id) for id, source in rules.sources.items() if source.use)
    yield from map(DevelopPolicy, rules.civs[seat].policies)
    yield from map(CashToken, player.market_tokens)
    for explorer in range(len(player.explorers)):
        yield from (MoveExplorer(explorer), Collect(explorer))
    for tile in rules.board.tiles:
        yield from (Conquer(tile), BuildOutpost(tile))
        yield from (MoveUnit(tile, piece) for piece in game.state.pieces.get(tile, ()))
    yield from (HireHero(waiting.hero) for waiting in hero_row(game))
    yield from (DefeatMonster(awake.monster) for awake in awake_monsters(game))


@pytest.mark.parametrize(
    ("seed", "terrains"), [(1, {}), (2, {"forest": {"toll": {"gold": 1}}})], ids=["plain", "tolls"]
)
def test_the_offers_are_the_actions_without_a_reason_against_them(seed, terrains):
    setup = starting.parse_setup(["easy", "random", "random"], seed, modules=["heroes", "monsters:5"])
    game = starting.start(setup, content_with({"terrains": terrains}))
    while decision := game.decision:
        seat = decision.seat
        if isinstance(decision.question, TakeActions):
            allowed = {
                action for action in conceivable(game, seat) if not why_unavailable(game, seat, action)
            }
            assert allowed == set(decision.options)
        for option in advise(game, setup.seats[seat].kind).choices:
            game.choose(option)
