"""A seat's holdings as lines, each with its offer and its tip."""

from collections import Counter
from collections.abc import Iterator

from monumental_gui.engine.words import message
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.explorers import CashToken
from monumental_gui.games.monumental.actions.wonders import CompleteWonder, second_stage_changes
from monumental_gui.games.monumental.core.cards import SPECIALTIES
from monumental_gui.games.monumental.model.picks import PickActivated, PickConstruction
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import (
    card_tip,
    face_in_play,
    face_of,
    price_note,
    spoken,
)
from monumental_gui.ui.games.monumental.cards.frames import FRAMES, CardFrame, CardLook
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Offer, Tip, tr

_MARKET_TOKEN = CardFrame(message("Market token"), "#6d5318", 5)


def use_offer(situation: Situation, source: str) -> Offer | None:
    usable = situation.own_city and situation.rules.sources[source].use
    return situation.action(UseEffect(source), tr("Click to use")) if usable else None


def warlord_row(situation: Situation) -> CardRow:
    civ = situation.rules.civs[situation.shown]
    whole = face_of(situation.rules, situation.rules.cards[civ.warlord])
    face = whole
    if not situation.game.has_city(situation.shown):
        face = whole._replace(text=message("Specialty: {specialty}", specialty=SPECIALTIES[civ.specialty]))
    offer = use_offer(situation, civ.warlord)
    return CardRow(
        keys.WARLORD, spoken(whole), face, offer=offer, tip=card_tip(whole), topic=f"card:{civ.warlord}"
    )


def newest_policy_row(situation: Situation) -> CardRow:
    developed = situation.state.players[situation.shown].policies
    if not developed:
        pays = situation.game.has_city(situation.shown)
        text = tr("Culture pays for them.") if pays else tr("Its cards bring them.")
        face = CardLook(tr("No Policy yet"), FRAMES["policy"], "", text=text)
        return CardRow(keys.NEWEST_POLICY, face.name, face, topic="monumental#Policies")
    card = situation.rules.cards[developed[-1]]
    whole = face_of(situation.rules, card)
    face = face_in_play(situation.rules, card)
    if not situation.game.has_city(situation.shown):
        face = face._replace(text=tr("It only scores."))
    return CardRow(
        keys.NEWEST_POLICY,
        spoken(whole),
        face,
        offer=use_offer(situation, card.id),
        tip=card_tip(whole, tr("The newest Policy: its lasting effect applies.")),
        topic=f"card:{card.id}",
    )


def construction_rows(situation: Situation) -> Iterator[CardRow]:
    card = situation.state.players[situation.shown].construction
    if card is None:
        return
    record = situation.rules.cards[card]
    price = CompleteWonder().price(situation.game, situation.shown)
    note = price_note(second_stage_changes(situation.game, situation.shown, record))
    whole = face_of(situation.rules, record)
    text = message("{price} completes it.", price=words(price))
    if note:
        text = message("{price} completes it ({change}).", price=words(price), change=note.brief)
    offer = None
    if situation.own_city:
        offer = situation.pick(PickConstruction(card)) or situation.action(
            CompleteWonder(), tr("Click to complete")
        )
    why = note.sentences if note else ()
    yield CardRow(
        keys.CONSTRUCTION,
        message("Under construction: {card}", card=spoken(whole)),
        whole._replace(text=text, yields=(), costs=()),
        offer=offer,
        tip=card_tip(whole, *why, pay=situation.payment(price) if situation.own_city else ()),
        topic=f"card:{card}",
    )


def drawn_rows(situation: Situation) -> Iterator[CardRow]:
    rules = situation.rules
    for card, copies in Counter(situation.state.players[situation.shown].beside).items():
        whole = face_of(rules, rules.cards[card])
        picked = situation.pick(PickActivated(card, None)) if situation.own_city else None
        yield CardRow(
            keys.beside(card),
            spoken(whole),
            face_in_play(rules, rules.cards[card]),
            copies=copies,
            offer=picked or use_offer(situation, card),
            tip=card_tip(whole, tr("Drawn and activated this turn.")),
            topic=f"card:{card}",
        )


def token_rows(situation: Situation) -> Iterator[CardRow]:
    player = situation.state.players[situation.shown]
    rules = situation.rules
    for token in player.market_tokens:
        if token not in player.cashed and situation.game.has_city(situation.shown):
            ware = rules.wares[token]
            market = rules.markets[rules.market_of[token]]
            offer = situation.action(CashToken(token), tr("Click to cash it")) if situation.own_city else None
            yield CardRow(
                keys.market_token(token),
                tr("Market token: {ware}").format(ware=words(ware)),
                CardLook(_MARKET_TOKEN.title, _MARKET_TOKEN, "", yields=chips(ware)),
                offer=offer,
                tip=Tip(market.title, (tr("Cash it in any turn of yours."),), chips(ware), tr("Gives")),
                topic="monumental#Markets",
            )
