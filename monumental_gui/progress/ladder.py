"""The ladder: the strongest opponents beaten with each civilization, and the game to play next."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from monumental_gui import catalog, starting
from monumental_gui.engine import SeatSetup, Setup
from monumental_gui.engine.words import Text, content_text, message, paragraph
from monumental_gui.match import Match
from monumental_gui.match.records.progress import Progress
from monumental_gui.match.records.results import Finished, Result
from monumental_gui.progress.earning import earns


class Rung(NamedTuple):
    """An opponent to beat."""

    kind: str
    level: int
    title: Text


class Ladder(NamedTuple):
    """A civilization's way up through the levels of a kind of seat, or through the rivals."""

    game: str
    # Empty in a game that has none.
    civ: str
    title: Text
    # The lowest first.
    rungs: tuple[Rung, ...]
    # How many lie at or below the highest that was beaten, and the winner's seat when that first happened.
    climbed: int = 0
    win: Result | None = None

    @property
    def next_rung(self) -> Rung | None:
        return self.rungs[self.climbed] if self.climbed < len(self.rungs) else None

    def height_of(self, seats: Sequence[Result | SeatSetup]) -> int:
        """That of the highest of these seats, counted from 1. It is 0 if none is on this ladder."""
        seated = {(seat.kind, seat.level) for seat in seats}
        return max((at for at, rung in enumerate(self.rungs, 1) if rung[:2] in seated), default=0)

    def setup(self, rung: Rung, name: str = "") -> Setup:
        seats = (SeatSetup(name=name, civ=self.civ or None), SeatSetup(rung.kind, level=rung.level))
        return Setup(self.game, seats, starting.random_seed())


class NextStep(NamedTuple):
    # For a button.
    label: Text
    # Whole sentences, which also tell of a rung that has just been climbed.
    advice: Text
    has_climbed: bool
    # None once every ladder of the game has been climbed to its top.
    setup: Setup | None

    def match(self) -> Match:
        assert self.setup
        return Match(starting.start(self.setup, starting.content_of(self.setup.game)))


def ladders(progress: Progress, game: str) -> list[Ladder]:
    """By civilization. Raises `SaveError`."""
    wins: dict[str, list[tuple[Result, list[Result]]]] = {}
    for seats in _counting(progress, game):
        # Nobody has beaten those with whom the win is shared.
        beaten = [seat for seat in seats if not seat.won]
        for seat in seats:
            if seat.is_person and seat.won:
                wins.setdefault(seat.civ, []).append((seat, beaten))
    found = []
    for ladder in unclimbed(game):
        for win, beaten in wins.get(ladder.civ, ()):
            if (height := ladder.height_of(beaten)) > ladder.climbed:
                ladder = ladder._replace(climbed=height, win=win)
        found.append(ladder)
    return found


def unclimbed(game: str) -> list[Ladder]:
    kinds = (module.seat_kind for module in catalog.modules_of(game).values() if module.seat_kind)
    tracks = [
        (kind.title, tuple(Rung(kind.id, level, _at_level(kind.title, level)) for level in kind.levels))
        for kind in kinds
    ]
    tracks.append(
        (message("Rivals"), tuple(Rung(kind.id, 0, kind.title) for kind in catalog.rivals_of(game)))
    )
    return [Ladder(game, civ, title, rungs) for civ in _civs(game) or [""] for title, rungs in tracks]


def next_step(progress: Progress, match: Match) -> NextStep:
    """After a match that is over, and whose result has been noted. Raises `SaveError`."""
    setup = match.game.setup
    winners = match.game.winners()
    people = [at for at, seat in enumerate(setup.seats) if seat.kind == catalog.HUMAN.id]
    player = next((at for at in people if at in winners), next(iter(people), 0))
    civ = setup.seats[player].civ or ""
    # The ladder that was played on comes first, then the civilization's other, then the least climbed.
    nearest = sorted(
        ladders(progress, setup.game),
        key=lambda one: (one.civ != civ, not one.height_of(setup.seats), one.climbed),
    )
    climbed = [one for one in nearest if one.win and one.win.id == match.id]
    news = [_new_best(one) for one in climbed]
    for ladder in nearest:
        if rung := ladder.next_rung:
            faced = ladder.height_of(setup.seats) if ladder.civ == civ and player not in winners else 0
            # Further up the same ladder, the label says enough.
            advice = paragraph([*news, "" if ladder in climbed else _advice(ladder, rung, lost_at=faced)])
            label = message("Next: {opponent}", opponent=rung.title)
            then = ladder.setup(rung, setup.seats[player].name)
            if not setup.challenge:
                then = replace(then, modules=setup.modules, options=setup.options)
            return NextStep(label, advice, bool(climbed), then)
    advice = paragraph([*news, message("You have climbed every ladder of this game to its top.")])
    return NextStep("", advice, bool(climbed), None)


def _counting(progress: Progress, game: str) -> Iterator[Finished]:
    """The earliest first. A challenge is staged, but the first try at a daily game is a fair fight."""
    first_tries = {one.id for one in progress.first_tries().values()}
    for seats in reversed(progress.games()):
        first = seats[0]
        if first.game == game and earns(seats) and (not first.challenge or first.id in first_tries):
            yield seats


def _at_level(kind: Text, level: int) -> Text:
    return message("{kind}, level {level}", kind=kind, level=level)


def _civs(game: str) -> dict[str, Text]:
    """Their names by id, those of the base game first."""
    civs = starting.content_of(game).data.get("civilizations", {})
    in_order = sorted(civs, key=lambda id: (civs[id].get("module", ""), id))
    return {id: content_text(civs[id]["name"]) for id in in_order}


def _new_best(ladder: Ladder) -> Text:
    opponent = ladder.rungs[ladder.climbed - 1].title
    if ladder.civ:
        civ = _civs(ladder.game)[ladder.civ]
        return message("A new best on the ladder as {civ}: {opponent}.", civ=civ, opponent=opponent)
    return message("A new best on the ladder: {opponent}.", opponent=opponent)


def _advice(ladder: Ladder, rung: Rung, lost_at: int) -> Text:
    if lost_at == ladder.climbed + 1:
        return message("To climb the ladder, try this opponent again with a new deal.")
    if ladder.civ:
        civ = _civs(ladder.game)[ladder.civ]
        return message("Next on the ladder as {civ}: {opponent}.", civ=civ, opponent=rung.title)
    return message("Next on the ladder: {opponent}.", opponent=rung.title)
