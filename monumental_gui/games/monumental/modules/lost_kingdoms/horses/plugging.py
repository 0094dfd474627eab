"""Where the Horses plug in."""

from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.triggers import PiecesArrived
from monumental_gui.games.monumental.modules.lost_kingdoms.horses import advice, mounting, riders
from monumental_gui.games.monumental.modules.lost_kingdoms.reach import resource_may_come_up

SECTIONS = {riders.NUMBERS: riders.HorseNumbers}


def install(rules: Ruleset) -> None:
    riders.add_kinds(rules)
    hooks = rules.hooks
    hooks.checks.append(riders.check)
    if not resource_may_come_up(rules, riders.HORSES):
        return
    hooks.actions.append(mounting.offer_mounting)
    hooks.on(PiecesArrived, mounting.dismount_at_home)
    hooks.values.append(advice.herd_and_riders)
    hooks.deed_rates["mount"] = advice.MOUNTS_IN_A_TURN
    hooks.shortlists[mounting.ChooseMounted] = advice.best_to_mount
    hooks.purposes.append(advice.purpose)
