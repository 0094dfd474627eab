"""The colours of the automa's cards."""

from monumental_gui.games.monumental.modules.automa.cards import CardKind

COLOURS: dict[CardKind, str] = {
    "action": "#47617a",
    "advanced": "#9c332b",
    "civilization": "#74469b",
    "edict": "#7a5a12",
}
