"""What the module reports, and the words for it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.wording import counted
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.resources import listed, words
from monumental_gui.games.monumental.modules.monsters.cards import MonsterId
from monumental_gui.games.monumental.modules.monsters.state import Loss


class MonsterEvent(Event, frozen=True):
    monster: MonsterId
    tile: TileId


class MonsterArrived(MonsterEvent, frozen=True):
    """`seat` turned its token over."""

    seat: int
    space: int
    losses: tuple[Loss, ...]


class MonsterAttacked(MonsterEvent, frozen=True):
    """`tile` is where the Attack began."""

    losses: tuple[Loss, ...]


class MonsterMoved(MonsterEvent, frozen=True):
    source: TileId


class MonsterDefeated(MonsterEvent, frozen=True):
    seat: int


def loss_lines(losses: Iterable[Loss], rules: Ruleset, names: Sequence[str]) -> list[str]:
    """A sentence for each seat and place that suffered."""
    groups: dict[tuple[int | None, TileId], list[Loss]] = {}
    for loss in losses:
        groups.setdefault((loss.seat, loss.tile), []).append(loss)
    lines = []
    for (seat, tile), group in groups.items():
        pieces = Counter(rules.pieces[piece].name for loss in group for piece in loss.pieces)
        things = [counted(count, name) for name, count in pieces.items()]
        things += [rules.cards[loss.card].name for loss in group if loss.card]
        things += [words(dict(loss.resources)) for loss in group if loss.resources]
        if seat is None:
            lines.append(f"{rules.board.tiles[tile].name} lost {listed(things)}.")
            continue
        where = f" in {rules.board.tiles[tile].name}" if tile else ""
        emptied = ", and with that the Province" if any(loss.emptied for loss in group) else ""
        lines.append(f"{names[seat]} lost {listed(things)}{where}{emptied}.")
    return lines


def headline(event: MonsterEvent, rules: Ruleset, names: Sequence[str]) -> str:
    monster, tile = rules.sources[event.monster].name, rules.board.tiles[event.tile].name
    match event:
        case MonsterArrived():
            return f"{names[event.seat]} woke a Monster: {monster}, in {tile}."
        case MonsterAttacked():
            return f"{monster} attacked from {tile}{'' if event.losses else ', and nothing was lost'}."
        case MonsterDefeated():
            return f"{names[event.seat]} defeated {monster}."
    return f"{monster} moved to {tile}."


def describe(event: Event, rules: Ruleset, names: Sequence[str]) -> str:
    """A line for the log, given the seats' names; empty if the event is not this module's."""
    if not isinstance(event, MonsterEvent):
        return ""
    losses = event.losses if isinstance(event, MonsterArrived | MonsterAttacked) else ()
    return " ".join([headline(event, rules, names), *loss_lines(losses, rules, names)])
