"""Monsters among the Barbarians. Nothing but the face of a face-down token says which, or where."""

from monumental_gui.engine import SetupError
from monumental_gui.engine.words import tr, trn
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import Board
from monumental_gui.games.monumental.model.tokens import Back, Token, TokenId
from monumental_gui.games.monumental.modules.monsters.cards import Monster, MonsterId, MonsterNumbers
from monumental_gui.games.monumental.modules.monsters.state import numbers_of


def disguise(numbers: MonsterNumbers) -> Back:
    return Back("barbarian", numbers.strength)


def token_of(monster: MonsterId, numbers: MonsterNumbers) -> Token:
    """It has the Monster's id, and its only reward is the Culture of the arrival."""
    return Token(id=monster, kind="barbarian", strength=numbers.strength, culture=numbers.arrival_culture)


def candidates(rules: Ruleset) -> list[MonsterId]:
    """The Monsters that can live on this map."""
    monsters = rules.library.records("monsters", Monster)
    return [id for id, monster in monsters.items() if rules.board.water or not monster.swims]


def amount(rules: Ruleset) -> int:
    return rules.setup.modules["monsters"]


def hiding_places(board: Board, numbers: MonsterNumbers) -> int:
    return len(board.guarded.get(disguise(numbers), ()))


def require_room(rules: Ruleset, numbers: MonsterNumbers) -> None:
    wanted = amount(rules)
    map_name = rules.board.record.title
    room = hiding_places(rules.board, numbers)
    if wanted > room:
        problem = tr(
            "Each Monster replaces a Barbarian token of strength {strength}, and the map {map} "
            "has {n} of those: too few for {wanted}. Choose fewer Monsters, or another map."
        )
        raise SetupError(problem.format(strength=numbers.strength, map=map_name, n=room, wanted=wanted))
    if wanted > (known := len(candidates(rules))):
        problem = trn(
            "Only {n} Monster can live on the map {map}, not {wanted}.",
            "Only {n} Monsters can live on the map {map}, not {wanted}.",
            known,
        )
        raise SetupError(problem.format(n=known, map=map_name, wanted=wanted))


def hide(game: Monumental, back: Back, faces: list[TokenId]) -> list[TokenId]:
    """Always in place of the same faces, so that the Barbarians turned over give no hint."""
    if back != disguise(numbers_of(game)):
        return faces
    count = amount(game.rules)
    return [*faces[:-count], *game.state.dice.shuffled(candidates(game.rules), "monsters")[:count]]


def redraw_hidden(game: Monumental) -> None:
    """Changes which Monsters are hidden. The base game then shuffles where they are."""
    state = game.state
    monsters = candidates(game.rules)
    seen = {token for player in state.players for token in player.trophies}
    unseen = state.dice.shuffled((monster for monster in monsters if monster not in seen), "monsters")
    lairs = [tile for tile, token in state.tokens.items() if token in monsters]
    state.tokens.update(zip(lairs, unseen, strict=False))
