"""The words by which cards work on Pavilions, count them and react to them."""

from collections.abc import Sequence

from monumental_gui.content.labels import Labels
from monumental_gui.engine.words import Text, message, message_in, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import BaseEffect, word
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.effects.tallies import TALLIES, Tally
from monumental_gui.games.monumental.model.picks import PickBranch
from monumental_gui.games.monumental.model.triggers import DEEDS
from monumental_gui.games.monumental.modules.lost_kingdoms.menus import LOST_KINGDOMS
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.events import PavilionMoved
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.firing import (
    FirePavilions,
    fire,
    gather,
    gold_to_gather,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import (
    LINE_NAMES,
    active_lines,
    pavilion_at,
    set_site,
    sites_of,
)

_NONE_TO_REPEAT = message("No Pavilion of yours has fired exactly once this turn.")
_NONE_IDLE = message("You have no idle Pavilion.")
_NO_ACTIVE_LINE = message("No line of your city is active.")
_NONE_WITH_ROOM = message("No Pavilion of yours has room for Gold.")

DEEDS.add("raise_pavilion", message_in("deed", "raise a Pavilion"))
DEEDS.add("fire_pavilion", message_in("deed", "fire a Pavilion"))
TALLIES.add(
    "pavilions",
    Tally(
        message_in("per one", "Pavilion"),
        message_in("counted", "Pavilions"),
        lambda n: plural("{n} Pavilion", "{n} Pavilions", n),
        lambda game, seat: sum(site.raised for site in sites_of(game, seat)),
    ),
)


class SiteQuestion(BranchQuestion, frozen=True):
    """Its branches are the lines of the seat's city."""

    is_base = True

    def lines(self, game: Monumental) -> Sequence[int]:
        raise NotImplementedError

    def options(self, game: Monumental) -> Sequence[PickBranch]:
        return [PickBranch(line) for line in self.lines(game)]

    def label(self, game: Monumental, branch: int) -> Text:
        return message("Choose {card}", card=pavilion_at(game, self.seat, branch).title)


@word
class RepeatPavilion(BaseEffect, frozen=True):
    """A Pavilion that has fired fires again. None does a third time, so that no pack can go on for ever."""

    labels = Labels(message("Fire a Pavilion again"), group=LOST_KINGDOMS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if ChoosePavilionToRepeat(seat).lines(game) else _NONE_TO_REPEAT

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChoosePavilionToRepeat(seat))

    def text(self) -> Text:
        return message("fire a Pavilion again")


class ChoosePavilionToRepeat(SiteQuestion, frozen=True):
    def lines(self, game: Monumental) -> Sequence[int]:
        return [line for line, site in enumerate(sites_of(game, self.seat)) if site.firings == 1]

    def answer(self, game: Monumental, option: PickBranch) -> None:
        fire(game, self.seat, option.branch)

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Pavilion that fires again")


@word
class MovePavilion(BaseEffect, frozen=True):
    """An idle Pavilion changes places with whatever is on an active line, and so fires."""

    labels = Labels(message("Move a Pavilion and fire it"), group=LOST_KINGDOMS)

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        if not active_lines(game, seat):
            return _NO_ACTIVE_LINE
        return "" if ChoosePavilionToMove(seat).lines(game) else _NONE_IDLE

    def run(self, game: Monumental, seat: int, source: str) -> None:
        game.push(ChoosePavilionToMove(seat))

    def text(self) -> Text:
        return message("move an idle Pavilion to an active line")


class ChoosePavilionToMove(SiteQuestion, frozen=True):
    def lines(self, game: Monumental) -> Sequence[int]:
        active = active_lines(game, self.seat)
        sites = enumerate(sites_of(game, self.seat))
        return [line for line, site in sites if site.raised and not site.firings and line not in active]

    def answer(self, game: Monumental, option: PickBranch) -> None:
        game.push(ChooseLineForPavilion(self.seat, option.branch))

    def prompt(self, game: Monumental) -> Text:
        return message("choose the Pavilion to move")


class ChooseLineForPavilion(SiteQuestion, frozen=True):
    start: int

    def lines(self, game: Monumental) -> Sequence[int]:
        return active_lines(game, self.seat)

    def answer(self, game: Monumental, option: PickBranch) -> None:
        seat = self.seat
        goal = option.branch
        sites = sites_of(game, seat)
        set_site(game, seat, goal, sites[self.start])
        set_site(game, seat, self.start, sites[goal])
        game.report(PavilionMoved(seat, sites[self.start].pavilion, goal))
        game.push(FirePavilions(seat))

    def label(self, game: Monumental, branch: int) -> Text:
        # Translators: a line of the city, such as "the top row".
        return message("Move it to {line}", line=LINE_NAMES[branch])

    def prompt(self, game: Monumental) -> Text:
        pavilion = pavilion_at(game, self.seat, self.start)
        return message("choose the site that {pavilion} moves to", pavilion=pavilion.title)


@word
class PavilionsGather(BaseEffect, frozen=True):
    """Each of your Pavilions gathers Gold, as in an idle turn."""

    labels = Labels(message("Let your Pavilions gather Gold"), group=LOST_KINGDOMS)

    def _lines(self, game: Monumental, seat: int) -> list[int]:
        sites = enumerate(sites_of(game, seat))
        return [line for line, site in sites if site.raised and gold_to_gather(game, seat, line)]

    def why_impossible(self, game: Monumental, seat: int) -> Text:
        return "" if self._lines(game, seat) else _NONE_WITH_ROOM

    def run(self, game: Monumental, seat: int, source: str) -> None:
        for line in self._lines(game, seat):
            gather(game, seat, line)

    def text(self) -> Text:
        return message("let each Pavilion gather Gold")
