"""A challenge that is ready to be played."""

from typing import NamedTuple

from msgspec.structs import replace

from monumental_gui import catalog, starting
from monumental_gui.content import Content
from monumental_gui.engine import AnyGame, Challenge, Setup
from monumental_gui.engine.staging import plain


class Scenario(NamedTuple):
    setup: Setup
    content: Content
    # Likely slips in a player's file.
    warnings: tuple[str, ...] = ()

    @property
    def challenge(self) -> Challenge:
        assert self.setup.challenge is not None
        return self.setup.challenge

    def seated(self, kind: str = catalog.HUMAN.id, name: str = "") -> Setup:
        """The set-up with somebody in the player's seat."""
        seats = list(self.setup.seats)
        seats[self.challenge.seat] = replace(seats[self.challenge.seat], kind=kind, name=name)
        return replace(self.setup, seats=tuple(seats))

    def start(self, kind: str = catalog.HUMAN.id, name: str = "") -> AnyGame:
        return starting.start(self.seated(kind, name), self.content)

    def deals(self, game: AnyGame) -> bool:
        """Whether the game has this very set-up and content, whoever has the player's seat."""
        player = game.setup.seats[self.challenge.seat]
        ours = starting.deal(self.seated(player.kind, player.name), self.content)
        return bool(plain([ours.setup, ours.rules.content]) == plain([game.setup, game.rules.content]))
