"""The Monsters' part of the catalogue."""

from collections.abc import Iterator
from functools import partial

from monumental_gui.engine.words import content_text, message
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.monsters.cards import Monster
from monumental_gui.ui.games.monumental.cards.painting import draw_enlarged
from monumental_gui.ui.games.monumental.modules.monsters.panel import FRAME, face_of, monster_key
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    """All of them, since which ones hide on the map is a secret."""
    monsters = rules.library.records("monsters", Monster).values()
    yield Shelf(tr("Monsters"), {tr("Monsters"): list(map(_entry, monsters))})


def _entry(monster: Monster) -> Entry:
    kind = FRAME.title
    if monster.myth:
        kind = message("{kind} · {detail}", kind=kind, detail=content_text(monster.myth))
    swimming = [tr("It appears on the nearest Water.")] if monster.swims else []
    return Entry(
        monster_key(monster.id),
        str(monster.title),
        kind,
        (*monster.text(), *swimming),
        monster,
        partial(draw_enlarged, face_of(monster)),
        "monsters#Attacks and lasting rules",
    )


PREVIEWS = {Monster: lambda rules, monster: _entry(monster)}
