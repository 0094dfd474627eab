"""The reason for a better line, from where two lines end."""

from monumental_gui.games.monumental.actions.city import ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.modules.heroes.hiring import HireHero
from monumental_gui.games.monumental.rivals.appraisal import Appraiser
from monumental_gui.games.monumental.rivals.comparing import Comparison, Ending
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.games.monumental.turn import END_TURN
from tests.games.monumental.kit import table_with
from tests.games.monumental.modules.heroes.table import HeroesTable


def reason(start, better, worse=None, moves=((END_TURN,),)):
    frontier = Appraiser(start, 0, STYLES["hard"]).frontier
    return str(Comparison(start, frontier, Ending(better, moves), Ending(worse or start, ())).reason())


def test_it_names_what_is_gained_and_what_is_given_up():
    table = table_with()
    table.show("lore", "hall")
    table.grant(gold=3)
    start, worse = table.game.clone(), table.game.clone()
    worse.choose(Acquire("hall"))
    table.play(Acquire("lore"))
    assert reason(start, table.game, worse) == (
        "The better line gains the Knowledge Lore. "
        "It denies the opposition dominance in Knowledge. In return it gives up the Building Hall."
    )


def test_many_provinces_are_told_by_their_number():
    table = table_with()
    start = table.game.clone()
    for province in ("b1", "c1", "b2", "b3"):
        table.give(province)
    assert reason(start, table.game) == "The better line gains 4 Provinces and dominance in Provinces."


def test_it_names_the_province_that_is_kept_safe():
    table = table_with()
    table.give("b1")
    table.give("c1", seat=1)
    table.grant(seat=1, gold=1)
    table.player(1).city = (None,) * 9
    start = table.game.clone()
    table.give("b1", soldiers=5)
    assert reason(start, table.game) == "It leaves less at risk in Meadow B1."


def test_a_draw_is_told_without_the_card_that_was_imagined():
    table = table_with()
    table.stack_deck("hall")
    table.grant(science=2)
    start = table.game.clone()
    table.play(ScientificProgress())
    assert reason(start, table.game) == "It draws 1 more card this turn."


def test_a_modules_action_is_named_in_its_own_words():
    table = HeroesTable()
    table.summon("archimedes")
    moves = ((Conquer("b1"),), (HireHero("archimedes"),))
    assert reason(table.game, table.game, moves=moves) == "It includes this move: Hire Archimedes."
