"""The bold automa at set-up and on the table."""

from monumental_gui.ui.kit.scene.audit import text_faults
from tests.games.monumental.modules.automa.bold_table import Hunt
from tests.ui import hands
from tests.ui.forms import click, control
from tests.ui.games.monumental.play import by_mouse, open_table, written_on
from tests.ui.screens.test_setup import set_up


def test_set_up_says_what_the_option_needs_and_offers_it_once_that_is_there(window):
    screen = set_up(window)
    option = control(screen, "option:bold-automa")
    assert not option.isEnabled() and "Heroes or Monsters" in option.accessibleDescription()
    click(screen, "module:monsters")
    click(screen, "option:bold-automa")
    assert screen.draft.dealt.setup.options == ("bold-automa",)
    click(screen, "module:monsters")
    assert not option.isChecked() and screen.draft.dealt.setup.options == ()


def test_its_seat_shows_its_hero_its_slain_monsters_and_where_its_explorers_head(window):
    table = Hunt(modules=["heroes", "bold-automa"])
    hero = table.hero("classical")
    table.line_up({hero: 0})
    table.it_takes_a_hero()
    table.automa.explorers = ("f1", "g1")
    table.loose("apep", "e1")
    table.it_plays("explore_1")
    told = list(table.events)
    stage = open_table(window, table)
    by_mouse(stage, "seat:1")
    assert table.game.rules.sources[hero].name in written_on(stage, f"hero:{hero}")
    assert "Apep, slain" in written_on(stage, "slain:apep")
    assert f"Heads for the {table.game.rules.markets['c1'].name}." in written_on(stage, "automa-goal:0")
    assert text_faults(stage) == []
    hands.hover(stage, "tile:c1")
    assert "is heading here" in hands.tip_text(stage)
    assert any("defeated Apep" in str(news.line.text) for news in stage.table.news(told, stage.moment))


def test_the_chronicle_and_the_recap_tell_of_the_hero_that_it_takes(window):
    table = Hunt(modules=["heroes", "bold-automa"])
    table.line_up({table.hero("classical"): 0})
    name = table.game.rules.sources[table.it_takes_a_hero()].name
    stage = open_table(window, table)
    took = f"{stage.moment.seats[1].name} took {name} from the hero row"
    lines = (stage.table.line(event, stage.moment.seats) for event in table.events)
    assert took in [str(line.text) for line in lines if line]
    assert [str(news.line.text) for news in stage.table.news(table.events, stage.moment)] == [f"{took}."]
