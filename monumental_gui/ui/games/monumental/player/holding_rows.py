"""A seat's holdings as rows, each with its offer and its tip."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from monumental_gui.engine.words import Text, message, paragraph
from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.explorers import CashToken
from monumental_gui.games.monumental.actions.policies import DevelopPolicy, policy_cost
from monumental_gui.games.monumental.actions.wonders import CompleteWonder
from monumental_gui.games.monumental.core.cards import SPECIALTIES
from monumental_gui.games.monumental.model.picks import PickActivated, PickConstruction
from monumental_gui.games.monumental.model.resources import RESOURCES, Resource, amount_of, words
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import CardFrame, CardLook, card_tip, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import MARKET, chips, icon_of
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Chip, Offer, Row, Tip, tr

_SHOWN_ONLY_IF_HELD = ("barbarian_military", "production_token")
_USES = {
    "production": message("Pays for Buildings and Wonders."),
    "science": message("Pays for Knowledge and scientific progress."),
    "military": message("Pays for conquests and for moving."),
    "barbarian_military": message("Pays only for conquering Barbarians."),
    "gold": message("Each pays for one Production, Science or Military."),
    "culture": message("Pays for Policies."),
    "production_token": message("Each pays for one Production."),
}
_SHORT_TITLES = {"barbarian_military": message("Raiding"), "production_token": message("Tokens")}
_MARKET_TOKEN = CardFrame(message("Market token"), "#6d5318", 5)


class ResourceRow(Row, frozen=True):
    chip: Chip
    label: Text


class HoldingRow(Row, frozen=True):
    """A card as a line: a medallion, its name and a few words."""

    at: int
    title: Text
    words: Text
    picture: str = ""
    price: tuple[Chip, ...] = ()
    # What a click would do now, if it would do anything.
    call: Text = ""
    # Stands in for the picture of a card that has none of its own.
    glyph: str = ""


class PolicyRow(Row, frozen=True):
    glyph: str
    developed: bool
    newest: bool


def resource_rows(situation: Situation) -> list[ResourceRow]:
    stock = situation.state.players[situation.shown].stock
    always = [resource for resource in situation.rules.resources if resource not in _SHOWN_ONLY_IF_HELD]
    held = [resource for resource in _SHOWN_ONLY_IF_HELD if stock[resource]]
    return [_resource_row(resource, stock[resource]) for resource in (*always, *held)]


@lru_cache(256)
def _resource_row(resource: Resource, amount: int) -> ResourceRow:
    kind = RESOURCES[resource]
    notes = [_USES[resource]] if resource in _USES else []
    if kind.fleeting:
        notes.append(message("It is lost at the end of the turn."))
    else:
        notes.append(message("It is kept until spent."))
    return ResourceRow(
        keys.resource(resource),
        kind.amount(amount),
        Chip(*icon_of(resource), amount),
        _SHORT_TITLES.get(resource, kind.title),
        tip=Tip(kind.title, tuple(notes)),
        topic="monumental#Resources",
    )


def _use(situation: Situation, source: str) -> Offer | None:
    usable = situation.own_city and situation.rules.sources[source].use
    return situation.action(UseEffect(source), tr("Click to use")) if usable else None


def _call(offer: Offer | None) -> Text:
    return offer.verb if offer and offer.is_open else ""


def warlord_row(situation: Situation) -> HoldingRow:
    civ = situation.rules.civs[situation.shown]
    face = face_of(situation.rules, situation.rules.cards[civ.warlord])
    plays = situation.game.has_city(situation.shown)
    offer = _use(situation, civ.warlord)
    return HoldingRow(
        keys.WARLORD,
        spoken(face),
        0,
        face.name,
        face.text if plays else tr("Specialty: {specialty}").format(specialty=SPECIALTIES[civ.specialty]),
        face.picture,
        call=_call(offer),
        glyph=face.glyph,
        offer=offer,
        tip=card_tip(face),
        topic=f"card:{civ.warlord}",
    )


def construction_row(situation: Situation) -> HoldingRow:
    card = situation.state.players[situation.shown].construction
    if card is None:
        empty = tr("None under construction.")
        return HoldingRow(keys.CONSTRUCTION, empty, 2, tr("Wonder"), empty, topic="monumental#Wonders")
    face = face_of(situation.rules, situation.rules.cards[card])
    price = CompleteWonder().price(situation.game, situation.shown)
    offer = None
    if situation.own_city:
        offer = situation.pick(PickConstruction(card)) or situation.action(
            CompleteWonder(), tr("Click to complete")
        )
    return HoldingRow(
        keys.CONSTRUCTION,
        tr("Under construction: {card}").format(card=spoken(face)),
        2,
        face.name,
        tr("Under construction. To complete:"),
        face.picture,
        chips(price),
        _call(offer),
        face.glyph,
        offer=offer,
        tip=card_tip(face, pay=situation.payment(price) if situation.own_city else ()),
        topic=f"card:{card}",
    )


def policy_row(situation: Situation, policy: str) -> PolicyRow:
    developed = situation.state.players[situation.shown].policies
    face = face_of(situation.rules, situation.rules.cards[policy])
    newest = developed[-1:] == (policy,)
    offer = _use(situation, policy) if newest else None
    pay: tuple[Chip, ...] = ()
    if policy not in developed:
        note = tr("Developing it fires its bonus, and that of every earlier Policy.")
        if situation.own_city:
            action = DevelopPolicy(policy)
            offer = situation.action(action, tr("Click to develop"))
            pay = chips(action.price(situation.game, situation.shown))
    elif newest:
        note = tr("The newest Policy: its lasting effect applies.")
    else:
        note = tr("Developed earlier: only its bonus still fires, with each new Policy.")
    return PolicyRow(
        keys.policy(policy),
        spoken(face),
        face.glyph,
        policy in developed,
        newest,
        offer=offer,
        tip=card_tip(face, note, pay=pay),
        topic=f"card:{policy}",
    )


def policy_words(situation: Situation) -> Text:
    developed = situation.state.players[situation.shown].policies
    if not situation.game.has_city(situation.shown):
        return tr("Policies developed: {n}").format(n=len(developed))
    if not developed:
        price = amount_of("culture", policy_cost(situation.game, situation.shown))
        return message("Your first Policy costs {price}.", price=price)
    return paragraph(situation.rules.cards[developed[-1]].text(with_bonus=False))


def kept_rows(situation: Situation) -> Iterator[CardRow]:
    player = situation.state.players[situation.shown]
    rules = situation.rules
    for card, copies in Counter(player.beside).items():
        face = face_of(rules, rules.cards[card])
        picked = situation.pick(PickActivated(card, None)) if situation.own_city else None
        yield CardRow(
            keys.beside(card),
            spoken(face),
            face,
            copies=copies,
            offer=picked or _use(situation, card),
            tip=card_tip(face, tr("Drawn and activated this turn.")),
            topic=f"card:{card}",
        )
    for token in player.market_tokens:
        if token not in player.cashed and situation.game.has_city(situation.shown):
            ware = rules.wares[token]
            market = rules.markets[rules.market_of[token]]
            yield CardRow(
                keys.market_token(token),
                tr("Market token: {ware}").format(ware=words(ware)),
                CardLook("", _MARKET_TOKEN, "", MARKET.glyph, yields=chips(ware)),
                offer=situation.action(CashToken(token), tr("Click to cash it"))
                if situation.own_city
                else None,
                tip=Tip(market.title, (tr("Cash it in any turn of yours."),), chips(ware), tr("Gives")),
                topic="monumental#Markets",
            )
