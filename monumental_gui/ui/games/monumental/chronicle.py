"""The base game's events, in words for the log."""

from collections import Counter
from collections.abc import Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import Text, listed, message, message_in
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model import events as e
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.table.contract import LogLine, SeatLook

# A sentence, then the keys of what it mentions.
_Told = tuple[Text, *tuple[str, ...]]

_ROWS = (message_in("row", "top"), message_in("row", "middle"), message_in("row", "bottom"))
_COLUMNS = (message_in("column", "left"), message_in("column", "middle"), message_in("column", "right"))


def line_for(rules: Ruleset, event: Event, seats: Sequence[SeatLook]) -> LogLine | None:
    match event:
        case e.CardRetired(card=card):
            text = message("{card} left the display", card=rules.cards[card].title)
            return LogLine(text, glyph="mdi6.close")
        case e.EraBegan(era=era):
            # Translators: an era is an adjective, such as "Classical". Give it forms if you need them.
            text = message("The {era} era began", era=rules.eras[era].title)
            return LogLine(text, None, (keys.DEVELOPMENT_DECK,), "mdi6.timer-sand")
        case e.EndTriggered(last_round=last):
            text = message("The display cannot be refilled: round {n} is the last", n=last)
            return LogLine(text, None, (keys.DEVELOPMENT_DECK,), "mdi6.flag-checkered")
        case e.SeatEvent(seat=seat):
            for tell in (_with_a_card, _in_the_city, _on_the_map):
                if told := tell(rules, event, seats):
                    return LogLine(told[0], seat, told[1:])
    return None


def _with_a_card(rules: Ruleset, event: e.SeatEvent, seats: Sequence[SeatLook]) -> _Told | None:
    if not isinstance(event, e.CardEvent):
        return None
    seat = seats[event.seat].name
    card = rules.cards[event.card]
    match event:
        case e.CardDrawn():
            return message("{seat} drew and activated {card}", seat=seat, card=card.title), keys.beside(
                card.id
            )
        case e.CardRecalled():
            return message("{seat} put {card} on top of the deck", seat=seat, card=card.title), keys.DECK
        case e.CardArchived():
            return (message("{seat} archived {card}", seat=seat, card=card.title),)
        case e.CardTaken() if card.type == "wonder":
            return message("{seat} started {card}", seat=seat, card=card.title), keys.CONSTRUCTION
        case e.CardTaken():
            return message("{seat} acquired {card}", seat=seat, card=card.title), keys.offered(card.id)
        case e.PolicyDeveloped():
            return message("{seat} developed {card}", seat=seat, card=card.title), keys.policy(card.id)
        case e.WonderCompleted(tile=tile):
            place = rules.board.tiles[tile].title
            text = message("{seat} completed {card} in {tile}", seat=seat, card=card.title, tile=place)
            return text, keys.tile(tile)
    return None


def _in_the_city(rules: Ruleset, event: e.SeatEvent, seats: Sequence[SeatLook]) -> _Told | None:
    seat = seats[event.seat].name
    match event:
        case e.CityActivated(row=row, column=column):
            # Translators: "the top row and left column".
            text = message(
                "{seat} activated the {row} row and {column} column",
                seat=seat,
                row=_ROWS[row],
                column=_COLUMNS[column],
            )
        case e.SlotAdded(cards=cards):
            titles = listed(rules.cards[card].title for card in cards)
            text = message("{seat} also activated {cards}", seat=seat, cards=titles)
        case e.Gained(gains=gains, source=source) if source in rules.sources:
            title = rules.sources[source].title
            text = message("{seat} gained {gains} from {source}", seat=seat, gains=words(gains), source=title)
        case e.Gained(gains=gains, source=source) if source:
            text = message("{seat} gained {gains} from the token", seat=seat, gains=words(gains))
        case e.GoldLevied(victim=victim, gold=gold):
            loser = seats[victim].name
            text = message(
                "{seat} took {gold} from {loser}", seat=seat, gold=words({"gold": gold}), loser=loser
            )
        case e.ResolvedByHand(source=source, wording=wording):
            title = rules.sources[source].title
            text = message("{seat} resolved {card} by hand: “{text}”", seat=seat, card=title, text=wording)
        case e.PaidByHand(paid=paid, source=source):
            title = rules.sources[source].title
            text = message("{seat} paid {price} for {source}", seat=seat, price=words(paid), source=title)
        case e.EffectUsed(source=source):
            text = message("{seat} used {card}", seat=seat, card=rules.sources[source].title)
        case _:
            return None
    return (text,)


def _on_the_map(rules: Ruleset, event: e.SeatEvent, seats: Sequence[SeatLook]) -> _Told | None:
    seat = seats[event.seat].name
    if isinstance(event, e.Marched):
        unit = rules.pieces[event.pieces[0]].title
        goal = rules.board.tiles[event.goal].title
        text = message("{seat} moved {unit} to {tile}", seat=seat, unit=unit, tile=goal)
        return text, keys.tile(event.source), keys.tile(event.goal)
    if not isinstance(event, e.TileEvent):
        return None
    tile = rules.board.tiles[event.tile]
    place = tile.title
    match event:
        case e.Conquered(loser=int(loser)):
            text = message(
                "{seat} conquered {tile} from {loser}", seat=seat, tile=place, loser=seats[loser].name
            )
        case e.Conquered(token=str()) if tile.guard:
            token = TOKEN_NAMES[tile.guard.kind]
            text = message("{seat} conquered {tile} ({token})", seat=seat, tile=place, token=token)
        case e.Conquered():
            text = message("{seat} conquered {tile}", seat=seat, tile=place)
        case e.SentHome(pieces=pieces):
            units = listed(rules.pieces[piece].counted(count) for piece, count in Counter(pieces).items())
            text = message("{seat} lost {units} in {tile}", seat=seat, units=units, tile=place)
        case e.OutpostBuilt():
            text = message("{seat} built an Outpost in {tile}", seat=seat, tile=place)
        case e.ExplorerMoved():
            text = message("{seat} sent an Explorer to {tile}", seat=seat, tile=place)
        case e.ProductionCollected():
            text = message("{seat} collected a Production token in {tile}", seat=seat, tile=place)
        case e.MarketVisited():
            market = rules.markets[tile.id].title
            text = message("{seat} took a token from the {market}", seat=seat, market=market)
        case _:
            return None
    return text, keys.tile(tile.id)
