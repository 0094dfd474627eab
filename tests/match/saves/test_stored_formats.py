"""What users have stored opens in every later release."""

import json
import shutil

import pytest

from monumental_gui import Match
from monumental_gui.match import Records
from monumental_gui.match.records import schema
from monumental_gui.match.saves import migrations
from tests.match.playing import play, played
from tests.match.write_fixtures import FIXTURES


@pytest.mark.parametrize("version", range(1, migrations.VERSION + 1))
def test_a_save_of_every_format_opens_with_its_whole_log_and_plays_to_the_end(game_id, version):
    path = FIXTURES / f"{game_id}-{version}.monumental"
    stored = json.loads(path.read_bytes())
    match = Match.load(path)
    assert (stored["version"], match.id, match.decisions) == (version, stored["match"]["id"], 40)
    assert len(match.log()) == sum(len(move.get("events", ())) for move in stored["history"])
    assert match.divergence() is None
    play(match).game.check()
    assert match.game.winners()


def test_a_save_passes_through_each_later_formats_migration_in_order(path, monkeypatch):
    """Two made-up formats: the first gives everybody a name, and the second needs that name."""

    def renaming(rename):
        def migrate(data):
            for seat in data["setup"]["seats"]:
                seat["name"] = rename(seat["name"], data["version"])
            return data

        return migrate

    today = migrations.VERSION
    monkeypatch.setattr(migrations, "VERSION", today + 2)
    monkeypatch.setitem(migrations.MIGRATIONS, today, renaming(lambda name, version: f"from {version}"))
    monkeypatch.setitem(
        migrations.MIGRATIONS, today + 1, renaming(lambda name, version: f"{name} by {version}")
    )

    Match.load(FIXTURES / "monumental-1.monumental").save(path)
    assert json.loads(path.read_bytes())["version"] == today + 2
    assert Match.load(path).game.setup.seats[0].name == f"from {today} by {today + 1}"


@pytest.mark.parametrize("version", range(1, len(schema.SCHEMA) + 1))
@pytest.mark.parametrize(
    "later", [(), (("ALTER TABLE games ADD COLUMN note TEXT",),)], ids=["today", "later"]
)
def test_records_of_every_schema_open(tmp_path, monkeypatch, version, later):
    monkeypatch.setattr(schema, "SCHEMA", schema.SCHEMA + later)
    kept = Records(shutil.copy(FIXTURES / f"records-{version}.sqlite", tmp_path / "records.sqlite"))
    assert [(seats[0].game, len(seats)) for seats in kept.games()] == [("antiquity", 2), ("monumental", 3)]
    before = kept.games()
    kept.add([played("antiquity").heading()])
    assert kept.games()[1:] == before
