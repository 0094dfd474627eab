"""The real window, clicked through on an X display. To add a step, write a function and list it."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from checks import require
from checks.desktop import Desktop, new_desktop
from checks.player import Player, sitting
from checks.program import Program
from monumental_gui import Match, languages, new_game
from monumental_gui.rivals import advise

SEED = 7
_SETTINGS = {"version": 1, "pace": "instant", "animations": False, "warn_before_ending": False}
_NEARLY_OVER = "Последний ход.monumental"
_LOST_KINGDOMS = "Lost Kingdoms.monumental"
_PHOTO = "photo.webp"

Step = Callable[[Player], None]
# One start of the program: the save to open, if any, and the steps.
Sitting = tuple[str, list[Step]]


def play_a_turn_against_the_automa(player: Player) -> None:
    player.click("new:monumental")
    player.start_game(SEED)
    player.play_round()
    require("automa" in player.twin.table.match.controllers, "The default game has no automa.")
    require(player.twin.window.saves.recent(), "The game has not been saved.")


def continue_that_game(player: Player) -> None:
    player.click("continue")
    player.sees("the continued game")
    require(player.twin.table.match.game.state.round == 2, "It is not the game that was left.")
    player.play_round()


def cancel_a_hint_at_once(player: Player) -> None:
    for _ in range(3):
        player.interrupt("hint")
    player.click("hint")
    player.sees("the hint")
    player.press("Escape")


def save_under_a_non_latin_name(player: Player) -> None:
    saved = player.save_as("Моя игра.monumental")
    require(saved.game.digest() == player.twin.table.match.game.digest(), "Another game was saved.")


def play_against_the_expert(player: Player) -> None:
    player.press("Ctrl+N")
    player.click("seat:1:name")
    # Past the civilization to who plays it, where the expert comes last.
    player.press("Tab", "Tab", "End")
    player.start_game(SEED)
    require("expert" in player.twin.table.match.controllers, "The expert has not been seated.")
    player.play_round()


def play_the_second_game(player: Player) -> None:
    player.press("Ctrl+W")
    player.click("new:antiquity")
    player.start_game(SEED)
    player.play_round()


def look_at_the_charts(player: Player) -> None:
    player.click("charts")
    player.sees("the charts")
    player.press("Escape")


def review_the_game(player: Player) -> None:
    """The finished review comes from a process of its own, and from a judge that is imported by name."""
    player.click("replay", "review")
    player.twin.await_review()
    player.sees("the finished review")
    player.press("Escape", "Escape")
    player.sees("the table after the review")


def read_the_help(player: Player) -> None:
    player.click("help")
    player.sees("the help")
    player.press("Escape")


def begin_a_lesson(player: Player) -> None:
    player.press("Ctrl+W")
    player.click("learn")
    player.sees("the lessons")
    player.press("Return")
    player.sees("the first lesson")


def play_a_challenge(player: Player) -> None:
    player.press("Ctrl+W")
    player.click("challenges")
    player.sees("the journey")
    player.click("briefing:play")
    match = player.twin.table.match
    require(match.game.setup.challenge, "The game is no challenge.")
    player.click(*player.twin.next_move())
    require(match.decisions, "No move has been made.")
    player.sees("the challenge")


def read_the_licences(player: Player) -> None:
    player.press("Alt+H", "A")
    player.sees("About")
    player.press("Escape")


def finish_a_saved_game(player: Player) -> None:
    player.play_round()
    require(player.twin.table.session.over, "The game has not ended.")


def play_a_lost_kingdom(player: Player) -> None:
    player.play_round()


def look_at_the_records(player: Player) -> None:
    player.press("Ctrl+W")
    player.click("records")
    player.sees("the records")


def hear_a_sound(player: Player) -> None:
    player.hears("Ctrl+Up")


def change_a_card_in_the_workshop(player: Player) -> None:
    player.press("Ctrl+W")
    player.click("workshop")
    player.sees("the Workshop")
    player.click("name")
    player.press("Ctrl+A", *"folly")
    player.choose_photo(_PHOTO)
    player.press("Return")
    player.sees("the changed card")
    player.press("Ctrl+S", "Return")
    player.sees("the saved pack")


def try_the_pack_and_play_it(player: Player) -> None:
    player.click("Try it")
    player.watch_a_quick_game()
    player.deal_at_random("play")
    require("folly" in str(player.twin.table.match.game.rules.content), "The game lacks the changed card.")


def read_german_and_french(player: Player) -> None:
    for language, word in (("de", "karten"), ("fr", "cartes")):
        _choose_language(player, language)
        player.sees(f"the table in {language}")
        # The names of keys are Qt's own words.
        player.open_menu(player.twin.window.menus.turn)
        player.sees(f"a menu in {language}")
        player.press("Escape", "Escape", "F1", *word)
        player.sees(f"a search of the help in {language}")
        player.press("Escape", "Escape")
    _choose_language(player, "")


def _choose_language(player: Player, language: str) -> None:
    menus = player.twin.window.menus
    player.open_menu(menus.settings)
    player.press("Right", *["Down"] * ["", *languages.available()].index(language), "Return")
    require(player.twin.window.preferences.now.language == language, "Another language has been chosen.")


FIRST_TURN: list[Sitting] = [("", [play_a_turn_against_the_automa])]
# Each of these needs libraries or files that nothing else does.
FEATURES: list[Sitting] = [
    (
        "",
        [
            play_against_the_expert,
            hear_a_sound,
            change_a_card_in_the_workshop,
            try_the_pack_and_play_it,
            read_german_and_french,
        ],
    )
]
WHOLE: list[Sitting] = [
    *FIRST_TURN,
    ("", [continue_that_game, cancel_a_hint_at_once, look_at_the_charts, read_the_help]),
    ("", [play_the_second_game, review_the_game, save_under_a_non_latin_name]),
    ("", [begin_a_lesson, read_the_licences]),
    (_NEARLY_OVER, [finish_a_saved_game, look_at_the_records]),
    (_LOST_KINGDOMS, [play_a_lost_kingdom, review_the_game, play_a_challenge]),
    *FEATURES,
]


def check_on_a_new_desktop(program: Program, sittings: list[Sitting] = WHOLE) -> None:
    with new_desktop() as desktop:
        check(program, desktop, sittings)


def check(program: Program, desktop: Desktop, sittings: list[Sitting] = WHOLE) -> None:
    with TemporaryDirectory() as twins_data:
        _prepare(program, Path(twins_data))
        for save, steps in sittings:
            with sitting(program, desktop, Path(twins_data), save) as player:
                for step in steps:
                    step(player)
                    print(f"{step.__name__.replace('_', ' ').capitalize()}: done")
            print(f"It has quit and left no process (clicks: {player.clicks})")


def _prepare(program: Program, twins_data: Path) -> None:
    for data in (program.data, twins_data):
        data.mkdir(parents=True, exist_ok=True)
        (data / "settings.json").write_text(json.dumps(_SETTINGS))
    _one_choice_from_the_end().save(program.home / _NEARLY_OVER)
    kingdoms = new_game(["human", "automa"], SEED, civs=["mughals", "atlantis"], map="salt-road")
    Match(kingdoms).save(program.home / _LOST_KINGDOMS)
    program.documents.mkdir(exist_ok=True)
    Image.effect_mandelbrot((800, 600), (-2, -1, 1, 1), 50).save(program.documents / _PHOTO)
    owner = program.home.stat()
    for path in program.home.rglob("*"):
        os.chown(path, owner.st_uid, owner.st_gid)


def _one_choice_from_the_end() -> Match:
    match = Match(new_game(["human", "automa"], SEED))
    while True:
        (option,) = advise(match.game, "random").choices
        (ahead := match.game.clone()).choose(option)
        if ahead.decision is None:
            return match
        match.choose(option)
