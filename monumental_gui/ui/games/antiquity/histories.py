"""The histories, longest first: a line for each rank that pays, and the rest side by side below."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import RankedHistory, ranked_histories
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import (
    Chip,
    Layer,
    PanelItem,
    Row,
    RowModel,
    Spot,
    Tip,
    centred,
    draw_chip,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    theme,
    tr,
    trn,
)
from monumental_gui.ui.table.contract import SeatLook

_LINE = 29
_REST = 22
_AWARD = 32


class HistoryRow(Row, frozen=True):
    award: int
    # None while nobody holds the rank.
    look: SeatLook | None = None
    # The picture of each.
    pages: tuple[str, ...] = ()


class HistorySpot(Spot[HistoryRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        look = self.row.look
        if look and not row.award:
            draw_chip(painter, Chip(look.glyph, look.colour, len(row.pages)), rect)
            return
        draw_panel(painter, rect, theme.WELL, self.radius)
        award = rect.adjusted(rect.width() - _AWARD - 6, 0, -8, 0)
        colour = theme.ACCENT if look else theme.MUTED
        draw_text(painter, looks.signed(row.award), award, 16, colour, weight=700, align="right")
        if look is None:
            draw_text(
                painter,
                tr("Not written yet"),
                QRectF(10, 0, award.left() - 10, rect.height()),
                12,
                theme.MUTED,
            )
            return
        draw_disc(painter, look.glyph, centred(QPointF(14, rect.center().y()), 20), look.colour)
        draw_text(
            painter,
            trn("{n} page", "{n} pages", len(row.pages)).format(n=len(row.pages)),
            QRectF(29, 0, 56, rect.height()),
            13,
            weight=600,
            wrap=False,
        )
        pitch = min(17, (award.left() - 86 - 15) / max(1, len(row.pages) - 1))
        for at, picture in enumerate(row.pages):
            page = QRectF(86 + at * pitch, 3, 15, rect.height() - 6)
            draw_panel(painter, page, theme.PARCHMENT, 2)
            draw_picture(painter, picture, page.adjusted(1, 1, -1, -1), 1)


class HistoriesView(PanelItem):
    def __init__(self, paying: int) -> None:
        super().__init__(tr("Histories"), tr("Longest first"))
        self._paying = paying
        self._rows = RowModel[HistoryRow]()
        self._layer = self.add(Layer(self._rows, HistorySpot, self._place_row))

    @property
    def natural_height(self) -> float:
        height = 39 + _LINE * self._paying
        return height + _REST if self._layer.count > self._paying else height

    def present(self, situation: Situation) -> None:
        rows = [_row(situation, ranked) for ranked in ranked_histories(situation.game)]
        awards = enumerate(situation.rules.numbers.history_awards, 1)
        self._rows.set_rows([*rows, *(_vacant(rank, award) for rank, award in awards if rank > len(rows))])

    def _place_row(self, row: HistoryRow, index: int) -> QRectF:
        body = self.body
        rest = index - self._paying
        if rest < 0:
            return QRectF(body.left(), body.top() + index * _LINE, body.width(), _LINE - 3)
        pitch = min(46, (body.width() + 2) / (self._layer.count - self._paying))
        return QRectF(body.left() + rest * pitch, body.top() + self._paying * _LINE, pitch - 2, _REST - 4)


def _row(situation: Situation, ranked: RankedHistory) -> HistoryRow:
    history = ranked.history
    look = situation.seats[ranked.history.seat]
    faces = [situation.face(card) for card in history.pages]
    name = trn("Rank {rank}: {n} page by {name}", "Rank {rank}: {n} pages by {name}", len(faces)).format(
        n=len(faces), rank=ranked.rank, name=look.name
    )
    pays = trn(
        "This rank pays {n} point at the end.", "This rank pays {n} points at the end.", ranked.points
    ).format(n=ranked.points)
    return HistoryRow(
        keys.history(situation.state.histories.index(history)),
        name,
        ranked.points,
        look,
        tuple(face.picture for face in faces),
        tip=Tip(lines=(name, looks.in_a_row(face.title for face in faces), pays)),
        topic=looks.rules_topic("The final score"),
    )


def _vacant(rank: int, award: int) -> HistoryRow:
    name = trn(
        "Rank {rank} pays {n} point at the end.", "Rank {rank} pays {n} points at the end.", award
    ).format(n=award, rank=rank)
    tip = Tip(lines=(name, tr("Of two equally long histories, the earlier ranks higher.")))
    return HistoryRow(
        keys.vacant_rank(rank), name, award, tip=tip, topic=looks.rules_topic("The final score")
    )
