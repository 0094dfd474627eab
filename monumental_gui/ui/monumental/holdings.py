"""What lies beside a city: resources, the Warlord, Policies, the Wonder under construction, kept things."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.rules.explorers import CashToken
from monumental_gui.rules.picks import PickActivated, PickConstruction
from monumental_gui.rules.policies import DevelopPolicy, policy_cost
from monumental_gui.rules.resources import FLEETING, NAMES, Resource, words
from monumental_gui.rules.using import UseEffect
from monumental_gui.rules.wonders import CompleteWonder
from monumental_gui.ui.kit import (
    Chip,
    Item,
    Label,
    Layer,
    Offer,
    Row,
    RowModel,
    Spot,
    Tip,
    cell,
    draw_chip,
    draw_chips,
    draw_disc,
    draw_panel,
    draw_picture,
    draw_text,
    inset,
    motion,
    theme,
    tr,
)
from monumental_gui.ui.monumental import keys
from monumental_gui.ui.monumental.faces import FRAMES, Face, Frame, card_tip, face_of, spoken
from monumental_gui.ui.monumental.looks import MARKET, RESOURCES, chips
from monumental_gui.ui.monumental.scene import Scene
from monumental_gui.ui.monumental.spots import CardRow, TabSpot

HEIGHT = 178
_LINE = 33
_DISC = 27
_ALWAYS_SHOWN: tuple[Resource, ...] = ("production", "science", "military", "gold", "culture")
_MARKET_TOKEN = Frame("Market token", "#6d5318", 5)


class ResourceRow(Row, frozen=True):
    chip: Chip
    label: str


class ResourceSpot(Spot[ResourceRow]):
    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_chip(painter, self.row.chip, rect.adjusted(0, 0, 0, -14))
        label = rect.adjusted(-3, rect.height() - 14, 3, 0)
        draw_text(painter, self.row.label, label, 11, theme.MUTED, align="centre", wrap=False, elide=True)

    def row_changed(self, old: ResourceRow) -> None:
        if old.chip != self.row.chip:
            motion.pulse(self)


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


class LineSpot(Spot[LineRow]):
    draws_offer = False
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = self.row
        draw_panel(painter, rect, theme.RAISED if row.call else theme.WELL, 8)
        medallion = QRectF(3, 3, rect.height() - 6, rect.height() - 6)
        if row.picture and not row.glyph:
            draw_picture(painter, row.picture, medallion, medallion.width() / 2)
        else:
            draw_disc(painter, row.glyph or "pieces/wonder", medallion, theme.RAISED)
        name = QRectF(medallion.right() + 6, 1, 118, rect.height() - 2)
        if row.call:
            draw_text(painter, row.call, name.adjusted(0, 16, 0, 0), 11, theme.GLOW, weight=600, elide=True)
        title = name.adjusted(0, 0, 0, -14 if row.call else 0)
        draw_text(painter, row.title, title, 13, theme.PARCHMENT, heading=True, elide=True)
        price = draw_chips(painter, row.price, inset(rect, 6, 6), "right")
        room = QRectF(name.right() + 4, 1, price.left() - name.right() - 6, rect.height() - 2)
        draw_text(painter, row.words, room, 12, theme.PARCHMENT, icons=theme.RESOURCES, elide=True)


class PolicyRow(Row, frozen=True):
    glyph: str
    developed: bool
    newest: bool


class PolicySpot(Spot[PolicyRow]):
    draws_offer = False
    radius = _DISC / 2
    lift = 0.0

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        colour = FRAMES["policy"].colour if self.row.developed else theme.RAISED
        border = theme.ACCENT if self.row.newest else theme.MUTED if self.row.developed else None
        draw_disc(painter, self.row.glyph, rect, colour, border=border)


class HoldingsView(Item):
    def __init__(self) -> None:
        super().__init__()
        self.resources, self.lines = RowModel[ResourceRow](), RowModel[LineRow]()
        self.policies, self.kept = RowModel[PolicyRow](), RowModel[CardRow]()
        self.add(Layer(self.resources, ResourceSpot, self._resource_place))
        self.add(Layer(self.lines, LineSpot, lambda row, index: self._line(row.at)))
        self.add(Layer(self.policies, PolicySpot, self._policy_place))
        self._policy_words = self.add(Label(size=12, elide=True))
        self._nothing_kept = self.add(Label(size=11, colour=theme.MUTED, align="centre"))
        self.add(Layer(self.kept, TabSpot, self._kept_place))

    def _line(self, index: int) -> QRectF:
        return QRectF(0, 44 + index * (_LINE + 3), self.rect.width(), _LINE if index < 3 else 24)

    def _resource_place(self, row: ResourceRow, index: int) -> QRectF:
        return cell(self.rect, index, len(self.resources.rows), 41, 6)

    def _policy_place(self, row: PolicyRow, index: int) -> QRectF:
        step = min(_DISC + 3, 150 / len(self.policies.rows))
        return QRectF(3 + index * step, self._line(1).top() + 3, _DISC, _DISC)

    def _kept_place(self, row: CardRow, index: int) -> QRectF:
        return cell(self._line(3), index, max(3, len(self.kept.rows)), 24, 4)

    def lay_out(self) -> None:
        self._policy_words.set_place(self._line(1).adjusted(158, 1, -4, -1))
        self._nothing_kept.set_place(self._line(3))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        draw_panel(painter, self._line(1), theme.WELL, 8)

    def present(self, scene: Scene) -> None:
        stock = scene.state.players[scene.shown].stock
        extras = (resource for resource in NAMES if resource not in _ALWAYS_SHOWN and stock[resource])
        self.resources.set_rows(
            _resource_row(resource, stock[resource]) for resource in (*_ALWAYS_SHOWN, *extras)
        )
        self.lines.set_rows([_warlord_row(scene), _construction_row(scene)])
        self.policies.set_rows(
            _policy_row(scene, policy) for policy in scene.rules.civs[scene.shown].policies
        )
        self._policy_words.set_text(_policy_words(scene))
        self.kept.set_rows(_kept_rows(scene))
        empty = not self.kept.rows and scene.game.has_city(scene.shown)
        self._nothing_kept.set_text(tr("Cards that you draw and Market tokens will lie here.") * empty)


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


def _warlord_row(scene: Scene) -> LineRow:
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


def _construction_row(scene: Scene) -> LineRow:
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


def _policy_row(scene: Scene, policy: str) -> PolicyRow:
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


def _policy_words(scene: Scene) -> str:
    developed = scene.state.players[scene.shown].policies
    if not scene.game.has_city(scene.shown):
        return tr("Policies developed: {n}").format(n=len(developed))
    if not developed:
        return tr("Your first Policy costs {n} Culture.").format(n=policy_cost(scene.game, scene.shown))
    return " ".join(scene.rules.cards[developed[-1]].text(with_bonus=False))


def _kept_rows(scene: Scene) -> Iterator[CardRow]:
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
