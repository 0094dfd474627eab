"""The same window, run offscreen from the source.

It is given every click and key that the real one gets. So it knows where things lie and what should
be seen, and the product needs no hook for tests.
"""

import os
from collections.abc import Hashable
from itertools import product
from pathlib import Path

import click
from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QLoggingCategory, QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTabBar, QWidget

from checks import require
from monumental_gui.rivals import advise
from monumental_gui.ui.app.window import MainWindow
from monumental_gui.ui.kit import Stage, apply_theme
from monumental_gui.ui.screens.workshop.balance.dashboard import Dashboard
from monumental_gui.ui.screens.workshop.screen import WorkshopScreen
from monumental_gui.ui.table.screen import TableScreen

# The usual offscreen one is so small that it would shrink a dialog.
_SCREEN = Path(__file__).with_name("twin_screen.json")
# Across and down a spot, from its middle outwards.
_AIMS = sorted(product(range(1, 20), repeat=2), key=lambda aim: abs(aim[0] - 10) + abs(aim[1] - 10))


class Twin:
    def __init__(self, data: Path, size: tuple[int, int], save: Path | None) -> None:
        os.environ["MONUMENTAL_HOME"] = str(data)
        if QApplication.instance() is None:
            # The offscreen platform remarks on all that it cannot do.
            QLoggingCategory.setFilterRules("default.warning=false")
            apply_theme(QApplication(["twin", "-platform", f"offscreen:configfile={_SCREEN}"]))
        self.window = MainWindow()
        self.window.resize(*size)
        self.window.show()
        self._settle()
        if save:
            self.open(save)

    @property
    def table(self) -> TableScreen:
        require(self.window.table_in_view, "No table is in view.")
        assert self.window.table_in_view
        return self.window.table_in_view

    @property
    def workshop(self) -> WorkshopScreen:
        assert self.window.workshop
        return self.window.workshop.screen

    def open(self, save: Path) -> None:
        self.window.open(save)
        self._settle()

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
        """A tab goes by its title."""
        for control in filter(QWidget.isVisible, form.findChildren(QWidget)):
            if control.objectName() == name:
                return control.mapTo(self.window, control.rect().center())
            if isinstance(control, QTabBar):
                for tab in range(control.count()):
                    if control.tabText(tab) == name:
                        return control.mapTo(self.window, control.tabRect(tab).center())
        raise click.ClickException(f"There is no {name!r} in view.")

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
        if not (window := QApplication.activePopupWidget()):
            (window := self.windows()[-1]).activateWindow()
            QApplication.processEvents()
        QTest.keySequence(window.windowHandle(), QKeySequence(name))
        self._settle()

    def drop_on_card(self, file: Path) -> None:
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(file)])
        how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        for event in (QDragEnterEvent(QPoint(), *how), QDropEvent(QPointF(), *how)):
            QApplication.sendEvent(self.workshop.records.card, event)
        self._settle()

    def await_quick_game(self) -> None:
        dashboard = self.workshop.findChild(Dashboard)
        assert dashboard
        series = dashboard.series
        while series.is_running and series.results and not series.results.games:
            _run_briefly()
        require(series.is_running, f"The quick games have failed. {series.trouble}")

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
