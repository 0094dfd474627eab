"""The records of one game as item models, in the words that the player knows."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from html import escape
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel

from monumental_gui import catalog
from monumental_gui.match import Result, Tally
from monumental_gui.match.records import Grouping
from monumental_gui.ui.kit import glyph_icon, theme, tr
from monumental_gui.ui.names import kind_title, tidy
from monumental_gui.ui.title.listings import when

ORDER = Qt.ItemDataRole.UserRole
# The share of games won, from 0 to 1.
SHARE = Qt.ItemDataRole.UserRole + 1
REWOUND_COLUMN = 4
# A longer text may be cut off, and gets a tip.
_SHORT = 20


class Cell(NamedTuple):
    text: str
    # What it is sorted by, if not its text.
    order: float | str | None = None
    glyph: str = ""
    colour: str = theme.PARCHMENT
    share: float | None = None


class Ledger(QStandardItemModel):
    def __init__(self, *columns: str) -> None:
        super().__init__(0, len(columns))
        self.setHorizontalHeaderLabels(columns)
        self.setSortRole(ORDER)

    def fill(self, rows: Iterable[Sequence[Cell]]) -> None:
        self.setRowCount(0)
        icons = {}
        for row in rows:
            items = [QStandardItem(cell.text) for cell in row]
            for item, cell in zip(items, row, strict=True):
                item.setEditable(False)
                item.setForeground(QColor(cell.colour))
                item.setData(cell.text.casefold() if cell.order is None else cell.order, ORDER)
                item.setData(cell.share, SHARE)
                if len(cell.text) > _SHORT:
                    item.setToolTip(f"<p>{escape(cell.text)}</p>")
                if cell.glyph:
                    if cell.glyph not in icons:
                        icons[cell.glyph] = glyph_icon(cell.glyph, theme.ACCENT)
                    item.setIcon(icons[cell.glyph])
            self.appendRow(items)


def games_of(results: Iterable[Result], game: str) -> list[list[Result]]:
    """The seats of each finished match of a game."""
    own = (result for result in results if result.game == game)
    return [list(seats) for _, seats in groupby(own, lambda result: result.id)]


def is_person(seat: Result) -> bool:
    return seat.kind == catalog.HUMAN.id


class Wording:
    """Turns the ids that the records keep into names. What a pack brought keeps its id."""

    def __init__(self, game: str) -> None:
        window, content, kind = (
            catalog.GAMES[game].load_window(),
            catalog.content_of(game),
            catalog.game_type(game),
        )
        self._game, self._window = game, window
        self._civs = {civ.id: civ for civ in window.civilizations(content)}
        self._maps = {map.id: map.name for seats in kind.seats for map in window.maps(content, seats)}
        self._extras = {id: module.title for id, module in catalog.modules_of(game).items()}
        self._extras |= {switch.id: switch.title for switch in kind.options}

    def tally(self, tally: Tally, by: Grouping) -> list[Cell]:
        share = tally.wins / tally.played
        return [
            self._subject(tally, by),
            _number(tally.played),
            _number(tally.wins),
            Cell(f"{share:.0%}", share, share=share),
            _number(tally.best),
        ]

    def game(self, seats: Sequence[Result]) -> list[Cell]:
        first, winners = seats[0], [seat for seat in seats if seat.won]
        others = sorted((seat for seat in seats if not seat.won), key=lambda seat: -seat.total)
        extras = (self._extras.get(id, id) for id in first.modules.split())
        person = any(map(is_person, winners))
        return [
            Cell(_date(first.finished), first.finished, colour=theme.MUTED),
            Cell(
                self._standings(winners),
                None,
                "mdi6.crown" * person,
                theme.ACCENT if person else theme.PARCHMENT,
            ),
            Cell(self._standings(others)),
            _number(first.rounds),
            Cell(tr("Rewound"), None, "mdi6.rewind", theme.WARNING) if first.rewound else Cell(""),
            Cell(
                ", ".join(filter(None, (self._maps.get(first.map, first.map), *extras))), colour=theme.MUTED
            ),
        ]

    def _subject(self, tally: Tally, by: Grouping) -> Cell:
        if by == "civ":
            civ = self._civs.get(tally.key)
            return Cell(civ.name, glyph=civ.glyph) if civ else Cell(tally.key, glyph="mdi6.flag")
        if by == "map":
            return Cell(self._maps.get(tally.key, tally.key))
        if tally.key == catalog.HUMAN.id:
            return Cell(tr("Other people"))
        return Cell(kind_title(self._game, tally.key, tally.level))

    def _standings(self, seats: Iterable[Result]) -> str:
        return " · ".join(f"{self._name(seat)}: {seat.total}" for seat in seats)

    def _name(self, seat: Result) -> str:
        civ = self._civs[seat.civ].name if seat.civ in self._civs else seat.civ
        name = tidy(seat.name) or civ or self._window.seat_name(seat.seat)
        return name if is_person(seat) else f"{name} ({kind_title(self._game, seat.kind, seat.level)})"


def _number(value: int) -> Cell:
    return Cell(str(value), value)


def _date(finished: str) -> str:
    try:
        return when(datetime.fromisoformat(finished).astimezone())
    except ValueError:
        return finished
