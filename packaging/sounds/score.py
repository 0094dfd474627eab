"""What each sound plays. Gains rise, threats fall, and the rarer the event the longer its sound."""

from monumental_gui.audio import Name
from sounds.instruments import Wave, bell, coin, drum, horn, paper, string, together, wood

# In LUFS, at a sound's loudest.
LOUDNESS = -23
# In LU. These come many times in a turn, and are so brief that a meter rates them lower than an ear does.
# The ticks of the count come in runs, which add up.
SOFTER_BY: dict[Name, int] = {"card": 3, "coins": 3, "activate": 3, "march": 3, "count": 6}


def compose() -> dict[Name, Wave]:
    return {
        "card": together((0, 0.8, paper(0.13)), (0.09, 0.7, wood("D4", ring=0.09))),
        "coins": together((0, 0.8, coin("A6")), (0.055, 0.6, coin("F#6")), (0.125, 0.9, coin("B6"))),
        "activate": together((0, 0.4, wood("D5")), (0, 0.8, string("D4", 0.4)), (0.07, 1, string("A4", 0.5))),
        "march": together(
            (0, 1, _footfall("B3")),
            (0.12, 0.75, _footfall("A3")),
            (0.24, 0.9, _footfall("B3")),
        ),
        "conquest": together(
            (0, 1, drum("D3")),
            (0.03, 0.5, horn("A3", 0.17)),
            (0.18, 0.8, drum("D3")),
            (0.18, 0.6, horn("D4", 0.5)),
        ),
        "build": together(
            (0, 0.9, wood("D4")),
            (0.13, 1, wood("F#4")),
            (0.26, 0.7, wood("A4")),
            (0.26, 0.6, string("D4", 0.7)),
        ),
        "wonder": together(
            (0, 0.6, drum("D3")),
            (0, 1, _strum("D3", "A3", "D4", "F#4", "A4", apart=0.08, ring=1.4)),
            (0.44, 0.6, bell("D5", 1.4)),
            (0.6, 0.5, bell("A5", 1.3)),
        ),
        "policy": together(
            (0, 0.35, paper(0.2, 500, 2200)),
            (0.17, 0.7, wood("G3")),
            (0.18, 0.7, _strum("G3", "D4", "B4", apart=0.03, ring=0.9)),
        ),
        "hero": together(
            (0, 0.7, _strum("D4", "A4", apart=0.03, ring=0.8)),
            (0.04, 0.5, horn("D4", 0.16)),
            (0.18, 0.5, horn("F#4", 0.16)),
            (0.32, 0.55, horn("A4", 0.5)),
        ),
        "monster": together(
            (0, 0.9, drum("B2", 0.7)),
            (0.04, 0.7, horn("C#3", 0.5, rough=0.35)),
            (0.38, 0.8, horn("B2", 0.8, rough=0.45)),
            (0.38, 0.4, horn("F#2", 0.8, rough=0.45)),
        ),
        "strike": together(
            (0, 0.5, paper(0.1, 400, 1800)),
            (0.07, 0.8, wood("F#4", ring=0.2)),
            (0.075, 0.7, drum("B2", 0.7)),
            (0.08, 0.6, drum("B3", 0.5)),
            (0.1, 0.55, horn("F#3", 0.4, rough=0.5)),
        ),
        "era": together(
            (0, 0.8, bell("D4", 2.2)),
            (0.25, 0.7, bell("A4", 2.0)),
            (0.5, 0.7, bell("D5", 1.9)),
            (0.2, 0.2, horn("D3", 1.1)),
        ),
        "lead": together(
            (0, 0.8, string("B4", 0.5)),
            (0.1, 0.8, string("A4", 0.5)),
            (0.2, 0.8, string("E5", 0.8)),
            (0.2, 0.3, bell("E5", 0.8)),
        ),
        "turn": together((0, 0.8, bell("A4", 1.0)), (0.14, 1, bell("D5", 1.4))),
        "count": wood("A5", ring=0.16),
        "victory": together(
            (0, 0.7, drum("D3")),
            (0, 0.5, horn("A3", 0.18)),
            (0.16, 0.5, horn("D4", 0.18)),
            (0.32, 0.5, horn("F#4", 0.18)),
            (0.5, 0.7, drum("D3")),
            (0.5, 0.45, horn("A4", 1.1)),
            (0.5, 0.25, horn("F#4", 1.1)),
            (0.5, 0.25, horn("D4", 1.1)),
            (0.5, 0.5, _strum("D3", "A3", "D4", "F#4", "A4", "D5", apart=0.05, ring=1.5)),
            (0.85, 0.35, bell("D6", 1.3)),
        ),
    }


def _footfall(note: str) -> Wave:
    return together((0, 1, drum(note, ring=0.16)), (0, 0.2, paper(0.05, 500, 1800)))


def _strum(*notes: str, apart: float, ring: float) -> Wave:
    return together(*((index * apart, 0.7, string(note, ring)) for index, note in enumerate(notes)))
