"""The Pavilions' events, in words for the chronicle."""

from monumental_gui.engine.words import Text, message
from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.games.monumental.model.resources import amount_of, words
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions import events
from monumental_gui.games.monumental.modules.lost_kingdoms.pavilions.state import LINE_NAMES, pavilions_of


def told(rules: Ruleset, event: events.PavilionEvent, seat: Text) -> Text:
    name = pavilions_of(rules)[event.pavilion].title
    line = LINE_NAMES[event.line]
    match event:
        case events.PavilionRaised():
            return message("{seat} raised {pavilion} at {line}", seat=seat, pavilion=name, line=line)
        case events.PavilionMoved():
            return message("{seat} moved {pavilion} to {line}", seat=seat, pavilion=name, line=line)
        case events.PavilionFired(gains=gains) if gains:
            return message(
                "{seat} fired {pavilion} for {gains}", seat=seat, pavilion=name, gains=words(gains)
            )
        case events.PavilionGathered(gold=gold):
            amount = amount_of("gold", gold)
            return message("{seat} gathered {gold} on {pavilion}", seat=seat, gold=amount, pavilion=name)
    return message("{seat} fired {pavilion}", seat=seat, pavilion=name)
