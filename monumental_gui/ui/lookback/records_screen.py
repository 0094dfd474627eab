"""The records: how the people at this computer have fared, and every finished game."""

from pathlib import Path

from PySide6.QtCore import (
    QSignalBlocker,
    QStandardPaths,
    Qt,
)
from PySide6.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from monumental_gui import catalog
from monumental_gui.match import Records, Result, SaveError
from monumental_gui.match.records import Grouping
from monumental_gui.ui.cover import Cover, label, panel
from monumental_gui.ui.dialogs import tell
from monumental_gui.ui.kit import glyph_icon, theme, tr
from monumental_gui.ui.lookback.ledger import REWOUND_COLUMN, Wording, games_of, is_person
from monumental_gui.ui.lookback.ledger_view import LedgerView
from monumental_gui.ui.names import short_title

_CENTRE = Qt.AlignmentFlag.AlignCenter


class RecordsScreen(Cover):
    def __init__(self, records: Records) -> None:
        super().__init__(tr("Records"))
        self._records = records
        self.tabs = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(tr("Game"))
        for game in catalog.GAMES:
            self.tabs.addTab(short_title(game))
        self.rewound = QCheckBox(tr("Count rewound games"))
        self.rewound.setToolTip(tr("Games in which undo could pass what had been revealed."))
        self.export = QPushButton(tr("Export as CSV…"))
        self.figures = [label("", 30, "accent") for _ in range(3)]
        figures = {tr("Played"): 62, tr("Won"): 50, tr("Rate"): 58, tr("Best"): 50}
        self.tallies: dict[Grouping, LedgerView] = {
            "civ": LedgerView(tr("By civilization"), {tr("As"): 0} | figures),
            "map": LedgerView(tr("By map"), {tr("On"): 0} | figures),
            "opposition": LedgerView(tr("By opponent"), {tr("Against"): 0} | figures),
        }
        columns = {tr("Finished"): 165, tr("Winner"): 0, tr("Others"): 0, tr("Rounds"): 70}
        self.games = LedgerView(tr("Games"), columns | {tr("Undo"): 110, tr("Set-up"): 0})
        self.headline, self.advice = label("", 24, heading=True), label("", 17, "muted")
        self._trophy = QLabel()
        self._arrange()
        self.tabs.currentChanged.connect(self._fill)
        self.rewound.toggled.connect(self._fill)
        self.export.clicked.connect(self._export)

    def _arrange(self) -> None:
        self.tools.addWidget(self.tabs)
        self.tools.addStretch()
        self.tools.addWidget(self.rewound)
        self.tools.addWidget(self.export)
        tiles, tallies, self._full = QHBoxLayout(), QHBoxLayout(), QWidget()
        titles = (tr("Games played by people"), tr("Won by a person"), tr("Best score"))
        for figure, title in zip(self.figures, titles, strict=True):
            caption = label(title, 14, "muted")
            caption.setBuddy(figure)
            for part in (figure, caption):
                part.setAlignment(_CENTRE)
            tiles.addWidget(panel(figure, caption), 1)
        for by, table in self.tallies.items():
            tallies.addWidget(table.frame, 6 if by == "opposition" else 5)
        column = QVBoxLayout(self._full)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(8)
        column.addLayout(tiles)
        column.addLayout(tallies, 5)
        column.addWidget(self.games.frame, 6)
        self.advice.setWordWrap(True)
        for part in (self._trophy, self.headline, self.advice):
            part.setAlignment(_CENTRE)
        self._empty = panel(None, self._trophy, self.headline, self.advice, None, margin=80)
        self.body.addWidget(self._full)
        self.body.addWidget(self._empty)

    def dress(self) -> None:
        super().dress()
        self._trophy.setPixmap(glyph_icon("mdi6.trophy-outline", theme.MUTED).pixmap(96))
        for table in (*self.tallies.values(), self.games):
            table.dress(self)

    def open(self, game: str | None) -> None:
        """At a game's records, or else where they were left."""
        if game:
            with QSignalBlocker(self.tabs):
                self.tabs.setCurrentIndex(list(catalog.GAMES).index(game))
        self._fill()
        self.tabs.setFocus()

    def _fill(self) -> None:
        game, with_rewound = list(catalog.GAMES)[self.tabs.currentIndex()], self.rewound.isChecked()
        try:
            results = self._records.results()
            tallies = {by: self._records.tallies(game, by, with_rewound=with_rewound) for by in self.tallies}
        except SaveError as error:
            self.export.hide()
            self._show_nothing(tr("The records cannot be read"), str(error))
            return
        self.export.setVisible(bool(results))
        if not (games := games_of(results, game)):
            advice = tr("Play a game of {game} to its end, and your wins and best scores will gather here.")
            self._show_nothing(tr("No finished games yet"), advice.format(game=short_title(game)))
            return
        wording = Wording(game)
        for by, table in self.tallies.items():
            table.fill(wording.tally(tally, by) for tally in tallies[by])
        self.games.fill(map(wording.game, games))
        rewound = any(seats[0].rewound for seats in games)
        self.games.setColumnHidden(REWOUND_COLUMN, not rewound)
        self.rewound.setVisible(rewound)
        self._sum_up([seats for seats in games if with_rewound or not seats[0].rewound])
        self._empty.hide()
        self._full.show()

    def _sum_up(self, games: list[list[Result]]) -> None:
        people = [seat for seats in games for seat in seats if is_person(seat)]
        played, won = {seat.id for seat in people}, {seat.id for seat in people if seat.won}
        best = max((seat.total for seat in people), default="–")
        for figure, value in zip(self.figures, (len(played), len(won), best), strict=True):
            figure.setText(str(value))

    def _show_nothing(self, headline: str, advice: str) -> None:
        self.headline.setText(headline)
        self.advice.setText(advice)
        self.rewound.hide()
        self._full.hide()
        self._empty.show()

    def _export(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        suggested, kinds = str(Path(folder, "records.csv")), tr("Comma-separated values (*.csv)")
        name, _ = QFileDialog.getSaveFileName(self, tr("Export the records"), suggested, kinds)
        if not name:
            return
        try:
            self._records.export_csv(Path(name))
        except SaveError as error:
            tell(self, tr("The records were not exported"), str(error))
        else:
            tell(self, tr("The records were exported"), tr("They are in {file}.").format(file=name))
