import pytest
from click.testing import CliRunner

from monumental_gui.cli.group import monumental


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command line in an empty folder. An exception that would be a traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda line: CliRunner().invoke(monumental, line, catch_exceptions=False)
