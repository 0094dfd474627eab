"""Writes today's formats to tests/fixtures/saves: `python -m tests.match.write_fixtures`.

Run it after raising a format's version. Files of a version that has been released are never rewritten.
"""

from pathlib import Path

from monumental_gui import catalog
from monumental_gui.match import SUFFIX, Records
from monumental_gui.match.records.results import ExpertScore, FirstTry
from monumental_gui.match.records.schema import SCHEMA, Entries
from monumental_gui.match.saves import migrations
from tests.match.playing import play, played

FIXTURES = Path(__file__).parents[1] / "fixtures" / "saves"


def main():
    records = Records(FIXTURES / f"records-{len(SCHEMA)}.sqlite")
    records.path.unlink(missing_ok=True)
    for game in catalog.GAMES:
        match = played(game, 40)
        match.save(FIXTURES / f"{game}-{migrations.VERSION}{SUFFIX}")
        records.add([play(match).heading()])
    tries = [FirstTry("daily:2027-01-31", "0" * 32, "deal", 12, "digest")]
    records.enter(Entries(tries=tries, expert_scores=[ExpertScore("daily:2027-01-31", "deal", 41, True)]))


if __name__ == "__main__":
    main()
