"""The sheet that shows what a history would bring, and to whom, before it is written."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import HistoryPreview
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.cards import CardRow, CardShaped, card_tip
from monumental_gui.ui.games.antiquity.faces import SHAPE, draw_card
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import (
    ButtonRow,
    ButtonSpot,
    Label,
    Layer,
    Row,
    RowModel,
    Sheet,
    Spot,
    Tip,
    draw_disc,
    draw_panel,
    draw_text,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.table.contract import SeatLook

_GAINS = 440
_FOOT = 34
_LINE = 27


class GainRow(Row, frozen=True):
    look: SeatLook
    total: int
    causes: str


class GainSpot(Spot[GainRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        look = self.row.look
        total = self.row.total
        draw_panel(painter, rect, theme.WELL, self.radius)
        draw_disc(painter, look.glyph, QRectF(3, 2, rect.height() - 4, rect.height() - 4), look.colour)
        draw_text(
            painter, look.name, QRectF(32, 0, 90, rect.height()), 14, weight=600, wrap=False, elide=True
        )
        draw_text(painter, self.row.causes, rect.adjusted(126, 0, -50, 0), 12, theme.MUTED)
        number = rect.adjusted(rect.width() - 54, 0, -10, 0)
        draw_text(painter, looks.signed(total), number, 17, _colour_of(total), weight=700, align="right")


def _colour_of(gain: int) -> str:
    if not gain:
        return theme.MUTED
    return theme.GOOD if gain > 0 else theme.WARNING


class PageRow(CardRow, frozen=True, kw_only=True):
    owner: SeatLook


class PageSpot(CardShaped[PageRow]):
    fanned = True

    def __init__(self, row: PageRow, covered: float) -> None:
        super().__init__(row)
        self._covered = covered

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        owner = self.row.owner
        draw_card(painter, rect, self.row.face, self._covered)
        draw_disc(
            painter, owner.glyph, QRectF(1, rect.height() * 0.42, 23, 23), owner.colour, border=theme.TABLE
        )


class HistoryProposal(Sheet):
    """Overlays the hand and the deck, and leaves the monuments in view."""

    def __init__(self) -> None:
        super().__init__(tr("Your history"), keys.PROPOSAL)
        self._pages = RowModel[PageRow]()
        self._gains = RowModel[GainRow]()
        self._buttons = RowModel[ButtonRow]()
        self._summary = self.add(Label("", 14))
        self._warning = self.add(Label("", 17, theme.WARNING))
        self._caption = self.add(Label(tr("Change in the final score, as things stand"), 13, theme.MUTED))
        self.add(Layer(self._buttons, ButtonSpot, lambda row, index: self._place_button()))
        self._page_layer = self.add(
            Layer(self._pages, self._make_page, lambda row, index: self._place_page(index))
        )
        self.add(Layer(self._gains, GainSpot, lambda row, index: self._place_gain(index)))

    def present(self, situation: Situation) -> None:
        if (preview := situation.history) is None:
            self.close()
            self._pages.set_rows(())
            return
        fame = tr("Fame would rise to the green spaces.")
        self._summary.set_text(f"{summary(preview)}\n{fame}" if preview.pages else "")
        self._warning.set_text("" if preview.pages else summary(preview))
        self._pages.set_rows(_page_row(situation, page.owner, page.card) for page in preview.pages)
        self._gains.set_rows(_gain_row(situation, preview, seat) for seat in range(len(situation.seats)))
        name = tr("Write this history") if preview.pages else tr("Spend the historian on no pages")
        offer = situation.offer("history")
        topic = looks.rules_topic("A historian turn")
        self._buttons.set_rows(
            [ButtonRow(keys.CONFIRM_HISTORY, name, "primary", looks.HISTORIAN, offer=offer, topic=topic)]
        )
        if not self.isVisible():
            self.open()

    def lay_out(self) -> None:
        super().lay_out()
        body = self.body
        self._summary.set_place(body.adjusted(0, body.height() - _FOOT, -_GAINS - 16, 4))
        self._warning.set_place(body.adjusted(0, 0, -_GAINS - 16, 0))
        self._caption.set_place(QRectF(body.right() - _GAINS, 13, _GAINS - 30, 20))
        self.heading.set_place(QRectF(14, 11, max(0, body.width() - _GAINS - 16), 22))
        self.note.hide()

    def _make_page(self, row: PageRow) -> PageSpot:
        overlap = self._place_page(0) & self._place_page(1)
        return PageSpot(row, 0 if row == self._page_layer.order[-1] else overlap.width())

    def _place_button(self) -> QRectF:
        return QRectF(self.body.right() - _GAINS, self.body.bottom() - _FOOT + 4, _GAINS, _FOOT)

    def _place_page(self, index: int) -> QRectF:
        room = self.body.adjusted(0, 0, -_GAINS - 16, -_FOOT - 4)
        width = room.height() * SHAPE
        pitch = min(width + 7, (room.width() - width) / max(1, self._page_layer.count - 1))
        return QRectF(room.left() + index * pitch, room.top(), width, room.height())

    def _place_gain(self, index: int) -> QRectF:
        return QRectF(self.body.right() - _GAINS, self.body.top() + index * (_LINE + 3), _GAINS, _LINE)


def summary(preview: HistoryPreview) -> str:
    if not preview.pages:
        return tr(
            "There is no card to take. This history would have no pages and win no award, "
            "and it still takes a historian and your whole turn."
        )
    pages = len(preview.pages)
    if preview.award:
        template = trn(
            "{n} page would bring you {points} at once, and rank {rank} pays {award} if it is kept.",
            "{n} pages would bring you {points} at once, and rank {rank} pays {award} if it is kept.",
            pages,
        )
    else:
        template = trn(
            "{n} page would bring you {points} at once. Rank {rank} pays nothing more.",
            "{n} pages would bring you {points} at once. Rank {rank} pays nothing more.",
            pages,
        )
    points = looks.counted_points(preview.points)
    return template.format(n=pages, points=points, rank=preview.rank, award=preview.award)


def _page_row(situation: Situation, owner: int, card: str) -> PageRow:
    face = situation.face(card)
    look = situation.seats[owner]
    tip = card_tip(face, tr("Taken from {name}.").format(name=look.name))
    topic = looks.monument_topic(face.monument)
    return PageRow(keys.page(card), face.spoken, face, owner=look, tip=tip, topic=topic)


def _gain_row(situation: Situation, preview: HistoryPreview, seat: int) -> GainRow:
    look = situation.seats[seat]
    total = preview.total_gains[seat]
    fame = preview.monument_gains[seat]
    rest = (
        tr("pages, rank and historian {points}") if seat == situation.viewer else tr("history ranks {points}")
    )
    parts = ((tr("monuments {points}"), fame), (rest, total - fame))
    causes = " · ".join(words.format(points=looks.signed(points)) for words, points in parts if points)
    lines = [causes]
    if seat == situation.viewer and (penalty := situation.rules.historian_penalty):
        lines.append(
            trn(
                "Left unused, the historian would cost {n} point.",
                "Left unused, the historian would cost {n} points.",
                penalty,
            ).format(n=penalty)
        )
    return GainRow(
        keys.gain(seat),
        tr("{name}: {points}").format(name=look.name, points=looks.signed(total)),
        look,
        total,
        causes,
        tip=Tip(look.name, tuple(lines)),
        topic=looks.rules_topic("The final score"),
    )
