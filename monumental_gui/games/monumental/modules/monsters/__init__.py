"""Monsters: hidden among the Barbarians, they attack on a timer until an Explorer defeats them."""

from monumental_gui.games.monumental.modules.monsters.manifest import MONSTERS

__all__ = ["MONSTERS"]
