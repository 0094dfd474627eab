"""One more panel asks for every place that ours have asked for."""

from itertools import chain, combinations
from types import SimpleNamespace

import pytest

from monumental_gui import catalog
from monumental_gui.content import Module
from monumental_gui.ui.games.monumental.cards.markers import CardMarkerRow
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.kit import ButtonRow, ButtonSpot, Icon
from monumental_gui.ui.kit.scene import audit
from tests.games.monumental.modules.heroes.table import HeroesTable
from tests.ui.games.monumental.play import EVERYTHING, by_mouse, open_game, open_table


class Weather(Module):
    id = "weather"
    title = "Weather"
    blurb = "Clouds everywhere."

    def install(self, rules, content):
        """It is only looked at."""


class WeatherPanel(ModulePanel):
    def build(self):
        rooms = {name: self.ask_for_box(name) for name in ("beside_display", "under_display", "over_city")}
        rooms["under_city"] = self.ask_for_box_under_city(lambda situation: situation.shown == 0)
        self.buttons = {name: room.add(ButtonSpot(ButtonRow(name, "Rain"))) for name, room in rooms.items()}
        self.buttons["over_city"].hide()

    def lay_out(self):
        for button in self.buttons.values():
            button.set_place(button.holder.rect)

    def card_markers(self, situation):
        cloud = Icon("mdi6.cloud", "#5d6b78")
        for card in (*filter(None, chain(*situation.state.display)), "no-such-card"):
            yield CardMarkerRow(f"cloud:{card}", "Cloud", f"card:{card}", cloud)


@pytest.fixture(autouse=True)
def weather(monkeypatch):
    entry = SimpleNamespace(load_rules=Weather, load_window=lambda: WeatherPanel, load_shelves=lambda: None)
    monkeypatch.setitem(catalog.MODULES["monumental"], "weather", entry)


def overlapping(items):
    return [pair for pair in combinations(items, 2) if pair[0].stage_rect.intersects(pair[1].stage_rect)]


@pytest.mark.parametrize("size", [(1366, 720), (1920, 1080)])
def test_panels_that_ask_for_the_same_place_each_get_room_of_their_own(window, size):
    stage = open_game(window, modules=[*EVERYTHING, "weather"])
    window.resize(*size)
    table = stage.table
    rooms = [room for panel in table.panels for room in panel.parts]
    cards = [spot for spot in stage.spots() if str(spot.row.key).startswith("card:")]
    assert len(rooms) == 6
    assert all(table.stage_rect.contains(room.stage_rect) and room.rect.height() >= 25 for room in rooms)
    assert overlapping([*rooms, *cards, table.map_view, table.realm.holdings]) == []


def test_what_a_panel_puts_in_its_places_takes_clicks(window):
    stage = open_game(window, modules=[*EVERYTHING, "weather"])
    pressed = []
    for name in ("beside_display", "under_display", "under_city"):
        stage.spot(name).pressed.connect(lambda name=name: pressed.append(name))
        by_mouse(stage, name)
    assert pressed == ["beside_display", "under_display", "under_city"]
    assert audit.text_faults(stage) == []


def test_a_box_under_the_city_takes_room_only_for_a_seat_that_wants_it(window):
    stage = open_game(window, ["human", "human"], modules=["weather"])
    box, warlord = stage.spot("under_city").stage_rect, stage.spot("warlord").stage_rect
    assert box.bottom() < warlord.top()
    by_mouse(stage, "seat:1")
    assert stage.spot("under_city") is None
    assert stage.spot("warlord").stage_rect.top() == box.top()


def test_the_smallest_column_holds_a_box_under_the_city_and_all_the_rest(window):
    window.resize(1366, 720)
    table = HeroesTable(modules=["weather"])
    table.summon("cleopatra")
    table.grant(gold=9)
    table.player().policies = ("democracy",)
    table.player().construction = "pyramids"
    stage = open_table(window, table)
    by_mouse(stage, "hero:cleopatra")
    by_mouse(stage, f"card:{stage.match.game.decision.options[-1].card}")
    realm = stage.table.realm
    lines = [stage.spot(row.key) for row in realm.holdings.lines.rows]
    column = [stage.spot("under_city"), *lines, stage.table.recap]
    assert len(lines) == 4
    assert all(realm.stage_rect.contains(part.stage_rect) and part.rect.height() >= 22 for part in column)
    assert overlapping(column) == []
    assert audit.text_faults(stage) == []


def test_two_modules_markers_on_one_card_stand_side_by_side(window):
    table = HeroesTable(modules=["weather"])
    table.summon("cleopatra")
    table.grant(gold=9)
    stage = open_table(window, table)
    by_mouse(stage, "hero:cleopatra")
    card = stage.match.game.decision.options[-1].card
    by_mouse(stage, f"card:{card}")
    markers = [stage.spot("deployed:cleopatra"), stage.spot(f"cloud:{card}")]
    assert all(stage.spot(f"card:{card}").stage_rect.contains(marker.stage_rect) for marker in markers)
    assert overlapping(markers) == []
    assert stage.spot("cloud:no-such-card") is None
