"""The final score, award by award."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from monumental_gui.engine import Score, ScoreLine
from monumental_gui.engine.wording import counted
from monumental_gui.games.antiquity.actions.building import builders
from monumental_gui.games.antiquity.model.cards import MonumentId
from monumental_gui.games.antiquity.model.state import Antiquity, History

Category = Literal["symbols", "pages", "histories", "monuments", "historians"]

# In the order of scoring.
CATEGORIES: dict[Category, str] = {
    "symbols": "Score actions",
    "pages": "Pages written",
    "histories": "Longest histories",
    "monuments": "Famous monuments",
    "historians": "Unused historians",
}
# What is earned during play, and cannot be lost.
EARNED: tuple[Category, ...] = ("symbols", "pages")


class RankedHistory(Struct, frozen=True):
    """`rank` counts from 1, and `points` is 0 below the ranks that pay."""

    rank: int
    history: History
    points: int


class Share(Struct, frozen=True):
    """What a builder takes of a monument's value, with what decides between two builders."""

    seat: int
    part: Literal["sole", "larger", "smaller"]
    points: int
    cards: int
    highest: int


class Award(Struct, frozen=True):
    """One step of the final score. `reason` leaves the player's name to whoever shows it."""

    category: Category
    seat: int
    count: int
    points: int
    reason: str
    monument: MonumentId | None = None


def ranked_histories(game: Antiquity) -> list[RankedHistory]:
    """Longest first. The sort is stable, so the earlier of two equals ranks higher.

    A history without pages has no rank.
    """
    awards = game.rules.numbers.history_awards
    with_pages = (history for history in game.state.histories if history.pages)
    histories = sorted(with_pages, key=lambda history: -len(history.pages))
    return [
        RankedHistory(index + 1, history, awards[index] if index < len(awards) else 0)
        for index, history in enumerate(histories)
    ]


def shares(game: Antiquity, monument: MonumentId) -> list[Share]:
    """The leading builder first. Nobody takes anything for a monument without fame."""
    rules, fame = game.rules, game.state.fame.get(monument, 0)
    standings = []
    for seat in builders(game, monument):
        stack = game.state.players[seat].monuments[monument]
        standings.append((len(stack), max(rules.cards[card].number for card in stack), seat))
    parts: list[tuple[Literal["sole", "larger", "smaller"], tuple[int, ...]]] = (
        [("sole", rules.numbers.sole_builder)]
        if len(standings) == 1
        else [("larger", rules.numbers.larger_share), ("smaller", rules.numbers.smaller_share)]
    )
    return [
        Share(seat, part, track[fame - 1] if fame else 0, cards, highest)
        for (cards, highest, seat), (part, track) in zip(sorted(standings, reverse=True), parts, strict=False)
    ]


def pages_written(game: Antiquity, seat: int) -> int:
    return sum(len(history.pages) for history in game.state.histories if history.seat == seat)


def final_awards(game: Antiquity) -> list[Award]:
    """Every step of the score if the game ended now, in the order of `CATEGORIES`."""
    rules, players = game.rules, game.state.players
    awards = [
        Award("symbols", seat, player.scored, player.scored, "Scored with symbols")
        for seat, player in enumerate(players)
        if player.scored
    ]
    awards += (
        Award("pages", seat, pages, pages * rules.numbers.points_per_page, f"Wrote {counted(pages, 'page')}")
        for seat in range(len(players))
        if (pages := pages_written(game, seat))
    )
    awards += (
        Award("histories", ranked.history.seat, 1, ranked.points, _history_reason(ranked))
        for ranked in ranked_histories(game)
        if ranked.points
    )
    for monument in rules.monuments:
        if monument in game.state.fame:
            awards += _monument_awards(game, monument)
    awards += (
        Award("historians", seat, left, -left * rules.historian_penalty, counted(left, "unused historian"))
        for seat, player in enumerate(players)
        if (left := player.historians) and rules.historian_penalty
    )
    return awards


def scores(game: Antiquity, categories: Collection[Category] = CATEGORIES) -> list[Score]:
    awards = final_awards(game)

    def line(seat: int, category: Category) -> ScoreLine:
        won = [award for award in awards if (award.seat, award.category) == (seat, category)]
        count, points = sum(award.count for award in won), sum(award.points for award in won)
        return ScoreLine(category, CATEGORIES[category], count, points)

    seats = range(len(game.state.players))
    return [Score(tuple(line(seat, category) for category in categories)) for seat in seats]


def _history_reason(ranked: RankedHistory) -> str:
    return f"History ranked {ranked.rank}, with {counted(len(ranked.history.pages), 'page')}"


def _monument_awards(game: Antiquity, monument: MonumentId) -> list[Award]:
    split = shares(game, monument)
    first, last = split[0], split[-1]
    title = f"{game.rules.monuments[monument].name} at fame {game.state.fame[monument]}"

    def standing(share: Share, other: Share) -> str:
        if share.part == "sole":
            return "sole builder"
        if share.cards == other.cards:
            return (
                f"{share.part} share, with as many cards and the {share.highest} against the {other.highest}"
            )
        return f"{share.part} share, with {counted(share.cards, 'card')} against {other.cards}"

    return [
        Award("monuments", share.seat, 1, share.points, f"{title}: {standing(share, other)}", monument)
        for share, other in zip(split, (last, first), strict=False)
    ]
