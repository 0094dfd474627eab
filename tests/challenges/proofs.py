"""A proof is a stored game that earns a challenge's three stars: every seat's choices, a line each."""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from monumental_gui.engine import AnyGame
from monumental_gui.match.moves import Choice

FOLDER = Path(__file__).parents[1] / "fixtures" / "proofs"


def stored(id: str) -> list[Choice]:
    path = FOLDER / f"{id}.jsonl"
    return msgspec.json.Decoder(Choice).decode_lines(path.read_bytes()) if path.exists() else []


def store(id: str, choices: Iterable[Choice]) -> None:
    (FOLDER / f"{id}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(choices))


def replay(game: AnyGame, choices: Iterable[Choice]) -> Choice | None:
    """Makes the choices, as far as they are on offer. Returns the first that is not."""
    for choice in choices:
        if (option := choice.on_offer(game)) is None:
            return choice
        game.choose(option)
    return None
