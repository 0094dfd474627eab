"""The picture of each kind of tile: its flat ground, and the scenery that stands up at its back.

The middle and the front stay calm, for the pieces.
"""

from collections.abc import Callable
from typing import NamedTuple

from monumental_gui.games.monumental.model.board import Tile
from monumental_gui.ui.games.monumental.map.terrain import features
from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas

VARIANTS = 3
Painting = Callable[[Canvas, int], None]


class Landscape(NamedTuple):
    colour: str
    ground: Painting
    scenery: Painting | None = None
    # Nothing but a road between its open sides can be walked on.
    spanned: bool = False


def landscape_of(tile: Tile) -> str:
    """A key of `LANDSCAPES`."""
    if tile.terrain is None:
        return tile.kind
    art = tile.terrain.art or tile.terrain.id
    return art if art in LANDSCAPES.keys() - {"capital", "water"} else "plain"


def variant_of(tile: Tile) -> int:
    """No two neighbours are the same."""
    return (tile.column - tile.row // 2 - tile.row) % VARIANTS


def _side(variant: int) -> int:
    """Every other variant has its landmark on the other hand."""
    return 1 if variant % 2 else -1


def _meadow(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for colour, top in (("#aed068", -22), ("#a2c860", -3), ("#97be59", 20)):
        on.slope(colour, top, 4)
    if variant == 2:
        features.field(on, -19 * on.stretch, -17, "#e6c95f", "#c5a040")
        features.field(on, -19 * on.stretch + 19, -25, "#c3d772", "#8fb04d")
    for x, y in on.near([(-40, 4), (41, 6), (-33, 19), (34, 20), (8, -14), (-12, 4)]):
        features.tuft(on, x, y, "#7aa94b")
    for x, y in on.near([(-36 * side, -10), (40 * side, 13), (-6 * side, -30)][: 4 - variant]):
        features.flowers(on, x, y)


def _meadow_life(on: Canvas, variant: int) -> None:
    side = _side(variant)
    if variant == 1:
        for x, y in on.near([(12, -23), (29, -13), (-19, -19)]):
            features.sheep(on, x, y)
    else:
        trees = on.near([(-14 * side, -22), (-31 * side, -11)])
        for (x, y), height in zip(trees, (21, 15), strict=True):
            features.oak(on, x, y, height)


def _forest(on: Canvas, variant: int) -> None:
    on.slope("#559a55", -8, 3)
    on.slope("#64a85c", 8, 4)
    for x, y in on.near([(-30, 20), (31, 19), (-10, 6), (14, 9)]):
        features.tuft(on, x, y, "#4f914e")


def _trees(on: Canvas, variant: int) -> None:
    back = [(0, -25), (-12, -20), (12, -20), (-24, -14), (24, -14), (-36, -7), (36, -7)]
    before = [(-5, -14), (7, -13), (-19, -8), (19, -7)]
    for x, y in on.near(back + before):
        height = on.chance.uniform(19, 23) - abs(x) / on.stretch * 0.14
        if on.chance.random() < 0.08 + 0.2 * variant:
            features.oak(on, x, y, height * 0.9)
        else:
            features.fir(on, x, y, height)


def _swamp(on: Canvas, variant: int) -> None:
    side = _side(variant)
    on.slope("#7b8852", -10, 4)
    on.slope("#727f4d", 16, 4)
    for x, y in on.near([(-9 * side, -21), (29 * side, -3), (-31 * side, 8)]):
        features.pool(on, x, y, on.chance.uniform(12, 16))
    for x, y in on.near([(30 * side, 19), (4 * side, 4)]):
        features.tuft(on, x, y, "#59683d")


def _swamp_growth(on: Canvas, variant: int) -> None:
    side = _side(variant)
    (features.reeds if variant == 2 else features.dead_tree)(on, 15 * side, -17)
    for x, y in on.near([(-27 * side, -12), (-40 * side, 0), (39 * side, -5)]):
        features.reeds(on, x, y)


def _mountain(on: Canvas, variant: int) -> None:
    on.slope("#adaea3", 2, 3)
    on.slope("#a2a78f", 20, 3)
    for x, y in on.near([(-35, 17), (37, 14)]):
        features.boulder(on, x, y, 3, "#cfcdca", "#858597")


def _peaks(on: Canvas, variant: int) -> None:
    side = _side(variant)
    ranges = (
        ((1, -11, 42), (-23, -3, 31), (24, -2, 28)),
        ((-7, -10, 42), (17, -5, 35), (-29, -1, 22)),
        ((5, -13, 40), (-17, -4, 36), (28, -1, 24)),
    )
    for middle, foot, height in ranges[variant]:
        features.peak(on, middle * side * on.stretch, foot, height)
    for x, y in on.near([(-41 * side, 6), (-35 * side, 9), (40 * side, 6)], 1):
        features.fir(on, x, y, 12)


def _ash(on: Canvas, variant: int) -> None:
    on.slope("#7d5f56", 2, 3)
    on.slope("#70554f", 20, 3)
    for x, y in on.near([(-36, 15), (37, 12), (26, 21)]):
        features.boulder(on, x * _side(variant), y, 3.4, "#94776d", "#43343a")


def _volcano(on: Canvas, variant: int) -> None:
    features.volcano(on, 0, -6, _side(variant))


def _sands(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for colour, top in (("#e9c272", -4), ("#f2d186", 0), ("#e5ba68", 19), ("#edc97c", 22)):
        on.slope(colour, top, 4)
    for x, y in on.near([(-35, 9), (36, 11), (-8 * side, 5), (27 * side, 21)]):
        features.wave(on, x, y, 15, "#c9994c90")


def _dunes(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for middle, foot, height in ((4, -19, 19), (-21, -8, 17), (22, -5, 14)):
        features.dune(on, middle * side * on.stretch, foot, height)
    for x, y in on.near([(39 * side, 3), (-41 * side, 6)][: 1 + variant % 2]):
        features.cactus(on, x, y, on.chance.uniform(15, 19))
    if variant != 1:
        features.bones(on, -36 * side * on.stretch, 5)


def _undergrowth(on: Canvas, variant: int) -> None:
    on.slope("#1b6b52", -6, 3)
    on.slope("#257a58", 12, 4)
    for x, y in on.near([(-40, 11), (41, 12), (-14, 8), (15, 5), (28, 22)]):
        features.fronds(on, x, y, 7, "#3f9f5e")


def _canopy(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for x, y in on.near([(0, -26), (-15, -20), (15, -20), (-29, -13), (29, -13), (-40, -5), (40, -5)]):
        features.thicket(on, x, y, on.chance.uniform(8, 10))
    if variant != 1:
        features.ruin(on, 3 * side * on.stretch, -14)
    palms = [(-20 * side, -10), (-36 * side, -1), (28 * side, -5), (5 * side, -13)]
    for x, y in on.near(palms[: 4 if variant == 1 else 3]):
        features.palm(on, x, y, on.chance.uniform(22, 27) - abs(x) / on.stretch * 0.12)
    for x, y in on.near([(-12 * side, -9), (18 * side, -8), (41 * side, 3)]):
        features.bloom(on, x, y)


def _highway(on: Canvas, variant: int) -> None:
    on.slope("#c48f63", -4, 3)
    on.slope("#b9845b", 18, 3)
    road = [(-7, -14), (7, -14), (26, 44), (-26, 44)]
    on.shape("#96694a", [(x * 1.15, y) for x, y in road])
    on.shape("#e3cda2", road)
    for row in range(9):
        for stone in range(row % 2 - 2, 3, 2):
            on.oval("#cbb183", stone * (2.9 + row * 0.7), row * 5 - 8, 2 + row * 0.25, 1.1)
    for x, y in on.near([(-38, 9), (39, 10), (30 * _side(variant), 20)]):
        features.tuft(on, x, y, "#8a8148")


def _gate(on: Canvas, variant: int) -> None:
    features.gatehouse(on, 0, -10, 41 * on.stretch)


def _gorge(on: Canvas, variant: int) -> None:
    on.slope("#40405a", -24, 3)
    on.slope("#2d3049", -10, 4)
    on.slope("#22263c", 12, 4)
    for x, y in on.near([(-24, -19), (22, -17), (-27, 20), (25, 22), (0, 30)]):
        features.wave(on, x, y, 24, "#b7c4e248")


def _capital(on: Canvas, variant: int) -> None:
    on.slope("#9dc06a", -6, 3)
    features.paving(on, 0, 10)


def _water(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for across, down in ((44, 30), (32, 20)):
        on.shape("#1f6aa438", on.blob(across * on.stretch, down))
    for x, y in on.near([(-8, -20), (20, -7), (-22, 2), (8, 12)], 4):
        length = on.chance.uniform(15, 21)
        features.wave(on, x * side + 2, y + 3, length * 0.8, "#1f629580")
        features.wave(on, x * side, y, length, "#cdeef8c0")


def _plain(on: Canvas, variant: int) -> None:
    on.slope("#b7a678", -14, 4)
    on.slope("#ad9c70", 14, 4)


def _stones(on: Canvas, variant: int) -> None:
    for x, y in on.near([(-24, -15), (31, -9), (-38, 4), (6, -26)], 4):
        features.boulder(on, x * _side(variant), y, 4.5, "#d5c9a8", "#8b7d5e")


# By a terrain's art or its id, or the kind of a tile without one. Any other terrain is "plain".
LANDSCAPES = {
    "meadow": Landscape("#bbd976", _meadow, _meadow_life),
    "forest": Landscape("#43834a", _forest, _trees),
    "swamp": Landscape("#87925a", _swamp, _swamp_growth),
    "mountain": Landscape("#9a9ea3", _mountain, _peaks),
    "volcano": Landscape("#87655a", _ash, _volcano),
    "desert": Landscape("#f0cf85", _sands, _dunes),
    "jungle": Landscape("#145a48", _undergrowth, _canopy),
    "tollgate": Landscape("#cd9a6c", _highway, _gate),
    "bridge": Landscape("#55516a", _gorge, spanned=True),
    "capital": Landscape("#a9c973", _capital),
    "water": Landscape("#3c9bcb", _water),
    "plain": Landscape("#c1b183", _plain, _stones),
}
