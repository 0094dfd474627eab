"""What a table asks of whoever leads its player, as a lesson's coach and the review do."""

from collections.abc import Sequence
from typing import Protocol

from monumental_gui.engine import Option
from monumental_gui.ui.kit import ButtonRow
from monumental_gui.ui.table.bars import BarText


class Guide(Protocol):
    """A guided game is neither saved nor recorded."""

    @property
    def why_limited(self) -> str:
        """Why this table cannot do all that an ordinary one can, such as saving."""

    def follow(self) -> None:
        """The table is about to be shown, and the match may have moved."""

    def why_barred(self, choices: Sequence[Option]) -> str:
        """Why the player should not make this move now; empty if they may."""

    def back_out(self) -> None:
        """Esc, when there is nothing else to back out of."""

    def bar_text(self, usual: BarText) -> BarText:
        """For the bottom bar."""

    def buttons(self, usual: Sequence[ButtonRow]) -> list[ButtonRow]:
        """For the bottom bar."""
