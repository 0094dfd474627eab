import re
from pathlib import Path

from monumental_gui.cli.simulate import simulate

PAGE = (Path(__file__).parents[2] / "docs" / "interfaces.md").read_text(encoding="utf-8")


def test_the_python_example_runs_as_it_is_printed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    assert names["game"].decision is None
    assert names["match"].origin.path.name == "a.monumental"


def test_every_option_of_simulate_is_described():
    assert [option.opts[0] for option in simulate.params if f"`{option.opts[0]}" not in PAGE] == []
