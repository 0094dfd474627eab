"""How each card, Hero, Monster and civilization has done, and whether that stands out."""

from collections import Counter, defaultdict
from statistics import NormalDist
from typing import NamedTuple

from monumental_gui.content import Record
from monumental_gui.content.labels import labels_of
from monumental_gui.engine.words import Text, message
from monumental_gui.simulation.census import Rate, Uptake
from monumental_gui.simulation.estimates import share_of
from monumental_gui.workshop.balance.results import Results
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.naming import in_order
from monumental_gui.workshop.ours import Key

# Of a false alarm among all that are judged together. It is small, as they are judged after every game.
_RISK = 0.005
_FEWEST_TAKERS = 12
# However many the games, a smaller lead in wins is no news.
_NOTABLE_LEAD = 0.15
# Our Development cards are all taken more often.
_SELDOM = 0.2
_NEARLY_ALWAYS = 0.85

TOO_STRONG = message("Looks too strong")


class Standing(NamedTuple):
    key: Key
    is_own: bool
    has_typed_text: bool
    uptake: Uptake
    # The share of wins that it is held against.
    par: float
    # Empty unless it stands out.
    finding: Text = ""


def standings(results: Results) -> list[Standing]:
    """The pack's own, and then ours by section, the shortest first. In each, what stands out leads."""
    if not results.uptakes:
        return []
    draft = results.draft
    own = set(results.plan.wanted)
    pars = _pars(results)
    found = []
    for key in in_order(draft, {*results.uptakes, *map(Key._make, own)}):
        uptake = results.uptakes.get(key, Uptake())
        par = pars.get(key, results.even_share)
        one = Standing(key, key in own, _has_typed_text(draft, key), uptake, par)
        found.append(one if one.has_typed_text else one._replace(finding=_finding(results, one)))
    sizes = Counter(one.key.section for one in found)

    def place(one: Standing) -> tuple[int, str, bool]:
        section = "" if one.is_own else one.key.section
        return sizes[section], section, not one.finding

    return sorted(found, key=place)


def _finding(results: Results, one: Standing) -> Text:
    uptake = one.uptake
    judged = len(results.plan.wanted if one.is_own else results.uptakes)
    if wins_too_often(uptake.takers, one.par, judged):
        return TOO_STRONG
    if not uptake.dealt:
        return ""
    showcase = next(part.showcase for part in results.draft.ours.parts if one.key.section in part.sections)
    taken = share_of(uptake.taken, uptake.dealt)
    if taken.high < _SELDOM:
        return showcase.seldom_taken if uptake.taken else showcase.never_taken
    # Rivals may know a bargain and still not make the most of it.
    is_never_left = uptake.taken == uptake.dealt and taken.low > _NEARLY_ALWAYS
    return showcase.always_taken if one.is_own and is_never_left else ""


def wins_too_often(rate: Rate, par: float, among: int) -> bool:
    if rate.played < _FEWEST_TAKERS:
        return False
    wins = rate.estimate(z_among(among))
    return wins.low > par and wins.value >= par + _NOTABLE_LEAD


def z_among(judged: int) -> float:
    """Of a hundred cards some are lucky, so the more are judged, the surer each must be (Bonferroni)."""
    return NormalDist().inv_cdf(1 - _RISK / judged)


def _pars(results: Results) -> dict[Key, float]:
    """Who is ahead can afford more, so takers win more than their share. A record is held against its like.

    Each group counts as if it also had forty takers with an even share, which steadies it while it is small.
    """
    steady = Rate(40, 40 * results.even_share)
    groups: defaultdict[str, dict[Key, Rate]] = defaultdict(dict)
    for key, uptake in results.uptakes.items():
        groups[_likeness(results.draft, key)][key] = uptake.takers
    pars = {}
    for group in groups.values():
        played = sum(rate.played for rate in (steady, *group.values()))
        wins = sum(rate.wins for rate in (steady, *group.values()))
        for key, rate in group.items():
            pars[key] = max((wins - rate.wins) / (played - rate.played), results.even_share)
    return pars


def _likeness(draft: Draft, key: Key) -> str:
    """Such as that of all Classical Wonders."""
    values = draft.values(key)
    return repr([key.section, *(values[name] for name in labels_of(draft.struct(key)).summary)])


def _has_typed_text(draft: Draft, key: Key) -> bool:
    kind = draft.struct(key)
    if not issubclass(kind, Record):
        return False
    record = draft.content.records(key.section, kind).get(key.id)
    return record is not None and draft.ours.parts[0].showcase.has_typed_text(record)
