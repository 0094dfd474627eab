"""What the Monsters did since the viewer's last turn. All of one Monster's blows make one line."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, listed, message, paragraph, sentence
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.monsters.events import (
    MonsterArrived,
    MonsterAttacked,
    MonsterDefeated,
    attacks_by_hand,
    describe,
    loss_lines,
)
from monumental_gui.games.monumental.modules.monsters.state import Loss
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.table.contract import LogLine, News, Weight


def news_of(
    rules: Ruleset, events: Sequence[Event], names: Sequence[str], viewer: int, glyph: str
) -> Iterator[News]:
    blows: dict[str, list[Loss]] = defaultdict(list)
    for event in events:
        if isinstance(event, MonsterAttacked) or (isinstance(event, MonsterArrived) and event.losses):
            blows[event.monster] += event.losses
        if isinstance(event, MonsterArrived):
            monster, tile = rules.sources[event.monster].title, rules.board.tiles[event.tile].title
            text = message("{monster} awoke in {tile}.", monster=monster, tile=tile)
            yield News(Weight.GREAT, LogLine(text, None, (keys.tile(event.tile),), glyph))
        elif isinstance(event, MonsterDefeated) and event.seat != viewer:
            text = sentence(describe(event, rules, names))
            yield News(Weight.NOTABLE, LogLine(text, event.seat, (keys.tile(event.tile),)))
    for id, losses in blows.items():
        weight, told = _struck(rules, id, losses, names, viewer)
        tiles = tuple(keys.tile(loss.tile) for loss in losses if loss.tile)
        yield News(weight, LogLine(told, None, tiles, glyph))


def _struck(
    rules: Ruleset, id: str, losses: Sequence[Loss], names: Sequence[str], viewer: int
) -> tuple[Weight, Text]:
    """Only the viewer's own losses are spelt out."""
    monster = rules.sources[id].title
    if own := [loss for loss in losses if loss.seat == viewer]:
        return Weight.HARMFUL, paragraph(
            [message("{monster} struck.", monster=monster), *loss_lines(own, rules, names)]
        )
    if victims := dict.fromkeys(names[loss.seat] for loss in losses if loss.seat is not None):
        return Weight.NOTABLE, message("{monster} struck {seats}.", monster=monster, seats=listed(victims))
    if attacks_by_hand(rules, id):
        return Weight.NOTABLE, message("{monster} struck.", monster=monster)
    return Weight.SLIGHT, message("{monster} attacked, and harmed nobody.", monster=monster)
