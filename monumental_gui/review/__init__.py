"""The review of a match, for any game of the catalog. docs/review.md tells how it judges."""

from monumental_gui.review.model import (
    GRADES,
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
from monumental_gui.review.reviewing import grade_try, has_tried, outline, reviews

__all__ = [
    "GRADES",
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
