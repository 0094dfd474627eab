"""Every animation. Each only decorates a change that has already happened, so none blocks input."""

from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QTransform

from monumental_gui.engine.words import Text
from monumental_gui.ui.kit.paint.art import centred
from monumental_gui.ui.kit.paint.text import measure_text
from monumental_gui.ui.kit.scene.director import skip_all
from monumental_gui.ui.kit.scene.fleeting import Ghost, Note
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.tween import Tween

_Curve = QEasingCurve.Type

_pace = 1.0
_running: dict[tuple[Item, str], list[Tween]] = {}


def set_pace(pace: float) -> None:
    """1 is normal, 2 twice as fast, and 0 switches animations off."""
    global _pace
    _pace = pace
    if not pace:
        finish_all()


def enabled() -> bool:
    return _pace > 0


def under_way() -> bool:
    """Whether anything moves, or waits for its beat."""
    return any(not tweens[-1].over for tweens in _running.values())


def duration(milliseconds: float) -> int:
    """A time at the current pace."""
    return round(milliseconds / _pace) if _pace else 0


def finish_all() -> None:
    """Jump to the end of every animation, as before a screenshot or a new game."""
    skip_all()
    while _running:
        _finish(next(iter(_running)))


def animate(
    item: Item,
    channel: str,
    milliseconds: float,
    step: Callable[[float], object],
    done: Callable[[], object] | None = None,
    curve: _Curve = _Curve.OutCubic,
) -> None:
    """Call `step` with 0 up to 1, then `done`: at once, or with the director's open beat.

    What the item was doing on this channel finishes first, unless both are beats: then this one follows it.
    """
    key = (item, channel)
    beat = stage.director.gathering if (stage := item.stage) else None
    follows = beat is not None and any(tween.group() for tween in _running.get(key, ()) if not tween.over)
    if not follows:
        _finish(key)
    if not enabled():
        step(1.0)
        if done:
            done()
        return
    tween = Tween(item, max(1, duration(milliseconds)), step, done, curve)
    tween.destroyed.connect(_drop_finished)
    _running.setdefault(key, []).append(tween)
    if not follows:
        step(0.0)
    if beat:
        beat.tweens.append(tween)
    else:
        tween.start()


def _finish(key: tuple[Item, str]) -> None:
    for tween in _running.pop(key, ()):
        tween.finish()


def _drop_finished() -> None:
    for key in [key for key, tweens in _running.items() if tweens[-1].over]:
        del _running[key]


def slide(item: Item, place: QRectF, start: QRectF | None = None) -> None:
    """Give the item a new place, and let it be seen to get there from where it is, or from `start`."""
    if start is None:
        if place == item.place:
            return
        start = item.transform().mapRect(item.rect).translated(item.pos())
    item.set_place(place)
    if not place.isEmpty():
        shift = start.center() - place.center()
        size = start.height() / place.height()
        animate(item, "pose", 380, lambda t: _pose(item, shift * (1 - t), size + (1 - size) * t))


def fade_in(item: Item) -> None:
    animate(item, "opacity", 260, item.setOpacity)


def pulse(item: Item) -> None:
    """Swell for a moment."""

    def step(t: float) -> None:
        # The sine of pi is not quite 0, and the item must end at exactly its size.
        _pose(item, QPointF(), 1 + 0.16 * sin(pi * t) if t < 1 else 1)

    animate(item, "pose", 380, step)


def shake(item: Item) -> None:
    """Shudder, as when struck or refused."""
    animate(
        item,
        "pose",
        320,
        lambda t: _pose(item, QPointF(5 * sin(6 * pi * t) * (1 - t), 0)),
        None,
        _Curve.Linear,
    )


def flip(item: Item, change: Callable[[], object]) -> None:
    """Turn the item over. `change` gives it its new face, and is called at once."""
    _finish((item, "pose"))
    if not enabled() or item.holder is None:
        change()
        return
    back = item.holder.add(Ghost(item), item.place)
    back.setZValue(item.zValue())
    change()

    def turn(face: Item, side: int) -> Callable[[float], None]:
        return lambda t: _pose(face, QPointF(), squeeze=max(0, side * cos(pi * t)))

    animate(back, "pose", 420, turn(back, 1), back.remove, _Curve.InOutQuad)
    animate(item, "pose", 420, turn(item, -1), None, _Curve.InOutQuad)


def fly(item: Item, goal: QRectF | None = None, *, appearing: bool = False) -> None:
    """Send a likeness of the item to a rectangle of the stage, fading; with no goal it fades where it is.

    One that is `appearing` is not seen until it sets off.
    """
    if not enabled() or (stage := item.stage) is None or item.rect.isEmpty() or not item.isVisible():
        return
    start = item.stage_rect
    if goal is None and item.holder:
        ghost = item.holder.add(Ghost(item), item.place)
        animate(ghost, "pose", 260, lambda t: ghost.setOpacity(1 - t), ghost.remove)
    elif goal is not None:
        ghost = stage.overlay.add(Ghost(item), start)
        shift = goal.center() - start.center()
        size = min(1.5, max(0.3, goal.height() / start.height()))

        def step(t: float) -> None:
            _pose(ghost, shift * t - QPointF(0, 24 * sin(pi * t)), 1 + (size - 1) * t)
            ghost.setOpacity(min(t * 50 if appearing else 1, 1, (1 - t) * 6))

        animate(ghost, "pose", 560, step, ghost.remove, _Curve.InOutCubic)


def count_up(item: Item, start: int, end: int, show: Callable[[int], object]) -> None:
    """Run a number from start to end: `show` stores each value, and the item is repainted."""

    def step(t: float) -> None:
        show(round(start + (end - start) * t))
        item.update()

    animate(item, "count", min(900, 200 + 90 * abs(end - start)), step)


def float_text(over: Item, text: Text) -> None:
    """Let a few words, such as "+2", rise from an item."""
    if enabled() and (stage := over.stage):
        size = measure_text(text, 17, weight=700)
        place = centred(over.stage_rect.center(), size.width() + 20, size.height() + 6)
        note = stage.overlay.add(Note(text), place)

        def step(t: float) -> None:
            _pose(note, QPointF(0, -min(44, place.top()) * t))
            note.setOpacity(min(1, t * 20, (1 - t) * 4))

        animate(note, "pose", 1200, step, note.remove, _Curve.OutQuad)


def _pose(item: Item, shift: QPointF, size: float = 1, squeeze: float = 1) -> None:
    """Show the item shifted and scaled about its centre, without changing its place."""
    centre = item.rect.center()
    pose = QTransform.fromTranslate(centre.x() + shift.x(), centre.y() + shift.y())
    item.setTransform(pose.scale(size * squeeze, size).translate(-centre.x(), -centre.y()))
