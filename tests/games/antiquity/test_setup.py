from collections import Counter
from copy import deepcopy

import pytest

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.content.validation import content_errors
from monumental_gui.engine import SetupError
from monumental_gui.games.antiquity.manifest import ANTIQUITY
from tests.games.antiquity.table import antiquity


def changed(section, **entries):
    data = deepcopy(starting.content_of("antiquity").data)
    data[section] |= entries
    return Content(data)


@pytest.mark.parametrize(("seats", "historians"), [(2, 3), (3, 3), (4, 2)])
def test_all_108_cards_are_dealt_from_at_every_player_count(seats, historians):
    state = antiquity(seats).state
    assert [(len(player.hand), player.historians) for player in state.players] == [(5, historians)] * seats
    assert (len(state.face_up), len(state.deck)) == (3, 108 - 3 - 5 * seats)


def test_the_twelve_monuments_stand_in_their_places():
    assert list(antiquity().rules.monuments) == [
        *(
            "acropolis",
            "temple-of-artemis",
            "hanging-gardens",
            "temple-of-jerusalem",
            "colosseum",
            "colossus",
        ),
        *("petra", "pharos", "pyramids", "mausoleum", "statue-of-zeus", "palace-of-knossos"),
    ]


def test_a_symbol_follows_from_the_place_and_the_number():
    cards = antiquity().rules.cards
    assert [cards[f"acropolis-{number}"].symbol for number in (1, 2, 3)] == ["scroll", "helmet", "ship"]
    assert cards["temple-of-artemis-1"].symbol == "helmet"
    assert cards["palace-of-knossos-9"].symbol == "helmet"
    assert set(Counter((card.monument, card.symbol) for card in cards.values()).values()) == {3}


def test_the_seed_decides_the_deal():
    assert antiquity(seed=1).digest() == antiquity(seed=1).digest()
    assert antiquity(seed=1).state.deck != antiquity(seed=2).state.deck


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"civs": ["greece", None]}, "no civilizations.*greece"),
        ({"map": "islands"}, "no map.*islands"),
        ({"seats": 5}, "2 to 4"),
        ({"modules": ["unsorted"]}, "unsorted-monuments"),
    ],
)
def test_a_set_up_that_makes_no_sense_is_refused(given, cause):
    with pytest.raises(SetupError, match=cause):
        antiquity(**given)


def test_the_built_in_content_has_no_errors():
    assert list(ANTIQUITY.errors(starting.content_of("antiquity"))) == []


@pytest.mark.parametrize(
    ("content", "field", "cause"),
    [
        (changed("monuments", zenith={"name": "Zenith", "place": 6}), "place", "petra"),
        (changed("rules", cards_per_monument=2, starting_hand=6), "", "27 cards, not 24"),
        (changed("rules", first_builder=10), "first_builder", "only 9"),
        (changed("rules", smaller_share=[1, 2]), "smaller_share", "6 values"),
    ],
)
def test_unplayable_content_is_named(content, field, cause):
    (error,) = content_errors(content, [ANTIQUITY])
    assert error.field == field
    assert cause in str(error.problem)


def test_a_thirteenth_monument_joins_the_deck():
    content = changed("monuments", stonehenge={"name": "Stonehenge", "place": 12})
    game = starting.start(antiquity().setup, content)
    game.check()
    assert len(game.state.deck) == 117 - 13
