"""The lessons' files, and what becomes of them when the built-in content changes."""

import copy
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from monumental_gui import Match, catalog, starting
from monumental_gui.content import Content
from monumental_gui.content.validation import content_errors
from monumental_gui.ui.screens import lessons as package
from monumental_gui.ui.screens.lessons.lesson import filled, lessons
from monumental_gui.ui.screens.lessons.opening import begin

every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


def lesson_of(id):
    return next(lesson for lesson in lessons() if lesson.id == id)


def play_through(lesson):
    course = begin(lesson)
    course.match.game.check()
    course.play_to(len(lesson.steps))
    assert course.at_end, (
        f"assets/lessons/{lesson.id}.toml is stuck at step {course.number}, {course.step.title!r}, with "
        f"seed {lesson.setup.seed}: it asks for {course.step.move}, and the game offers "
        f"{course.match.game.decision.options}."
    )
    course.match.game.check()
    return course.match


def rebalanced(content):
    """Everything is dearer and yields less, nobody starts with Gold, and there is a new card and Hero."""
    data = copy.deepcopy(content.data)
    for number, card in enumerate(data["cards"].values()):
        for price in {"cost", "second_stage"} & card.keys():
            card[price] += 1 + number % 2
        if "yields" in card:
            card["yields"] = {"science": 1}
    for hero in data["heroes"].values():
        hero["price"] = 9
    for monster in data["monsters"].values():
        monster["defeat"] = {"culture": 4, "production": 3}
    data["cards"]["abacus"] = {"name": "Abacus", "type": "knowledge", "era": "classical", "cost": 1}
    data["heroes"]["homer"] = data["heroes"]["cleopatra"] | {"name": "Homer"}
    data["rules"] |= {"starting_gold": 0, "progress_cost": 3, "policy_cost": 3, "wonder_points": 7}
    return Content(data)


@pytest.fixture
def rebalance(monkeypatch):
    content = rebalanced(starting.content_of("monumental"))
    monkeypatch.setattr(starting, "content_of", lambda game: content)


@every_lesson
def test_a_lesson_can_be_played_to_its_end_whatever_the_deal(lesson):
    seeds = range(3 if "/" in lesson.id else 12)
    ends = [play_through(replace(lesson, setup=replace(lesson.setup, seed=seed))) for seed in seeds]
    assert len({match.decisions for match in ends}) == 1


@pytest.mark.parametrize("seed", range(12))
def test_leonidas_is_the_first_eras_only_hero_whoever_was_dealt(seed):
    lesson = lesson_of("heroes")
    game = begin(replace(lesson, setup=replace(lesson.setup, seed=seed))).match.game
    assert [waiting.hero for waiting in game.state.slices["HeroTable"].row] == ["leonidas"]
    heroes = game.rules.content["heroes"]
    assert "classical" not in [heroes[id]["era"] for id in game.state.development if id in heroes]


@every_lesson
def test_every_record_and_number_of_a_lesson_is_that_of_a_game(lesson):
    game = begin(lesson).match.game
    in_lesson = copy.deepcopy(dict(game.rules.content))
    for id in lesson.maps:
        del in_lesson["maps"][id]
    assert in_lesson == starting.content_of(lesson.setup.game).in_play(game.setup.modules).data


def test_a_pupil_who_can_pay_is_given_nothing_extra():
    lesson = lesson_of("monumental")
    wealthy = replace(lesson, put=lesson.put | {"players.0.stock.gold": 25})
    assert begin(wealthy).match.game.state.players[0].stock["gold"] == 25


@pytest.mark.parametrize("id", ["monumental", "heroes", "monsters"])
def test_after_a_rebalancing_the_pupil_is_given_just_enough_to_pay(id, rebalance):
    assert play_through(lesson_of(id)).game.state.players[0].stock["gold"] == 0


def test_the_coach_quotes_the_numbers_of_the_day(rebalance):
    game = begin(lesson_of("monsters")).match.game
    assert "each Wonder 7 " in filled(lesson_of("monumental").steps[1].text, game)
    assert "takes 4 Culture and 3 Production." in filled(lesson_of("monsters").steps[5].text, game)


@every_lesson
def test_every_figure_that_the_coach_says_comes_from_the_content(lesson):
    game = begin(lesson).match.game
    for step in lesson.steps:
        words = f"{step.title} {step.text} {step.do} {step.meanwhile}"
        assert not re.search(r"\b\d", re.sub(r"\{.+?\}", "", words)), step.title
        assert "{" not in filled(words, game)


def test_a_lesson_that_no_longer_works_is_named_with_its_step():
    lesson = lesson_of("monumental")
    elsewhere = replace(
        lesson, bring=lesson.bring | {"display.1.1": "writing", "development.0": "bronze-working"}
    )
    with pytest.raises(AssertionError, match=r"monumental\.toml is stuck at step 11, 'Knowledge'"):
        play_through(replace(elsewhere, top_up=()))


@every_lesson
def test_a_lessons_content_would_pass_as_a_pack(lesson):
    content = Content(dict(begin(lesson).match.game.rules.content))
    assert list(content_errors(content, catalog.parts_of(lesson.setup.game))) == []


@every_lesson
def test_a_lessons_game_is_saved_and_verified_like_any_other(lesson, tmp_path):
    match = play_through(lesson)
    match.save(tmp_path / "game.monumental")
    loaded = Match.load(tmp_path / "game.monumental")
    assert loaded.game.digest() == match.game.digest()
    assert loaded.divergence() is None


@every_lesson
def test_a_step_says_what_to_do_just_if_it_asks_for_something(lesson):
    assert [step.title for step in lesson.steps if step.asks != bool(step.do)] == []
    assert not lesson.steps[-1].asks


@every_lesson
def test_no_two_steps_share_the_title_by_which_progress_is_kept(lesson):
    assert len({step.title for step in lesson.steps}) == len(lesson.steps)


def test_a_lesson_goes_with_its_module(monkeypatch):
    modules = dict(catalog.MODULES["monumental"])
    monkeypatch.setitem(catalog.MODULES, "monumental", modules)
    del modules["heroes"], modules["lost-kingdoms"]
    assert [lesson.id for lesson in lessons()] == ["monumental", "monsters", "antiquity"]
    del modules["automa"]
    assert [lesson.id for lesson in lessons()] == ["antiquity"]


def test_the_code_of_the_lessons_names_no_game_and_no_module():
    code = "".join(file.read_text(encoding="utf-8") for file in Path(package.__file__).parent.glob("*.py"))
    assert re.findall(r"monumental\b|antiquity|automa\b|hero|monster", code, re.I) == []
