"""The table with all that lies around it: its filter and buttons, the live card, and "Only my cards"."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QLineEdit, QSizePolicy, QWidget

from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit import ENTER_KEYS, glyph_icon, theme
from monumental_gui.ui.kit.widgets.dialogs import reader
from monumental_gui.ui.kit.widgets.form import Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, Choice, ComboBox, Switch, explain, named
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.screens.workshop.editors.base import colour_of
from monumental_gui.ui.screens.workshop.fault_list import FaultList
from monumental_gui.ui.screens.workshop.live_card import LiveCard
from monumental_gui.ui.screens.workshop.sheet.commands import Commands
from monumental_gui.ui.screens.workshop.sheet.model import CardModel
from monumental_gui.ui.screens.workshop.sheet.table import CardTable
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.faults import Fault
from monumental_gui.workshop.naming import first_record
from monumental_gui.workshop.sheet.cards import is_left_out


class Desk(QWidget):
    form_wanted = Signal(object)

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._only_mine = False
        self._steps = bench.history.index()
        self._in_view = bench.in_view
        # The last command's remark and whether it is a complaint. It outlasts a step to the next cell.
        self._remark = "", False
        self.cards = CardModel(bench)
        self.table = CardTable(self.cards)
        self.commands = Commands(bench, self.table)
        self.search = named(QLineEdit(maxLength=80), "sheet:search", tr("Search"))
        self.search.setPlaceholderText(tr("Search"))
        self.search.setProperty("line_height", 30)
        self.search.addAction(
            glyph_icon("mdi6.magnify", theme.MUTED), QLineEdit.ActionPosition.LeadingPosition
        )
        self._whose = ComboBox("sheet:whose", tr("Cards that are listed"))
        self._open = Button("sheet:open", tr("Open in the form"), "mdi6.pencil")
        self._remove = Button("sheet:remove", tr("Remove"), "mdi6.delete-outline")
        self.note = Paragraph(size=14, height=24)
        self.report = reader("", tr("What was pasted"))
        self._report_panel = self._panel_for_report()
        self._only = Switch(
            "only-my-cards",
            tr("Only my cards"),
            tr("Our Development cards leave the deck. Those that you add or change stay."),
        )
        self.card = LiveCard(bench)
        self._faults = FaultList(bench, tr("Type into the table, or paste from a spreadsheet."))
        self.setLayout(self._lay_out())
        self._connect()

    def refresh(self) -> None:
        bench = self._bench
        self._follow_draft()
        self._only.show_state(bench.draft.heading.only_my_cards)
        self.card.refresh()
        self._faults.refresh()
        self._show_note()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_searching = self.search.hasFocus()
        if is_searching and event.key() in (*ENTER_KEYS, Qt.Key.Key_Down):
            self.table.setFocus()
        elif event.key() == Qt.Key.Key_Escape and self._report_panel.isVisible():
            self._close_report()
        elif event.key() == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
            self._arrange()
        elif event.key() == Qt.Key.Key_Escape and self.table.hasFocus():
            # Tab stays in the table, so this is the keyboard's way to the buttons.
            self._whose.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            event.ignore()

    def _lay_out(self) -> QBoxLayout:
        paste = Button("sheet:paste", tr("Paste"), "mdi6.content-paste")
        paste.clicked.connect(self.commands.paste)
        explain(paste, tr("Copy cells in a spreadsheet first, best with their header."))
        copy = Button("sheet:copy", tr("Copy"), "mdi6.content-copy")
        copy.clicked.connect(self.commands.copy)
        explain(copy, tr("Copies the selected cells, for a spreadsheet."))
        for button in (paste, copy, self._remove):
            button.clicked.connect(lambda: self.table.setFocus())
        bar = row(self.search, self._whose, paste, copy, self._remove, self._open, gap=6)
        bar.setStretch(0, 1)
        bar.setStretch(1, 1)
        main = column(bar, self.table, self._report_panel, self.note, gap=6, margins=8)
        main.setStretch(1, 7)
        main.setStretch(2, 3)
        side = column(Panel(column(self._only, margins=2)), gap=8)
        whole = row(gap=8)
        for box, part, share in ((whole, Panel(main), 78), (side, self.card, 64), (side, self._faults, 36)):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            box.addWidget(part, share)
        whole.addLayout(side, 22)
        return whole

    def _panel_for_report(self) -> QWidget:
        close = Button("sheet:close-report", tr("Close"), "mdi6.close", "icon")
        close.clicked.connect(self._close_report)
        self.report.setProperty("text_size", 14)
        panel = QWidget()
        panel.setLayout(row(self.report, column(close, None), gap=2))
        panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        panel.hide()
        return panel

    def _connect(self) -> None:
        table, commands = self.table, self.commands
        self._bench.history_changed.connect(self._follow_history)
        self._bench.begun.connect(self._begin)
        self.cards.typed.connect(commands.type)
        table.paste_wanted.connect(commands.paste)
        table.copy_wanted.connect(commands.copy)
        table.clear_wanted.connect(commands.clear)
        table.form_wanted.connect(self._open.click)
        table.selectionModel().currentChanged.connect(self._follow_cursor)
        table.horizontalHeader().sortIndicatorChanged.connect(self._arrange)
        commands.remarked.connect(self._say)
        commands.reported.connect(self._show_report)
        self.search.textEdited.connect(self._arrange)
        self._whose.picked.connect(self._list_only_mine)
        self._remove.clicked.connect(commands.remove)
        self._open.clicked.connect(lambda: self.form_wanted.emit(Fault("", table.current_key)))
        self._only.clicked.connect(self._switch)
        self._faults.chosen.connect(self._go_to_fault)

    def _begin(self) -> None:
        """At the card that the player has chosen, or else in the empty row, where a paste harms none."""
        if not self.isVisible():
            return
        bench = self._bench
        is_chosen = bench.in_view != first_record(bench.draft) or bench.in_view in bench.draft.trails
        self._arrange(at_the_end=not is_chosen)
        self.table.fit_columns()
        self.table.setFocus()

    def _arrange(self, *_: object, at_the_end: bool = False) -> None:
        table = self.table
        table.finish_typing()
        header = table.horizontalHeader()
        column = table.currentIndex().column()
        by, order = header.sortIndicatorSection(), header.sortIndicatorOrder()
        self.cards.arrange(self.search.text(), by, order, only_mine=self._only_mine)
        choices = [Choice(False, tr("All cards")), Choice(True, tr("Added or changed by you"))]
        self._whose.offer(choices, self._only_mine)
        keys = self.cards.keys
        table.go_to(len(keys) if at_the_end else self._row_in_view(or_else=0), column)
        if self.sender() is header:
            table.scrollToTop()

    def _row_in_view(self, or_else: int) -> int:
        keys = self.cards.keys
        return keys.index(self._bench.in_view) if self._bench.in_view in keys else or_else

    def _follow_history(self) -> None:
        """After undo, or with another pack, what was said of the last steps no longer holds."""
        if self._bench.history.index() < self._steps:
            self.cards.forget_refusals()
            self._report_panel.hide()
            self._say("", is_complaint=False)
        self._steps = self._bench.history.index()

    def _follow_draft(self) -> None:
        table = self.table
        at = table.currentIndex()
        is_undone = self._bench.in_view != self._in_view
        self._in_view = self._bench.in_view
        self.cards.follow()
        if is_undone or not table.currentIndex().isValid():
            table.go_to(self._row_in_view(or_else=at.row()) if is_undone else at.row(), at.column())

    def _follow_cursor(self) -> None:
        if key := self.table.current_key:
            self._in_view = key
            self._bench.show(key)
        self._show_note()

    def _list_only_mine(self, only_mine: bool) -> None:
        self._only_mine = only_mine
        self._arrange()

    def _switch(self, is_on: bool) -> None:
        self._bench.apply(tr("Only my cards"), self._bench.draft.with_only_my_cards(is_on))
        self._bench.check()

    def _go_to_fault(self, fault: Fault) -> None:
        if fault.key in self.cards.keys and not fault.stray:
            self.table.go_to(self.cards.keys.index(fault.key), self.cards.column_of(fault))
        elif fault.key == ("cards", ""):
            self.table.go_to(len(self.cards.keys), 0)
        else:
            self.form_wanted.emit(fault)
            return
        self.table.setFocus()

    def _say(self, remark: str, is_complaint: bool) -> None:
        self._remark = remark, is_complaint
        self._show_note()

    def _show_note(self) -> None:
        index, key = self.table.currentIndex(), self.table.current_key
        for button in (self._open, self._remove):
            button.forbid("" if key else tr("Choose a card first."))
        text, is_complaint = self._remark
        self.note.colour = theme.WARNING if is_complaint else theme.MUTED
        if key and (faults := self.cards.faults_at(key, self.cards.columns[index.column()])):
            text, self.note.colour = self.cards.remark_at(index), colour_of(faults)
        self.note.show_text(text or self.cards.remark_at(index) or self._hint())

    def _hint(self) -> Text:
        if (key := self.table.current_key) is None:
            return tr("Type a name to add a card, or paste rows from a spreadsheet. Tab and Enter move on.")
        if is_left_out(self.cards.draft, key):
            return tr("This card is left out of the deck until you change it.")
        column = self.cards.columns[self.table.currentIndex().column()]
        hint = column.field.label.hint
        return tr("{place}: {hint}").format(place=column.title, hint=hint) if hint else ""

    def _show_report(self, lines: Sequence[Text]) -> None:
        self._say("", is_complaint=False)
        self.report.setPlainText("\n".join(map(str, lines)))
        self._report_panel.show()
        # The table must know its new height before it scrolls.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def _close_report(self) -> None:
        self._report_panel.hide()
        self.table.setFocus()
