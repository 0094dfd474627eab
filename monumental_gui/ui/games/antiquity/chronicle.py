"""Events and the final score, in words. An event never names a card that is still secret."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from monumental_gui.engine import Event
from monumental_gui.games.antiquity import CATEGORIES, AntiquityGame, final_awards
from monumental_gui.games.antiquity.model import events as e
from monumental_gui.games.antiquity.model.ruleset import Ruleset
from monumental_gui.ui.games.antiquity import keys, looks
from monumental_gui.ui.games.antiquity.faces import face_of
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.contract import LogLine, SeatLook


def line_for(rules: Ruleset, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
    def deed(words: str, seat: int, mentions: Iterable[str], **values: object) -> LogLine:
        return LogLine(words.format(name=seats[seat].name, **values), seat, tuple(mentions))

    def titles(cards: Iterable[str]) -> str:
        return tr(" and ").join(face_of(rules, card).title for card in cards)

    match event:
        case e.FaceUpTaken(seat, card):
            site = keys.monument(rules.cards[card].monument)
            return deed(tr("{name} took {card}"), seat, [site], card=titles([card]))
        case e.DrewBlind(seat):
            return deed(tr("{name} drew from the deck"), seat, [keys.DECK])
        case e.MonumentFounded(seat, monument, cards) | e.MonumentExtended(seat, monument, cards):
            numbers = ", ".join(str(rules.cards[card].number) for card in cards)
            site, title = keys.monument(monument), rules.monuments[monument].name
            return deed(_laying(event), seat, [site], monument=title, numbers=numbers)
        case e.SymbolScored(seat, symbol, cards, points):
            words = tr("{name} scored {points} for the {symbol}, discarding {cards}")
            sign = looks.symbol_name(symbol)
            return deed(words, seat, [], points=looks.n_points(points), symbol=sign, cards=titles(cards))
        case e.ExtraActionBought(seat, _, cards):
            return deed(tr("{name} bought a fourth action with {cards}"), seat, [], cards=titles(cards))
        case e.HistoryWritten(seat, ()):
            return deed(tr("{name} spent a historian on a history without pages"), seat, [])
        case e.HistoryWritten(seat, pages):
            words = tr("{name} wrote a history of {pages}")
            return deed(words, seat, map(keys.monument, pages), pages=looks.n_pages(len(pages)))
        case e.FameRose(monument, _, fame):
            text = tr("{monument} rose to fame {n}").format(monument=rules.monuments[monument].name, n=fame)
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
    return tr("{name} built {monument} with the {numbers}")


def score_steps(game: AntiquityGame, seats: Sequence[SeatLook]) -> list[LogLine]:
    """Every award under its category, with the total that it brings its player to."""
    lines, totals = [], [0] * len(seats)
    for category, awards in groupby(final_awards(game), lambda award: award.category):
        lines.append(LogLine(tr(CATEGORIES[category]), divider=True))
        for award in awards:
            totals[award.seat] += award.points
            text = tr("{reason}. {points} takes {name} to {total}.").format(
                name=seats[award.seat].name,
                points=looks.signed(award.points),
                total=str(totals[award.seat]).replace("-", "−"),
                reason=award.reason,
            )
            lines.append(LogLine(text, award.seat))
    return lines
