"""Monumental, as the window's screens see it.

The set-up screen loads this file, so the table, the cards and the preview are imported on first use.
"""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui import catalog, starting
from monumental_gui.content import Content, MapChoice
from monumental_gui.engine import Setup
from monumental_gui.engine.words import Text, content_text, message, paragraph
from monumental_gui.games.monumental.core.cards import Card, Civilization
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.maps import map_choices
from monumental_gui.games.monumental.model.resources import RESOURCES
from monumental_gui.ui.games.monumental.looks import emblem_of, icon_of
from monumental_gui.ui.kit import LogRow, RowModel
from monumental_gui.ui.table.contract import Civ, CivCard, GameTable, GameWindow, ResourceLook

# In letters. Beyond it a seat has no room for the Warlord's text, which is among its cards anyway.
_LONGEST_BLURB = 135


class MonumentalWindow(GameWindow):
    def solo(self) -> tuple[str, ...]:
        run_by_modules = (module.seat_kind for module in catalog.modules_of("monumental").values())
        return catalog.HUMAN.id, next(filter(None, run_by_modules), catalog.RIVALS[0]).id

    def table(self, game: Monumental, log: RowModel[LogRow]) -> GameTable[Monumental]:
        from monumental_gui.ui.games.monumental.table import MonumentalTable

        return MonumentalTable(game, log)

    def emblem(self, game: Monumental, seat: int) -> tuple[str, Text]:
        civ = game.rules.civs[seat]
        return emblem_of(civ), civ.title

    def civilizations(self, content: Content) -> Sequence[Civ]:
        cards = content.records("cards", Card)
        # The base game's come first.
        civs = sorted(content.records("civilizations", Civilization).values(), key=lambda civ: civ.module)
        return [
            Civ(
                civ.id,
                str(civ.title),
                emblem_of(civ),
                civ.art("civilizations"),
                _blurb(civ, cards[civ.warlord]),
            )
            for civ in civs
        ]

    def cards_of(self, civ: str, content: Content) -> Sequence[CivCard]:
        from monumental_gui.ui.games.monumental.cards.faces import printed_face, spoken
        from monumental_gui.ui.games.monumental.cards.painting import draw_card

        record = content.records("civilizations", Civilization)[civ]
        cards = content.records("cards", Card)
        faces = [printed_face(cards[record.warlord], portrait=record.art("civilizations"))]
        faces += (printed_face(cards[id]) for id in (record.building, record.knowledge, *record.policies))
        return [CivCard(spoken(face), partial(draw_card, face=face, in_full=True)) for face in faces]

    def maps(self, content: Content, seats: int) -> Sequence[MapChoice]:
        return map_choices(content, seats)

    def resources(self) -> Mapping[str, ResourceLook]:
        return {id: ResourceLook(str(kind.title), icon_of(id)) for id, kind in RESOURCES.items()}

    def map_painter(self, bench: Any) -> Any:
        from monumental_gui.ui.games.monumental.painter.page import MonumentalPainter

        return MonumentalPainter(bench)

    def draw_preview(self, painter: QPainter, rect: QRectF, setup: Setup, content: Content) -> None:
        from monumental_gui.ui.games.monumental.map.preview import draw_preview

        draw_preview(painter, rect, starting.deal(setup, content))


def _blurb(civ: Civilization, warlord: Card) -> str:
    powers = message("{card}: {text}", card=warlord.title, text=paragraph(warlord.text()))
    whole = str(paragraph([content_text(civ.blurb), powers]))
    return whole if len(whole) <= _LONGEST_BLURB or not civ.blurb else str(content_text(civ.blurb))


WINDOW = MonumentalWindow()
