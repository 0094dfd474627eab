"""Where the altar enters a game, and what a pack may not do with its rites."""

from collections import Counter
from collections.abc import Iterator

from monumental_gui.content import Content, Problem
from monumental_gui.engine.errors import Quoted, why_unknown
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.cards import Source
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.triggers import TurnBegan
from monumental_gui.games.monumental.modules.lost_kingdoms.altar import advice, rites, state
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.effects import (
    HOLD_RITE,
    Sacrifice,
    SacrificeOrBringBack,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.altar.rites import RITES, Rite
from monumental_gui.games.monumental.modules.lost_kingdoms.reach import word_may_come_up

SECTIONS = {RITES: Rite}
# So many fit beside an altar on the table.
MOST_RITES = 3


def _set_up(game: Monumental) -> None:
    game.add_module_state(state.Altars((0,) * len(game.rules.seats)))


def install(rules: Ruleset) -> None:
    for rite in rites.all_rites(rules).values():
        rules.sources[rite.source] = Source(id=rite.source, name=rite.name)
    hooks = rules.hooks
    hooks.set_up.append(_set_up)
    hooks.out_of_play.append(state.out_of_play)
    hooks.checks.append(state.check)
    has_rites = any(rites.rites_of(rules, seat) for seat in rules.seats)
    if has_rites or word_may_come_up(rules, Sacrifice, SacrificeOrBringBack):
        hooks.values.append(advice.missed_soldiers)
    if has_rites:
        hooks.actions.append(rites.offer_rites)
        hooks.deed_rates[HOLD_RITE] = advice.RITES_PER_TURN
        hooks.purposes.append(advice.purpose)
        hooks.on(TurnBegan, rites.begin_turn)


def errors(content: Content) -> Iterator[Problem]:
    civs = content.data["civilizations"]
    known: Counter[str] = Counter()
    for id, rite in content.records(RITES, Rite).items():
        for civ in dict.fromkeys(rite.civilizations):
            known[civ] += 1
            if civ not in civs:
                why = why_unknown(message("Unknown civilization {name}."), civ, civs)
                yield Problem(RITES, id, "civilizations", why)
    for civ, count in known.items():
        if count > MOST_RITES:
            why = message(
                "{civ} has {n} rites, and the limit is {limit}.", civ=Quoted(civ), n=count, limit=MOST_RITES
            )
            yield Problem(RITES, "", "", why)
