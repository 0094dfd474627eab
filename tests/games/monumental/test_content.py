"""What the built-in content must be, however it is balanced."""

import re
from collections import Counter
from statistics import mean

import pytest

from monumental_gui import starting
from monumental_gui.engine import to_data
from monumental_gui.engine.words import paragraph
from monumental_gui.games.monumental.core.cards import Card, Civilization, Era
from monumental_gui.games.monumental.model.tokens import Market, Token

CONTENT = starting.content_of("monumental")
CARDS = CONTENT.records("cards", Card)
CIVS = CONTENT.records("civilizations", Civilization)
DEVELOPMENT = [card for card in CARDS.values() if card.era]


def said(card):
    return str(paragraph(card.text()))


def shape(card):
    """What the card does, with its numbers struck out."""
    effects = to_data([card.use, card.lasting, card.bonus])
    return card.type, tuple(sorted(card.yields)), re.sub(r"\d+|None", "", repr(effects))


def test_a_game_of_four_draws_less_than_half_of_each_pool():
    counts = Counter((card.era, card.type) for card in DEVELOPMENT)
    for era in CONTENT.records("eras", Era).values():
        for kind, drawn in era.cards.items():
            assert not drawn or counts[era.id, kind] > 2 * drawn, (era.id, kind)


def test_two_thirds_of_them_have_an_effect_beyond_resources():
    def is_plain(card):
        gains = all(effect["do"] == "gain" and not effect["per"] for effect in to_data(card.bonus + card.use))
        return gains and not card.lasting

    assert sum(not is_plain(card) for card in DEVELOPMENT) >= len(DEVELOPMENT) * 2 / 3


def test_no_two_are_the_same_card_with_other_numbers():
    shapes = Counter(map(shape, DEVELOPMENT))
    assert [card.id for card in DEVELOPMENT if shapes[shape(card)] > 1] == []


def test_no_two_cards_share_a_name():
    assert len({card.name for card in CARDS.values()}) == len(CARDS)


def test_later_eras_cost_more():
    costs = [
        mean(card.cost + card.second_stage for card in DEVELOPMENT if card.era == era)
        for era in ("classical", "medieval", "renaissance", "modern")
    ]
    assert costs == sorted(costs)


def test_the_third_era_pays_off_at_once():
    assert all(card.bonus for card in DEVELOPMENT if card.era == "modern")


def test_the_published_names_and_effects_are_there():
    names = {card.name for card in DEVELOPMENT}
    assert names >= {"Pyramids", "Great Wall", "International Space Station", "Market"}
    texts = " ".join(map(said, DEVELOPMENT)).lower()
    assert "pay 1 gold to gain 1 production, 1 science and 1 military" in texts
    assert "wonder stages cost half" in texts
    assert "city card" in texts
    assert "use a card in the display" in texts


def test_the_starting_cards_yield_one_each():
    yields = {"work-camp": "production", "library": "science", "fort": "military", "mine": "gold"}
    assert all(CARDS[card].yields == {resource: 1} for card, resource in yields.items())
    assert said(CARDS["forum"]) == "Archive a Building to gain 1 Culture."


@pytest.mark.parametrize(
    ("id", "warlord", "specialty"),
    [
        ("china", "Mulan", "technological"),
        ("denmark", "Siegfried", "aggressive"),
        ("egypt", "Ramesses II", "architectural"),
        ("greece", "Hercules", "economic"),
        ("japan", "Musashi", "cultural"),
    ],
)
def test_a_civilization_has_a_warlord_two_cards_and_five_policies(id, warlord, specialty):
    civ = CIVS[id]
    assert (CARDS[civ.warlord].name, civ.specialty) == (warlord, specialty)
    assert CARDS[civ.warlord].text()
    assert (CARDS[civ.building].type, CARDS[civ.knowledge].type) == ("building", "knowledge")
    policies = [CARDS[card] for card in set(civ.policies)]
    assert [card.type for card in policies] == ["policy"] * 5
    assert all(card.bonus and (card.use or card.lasting) for card in policies)


@pytest.mark.parametrize(
    ("civ", "part", "name", "fact"),
    [
        ("china", "building", "Paper Mill", "Pay 1 Gold to gain any 2 basic resources"),
        ("china", "knowledge", "Pyrotechnics", "Archive a Building"),
        ("denmark", "warlord", "Siegfried", "both rewards"),
        ("greece", "warlord", "Hercules", r"When you conquer.*gain \d Gold"),
        ("greece", "knowledge", "Philosophy", "Swap a basic resource for another"),
        ("japan", "warlord", "Musashi", r"When you conquer unowned land, gain \d Science"),
    ],
)
def test_the_published_facts_are_kept(civ, part, name, fact):
    card = CARDS[getattr(CIVS[civ], part)]
    assert card.name == name
    assert re.search(fact, said(card))


def test_the_samurai_train_against_barbarians_only():
    card = CARDS[CIVS["japan"].building]
    assert (card.name, card.yields) == ("Samurai Training Ground", {"barbarian_military": 2})


def test_barbarians_offer_gold_or_resources_and_free_towns_are_stronger():
    tokens = CONTENT.records("tokens", Token).values()
    barbarians = [token for token in tokens if token.kind == "barbarian"]
    towns = [token for token in tokens if token.kind == "free_town"]
    assert {token.strength for token in barbarians} == {1, 2, 3}
    assert all(token.gold and token.resources for token in barbarians)
    assert {town.strength for town in towns} == {2, 3, 4}
    assert all(town.gold and town.culture == 1 and not town.resources for town in towns)


def test_four_markets_have_five_tokens_worth_three_or_four_resources():
    markets = CONTENT.records("markets", Market).values()
    assert [len(market.tokens) for market in markets] == [5] * 4
    assert 3 <= mean(sum(token.values()) for market in markets for token in market.tokens) <= 4


def test_each_record_says_whether_it_is_published_or_original():
    for section in ("cards", "civilizations", "eras", "pieces", "terrains", "tokens", "markets", "maps"):
        assert [id for id, record in CONTENT.data[section].items() if "origin" not in record] == []
