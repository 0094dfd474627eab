"""What a click on each tile would do, or why it can do nothing."""

from msgspec.structs import replace

from monumental_gui.engine.words import Text
from monumental_gui.games.monumental.actions.conquest import Conquer, Muster, Proposal, propose
from monumental_gui.games.monumental.actions.explorers import Walk
from monumental_gui.games.monumental.actions.movement import March
from monumental_gui.games.monumental.effects.mapping import ChooseAnnexed
from monumental_gui.games.monumental.model.board import Tile, TileId
from monumental_gui.games.monumental.model.picks import PickTile
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Offer, tr


class TileOffers:
    """Of one moment."""

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        # The army that each conquest on offer would send.
        self.proposals: dict[TileId, Proposal] = {}
        self._offers: dict[TileId, Offer | None] = {}
        question = situation.question
        if isinstance(question, Muster):
            self._offer_rest(question)
        for conquer in situation.options(Conquer):
            self._offer_conquest(conquer)
        for pick in situation.options(PickTile):
            if isinstance(question, ChooseAnnexed):
                self._offer_conquest(pick, free=True)
            else:
                self._offers[pick.tile] = situation.pick(
                    pick, tr("Click to move here") if _is_moving(situation) else ""
                )

    def of(self, tile: Tile) -> Offer | None:
        situation = self._situation
        if tile.id in self._offers:
            return self._offers[tile.id]
        could_be_conquered = (
            tile.kind == "province" and situation.state.owners.get(tile.id) != situation.actor
        )
        if not (could_be_conquered or situation.options(PickTile)):
            return None
        return Offer(reason=situation.later(_why_not, tile))

    def _offer_rest(self, muster: Muster) -> None:
        situation = self._situation
        proposal = propose(situation.game, muster.seat, muster.target, muster.army, free=muster.free)
        first, *rest = proposal.choices
        self.proposals[muster.target] = proposal
        self._offers[muster.target] = situation.pick(first, tr("Click to send these"), tuple(rest))

    def _offer_conquest(self, option: Conquer | PickTile, *, free: bool = False) -> None:
        situation = self._situation
        proposal = propose(situation.game, situation.actor, option.tile, free=free)
        offer = situation.pick(option, tr("Click to conquer"), proposal.choices)
        if offer and proposal.choices:
            verb = tr("Right-click to pick the units yourself")
            offer = replace(offer, alternative=offer.choices[:1], alternative_verb=verb)
        self.proposals[option.tile] = proposal
        self._offers[option.tile] = offer


def _is_moving(situation: Situation) -> bool:
    return isinstance(situation.question, March | Walk)


def _why_not(situation: Situation, tile: Tile) -> Text:
    if not situation.options(PickTile):
        return situation.why_not(Conquer(tile.id))
    return tr("It is out of reach.") if _is_moving(situation) else tr("Choose one of the tiles that glow.")
