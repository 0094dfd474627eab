"""New, Open and Save, none of which loses work without asking."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from monumental_gui import catalog
from monumental_gui.content.packs.bundle import SUFFIX
from monumental_gui.engine import GameError
from monumental_gui.engine.words import tr
from monumental_gui.home import packs_folder, saved_packs
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.menu_button import add_item
from monumental_gui.ui.kit.widgets.pack_progress import progress_shown
from monumental_gui.ui.kit.widgets.save_dialog import ask_where_to_save, documents
from monumental_gui.ui.screens.workshop.name_dialog import ask_for_name
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.files import file_name, open_pack, save_pack, suffix_for
from monumental_gui.workshop.recovery import Unsaved

Then = Callable[[], object]


def _nothing() -> None:
    pass


class Filing(QObject):
    changed = Signal()
    # A pack of the packs folder has got another ending: its old path and its new one.
    moved = Signal(object, object)

    def __init__(self, bench: Workbench, screen: Callable[[], QWidget]) -> None:
        super().__init__(bench)
        self._screen = screen
        self._bench = bench
        # Where Save writes. Without one it asks for a name.
        self.path: Path | None = None
        self.name = ""
        # When the file was last read or written here.
        self._stamp: int | None = None

    @property
    def is_saved(self) -> bool:
        return self._bench.history.isClean()

    def offer_games(self, menu: QMenu) -> None:
        for game, listing in catalog.LISTINGS.items():
            add_item(menu, tr("A pack for {game}").format(game=listing.title), partial(self.new, game))

    def offer_packs(self, menu: QMenu) -> None:
        for path in saved_packs():
            add_item(menu, path.stem, partial(self.open, path))
        menu.addSeparator()
        add_item(menu, tr("A file from elsewhere…"), self._browse)

    def new(self, game: str, then: Then = _nothing) -> None:
        def begin() -> None:
            self._bench.begin(Draft.blank(game))
            self._belong_to(None)
            then()

        self.after_asking(begin)

    def open(self, path: Path) -> None:
        # An unchanged file is not read again, so that the history stays.
        if path != self.path or _stamp_of(path) != self._stamp:
            self.after_asking(partial(self._read, path))

    def restore(self, unsaved: Unsaved) -> None:
        self._bench.begin(unsaved.draft, unsaved.in_view)
        self._bench.history.resetClean()
        self._belong_to(unsaved.path)
        self._stamp = unsaved.stamp

    def unsaved(self) -> Unsaved:
        return Unsaved(self._bench.draft, self.path, self._stamp, self._bench.in_view)

    def save(self, then: Then = _nothing) -> None:
        if self.path is None:
            ask_for_name(
                self._screen(),
                tr("Save the pack"),
                self.name or tr("My box"),
                partial(self._save_named, then),
            )
        elif self.path.suffix.lower() != SUFFIX and suffix_for(self._bench.draft) == SUFFIX:
            self._write_unless_there(self.path.with_suffix(SUFFIX), then)
        elif _stamp_of(self.path) in (self._stamp, None):
            self._write(self.path, then)
        else:
            question = tr("{file} has been changed elsewhere since it was opened. Do you want to replace it?")
            self._ask_to_replace(question, self.path, then)

    def save_as(self) -> None:
        with suppress(OSError):
            packs_folder().mkdir(parents=True, exist_ok=True)
        folder = self.path.parent if self.path else packs_folder()
        suffix = suffix_for(self._bench.draft)
        suggested = folder / (file_name(self.name or tr("My box")) + suffix)
        kinds = tr("Packs (*{ending})").format(ending=suffix)
        ask_where_to_save(self._screen(), tr("Save the pack"), suggested, kinds, self._write)

    def after_asking(self, then: Then) -> None:
        if self.is_saved:
            then()
            return
        answers: dict[str, Then] = {tr("Save"): partial(self.save, then), tr("Discard the changes"): then}
        tell(
            self._screen(),
            tr("Workshop"),
            tr("The pack in the Workshop has changes that are not saved."),
            answers,
        )

    def _browse(self) -> None:
        kinds = tr("Packs (*.monupack *.toml *.zip);;All files (*)")
        name, _ = QFileDialog.getOpenFileName(self._screen(), tr("Open a pack"), str(documents()), kinds)
        if name:
            self.open(Path(name))

    def _read(self, path: Path) -> None:
        try:
            with progress_shown() as progress:
                draft, holds_more = open_pack(path, progress)
        except GameError as error:
            tell(self._screen(), tr("The pack cannot be opened"), str(error))
            return
        self._bench.begin(draft)
        is_ours_to_write = path.suffix.lower() in (".toml", SUFFIX) and not holds_more
        self._belong_to(path if is_ours_to_write else None, path.stem)

    def _save_named(self, then: Then, name: str) -> None:
        self._write_unless_there(packs_folder() / (file_name(name) + suffix_for(self._bench.draft)), then)

    def _write_unless_there(self, path: Path, then: Then) -> None:
        if _stamp_of(path) is not None:
            self._ask_to_replace(tr("{file} exists already. Do you want to replace it?"), path, then)
        else:
            self._write(path, then)

    def _ask_to_replace(self, question: str, path: Path, then: Then) -> None:
        answers = {tr("Replace it"): partial(self._write, path, then)}
        tell(self._screen(), tr("Save the pack"), question.format(file=path.name), answers)

    def _write(self, path: Path, then: Then = _nothing) -> None:
        try:
            save_pack(self._bench.draft, path)
        except GameError as error:
            tell(self._screen(), tr("The pack was not saved"), str(error))
            return
        self._retire_predecessor(path)
        self._bench.history.setClean()
        self._belong_to(path)
        then()

    def _retire_predecessor(self, path: Path) -> None:
        """The lists of saved packs would else show it twice, and set-up would play the stale one."""
        old = self.path
        is_outgrown = (
            old != path and old == packs_folder() / f"{path.stem}.toml" and path.parent == packs_folder()
        )
        if old and is_outgrown and _stamp_of(old) == self._stamp:
            with suppress(OSError):
                old.unlink()
                self.moved.emit(old, path)

    def _belong_to(self, path: Path | None, name: str = "") -> None:
        self.path = path
        self.name = path.stem if path else name
        self._stamp = _stamp_of(path) if path else None
        self.changed.emit()


def _stamp_of(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return None
