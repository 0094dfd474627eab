import pytest

from monumental_gui import starting
from monumental_gui.engine import SetupError
from monumental_gui.games.monumental.actions.defence import defence_items
from monumental_gui.games.monumental.model.tokens import Back
from tests.games.monumental.modules.monsters.table import MonstersTable

MONSTERS = set(starting.content_of("monumental").data["monsters"])


def hidden(game):
    return {tile: token for tile, token in game.state.tokens.items() if token in MONSTERS}


@pytest.mark.parametrize(("words", "count"), [("monsters", 3), ("monsters:1", 1), ("monsters:6", 6)])
def test_the_chosen_number_of_monsters_replace_barbarians_of_strength_two(words, count):
    game = starting.new_game(["human"] * 3, 5, modules=[words])
    assert [game.rules.board.tiles[tile].guard for tile in hidden(game)] == [Back("barbarian", 2)] * count


def test_a_map_with_too_few_such_tokens_is_refused():
    with pytest.raises(SetupError, match="strength 2, and the map Test has 7 of those: too few for 8"):
        MonstersTable(monsters=8)


def test_the_kraken_stays_away_from_a_map_without_water():
    game = MonstersTable(monsters=11, layout="C1" + " mb2" * 12 + " C2").game
    assert set(hidden(game).values()) == MONSTERS - {"kraken"}


def test_nothing_in_sight_tells_a_monster_from_a_barbarian():
    def in_sight(monster, tile):
        table = MonstersTable()
        table.bury(monster, tile)
        table.grant(military=9)
        game = table.game
        return (
            [defence_items(game, tile) for tile in game.rules.board.provinces],
            [(option, table.price(option)) for option in table.options()],
            game.state.slices,
            game.scores(),
            game.rules.hooks.values[0](game, 0),
            game.rules.opening,
        )

    assert in_sight("kraken", "b2") == in_sight("sphinx", "d4")


def test_an_imagined_world_owes_nothing_to_which_monsters_are_hidden_or_where():
    one, other = MonstersTable(), MonstersTable()
    one.bury("kraken", "b2")
    other.bury("sphinx", "d4")
    worlds = [one.game.imagined(0, seed) for seed in range(60)]
    assert [world.digest() for world in worlds] == [
        other.game.imagined(0, seed).digest() for seed in range(60)
    ]
    assert {monster for world in worlds for monster in hidden(world).values()} == MONSTERS


def test_a_monster_that_has_been_seen_is_never_imagined_hidden():
    table = MonstersTable(monsters=6)
    table.loose("hydra", "b2")
    for seed in range(10):
        world = table.game.imagined(0, seed)
        world.check()
        assert "hydra" not in hidden(world).values()


def test_the_barbarians_left_on_a_map_are_the_same_whichever_monsters_hide():
    tables = [MonstersTable(monsters=3, seed=seed) for seed in range(4)]
    faces = {
        tuple(sorted(face for face in one.state.tokens.values() if face not in MONSTERS)) for one in tables
    }
    assert len(faces) == 1
