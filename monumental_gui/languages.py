"""The languages that there are: English, and one for each `.po` file in `assets/locale`."""

from collections.abc import Callable, Iterable
from importlib.resources import files
from pathlib import Path

from monumental_gui.engine.translation import Translation, read_translation
from monumental_gui.engine.words import use_translation

ENGLISH = "en"
FOLDER = Path(str(files("monumental_assets"))) / "locale"


def available() -> list[str]:
    return [ENGLISH, *sorted(file.stem for file in FOLDER.glob("*.po"))]


def first_available(wishes: Iterable[str]) -> str:
    """Each is a tag such as "de-Latn-AT" or "fr_CA". A region without a catalogue has its language's."""
    known = available()
    for wish in wishes:
        parts = wish.replace("-", "_").split("_")
        for language in (f"{parts[0]}_{parts[-1]}", parts[0]):
            if language in known:
                return language
    return ENGLISH


def catalogue(language: str) -> Path | None:
    return None if language == ENGLISH else FOLDER / f"{language}.po"


def use_catalogue(file: Path | None) -> None:
    use_translation(read_translation(file) if file else Translation())


def run_with_catalogue(file: Path | None, work: Callable[..., object], *arguments: object) -> None:
    """For a spawned process, which would otherwise word its errors in English."""
    use_catalogue(file)
    work(*arguments)
