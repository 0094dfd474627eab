"""Which games earn progress, and the stars that they have earned."""

from collections.abc import Iterable

from monumental_gui.engine.challenge import OWN
from monumental_gui.engine.words import Text, message
from monumental_gui.match import Match
from monumental_gui.match.records.results import Finished


def why_earns_nothing(
    *, free_rewind: bool = False, aided: bool = False, with_pack: bool = False, challenge: str = ""
) -> Text:
    """A sentence, or "" for a game that earns stars, a day of the streak or a rung."""
    if challenge.startswith(OWN):
        return message("A challenge from a file of your own earns no progress.")
    if free_rewind:
        return message("A game with free rewind earns no progress.")
    if with_pack:
        return message("A game with a pack earns no progress.")
    if aided:
        return message("A game earns no progress once a seat has been handed over or a copy has been played.")
    return ""


def why_match_earns_nothing(match: Match) -> Text:
    setup = match.game.setup
    # Saves of format 1 have no marks.
    handed_over = match.controllers != tuple(seat.kind for seat in setup.seats)
    aided = handed_over or bool(match.aided)
    return why_earns_nothing(
        free_rewind=match.free_rewind,
        aided=aided,
        with_pack=bool(setup.packs),
        challenge=match.heading().challenge_id,
    )


def earns(game: Finished) -> bool:
    first = game[0]
    aided = any(seat.aided for seat in game)
    why_not = why_earns_nothing(
        free_rewind=first.rewound, aided=aided, with_pack=first.with_pack, challenge=first.challenge
    )
    return not why_not and any(seat.is_person for seat in game)


def best_stars(games: Iterable[Finished]) -> dict[str, int]:
    """For each challenge that has been played to its end, even if for no star. Not for daily games."""
    best: dict[str, int] = {}
    for game in games:
        challenge = game[0].challenge
        if game[0].is_staged and earns(game):
            best[challenge] = max(best.get(challenge, 0), game[0].stars)
    return best
