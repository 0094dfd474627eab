"""The painted ground of a map, and where its tiles lie. Lengths are world units.

Outside the map's shallows nothing is painted: `DEEP_SEA` is the backdrop that suits it.
"""

from .geometry import RADIUS, centre_of, world_size
from .land import paint_land
from .shore import DEEP_SEA

__all__ = ["DEEP_SEA", "RADIUS", "centre_of", "paint_land", "world_size"]
