"""The six sites at the ends of the city's rows and columns."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, message, paragraph, sentence
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.model.picks import PickBranch
from monumental_gui.games.monumental.model.resources import amount_of, words
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.effects import SiteQuestion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.events import (
    PavilionEvent,
    PavilionFired,
    PavilionGathered,
    PavilionRaised,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.firing import (
    due_to_fire,
    payout_at,
    yield_at,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.raising import RaisePavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import (
    LINE_NAMES,
    LINES,
    Site,
    active_lines,
    lines_within,
    pavilion_at,
    pavilions_of,
    sites_of,
)
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, spoken
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions.cards import (
    SiteRow,
    SiteSpot,
    Standing,
    effect_chips,
    face_of,
    pavilion_key,
)
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions.telling import told
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.player.city import Foretold, Veil
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Layer, Offer, RowModel, motion, tr
from monumental_gui.ui.kit.sound import Name as Sound
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

_SOUNDS: dict[type[Event], Sound] = {PavilionRaised: "build", PavilionFired: "coins"}


class PavilionsPanel(ModulePanel):
    def build(self) -> None:
        self._ends = self.ask_for_box_around_city(lambda situation: bool(_sites_on_show(situation)))
        self.sites = RowModel[SiteRow]()
        self._layer = self._ends.add(Layer(self.sites, SiteSpot, self._site_place))
        self._veils = [self._ends.add(Veil()) for _ in LINES]
        self.light_slots(())

    def _site_place(self, row: SiteRow, index: int) -> QRectF:
        return self._ends.end_of(row.line)

    def lay_out(self) -> None:
        self._layer.lay_out()
        for line, veil in enumerate(self._veils):
            veil.set_place(self._ends.end_of(line))

    def present(self, situation: Situation) -> None:
        sites = enumerate(_sites_on_show(situation))
        self.sites.set_rows(_site_row(situation, line, site) for line, site in sites)

    def foretell(self, situation: Situation, slots: tuple[int, ...]) -> Iterator[Foretold]:
        game = situation.game
        for line in due_to_fire(game, situation.shown, slots):
            pavilion = pavilion_at(game, situation.shown, line)
            text = message("{card}: {text}", card=pavilion.title, text=_gives_now(situation, line))
            yield Foretold(text, payout_at(game, situation.shown, line))

    def light_slots(self, slots: tuple[int, ...]) -> None:
        lit = lines_within(slots)
        for line, veil in enumerate(self._veils):
            veil.setVisible(bool(lit) and line not in lit)

    def enact(self, situation: Situation, event: Event) -> None:
        if not isinstance(event, PavilionEvent) or event.seat != situation.shown:
            return
        if (stage := self.stage) is None or (spot := stage.spot(pavilion_key(event.pavilion))) is None:
            return
        with stage.director.beat(_SOUNDS.get(type(event))):
            motion.pulse(spot)
            for resource in event.gains if isinstance(event, PavilionFired) else ():
                if store := stage.spot(keys.resource(resource)):
                    motion.fly(spot, store.stage_rect, appearing=True)

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if not isinstance(event, PavilionEvent):
            return None
        text = told(self.rules, event, seats[event.seat].name)
        return LogLine(text, event.seat, (pavilion_key(event.pavilion),))

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterator[News]:
        for event in events:
            if isinstance(event, PavilionRaised) and event.seat != viewer:
                name = pavilions_of(self.rules)[event.pavilion].title
                text = message("{seat} raised {pavilion}.", seat=seats[event.seat].name, pavilion=name)
                yield News(Weight.NOTABLE, LogLine(text, event.seat))

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, PavilionEvent) and not isinstance(event, PavilionGathered)


def _sites_on_show(situation: Situation) -> tuple[Site, ...]:
    return sites_of(situation.game, situation.shown)


def _site_row(situation: Situation, line: int, site: Site) -> SiteRow:
    pavilion = pavilion_at(situation.game, situation.shown, line)
    face = face_of(situation.rules, pavilion)
    if site.raised:
        face = face._replace(costs=())
    notes = _notes(situation, line, site)
    # With nothing to count, it still shows the resource that it is for.
    gives = dict.fromkeys(pavilion.per.resources if pavilion.per else (), 0)
    gives |= yield_at(situation.game, situation.shown, line)
    return SiteRow(
        pavilion_key(pavilion.id),
        paragraph([spoken(face), *notes]),
        face,
        line,
        _standing(situation, line, site),
        chips(gives) + effect_chips(pavilion.effects),
        chips({"gold": site.gold} if site.gold else {}),
        offer=_offer(situation, line, site),
        tip=card_tip(face, *notes, pay=face.costs),
        topic=pavilion_key(pavilion.id),
    )


def _standing(situation: Situation, line: int, site: Site) -> Standing:
    if not site.raised:
        return "planned"
    if site.firings:
        return "fired"
    active = active_lines(situation.game, situation.shown)
    return "idle" if active and line not in active else "raised"


def _notes(situation: Situation, line: int, site: Site) -> list[Text]:
    name = LINE_NAMES[line]
    if site.firings:
        return [message("It stands at {line}, and has fired this turn.", line=name)]
    if site.raised:
        notes = [message("It fires when {line} is activated.", line=name)]
    elif line in active_lines(situation.game, situation.shown):
        notes = [message("A plan for {line}. If it is raised now, it fires at once.", line=name)]
    else:
        notes = [message("A plan for {line}. Once raised, it fires when that is activated.", line=name)]
    if site.gold:
        notes.append(message("It has gathered {gold}.", gold=amount_of("gold", site.gold)))
    return [*notes, message("As the city lies now: {text}", text=_gives_now(situation, line))]


def _gives_now(situation: Situation, line: int) -> Text:
    effects = pavilion_at(situation.game, situation.shown, line).effects
    gains = payout_at(situation.game, situation.shown, line)
    paid = [message("Yields {gains}.", gains=words(gains))] if gains or not effects else []
    return paragraph([*paid, sentence(clause(effects))] if effects else paid)


def _offer(situation: Situation, line: int, site: Site) -> Offer | None:
    if not situation.own_city:
        return None
    if isinstance(situation.question, SiteQuestion):
        return situation.pick(PickBranch(line))
    return None if site.raised else situation.action(RaisePavilion(line), tr("Click to raise"))
