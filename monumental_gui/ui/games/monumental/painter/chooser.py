"""Where a map is picked, begun or copied."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from monumental_gui import starting
from monumental_gui.content.labels import Values
from monumental_gui.engine import SetupError
from monumental_gui.engine.words import Text, plural, tr
from monumental_gui.games.monumental.maps.generator import generate
from monumental_gui.games.monumental.maps.painting import Paintbox
from monumental_gui.games.monumental.maps.sketch import Sketch
from monumental_gui.games.monumental.model.board import FEWEST_SEATS, MOST_SEATS, Map
from monumental_gui.ui.kit.phrases import side_by_side
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.kit.widgets.form import Panel, column, row
from monumental_gui.ui.kit.widgets.form_controls import Button, Choice, ComboBox
from monumental_gui.ui.kit.widgets.menu_button import MenuButton, add_item
from monumental_gui.ui.screens.workshop.name_dialog import ask_for_name
from monumental_gui.ui.screens.workshop.workbench import Workbench
from monumental_gui.workshop.draft import INVENTED, Draft
from monumental_gui.workshop.naming import in_order, name_of
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.scope import with_copy
from monumental_gui.workshop.shapes import with_defaults


def maps_of(draft: Draft) -> list[Key]:
    """The pack's own come first."""
    keys = (key for key in draft.keys if key.section == "maps" and draft.status(key) != "removed")
    return sorted(in_order(draft, keys), key=lambda key: draft.status(key) == "ours")


class MapChooser(Panel):
    def __init__(self, bench: Workbench) -> None:
        self._bench = bench
        self._maps = ComboBox("map", tr("Map"))
        self._add = MenuButton("map:add", tr("Add a map"), "mdi6.plus", self._offer_beginnings)
        self._copy = Button("map:copy", tr("Make a copy"), "mdi6.content-copy", "icon")
        buttons = row(self._add, self._copy, gap=6)
        buttons.setStretch(0, 1)
        super().__init__(column(self._maps, buttons, gap=6, margins=8))
        self._maps.picked.connect(bench.show)
        self._copy.clicked.connect(self._copy_map)

    def present(self, maps: list[Key]) -> None:
        choices = [Choice(key, self._title(key)) for key in maps]
        self._maps.offer(choices, self._bench.in_view)
        self._copy.setEnabled(bool(maps))

    def _title(self, key: Key) -> str:
        draft = self._bench.draft
        return side_by_side([name_of(draft, key), _size(draft.values(key))])

    def _offer_beginnings(self, menu: QMenu) -> None:
        for title, draw in ((tr("Blank land"), self._blank), (tr("A generated map"), self._generated)):
            inner = menu.addMenu(title)
            inner.setFont(menu.font())
            for seats in range(FEWEST_SEATS, MOST_SEATS + 1):
                add_item(inner, _seats(seats), partial(self._add_map, draw, seats))

    def _blank(self, seats: int) -> str:
        return Paintbox(self._bench.draft.content).blank_land(seats).layout()

    def _generated(self, seats: int) -> str:
        return generate(self._bench.draft.content.in_play(()), seats, starting.random_seed()).layout

    def _add_map(self, draw: Callable[[int], str], seats: int) -> None:
        def add(name: str) -> None:
            fields = {"name": name, "seats": seats, "layout": layout, **INVENTED}
            self._take(*self._bench.draft.added("maps", with_defaults(Map, fields)))

        try:
            layout = draw(seats)
        except SetupError as error:
            tell(self, self._add.text(), str(error))
        else:
            ask_for_name(self, self._add.text(), "", add)

    def _copy_map(self) -> None:
        draft, key = self._bench.draft, self._bench.in_view
        suggested = tr("{name} II").format(name=name_of(draft, key))
        ask_for_name(
            self, tr("Make a copy"), suggested, lambda name: self._take(*with_copy(draft, key, name))
        )

    def _take(self, draft: Draft, key: Key) -> None:
        self._bench.apply(tr("Add {record}").format(record=name_of(draft, key)), draft, key)


def _size(map: Values) -> Text:
    """A map that lacks a Capital does not seat so many yet."""
    seats, layout = map["seats"], map["layout"]
    if not (isinstance(seats, int) and isinstance(layout, str)):
        return ""
    if (lacking := seats - len(Sketch.read(layout).capitals)) > 0:
        return plural("lacks {n} Capital", "lacks {n} Capitals", lacking)
    return _seats(seats)


def _seats(count: int) -> str:
    return str(plural("{n} seat", "{n} seats", count))
