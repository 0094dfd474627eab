"""The monuments as rows: who has built each, with which cards, and how famous it is."""

from typing import Literal, NamedTuple

from monumental_gui.games.antiquity import (
    CardId,
    Monument,
    Share,
    builders,
    cards_to_join,
    laying_action,
    shares,
    vacancy,
)
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.cards import CardRow, card_tip, held_notes, vacancy_note
from monumental_gui.ui.games.antiquity.situation import Situation
from monumental_gui.ui.kit import Offer, Row, Text, Tip, tr, trn
from monumental_gui.ui.table.contract import SeatLook

# What the move being considered would do with a laid card.
Fate = Literal["", "counts", "taken"]


class Builder(NamedTuple):
    look: SeatLook
    points: int


class SiteRow(Row, frozen=True):
    picture: str
    title: Text
    # The leading one first.
    builders: tuple[Builder, ...]
    vacancy: str
    # How many cards a new builder lays down; 0 if none can come.
    wanted: int
    held: int
    dimmed: bool


class FameRow(Row, frozen=True):
    values: tuple[str, ...]
    fame: int
    # After the proposed history.
    promised: int


class LaidRow(CardRow, frozen=True, kw_only=True):
    site: int
    lane: int
    # From the bottom of a stack of `height` cards.
    depth: int
    height: int
    fate: Fate


def site_row(situation: Situation, monument: Monument) -> SiteRow:
    game = situation.game
    id = monument.id
    moment = situation.moment
    split = shares(game, id)
    lines = [
        *(_standing(situation, share) for share in split),
        vacancy_note(situation, id),
        *held_notes(situation, id),
    ]
    return SiteRow(
        keys.monument(id),
        monument.title,
        looks.picture(monument),
        monument.title,
        tuple(Builder(situation.seats[share.seat], share.points) for share in split),
        *_vacant_lane(situation, id),
        len(situation.held_of(id)),
        moment.inspected != moment.viewer and moment.inspected not in builders(game, id),
        offer=_offer(situation, id),
        tip=Tip(monument.title, tuple(lines)),
        topic=looks.monument_topic(id),
    )


def _vacant_lane(situation: Situation, monument: str) -> tuple[str, int]:
    fewest = cards_to_join(situation.game, monument) or 0
    match vacancy(situation.game, monument):
        case "unbuilt":
            return tr("Not built yet"), fewest
        case "open":
            return tr("Open to join"), fewest
        case "too_few_cards":
            return tr("Too few cards left to join"), 0
        case "full":
            return "", 0


def _standing(situation: Situation, share: Share) -> str:
    match share.part:
        case "sole":
            template = trn(
                "{name}, with {n} card, is the sole builder: {points}.",
                "{name}, with {n} cards, is the sole builder: {points}.",
                share.cards,
            )
        case "larger":
            template = trn(
                "{name}, with {n} card up to the {highest}, has the larger share: {points}.",
                "{name}, with {n} cards up to the {highest}, has the larger share: {points}.",
                share.cards,
            )
        case "smaller":
            template = trn(
                "{name}, with {n} card up to the {highest}, has the smaller share: {points}.",
                "{name}, with {n} cards up to the {highest}, has the smaller share: {points}.",
                share.cards,
            )
    return template.format(
        name=situation.seats[share.seat].name,
        n=share.cards,
        highest=share.highest,
        points=looks.counted_points(share.points),
    )


def _offer(situation: Situation, monument: str) -> Offer:
    """A first click selects the monument's cards, and a second lays them."""
    held = situation.held_of(monument)
    if situation.history:
        return Offer(reason=tr("First write the history, or press Esc."))
    if situation.moment.live and not held:
        return Offer(reason=tr("You hold none of its cards."))
    action = laying_action(situation.game, situation.state.active, monument)
    if situation.selected <= set(held) and situation.allows(action, situation.selected):
        verb = tr("Click to build it") if action == "build" else tr("Click to extend it")
        return situation.offer(action, situation.selected, verb)
    if situation.allows(action, held):
        return situation.gesture(tr("Click to select your cards of it"), situation.selection.select, held)
    return situation.offer(action, held)


def fame_row(situation: Situation, monument: Monument) -> FameRow:
    numbers = situation.rules.numbers
    id = monument.id
    sole = [str(value) for value in numbers.sole_builder]
    split = [f"{more}/{less}" for more, less in zip(numbers.larger_share, numbers.smaller_share, strict=True)]
    fame = situation.state.fame.get(id, 0)
    rises = situation.history.fame if situation.history else ()
    name = tr("{monument}: fame {n} of {top}").format(
        monument=monument.title, n=fame, top=situation.rules.top_fame
    )
    lines = (
        name,
        tr("Fame rises with every page that a historian takes from it, and pays at the end."),
        tr("A sole builder: {values}").format(values=looks.in_a_row(sole)),
        tr("Two builders: {values}").format(values=looks.in_a_row(split)),
    )
    return FameRow(
        keys.fame(id),
        name,
        tuple(split if len(builders(situation.game, id)) > 1 else sole),
        fame,
        next((rise.after for rise in rises if rise.monument == id), fame),
        tip=Tip(lines=lines),
        topic=looks.rules_topic("The final score"),
    )


def laid_rows(situation: Situation, site: int, monument: Monument) -> list[LaidRow]:
    rows = []
    for lane, share in enumerate(shares(situation.game, monument.id)):
        stack = situation.state.players[share.seat].monuments[monument.id]
        laid_by = tr("Laid by {name}.").format(name=situation.seats[share.seat].name)
        for depth, card in enumerate(stack):
            face = situation.face(card)
            rows.append(
                LaidRow(
                    keys.card(card),
                    face.spoken,
                    face,
                    site=site,
                    lane=lane,
                    depth=depth,
                    height=len(stack),
                    fate=_fate(situation, card),
                    tip=card_tip(face, laid_by, *_historian_notes(situation, stack, card)),
                    topic=looks.monument_topic(monument.id),
                )
            )
    return rows


def _fate(situation: Situation, card: CardId) -> Fate:
    if situation.history and any(page.card == card for page in situation.history.pages):
        return "taken"
    return "counts" if situation.score and card in situation.score.cards else ""


def _historian_notes(situation: Situation, stack: tuple[CardId, ...], card: CardId) -> list[str]:
    if not situation.rules.pages_to_take(len(stack)):
        return [tr("In disrepair: historians leave it alone.")]
    return [tr("On top: a historian would take it.")] if card == stack[-1] else []
