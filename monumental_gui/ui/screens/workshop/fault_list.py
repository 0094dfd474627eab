"""All the pack's faults and warnings. Choosing one goes to it."""

from PySide6.QtCore import Signal

from monumental_gui.engine.words import Text, message, tr, trn
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.form import Panel, column
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.screens.workshop.fault_lines import FaultLines
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.faults import Fault
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.shapes import form_of

# Laying out more would slow every key. The rest follow as these are mended.
_MOST_LISTED = 50
_ADVICE = message("Pick a card on the left and change it, or add your own. Then click Play.")


class FaultList(Panel):
    chosen = Signal(object)

    def __init__(self, bench: Workbench, advice: Text = _ADVICE) -> None:
        """The `advice` stands there while the pack is empty."""
        self._bench = bench
        self._advice = advice
        self._listed: list[Fault] = []
        self._verdict = Paragraph(size=15, weight=600)
        self._verdict.setObjectName("verdict")
        self._list = FaultLines("faults")
        lines = column(self._verdict, self._list, None, margins=8)
        lines.setStretch(1, 100)
        super().__init__(lines)
        self._list.chosen.connect(self._choose)

    def refresh(self) -> None:
        faults = sorted(self._bench.faults, key=lambda fault: fault.is_warning)
        self._show_verdict(len(self._bench.errors), len(faults))
        self._listed = faults[:_MOST_LISTED]
        self._list.show_lines([(self._in_words(fault), fault.is_warning) for fault in self._listed])

    def _show_verdict(self, errors: int, faults: int) -> None:
        if errors:
            words = trn("Mend {n} fault before you play.", "Mend {n} faults before you play.", errors)
            self._say(words.format(n=errors), theme.WARNING)
        elif faults:
            words = trn("Ready to play, with {n} warning.", "Ready to play, with {n} warnings.", faults)
            self._say(words.format(n=faults), theme.ACCENT)
        elif self._bench.draft.trails:
            self._say(tr("Ready to play."), theme.GOOD)
        else:
            self._say(str(self._advice), theme.MUTED)

    def _say(self, text: str, colour: str) -> None:
        self._verdict.colour = colour
        self._verdict.show_text(text)

    def _in_words(self, fault: Fault) -> str:
        draft = self._bench.draft
        if fault.key is None:
            return str(fault.text)
        field = form_of(draft.struct(fault.key)).get(str(fault.way[0])) if fault.way else None
        place = side_by_side([name_of(draft, fault.key), *([field.label.title] if field else [])])
        return tr("{place}: {fault}").format(place=place, fault=fault.text)

    def _choose(self, at: int) -> None:
        self.chosen.emit(self._listed[at])
