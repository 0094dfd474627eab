"""The sheet on which packs are added, and their errors, warnings and changes are read."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMargins, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QListView, QListWidget, QListWidgetItem, QMenu, QWidget

from monumental_gui import catalog
from monumental_gui.content.packs.recognizing import game_of
from monumental_gui.engine.words import tr
from monumental_gui.home import saved_packs
from monumental_gui.ui.kit import glyph_icon, theme
from monumental_gui.ui.kit.widgets.dropping import file_in
from monumental_gui.ui.kit.widgets.form import column, row, zoom_of
from monumental_gui.ui.kit.widgets.form_controls import Button
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, heading, plain_tip
from monumental_gui.ui.kit.widgets.menu_button import MenuButton, add_item
from monumental_gui.ui.screens.setup.draft import SetupDraft

_SIZE = QSize(860, 540)
_MOST_PACKS = 8


class PacksDialog(QDialog):
    changed = Signal()
    workshop_wanted = Signal(object)
    help_wanted = Signal(str)

    def __init__(self, draft: SetupDraft, parent: QWidget) -> None:
        super().__init__(parent)
        self._draft = draft
        self.setWindowTitle(tr("Packs"))
        self.setProperty("sheet", True)
        self.setAcceptDrops(True)
        about = tr(
            "A pack is a file that changes cards, pictures, maps or numbers, for example to match your box. "
            "Packs apply in this order, and a saved game keeps what it began with."
        )
        self.files = _list("packs:files", tr("Packs"))
        self.findings = _list("packs:findings", tr("Errors, warnings and changes"))
        self.findings.setWordWrap(True)
        self._saved = MenuButton("packs:saved", tr("Add one of yours…"), "mdi6.bookshelf", self._offer_saved)
        self._edit = Button("packs:edit", tr("Edit this pack"), "mdi6.pencil")
        workshop = Button("packs:workshop", tr("Open the Workshop"), "mdi6.hammer-wrench")
        self._add = Button("packs:add", tr("Add a pack…"), "mdi6.plus")
        self._remove = Button("packs:remove", tr("Remove this pack"), "mdi6.close")
        self._read = Button("packs:read", tr("Read them again"), "mdi6.refresh")
        help = Button("packs:help", tr("How to write a pack"), "mdi6.help-circle-outline")
        self._done = Button("packs:done", tr("Done"), look="primary")
        self._done.setDefault(True)
        body = column(
            heading(tr("Packs"), 22),
            Paragraph(about, 15),
            row(self.files, column(self._saved, self._add, self._edit, self._remove, self._read, None)),
            heading(self.findings.accessibleName()),
            self.findings,
            row(workshop, help, None, self._done),
            gap=8,
            margins=QMargins(16, 10, 16, 14),
        )
        body.setStretch(2, 1)
        body.setStretch(4, 2)
        self.setLayout(body)
        for button in (self._saved, self._add, self._edit, self._remove, self._read, workshop, help):
            # Enter then presses the one that Tab has reached.
            button.setAutoDefault(True)
        self._add.clicked.connect(self._add_pack)
        self._remove.clicked.connect(self._remove_pack)
        self._read.clicked.connect(self._read_packs)
        self._edit.clicked.connect(lambda: self._go_to_workshop(Path(draft.packs[self.files.currentRow()])))
        workshop.clicked.connect(lambda: self._go_to_workshop(None))
        help.clicked.connect(self._ask_for_help)
        self._done.clicked.connect(self.accept)

    def open(self) -> None:
        self._refresh()
        self.resize(_SIZE * zoom_of(self))
        self._done.setFocus()
        super().open()

    def add(self, path: Path) -> None:
        self._draft.add_pack(path.absolute())
        self._refresh()
        self.changed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if file_in(event.mimeData()) and self._add.isEnabled():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := file_in(event.mimeData()):
            event.acceptProposedAction()
            # Whoever dragged it waits until this returns.
            QTimer.singleShot(0, self, lambda: self.add(path))

    def _refresh(self) -> None:
        draft = self._draft
        self.files.clear()
        for path in draft.packs:
            item = QListWidgetItem(glyph_icon("mdi6.package-variant"), Path(path).name, self.files)
            item.setToolTip(plain_tip(path))
        if not draft.packs:
            self.files.addItem(tr("There is no pack yet."))
        self.files.setCurrentRow(len(draft.packs) - 1)
        self.files.setEnabled(bool(draft.packs))
        self.findings.clear()
        for lines, glyph, colour in (
            (draft.pack_error.splitlines(), "mdi6.alert-octagon", theme.WARNING),
            (draft.pack_warnings, "mdi6.alert", theme.ACCENT),
            (draft.pack_changes, "mdi6.check", theme.GOOD),
        ):
            icon = glyph_icon(glyph, colour)
            for line in lines:
                self.findings.addItem(QListWidgetItem(icon, str(line)))
        self._add.forbid("" if len(draft.packs) < _MOST_PACKS else tr("No more packs can be added."))
        self._saved.setVisible(self._add.isEnabled() and bool(self._not_added()))
        for button in (self._edit, self._remove, self._read):
            button.forbid("" if draft.packs else tr("There is no pack yet."))

    def _not_added(self) -> list[Path]:
        """Of those that the Workshop has saved for this game. An unreadable one is offered, to learn why."""
        others = (path for path in saved_packs() if path not in map(Path, self._draft.packs))
        games = {game: catalog.parts_of(game) for game in catalog.GAMES}
        return [path for path in others if game_of(path, games) in (self._draft.type.id, None)]

    def _offer_saved(self, menu: QMenu) -> None:
        for path in self._not_added():
            add_item(menu, path.stem, partial(self.add, path))

    def _go_to_workshop(self, path: Path | None) -> None:
        self.accept()
        self.workshop_wanted.emit(path)

    def _add_pack(self) -> None:
        kinds = tr("Packs (*.monupack *.toml *.zip);;All files (*)")
        path, _ = QFileDialog.getOpenFileName(self, tr("Add a pack"), "", kinds)
        if path:
            self.add(Path(path))

    def _remove_pack(self) -> None:
        del self._draft.packs[self.files.currentRow()]
        self._read_packs()

    def _read_packs(self) -> None:
        self._draft.read_packs()
        self._refresh()
        self.changed.emit()

    def _ask_for_help(self) -> None:
        self.accept()
        self.help_wanted.emit("packs")


def _list(key: str, name: str) -> QListWidget:
    view = QListWidget()
    view.setObjectName(key)
    view.setAccessibleName(name)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
    view.setResizeMode(QListView.ResizeMode.Adjust)
    view.setMinimumHeight(1)
    return view
