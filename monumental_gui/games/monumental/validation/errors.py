"""What a pack may not do, though its records are well-formed and their references hold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from monumental_gui.content import Content, GameType, Problem
from monumental_gui.engine import SetupError
from monumental_gui.engine.errors import Quoted, Term
from monumental_gui.engine.words import Text, message, one_of, plural
from monumental_gui.games.monumental.core.cards import (
    DEVELOPMENT_TYPES,
    TYPE_NAMES,
    Card,
    CardType,
    Civilization,
    Era,
)
from monumental_gui.games.monumental.core.ruleset import board_of
from monumental_gui.games.monumental.core.vocabulary import Effect, unfolded
from monumental_gui.games.monumental.effects.developing import RepeatPolicy
from monumental_gui.games.monumental.maps import GENERATED
from monumental_gui.games.monumental.maps.ways import landmasses, stranded_capitals
from monumental_gui.games.monumental.model.board import Board, Map
from monumental_gui.games.monumental.model.numbers import Numbers
from monumental_gui.games.monumental.model.pieces import OUTPOST, SOLDIER, WARLORD, PieceKind
from monumental_gui.games.monumental.model.state import CITY_SLOTS
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, Market, Token

MOST_STARTING_CARDS = 60
MOST_PILES = 4
MOST_POLICIES = 8
MOST_PIECES = 60
MOST_EFFECTS = 24

Cards = Mapping[str, Card]

# Translators: ends "The rules need this to be {value}."
_TICKED = Term("true", message("ticked"))
# Translators: the same.
_UNTICKED = Term("false", message("unticked"))

# What the rules never read on each type of card.
_IDLE_FIELDS: dict[CardType, tuple[str, ...]] = {
    "wonder": (),
    "building": ("second_stage",),
    "knowledge": ("second_stage",),
    "policy": ("era", "cost", "second_stage", "yields"),
    "warlord": ("era", "cost", "second_stage", "yields", "bonus"),
}


def errors(content: Content, game: GameType) -> Iterator[Problem]:
    cards = content.records("cards", Card)
    eras = content.records("eras", Era)
    numbers = content.numbers("rules", Numbers)
    yield from _cards(cards)
    yield from _misplaced_abilities(cards)
    yield from _endless_bonuses(cards)
    yield from _decks(numbers, cards)
    yield from _civilizations(content.records("civilizations", Civilization), game.seats[-1])
    yield from _eras(eras, cards, numbers)
    if numbers.deck_adapts:
        yield from _own_deck(eras, cards, numbers)
    yield from _pieces(content.records("pieces", PieceKind))
    yield from _maps(content, game.seats)


def _cards(cards: Cards) -> Iterator[Problem]:
    for id, card in cards.items():
        for field in _IDLE_FIELDS[card.type]:
            if getattr(card, field):
                term = Term(repr(card.type), TYPE_NAMES[card.type])
                yield Problem(
                    "cards",
                    id,
                    field,
                    message("Means nothing on a card of type {type}.", type=term),
                )
        if (effects := len(unfolded(card.use + card.bonus)) + len(card.lasting)) > MOST_EFFECTS:
            yield Problem(
                "cards",
                id,
                "",
                message("Has {n} effects, and the limit is {limit}.", n=effects, limit=MOST_EFFECTS),
            )


def _misplaced_abilities(cards: Cards) -> Iterator[Problem]:
    for id, card in cards.items():
        for ability in card.lasting:
            if ability.guards and card.type not in ("building", "wonder"):
                yield Problem("cards", id, "lasting", message("Only a Building or a Wonder can guard."))
            elif ability.is_placed and card.type not in DEVELOPMENT_TYPES:
                problem = message("It needs a place in the city, which a Policy or a Warlord never has.")
                yield Problem("cards", id, "lasting", problem)


def _repeats(effects: Iterable[Effect]) -> bool:
    return any(isinstance(effect, RepeatPolicy) for effect in unfolded(effects))


def _endless_bonuses(cards: Cards) -> Iterator[Problem]:
    """Every other effect uses something up, so only a Policy's bonus can lead back to itself."""
    lender = next((id for id, card in cards.items() if card.era and _repeats(card.use)), None)
    for id, card in cards.items():
        if card.type == "policy" and _repeats(card.bonus):
            yield Problem(
                "cards", id, "bonus", message("Never ends: repeating a Policy would repeat this very bonus.")
            )
        elif card.type == "policy" and lender and any(effect.borrows for effect in unfolded(card.bonus)):
            yield Problem(
                "cards",
                id,
                "bonus",
                message("Never ends: it could borrow {card}, which repeats it.", card=Quoted(lender)),
            )


def _decks(numbers: Numbers, cards: Cards) -> Iterator[Problem]:
    deck = numbers.starting_deck
    piles = numbers.basic_piles
    # A card that is unknown has been reported, and may well have been meant as a Building.
    buildings = sum(count for id, count in deck.items() if id not in cards or cards[id].type != "knowledge")
    # The civilization's own Building fills the last slot.
    if buildings < (needed := len(CITY_SLOTS) - 1):
        problem = message(
            "Too few cards: filling a city takes {needed} Buildings, and it has {n}.",
            needed=needed,
            n=buildings,
        )
        yield Problem("rules", "", "starting_deck", problem)
    if (size := sum(deck.values())) > MOST_STARTING_CARDS:
        yield Problem(
            "rules",
            "",
            "starting_deck",
            message("Has {n} cards, and the limit is {limit}.", n=size, limit=MOST_STARTING_CARDS),
        )
    if not 1 <= len(piles) <= MOST_PILES:
        yield Problem(
            "rules",
            "",
            "basic_piles",
            message("Needs 1 to {limit} piles, not {n}.", limit=MOST_PILES, n=len(piles)),
        )


def _civilizations(civs: Mapping[str, Civilization], seats: int) -> Iterator[Problem]:
    if len(civs) < seats:
        yield Problem(
            "civilizations",
            "",
            "",
            message("Too few: {seats} seats need {seats}, and there are {n}.", seats=seats, n=len(civs)),
        )
    for id, civ in civs.items():
        for policy, copies in Counter(civ.policies).items():
            if copies > 1:
                yield Problem(
                    "civilizations",
                    id,
                    "policies",
                    message("Names {card} more than once.", card=Quoted(policy)),
                )
        if not 1 <= len(civ.policies) <= MOST_POLICIES:
            problem = message(
                "Needs 1 to {limit} Policies, not {n}.", limit=MOST_POLICIES, n=len(civ.policies)
            )
            yield Problem("civilizations", id, "policies", problem)


def _eras(eras: Mapping[str, Era], cards: Cards, numbers: Numbers) -> Iterator[Problem]:
    pool = Counter((card.era, card.type) for card in cards.values())
    always = Counter({"cards": 0, "cards_for_five": 0})
    for id, era in eras.items():
        for field, drawn in (("cards", era.cards), ("cards_for_five", era.cards_for_five)):
            always[field] += 0 if era.option else sum(drawn.values())
            for kind in DEVELOPMENT_TYPES:
                if drawn.get(kind, 0) > (there := pool[id, kind]) and not numbers.deck_adapts:
                    problem = message(
                        "Too few cards: it takes {needed} of this type, and the era has {n}.",
                        needed=drawn[kind],
                        n=there,
                    )
                    yield Problem("eras", id, f"{field}.{kind}", problem)
    for field, size in always.items():
        if size < numbers.display_size:
            problem = message(
                "Too few cards: a deck of {n} cannot fill a display of {needed}.",
                n=size,
                needed=numbers.display_size,
            )
            yield Problem("eras", "", field, problem)


def _own_deck(eras: Mapping[str, Era], cards: Cards, numbers: Numbers) -> Iterator[Problem]:
    if (lacking := numbers.display_size - cards_in_every_game(eras, cards)) > 0:
        always = sorted((era for era in eras.values() if not era.option), key=lambda era: era.order)
        problem = plural(
            "The deck needs {n} more card of yours, of the era {eras}.",
            "The deck needs {n} more cards of yours, of the era {eras}.",
            lacking,
            eras=one_of(era.title for era in always),
        )
        yield Problem("cards", "", "", problem)


def cards_in_every_game(eras: Mapping[str, Era], cards: Cards) -> int:
    """The Development cards that need neither a module nor an option."""
    return sum(card.era in eras and not (eras[card.era].option or card.module) for card in cards.values())


def _pieces(pieces: Mapping[str, PieceKind]) -> Iterator[Problem]:
    for id, marches in ((SOLDIER, True), (WARLORD, True), (OUTPOST, False)):
        if id not in pieces:
            continue
        for field, needed in (("holds_land", True), ("marches", marches)):
            if getattr(pieces[id], field) != needed:
                yield Problem(
                    "pieces",
                    id,
                    field,
                    message("The rules need this to be {value}.", value=_TICKED if needed else _UNTICKED),
                )
    if not 1 <= (total := sum(kind.count for kind in pieces.values())) <= MOST_PIECES:
        yield Problem(
            "pieces",
            "",
            "count",
            message("A seat needs 1 to {limit} pieces in all, not {n}.", limit=MOST_PIECES, n=total),
        )


def _maps(content: Content, seats: range) -> Iterator[Problem]:
    maps = content.records("maps", Map)
    markets = content.records("markets", Market)
    for id, market in markets.items():
        if (tokens := len(market.tokens)) < seats[-1]:
            yield Problem(
                "markets",
                id,
                "tokens",
                message("Too few: {seats} seats need one each, not {n}.", seats=seats[-1], n=tokens),
            )
    for count in seats:
        if all(record.seats != count or id == GENERATED for id, record in maps.items()):
            yield Problem("maps", "", "", message("There is no map for {n} seats.", n=count))
    for id in maps:
        try:
            problems = list(_board_problems(board_of(content, id), content))
        except SetupError as error:
            problems = [str(error)]
        yield from (Problem("maps", id, "layout", problem) for problem in problems)


def _board_problems(board: Board, content: Content) -> Iterator[Text]:
    faces = {token.back for token in content.records("tokens", Token).values()}
    for kind, strength in sorted({tile.guard for tile in board.tiles.values() if tile.guard} - faces):
        yield message(
            "It has {token} of strength {n}, and there is no such token.",
            token=TOKEN_NAMES[kind],
            n=strength,
        )
    if len(board.markets) > (markets := len(content.records("markets", Market))):
        yield message(
            "Too few Markets: it has places for {needed}, and there are {n}.",
            needed=len(board.markets),
            n=markets,
        )
    for capital in stranded_capitals(board):
        yield message(
            "The map is in pieces: no Province touches the Capital at {place}.", place=capital.upper()
        )
    if len(masses := landmasses(board)) > 1:
        yield message(
            "The map is in pieces: no way over Provinces leads from {start} to {goal}.",
            start=masses[0][0].upper(),
            goal=masses[1][0].upper(),
        )
