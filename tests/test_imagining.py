"""Nothing in an imagined copy leads back to the real deal."""

import pytest

from monumental_gui import new_game, starting
from monumental_gui.content import Content
from monumental_gui.engine import ONLOOKER
from monumental_gui.games.monumental.actions.explorers import Collect, place_explorer
from tests.games.monumental.table import Table

DECKS = {"monumental": lambda game: game.state.development, "antiquity": lambda game: game.state.deck}


@pytest.mark.parametrize("game", DECKS)
@pytest.mark.parametrize("seed", [0, 7])
def test_dealing_again_from_an_imagined_copy_tells_nothing(game, seed):
    real = new_game(["human", "human"], seed, game=game)
    copy = real.imagined(0, seed)
    again = starting.start(copy.setup, Content(dict(copy.rules.content)))
    assert DECKS[game](real) not in (DECKS[game](copy), DECKS[game](again))
    assert real.setup.seed == seed != copy.setup.seed
    assert copy.rules.setup.seed == new_game(["human", "human"], seed + 1, game=game).rules.setup.seed


def test_only_the_seat_that_looks_into_a_market_knows_what_it_holds():
    table = Table()
    place_explorer(table.game, 0, 0, "d2")
    table.game.run_until_decision()
    table.play(Collect(0))

    def seen_by(seat):
        return {tuple(table.game.imagined(seat, seed).decision.options) for seed in range(20)}

    assert seen_by(0) == {tuple(table.game.decision.options)}
    assert len(seen_by(1)) > 1 and len(seen_by(ONLOOKER)) > 1
