"""What holds for the Monsters at every question."""

from monumental_gui.engine import require
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.modules.monsters.hiding import amount, candidates
from monumental_gui.games.monumental.modules.monsters.state import MonsterTable, monster_of, numbers_of


def check(game: Monumental) -> None:
    rules = game.rules
    state = game.state
    table = game.module_state(MonsterTable)
    require(len(table.defeated) == len(rules.seats), "The defeated Monsters are not those of the seats.")
    monsters = set(candidates(rules))
    woken = [token for player in state.players for token in player.trophies if token in monsters]
    tokens = woken + [token for token in state.tokens.values() if token in monsters]
    require(len(set(tokens)) == len(tokens) == amount(rules), "Monster tokens are lost or doubled.")
    arrived = [awake.monster for awake in table.prowlers] + [id for ids in table.defeated for id in ids]
    require(len(set(arrived)) == len(arrived), "A Monster is doubled.")
    require(set(arrived) <= set(woken), "A Monster has arrived without its token.")
    for awake in table.prowlers:
        afloat = awake.tile in rules.board.water and monster_of(game, awake.monster).swims
        require(afloat or awake.tile in rules.board.values, f"A Monster stands on {awake.tile}.")
        nearest = 0 if table.advanced else 1
        require(nearest <= awake.space <= numbers_of(game).track_spaces, "A marker is off the track.")
