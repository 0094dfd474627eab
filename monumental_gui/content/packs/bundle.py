"""A pack's file as a whole: a `.monupack`, which is a zip of its text and its pictures, or plain TOML."""

from dataclasses import dataclass, field
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from monumental_gui.content.packs.archive import PICTURES, TEXT, Archive, is_zip, open_archive
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.packs.shelf import Shelf
from monumental_gui.content.packs.toml import MOST_BYTES, TOO_LARGE, bytes_of, text_of
from monumental_gui.engine.disk import replace_whole, why_unwritable
from monumental_gui.engine.words import Text, message

if TYPE_CHECKING:
    from monumental_gui.content.packs.album import Progress

SUFFIX = ".monupack"


@dataclass
class Bundle:
    text: str
    # By name, each as `photos.encoded` makes it. So a full-size photo is not written back as it came.
    pictures: dict[str, bytes] = field(default_factory=dict)
    # Why each other file of the folder `pictures` is none. These are not written back at all.
    unreadable: dict[str, Text] = field(default_factory=dict)


class Unpacked(NamedTuple):
    """A bundle whose text is still in its own encoding."""

    raw: bytes
    pictures: dict[str, bytes]
    unreadable: dict[str, Text]


def read_bundle(path: str | PathLike[str], progress: "Progress | None" = None) -> Bundle:
    """Of a zip or a plain file, whether or not its text is valid TOML. Raises `PackError`."""
    raw, pictures, unreadable = unpack(Path(path), progress)
    return Bundle(text_of(Path(path), raw), pictures, unreadable)


def unpack(path: Path, progress: "Progress | None" = None, shelf: Shelf | None = None) -> Unpacked:
    if not is_zip(path):
        return Unpacked(bytes_of(path), {}, {})
    # A plain pack need not wait for Pillow.
    from monumental_gui.content.packs.album import read_album

    with open_archive(path) as archive:
        raw = _text_in(archive)
        album = read_album(archive, progress, shelf)
    return Unpacked(raw, dict(album.pictures), dict(album.unreadable))


def raw_text(path: Path) -> bytes:
    """Without waiting for the pictures."""
    if not is_zip(path):
        return bytes_of(path)
    with open_archive(path) as archive:
        return _text_in(archive)


def _text_in(archive: Archive) -> bytes:
    if archive.text.file_size > MOST_BYTES:
        raise archive.refusal(archive.text, TOO_LARGE)
    with archive.reading(archive.text) as stream:
        return stream.read(MOST_BYTES)


def write_bundle(path: str | PathLike[str], bundle: Bundle) -> None:
    """Whole or not at all: as plain text if the name ends in .toml, else as a zip. Raises `PackError`."""
    is_plain = Path(path).suffix.lower() == ".toml"
    if is_plain and bundle.pictures:
        raise PackError.of_file(path, message("A TOML file holds no pictures. Save it as a .monupack file."))
    try:
        replace_whole(Path(path), bundle.text.encode() if is_plain else _zipped(bundle))
    except OSError as error:
        raise PackError.of_file(path, why_unwritable(error)) from error


def _zipped(bundle: Bundle) -> bytes:
    """Without the time of day, so that the same pack is the same file."""
    file = BytesIO()
    with ZipFile(file, "w") as zipped:
        zipped.writestr(_entry(TEXT), bundle.text, ZIP_DEFLATED)
        for name, picture in sorted(bundle.pictures.items()):
            zipped.writestr(_entry(f"{PICTURES}/{name}"), picture)
    return file.getvalue()


def _entry(name: str) -> ZipInfo:
    entry = ZipInfo(name)
    entry.external_attr = 0o644 << 16
    return entry
