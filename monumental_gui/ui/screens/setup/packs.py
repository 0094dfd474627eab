"""The sheet on which packs are added, and their faults, warnings and changes are read."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QFileDialog

from monumental_gui.ui.kit import LogRow, LogView, RowModel, Sheet, Tip, theme, tr
from monumental_gui.ui.kit.scene.buttons import button, lined_up
from monumental_gui.ui.kit.scene.page import Caption, Page, Placed
from monumental_gui.ui.screens.setup.draft import Draft

SIZE = (820, 520)
_MOST_PACKS = 8
_PITCH = 28


class PackSheet(Sheet):
    def __init__(self) -> None:
        super().__init__(tr("Packs"), "packs")
        self._page = self.add(Page())
        self.findings = RowModel[LogRow]()
        self._finding_list = self.add(LogView(self.findings))

    def present(self, draft: Draft) -> None:
        self._page.present(self._things(draft))
        self._finding_list.set_place(self.body.adjusted(0, 56 + _PITCH * len(draft.packs), 0, -48))
        lines = [
            *((line, "mdi6.alert-octagon", theme.WARNING) for line in draft.pack_error.splitlines()),
            *((line, "mdi6.alert", theme.ACCENT) for line in draft.pack_warnings),
            *((line, "mdi6.check", theme.GOOD) for line in draft.pack_changes),
        ]
        rows = [LogRow(("finding", at), *line) for at, line in enumerate(lines)]
        if rows != list(self.findings.rows):
            self.findings.set_rows(rows)
            self._finding_list.scroll_back(len(rows))

    def _things(self, draft: Draft) -> Iterator[Placed]:
        body = self.body
        about = tr(
            "A pack is a TOML file that changes cards, maps or numbers, for example to match your box. "
            "Packs apply in this order, and a saved game keeps what it began with."
        )
        yield (
            Caption("packs:about", about, 15, align="left"),
            QRectF(body.left(), body.top(), body.width(), 42),
        )
        for at, path in enumerate(draft.packs[:_MOST_PACKS]):
            top, remove = body.top() + 48 + at * _PITCH, partial(_remove, draft, at)
            name = Caption(f"pack:{at}", Path(path).name, 15, theme.PARCHMENT, "left", tip=Tip(lines=(path,)))
            yield name, QRectF(body.left() + 34, top, body.width() - 34, _PITCH)
            cross = button(f"pack:{at}:remove", tr("Remove this pack"), remove, "icon", "mdi6.close")
            yield cross, QRectF(body.left(), top, _PITCH, _PITCH)
        full = "" if len(draft.packs) < _MOST_PACKS else tr("No more packs can be added.")
        none = "" if draft.packs else tr("There is no pack yet.")
        rows = [
            button("packs:add", tr("Add a pack…"), partial(self._add, draft), glyph="mdi6.plus", unless=full),
            button("packs:read", tr("Read them again"), draft.read_packs, glyph="mdi6.refresh", unless=none),
            button("packs:done", tr("Done"), self.close, "primary"),
        ]
        yield from zip(
            rows, lined_up(rows, body.adjusted(0, body.height() - 38, 0, 0), primary=120), strict=True
        )

    def _add(self, draft: Draft) -> None:
        path, _ = QFileDialog.getOpenFileName(
            self.stage, tr("Add a pack"), "", tr("Packs (*.toml);;All files (*)")
        )
        if path and path not in draft.packs:
            draft.packs.append(path)
        draft.read_packs()


def _remove(draft: Draft, at: int) -> None:
    del draft.packs[at]
    draft.read_packs()
