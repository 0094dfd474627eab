"""That the window's benchmark runs and reports, with no display and none of the player's files."""

import json

import pytest


def test_the_window_is_measured_in_processes_of_its_own(run, monkeypatch, tmp_path):
    monkeypatch.setattr("monumental_gui.cli.bench.window.MOST_CLICKS", 8)
    monkeypatch.setenv("MONUMENTAL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("QT_QPA_PLATFORM", "no-such-display")
    figures = json.loads(run("bench --only window --seconds 0.001 --json").stdout)["subjects"]["window"]
    value = {name: figure["value"] for name, figure in figures.items()}
    assert value["title_ratio"] == pytest.approx(value["title"] / value["empty_window"])
    assert value["filled_ratio"] >= value["title_ratio"]
    for timed in ("repaint", "click", "animated_click", "frame"):
        assert 0 < value[timed] <= value[f"{timed}_p99"]
    assert figures["click"]["note"] == "Median of 8"
    assert list(tmp_path.iterdir()) == []
