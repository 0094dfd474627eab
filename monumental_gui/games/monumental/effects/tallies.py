"""The things that a card can count."""

from collections.abc import Callable
from typing import Annotated, NamedTuple

from monumental_gui.engine import Registry
from monumental_gui.engine.words import Message, message, plural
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
        message("Province"),
        message("Provinces"),
        lambda n: plural("{n} Province", "{n} Provinces", n),
        lambda game, seat: len(game.state.players[seat].provinces),
    ),
    coast=Tally(
        message("coastal Province"),
        message("coastal Provinces"),
        lambda n: plural("{n} coastal Province", "{n} coastal Provinces", n),
        lambda game, seat: _provinces(game, seat, game.rules.board.coast.__contains__),
    ),
    rough=Tally(
        message("Province of terrain 2+"),
        message("Provinces of terrain 2+"),
        lambda n: plural("{n} Province of terrain 2+", "{n} Provinces of terrain 2+", n),
        lambda game, seat: _provinces(game, seat, lambda tile: game.rules.board.values[tile] > 1),
    ),
    border=Tally(
        message("border Province"),
        message("border Provinces"),
        lambda n: plural("{n} border Province", "{n} border Provinces", n),
        lambda game, seat: _provinces(game, seat, lambda tile: is_on_border(game, tile)),
    ),
    held_markets=Tally(
        message("Market you control"),
        message("Markets you control"),
        lambda n: plural("{n} Market you control", "{n} Markets you control", n),
        lambda game, seat: _provinces(game, seat, game.rules.markets.__contains__),
    ),
    outposts=Tally(
        message("built Outpost"),
        message("built Outposts"),
        lambda n: plural("{n} built Outpost", "{n} built Outposts", n),
        lambda game, seat: _provinces(game, seat, lambda tile: OUTPOST in game.state.pieces[tile]),
    ),
    trophies=Tally(
        message("token beaten"),
        message("tokens beaten"),
        lambda n: plural("{n} token beaten", "{n} tokens beaten", n),
        lambda game, seat: len(game.state.players[seat].trophies),
    ),
    wonders=Tally(
        message("Wonder"), message("Wonders"), lambda n: plural("{n} Wonder", "{n} Wonders", n), wonders_held
    ),
    policies=Tally(
        message("Policy"),
        message("Policies"),
        lambda n: plural("{n} Policy", "{n} Policies", n),
        lambda game, seat: len(game.state.players[seat].policies),
    ),
    knowledge=Tally(
        message("Knowledge"),
        message("Knowledge"),
        lambda n: plural("{n} Knowledge", "{n} Knowledge", n),
        knowledge_owned,
    ),
    markets=Tally(
        message("Market visited"),
        message("Markets visited"),
        lambda n: plural("{n} Market visited", "{n} Markets visited", n),
        lambda game, seat: len(game.state.players[seat].market_tokens),
    ),
    opponents=Tally(
        message("opponent"),
        message("opponents"),
        lambda n: plural("{n} opponent", "{n} opponents", n),
        lambda game, seat: len(game.rules.seats) - 1,
    ),
    gold=Tally(
        message("Gold you hold"),
        message("Gold you hold"),
        lambda n: message("{gold} you hold", gold=amount_of("gold", n)),
        lambda game, seat: game.state.players[seat].stock["gold"],
    ),
    archived=Tally(
        message("card archived"),
        message("cards archived"),
        lambda n: plural("{n} card archived", "{n} cards archived", n),
        lambda game, seat: len(game.state.players[seat].archived),
    ),
    active_buildings=Tally(
        message("active Building"),
        message("active Buildings"),
        lambda n: plural("{n} active Building", "{n} active Buildings", n),
        lambda game, seat: _active(game, seat, "building"),
        usual=4,
    ),
    active_knowledge=Tally(
        message("active Knowledge"),
        message("active Knowledge"),
        lambda n: plural("{n} active Knowledge", "{n} active Knowledge", n),
        lambda game, seat: _active(game, seat, "knowledge"),
    ),
    active_production=Tally(
        message("active Production card"),
        message("active Production cards"),
        lambda n: plural("{n} active Production card", "{n} active Production cards", n),
        lambda game, seat: _active(game, seat, "production"),
    ),
    active_science=Tally(
        message("active Science card"),
        message("active Science cards"),
        lambda n: plural("{n} active Science card", "{n} active Science cards", n),
        lambda game, seat: _active(game, seat, "science"),
    ),
    active_military=Tally(
        message("active Military card"),
        message("active Military cards"),
        lambda n: plural("{n} active Military card", "{n} active Military cards", n),
        lambda game, seat: _active(game, seat, "military"),
    ),
    shown_wonders=Tally(
        message("Wonder on display"),
        message("Wonders on display"),
        lambda n: plural("{n} Wonder on display", "{n} Wonders on display", n),
        lambda game, seat: _shown(game, "wonder"),
        usual=2.4,
    ),
    shown_knowledge=Tally(
        message("Knowledge on display"),
        message("Knowledge on display"),
        lambda n: plural("{n} Knowledge on display", "{n} Knowledge on display", n),
        lambda game, seat: _shown(game, "knowledge"),
        usual=1.9,
    ),
)
TallyName = Annotated[str, TALLIES.only(lambda tally: tally.many)]
