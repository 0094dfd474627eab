"""Which tiles a text names. It goes by a message's arguments, so it holds in every language."""

from collections.abc import Iterator

from monumental_gui.engine.words import Message, Text
from monumental_gui.games.monumental.model.board import Board
from monumental_gui.ui.games.monumental import keys


def tiles_named(board: Board, *texts: Text) -> set[str]:
    """The keys of the tiles whose title ("Meadow B2") or place ("B2") was filled into any of the texts."""
    words = {word for text in texts for word in _filled_in(text)}
    return {keys.tile(tile) for tile in board.tiles if tile.upper() in words}


def _filled_in(text: object) -> Iterator[str]:
    if isinstance(text, Message):
        for _, argument in text.arguments:
            yield from _filled_in(argument)
    elif isinstance(text, str):
        yield text
