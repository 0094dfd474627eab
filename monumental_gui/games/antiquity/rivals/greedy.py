"""The easy rival: the first rule of thumb that applies, one move at a time."""

from monumental_gui.games.antiquity import (
    AntiquityGame,
    CardId,
    is_last_turn,
    preview_history,
    turns_assured,
    why_not,
)
from monumental_gui.games.antiquity.actions.building import batch_sizes, held_of
from monumental_gui.games.antiquity.actions.drawing import why_not_draw
from monumental_gui.games.antiquity.actions.symbols import held_with, paired_symbols, symbol_points
from monumental_gui.games.antiquity.rivals import ideas
from monumental_gui.games.antiquity.rivals.ideas import Idea

LONG_HISTORY = 6
GOOD_SCORE = 5


def obvious_move(game: AntiquityGame) -> Idea:
    """Always finds a legal move."""
    if why_not(game, "end_turn") is None:
        return ideas.END_TURN
    seat = game.state.active
    closing = is_last_turn(game) or turns_assured(game, seat) <= 1
    return (
        _history(game, seat)
        or _score(game, seat, at_least=2 if closing else GOOD_SCORE)
        or _building(game, seat, saves_for_pairs=True)
        or _draw(game, seat)
        or _make_room(game, seat)
        or _score(game, seat, at_least=0)
        or _building(game, seat, saves_for_pairs=False)
        or ideas.END_TURN
    )


def _history(game: AntiquityGame, seat: int) -> Idea | None:
    if why_not(game, "history") or not (preview := preview_history(game, seat)):
        return None
    if not (preview.pages or game.rules.historian_penalty):
        return None
    if turns_assured(game, seat) <= game.state.players[seat].historians:
        return ideas.write(preview, "deck_low")
    return ideas.write(preview, "long") if len(preview.pages) >= LONG_HISTORY else None


def _score(game: AntiquityGame, seat: int, at_least: int) -> Idea | None:
    symbol = max(paired_symbols(game, seat), key=lambda each: symbol_points(game, seat, each), default=None)
    if symbol is None or symbol_points(game, seat, symbol) < at_least:
        return None
    return ideas.score(game, symbol, game.rules.pair_from(held_with(game, seat, symbol)))


def _building(game: AntiquityGame, seat: int, *, saves_for_pairs: bool) -> Idea | None:
    """Lays its largest batch. It may keep back cards that would score well, but not from a new monument."""
    built = game.state.players[seat].monuments
    batches = []
    for monument in game.rules.monuments:
        held = held_of(game, seat, monument)
        if saves_for_pairs and monument in built:
            held = tuple(card for card in held if not _scores_well(game, seat, card))
        if len(held) in batch_sizes(game, seat, monument):
            batches.append(held)
    return ideas.lay(game, max(batches, key=len), "scores") if batches else None


def _draw(game: AntiquityGame, seat: int) -> Idea | None:
    state = game.state
    cards = game.rules.cards
    if why_not_draw(game, seat):
        return None
    for card in sorted(state.face_up, key=lambda card: -symbol_points(game, seat, cards[card].symbol)):
        if _scores_well(game, seat, card):
            return ideas.take(game, card, "scores_well")
    for card in state.face_up:
        monument = cards[card].monument
        if len(held_of(game, seat, monument)) + 1 in batch_sizes(game, seat, monument):
            return ideas.take(game, card, "can_be_laid")
    if why_not(game, "draw_from_deck") is None:
        return ideas.DRAW_BLIND
    return ideas.take(game, state.face_up[0], "deck_empty") if state.face_up else None


def _make_room(game: AntiquityGame, seat: int) -> Idea | None:
    """With a full hand, it lays what it can. Or it parts with a pair of the symbol that pays least."""
    if not why_not_draw(game, seat):
        return None
    if building := _building(game, seat, saves_for_pairs=False):
        return building
    symbol = min(paired_symbols(game, seat), key=lambda each: symbol_points(game, seat, each))
    pair = game.rules.pair_from(held_with(game, seat, symbol))
    if why_not(game, "extra_action") is None:
        return ideas.shed("extra_action", symbol, pair)
    if symbol_points(game, seat, symbol):
        return ideas.score(game, symbol, pair)
    return ideas.shed("score", symbol, pair)


def _scores_well(game: AntiquityGame, seat: int, card: CardId) -> bool:
    return symbol_points(game, seat, game.rules.cards[card].symbol) >= GOOD_SCORE
