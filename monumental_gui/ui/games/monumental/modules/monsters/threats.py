"""When a Monster strikes, where, and what it does, in words long and short."""

from monumental_gui.engine.words import Text, message, paragraph, plural, sentence, tr, trn
from monumental_gui.games.monumental.core.vocabulary import clause
from monumental_gui.games.monumental.model.board import TileId
from monumental_gui.games.monumental.modules.monsters.cards import Monster
from monumental_gui.games.monumental.modules.monsters.track import Marker
from monumental_gui.ui.games.monumental.situation import Situation


def when_it_attacks(situation: Situation, marker: Marker) -> str:
    if marker.seat is None:
        return tr("The game ends before its next Attack.")
    if not marker.space:
        return tr("It is attacking now.")
    seat = situation.seats[marker.seat].name
    if marker.space == 1:
        return tr("It attacks this turn, at the end of the turn of {seat}.").format(seat=seat)
    return trn(
        "It attacks in {n} turn, at the end of the turn of {seat}.",
        "It attacks in {n} turns, at the end of the turn of {seat}.",
        marker.space,
    ).format(n=marker.space, seat=seat)


def headlines(situation: Situation, monster: Monster, marker: Marker) -> tuple[Text, ...]:
    """From the longest to the shortest, in which the portrait stands for the name."""
    when, soon = _timing(marker)
    tile = marker.tile.upper()
    return (
        # Translators: "Hydra strikes now · your B2".
        message(
            "{monster} {when} · {tile}", monster=monster.title, when=when, tile=_lair(situation, marker.tile)
        ),
        message("{monster} {when} · {tile}", monster=monster.title, when=when, tile=tile),
        message("{tile} · {when}", when=soon, tile=tile),
    )


def attack_texts(monster: Monster) -> tuple[Text, ...]:
    """From the longest to the shortest."""
    attack = sentence(clause(monster.attack))
    return (
        paragraph([monster.attack_text(), monster.rule_text()]),
        paragraph([attack, monster.rule_text()]),
        attack,
    )


def _timing(marker: Marker) -> tuple[Text, Text]:
    if marker.seat is None:
        return message("strikes no more"), message("never")
    if not marker.space:
        return message("strikes now"), message("now")
    if marker.space == 1:
        return message("after this turn"), message("this turn")
    # Translators: short for "in 2 turns".
    return plural("in {n} turn", "in {n} turns", marker.space), message("in {n}", n=marker.space)


def _lair(situation: Situation, tile: TileId) -> Text:
    """With its ruler, whom most Attacks concern."""
    title = situation.rules.board.tiles[tile].title
    ruler = situation.state.owners.get(tile)
    if ruler is None:
        return title
    if ruler == situation.moment.viewer:
        return message("your {tile}", tile=title)
    # Translators: a tile and its holder, such as "Egypt's B2".
    return message("{seat}'s {tile}", seat=situation.seats[ruler].name, tile=title)
