"""The others' turns, summed up. Like the events, it names no card that is still secret."""

from collections.abc import Iterator, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, listed, message, plural
from monumental_gui.games.antiquity.model import events as e
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import keys
from monumental_gui.ui.table.contract import LogLine, News, SeatLook, Weight

# A weight and a sentence, then the monuments that it mentions.
_Told = tuple[Weight, Text, Sequence[str]]


def news_of(
    rules: Ruleset, events: Sequence[Event], seats: Sequence[SeatLook], viewer: int
) -> Iterator[News]:
    for seat, look in enumerate(seats):
        if seat == viewer:
            continue
        own = [event for event in events if getattr(event, "seat", None) == seat]
        told = (
            *_histories(rules, own, look.name, viewer),
            *_layings(rules, own, look.name),
            *_cards(rules, own, look.name),
        )
        for weight, text, monuments in told:
            yield News(weight, LogLine(text, seat, tuple(map(keys.monument, monuments))))


def _histories(rules: Ruleset, events: Sequence[Event], name: str, viewer: int) -> Iterator[_Told]:
    for history in events:
        if not isinstance(history, e.HistoryWritten) or not history.pages:
            continue
        if lost := [
            page for page, owner in zip(history.pages, history.owners, strict=True) if owner == viewer
        ]:
            text = plural(
                "{name} took {n} card of yours from {monuments}.",
                "{name} took {n} cards of yours from {monuments}.",
                len(lost),
                name=name,
                monuments=_titles(rules, lost),
            )
            yield Weight.HARMFUL, text, lost
        pages = len(history.pages)
        text = plural(
            "{name} wrote a history of {n} page.", "{name} wrote a history of {n} pages.", pages, name=name
        )
        yield Weight.GREAT, text, history.pages


def _layings(rules: Ruleset, events: Sequence[Event], name: str) -> Iterator[_Told]:
    if built := [event.monument for event in events if isinstance(event, e.MonumentFounded)]:
        yield (
            Weight.NOTABLE,
            message("{name} built {monuments}.", name=name, monuments=_titles(rules, built)),
            built,
        )
    if grown := [event.monument for event in events if isinstance(event, e.MonumentExtended)]:
        yield (
            Weight.NOTABLE,
            message("{name} extended {monuments}.", name=name, monuments=_titles(rules, grown)),
            grown,
        )
    if points := sum(event.points for event in events if isinstance(event, e.SymbolScored)):
        yield (
            Weight.NOTABLE,
            plural("{name} scored {n} point.", "{name} scored {n} points.", points, name=name),
            (),
        )


def _cards(rules: Ruleset, events: Sequence[Event], name: str) -> Iterator[_Told]:
    if taken := [event.card for event in events if isinstance(event, e.FaceUpTaken)]:
        text = message("{name} took {cards}.", name=name, cards=listed(map(rules.card_title, taken)))
        yield Weight.PLAIN, text, [rules.cards[card].monument for card in taken]
    if drawn := sum(isinstance(event, e.DrewBlind) for event in events):
        text = plural(
            "{name} drew {n} card from the deck.", "{name} drew {n} cards from the deck.", drawn, name=name
        )
        yield Weight.SLIGHT, text, ()


def _titles(rules: Ruleset, monuments: Sequence[str]) -> Text:
    return listed(rules.monuments[monument].title for monument in dict.fromkeys(monuments))
