"""The measures as tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import fmean

from rich.console import Group
from rich.table import Table

from monumental_gui.cli.statistics import table_of
from monumental_gui.cli.variety import measures
from monumental_gui.cli.variety.measures import Notes, Share
from monumental_gui.cli.variety.notes import Fixture, Happening, Note
from monumental_gui.content import Content
from monumental_gui.engine import Setup

# So many of the cards that are taken least, and of those that are taken most, are listed.
_EXTREMES = 8
_HELD = ("provinces", "knowledge", "wonders", "policies")


def report(notes: Mapping[Fixture, Note], run: Setup, content: Content) -> Group:
    """Only the points lost come from games in which something was forbidden."""
    free = [note for fixture, note in notes.items() if not fixture.without]
    overview = table_of(["Measure", "Value", "Sample", "Detail"], {})
    overview.columns[-1].no_wrap = False
    for what, loss in measures.losses(notes, run).items():
        lead = f"of its lead: {loss.lead}"
        overview.add_row(f"Points lost without {what}", str(loss.points), f"{loss.pairs} pairs", lead)
    for row in _overview(free, content.data["rules"]["basic_piles"]):
        overview.add_row(*row)
    tables = (overview, _civilizations(free), _maps(free), _cards(free), _heroes(free), _monsters(free))
    rounds = _mean(note.rounds for note in free)
    heading = f"Games: {len(free)}. Mean rounds: {rounds}. Mean winner's score: {_winning_score(free)}."
    return Group(heading, *(table for table in tables if table.rows))


def _overview(notes: Notes, basic: Mapping[str, int]) -> Iterator[tuple[str, ...]]:
    games = f"{len(notes)} games"
    yield "An attack before the last two rounds", str(measures.early_attacks(notes)), games
    yield "Development cards that two games share", str(measures.shared_cards(notes)), games
    firsts = {
        f"{civ}: {policy}": share
        for civ, counts in measures.first_policies(notes).items()
        for policy, share in measures.shares_of(counts).items()
    }
    for name in _rising(firsts)[-1:]:
        yield "Likeliest first Policy", str(firsts[name]), f"{firsts[name].whole} seats", name
    yield "Policy dominance is tied", str(measures.tied_policies(notes)), games
    bought = measures.basic_buildings(notes, basic)
    for id in _rising(bought)[:1]:
        yield "Rarest Basic Building", str(bought[id]), f"{bought[id].whole} bought", _listed(bought)
    if taken := measures.taken_when_dealt(notes):
        fewest = min(share.whole for share in taken.values())
        yield "A card is taken when dealt", _span(taken), f"{fewest}+ deals each", f"{len(taken)} cards"
    late = measures.late_monsters(notes)
    yield "Monsters wake in the last three rounds", str(late), f"{late.whole} woken"
    wins = measures.civilization_wins(notes)
    yield "Civilizations win", _span(wins), f"{min(share.whole for share in wins.values())}+ games each"
    seats = {f"seat {seat}": measures.seat_wins(notes, seat) for seat in range(len(notes[0].seats))}
    yield "The second seat wins", str(seats["seat 1"]), games, _listed(seats)


def _civilizations(notes: Notes) -> Table:
    rows = {}
    firsts = measures.first_policies(notes)
    for civ, wins in measures.civilization_wins(notes).items():
        played = [(note, at, seat) for note in notes for at, seat in enumerate(note.seats) if seat.civ == civ]
        first = measures.shares_of(firsts[civ])
        rows[civ] = [
            str(wins.whole),
            str(wins),
            _mean(seat.total for *_, seat in played),
            _mean(len(note.all("attack", at)) for note, at, _ in played),
            *(_mean(seat.counts[held] for *_, seat in played) for held in _HELD),
            _mean(seat.gold_gained for *_, seat in played),
            _mean(len(note.all("hero_hired", at)) for note, at, _ in played),
            _mean(seat.counts["monsters"] for *_, seat in played),
            _listed({policy: first[policy] for policy in _rising(first)[-1:]}),
        ]
    headings = ["Games", "Wins", "Score", "Att.", "Prov.", "Know.", "Wond.", "Pol.", "Gold", "Her.", "Mon."]
    return table_of(["Civilization", *headings, "First Policy"], rows)


def _maps(notes: Notes) -> Table:
    by_map = defaultdict(list)
    for note in notes:
        by_map[note.map].append(note)
    rows = {
        map: [
            str(len(games)),
            str(measures.early_attacks(games)),
            _mean(len(note.all("attack")) for note in games),
            str(measures.seat_wins(games, 1)),
            _winning_score(games),
            str(measures.late_monsters(games)),
        ]
        for map, games in by_map.items()
    }
    headings = ["Games", "Early attack", "Attacks", "Second seat wins", "Winner's score", "Late Monsters"]
    return table_of(["Map", *headings], rows)


def _cards(notes: Notes) -> Table:
    taken = measures.taken_when_dealt(notes)
    order = _rising(taken)
    table = table_of(["Least taken", "Dealt", "Taken", "Most taken", "Dealt", "Taken"], {})
    for pair in zip(order[:_EXTREMES], reversed(order), strict=False):
        table.add_row(*(cell for card in pair for cell in (card, str(taken[card].whole), str(taken[card]))))
    return table


def _heroes(notes: Notes) -> Table:
    hirings = _by_subject(notes, "hero_hired")
    rows = {}
    for hero, appearances in _by_subject(notes, "hero_appeared").items():
        hired = hirings[hero]
        places = measures.shares_of(Counter(hiring.place for _, hiring in hired))
        wins = Share.of(note.seats[hiring.seat].win for note, hiring in hired if hiring.seat is not None)
        rows[hero] = [str(len(appearances)), str(len(hired)), str(wins), _listed(places)]
    return table_of(["Hero", "Appeared", "Hired", "Hirer wins", "Places"], rows)


def _monsters(notes: Notes) -> Table:
    attacks = _by_subject(notes, "monster_attacked")
    defeats = _by_subject(notes, "monster_defeated")
    rows = {
        monster: [
            str(len(woken)),
            _mean(woke.round for _, woke in woken),
            str(Share.of(note.is_in_last(3, woke) for note, woke in woken)),
            f"{len(attacks[monster]) / len(woken):.1f}",
            str(Share(len(defeats[monster]), len(woken))),
        ]
        for monster, woken in _by_subject(notes, "monster_arrived").items()
    }
    return table_of(["Monster", "Woke", "In round", "Late", "Attacks", "Defeated"], rows)


def _by_subject(notes: Notes, type: str) -> defaultdict[str, list[tuple[Note, Happening]]]:
    found = defaultdict(list)
    for note in notes:
        for happening in note.all(type):
            found[happening.subject].append((note, happening))
    return found


def _winning_score(notes: Notes) -> str:
    return _mean(max(seat.total for seat in note.seats) for note in notes)


def _mean(numbers: Iterable[float]) -> str:
    return f"{fmean(numbers):.1f}"


def _rising(shares: Mapping[str, Share]) -> list[str]:
    return sorted(shares, key=lambda name: (shares[name].ratio, name))


def _span(shares: Mapping[str, Share]) -> str:
    order = _rising(shares)
    return f"{shares[order[0]]} to {shares[order[-1]]}"


def _listed(shares: Mapping[str, Share]) -> str:
    return ", ".join(f"{name} {shares[name]}" for name in sorted(shares))
