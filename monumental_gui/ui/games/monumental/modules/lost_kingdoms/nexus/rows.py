"""The Nexus of the seat on show, as rows."""

from collections.abc import Iterator

from monumental_gui.engine.words import Text, message, paragraph, plural
from monumental_gui.games.monumental.core.actions import Action
from monumental_gui.games.monumental.model.picks import PickCard
from monumental_gui.games.monumental.model.resources import words
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.effects import ChooseTapped
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.state import (
    Nexuses,
    capacity,
    in_nexus,
    nexus_yield,
)
from monumental_gui.games.monumental.modules.lost_kingdoms.nexus.tending import FIRE, SET_ASIDE, keeps_nexus
from monumental_gui.ui.games.monumental.cards.faces import card_tip, face_in_play, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import chips
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.nexus.spots import CrystalRow, SocketRow
from monumental_gui.ui.games.monumental.situation import Situation
from monumental_gui.ui.kit import Offer, Tip, tr

CRYSTAL = "nexus"
SET_ASIDE_SOCKET = "nexus-set-aside"

_TOPIC = "lost-kingdoms#Atlantis"
_FIRING = message("When it fires, you gain the yield of every card in it. It fires once a turn at most.")
_SETTING_ASIDE = message("An activated card leaves your deck for good, and yields whenever the Nexus fires.")
_ONE_OR_THE_OTHER = message("In each turn you may set a card aside or fire the Nexus.")


def card_key(place: int) -> str:
    return f"nexus-card:{place}"


def has_nexus(situation: Situation) -> bool:
    game = situation.game
    seat = situation.shown
    return game.has_city(seat) and (keeps_nexus(game.rules, seat) or bool(in_nexus(game, seat)))


def crystal_row(situation: Situation) -> CrystalRow:
    game = situation.game
    gains = nexus_yield(game, situation.shown)
    offer = _offer(situation, FIRE, tr("Click to fire it"))
    if situation.shown == game.state.active and game.module_state(Nexuses).fired:
        caption = tr("Nexus fired")
    else:
        caption = tr("Fire Nexus") if offer and offer.is_open else tr("Nexus")
    holds = plural(
        "It holds {n} card, and gives {gains}.",
        "It holds {n} cards, and gives {gains}.",
        len(in_nexus(game, situation.shown)),
        gains=words(gains),
    )
    return CrystalRow(
        CRYSTAL,
        paragraph([message("The Nexus."), holds if gains else message("It is empty.")]),
        caption,
        chips(gains),
        offer=offer,
        tip=Tip(tr("Nexus"), (_FIRING, *_choice(situation)), chips(gains), tr("Gives") if gains else ""),
        topic=_TOPIC,
    )


def card_rows(situation: Situation) -> Iterator[CardRow]:
    rules = situation.rules
    tapping = situation.own_city and isinstance(situation.question, ChooseTapped)
    for place, card in enumerate(in_nexus(situation.game, situation.shown)):
        whole = face_of(rules, rules.cards[card])
        face = face_in_play(rules, rules.cards[card])
        # Two chips leave no room for a name, and the crystal has their sum.
        if len(face.yields) > 1 and not tapping:
            face = face._replace(yields=())
        yield CardRow(
            card_key(place),
            message("In the Nexus: {card}", card=spoken(whole)),
            face,
            place,
            offer=situation.pick(PickCard(card), tr("Click to gain its yield")) if tapping else None,
            tip=card_tip(whole, tr("In the Nexus it gives its yield, and has no effect.")),
            topic=f"card:{card}",
        )


def socket_rows(situation: Situation) -> Iterator[SocketRow]:
    """The first of them takes the next card."""
    empty = range(len(in_nexus(situation.game, situation.shown)), capacity(situation.rules))
    tip = Tip(tr("Set a card aside"), (_SETTING_ASIDE, *_choice(situation)))
    for place in empty:
        if place == empty.start and (
            offer := _offer(situation, SET_ASIDE, tr("Click, then choose the card"))
        ):
            yield SocketRow(
                SET_ASIDE_SOCKET, tip.title, place, tr("+ Set aside"), offer=offer, tip=tip, topic=_TOPIC
            )
        else:
            yield SocketRow(
                f"nexus-socket:{place}", tr("Room in the Nexus"), place, "", tip=tip, topic=_TOPIC
            )


def _offer(situation: Situation, action: Action, verb: Text) -> Offer | None:
    return situation.action(action, verb) if situation.own_city else None


def _choice(situation: Situation) -> tuple[Text, ...]:
    return (_ONE_OR_THE_OTHER,) if keeps_nexus(situation.rules, situation.shown) else ()
