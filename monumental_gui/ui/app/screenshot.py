"""The table's picture, taken without a display."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, Qt
from PySide6.QtWidgets import QApplication

from monumental_gui.languages import ENGLISH
from monumental_gui.match import Match
from monumental_gui.match.files import write_atomically
from monumental_gui.ui.app.language import install_language
from monumental_gui.ui.kit import apply_theme, motion
from monumental_gui.ui.kit.widgets.style import STYLE_ARGUMENTS
from monumental_gui.ui.settings import Preferences
from monumental_gui.ui.table.screen import TableScreen


def take_screenshot(
    match: Match, out: Path, size: tuple[int, int], at: int | None = None, language: str = ENGLISH
) -> None:
    """Writes a PNG of the table after `at` decisions, or at the end. Reads and writes nothing else."""
    if QApplication.instance() is None:
        apply_theme(QApplication(["monumental", *STYLE_ARGUMENTS, "-platform", "offscreen"]))
    install_language(language)
    screen = TableScreen(match if at is None else match.branch(at), Preferences())
    screen.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    screen.resize(*size)
    screen.show()
    if screen.session.over:
        screen.show_scores()
    elif screen.session.curtained:
        # The table as an onlooker sees it says more than the curtain, and gives no hand away.
        screen.open_replay(screen.match.decisions)
    motion.finish_all()
    picture = screen.grab().toImage()
    png = QBuffer()
    screen.deleteLater()
    QApplication.sendPostedEvents(screen, QEvent.Type.DeferredDelete)
    if picture.size().toTuple() != size:
        picture = picture.scaled(*size, mode=Qt.TransformationMode.SmoothTransformation)
    picture.save(png, "PNG")  # type: ignore[call-overload]  # The stubs ask for bytes, which Qt refuses.
    write_atomically(Path(out), bytes(png.data().data()))
