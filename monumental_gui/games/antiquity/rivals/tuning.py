"""Tunes a style by self-play: `python -m monumental_gui.games.antiquity.rivals.tuning hard --rounds 300`."""

from monumental_gui.games.antiquity.manifest import ANTIQUITY
from monumental_gui.games.antiquity.rivals import advice_in_style
from monumental_gui.games.antiquity.rivals.styles import STYLES
from monumental_gui.rivals.tuning import Tuner

NUDGES: dict[str, tuple[float, float, float]] = {
    "action_price": (0.8, 0, 9),
    "future_cards": (0.2, 0, 2),
    "opponent_draws": (0.4, 1, 4),
    "reserve": (1.5, 0, 12),
    "fame_trust": (0.2, 0, 1.5),
    "page_risk": (0.2, 0, 1),
    "promise": (0.4, 0, 3),
    "early_batch": (1.5, 0, 20),
    "fame_haste": (0.25, 0, 2),
    "early_score": (2.0, 1, 30),
    "page_damage": (1.0, 0, 9),
    "history_bar": (3.0, -20, 30),
    "history_patience": (1.0, 0, 9),
}

TUNER = Tuner(ANTIQUITY, STYLES, lambda game, style: advice_in_style(game, style).choices, NUDGES, pace=0.005)
main = TUNER.command()

if __name__ == "__main__":
    main()
