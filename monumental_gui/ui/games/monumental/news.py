"""The others' turns, summed up: a sentence for each seat and each kind of deed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, assert_never

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model import events as e
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

_Kind = Literal[
    "conquest", "levy", "wonder", "policy", "wonder_started", "card", "outpost", "trade", "by_hand"
]
_PLAIN_KINDS: dict[type[Event], _Kind] = {
    e.WonderCompleted: "wonder",
    e.PolicyDeveloped: "policy",
    e.CardTaken: "card",
    e.OutpostBuilt: "outpost",
    e.MarketVisited: "trade",
    e.ResolvedByHand: "by_hand",
}


class _Deed(NamedTuple):
    """Events of one deed are told together."""

    seat: int
    kind: _Kind
    victim: int | None = None


def news_of(
    rules: Ruleset, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int
) -> Iterator[News]:
    deeds: dict[_Deed, list[e.SeatEvent]] = defaultdict(list)
    completed = {event.card for event in events if isinstance(event, e.WonderCompleted)}
    for event in events:
        if isinstance(event, e.CardTaken) and event.card in completed:
            continue
        if isinstance(event, e.SeatEvent) and event.seat != viewer and (deed := _deed(rules, event, viewer)):
            deeds[deed].append(event)
        elif isinstance(event, e.EraBegan):
            text = message("The {era} era began.", era=rules.eras[event.era].title)
            yield News(Weight.SLIGHT, LogLine(text, glyph="mdi6.timer-sand"))
        elif isinstance(event, e.EndTriggered):
            text = message("Round {n} is the last.", n=event.last_round)
            yield News(Weight.GREAT, LogLine(text, glyph="mdi6.flag-checkered"))
    for deed, done in deeds.items():
        tiles = [one.tile for one in done if isinstance(one, e.TileEvent | e.WonderCompleted)]
        weight, told = _told(deed, _things(rules, done), len(done), seats, viewer)
        yield News(weight, LogLine(told, deed.seat, tuple(map(keys.tile, tiles))))


def _deed(rules: Ruleset, event: e.SeatEvent, viewer: int) -> _Deed | None:
    match event:
        case e.Conquered(loser=loser):
            return _Deed(event.seat, "conquest", loser)
        case e.GoldLevied(victim=victim) if victim == viewer:
            return _Deed(event.seat, "levy", victim)
        case e.CardTaken(card=card) if rules.cards[card].type == "wonder":
            return _Deed(event.seat, "wonder_started")
    kind = _PLAIN_KINDS.get(type(event))
    return _Deed(event.seat, kind) if kind else None


def _things(rules: Ruleset, done: Sequence[e.SeatEvent]) -> Text:
    """What a deed was done to. Several tiles go by their short names."""
    if cards := [one.card for one in done if isinstance(one, e.CardEvent)]:
        return listed(_copies(rules.cards[card].title, cards.count(card)) for card in dict.fromkeys(cards))
    if tiles := list(dict.fromkeys(one.tile for one in done if isinstance(one, e.TileEvent))):
        return listed(map(str.upper, tiles)) if tiles[1:] else rules.board.tiles[tiles[0]].title
    if sources := [one.source for one in done if isinstance(one, e.ResolvedByHand)]:
        return listed(rules.sources[source].title for source in dict.fromkeys(sources))
    return words({"gold": sum(one.gold for one in done if isinstance(one, e.GoldLevied))})


def _copies(title: Text, count: int) -> Text:
    return message("{card} ×{n}", card=title, n=count) if count > 1 else title


def _told(
    deed: _Deed, things: Text, count: int, seats: Sequence[SeatLook], viewer: int
) -> tuple[Weight, Text]:
    seat = seats[deed.seat].name
    match deed.kind:
        case "conquest" if deed.victim == viewer:
            return Weight.HARMFUL, message("{seat} took {tiles} from you.", seat=seat, tiles=things)
        case "conquest" if deed.victim is not None:
            loser = seats[deed.victim].name
            return Weight.GREAT, message(
                "{seat} took {tiles} from {loser}.", seat=seat, tiles=things, loser=loser
            )
        case "conquest":
            return Weight.GREAT, message("{seat} conquered {tiles}.", seat=seat, tiles=things)
        case "levy":
            return Weight.NOTABLE, message("{seat} took {gold} from you.", seat=seat, gold=things)
        case "wonder":
            return Weight.GREAT, message("{seat} completed {wonders}.", seat=seat, wonders=things)
        case "policy":
            return Weight.NOTABLE, message("{seat} developed {policies}.", seat=seat, policies=things)
        case "wonder_started":
            return Weight.PLAIN, message("{seat} started {wonders}.", seat=seat, wonders=things)
        case "card":
            return Weight.PLAIN, message("{seat} acquired {cards}.", seat=seat, cards=things)
        case "outpost":
            text = plural(
                "{seat} built an Outpost in {tiles}.",
                "{seat} built Outposts in {tiles}.",
                count,
                seat=seat,
                tiles=things,
            )
            return Weight.SLIGHT, text
        case "trade":
            return Weight.SLIGHT, message("{seat} traded in {tiles}.", seat=seat, tiles=things)
        case "by_hand":
            return Weight.GREAT, message("{seat} resolved {cards} by hand.", seat=seat, cards=things)
    assert_never(deed.kind)
