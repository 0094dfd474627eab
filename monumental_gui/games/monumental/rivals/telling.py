"""A move and a turn in words, for the review."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from monumental_gui.engine import Event, Option
from monumental_gui.engine.words import Text, listed, message, paragraph
from monumental_gui.games.monumental.actions.city import Activate
from monumental_gui.games.monumental.actions.conquest import Conquer, propose
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.actions.movement import MoveUnit
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.model import picks
from monumental_gui.games.monumental.model.events import Conquered, EndTriggered
from monumental_gui.games.monumental.model.resources import RESOURCES, words
from monumental_gui.games.monumental.rivals.holdings import named, scoring_holdings, useful_holdings
from monumental_gui.games.monumental.rivals.line import Move
from monumental_gui.games.monumental.rivals.reasons import instruction


def move_words(game: Monumental, move: Move) -> Text:
    """Unlike Hint's, they tell apart moves that differ only in their later choices."""
    assert game.decision is not None
    seat = game.decision.seat
    first = move[0]
    if isinstance(first, MoveUnit | MoveExplorer):
        return instruction(game, seat, move)
    begun = instruction(game, seat, move[:1])
    if isinstance(first, Conquer):
        return _conquest(game, seat, first, move) or begun
    if not isinstance(first, Action | Activate):
        # Translators: "Take 2 Gold, when asked to choose your reward from the Barbarians".
        begun = message("{move}, when asked to {task}", move=begun, task=game.decision.question.prompt(game))
    details = [name for name in _later_picks(game, move) if name]
    return message("{move} ({choices})", move=begun, choices=listed(details)) if details else begun


def _conquest(game: Monumental, seat: int, conquest: Conquer, move: Move) -> Text:
    """Nothing for the army that the table would propose."""
    usual = propose(game, seat, conquest.tile).choices
    if move[1 : 1 + len(usual)] == usual:
        return ""
    events: list[Event] = []
    game = game.clone()
    game.on_event = events.append
    for option in move:
        game.choose(option)
    rules = game.rules
    army = next((event.sent for event in events if isinstance(event, Conquered)), ())
    units = listed(
        message(
            "{units} from {tile}", units=rules.pieces[piece].counted(n), tile=rules.board.tiles[tile].title
        )
        for (tile, piece), n in Counter(army).items()
    )
    return units and message(
        "Conquer {tile} with {units}", tile=rules.board.tiles[conquest.tile].title, units=units
    )


def _later_picks(game: Monumental, move: Move) -> Iterator[Text]:
    game = game.clone()
    for option, following in pairwise(move):
        game.choose(option)
        yield _picked(game, following)


def _picked(game: Monumental, option: Option) -> Text:
    assert game.decision is not None
    rules = game.rules
    question = game.decision.question
    match option:
        case picks.PickTile(tile):
            return rules.board.tiles[tile].title
        case picks.PickPiece(tile, piece):
            return message(
                "the {piece} in {tile}", piece=rules.pieces[piece].title, tile=rules.board.tiles[tile].title
            )
        case (
            picks.PickOffered(card)
            | picks.PickConstruction(card)
            | picks.PickActivated(card)
            | picks.PickCard(card)
        ):
            return rules.cards[card].title
        case picks.PickSlot(slot) if there := game.state.players[question.seat].city[slot]:
            return rules.cards[there].title
        case picks.PickResources():
            return words(option.bundle)
        case picks.PickMarketToken(token):
            return words(rules.wares[token])
        case picks.PickSwap(give, take):
            return message("{give} for {take}", give=RESOURCES[give].title, take=RESOURCES[take].title)
        case picks.PickBranch(branch) if isinstance(question, BranchQuestion):
            return question.label(game, branch)
    return ""


def turn_story(before: Monumental, after: Monumental, events: Sequence[Event]) -> Text:
    seat = before.state.active
    sentences: list[Text] = []
    if scoring := named(scoring_holdings(after, before, seat)):
        sentences.append(message("Gained {things}.", things=scoring))
    elif useful := named(useful_holdings(after, before, seat)):
        sentences.append(message("Gained {things}, but nothing that scores.", things=useful))
    else:
        sentences.append(message("Gained nothing that scores."))
    for loser in before.rules.seats:
        # Points for an automa's Gold come and go as it spends.
        lines = {line.category for line in before.scores()[loser].lines}
        if lost := named(one for one in scoring_holdings(before, after, loser) if one.id not in lines):
            # Translators: "Greece lost Meadow B1 and dominance in Provinces."
            sentences.append(message("{civ} lost {things}.", civ=before.rules.civs[loser].title, things=lost))
    if any(isinstance(event, EndTriggered) for event in events):
        sentences.append(message("The Development deck ran out."))
    return paragraph(sentences)
