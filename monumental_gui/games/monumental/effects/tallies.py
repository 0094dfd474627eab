"""The things that a card can count."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from monumental_gui.engine import Registry
from monumental_gui.engine.words import Message, message, message_in, plural
from monumental_gui.games.monumental.actions.territory import is_on_border
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.pieces import OUTPOST
from monumental_gui.games.monumental.model.resources import amount_of
from monumental_gui.games.monumental.scoring import knowledge_owned, wonders_held


class Tally(NamedTuple):
    # As in "per Province", "it counts Provinces" and "per 2 Provinces".
    one: Message
    many: Message
    counted: Callable[[int], Message]
    number: Callable[[Monumental, int], int]
    # For rivals: what it stands at as a rule, if it does not grow in the course of a game.
    usual: float | None = None


def _provinces(game: Monumental, seat: int, counts: Callable[[str], bool]) -> int:
    return sum(map(counts, game.state.players[seat].provinces))


def _active(game: Monumental, seat: int, kind: str) -> int:
    activated = game.state.turn.activated if seat == game.state.active else ()
    return sum(game.rules.cards[card].counts_as(kind) for card in activated)


def _shown(game: Monumental, kind: str) -> int:
    return sum(card.type == kind for card in game.rules.shown(game.state.display))


TALLIES = Registry[Tally](
    provinces=Tally(
        message_in("per one", "Province"),
        message_in("counted", "Provinces"),
        lambda n: plural("{n} Province", "{n} Provinces", n),
        lambda game, seat: len(game.state.players[seat].provinces),
    ),
    coast=Tally(
        message_in("per one", "coastal Province"),
        message_in("counted", "coastal Provinces"),
        lambda n: plural("{n} coastal Province", "{n} coastal Provinces", n),
        lambda game, seat: _provinces(game, seat, game.rules.board.coast.__contains__),
    ),
    rough=Tally(
        message_in("per one", "Province of terrain 2+"),
        message_in("counted", "Provinces of terrain 2+"),
        lambda n: plural("{n} Province of terrain 2+", "{n} Provinces of terrain 2+", n),
        lambda game, seat: _provinces(game, seat, lambda tile: game.rules.board.values[tile] > 1),
    ),
    border=Tally(
        message_in("per one", "border Province"),
        message_in("counted", "border Provinces"),
        lambda n: plural("{n} border Province", "{n} border Provinces", n),
        lambda game, seat: _provinces(game, seat, lambda tile: is_on_border(game, tile)),
    ),
    held_markets=Tally(
        message_in("per one", "Market you control"),
        message_in("counted", "Markets you control"),
        lambda n: plural("{n} Market you control", "{n} Markets you control", n),
        lambda game, seat: _provinces(game, seat, game.rules.markets.__contains__),
    ),
    outposts=Tally(
        message_in("per one", "built Outpost"),
        message_in("counted", "built Outposts"),
        lambda n: plural("{n} built Outpost", "{n} built Outposts", n),
        lambda game, seat: _provinces(game, seat, lambda tile: OUTPOST in game.state.pieces[tile]),
    ),
    trophies=Tally(
        message_in("per one", "token beaten"),
        message_in("counted", "tokens beaten"),
        lambda n: plural("{n} token beaten", "{n} tokens beaten", n),
        lambda game, seat: len(game.state.players[seat].trophies),
    ),
    wonders=Tally(
        message_in("per one", "Wonder"),
        message_in("counted", "Wonders"),
        lambda n: plural("{n} Wonder", "{n} Wonders", n),
        wonders_held,
    ),
    policies=Tally(
        message_in("per one", "Policy"),
        message_in("counted", "Policies"),
        lambda n: plural("{n} Policy", "{n} Policies", n),
        lambda game, seat: len(game.state.players[seat].policies),
    ),
    knowledge=Tally(
        message_in("per one", "Knowledge"),
        message_in("counted", "Knowledge"),
        lambda n: plural("{n} Knowledge", "{n} Knowledge", n),
        knowledge_owned,
    ),
    markets=Tally(
        message_in("per one", "Market visited"),
        message_in("counted", "Markets visited"),
        lambda n: plural("{n} Market visited", "{n} Markets visited", n),
        lambda game, seat: len(game.state.players[seat].market_tokens),
    ),
    opponents=Tally(
        message_in("per one", "opponent"),
        message_in("counted", "opponents"),
        lambda n: plural("{n} opponent", "{n} opponents", n),
        lambda game, seat: len(game.rules.seats) - 1,
    ),
    gold=Tally(
        message_in("per one", "Gold you hold"),
        message_in("counted", "Gold you hold"),
        lambda n: message("{gold} you hold", gold=amount_of("gold", n)),
        lambda game, seat: game.state.players[seat].stock["gold"],
    ),
    archived=Tally(
        message_in("per one", "card archived"),
        message_in("counted", "cards archived"),
        lambda n: plural("{n} card archived", "{n} cards archived", n),
        lambda game, seat: len(game.state.players[seat].archived),
    ),
    active_buildings=Tally(
        message_in("per one", "active Building"),
        message_in("counted", "active Buildings"),
        lambda n: plural("{n} active Building", "{n} active Buildings", n),
        lambda game, seat: _active(game, seat, "building"),
        usual=4,
    ),
    active_knowledge=Tally(
        message_in("per one", "active Knowledge"),
        message_in("counted", "active Knowledge"),
        lambda n: plural("{n} active Knowledge", "{n} active Knowledge", n),
        lambda game, seat: _active(game, seat, "knowledge"),
    ),
    active_production=Tally(
        message_in("per one", "active Production card"),
        message_in("counted", "active Production cards"),
        lambda n: plural("{n} active Production card", "{n} active Production cards", n),
        lambda game, seat: _active(game, seat, "production"),
    ),
    active_science=Tally(
        message_in("per one", "active Science card"),
        message_in("counted", "active Science cards"),
        lambda n: plural("{n} active Science card", "{n} active Science cards", n),
        lambda game, seat: _active(game, seat, "science"),
    ),
    active_military=Tally(
        message_in("per one", "active Military card"),
        message_in("counted", "active Military cards"),
        lambda n: plural("{n} active Military card", "{n} active Military cards", n),
        lambda game, seat: _active(game, seat, "military"),
    ),
    shown_wonders=Tally(
        message_in("per one", "Wonder on display"),
        message_in("counted", "Wonders on display"),
        lambda n: plural("{n} Wonder on display", "{n} Wonders on display", n),
        lambda game, seat: _shown(game, "wonder"),
        usual=2.4,
    ),
    shown_knowledge=Tally(
        message_in("per one", "Knowledge on display"),
        message_in("counted", "Knowledge on display"),
        lambda n: plural("{n} Knowledge on display", "{n} Knowledge on display", n),
        lambda game, seat: _shown(game, "knowledge"),
        usual=1.9,
    ),
)
TallyName = Annotated[str, TALLIES.only(lambda tally: tally.many)]
