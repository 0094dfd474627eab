"""Finished games, made up without playing them."""

from uuid import uuid4

from msgspec.structs import replace

from monumental_gui import starting
from monumental_gui.engine import Challenge, Goal
from monumental_gui.match.saves.write import FORMAT, Heading, MatchInfo, Summary


def ended(*seats, civ="egypt", winners=(0,), challenge="", stars=0, game="monumental", packs=(), **marks):
    """The heading of a match of the player against these seats."""
    civs = [civ, *[None] * len(seats)] if game == "monumental" else None
    setup = starting.parse_setup(["human", *seats], 1, game=game, civs=civs)
    terms = Challenge(id=challenge, title="", stars=((Goal("win"),),) * 3) if challenge else None
    setup = replace(setup, packs=packs, challenge=terms)
    kinds = tuple(seat.kind for seat in setup.seats)
    info = replace(MatchInfo(uuid4().hex, 0, False, kinds), **marks)
    totals = tuple(30 if seat in winners else 20 for seat in range(len(kinds)))
    return Heading(FORMAT, 2, "", info, setup, Summary(8, 100, True, totals, winners, stars))


def under_way(heading):
    return replace(heading, summary=Summary(1, 1, over=False))


def note(library, *headings):
    for heading in headings:
        library.progress.note(heading)
    library.enter_results()
