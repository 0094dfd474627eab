"""A review as the lines of `--json`. docs/interfaces.md describes them."""

from collections.abc import Iterator
from typing import Any

from monumental_gui.review import GradedMove, Review


def turn_records(review: Review) -> Iterator[dict[str, Any]]:
    chart = review.chart
    stories = {point.turn: str(point.story) for point in chart.turning_points}
    for index, turn in enumerate(chart.turns):
        record: dict[str, Any] = {
            "decision": turn.decision,
            "round": turn.round,
            "seat": turn.seat,
            "chances": _rounded(turn.chances),
        }
        if review.is_complete:
            record["moves"] = [_move_record(move, review) for move in review.moves if move.turn == index]
            if index in stories:
                record["turning_point"] = stories[index]
            if chart.is_over and index == len(chart.turns) - 1:
                record["result"] = _rounded(chart.last)
        yield record


def _rounded(chances: tuple[float, ...]) -> list[float]:
    """To four places, and still adding up to 1."""
    rounded = [round(chance, 4) for chance in chances]
    favourite = rounded.index(max(rounded))
    rounded[favourite] = round(rounded[favourite] + 1 - sum(rounded), 4)
    return rounded


def _move_record(move: GradedMove, review: Review) -> dict[str, Any]:
    record: dict[str, Any] = {
        "decision": move.decision,
        "seat": move.seat,
        "move": str(move.words),
        "grade": move.grade,
        "loss": round(move.loss, 2),
        "drop": round(move.drop, 4),
    }
    for rank, mistake in enumerate(review.mistakes_of(move.seat), 1):
        if mistake.move == move:
            record["rank"] = rank
            record["better"] = [str(step.words) for step in mistake.better] or [str(mistake.instead)]
            record["reason"] = str(mistake.reason)
    for best in review.best_moves:
        if best.move == move:
            record["best_move"] = str(best.reason)
    return record
