"""A game can be stored in the middle of each of the module's questions."""

import pytest

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.explorers import take_market_token
from monumental_gui.games.monumental.model.picks import PickBranch
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.effects import ChooseFurthest
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import ChooseMounted, Mount
from monumental_gui.games.monumental.modules.lost_kingdoms.lands.effects import ChooseWare
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.effects import ChooseSetAside, ChooseTapped
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import SET_ASIDE
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.effects import (
    ChooseLineForPavilion,
    ChoosePavilionToMove,
    ChoosePavilionToRepeat,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import Site, set_site
from tests.games.monumental.modules.lost_kingdoms.nexus.table import fill_nexus
from tests.games.monumental.modules.lost_kingdoms.pavilions.table import BOTTOM, PLAIN
from tests.games.monumental.table import Table

USE = UseEffect("akbar")


def table_with_every_mechanism(word):
    """Its Warlord can use the word, and whatever that asks has several answers."""
    warlord = {"lasting": [{"rule": "pavilions"}, {"rule": "keeps_nexus"}], "use": [{"do": word}]}
    changes = {"cards": {"akbar": warlord, "fort": {"yields": {"horses": 1}}}, "pavilions": PLAIN}
    table = Table(civs=["mughals", "egypt"], warlords=True, changes=changes)
    table.give("b1")
    table.give("b2")
    table.grant(horses=1)
    for tokens in list(table.state.markets.values()):
        take_market_token(table.game, 0, tokens[0])
    fill_nexus(table, *table.state.piles)
    for card in table.state.piles:
        table.state.piles[card] -= 1
    for line, pavilion in enumerate(PLAIN):
        set_site(table.game, 0, line, Site(pavilion, raised=True))
    table.cross(0, 0)
    return table


@pytest.mark.parametrize(
    ("question", "word", "choices"),
    [
        (ChooseMounted, "draw", [Mount()]),
        (ChooseFurthest, "mount_furthest", [USE]),
        (ChooseSetAside, "draw", [SET_ASIDE]),
        (ChooseTapped, "tap_nexus", [USE]),
        (ChoosePavilionToRepeat, "repeat_pavilion", [USE]),
        (ChoosePavilionToMove, "move_pavilion", [USE]),
        (ChooseLineForPavilion, "move_pavilion", [USE, PickBranch(BOTTOM)]),
        (ChooseWare, "trade_again", [USE]),
    ],
)
def test_a_stored_game_asks_the_same_and_goes_on_alike(question, word, choices):
    table = table_with_every_mechanism(word)
    table.play(*choices)
    game = table.game
    assert isinstance(game.decision.question, question)
    restored = game.restored(game.dump())
    assert restored.decision == game.decision
    answer = game.decision.options[-1]
    game.choose(answer)
    restored.choose(answer)
    assert restored.state == game.state
    restored.check()
