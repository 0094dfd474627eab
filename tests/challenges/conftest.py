import pytest

from monumental_gui.challenges import reading

_laid = {}


@pytest.fixture(autouse=True)
def content_is_checked_once(monkeypatch):
    """Most files of these tests have the same content, and checking it takes longer than all else."""
    lay_packs = reading.lay_packs

    def remembering(built_in, packs, parts):
        key = parts[0].id, repr(packs[0].sections)
        if key not in _laid:
            _laid[key] = lay_packs(built_in, packs, parts)
        return _laid[key]

    monkeypatch.setattr(reading, "lay_packs", remembering)
