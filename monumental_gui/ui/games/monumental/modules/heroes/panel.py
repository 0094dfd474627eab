"""The hero row beside the display, and deployed Heroes where they stand."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, message, one_of, sentence
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.modules.heroes.cards import Hero
from monumental_gui.games.monumental.modules.heroes.events import (
    HeroClaimed,
    HeroHired,
    HeroReturned,
    describe,
    what_returns,
)
from monumental_gui.games.monumental.modules.heroes.hiring import DeployHero, HireHero
from monumental_gui.games.monumental.modules.heroes.state import (
    Deployment,
    claimed_heroes,
    deployment_of,
    hero_of,
    hero_row,
    post_of,
    source_of,
)
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, spoken
from monumental_gui.ui.games.monumental.cards.frames import CardLook
from monumental_gui.ui.games.monumental.cards.markers import CardMarkerRow
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.modules.heroes.cards import (
    FRAME,
    HeroRow,
    HeroSpot,
    face_of,
)
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Icon,
    Item,
    Layer,
    Offer,
    RowModel,
    Tip,
    centred,
    draw_glyph,
    draw_panel,
    draw_text,
    grid,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

GLYPH = "mdi6.account-star"
_GAP = 4


def hero_key(hero: str) -> str:
    return f"hero:{hero}"


def look_of(rules: Ruleset, hero: Hero) -> CardLook:
    return face_of(hero, rules.eras[hero.era].numeral if hero.era in rules.eras else "")


class _Well(Item):
    """What shows where no Hero waits."""

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, rect, theme.WELL, FRAME.radius, border=theme.RAISED, border_width=1)
        draw_glyph(painter, GLYPH, centred(rect.center() - QPointF(0, 26), 44), theme.LINE)
        words = inset(rect, 10).adjusted(0, rect.height() / 2 - 12, 0, 0)
        text = tr("Heroes for hire come with the Development cards.")
        draw_text(painter, text, words, 12, theme.MUTED, align="centre", top=True, elide=True)


class HeroesPanel(ModulePanel):
    def build(self) -> None:
        self._box = self.ask_for_box("beside_display")
        self.waiting = RowModel[HeroRow]()
        # While the player picks a Hero's place, its card fills the box.
        self._deploying = False
        self._well = self._box.add(_Well())
        self._layer = self._box.add(Layer(self.waiting, HeroSpot, self._waiting_place))
        self._layer.arranging.connect(self.lay_out)

    def _waiting_place(self, row: HeroRow, index: int) -> QRectF:
        if self._deploying:
            return self._box.rect
        count = max(2, self._layer.count)
        return grid(self._box.rect, count, 1 if count == 3 else 2, _GAP)[index]

    def lay_out(self) -> None:
        self._well.setVisible(self._layer.count < 2 and not self._deploying)
        self._well.set_place(grid(self._box.rect, 2, 2, _GAP)[1] if self._layer.count else self._box.rect)

    def present(self, situation: Situation) -> None:
        row = [one.hero for one in sorted(hero_row(situation.game), key=lambda waiting: -waiting.space)]
        question = situation.question
        picked = [question.hero] if isinstance(question, DeployHero) else []
        changed = self._deploying != bool(picked)
        self._deploying = bool(picked)
        self.waiting.set_rows(self._waiting_row(situation, hero) for hero in picked or row)
        if changed:
            self._layer.arrange()

    def enact(self, situation: Situation, event: Event) -> None:
        if isinstance(event, HeroHired | HeroClaimed) and (stage := self.stage):
            with stage.director.beat(sound="hero"):
                if spot := stage.spot(hero_key(event.hero)):
                    motion.pulse(spot)

    def _waiting_row(self, situation: Situation, id: str) -> HeroRow:
        hero = hero_of(situation.game, id)
        face = look_of(self.rules, hero)
        action = HireHero(id)
        return HeroRow(
            hero_key(id),
            spoken(face),
            face,
            places=hero.text(),
            brief=hero.text(with_terms=False),
            briefest=one_of(post.label() for post in hero.posts),
            offer=situation.action(action, tr("Click to hire, then click the place")),
            tip=card_tip(face, pay=chips(action.price(situation.game, situation.actor))),
            topic=hero_key(id),
        )

    def holdings(self, situation: Situation) -> Iterator[CardRow]:
        if deployment := deployment_of(situation.game, situation.shown):
            hero = hero_of(situation.game, deployment.hero)
            gives = hero.service_text(post_of(situation.game, deployment))
            yield CardRow(
                hero_key(hero.id),
                message("{piece}, {seat}", piece=hero.title, seat=situation.seats[situation.shown].name),
                look_of(self.rules, hero)._replace(
                    text=gives or what_returns(situation.game, deployment), costs=(), yields=()
                ),
                offer=_use(situation, situation.shown, deployment),
                tip=self._tip(situation, situation.shown, deployment),
                topic=hero_key(hero.id),
            )

        if claimed := claimed_heroes(situation.game)[situation.shown]:
            face = look_of(self.rules, hero_of(situation.game, claimed))
            kept = tr("Kept from the row until it takes another.")
            yield CardRow(
                hero_key(claimed),
                message("{piece}, {seat}", piece=face.name, seat=situation.seats[situation.shown].name),
                face._replace(text=kept, costs=(), yields=()),
                tip=card_tip(face, kept),
                topic=hero_key(claimed),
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
                picture=hero.art("heroes"),
                offer=_use(situation, seat, deployment),
                tip=partial(self._tip, situation, seat, deployment),
                topic=hero_key(hero.id),
            )

    def _tip(self, situation: Situation, seat: int, deployment: Deployment) -> Tip:
        serves = tr("Serves {seat}.").format(seat=situation.seats[seat].name)
        return card_tip(
            look_of(self.rules, hero_of(situation.game, deployment.hero)),
            serves,
            what_returns(situation.game, deployment),
        )

    def dress(self, situation: Situation, piece: str, marker: MarkerRow) -> MarkerRow:
        for seat, deployment in _deployments(situation):
            if deployment.hero == piece:
                tip = partial(self._tip, situation, seat, deployment)
                icon = marker.icon._replace(glyph=GLYPH)
                picture = situation.rules.sources[piece].art("heroes")
                return replace(marker, icon=icon, picture=picture, tip=tip, topic=hero_key(piece))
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
        seat = event.seat if isinstance(event, HeroHired | HeroClaimed | HeroReturned) else None
        return LogLine(text, seat, (hero_key(hero), f"deployed:{hero}"), GLYPH if seat is None else "")

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterable[News]:
        for event in events:
            if isinstance(event, HeroHired) and event.seat != viewer:
                hero = self.rules.sources[event.hero].title
                text = message("{seat} hired {hero}.", seat=seats[event.seat].name, hero=hero)
                yield News(Weight.NOTABLE, LogLine(text, event.seat, (f"deployed:{event.hero}",)))
            elif isinstance(event, HeroClaimed):
                text = sentence(describe(event, self.rules, [seat.name for seat in seats]))
                yield News(Weight.NOTABLE, LogLine(text, event.seat, (hero_key(event.hero),)))

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, HeroHired | HeroClaimed)


def _deployments(situation: Situation) -> Iterator[tuple[int, Deployment]]:
    return (
        (seat, deployment)
        for seat in situation.rules.seats
        if (deployment := deployment_of(situation.game, seat))
    )


def _use(situation: Situation, seat: int, deployment: Deployment) -> Offer | None:
    source = source_of(situation.game, deployment)
    if situation.rules.sources[source].use and seat == situation.actor:
        return situation.action(UseEffect(source), tr("Click to use"))
    return None
