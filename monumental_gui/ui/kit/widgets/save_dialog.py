"""Asks where to write a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.widgets.dialogs import tell


def documents() -> Path:
    """Or else the home: a dialog would take a missing folder for the name of a file."""
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    return folder if folder.is_dir() else Path(QDir.homePath())


def ask_where_to_save(
    parent: QWidget, title: str, suggested: Path, kinds: str, write: Callable[[Path], object]
) -> None:
    """Calls `write` unless the player backs out. The name always ends as the suggested one does."""
    from monumental_gui.match.files import exists

    name, _ = QFileDialog.getSaveFileName(parent, title, str(suggested), kinds)
    if not name:
        return
    # Without its ending, the dialog that opens such files would hide it.
    if name.lower().endswith(suggested.suffix):
        write(Path(name))
        return
    path = Path(name.removesuffix(".") + suggested.suffix)
    if not exists(path):
        write(path)
        return
    # The dialog has asked about the name as typed, and no other.
    question = tr("{file} exists already. Do you want to replace it?").format(file=path.name)
    tell(parent, title, question, {tr("Replace it"): lambda: write(path)})
