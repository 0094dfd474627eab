"""A set-up while it is being chosen."""

import re
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from monumental_gui import catalog, codes, starting
from monumental_gui.content import Amount, MapChoice, Switch
from monumental_gui.engine import AnyGame, GameError, SeatSetup, Setup
from monumental_gui.engine.words import tr
from monumental_gui.home import user_home
from monumental_gui.match import Match
from monumental_gui.ui.settings import LastSetup
from monumental_gui.ui.table.contract import Civ, GameWindow

# Gives what is told of the progress while the pictures of packs are read.
Watch = Callable[[], AbstractContextManager[Callable[[int, int], object] | None]]


class SetupDraft:
    """Change it, then `deal` it: either `dealt` is the game, or `error` says why there is none."""

    def __init__(self, game: str, last: LastSetup | None = None, watch: Watch = nullcontext) -> None:
        self._watch = watch
        self.type = catalog.game_type(game)
        self.entry: GameWindow = catalog.GAMES[game].load_window()
        self.kinds = {id: kind for id, kind in catalog.seat_kinds(game).items() if kind != catalog.RANDOM}
        every = catalog.modules_of(game)
        self.switchable = {id: module for id, module in every.items() if module.seat_kind is None}
        self._run_by_modules = {module.seat_kind.id for module in every.values() if module.seat_kind}
        self.all_options = catalog.options_of(game)
        self._take(last)

    def _take(self, last: LastSetup | None) -> None:
        """Keeps what is still on offer of an earlier set-up."""
        if last is None or not self._can_seat(last.setup.seats):
            last = LastSetup(starting.parse_setup(self.entry.solo(), game=self.type.id))
        self.seats = list(last.setup.seats)
        self.map = last.setup.map
        self.modules = {
            id: amount
            for id, amount in last.setup.modules.items()
            if id in self.switchable and _allows(self.switchable[id].amount, amount)
        }
        self.options = {option.id for option in self.all_options} & set(last.setup.options)
        self.free_rewind = last.free_rewind
        self.packs = list(last.packs)
        self.dealt: AnyGame | None = None
        self.error = ""
        self.roll_seed()
        self.read_packs()
        self.deal()

    @property
    def civs(self) -> dict[str, Civ]:
        return {civ.id: civ for civ in self.entry.civilizations(self.content)}

    @property
    def civs_left_to_chance(self) -> set[str]:
        """Those that a seat without a choice may get: none of a module that is off."""
        in_play = self.entry.civilizations(self.content.in_play(self.modules_in_play))
        return {civ.id for civ in in_play} - {seat.civ for seat in self.seats}

    @property
    def maps(self) -> dict[str, MapChoice]:
        return {choice.id: choice for choice in self.entry.maps(self.content, len(self.seats))}

    @property
    def modules_in_play(self) -> dict[str, int]:
        """Those switched on, and those that a chosen civilization or map brings with it."""
        return self.dealt.setup.modules if self.dealt else self.modules

    def can_use(self, option: Switch) -> bool:
        kinds = [self.kinds[seat.kind] for seat in self.seats]
        seated = (id for id, module in catalog.modules_of(self.type.id).items() if module.seat_kind in kinds)
        return option.works_with({*self.modules_in_play, *seated})

    def turn_of(self, seat: int) -> int:
        """Its place in the order of play, in which seats that modules run come last."""
        order = sorted(range(len(self.seats)), key=lambda at: self.seats[at].kind in self._run_by_modules)
        return order.index(seat)

    def change_seat(self, seat: int, **changes: Any) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def change_kind(self, seat: int, kind: str) -> None:
        if kind != self.seats[seat].kind:
            self.change_seat(seat, kind=kind, level=self.kinds[kind].levels[0])

    def add_seat(self) -> None:
        last = self.seats[-1]
        self.seats.append(SeatSetup(last.kind, level=last.level))

    def switch_module(self, id: str) -> None:
        if self.modules.pop(id, None) is None:
            amount = self.switchable[id].amount
            self.modules[id] = amount.default if amount else 0

    def switch_option(self, id: str) -> None:
        self.options ^= {id}

    def roll_seed(self) -> None:
        self.seed = str(starting.random_seed())

    def reset(self) -> None:
        self._take(None)

    def anew(self) -> "SetupDraft":
        """The same choices, with its errors and warnings in today's language."""
        draft = copy(self)
        draft.read_packs()
        draft.deal()
        return draft

    def take_shared(self, shared: codes.Shared) -> None:
        """The people here keep their names."""
        names = (seat.name for seat in self.seats if seat.kind == catalog.HUMAN.id)
        seats = tuple(
            replace(seat, name=next(names, "")) if seat.kind == catalog.HUMAN.id else seat
            for seat in shared.setup.seats
        )
        packs = tuple(self.packs) if shared.with_packs else ()
        self._take(LastSetup(replace(shared.setup, seats=seats), shared.free_rewind, packs))
        self.seed = str(shared.setup.seed)
        self.deal()

    def code(self) -> str:
        assert self.dealt
        return codes.code_of(self.dealt, self._setup(), free_rewind=self.free_rewind)

    def read_packs(self) -> None:
        self.content = starting.content_of(self.type.id)
        self.pack_error = ""
        self.pack_changes: list[str] = []
        self.pack_warnings: list[str] = []
        if self.packs:
            try:
                self._read_pictures()
                self.content, self.pack_changes, self.pack_warnings = starting.with_packs(
                    self.type.id, self.packs
                )
            except GameError as error:
                self.pack_error = str(error)

    def add_pack(self, path: Path) -> None:
        # Qt and Python spell a path on Windows differently.
        if path not in map(Path, self.packs):
            self.packs.append(str(path))
        self.read_packs()

    def _read_pictures(self) -> None:
        """That is the slow part, and it is not done twice."""
        from monumental_gui.content.packs.archive import is_zip
        from monumental_gui.content.packs.bundle import unpack
        from monumental_gui.content.packs.shelf import Shelf

        for path in filter(is_zip, map(Path, self.packs)):
            with self._watch() as progress:
                unpack(path, progress, Shelf(user_home() / "scaled-packs"))

    def deal(self) -> None:
        """Lets go of a map or a civilization that is no longer on offer, and tries the rest."""
        self.dealt = None
        self.error = ""
        if self.pack_error:
            self.error = tr("A pack cannot be used. {fault}").format(fault=self.pack_error.partition("\n")[0])
            return
        if self.map not in self.maps:
            self.map = None
        civs = self.civs
        self.seats = [seat if seat.civ in civs else replace(seat, civ=None) for seat in self.seats]
        try:
            self.dealt = starting.deal(self._setup(), self.content)
        except GameError as error:
            self.error = str(error)

    def remembered(self) -> LastSetup:
        return LastSetup(self._setup(), self.free_rewind, tuple(self.packs))

    def match(self) -> Match:
        return Match(starting.start(self._setup(), self.content), free_rewind=self.free_rewind)

    def _setup(self) -> Setup:
        if not re.fullmatch(r"-?\d{1,18}", self.seed.strip()):
            raise GameError(tr("The seed must be a whole number of at most 18 digits."))
        options = tuple(sorted(self.options))
        return Setup(self.type.id, tuple(self.seats), int(self.seed), self.map, dict(self.modules), options)

    def _can_seat(self, seats: tuple[SeatSetup, ...]) -> bool:
        kinds = self.kinds
        return len(seats) in self.type.seats and all(
            seat.kind in kinds and seat.level in kinds[seat.kind].levels for seat in seats
        )


def _allows(amount: Amount | None, number: int) -> bool:
    return amount is None or number in amount.allowed
