"""A table to arrange a moment of play on.

Its map, for two seats, is the one below; more seats play on a built-in map unless given a layout.

        a     b     c     d     e     f
    1   .     mb1   fb2   ~     mb2   .
    2      C1    mb2   ~     mt3+  mb1
    3   .     nb1   sb2   vb3   fb2   C2
    4      .     mt4+  mb2   mb2   .
"""

from copy import deepcopy

import msgspec
from msgspec.structs import asdict

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.games.monumental.actions import territory
from monumental_gui.games.monumental.actions.city import Activate, ActivateCity, activate_slots
from monumental_gui.games.monumental.actions.defence import defence_items
from monumental_gui.games.monumental.model.events import SlotAdded
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.turn import END_TURN, TakeActions, why_not

LAYOUT = """
.    mb1  fb2  ~    mb2  .
  C1   mb2  ~    mt3+ mb1
.    nb1  sb2  vb3  fb2  C2
  .    mt4+ mb2  mb2  .
"""


def content_with(changes):
    """The built-in content with some records changed or added, as a pack would."""
    data = msgspec.json.decode(msgspec.json.encode(starting.content_of("monumental").data))
    for section, entries in changes.items():
        for key, value in entries.items():
            old = data.setdefault(section, {}).get(key)
            data[section][key] = old | value if isinstance(old, dict) and section != "rules" else value
    return Content(data)


class Table:
    """Starts in the first seat's action step, with nothing activated and no resources at all.

    Warlords have no ability unless `warlords` is true, so that sums are the rulebook's own.
    Methods act for the seat whose question it is, unless given another.
    """

    def __init__(
        self,
        seats=("human", "human"),
        *,
        seed=1,
        civs=None,
        modules=(),
        layout=None,
        changes=None,
        warlords=False,
        forbid=(),
    ):
        changes = deepcopy(changes or {})
        layout = layout or (LAYOUT if len(seats) == 2 else None)
        if layout:
            changes.setdefault("maps", {})["test"] = {"name": "Test", "seats": len(seats), "layout": layout}
        if not warlords:
            for civ in starting.content_of("monumental").data["civilizations"].values():
                changes.setdefault("cards", {})[civ["warlord"]] = {"lasting": [], "use": []}
        civs = civs or ["greece", "egypt", "china", "denmark", "japan"][: len(seats)]
        map = "test" if layout else None
        setup = starting.parse_setup(seats, seed, modules=modules, civs=civs, map=map, forbid=forbid)
        self.game = starting.start(setup, content_with(changes))
        self.events = []
        self.game.on_event = self.events.append
        self.player().stock["gold"] = 0
        self.skip_activation()

    @property
    def state(self):
        return self.game.state

    @property
    def seat(self):
        return self.game.decision.question.seat if self.game.decision else self.state.active

    def player(self, seat=None):
        return self.state.players[self.seat if seat is None else seat]

    def stock(self, seat=None):
        """The resources that the seat has any of."""
        return {resource: amount for resource, amount in self.player(seat).stock.items() if amount}

    # Arranging

    def skip_activation(self):
        if isinstance(self.game.decision.question, ActivateCity):
            self.state.stack.pop()
        self.game.run_until_decision()

    def grant(self, seat=None, **resources):
        for resource, amount in resources.items():
            self.player(seat).stock[resource] += amount
        self.game.run_until_decision()

    def give(self, province, soldiers=1, *, warlord=False, outpost=False, seat=None):
        """Puts pieces from the Capital into a Province, whose token is set aside as beaten."""
        seat = self.seat if seat is None else seat
        pieces = ("soldier",) * soldiers + ("warlord",) * warlord + ("outpost",) * outpost
        if token := self.state.tokens.pop(province, None):
            self.player(seat).trophies += (token,)
        territory.remove_pieces(self.game, self.game.rules.board.capitals[seat], pieces)
        territory.add_pieces(self.game, seat, province, pieces)
        self.game.run_until_decision()

    def hide(self, token, province):
        self.state.tokens[province] = token

    def show(self, *cards):
        """Lays the cards in the display, row by row, from beside the deck to the front."""
        width = len(self.state.display[0])
        for index, card in enumerate(cards):
            row, space = divmod(index, width)
            # A card that lies elsewhere in the display changes places, so that none is there twice.
            displaced = self.state.display[row][space]
            self.state.display = tuple(
                tuple(displaced if card and other == card else other for other in lane)
                for lane in self.state.display
            )
            self.state.display = put(self.state.display, row, put(self.state.display[row], space, card))
        self.game.run_until_decision()

    def activate(self, *cards):
        """Puts the cards into the city's first slots and activates them. Knowledge lies in a gap."""
        player = self.player()
        for card in cards:
            slot = len(self.state.turn.slots)
            knowledge = card in self.game.rules.knowledge
            player.city = put(player.city, slot, None if knowledge else card)
            player.beneath = put(player.beneath, slot, (card,) if knowledge else ())
            activate_slots(self.game, self.seat, (slot,), SlotAdded(self.seat, (card,)))
        self.game.run_until_decision()

    def lay_out(self, *cards):
        """Makes these the whole city, in reading order, and none of it active. Knowledge lies in a gap."""
        player = self.player()
        cards += (None,) * (9 - len(cards))
        knowledge = self.game.rules.knowledge
        player.city = tuple(None if card in knowledge else card for card in cards)
        player.beneath = tuple((card,) if card in knowledge else () for card in cards)
        self.state.turn.slots = self.state.turn.activated = ()
        self.game.run_until_decision()

    def cross(self, row, column):
        """Activates a row and a column, as a turn begins."""
        self.game.push(ActivateCity(self.seat))
        self.game.run_until_decision()
        self.play(Activate(row, column))

    def stack_deck(self, *cards, seat=None):
        """Makes these the whole deck, top first, with no discards."""
        player = self.player(seat)
        player.deck, player.discards, player.known = cards, (), 0
        self.game.run_until_decision()

    # Playing

    def options(self, kind=object, **fields):
        offered = self.game.decision.options
        return [one for one in offered if isinstance(one, kind) and fields.items() <= asdict(one).items()]

    def offers(self, kind, **fields):
        return bool(self.options(kind, **fields))

    def why_not(self, action):
        return str(why_not(self.game, self.seat, action))

    def prompt(self):
        return str(self.game.decision.question.prompt(self.game))

    def label(self, branch):
        return str(self.game.decision.question.label(self.game, branch))

    def defence_items(self, province):
        return [(str(item), value) for item, value in defence_items(self.game, province)]

    def play(self, *options):
        for option in options:
            self.game.choose(option)

    def accept(self):
        """Takes the first option of every question until the action is complete."""
        while self.game.decision and not isinstance(self.game.decision.question, TakeActions | ActivateCity):
            self.game.choose(self.game.decision.options[0])

    def end_turn(self):
        """Ends the turn. If the next question is an activation, it is skipped."""
        self.play(END_TURN)
        if self.game.decision:
            self.skip_activation()

    def reported(self, type):
        return [event for event in self.events if event.type == type]
