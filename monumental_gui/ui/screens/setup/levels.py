"""A seat's levels, and in words how hard each is. Nothing is said that was not measured."""

from statistics import fmean

from monumental_gui import catalog, starting
from monumental_gui.content.difficulty import measured
from monumental_gui.content.pictures import without_pictures
from monumental_gui.engine.words import Text, message, paragraph, plural
from monumental_gui.ui.kit.widgets.form_controls import Choice
from monumental_gui.ui.screens.setup.draft import SetupDraft

# Each with the least chance that the hard rival has against it.
_GRADES = (
    (0.85, message("Gentle")),
    (0.65, message("Moderate")),
    (0.45, message("Tough")),
    (0.25, message("Very tough")),
    (0.0, message("Fierce")),
)


def level_choices(draft: SetupDraft, at: int) -> dict[int, Choice]:
    kind = draft.kinds[draft.seats[at].kind]
    choices = {}
    for level in kind.levels:
        title = message("Level {n}", n=level)
        blurb = how_hard(draft, at, level)
        if level in kind.our_levels:
            title = message("Our level {n}", n=level)
            blurb = paragraph([blurb, message("This level is ours: the published game does not have it.")])
        choices[level] = Choice(level, title, blurb)
    return choices


def how_hard(draft: SetupDraft, at: int, level: int) -> Text:
    chances = _chances(draft, at, level)
    if not chances:
        return message("How hard it is has not been measured for this content.")
    grade = next(word for least, word in _GRADES if fmean(chances) >= least)
    if len(draft.seats) > 2 or draft.modules_in_play.keys() & draft.switchable or draft.options:
        return message("{grade}, as measured with two seats and no modules or options.", grade=grade)
    fewest, most = _in_ten(min(chances)), _in_ten(max(chances))
    if fewest < most:
        return message(
            "{grade}. The hard rival beats it {fewest} to {most} times in 10, by civilization.",
            grade=grade,
            fewest=fewest,
            most=most,
        )
    return plural(
        "{grade}. The hard rival beats it about {n} time in 10.",
        "{grade}. The hard rival beats it about {n} times in 10.",
        most,
        grade=grade,
    )


def _chances(draft: SetupDraft, at: int, level: int) -> list[float]:
    """The hard rival's, against each civilization that the seat may get. Empty unless all are known."""
    seat = draft.seats[at]
    modules = catalog.modules_of(draft.type.id).values()
    module = next(one for one in modules if one.seat_kind == draft.kinds[seat.kind])
    difficulty = measured(module, draft.content)
    changed_by_packs = without_pictures(draft.content).data != starting.content_of(draft.type.id).data
    if difficulty is None or changed_by_packs:
        return []
    civs = {seat.civ} if seat.civ else draft.civs_left_to_chance
    return [difficulty.chance(level, civ) for civ in civs] if civs <= difficulty.civs.keys() else []


def _in_ten(chance: float) -> int:
    """No sample shows that something never or always happens."""
    return min(max(round(chance * 10), 1), 9)
