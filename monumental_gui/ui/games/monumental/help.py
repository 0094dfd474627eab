"""Monumental's part of the catalogue."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial, reduce
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, content_text, message, paragraph, plural
from monumental_gui.games.monumental.actions.terrain import terrain_rules
from monumental_gui.games.monumental.core.cards import SPECIALTIES, Card, Civilization
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.board import Board, Map, Terrain, Tile
from monumental_gui.games.monumental.model.pieces import PieceKind
from monumental_gui.games.monumental.model.resources import Bundle, words
from monumental_gui.games.monumental.model.tokens import TOKEN_NAMES, Market, Token
from monumental_gui.ui.games.monumental.cards.faces import face_of, printed_costs, printed_face
from monumental_gui.ui.games.monumental.cards.frames import CardLook
from monumental_gui.ui.games.monumental.cards.painting import draw_enlarged
from monumental_gui.ui.games.monumental.looks import GUARDS, MARKET, emblem_of
from monumental_gui.ui.games.monumental.map.preview import draw_board
from monumental_gui.ui.games.monumental.map.terrain.land import paint_tile
from monumental_gui.ui.kit import Chip, Icon, draw_chips, draw_disc, has_art, inset, theme, tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf, plaque

_RULES = {
    "building": "monumental#The display",
    "knowledge": "monumental#The display",
    "wonder": "monumental#Wonders",
    "policy": "monumental#Policies",
    "warlord": "monumental#Pieces",
}


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    civs = rules.library.records("civilizations", Civilization).values()
    starting = rules.numbers.starting_deck
    basic = rules.numbers.basic_piles
    owned = {id for civ in civs for id in _cards_of(civ)}
    others = [
        id for id, card in rules.cards.items() if not card.era and id not in {*starting, *basic, *owned}
    ]
    yield Shelf(
        tr("Starting and Basic cards"),
        {
            tr("Starting cards"): [
                _card(rules, id, plural("{n} in each starting deck", "{n} in each starting deck", n))
                for id, n in starting.items()
            ],
            tr("Basic Buildings"): [
                _card(rules, id, tr("a pile of {n}").format(n=n)) for id, n in basic.items()
            ],
            tr("Other cards"): [_card(rules, id) for id in others],
        },
    )
    headings = {"wonder": tr("Wonders"), "building": tr("Buildings"), "knowledge": tr("Knowledge")}
    for era in rules.eras.values():
        title = tr("{era} era").format(era=era.title)
        cards = sorted(
            rules.cards.values(), key=lambda card: (card.cost + card.second_stage, str(card.title))
        )
        groups = {
            heading: [
                _card(rules, card.id, title) for card in cards if (card.era, card.type) == (era.id, kind)
            ]
            for kind, heading in headings.items()
        }
        yield Shelf(title, groups)
    yield Shelf(tr("Civilizations"), {str(civ.title): list(_civilization(rules, civ)) for civ in civs})
    yield _map_shelf(rules)


def _cards_of(civ: Civilization) -> tuple[str, ...]:
    return civ.warlord, civ.building, civ.knowledge, *civ.policies


def _card(rules: Ruleset, id: str, whose: Text = "", portrait: str = "") -> Entry:
    card = rules.cards[id]
    face = face_of(rules, card)
    if has_art(portrait) and not card.picture:
        face = face._replace(picture=portrait, glyph="")
    return _card_with(card, face, whose)


def _card_with(card: Card, face: CardLook, whose: Text = "") -> Entry:
    kind = message("{kind} · {detail}", kind=face.frame.title, detail=whose) if whose else face.frame.title
    lines = (*_figures(card), *card.text())
    return Entry(
        f"card:{card.id}",
        str(card.title),
        kind,
        lines,
        card,
        partial(draw_enlarged, face),
        _RULES[card.type],
    )


def _figures(card: Card) -> Iterator[str]:
    match printed_costs(card):
        case (price,):
            yield tr("Costs {price}.").format(price=words(price))
        case (first, second):
            yield tr("Costs {first}, then {second}.").format(first=words(first), second=words(second))
    if card.yields:
        yield tr("Yields {gains}.").format(gains=words(card.yields))


def _civilization(rules: Ruleset, civ: Civilization) -> Iterator[Entry]:
    portrait = civ.art("civilizations")
    specialty = SPECIALTIES[civ.specialty]
    blurb = content_text(civ.blurb)

    def art(painter: QPainter, rect: QRectF) -> None:
        draw_disc(painter, emblem_of(civ), inset(rect, 6), theme.ACCENT)

    kind = tr("Civilization · {specialty}").format(specialty=specialty)
    draw = plaque(civ.title, blurb or specialty, art)
    yield Entry(f"civilization:{civ.id}", civ.title, kind, (blurb,), civ, draw, "monumental#Setting up")
    for id in _cards_of(civ):
        yield _card(rules, id, civ.title, portrait if id == civ.warlord else "")


def _map_shelf(rules: Ruleset) -> Shelf:
    records = rules.library.records
    terrains = sorted(records("terrains", Terrain).values(), key=lambda terrain: terrain.value)
    groups: dict[str, Iterable[Entry]] = {
        tr("Terrain"): map(_terrain, terrains),
        tr("Pieces"): map(_piece, records("pieces", PieceKind).values()),
        tr("Barbarians and Free Towns"): map(_token, records("tokens", Token).values()),
        tr("Markets"): map(_market, records("markets", Market).values()),
    }
    return Shelf(tr("Terrain, pieces and tokens"), {title: list(group) for title, group in groups.items()})


def _draw_marker(icon: Icon, number: int | None, painter: QPainter, rect: QRectF) -> None:
    draw_disc(painter, icon.glyph, inset(rect, 10), icon.colour, border=theme.PARCHMENT)
    if number is not None:
        badge = QRectF(rect.left(), rect.bottom() - 40, rect.width(), 34)
        draw_chips(painter, [Chip("mdi6.shield", theme.RAISED, number)], badge, "right")


def _terrain(terrain: Terrain) -> Entry:
    note = tr("Adds {n} to the defence of its Province.").format(n=terrain.value)
    rules = terrain_rules(terrain)
    lines = (note, *rules)
    draw = plaque(
        terrain.title, rules[0] if rules else note, partial(paint_tile, Tile("", 0, 0, "province", terrain))
    )
    return Entry(
        f"terrain:{terrain.id}",
        terrain.title,
        tr("Terrain"),
        lines,
        terrain,
        draw,
        f"{terrain.module}#Terrain" if terrain.module else "monumental#The map",
    )


def _piece(piece: PieceKind) -> Entry:
    supply = tr("Each seat has {n}.").format(n=piece.count)
    moving = tr("It moves and conquers.") if piece.marches else tr("It never moves.")
    lines = (supply, tr("Adds {n} to the defence of its Province.").format(n=piece.defence), moving)
    icon = Icon(f"pieces/{piece.id}", theme.SEATS[0])
    draw = plaque(piece.title, paragraph([supply, moving]), partial(_draw_marker, icon, piece.defence))
    return Entry(f"piece:{piece.id}", piece.title, tr("Piece"), lines, piece, draw, "monumental#Pieces")


def _in_words(bundles: Sequence[Bundle]) -> list[Text]:
    """Never empty: no bundles at all read as nothing."""
    return [words(bundle) for bundle in bundles or [{}]]


def _token(token: Token) -> Entry:
    name = TOKEN_NAMES[token.kind]
    reward = reduce(
        lambda one, other: message("{one}, or {other}", one=one, other=other), _in_words(token.rewards)
    )
    kind = tr("Token of strength {n}").format(n=token.strength)
    lines = (tr("Its conqueror gains {reward}.").format(reward=reward),)
    draw = plaque(name, reward, partial(_draw_marker, GUARDS[token.kind], token.strength))
    return Entry(
        f"token:{token.id}",
        message("{token} {strength}", token=name, strength=token.strength),
        kind,
        lines,
        token,
        draw,
        "monumental#Conquest",
    )


def _market(market: Market) -> Entry:
    wares = reduce(
        lambda first, then: message("{first}; {then}", first=first, then=then), _in_words(market.tokens)
    )
    lines = (message("Its tokens: {wares}.", wares=wares),)
    note = plural("{n} token", "{n} tokens", len(market.tokens))
    draw = plaque(market.title, note, partial(_draw_marker, MARKET, None))
    return Entry(f"market:{market.id}", market.title, tr("Market"), lines, market, draw, "monumental#Markets")


def _drafted_card(rules: Ruleset, card: Card) -> Entry:
    civs = rules.library.records("civilizations", Civilization).values()
    portrait = next((civ.art("civilizations") for civ in civs if civ.warlord == card.id), "")
    return _card_with(card, printed_face(card, rules.eras.get(card.era), portrait))


def _drafted_map(rules: Ruleset, map: Map) -> Entry:
    """Raises `SetupError` for a layout that cannot be read."""
    board = Board(map, rules.library.records("terrains", Terrain).values())
    seats = plural("{n} seat", "{n} seats", map.seats)

    def art(painter: QPainter, square: QRectF) -> None:
        draw_board(painter, square.adjusted(-32, 0, 32, 0), board)

    draw = plaque(map.title, content_text(map.blurb) or seats, art)
    return Entry(f"map:{map.id}", map.title, seats, (), map, draw, "monumental#The map")


PREVIEWS: dict[type, Callable[[Ruleset, Any], Entry]] = {
    Card: _drafted_card,
    Civilization: lambda rules, civ: next(_civilization(rules, civ)),
    Map: _drafted_map,
    Terrain: lambda rules, terrain: _terrain(terrain),
    PieceKind: lambda rules, piece: _piece(piece),
    Token: lambda rules, token: _token(token),
    Market: lambda rules, market: _market(market),
}
