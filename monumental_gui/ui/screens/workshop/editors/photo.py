"""A record's picture."""

from typing import Any

from monumental_gui.content.pictures import held
from monumental_gui.ui.kit.widgets.form import row
from monumental_gui.ui.screens.workshop.editors.base import Editor
from monumental_gui.ui.screens.workshop.pictures.well import PictureWell
from monumental_gui.workshop.scope import Scope


class PhotoEditor(Editor):
    """It reports a new picture as its bytes, which the draft gives a name."""

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.well = PictureWell()
        self.well.picked.connect(lambda picture: self.edited.emit(picture, None))
        self.well.removed.connect(lambda: self.edited.emit("", None))
        self.setLayout(row(self.well))

    def present(self, value: Any, scope: Scope) -> None:
        sound = scope.draft.read(scope.key).sound or {}
        self.well.show_picture(held(sound.get("picture", "")))
