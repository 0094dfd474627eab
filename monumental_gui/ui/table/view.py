"""What is to be shown now, before the hidden things are dealt anew."""

from typing import NamedTuple

from monumental_gui.engine import AnyGame

# Always the same, so that nothing shifts from one picture to the next.
_SEED = 0


class View(NamedTuple):
    game: AnyGame
    # How many of the match's events have happened by then.
    event_count: int
    viewer: int
    # Why the viewer cannot choose. Empty if they can.
    waiting: str

    def imagined(self) -> AnyGame:
        """The only game that a table is given."""
        world = self.game.imagined(self.viewer, _SEED)
        if self.waiting:
            # Somebody else's options would give their hand away.
            world.decision = None
        return world
