"""From what a set-up asks for to the map that is played on."""

from monumental_gui.content import Content, MapChoice
from monumental_gui.engine import Dice, SetupError
from monumental_gui.engine.errors import Quoted, why_unknown
from monumental_gui.engine.words import content_text, message, tr
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.maps.generator import BLURB, GENERATED, NAME, generate
from monumental_gui.games.monumental.maps.room import Room, room_of
from monumental_gui.games.monumental.model.board import Map


def map_choices(content: Content, seats: int) -> list[MapChoice]:
    """What a set-up may name: the designed maps for so many seats, tightest first, then a generated one."""
    records = _designed(content, seats)
    designed = [
        MapChoice(record.id, record.title, content_text(record.blurb), room.value)
        for room in Room
        for record in records
        if _room(content, record.id) is room
    ]
    # Only the content of a dealt game has a generated map to judge.
    room = _room(content, GENERATED).value if GENERATED in content.records("maps", Map) else ""
    return [*designed, MapChoice(GENERATED, NAME, BLURB, room)]


def choose_map(content: Content, map_id: str | None, seats: int, seed: int) -> tuple[Content, str]:
    """The content that a game carries, and the id of its map there. No `map_id` draws a designed one."""
    maps = content.records("maps", Map)
    if map_id is None:
        if not (designed := _designed(content, seats)):
            raise SetupError(tr("There is no map for {n} seats.").format(n=seats))
        lots = [record.id for record in designed for _ in range(record.odds)]
        return content, Dice(seed).pick(lots, "map")
    if map_id in maps and maps[map_id].seats == seats:
        # A saved game brings its generated map along, so a later generator cannot change it.
        return content, map_id
    if map_id == GENERATED:
        record = generate(content, seats, seed)
        fields = {"name": record.name, "blurb": record.blurb, "seats": seats, "layout": record.layout}
        return Content({**content.data, "maps": {**content.data.get("maps", {}), map_id: fields}}), map_id
    if map_id in maps:
        problem = tr("The map {map} is for {n} seats, not {seats}.")
        raise SetupError(problem.format(map=Quoted(map_id), n=maps[map_id].seats, seats=seats))
    known = [choice.id for choice in map_choices(content, seats)]
    raise SetupError(str(why_unknown(message("Unknown map {name}."), map_id, known)))


def _room(content: Content, map_id: str) -> Room:
    return content.derived(("room", map_id), lambda: room_of(board_of(content, map_id)))


def _designed(content: Content, seats: int) -> list[Map]:
    maps = content.records("maps", Map).values()
    return [record for record in maps if record.seats == seats and record.id != GENERATED]
