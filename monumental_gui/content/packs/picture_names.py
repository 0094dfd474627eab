"""Finds the picture that a record of a pack names, however the name is spelt."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import PurePosixPath

from monumental_gui.content.names import by_spelling, folded
from monumental_gui.content.packs.archive import PICTURES
from monumental_gui.engine.errors import Quoted, why_unknown
from monumental_gui.engine.words import Text, message

# Windows zips a name in the code page of its language without saying which, and Python reads it as cp437.
_CODE_PAGES = ("cp850", "cp852", "cp866", "cp737", "cp857", "cp1252", "cp932", "gbk", "cp949", "cp950")


class PictureNames:
    def __init__(self, pictures: Mapping[str, bytes], unreadable: Mapping[str, Text]) -> None:
        self._pictures = pictures
        self._unreadable = unreadable

    def find(self, given: str) -> bytes | None:
        return self._pictures.get(self.file_for(given) or "")

    def file_for(self, given: str) -> str | None:
        """Its ending may be left out, since Windows and macOS hide it."""
        if given in self._pictures or given in self._unreadable:
            return given
        spellings = (
            folded(name).removeprefix(f"{PICTURES}/") for name in _as_zipped(given.replace("\\", "/"))
        )
        return next((self._files[spelling] for spelling in spellings if spelling in self._files), None)

    def why_missing(self, given: str) -> Text:
        """For a name that leads to no picture."""
        if file := self.file_for(given):
            return message("{name} cannot be used. {why}", name=Quoted(file), why=self._unreadable[file])
        if not self._files:
            return message(
                "This pack holds no pictures, and reads no file outside itself. Put {name} into a folder "
                "`pictures` beside `pack.toml`, and zip the two as a .monupack file.",
                name=Quoted(given),
            )
        return why_unknown(message("The pack's folder `pictures` has no file {name}."), given, self._pictures)

    @cached_property
    def _files(self) -> dict[str, str]:
        names = [*self._unreadable, *self._pictures]
        without_endings = {folded(name.removesuffix(PurePosixPath(name).suffix)): name for name in names}
        return without_endings | by_spelling(names)


def _as_zipped(name: str) -> Iterator[str]:
    yield name
    for code_page in _CODE_PAGES:
        with suppress(UnicodeError):
            yield name.encode(code_page).decode("cp437")
