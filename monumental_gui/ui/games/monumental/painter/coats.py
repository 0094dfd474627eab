"""What is drawn on each hexagon of a sketch, in the table's own art."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from monumental_gui.games.monumental.maps.sketch import Hex
from monumental_gui.games.monumental.maps.survey import Survey
from monumental_gui.games.monumental.model.board import Tile
from monumental_gui.games.monumental.model.tokens import Back
from monumental_gui.ui.games.monumental.looks import MARKET
from monumental_gui.ui.games.monumental.map.badges import badges_of, draw_badge, placed_badges
from monumental_gui.ui.games.monumental.map.figures import dressed
from monumental_gui.ui.games.monumental.map.marker_spot import draw_marker
from monumental_gui.ui.games.monumental.map.markers import MARKET_FIGURE, MarkerRow, token_marker
from monumental_gui.ui.games.monumental.map.ranks import places_of
from monumental_gui.ui.games.monumental.map.terrain import Grid
from monumental_gui.ui.games.monumental.map.terrain.land import Coat, Land
from monumental_gui.ui.games.monumental.map.tile_spot import draw_defence
from monumental_gui.ui.kit import Icon, centred, draw_disc, draw_glyph, draw_outline, theme

GRID = Grid()
# From the lowest. Each is laid over the whole map before the next.
Coats = tuple[Coat | None, ...]

_FAULT = "#ff4b3a"
_SEAT_NUMBER = centred(QPointF(0, 24), 34)
_FAULT_SIGN = centred(QPointF(-30, -20), 32)
_MARKET = MarkerRow("", "", "", "right", MARKET, figure=MARKET_FIGURE)


def coats_of(survey: Survey) -> dict[Hex, Coats]:
    sketch = survey.sketch
    land = Land(survey.board, GRID)
    coats: dict[Hex, Coats] = dict.fromkeys(sketch.cells, (None, Coat(_draw_unknown)))
    for tile in survey.board.tiles.values():
        place = survey.places[tile.id]
        coats[place] = (*land.coats[tile.id], *_markers(tile, sketch.capitals.get(place)))
    for place in {place for fault in survey.faults for place in fault.places}:
        coats[place] += (Coat(_draw_fault),)
    return coats


def draw_vacancy(painter: QPainter) -> None:
    painter.fillPath(GRID.outline(3), theme.faded(theme.WHITE, 0.05))
    draw_outline(painter, GRID.outline(3), theme.faded(theme.WHITE, 0.2), 1.2)


def draw_standing(painter: QPainter, guard: Back | None, has_market: bool) -> None:
    rows = [token_marker("", *guard)] if guard else []
    _draw_markers(painter, [*rows, _MARKET] if has_market else rows)


def draw_capital(painter: QPainter, seat: int) -> None:
    """`seat` is from 1."""
    city = MarkerRow("", "", "", "middle", Icon("", colour_of(seat)), figure=dressed("plain", "capital"))
    _draw_markers(painter, [city])
    draw_disc(painter, f"mdi6.numeric-{seat}", _SEAT_NUMBER, colour_of(seat), border=theme.WHITE)


def colour_of(seat: int) -> str:
    """A hand-written layout may have more Capitals than there are colours."""
    return theme.SEATS[(seat - 1) % len(theme.SEATS)]


def _markers(tile: Tile, seat: int | None) -> Coats:
    if seat:
        return (Coat(draw_capital, (seat,)),)
    if not (tile.terrain and tile.guard):
        return ()
    defence = tile.terrain.value + tile.guard.strength
    return Coat(draw_standing, (tile.guard, tile.market)), Coat(
        _draw_plaque, (defence, badges_of(tile.terrain))
    )


def _draw_markers(painter: QPainter, rows: list[MarkerRow]) -> None:
    stands = zip(rows, places_of(rows, GRID.width), strict=True)
    for row, place in sorted(stands, key=lambda stand: stand[1].bottom()):
        draw_marker(painter, row, place, row.number)


def _draw_plaque(painter: QPainter, defence: int, badges: tuple[Icon, ...]) -> None:
    draw_defence(painter, defence)
    for icon, place in placed_badges(badges):
        draw_badge(painter, icon, place)


def _draw_unknown(painter: QPainter) -> None:
    painter.fillPath(GRID.outline(), theme.faded(theme.RAISED, 1))
    draw_glyph(painter, "mdi6.help", centred(QPointF(), 44), theme.PARCHMENT)


def _draw_fault(painter: QPainter) -> None:
    painter.fillPath(GRID.outline(3), theme.faded(_FAULT, 0.25))
    draw_outline(painter, GRID.outline(3), _FAULT, 5)
    draw_disc(painter, "mdi6.exclamation-thick", _FAULT_SIGN, _FAULT, border=theme.WHITE)
