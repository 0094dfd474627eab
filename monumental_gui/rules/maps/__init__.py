"""Which map a game is played on, what makes a map fair, and the generator of new ones."""

from monumental_gui.rules.maps.choosing import map_choices, settle_map
from monumental_gui.rules.maps.generator import GENERATED

__all__ = ["GENERATED", "map_choices", "settle_map"]
