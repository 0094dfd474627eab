"""How a Monster moves where it stands."""

from math import pi, sin

from PySide6.QtGui import QTransform

from monumental_gui.ui.kit import Item, motion


def rear_up(standee: Item) -> None:
    motion.animate(
        standee, "pose", 900, lambda t: _stretch(standee, t * (1 + 0.9 * sin(pi * t) * (1 - t)), 0)
    )


def pounce(standee: Item) -> None:
    def step(t: float) -> None:
        leap = sin(pi * t) if t < 1 else 0
        _stretch(standee, 1 + 0.5 * leap, 6 * leap * sin(8 * pi * t))

    motion.animate(standee, "pose", 800, step)


def _stretch(standee: Item, size: float, shift: float) -> None:
    """About its foot."""
    x = standee.rect.center().x()
    y = standee.rect.bottom()
    standee.setTransform(QTransform.fromTranslate(x + shift, y).scale(size, size).translate(-x, -y))
