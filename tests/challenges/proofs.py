"""A proof is a stored game that earns a challenge's three stars: the player's choices, a line each.

The opponents' are not stored. They play anew, so that no proof can rest on a move that they would not make.
"""

from collections.abc import Iterable
from pathlib import Path

import msgspec

from monumental_gui.engine import AnyGame
from monumental_gui.match.moves import Choice
from monumental_gui.rivals import advise

FOLDER = Path(__file__).parents[1] / "fixtures" / "proofs"


def stored(id: str) -> list[Choice]:
    path = FOLDER / f"{id}.jsonl"
    return msgspec.json.Decoder(Choice).decode_lines(path.read_bytes()) if path.exists() else []


def store(id: str, choices: Iterable[Choice]) -> None:
    (FOLDER / f"{id}.jsonl").write_bytes(msgspec.json.Encoder().encode_lines(choices))


def let_opponents_play(game: AnyGame) -> None:
    while (decision := game.decision) and decision.seat != game.setup.challenge.seat:
        for option in advise(game, game.setup.seats[decision.seat].kind).choices:
            game.choose(option)


def replay(game: AnyGame, choices: Iterable[Choice]) -> Choice | None:
    """Makes the choices, as far as they are on offer. Returns the first that is not."""
    let_opponents_play(game)
    for choice in choices:
        if (option := choice.on_offer(game)) is None:
            return choice
        game.choose(option)
        let_opponents_play(game)
    return None
