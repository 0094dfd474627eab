"""Where the cards that have just moved come from and go to."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import CardId
from monumental_gui.ui.games.antiquity.cards import CardRow
from monumental_gui.ui.games.antiquity.faces import SHAPE, MonumentCardFace, draw_back, draw_card
from monumental_gui.ui.kit import Item, centred, motion

_HEIGHT = 120


class _Passing(Item):
    def __init__(self, face: MonumentCardFace | None) -> None:
        super().__init__()
        self._face = face

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._face:
            draw_card(painter, rect, self._face)
        else:
            draw_back(painter, rect)


class Flights(Item):
    """Every layer of cards asks it. Places are in the stage's coordinates; a card without one fades."""

    def __init__(self) -> None:
        super().__init__()
        self.origins: dict[CardId, QRectF] = {}
        self.goals: dict[CardId, QRectF] = {}

    def origin(self, row: CardRow) -> QRectF | None:
        return self.origins.get(row.face.card)

    def goal(self, row: CardRow) -> QRectF | None:
        return self.goals.get(row.face.card)

    def clear(self) -> None:
        self.origins.clear()
        self.goals.clear()

    def send(self, face: MonumentCardFace | None, start: QRectF, goal: QRectF) -> None:
        """Flies a card that has no spot to start from; without a face, it shows its back."""
        place = centred(self.to_stage().inverted()[0].map(start.center()), _HEIGHT * SHAPE, _HEIGHT)
        card = self.add(_Passing(face), place)
        motion.fly(card, centred(goal.center(), min(goal.height(), _HEIGHT / 2)), appearing=True)
        card.remove()
