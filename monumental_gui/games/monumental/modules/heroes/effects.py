"""Words for a Hero who stands on a card of the display."""

from typing import Literal

from monumental_gui.content.labels import Label, Labels, Site
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, BaseEffect, Number, word
from monumental_gui.games.monumental.effects.change_wording import COST_NAMES
from monumental_gui.games.monumental.effects.developing import ChooseBorrowed
from monumental_gui.games.monumental.model.ids import CardId
from monumental_gui.games.monumental.model.picks import PickOffered
from monumental_gui.games.monumental.model.resources import Positive
from monumental_gui.games.monumental.modules.heroes.state import HeroTable, deployment_of

_NOTHING_BENEATH = message("Your Hero stands on no card that would give anything.")


def _is_of_a_hero(site: Site) -> bool:
    return site.section == "heroes"


def _host(game: Monumental, seat: int) -> CardId:
    """The display's card beneath the seat's Hero; empty if there is none."""
    # A pack may put these words on any card, also in a game without Heroes.
    deployment = deployment_of(game, seat) if game.has_module_state(HeroTable) else None
    return str(deployment.spot) if deployment and deployment.place == "display" else ""


@word
class BorrowHost(BaseEffect, frozen=True):
    """Gain the resources of the display's card on which your Hero stands, and use its effect."""

    borrows = True

    labels = Labels(message("Use the card under your Hero"), fits=_is_of_a_hero)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if PickOffered(_host(game, seat)) in ChooseBorrowed(seat).options(game):
            return ""
        return _NOTHING_BENEATH

    def run(self, game: Monumental, seat: int, source: str) -> None:
        ChooseBorrowed(seat).answer(game, PickOffered(_host(game, seat)))

    def text(self) -> Text:
        return message("use the card beneath")


@word
class HostDiscount(BaseAbility, frozen=True):
    """The display's card on which your Hero stands costs you less, `by` so much, down to nothing."""

    number: Literal["building_cost", "knowledge_cost", "wonder_cost"]
    by: Positive

    labels = Labels(
        message("Cheapen the card under your Hero"),
        fits=_is_of_a_hero,
        number=Label(message("What"), names=COST_NAMES),
        by=Label(message("By")),
    )

    def changes(self) -> Number:
        return self.number

    def rank(self) -> int:
        # After any surcharge, like every discount.
        return 1

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return max(value - self.by, 0) if subject == _host(game, seat) else value

    def text(self) -> Text:
        return message("The card beneath costs you {by} less.", by=self.by)
