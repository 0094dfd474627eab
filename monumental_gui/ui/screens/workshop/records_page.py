"""One record at a time: the list, its form, and its card above the pack's faults."""

from PySide6.QtWidgets import QSizePolicy

from monumental_gui.engine.words import message, paragraph, tr
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.form import column, row
from monumental_gui.ui.screens.workshop.editors.photo import PhotoEditor
from monumental_gui.ui.screens.workshop.fault_list import FaultList
from monumental_gui.ui.screens.workshop.live_card import LiveCard
from monumental_gui.ui.screens.workshop.page import Page
from monumental_gui.ui.screens.workshop.record_chooser import RecordChooser
from monumental_gui.ui.screens.workshop.record_form import RecordForm
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.faults import Fault


class RecordsPage(Page):
    title = message("Cards and rules")

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.chooser = RecordChooser(bench)
        self.form = RecordForm(bench)
        self.card = LiveCard(bench)
        self._faults = FaultList(bench)
        # It takes a photo that is dropped on the card.
        self._photo_editor: PhotoEditor | None = None
        side = column(gap=8)
        whole = row(gap=8)
        for box, part, share in (
            (whole, self.chooser, 21),
            (whole, self.form, 56),
            (side, self.card, 64),
            (side, self._faults, 36),
        ):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            box.addWidget(part, share)
        whole.addLayout(side, 23)
        self.setLayout(whole)
        self.setFocusProxy(self.chooser.search)
        self.chooser.form_wanted.connect(self.form.go_to)
        self._faults.chosen.connect(self.go_to)

    def refresh(self) -> None:
        for part in (self.chooser, self.form, self.card, self._faults):
            part.refresh()
        is_removed = self.bench.draft.status(self.bench.in_view) == "removed"
        self._send_drops_to(None if is_removed else self.form.photo_editor)

    def go_to(self, fault: Fault) -> None:
        if fault.key and fault.key in self.bench.draft:
            self.bench.show(fault.key)
            self.form.go_to(fault.way)
        elif fault.key:
            self.chooser.show_kind(fault.key.section)
        if fault.stray:
            self._offer_to_take_out(fault)

    def _offer_to_take_out(self, fault: Fault) -> None:
        title = tr("Take it out")
        words = paragraph([fault.text, tr("The Workshop has no field for it. Take it out of the pack?")])
        answers = {title: lambda: self.bench.apply(title, self.bench.draft.without(fault.stray))}
        tell(self, tr("Workshop"), words, answers)

    def _send_drops_to(self, editor: PhotoEditor | None) -> None:
        if editor is self._photo_editor:
            return
        if self._photo_editor:
            self.card.removeEventFilter(self._photo_editor.well)
        self._photo_editor = editor
        self.card.setAcceptDrops(False)
        if editor:
            editor.well.take_drops_on(self.card)
