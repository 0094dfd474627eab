"""The automa's turn: card by card while it plays, and in short beside the map afterwards."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.games.monumental.model import events
from monumental_gui.games.monumental.modules.automa.events import AutomaAction, AutomaCard
from monumental_gui.games.monumental.modules.automa.seats import is_automa
from monumental_gui.games.monumental.modules.automa.wording import event_text
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.modules.automa.cards import CardSheet
from monumental_gui.ui.games.monumental.modules.automa.plays import MARKS, PlayedCard, latest_plays
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import ButtonRow, ButtonSpot, LogPanel, LogRow, LogView, RowModel, tr
from monumental_gui.ui.table.contract import LogLine, SeatLook

_IN_ITS_OWN_WORDS = (
    events.CardEvent,
    events.Gained,
    events.Conquered,
    events.ExplorerMoved,
    events.ProductionCollected,
    events.MarketVisited,
)


class AutomaPanel(ModulePanel):
    def build(self) -> None:
        self._over_log = self.ask_for_box("over_log")
        self._over_city = self.ask_for_box("over_city")
        self.summary = RowModel[LogRow]()
        self._box = self._over_log.add(LogPanel(tr("The automa"), LogView(self.summary)))
        self._button = self._box.add(
            ButtonSpot(ButtonRow("automa-cards", tr("Show its cards"), "icon", "mdi6.cards", topic="automa"))
        )
        self.sheet = self._over_city.add(CardSheet())
        self._button.pressed.connect(
            lambda: self.sheet.close() if self.sheet.isVisible() else self.sheet.open()
        )
        self._on_show = False

    def lay_out(self) -> None:
        self._box.set_place(self._over_log.rect)
        self._button.set_place(QRectF(self._box.rect.width() - 32, 4, 26, 26))
        self.sheet.set_place(self._over_city.rect)

    def present(self, situation: Situation) -> None:
        plays = latest_plays(self.rules, situation.moment.events)
        waiting = [LogRow("automa-waits", tr("Its cards will be shown here as it plays them."))]
        self.summary.set_rows(_summary(plays, situation.seats) if plays else waiting)
        self._button.setVisible(bool(plays))
        playing = bool(situation.state.stack) and is_automa(self.rules, situation.state.active)
        current = [play for play in plays if play.seat == situation.state.active] if playing else plays
        name = situation.seats[situation.state.active].name
        self.sheet.set_heading(
            tr("{seat} plays").format(seat=name) if playing else tr("The automa's last cards")
        )
        self.sheet.present(current, situation.seats, _lit(situation, current) if playing else None)
        # It lies over the city, so it makes way for a look at a seat and for the player's own choice.
        asked = situation.question is not None and situation.question.seat == situation.actor
        on_show = playing and bool(current) and situation.own_city and not asked
        # The player may close it, or open it later; it follows only a change.
        if on_show != self._on_show:
            self._on_show = on_show
            if on_show:
                self.sheet.open()
            else:
                self.sheet.close()

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if not isinstance(event, AutomaCard | AutomaAction):
            return None
        outcomes = event.outcomes if isinstance(event, AutomaAction) else ()
        tiles = tuple(keys.tile(outcome.tile) for outcome in outcomes if outcome.tile)
        text = event_text(self.rules, event, seats[event.seat].name)
        return LogLine(text, event.seat, tiles)

    def retells(self, event: Event) -> bool:
        return isinstance(event, _IN_ITS_OWN_WORDS) and is_automa(self.rules, event.seat)

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, AutomaCard | AutomaAction)


def _lit(situation: Situation, plays: list[PlayedCard]) -> int | None:
    """The line that a tie is being broken for, or else the last one carried out."""
    done = sum(line.status != "pending" for line in plays[-1].lines) if plays else 0
    if situation.game.decision:
        return done
    return done - 1 if done else None


def _summary(plays: list[PlayedCard], seats: Sequence[SeatLook]) -> Iterator[LogRow]:
    for play in plays:
        look = seats[play.seat]
        key = f"automa-play:{play.seat}:{play.number}"
        yield LogRow(key, play.title, look.glyph, look.colour, divider=True)
        for index, line in enumerate(play.lines):
            if line.status != "pending":
                yield LogRow(f"{key}:{index}", line.brief, *MARKS[line.status], line.mentions)
