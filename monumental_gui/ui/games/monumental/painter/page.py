"""The palette, the map and the findings. A stroke reaches the draft when it ends, as one step of undo."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import Qt

from monumental_gui import catalog
from monumental_gui.content.labels import Values
from monumental_gui.engine.words import Text, message, tr
from monumental_gui.games.monumental.maps.painting import Paintbox, Stroke, Tool
from monumental_gui.games.monumental.maps.sketch import Hex, Sketch
from monumental_gui.games.monumental.maps.survey import Survey
from monumental_gui.games.monumental.model.board import FEWEST_SEATS, MOST_SEATS
from monumental_gui.games.monumental.model.cells import TOO_LARGE
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES
from monumental_gui.ui.games.monumental.painter.canvas import Canvas
from monumental_gui.ui.games.monumental.painter.chooser import MapChooser, maps_of
from monumental_gui.ui.games.monumental.painter.findings import FairnessPanel, FaultPanel
from monumental_gui.ui.games.monumental.painter.palette import Palette
from monumental_gui.ui.kit import theme
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.form import column, row
from monumental_gui.ui.kit.widgets.form_labels import Paragraph
from monumental_gui.ui.screens.workshop.maps_page import MapPainter
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.naming import name_of
from monumental_gui.workshop.ours import Key

_SIDE_WIDTH = 256


class MonumentalPainter(MapPainter):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self._modules = list(catalog.modules_of(bench.draft.ours.game).values())
        self._draft: Draft | None = None
        self._key: Key | None = None
        self._stroke: Stroke | None = None
        # By layout. A layout forgets where its hexagons lay, and the map would jump at an undo.
        self._sketches: dict[str, Sketch] = {}
        self.brushes = Palette()
        self.canvas = Canvas()
        self._caption = Paragraph(size=14, colour=theme.PARCHMENT, align="centre", height=22)
        self._chooser = MapChooser(bench)
        self.fairness = FairnessPanel()
        self.faults = FaultPanel()
        side = column(self._chooser, self.fairness, self.faults, gap=6)
        side.setStretch(2, 1)
        for panel in (self._chooser, self.fairness, self.faults):
            panel.setProperty("line_width", _SIDE_WIDTH)
        whole = row(self.brushes, column(self.canvas, self._caption, gap=2), side, gap=6)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        self.setFocusProxy(self.canvas)
        self._connect()

    def refresh(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        if draft is self._draft and key == self._key:
            return
        maps = maps_of(draft)
        if maps and key not in maps:
            self._bench.show(self._key if self._key in maps else maps[0])
            return
        is_another_map = key != self._key
        if is_another_map:
            self._sketches.clear()
        self._draft, self._key = draft, key
        self._box = Paintbox(draft.content)
        self._values: Values = draft.values(key) if maps else {}
        self._chooser.present(maps)
        self.canvas.setEnabled(bool(maps))
        self._show_draft(is_another_map=is_another_map)

    def go_to_fault(self) -> None:
        self.faults.go_to_first()

    def _connect(self) -> None:
        canvas = self.canvas
        canvas.stroke_begun.connect(self._begin_stroke)
        canvas.stroke_moved.connect(self._go_on)
        canvas.stroke_ended.connect(self._end_stroke)
        canvas.stroke_cancelled.connect(self._show_draft)
        canvas.brush_wanted.connect(self.brushes.turn)
        canvas.pointed.connect(self._show_caption)
        self.brushes.itemSelectionChanged.connect(self._show_hint)
        self.brushes.canvas_wanted.connect(lambda: canvas.setFocus(Qt.FocusReason.TabFocusReason))
        self.faults.chosen.connect(canvas.light)

    def _text(self, field: str) -> str:
        """A hand-written pack may have anything there."""
        value = self._values.get(field)
        return value if isinstance(value, str) else ""

    def _show_draft(self, *, is_another_map: bool = False) -> None:
        stroke, self._stroke = self._stroke, None
        layout = self._text("layout")
        sketch = self._sketches.get(layout) or Sketch.read(layout)
        given = self._values.get("seats")
        seats = min(max(given, FEWEST_SEATS), MOST_SEATS) if isinstance(given, int) else FEWEST_SEATS
        self.brushes.present(self._box, sketch)
        # A stroke that has just reached the draft is on show already.
        if not (stroke and stroke.has_painted and sketch is stroke.sketch):
            self._show(sketch, seats, self._text("module"), is_another_map=is_another_map)

    def _show_stroke(self, stroke: Stroke) -> None:
        if stroke.sketch is not self.survey.sketch:
            self._show(stroke.sketch, stroke.seats(), stroke.module(self._text("module")))

    def _show(self, sketch: Sketch, seats: int, module: str, *, is_another_map: bool = False) -> None:
        self.survey = Survey(self._box, sketch, seats, module, self._modules)
        self.canvas.present(self.survey, is_another_map=is_another_map)
        self.fairness.present(self.survey)
        self.faults.present(self.survey)
        self._show_caption()

    def _begin_stroke(self, place: Hex, erases: bool) -> None:
        brush = Tool.ERASER if erases else self.brushes.chosen.brush
        self._stroke = Stroke(self._box, self.survey.sketch, brush, place)
        self._show_stroke(self._stroke)

    def _go_on(self, places: Iterable[Hex]) -> None:
        if self._stroke:
            for place in places:
                self._stroke.touch(place)
            self._show_stroke(self._stroke)

    def _end_stroke(self) -> None:
        if (stroke := self._stroke) is None:
            return
        fields: dict[str, object] = {"seats": stroke.seats(), "module": stroke.module(self._text("module"))}
        # What was written by hand stays as it is until a tile changes.
        if stroke.has_painted:
            layout = fields["layout"] = stroke.sketch.layout()
            self._sketches[layout] = stroke.sketch
        draft, key = self._bench.draft, self._bench.in_view
        changes = {name: value for name, value in fields.items() if value != self._values[name]}
        if changes:
            self._bench.apply(tr("Paint {map}").format(map=name_of(draft, key)), draft.changed(key, changes))
        self._stroke = None

    def _show_hint(self) -> None:
        if self.brushes.currentItem():
            swatch = self.brushes.chosen
            self._say(tr("{name}: {hint}").format(name=swatch.title, hint=swatch.hint))

    def _show_caption(self) -> None:
        if self.canvas.spot:
            more = tr("For more room, move the pointer off the map.") if self.canvas.is_cramped else ""
            self._say(side_by_side([*_facts(self.survey, self.canvas.spot), more]))
        else:
            self._say(tr("Pick a brush on the left, then click or drag on the map."))

    def _say(self, text: str) -> None:
        self._caption.show_text(text)
        self.canvas.setAccessibleDescription(text)


def _facts(survey: Survey, place: Hex) -> Iterator[Text]:
    sketch = survey.sketch
    tile = next((tile for tile in survey.board.tiles.values() if survey.places[tile.id] == place), None)
    if not sketch.has_room_for(place):
        yield TOO_LARGE
    elif place not in sketch.cells:
        yield message("Paint here, and the map grows.")
    elif place in sketch.capitals:
        yield message("Capital {seat}", seat=sketch.capitals[place])
    elif tile and tile.guard:
        yield message("{tile}, defence {n}", tile=tile.title, n=survey.board.first_defence[tile.id])
        yield message("{token} of strength {n}", token=TOKEN_NAMES[tile.guard.kind], n=tile.guard.strength)
        if tile.market:
            yield message("Market")
    elif tile:
        yield tile.title
    yield from (fault.text for fault in survey.faults if place in fault.places)
