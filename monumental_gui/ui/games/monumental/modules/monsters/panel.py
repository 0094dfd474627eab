"""The monster track under the display, and the Monsters on the map."""

from collections.abc import Iterable, Sequence
from math import pi, sin

from PySide6.QtCore import QRectF
from PySide6.QtGui import QTransform

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, message, paragraph, plural, sentence, trn
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import SentHome
from monumental_gui.games.monumental.modules.monsters.cards import Monster
from monumental_gui.games.monumental.modules.monsters.defeating import DefeatMonster
from monumental_gui.games.monumental.modules.monsters.events import (
    MonsterArrived,
    MonsterAttacked,
    MonsterEvent,
    describe,
    loss_lines,
)
from monumental_gui.games.monumental.modules.monsters.state import monster_of, numbers_of
from monumental_gui.games.monumental.modules.monsters.track import Marker, markers
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import card_tip, spoken
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.modules.monsters.news import news_of
from monumental_gui.ui.games.monumental.modules.monsters.track import Rail, ThreatRow, ThreatSpot
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Icon,
    Item,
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
        f"monsters/{monster.id}",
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
        name = self.rules.sources[event.monster].title
        with stage.director.beat(sound="monster" if isinstance(event, MonsterArrived) else "strike"):
            stage.announce(
                title.format(monster=name),
                lost or tr("Nothing was lost."),
                colour=theme.WARNING,
                picture=f"monsters/{event.monster}",
            )
            stage.flash(keys.tile(loss.tile) for loss in event.losses)
            if standee := stage.spot(monster_key(event.monster)):
                (_rear_up if isinstance(event, MonsterArrived) else _pounce)(standee)
            if plate := stage.spot(_track_key(event.monster)):
                motion.shake(plate)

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
                yield message("{card}: {text}", card=monster.title, text=_when(situation, marker))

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


def _rear_up(standee: Item) -> None:
    motion.animate(
        standee, "pose", 900, lambda t: _stretch(standee, t * (1 + 0.9 * sin(pi * t) * (1 - t)), 0)
    )


def _pounce(standee: Item) -> None:
    def step(t: float) -> None:
        leap = sin(pi * t) if t < 1 else 0
        _stretch(standee, 1 + 0.5 * leap, 6 * leap * sin(8 * pi * t))

    motion.animate(standee, "pose", 800, step)


def _stretch(standee: Item, size: float, shift: float) -> None:
    """About its foot."""
    x = standee.rect.center().x()
    y = standee.rect.bottom()
    standee.setTransform(QTransform.fromTranslate(x + shift, y).scale(size, size).translate(-x, -y))


def _when(situation: Situation, marker: Marker) -> str:
    if marker.seat is None:
        return tr("The game ends before its next Attack.")
    if not marker.space:
        return tr("It is attacking now.")
    seat = situation.seats[marker.seat].name
    if marker.space == 1:
        return tr("It attacks this turn, at the end of the turn of {seat}.").format(seat=seat)
    return trn(
        "It attacks in {n} turn, at the end of the turn of {seat}.",
        "It attacks in {n} turns, at the end of the turn of {seat}.",
        marker.space,
    ).format(n=marker.space, seat=seat)


def _defeating(situation: Situation, marker: Marker) -> Offer:
    return situation.action(DefeatMonster(marker.monster), tr("Click to defeat it"))


def _tip(situation: Situation, marker: Marker) -> Tip:
    monster = monster_of(situation.game, marker.monster)
    return card_tip(face_of(monster), _when(situation, marker), pay=situation.payment(monster.defeat))


def _lair(situation: Situation, tile: TileId) -> Text:
    """With its ruler, whom most Attacks concern."""
    title = situation.rules.board.tiles[tile].title
    ruler = situation.state.owners.get(tile)
    if ruler is None:
        return title
    if ruler == situation.moment.viewer:
        return message("your {tile}", tile=title)
    return message("{seat}'s {tile}", seat=situation.seats[ruler].name, tile=title)


def _threat(situation: Situation, marker: Marker) -> Text:
    """The time stands before the place, which is the first to be cut short."""
    names = {
        "monster": monster_of(situation.game, marker.monster).title,
        "tile": _lair(situation, marker.tile),
    }
    if marker.seat is None:
        return message("{monster} strikes no more · {tile}", **names)
    if not marker.space:
        return message("{monster} strikes now · {tile}", **names)
    if marker.space == 1:
        return message("{monster} after this turn · {tile}", **names)
    return plural("{monster} in {n} turn · {tile}", "{monster} in {n} turns · {tile}", marker.space, **names)


def _track_row(situation: Situation, marker: Marker) -> ThreatRow:
    monster = monster_of(situation.game, marker.monster)
    title = _threat(situation, marker)
    return ThreatRow(
        _track_key(marker.monster),
        paragraph([sentence(title), monster.attack_text()]),
        f"monsters/{marker.monster}",
        title,
        paragraph([monster.attack_text(), monster.rule_text()]),
        marker.space,
        offer=_defeating(situation, marker),
        tip=situation.later(_tip, marker),
        topic=monster_key(marker.monster),
    )
