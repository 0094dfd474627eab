"""The record in view, drawn as the catalogue draws it."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui import catalog
from monumental_gui.content.labels import labels_of
from monumental_gui.engine import GameError, from_data
from monumental_gui.ui.kit import draw_glyph, inset, theme
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.form_labels import Picture
from monumental_gui.ui.screens.help.entries import PICTURE, Entry, draw_entry, plaque
from monumental_gui.ui.screens.help.sample import sample_game
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.naming import details_of, name_of
from monumental_gui.workshop.ours import Key


class LiveCard(Picture):
    """While a record is too faulty to draw, it keeps its last picture."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self.setObjectName("card")
        self._bench = bench
        self.entry: Entry | None = None
        self._drawn: Key | None = None
        # Of a game with the draft as it last was without errors. They give a card its era, for one.
        self._rules: Any = None
        bench.checked.connect(self._deal_again)

    def refresh(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        if self._rules is None or self._rules.setup.game != draft.ours.game:
            self._rules = sample_game(draft.ours.game, draft.ours.content).rules
        entry = self._entry()
        if entry or key != self._drawn or self.entry is None:
            self.entry = entry or self._plaque()
            self._drawn = key if entry else None
            self.setAccessibleName(self.entry.text)
            subject = (key, draft.values(key), self._rules, draft.status(key))
            self.show_drawing(subject, partial(_draw, self.entry, draft.status(key) == "removed"))

    def _entry(self) -> Entry | None:
        draft, key = self._bench.draft, self._bench.in_view
        struct = draft.struct(key)
        fields = draft.ours.fields(key) if draft.status(key) == "removed" else draft.read(key).sound
        if fields and (preview := _preview_of(draft.ours.game, struct)):
            with suppress(GameError):
                return preview(self._rules, from_data(fields | {"id": key.id}, struct))
        return None

    def _plaque(self) -> Entry:
        draft, key = self._bench.draft, self._bench.in_view
        glyph = labels_of(draft.struct(key)).icon or "mdi6.shape"
        name = name_of(draft, key)
        details = side_by_side(details_of(draft, key))
        draw = plaque(
            name, details, lambda painter, box: draw_glyph(painter, glyph, inset(box, 14), theme.ACCENT)
        )
        return Entry("", name, details, (), None, draw, "")

    def _deal_again(self) -> None:
        if not self._bench.errors:
            # Some sound packs suit no table of the fewest seats.
            with suppress(GameError):
                self._rules = sample_game(self._bench.draft.ours.game, self._bench.draft.content).rules
            self.refresh()


@cache
def _preview_of(game: str, struct: type) -> Callable[[Any, Any], Entry] | None:
    """A module's part of the window is imported only if the game's own has none."""
    previews = (part.load_previews() for part in (catalog.GAMES[game], *catalog.MODULES[game].values()))
    return next((by_type[struct] for by_type in previews if struct in by_type), None)


def _draw(entry: Entry, is_removed: bool, painter: QPainter, rect: QRectF) -> None:
    width = min(rect.width() - 8, (rect.height() - 8) * PICTURE.width() / PICTURE.height())
    painter.setOpacity(0.35 if is_removed else 1)
    draw_entry(painter, entry, QRectF(rect.center().x() - width / 2, 4, width, 0))
