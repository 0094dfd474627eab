import os
import signal
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPlainTextEdit, QPushButton

from monumental_gui import GameError
from monumental_gui.ui.app import system
from monumental_gui.ui.names import tidy
from tests.ui import hands
from tests.ui.play import begun, sit

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Other systems have all that Qt needs")

# The program as its command starts it, with a fault in the first thing that it does after painting.
FAULTY = """
import signal, sys, threading
from monumental_gui.cli import main
from monumental_gui.ui.screens.title.screen import TitleScreen
from monumental_gui.ui.app.window import MainWindow

def fill(screen):
    ours = "audio.mixer catalog content engine.measures games match starting workshop"
    ours += " ui.app.menus ui.kit.widgets.dialogs ui.screens.lessons ui.screens.setup ui.table"
    late = [f"monumental_gui.{name}" for name in ours.split()]
    late += "PIL babel click difflib hashlib html multiprocessing numpy sqlite3 tomlkit tomllib".split()
    assert __import__.__name__ != "__feature_import__", "PySide still reads the source of each import"
    raise KeyError([name for name in late if name in sys.modules])

def report(window, trace):
    print(trace.splitlines()[-1], flush=True)
    if sys.platform == "win32":
        # Windows cannot send Ctrl+C to one process alone.
        threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()

TitleScreen.fill = fill
MainWindow.report = report
main()
"""


def on_show(window):
    [dialog] = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    return dialog


def words_of(dialog):
    labels = [label.text() for label in dialog.findChildren(QLabel)]
    return "\n".join(labels + [text.toPlainText() for text in dialog.findChildren(QPlainTextEdit)])


def test_the_title_is_painted_before_the_rules_load_a_fault_is_survived_and_ctrl_c_quits(home):
    home.mkdir()
    (home / "settings.json").write_text('{"language": "de"}')
    with subprocess.Popen([sys.executable, "-c", FAULTY], stdout=subprocess.PIPE, text=True) as program:
        try:
            assert program.stdout.readline() == "KeyError: []\n"
            if sys.platform != "win32":
                program.send_signal(signal.SIGINT)
            assert program.wait(20) == 130
        finally:
            program.kill()
    assert "geometry" in (home / "settings.json").read_text()


@linux_only
def test_without_a_display_the_program_says_so():
    bare = {
        name: value for name, value in os.environ.items() if not name.startswith(("QT_", "XDG_", "WAYLAND"))
    }
    bare.pop("DISPLAY", None)
    ended = subprocess.run(
        [sys.executable, "-m", "monumental_gui"], env=bare, capture_output=True, text=True, timeout=60
    )
    assert ended.returncode == 2 and ended.stderr.startswith("Error: There is no display")


@linux_only
def test_a_missing_library_of_the_xcb_plugin_is_named_with_its_package(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "xcb")
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr(system, "_loads", lambda library: "icccm" not in library)
    cause = system.why_no_window("libxcb-cursor0 is needed")
    assert "libxcb-icccm.so.4" in cause and cause.endswith("apt install libxcb-icccm4")


@linux_only
def test_a_missing_library_of_qt_is_named_with_its_package(monkeypatch):
    monkeypatch.setitem(sys.modules, "PySide6.QtWidgets", None)
    monkeypatch.setattr(system, "_loads", lambda library: library != "libEGL.so.1")
    with pytest.raises(GameError, match=r"libEGL\.so\.1.\n.*apt install libegl1$"):
        system.require_qt()


def test_a_fault_keeps_the_game_and_shows_one_report_that_can_be_copied(window):
    screen = sit(window, begun())
    window.report("ValueError: <b>first</b>")
    window.report("ValueError: second")
    report = on_show(window)
    next(button for button in report.findChildren(QPushButton) if "Copy" in button.text()).click()
    assert QApplication.clipboard().text().endswith("ValueError: <b>first</b>")
    report.close()
    assert window.stage is screen and screen.moment.live


def test_about_gives_the_credits_and_the_licences(window):
    window.menus.actions["about"].trigger()
    words = words_of(on_show(window))
    assert all(
        part in words for part in ("unofficial", "Matthew Dunstan", "LGPL", "OPEN FONT LICENSE", "shiboken6")
    )
    assert "pytest" not in words.partition("─")[0]


def test_the_list_of_shortcuts_has_those_of_the_menus_and_no_key_has_two_uses(window):
    hands.press(window, "Ctrl+/")
    assert "End turn" in words_of(on_show(window))
    keys = [key.toString() for action in window.menus.actions.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (" Ann\n\tLee ", "Ann Lee"),
        ("\u200b ", ""),
        ("\u202eAnn", "Ann"),
        ("W" * 99, "W" * 27 + "…"),
        ("李明", "李明"),
    ],
)
def test_a_typed_name_is_one_short_line(typed, shown):
    assert tidy(typed) == shown
