"""A card on the table, and its tip."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import builders, cards_to_join, second_builder_may_join
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.faces import SHAPE, Face, draw_card
from monumental_gui.ui.games.antiquity.scene import Scene
from monumental_gui.ui.kit import Offer, Row, Spot, Tip, tr
from monumental_gui.ui.kit.models.rows import RowT

_FAR = 10_000
_ENLARGED = (190 * SHAPE, 190)


class CardRow(Row, frozen=True):
    face: Face
    selected: bool = False


class CardShaped(Spot[RowT]):
    """A card or the deck, lying in a row of others."""

    draws_offer = False
    radius = 7.0

    def tip_avoids(self) -> QRectF:
        """The whole band of the table in which it lies, since it is being compared with its neighbours."""
        return self.stage_rect.adjusted(-_FAR, -self.place.top(), _FAR, 0)

    def badge_centre(self) -> QPointF:
        # The number has the upper left.
        return self.rect.topRight() + QPointF(-6, 3)


class CardSpot(CardShaped[CardRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, self.row.face)


def card_row(scene: Scene, card: str, offer: Offer, *lines: str) -> CardRow:
    face, selected = scene.face(card), card in scene.selected
    return CardRow(
        keys.card(card),
        tr("{card}, selected").format(card=face.spoken) if selected else face.spoken,
        face,
        selected,
        offer=offer,
        tip=card_tip(face, prospect(scene, face.monument), *lines),
        topic=looks.monument_topic(face.monument),
    )


def card_tip(face: Face, *lines: str) -> Tip:
    return Tip(face.spoken, lines, picture=partial(draw_card, face=face), picture_size=_ENLARGED)


def prospect(scene: Scene, monument: str) -> str:
    """What the viewer can hope to do with cards of this monument."""
    if scene.viewer in builders(scene.game, monument):
        return tr("You have built it, and may extend it.")
    return vacancy(scene, monument)


def vacancy(scene: Scene, monument: str) -> str:
    """Whether there is room for another builder."""
    if (fewest := cards_to_join(scene.game, monument)) is None:
        return tr("It has two builders, and there is no third.")
    if not builders(scene.game, monument):
        return tr("Not built yet: it takes {cards}.").format(cards=looks.n_cards(fewest))
    if second_builder_may_join(scene.game, monument):
        return tr("A second builder may join with {cards}.").format(cards=looks.n_cards(fewest))
    return tr("Too few cards are left for a second builder.")
