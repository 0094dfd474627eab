"""A card on the table, and its tip."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.games.antiquity import builders, cards_to_join, vacancy
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.faces import SHAPE, MonumentCardFace, draw_card
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import Offer, Row, Spot, Tip, tr, trn
from monumental_gui.ui.kit.models.rows import RowT

_FAR = 10_000
_ENLARGED = (190 * SHAPE, 190)


class CardRow(Row, frozen=True):
    face: MonumentCardFace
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


def card_row(situation: Situation, card: str, offer: Offer, *lines: str) -> CardRow:
    face = situation.face(card)
    selected = card in situation.selected
    return CardRow(
        keys.card(card),
        tr("{card}, selected").format(card=face.spoken) if selected else face.spoken,
        face,
        selected,
        offer=offer,
        tip=card_tip(face, prospect(situation, face.monument), *lines),
        topic=looks.monument_topic(face.monument),
    )


def card_tip(face: MonumentCardFace, *lines: str) -> Tip:
    return Tip(face.spoken, lines, picture=partial(draw_card, face=face), picture_size=_ENLARGED)


def prospect(situation: Situation, monument: str) -> str:
    """What the viewer can hope to do with cards of this monument."""
    if situation.viewer in builders(situation.game, monument):
        return tr("You have built it, and may extend it.")
    return vacancy_note(situation, monument)


def vacancy_note(situation: Situation, monument: str) -> str:
    """Whether there is room for another builder."""
    fewest = cards_to_join(situation.game, monument) or 0
    match vacancy(situation.game, monument):
        case "unbuilt":
            return trn(
                "Not built yet: it takes {n} card.", "Not built yet: it takes {n} cards.", fewest
            ).format(n=fewest)
        case "open":
            return trn(
                "A second builder may join with {n} card.",
                "A second builder may join with {n} cards.",
                fewest,
            ).format(n=fewest)
        case "too_few_cards":
            return tr("Too few cards are left for a second builder.")
        case "full":
            return tr("It has two builders, and there is no third.")


def held_notes(situation: Situation, monument: str) -> list[str]:
    """A line for a tip, if the viewer holds cards of the monument."""
    if held := len(situation.held_of(monument)):
        return [trn("You hold {n} card of it.", "You hold {n} cards of it.", held).format(n=held)]
    return []
