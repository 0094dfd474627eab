"""Breaking ties: by the rules as far as they go, then by the neighbour, on the map."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from monumental_gui.engine import Question
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId, Tiles
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.games.monumental.modules.automa.events import TieBreak, TieBreaks

T = TypeVar("T")


def lowest(candidates: Iterable[T], key: Callable[[T], Any]) -> tuple[T, ...]:
    keys = [(key(candidate), candidate) for candidate in candidates]
    least = min(value for value, _ in keys)
    return tuple(candidate for value, candidate in keys if value == least)


def narrow(
    tied: tuple[T, ...], *rules: tuple[TieBreak, Callable[[T], Any]]
) -> tuple[tuple[T, ...], TieBreaks]:
    """Keeps the lowest by each rule in turn, and names the rules that made a difference."""
    decided_by: TieBreaks = ()
    for name, key in rules:
        if len(left := lowest(tied, key)) < len(tied):
            tied = left
            decided_by += (name,)
    return tied, decided_by


class Tie(Question, frozen=True):
    """Tiles that suit the automa at `seat` equally. A lone one is taken without asking."""

    is_base = True

    tiles: Tiles
    decided_by: TieBreaks

    def options(self, game: Monumental) -> Sequence[PickTile]:
        return [PickTile(tile) for tile in self.tiles]

    def answer(self, game: Monumental, option: PickTile) -> None:
        decided_by = self.decided_by
        if len(self.tiles) > 1:
            decided_by += ("dice" if game.rules.deciders[self.seat] is None else "neighbour",)
        self.go_ahead(game, option.tile, decided_by)

    def go_ahead(self, game: Monumental, tile: TileId, decided_by: TieBreaks) -> None:
        raise NotImplementedError
