"""The numbers of the rulebook: the `[rules]` table of the content."""

from typing import Annotated

from msgspec import Meta, Struct

from monumental_gui.content.labels import Label, Labels
from monumental_gui.engine.words import message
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
    # The eras' counts give way to the cards that there are. A pack's `only_my_cards` sets it.
    deck_adapts: bool = False

    labels = Labels(
        message("Rules of the game"),
        icon="mdi6.book-open-variant",
        starting_gold=Label(message("Starting Gold"), message("What each seat begins with.")),
        starting_deck=Label(
            message("Starting deck"),
            message("Each civilization adds its own Building and Knowledge."),
            refers_to="cards",
            among=lambda card: card["type"] in ("building", "knowledge") and not card["era"],
        ),
        basic_piles=Label(
            message("Basic Buildings"),
            message("One to four piles, with the number of cards in each."),
            refers_to="cards",
            among=lambda card: card["type"] == "building" and not card["era"],
        ),
        display_size=Label(message("Display"), message("The Development cards that are on offer.")),
        explorers=Label(message("Explorers"), message("How many each seat has.")),
        explorer_cost=Label(
            message("Cost of exploring"), message("Military for each tile that an Explorer moves.")
        ),
        unit_cost=Label(
            message("Cost of marching"), message("Military for each unit that moves or conquers.")
        ),
        water_toll=Label(message("Toll for Water"), message("Extra Military for each unit that crosses it.")),
        progress_cost=Label(message("Cost of progress"), message("Science for scientific progress.")),
        policy_cost=Label(
            message("Cost of Policies"), message("In Culture. The second costs twice as much, and so on.")
        ),
        outpost_soldiers=Label(message("Soldiers for an Outpost"), message("How many it replaces.")),
        wonder_defence=Label(message("Defence of a Wonder"), message("What it adds to its Province.")),
        province_points=Label(message("Points per Province")),
        knowledge_points=Label(message("Points per Knowledge")),
        wonder_points=Label(message("Points per Wonder")),
        policy_points=Label(message("Points per Policy")),
        dominance_points=Label(
            message("Points for dominance"), message("For having the most in a category.")
        ),
        deck_adapts=Label(
            message("The deck adapts"),
            message("If an era lacks cards, others make up for them. “Only my cards” always does this."),
        ),
    )
