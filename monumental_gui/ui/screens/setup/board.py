"""The picture of what will be played on, and the choice of a map."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QMargins, QRectF, Signal
from PySide6.QtGui import QPainter

from monumental_gui.content import Content, MapChoice
from monumental_gui.engine import Setup
from monumental_gui.engine.words import Text, tr
from monumental_gui.ui.kit import draw_panel, theme
from monumental_gui.ui.kit.widgets.form import Panel, column
from monumental_gui.ui.kit.widgets.form_controls import Choice, ComboBox
from monumental_gui.ui.kit.widgets.form_labels import Paragraph, Picture, heading
from monumental_gui.ui.screens.setup.draft import SetupDraft


class BoardPanel(Panel):
    changed = Signal()

    def __init__(self, draft: SetupDraft) -> None:
        super().__init__()
        self._draft = draft
        # A map is about as wide as it is high, and leaves the rest to the text beside it.
        self.width_share = 10 if draft.maps else 15
        self._heading = heading("")
        self._preview = Picture()
        self._preview.setAccessibleName(tr("Preview"))
        self._map = ComboBox("map", tr("Map"))
        self._map.picked.connect(self._pick)
        self._blurb = Paragraph(align="centre", height=32)
        parts = (self._heading, self._preview, self._map, self._blurb)
        self.setLayout(column(*parts, gap=4, margins=QMargins(10, 6, 10, 8)))

    def refresh(self) -> None:
        draft = self._draft
        maps = draft.maps
        self._heading.setText(tr("Map") if maps else tr("The game"))
        setup = _without_names(draft.dealt.setup) if draft.dealt else None
        self._preview.show_drawing((setup, draft.content), partial(self._draw, setup, draft.content))
        named = [Choice(id, _title(each), each.blurb) for id, each in maps.items()]
        self._map.offer([Choice(None, tr("Random map")), *named], draft.map)
        self._blurb.show_text(self._about_the_map())
        self._map.setAccessibleDescription(self._blurb.text())
        self._map.setVisible(bool(maps))
        self._blurb.setVisible(bool(maps))

    def _about_the_map(self) -> Text:
        draft = self._draft
        chosen = draft.maps.get(draft.map or "")
        if not (chosen and chosen.room) and (drawn := self._drawn()):
            return tr("This seed draws {map}.").format(map=_title(drawn))
        return chosen.blurb if chosen else ""

    def _drawn(self) -> MapChoice | None:
        draft = self._draft
        if not (dealt := draft.dealt):
            return None
        # A generated map is found only in the content of the game that was dealt.
        content = Content(dict(dealt.rules.content)) if draft.map else draft.content
        maps = draft.entry.maps(content, len(draft.seats))
        return next((each for each in maps if each.id == dealt.setup.map), None)

    def _draw(self, setup: Setup | None, content: Content, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.WELL, 8)
        if setup:
            self._draft.entry.draw_preview(painter, rect, setup, content)

    def _pick(self, map: str | None) -> None:
        self._draft.map = map
        self.changed.emit()


def _title(map: MapChoice) -> Text:
    # Translators: a map and how much room it has, such as "Eagle Pass (Tight)".
    return tr("{map} ({room})").format(map=map.name, room=map.room) if map.room else map.name


def _without_names(setup: Setup) -> Setup:
    """So that typing one does not paint the map again."""
    return replace(setup, seats=tuple(replace(seat, name="") for seat in setup.seats))
