"""From what a set-up asks for to the map that is played on."""

from monumental_gui.content import Content, MapChoice
from monumental_gui.engine import Dice, SetupError, unknown
from monumental_gui.games.monumental.maps.generator import BLURB, GENERATED, NAME, generate
from monumental_gui.games.monumental.model.board import Map


def map_choices(content: Content, seats: int) -> list[MapChoice]:
    """What a set-up may name: the designed maps for so many seats, then the generated one."""
    designed = [MapChoice(record.id, record.name, record.blurb) for record in _designed(content, seats)]
    return [*designed, MapChoice(GENERATED, NAME, BLURB)]


def choose_map(content: Content, map_id: str | None, seats: int, seed: int) -> tuple[Content, str]:
    """The content that a game carries, and the id of its map there. No `map_id` draws a designed one."""
    maps = content.records("maps", Map)
    if map_id is None:
        if not (designed := _designed(content, seats)):
            raise SetupError(f"There is no map for {seats} seats.")
        return content, Dice(seed).pick(designed, "map").id
    if map_id in maps and maps[map_id].seats == seats:
        # A saved game brings its generated map along, so a later generator cannot change it.
        return content, map_id
    if map_id == GENERATED:
        record = generate(content, seats, seed)
        fields = {"name": record.name, "blurb": record.blurb, "seats": seats, "layout": record.layout}
        return Content({**content.data, "maps": {**content.data.get("maps", {}), map_id: fields}}), map_id
    if map_id in maps:
        raise SetupError(f"The map {map_id!r} is for {maps[map_id].seats} seats, not {seats}.")
    raise SetupError(unknown("map", map_id, [choice.id for choice in map_choices(content, seats)]))


def _designed(content: Content, seats: int) -> list[Map]:
    maps = content.records("maps", Map).values()
    return [record for record in maps if record.seats == seats and record.id != GENERATED]
