import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from build import PINS
from environment import ROOT
from installers import contents
from monumental_gui.ui.app import system

WHEELS = "/venv/lib/site-packages"


def lines_of(path):
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


def test_every_dependency_is_pinned_to_a_version_that_the_project_allows():
    pins = {}
    for pin in map(Requirement, lines_of(PINS)):
        (exact,) = pin.specifier
        assert exact.operator == "=="
        pins[canonicalize_name(pin.name)] = exact.version
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for needed in map(Requirement, project["dependencies"]):
        assert pins[canonicalize_name(needed.name)] in needed.specifier


def test_the_listed_system_packages_are_all_that_the_program_would_ask_for():
    asked_for = {*system.QT_LIBRARIES.values(), *system.XCB_LIBRARIES.values()}
    assert asked_for <= set(lines_of(ROOT / "packaging" / "debian-packages.txt"))


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/imageformats/qsvg.dll", True),
        ("PySide6/Qt6Svg.dll", True),
        ("PySide6/QtWidgets.pyd", True),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/libicudata.so.73", True),
        ("pyqtgraph/Qt/QtCore/__init__.pyi", True),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", False),
        ("PySide6/Qt/lib/libQt6Network.so.6", False),
        ("PySide6/Qt/lib/QtQml.framework/Resources", False),
        ("PySide6/opengl32sw.dll", False),
        ("PySide6/translations/qtbase_ja.qm", False),
    ],
)
def test_the_bundle_keeps_only_the_parts_of_qt_that_are_used(name, kept):
    assert contents.is_needed(name, f"{WHEELS}/{name}") == kept


def test_the_bundle_has_qts_words_in_each_of_our_languages(monkeypatch):
    monkeypatch.setattr(contents.languages, "available", lambda: ["en", "de"])
    names = [f"PySide6/Qt/translations/{name}.qm" for name in ("qtbase_de", "qtbase_fr", "qt_help_de")]
    assert [contents.is_needed(name, f"{WHEELS}/{name}") for name in names] == [True, False, False]


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux bundles borrow the system's libraries.")
def test_graphics_and_fonts_stay_the_systems_own_and_rare_libraries_come_along():
    libraries = ("libstdc++.so.6", "libfontconfig.so.1", "libX11.so.6", "libxcb-cursor.so.0", "libbz2.so.1.0")
    kept = [name for name in libraries if contents.is_needed(name, f"/usr/lib/{name}")]
    assert kept == ["libxcb-cursor.so.0", "libbz2.so.1.0"]
