"""The final score, award by award."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct

from monumental_gui.engine import Score, ScoreLine
from monumental_gui.engine.words import Message, message, plural
from monumental_gui.games.antiquity.actions.building import builders
from monumental_gui.games.antiquity.model.cards import MonumentId
from monumental_gui.games.antiquity.model.ruleset import SharePart
from monumental_gui.games.antiquity.model.state import Antiquity, History

Category = Literal["symbols", "pages", "histories", "monuments", "historians"]

# In the order of scoring.
CATEGORIES: dict[Category, Message] = {
    "symbols": message("Score actions"),
    "pages": message("Pages written"),
    "histories": message("Longest histories"),
    "monuments": message("Famous monuments"),
    "historians": message("Unused historians"),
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
    part: SharePart
    points: int
    cards: int
    highest: int


class Award(Struct, frozen=True):
    """One step of the final score. `reason` leaves the player's name to whoever shows it."""

    category: Category
    seat: int
    count: int
    points: int
    reason: Message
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
    fame = game.state.fame.get(monument, 0)
    standings = [
        (game.rules.standing(game.state.players[seat].monuments[monument]), seat)
        for seat in builders(game, monument)
    ]
    parts: tuple[SharePart, ...] = ("sole",) if len(standings) == 1 else ("larger", "smaller")
    return [
        Share(seat, part, game.rules.share_points(part, fame), cards, highest)
        for ((cards, highest), seat), part in zip(sorted(standings, reverse=True), parts, strict=False)
    ]


def pages_written(game: Antiquity, seat: int) -> int:
    return sum(len(history.pages) for history in game.state.histories if history.seat == seat)


def final_awards(game: Antiquity) -> list[Award]:
    """Every step of the score if the game ended now, in the order of `CATEGORIES`."""
    return [
        *_symbol_awards(game),
        *_page_awards(game),
        *_history_awards(game),
        *_monument_awards(game),
        *_penalties(game),
    ]


def scores(game: Antiquity, categories: Collection[Category] = CATEGORIES) -> list[Score]:
    awards = final_awards(game)

    def line(seat: int, category: Category) -> ScoreLine:
        won = [award for award in awards if (award.seat, award.category) == (seat, category)]
        count = sum(award.count for award in won)
        points = sum(award.points for award in won)
        return ScoreLine(category, CATEGORIES[category], count, points)

    seats = range(len(game.state.players))
    return [Score(tuple(line(seat, category) for category in categories)) for seat in seats]


def _symbol_awards(game: Antiquity) -> Iterator[Award]:
    for seat, player in enumerate(game.state.players):
        if player.scored:
            yield Award("symbols", seat, player.scored, player.scored, message("Scored with symbols."))


def _page_awards(game: Antiquity) -> Iterator[Award]:
    for seat in range(len(game.state.players)):
        if pages := pages_written(game, seat):
            reason = plural("Wrote {n} page.", "Wrote {n} pages.", pages)
            yield Award("pages", seat, pages, game.rules.points_for_pages(pages), reason)


def _history_awards(game: Antiquity) -> Iterator[Award]:
    for ranked in ranked_histories(game):
        if ranked.points:
            reason = plural(
                "History ranked {rank}, with {n} page.",
                "History ranked {rank}, with {n} pages.",
                len(ranked.history.pages),
                rank=ranked.rank,
            )
            yield Award("histories", ranked.history.seat, 1, ranked.points, reason)


def _monument_awards(game: Antiquity) -> Iterator[Award]:
    for monument in game.rules.monuments.values():
        if fame := game.state.fame.get(monument.id):
            split = shares(game, monument.id)
            for share, other in zip(split, reversed(split), strict=True):
                reason = _why_share(share, other, monument=monument.title, fame=fame)
                yield Award("monuments", share.seat, 1, share.points, reason, monument.id)


def _why_share(share: Share, other: Share, **arguments: object) -> Message:
    if share.part == "sole":
        return message("{monument} at fame {fame}: sole builder.", **arguments)
    if share.cards == other.cards:
        arguments |= {"highest": share.highest, "other": other.highest}
        if share.part == "larger":
            return message(
                "{monument} at fame {fame}: larger share, "
                "with as many cards and the {highest} against the {other}.",
                **arguments,
            )
        return message(
            "{monument} at fame {fame}: smaller share, "
            "with as many cards and the {highest} against the {other}.",
            **arguments,
        )
    if share.part == "larger":
        return plural(
            "{monument} at fame {fame}: larger share, with {n} card against {other}.",
            "{monument} at fame {fame}: larger share, with {n} cards against {other}.",
            share.cards,
            other=other.cards,
            **arguments,
        )
    return plural(
        "{monument} at fame {fame}: smaller share, with {n} card against {other}.",
        "{monument} at fame {fame}: smaller share, with {n} cards against {other}.",
        share.cards,
        other=other.cards,
        **arguments,
    )


def _penalties(game: Antiquity) -> Iterator[Award]:
    for seat, player in enumerate(game.state.players):
        if penalty := game.rules.penalty_for(player.historians):
            reason = plural("{n} unused historian.", "{n} unused historians.", player.historians)
            yield Award("historians", seat, player.historians, -penalty, reason)
