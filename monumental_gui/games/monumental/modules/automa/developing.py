"""The automa takes cards from the display, builds Wonders and develops Policies, all for free."""

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.actions.display import acquire, on_display
from monumental_gui.games.monumental.actions.policies import develop_policy, remaining_policies
from monumental_gui.games.monumental.actions.wonders import (
    end_construction,
    raise_wonder,
    start_wonder,
    wonder_sites,
)
from monumental_gui.games.monumental.core.cards import Card, DevelopmentType
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.modules.automa.events import Obstacle, Outcome, TieBreaks
from monumental_gui.games.monumental.modules.automa.state import note
from monumental_gui.games.monumental.modules.automa.ties import Tie, lowest, narrow

_NO_CARD: dict[DevelopmentType, Obstacle] = {
    "building": "no_building",
    "knowledge": "no_knowledge",
    "wonder": "no_wonder",
}


def _offered(game: Monumental, kind: DevelopmentType) -> list[Card]:
    return [card for card in on_display(game) if card.type == kind]


def why_no_card(game: Monumental, seat: int, kind: DevelopmentType) -> Obstacle:
    return "" if _offered(game, kind) else _NO_CARD[kind]


def _pick(game: Monumental, kind: DevelopmentType, *, dearest: bool = False) -> tuple[CardId, TieBreaks]:
    space = {card: index for row in game.state.display for index, card in enumerate(row)}
    sign = -1 if dearest else 1
    cards, decided_by = narrow(
        lowest(_offered(game, kind), lambda card: sign * (card.cost + card.second_stage)),
        ("distance", lambda card: -space[card.id]),
        # By the name as it is written, so that a game is the same in every language.
        ("alphabet", lambda card: card.name.casefold()),
    )
    return cards[0].id, decided_by


def take_card(game: Monumental, seat: int, kind: DevelopmentType, *, dearest: bool) -> None:
    card, decided_by = _pick(game, kind, dearest=dearest)
    note(game, Outcome("took", card, decided_by=decided_by))
    acquire(game, seat, card)


def take_all_knowledge(game: Monumental, seat: int) -> None:
    for card in _offered(game, "knowledge"):
        note(game, Outcome("took", card.id))
        acquire(game, seat, card.id)


def why_no_wonder(game: Monumental, seat: int) -> Obstacle:
    return "" if game.state.players[seat].construction else why_no_card(game, seat, "wonder")


def build_wonder(game: Monumental, seat: int) -> None:
    if game.state.players[seat].construction:
        values = game.rules.board.values
        sites, decided_by = narrow(wonder_sites(game, seat), ("terrain", values.get))
        game.push(AutomaWonderSite(seat, sites, decided_by, end_construction(game, seat)))
    else:
        card, decided_by = _pick(game, "wonder")
        note(game, Outcome("started", card, decided_by=decided_by))
        start_wonder(game, seat, card)


class AutomaWonderSite(Tie, frozen=True):
    card: CardId

    def go_ahead(self, game: Monumental, tile: TileId, decided_by: TieBreaks) -> None:
        note(game, Outcome("completed", self.card, tile, decided_by))
        raise_wonder(game, self.seat, self.card, tile)

    def prompt(self, game: Monumental) -> Text:
        return message(
            "break a tie. Choose the Province for its Wonder, {card}", card=game.rules.cards[self.card].title
        )


def why_no_policy(game: Monumental, seat: int) -> Obstacle:
    return "" if remaining_policies(game, seat) else "no_policy"


def turn_up_policy(game: Monumental, seat: int) -> None:
    # The top of a shuffled pile is a random one, and this way the state holds no secret order.
    policy = game.state.dice.pick(remaining_policies(game, seat), f"automa policies {seat}")
    game.reveal("turned")
    note(game, Outcome("developed", policy))
    develop_policy(game, seat, policy)
