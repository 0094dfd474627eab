"""A game that is only asked for its rules."""

from monumental_gui import catalog, starting
from monumental_gui.content import Content
from monumental_gui.engine import AnyGame


def sample_game(game: str, content: Content) -> AnyGame:
    """A table with every option."""
    kind = catalog.game_type(game)
    seats = [catalog.HUMAN.id] * kind.seats[0]
    # Records that belong to a module are dealt only while it is on.
    options = [*(switch.id for switch in kind.options), *sorted(content.modules())]
    return starting.deal(starting.parse_setup(seats, 0, game=game, modules=options), content)
