"""How events are told and shown at Monumental's table."""

from collections.abc import Sequence

from monumental_gui.engine import Event
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model import events
from monumental_gui.ui.games.monumental.chronicle import line_for
from monumental_gui.ui.games.monumental.map.view import MapView
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import tr
from monumental_gui.ui.kit.sound import Name as Sound
from monumental_gui.ui.table.contract import LogLine, SeatLook

_WORTH_A_PAUSE = (
    events.CityActivated,
    events.CardTaken,
    events.WonderCompleted,
    events.PolicyDeveloped,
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
        if not situation.state.round:
            return
        if isinstance(event, events.EraBegan):
            era = self._rules.eras[event.era]
            stage.announce(tr("The {era} era").format(era=era.title), glyph="mdi6.timer-sand")
        elif isinstance(event, events.EndTriggered):
            last = tr("Round {n} is the last.").format(n=event.last_round)
            stage.announce(tr("The end is near"), last, "mdi6.flag-checkered")

    def _retold(self, event: Event) -> bool:
        return any(panel.retells(event) for panel in self._panels)
