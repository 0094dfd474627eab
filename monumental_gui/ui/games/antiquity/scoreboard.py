"""What is earned during play, and what there is to tell of a finished game."""

from collections.abc import Iterator, Sequence

from monumental_gui.engine import Event
from monumental_gui.engine.words import message, plural
from monumental_gui.games.antiquity import AntiquityGame, ranked_histories
from monumental_gui.ui.games.antiquity import looks
from monumental_gui.ui.table.scoreboard import Column, Fact, Scoreboard

_FINAL_GLYPHS = {
    "histories": "mdi6.bookshelf",
    "monuments": looks.FAME,
    "historians": looks.HISTORIAN,
}


class AntiquityScoreboard(Scoreboard[AntiquityGame]):
    columns = (
        Column("symbols", message("Symbols"), looks.SYMBOL_ICONS["helmet"].glyph),
        Column("pages", message("Pages"), "mdi6.book-open-variant"),
    )
    topic = looks.rules_topic("The final score")

    def glyph(self, category: str) -> str:
        return _FINAL_GLYPHS.get(category) or super().glyph(category)

    def facts(self, game: AntiquityGame, events: Sequence[Event], names: Sequence[str]) -> Sequence[Fact]:
        return [*_longest_history(game, names), *_greatest_fame(game)]


def _longest_history(game: AntiquityGame, names: Sequence[str]) -> Iterator[Fact]:
    for ranked in ranked_histories(game)[:1]:
        text = plural(
            "{name} wrote the longest history, with {n} page.",
            "{name} wrote the longest history, with {n} pages.",
            len(ranked.history.pages),
            name=names[ranked.history.seat],
        )
        yield Fact(_FINAL_GLYPHS["histories"], text)


def _greatest_fame(game: AntiquityGame) -> Iterator[Fact]:
    fame = game.state.fame
    if any(fame.values()):
        monument = max(fame, key=fame.__getitem__)
        text = message(
            "{monument} reached fame {fame}, and no monument rose higher.",
            monument=game.rules.monuments[monument].title,
            fame=fame[monument],
        )
        yield Fact(looks.FAME, text)
