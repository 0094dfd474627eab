"""What comes between a draft and a game with it."""

from collections.abc import Iterator
from typing import Any

from monumental_gui import catalog
from monumental_gui.content import Content
from monumental_gui.content.trials import try_out
from monumental_gui.workshop.draft import Draft


def trial_games(game: str, content: dict[str, Any]) -> Iterator[bool]:
    """An errand: the few games that any pack must stand. It fails as they do."""
    modules = list(catalog.modules_of(game).values())
    try_out(Content(content), catalog.game_type(game), modules, catalog.options_of(game))
    yield True


def modules_touched(draft: Draft) -> set[str]:
    """Those without which some of the pack's work would not be seen."""
    owners = {section: part.id for part in draft.ours.parts[1:] for section in part.sections}
    touched = [key for key in draft.trails if draft.status(key) != "removed"]
    return {owners.get(key.section) or str(draft.values(key).get("module", "")) for key in touched} - {""}
