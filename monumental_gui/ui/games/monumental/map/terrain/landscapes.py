"""The picture of each kind of tile. The middle and the lower half stay calm, for tokens and pieces."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PySide6.QtGui import QImage

from monumental_gui.ui.games.monumental.map.terrain import features
from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas


class Landscape(NamedTuple):
    ground: str
    paint: Callable[[Canvas, int], None]


def picture(landscape: str, variant: int, resolution: float) -> QImage:
    """A hexagon of one of `LANDSCAPES`, with `resolution` pixels to a world unit."""
    canvas = Canvas(resolution, Random(f"{landscape} {variant}"))
    canvas.fill(LANDSCAPES[landscape].ground)
    LANDSCAPES[landscape].paint(canvas, variant)
    return canvas.cut_out()


def _side(variant: int) -> int:
    """Every other variant has its landmark on the other hand."""
    return 1 if variant % 2 else -1


def _meadow(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for colour, top in (("#aacb66", -30), ("#9dc25e", -6), ("#92b958", 24)):
        on.slope(colour, top, 6)
    for x, y in on.near([(-40, 4), (41, 6), (-30, 32), (30, 33), (0, 49), (-12, -40), (13, -42)]):
        features.tuft(on, x, y, "#6f9f45")
    for x, y in on.near([(-38 * side, -20), (-41, 18), (41, 20), (-6 * side, -30), (15 * side, 42)]):
        features.flowers(on, x, y)
    if variant == 0:
        features.oak(on, 30 * side, -16, 21)
        features.oak(on, 41 * side, -10, 13)
    elif variant == 1:
        for x, y in on.near([(22 * side, -28), (36 * side, -15), (-23 * side, -29)], 1.5):
            features.sheep(on, x, y)
    else:
        for x, y in on.near([(22 * side, -32), (37 * side, -22), (29 * side, -12), (-24 * side, -32)]):
            features.flowers(on, x, y)
        features.tuft(on, 42 * side, -7, "#6f9f45")


def _forest(on: Canvas, variant: int) -> None:
    on.slope("#4c8a4b", -12, 4)
    on.slope("#58954f", 18, 5)
    for x, y in on.near([(-14, 42), (15, 43), (0, 52)]):
        features.tuft(on, x, y, "#3b7542")
    back = [(0, -33), (-14, -25), (14, -25), (-28, -17), (28, -17), (-41, -8), (41, -8), (-4, -14), (9, -11)]
    sides = [(-20, -5), (22, -3), (-32, 6), (33, 8), (-42, 18), (42, 19), (-35, 31), (36, 32)]
    for x, y in on.near(back + sides, 2):
        height = on.chance.uniform(22, 26) - max(0, y) * 0.16
        if on.chance.random() < 0.12 + 0.16 * variant:
            features.oak(on, x, y, height * 0.88)
        else:
            features.fir(on, x, y, height)


def _swamp(on: Canvas, variant: int) -> None:
    side = _side(variant)
    on.slope("#76834f", -14, 5)
    on.slope("#6d7a4b", 20, 5)
    for middle, level, across in ((-9, -33, 21), (31, -10, 16), (-33, 4, 14), (12, 37, 17)):
        features.pool(on, middle * side, level + on.chance.uniform(-2, 2), across)
    for x, y in on.near([(-20 * side, 40), (4 * side, -48), (24 * side, 14)]):
        features.tuft(on, x, y, "#4f5e39")
    (features.reeds if variant == 2 else features.dead_tree)(on, 24 * side, -20)
    for x, y in on.near([(-30, -19), (-42, -7), (42, 2), (-39, 26), (37, 29), (8, -22)], 1.5):
        features.reeds(on, x * side, y)


def _mountain(on: Canvas, variant: int) -> None:
    side = _side(variant)
    on.slope("#9b9c96", -14, 4)
    ranges = (
        ((2, -8, 46), (-26, 6, 42), (28, 9, 38)),
        ((-13, -3, 45), (20, 0, 43), (-33, 12, 28)),
        ((-2, -12, 41), (24, 3, 43), (-25, 8, 45), (37, 16, 22)),
    )
    for middle, foot, height in ranges[variant]:
        features.peak(on, middle * side, foot, height)
    on.slope("#a3a48f", 11, 3)
    on.slope("#959b7f", 32, 4)
    for x, y in on.near([(-42, 25), (-34, 31), (41, 28)], 1.5):
        features.fir(on, x * side, y, 15)
    for x, y in on.near([(24 * side, 38), (-8 * side, 49)]):
        features.boulder(on, x, y, 4, "#bdbbbb", "#757689")


def _volcano(on: Canvas, variant: int) -> None:
    side = _side(variant)
    for radius in (48, 39, 31, 24, 17):
        on.oval("#ff7a3230", 0, -33, radius, radius * 0.85)
    for drift, level, puff in ((22, -42, 6), (14, -46, 7), (5, -44, 5.5)):
        on.oval("#cdb4a8", drift * side, level, puff, puff * 0.75)
    cone = [(-12, -32), (-19, -18), (-32, -2), (-54, 16), (54, 16), (32, -2), (19, -18), (12, -32)]
    on.shape("#54403f", cone)
    on.shape("#382c32", [(4, -31), (9, -14), (7, -4), (18, 16), *cone[4:]])
    on.oval("#e2492a", 0, -32, 12, 4)
    on.oval("#ffb43c", 0, -32.3, 9, 2.6)
    on.shape("#ffe58a", [(-5, -32), (-6, -39), (-2.4, -36), (0, -44), (2.4, -36), (6, -40), (5, -32)])
    on.slope("#5e4a47", 13, 3)
    on.slope("#52413f", 34, 4)
    flows = (
        [(-8, -30), (-13, -18), (-23, -8), (-26, 2), (-38, 12)],
        [(8, -30), (12, -19), (20, -12), (29, 3)],
    )
    for colour, width in (("#ff6a2a40", 4.6), ("#ee5528", 2.6), ("#ffc247", 1)):
        for flow in flows:
            banks = [(x * side - width, y) for x, y in flow[:-1]] + [(flow[-1][0] * side, flow[-1][1])]
            on.shape(colour, banks + [(x * side + width, y) for x, y in reversed(flow[:-1])])
    for x, y in on.near([(-22, -35), (-15, -43), (27, -27), (-31, -24)]):
        on.oval("#ffc247", x * side, y, 1.1)
    for x, y in on.near([(-39, 27), (38, 25), (17, 44), (-14, 45)]):
        features.boulder(on, x, y, 4.5, "#77605a", "#382c32")


def _capital(on: Canvas, variant: int) -> None:
    side = _side(variant)
    features.paving(on, 0, 22)
    on.box("#78a35e", -56, -62, 112, 52)
    features.oak(on, -29 * side, -23, 17)
    features.tower(on, 0, -20, 6, 24)
    features.tower(on, 19 * side, -20, 3.6, 18)
    for x, height in ((-15, 19), (29, 13), (-26, 12), (10, 14), (-7, 11)):
        features.house(on, x * side, -14, 12, height + on.chance.uniform(-1, 1))
    on.box("#3a2a1830", -56, -5, 112, 3.5)
    on.box("#a39684", -56, -16, 112, 11)
    on.box("#8a7d6e", -56, -8, 112, 3)
    for x in range(-56, 56, 6):
        on.box("#a39684", x + 0.3, -19, 3.4, 3.2)
    for x in (-40, 40):
        features.tower(on, x, -3, 5.5, 20)
    on.box("#efe0bf", -9, -20, 18, 16)
    on.oval("#5a4133", 0, -12, 4.5)
    on.box("#5a4133", -4.5, -12, 9, 8)


def _water(on: Canvas, variant: int) -> None:
    on.slope("#3486b9", -18, 5)
    on.slope("#2f7fb3", 16, 5)
    for x, y in on.near([(-8, -33), (20, -17), (-22, -8), (4, 4), (-15, 24), (21, 22)], 4):
        length = on.chance.uniform(21, 28)
        features.wave(on, x * _side(variant) + 3, y + 4, length * 0.8, "#256c9e")
        features.wave(on, x * _side(variant), y, length, "#bfe6f2c0")


def _plain(on: Canvas, variant: int) -> None:
    on.slope("#b7a678", -20, 6)
    on.slope("#ad9c70", 18, 6)
    for x, y in on.near([(-30, -22), (34, -12), (-38, 18), (8, -38)], 4):
        features.boulder(on, x * _side(variant), y, 4, "#d5c9a8", "#8b7d5e")


# By a terrain's art or its id, or the kind of a tile without one. Any other terrain is "plain".
LANDSCAPES = {
    "meadow": Landscape("#b7d373", _meadow),
    "forest": Landscape("#3f7a47", _forest),
    "swamp": Landscape("#818c57", _swamp),
    "mountain": Landscape("#8b93a0", _mountain),
    "volcano": Landscape("#6b4644", _volcano),
    "capital": Landscape("#d3bf96", _capital),
    "water": Landscape("#398dbf", _water),
    "plain": Landscape("#c1b183", _plain),
}
