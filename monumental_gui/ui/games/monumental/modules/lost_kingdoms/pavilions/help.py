"""The Pavilions' part of the catalogue."""

from functools import partial

from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.resources import amount_of
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.cards import Pavilion
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import pavilions_of
from monumental_gui.ui.games.monumental.cards.painting import draw_enlarged
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions.cards import (
    FRAME,
    TOPIC,
    face_of,
    pavilion_key,
)
from monumental_gui.ui.kit import tr
from monumental_gui.ui.screens.help.entries import Entry, Shelf


def shelf(rules: Ruleset) -> Shelf:
    entries = [_entry(rules, pavilion) for pavilion in pavilions_of(rules).values()]
    return Shelf(tr("Pavilions"), {tr("Around the city"): entries})


def _entry(rules: Ruleset, pavilion: Pavilion) -> Entry:
    face = face_of(rules, pavilion)
    price = message("Costs {price}.", price=amount_of("gold", pavilion.price))
    lines = [line for line in (price, face.yield_words, face.text) if line]
    draw = partial(draw_enlarged, face)
    return Entry(pavilion_key(pavilion.id), pavilion.title, FRAME.title, lines, pavilion, draw, TOPIC)


PREVIEWS = {Pavilion: _entry}
