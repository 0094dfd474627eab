"""The modules and the options."""

from functools import partial

from PySide6.QtCore import QMargins, Signal
from PySide6.QtWidgets import QWidget

from monumental_gui.content import Amount
from monumental_gui.engine.words import tr, trn
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.form import Panel, ScrollingList, column, row
from monumental_gui.ui.kit.widgets.form_controls import SpinBox, Switch
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, heading
from monumental_gui.ui.screens.setup.draft import SetupDraft


class _ListPanel(Panel):
    changed = Signal()

    def __init__(self, title: str, parts: list[QWidget]) -> None:
        top = row(heading(title), margins=QMargins(6, 0, 6, 0))
        below = ScrollingList(column(*parts, None, gap=1))
        super().__init__(column(top, below, gap=2, margins=QMargins(4, 6, 4, 6)))


class _AmountRow(QWidget):
    """How much of a module, with advice against too much."""

    def __init__(self, id: str, amount: Amount) -> None:
        super().__init__()
        self._amount = amount
        self.number = SpinBox(f"amount:{id}", str(amount.title), amount.allowed)
        self._advice = Paragraph(amount.advice, colour=theme.WARNING)
        self._advice.setObjectName(f"advice:{id}")
        line = row(Paragraph(amount.title, 15, theme.PARCHMENT), self.number)
        line.setStretch(0, 1)
        self.setLayout(column(line, self._advice, gap=3, margins=QMargins(53, 0, 6, 4)))

    def show_number(self, number: int) -> None:
        too_many = number > self._amount.advised_most
        self.number.show_value(number)
        self.number.setAccessibleDescription(self._advice.text() if too_many else "")
        self._advice.setVisible(too_many)


class ModulesPanel(_ListPanel):
    width_share = 13

    def __init__(self, draft: SetupDraft) -> None:
        switches: dict[str, Switch] = {}
        amounts: dict[str, _AmountRow] = {}
        parts: list[QWidget] = []
        for id, module in draft.switchable.items():
            switches[id] = Switch(f"module:{id}", module.title, module.blurb)
            parts.append(switches[id])
            if module.amount:
                amounts[id] = _AmountRow(id, module.amount)
                parts.append(amounts[id])
        super().__init__(tr("Modules"), parts)
        self._draft = draft
        self._switches = switches
        self._amounts = amounts
        for id, switch in switches.items():
            switch.clicked.connect(partial(self._switch, id))
        for id, amount in amounts.items():
            amount.number.valueChanged.connect(partial(self._set_amount, id))

    def refresh(self) -> None:
        in_play = self._draft.modules_in_play
        for id, switch in self._switches.items():
            needed = id in in_play and id not in self._draft.modules
            switch.show_state(id in in_play, tr("Needed by your choices") if needed else "")
            switch.setEnabled(not needed)
        for id, amount in self._amounts.items():
            amount.setVisible(id in in_play)
            if id in in_play:
                amount.show_number(in_play[id])

    def _switch(self, id: str) -> None:
        self._draft.switch_module(id)
        self.changed.emit()

    def _set_amount(self, id: str, number: int) -> None:
        self._draft.modules[id] = number
        self.changed.emit()


class OptionsPanel(_ListPanel):
    width_share = 15

    def __init__(self, draft: SetupDraft) -> None:
        switches = [Switch(f"option:{each.id}", each.title, each.blurb) for each in draft.all_options]
        blurb = tr("Undo anything, even a reveal. It earns no progress.")
        free_rewind = Switch("free-rewind", tr("Free rewind"), blurb)
        super().__init__(tr("Options"), [*switches, free_rewind])
        self._draft = draft
        self._switches = list(zip(draft.all_options, switches, strict=True))
        self._free_rewind = free_rewind
        for option, switch in self._switches:
            switch.clicked.connect(partial(self._switch, option.id))
        free_rewind.clicked.connect(self._set_free_rewind)

    def refresh(self) -> None:
        seats = len(self._draft.seats)
        suggestion = trn("Suggested for {n} seat", "Suggested for {n} seats", seats).format(n=seats)
        for option, switch in self._switches:
            remark = suggestion if seats in option.suggested_for else ""
            works = self._draft.can_use(option)
            switch.show_state(works and option.id in self._draft.options, remark if works else option.if_idle)
            switch.setEnabled(works)
        self._free_rewind.show_state(self._draft.free_rewind)

    def _switch(self, id: str) -> None:
        self._draft.switch_option(id)
        self.changed.emit()

    def _set_free_rewind(self, on: bool) -> None:
        self._draft.free_rewind = on
        self.changed.emit()
