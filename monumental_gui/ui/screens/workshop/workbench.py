"""What all pages of the Workshop share: the draft, its history, its faults, and the record in view."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from monumental_gui.engine.words import Text
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.faults import Fault, faults_of_records, faults_of_the_whole
from monumental_gui.workshop.naming import first_record
from monumental_gui.workshop.ours import Key

_PAUSE_MS = 400


class Workbench(QObject):
    """A page changes the draft only through `apply`, and shows it anew when it has `changed`."""

    # The draft, the record in view, or the faults.
    changed = Signal()
    # Another pack has taken the draft's place.
    begun = Signal()
    # The whole pack has been checked, after a pause in the editing.
    checked = Signal()
    # The stack's own signals also come while the window is being destroyed.
    history_changed = Signal()
    # For the map in view.
    painter_wanted = Signal()

    def __init__(self, parent: QObject, draft: Draft) -> None:
        super().__init__(parent)
        self.history = QUndoStack(self)
        self.history.indexChanged.connect(self.history_changed)
        self.history.cleanChanged.connect(self.history_changed)
        self.draft = draft
        self.in_view = first_record(draft)
        self.faults: list[Fault] = []
        self._of_the_whole: list[Fault] = []
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.check)

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if not fault.is_warning]

    def begin(self, draft: Draft, in_view: Key | None = None) -> None:
        """With another pack, and no history."""
        self._of_the_whole = []
        self.history.clear()
        self.put(draft, in_view or first_record(draft))
        self.begun.emit()

    def apply(self, title: Text, draft: Draft, show: Key | None = None, *, run: Hashable = None) -> None:
        """One step of undo, however many records it changes. Steps of one `run`, such as typing, merge."""
        if draft.tables != self.draft.tables:
            self.history.push(_Step(self, str(title), draft, show or self.in_view, run))

    def show(self, key: Key) -> None:
        if key != self.in_view and key in self.draft:
            self.in_view = key
            self.changed.emit()

    def check(self) -> None:
        self._pause.stop()
        self._of_the_whole = faults_of_the_whole(self.draft)
        self._gather_faults()
        self.checked.emit()

    def put(self, draft: Draft, in_view: Key) -> None:
        """For the history."""
        self.draft = draft
        self.in_view = in_view if in_view in draft else first_record(draft)
        self._gather_faults()
        self._pause.start()

    def _gather_faults(self) -> None:
        """Until the next check, those of the whole are the last check's."""
        standing = [
            one for one in self._of_the_whole if not (one.key and one.key.id) or one.key in self.draft
        ]
        self.faults = [*faults_of_records(self.draft), *standing]
        self.changed.emit()


class _Step(QUndoCommand):
    def __init__(self, bench: Workbench, title: str, draft: Draft, in_view: Key, run: Hashable) -> None:
        super().__init__(title)
        self._bench = bench
        self._before = bench.draft, in_view if in_view in bench.draft else bench.in_view
        self._after = draft, in_view
        self._run = run and (in_view, run)

    def redo(self) -> None:
        self._bench.put(*self._after)

    def undo(self) -> None:
        self._bench.put(*self._before)

    def id(self) -> int:
        return 1 if self._run else -1

    def mergeWith(self, later: QUndoCommand) -> bool:
        if not isinstance(later, _Step) or later._run != self._run:
            return False
        self._after = later._after
        self.setObsolete(self._after[0].tables == self._before[0].tables)
        return True
