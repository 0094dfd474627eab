"""The automa's latest card, gathered from the events, with what came of its actions."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Literal, NamedTuple

from monumental_gui.engine import Event, TurnStarted
from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.core.cards import SPECIALTIES
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.modules.automa import wording
from monumental_gui.games.monumental.modules.automa.cards import action_cards
from monumental_gui.games.monumental.modules.automa.events import AutomaAction, AutomaCard
from monumental_gui.games.monumental.modules.automa.turn import Date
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


class PlayedCard(NamedTuple):
    seat: int
    number: int
    card: str
    title: Text
    # Why it was drawn or passed over, and which of its lines do not apply.
    note: Text
    lines: tuple[PlayedLine, ...]
    picture: str


def latest_play(rules: Ruleset, events: Sequence[Event], seat: int) -> PlayedCard | None:
    """The card that the seat has drawn or acted on last, in its latest turn."""
    turn = list(takewhile(lambda event: not _starts_turn(event, seat), reversed(events)))[::-1]
    own = [event for event in turn if isinstance(event, AutomaCard | AutomaAction) and event.seat == seat]
    if not own:
        return None
    of_card = [event for event in own if event.number == own[-1].number]
    drawn = next(event for event in of_card if isinstance(event, AutomaCard))
    return _play(rules, drawn, tuple(event for event in of_card if isinstance(event, AutomaAction)))


def next_edict(rules: Ruleset, seat: int, date: Date) -> PlayedCard:
    """It is yet to be played, and so has no number among a turn's cards."""
    card = date.edict
    title = message("Round {n}: {card}", n=date.round, card=card.title)
    lines = tuple(PlayedLine(wording.line_text(rules, line)) for line in card.plain)
    return PlayedCard(seat, -1, card.id, title, wording.edict_text(card), lines, card.art("automa"))


def _starts_turn(event: Event, seat: int) -> bool:
    return isinstance(event, TurnStarted) and event.seat == seat


@lru_cache(16)
def _play(rules: Ruleset, drawn: AutomaCard, actions: tuple[AutomaAction, ...]) -> PlayedCard:
    card = action_cards(rules)[drawn.card]
    lines = [PlayedLine(wording.line_text(rules, card.lines[line])) for line in drawn.lines]
    for index, action in enumerate(actions):
        lines[index] = PlayedLine(lines[index].order, action.result, wording.result_text(rules, action))
    notes = [wording.reason_text(drawn)]
    if card.specialty and card.special and not drawn.passed_over and len(card.plain) not in drawn.lines:
        notes.append(message("Its {specialty} actions are skipped.", specialty=SPECIALTIES[card.specialty]))
    title = message("{card}, passed over", card=card.title) if drawn.passed_over else card.title
    return PlayedCard(
        drawn.seat, drawn.number, drawn.card, title, paragraph(notes), tuple(lines), card.art("automa")
    )
