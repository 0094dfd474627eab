"""The lessons' files, and what becomes of them when the built-in content changes."""

import copy
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from monumental_gui import Match, catalog
from monumental_gui.content import Content
from monumental_gui.content.soundness import content_faults
from monumental_gui.ui import lessons as package
from monumental_gui.ui.kit import RowModel
from monumental_gui.ui.lessons.course import Course
from monumental_gui.ui.lessons.lesson import filled, fits, lessons
from monumental_gui.ui.lessons.opening import begin

every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


def play_through(lesson):
    """The match, and the first seat's holdings at each step."""
    match = begin(lesson)
    table = catalog.GAMES[lesson.setup.game].load_window().table(match.game, RowModel())
    course, holdings = Course(lesson, match, table.mid_move), []
    while not course.at_end:
        player = match.game.state.players[0]
        holdings.append((course.step.title, copy.copy(getattr(player, "stock", None))))
        if course.step.undo:
            match.undo()
        elif course.step.move:
            match.choose(next(one for one in match.game.decision.options if fits(one, course.step.move)))
            while match.game.decision.seat:
                match.choose(*course.rival_move())
        else:
            course.go_on()
        course.follow()
    return match, holdings


def rebalanced(content):
    """Every price, yield and reward is another, and there is a new card."""
    data = copy.deepcopy(content.data)
    for number, card in enumerate(data.get("cards", {}).values()):
        for price in {"cost", "second_stage"} & card.keys():
            card[price] += 1 + number % 4
        if "yields" in card:
            card["yields"] = {"culture": 1}
        card.pop("use", None)
    for token in data.get("tokens", {}).values():
        token["gold"] = 4
    for hero in data.get("heroes", {}).values():
        hero["price"] = 9
    for monster in data.get("monsters", {}).values():
        monster["defeat"] = {"culture": 9}
    if "cards" in data:
        data["cards"]["abacus"] = {"name": "Abacus", "type": "knowledge", "era": "classical", "cost": 1}
        data["rules"] |= {"starting_gold": 0, "progress_cost": 5, "policy_cost": 2, "wonder_points": 7}
        data["rules"]["starting_deck"] = {"fort": 13}
    else:
        data["rules"] |= {"actions": 2, "first_builder": 4, "historian_penalty": 7}
    return Content(data)


@pytest.fixture
def rebalance(monkeypatch):
    built_in = catalog.content_of
    return lambda: monkeypatch.setattr(catalog, "content_of", lambda game: rebalanced(built_in(game)))


@every_lesson
def test_a_lesson_plays_just_the_same_after_the_cards_are_rebalanced(lesson, rebalance):
    first, before = play_through(lesson)
    rebalance()
    match, after = play_through(lesson)
    assert after == before
    assert match.game.rules.content != first.game.rules.content


def test_the_coach_quotes_the_numbers_of_the_day(rebalance):
    rebalance()
    lesson = lessons()[0]
    assert "each Wonder 7 " in filled(lesson.steps[1].text, begin(lesson).game.rules.content)


@pytest.mark.parametrize("seed", range(10, 15))
def test_the_first_lesson_owes_nothing_to_its_seed(seed):
    lesson = lessons()[0]
    match, _ = play_through(replace(lesson, setup=replace(lesson.setup, seed=seed)))
    assert match.game.state.players[0].built == ("pyramids",)


@every_lesson
def test_a_lessons_content_would_pass_as_a_pack(lesson):
    content = Content(dict(begin(lesson).game.rules.content))
    assert list(content_faults(content, catalog.parts_of(lesson.setup.game))) == []


@every_lesson
def test_a_lessons_game_is_saved_and_verified_like_any_other(lesson, tmp_path):
    match, _ = play_through(lesson)
    match.save(tmp_path / "game.monumental")
    loaded = Match.load(tmp_path / "game.monumental")
    assert loaded.game.digest() == match.game.digest()
    assert loaded.divergence() is None


@every_lesson
def test_a_step_says_what_to_do_just_if_it_asks_for_something(lesson):
    assert [step.title for step in lesson.steps if step.asks != bool(step.do)] == []
    assert not lesson.steps[-1].asks


def test_a_lesson_goes_with_its_module(monkeypatch):
    monkeypatch.delitem(catalog.MODULES["monumental"], "heroes")
    assert [lesson.id for lesson in lessons()] == ["monumental", "monsters", "antiquity"]
    monkeypatch.delitem(catalog.MODULES["monumental"], "automa")
    assert [lesson.id for lesson in lessons()] == ["antiquity"]


def test_the_code_of_the_lessons_names_no_game_and_no_module():
    code = "".join(file.read_text(encoding="utf-8") for file in Path(package.__file__).parent.glob("*.py"))
    assert re.findall(r"monumental\b|antiquity|automa\b|hero|monster", code, re.I) == []
