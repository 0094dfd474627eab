"""Events and the final score, in words. An event never names a card that is still secret."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from monumental_gui.engine import Event
from monumental_gui.engine.words import listed, paragraph
from monumental_gui.games.antiquity import CATEGORIES, SYMBOL_NAMES, AntiquityGame, final_awards
from monumental_gui.games.antiquity.model import events as e
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.kit import Text, tr, trn
from monumental_gui.ui.table.contract import LogLine, SeatLook


def line_for(rules: Ruleset, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
    def line(template: str, seat: int, mentions: Iterable[str], **values: object) -> LogLine:
        return LogLine(template.format(name=seats[seat].name, **values), seat, tuple(mentions))

    def titles(cards: Iterable[str]) -> Text:
        return listed(map(rules.card_title, cards))

    match event:
        case e.FaceUpTaken(seat, card):
            site = keys.monument(rules.cards[card].monument)
            return line(tr("{name} took {card}"), seat, [site], card=rules.card_title(card))
        case e.DrewBlind(seat):
            return line(tr("{name} drew from the deck"), seat, [keys.DECK])
        case e.MonumentFounded(seat, monument, cards) | e.MonumentExtended(seat, monument, cards):
            numbers = looks.in_a_row(rules.cards[card].number for card in cards)
            site = keys.monument(monument)
            title = rules.monuments[monument].title
            return line(_laying(event), seat, [site], monument=title, numbers=numbers)
        case e.SymbolScored(seat, symbol, cards, points):
            template = trn(
                "{name} scored {n} point for the {symbol}, discarding {cards}",
                "{name} scored {n} points for the {symbol}, discarding {cards}",
                points,
            )
            return line(template, seat, [], n=points, symbol=SYMBOL_NAMES[symbol], cards=titles(cards))
        case e.ExtraActionBought(seat, _, cards):
            return line(tr("{name} bought a fourth action with {cards}"), seat, [], cards=titles(cards))
        case e.HistoryWritten(seat, ()):
            return line(tr("{name} spent a historian on a history without pages"), seat, [])
        case e.HistoryWritten(seat, pages):
            template = trn(
                "{name} wrote a history of {n} page", "{name} wrote a history of {n} pages", len(pages)
            )
            return line(template, seat, map(keys.monument, pages), n=len(pages))
        case e.FameRose(monument, _, fame):
            text = tr("{monument} rose to fame {n}").format(monument=rules.monuments[monument].title, n=fame)
            return LogLine(text, None, (keys.fame(monument),), looks.FAME)
        case e.LastTurnCame():
            text = tr("The row cannot be refilled: this turn is the last")
            return LogLine(text, None, (keys.CLOCK,), "mdi6.flag-checkered")
    return None


def _laying(event: e.MonumentFounded | e.MonumentExtended) -> str:
    if isinstance(event, e.MonumentExtended):
        return tr("{name} extended {monument} with the {numbers}")
    if event.second_builder:
        return tr("{name} became the second builder of {monument} with the {numbers}")
    # Translators: the numbers on the cards, such as "2, 5 and 7".
    return tr("{name} built {monument} with the {numbers}")


def score_steps(game: AntiquityGame, seats: Sequence[SeatLook]) -> list[LogLine]:
    """Every award under its category, with the total that it brings its player to."""
    lines = []
    totals = [0] * len(seats)
    for category, awards in groupby(final_awards(game), lambda award: award.category):
        lines.append(LogLine(CATEGORIES[category], divider=True))
        for award in awards:
            totals[award.seat] += award.points
            # Translators: "+3 takes Athens to 12."
            change = tr("{points} takes {name} to {total}.").format(
                name=seats[award.seat].name,
                points=looks.signed(award.points),
                total=str(totals[award.seat]).replace("-", "−"),
            )
            lines.append(LogLine(paragraph([award.reason, change]), award.seat))
    return lines
