"""The game that Play begins."""

from msgspec.structs import replace

from monumental_gui.content import Content
from monumental_gui.content.showcase import Wanted
from monumental_gui.match import Match
from monumental_gui.ui.screens.setup.draft import SetupDraft
from monumental_gui.ui.settings import LastSetup
from monumental_gui.workshop.draft import Draft
from monumental_gui.workshop.ours import Key
from monumental_gui.workshop.trying import modules_touched

# Enough to find nearly always a deal with any one card.
_MOST_DEALS = 30


def match_with(draft: Draft, in_view: Key, name: str, last: LastSetup | None) -> Match:
    """The last set-up, with whatever shows the pack's work: its modules, its map, its civilization."""
    setup = SetupDraft(draft.ours.game, last and replace(last, packs=()))
    setup.content = Content(draft.content.data, (name,))
    touched = modules_touched(draft)
    for module in (touched & setup.switchable.keys()) - setup.modules.keys():
        setup.switch_module(module)
    added = [key for key in draft.trails if draft.status(key) == "new"]
    # The one in view comes last, and so wins.
    for key in (*added, in_view):
        if key.section == "maps":
            _play_on(setup, key.id)
        elif key.section == "civilizations":
            _play_as(setup, key.id)
    setup.deal()
    # The last game's modules need not suit this map, and there is no set-up screen to switch them off on.
    if setup.error:
        setup.modules = {id: amount for id, amount in setup.modules.items() if id in touched}
        setup.deal()
    is_own = in_view.id and draft.status(in_view) in ("changed", "new")
    _deal_to_show(setup, [in_view] if is_own else added[-1:])
    return setup.match()


def _deal_to_show(setup: SetupDraft, wanted: Wanted) -> None:
    """A game has under half of the cards, and whoever has just made one wants to see it soon."""
    showcase = setup.type.showcase
    if setup.dealt:
        setup.options.update(showcase.arranged(setup.dealt.setup, setup.content, wanted).options)
    waits: dict[str, float] = {}
    for _ in range(_MOST_DEALS):
        setup.roll_seed()
        setup.deal()
        waits[setup.seed] = showcase.wait_for(setup.dealt, wanted) if setup.dealt else 0
        if not waits[setup.seed]:
            return
    setup.seed = min(waits, key=waits.__getitem__)
    setup.deal()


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
