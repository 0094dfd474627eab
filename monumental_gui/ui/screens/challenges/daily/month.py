"""The calendar: the streaks, and a month of days with their results."""

from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QPainter

from monumental_gui.engine.words import Text, message, plural
from monumental_gui.progress.days import Calendar, Day
from monumental_gui.ui.kit import (
    Offer,
    Tip,
    centred,
    draw_disc,
    draw_glyph,
    draw_panel,
    draw_picture,
    draw_text,
    grid,
    inset,
    theme,
    tr,
)
from monumental_gui.ui.kit.scene.buttons import button
from monumental_gui.ui.kit.scene.placed import Caption, PaintedRow, Placed
from monumental_gui.ui.screens.challenges.daily.wording import date_in_words, how_it_went
from monumental_gui.ui.table.goals.stars import draw_stars

_WEEK = 7
_FIGURES_HEIGHT = 70
_HEAD = 44
_WEEKDAYS_HEIGHT = 24
_FOOT = 26
_GAP = 6


class _Figure(PaintedRow, frozen=True):
    number: int
    caption: Text
    glyph: str

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_panel(painter, rect, theme.WELL, self.radius)
        colour = theme.ACCENT if self.number else theme.MUTED
        draw_glyph(painter, self.glyph, centred(QPointF(32, rect.center().y()), 36), colour)
        words = rect.adjusted(60, 4, -6, -4)
        draw_text(painter, str(self.number), words.adjusted(0, 0, 0, -24), 28, colour, weight=700, wrap=False)
        draw_text(painter, self.caption, words.adjusted(0, words.height() - 24, 0, 0), 14, theme.MUTED)


class _MonthName(PaintedRow, frozen=True):
    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        draw_text(painter, self.name, rect, 22, theme.ACCENT, weight=700, align="centre", wrap=False)


class _DayCell(PaintedRow, frozen=True):
    number: int
    day: Day
    is_open: bool
    is_today: bool
    is_chosen: bool
    beat_expert: bool

    def draw(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        ground = theme.RAISED if hovered or self.is_today else theme.WELL
        draw_panel(painter, rect, ground if self.is_open else theme.faded(theme.WELL, 0.35), self.radius)
        if self.day.counts:
            self._draw_result(painter, rect, hovered)
        elif self.day.first_try:
            glyph = "mdi6.timer-sand" if self.day.is_unfinished else "mdi6.account-switch"
            draw_glyph(painter, glyph, centred(rect.center() + QPointF(0, 6), 26), theme.WARNING)
        elif self.is_today:
            line = rect.adjusted(4, 22, -4, -6)
            draw_text(painter, tr("Today"), line, 16, theme.ACCENT, weight=600, align="centre")
        ink = theme.PARCHMENT if self.is_open else theme.readable(theme.LINE)
        corner = QRectF(8, 3, 28, 22)
        draw_text(painter, str(self.number), corner, 15, theme.ACCENT if self.is_today else ink, weight=700)
        if self.is_chosen:
            draw_panel(painter, rect, "transparent", self.radius, border=theme.ACCENT, border_width=2.5)

    def _draw_result(self, painter: QPainter, rect: QRectF, hovered: bool) -> None:
        result = self.day.result
        assert result
        draw_picture(painter, f"civilizations/{result.civ}", inset(rect, 1), self.radius)
        draw_panel(painter, rect, theme.faded(theme.TABLE, 0.55 if hovered else 0.68), self.radius)
        score = rect.adjusted(4, rect.height() - 52, -4, -22)
        colour = theme.GOOD if result.won else theme.WHITE
        draw_text(painter, str(result.total), score, 22, colour, weight=700, align="centre", wrap=False)
        draw_stars(painter, centred(QPointF(rect.center().x(), rect.bottom() - 13), 57, 19), result.stars)
        if self.beat_expert:
            draw_disc(painter, "mdi6.crown", centred(rect.topRight() + QPointF(-15, 15), 21), theme.ACCENT)


class Month:
    """That of the chosen day. `beat_expert` holds the days on which the first try outscored the expert."""

    def __init__(
        self,
        calendar: Calendar,
        beat_expert: set[date],
        today: date,
        chosen: date,
        choose: Callable[[date], object],
    ) -> None:
        self._calendar = calendar
        self._beat_expert = beat_expert
        self._today = today
        self._chosen = chosen
        self._choose = choose
        self._first = chosen.replace(day=1)
        self._length = monthrange(chosen.year, chosen.month)[1]

    def things(self, room: QRectF, trouble: str) -> Iterator[Placed]:
        figures = QRectF(room.left(), room.top(), room.width(), _FIGURES_HEIGHT)
        head = QRectF(room.left(), figures.bottom() + _GAP, room.width(), _HEAD)
        foot = QRectF(room.left(), room.bottom() - _FOOT + _GAP, room.width(), _FOOT)
        yield from self._figures(figures)
        yield from self._head(inset(head, 0, 3))
        yield from self._days(QRectF(head.bottomLeft(), foot.topRight() - QPointF(0, _GAP)))
        if trouble:
            yield Caption("month:foot", trouble, 14, theme.WARNING), foot
        else:
            yield Caption("month:foot", self._footnote(), 14), foot

    def _footnote(self) -> str:
        if max(self._calendar.days, default=self._today) > self._today + timedelta(1):
            return tr("You have played days that this computer's clock has yet to reach. They are all kept.")
        return tr("A day that you have missed can still be played, and mends the streak.")

    def _figures(self, room: QRectF) -> Iterator[Placed]:
        calendar = self._calendar
        won = sum(bool(day.counts and day.result and day.result.won) for day in calendar.days.values())
        figures = {
            "streak": (calendar.streak(self._today), tr("Days in a row"), "mdi6.fire"),
            "longest": (calendar.longest_streak, tr("Longest streak"), "mdi6.calendar-check"),
            "won": (won, tr("Days won"), "mdi6.trophy"),
            "expert": (len(self._beat_expert), tr("Expert beaten"), "mdi6.crown"),
        }
        for (key, figure), place in zip(figures.items(), grid(room, len(figures), len(figures)), strict=True):
            name = tr("{what}: {n}").format(what=figure[1], n=figure[0])
            yield _Figure(f"figure:{key}", name, *figure), place

    def _head(self, room: QRectF) -> Iterator[Placed]:
        month = QLocale().standaloneMonthName(self._first.month)
        name = tr("{month} {year}").format(month=month, year=self._first.year)
        title = centred(room.center(), 260, room.height())
        side = room.height()
        before = partial(self._choose, self._first - timedelta(1))
        yield (
            button("month:before", tr("The month before"), before, "icon", "mdi6.chevron-left"),
            QRectF(title.left() - side, room.top(), side, side),
        )
        yield _MonthName("month:name", name), title
        later = self._next_open_day()
        unless = "" if later else tr("That month has yet to come.")
        after = partial(self._choose, later or self._chosen)
        yield (
            button("month:after", tr("The month after"), after, "icon", "mdi6.chevron-right", unless=unless),
            QRectF(title.right(), room.top(), side, side),
        )
        if self._chosen != self._today:
            back = button("month:today", tr("Today"), partial(self._choose, self._today))
            yield back, QRectF(room.right() - 110, room.top(), 110, side)

    def _next_open_day(self) -> date | None:
        """The first of a later month. Those beyond today are the ones that have been played."""
        first = self._first + timedelta(self._length)
        if first <= self._today:
            return first
        return min((day for day in self._calendar.days if day >= first), default=None)

    def _days(self, room: QRectF) -> Iterator[Placed]:
        locale = QLocale()
        # That is the custom of a place, whatever the language.
        week_start = QLocale.system().firstDayOfWeek().value
        above = QRectF(room.left(), room.top(), room.width(), _WEEKDAYS_HEIGHT)
        for column, place in enumerate(grid(above, _WEEK, _WEEK, _GAP)):
            name = locale.standaloneDayName(
                (week_start + column - 1) % _WEEK + 1, QLocale.FormatType.ShortFormat
            )
            yield Caption(f"weekday:{column}", name, 14), place
        blank = (self._first.isoweekday() - week_start) % _WEEK
        places = grid(room.adjusted(0, _WEEKDAYS_HEIGHT, 0, 0), blank + self._length, _WEEK, _GAP)
        for number, place in enumerate(places[blank:], 1):
            yield self._cell(self._first.replace(day=number)), place

    def _cell(self, when: date) -> _DayCell:
        day = self._calendar[when]
        is_open = self._calendar.is_open(when, self._today)
        offer = (
            Offer((partial(self._choose, when),))
            if is_open
            else Offer(reason=message("This day has yet to come."))
        )
        beat_expert = when in self._beat_expert
        lines = [how_it_went(day)] if day.first_try else []
        if day.counts and day.result:
            lines.append(plural("You earned {n} star.", "You earned {n} stars.", day.result.stars))
        if beat_expert:
            lines.append(message("You beat the expert's score."))
        looks = (when.day, day, is_open, when == self._today, when == self._chosen, beat_expert)
        tip = Tip(date_in_words(when), tuple(lines)) if lines else None
        name = date_in_words(when)
        if when == self._chosen:
            name = tr("{date}, chosen").format(date=name)
        return _DayCell(f"day:{when}", name, *looks, offer=offer, tip=tip)
