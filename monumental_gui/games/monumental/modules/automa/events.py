"""What the automa reports: enough to show its turn card by card, without the state."""

from typing import Literal

from msgspec import Struct

from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.model.events import SeatEvent
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.modules.automa.cards import ActionId, Drawing

Occasion = Literal["turn", "edict", "nexus", Drawing]
Result = Literal["done", "impossible", "unaffordable"]
TieBreak = Literal["distance", "alphabet", "terrain", "map_order", "production_token", "neighbour", "dice"]
TieBreaks = tuple[TieBreak, ...]
# Why an action is impossible; empty if it is not.
Obstacle = Literal[
    "",
    "no_building",
    "no_knowledge",
    "no_wonder",
    "no_policy",
    "no_army",
    "no_target",
    "no_market",
    "no_goal",
    "no_more_draws",
    "no_such_card",
    "no_card_left",
    "empty_nexus",
    "no_effect",
]


class Outcome(Struct, frozen=True, omit_defaults=True):
    """One thing that an action brought about. Fields that do not concern it stay empty."""

    kind: Literal[
        "took",
        "started",
        "completed",
        "developed",
        "conquered",
        "stepped",
        "collected",
        "traded",
        "caught",
        "returned",
        "rebuilt",
        "discarded",
        "removed",
        "added_to_nexus",
    ]
    card: CardId = ""
    tile: TileId = ""
    # Those that narrowed the choice, in order.
    decided_by: TieBreaks = ()
    # Of a conquest.
    defence: int = 0
    loser: int | None = None
    # Of a step: who took it, and towards which Market.
    explorer: int | None = None
    goal: TileId = ""
    # The source that a bold automa's Explorer made for there, or has caught.
    quarry: str = ""
    # One of its own cards, which it turned over without playing it.
    action_card: str = ""


class AutomaCard(SeatEvent, frozen=True):
    card: str
    # Counts this turn's cards from 0, passed-over ones too.
    number: int
    why: Occasion
    passed_over: bool
    # The places in `ActionCard.lines` that will be carried out, in order. One may come twice.
    lines: tuple[int, ...]
    # The deck was empty, and was rebuilt from the discards for this draw.
    rebuilt: bool


class AutomaAction(SeatEvent, frozen=True):
    action: ActionId
    result: Result
    paid: int
    gold_before: int
    gold_after: int
    # The card, its `AutomaCard.number`, and the place in its lines.
    card: str
    number: int
    line: int
    obstacle: Obstacle
    outcomes: tuple[Outcome, ...]
