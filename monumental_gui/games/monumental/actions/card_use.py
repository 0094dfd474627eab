"""Using the effect of an activated card, a Warlord or a Policy: each once a turn."""

from collections.abc import Sequence

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.actions import Action, Budget
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import resolving, why_any_impossible
from monumental_gui.games.monumental.model.events import EffectUsed

_NOT_ACTIVE = message("It is not active this turn.")
_USED = message("You have used it this turn.")


def _why_unusable(game: Monumental, seat: int, source: str, copies: int) -> Text:
    """`copies` of the source are in force."""
    if not copies:
        return _NOT_ACTIVE
    if game.state.turn.used.count(source) >= copies:
        return _USED
    return why_any_impossible(game, seat, game.rules.sources[source].use)


class UseEffect(Action, frozen=True):
    source: str

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return _why_unusable(game, seat, self.source, game.powers(seat).usable.get(self.source, 0))

    def take(self, game: Monumental, seat: int) -> None:
        game.state.turn.used += (self.source,)
        game.report(EffectUsed(seat, self.source))
        game.push(*resolving(seat, self.source, game.rules.sources[self.source].use))


def offer_effects(game: Monumental, seat: int, budget: Budget) -> Sequence[Action]:
    offers = []
    for source, copies in budget.powers.usable.items():
        if not _why_unusable(game, seat, source, copies):
            offers.append(UseEffect(source))
    return offers
