"""What each system's installer states and refuses."""

import subprocess
from xml.etree import ElementTree

import pytest

from build import PINS
from installers import contents, dlls, linux, macos
from installers.product import TEMPLATES
from monumental_gui.content.packs.bundle import SUFFIX as PACK_SUFFIX
from monumental_gui.match import SUFFIX as SAVE_SUFFIX

SYSTEM = ["KERNEL32.dll", "icuuc.dll", "msvcp140.dll"]


def test_a_windows_bundle_may_rely_on_windows_and_on_its_own_files():
    imports = {
        "Qt6Core.dll": ["kernel32.dll", "icuuc.dll", "api-ms-win-crt-heap-l1-1-0.dll"],
        "QtCore.pyd": ["QT6CORE.DLL"],
    }
    assert dlls.lacking(imports, SYSTEM) == {}


def test_a_library_that_pyinstaller_missed_is_named_with_what_needs_it():
    assert dlls.lacking({"_ctypes.pyd": ["ffi-8.dll"]}, SYSTEM) == {"ffi-8.dll": "_ctypes.pyd"}


def test_a_runtime_that_only_the_building_computer_has_installed_is_lacking():
    assert dlls.lacking({"Qt6Core.dll": ["MSVCP140.dll"]}, SYSTEM) == {"MSVCP140.dll": "Qt6Core.dll"}


@pytest.mark.parametrize("name", ["ucrtbase.dll", "api-ms-win-crt-math-l1-1-0.dll"])
def test_parts_of_windows_stay_out_of_the_bundle(name):
    assert not contents.is_needed(name, f"C:/Python/{name}")


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({}, "Monumental"),
        ({"DEBFULLNAME": "NAME"}, "NAME"),
        ({"DEBFULLNAME": "NAME", "DEBEMAIL": "ADDRESS"}, "NAME <ADDRESS>"),
        ({"DEBEMAIL": "ADDRESS"}, "Monumental <ADDRESS>"),
        ({"DEBEMAIL": "NAME <ADDRESS>"}, "NAME <ADDRESS>"),
    ],
)
def test_the_debs_maintainer_is_whoever_builds_or_else_the_project(monkeypatch, variables, named):
    for name in ("DEBFULLNAME", "DEBEMAIL"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert linux.maintainer() == named


@pytest.fixture
def hdiutil(monkeypatch):
    """The statuses with which it ends, one for each call."""
    statuses = []

    def run(command, **options):
        return subprocess.CompletedProcess(command, statuses.pop(0), "", "Resource busy")

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(macos, "_PAUSE_SECONDS", 0)
    return statuses


def test_a_busy_disk_image_is_tried_again_until_it_is_made(hdiutil, tmp_path):
    hdiutil += [1, 1, 0, 1]
    macos.create_image(tmp_path, tmp_path / "a.dmg")
    assert hdiutil == [1]


def test_a_disk_image_that_stays_busy_fails_the_build_in_hdiutils_words(hdiutil, tmp_path):
    hdiutil += [1] * 5
    with pytest.raises(SystemExit, match="Resource busy"):
        macos.create_image(tmp_path, tmp_path / "a.dmg")


def test_the_oldest_systems_were_looked_up_for_the_qt_that_is_pinned():
    """A new Qt may need newer ones. See `OLDEST_SYSTEM` in macos.py and `OLDEST_BUILD` in installer.nsi."""
    assert "PySide6-Essentials==6.12." in PINS.read_text()
    assert macos.INFO["LSMinimumSystemVersion"] == "14.4"


@pytest.mark.parametrize("suffix", [SAVE_SUFFIX, PACK_SUFFIX])
def test_every_system_opens_our_files(suffix):
    [kind] = [
        kind.get("type")
        for kind in ElementTree.parse(TEMPLATES / "file-type.xml").getroot()
        if kind.find("{*}glob").get("pattern") == f"*{suffix}"
    ]
    assert f"{kind};" in (TEMPLATES / "menu.desktop").read_text("utf-8")
    for macro in ("AddFileType", "RemoveFileType"):
        assert f'!insertmacro {macro} "{suffix}"' in (TEMPLATES / "installer.nsi").read_text("utf-8")
    [identifier] = [
        kind["UTTypeIdentifier"]
        for kind in macos.INFO["UTExportedTypeDeclarations"]
        if kind["UTTypeTagSpecification"]["public.filename-extension"] == [suffix[1:]]
    ]
    assert [identifier] in [kind["LSItemContentTypes"] for kind in macos.INFO["CFBundleDocumentTypes"]]
