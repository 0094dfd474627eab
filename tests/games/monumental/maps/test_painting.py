"""Strokes on a sketch, and what the survey and the verdict on fairness make of it."""

from random import Random

import pytest

from monumental_gui import catalog
from monumental_gui.content import Content, built_in
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.manifest import MONUMENTAL
from monumental_gui.games.monumental.maps.fairness import fairness_of
from monumental_gui.games.monumental.maps.painting import Paintbox, Stroke, TerrainBrush, Tool
from monumental_gui.games.monumental.maps.sketch import Hex, Sketch
from monumental_gui.games.monumental.maps.survey import Survey
from monumental_gui.games.monumental.model.cells import CapitalCell
from monumental_gui.games.monumental.model.tokens import Back
from monumental_gui.games.monumental.validation.errors import errors
from tests.games.monumental.maps.boards import SEAT_COUNTS, board

CONTENT = built_in(*catalog.parts_of("monumental"))
MODULES = list(catalog.modules_of("monumental").values())
BOX = Paintbox(CONTENT)
MEADOW = TerrainBrush("m")
FULL = ("mb2 " * 16 + "\n") * 16


def stroke(layout, brush, *places):
    first, *rest = (Hex.at(*place) for place in places)
    made = Stroke(BOX, Sketch.read(layout), brush, first)
    for place in rest:
        made.touch(place)
    return made


def painted(layout, brush, *places):
    lines = stroke(layout, brush, *places).sketch.layout().splitlines()
    return "\n".join(" ".join(line.split()) for line in lines)


def errors_on(layout, seats=2):
    survey = Survey(BOX, Sketch.read(layout), seats, "", MODULES)
    return {
        str(fault.text): [(place.row, place.column) for place in fault.places]
        for fault in survey.faults
        if not fault.is_warning
    }


@pytest.mark.parametrize(
    ("before", "brush", "places", "after"),
    [
        ("C1 mt3+", TerrainBrush("f"), [(0, 1)], "C1 ft3+"),
        ("C1", MEADOW, [(0, 1)], "C1 mb2"),
        ("C1 ~", TerrainBrush("n"), [(0, 1)], "C1 nb1"),
        ("C1 fb1+", Back("free_town", 4), [(0, 1), (0, 2)], "C1 ft4+ mt4"),
        ("mb1 mb1+ ~", Tool.MARKET, [(0, 0), (0, 1), (0, 2)], "mb1+ mb1+ ~"),
        ("mb1+ mb1+ mb1", Tool.MARKET, [(0, 0), (0, 1), (0, 2)], "mb1 mb1 mb1"),
        ("mb1 C1 mb1", Tool.WATER, [(0, 0), (0, 1), (0, 2)], "~ C1 ~"),
        ("C1 fb1 nb1 C2", CapitalCell(1), [(0, 1), (0, 2)], "mb2 fb1 C1 C2"),
        ("fb1 C2 . C1", CapitalCell(1), [(1, 0)], "fb1 C2\nC1"),
        ("C1 fb1 C2", CapitalCell(1), [(0, 2)], "C2 fb1 C1"),
        ("C1 fb1 C2", CapitalCell(3), [(0, 2)], "C1 fb1 C2"),
        ("C1 C2 C3", Tool.ERASER, [(0, 1)], "C1 . C2"),
        ("C1 fb1 C2", Tool.ERASER, [(0, 0)], "fb1 C2"),
        ("C1 C2\nfb1", MEADOW, [(0, -1)], "mb2 C1 C2\n. fb1"),
        ("C1 C2\nfb1", MEADOW, [(-1, 0)], ". mb2\nC1 C2\n. fb1"),
        ("C1", MEADOW, [(2, 0)], "C1\n.\nmb2"),
    ],
)
def test_a_stroke(before, brush, places, after):
    assert painted(before, brush, *places) == after


def test_the_seats_follow_the_capitals():
    assert stroke("C1 fb1 C2", CapitalCell(3), (1, 0)).seats() == 3
    assert stroke("C1 C2 C3", Tool.ERASER, (0, 0)).seats() == 2
    assert stroke("C1 C2", Tool.ERASER, (0, 0)).seats() == 2


def test_the_module_comes_and_goes_with_its_terrain():
    assert stroke("mb1", TerrainBrush("j"), (0, 0)).module("") == "lost-kingdoms"
    assert stroke("jb1", MEADOW, (0, 0)).module("lost-kingdoms") == ""
    assert stroke("fb1", MEADOW, (0, 0)).module("heroes") == "heroes"


def test_a_full_map_does_not_grow_and_stays_within_the_limit_without_its_first_row():
    beyond = stroke(FULL, MEADOW, (-1, 3), (16, 3), (3, -1), (3, 16))
    assert not beyond.has_painted
    rows = painted(FULL, Tool.ERASER, *((0, column) for column in range(16))).splitlines()
    assert (len(rows), max(len(row.split()) for row in rows)) == (16, 16)


def test_whatever_is_painted_keeps_its_shape_and_has_a_fault_just_if_a_pack_would_be_refused():
    dice = Random(1)
    sketch = BOX.blank_land(2)
    verdicts = set()
    for turn in range(60):
        sketch = sketch if turn % 6 else BOX.blank_land(2)
        place = Hex.at(dice.randint(-3, 3), dice.randint(-3, 3))
        made = Stroke(BOX, sketch, dice.choice(BOX.brushes(sketch)), place)
        sketch = made.sketch
        top, left = sketch.corner
        moved = {Hex(row - top, across - left): cell for (row, across), cell in sketch.cells.items()}
        assert Sketch.read(sketch.layout()).cells == moved
        record = {"name": "Mine", "seats": made.seats(), "layout": sketch.layout()}
        content = Content(CONTENT.data | {"maps": {"mine": record}})
        is_refused = any(problem.record == "mine" for problem in errors(content, MONUMENTAL))
        faults = Survey(BOX, sketch, made.seats(), made.module(""), MODULES).faults
        assert is_refused == any(not fault.is_warning for fault in faults)
        verdicts.add(is_refused)
    assert verdicts == {True, False}


def test_all_faults_show_at_once_on_their_tiles_though_the_layout_is_no_board():
    found = errors_on("C1 ~ mb1+ mb1+ mb1+ mb1+ mb9+ jb1 what xb1 mb1")
    assert {" ".join(text.split()[:4]): places for text, places in found.items()} == {
        "2 tiles have no": [(0, 8), (0, 9)],
        "Seat 2 has no": [],
        "The Capital of seat": [(0, 0)],
        "1 Province is cut": [(0, 10)],
        "There is no such": [(0, 6)],
        "Too many Markets: the": [(0, column) for column in range(2, 7)],
        "This terrain needs Lost": [(0, 7)],
    }


@pytest.mark.parametrize(
    ("layout", "fault", "places"),
    [
        ("", "Seat 1 has no Capital. Place one.", []),
        ("C1 mb1 C2\nC1", "Seat 1 has more than one Capital.", [(0, 0), (1, 0)]),
        ("C1 mb1 C2\nC9", "The map has no seat 9 for this Capital.", [(1, 0)]),
        (". " * 30 + "~", "A map has at most 16 rows of 16 tiles.", [(0, 30)]),
    ],
)
def test_slips_of_a_hand_written_layout(layout, fault, places):
    assert errors_on(layout)[fault] == places


def test_too_few_hiding_places_are_only_a_warning():
    (fault,) = Survey(BOX, Sketch.read("C1 mb2 mb2 mb1 C2"), 2, "", MODULES).faults
    assert fault.is_warning
    assert "Too few hiding places" in str(fault.text)


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_blank_land_has_no_fault(seats):
    assert Survey(BOX, BOX.blank_land(seats), seats, "", MODULES).faults == []


def test_our_maps_are_fair_and_their_rich_towns_are_known_for_what_they_are():
    for id in CONTENT.data["maps"]:
        fairness = fairness_of(board_of(CONTENT, id))
        assert fairness.is_fair
        assert [str(remark)[:14] for remark in fairness.remarks] == ["As on our maps"]


@pytest.mark.parametrize(
    ("layout", "words"),
    [
        ("C1 nb3 mb1 mb1 C2", "Seat 2 is favoured: it has more cheap land within reach than seat 1."),
        ("C1 mb1 mb1 mb1+ C2", "Seat 2 is favoured: it is nearer to the Markets than seat 1."),
        ("C1 nb3 mb1 mb1 C2", "Seat 1 has no first conquest of defence 3 or less."),
        ("C1 mb2 mt2 C2", "The starts are even."),
        ("C1 mb2 mt2 C2", "Seat 2 plays late and has a rich town"),
        ("C1 mb2 mt2 C2", "our maps put a Free Town 2 beside Capital 1."),
    ],
)
def test_the_verdict_says_who_is_favoured_and_why(layout, words):
    fairness = fairness_of(board(layout))
    assert any(words in str(text) for text in (fairness.verdict, *fairness.remarks))
