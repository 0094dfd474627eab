"""The four races, the Warlords' portraits, and what there is to tell of a finished game."""

from collections import Counter
from collections.abc import Iterator, Sequence

from monumental_gui.engine import Event, TurnStarted
from monumental_gui.engine.words import message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.events import Conquered, WonderCompleted
from monumental_gui.ui.games.monumental.looks import icon_of
from monumental_gui.ui.kit import has_art
from monumental_gui.ui.table.scoreboard import Column, Fact, Scoreboard

_WONDERS = Column("wonders", message("Wonders"), "symbols/pyramid")
_GOLD = Column("gold", message("Gold"), icon_of("gold").glyph)


class MonumentalScoreboard(Scoreboard[Monumental]):
    columns = (
        Column("provinces", message("Provinces"), "mdi6.hexagon"),
        Column("knowledge", message("Knowledge"), "mdi6.book-open-variant"),
        _WONDERS,
        Column("policies", message("Policies"), "mdi6.scale-balance"),
    )
    has_races = True
    topic = "monumental#Scoring"

    def own_columns(self, game: Monumental, seat: int) -> Sequence[Column]:
        return () if game.has_city(seat) else (_GOLD,)

    def glyph(self, category: str) -> str:
        return _GOLD.glyph if category == _GOLD.category else super().glyph(category)

    def portrait(self, game: Monumental, seat: int) -> str:
        picture = game.rules.civs[seat].art("civilizations")
        return picture if has_art(picture) else ""

    def facts(self, game: Monumental, events: Sequence[Event], names: Sequence[str]) -> Sequence[Fact]:
        return [*_most_conquests(events, names), *_first_wonder(game, events, names)]


def _most_conquests(events: Sequence[Event], names: Sequence[str]) -> Iterator[Fact]:
    conquests = Counter(event.seat for event in events if isinstance(event, Conquered))
    for seat, count in conquests.most_common(1):
        text = plural(
            "{name} made {n} conquest, and nobody made more.",
            "{name} made {n} conquests, and nobody made more.",
            count,
            name=names[seat],
        )
        yield Fact(icon_of("military").glyph, text)


def _first_wonder(game: Monumental, events: Sequence[Event], names: Sequence[str]) -> Iterator[Fact]:
    round = 1
    for event in events:
        if isinstance(event, TurnStarted):
            round = event.round
        elif isinstance(event, WonderCompleted):
            text = message(
                "{name} completed the first Wonder in round {round}: {wonder}.",
                name=names[event.seat],
                round=round,
                wonder=game.rules.cards[event.card].title,
            )
            yield Fact(_WONDERS.glyph, text)
            return
