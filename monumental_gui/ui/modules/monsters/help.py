"""The Monsters' part of the catalogue."""

from collections.abc import Iterator
from functools import partial

from monumental_gui.modules.monsters.records import Monster
from monumental_gui.rules.ruleset import Ruleset
from monumental_gui.ui.help.entries import Entry, Shelf
from monumental_gui.ui.kit import tr
from monumental_gui.ui.modules.monsters.panel import face_of, monster_key
from monumental_gui.ui.monumental.faces import draw_enlarged


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    """All of them, since which ones hide on the map is a secret."""
    monsters = rules.library.records("monsters", Monster).values()
    yield Shelf(tr("Monsters"), {tr("Monsters"): list(map(_entry, monsters))})


def _entry(monster: Monster) -> Entry:
    return Entry(
        monster_key(monster.id),
        monster.name,
        " · ".join(filter(None, (tr("Monster"), monster.myth))),
        (*monster.text(), *([tr("It appears on the nearest Water.")] if monster.swims else [])),
        monster.origin,
        partial(draw_enlarged, face_of(monster)),
        "monsters#Attacks and lasting rules",
    )
