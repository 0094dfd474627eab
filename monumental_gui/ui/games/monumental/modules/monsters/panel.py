"""The monster track under the display, and the Monsters on the map."""

from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, message, paragraph, trn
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
from monumental_gui.ui.games.monumental.cards.faces import CardFrame, CardLook, card_tip, spoken
from monumental_gui.ui.games.monumental.cards.strip import PillRow, PillSpot, spread
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.map.markers import MarkerRow
from monumental_gui.ui.games.monumental.panel import ModulePanel
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Icon,
    Item,
    Layer,
    Offer,
    RowModel,
    Spot,
    Tip,
    cell,
    draw_panel,
    draw_text,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.table.contract import LogLine, SeatLook

FRAME = CardFrame(message("Monster"), "#1f7a55", 12, cut=True)
GLYPH = "mdi6.paw"
_HEADING = 96


def monster_key(monster: str) -> str:
    return f"monster:{monster}"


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


class Track(Item):
    """The numbered spaces, 1 at the front."""

    spaces = 0

    def space(self, number: int) -> QRectF:
        return cell(self.rect, self.spaces - max(number, 1), self.spaces, self.rect.height(), 8)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        for number in range(1, self.spaces + 1):
            draw_panel(painter, inset(self.space(number), 0, 2), theme.WELL, rect.height())


class MonstersPanel(ModulePanel):
    def build(self) -> None:
        self._strip = self.ask_for_strip("under_display")
        self.track = RowModel[PillRow]()
        self._track = self._strip.add(Track())
        self._numbers = self._strip.add(_FreeNumbers(self._track))
        self._layer = self._strip.add(Layer(self.track, PillSpot, self._marker_place))

    def _marker_place(self, row: PillRow, index: int) -> QRectF:
        start = self._track.place.left()
        centres = [start + self._track.space(one.at).center().x() for one in self._layer.order]
        return spread(self._strip.rect.adjusted(_HEADING, 0, 0, 0), centres, 150)[index]

    def lay_out(self) -> None:
        self._track.set_place(self._strip.spaces[0] | self._strip.spaces[-1])
        self._numbers.set_place(self._strip.rect)

    def present(self, situation: Situation) -> None:
        self._track.spaces = numbers_of(situation.game).track_spaces
        due = sorted(markers(situation.game), key=lambda marker: -marker.space)
        self.track.set_rows(_track_row(situation, marker) for marker in due)
        self._numbers.hide_under(self._layer.spots.values())

    def enact(self, situation: Situation, event: Event) -> None:
        if not isinstance(event, MonsterArrived | MonsterAttacked) or (stage := self.stage) is None:
            return
        title = tr("{monster} awakes") if isinstance(event, MonsterArrived) else tr("{monster} attacks")
        lost = paragraph(loss_lines(event.losses, self.rules, [seat.name for seat in situation.seats]))
        name = self.rules.sources[event.monster].title
        stage.announce(title.format(monster=name), lost or tr("Nothing was lost."), GLYPH, theme.GOOD)
        stage.flash(keys.tile(loss.tile) for loss in event.losses)
        if spot := stage.spot(monster_key(event.monster)):
            motion.shake(spot)

    def markers(self, situation: Situation) -> Iterable[MarkerRow]:
        for marker in markers(situation.game):
            face = face_of(monster_of(situation.game, marker.monster))
            afloat = marker.tile in self.rules.board.water
            # A Wonder stands on the left too, and would be hidden.
            crowded = marker.tile in situation.state.wonders
            size_ashore = 1 if crowded else 1.3
            yield MarkerRow(
                monster_key(marker.monster),
                spoken(face),
                marker.tile,
                "middle" if afloat or crowded else "left",
                Icon(GLYPH, theme.GOOD),
                picture=face.picture,
                size=2 if afloat else size_ashore,
                offer=_defeating(situation, marker),
                tip=partial(_tip, situation, marker),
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

    def retells(self, event: Event) -> bool:
        return isinstance(event, SentHome) and isinstance(self.rules.sources.get(event.by), Monster)

    def pauses_at(self, event: Event) -> bool:
        return isinstance(event, MonsterEvent)


class _FreeNumbers(Item):
    """The heading, and the numbers of the spaces that no marker covers."""

    def __init__(self, track: Track) -> None:
        super().__init__()
        self._track = track
        self._markers: list[Spot[PillRow]] = []
        self._covered: list[QRectF] = []

    def hide_under(self, markers: Iterable[Spot[PillRow]]) -> None:
        self._markers = list(markers)
        if (covered := [marker.place for marker in self._markers]) != self._covered:
            self._covered = covered
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_text(
            painter, tr("Monsters"), QRectF(0, 0, _HEADING, rect.height()), 14, theme.ACCENT, heading=True
        )
        for number in range(1, self._track.spaces + 1):
            label = self._track.space(number).translated(self._track.place.topLeft())
            label = inset(label, label.width() / 2 - 8, 2)
            if not any(marker.place.intersects(label) for marker in self._markers):
                draw_text(painter, str(number), label, 12, theme.MUTED, weight=600, align="centre")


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


def _track_row(situation: Situation, marker: Marker) -> PillRow:
    name = monster_of(situation.game, marker.monster).title
    look = None if marker.seat is None else situation.seats[marker.seat]
    countdown = Chip(look.glyph, look.colour, marker.space) if look else Chip("mdi6.sleep", theme.RAISED)
    counts = look is not None and marker.space > 0
    if look and not counts:
        countdown = Chip("mdi6.sword", look.colour, tr("now"))
    return PillRow(
        f"track:{marker.monster}",
        message("{monster}. {when}", monster=name, when=_when(situation, marker)),
        tr("{monster} in").format(monster=name) if counts else name,
        f"monsters/{marker.monster}",
        FRAME.colour,
        (countdown,),
        marker.space,
        offer=_defeating(situation, marker),
        tip=partial(_tip, situation, marker),
        topic=monster_key(marker.monster),
    )
