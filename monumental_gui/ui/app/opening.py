"""Takes a file to the screen that deals with its kind."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, cast

from monumental_gui import catalog, challenges
from monumental_gui.content.packs.recognizing import game_of, is_pack

if TYPE_CHECKING:
    from monumental_gui.ui.app.window import MainWindow
    from monumental_gui.ui.screens.challenges.journey import JourneyPage
    from monumental_gui.ui.screens.challenges.screen import ChallengesScreen


def open_file(window: MainWindow, path: Path) -> None:
    if is_pack(path) and window.workshop and window.workshop.is_in_view:
        window.show_workshop(path)
    elif is_pack(path):
        _open_pack(window, path)
    elif path.suffix.lower() == challenges.SUFFIX:
        _open_challenge(window, path)
    else:
        window.saves.open(path, window.play)


def _open_pack(window: MainWindow, path: Path) -> None:
    """A set-up of its game that is under way keeps its choices."""
    from monumental_gui.ui.screens.setup.screen import SetupScreen

    game = game_of(path, {game: catalog.parts_of(game) for game in catalog.GAMES})
    screen: object = window.stage
    if isinstance(screen, SetupScreen) and game in (None, screen.draft.type.id):
        window.overlays.leave()
    else:
        window.set_up(game)
    cast("SetupScreen", window.stage).take_pack(path)


def _open_challenge(window: MainWindow, path: Path) -> None:
    from monumental_gui.ui.screens.challenges.own import read_own

    if scenario := read_own(window, path):
        window.show_challenges()
        cast("JourneyPage", cast("ChallengesScreen", window.stage).page).show_own(scenario)
