import subprocess
import sys

import pytest
from PySide6.QtCore import QProcess

from monumental_gui.ui.app import sound_player
from monumental_gui.ui.settings import Preferences
from tests.ui import hands
from tests.ui.play import begun

# The process as it runs where the only driver finds no device, and prints its complaints.
NO_DEVICE = """
import os, miniaudio
from monumental_gui.audio import worker

def complain(*_, **__):
    os.write(1, b"jack server is not running")
    os.write(2, b"ALSA lib: cannot find card '0'")
    raise miniaudio.MiniaudioError("failed to init device")

miniaudio.PlaybackDevice = complain
worker.main()
"""

# The program as its command starts it. It quits once a table has started the sound process.
WHOLE_PROGRAM = """
from PySide6.QtWidgets import QApplication
from monumental_gui.cli import main
from monumental_gui.ui.app.sound_player import SoundPlayer
from monumental_gui.ui.kit import sound

def play_and_quit(player, name, play=SoundPlayer.play):
    play(player, name)
    print(name, player.running)
    QApplication.exit()

def warm_up_and_play(player, warm_up=SoundPlayer.warm_up):
    if not player.running:
        warm_up(player)
        sound.play("era")

SoundPlayer.play, SoundPlayer.warm_up = play_and_quit, warm_up_and_play
main()
"""


@pytest.fixture
def preferences():
    return Preferences()


@pytest.fixture
def player(preferences):
    player = sound_player.SoundPlayer(preferences)
    yield player
    player.close()


def wait_for_the_end(player):
    assert not player.running or player.process.waitForFinished(60_000)


def test_the_keys_change_the_volume_with_a_sample_each_time_and_it_is_remembered(window, home, heard):
    volumes = []
    for key in ("Ctrl+Up", "Ctrl+Up", *["Ctrl+Down"] * 5, "Ctrl+Up"):
        hands.press(window, key)
        volumes.append(window.preferences.now.volume)
    assert volumes == [100, 100, 80, 60, 40, 20, 20, 40]
    assert heard == ["turn"] * 8
    assert window.menus.actions["volume:40"].isChecked()
    assert Preferences(home / "settings.json").now.volume == 40


def test_muting_is_remembered_and_keeps_the_volume(window, home, heard):
    window.menus.actions["volume:60"].trigger()
    heard.clear()
    hands.press(window, "Ctrl+Shift+M")
    assert Preferences(home / "settings.json").now.muted and window.menus.actions["muted"].isChecked()
    assert heard == []
    hands.press(window, "Ctrl+Shift+M")
    assert (window.preferences.now.muted, window.preferences.now.volume, heard) == (False, 60, ["turn"])


def test_choosing_a_volume_ends_the_muting(window):
    window.menus.actions["muted"].trigger()
    window.menus.actions["volume:80"].trigger()
    assert not window.preferences.now.muted and not window.menus.actions["muted"].isChecked()


def test_the_process_plays_what_it_is_sent_and_ends_with_the_window(player):
    player.play("coins")
    player.play("era")
    player.process.closeWriteChannel()
    wait_for_the_end(player)
    assert (player.process.exitStatus(), player.process.exitCode()) == (QProcess.ExitStatus.NormalExit, 0)


def test_half_the_volume_is_a_quarter_of_the_gain(player, preferences, tmp_path):
    player.process.setArguments(["-c", "print(input())"])
    player.process.setStandardOutputFile(str(tmp_path / "sent"))
    preferences.change(volume=50)
    player.play("coins")
    wait_for_the_end(player)
    assert (tmp_path / "sent").read_text() == "coins 0.25\n"


def test_while_muted_there_is_no_process(player, preferences):
    player.play("victory")
    assert player.running
    preferences.change(muted=True)
    player.play("coins")
    assert not player.running
    preferences.change(muted=False)
    player.play("coins")
    assert player.running


def test_without_a_device_nothing_is_said_and_the_next_sound_does_not_try_again(player, capfd, qtlog):
    player.process.setArguments(["-c", NO_DEVICE])
    player.play("card")
    wait_for_the_end(player)
    player.play("card")
    assert not player.running and player.process.exitCode() == 1
    assert capfd.readouterr() == ("", "") and qtlog.records == []


def test_a_process_that_crashed_is_started_again_later(player, monkeypatch):
    monkeypatch.setattr(sound_player, "RETRY_MS", 0)
    player.play("card")
    player.process.kill()
    wait_for_the_end(player)
    player.play("card")
    assert player.running


def test_the_program_sounds_at_a_table_and_quits_without_a_word(tmp_path):
    begun().save(save := tmp_path / "game.monumental")
    command = [sys.executable, "-c", WHOLE_PROGRAM, save]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ended.returncode, ended.stdout.splitlines()[0]) == (0, "era True")
    assert "QProcess" not in ended.stderr
