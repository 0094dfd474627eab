"""A table whose arrangements keep every card in the game, so that the invariants can be checked."""

from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.actions.wonders import end_construction, raise_wonder, start_wonder
from monumental_gui.games.monumental.model.state import put
from tests.games.monumental.table import Table

# Cards of the tests' own, so that rebalancing the real ones changes no sum here.
CARDS = {
    "tower": {"type": "wonder", "cost": 2, "second_stage": 3, "yields": {"gold": 1}},
    "arch": {"type": "wonder", "cost": 2, "second_stage": 2},
    "kiln": {"type": "building", "cost": 3, "yields": {"production": 2}},
    "optics": {"type": "knowledge", "cost": 6, "yields": {"science": 1}},
}


class ModuleTable(Table):
    def __init__(self, seats=("human", "human"), *, changes=None, **options):
        cards = {id: card | {"name": id.title(), "era": "classical"} for id, card in CARDS.items()}
        super().__init__(seats, changes={"cards": cards} | (changes or {}), **options)

    def lay(self, card, space=0):
        """Swaps the card, wherever it lies, with the one in that space of the display's upper row."""
        state = self.state
        swap = {card: state.display[0][space], state.display[0][space]: card}
        state.display = tuple(tuple(swap.get(one, one) for one in row) for row in state.display)
        state.development = tuple(swap.get(one, one) for one in state.development)
        state.boxed = tuple(swap.get(one, one) for one in state.boxed)
        self.game.run_until_decision()

    def _fetch(self, card):
        """Lays the card in a space that it can be taken from."""
        self.lay(card, next(space for space, one in enumerate(self.state.display[0]) if one))

    def start(self, wonder, seat=None):
        self._fetch(wonder)
        start_wonder(self.game, self.seat if seat is None else seat, wonder)
        self.game.run_until_decision()

    def build(self, wonder, tile, seat=0):
        self.start(wonder, seat)
        raise_wonder(self.game, seat, end_construction(self.game, seat), tile)
        self.game.run_until_decision()

    def own(self, card, seat=0):
        """Puts a Development card into the seat's discards."""
        self._fetch(card)
        row = self.state.display[0]
        self.state.display = put(self.state.display, 0, put(row, row.index(card), None))
        self.player(seat).discards += (card,)
        self.game.run_until_decision()

    def conquer(self, tile):
        """With the natural army, and exactly the Military that it takes."""
        self.grant(military=sum(self.price(Conquer(tile)).values()))
        self.play(Conquer(tile), *propose(self.game, self.seat, tile).choices)

    def end_turns(self, count):
        for _ in range(count):
            self.end_turn()

    def price(self, action):
        return action.price(self.game, self.seat)

    def pieces(self, tile):
        return self.state.pieces.get(tile, ())
