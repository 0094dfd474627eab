"""How a game that has been changed by hand is marked."""

from monumental_gui.engine.words import message

HAND_GLYPH = "mdi6.hand-back-right"
HAND_TOPIC = "packs#Resolving a card by hand"
CHANGED_BY_HAND = message("This game has been changed by hand, so the records count it as aided.")
