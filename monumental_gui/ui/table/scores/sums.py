"""A score in words, line by line."""

from monumental_gui.engine import Score, ScoreLine
from monumental_gui.ui.kit import tr, trn


def score_in_words(score: Score) -> list[str]:
    """Every seat has every category, even one that only another kind of seat can score in."""
    held = [line for line in score.lines if line.count or line.points or line.bonus]
    return [_in_words(line) for line in held] or [tr("No points yet.")]


def _in_words(line: ScoreLine) -> str:
    # Where the two are equal, the count may be no more than the points again.
    counted = line.count != line.points
    if counted and line.bonus:
        text = trn(
            "{title}: {count}, worth {n} point, and {bonus} more for dominance",
            "{title}: {count}, worth {n} points, and {bonus} more for dominance",
            line.points,
        )
    elif counted:
        text = trn("{title}: {count}, worth {n} point", "{title}: {count}, worth {n} points", line.points)
    elif line.bonus:
        text = trn(
            "{title}: {n} point, and {bonus} more for dominance",
            "{title}: {n} points, and {bonus} more for dominance",
            line.points,
        )
    else:
        text = trn("{title}: {n} point", "{title}: {n} points", line.points)
    return text.format(title=line.title, count=line.count, n=line.points, bonus=line.bonus)


def line_of(score: Score, category: str) -> ScoreLine:
    """An empty one, if the score has no such category."""
    lines = (line for line in score.lines if line.category == category)
    return next(lines, None) or ScoreLine(category, "", 0, 0)
