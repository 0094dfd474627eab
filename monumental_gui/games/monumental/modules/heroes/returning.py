"""What makes a deployed Hero go back to the row."""

from collections.abc import Sequence

from msgspec.structs import replace

from monumental_gui.engine import Step
from monumental_gui.games.monumental.actions.territory import remove_pieces
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import resolving
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.model.triggers import (
    CardLeftDisplay,
    Deed,
    PiecesArrived,
    SlotActivated,
    TurnEnded,
)
from monumental_gui.games.monumental.modules.heroes.events import HeroReturned, Reason
from monumental_gui.games.monumental.modules.heroes.row import join_row
from monumental_gui.games.monumental.modules.heroes.state import (
    HeroTable,
    Posting,
    holds_alone,
    post_of,
    posting_of,
)


def set_posting(game: Monumental, seat: int, posting: Posting | None) -> None:
    table = game.module_state(HeroTable)
    table.postings = put(table.postings, seat, posting)


def send_back(game: Monumental, seat: int, posting: Posting, reason: Reason) -> None:
    lost = str(posting.spot) if holds_alone(game, posting) else ""
    set_posting(game, seat, None)
    if posting.place == "province":
        remove_pieces(game, str(posting.spot), (posting.hero,))
    join_row(game, posting.hero)
    game.report(HeroReturned(seat, posting.hero, reason, lost))


def _end_term(game: Monumental, seat: int, posting: Posting) -> list[Step]:
    send_back(game, seat, posting, "served")
    return resolving(seat, posting.hero, post_of(game, posting).payoff)


def after_activation(game: Monumental, activated: SlotActivated) -> Sequence[Step]:
    posting = posting_of(game, activated.seat)
    return _end_term(game, activated.seat, posting) if posting and posting.spot == activated.slot else ()


def after_card_left(game: Monumental, left: CardLeftDisplay) -> Sequence[Step]:
    steps: list[Step] = []
    for seat, posting in enumerate(game.module_state(HeroTable).postings):
        if posting and posting.place == "display" and posting.spot == left.card:
            steps += _end_term(game, seat, posting)
    return steps


def after_deed(game: Monumental, deed: Deed) -> Sequence[Step]:
    if (posting := posting_of(game, deed.seat)) is None:
        return ()
    if posting.place == "construction":
        served = deed.name == "complete_wonder" and deed.subject == posting.spot
    else:
        served = deed.name == post_of(game, posting).deed
    return _end_term(game, deed.seat, posting) if served else ()


def after_turn(game: Monumental, ended: TurnEnded) -> Sequence[Step]:
    game.module_state(HeroTable).hired_this_turn = False
    posting = posting_of(game, ended.seat)
    if posting and posting.turns_left == 1:
        return _end_term(game, ended.seat, posting)
    if posting and posting.turns_left:
        set_posting(game, ended.seat, replace(posting, turns_left=posting.turns_left - 1))
    return ()


def after_march(game: Monumental, arrived: PiecesArrived) -> None:
    """Whatever is left in a lost or emptied Province goes to the Capital, so this covers those too."""
    posting = posting_of(game, arrived.seat)
    if posting and posting.hero in arrived.pieces:
        posting = replace(posting, spot=arrived.goal)
        if arrived.goal in game.rules.board.capitals:
            send_back(game, arrived.seat, posting, "withdrawn")
        else:
            set_posting(game, arrived.seat, posting)
