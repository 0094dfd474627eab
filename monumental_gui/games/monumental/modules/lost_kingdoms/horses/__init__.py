"""The Amazons' Horses: a resource that is kept, and that turns units into riders."""

from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.triggers import PiecesArrived
from monumental_gui.games.monumental.modules.lost_kingdoms.horses import mounting, riders, vocabulary, worth

# Importing the vocabulary is what makes its words known to the content.
__all__ = ["SECTIONS", "install", "vocabulary"]

SECTIONS = {riders.NUMBERS: riders.HorseNumbers}


def install(rules: Ruleset) -> None:
    riders.add_kinds(rules)
    hooks = rules.hooks
    hooks.actions.append(mounting.offer_mounting)
    hooks.on(PiecesArrived, mounting.dismount_at_home)
    hooks.values.append(worth.herd_and_riders)
    hooks.deed_rates["mount"] = worth.MOUNTS_IN_A_TURN
    hooks.shortlists[mounting.ChooseMounted] = worth.best_to_mount
    hooks.checks.append(riders.check)
