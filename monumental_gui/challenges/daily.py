"""The daily game, which follows from its date alone.

It is played against automas on a designed map, since neither depends on floating point.
"""

from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from monumental_gui import starting
from monumental_gui.challenges.scenario import Scenario
from monumental_gui.content.fingerprints import fingerprint_of
from monumental_gui.engine import Challenge, Dice, Goal, SetupError
from monumental_gui.engine.challenge import DAILY
from monumental_gui.engine.errors import Quoted
from monumental_gui.engine.words import message, message_in

_GAME = "monumental"
_TITLE = message_in("content", "Daily game")
_STARS = ((Goal("points", 30),), (Goal("win"),), (Goal("lead", 12),))
# The automas' levels, from Monday to Sunday.
_WEEK = ((0,), (1,), (2,), (3,), (4,), (1, 1), (6,))
# Five, beside seven weekdays and nine civilizations, so that the same three meet only after 315 days.
_MODULES = ((), ("heroes",), ("monsters",), ("heroes", "bold-automa"), ("heroes", "monsters"))
_SEEDS = 10**9


def id_of(day: date) -> str:
    return f"{DAILY}{day.isoformat()}"


def day_of(id: str) -> date | None:
    """None unless it is the id of a daily game."""
    with suppress(ValueError):
        # Python also reads other ways to write a date, and a day must have one id.
        if id_of(day := date.fromisoformat(id.removeprefix(DAILY))) == id:
            return day
    return None


def named_daily(id: str) -> Scenario:
    """Raises `SetupError`."""
    if (day := day_of(id)) is None:
        why = message("{name} names no day. Write the date as in daily:2027-01-31.", name=Quoted(id))
        raise SetupError(str(why))
    return daily(day)


def daily(day: date) -> Scenario:
    content = starting.content_of(_GAME)
    automas = [f"automa:{level}" for level in _WEEK[day.weekday()]]
    maps = [id for id, map in content.data["maps"].items() if map["seats"] == 1 + len(automas)]
    civ = _in_rotation(list(content.data["civilizations"]), day)
    setup = starting.parse_setup(
        ["human", *automas],
        int(fingerprint_of(id_of(day)), 16) % _SEEDS,
        game=_GAME,
        modules=_MODULES[day.toordinal() % len(_MODULES)],
        civs=[civ, *(None for _ in automas)],
        map=_in_rotation(maps, day),
    )
    terms = Challenge(id=id_of(day), title=_TITLE.template, picture=f"civilizations/{civ}", stars=_STARS)
    return Scenario(replace(setup, challenge=terms), content)


def _in_rotation(ids: list[str], day: date) -> str:
    """Each has its day before any has another."""
    return Dice(0).shuffled(sorted(ids), "rotation")[day.toordinal() % len(ids)]
