"""Whom a map favours and why, by the measure that our own maps are held to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.games.monumental.maps.demands import (
    EASY,
    MOST_SPREAD,
    RICH_TOWN,
    early_seats,
    most_spread,
)
from monumental_gui.games.monumental.maps.room import Room, room_of
from monumental_gui.games.monumental.maps.starts import Prospect, prospects
from monumental_gui.games.monumental.model.board import Board


class Fairness(NamedTuple):
    # What each seat's start is worth, as a share of the best.
    shares: tuple[float, ...]
    is_fair: bool
    verdict: Text
    # On what the shares do not measure.
    remarks: tuple[Text, ...]
    room: Room


def fairness_of(board: Board) -> Fairness:
    """Its land must hold together."""
    seats = prospects(board)
    worths = [seat.worth for seat in seats]
    shares = tuple(worth / max(worths) for worth in worths)
    spread = 1 - min(shares)
    is_fair = spread <= most_spread(worths)
    verdict: Text
    if spread <= MOST_SPREAD:
        verdict = message("The starts are even.")
    elif is_fair:
        verdict = message("Seat 1 is ahead. That is fair, since seat 2 has the last turn.")
    else:
        verdict = _favour(seats, shares.index(max(shares)), shares.index(min(shares)))
    return Fairness(shares, is_fair, verdict, (*_hard_beginnings(board), *_rich_towns(board)), room_of(board))


def _favour(seats: Sequence[Prospect], best: int, worst: int) -> Text:
    numbers = {"best": best + 1, "worst": worst + 1}
    if seats[best].markets - seats[worst].markets > seats[best].land - seats[worst].land:
        return message("Seat {best} is favoured: it is nearer to the Markets than seat {worst}.", **numbers)
    return message(
        "Seat {best} is favoured: it has more cheap land within reach than seat {worst}.", **numbers
    )


def _hard_beginnings(board: Board) -> Iterator[Text]:
    easy = {tile for tile, defence in board.first_defence.items() if defence <= EASY}
    if seats := sorted(set(range(len(board.capitals))) - _seats_beside(board, easy)):
        yield plural(
            "Seat {seats} has no first conquest of defence {most} or less.",
            "Seats {seats} have no first conquest of defence {most} or less.",
            len(seats),
            seats=_numbered(seats),
            most=EASY,
        )


def _rich_towns(board: Board) -> Iterator[Text]:
    early = early_seats(len(board.capitals))
    rich = _seats_beside(board, set(board.guarded.get(RICH_TOWN, ())))
    if rich.issuperset(early):
        yield plural(
            "As on our maps, a rich town makes up to seat {seats} for playing early.",
            "As on our maps, rich towns make up to seats {seats} for playing early.",
            len(early),
            seats=_numbered(early),
        )
    else:
        # Translators: "Free Town 2" is the token of that strength, as the palette names it.
        yield plural(
            "Playing early is a handicap, so our maps put a Free Town {strength} beside Capital {seats}.",
            "Playing early is a handicap, so our maps put a Free Town {strength} beside Capitals {seats}.",
            len(early),
            seats=_numbered(early),
            strength=RICH_TOWN.strength,
        )
    if late := sorted(rich.difference(early)):
        yield plural(
            "Seat {seats} plays late and has a rich town, which favours it more than its bar shows.",
            "Seats {seats} play late and have rich towns, which favours them more than their bars show.",
            len(late),
            seats=_numbered(late),
        )


def _seats_beside(board: Board, tiles: set[str]) -> set[int]:
    return {
        seat for seat, capital in enumerate(board.capitals) if tiles.intersection(board.neighbours[capital])
    }


def _numbered(seats: Sequence[int]) -> Text:
    return listed(str(seat + 1) for seat in seats)
