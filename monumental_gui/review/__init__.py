"""The review of a match, for any game of the catalog. docs/review.md tells how it judges."""

from monumental_gui.review.model import (
    GRADES,
    MOST_MISTAKES,
    MOST_TURNING_POINTS,
    BestMove,
    Chart,
    Grade,
    GradedMove,
    Mistake,
    Review,
    Turn,
    TurningPoint,
    WordedMove,
)
from monumental_gui.review.reviewing import outline, reviews
from monumental_gui.review.trying import grade_try, has_tried

__all__ = [
    "GRADES",
    "MOST_MISTAKES",
    "MOST_TURNING_POINTS",
    "BestMove",
    "Chart",
    "Grade",
    "GradedMove",
    "Mistake",
    "Review",
    "Turn",
    "TurningPoint",
    "WordedMove",
    "grade_try",
    "has_tried",
    "outline",
    "reviews",
]
