"""What stands on the ground. Each thing is placed by its foot, and lit from the left."""

import math

from monumental_gui.ui.games.monumental.map.terrain.canvas import Canvas

SHADOW = "#10201c38"
_FIRS = (("#2f7d4f", "#1c573d"), ("#3b8c53", "#226243"), ("#27704d", "#174c39"))
_CROWNS = (("#2f7340", "#4c9a48", "#79b957"), ("#3d7c3a", "#66a844", "#9ac95c"))
_PETALS = ("#fffaf0", "#ffe27a", "#f2887a", "#fffaf0")


def tuft(on: Canvas, x: float, y: float, colour: str) -> None:
    for lean, height in ((-3.2, 4), (0.2, 6), (3.2, 4.4)):
        on.shape(colour, [(lean / 3 - 0.9, 0), (lean, -height), (lean / 3 + 0.9, 0)], (x, y))


def flowers(on: Canvas, x: float, y: float) -> None:
    petal = on.chance.choice(_PETALS)
    for left, top in on.near([(x - 4, y), (x + 1, y - 3), (x + 4, y + 1.5)], 1.2):
        on.line("#5f9440", [(left, top), (left, top + 3)], 0.7)
        on.oval(petal, left, top, 1.6, 1.4)
        on.oval("#e0a02e", left, top, 0.5)


def sheep(on: Canvas, x: float, y: float) -> None:
    facing = on.chance.choice((-1, 1))
    on.oval(SHADOW, x + 1, y, 5, 1.3)
    for leg in (-2.4, 1.6):
        on.box("#4a3d35", x + leg, y - 2.5, 0.8, 2.5)
    on.oval("#ddd8c8", x, y - 4, 4.4, 2.8)
    on.oval("#fffdf4", x - 0.4, y - 4.6, 3.8, 2.3)
    on.oval("#4a3d35", x + 4.4 * facing, y - 4.2, 1.5, 1.7)


def fir(on: Canvas, x: float, y: float, height: float) -> None:
    light, dark = on.chance.choice(_FIRS)
    on.oval(SHADOW, x + height * 0.1, y, height * 0.32, height * 0.09)
    on.box("#5a3d2b", x - height * 0.04, y - height * 0.2, height * 0.08, height * 0.2)
    for top, foot, half in ((-0.62, -0.12, 0.33), (-0.82, -0.38, 0.26), (-1, -0.62, 0.18)):
        on.shape(dark, [(0, top), (half, foot), (0, foot + 0.04), (-half, foot)], (x, y), height)
        on.shape(light, [(0, top), (0.02, foot), (-half, foot - 0.01)], (x, y), height)


def oak(on: Canvas, x: float, y: float, height: float) -> None:
    dark, middle, light = on.chance.choice(_CROWNS)
    on.oval(SHADOW, x + height * 0.1, y, height * 0.36, height * 0.1)
    on.box("#6b4830", x - height * 0.05, y - height * 0.35, height * 0.1, height * 0.35)
    for colour, across, up, radius in (
        (dark, 0.17, 0.46, 0.25),
        (dark, -0.17, 0.45, 0.24),
        (dark, 0.03, 0.68, 0.29),
        (middle, -0.19, 0.51, 0.2),
        (middle, -0.02, 0.71, 0.24),
        (light, -0.09, 0.78, 0.12),
    ):
        on.oval(colour, x + across * height, y - up * height, radius * height)


def pool(on: Canvas, x: float, y: float, across: float) -> None:
    outline = on.blob(across, across * 0.42)
    on.shape("#4c5a3c", outline, (x, y - 0.6), 1.14)
    on.shape("#3d7670", outline, (x, y))
    on.shape("#5c9c90", outline, (x, y + 1), 0.82)
    on.line("#b5dccb", [(x - across * 0.5, y), (x - across * 0.05, y)], 0.8)
    for left, top in on.near([(x + across * 0.4, y), (x + across * 0.1, y + across * 0.2)], 1):
        on.oval("#a3c766", left, top, 2.5, 1.3)


def reeds(on: Canvas, x: float, y: float) -> None:
    for tip in (-6, -3, 6, 3):
        on.shape("#b9bd6c", [(tip / 3 - 0.9, 0), (tip, abs(tip) - 14), (tip / 3 + 0.9, 0)], (x, y))
    for lean in (-2.6, 0.3, 3):
        top = y - on.chance.uniform(12, 17)
        on.line("#39492b", [(x + lean / 3, y), (x + lean, top)], 0.9)
        on.oval("#5a3622", x + lean, top, 1.25, 3)


def dead_tree(on: Canvas, x: float, y: float) -> None:
    for limb in (
        [(-2.6, 0), (-1, -10), (-2.4, -17), (1, -26), (0, -17), (1.8, -10), (2.6, 0)],
        [(0, -8), (-7, -13), (-10, -21), (-6, -14.6), (0, -11.5)],
        [(0, -12), (7, -16), (9.5, -23), (6, -17.6), (0, -15)],
    ):
        on.shape("#3c3429", limb, (x, y))


def boulder(on: Canvas, x: float, y: float, size: float, light: str, dark: str) -> None:
    on.oval(SHADOW, x + size * 0.3, y, size * 1.2, size * 0.3)
    on.shape(dark, [(-1, 0), (-0.6, -0.8), (0.2, -1.1), (0.8, -0.6), (1, 0)], (x, y), size)
    on.shape(light, [(-1, 0), (-0.6, -0.8), (0.2, -1.1), (0.1, -0.5), (-0.2, 0)], (x, y), size)


def peak(on: Canvas, x: float, y: float, height: float) -> None:
    bend = on.chance.uniform(-0.04, 0.04)
    left = [(0, -1), (-0.16, -0.76 + bend), (-0.27, -0.58), (-0.38, -0.48 + bend), (-0.68, 0)]
    right = [(0, -1), (0.2, -0.7 - bend), (0.28, -0.6), (0.42, -0.34 + bend), (0.68, 0)]
    ridge = [(0.1, 0.08), (-0.03, -0.2), (0.09 + bend, -0.4), (-0.01, -0.62), (0.04, -0.78)]
    for colour, outline in (
        ("#a9a7b0", [*left, *ridge]),
        ("#696b82", [*right, *ridge]),
        ("#908f9e", [(-0.22, -0.42), (-0.38, 0.02), (-0.2, 0.04), (-0.25, -0.2)]),
        ("#ffffff", [*left[:3], (-0.16, -0.63), (-0.12, -0.5), *ridge[3:]]),
        ("#c5d3ea", [*right[:3], (0.19, -0.62), (0.15, -0.51), (0.07, -0.63), *ridge[3:]]),
    ):
        on.shape(colour, outline, (x, y), height)


def wave(on: Canvas, x: float, y: float, length: float, colour: str) -> None:
    """A ripple that thins toward its ends."""
    shares = [step / 30 for step in range(31)]
    top = [(share - 0.5, 0.04 * math.sin(share * 2.5 * math.tau)) for share in shares]
    under = [(across, down + 0.07 * math.cos(across * math.pi)) for across, down in reversed(top)]
    on.shape(colour, top + under, (x, y), length)


def paving(on: Canvas, x: float, y: float) -> None:
    """A round square: rings of flagstones, seen at a slant."""
    on.oval("#c9b488", x, y, 46, 23)
    on.oval("#eadcb8", x, y, 9, 4.5)
    for inner in range(10, 40, 9):
        stones = inner // 2 + 2
        for stone in range(stones):
            arc = [(stone + share) * math.tau / stones + inner for share in (0.03, 0.5, 0.97)]
            corners = [(inner, angle) for angle in arc] + [(inner + 8, angle) for angle in reversed(arc)]
            colour = on.chance.choice(("#e4d2aa", "#dcc89e", "#e8d8b3"))
            on.shape(colour, [(far * math.cos(way), far * math.sin(way) / 2) for far, way in corners], (x, y))


def field(on: Canvas, x: float, y: float, crop: str, furrow: str) -> None:
    on.shape("#6f9a45", [(-16, 1), (3, -7.6), (17, -1), (-2, 7.8)], (x, y))
    on.shape(crop, [(-14, 0.6), (3, -6.8), (15, -1.2), (-2, 6.4)], (x, y))
    for row in range(1, 5):
        left, top = x - 14 + 2.4 * row, y + 0.6 + 1.16 * row
        on.line(furrow, [(left + 1, top - 0.4), (left + 16, top - 7)], 0.7)


def volcano(on: Canvas, x: float, y: float, side: int) -> None:
    """`side` is 1 or -1: where the smoke drifts."""
    for drift, level, puff, colour in (
        (17, 49, 5.5, "#b9a8a870"),
        (10, 47, 5, "#a8969ab0"),
        (4, 43, 4.4, "#8f7d82"),
    ):
        on.oval(colour, x + drift * side, y - level, puff * 1.2, puff * 0.8)
    cone = [
        (-8, -35),
        (-14, -22),
        (-24, -10),
        (-39, 0),
        (-18, 5),
        (6, 6),
        (39, 0),
        (24, -10),
        (14, -22),
        (8, -35),
    ]
    on.shape("#6a4f4b", cone, (x, y))
    on.shape("#40323a", [(3, -34), (6, -20), (4, -10), *cone[5:]], (x, y))
    on.shape("#7f6058", [(-8, -35), (-14, -22), (-24, -10), (-39, 0), (-22, -4), (-11, -19)], (x, y))
    on.oval("#e2492a", x, y - 35, 8, 2.6)
    on.oval("#ffc247", x, y - 35.2, 5.8, 1.6)
    for flow in (
        [(-4, -33), (-6, -24), (-12, -15), (-13, -8), (-20, 0)],
        [(4, -33), (8, -23), (14, -17), (18, -8)],
    ):
        for colour, width in (("#ff6a2a40", 5), ("#ee5528", 2.6), ("#ffc247", 0.9)):
            on.line(colour, [(x + across * side, y + down) for across, down in flow], width)


def crag(on: Canvas, x: float, y: float) -> None:
    """One rock of a ridge that nobody can cross."""
    height = on.chance.uniform(10, 14)
    lean = on.chance.uniform(-1.5, 1.5)
    on.shape(
        "#26222b",
        [(-6, 1.5), (-4, -height * 0.6), (lean, -height - 1), (4.4, -height * 0.5), (6, 1.5)],
        (x, y),
    )
    on.shape("#575263", [(-5, 0.6), (lean, -height), (3.6, -height * 0.5), (5, 0.6)], (x, y))
    on.shape("#9c97a3", [(-5, 0.6), (-3.2, -height * 0.6), (lean, -height), (0.4, 0.6)], (x, y))


def dune(on: Canvas, x: float, y: float, height: float) -> None:
    windward = [(-1.5, 0), (-1, -0.3), (-0.5, -0.72), (-0.15, -0.94), (0.1, -1)]
    crest = [(0.22, -0.8), (0.14, -0.55), (0.2, -0.3), (0.5, -0.08), (0.75, 0.06)]
    on.shape(
        "#c98f47", [(0.1, -1), (0.4, -0.84), (0.85, -0.42), (1.4, 0), (0.75, 0.06), (0, 0)], (x, y), height
    )
    on.shape("#fbe3a3", [*windward, *crest, (-0.4, 0.14)], (x, y), height)


def cactus(on: Canvas, x: float, y: float, height: float) -> None:
    on.oval(SHADOW, x + 3, y, 5, 1.3)
    limbs = ([(0, -0.05), (0, -0.92)], [(0, -0.35), (-0.24, -0.42), (-0.24, -0.68)])
    for colour, shift, width in (("#2f6b44", 0, 3.4), ("#5fa35e", -0.6, 1.5)):
        for limb in (*limbs, [(0, -0.48), (0.24, -0.55), (0.24, -0.78)]):
            on.line(colour, [(x + shift + across * height, y + up * height) for across, up in limb], width)


def bones(on: Canvas, x: float, y: float) -> None:
    """The ribs of a beast that did not get across."""
    on.oval("#b9863f70", x + 1, y, 9, 1.8)
    for rib, height in enumerate((4, 6, 7, 5.5)):
        left = x - 5 + 3 * rib
        for colour, width in (("#9c7440", 2.1), ("#fffaf0", 1.2)):
            on.line(colour, [(left, y), (left - 1, y - height * 0.6), (left + 1.2, y - height)], width)


def fronds(on: Canvas, x: float, y: float, length: float, colour: str, droop: float = 0) -> None:
    """A fan of long leaves. With `droop` their tips hang down."""
    for degrees in (-88, -55, -20, 20, 55, 88):
        across, up = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        leaf = [
            (0, 0),
            (0.5 * across - 0.17 * up, -0.5 * up - 0.17 * across),
            (across, droop * abs(across) - up * (1 - droop)),
            (0.5 * across + 0.17 * up, -0.5 * up + 0.17 * across),
        ]
        on.shape(colour, leaf, (x, y), length)


def palm(on: Canvas, x: float, y: float, height: float) -> None:
    lean = on.chance.uniform(-4, 4)
    on.oval(SHADOW, x + 2, y, 6, 1.6)
    on.line("#a47a48", [(x, y), (x + lean * 0.3, y - height * 0.45), (x + lean, y - height * 0.8)], 2)
    on.oval("#2f9a4c", x + lean, y - height * 0.8, 2.2)
    fronds(on, x + lean + 0.6, y - height * 0.8 + 1.2, height * 0.54, "#0f5236", 0.4)
    fronds(on, x + lean, y - height * 0.8, height * 0.5, on.chance.choice(("#7fd04f", "#5cc257")), 0.3)


def thicket(on: Canvas, x: float, y: float, size: float) -> None:
    on.oval("#0c4034", x, y - size * 0.6, size * 1.2, size)
    on.oval("#17724a", x - size * 0.15, y - size * 0.8, size, size * 0.75)
    fronds(on, x - size * 0.2, y - size * 0.6, size * 0.85, "#2c9455")


def bloom(on: Canvas, x: float, y: float) -> None:
    fronds(on, x, y + 2, 7, "#54b55c")
    fronds(on, x, y - 1, 3.8, on.chance.choice(("#ff6f8e", "#ff9a3c")))
    on.oval("#ffe27a", x, y - 1.4, 1)


def ruin(on: Canvas, x: float, y: float) -> None:
    """A stepped temple."""
    for step, half in enumerate((14, 11, 8, 4.5)):
        top = y - 6 * (step + 1)
        on.box("#cfc8a2", x - half, top, 2 * half, 6)
        on.box("#8f9377", x + half * 0.45, top, half * 0.55, 6)
        on.box("#6d8a55", x - half, top + 5, 2 * half, 1)
    on.shape("#ece5c4", [(-3.6, 0), (-2, -18), (2, -18), (3.6, 0)], (x, y))
    on.box("#27332b", x - 1.4, y - 22.4, 2.8, 4.4)


def gatehouse(on: Canvas, x: float, y: float, reach: float) -> None:
    """Two towers and a barrier, in a wall that reaches so far to each side."""
    on.oval(SHADOW, x + 3, y + 2, reach, 4)
    for hand, stone in ((-1, "#e4d3b0"), (1, "#bba783")):
        on.shape(stone, [(0, -11), (hand * reach, -3), (hand * reach, 7), (0, -1)], (x, y))
        for merlon in range(22, int(reach), 6):
            on.box(stone, x + hand * merlon - 1.7, y - 13.6 + 8 * merlon / reach, 3.4, 4)
    on.box("#d9c59c", x - 9, y - 21, 18, 21)
    on.oval("#3a2a26", x, y - 8, 6, 6)
    on.box("#3a2a26", x - 6, y - 8, 12, 8)
    for middle in (x - 13, x + 13):
        on.box("#f1e3c2", middle - 5.5, y - 22, 11, 24)
        on.box("#bba783", middle + 1.5, y - 22, 4, 24)
        on.box("#3a2a26", middle - 2, y - 16, 2, 4.5)
        on.shape("#8f3529", [(-7.5, 0), (0, -10), (7.5, 0)], (middle, y - 22))
        on.shape("#cf5a3c", [(-7.5, 0), (0, -10), (1, 0)], (middle, y - 22))
    on.oval("#8a6212", x, y - 19.6, 4.6)
    on.oval("#ffd24d", x, y - 19.8, 3.6)
    on.line("#fffaf0", [(x - 8, y - 3), (x + 8, y - 3)], 2.4)
    for stripe in (-7, -1.5, 4):
        on.box("#c4453a", x + stripe, y - 4.2, 3, 2.4)
