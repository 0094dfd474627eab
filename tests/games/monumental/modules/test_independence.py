"""The core never names a module, and no module knows another."""

import re
from pathlib import Path

import pytest

import monumental_gui
from monumental_gui import catalog, starting

PACKAGE = Path(monumental_gui.__file__).parent
GAME = PACKAGE / "games" / "monumental"
# "Automatic" is an ordinary word of the engine.
NAMES = {"automa": r"automa(?!t)", "heroes": "hero", "monsters": "monster"}


def mentions(folder, pattern, leaving_out=()):
    files = [
        file for file in sorted(folder.rglob("*.py")) if file.relative_to(folder).parts[0] not in leaving_out
    ]
    assert files
    return [file.name for file in files if re.search(pattern, file.read_text(encoding="utf-8"), re.I)]


@pytest.mark.parametrize("core", [PACKAGE / "engine", GAME], ids=["engine", "monumental"])
def test_the_core_never_mentions_a_module(core):
    assert mentions(core, "|".join(NAMES.values()), leaving_out=("modules", "rivals")) == []


@pytest.mark.parametrize("module", NAMES)
def test_no_module_imports_or_mentions_another(module):
    others = "|".join(pattern for other, pattern in NAMES.items() if other != module)
    assert mentions(GAME / "modules" / module, others) == []


@pytest.mark.parametrize("module", NAMES)
def test_a_game_works_without_a_modules_line_in_the_catalog(module, monkeypatch):
    # A copy, since an entry that is put back comes last, and the order of modules matters.
    others = {id: entry for id, entry in catalog.MODULES["monumental"].items() if id != module}
    monkeypatch.setitem(catalog.MODULES, "monumental", others)
    game = starting.new_game(["human", "human"], 1, modules=list(catalog.MODULES["monumental"]))
    while game.decision:
        game.choose(game.decision.options[-1])
    game.check()
    assert not re.search(NAMES[module], repr((game.rules.content, game.dump())), re.I)
