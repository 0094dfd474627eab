"""From a photo or a scan to the picture that a card needs: upright, small, and without metadata."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from typing import IO, Any, cast

from PIL import ExifTags, Image
from PIL.ImageFile import ImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from monumental_gui.content.packs.rationed import Overdrawn, RationedFile
from monumental_gui.engine import GameError
from monumental_gui.engine.words import Text, message

MOST_PHOTO_BYTES = 64_000_000
# An ordinary JPEG is decoded at an eighth of its size. Any other picture must fit into memory whole.
MOST_JPEG_MEGAPIXELS = 210
MOST_MEGAPIXELS = 70
# Of a picture as it is kept. That is enough for an enlarged card on a 4K screen.
LONGEST_SIDE = 720
MOST_KEPT_BYTES = 120_000

_QUALITIES = (85, 70, 50, 30, 10, 1)
_CARD_STOCK = "#f1e6cf"
# A header has some dozens of parts. Pillow would search a damaged file for the next, byte by byte.
_HEADER_READS = 20_000
# Pillow's own `open` has one limit on pixels for all formats, and it is below what a phone takes.
_FORMATS: dict[bytes, type[ImageFile]] = {
    rb"\xff\xd8\xff": JpegImageFile,
    rb"\x89PNG": PngImageFile,
    rb"RIFF....WEBP": WebPImageFile,
}
_HEIC = rb"....ftyp(hei|hev|mif1|msf1)"
# By EXIF orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

TOO_MANY_BYTES = message("It is larger than the limit of {n} MB.", n=MOST_PHOTO_BYTES // 1_000_000)
_DAMAGED = message("The picture is damaged or cut off.")


class PhotoError(GameError):
    def __init__(self, why: Text) -> None:
        super().__init__(why)
        self.why = why


class PhotoTooLarge(PhotoError):
    pass


class Photo:
    """Only its header is read at first. Every step raises `PhotoError`."""

    def __init__(self, stream: IO[bytes]) -> None:
        # Closing it would close the stream, so it lasts as long as the photo.
        self._file = RationedFile(cast("Any", stream))
        image_type = _format_of(self._file.peek(12))
        with _damage_told(), self._file.ration(reads=_HEADER_READS):
            self._image = image_type(self._file)
        self.size = width, height = self._image.size
        self.megapixels = width * height / 1e6
        most = MOST_JPEG_MEGAPIXELS if self._is_ordinary_jpeg() else MOST_MEGAPIXELS
        if self.megapixels > most:
            why = message(
                "It has {width:,} × {height:,} pixels, and the limit for its kind is {most} million.",
                width=width,
                height=height,
                most=most,
            )
            raise PhotoTooLarge(why)

    def upright(self, longest_side: int) -> Image.Image:
        """In RGB, and no larger than that. A photo can be decoded once."""
        with _damage_told():
            self._image.draft(None, _fitted(self._image.size, longest_side))
            self._image.load()
            small = scaled(self._image, longest_side)
            turn = self._turn()
        return small if turn is None else small.transpose(turn)

    def kept(self) -> bytes:
        """One that is already as we keep them stays the same, however often a pack is saved."""
        if max(self.size) <= LONGEST_SIDE and self._has_bare_header():
            self._file.seek(0)
            data = self._file.read(MOST_KEPT_BYTES + 1)
            # Phones put more after the mark that ends the picture.
            if len(data) <= MOST_KEPT_BYTES and data.find(b"\xff\xd9") == len(data) - 2:
                # The quickest decoding shows as well whether it is whole.
                self.upright(1)
                return data
        return encoded(self.upright(LONGEST_SIDE))

    def _is_ordinary_jpeg(self) -> bool:
        return isinstance(self._image, JpegImageFile) and not self._image.info.get("progressive")

    def _has_bare_header(self) -> bool:
        parts = [(name, len(data)) for name, data in getattr(self._image, "applist", ())]
        return self._is_ordinary_jpeg() and parts == [("APP0", 14)]

    def _turn(self) -> Image.Transpose | None:
        # Broken metadata is common, and no reason to refuse a picture.
        with suppress(Exception):
            return _TURNS.get(self._image.getexif().get(ExifTags.Base.Orientation, 1))
        return None


def encoded(picture: Image.Image) -> bytes:
    """As a pack and a save keep it: a small JPEG of the pixels alone."""
    small = scaled(picture, LONGEST_SIDE)
    for quality in _QUALITIES:
        file = BytesIO()
        small.save(file, "JPEG", quality=quality)
        if file.tell() <= MOST_KEPT_BYTES:
            break
    return file.getvalue()


def _format_of(start: bytes) -> type[ImageFile]:
    for mark, image_type in _FORMATS.items():
        if re.match(mark, start, re.DOTALL):
            return image_type
    if re.match(_HEIC, start, re.DOTALL):
        raise PhotoError(message("It is a HEIC photo, which cannot be read here. Export it as a JPEG."))
    raise PhotoError(message("It is not a JPEG, PNG or WebP picture."))


@contextmanager
def _damage_told() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (OSError, SyntaxError, ValueError, EOFError, Overdrawn, Image.DecompressionBombError) as error:
        raise PhotoError(_DAMAGED) from error


def _fitted(size: tuple[int, int], longest_side: int) -> tuple[int, int]:
    scale = min(1, longest_side / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def scaled(image: Image.Image, longest_side: int) -> Image.Image:
    """A new picture, with nothing of the old one but its pixels."""
    if image.mode.startswith("I"):
        # A scanner's 16 bits of grey, which converting would clip to white.
        image = image.point(lambda value: value / 257).convert("L")
    elif image.mode == "1":
        image = image.convert("L")
    elif image.mode == "P" or "transparency" in image.info:
        image = image.convert("RGBA")
    size = _fitted(image.size, longest_side)
    small = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2).convert("RGBA")
    flat = Image.new("RGB", size, _CARD_STOCK)
    flat.paste(small, mask=small)
    return flat
