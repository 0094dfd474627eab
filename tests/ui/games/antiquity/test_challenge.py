"""A challenge of the card game on its table."""

from monumental_gui import Match, challenges
from tests.ui import hands
from tests.ui.play import click_all, sit


def test_the_last_stone_is_mastered_by_clicks(window):
    screen = sit(window, Match(challenges.find("the-last-stone").start()))
    assert "the last turn of the challenge" in str(screen.spot("clock").row.name)
    assert "Win the game: 21 behind" in str(screen.spot("goals:star:1").row.name)
    click_all(window, "card:pyramids-4", "card:statue-of-zeus-2", "action:extra_action")
    click_all(window, "card:pyramids-3", "action:extend")
    click_all(window, "card:petra-5")
    click_all(window, "card:petra-2", "card:petra-3", "card:petra-5", "action:build")
    click_all(window, "card:pharos-1", "card:mausoleum-5", "action:score")
    assert "Win by 8 points: 8 ahead" in str(screen.spot("goals:star:3").row.name)
    click_all(window, "end-turn")
    assert str(screen.spot("scores:news:0").row.name).startswith("Your journey has 3 stars")


def test_pointing_at_a_star_rings_the_monuments_that_it_names(window):
    screen = sit(window, Match(challenges.find("the-usurper").start()))
    hands.hover(screen, "goals:star:2")
    assert [spot.row.key for spot in screen.spots() if spot.marked] == ["monument:colossus"]
