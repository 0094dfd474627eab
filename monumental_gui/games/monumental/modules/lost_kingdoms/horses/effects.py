"""What cards can say about Horses and riders."""

from collections.abc import Sequence

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message, message_in, plural
from monumental_gui.games.monumental.actions.territory import is_on_border
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.menus import HOW_MANY
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, BaseEffect, Number, word
from monumental_gui.games.monumental.effects.gaining import Few
from monumental_gui.games.monumental.effects.tallies import TALLIES, Tally
from monumental_gui.games.monumental.model.picks import PickPiece
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import mount, on_foot
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.riders import (
    HORSES,
    riders_beside,
    riders_of,
    riders_on,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS


def _border_riders(game: Monumental, seat: int) -> int:
    provinces = game.state.players[seat].provinces
    return sum(riders_on(game, tile) for tile in provinces if is_on_border(game, tile))


TALLIES.add(
    "riders",
    Tally(
        message_in("per one", "rider"),
        message_in("counted", "riders"),
        lambda n: plural("{n} rider", "{n} riders", n),
        riders_of,
    ),
)
TALLIES.add(
    "border_riders",
    Tally(
        message_in("per one", "rider on a border"),
        message_in("counted", "riders on a border"),
        lambda n: plural("{n} rider on a border", "{n} riders on a border", n),
        _border_riders,
    ),
)


@word
class Outflank(BaseAbility, frozen=True):
    """A conquest takes a unit fewer for each of your riders beside the Province: at `most` so many."""

    most: Few

    labels = Labels(message("Outflank with riders"), group=LOST_KINGDOMS, most=Label(message("Most riders")))

    def changes(self) -> Number:
        return "conquest_units"

    def rank(self) -> int:
        # With the other discounts, so that none is lost to the floor of 1.
        return 1

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return max(value - min(riders_beside(game, seat, subject), self.most), 1)

    def text(self) -> Text:
        return plural(
            "Conquests next to a rider take {n} unit fewer.",
            "Conquests take 1 unit fewer per adjacent rider (at most {n}).",
            self.most,
        )


@word
class MountFurthest(BaseEffect, frozen=True):
    """For a Horse each, mount the `count` units that are furthest from the Capital, or as many as can be."""

    count: Few = 1

    needs_city = False

    labels = Labels(message("Mount your furthest units"), group=LOST_KINGDOMS, count=HOW_MANY)

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseFurthest(seat, self.count))

    def text(self) -> Text:
        return plural(
            "mount the unit that is furthest from the Capital",
            "mount the {n} units that are furthest from the Capital",
            self.count,
        )


class ChooseFurthest(Question, frozen=True):
    """Asked only of a tie."""

    count: int

    def options(self, game: Monumental) -> Sequence[PickPiece]:
        horses = min(self.count, game.state.players[self.seat].stock.get(HORSES, 0))
        if not (horses and (units := on_foot(game, self.seat))):
            return ()
        board = game.rules.board
        steps = board.distances(board.capitals[self.seat], board.tiles)
        furthest = max(steps[unit.tile] for unit in units)
        tied = [unit for unit in units if steps[unit.tile] == furthest]
        # When all of them are mounted, the order is no choice.
        all_mount = horses >= sum(game.state.pieces[unit.tile].count(unit.piece) for unit in tied)
        return tied[:1] if all_mount else tied

    def answer(self, game: Monumental, option: PickPiece) -> None:
        if self.count > 1:
            game.push(ChooseFurthest(self.seat, self.count - 1))
        mount(game, self.seat, option)

    def prompt(self, game: Monumental) -> Text:
        return message("break a tie. Choose the unit to mount")
