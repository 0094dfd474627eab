"""Writes a release's fixtures, with that release's own code: `python -m tests.releases.write NAME`.

The archive holds saves, packs, a player's folder, and what the release made of each. It is never rewritten.
"""

import json
import re
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from monumental_gui import Match, catalog, new_game
from monumental_gui.content.packs.file import read_pack
from monumental_gui.match import Library
from monumental_gui.rivals import advise
from monumental_gui.ui.settings import LastSetup, Preferences
from tests.releases import observing
from tests.releases.archives import ARCHIVES

ROOT = Path(__file__).parents[2]
ALL = "heroes monsters:6 renaissance"
HOUSE_RULES = "no-tied-dominance builder-keeps-wonder"

# Name: game, seats, modules, seed, and the decisions after which it is left, if it is not finished.
GAMES = {
    "two-people": ("monumental", "human human", "", 1, None),
    "solo": ("monumental", "human automa", "", 2, None),
    "solo-half": ("monumental", "human automa:3", "", 0, 45),
    "two-automas": ("monumental", "human automa:1 automa:4", "heroes", 3, None),
    "automas-alone": ("monumental", "automa automa:2", "monsters", 4, None),
    "rival-heroes": ("monumental", "human hard", "heroes", 5, None),
    "rival-half": ("monumental", "human normal", "heroes monsters", 6, 70),
    "three-monsters": ("monumental", "human easy random", "monsters:7", 7, None),
    "three-generated": ("monumental", "human human normal", HOUSE_RULES, 8, None),
    "four-everything": ("monumental", "human random random automa:2", ALL, 9, None),
    "four-half": ("monumental", "human human easy normal", ALL, 10, 150),
    "five-everything": ("monumental", "human random normal random automa:4", ALL, 11, None),
    "five-half": ("monumental", "human human human human human", "monsters", 12, 120),
    "packs": ("monumental", "human normal automa:4", "heroes monsters:5", 13, None),
    "packs-half": ("monumental", "human random", "heroes monsters:2", 14, 60),
    "rewound": ("monumental", "human easy", "heroes", 15, 50),
    "handed-over": ("monumental", "human human", "monsters", 16, None),
    "cards-two": ("antiquity", "human hard", "", 17, None),
    "cards-two-half": ("antiquity", "human human", "", 18, 41),
    "cards-three": ("antiquity", "human random normal", "unsorted-monuments", 19, None),
    "cards-four": ("antiquity", "human human easy random", "no-historian-penalty", 20, None),
    "cards-packs-half": ("antiquity", "human easy normal", "", 21, 80),
}


def write_packs(folder):
    """The exported ones and the manual's examples. Returns each one's game."""
    subprocess.run([sys.executable, "-m", "monumental_gui", "pack", "export", folder], check=True)
    for page in ("packs", "modules"):
        text = (ROOT / "docs" / f"{page}.md").read_text(encoding="utf-8")
        for number, example in enumerate(re.findall(r"```toml\n(.*?)```", text, re.DOTALL), 1):
            (folder / f"manual-{page}-{number:02}.toml").write_text(example, encoding="utf-8")
    parts = {game: catalog.parts_of(game) for game in catalog.GAMES}
    return {path: read_pack(path).likeliest_game(parts) for path in sorted(folder.iterdir())}


def played(name, packs):
    game, seats, modules, seed, stop = GAMES[name]
    seats, choices = seats.split(), {}
    if "packs" in name:
        choices["packs"] = [path for path in packs if path.name.startswith("manual") and packs[path] == game]
    if name == "packs-half":
        choices |= {"map": "narrow-strait", "civs": ["rome", None], "names": ["Zoë", "Ольга"]}
        modules = "heroes monsters:1"
    if name == "three-generated":
        choices["map"] = "generated"
    if name == "solo-half":
        choices["map"] = "ember-isle"
    dealt = new_game(seats, seed, game=game, modules=modules.split(), **choices)
    match = Match(dealt, free_rewind=name == "rewound")
    while (decision := match.game.decision) and match.decisions != stop:
        kind = match.controllers[decision.seat]
        for option in advise(match.game, "normal" if kind == "human" else kind).choices:
            if match.decisions != stop:
                match.choose(option)
        if name == "handed-over" and match.decisions > 60:
            match.hand_over(1, "easy")
    if name == "rewound":
        match.undo()
    return match


def write_home(home, matches):
    """As the window leaves it."""
    library = Library(home)
    for name in ("solo", "rival-heroes", "handed-over", "cards-two", "cards-two-half", "solo-half"):
        autosave = library.autosave(matches[name], print)
        for _ in range(2):
            autosave.save()
            autosave.flush()
        autosave.close()
    library.records.add(match.heading() for match in matches.values())
    last = {"monumental": LastSetup(matches["five-everything"].game.setup, free_rewind=True)}
    Preferences(home / "settings.json").change(pace="instant", text_scale=1.3, last_setups=last)
    library.records.export_csv(home.parent / "records.csv")


def write_all(folder):
    for part in ("saves", "packs"):
        (folder / part).mkdir()
    packs = write_packs(folder / "packs")
    matches = {name: played(name, packs) for name in GAMES}
    for name, match in matches.items():
        match.save(folder / "saves" / f"{name}.monumental")
    write_home(folder / "home", matches)
    expected = {"games": {name: observing.course(match) for name, match in matches.items()}, "packs": {}}
    for path, game in packs.items():
        added = observing.added_by(path, game)
        meaning = observing.meaning(path, game, added)
        expected["packs"][path.name] = {"game": game, "added": added, "meaning": meaning}
    (folder / "expected.json").write_text(json.dumps(expected, indent=1), encoding="utf-8")


def main(name):
    ARCHIVES.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        write_all(Path(scratch))
        with tarfile.open(ARCHIVES / f"{name}.tar.xz", "x:xz", dereference=True) as archive:
            for part in sorted(Path(scratch).iterdir()):
                archive.add(part, part.name)


if __name__ == "__main__":
    main(sys.argv[1])
