"""Where challenges are found: the campaign's by their ids, and a player's own by its file."""

import tomllib
from contextlib import suppress
from functools import cache
from importlib.resources import as_file, files
from os import PathLike
from typing import Any, NamedTuple

from monumental_gui.challenges.daily import named_daily
from monumental_gui.challenges.scenario import Scenario
from monumental_gui.engine import AnyGame, SetupError, as_path
from monumental_gui.engine.challenge import DAILY
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import Text, content_text, message

FOLDER = files("monumental_assets") / "challenges"


class Listing(NamedTuple):
    """What can be shown of a challenge without waiting for its game's rules."""

    id: str
    game: str
    title: Text
    story: tuple[Text, ...]
    era: str
    picture: str


@cache
def campaign() -> tuple[Listing, ...]:
    """The easiest first."""
    return tuple(map(_listing, _ids()))


def find(id: str) -> Scenario:
    """Raises `SetupError` for an id that is not known."""
    if id.startswith(DAILY):
        return named_daily(id)
    if id not in _ids():
        raise SetupError(str(why_unknown(message("Unknown challenge {name}."), id, _ids())))
    return _built_in(id)


def is_ours(game: AnyGame) -> bool:
    """Whether its challenge is exactly the one that has that id today."""
    challenge = game.setup.challenge
    with suppress(SetupError, IndexError):
        return challenge is not None and find(challenge.id).deals(game)
    return False


def open_file(path: str | PathLike[str]) -> Scenario:
    """A player's own challenge, checked and tried. Raises `PackError` with every fault that is found."""
    from monumental_gui.challenges.accepting import accept

    return accept(as_path(path))


@cache
def _built_in(id: str) -> Scenario:
    # The title screen lists the campaign, and need not wait for the reader.
    from monumental_gui.challenges.reading import read

    with as_file(FOLDER / f"{id}.toml") as path:
        return read(path)


@cache
def _ids() -> list[str]:
    return list(_data("campaign")["challenges"])


def _listing(id: str) -> Listing:
    data = _data(id)
    heading = data["challenge"]
    title, *story = map(content_text, (heading["title"], *heading["story"]))
    return Listing(id, data["setup"]["game"], title, tuple(story), heading["era"], heading["picture"])


def _data(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
