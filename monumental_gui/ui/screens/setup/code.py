"""The dialogs in which a game's code is copied, and a friend's is entered."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QPushButton, QWidget

from monumental_gui import codes
from monumental_gui.content import Content
from monumental_gui.engine.words import Text, listed, tr, trn
from monumental_gui.match import Match
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.widgets.dialogs import InfoDialog, plain_label, tell
from monumental_gui.ui.screens.setup.draft import SetupDraft

_WIDTH = 560


def show_code_of(match: Match, parent: QWidget) -> None:
    """Or says why it has none."""
    game = match.game
    if why := codes.why_no_code(match):
        tell(parent, tr("Game code"), why)
        return
    code = codes.code_of(game, free_rewind=match.free_rewind)
    _open(InfoDialog(parent, tr("Game code"), *_to_copy(code, game.setup.packs)))


class CodeDialog(InfoDialog):
    """At set-up."""

    entered = Signal(object)  # What a friend's code says.

    def __init__(self, parent: QWidget, draft: SetupDraft, with_packs: Callable[[str], Content]) -> None:
        field = _field("code:entry", tr("A friend's code"))
        use = _button("code:use", tr("Set it up"))
        use.setProperty("primary", True)
        fault = plain_label("", "warning")
        fault.setObjectName("code:fault")
        # Room for the longest of them, so that nothing moves when one appears.
        fault.setMinimumHeight(theme.scaled(62))
        fault.setAlignment(Qt.AlignmentFlag.AlignTop)
        own = _to_copy(draft.code(), draft.dealt.setup.packs) if draft.dealt else [plain_label(draft.error)]
        invitation = plain_label(tr("Or paste a friend's code here, to set up the very same game."))
        super().__init__(parent, tr("Game code"), *own, invitation, _line(field, use), fault)
        self._with_packs = with_packs
        self._field = field
        self._fault = fault
        field.textEdited.connect(fault.clear)
        use.clicked.connect(self._use)
        use.setDefault(True)
        _open(self)
        field.setFocus()

    def _use(self) -> None:
        try:
            shared = codes.read_code(self._field.text(), self._with_packs)
        except codes.CodeError as error:
            self._fault.setText(str(error))
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, str(error)))
            self._field.setFocus()
            return
        self.accept()
        self.entered.emit(shared)


def _open(dialog: InfoDialog) -> None:
    dialog.resize(theme.scaled(_WIDTH), dialog.sizeHint().height())
    dialog.open()


def _to_copy(code: str, packs: tuple[str, ...]) -> list[QWidget]:
    field = _field("code:own", tr("This game's code"))
    field.setText(code)
    field.setCursorPosition(0)
    field.setReadOnly(True)
    button = _button("code:copy", tr("Copy"))

    def copy() -> None:
        QGuiApplication.clipboard().setText(code)
        button.setText(tr("Copied"))

    button.clicked.connect(copy)
    about = tr("This code gives a friend the same seats, map and deal. It holds no names.")
    parts = [plain_label(about), _line(field, button)]
    if packs:
        needs = trn(
            "Your friend also needs the pack {files}.",
            "Your friend also needs the packs {files}, in that order.",
            len(packs),
        )
        parts.append(plain_label(needs.format(files=listed(packs)), "accent"))
    return parts


def _field(key: str, name: Text) -> QLineEdit:
    field = QLineEdit()
    field.setObjectName(key)
    field.setAccessibleName(str(name))
    field.setFont(theme.font(theme.scaled(20), 600))
    return field


def _button(key: str, text: str) -> QPushButton:
    button = QPushButton(text)
    button.setObjectName(key)
    button.setMinimumWidth(theme.scaled(110))
    return button


def _line(field: QLineEdit, button: QPushButton) -> QWidget:
    line = QWidget()
    row = QHBoxLayout(line)
    row.setContentsMargins(0, 0, 0, 0)
    row.addWidget(field, 1)
    row.addWidget(button)
    return line
