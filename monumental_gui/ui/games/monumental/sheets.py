"""What the player opens to look something up: the deck, the Policies, the chronicle. None covers the map."""

from PySide6.QtCore import QRectF

from monumental_gui.ui.games.monumental.player.deck import DeckSheet
from monumental_gui.ui.games.monumental.player.policies import PoliciesRow, PolicySheet, policies_row
from monumental_gui.ui.games.monumental.player.realm import RealmView
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Item, LogView, inset
from monumental_gui.ui.table.drawer import ChronicleDrawer


class Sheets(Item):
    def __init__(self, realm: RealmView, log: LogView) -> None:
        super().__init__()
        self.deck = self.add(DeckSheet())
        self.policies = self.add(PolicySheet())
        self.chronicle = self.add(ChronicleDrawer(log))
        self._situation: Situation | None = None
        realm.deck.pressed.connect(self._toggle_deck)
        self._policies_button = realm.holdings.policies
        self._policies_button.pressed.connect(self._look_at_policies)

    def set_rooms(self, over_display: QRectF, over_column: QRectF) -> None:
        self.deck.set_place(over_display)
        self.policies.set_place(over_display)
        self.chronicle.set_place(inset(over_column, 2))

    def policies_row(self, situation: Situation) -> PoliciesRow:
        return policies_row(situation, self._toggle_policies)

    def present(self, situation: Situation) -> None:
        self._situation = situation
        self.policies.present(situation)
        if self.deck.isVisible():
            self.deck.present(situation)

    def _look_at_policies(self) -> None:
        # When one can be developed, the button's offer brings them up.
        if self._policies_button.row.offer is None:
            self._toggle_policies()

    def _toggle_policies(self) -> None:
        self.deck.close()
        if self.policies.isVisible():
            self.policies.close()
        elif self._situation:
            self.policies.open_for(self._situation)

    def _toggle_deck(self) -> None:
        self.policies.close()
        if self.deck.isVisible():
            self.deck.close()
        elif self._situation:
            self.deck.present(self._situation)
            self.deck.open()
