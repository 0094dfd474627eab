"""`.monupack` files."""

import struct
import tracemalloc
import unicodedata
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from PIL import Image

from monumental_gui import new_game, starting
from monumental_gui.content import PackError
from monumental_gui.content.packs import album, archive
from monumental_gui.content.packs.bundle import Bundle, read_bundle, unpack, write_bundle
from monumental_gui.content.packs.photos import LONGEST_SIDE, MOST_KEPT_BYTES
from monumental_gui.content.packs.shelf import Shelf
from monumental_gui.content.pictures import held, without_pictures
from tests.photos import BLUE, GREEN, RED, SECRET, claiming, is_near, opened, pack_with, photo, saved, zipped

TEXT = '[cards.fort]\npicture = "Château.jpg"\n'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "box.monupack"


@pytest.fixture(autouse=True)
def no_trials(monkeypatch):
    monkeypatch.setattr("monumental_gui.content.packs.accepting._tried", lambda *given: [])


def picture_of(*packs, card="fort"):
    return opened(held(starting.content_of("monumental", packs).data["cards"][card]["picture"]))


def refusal(path):
    with pytest.raises(PackError) as refused:
        starting.content_of("monumental", [path])
    return str(refused.value)


def restated(path, offset, layout, value):
    """Changes a field of the last entry in the zip's directory."""
    data = bytearray(path.read_bytes())
    struct.pack_into(layout, data, data.rindex(b"PK\x01\x02") + offset, value)
    path.write_bytes(data)
    return path


def test_a_bundle_comes_back_as_it_was_written(path, tmp_path):
    bundle = read_bundle(pack_with(path, photo((2000, 1000)), more="# Mine, é\n"))
    write_bundle(tmp_path / "again.monupack", bundle)
    assert read_bundle(tmp_path / "again.monupack") == bundle
    assert ZipFile(tmp_path / "again.monupack").namelist() == ["pack.toml", "pictures/mine.jpg"]


def test_a_plain_pack_is_a_bundle_without_pictures(tmp_path):
    plain = tmp_path / "box.toml"
    plain.write_bytes("# Café\r\n[rules\r\n".encode("utf-16"))
    assert read_bundle(plain) == Bundle("# Café\n[rules\n")
    write_bundle(plain, Bundle("# Thé\n"))
    with pytest.raises(PackError, match="holds no pictures"):
        write_bundle(plain, Bundle("", {"a.jpg": photo()}))
    assert plain.read_text("utf-8") == "# Thé\n"


def test_a_failed_write_names_the_cause(tmp_path):
    with pytest.raises(PackError, match="cannot be written"):
        write_bundle(tmp_path / "gone" / "box.monupack", Bundle(""))


@pytest.mark.parametrize(
    ("text", "picture"),
    [
        ("pack.toml", "pictures/Château.jpg"),
        ("My box/pack.toml", "My box/pictures/Château.jpg"),
        ("./pack.toml", "./pictures/Château.jpg"),
        ("box\\Pack.TOML", "box\\Pictures\\CHÂTEAU.JPG"),
        ("pack.toml.txt", unicodedata.normalize("NFD", "pictures/Château.jpg")),
        ("my box.toml", "pictures/Château.jpg.jpg"),
    ],
)
def test_a_folder_may_be_zipped_by_hand(tmp_path, text, picture):
    litter = ("__MACOSX/My box/._pack.toml", "My box/.DS_Store", "pictures/Thumbs.db", "pictures/", "a.txt")
    path = zipped(tmp_path / "box.zip", dict.fromkeys(litter, b"") | {text: TEXT, picture: photo()})
    assert picture_of(path).size == (120, 80)
    assert not read_bundle(path).unreadable


@pytest.mark.parametrize(
    ("name", "encoding"), [("Château", "utf-8"), ("CHÂTEAU", "cp850"), ("Замок", "cp866")]
)
def test_a_zip_need_not_say_how_its_names_are_encoded(path, name, encoding):
    spelt = name.encode(encoding)
    stand_in = "x" * len(spelt)
    zipped(path, {"pack.toml": f'[cards.fort]\npicture = "{name}"', f"pictures/{stand_in}.jpg": photo()})
    path.write_bytes(path.read_bytes().replace(stand_in.encode(), spelt))
    assert picture_of(path).size == (120, 80)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_kept_upright_small_and_without_metadata(path, kind):
    pack_with(path, photo((1600, 800), kind=kind, orientation=6))
    [data] = read_bundle(path).pictures.values()
    picture = opened(data)
    assert picture.size == (LONGEST_SIDE // 2, LONGEST_SIDE)
    assert is_near(picture.getpixel((180, 10)), RED)
    assert is_near(picture.getpixel((180, 700)), BLUE)
    assert SECRET.encode() not in data


@pytest.mark.parametrize(
    "data",
    [
        photo(),
        saved(Image.new("RGB", (9, 9)), "JPEG", comment=SECRET),
        saved(Image.new("RGB", (9, 9)), "JPEG") + SECRET.encode(),
    ],
    ids=["exif", "comment", "trailer"],
)
def test_a_small_photo_loses_its_metadata_too(path, data):
    assert SECRET.encode() not in read_bundle(pack_with(path, data)).pictures["mine.jpg"]


@pytest.mark.parametrize(
    ("image", "kind", "colour"),
    [
        (Image.new("RGBA", (9, 9), (0, 0, 0, 0)), "PNG", (241, 230, 207)),
        (Image.new("RGB", (9, 9), RED).quantize(), "PNG", RED),
        (Image.new("I;16", (9, 9), 30000), "PNG", (117, 117, 117)),
        (Image.new("1", (9, 9), 1), "PNG", (255, 255, 255)),
        (Image.new("RGB", (9, 9), RED).convert("CMYK"), "JPEG", RED),
    ],
)
def test_scans_of_any_depth_keep_their_colour(path, image, kind, colour):
    assert is_near(picture_of(pack_with(path, saved(image, kind))).getpixel((4, 4)), colour)


def test_a_grainy_picture_is_kept_small_too(path):
    grain = Image.effect_noise((LONGEST_SIDE, LONGEST_SIDE), 200)
    assert len(read_bundle(pack_with(path, saved(grain, "JPEG"))).pictures["mine.jpg"]) <= MOST_KEPT_BYTES


def test_two_packs_may_use_one_name(tmp_path):
    first = pack_with(tmp_path / "a.monupack", photo(left=RED))
    second = pack_with(tmp_path / "b.monupack", photo(left=GREEN), ["cards.library"])
    assert is_near(picture_of(first, second).getpixel((5, 5)), RED)
    assert is_near(picture_of(first, second, card="library").getpixel((5, 5)), GREEN)


def test_a_changed_file_is_read_again(path):
    assert is_near(picture_of(pack_with(path, photo(left=RED))).getpixel((5, 5)), RED)
    assert is_near(picture_of(pack_with(path, photo(left=GREEN))).getpixel((5, 5)), GREEN)


def test_a_large_packs_photos_are_scaled_down_once(path, tmp_path, monkeypatch):
    def scaled_and_is_red():
        monkeypatch.setattr(album, "_read", {})
        steps = []
        pictures = unpack(path, lambda *step: steps.append(step), Shelf(tmp_path / "shelf")).pictures
        return len(steps), is_near(opened(pictures["mine.jpg"]).getpixel((5, 5)), RED)

    monkeypatch.setattr(album, "_QUICK_BYTES", 0)
    pack_with(path, photo(left=RED))
    assert [scaled_and_is_red(), scaled_and_is_red()] == [(1, True), (0, True)]
    [shelved] = (tmp_path / "shelf").iterdir()
    shelved.write_bytes(shelved.read_bytes()[:-9] + bytes(9))
    assert scaled_and_is_red() == (1, True)
    pack_with(path, photo(left=GREEN))
    assert scaled_and_is_red() == (1, False)


def test_a_picture_changes_nothing_else(path):
    built_in = starting.content_of("monumental")
    sections = ("cards", "civilizations", "heroes", "monsters", "automa_cards", "pavilions")
    pack_with(path, photo(), [f"{section}.{min(built_in.data[section])}" for section in sections])
    assert without_pictures(starting.content_of("monumental", [path])).data == built_in.data
    assert new_game(["human"] * 2, 1, packs=[path]).digest() == new_game(["human"] * 2, 1).digest()


def test_a_plain_pack_reads_no_picture_beside_it(tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures" / "Château.jpg").write_bytes(photo())
    (tmp_path / "pack.toml").write_text(TEXT, "utf-8")
    assert "[cards.fort] picture: This pack holds no pictures" in refusal(tmp_path / "pack.toml")


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"pictures/Chateu.jpg": photo()}, "Did you mean 'Chateu.jpg'?"),
        ({"pictures/Château.jpg": b"\0\0\0\x18ftypheic" + bytes(99)}, "HEIC"),
        ({"pictures/Château.jpg": b"GIF89a"}, "not a JPEG, PNG or WebP"),
        ({"pictures/Château.jpg": photo((800, 600))[:2000]}, "damaged or cut off"),
        ({"pictures/Château.jpg": b"\xff\xd8\xff" + bytes(1_000_000)}, "damaged or cut off"),
        ({"pictures/../Château.jpg": photo()}, "holds no pictures"),
        ({"pictures/other.png": claiming(30_000, 30_000)}, "other.png: It has 30,000 × 30,000 pixels"),
        ({"PACK.toml": TEXT}, "Keep one"),
    ],
)
def test_what_is_wrong_inside_is_named(path, files, why):
    assert why in refusal(zipped(path, {"pack.toml": TEXT} | files))


def test_a_file_that_no_record_names_need_be_no_picture(path):
    zipped(path, {"pack.toml": TEXT, "pictures/Château.jpg": photo(), "pictures/notes.txt": "To do"})
    assert picture_of(path).size == (120, 80)


def test_what_is_wrong_with_the_zip_is_named(path):
    assert "holds no pack.toml" in refusal(zipped(path, {"pictures/a.jpg": photo()}))
    assert "password" in refusal(restated(pack_with(path, photo()), 8, "<H", 1))
    assert "Deflate" in refusal(zipped(path, {"pack.toml": TEXT}, ZIP_BZIP2))
    path.write_bytes(pack_with(path, photo()).read_bytes()[:-30])
    assert "cut off" in refusal(path)


def test_the_limits_are_named(path, monkeypatch):
    assert "limit of 64 MB" in refusal(restated(pack_with(path, photo()), 24, "<I", 65_000_000))
    assert "Unpacked, it is larger" in refusal(restated(pack_with(path, photo()), 24, "<I", 4_100_000_000))
    assert "limit of 2 MB" in refusal(zipped(path, {"pack.toml": " " * 2_000_001}))
    assert "limit of 5,000 files" in refusal(restated_directory(pack_with(path, photo())))
    many = {"pack.toml": TEXT} | {f"pictures/{n}.png": claiming(8000, 8000) for n in range(400)}
    assert "25 billion pixels" in refusal(zipped(path, many))
    monkeypatch.setattr(album, "MOST_PICTURES", 399)
    assert "limit of 399 pictures" in refusal(path)
    monkeypatch.setattr(archive, "MOST_ENTRIES", 400)
    assert "files" in refusal(path)
    monkeypatch.setattr(archive, "MOST_GIGABYTES", 0)
    assert "It is larger than the limit of 0 GB" in refusal(path)


def restated_directory(path):
    """As long as that of 60,000 files."""
    data = bytearray(path.read_bytes())
    data[-22:-22] = bytes(3_000_000)
    struct.pack_into("<I", data, len(data) - 10, 3_000_000)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("last", ["pack.toml", "pictures/Château.jpg"])
def test_an_entry_that_is_larger_than_it_says_is_not_unpacked(path, last):
    files = {"pack.toml": TEXT.encode(), "pictures/Château.jpg": photo()}
    files[last] = files.pop(last) + bytes(20_000_000)
    restated(zipped(path, files), 24, "<I", 500_000)
    tracemalloc.start()
    try:
        with pytest.raises(PackError, match="wrong about its own size"):
            read_bundle(path)
        assert tracemalloc.get_traced_memory()[1] < 8_000_000
    finally:
        tracemalloc.stop()
