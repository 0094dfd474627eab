"""Reads the pictures in a pack's zip."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

from monumental_gui.content.packs.archive import Archive
from monumental_gui.content.packs.errors import PackError
from monumental_gui.content.packs.photos import (
    MOST_PHOTO_BYTES,
    TOO_MANY_BYTES,
    Photo,
    PhotoError,
    PhotoTooLarge,
)
from monumental_gui.content.packs.shelf import Shelf
from monumental_gui.engine.words import Text, message, plural

MOST_PICTURES = 800
MOST_GIGAPIXELS = 25

# Is told how many pictures have been read, and of how many. It may raise, to stop the reading.
Progress = Callable[[int, int], object]

# So much is read in a moment.
_QUICK_BYTES = 20_000_000
_CHUNK = 1 << 18


class Album(NamedTuple):
    """By their names in the folder `pictures`."""

    pictures: dict[str, bytes]
    # Why each of the other files is no picture.
    unreadable: dict[str, Text]


# Large photos take seconds, and a pack is read again and again. By file, with its edition.
_read: dict[Path, tuple[str, Album]] = {}


def read_album(archive: Archive, progress: Progress | None, shelf: Shelf | None) -> Album:
    """Raises `PackError` if the zip is damaged or past a limit."""
    edition = archive.edition()
    if (known := _read.get(archive.path)) and known[0] == edition:
        return known[1]
    if sum(entry.file_size for entry in archive.pictures.values()) < _QUICK_BYTES:
        shelf = None
    album = Album(shelf.take(archive.path, edition) if shelf else {}, {})
    was_shelved = bool(album.pictures)
    _check_headers(archive, album)
    _scale_down(archive, album, progress)
    if shelf and not was_shelved:
        shelf.put(archive.path, edition, album.pictures)
    _read[archive.path] = (edition, album)
    return album


def _check_headers(archive: Archive, album: Album) -> None:
    """Before any is decoded, so that what is past a limit is refused at once."""
    if len(archive.pictures) > MOST_PICTURES:
        why = plural(
            "It holds more than the limit of {n} picture.",
            "It holds more than the limit of {n} pictures.",
            MOST_PICTURES,
        )
        raise PackError.of_file(archive.path, why)
    megapixels = 0.0
    for name in archive.pictures:
        with _reading(archive, name, album) as stream:
            megapixels += Photo(stream).megapixels
    if megapixels > MOST_GIGAPIXELS * 1000:
        why = message("Its pictures have more than the limit of {n} billion pixels.", n=MOST_GIGAPIXELS)
        raise PackError.of_file(archive.path, why)


def _scale_down(archive: Archive, album: Album, progress: Progress | None) -> None:
    """Those that the album lacks, one at a time."""
    # One that unpacks to far more than it says is small in the zip, and so is found early.
    waiting = sorted(
        (name for name in archive.pictures if name not in album.unreadable and name not in album.pictures),
        key=lambda name: archive.pictures[name].compress_size,
    )
    for done, name in enumerate(waiting):
        if progress:
            progress(done, len(waiting))
        with _reading(archive, name, album) as stream:
            # Only an entry's end shows whether it is whole.
            while stream.read(_CHUNK):
                pass
            stream.seek(0)
            album.pictures[name] = Photo(stream).kept()


@contextmanager
def _reading(archive: Archive, name: str, album: Album) -> Iterator[IO[bytes]]:
    """A file that is no picture is noted, since no record may need it."""
    entry = archive.pictures[name]
    if entry.file_size > MOST_PHOTO_BYTES:
        raise archive.refusal(entry, TOO_MANY_BYTES)
    try:
        with archive.reading(entry) as stream:
            yield stream
    except PhotoTooLarge as error:
        raise archive.refusal(entry, error.why) from None
    except PhotoError as error:
        album.unreadable[name] = error.why
