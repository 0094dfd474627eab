"""The table's colours and type. Colours are plain "#rrggbb" strings, so rows can hold them."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

from PySide6.QtGui import QColor, QFont, QFontDatabase

Colour = str | QColor

TABLE = "#14202b"
PANEL = "#1d2d3b"
WELL = "#16232f"  # A hollow in a panel: an empty slot, a field.
RAISED = "#2c4358"  # A secondary button.
LINE = "#3b566e"
PARCHMENT = "#f1e6cf"  # Card stock, and text on dark ground.
MUTED = "#a9bac8"  # Lesser text on dark ground.
INK = "#2b2118"
WHITE = "#ffffff"
ACCENT = "#e0b354"
GLOW = "#6df7dc"  # Only ever means "this can be chosen".
FOCUS = WHITE
FLASH = "#ff8fd0"  # Only ever means "this is being pointed at".
GOOD = "#7fd69b"
WARNING = "#ffb08a"

# Blue, amber, crimson, ivory and orchid: five even steps of lightness, so they differ in greyscale too.
SEATS = ("#2f74dd", "#f7b040", "#a3203a", "#f3f0e8", "#cf7ad8")

MIN_TEXT = 11
MIN_CONTRAST = 4.5


class Icon(NamedTuple):
    """A glyph on a coloured disc."""

    glyph: str
    colour: str


_text_scale = 1.0


def set_text_scale(factor: float) -> None:
    """Record the text size setting; `apply_theme` does this and also restyles what is on screen."""
    global _text_scale
    _text_scale = factor


def scaled(size: float) -> int:
    """A text size after the player's setting."""
    return max(MIN_TEXT, round(size * _text_scale))


def font(size: int, weight: int = 400, *, heading: bool = False) -> QFont:
    """Source Sans 3, or Cinzel for a heading (never for numbers: its 1 looks like I). Size is in pixels."""
    result = QFont(_family("fontpkg_source_sans_3", "SourceSans3"))
    if heading:
        result.setFamilies([_family("fontpkg_cinzel", "Cinzel"), result.family()])
    result.setPixelSize(size)
    result.setVariableAxis(QFont.Tag("wght"), weight)
    # Local forms follow the system's language, not the text's: Turkish would make every heading's i an İ.
    result.setFeature(QFont.Tag("locl"), 0)
    # Hinted letters change width with the scale, and text would wrap differently in each window.
    result.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    result.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return result


@cache
def _family(package: str, stem: str) -> str:
    data = files(package).joinpath("files", f"{stem}[wght].ttf").read_bytes()
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFontFromData(data))[0]


def luminance(colour: Colour) -> float:
    """Relative luminance as WCAG defines it: 0 for black, 1 for white."""
    rgb = QColor(colour)
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (rgb.redF(), rgb.greenF(), rgb.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Colour, other: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21. Text needs `MIN_CONTRAST`."""
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(256)
def ink_on(ground: str) -> str:
    """White or dark ink, whichever reads better on this ground."""
    return max(WHITE, INK, key=lambda ink: contrast(ink, ground))


@lru_cache(256)
def readable(colour: str, on: str = PANEL) -> str:
    """The colour, lightened or darkened just enough to be read against another."""
    away = max(WHITE, "#000000", key=lambda end: contrast(end, on))
    shades = (mix(colour, away, step / 25) for step in range(25))
    return next((shade for shade in shades if contrast(shade, on) >= MIN_CONTRAST), away)


def mix(colour: Colour, other: Colour, share: float) -> str:
    """The colour with a share (0 to 1) of another stirred in."""
    one = QColor(colour)
    two = QColor(other)
    pairs = ((one.red(), two.red()), (one.green(), two.green()), (one.blue(), two.blue()))
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in pairs)


def faded(colour: Colour, opacity: float) -> QColor:
    """The colour, see-through."""
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result
