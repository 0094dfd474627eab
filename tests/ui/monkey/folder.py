"""The one folder that the monkey's window reads and writes."""

import shutil
import tarfile
from pathlib import Path

from tests import photos
from tests.releases.archives import RELEASES

FIXTURES = Path(__file__).parents[2] / "fixtures"
_ENDINGS = {
    "saves": (".monumental",),
    "packs": (".toml", ".monupack"),
    "challenges": (".toml",),
    "photos": (".jpg", ".png"),
}


class Folder:
    """It holds the first release's data folder, and files of every kind to open."""

    def __init__(self, root, dice):
        self.root = root
        self.home = root / "home"
        # Whether the last file that was handed over may be refused.
        self.gave_doubtful = False
        self._dice = dice
        with tarfile.open(RELEASES["1.0"]) as archive:
            archive.extractall(root, filter="data")
        for kind in ("challenges", "photos", "written"):
            (root / kind).mkdir()
        shutil.copyfile(photos.PACK, root / "packs" / "photos.monupack")
        shutil.copyfile(photos.SAVE, root / "saves" / "pictures.monumental")
        shutil.copyfile(FIXTURES / "challenges" / "format-1.toml", root / "challenges" / "own.toml")
        (root / "photos" / "wide.jpg").write_bytes(photos.photo((900, 200)))
        (root / "photos" / "speck.png").write_bytes(photos.photo((2, 3), kind="PNG"))

    def save(self, *names):
        self.gave_doubtful = False
        return self.root / "saves" / f"{self._dice.choice(names)}.monumental"

    def to_open(self, kinds=tuple(_ENDINGS)):
        """Now and then it is damaged, or one that the monkey has written."""
        path = self._dice.choice(sorted((self.root / self._dice.choice(kinds)).iterdir()))
        written = sorted((self.root / "written").iterdir())
        luck = self._dice.random()
        self.gave_doubtful = luck < 0.15
        if self.gave_doubtful:
            whole = path.read_bytes()
            path = self.root / f"damaged{path.suffix}"
            path.write_bytes(whole[: self._dice.randrange(len(whole))])
        elif luck < 0.3 and written:
            path = self._dice.choice(written)
        self.gave_doubtful |= path.parent.name not in kinds
        return path

    def answer_opening(self, parent, title, folder, patterns):
        """In place of the system's dialog, in which the monkey could stray anywhere."""
        kinds = [kind for kind, endings in _ENDINGS.items() if any(one in patterns for one in endings)]
        fitting = tuple(kind for kind in kinds if kind != "challenges" or "monupack" not in patterns)
        path = self.to_open(fitting)
        self.gave_doubtful |= len(fitting) > 1
        return ("" if self._dice.random() < 0.1 else str(path)), patterns

    def answer_saving(self, parent, title, suggested, patterns):
        name = self._dice.choice((Path(suggested).name, "Zoë's", "two.dots."))
        return ("" if self._dice.random() < 0.1 else str(self.root / "written" / name)), patterns
