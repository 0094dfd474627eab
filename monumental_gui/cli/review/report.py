"""A review as text to read."""

from collections import Counter
from collections.abc import Iterator
from textwrap import fill

from monumental_gui.match import Match
from monumental_gui.review import GRADES, Chart, GradedMove, Mistake, Review

_WIDTH = 100
_MOST_MOVES_SHOWN = 6
_INDENT = " " * 5


def report(match: Match, review: Review) -> Iterator[str]:
    yield from _seats(match)
    if review.basis:
        yield str(review.basis)
    yield ""
    yield from _chances(review.chart)
    if not review.is_complete:
        return
    if review.chart.turning_points:
        yield "\nTurning points"
        yield from _turning_points(review.chart)
    if review.withheld:
        yield f"\n{review.withheld}"
    elif not review.moves:
        yield "\nThere are no moves to judge."
    for seat in review.seats:
        if any(move.seat == seat for move in review.moves):
            yield ""
            yield from _moves_of(seat, review)


def _seats(match: Match) -> Iterator[str]:
    game = match.game
    for number, (seat, score) in enumerate(zip(game.setup.seats, game.running_scores(), strict=True)):
        kind = f"{seat.kind}:{seat.level}" if seat.level else seat.kind
        # A typed name may hold anything, a terminal's escapes too.
        name = "".join(filter(str.isprintable, seat.name))
        won = ", won" if game.decision is None and number in game.winners() else ""
        yield f"Seat {number} ({', '.join(filter(None, (name, kind, seat.civ)))}): {score.total} points{won}"


def _chances(chart: Chart) -> Iterator[str]:
    def row(label: str, chances: tuple[float, ...]) -> str:
        return f"{label:>23}" + "".join(f"{chance:8.0%}" for chance in chances)

    yield "Chances of winning, as each turn begins"
    yield "  Round  Turn  Decision" + "".join(f"  Seat {seat}" for seat in range(len(chart.last)))
    for turn in chart.turns:
        yield row(f"{turn.round:7}{turn.seat:6}{turn.decision:10}", turn.chances)
    yield row("Result" if chart.is_over else "Now", chart.last)


def _turning_points(chart: Chart) -> Iterator[str]:
    for point in chart.turning_points:
        turn = chart.turns[point.turn]
        before, after = (chances[point.gainer] for chances in chart.points[point.turn : point.turn + 2])
        swing = f"seat {point.gainer} from {before:.0%} to {after:.0%}"
        yield f"  Round {turn.round}, turn of seat {turn.seat}: {swing}"
        yield _indented(point.story)


def _moves_of(seat: int, review: Review) -> Iterator[str]:
    grades = Counter(move.grade for move in review.moves if move.seat == seat)
    yield f"Moves of seat {seat}: " + ", ".join(
        f"{grade} {grades[grade]}" for grade in GRADES if grades[grade]
    )
    mistakes = review.mistakes_of(seat)
    for rank, mistake in enumerate(mistakes, 1):
        yield from _mistake(rank, mistake, review.chart)
    if not mistakes:
        yield "  No better move was found for any of them."
    for best in review.best_moves:
        if best.move.seat == seat:
            margin = f"{best.margin:.1f} points above the next best"
            yield f"  Best move. {_when(best.move, review.chart)}: {margin}"
            yield _indented(f"Played: {best.move.words}.")
            yield _indented(best.reason)


def _mistake(rank: int, mistake: Mistake, chart: Chart) -> Iterator[str]:
    move = mistake.move
    chance = f", chance from {move.chance:.0%} to {move.chance - move.drop:.0%}" if move.drop else ""
    yield f"  {rank}. {_when(move, chart)}: {move.grade}, {move.loss:.1f} points lost{chance}"
    yield _indented(f"Played: {move.words}.")
    line = [step.words for step in mistake.better] or [mistake.instead]
    more = " ..." if len(line) > _MOST_MOVES_SHOWN else ""
    yield _indented("Better: " + " ".join(f"{words}." for words in line[:_MOST_MOVES_SHOWN]) + more)
    yield _indented(mistake.reason)


def _when(move: GradedMove, chart: Chart) -> str:
    return f"Round {chart.turns[move.turn].round}, decision {move.decision}"


def _indented(text: object) -> str:
    return fill(str(text), _WIDTH, initial_indent=_INDENT, subsequent_indent=_INDENT)
