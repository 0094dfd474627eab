"""A day of the daily game in words."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from monumental_gui.engine.words import Text, message, paragraph, plural
from monumental_gui.match.records.results import ExpertScore
from monumental_gui.progress.days import Day


def date_in_words(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def how_it_went(day: Day) -> Text:
    if day.first_try is None:
        return message("Your first try counts, from its first move.")
    if day.result is None:
        return message("Your first try is unfinished.")
    if not day.counts:
        return message("Your first try had help, so it does not count.")
    if day.result.won:
        return plural("You won with {n} point.", "You won with {n} points.", day.result.total)
    return plural("You lost with {n} point.", "You lost with {n} points.", day.result.total)


def about_practice(day: Day) -> Text:
    best = day.best_practice
    record = "" if best is None else message("Your best in practice is {n}.", n=best)
    return paragraph([message("Further tries are practice."), record])


def about_expert(score: ExpertScore, day: Day) -> Text:
    """Beside its score."""
    if not (day.counts and day.result):
        if score.won:
            return message("The expert won this very deal. Can you score more?")
        return message("The expert lost this very deal. Can you score more?")
    lead = day.result.total - score.total
    if lead > 0:
        return plural("You beat the expert by {n} point.", "You beat the expert by {n} points.", lead)
    if lead < 0:
        return plural("The expert scored {n} point more.", "The expert scored {n} points more.", -lead)
    return message("You matched the expert's score.")
