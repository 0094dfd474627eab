"""The hero row, which travels with the display's cards."""

from msgspec.structs import replace

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.triggers import DisplayRefilled, RowSlid
from monumental_gui.games.monumental.modules.heroes.cards import Hero, HeroId
from monumental_gui.games.monumental.modules.heroes.events import HeroAppeared
from monumental_gui.games.monumental.modules.heroes.state import HeroInRow, HeroTable


def join_row(game: Monumental, hero: HeroId) -> None:
    game.module_state(HeroTable).row += (HeroInRow(hero),)


def leave_row(game: Monumental, hero: HeroId) -> None:
    table = game.module_state(HeroTable)
    table.row = tuple(waiting for waiting in table.row if waiting.hero != hero)


def intercept_draw(game: Monumental, entry: str) -> bool:
    if not isinstance(game.rules.sources.get(entry), Hero):
        return False
    join_row(game, entry)
    game.report(HeroAppeared(entry))
    return True


def follow_cards(game: Monumental, slid: RowSlid) -> None:
    """A Hero whose card has left stays in its space."""
    table = game.module_state(HeroTable)
    if slid.row == 0 and table.row:
        table.row = tuple(
            replace(waiting, space=slid.after.index(card))
            if waiting.follows and (card := slid.before[waiting.space])
            else waiting
            for waiting in table.row
        )


def place_newcomers(game: Monumental, _: DisplayRefilled) -> None:
    table = game.module_state(HeroTable)
    table.row = tuple(
        [waiting if waiting.follows else replace(waiting, follows=True) for waiting in table.row]
    )
