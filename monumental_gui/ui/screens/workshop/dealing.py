"""The game that Play begins."""

from msgspec.structs import replace

from monumental_gui.content import Content
from monumental_gui.match import Match
from monumental_gui.ui.screens.setup.draft import SetupDraft
from monumental_gui.ui.settings import LastSetup
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.trying import modules_touched


def match_with(draft: Draft, in_view: Key, name: str, last: LastSetup | None) -> Match:
    """The last set-up, with whatever shows the pack's work: its modules, its map, its civilization."""
    setup = SetupDraft(draft.ours.game, last and replace(last, packs=()))
    setup.content = Content(draft.content.data, (name,))
    touched = modules_touched(draft)
    for module in (touched & setup.switchable.keys()) - setup.modules.keys():
        setup.switch_module(module)
    # The one in view comes last, and so wins.
    for key in (*(key for key in draft.trails if draft.status(key) == "new"), in_view):
        if key.section == "maps":
            _play_on(setup, key.id)
        elif key.section == "civilizations":
            _play_as(setup, key.id)
    setup.deal()
    # The last game's modules need not suit this map, and there is no set-up screen to switch them off on.
    if setup.error:
        setup.modules = {id: amount for id, amount in setup.modules.items() if id in touched}
    return setup.match()


def _play_on(setup: SetupDraft, map: str) -> None:
    for count in setup.type.seats:
        if any(choice.id == map for choice in setup.entry.maps(setup.content, count)):
            while len(setup.seats) < count:
                setup.add_seat()
            del setup.seats[count:]
            setup.map = map


def _play_as(setup: SetupDraft, civ: str) -> None:
    setup.seats = [replace(seat, civ=None) if seat.civ == civ else seat for seat in setup.seats]
    setup.change_seat(0, civ=civ)
