"""What the Pavilions report."""

from monumental_gui.games.monumental.model.events import SeatEvent
from monumental_gui.games.monumental.model.resources import Bundle
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.cards import PavilionId


class PavilionEvent(SeatEvent, frozen=True):
    pavilion: PavilionId
    line: int


class PavilionRaised(PavilionEvent, frozen=True):
    pass


class PavilionMoved(PavilionEvent, frozen=True):
    pass


class PavilionFired(PavilionEvent, frozen=True):
    # With the Gold that it had gathered.
    gains: Bundle


class PavilionGathered(PavilionEvent, frozen=True):
    gold: int
