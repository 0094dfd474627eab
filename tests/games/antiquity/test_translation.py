"""All that the rules say can be said in another language."""

from copy import deepcopy
from typing import get_args

import pytest

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import BrokenInvariant, SetupError
from monumental_gui.engine.words import Message
from monumental_gui.games.antiquity import Action, final_awards, plan_move, why_not
from monumental_gui.games.antiquity.manifest import ANTIQUITY
from monumental_gui.rivals import advise
from tests.games.antiquity.table import antiquity, with_numbers
from tests.pseudo_language import pseudo_language, untranslated


def said_in(game, levels):
    """Every prompt, reason, advice and award, from the deal to the end."""
    said = set()
    while True:
        hand = game.state.players[game.state.active].hand
        for action in get_args(Action):
            said.add(why_not(game, action))
            for selected in (hand[:1], hand[:2], hand[-2:], game.state.face_up):
                said.add(plan_move(game, action, selected).why_not)
        if game.decision is None:
            break
        advice = advise(game, levels[game.decision.seat])
        said |= {game.decision.question.prompt(game), advice.why}
        game.choose(advice.choices[0])
    said |= {award.reason for award in final_awards(game)}
    said |= {line.title for line in game.scores()[0].lines}
    return said - {None}


@pytest.mark.parametrize(
    ("levels", "numbers"),
    [(["easy", "hard"], {}), (["normal", "easy", "easy"], {"fewest_pages": 1, "cards_per_monument": 6})],
)
def test_what_is_said_in_one_language_can_be_shown_in_another(levels, numbers):
    said = said_in(with_numbers(len(levels), **numbers), levels)
    assert all(isinstance(text, Message) for text in said)
    with pseudo_language():
        assert untranslated(said) == []


def test_the_manifest_is_translated():
    texts = [ANTIQUITY.title, ANTIQUITY.credits, *ANTIQUITY.reveals.values()]
    for switch in ANTIQUITY.options:
        texts += [switch.title, switch.blurb]
    with pseudo_language():
        assert untranslated(texts) == []


def test_only_the_name_of_a_field_stays_english_in_a_packs_problems():
    data = deepcopy(starting.content_of("antiquity").data)
    data["rules"] |= {"cards_per_monument": 1, "smaller_share": [1]}
    errors = list(ANTIQUITY.errors(Content(data)))
    assert len(errors) == 3
    with pseudo_language():
        assert untranslated(str(error.problem).replace("sole_builder", "") for error in errors) == []


@pytest.mark.parametrize("given", [{"civs": ["1", None]}, {"map": "1"}])
def test_a_refused_set_up_is_explained_in_the_language(given):
    with pseudo_language(), pytest.raises(SetupError) as raised:
        antiquity(**given)
    assert untranslated([raised.value]) == []


def test_a_damaged_position_is_explained_in_the_language(table):
    table.players[0].historians += 1
    with pseudo_language(), pytest.raises(BrokenInvariant) as raised:
        table.game.check()
    assert untranslated([raised.value]) == []
