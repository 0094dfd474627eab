"""A seat's holdings as rows, each with its offer and its tip."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from monumental_gui.games.monumental.actions.card_use import UseEffect
from monumental_gui.games.monumental.actions.explorers import CashToken
from monumental_gui.games.monumental.actions.policies import DevelopPolicy, policy_cost
from monumental_gui.games.monumental.actions.wonders import CompleteWonder
from monumental_gui.games.monumental.model.picks import PickActivated, PickConstruction
from monumental_gui.games.monumental.model.resources import FLEETING, NAMES, Resource, words
from monumental_gui.ui.games.monumental import keys
from monumental_gui.ui.games.monumental.cards.faces import Face, Frame, card_tip, face_of, spoken
from monumental_gui.ui.games.monumental.cards.spots import CardRow
from monumental_gui.ui.games.monumental.looks import MARKET, RESOURCES, chips
from monumental_gui.ui.games.monumental.scene import Scene
from monumental_gui.ui.kit import Chip, Offer, Row, Tip, tr

_ALWAYS_SHOWN: tuple[Resource, ...] = ("production", "science", "military", "gold", "culture")
_MARKET_TOKEN = Frame("Market token", "#6d5318", 5)


class ResourceRow(Row, frozen=True):
    chip: Chip
    label: str


class LineRow(Row, frozen=True):
    """A card as a line: a medallion, its name and a few words."""

    at: int
    title: str
    words: str
    picture: str = ""
    price: tuple[Chip, ...] = ()
    # What a click would do now, if it would do anything.
    call: str = ""
    # Stands in for the picture of a card that has none of its own.
    glyph: str = ""


class PolicyRow(Row, frozen=True):
    glyph: str
    developed: bool
    newest: bool


def resource_rows(scene: Scene) -> list[ResourceRow]:
    stock = scene.state.players[scene.shown].stock
    extras = (resource for resource in NAMES if resource not in _ALWAYS_SHOWN and stock[resource])
    return [_resource_row(resource, stock[resource]) for resource in (*_ALWAYS_SHOWN, *extras)]


@lru_cache(256)
def _resource_row(resource: Resource, amount: int) -> ResourceRow:
    notes: dict[Resource, str] = {
        "production": tr("Pays for Buildings and Wonders."),
        "science": tr("Pays for Knowledge and scientific progress."),
        "military": tr("Pays for conquests and for moving."),
        "barbarian_military": tr("Pays only for conquering Barbarians."),
        "gold": tr("Each pays for one Production, Science or Military."),
        "culture": tr("Pays for Policies."),
        "production_token": tr("Each pays for one Production."),
    }
    labels: dict[Resource, str] = {"barbarian_military": tr("Raiding"), "production_token": tr("Tokens")}
    lasts = (
        tr("It is lost at the end of the turn.") if resource in FLEETING else tr("It is kept until spent.")
    )
    name = tr(NAMES[resource])
    return ResourceRow(
        keys.resource(resource),
        f"{amount} {name}",
        Chip(*RESOURCES[resource], amount),
        labels.get(resource, name),
        tip=Tip(name, (notes[resource], lasts)),
        topic="monumental#Resources",
    )


def _use(scene: Scene, source: str) -> Offer | None:
    usable = scene.own_city and scene.rules.sources[source].use
    return scene.action(UseEffect(source), tr("Click to use")) if usable else None


def _call(offer: Offer | None) -> str:
    return offer.verb if offer and offer.is_open else ""


def warlord_row(scene: Scene) -> LineRow:
    civ = scene.rules.civs[scene.shown]
    face = face_of(scene.rules, scene.rules.cards[civ.warlord])
    plays, offer = scene.game.has_city(scene.shown), _use(scene, civ.warlord)
    return LineRow(
        keys.WARLORD,
        spoken(face),
        0,
        face.name,
        face.text if plays else tr("Specialty: {specialty}").format(specialty=tr(civ.specialty)),
        face.picture,
        call=_call(offer),
        glyph=face.glyph,
        offer=offer,
        tip=card_tip(face),
        topic=f"card:{civ.warlord}",
    )


def construction_row(scene: Scene) -> LineRow:
    card = scene.state.players[scene.shown].construction
    if card is None:
        empty = tr("None under construction.")
        return LineRow(keys.CONSTRUCTION, empty, 2, tr("Wonder"), empty, topic="monumental#Wonders")
    face = face_of(scene.rules, scene.rules.cards[card])
    price = CompleteWonder().price(scene.game, scene.shown)
    offer = None
    if scene.own_city:
        offer = scene.pick(PickConstruction(card)) or scene.action(CompleteWonder(), tr("Click to complete"))
    return LineRow(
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
        tip=card_tip(face, pay=scene.payment(price) if scene.own_city else ()),
        topic=f"card:{card}",
    )


def policy_row(scene: Scene, policy: str) -> PolicyRow:
    developed = scene.state.players[scene.shown].policies
    face, newest = face_of(scene.rules, scene.rules.cards[policy]), developed[-1:] == (policy,)
    offer = _use(scene, policy) if newest else None
    pay: tuple[Chip, ...] = ()
    if policy not in developed:
        note = tr("Developing it fires its bonus, and that of every earlier Policy.")
        if scene.own_city:
            action = DevelopPolicy(policy)
            offer, pay = (
                scene.action(action, tr("Click to develop")),
                chips(action.price(scene.game, scene.shown)),
            )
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


def policy_words(scene: Scene) -> str:
    developed = scene.state.players[scene.shown].policies
    if not scene.game.has_city(scene.shown):
        return tr("Policies developed: {n}").format(n=len(developed))
    if not developed:
        return tr("Your first Policy costs {n} Culture.").format(n=policy_cost(scene.game, scene.shown))
    return " ".join(scene.rules.cards[developed[-1]].text(with_bonus=False))


def kept_rows(scene: Scene) -> Iterator[CardRow]:
    player, rules = scene.state.players[scene.shown], scene.rules
    for card, copies in Counter(player.beside).items():
        face = face_of(rules, rules.cards[card])
        yield CardRow(
            keys.beside(card),
            spoken(face),
            face,
            note=f"{copies}×" if copies > 1 else "",
            offer=(scene.own_city and scene.pick(PickActivated(card, None))) or _use(scene, card),
            tip=card_tip(face, tr("Drawn and activated this turn.")),
            topic=f"card:{card}",
        )
    for token in player.market_tokens:
        if token not in player.cashed and scene.game.has_city(scene.shown):
            ware, market = rules.wares[token], rules.markets[rules.market_of[token]]
            yield CardRow(
                keys.market_token(token),
                tr("Market token: {ware}").format(ware=words(ware)),
                Face("", _MARKET_TOKEN, "", MARKET.glyph, yields=chips(ware)),
                offer=scene.action(CashToken(token), tr("Click to cash it")) if scene.own_city else None,
                tip=Tip(market.name, (tr("Cash it in any turn of yours."),), chips(ware), tr("Gives")),
                topic="monumental#Markets",
            )
