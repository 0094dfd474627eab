"""Finds clipped, tiny and overlapping text on a stage, for tests."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.shapes import inset
from monumental_gui.ui.kit.paint.text import recorded_texts
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.spot import Spot
from monumental_gui.ui.kit.scene.stage import Stage
from monumental_gui.ui.kit.scene.viewport import Viewport

_TOLERANCE = 0.75


class StageText(NamedTuple):
    """A text on the stage, in logical pixels."""

    text: str
    rect: QRectF
    size: float
    fits: bool
    cut_short: bool
    breaks_word: bool
    item: Item


def stage_texts(stage: Stage) -> list[StageText]:
    """Every text that the visible items draw, the tip's too."""
    return [*item_texts(stage.root), *item_texts(stage.overlay)]


def item_texts(whole: Item) -> list[StageText]:
    """Every text that an item and its visible parts draw."""
    found = []
    scratch = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    for item in whole.walk():
        if type(item).draw is Item.draw:
            continue
        with recorded_texts() as texts, QPainter(scratch) as painter:
            painter.setTransform(item.to_stage())
            item.draw(painter, item.rect)
        found += [StageText(*text, item) for text in texts]
    return found


def text_faults(stage: Stage) -> list[str]:
    """What is wrong with the stage's text, in words: `assert text_faults(stage) == []`."""
    texts = [text for text in stage_texts(stage) if not _panned_away(text)]
    faults = []
    for text in texts:
        room = text.item.to_stage().mapRect(text.item.boundingRect()) & stage.root.rect
        if not text.fits:
            faults.append(f"{_name(text)} does not fit its box")
        elif not inset(room, -_TOLERANCE).contains(text.rect):
            faults.append(f"{_name(text)} is clipped")
        if text.size < theme.MIN_TEXT - 0.05:
            faults.append(f"{_name(text)} is only {text.size:.1f} px")
    for one, other in _level_pairs(texts):
        shared = one.rect & other.rect
        if min(shared.width(), shared.height()) > _TOLERANCE and _plane(one.item) is _plane(other.item):
            faults.append(f"{_name(one)} overlaps {_name(other)}")
    return faults


def _level_pairs(texts: Iterable[StageText]) -> Iterator[tuple[StageText, StageText]]:
    """Those that share some height: no others can overlap."""
    downwards = sorted(texts, key=lambda text: text.rect.top())
    tops = [text.rect.top() for text in downwards]
    for index, upper in enumerate(downwards):
        for lower in downwards[index + 1 : bisect_left(tops, upper.rect.bottom())]:
            yield upper, lower


def _plane(item: Item) -> Item | None:
    """Sheets, tips and fanned cards cover other things on purpose."""
    return next((at for at in item.lineage() if at.floats or (isinstance(at, Spot) and at.fanned)), None)


def _panned_away(text: StageText) -> bool:
    return any(
        isinstance(at, Viewport) and at.zoom > 1 and not at.stage_rect.contains(text.rect)
        for at in text.item.lineage()
    )


def _name(text: StageText) -> str:
    key = f" {text.item.row.key!r}" if isinstance(text.item, Spot) else ""
    return f"{text.text!r} of {type(text.item).__name__}{key}"
