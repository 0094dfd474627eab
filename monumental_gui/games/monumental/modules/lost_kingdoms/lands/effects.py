"""An ability for hard terrain, and an effect for Market tokens."""

from collections.abc import Sequence

from monumental_gui.content.labels import Labels
from monumental_gui.engine import Question
from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import BaseAbility, BaseEffect, Number, word
from monumental_gui.games.monumental.model.picks import PickResources
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS

_NO_MARKET_TOKEN = message("Your Explorers have brought you no Market token yet.")


@word
class SafePassage(BaseAbility, frozen=True):
    labels = Labels(message("Pass any terrain unharmed"), group=LOST_KINGDOMS)

    def changes(self) -> Number:
        return "hardship"

    def change(self, game: Monumental, seat: int, value: int, subject: str) -> int:
        return 0

    def text(self) -> Text:
        return message("Terrain costs you no toll or Soldier.")


@word
class TradeAgain(BaseEffect, frozen=True):
    """Gain what one of your Market tokens shows. It stays as it is, cashed or not."""

    labels = Labels(message("Use a Market token again"), group=LOST_KINGDOMS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if game.state.players[seat].market_tokens else _NO_MARKET_TOKEN

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChooseWare(seat, source))

    def text(self) -> Text:
        return message("reuse one of your Market tokens")


class ChooseWare(Question, frozen=True):
    source: str

    def options(self, game: Monumental) -> Sequence[PickResources]:
        tokens = game.state.players[self.seat].market_tokens
        return list(dict.fromkeys(PickResources.of(game.rules.wares[token]) for token in tokens))

    def answer(self, game: Monumental, option: PickResources) -> None:
        game.gain(self.seat, option.bundle, self.source)

    def prompt(self, game: Monumental) -> Text:
        return message("choose what {source} gives you", source=game.rules.sources[self.source].title)
