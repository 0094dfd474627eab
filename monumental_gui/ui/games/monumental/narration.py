"""How events are told and shown at Monumental's table."""

from collections.abc import Iterator, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model import events
from monumental_gui.ui.games.monumental.chronicle import line_for
from monumental_gui.ui.games.monumental.map.view import MapView
from monumental_gui.ui.games.monumental.news import news_of
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import has_art, tr
from monumental_gui.ui.kit.scene.vista import Vista
from monumental_gui.ui.kit.sound import Name as Sound
from monumental_gui.ui.table.contract import LogLine, Moment, News, SeatLook

_WORTH_A_PAUSE = (
    events.CityActivated,
    events.CardTaken,
    events.WonderCompleted,
    events.PolicyDeveloped,
    events.Marched,
    events.Conquered,
    events.OutpostBuilt,
    events.MarketVisited,
)
_SOUNDS: dict[type[Event], Sound] = {
    events.CityActivated: "activate",
    events.CardDrawn: "card",
    events.CardTaken: "card",
    events.Marched: "march",
    events.ExplorerMoved: "march",
    events.Conquered: "conquest",
    events.OutpostBuilt: "build",
    events.WonderCompleted: "wonder",
    events.PolicyDeveloped: "policy",
    events.GoldLevied: "coins",
    events.TokenCashed: "coins",
    events.ProductionCollected: "coins",
    events.MarketVisited: "coins",
}


class Narration:
    def __init__(self, rules: Ruleset, panels: Sequence[ModulePanel], map_view: MapView) -> None:
        self._rules = rules
        self._panels = panels
        self._map_view = map_view

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if self._retold(event):
            return None
        lines = (panel.line(event, seats) for panel in self._panels)
        return next(filter(None, lines), None) or line_for(self._rules, event, seats)

    def news(self, events: Sequence[Event], moment: Moment[Monumental]) -> Iterator[News]:
        yield from news_of(self._rules, events, moment.seats, moment.viewer)
        for panel in self._panels:
            yield from panel.news(events, moment.seats, moment.viewer)

    def pauses_at(self, event: Event, game: Monumental) -> bool:
        if isinstance(event, events.DisplayRefreshed):
            # Once the deck is out, a refresh may change nothing at all.
            return game.state.last_round is None
        worth_it = isinstance(event, _WORTH_A_PAUSE) or any(panel.pauses_at(event) for panel in self._panels)
        return worth_it and not self._retold(event)

    def enact(self, situation: Situation, event: Event) -> None:
        if (stage := self._map_view.stage) is None:
            return
        with stage.director.beat(_SOUNDS.get(type(event))):
            self._map_view.enact(situation, event)
            for panel in self._panels:
                panel.enact(situation, event)
        if situation.state.round and (vista := self._vista(situation, event)):
            with stage.director.beat("era"):
                stage.raise_banner(vista)

    def _vista(self, situation: Situation, event: Event) -> Vista | None:
        if isinstance(event, events.EraBegan):
            title = message("The {era} era", era=self._rules.eras[event.era].title)
            return Vista(title, tr("Its first card has been dealt."), _landscape(event.era))
        if isinstance(event, events.EndTriggered):
            eras = [one.era for one in situation.moment.events if isinstance(one, events.EraBegan)]
            last = message("Round {n} is the last.", n=event.last_round)
            return Vista(tr("The end is near"), last, _landscape(eras[-1] if eras else ""), nightfall=True)
        return None

    def _retold(self, event: Event) -> bool:
        return any(panel.retells(event) for panel in self._panels)


def _landscape(era: str) -> str:
    """A pack's era has none of its own."""
    return picture if has_art(picture := f"backdrops/{era}") else "backdrops/classical"
