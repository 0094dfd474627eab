"""Advice in a line: what to do, and what for."""

from collections.abc import Sequence

from monumental_gui.engine import Option
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.city import Activate, ScientificProgress
from monumental_gui.games.monumental.actions.conquest import Conquer
from monumental_gui.games.monumental.actions.display import Acquire
from monumental_gui.games.monumental.actions.explorers import CashToken, Collect, MoveExplorer, has_visited
from monumental_gui.games.monumental.actions.movement import BuildOutpost, MoveUnit
from monumental_gui.games.monumental.actions.policies import DevelopPolicy
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, StartWonder
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.effects.branching import Fork
from monumental_gui.games.monumental.model import picks
from monumental_gui.games.monumental.model.resources import RESOURCES, listed, words
from monumental_gui.games.monumental.rivals.line import Move
from monumental_gui.games.monumental.rivals.worth import turns_left
from monumental_gui.games.monumental.turn import EndTurn


def why(game: Monumental, seat: int, line: Sequence[Move]) -> str:
    """For the first move of the line."""
    return f"{_deed(game, seat, line[0])}: {_purpose(game, seat, line)}."


def _deed(game: Monumental, seat: int, move: Move) -> str:
    rules, question = game.rules, game.decision and game.decision.question
    cards, tiles = rules.cards, rules.board.tiles
    match move:
        case (Activate(row, column), *_):
            return f"Activate row {row + 1} and column {column + 1}"
        case (Acquire(card), *_):
            return f"Acquire {cards[card].name}"
        case (StartWonder(card), *_):
            return f"Start {cards[card].name}"
        case (CompleteWonder(), *_):
            return f"Complete {cards[str(game.state.players[seat].construction)].name}"
        case (DevelopPolicy(card), *_):
            return f"Develop {cards[card].name}"
        case (Conquer(tile), *_):
            return f"Conquer {tiles[tile].name}"
        case (BuildOutpost(tile), *_):
            return f"Build an Outpost in {tiles[tile].name}"
        case (MoveUnit(_, piece), picks.PickTile(tile), *_):
            return f"Move your {rules.pieces[piece].name} to {tiles[tile].name}"
        case (MoveExplorer(), picks.PickTile(tile), *_):
            return f"Move an Explorer to {tiles[tile].name}"
        case (Collect(explorer), *_):
            return f"Collect in {tiles[game.state.players[seat].explorers[explorer]].name}"
        case (CashToken(token), *_):
            return f"Cash your token for {words(rules.wares[token])}"
        case (ScientificProgress(), *_):
            return "Make scientific progress"
        case (UseEffect(source), picks.PickActivated(card), *_):
            return f"Use {rules.sources[source].name} on {cards[card].name}"
        case (UseEffect(source), *_):
            return f"Use {rules.sources[source].name}"
        case (EndTurn(), *_):
            return "End your turn"
        case (picks.PickResources() as pick, *_):
            return f"Take {words(pick.bundle)}"
        case (picks.PickMarketToken(token), *_):
            return f"Keep {words(rules.wares[token])}"
        case (picks.PickSwap(give, take), *_):
            return f"Swap {RESOURCES[give].title} for {RESOURCES[take].title}"
        case (picks.PickBranch(branch), *_) if isinstance(question, Fork):
            return question.label(game, branch)
        case (picks.PickPiece(tile, piece), *_):
            return f"Choose the {rules.pieces[piece].name} in {tiles[tile].name}"
        case (picks.PickSlot(slot), *_) if card_there := game.state.players[seat].city[slot]:
            return f"Choose {cards[card_there].name}"
    return _in_its_own_words(game, move[0])


def _in_its_own_words(game: Monumental, option: Option) -> str:
    """A pick, or a module's action: its kind is its verb, and its fields name things."""
    verb = str(option.__struct_config__.tag).partition("_")[0]
    fields = [getattr(option, field) for field in option.__struct_fields__]
    things = (game.rules.sources.get(field) or game.rules.board.tiles.get(field) for field in fields)
    name = next((thing.name for thing in things if thing), "this one")
    return f"{'Choose' if verb == 'pick' else verb.title()} {name}"


def _purpose(game: Monumental, seat: int, line: Sequence[Move]) -> str:
    rules, state = game.rules, game.state
    match line[0]:
        case (Conquer(tile), *_) if tile in state.wonders:
            return "its Wonder comes with it"
        case (Conquer(tile), *_):
            return _race(game, seat, "provinces")
        case (Acquire(card), *_) if card in rules.knowledge:
            return _race(game, seat, "knowledge")
        case (CompleteWonder(), *_):
            return _race(game, seat, "wonders")
        case (DevelopPolicy(), *_):
            return _race(game, seat, "policies")
        case (Acquire(), *_) if not turns_left(game, seat):
            return "it goes on top of your deck, to be drawn this turn"
        case (Acquire(), *_):
            return "it strengthens your city for the turns to come"
        case (StartWonder(), *_):
            when = "this turn" if any(isinstance(move[0], CompleteWonder) for move in line) else "later"
            return f"you can complete it {when}"
        case (BuildOutpost(), *_):
            return "it holds the Province and frees your Soldiers"
        case (MoveUnit(), *_):
            return "an opponent could attack there"
        case (MoveExplorer(explorer), picks.PickTile(tile), *_):
            if explorer not in state.turn.collected and tile in state.production_tokens:
                return "a Production token lies there"
            is_new = tile in state.markets and not has_visited(game, seat, tile)
            return "you have yet to visit this Market" if is_new else "it is better placed there"
        case (Collect(), *_):
            return "it costs nothing"
        case (EndTurn(), *_):
            return "nothing more is worth its price"
    if aims := [aim for move in line[1:] if (aim := _aim(game, move[0]))]:
        return f"it helps you to {listed(aims[:2])}"
    match line[0]:
        case (UseEffect(source), *_):
            return f"it lets you {clause(rules.sources[source].use)}"
        case (ScientificProgress(), *_):
            return "one more card is the best use of your Science"
    return "it leaves you best off"


def _aim(game: Monumental, option: Option) -> str:
    match option:
        case Acquire(card):
            return f"acquire {game.rules.cards[card].name}"
        case StartWonder(card):
            return f"start {game.rules.cards[card].name}"
        case CompleteWonder():
            return "complete your Wonder"
        case DevelopPolicy():
            return "develop a Policy"
        case Conquer(tile):
            return f"conquer {game.rules.board.tiles[tile].name}"
    return ""


def _race(game: Monumental, seat: int, category: str) -> str:
    """What one more does to the race for dominance."""
    lines = [next(line for line in score.lines if line.category == category) for score in game.scores()]
    own = lines.pop(seat)
    lead = own.count - max(line.count for line in lines)
    verb = {0: "puts you ahead", -1: "draws you level"}.get(
        lead, "keeps you ahead" if lead > 0 else "narrows the gap"
    )
    return f"it {verb} in {own.title}"
