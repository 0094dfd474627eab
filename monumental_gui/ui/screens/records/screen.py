"""The records: how the people at this computer have fared, and every finished game."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import (
    QSignalBlocker,
    Qt,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from monumental_gui import catalog
from monumental_gui.engine.words import message_in
from monumental_gui.match import DamagedRecords, SaveError
from monumental_gui.match.records.results import Counted, Grouping, best_of, counted, track_records
from monumental_gui.ui.kit import glyph_icon, theme, tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.overlay import Overlay, label, panel
from monumental_gui.ui.kit.widgets.save_dialog import ask_where_to_save, documents
from monumental_gui.ui.names import short_title
from monumental_gui.ui.screens.records.ledger import HELP_COLUMN, RecordCells
from monumental_gui.ui.screens.records.ledger_view import LedgerView
from monumental_gui.ui.screens.records.recorder import Recorder, about_setting_aside

_CENTRE = Qt.AlignmentFlag.AlignCenter
_NOTHING = (None, "", False)


class RecordsScreen(Overlay):
    def __init__(self, recorder: Recorder) -> None:
        super().__init__(tr("Records"))
        self._recorder = recorder
        self._records = recorder.library.records
        self._shown: tuple[object, str, bool] = _NOTHING
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Game"))
        for game in catalog.GAMES:
            self.tabs.addTab(short_title(game))
        self.rewound = QCheckBox(tr("Count rewound games and aided wins"))
        self.rewound.setToolTip(
            tr(
                "In a rewound game, undo could pass what had been revealed.\n"
                "A game is aided once a seat is handed over, a copy is played, or it is changed by hand."
            )
        )
        self.export = QPushButton(tr("Export as CSV…"))
        self.figures = [label("", 30, "accent") for _ in range(3)]
        figures = [(tr("Played"), 62), (tr("Won"), 64), (tr("Rate"), 58), (tr("Best"), 54)]
        on_map = str(message_in("a map", "On"))
        self.track_records: dict[Grouping, LedgerView] = {
            "civ": LedgerView(tr("By civilization"), [(tr("As"), 0), *figures]),
            "map": LedgerView(tr("By map"), [(on_map, 0), *figures]),
            "opposition": LedgerView(tr("By opponent"), [(tr("Against"), 0), *figures]),
        }
        columns = [(tr("Finished"), 165), (tr("Winner"), 0), (tr("Others"), 0), (tr("Rounds"), 70)]
        columns += [(str(message_in("that a player had", "Help")), 110), (tr("Set-up"), 0)]
        self.games = LedgerView(tr("Games"), columns)
        self.headline = label("", 24, heading=True)
        self.advice = label("", 17, "muted")
        self._trophy = QLabel()
        self.set_aside = QPushButton(tr("Set them aside"))
        self.set_aside.setProperty("primary", True)
        self.try_again = QPushButton(tr("Try again"))
        self._arrange()
        self.tabs.currentChanged.connect(self._fill)
        self.rewound.toggled.connect(self._fill)
        self.export.clicked.connect(self._export)
        self.set_aside.clicked.connect(lambda: recorder.set_aside(then=self._fill))
        self.try_again.clicked.connect(self._fill)

    def _arrange(self) -> None:
        self.tools.addWidget(self.tabs)
        self.tools.addStretch()
        self.tools.addWidget(self.rewound)
        self.tools.addWidget(self.export)
        tiles = QHBoxLayout()
        tables = QHBoxLayout()
        self._full = QWidget()
        titles = (tr("Games played by people"), tr("Won by a person"), tr("Best score"))
        for figure, title in zip(self.figures, titles, strict=True):
            caption = label(title, 14, "muted")
            caption.setBuddy(figure)
            for part in (figure, caption):
                part.setAlignment(_CENTRE)
            tiles.addWidget(panel(figure, caption), 1)
        for by, table in self.track_records.items():
            tables.addWidget(table.panel, 6 if by == "opposition" else 5)
        column = self._column = QVBoxLayout(self._full)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addLayout(tiles)
        column.addLayout(tables)
        column.addWidget(self.games.panel, 6)
        self.advice.setWordWrap(True)
        for part in (self._trophy, self.headline, self.advice):
            part.setAlignment(_CENTRE)
        ways_on = QWidget()
        line = QHBoxLayout(ways_on)
        line.setAlignment(_CENTRE)
        line.addWidget(self.try_again)
        line.addWidget(self.set_aside)
        self._empty = panel(None, self._trophy, self.headline, self.advice, ways_on, None, margin=80)
        self.body.addWidget(self._full)
        self.body.addWidget(self._empty)

    def dress(self) -> None:
        super().dress()
        self._trophy.setPixmap(glyph_icon("mdi6.trophy-outline", theme.MUTED).pixmap(96))
        for table in (*self.track_records.values(), self.games):
            table.dress(self)

    def open(self, game: str | None) -> None:
        """At a game's records, or else where they were left."""
        if game:
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(list(catalog.GAMES).index(game))
        self._fill()
        self.tabs.setFocus()

    def _fill(self) -> None:
        game = list(catalog.GAMES)[self.tabs.currentIndex()]
        with_help = self.rewound.isChecked()
        self._recorder.try_again()
        try:
            every = self._records.games()
        except SaveError as error:
            self._show_failure(error)
            return
        # The records hand out the same list until they change.
        if every is self._shown[0] and (game, with_help) == self._shown[1:]:
            return
        self._shown = every, game, with_help
        self.export.setVisible(bool(every))
        if not (games := [seats for seats in every if seats[0].game == game]):
            advice = tr("Play a game of {game} to its end, and your wins and best scores will gather here.")
            self._show_nothing(tr("No finished games yet"), advice.format(game=short_title(game)))
            return
        cells = RecordCells(game)
        people = list(counted(games, with_help=with_help))
        for by, table in self.track_records.items():
            table.fill(track_records(people, by), partial(cells.track_record, by=by))
        self._column.setStretch(1, 5 if self.track_records["opposition"].ledger.rowCount() else 0)
        self.games.fill(games, cells.game)
        any_help = any(seat.rewound or seat.aided for seats in games for seat in seats)
        self.games.setColumnHidden(HELP_COLUMN, not (any_help or any(seats[0].with_pack for seats in games)))
        self.rewound.setVisible(any_help)
        self._sum_up(people)
        self._empty.hide()
        self._full.show()

    def _sum_up(self, people: list[Counted]) -> None:
        played = {one.seat.id for one in people}
        won = {one.seat.id for one in people if one.won}
        best = best_of(people)
        for figure, value in zip(
            self.figures, (len(played), len(won), "–" if best is None else best), strict=True
        ):
            figure.setText(str(value))

    def _show_failure(self, error: SaveError) -> None:
        self._shown = _NOTHING
        self.export.hide()
        is_damaged = isinstance(error, DamagedRecords)
        self._show_nothing(
            tr("The records cannot be read"),
            f"{error}\n\n{about_setting_aside()}" if is_damaged else str(error),
        )
        self.set_aside.setVisible(is_damaged)
        self.try_again.show()

    def _show_nothing(self, headline: str, advice: str) -> None:
        self.headline.setText(headline)
        self.advice.setText(advice)
        for control in (self.rewound, self.set_aside, self.try_again):
            control.hide()
        self._full.hide()
        self._empty.show()

    def _export(self) -> None:
        kinds = tr("Comma-separated values (*.csv)")
        ask_where_to_save(self, tr("Export the records"), documents() / "records.csv", kinds, self._write)

    def _write(self, path: Path) -> None:
        try:
            self._records.export_csv(path)
        except SaveError as error:
            tell(self, tr("The records were not exported"), str(error))
        else:
            tell(self, tr("The records were exported"), tr("They are in {file}.").format(file=path))
