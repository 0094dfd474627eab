"""What every table and screen is built from. The kit knows no game.

A table is one `Stage`. The game is turned into frozen `Row`s, kept in `RowModel`s; a `Layer` keeps a `Spot`
on the stage for each row; a click on a spot hands back the choices of its row's `Offer`. Views know
a model only by Qt's standard signals and by `ROW_ROLE`, so a proxy or any other item model will do::

    class CardRow(Row, frozen=True):
        cost: int

    class CardSpot(Spot[CardRow]):
        def draw(self, painter: QPainter, rect: QRectF) -> None:
            draw_panel(painter, rect, theme.PARCHMENT, self.radius, shadow=True)
            draw_text(painter, self.row.name, QRectF(4, 4, rect.width() - 8, 20), 13, theme.INK, heading=True)
            draw_chips(painter, [Chip("mdi6.star", theme.ACCENT, self.row.cost)], QRectF(4, 28, 60, 20))

    stage, cards = Stage(), RowModel[CardRow]()
    panel = stage.add(PanelItem(tr("Market")))
    panel.add(Layer(cards, CardSpot, lambda row, index: QRectF(10 + 120 * index, 34, 110, 150)))
    stage.laid_out.connect(lambda size: panel.set_place(QRectF(8, 8, size.width() - 16, 196)))
    stage.chosen.connect(lambda choices: game.choose(choices[0]))
    cards.set_rows([CardRow("card:7", "Mine", 2, offer=Offer((option,), verb=tr("Click to buy")))])

| To | Use |
|---|---|
| Style the program | `apply_theme`; colours, fonts and contrast are in `theme` |
| Paint | `draw_text`, `draw_panel`, `draw_glyph`, `draw_disc`, `draw_picture`, `draw_chips`, `draw_cached` |
| Show a thing that takes no input | subclass `Item`, or use `Label` and `PanelItem` |
| Show a thing that does | subclass `Spot`, or use `ButtonSpot`, `LogView`, `Sheet` and `Viewport` |
| Put facts side by side | `phrases` |
| Animate | `motion`, and the stage's `announce` and `flash` |
| Spare work | `Item.likeness`, `Spot.drawn_of`, a function as a tip or a reason, the stage's `rehearsal` |
| Test | `audit.text_faults`, and tests/ui/hands.py |

Whatever takes words takes `Text`: a message, or a string that is ready to be shown.

Lengths are logical pixels, and an item's place is in its holder's coordinates. Never call Qt's `parentItem`,
`setParentItem` or `setPos` on an item: use `holder`, `add` and `set_place`.
"""

from monumental_gui.engine.words import Text, tr, trn
from monumental_gui.ui.kit.keyboard import CHOOSING_KEYS, ENTER_KEYS
from monumental_gui.ui.kit.models.reading import ROW_ROLE
from monumental_gui.ui.kit.models.row_model import RowModel
from monumental_gui.ui.kit.models.rows import Offer, Row, Tip
from monumental_gui.ui.kit.paint import theme
from monumental_gui.ui.kit.paint.art import (
    centred,
    draw_backdrop,
    draw_cached,
    draw_glyph,
    draw_picture,
    glyph_icon,
    has_art,
    to_pixmap,
)
from monumental_gui.ui.kit.paint.chips import Chip, draw_chip, draw_chips
from monumental_gui.ui.kit.paint.shapes import (
    cell,
    draw_disc,
    draw_outline,
    draw_panel,
    draw_shadow,
    grid,
    hexagon,
    inset,
    rounded,
)
from monumental_gui.ui.kit.paint.text import draw_text, measure_text
from monumental_gui.ui.kit.paint.theme import Icon
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.controls import ButtonRow, ButtonSpot, Label, PanelItem, Sheet
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.layer import Layer
from monumental_gui.ui.kit.scene.log import LogPanel, LogRow, LogView
from monumental_gui.ui.kit.scene.spot import Spot
from monumental_gui.ui.kit.scene.stage import Stage
from monumental_gui.ui.kit.scene.viewport import Viewport
from monumental_gui.ui.kit.widgets.style import apply_theme

__all__ = [
    "CHOOSING_KEYS",
    "ENTER_KEYS",
    "ROW_ROLE",
    "ButtonRow",
    "ButtonSpot",
    "Chip",
    "Icon",
    "Item",
    "Label",
    "Layer",
    "LogPanel",
    "LogRow",
    "LogView",
    "Offer",
    "PanelItem",
    "Row",
    "RowModel",
    "Sheet",
    "Spot",
    "Stage",
    "Text",
    "Tip",
    "Viewport",
    "apply_theme",
    "cell",
    "centred",
    "draw_backdrop",
    "draw_cached",
    "draw_chip",
    "draw_chips",
    "draw_disc",
    "draw_glyph",
    "draw_outline",
    "draw_panel",
    "draw_picture",
    "draw_shadow",
    "draw_text",
    "glyph_icon",
    "grid",
    "has_art",
    "hexagon",
    "inset",
    "measure_text",
    "motion",
    "rounded",
    "theme",
    "to_pixmap",
    "tr",
    "trn",
]
