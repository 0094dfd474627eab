"""The first thing that a player sees."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter

from monumental_gui.ui.kit import Item, Label, Stage, draw_text, theme, tr
from monumental_gui.ui.kit.scene.buttons import call
from monumental_gui.ui.kit.scene.placed import Backdrop, PlacedLayer, is_default_key

if TYPE_CHECKING:
    from monumental_gui.ui.screens.title.choices import Choices
    from monumental_gui.ui.screens.title.listings import SavedGames
    from monumental_gui.ui.screens.title.saved_games import SavedGamesSheet


class _Wordmark(Item):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_text(
            painter,
            "Monumental",
            QRectF(0, 0, rect.width(), 108),
            92,
            theme.ACCENT,
            heading=True,
            align="centre",
        )
        line = QRectF(0, 106, rect.width(), 26)
        taken = draw_text(
            painter, tr("An unofficial edition"), line, 18, weight=500, heading=True, align="centre"
        )
        for left in (taken.left() - 138, taken.right() + 18):
            painter.fillRect(QRectF(left, line.center().y(), 120, 1), theme.faded(theme.ACCENT, 0.7))


class TitleScreen(Stage):
    """Its first frame has the picture and the name. The choices depend on the saves, and follow."""

    appeared = Signal()  # The first frame has been painted.
    table_wanted = Signal()  # The game that waits in the window.
    continue_wanted = Signal(object)  # A listing.
    lesson_wanted = Signal(str)
    lessons_wanted = Signal()
    new_game_wanted = Signal(str)
    rematch_wanted = Signal(object)  # The listing of a finished game.
    stop_wanted = Signal(str)  # A challenge of the journey.
    challenges_wanted = Signal()
    browse_wanted = Signal()
    open_wanted = Signal(object)  # A path.
    delete_wanted = Signal(object)  # A path.
    records_wanted = Signal()
    workshop_wanted = Signal()

    def __init__(self, read_saves: Callable[[], SavedGames]) -> None:
        super().__init__()
        self._read_saves = read_saves
        self._choices: Choices | None = None
        self._painted = False
        self._backdrop = self.add(Backdrop())
        self._wordmark = self.add(_Wordmark())
        credit = tr(
            "Not made or endorsed by the games' designers or publishers. If you like them, buy the boxes."
        )
        self._credit = self.add(Label(credit, 13, theme.MUTED, align="centre"))
        self._layer = self.add(PlacedLayer())
        self.setAccessibleName(tr("Title screen"))
        self.laid_out.connect(self._place)
        self.chosen.connect(call)
        self.appeared.connect(self.refresh)
        self._place(self.logical_size)

    @cached_property
    def saved_games(self) -> SavedGamesSheet:
        from monumental_gui.ui.screens.title.saved_games import SavedGamesSheet

        sheet = self.add(SavedGamesSheet())
        sheet.open_wanted.connect(self.open_wanted)
        sheet.delete_wanted.connect(self.delete_wanted)
        return sheet

    def fill(self) -> None:
        from monumental_gui.ui.screens.title.choices import Choices

        saved = self._read_saves()
        self._choices = Choices(self, saved)
        self.saved_games.fill(saved)
        self._place(self.logical_size)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_default_key(self, event) and self._choices and not self.saved_games.isVisible():
            self.activate(self._layer.spots[self._choices.invitation.key])
        else:
            super().keyPressEvent(event)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """The end of a frame. Beneath a `paintEvent` of ours, an item's exception would crash PySide."""
        if not self._painted:
            self._painted = True
            QTimer.singleShot(0, self, self.appeared.emit)

    def refresh(self) -> None:
        if self._painted and self.isVisible():
            self.fill()

    def _place(self, size: QSizeF) -> None:
        room = QRectF(QPointF(), size)
        self._backdrop.set_place(room)
        self._wordmark.set_place(QRectF(room.center().x() - 450, room.center().y() - 322, 900, 136))
        self._credit.set_place(QRectF(0, room.bottom() - 30, room.width(), 22))
        if self._choices:
            below_name = QPointF(room.center().x(), self._wordmark.place.bottom())
            self.saved_games.hang(below_name + QPointF(0, 8))
            self._layer.present(self._choices.placed(below_name + QPointF(0, 36)))
