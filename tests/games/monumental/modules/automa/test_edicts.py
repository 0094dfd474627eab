import pytest

from monumental_gui import new_game
from monumental_gui.engine import SetupError
from monumental_gui.games.monumental.modules.automa import AUTOMA
from monumental_gui.games.monumental.modules.automa.cards import edicts
from monumental_gui.games.monumental.modules.automa.deck import deck_of
from monumental_gui.games.monumental.modules.automa.turn import edicts_to_come
from monumental_gui.games.monumental.modules.automa.wording import edict_text, event_text
from tests.games.monumental.modules.automa.table import AutomaTable
from tests.games.monumental.table import content_with

LAW = "edict-of-law"
QUIET_CARDS = ("gold-cultural", "gold-technological")


def play_round(table):
    """The automa draws two cards that only give it Gold."""
    table.stack_its_deck(*QUIET_CARDS)
    table.events.clear()
    table.end_turn()


def table_with_law(level, rounds):
    cards = {LAW: {"level": 6, "rounds": rounds, "plain": [{"do": "policy"}]}}
    return AutomaTable(seats=("human", f"automa:{level}"), cards=cards)


@pytest.mark.parametrize("level", range(9))
def test_each_of_our_levels_adds_an_edict_and_the_printed_ones_have_none(level):
    held = edicts(new_game(["human", f"automa:{level}"], 3).rules, 1)
    assert [(card.level, card.origin) for card in held] == [(n, "original") for n in range(5, level + 1)]


def test_our_levels_have_the_deck_of_level_four():
    decks = {deck_of(new_game(["human", f"automa:{level}"], 3), 1) for level in range(4, 9)}
    assert len(decks) == 1


def test_there_is_no_level_nine():
    with pytest.raises(SetupError, match="0 to 8"):
        new_game(["human", "automa:9"], 3)


def test_in_its_round_an_edict_follows_the_two_cards_and_is_not_discarded():
    table = table_with_law(6, rounds=[1])
    play_round(table)
    assert table.drawn() == [*QUIET_CARDS, LAW]
    assert len(table.automa.policies) == 1
    assert table.deck.discards == QUIET_CARDS
    told = event_text(table.game.rules, table.reported("automa_card")[-1], "Egypt")
    assert str(told).startswith("Egypt proclaimed Edict of Law")


@pytest.mark.parametrize(("level", "rounds"), [(6, [2, 3]), (5, [1])])
def test_an_edict_waits_for_its_round_and_its_level(level, rounds):
    table = table_with_law(level, rounds)
    play_round(table)
    assert table.drawn() == list(QUIET_CARDS)


def test_an_edict_is_to_come_until_it_is_played_unless_the_game_ends_first():
    table = table_with_law(6, rounds=[1, 2, 9])
    play_round(table)
    table.state.last_round = 8
    assert [date.round for date in edicts_to_come(table.game, 1) if date.edict.id == LAW] == [2]


def test_an_edict_names_its_rounds():
    law = edicts(table_with_law(6, rounds=[5, 2]).game.rules, 1)[-1]
    assert str(edict_text(law)) == "From our level 6, played in rounds 2 and 5."


@pytest.mark.parametrize(
    ("cards", "problem"),
    [
        ({LAW: {"level": 4}}, "a level from 5 to 8"),
        ({LAW: {"rounds": []}}, "needs a round"),
        ({"china": {"rounds": [2]}}, "Only an Edict"),
    ],
)
def test_faulty_edicts_are_named(cards, problem):
    (fault,) = AUTOMA.errors(content_with({"automa_cards": cards}))
    assert problem in str(fault.problem)
