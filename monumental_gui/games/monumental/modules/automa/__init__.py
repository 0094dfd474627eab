"""The automa: a seat that is run by a deck of cards."""

from monumental_gui.games.monumental.modules.automa.manifest import AUTOMA

__all__ = ["AUTOMA"]
