"""A move and a turn in words, for the review."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap

from monumental_gui.engine import Event, Option, Question
from monumental_gui.engine.words import Text, capitalized, listed, message, paragraph
from monumental_gui.games.monumental.actions.conquest import Army, Conquer, Muster, propose
from monumental_gui.games.monumental.actions.explorers import MoveExplorer
from monumental_gui.games.monumental.actions.movement import MoveUnit
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.model import picks
from monumental_gui.games.monumental.model.events import EndTriggered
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
    later = list(_later_choices(game, move))
    begun = instruction(game, seat, move[:1])
    if isinstance(first, Conquer):
        begun = _unusual_conquest(game, first, later) or begun
        later = [(then, option) for then, option in later if not isinstance(_question(then), Muster)]
    elif not isinstance(first, Action) and (answer := _picked(game, first)):
        # Translators: "Choose your reward from the Barbarians: 2 Gold".
        begun = capitalized(message("{task}: {answer}", task=_question(game).prompt(game), answer=answer))
    picked = Counter(filter(None, starmap(_picked, later)))
    details = listed(message("{n} × {pick}", n=n, pick=pick) if n > 1 else pick for pick, n in picked.items())
    return message("{move} ({choices})", move=begun, choices=details) if details else begun


def _question(game: Monumental) -> Question:
    assert game.decision is not None
    return game.decision.question


def _later_choices(game: Monumental, move: Move) -> Iterator[tuple[Monumental, Option]]:
    """Each with the position in which it is made."""
    for option, following in pairwise(move):
        game = game.clone()
        game.choose(option)
        if game.decision is None or following not in game.decision.options:
            return
        yield game, following


def _unusual_conquest(game: Monumental, conquest: Conquer, later: list[tuple[Monumental, Option]]) -> Text:
    """Nothing for the army that the table would propose."""
    rules = game.rules
    seat = game.state.active
    picked: Army = ()
    for then, option in later:
        match _question(then), option:
            case Muster(target=conquest.tile, army=so_far), picks.PickPiece(tile, piece):
                picked = (*so_far, (tile, piece))
    army, usual = (Counter(propose(game, seat, conquest.tile, begun).army) for begun in (picked, ()))
    if army == usual:
        return ""
    units = listed(
        message(
            "{units} from {tile}", units=rules.pieces[piece].counted(n), tile=rules.board.tiles[tile].title
        )
        for (tile, piece), n in army.items()
    )
    return message("Conquer {tile} with {units}", tile=rules.board.tiles[conquest.tile].title, units=units)


def _picked(game: Monumental, option: Option) -> Text:
    rules = game.rules
    question = _question(game)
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
        case picks.PickExplorer(explorer):
            tile = game.state.players[question.seat].explorers[explorer]
            return message("the Explorer in {tile}", tile=rules.board.tiles[tile].title)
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
