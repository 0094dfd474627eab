"""Tunes a style by self-play: `python -m monumental_gui.games.monumental.rivals.tuning normal`."""

from monumental_gui.games.monumental.manifest import MONUMENTAL
from monumental_gui.games.monumental.rivals import plan
from monumental_gui.games.monumental.rivals.styles import STYLES
from monumental_gui.rivals.tuning import Tuner

NUDGES = {
    "production": (0.08, 0.1, 1),
    "science": (0.08, 0.1, 1),
    "military": (0.08, 0.1, 1),
    "gold": (0.08, 0.1, 1.5),
    "culture": (0.12, 0.1, 1.5),
    "growth": (0.025, 0, 0.3),
    "glut": (0.04, 0, 0.4),
    "unspent": (0.15, 0.2, 2),
    "effects": (0.2, 0.2, 2),
    "wares": (0.15, 0.2, 1.5),
    "income": (0.25, 0, 2),
    "fresh": (0.2, 0, 1.5),
    "idle": (0.2, 0, 1.5),
    "site": (0.2, 0, 1.5),
    "province": (0.3, -2, 2),
    "knowledge": (0.3, -1, 2),
    "wonder": (0.4, -2, 2),
    "policy": (0.4, -1, 3),
    "outpost": (0.4, -1, 2),
    "swing": (0.3, 0.1, 3),
    "pull": (0.15, 0, 1),
    "luck": (0.2, 0.1, 1.5),
    "caution": (0.15, 0, 1),
    "last_caution": (0.2, 0, 1.5),
    "spite": (0.25, 0, 1.5),
}

main = Tuner(MONUMENTAL, STYLES, lambda game, style: plan(game, style)[0], NUDGES, pace=0.008).command()

if __name__ == "__main__":
    main()
