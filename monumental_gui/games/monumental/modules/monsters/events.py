"""What the module reports, and the words for it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Message, Text, listed, message
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.core.vocabulary import unfolded
from monumental_gui.games.monumental.effects.typed import ByHand
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.modules.monsters.cards import Monster, MonsterId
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


def loss_lines(losses: Iterable[Loss], rules: Ruleset, names: Sequence[str]) -> list[Message]:
    """A sentence for each seat and place that suffered."""
    return [message("{clause}.", clause=line) for line in _loss_clauses(losses, rules, names)]


def _loss_clauses(losses: Iterable[Loss], rules: Ruleset, names: Sequence[str]) -> list[Message]:
    groups: dict[tuple[int | None, TileId], list[Loss]] = {}
    for loss in losses:
        groups.setdefault((loss.seat, loss.tile), []).append(loss)
    return [_loss_clause(group, rules, names) for group in groups.values()]


def _loss_clause(losses: Sequence[Loss], rules: Ruleset, names: Sequence[str]) -> Message:
    """The losses are those of one seat in one place."""
    first = losses[0]
    things = _things(losses, rules)
    tile = rules.board.tiles[first.tile].title if first.tile else ""
    if first.seat is None:
        return message("{tile} lost {things}", tile=tile, things=things)
    seat = names[first.seat]
    if not tile:
        return message("{seat} lost {things}", seat=seat, things=things)
    if any(loss.emptied for loss in losses):
        return message(
            "{seat} lost {things} in {tile}, and with that the Province", seat=seat, things=things, tile=tile
        )
    return message("{seat} lost {things} in {tile}", seat=seat, things=things, tile=tile)


def _things(losses: Sequence[Loss], rules: Ruleset) -> Text:
    pieces = Counter(piece for loss in losses for piece in loss.pieces)
    things: list[Text] = [rules.pieces[piece].counted(count) for piece, count in pieces.items()]
    things += [rules.cards[loss.card].title for loss in losses if loss.card]
    things += [words(dict(loss.resources)) for loss in losses if loss.resources]
    return listed(things)


def attacks_by_hand(rules: Ruleset, id: MonsterId) -> bool:
    """Then its event does not know all that was lost."""
    attack = rules.library.records("monsters", Monster)[id].attack
    return any(isinstance(effect, ByHand) for effect in unfolded(attack))


def _headline(event: MonsterEvent, rules: Ruleset, names: Sequence[str]) -> Message:
    monster = rules.sources[event.monster].title
    tile = rules.board.tiles[event.tile].title
    match event:
        case MonsterArrived(seat=seat):
            return message(
                "{seat} woke a Monster: {monster}, in {tile}", seat=names[seat], monster=monster, tile=tile
            )
        case MonsterAttacked() if event.losses or attacks_by_hand(rules, event.monster):
            return message("{monster} attacked from {tile}", monster=monster, tile=tile)
        case MonsterAttacked():
            return message("{monster} attacked from {tile}, and nothing was lost", monster=monster, tile=tile)
        case MonsterDefeated(seat=seat):
            return message("{seat} defeated {monster}", seat=names[seat], monster=monster)
    return message("{monster} moved to {tile}", monster=monster, tile=tile)


def describe(event: Event, rules: Ruleset, names: Sequence[str]) -> Text:
    """A line for the log, given the seats' names; empty if the event is not this module's."""
    if not isinstance(event, MonsterEvent):
        return ""
    line = _headline(event, rules, names)
    if isinstance(event, MonsterArrived | MonsterAttacked):
        for loss in _loss_clauses(event.losses, rules, names):
            # Translators: two sentences of a line of the log, which ends without a full stop.
            line = message("{first}. {then}", first=line, then=loss)
    return line
