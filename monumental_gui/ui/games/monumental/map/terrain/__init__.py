"""The painted land of a map, and where its tiles lie. Lengths are world units."""

from monumental_gui.ui.games.monumental.map.terrain.geometry import HEIGHT, Grid, tiles_around
from monumental_gui.ui.games.monumental.map.terrain.land import Land
from monumental_gui.ui.games.monumental.map.terrain.sky import paint_shadow, paint_sky

__all__ = ["HEIGHT", "Grid", "Land", "paint_shadow", "paint_sky", "tiles_around"]
