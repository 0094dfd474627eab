"""All that the rules say can be translated, and amounts of resources can be shown as pictures."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from monumental_gui import new_game, starting
from monumental_gui.engine import SetupError, from_data
from monumental_gui.engine.words import IconToken
from monumental_gui.games.monumental.actions.defence import defence_items
from monumental_gui.games.monumental.actions.terrain import terrain_rules
from monumental_gui.games.monumental.core.vocabulary import Ability, Effect
from monumental_gui.games.monumental.effects.abilities import Change
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.effects.change_wording import Changeable, Where
from monumental_gui.games.monumental.effects.gaining import Gain
from monumental_gui.games.monumental.effects.tallies import TALLIES
from monumental_gui.games.monumental.manifest import MONUMENTAL
from monumental_gui.games.monumental.maps import map_choices
from monumental_gui.games.monumental.modules.automa import AUTOMA, wording
from monumental_gui.games.monumental.modules.automa.cards import action_cards
from monumental_gui.games.monumental.modules.automa.events import AutomaAction, AutomaCard
from monumental_gui.games.monumental.modules.heroes import HEROES
from monumental_gui.games.monumental.modules.heroes import events as heroes
from monumental_gui.games.monumental.modules.heroes.state import deployment_of
from monumental_gui.games.monumental.modules.monsters import MONSTERS
from monumental_gui.games.monumental.modules.monsters import events as monsters
from monumental_gui.games.monumental.turn import TakeActions, why_not
from monumental_gui.rivals import advise
from tests.games.monumental.table import content_with
from tests.games.monumental.test_offers import conceivable
from tests.games.monumental.test_vocabulary import ABILITIES, EFFECTS
from tests.pseudo_language import pseudo_language, untranslated

# As players might type them.
NAMES = ("Аня", "Боря", "Вера")


@pytest.fixture
def translated():
    with pseudo_language():
        yield


def fullest_game(seed):
    return new_game(["human", "human", "automa:4"], seed, modules=["heroes", "monsters:6", "renaissance"])


def icons(text):
    return [(run.icon, run.number) for run in text.runs() if isinstance(run, IconToken)]


def said_at_decision(game):
    question, seat = game.decision.question, game.decision.seat
    yield question.prompt(game)
    yield advise(game, "easy").why
    if isinstance(question, BranchQuestion):
        yield from (question.label(game, option.branch) for option in game.decision.options)
    if isinstance(question, TakeActions):
        yield from (why_not(game, seat, action) for action in conceivable(game, seat))
    if deployment := deployment_of(game, seat):
        yield heroes.what_returns(game, deployment)


def said_of_event(event, rules):
    yield heroes.describe(event, rules, NAMES)
    yield monsters.describe(event, rules, NAMES)
    if isinstance(event, AutomaCard | AutomaAction):
        yield wording.event_text(rules, event, NAMES[event.seat])
    if isinstance(event, AutomaCard):
        yield wording.reason_text(event)
    if isinstance(event, AutomaAction):
        yield wording.result_text(rules, event)


@pytest.mark.parametrize("seed", [1, 2])
def test_all_that_is_said_in_a_whole_game_is_translated(translated, seed):
    game = fullest_game(seed)
    random = Random(seed)
    said = set()
    game.on_event = lambda event: said.update(said_of_event(event, game.rules))
    while game.decision:
        said.update(said_at_decision(game))
        game.choose(random.choice(game.decision.options))
    said.update(item for tile in game.rules.board.provinces for item, _ in defence_items(game, tile))
    said.update(line.title for line in game.scores()[0].lines)
    assert untranslated(said) == []


def test_a_game_in_another_language_is_the_same_game():
    def digest():
        game = fullest_game(1)
        random = Random(1)
        events = []
        game.on_event = events.append
        while game.decision:
            game.choose(random.choice(game.decision.options))
        return game.digest(), events

    english = digest()
    with pseudo_language():
        assert digest() == english


def test_every_built_in_record_is_translated(translated):
    rules = fullest_game(1).rules
    texts = [text for source in rules.sources.values() for text in (source.title, *source.text())]
    texts += [text for card in action_cards(rules).values() for text in wording.card_text(rules, card)]
    texts += [text for terrain in rules.board.terrains.values() for text in terrain_rules(terrain)]
    texts += [tile.title for tile in rules.board.tiles.values()]
    texts += [text for choice in map_choices(rules.library, 2) for text in (choice.name, choice.blurb)]
    assert untranslated(texts) == []


def test_the_manifests_are_translated(translated):
    parts = (*MONUMENTAL.options, HEROES, MONSTERS, AUTOMA, AUTOMA.seat_kind)
    texts = [text for part in parts for text in (part.title, part.blurb)]
    texts += [MONUMENTAL.title, MONUMENTAL.credits, *MONUMENTAL.reveals.values()]
    texts += [MONSTERS.amount.title, MONSTERS.amount.advice]
    assert untranslated(texts) == []


def test_whatever_a_pack_may_write_on_a_card_is_translated(translated):
    written = [from_data(effect, Effect) for effect, _ in EFFECTS]
    written += [from_data(ability, Ability) for ability, _ in ABILITIES]
    written += [Gain({"gold": 1}, *rate) for rate in product(TALLIES, (1, 2), (None, 1, 2))]
    written += [Change(*change) for change in product(get_args(Changeable), (-2, 1))]
    on_the_map = ("conquest_cost", "conquest_units", "defence")
    written += [Change(*change) for change in product(on_the_map, (-2, 1), get_args(Where))]
    assert untranslated(word.text() for word in written) == []


def test_what_is_wrong_with_a_pack_is_translated(translated):
    content = content_with({"rules": {"starting_deck": {"fort": 1}, "basic_piles": {}}})
    problems = [found.problem for found in MONUMENTAL.errors(content)]
    assert len(problems) == 2
    assert untranslated(problems) == []


@pytest.mark.parametrize("choices", [{"civs": ["egypt", "egypt"]}, {"modules": ["monsters:12"]}])
def test_why_a_game_cannot_be_set_up_is_translated(translated, choices):
    with pytest.raises(SetupError) as refused:
        starting.new_game(["human", "human"], 1, **choices)
    assert untranslated([refused.value]) == []


@pytest.mark.parametrize(
    ("effect", "shown"),
    [
        ({"do": "gain", "resources": {"gold": 1, "science": 2}}, [("science", 2), ("gold", 1)]),
        (
            {"do": "gain", "resources": {"culture": 1}, "per": "gold", "every": 3},
            [("culture", 1), ("gold", 3)],
        ),
        ({"do": "levy", "gold": 2}, [("gold", 2)]),
    ],
)
def test_a_card_can_show_each_amount_as_a_picture(effect, shown):
    assert icons(from_data(effect, Effect).text()) == shown
