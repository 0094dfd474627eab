"""The painted ground of a map, and where its tiles lie. Lengths are world units.

Outside the map's shallows nothing is painted: `DEEP_SEA` is the backdrop that suits it.
"""

from monumental_gui.ui.games.monumental.map.terrain.geometry import RADIUS, centre_of, world_size
from monumental_gui.ui.games.monumental.map.terrain.land import paint_land
from monumental_gui.ui.games.monumental.map.terrain.shore import DEEP_SEA

__all__ = ["DEEP_SEA", "RADIUS", "centre_of", "paint_land", "world_size"]
