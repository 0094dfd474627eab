"""The files in a pack's zip, whichever program made it, within the limits. Nothing is unpacked to disk."""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import FileIO
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from monumental_gui.content.fingerprints import fingerprint_of
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.packs.rationed import Overdrawn, RationedFile
from monumental_gui.engine.causes import cause_of
from monumental_gui.engine.errors import Quoted
from monumental_gui.engine.words import Text, message, plural

TEXT = "pack.toml"
PICTURES = "pictures"
# Of the zip, and of all that it holds.
MOST_GIGABYTES = 4
MOST_ENTRIES = 5000

# Far more than so many names take.
_MOST_LIST_BYTES = 2_000_000
_ENCRYPTED = 0x1
_NAMED_IN_UTF_8 = 0x800
# What macOS and Windows leave in a folder.
_LITTER = re.compile(r"\..*|__macosx|thumbs\.db|desktop\.ini", re.IGNORECASE | re.DOTALL)

_TOO_MANY = plural(
    "It holds more than the limit of {n:,} file.",
    "It holds more than the limit of {n:,} files.",
    MOST_ENTRIES,
)


class Archive:
    """Raises `PackError`."""

    def __init__(self, path: Path, zipped: ZipFile) -> None:
        self.path = path
        self._zipped = zipped
        entries = zipped.infolist()
        if len(entries) > MOST_ENTRIES:
            raise PackError.of_file(path, _TOO_MANY)
        # No entry is read beyond the size that it states, so the stated sizes are enough to go by.
        if sum(entry.file_size for entry in entries) > MOST_GIGABYTES * 10**9:
            why = message("Unpacked, it is larger than the limit of {n} GB.", n=MOST_GIGABYTES)
            raise PackError.of_file(path, why)
        files = {name: entry for entry in entries if (name := _place_of(entry))}
        text = self._text_among(list(files))
        self.text = files[text]
        depth = len(text.parts)
        folder = [part.casefold() for part in (*text.parent.parts, PICTURES)]
        self.pictures = {
            "/".join(name.parts[depth:]): entry
            for name, entry in files.items()
            if [part.casefold() for part in name.parent.parts[:depth]] == folder
        }

    def edition(self) -> str:
        """Changes whenever its pictures may have."""
        sums = {name: entry.CRC for name, entry in self.pictures.items()}
        return fingerprint_of((self.path.stat().st_mtime_ns, sums))

    @contextmanager
    def reading(self, entry: ZipInfo) -> Iterator[IO[bytes]]:
        if entry.flag_bits & _ENCRYPTED:
            why = message("It is locked with a password. Zip its folder again, without one.")
            raise PackError.of_file(self.path, why)
        # Python would unpack the other methods without a bound on memory.
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            why = message("It is packed by a method that cannot be read here. Zip it again with Deflate.")
            raise PackError.of_file(self.path, why)
        try:
            with self._zipped.open(entry) as stream:
                yield stream
        except (BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError, OverflowError):
            why = message("It is damaged, or wrong about its own size. Zip the folder again.")
            raise self.refusal(entry, why) from None

    def refusal(self, entry: ZipInfo, why: Text) -> PackError:
        return PackError.of_file(f"{self.path}: {_place_of(entry)}", why)

    def _text_among(self, names: list[PurePosixPath]) -> PurePosixPath:
        """Windows hides a name's ending, so that it is easily given twice."""
        texts = [name for name in names if re.search(r"\.toml(\.txt)?\Z", name.name, re.IGNORECASE)]
        found = [name for name in texts if name.name.casefold() == TEXT] or texts
        found.sort(key=lambda name: len(name.parts))
        if not found:
            raise PackError.of_file(self.path, message("It is a zip file, but holds no pack.toml."))
        if found[1:] and len(found[0].parts) == len(found[1].parts):
            why = message(
                "It holds both {first} and {second}. Keep one, as pack.toml.",
                first=Quoted(str(found[0])),
                second=Quoted(str(found[1])),
            )
            raise PackError.of_file(self.path, why)
        return found[0]


def is_zip(path: Path) -> bool:
    """By its first bytes, whatever it is called. False if it cannot be read."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(4) in (b"PK\x03\x04", b"PK\x05\x06", b"PK\x07\x08")
    return False


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    """Raises `PackError`."""
    try:
        if path.stat().st_size > MOST_GIGABYTES * 10**9:
            raise PackError.of_file(path, message("It is larger than the limit of {n} GB.", n=MOST_GIGABYTES))
        with RationedFile(FileIO(path)) as file, _listed(path, file) as zipped:
            yield Archive(path, zipped)
    except OSError as error:
        why = message("It cannot be read: {cause}.", cause=cause_of(error))
        raise PackError.of_file(path, why) from error


def _listed(path: Path, file: RationedFile) -> ZipFile:
    try:
        # Python lists all the entries before they can be counted.
        with file.ration(size=_MOST_LIST_BYTES):
            return ZipFile(file)
    except Overdrawn:
        raise PackError.of_file(path, _TOO_MANY) from None
    except (BadZipFile, NotImplementedError, ValueError, OverflowError):
        why = message("The zip file is cut off or damaged. Copy or download it again.")
        raise PackError.of_file(path, why) from None


def _place_of(entry: ZipInfo) -> PurePosixPath | None:
    """None for a folder, and for litter."""
    name = entry.filename
    if not entry.flag_bits & _NAMED_IN_UTF_8:
        # macOS writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    place = PurePosixPath(name.lstrip("/"))
    if name.endswith("/") or not place.parts or any(map(_LITTER.fullmatch, place.parts)):
        return None
    return place
