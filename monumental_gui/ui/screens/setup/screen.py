"""Who plays, on what, and by which rules."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeyEvent

from monumental_gui.engine import GameError
from monumental_gui.ui.kit import Label, Offer, PanelItem, Stage, Tip, centred, grid, theme, tr
from monumental_gui.ui.kit.scene.buttons import button, call, lined_up
from monumental_gui.ui.kit.scene.page import Backdrop, Caption, Page, Placed, is_default_key
from monumental_gui.ui.kit.widgets.dialogs import tell
from monumental_gui.ui.names import LONGEST_NAME
from monumental_gui.ui.screens.setup import choices, packs
from monumental_gui.ui.screens.setup.draft import Draft
from monumental_gui.ui.screens.setup.parts import Editor, Field
from monumental_gui.ui.screens.setup.seats import seat_card, vacancy
from monumental_gui.ui.settings import Preferences

_EDGE, _GAP, _HEAD, _FOOT = 14, 10, 52, 58
_SEED_LENGTH = 24


class SetupScreen(Stage):
    """It opens on the game's last set-up, with a new seed."""

    started = Signal(object)  # The Match.
    left = Signal()

    def __init__(self, game: str, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.draft = draft = Draft(game, preferences.now.last_setups.get(game))
        self._backdrop = self.add(Backdrop(0.62, draft.entry.backdrop))
        self._title = self.add(Label(str(draft.type.title), 26, theme.ACCENT, heading=True, align="centre"))
        self._cards = [self.add(PanelItem()) for _ in range(draft.type.seats[-1])]
        fillings = [(tr("Map") if draft.maps else tr("The game"), choices.board)]
        fillings += [(tr("Modules"), choices.modules)] * bool(draft.switchable)
        fillings += [(tr("Options"), choices.options)]
        self._panels = [(self.add(PanelItem(heading)), filling) for heading, filling in fillings]
        self._foot = self.add(PanelItem())
        self._page = self.add(Page())
        self.packs = self.add(packs.PackSheet())
        self.editor = Editor(self, self._page)
        self.setAccessibleName(tr("New game"))
        self.laid_out.connect(self._present)
        self.chosen.connect(self._choose)
        self.cancelled.connect(self.left)
        self._present()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_default_key(self, event) and not self.packs.isVisible():
            self.activate(self._page.spots["start"])
        else:
            super().keyPressEvent(event)

    def _choose(self, choices: Sequence[object]) -> None:
        self.editor.finish()
        call(choices)
        self._settle()

    def _settle(self) -> None:
        self.draft.settle()
        self._present()

    def _present(self) -> None:
        room = self.root.rect
        self._backdrop.set_place(room)
        self._title.set_place(QRectF(200, 6, room.width() - 400, 40))
        self._foot.set_place(QRectF(_EDGE, room.bottom() - _FOOT, room.width() - 2 * _EDGE, _FOOT - 8))
        self.packs.set_place(centred(room.center(), *packs.SIZE))
        self.packs.present(self.draft)
        middle = room.adjusted(_EDGE, _HEAD, -_EDGE, -_FOOT - _GAP)
        split = round(middle.height() * 0.53)
        self._page.present(
            [
                *self._seats(middle.adjusted(0, 0, 0, split - middle.height())),
                *self._choices(middle.adjusted(0, split + _GAP, 0, 0)),
                *self._footing(self._foot.place.adjusted(8, 7, -8, -7)),
                (
                    button("back", tr("Back"), self.left.emit, glyph="mdi6.arrow-left"),
                    QRectF(_EDGE, 9, 104, 34),
                ),
            ]
        )

    def _seats(self, strip: QRectF) -> Iterator[Placed]:
        seated, most = len(self.draft.seats), len(self._cards)
        # From the left, so that no card moves from under the pointer when a seat is added.
        places = grid(strip, most, most, _GAP)
        for at, card in enumerate(self._cards):
            card.setVisible(at < seated)
            card.set_place(places[at])
            if at < seated:
                yield from seat_card(self.draft, at, places[at], self._rename)
            else:
                yield vacancy(self.draft, at, places[at])

    def _choices(self, strip: QRectF) -> Iterator[Placed]:
        count = len(self._panels)
        for (panel, filling), place in zip(self._panels, grid(strip, count, count, _GAP), strict=True):
            panel.set_place(place)
            yield from filling(self.draft, panel.body.translated(place.topLeft()))

    def _footing(self, strip: QRectF) -> Iterator[Placed]:
        draft, left, top, height = self.draft, strip.left(), strip.top(), strip.height()
        about = Tip(lines=(tr("The same seed and set-up deal the same game."),))
        yield Caption("seed:label", tr("Seed"), 15), QRectF(left, top, 52, height)
        seed = Field("seed", tr("Seed"), draft.seed, "", offer=Offer((self._edit_seed,)), tip=about)
        yield seed, QRectF(left + 56, top, 150, height)
        die = button("seed:roll", tr("Another seed"), draft.roll_seed, "icon", "mdi6.dice-multiple")
        yield die, QRectF(left + 210, top, height, height)
        count = tr("Packs ({n})").format(n=len(draft.packs)) if draft.packs else tr("Packs")
        rows = [
            button("defaults", tr("Defaults"), self._reset, glyph="mdi6.restore"),
            button("packs", count, self.packs.open, glyph="mdi6.package-variant"),
            button("start", tr("Start the game"), self._start, "primary", unless=draft.error),
        ]
        places = lined_up(rows, strip, primary=200)
        room = QRectF(left + 260, top - 4, places[0].left() - left - 272, height + 8)
        if draft.error:
            yield Caption("error", draft.error, 15, theme.WARNING), room
        elif draft.pack_warnings:
            yield Caption("warning", tr("There is a warning under Packs."), 15, theme.ACCENT), room
        yield from zip(rows, places, strict=True)

    def _rename(self, seat: int) -> None:
        def store(name: str) -> None:
            self.draft.change_seat(seat, name=name)
            self._settle()

        self.editor.edit(f"seat:{seat}:name", self.draft.seats[seat].name, LONGEST_NAME, store)

    def _edit_seed(self) -> None:
        def store(seed: str) -> None:
            self.draft.seed = seed
            self._settle()

        self.editor.edit("seed", self.draft.seed, _SEED_LENGTH, store)

    def _reset(self) -> None:
        self.draft = Draft(self.draft.type.id)

    def _start(self) -> None:
        draft = self.draft
        try:
            match = draft.match()
        except GameError as error:
            tell(self, tr("The game cannot begin"), str(error))
            return
        remembered = self._preferences.now.last_setups | {draft.type.id: draft.remembered()}
        self._preferences.change(last_setups=remembered)
        self.started.emit(match)
