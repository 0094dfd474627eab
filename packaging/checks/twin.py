"""The same window, run offscreen from the source.

It is given every click and key that the real one gets. So it knows where things lie and what should
be seen, and the product needs no hook for tests.
"""

import os
from collections.abc import Hashable
from itertools import product
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QLoggingCategory, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from checks import require
from monumental_gui.rivals import advise
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import Stage, apply_theme
from monumental_gui.ui.table.screen import TableScreen

# Across and down a spot, from its middle outwards.
_AIMS = sorted(product(range(1, 20), repeat=2), key=lambda aim: abs(aim[0] - 10) + abs(aim[1] - 10))


class Twin:
    def __init__(self, data: Path, size: tuple[int, int], save: Path | None) -> None:
        os.environ["MONUMENTAL_HOME"] = str(data)
        if QApplication.instance() is None:
            # The offscreen platform remarks on all that it cannot do.
            QLoggingCategory.setFilterRules("default.warning=false")
            apply_theme(QApplication(["twin", "-platform", "offscreen"]))
        self.window = MainWindow()
        self.window.resize(*size)
        self.window.show()
        self._settle()
        if save:
            self.window.open(save)
            self._settle()

    @property
    def table(self) -> TableScreen:
        require(self.window.table_in_view, "No table is in view.")
        assert self.window.table_in_view
        return self.window.table_in_view

    def windows(self) -> list[QWidget]:
        """The main one, and then any dialog."""
        others = (each for each in QApplication.topLevelWidgets() if each is not self.window)
        return [self.window, *(each for each in others if each.isVisible())]

    def picture(self) -> Image.Image:
        """Of the foremost window."""
        self._settle()
        return ImageQt.fromqpixmap(self.windows()[-1].grab())

    def point_of(self, key: Hashable) -> QPoint:
        """A pixel of the main window at which nothing covers the spot, or the control of a form."""
        stage = self.window.stage
        if not isinstance(stage, Stage):
            return self._point_of_control(stage, str(key))
        spot = stage.spot(key)
        require(spot, f"There is no {key!r} among {[each.row.key for each in stage.spots()]}.")
        assert spot
        rect = spot.stage_rect
        aims = (rect.topLeft() + QPointF(rect.width() * x, rect.height() * y) / 20 for x, y in _AIMS)
        point = next((aim for aim in aims if stage.item_at(aim) is spot), None)
        require(point, f"{key!r} is covered.")
        assert point
        return stage.viewport().mapTo(self.window, stage.mapFromScene(point))

    def _point_of_control(self, form: QWidget, name: str) -> QPoint:
        control = form.findChild(QWidget, name)
        require(control and control.isVisible(), f"There is no {name!r} in view.")
        assert control
        return control.mapTo(self.window, control.rect().center())

    def next_move(self) -> list[Hashable]:
        """The spots to click for what an easy rival would do."""
        table = self.table
        game = self.table.match.game
        choices = advise(game, "easy").choices
        ending = table.table.end_turn(table.moment)
        if ending and tuple(ending.choices) == tuple(choices):
            return ["end-turn"]
        return list(table.table.keys_for(table.moment.game, choices))

    def click(self, point: QPoint, rest: QPoint) -> None:
        handle = self.window.windowHandle()
        QTest.mouseMove(handle, point)
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=point)
        QTest.mouseMove(handle, rest)
        self._settle()

    def press(self, name: str) -> None:
        (window := self.windows()[-1]).activateWindow()
        QApplication.processEvents()
        QTest.keySequence(window.windowHandle(), QKeySequence(name))
        self._settle()

    def await_review(self) -> None:
        analysis = self.window.reviewer.analysis
        assert analysis
        while analysis.errand.busy:
            _run_briefly()
        require(analysis.review.is_complete, f"The review has failed. {analysis.trouble}")

    def _settle(self) -> None:
        # A screen may put work off until it has been painted, and that work a second paint.
        for _ in range(3):
            _run_briefly()
        while (table := self.window.table_in_view) and table.session.adviser.busy:
            _run_briefly()


def _run_briefly() -> None:
    loop = QEventLoop()
    QTimer.singleShot(15, loop.quit)
    loop.exec()
