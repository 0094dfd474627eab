import json
import re
from random import Random

import pytest

from monumental_gui.engine import ONLOOKER, BrokenInvariant, to_data
from monumental_gui.games.antiquity import move_begun
from monumental_gui.games.antiquity.model.options import DrawFaceUp, DrawFromDeck, FoundMonument, LayCard
from tests.games.antiquity.table import Table, antiquity, cards


def positions(game, seed=0):
    random = Random(seed)
    while game.decision:
        yield game
        game.choose(random.choice(game.decision.options))


def never_draw(options):
    return next(
        (option for option in options if not isinstance(option, DrawFaceUp | DrawFromDeck)), options[0]
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("options", [[], ["duel"], ["unsorted-monuments", "no-historian-penalty"]])
def test_random_games_keep_all_108_cards(seats, options):
    for seed in range(4):
        game = antiquity(seats, seed, modules=options)
        for _ in positions(game, seed):
            game.check()
        game.check()
        assert game.state.deck == ()


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("pick", [lambda options: options[0], lambda options: options[-1], never_draw])
def test_even_stubborn_players_reach_the_end(seats, pick):
    game = antiquity(seats)
    while game.decision and game.state.decisions < 1000:
        game.choose(pick(game.decision.options))
    assert game.decision is None


def test_a_game_can_be_saved_and_cloned_at_every_question():
    for game in positions(antiquity(3)):
        before = game.digest()
        restored = game.restored(json.loads(json.dumps(game.dump())))
        assert (restored.digest(), restored.decision) == (before, game.decision)
        assert game.decision.question.prompt(game)
        game.clone().choose(game.decision.options[-1])
        assert game.digest() == before


def test_a_lost_or_doubled_card_is_noticed(table):
    lost, table.state.deck = table.state.deck[0], table.state.deck[1:]
    with pytest.raises(BrokenInvariant, match=lost):
        table.game.check()
    table.state.discards = (lost, lost)
    with pytest.raises(BrokenInvariant, match="two places"):
        table.game.check()


def test_no_event_names_a_secret_card():
    game, named = antiquity(3), set()

    def hunt(event):
        secret = {card for player in game.state.players for card in player.hand if card not in player.shown}
        words = set(re.findall(r"[\w-]+", json.dumps(to_data(event))))
        assert not words & {*secret, *game.state.deck}
        named.update(words & game.rules.cards.keys())

    game.on_event = hunt
    for _ in positions(game):
        pass
    assert len(named) > 50


@pytest.mark.parametrize("seat", [ONLOOKER, 0, 2])
def test_an_imagined_game_depends_only_on_what_the_seat_knows(seat):
    for game in positions(antiquity(3)):
        if game.state.decisions % 5 == 0:
            world, other = game.imagined(seat, 1), game.imagined(seat, 2).imagined(seat, 1)
            world.check()
            assert (world.digest(), world.decision) == (other.digest(), other.decision)
            assert world.scores() == game.scores()
            if seat == game.decision.seat:
                assert world.decision == game.decision


def test_a_spectator_knows_only_the_cards_taken_face_up():
    table = Table()
    table.give(cards("petra", 1, 2, 3))
    table.play("draw_face_up", ["colosseum-2"])
    table.game.choose(FoundMonument("petra"))
    table.game.choose(LayCard("petra-3"))
    worlds = [table.game.imagined(ONLOOKER, seed) for seed in range(5)]
    assert set.intersection(*(set(world.state.players[0].hand) for world in worlds)) == {"colosseum-2"}
    assert not any(move_begun(world) for world in worlds)
