"""The Development deck as the game's clock."""

from collections.abc import Sequence

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.pace import EraLeft, eras_left, rounds_left
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.kit import Tip
from monumental_gui.ui.table.clock import Clock, Span


def clock_of(game: Monumental) -> Clock:
    state = game.state
    eras = game.rules.eras
    deck = eras_left(game)
    name = message("Development deck")
    return Clock(
        keys.DEVELOPMENT_DECK,
        name,
        round=state.round,
        time_left=_time_left(game),
        closing=state.last_round is not None,
        spans=tuple(
            Span(eras[era].title, eras[era].numeral, left, size, current=era == state.era)
            for era, left, size in deck
        ),
        tip=Tip(name, (*_counts(game, deck), *_ending(game))),
        topic="monumental#The display",
    )


def _time_left(game: Monumental) -> Text:
    rounds = rounds_left(game)
    if game.state.last_round is None:
        return plural("about {n} round left", "about {n} rounds left", rounds)
    return message("the last round") if rounds == 1 else plural("{n} round left", "{n} rounds left", rounds)


def _counts(game: Monumental, deck: Sequence[EraLeft]) -> list[Text]:
    counts: list[Text] = [
        plural("{era} era: {n} left.", "{era} era: {n} left.", left, era=game.rules.eras[era].title)
        for era, left, _ in deck
        if left
    ]
    if len(counts) > 1:
        counts.append(plural("{n} card in all.", "{n} cards in all.", len(game.state.development)))
    return counts or [message("It is empty.")]


def _ending(game: Monumental) -> list[Text]:
    if (last := game.state.last_round) is not None:
        return [message("The game ends after round {n}.", n=last)]
    return [
        message("When the display cannot be refilled, the round is finished and one more is played."),
        message(
            "At the usual pace, round {n} is the last. The more cards are taken, the sooner it comes.",
            n=game.state.round + rounds_left(game) - 1,
        ),
    ]
