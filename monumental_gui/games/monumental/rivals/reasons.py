"""Advice in a line: what to do, and what for."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.engine.words import Message, Text, listed, message
from monumental_gui.games.monumental.actions.by_hand import Cancel, Done
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate, ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import CashToken, Collect, MoveExplorer, has_visited
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.effects.branching import BranchQuestion
from monumental_gui.games.monumental.model import picks
from monumental_gui.games.monumental.model.resources import RESOURCES, words
from monumental_gui.games.monumental.pace import turns_left
from monumental_gui.games.monumental.rivals.line import Move
from monumental_gui.games.monumental.turn import EndTurn


def why(game: Monumental, seat: int, line: Sequence[Move]) -> Text:
    """For the first move of the line."""
    # Translators: Hint's advice, such as "End your turn: nothing more is worth its price."
    return message(
        "{move}: {purpose}.", move=instruction(game, seat, line[0]), purpose=_purpose(game, seat, line)
    )


def instruction(game: Monumental, seat: int, move: Move) -> Text:
    rules = game.rules
    question = game.decision and game.decision.question
    cards = rules.cards
    tiles = rules.board.tiles
    match move:
        case (Activate(row, column), *_):
            return message("Activate row {row} and column {column}", row=row + 1, column=column + 1)
        case (Acquire(card), *_):
            return message("Acquire {card}", card=cards[card].title)
        case (StartWonder(card), *_):
            return message("Start {card}", card=cards[card].title)
        case (CompleteWonder(), *_):
            return message("Complete {card}", card=cards[str(game.state.players[seat].construction)].title)
        case (DevelopPolicy(card), *_):
            return message("Develop {card}", card=cards[card].title)
        case (Conquer(tile), *_):
            return message("Conquer {tile}", tile=tiles[tile].title)
        case (BuildOutpost(tile), *_):
            return message("Build an Outpost in {tile}", tile=tiles[tile].title)
        case (MoveUnit(_, piece), picks.PickTile(tile), *_):
            return message(
                "Move your {piece} to {tile}", piece=rules.pieces[piece].title, tile=tiles[tile].title
            )
        case (MoveExplorer(), picks.PickTile(tile), *_):
            return message("Move an Explorer to {tile}", tile=tiles[tile].title)
        case (MoveUnit(_, piece), *_):
            return message("Move your {piece}", piece=rules.pieces[piece].title)
        case (MoveExplorer(), *_):
            return message("Move an Explorer")
        case (Collect(explorer), *_):
            return message(
                "Collect in {tile}", tile=tiles[game.state.players[seat].explorers[explorer]].title
            )
        case (CashToken(token), *_):
            return message("Cash your token for {resources}", resources=words(rules.wares[token]))
        case (ScientificProgress(), *_):
            return message("Make scientific progress")
        case (UseEffect(source), picks.PickActivated(card), *_):
            return message(
                "Use {source} on {card}", source=rules.sources[source].title, card=cards[card].title
            )
        case (UseEffect(source), *_):
            return message("Use {source}", source=rules.sources[source].title)
        case (EndTurn(), *_):
            return message("End your turn")
        case (Done(), *_):
            return message("Do what the text says, then choose Done")
        case (Cancel(), *_):
            return message("Choose as the text says, or cancel")
        case (picks.PickResources() as pick, *_):
            return message("Take {resources}", resources=words(pick.bundle))
        case (picks.PickMarketToken(token), *_):
            return message("Keep {resources}", resources=words(rules.wares[token]))
        case (picks.PickSwap(give, take), *_):
            return message("Swap {give} for {take}", give=RESOURCES[give].title, take=RESOURCES[take].title)
        case (picks.PickBranch(branch), *_) if isinstance(question, BranchQuestion):
            return question.label(game, branch)
        case (picks.PickPiece(tile, piece), *_):
            return message(
                "Choose the {piece} in {tile}", piece=rules.pieces[piece].title, tile=tiles[tile].title
            )
        case (picks.PickSlot(slot), *_) if card_there := game.state.players[seat].city[slot]:
            return message("Choose {card}", card=cards[card_there].title)
        case (
            picks.PickOffered(card)
            | picks.PickConstruction(card)
            | picks.PickActivated(card)
            | picks.PickCard(card),
            *_,
        ):
            return message("Choose {card}", card=cards[card].title)
        case (picks.PickTile(tile), *_):
            return message("Choose {tile}", tile=tiles[tile].title)
        case (Action() as action, picks.PickActivated(card), *_):
            # Translators: the action is an instruction, such as "Set a card aside".
            return message(
                "{action}, and choose {card}", action=action.instruction(game, seat), card=cards[card].title
            )
        case (Action() as action, picks.PickPiece(tile, piece), *_):
            return message(
                "{action}, and choose the {piece} in {tile}",
                action=action.instruction(game, seat),
                piece=rules.pieces[piece].title,
                tile=tiles[tile].title,
            )
        case (Action() as action, *_):
            return action.instruction(game, seat)
    return message("Choose this one")


def _purpose(game: Monumental, seat: int, line: Sequence[Move]) -> Text:
    rules = game.rules
    state = game.state
    by_module = next(filter(None, (purpose(game, seat, line[0]) for purpose in rules.hooks.purposes)), "")
    match line[0]:
        case (Activate(), *_) if by_module:
            return by_module
        case (Conquer(tile), *_) if tile in state.wonders:
            return message("its Wonder comes with it")
        case (Conquer(tile), *_):
            return _race(game, seat, "provinces")
        case (Acquire(card), *_) if card in rules.knowledge:
            return _race(game, seat, "knowledge")
        case (CompleteWonder(), *_):
            return _race(game, seat, "wonders")
        case (DevelopPolicy(), *_):
            return _race(game, seat, "policies")
        case (Acquire(), *_) if not turns_left(game, seat):
            return message("it goes on top of your deck, to be drawn this turn")
        case (Acquire(), *_):
            return message("it strengthens your city for the turns to come")
        case (StartWonder(), *_) if any(isinstance(move[0], CompleteWonder) for move in line):
            return message("you can complete it this turn")
        case (StartWonder(), *_):
            return message("you can complete it later")
        case (BuildOutpost(), *_):
            return message("it holds the Province and frees your Soldiers")
        case (MoveUnit(), *_):
            return message("an opponent could attack there")
        case (MoveExplorer(explorer), picks.PickTile(tile), *_):
            if explorer not in state.turn.collected and tile in state.production_tokens:
                return message("a Production token lies there")
            is_new = tile in state.markets and not has_visited(game, seat, tile)
            return (
                message("you have yet to visit this Market")
                if is_new
                else message("it is better placed there")
            )
        case (Collect(), *_):
            return message("it costs nothing")
        case (EndTurn(), *_):
            return message("nothing more is worth its price")
        case (Done() | Cancel(), *_):
            return message("the computer cannot read it")
    if aims := [aim for move in line[1:] if (aim := _aim(game, move[0]))]:
        # Translators: aims are a list, such as "acquire Drama and conquer Meadow B2".
        return message("it helps you to {aims}", aims=listed(aims[:2]))
    match line[0]:
        case (UseEffect(source), *_):
            # Translators: effects are instructions, such as "gain 2 Culture".
            return message("it lets you {effects}", effects=clause(rules.sources[source].use))
        case (ScientificProgress(), *_):
            return message("one more card is the best use of your Science")
    return by_module or message("it leaves you best off")


def _aim(game: Monumental, option: Option) -> Text:
    match option:
        case Acquire(card):
            return message("acquire {card}", card=game.rules.cards[card].title)
        case StartWonder(card):
            return message("start {card}", card=game.rules.cards[card].title)
        case CompleteWonder():
            return message("complete your Wonder")
        case DevelopPolicy():
            return message("develop a Policy")
        case Conquer(tile):
            return message("conquer {tile}", tile=game.rules.board.tiles[tile].title)
    return ""


def _race(game: Monumental, seat: int, category: str) -> Message:
    """What one more does to the race for dominance."""
    lines = [next(line for line in score.lines if line.category == category) for score in game.scores()]
    own = lines.pop(seat)
    lead = own.count - max(line.count for line in lines)
    if lead > 0:
        return message("it keeps you ahead in {category}", category=own.title)
    if lead == 0:
        return message("it puts you ahead in {category}", category=own.title)
    if lead == -1:
        return message("it draws you level in {category}", category=own.title)
    return message("it narrows the gap in {category}", category=own.title)
