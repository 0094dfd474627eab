"""The automa's latest cards, gathered from the events, each with what came of its actions."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from monumental_gui.engine import Event, TurnStarted
from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.core.cards import SPECIALTIES
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.automa import wording
from monumental_gui.games.monumental.modules.automa.cards import action_cards
from monumental_gui.games.monumental.modules.automa.events import AutomaAction, AutomaCard
from monumental_gui.games.monumental.modules.automa.seats import is_automa
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.kit import Icon

Status = Literal["done", "impossible", "unaffordable", "pending"]

MARKS: dict[Status, Icon] = {
    "done": Icon("mdi6.check-bold", "#2f7d4f"),
    "impossible": Icon("mdi6.cancel", "#a8552b"),
    "unaffordable": Icon("mdi6.close-thick", "#5d6b78"),
    "pending": Icon("mdi6.dots-horizontal", "#5d6b78"),
}


class PlayedLine(NamedTuple):
    """One line of a card, and its result once it has one."""

    order: Text
    status: Status = "pending"
    result: Text = ""
    brief: Text = ""
    mentions: tuple[str, ...] = ()


class PlayedCard(NamedTuple):
    seat: int
    number: int
    card: str
    title: Text
    # Why it was drawn or passed over, and which of its lines do not apply.
    note: Text
    lines: tuple[PlayedLine, ...]


def latest_plays(rules: Ruleset, events: Sequence[Event]) -> list[PlayedCard]:
    """The cards of the latest run of automa turns, at most one turn a seat."""
    drawn: list[AutomaCard] = []
    actions: list[AutomaAction] = []
    seen: set[int] = set()
    for event in reversed(events):
        if isinstance(event, TurnStarted) and is_automa(rules, event.seat):
            seen.add(event.seat)
        elif seen and (
            isinstance(event, TurnStarted)
            or (isinstance(event, AutomaCard | AutomaAction) and event.seat in seen)
        ):
            break
        elif isinstance(event, AutomaCard):
            drawn.append(event)
        elif isinstance(event, AutomaAction):
            actions.append(event)
    return [
        _play(
            rules,
            card,
            tuple(one for one in reversed(actions) if (one.seat, one.number) == (card.seat, card.number)),
        )
        for card in reversed(drawn)
    ]


@lru_cache(16)
def _play(rules: Ruleset, drawn: AutomaCard, actions: tuple[AutomaAction, ...]) -> PlayedCard:
    card = action_cards(rules)[drawn.card]
    lines = [PlayedLine(wording.line_text(rules, card.lines[line])) for line in drawn.lines]
    for index, action in enumerate(actions):
        tiles = tuple(keys.tile(outcome.tile) for outcome in action.outcomes if outcome.tile)
        result, brief = (wording.result_text(rules, action, brief=brief) for brief in (False, True))
        lines[index] = PlayedLine(lines[index].order, action.result, result, brief, tiles)
    notes = [wording.reason_text(drawn)]
    if card.specialty and card.special and not drawn.passed_over and len(card.plain) not in drawn.lines:
        notes.append(message("Its {specialty} actions are skipped.", specialty=SPECIALTIES[card.specialty]))
    title = message("{card}, passed over", card=card.title) if drawn.passed_over else card.title
    return PlayedCard(drawn.seat, drawn.number, drawn.card, title, paragraph(notes), tuple(lines))
