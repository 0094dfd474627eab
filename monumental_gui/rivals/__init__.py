"""Computer players of ordinary seats. Each game's are in its own `rivals` package."""

from monumental_gui import catalog
from monumental_gui.engine import AnyGame, Dice, NotOnOffer
from monumental_gui.engine.words import message, tr
from monumental_gui.rivals.advice import Advice

__all__ = ["Advice", "advise"]


def advise(game: AnyGame, level: str, seed: int | None = None) -> Advice:
    """The next move at a level: "random", "easy", "normal", "hard", or "expert" if the game has one.

    The game is left as it was, and the same position always gets the same advice.
    Random play follows the game's own seed, unless it is given another.
    """
    if game.decision is None:
        raise NotOnOffer(tr("The game is over, so there is nothing to advise."))
    if level == "random":
        dice = Dice(game.setup.seed if seed is None else seed, {"random seat": game.state.decisions})
        option = dice.pick(game.decision.computer_options, "random seat")
        return Advice((option,), message("Any option will do."))
    # A game's rivals are never handed the real position.
    seen = game.imagined(game.decision.seat, seed=0)
    advice: Advice = catalog.GAMES[game.setup.game].load_rivals()(seen, level)
    return advice
