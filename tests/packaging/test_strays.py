import pytest

from installers.product import write
from wine.strays import strays_in


@pytest.fixture
def bundle(tmp_path):
    write(tmp_path / "monumental.exe", "MZ This module only mentions sitecustomize")
    write(tmp_path / "_internal" / "vcruntime140.dll", "MZ This program cannot be run in DOS mode")
    return tmp_path


def test_a_clean_bundle_has_no_strays(bundle):
    assert strays_in(bundle) == []


@pytest.mark.parametrize(
    "name", ["bcryptprimitives.dll", "icuuc.dll", "icudt78.dll", "MSCMS.DLL", "ucrtbase.dll"]
)
def test_a_library_that_fills_a_gap_in_wine_is_a_stray(bundle, name):
    write(bundle / "_internal" / "PySide6" / name, "MZ")
    assert strays_in(bundle) == [name]


def test_wines_own_copy_of_a_runtime_is_a_stray(bundle):
    write(bundle / "_internal" / "vcruntime140.dll", b"MZ".ljust(64) + b"Wine builtin DLL")
    assert strays_in(bundle) == ["vcruntime140.dll"]


def test_the_module_that_mends_python_for_wine_is_a_stray(bundle):
    assert strays_in(bundle, ["monumental_gui.cli", "sitecustomize"]) == ["sitecustomize"]
