"""Setting up: the seats, the map, the decks and the display."""

from collections.abc import Sequence
from itertools import cycle, islice

from msgspec.structs import replace

from monumental_gui.content import Content, Module
from monumental_gui.engine import Dice, Setup, SetupError
from monumental_gui.engine.errors import why_unknown
from monumental_gui.engine.words import message, tr
from monumental_gui.games.monumental import secrets
from monumental_gui.games.monumental.actions.city import fill_city
from monumental_gui.games.monumental.actions.display import refill
from monumental_gui.games.monumental.challenging.plugging import take_up
from monumental_gui.games.monumental.core.cards import Civilization
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.game import MonumentalGame
from monumental_gui.games.monumental.maps import choose_map
from monumental_gui.games.monumental.model.state import Player, State, Turn
from monumental_gui.games.monumental.model.tokens import Back, TokenId
from monumental_gui.games.monumental.model.triggers import DisplayRefilled
from monumental_gui.games.monumental.turn import StartTurn


def deal(setup: Setup, content: Content, modules: Sequence[Module]) -> Monumental:
    setup = _with_civs(setup, content)
    content, map_id = choose_map(content, setup.map, len(setup.seats), setup.seed)
    rules = Ruleset(replace(setup, map=map_id), content)
    for module in modules:
        module.install(rules, content)
    rules.share_sums()
    game = MonumentalGame(rules, _bare_table(rules, Dice(setup.seed)))
    game.on_event = rules.opening.append
    game.push(StartTurn(0))
    for set_up in rules.hooks.set_up:
        set_up(game)
    _deal_tokens(game)
    secrets.shuffle_markets(game)
    secrets.shuffle_development(game)
    for seat, player in enumerate(game.state.players):
        player.deck = game.state.dice.shuffled(game.starting_deck(seat), f"deck {seat}")
    if setup.challenge:
        take_up(game, setup.challenge)
    for seat in rules.seats:
        fill_city(game, seat)
    for row in range(len(game.state.display)):
        refill(game, row)
    game.fire(DisplayRefilled(0))
    game.on_event = None
    return game


def _with_civs(setup: Setup, content: Content) -> Setup:
    civs = content.records("civilizations", Civilization)
    chosen = [seat.civ for seat in setup.seats if seat.civ is not None]
    for civ in chosen:
        if civ not in civs:
            raise SetupError(str(why_unknown(message("Unknown civilization {name}."), civ, civs)))
        if chosen.count(civ) > 1:
            problem = tr("{civ} is chosen twice: each civilization can take one seat only.")
            raise SetupError(problem.format(civ=civs[civ].title))
    if len(civs) < len(setup.seats):
        problem = tr("{seats} seats need as many civilizations, and there are {n}.")
        raise SetupError(problem.format(seats=len(setup.seats), n=len(civs)))
    spare = iter(Dice(setup.seed).shuffled((civ for civ in civs if civ not in chosen), "civilizations"))
    return replace(setup, seats=tuple(replace(seat, civ=seat.civ or next(spare)) for seat in setup.seats))


def _bare_table(rules: Ruleset, dice: Dice) -> State:
    """Everything in its place, and nothing shuffled yet."""
    board = rules.board
    numbers = rules.numbers
    seats = len(rules.seats)
    army = tuple(id for id, kind in sorted(rules.pieces.items()) for _ in range(kind.count))
    rows = 2 if seats == 2 else 1
    return State(
        dice=dice,
        players=[
            Player(
                stock=dict.fromkeys(rules.resources, 0) | {"gold": numbers.starting_gold},
                explorers=(capital,) * numbers.explorers,
            )
            for capital in board.capitals
        ],
        turn=Turn(),
        owners={capital: seat for seat, capital in enumerate(board.capitals)},
        pieces=dict.fromkeys(board.capitals, army),
        tokens=dict.fromkeys(board.provinces, ""),
        production_tokens=tuple(tile for tile in board.provinces if tile not in board.markets),
        markets={tile: tuple(market.wares)[:seats] for tile, market in rules.markets.items()},
        wonders={},
        display=((None,) * (numbers.display_size // rows),) * rows,
        piles=dict(numbers.basic_piles),
        development=tuple(entry for pool in rules.era_pools for entry in pool.entries[: pool.drawn]),
        boxed=tuple(entry for pool in rules.era_pools for entry in pool.entries[pool.drawn :]),
        retired=(),
        era=next(iter(rules.eras)),
        last_round=None,
        slices={},
    )


def _deal_tokens(game: Monumental) -> None:
    """A map always takes the same faces, so only where each one lies is a secret."""
    faces: dict[Back, list[TokenId]] = {}
    for token in game.rules.token_faces:
        faces.setdefault(token.back, []).append(token.id)
    for back, tiles in game.rules.board.guarded.items():
        tokens = list(islice(cycle(faces[back]), len(tiles)))
        for swapped in game.rules.hooks.token_faces:
            tokens = swapped(game, back, tokens)
        game.state.tokens.update(zip(tiles, tokens, strict=True))
    secrets.shuffle_tokens(game)
