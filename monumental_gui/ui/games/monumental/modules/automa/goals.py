"""What a bold automa's Explorers are heading for."""

from collections.abc import Iterator

from monumental_gui.engine.words import Message, Text, message, one_of
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.modules.automa.hunting import Goal, hunts, nearest_goals
from monumental_gui.games.monumental.modules.automa.seats import automas
from monumental_gui.ui.games.monumental.cards.frames import CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Tip

_FRAME = CardFrame(message("Explorer"), "#47617a", 5)


def _goals(situation: Situation, seat: int) -> list[tuple[Goal, ...]]:
    """By Explorer. Empty for a seat that does not hunt."""
    if not hunts(situation.rules) or seat not in automas(situation.rules):
        return []
    return [nearest_goals(situation.game, seat, one) for one in range(situation.rules.numbers.explorers)]


def _named(situation: Situation, goals: tuple[Goal, ...]) -> Text:
    return one_of(dict.fromkeys(goal.title(situation.rules) for goal in goals))


def goal_rows(situation: Situation) -> Iterator[CardRow]:
    """A line under its seat for each Explorer that has somewhere to go."""
    for explorer, goals in enumerate(_goals(situation, situation.shown)):
        if goals:
            tile = situation.state.players[situation.shown].explorers[explorer]
            name = message("Explorer in {tile}", tile=tile.upper())
            text = message("Heads for {goals}.", goals=_named(situation, goals))
            yield CardRow(
                f"automa-goal:{explorer}",
                message("{card}: {text}", card=name, text=text),
                CardLook(name, _FRAME, "", text=text),
                tip=Tip(name, (text,)),
                topic="automa#The bold automa",
            )


def goal_notes(situation: Situation, tile: TileId) -> Iterator[Message]:
    for seat in automas(situation.rules):
        if any(goal.tile == tile for goals in _goals(situation, seat) for goal in goals):
            yield message("An Explorer of {seat} is heading here.", seat=situation.seats[seat].name)
