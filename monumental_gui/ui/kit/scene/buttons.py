"""Buttons whose offer is a function to call."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.ui.kit import ButtonRow, ButtonSpot, Offer, Text, Tip
from monumental_gui.ui.kit.scene.controls import Look

_GAP = 8


def button(
    key: Hashable,
    name: Text,
    act: Callable[[], object],
    look: Look = "secondary",
    glyph: str = "",
    *,
    unless: Text | None = "",
    tip: Text = "",
) -> ButtonRow:
    """`unless` is the reason why it cannot be pressed, if there is one."""
    offer = Offer(reason=unless) if unless else Offer((act,))
    return ButtonRow(key, name, look, glyph, offer=offer, tip=Tip(lines=(tip,)) if tip else None)


def call(choices: Sequence[object]) -> bool:
    """Calls an offer's function. False if its choices are not one."""
    if not callable(act := choices[0]):
        return False
    act()
    return True


class RepeatingButton(ButtonSpot):
    """For a button that is pressed many times in a row."""

    repeats = True


def lined_up(rows: Sequence[ButtonRow], within: QRectF, align: float = 1, primary: float = 0) -> list[QRectF]:
    """Places for buttons side by side. `align` runs from 0, left, to 1; `primary` is its least width."""
    widths = [
        within.height()
        if row.look == "icon"
        else max(ButtonSpot.width_for(row), primary if row.look == "primary" else 0)
        for row in rows
    ]
    room = within.width() - _GAP * (len(rows) - 1)
    squeeze = min(1, room / max(1, sum(widths)))
    x = within.left() + (room - sum(widths) * squeeze) * align
    places = []
    for width in widths:
        places.append(QRectF(x, within.top(), width * squeeze, within.height()))
        x += width * squeeze + _GAP
    return places
