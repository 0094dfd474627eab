"""What plain data needs to know of an effect: that it is one of the game's words."""

from typing import Any

from monumental_gui.content.labels import Labels
from monumental_gui.engine import Family, Registry
from monumental_gui.engine.words import message

EFFECTS = Registry[Any]()


class AnyEffect(Family):
    """`core.vocabulary.Effect` says what one does."""

    __slots__ = ()

    tag_field = "do"
    labels = Labels(add=message("Add an effect…"))

    @classmethod
    def members(cls) -> dict[str, Any]:
        return {tag: word for tag, word in EFFECTS.items() if issubclass(word, cls)}
