"""Rivals play the pack, and two charts show what stands out."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy, QWidget

from monumental_gui.engine.words import Text, paragraph, tr, trn
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.form import Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, named
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.screens.workshop.balance.chart import BarChart
from monumental_gui.ui.screens.workshop.balance.rows import game_rows, record_rows
from monumental_gui.ui.screens.workshop.balance.series import Series
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.balance.records import Standing, standings
from monumental_gui.workshop.balance.results import Results
from monumental_gui.workshop.balance.verdict import caveat, findings
from monumental_gui.workshop.faults import Fault
from monumental_gui.workshop.ours import Key


class Dashboard(QWidget):
    form_wanted = Signal(object)

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.series = Series(self, bench)
        self._go = Button("quick-games", "", look="primary")
        self._go.setProperty("line_width", 290)
        self._progress = named(QProgressBar(textVisible=False), "progress", tr("Quick games"))
        self._progress.setMaximumHeight(10)
        self._count = Paragraph(size=14, align="centre", height=20)
        self._verdict = Paragraph(size=17, weight=600, height=48)
        self._verdict.setObjectName("balance-verdict")
        self._note = Paragraph(size=14, height=38)
        self._note.setObjectName("balance-note")
        self.records = BarChart("standings", tr("What is taken"))
        self.games = BarChart("games", tr("The games"))
        top = row(column(self._go, self._progress, self._count, None), gap=18, margins=10)
        top.addLayout(column(self._verdict, self._note, None, gap=2), 1)
        charts = row()
        for chart, share in ((self.records, 68), (self.games, 32)):
            chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            charts.addWidget(chart, share)
        whole = column(Panel(top), charts, None, gap=8)
        whole.setStretch(1, 1000)
        self.setLayout(whole)
        self.setFocusProxy(self._go)
        self._go.clicked.connect(self._start_or_stop)
        self.records.chosen.connect(self._open)
        self.series.changed.connect(self._follow_series)

    def refresh(self) -> None:
        results = self.series.results
        found = standings(results) if results else []
        self._show_progress(results.games if results else 0)
        self._show_words(results, found)
        self.records.setVisible(bool(found))
        self.games.setVisible(bool(results and results.games))
        if results and results.games:
            is_faded = self.series.is_out_of_date
            columns = [tr("Taken when it came up"), tr("Its takers win")]
            self.records.present(columns, list(record_rows(results, found)), is_faded=is_faded)
            columns = [tr("With your pack"), *([tr("Without it")] if results.without_pack.seeds else [])]
            self.games.present(columns, list(game_rows(results)), is_faded=is_faded)

    def _follow_series(self) -> None:
        if self.isVisible():
            self.refresh()

    def _start_or_stop(self) -> None:
        if self.series.is_running:
            self.series.stop()
            return
        self._bench.check()
        if errors := self._bench.errors:
            self.form_wanted.emit(errors[0])
        else:
            self.series.start()

    def _open(self, key: object) -> None:
        if isinstance(key, Key) and key in self._bench.draft:
            self.form_wanted.emit(Fault("", key))

    def _show_progress(self, games: int) -> None:
        series = self.series
        if series.is_running:
            self._go.setText(tr("Stop"))
        elif self._bench.errors:
            self._go.setText(tr("Show the fault"))
        elif games and not (series.is_out_of_date or series.trouble):
            self._go.setText(tr("Play more games"))
        else:
            self._go.setText(tr("Play quick games"))
        self._progress.setMaximum(series.goal)
        self._progress.setValue(games)
        words = trn("{played} of {n} game played", "{played} of {n} games played", series.goal)
        self._count.show_text(words.format(played=games, n=series.goal))

    def _show_words(self, results: Results | None, found: list[Standing]) -> None:
        verdict, self._verdict.colour = self._verdict_on(results, found)
        self._verdict.show_text(verdict)
        if results and results.games:
            note = tr(
                "Normal rivals play, and people may judge otherwise. The thin lines show how far "
                "a figure may still be off, and a notch shows what is usual."
            )
            self._note.show_text(paragraph(filter(None, (caveat(results, found), note))))
        else:
            self._note.show_text(
                tr("What you have changed comes up in nearly every game. Any edit stops the games.")
            )

    def _verdict_on(self, results: Results | None, found: list[Standing]) -> tuple[Text, str]:
        """And its colour."""
        if errors := len(self._bench.errors):
            words = trn("Mend {n} fault before you play.", "Mend {n} faults before you play.", errors)
            return words.format(n=errors), theme.WARNING
        if results and results.games and self.series.is_out_of_date:
            return tr("These results are out of date: the pack has changed since."), theme.ACCENT
        if self.series.trouble and not self.series.is_out_of_date:
            return self.series.trouble, theme.WARNING
        if results and results.games:
            if sentences := findings(results, found):
                return paragraph(sentences), theme.WARNING
            return tr("Nothing stands out yet."), theme.PARCHMENT
        if self.series.is_running:
            return tr("The first game is under way…"), theme.PARCHMENT
        return tr("Let rivals play your pack, and see what is too strong or never taken."), theme.PARCHMENT
