"""Which map a game is played on, what makes a map fair, and the generator of new ones."""

from monumental_gui.games.monumental.maps.choosing import choose_map, map_choices
from monumental_gui.games.monumental.maps.generator import GENERATED

__all__ = ["GENERATED", "choose_map", "map_choices"]
