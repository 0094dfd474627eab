"""Keeps a spot on the stage for each row of any Qt item model."""

from collections.abc import Callable, Hashable, Sequence
from itertools import pairwise
from typing import Generic

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QRectF, Signal

from monumental_gui.ui.kit.models.reading import on_rearranged, row_at
from monumental_gui.ui.kit.models.rows import RowT
from monumental_gui.ui.kit.scene import motion
from monumental_gui.ui.kit.scene.item import Item
from monumental_gui.ui.kit.scene.spot import Spot


class Layer(Item, Generic[RowT]):
    """`make(row)` builds a spot, and `place(row, index)` says where it lies in the layer's holder.

    Spots slide when their place changes. A new one comes from `origin(row)` and a gone one flies to
    `destination(row)`, both in the stage's coordinates; with None they fade. A row for which
    `flips(old, new)` is true turns over. Everything is placed afresh after the stage's `laid_out`;
    call `arrange()` if places change for a reason that neither the stage nor the model knows of.
    A place that depends on the other rows asks the layer's `count` and `order`, never the model.
    """

    arranging = Signal()  # `order` is up to date, and the spots are about to be made and placed.

    def __init__(
        self,
        model: QAbstractItemModel,
        make: Callable[[RowT], Spot[RowT]],
        place: Callable[[RowT, int], QRectF],
        *,
        origin: Callable[[RowT], QRectF | None] | None = None,
        destination: Callable[[RowT], QRectF | None] | None = None,
        flips: Callable[[RowT, RowT], bool] | None = None,
    ) -> None:
        super().__init__()
        self.model = model
        self.spots: dict[Hashable, Spot[RowT]] = {}
        # What each spot was last given: most stay as they are, and asking a spot is slow.
        self._given: dict[Hashable, tuple[RowT, QRectF]] = {}
        self._make = make
        self._place_of = place
        self._origin = origin
        self._destination = destination
        self._flips = flips
        self._order = self._read(range(model.rowCount()))
        on_rearranged(model, self._follow_rows)
        model.dataChanged.connect(self._follow_data)

    @property
    def order(self) -> Sequence[RowT]:
        """The rows on show, first to last."""
        return self._order

    @property
    def count(self) -> int:
        return len(self._order)

    def lay_out(self) -> None:
        self.arrange(animated=False)

    def on_added(self) -> None:
        self.lay_out()

    def arrange(self, *, animated: bool = True) -> None:
        """Bring the spots into line with the rows."""
        stage = self.stage
        animated = animated and motion.enabled() and stage is not None and stage.isVisible()
        rows = self._order
        self.arranging.emit()
        for key in self.spots.keys() - {row.key for row in rows}:
            spot = self.spots.pop(key)
            if animated:
                motion.fly(spot, self._destination(spot.row) if self._destination else None)
            spot.remove()
        before = self._given
        self._given = {row.key: (row, self._place_of(row, index)) for index, row in enumerate(rows)}
        for key, given in self._given.items():
            if key not in self.spots:
                self._enter(*given, animated)
            elif given != before.get(key):
                self._update(self.spots[key], *given, animated)
        if list(before) != list(self._given):
            self._restack()
        if stage:
            stage.attention.refresh_soon()

    def _read(self, positions: range) -> list[RowT]:
        return [row_at(self.model, at) for at in positions]

    def _follow_rows(self) -> None:
        self._order = self._read(range(self.model.rowCount()))
        self.arrange()

    def _follow_data(self, first: QModelIndex, last: QModelIndex) -> None:
        if first.parent().isValid():
            return
        start = first.row()
        end = last.row() + 1
        if (rows := self._read(range(start, end))) != self._order[start:end]:
            self._order[start:end] = rows
            self.arrange()

    def _enter(self, row: RowT, place: QRectF, animated: bool) -> None:
        spot = self.spots[row.key] = self.add(self._make(row), place)
        if animated:
            if self._origin and (origin := self._origin(row)) is not None:
                motion.slide(spot, place, self.to_stage().inverted()[0].mapRect(origin))
            motion.fade_in(spot)

    def _update(self, spot: Spot[RowT], row: RowT, place: QRectF, animated: bool) -> None:
        if animated and self._flips and self._flips(spot.row, row):
            motion.flip(spot, lambda: spot.set_row(row))
        else:
            spot.set_row(row)
        if place != spot.place:
            if animated:
                motion.slide(spot, place)
            else:
                spot.set_place(place)

    def _restack(self) -> None:
        """Later rows lie on top of earlier ones, and come later for Tab."""
        spots: list[Item] = [self.spots[row.key] for row in self._order]
        others = [part for part in self.parts if not isinstance(part, Spot)]
        if spots + others != self.parts:
            self.parts = spots + others
            for below, above in reversed(list(pairwise(spots))):
                below.stackBefore(above)
