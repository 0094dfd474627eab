"""The numbers of the rulebook: the `[rules]` table of the content."""

from typing import Annotated

from msgspec import Meta, Struct

from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.resources import Positive, Quantity


class Numbers(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    starting_gold: Quantity
    # Each civilization adds its own Building and Knowledge.
    starting_deck: dict[CardId, Quantity]
    basic_piles: dict[CardId, Quantity]
    # With two seats it lies in two rows.
    display_size: Annotated[int, Meta(ge=2, le=8, multiple_of=2)]
    explorers: Annotated[int, Meta(ge=0, le=3)]
    # For each tile that an Explorer moves, each unit that moves or conquers, each unit across Water.
    explorer_cost: Positive
    unit_cost: Positive
    water_toll: Quantity
    progress_cost: Positive
    # The n-th Policy costs n times this.
    policy_cost: Positive
    outpost_soldiers: Positive
    wonder_defence: Quantity
    province_points: Quantity
    knowledge_points: Quantity
    wonder_points: Quantity
    policy_points: Quantity
    dominance_points: Quantity
