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
    SlotsActivated,
    TurnEnded,
)
from monumental_gui.games.monumental.modules.heroes.events import HeroReturned, Reason
from monumental_gui.games.monumental.modules.heroes.row import join_row
from monumental_gui.games.monumental.modules.heroes.state import (
    Deployment,
    HeroTable,
    deployment_of,
    holds_alone,
    post_of,
)


def set_deployment(game: Monumental, seat: int, deployment: Deployment | None) -> None:
    table = game.module_state(HeroTable)
    table.postings = put(table.postings, seat, deployment)


def send_back(game: Monumental, seat: int, deployment: Deployment, reason: Reason) -> None:
    lost = str(deployment.spot) if holds_alone(game, deployment) else ""
    set_deployment(game, seat, None)
    if deployment.place == "province":
        remove_pieces(game, str(deployment.spot), (deployment.hero,))
    join_row(game, deployment.hero)
    game.report(HeroReturned(seat, deployment.hero, reason, lost))


def _end_term(game: Monumental, seat: int, deployment: Deployment) -> list[Step]:
    send_back(game, seat, deployment, "served")
    return resolving(seat, deployment.hero, post_of(game, deployment).payoff)


def after_activation(game: Monumental, activated: SlotsActivated) -> Sequence[Step]:
    deployment = deployment_of(game, activated.seat)
    if deployment and deployment.spot in activated.slots:
        return _end_term(game, activated.seat, deployment)
    return ()


def after_card_left(game: Monumental, left: CardLeftDisplay) -> Sequence[Step]:
    steps: list[Step] = []
    for seat, deployment in enumerate(game.module_state(HeroTable).postings):
        if deployment and deployment.place == "display" and deployment.spot == left.card:
            steps += _end_term(game, seat, deployment)
    return steps


def after_deed(game: Monumental, deed: Deed) -> Sequence[Step]:
    if (deployment := deployment_of(game, deed.seat)) is None:
        return ()
    if deployment.place == "construction":
        served = deed.name == "complete_wonder" and deed.subject == deployment.spot
    else:
        served = deed.name == post_of(game, deployment).deed
    return _end_term(game, deed.seat, deployment) if served else ()


def after_turn(game: Monumental, ended: TurnEnded) -> Sequence[Step]:
    game.module_state(HeroTable).hired_this_turn = False
    deployment = deployment_of(game, ended.seat)
    if deployment and deployment.turns_left == 1:
        return _end_term(game, ended.seat, deployment)
    if deployment and deployment.turns_left:
        set_deployment(game, ended.seat, replace(deployment, turns_left=deployment.turns_left - 1))
    return ()


def after_march(game: Monumental, arrived: PiecesArrived) -> None:
    """Whatever is left in a lost or emptied Province goes to the Capital, so this covers those too."""
    deployment = deployment_of(game, arrived.seat)
    if deployment and deployment.hero in arrived.pieces:
        deployment = replace(deployment, spot=arrived.goal)
        if arrived.goal in game.rules.board.capitals:
            send_back(game, arrived.seat, deployment, "withdrawn")
        else:
            set_deployment(game, arrived.seat, deployment)
