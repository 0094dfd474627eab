"""The chronicle, out of the way until it is wanted."""

from monumental_gui.ui.kit import ButtonRow, LogView, Sheet, inset, motion, tr
from monumental_gui.ui.kit.scene.buttons import button

_KEY = "chronicle"


class ChronicleDrawer(Sheet):
    def __init__(self, log: LogView) -> None:
        super().__init__(tr("Chronicle"), _KEY)
        self._log = self.add(log)

    def button(self) -> ButtonRow:
        """For the top bar."""
        return button(_KEY, tr("Chronicle"), self.toggle, "icon", "mdi6.script-text")

    def lay_out(self) -> None:
        super().lay_out()
        self._log.set_place(inset(self.body, -6, -4))

    def toggle(self) -> None:
        if self.isVisible():
            self.close()
            return
        self._log.follow()
        self.open()
        motion.slide(self, self.place, self.place.translated(self.rect.width(), 0))
