"""Lost Kingdoms' part of the catalogue: what its mechanisms have besides cards."""

from collections.abc import Iterator

from monumental_gui.games.monumental.core.ruleset import Ruleset
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.altar import help as altar
from monumental_gui.ui.games.monumental.modules.lost_kingdoms.pavilions import help as pavilions
from monumental_gui.ui.screens.help.entries import Shelf


def shelves(rules: Ruleset) -> Iterator[Shelf]:
    yield altar.shelf(rules)
    yield pavilions.shelf(rules)


PREVIEWS: dict[type, object] = dict([*altar.PREVIEWS.items(), *pavilions.PREVIEWS.items()])
