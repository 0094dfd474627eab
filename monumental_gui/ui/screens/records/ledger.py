"""The records of one game as item models, in the words that the player knows."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from functools import cache
from html import escape
from math import inf
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QIcon

from monumental_gui import catalog, starting
from monumental_gui.challenges import campaign
from monumental_gui.challenges.daily import day_of
from monumental_gui.engine.challenge import OWN
from monumental_gui.engine.grammar import unaccented
from monumental_gui.match import Result, TrackRecord
from monumental_gui.match.records.results import Grouping
from monumental_gui.ui.kit import glyph_icon, theme, tr, trn
from monumental_gui.ui.names import kind_title, tidy
from monumental_gui.ui.screens.title.listings import daily_title, when

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
# The share of games won, from 0 to 1.
SHARE = _Role.UserRole
HELP_COLUMN = 4
# A longer text may be cut off, and gets a tip.
_SHORT = 20


class Cell(NamedTuple):
    text: str
    # What it is sorted by, if not its text.
    order: float | str | None = None
    glyph: str = ""
    colour: str = theme.PARCHMENT
    share: float | None = None


class Ledger(QAbstractTableModel):
    """Puts a row into words only when it is looked at, so ten thousand games open as fast as ten."""

    def __init__(self, *columns: str) -> None:
        super().__init__()
        self._columns = columns
        self._cells: Callable[[int], Sequence[Cell]] = lambda subject: ()
        # The subject in each row.
        self._order: list[int] = []

    def fill(self, subjects: Sequence[T], in_words: Callable[[T], Sequence[Cell]]) -> None:
        self.beginResetModel()
        self._cells = cache(lambda subject: in_words(subjects[subject]))
        self._order = list(range(len(subjects)))
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        is_title = orientation == Qt.Orientation.Horizontal and role == _Role.DisplayRole
        return self._columns[section] if is_title else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        cell = self._cells(self._order[index.row()])[index.column()]
        match role:
            case _Role.DisplayRole:
                return cell.text
            case _Role.ForegroundRole:
                return QColor(cell.colour)
            case _Role.DecorationRole if cell.glyph:
                return _icon(cell.glyph)
            case _Role.ToolTipRole if len(cell.text) > _SHORT:
                return f"<p>{escape(cell.text)}</p>"
        return cell.share if role == SHARE else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        if column < 0:
            return

        def rank(subject: int) -> Any:
            cell = self._cells(subject)[column]
            return unaccented(cell.text) if cell.order is None else cell.order

        self.layoutAboutToBeChanged.emit()
        before = self._order
        self._order = sorted(before, key=rank, reverse=order == Qt.SortOrder.DescendingOrder)
        rows = {subject: row for row, subject in enumerate(self._order)}
        # The cell that has the focus keeps it.
        for held in self.persistentIndexList():
            self.changePersistentIndex(held, self.index(rows[before[held.row()]], held.column()))
        self.layoutChanged.emit()


@cache
def _icon(glyph: str) -> QIcon:
    return glyph_icon(glyph, theme.ACCENT)


class RecordCells:
    """Turns the ids that the records keep into names. What a pack brought keeps its id."""

    def __init__(self, game: str) -> None:
        window = catalog.GAMES[game].load_window()
        content = starting.content_of(game)
        kind = catalog.game_type(game)
        self._game = game
        self._window = window
        self._civs = {civ.id: civ for civ in window.civilizations(content)}
        self._maps = {map.id: str(map.name) for seats in kind.seats for map in window.maps(content, seats)}
        self._challenges = {one.id: str(one.title) for one in campaign()}
        self._extras = {id: module.title for id, module in catalog.modules_of(game).items()}
        self._extras |= {switch.id: switch.title for switch in catalog.options_of(game)}

    def track_record(self, track_record: TrackRecord, by: Grouping) -> list[Cell]:
        share = track_record.wins / track_record.played
        return [
            self._subject(track_record, by),
            _number(track_record.played),
            _number(track_record.wins),
            Cell(tr("{n}%").format(n=round(100 * share)), share, share=share),
            Cell("–", -inf) if track_record.best is None else _number(track_record.best),
        ]

    def game(self, seats: Sequence[Result]) -> list[Cell]:
        first = seats[0]
        winners = [seat for seat in seats if seat.won]
        others = sorted((seat for seat in seats if not seat.won), key=lambda seat: -seat.total)
        extras = (self._extras.get(id, id) for id in first.modules.split())
        return [
            Cell(_date(first.finished), first.finished, colour=theme.MUTED),
            self._winners(winners),
            Cell(self._standings(others)),
            _number(first.rounds),
            _help(seats),
            Cell(
                ", ".join(filter(None, (self._occasion(first), *map(str, extras)))),
                colour=theme.MUTED,
            ),
        ]

    def _occasion(self, game: Result) -> str:
        """A challenge's name, or else the map's."""
        if day := day_of(game.challenge):
            return daily_title(day.isoformat())
        if game.challenge:
            name = self._challenges.get(game.challenge, game.challenge.removeprefix(OWN))
            return trn("{challenge} ({n} star)", "{challenge} ({n} stars)", game.stars).format(
                challenge=name, n=game.stars
            )
        return self._maps.get(game.map, game.map)

    def _winners(self, seats: Sequence[Result]) -> Cell:
        if any(seat.is_person for seat in seats):
            return Cell(self._standings(seats), glyph="mdi6.crown", colour=theme.ACCENT)
        return Cell(self._standings(seats))

    def _subject(self, track_record: TrackRecord, by: Grouping) -> Cell:
        if by == "civ":
            civ = self._civs.get(track_record.key)
            return Cell(civ.name, glyph=civ.glyph) if civ else Cell(track_record.key, glyph="mdi6.flag")
        if by == "map":
            return Cell(self._maps.get(track_record.key, track_record.key))
        if track_record.key == catalog.HUMAN.id:
            return Cell(tr("Other people"))
        return Cell(kind_title(self._game, track_record.key, track_record.level))

    def _standings(self, seats: Iterable[Result]) -> str:
        words = tr("{name}: {points}")
        return " · ".join(words.format(name=self._name(seat), points=seat.total) for seat in seats)

    def _name(self, seat: Result) -> str:
        civ = self._civs[seat.civ].name if seat.civ in self._civs else seat.civ
        name = tidy(seat.name) or civ or self._window.seat_name(seat.seat)
        if seat.is_person:
            return str(name)
        return tr("{name} ({kind})").format(name=name, kind=kind_title(self._game, seat.kind, seat.level))


def _help(seats: Sequence[Result]) -> Cell:
    if seats[0].rewound:
        return Cell(tr("Rewound"), None, "mdi6.rewind", theme.WARNING)
    if any(seat.aided for seat in seats):
        return Cell(tr("Aided"), None, "mdi6.account-switch", theme.WARNING)
    if seats[0].with_pack:
        return Cell(tr("Pack"), None, "mdi6.package-variant", theme.WARNING)
    return Cell("")


def _number(value: int) -> Cell:
    return Cell(str(value), value)


def _date(finished: str) -> str:
    try:
        return when(datetime.fromisoformat(finished).astimezone())
    except (ValueError, OverflowError, OSError):
        return finished
