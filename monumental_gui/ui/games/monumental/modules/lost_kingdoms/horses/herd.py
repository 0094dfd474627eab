"""The herd under the city: a figure for each Horse, and the place to click to mount a unit."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.mounting import Mount
from monumental_gui.games.monumental.modules.lost_kingdoms.horses.riders import (
    GLYPH,
    HORSES,
    horse_defence,
    riders_of,
)
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.looks import chips, icon_of
from monumental_gui.ui.games.monumental.map.figures import draw_figure, size_of
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Row,
    Spot,
    Tip,
    draw_chips,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    motion,
    theme,
    tr,
)

KEY = keys.resource(HORSES)
TOPIC = "lost-kingdoms#The Amazons"
_FIGURE = "figures/horse"
_PICTURE = 78
_CHIP = 22
_CAPTION = 20
# Beyond this, only the count tells how many there are.
_MOST_DRAWN = 8


class HerdRow(Row, frozen=True):
    horses: int
    caption: Text


def herd_row(situation: Situation) -> HerdRow:
    game = situation.game
    horses = situation.state.players[situation.shown].stock[HORSES]
    riders = plural("{n} rider", "{n} riders", riders_of(game, situation.shown))
    may_mount = situation.own_city and game.has_city(situation.shown)
    offer = situation.action(Mount(), tr("Click to mount a unit, then click the unit")) if may_mount else None
    caption: Text = message("Mount a unit · {riders}", riders=riders) if offer and offer.is_open else riders
    notes = (
        message(
            "A Horse mounts a Soldier or the Warlord in a Province, which gives it {n} more defence.",
            n=horse_defence(game.rules),
        ),
        message("Horses are kept until spent. One that is ridden to the Capital returns to the herd."),
    )
    name = message("Herd: {horses}, and {riders}", horses=chips({HORSES: horses})[0].words, riders=riders)
    return HerdRow(KEY, name, horses, caption, offer=offer, tip=Tip(tr("Herd"), notes), topic=TOPIC)


class HerdSpot(Spot[HerdRow]):
    lift = 0.0
    radius = 7.0
    draws_offer = False

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        leather = icon_of(HORSES).colour
        draw_panel(painter, rect, theme.mix(leather, theme.WELL, 0.6), self.radius, border=leather)
        picture = inset(rect, 3)
        picture.setWidth(_PICTURE)
        draw_picture(painter, "backdrops/herd", picture, self.radius - 2, fallback=GLYPH)
        room = rect.adjusted(_PICTURE + 10, 4, -7, -3)
        paddock = room.adjusted(0, 0, 0, -_CAPTION)
        count = QRectF(paddock.left(), paddock.center().y() - _CHIP / 2, paddock.width(), _CHIP)
        paddock.setLeft(draw_chips(painter, chips({HORSES: row.horses}), count).right() + 6)
        if row.horses:
            self._draw_horses(painter, paddock)
        else:
            draw_text(painter, tr("No Horses"), paddock, 13, theme.MUTED, wrap=False, elide=True)
        caption = QRectF(room.left(), paddock.bottom(), room.width(), _CAPTION)
        draw_text(painter, row.caption, caption, 13, weight=600, wrap=False, elide=True)

    def _draw_horses(self, painter: QPainter, paddock: QRectF) -> None:
        drawn = min(self.row.horses, _MOST_DRAWN)
        size = size_of(_FIGURE)
        width = size.width() * paddock.height() / size.height()
        step = min(width, (paddock.width() - width) / max(drawn - 1, 1))
        for index in range(drawn):
            place = QRectF(paddock.left() + index * step, paddock.top(), width, paddock.height())
            draw_figure(painter, _FIGURE, icon_of(HORSES).colour, place)

    def row_changed(self, old: HerdRow) -> None:
        if old.horses != self.row.horses:
            motion.pulse(self)
