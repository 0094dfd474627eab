"""The altar's events in words, for the chronicle and the recap."""

from collections import Counter
from collections.abc import Iterator, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, plural
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.state import (
    AltarEvent,
    SoldiersBroughtBack,
    SoldiersSacrificed,
)
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight


def line_for(rules: Ruleset, event: AltarEvent, seats: Sequence[SeatLook]) -> LogLine:
    seat = seats[event.seat].name
    source = rules.sources[event.source].title
    if isinstance(event, SoldiersSacrificed):
        text = plural(
            "{seat} sacrificed {n} Soldier ({source})",
            "{seat} sacrificed {n} Soldiers ({source})",
            event.count,
            seat=seat,
            source=source,
        )
    else:
        text = plural(
            "{seat} brought back {n} Soldier ({source})",
            "{seat} brought back {n} Soldiers ({source})",
            event.count,
            seat=seat,
            source=source,
        )
    return _at_the_capital(rules, event.seat, text)


def news_of(
    rules: Ruleset, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int
) -> Iterator[News]:
    for seat, count in _totals(events, SoldiersSacrificed, viewer).items():
        text = plural(
            "{seat} sacrificed {n} Soldier.", "{seat} sacrificed {n} Soldiers.", count, seat=seats[seat].name
        )
        yield News(Weight.PLAIN, _at_the_capital(rules, seat, text))
    for seat, count in _totals(events, SoldiersBroughtBack, viewer).items():
        text = plural(
            "{seat} brought back {n} Soldier.",
            "{seat} brought back {n} Soldiers.",
            count,
            seat=seats[seat].name,
        )
        yield News(Weight.SLIGHT, _at_the_capital(rules, seat, text))


def _totals(events: Sequence[Event], kind: type[AltarEvent], viewer: int) -> Counter[int]:
    """The Soldiers of each other seat."""
    totals: Counter[int] = Counter()
    for event in events:
        if isinstance(event, kind) and event.seat != viewer:
            totals[event.seat] += event.count
    return totals


def _at_the_capital(rules: Ruleset, seat: int, text: Text) -> LogLine:
    return LogLine(text, seat, (keys.tile(rules.board.capitals[seat]),))
