"""Photos and zips, as phones and people make them."""

import struct
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from PIL import ExifTags, Image

from monumental_gui.content import pictures

# With pictures for the Fort, the Library and the Work Camp, and a game that was begun with it.
PACK = Path(__file__).parent / "fixtures" / "packs" / "photos.monupack"
SAVE = Path(__file__).parent / "fixtures" / "pictures.monumental"
RED, GREEN, BLUE = (220, 20, 20), (20, 200, 20), (20, 20, 220)
SECRET = "12 Secret Street"


def photo(size=(120, 80), left=RED, right=BLUE, *, kind="JPEG", orientation=1, **options):
    """Of two halves, and with metadata."""
    image = Image.new("RGB", size, right)
    image.paste(left, (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    exif[ExifTags.Base.ImageDescription] = SECRET
    return saved(image, kind, exif=exif, **options)


def saved(image, kind, **options):
    file = BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def claiming(width, height):
    """A PNG whose header says so."""
    png = photo(kind="PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + png[24:29]
    return png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]


def opened(data):
    return Image.open(BytesIO(data))


def is_near(pixel, colour):
    return all(abs(one - other) < 25 for one, other in zip(pixel[:3], colour, strict=True))


def zipped(path, files, method=ZIP_DEFLATED):
    with ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def pack_with(path, picture, records=("cards.fort",), more=""):
    text = more + "".join(f'[{record}]\npicture = "mine.jpg"\n' for record in records)
    return zipped(path, {"pack.toml": text, "pictures/mine.jpg": picture})


def forget_pictures():
    """As in a process that has just started."""
    pictures._held.clear()
    pictures.hold.cache_clear()
