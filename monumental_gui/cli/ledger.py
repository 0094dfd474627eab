"""The games played so far, in a file if there is one, so that several runs add up."""

from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

import click
import msgspec
from msgspec.structs import replace

from monumental_gui.content import Content
from monumental_gui.engine import Setup

NoteT = TypeVar("NoteT")


class Ledger(Generic[NoteT]):
    """The file's first line is a fingerprint of the set-up and the content. Each other is a game."""

    def __init__(self, path: Path | None, setup: Setup, content: Content, note_type: type[NoteT]) -> None:
        self.notes: list[NoteT] = []
        self._path = path
        run = msgspec.json.encode((replace(setup, seed=0), content.data), order="deterministic")
        heading = msgspec.json.encode({"run": sha256(run).hexdigest()})
        if path and path.exists():
            self._read(path, heading, note_type)
        elif path:
            path.write_bytes(heading + b"\n")

    def _read(self, path: Path, heading: bytes, note_type: type[NoteT]) -> None:
        first, _, games = path.read_bytes().partition(b"\n")
        if first != heading:
            why = f"{path} is no ledger of this set-up and this content. Name a new file."
            raise click.BadParameter(why, param_hint="--ledger")
        try:
            self.notes = msgspec.json.Decoder(note_type).decode_lines(games)
        except msgspec.DecodeError as error:
            raise click.BadParameter(f"{path} is damaged: {error}.", param_hint="--ledger") from error

    def add(self, note: NoteT) -> None:
        """Written at once, so that an interrupted run loses nothing."""
        self.notes.append(note)
        if self._path:
            with self._path.open("ab") as file:
                file.write(msgspec.json.encode(note) + b"\n")
