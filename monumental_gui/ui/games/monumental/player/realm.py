"""The column of the seat on show: its city, resources, mechanisms and holdings, over the recap."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import face_in_play
from monumental_gui.ui.games.monumental.cards.spots import CardRow, LineSpot
from monumental_gui.ui.games.monumental.places import Places
from monumental_gui.ui.games.monumental.player import holding_rows
from monumental_gui.ui.games.monumental.player.city import CityView, Foretell
from monumental_gui.ui.games.monumental.player.deck import card_list
from monumental_gui.ui.games.monumental.player.holdings import HoldingsView
from monumental_gui.ui.games.monumental.player.policies import PoliciesRow
from monumental_gui.ui.games.monumental.player.resources import (
    MAIN,
    ResourceRow,
    ResourceSpot,
    resource_lines,
    resource_rows,
)
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Item,
    Label,
    Layer,
    RowModel,
    Tip,
    cell,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.rehearsal import Drawing
from monumental_gui.ui.table.contract import LEAST_ROOM
from monumental_gui.ui.table.goals.panel import FOLDED_HEIGHT, GoalPanel

_PAD = 6
_GAP = 5
_HEADING = 28
_DECK_BUTTON = 150
_CITY = 290
_RESOURCES = 36
_RECAP = 76
_MOST_RECAP = 160
_RECAP_LINE = 42
_RECAP_HEADING = 24


class RealmView(Item):
    margin = 0.0

    def __init__(
        self, places: Places, foretellers: Sequence[Foretell], recap: Item, goals: GoalPanel | None
    ) -> None:
        super().__init__()
        self._heading = self.add(Label("", 15, theme.ACCENT, heading=True, elide=True))
        self.deck = self.add(ButtonSpot(ButtonRow(keys.DECK, "")))
        self.city = self.add(CityView(lambda: self.deck.stage_rect, foretellers))
        self._line_ends = self.add(places.around_city)
        # A seat that has no city shows the cards that it has taken instead.
        self.taken = RowModel[CardRow]()
        self._taken_layer = self.add(Layer(self.taken, LineSpot, self._taken_place))
        self._none_taken = self.add(Label(size=13, colour=theme.MUTED, align="centre"))
        self.resources = RowModel[ResourceRow]()
        self._resource_layer = self.add(Layer(self.resources, ResourceSpot, self._resource_place))
        self.mechanisms = self.add(places.under_city)
        self.holdings = self.add(HoldingsView())
        self._recap = self.add(recap)
        self._goals = self.add(goals) if goals else None
        self._holdings_need = (0.0, 0.0, 0.0)

    def city_with_heading(self) -> QRectF:
        """What a sheet over the city covers."""
        return QRectF(0, 0, self.rect.width(), self._city_room().bottom() + 2)

    def above_goals(self) -> QRectF:
        """The whole column, unless a challenge's goals lie at its foot."""
        return self.rect.adjusted(0, 0, 0, -self._goals.natural_height - _GAP) if self._goals else self.rect

    def under_resources(self) -> QRectF:
        """The room of the mechanisms, the holdings and the recap."""
        top = self._city_room().bottom() + _RESOURCES + 2 * _GAP
        return self.above_goals().adjusted(_PAD, top, -_PAD, -4)

    def _foot(self) -> QRectF:
        return self.under_resources().adjusted(0, self.mechanisms.height_taken, 0, 0)

    def _city_room(self) -> QRectF:
        """With whatever lies around the city."""
        return self._line_ends.room_for(self._usual_city())

    def _usual_city(self) -> QRectF:
        spare = max(0, self.above_goals().height() - LEAST_ROOM.height())
        height = _CITY + min(100, spare * 0.45) // 3 * 3
        return QRectF(_PAD, _HEADING, self.rect.width() - 2 * _PAD, height)

    def _taken_place(self, row: CardRow, index: int) -> QRectF:
        rows = max(10, (self._taken_layer.count + 1) // 2)
        return cell(self._city_room(), index, 2, (self._city_room().height() + 2) // rows - 2, 2)

    def _resource_place(self, row: ResourceRow, index: int) -> QRectF:
        line = self._city_room().translated(0, self._city_room().height() + _GAP)
        return cell(line, index, len(MAIN), _RESOURCES, 3)

    def lay_out(self) -> None:
        width = self.rect.width()
        self._heading.set_place(QRectF(_PAD + 2, 3, width - _DECK_BUTTON - 2 * _PAD - 8, 22))
        self.deck.set_place(QRectF(width - _DECK_BUTTON - _PAD, 3, _DECK_BUTTON, 21))
        self.city.set_place(self._line_ends.city_for(self._usual_city()))
        self._line_ends.set_place(self._city_room())
        self._line_ends.lay_out()
        self._none_taken.set_place(self._city_room())
        self._place_mechanisms()
        self.holdings.keep_within(self._share_the_foot())

    def make_room(self, situation: Situation) -> bool:
        """For what the modules show of the seat on show. True if anything has moved."""
        if self._line_ends.show_wanted(situation) | self.mechanisms.show_wanted(situation):
            self.lay_out()
            self._resource_layer.lay_out()
            return True
        return False

    def _place_mechanisms(self) -> None:
        room = self.under_resources()
        self.mechanisms.set_place(QRectF(room.left(), room.top(), room.width(), self.mechanisms.height_taken))
        self.mechanisms.lay_out()
        self.holdings.set_place(self._foot())

    def _share_the_foot(self) -> float:
        """The recap takes what the holdings can spare, and gives way to a long turn's drawn cards.

        Returns the height that is left for the holdings.
        """
        room = self._foot()
        if self._goals:
            room.setBottom(self._place_goals(self._goals, room) - _GAP)
        if_least, if_comfortable, if_most = (room.height() - need - _GAP for need in self._holdings_need)
        recap = min(_MOST_RECAP, max(_RECAP, if_most), if_comfortable)
        if recap < _RECAP_LINE:
            recap = _RECAP_LINE if if_least >= _RECAP_LINE else _RECAP_HEADING
        self._recap.set_place(room.adjusted(0, room.height() - recap, 0, 0))
        return room.height() - recap - _GAP

    def _place_goals(self, goals: GoalPanel, foot: QRectF) -> float:
        """They fold to one line rather than cost the holdings their text. Returns where they begin."""
        is_tight = foot.height() < self._holdings_need[0] + _GAP + _RECAP_HEADING
        height = FOLDED_HEIGHT if is_tight else goals.natural_height
        goals.set_place(QRectF(foot.left(), self.rect.bottom() - 4 - height, foot.width(), height))
        return goals.place.top()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, theme.PANEL)

    def drawings(self, situation: Situation) -> Iterator[Drawing]:
        """Of a seat that is not on show yet: what it has, and then whatever it may draw."""
        yield from self.city.drawings(situation, self._line_ends.city_for(self._usual_city(), situation))
        yield from self.holdings.drawings(_lasting_lines(situation))
        rules = situation.rules
        owned = sorted(set(situation.state.players[situation.shown].cards()))
        faces = (face_in_play(rules, rules.cards[card]) for card in owned)
        yield from self.holdings.drawings(CardRow("", "", face) for face in faces)

    def present(self, situation: Situation, policies: PoliciesRow, of_modules: Iterable[CardRow]) -> None:
        player = situation.state.players[situation.shown]
        has_city = situation.game.has_city(situation.shown)
        self._heading.set_text(situation.seats[situation.shown].name)
        self.deck.setVisible(has_city)
        counts = tr("Deck {deck} · Discards {discards}").format(
            deck=len(player.deck), discards=len(player.discards)
        )
        tip = Tip(lines=(tr("Click to see which cards are there."),))
        self.deck.set_row(ButtonRow(keys.DECK, counts, tip=tip, topic="monumental#The city"))
        self.city.present(situation)
        self.taken.set_rows(() if has_city else card_list(situation, "taken", player.cards()))
        bare = not has_city and not self._taken_layer.count
        self._none_taken.set_text(tr("It has no city, and has taken no cards yet.") if bare else "")
        self.resources.set_rows(resource_rows(situation))
        lines = [
            *_lasting_lines(situation),
            *of_modules,
            *self.city.knowledge_lines(),
            *resource_lines(situation),
            *holding_rows.token_rows(situation),
            *holding_rows.drawn_rows(situation),
        ]
        self._holdings_need = self.holdings.heights_for(lines)
        self.holdings.present(lines, policies, self._share_the_foot())


def _lasting_lines(situation: Situation) -> Iterator[CardRow]:
    yield holding_rows.warlord_row(situation)
    yield holding_rows.newest_policy_row(situation)
    yield from holding_rows.construction_rows(situation)
