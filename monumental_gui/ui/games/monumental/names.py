"""What the table calls the things that have no record to name them."""

from collections.abc import Sequence

from monumental_gui.engine.words import Text, message, paragraph, plural
from monumental_gui.games.monumental.core.cards import Specialty
from monumental_gui.games.monumental.model.pieces import PieceKind

SPECIALTIES: dict[Specialty, Text] = {
    "aggressive": message("Aggressive"),
    "architectural": message("Architectural"),
    "cultural": message("Cultural"),
    "economic": message("Economic"),
    "technological": message("Technological"),
}


def counted(kind: PieceKind, count: int) -> Text:
    return plural("{n} {piece}", "{n} {piece}s", count, piece=kind.title)


def card_text(sentences: Sequence[Text]) -> Text:
    """The kit finds the amounts in plain strings only while they stay plain."""
    plain = [one for one in sentences if isinstance(one, str)]
    return " ".join(plain) if len(plain) == len(sentences) else paragraph(sentences)
