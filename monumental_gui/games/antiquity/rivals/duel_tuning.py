"""Tunes a style of the duel: `python -m monumental_gui.games.antiquity.rivals.duel_tuning hard`."""

from dataclasses import replace

from monumental_gui.games.antiquity.model.ruleset import DUEL
from monumental_gui.games.antiquity.rivals.styles import DUEL_STYLES
from monumental_gui.games.antiquity.rivals.tuning import NUDGES, TUNER

# Actions and cards are worth less in a duel, so their weights take finer nudges.
FINER = {
    "action_price": (0.25, 0, 9),
    "opponent_draws": (0.4, 1, 6),
    "promise": (0.08, 0, 3),
    "page_damage": (0.7, 0, 9),
    "history_patience": (0.6, 0, 9),
    "exposure": (0.8, 0, 9),
}

main = replace(TUNER, styles=DUEL_STYLES, nudges=NUDGES | FINER, pace=0.01, options=(DUEL,)).command()

if __name__ == "__main__":
    main()
