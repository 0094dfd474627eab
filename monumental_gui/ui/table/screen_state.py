"""What a table screen has on show, beside the match itself."""

from typing import Any

from monumental_gui.engine import ONLOOKER
from monumental_gui.ui.kit import Text
from monumental_gui.ui.table.contract import Moment
from monumental_gui.ui.table.guide import Guide
from monumental_gui.ui.table.replay import Replay


class ScreenState:
    """The screen shows it, gestures change it, and the controls read it."""

    moment: Moment[Any]

    def __init__(self) -> None:
        self.guide: Guide | None = None
        self.replay: Replay | None = None
        # The seat that the player has asked to look at, and the one on show otherwise.
        self.inspected: int | None = None
        self.in_front = ONLOOKER
        # A refusal is about one moment; trouble stays in the bar until the player's next gesture.
        self.why_refused: Text = ""
        self.trouble: Text = ""

    def clear_notes(self) -> None:
        self.why_refused = ""
        self.trouble = ""
