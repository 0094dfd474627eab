"""The rites' part of the catalogue."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import Rite, all_rites
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar.panel import TOPIC
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar.spots import GLYPH, PICTURE
from monumental_gui.ui.kit import draw_picture, tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf, plaque


def shelf(rules: Ruleset) -> Shelf:
    return Shelf(tr("Rites"), {tr("Rites"): list(map(_entry, all_rites(rules).values()))})


def _draw_altar(painter: QPainter, rect: QRectF) -> None:
    draw_picture(painter, PICTURE, rect, 10, fallback=GLYPH)


def _entry(rite: Rite) -> Entry:
    draw = plaque(rite.title, rite.text(), _draw_altar)
    return Entry(rite.source, str(rite.title), tr("Rite"), (rite.text(),), rite, draw, TOPIC)


PREVIEWS = {Rite: lambda rules, rite: _entry(rite)}
