"""The menu bar as the first frame shows it. `menus.py` fills its menus."""

from PySide6.QtWidgets import QMenuBar, QWidget

from monumental_gui.ui.kit import tr


class MenuBar(QMenuBar):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        titles = (tr("&Game"), tr("&Turn"), tr("&View"), tr("&Settings"), tr("&Help"))
        self.menus = [self.addMenu(title) for title in titles]
