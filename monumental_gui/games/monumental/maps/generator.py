"""New maps from a seed: symmetric ones are drawn until one meets every demand."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from monumental_gui.content import Content
from monumental_gui.engine import Dice, SetupError
from monumental_gui.engine.words import message_in, tr
from monumental_gui.games.monumental.maps.demands import (
    COMMON_GUARD,
    EASY,
    LEAST_LAIRS,
    MARKETS,
    MOST_LAIR_DEFENCE,
    MOST_SPREAD,
    RICH_TOWN,
    early_seats,
    flaws_of_land,
    flaws_of_starts,
)
from monumental_gui.games.monumental.maps.outline import Outline, Place, Places, draw_outline, steps_between
from monumental_gui.games.monumental.maps.starts import Start, spread, starts
from monumental_gui.games.monumental.model.board import Board, Map, Terrain
from monumental_gui.games.monumental.model.cells import ProvinceCell
from monumental_gui.games.monumental.model.tokens import Back, Market, Token

GENERATED = "generated"
# They go into the map's record, so they are translated as the content's names are.
NAME = message_in("content", "Uncharted Lands")
BLURB = message_in("content", "A new map for every seed, tight or roomy, with fair starts.")

_STREAM = "map provinces"
_ATTEMPTS = 400
_REVISIONS = 3
# With starts further apart, a new outline is quicker than revising this one.
_HOPELESS_SPREAD = 0.15
# The defences of the first conquest beside each Capital, and those that revising sets.
_FIRST = 2
_CHEAP = 3
_DEAR = 5
# A seat has ten units, and each Province that it holds keeps one of them.
_MOST_DEFENCE = 6


class Province(NamedTuple):
    terrain: Terrain
    guard: Back

    @property
    def defence(self) -> int:
        return self.terrain.value + self.guard.strength

    @property
    def is_lair(self) -> bool:
        return self.guard == COMMON_GUARD and self.defence <= MOST_LAIR_DEFENCE

    @property
    def lots(self) -> int:
        """How often it is drawn: high terrain, Free Towns and common guards outside a lair are rare."""
        rare = self.guard.kind == "free_town" or (self.guard == COMMON_GUARD and not self.is_lair)
        guards = 1 if rare else 4
        return max(1, 5 - self.terrain.value) * guards

    @property
    def cell(self) -> str:
        return str(ProvinceCell(self.terrain.letter, self.guard))


def generate(content: Content, seats: int, seed: int) -> Map:
    terrains = [terrain for terrain in content.records("terrains", Terrain).values() if terrain.is_plain]
    backs = sorted({token.back for token in content.records("tokens", Token).values()})
    markets = min(len(content.records("markets", Market)), MARKETS[-1])
    kinds = [Province(terrain, back) for terrain in terrains for back in backs]
    towns = [kind for kind in kinds if kind.guard == RICH_TOWN and kind.defence <= EASY]
    kinds = [kind for kind in kinds if kind.guard != RICH_TOWN]
    kinds = [kind for kind in kinds if kind.defence <= _MOST_DEFENCE for _ in range(kind.lots)]
    _check_enough(kinds, markets)
    dice = Dice(seed)
    for _ in range(_ATTEMPTS):
        if outline := draw_outline(dice, seats, markets):
            draft = _Draft(dice, outline, kinds, towns)
            for _ in range(_REVISIONS):
                record = Map(
                    id=GENERATED, name=NAME.template, blurb=BLURB.template, seats=seats, layout=draft.layout()
                )
                board = Board(record, terrains)
                if any(flaws_of_land(board)):
                    break
                seat_starts = starts(board)
                if not any(flaws_of_starts(seat_starts)):
                    return record
                if not MOST_SPREAD < spread(seat_starts) < _HOPELESS_SPREAD:
                    break
                draft.even_out(seat_starts)
    raise SetupError(
        tr("This content gave no fair map for {n} seats. Choose a designed map.").format(n=seats)
    )


def _check_enough(kinds: Sequence[Province], markets: int) -> None:
    guards = {kind.guard for kind in kinds}
    if markets < MARKETS[0]:
        raise SetupError(tr("A generated map needs two Markets, which this content lacks."))
    if COMMON_GUARD not in guards:
        raise SetupError(tr("A generated map needs Barbarians of strength 2, which this content lacks."))
    if not any(back.kind == "free_town" for back in guards):
        problem = tr("A generated map needs a Free Town of defence {n} or less, which this content lacks.")
        raise SetupError(problem.format(n=_MOST_DEFENCE))
    if not any(kind.defence == _FIRST for kind in kinds):
        raise SetupError(
            tr(
                "A generated map needs terrains and tokens that add up to 2 and to 3, "
                "which this content lacks."
            )
        )


class _Draft:
    """An outline's Provinces. Twins are alike, but for rich towns and where a Capital is its own twin."""

    def __init__(
        self, dice: Dice, outline: Outline, kinds: Sequence[Province], towns: Sequence[Province]
    ) -> None:
        self._dice = dice
        self._outline = outline
        self._kinds = kinds
        self._provinces: dict[Place, Province] = {}
        self._fixed = set(outline.markets)
        frame = outline.frame
        wild = [kind for kind in kinds if kind.defence >= _CHEAP]
        for twins in frame.grouped(outline.provinces):
            self._settle(twins, wild)
        for twins in frame.grouped(outline.markets):
            self._settle(twins, [kind for kind in kinds if kind.guard.kind == "free_town"])
        # A rich town takes the place of a first conquest that costs the same, so the starts stay even.
        firsts = self._defended_by(towns[0].defence if towns else _FIRST)
        self._firsts = [kind for kind in firsts if not kind.is_lair] or self._defended_by(_FIRST)
        for capitals in frame.grouped(outline.capitals):
            self._settle_home(capitals)
        if towns:
            for seat in early_seats(len(outline.capitals)):
                self._settle_town(outline.capitals[seat], towns)

    def even_out(self, seats: Sequence[Start]) -> None:
        """Make Provinces near the worst start cheaper and near the best dearer; more, the wider the gap."""
        changes = int(spread(seats) / MOST_SPREAD)
        ranked = sorted(zip((start.worth for start in seats), self._outline.capitals, strict=True))
        for (_, capital), defence in ((ranked[0], _CHEAP), (ranked[-1], _DEAR)) * changes:
            others = [
                place
                for place, kind in self._provinces.items()
                if place not in self._fixed
                and (kind.defence > _CHEAP if defence == _CHEAP else kind.defence < _DEAR)
            ]
            if others and (kinds := self._defended_by(defence)):
                nearest = min(others, key=partial(steps_between, capital))
                twins = self._outline.frame.twins(nearest)
                self._settle([place for place in twins if place not in self._fixed], kinds)

    def layout(self) -> str:
        outline = self._outline
        cells = {
            place: self._provinces[place].cell + ("+" if place in outline.markets else "")
            for place in outline.provinces
        }
        cells |= dict.fromkeys(outline.water, "~")
        cells |= {place: f"C{number}" for number, place in enumerate(outline.capitals, 1)}
        lines = ["  " if row % 2 else "" for row in range(outline.frame.rows)]
        for place in outline.frame.places:
            lines[place[0]] += cells.get(place, ".").ljust(5)
        return "".join(f"{line.rstrip()}\n" for line in lines)

    def _settle_home(self, capitals: Places) -> None:
        """Around a Capital and its twin: an easy lair, a first conquest, then their other lairs."""
        outline = self._outline
        lairs = [kind for kind in self._kinds if kind.is_lair]
        easy_lairs = [kind for kind in lairs if kind.defence <= EASY]
        more = math.ceil(LEAST_LAIRS / len(outline.capitals)) - 1
        twinned = (
            place
            for place in outline.provinces
            if set(outline.frame.twins(place)).issubset(outline.provinces) and place not in self._fixed
        )
        home = sorted(self._dice.shuffled(twinned, _STREAM), key=partial(steps_between, capitals[0]))
        for place, kinds in zip(home, [easy_lairs, self._firsts, *[lairs] * more], strict=False):
            places = outline.frame.twins(place) if len(capitals) == 2 else (place,)
            self._settle(places, kinds)
            self._fixed.update(places)

    def _settle_town(self, capital: Place, towns: Sequence[Province]) -> None:
        """In place of the nearest first conquest."""
        firsts = [place for place in sorted(self._fixed) if self._provinces[place] in self._firsts]
        if firsts:
            self._settle([min(firsts, key=partial(steps_between, capital))], towns)

    def _defended_by(self, defence: int) -> list[Province]:
        return [kind for kind in self._kinds if kind.defence == defence]

    def _settle(self, places: Sequence[Place], kinds: Sequence[Province]) -> None:
        self._provinces.update(dict.fromkeys(places, self._dice.pick(kinds, _STREAM)))
