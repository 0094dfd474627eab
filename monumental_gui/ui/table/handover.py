"""What stands between one player's turn and the next: a warning, a guard, a banner and a curtain."""

from PySide6.QtCore import QDeadlineTimer, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication

from monumental_gui.ui.kit import (
    CHOOSING_KEYS,
    ENTER_KEYS,
    ButtonSpot,
    Label,
    Row,
    Sheet,
    Spot,
    Stage,
    centred,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    grid,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.banners import clearest
from monumental_gui.ui.kit.scene.buttons import button, lined_up
from monumental_gui.ui.kit.scene.fleeting import Banner
from monumental_gui.ui.table.contract import SeatLook
from monumental_gui.ui.table.seats import draw_name

_WARNING = QSizeF(420, 124)
_BUTTON = 32


class EndTurnWarning(Sheet):
    """Says what is left undone. The table stays open around it."""

    end_wanted = Signal()
    never_wanted = Signal()  # The turn is to end, and the warning never to come again.

    returns_focus = False  # On End turn, one key too many would bring it up again.

    def __init__(self) -> None:
        super().__init__(tr("Before you end your turn"), "warning")
        self._room = QRectF()
        self.text = self.add(Label("", 15))
        rows = (
            button("go-back", tr("Go back"), self.close, "primary"),
            button("end-anyway", tr("End turn anyway"), self.end_wanted.emit),
            button("never-warn", tr("End and never warn"), self.never_wanted.emit),
        )
        self._buttons = [self.add(ButtonSpot(row)) for row in rows]

    def set_room(self, room: QRectF) -> None:
        self._room = room
        self._find_place()

    def open(self) -> None:
        self._find_place()
        super().open()

    def _find_place(self) -> None:
        """In a lower corner, and if it can be, clear of what it speaks of."""
        size = _WARNING
        if self._room.width() < size.width():
            size = QSizeF(self._room.width(), size.height() + _BUTTON)
        left = QRectF(QPointF(self._room.left(), self._room.bottom() - size.height()), size)
        right = left.translated(self._room.width() - left.width(), 0)
        self.set_place(clearest([right, left], self))

    def on_key(self, key: int) -> bool:
        if key in CHOOSING_KEYS:
            self.close()
            return True
        return super().on_key(key)

    def lay_out(self) -> None:
        super().lay_out()
        body = self.body
        rows = [spot.row for spot in self._buttons]
        strip = body.adjusted(0, body.height() - _BUTTON, 0, 0)
        if self.rect.width() < _WARNING.width():
            below = strip.translated(0, 4)
            strip.translate(0, -_BUTTON - 2)
            places = [*grid(strip, 2, 2), below]
        else:
            places = lined_up(rows, strip)
        self.text.set_place(QRectF(body.topLeft(), strip.topRight()).adjusted(0, -6, 0, -4))
        for spot, place in zip(self._buttons, places, strict=True):
            spot.set_place(place)


class ClickGuard:
    """Tells the rest of a double or triple click from a click that is meant."""

    def __init__(self) -> None:
        self._point = QPointF()
        self._until = QDeadlineTimer(0)

    def arm(self) -> None:
        self._until = QDeadlineTimer(2 * QApplication.doubleClickInterval())

    def swallows(self, point: QPointF) -> bool:
        """Told of every press."""
        if (point - self._point).manhattanLength() > QApplication.startDragDistance():
            self._until = QDeadlineTimer(0)
        self._point = point
        return not self._until.hasExpired()


class TurnBanner:
    """Names the player whose turn begins, for a moment.

    It does not stay, since it lies over cards that they need to read. Both bars go on naming them.
    """

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._banner: Banner | None = None

    def announce(self, look: SeatLook) -> None:
        self.dismiss()
        self._banner = self._stage.announce(look.name, tr("It is your turn"), look.glyph, look.colour)

    def dismiss(self) -> None:
        if self._banner:
            self._stage.director.skip()  # It may still be waiting for its beat.
            self._stage.banners.take_down(self._banner)
            self._banner = None


class CurtainRow(Row, frozen=True):
    look: SeatLook | None = None


class Curtain(Spot[CurtainRow]):
    """Hides the whole table until the next player is alone with it."""

    tab_stop = True
    glows = False

    def __init__(self, picture: str) -> None:
        super().__init__(CurtainRow("curtain", ""))
        self._picture = picture
        self._barred: tuple[int, ...] = ()
        self.hide()

    def bar(self, key: int | None) -> None:
        """The key that brings the curtain down may still be held or tapped, so it never lifts it."""
        self._barred = next((same for same in (ENTER_KEYS, (Qt.Key.Key_Space,)) if key in same), ())
        self.update()

    def bars(self, key: int) -> bool:
        return key in self._barred

    @property
    def instruction(self) -> str:
        if self.bars(Qt.Key.Key_Return):
            return tr("When nobody else is looking, click or press Space.")
        return tr("When nobody else is looking, click or press Enter.")

    def draw_for(self, look: SeatLook | None) -> None:
        if look:
            self.set_row(CurtainRow("curtain", tr("Pass the screen to {name}").format(name=look.name), look))
        self.setVisible(look is not None)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if (look := self.row.look) is None:
            return
        draw_picture(painter, self._picture, rect, 10)
        draw_panel(painter, rect, theme.faded(theme.TABLE, 0.55))
        plate = centred(rect.center(), 620, 300)
        draw_panel(painter, plate, theme.PANEL, 16, border=theme.ACCENT, border_width=1, shadow=True)
        draw_disc(painter, look.glyph, centred(plate.center() - QPointF(0, 82), 84), look.colour)

        def line(top: float, height: float) -> QRectF:
            return QRectF(plate.left() + 24, plate.top() + top, plate.width() - 48, height)

        # Translators: the player's name stands below this line.
        draw_text(painter, tr("Pass the screen to"), line(128, 26), 17, theme.MUTED, align="centre")
        draw_name(painter, look.name, line(156, 52), 38, "centre")
        draw_text(painter, self.instruction, line(236, 28), 17, theme.ACCENT, align="centre")
