"""The hero row over the display, and deployed Heroes where they stand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.games.monumental.modules.heroes.events import (
    HeroHired,
    HeroReturned,
    describe,
    what_returns,
)
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.modules.heroes.state import Deployment, deployment_of, hero_of, hero_row
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import CardFrame, CardLook, card_tip, spoken
from monumental_gui.ui.games.monumental.cards.markers import CardMarkerRow
from monumental_gui.ui.games.monumental.cards.strip import PillRow, PillSpot, spread
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Chip, Icon, Label, Layer, Offer, RowModel, Tip, theme, tr
from monumental_gui.ui.table.contract import LogLine, SeatLook

FRAME = CardFrame(message("Hero"), "#7b4ea8", 16)
GLYPH = "mdi6.account-star"


def hero_key(hero: str) -> str:
    return f"hero:{hero}"


def face_of(rules: Ruleset, hero: Hero) -> CardLook:
    attack = (
        (Chip("mdi6.sword", theme.INK, hero.attack, tr("Attack {n}").format(n=hero.attack)),)
        if hero.attack
        else ()
    )
    era = rules.eras[hero.era].numeral if hero.era in rules.eras else ""
    return CardLook(
        hero.title,
        FRAME,
        f"heroes/{hero.id}",
        "",
        paragraph(hero.text()),
        attack,
        chips({"gold": hero.price}),
        era,
    )


class HeroesPanel(ModulePanel):
    def build(self) -> None:
        self._strip = self.ask_for_strip("over_display")
        self.waiting = RowModel[PillRow]()
        self.own = RowModel[PillRow]()
        self._heading = self._strip.add(Label(tr("Heroes"), 14, theme.ACCENT, heading=True))
        self._strip.add(Layer(self.own, PillSpot, lambda row, index: self._strip.head))
        self._waiting_layer = self._strip.add(Layer(self.waiting, PillSpot, self._waiting_place))

    def _waiting_place(self, row: PillRow, index: int) -> QRectF:
        centres = [self._strip.spaces[waiting.at].center().x() for waiting in self._waiting_layer.order]
        return spread(self._strip.body, centres)[index]

    def lay_out(self) -> None:
        self._heading.set_place(self._strip.head)

    def present(self, situation: Situation) -> None:
        row = sorted(hero_row(situation.game), key=lambda waiting: waiting.space)
        self.waiting.set_rows(self._waiting_row(situation, one.hero, one.space) for one in row)
        deployment = deployment_of(situation.game, situation.shown)
        self.own.set_rows([self._own_row(situation, deployment)] if deployment else [])
        self._heading.setVisible(deployment is None)

    def _waiting_row(self, situation: Situation, id: str, space: int) -> PillRow:
        face = face_of(self.rules, hero_of(situation.game, id))
        action = HireHero(id)
        return PillRow(
            hero_key(id),
            spoken(face),
            face.name,
            face.picture,
            FRAME.colour,
            face.costs,
            space,
            offer=situation.action(action, tr("Click to hire, then click the place")),
            tip=card_tip(face, pay=chips(action.price(situation.game, situation.actor))),
            topic=hero_key(id),
        )

    def _own_row(self, situation: Situation, deployment: Deployment) -> PillRow:
        hero = hero_of(situation.game, deployment.hero)
        look = situation.seats[situation.shown]
        return PillRow(
            hero_key(hero.id),
            message("{piece}, {seat}", piece=hero.title, seat=look.name),
            hero.title,
            f"heroes/{hero.id}",
            FRAME.colour,
            (Chip(look.glyph, look.colour),),
            offer=_use(situation, situation.shown, hero),
            tip=partial(self._tip, situation, situation.shown, deployment),
            topic=hero_key(hero.id),
        )

    def card_markers(self, situation: Situation) -> Iterator[CardMarkerRow]:
        for seat, deployment in _deployments(situation):
            if deployment.place == "display":
                host = keys.offered(str(deployment.spot))
            elif deployment.place == "province" or seat != situation.shown:
                continue
            elif isinstance(deployment.spot, int):
                host = (
                    keys.slot(deployment.spot)
                    if situation.state.players[seat].city[deployment.spot]
                    else keys.gap(deployment.spot)
                )
            else:
                host = keys.CONSTRUCTION
            hero = hero_of(situation.game, deployment.hero)
            look = situation.seats[seat]
            yield CardMarkerRow(
                f"deployed:{hero.id}",
                message("{piece}, {seat}", piece=hero.title, seat=look.name),
                host,
                Icon(GLYPH, look.colour),
                picture=f"heroes/{hero.id}",
                offer=_use(situation, seat, hero),
                tip=partial(self._tip, situation, seat, deployment),
                topic=hero_key(hero.id),
            )

    def _tip(self, situation: Situation, seat: int, deployment: Deployment) -> Tip:
        serves = tr("Serves {seat}.").format(seat=situation.seats[seat].name)
        return card_tip(
            face_of(self.rules, hero_of(situation.game, deployment.hero)),
            serves,
            what_returns(situation.game, deployment),
        )

    def dress(self, situation: Situation, piece: str, marker: MarkerRow) -> MarkerRow:
        for seat, deployment in _deployments(situation):
            if deployment.hero == piece:
                tip = partial(self._tip, situation, seat, deployment)
                icon = marker.icon._replace(glyph=GLYPH)
                return replace(marker, icon=icon, picture=f"heroes/{piece}", tip=tip, topic=hero_key(piece))
        return marker

    def tile_notes(self, situation: Situation, tile: TileId) -> Iterable[Text]:
        for _, deployment in _deployments(situation):
            if deployment.place == "province" and deployment.spot == tile:
                hero = hero_of(situation.game, deployment.hero)
                yield message(
                    "{card}: {text}", card=hero.title, text=what_returns(situation.game, deployment)
                )

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if not (text := describe(event, self.rules, [seat.name for seat in seats])):
            return None
        hero = getattr(event, "hero", "")
        seat = event.seat if isinstance(event, HeroHired | HeroReturned) else None
        return LogLine(text, seat, (hero_key(hero), f"deployed:{hero}"), GLYPH if seat is None else "")

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, HeroHired)


def _deployments(situation: Situation) -> Iterator[tuple[int, Deployment]]:
    return (
        (seat, deployment)
        for seat in situation.rules.seats
        if (deployment := deployment_of(situation.game, seat))
    )


def _use(situation: Situation, seat: int, hero: Hero) -> Offer | None:
    return (
        situation.action(UseEffect(hero.id), tr("Click to use"))
        if hero.use and seat == situation.actor
        else None
    )
