import runpy
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from monumental_gui import catalog
from monumental_gui.games.monumental.effects.tallies import TALLIES
from monumental_gui.games.monumental.model.effects import EFFECTS
from monumental_gui.games.monumental.model.resources import RESOURCES
from monumental_gui.games.monumental.model.triggers import DEEDS


@contextmanager
def riders_in_the_catalog():
    """Afterwards its line and its words are gone again, so that no other test meets them."""
    catalog.parts_of("monumental")
    before = [(registry, dict(registry)) for registry in (RESOURCES, DEEDS, TALLIES, EFFECTS)]
    module = runpy.run_path(str(Path(__file__).with_name("module.py")))["RIDERS"]
    entry = SimpleNamespace(
        window=None, load_rules=lambda: module, load_window=lambda: None, load_shelves=lambda: None
    )
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(catalog.MODULES["monumental"], "riders", entry)
            yield
    finally:
        for registry, entries in before:
            registry.clear()
            registry.update(entries)
