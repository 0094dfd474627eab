"""The monster track under the display, and the Monsters on the map."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, message, paragraph, sentence
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import SentHome
from monumental_gui.games.monumental.modules.monsters.cards import Monster
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster
from monumental_gui.games.monumental.modules.monsters.events import (
    MonsterArrived,
    MonsterAttacked,
    MonsterEvent,
    attacks_by_hand,
    describe,
    loss_lines,
)
from monumental_gui.games.monumental.modules.monsters.state import defeated_by, monster_of, numbers_of
from monumental_gui.games.monumental.modules.monsters.track import Marker, markers
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, spoken
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.modules.monsters.news import news_of
from monumental_gui.ui.games.monumental.modules.monsters.standee import pounce, rear_up
from monumental_gui.ui.games.monumental.modules.monsters.threats import (
    attack_texts,
    headlines,
    when_it_attacks,
)
from monumental_gui.ui.games.monumental.modules.monsters.track import Rail, ThreatRow, ThreatSpot
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Icon,
    Layer,
    Offer,
    RowModel,
    Tip,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.table.contract import LogLine, News, SeatLook

FRAME = CardFrame(message("Monster"), "#1f7a55", 12, cut=True)
GLYPH = "mdi6.paw"


def monster_key(monster: str) -> str:
    return f"monster:{monster}"


def _track_key(monster: str) -> str:
    return f"track:{monster}"


def face_of(monster: Monster) -> CardLook:
    return CardLook(
        monster.title,
        FRAME,
        monster.art("monsters"),
        "",
        paragraph(monster.text()),
        (),
        chips(monster.defeat),
    )


class MonstersPanel(ModulePanel):
    def build(self) -> None:
        self._box = self.ask_for_box("under_display")
        self.track = RowModel[ThreatRow]()
        self._rail = self._box.add(Rail())
        self._plates: list[QRectF] = []
        self._faces: dict[str, CardLook] = {}
        self._layer = self._box.add(Layer(self.track, ThreatSpot, lambda row, index: self._plates[index]))
        self._layer.arranging.connect(self._find_places)

    def _find_places(self) -> None:
        self._plates = self._rail.places([row.space for row in self._layer.order])
        self._rail.cover(self._plates)

    def lay_out(self) -> None:
        self._rail.set_place(self._box.rect)

    def present(self, situation: Situation) -> None:
        self._rail.spaces = numbers_of(situation.game).track_spaces
        due = sorted(markers(situation.game), key=lambda marker: -marker.space)
        self.track.set_rows(_track_row(situation, marker) for marker in due)

    def _face(self, monster: Monster) -> CardLook:
        if monster.id not in self._faces:
            self._faces[monster.id] = face_of(monster)
        return self._faces[monster.id]

    def enact(self, situation: Situation, event: Event) -> None:
        if not isinstance(event, MonsterArrived | MonsterAttacked) or (stage := self.stage) is None:
            return
        title = tr("{monster} awakes") if isinstance(event, MonsterArrived) else tr("{monster} attacks")
        lost = paragraph(loss_lines(event.losses, self.rules, [seat.name for seat in situation.seats]))
        monster = self.rules.sources[event.monster]
        by_hand = isinstance(event, MonsterAttacked) and attacks_by_hand(self.rules, event.monster)
        with stage.director.beat(sound="monster" if isinstance(event, MonsterArrived) else "strike"):
            stage.announce(
                title.format(monster=monster.title),
                lost or (tr("It was resolved by hand.") if by_hand else tr("Nothing was lost.")),
                colour=theme.WARNING,
                picture=monster.art("monsters"),
            )
            stage.flash(keys.tile(loss.tile) for loss in event.losses)
            if standee := stage.spot(monster_key(event.monster)):
                (rear_up if isinstance(event, MonsterArrived) else pounce)(standee)
            if plate := stage.spot(_track_key(event.monster)):
                motion.shake(plate)

    def holdings(self, situation: Situation) -> Iterable[CardRow]:
        # A city leaves no room for cards that only score.
        if situation.game.has_city(situation.shown):
            return
        for id in defeated_by(situation.game, situation.shown):
            face = self._face(monster_of(situation.game, id))
            name = message("{monster}, slain", monster=face.name)
            yield CardRow(
                f"slain:{id}",
                name,
                face._replace(name=name, text="", costs=()),
                tip=card_tip(face, tr("It only scores.")),
                topic=monster_key(id),
            )

    def markers(self, situation: Situation) -> Iterable[MarkerRow]:
        for marker in markers(situation.game):
            face = self._face(monster_of(situation.game, marker.monster))
            yield MarkerRow(
                monster_key(marker.monster),
                spoken(face),
                marker.tile,
                "left",
                Icon(GLYPH, theme.GOOD),
                picture=face.picture,
                size=1.3,
                offer=_defeating(situation, marker),
                tip=situation.later(_tip, marker),
                topic=monster_key(marker.monster),
            )

    def tile_notes(self, situation: Situation, tile: TileId) -> Iterable[Text]:
        for marker in markers(situation.game):
            if marker.tile == tile:
                monster = monster_of(situation.game, marker.monster)
                yield message("{card}: {text}", card=monster.title, text=when_it_attacks(situation, marker))

    def line(self, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
        if not isinstance(event, MonsterEvent):
            return None
        text = describe(event, self.rules, [seat.name for seat in seats])
        return LogLine(text, None, (monster_key(event.monster), keys.tile(event.tile)), GLYPH)

    def news(self, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int) -> Iterable[News]:
        return news_of(self.rules, events, [seat.name for seat in seats], viewer, GLYPH)

    def retells(self, event: Event) -> bool:
        return isinstance(event, SentHome) and isinstance(self.rules.sources.get(event.by), Monster)

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, MonsterEvent)


def _defeating(situation: Situation, marker: Marker) -> Offer:
    return situation.action(DefeatMonster(marker.monster), tr("Click to defeat it"))


def _tip(situation: Situation, marker: Marker) -> Tip:
    monster = monster_of(situation.game, marker.monster)
    return card_tip(
        face_of(monster), when_it_attacks(situation, marker), pay=situation.payment(monster.defeat)
    )


def _track_row(situation: Situation, marker: Marker) -> ThreatRow:
    monster = monster_of(situation.game, marker.monster)
    titles = headlines(situation, monster, marker)
    attacks = attack_texts(monster)
    return ThreatRow(
        _track_key(marker.monster),
        paragraph([sentence(titles[0]), attacks[0]]),
        monster.title,
        monster.art("monsters"),
        titles,
        attacks,
        marker.space,
        offer=_defeating(situation, marker),
        tip=situation.later(_tip, marker),
        topic=monster_key(marker.monster),
    )
