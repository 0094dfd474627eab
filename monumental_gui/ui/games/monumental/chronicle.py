"""The base game's events, in words for the log."""

from collections.abc import Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.wording import counted
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model import events as e
from monumental_gui.games.monumental.model.resources import listed, words
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.kit import tr
from monumental_gui.ui.table.contract import LogLine, SeatLook


def line_for(rules: Ruleset, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
    match event:
        case e.CardRetired(card=card):
            return LogLine(
                tr("{card} left the display").format(card=rules.cards[card].name), glyph="mdi6.close"
            )
        case e.EraBegan(era=era):
            text = tr("The {era} era began").format(era=rules.eras[era].name)
            return LogLine(text, None, (keys.DEVELOPMENT_DECK,), "mdi6.timer-sand")
        case e.EndTriggered(last_round=last):
            text = tr("The display cannot be refilled: round {n} is the last").format(n=last)
            return LogLine(text, None, (keys.DEVELOPMENT_DECK,), "mdi6.flag-checkered")
        case e.SeatEvent(seat=seat) if deed := _on_the_map(rules, event, seats) or _at_home(
            rules, event, seats
        ):
            text, *mentions = deed
            return LogLine(f"{seats[seat].name} {text}", seat, tuple(mentions))
    return None


def _at_home(rules: Ruleset, event: Event, seats: Sequence[SeatLook]) -> tuple[str, ...]:
    """What the seat did, then the keys of what that mentions."""
    name = rules.cards[event.card].name if isinstance(event, e.CardEvent) else ""
    match event:
        case e.CityActivated(row=row, column=column):
            rows, columns = (tr("top"), tr("middle"), tr("bottom")), (tr("left"), tr("middle"), tr("right"))
            return (
                tr("activated the {row} row and {column} column").format(
                    row=rows[row], column=columns[column]
                ),
            )
        case e.SlotAdded(cards=cards):
            return (
                tr("also activated {cards}").format(cards=listed([rules.cards[card].name for card in cards])),
            )
        case e.Gained(gains=gains, source=source) if source in rules.sources:
            return (
                tr("gained {gains} from {source}").format(
                    gains=words(gains), source=rules.sources[source].name
                ),
            )
        case e.Gained(gains=gains, source=source) if source:
            return (tr("gained {gains} from the token").format(gains=words(gains)),)
        case e.GoldLevied(victim=victim, gold=gold):
            return (tr("took {n} Gold from {victim}").format(n=gold, victim=seats[victim].name),)
        case e.CardDrawn(card=card):
            return tr("drew and activated {card}").format(card=name), keys.beside(card)
        case e.CardRecalled():
            return tr("put {card} on top of the deck").format(card=name), keys.DECK
        case e.CardArchived():
            return (tr("archived {card}").format(card=name),)
        case e.EffectUsed(source=source):
            return (tr("used {card}").format(card=rules.sources[source].name),)
        case e.CardTaken(card=card) if rules.cards[card].type == "wonder":
            return tr("started {card}").format(card=name), keys.CONSTRUCTION
        case e.CardTaken(card=card):
            return tr("acquired {card}").format(card=name), keys.offered(card)
        case e.PolicyDeveloped(card=card):
            return tr("developed {card}").format(card=name), keys.policy(card)
        case e.WonderCompleted(tile=tile):
            place = rules.board.tiles[tile].name
            return tr("completed {card} in {tile}").format(card=name, tile=place), keys.tile(tile)
    return ()


def _on_the_map(rules: Ruleset, event: Event, seats: Sequence[SeatLook]) -> tuple[str, ...]:
    if isinstance(event, e.Marched):
        unit, goal = rules.pieces[event.pieces[0]].name, rules.board.tiles[event.goal].name
        return (
            tr("moved {unit} to {tile}").format(unit=unit, tile=goal),
            keys.tile(event.source),
            keys.tile(event.goal),
        )
    if not isinstance(event, e.TileEvent):
        return ()
    tile, text = rules.board.tiles[event.tile], ""
    match event:
        case e.Conquered(loser=int(loser)):
            text = tr("conquered {tile} from {loser}").format(tile=tile.name, loser=seats[loser].name)
        case e.Conquered(token=str()) if tile.guard:
            text = tr("conquered {tile} ({token})").format(
                tile=tile.name, token=tr(TOKEN_NAMES[tile.guard.kind])
            )
        case e.Conquered():
            text = tr("conquered {tile}").format(tile=tile.name)
        case e.SentHome(pieces=pieces):
            names = [(pieces.count(piece), rules.pieces[piece].name) for piece in dict.fromkeys(pieces)]
            units = listed([counted(count, name) for count, name in names])
            text = tr("lost {units} in {tile}").format(units=units, tile=tile.name)
        case e.OutpostBuilt():
            text = tr("built an Outpost in {tile}").format(tile=tile.name)
        case e.ExplorerMoved():
            text = tr("sent an Explorer to {tile}").format(tile=tile.name)
        case e.ProductionCollected():
            text = tr("collected a Production token in {tile}").format(tile=tile.name)
        case e.MarketVisited():
            text = tr("took a token from the {market}").format(market=rules.markets[tile.id].name)
    return (text, keys.tile(tile.id)) if text else ()
