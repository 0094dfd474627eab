"""The quick games as a page. It is imported and built only when it is first shown."""

from typing import TYPE_CHECKING

from monumental_gui.engine.words import message
from monumental_gui.ui.screens.workshop.page import Page

if TYPE_CHECKING:
    from monumental_gui.ui.screens.workshop.balance.dashboard import Dashboard


class BalancePage(Page):
    title = message("Try it")
    dashboard: "Dashboard | None" = None

    def refresh(self) -> None:
        (self.dashboard or self._build()).refresh()

    def rest(self) -> None:
        if self.dashboard:
            self.dashboard.series.stop()

    def _build(self) -> "Dashboard":
        from monumental_gui.ui.screens.workshop.balance.dashboard import Dashboard

        dashboard = self.dashboard = Dashboard(self.bench)
        dashboard.form_wanted.connect(self.form_wanted)
        self.fill_with(dashboard)
        return dashboard
