"""One game played by the computer alone, and what came of it."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec
from msgspec.structs import replace

from monumental_gui import starting
from monumental_gui.content import Content
from monumental_gui.engine import AnyGame, BrokenInvariant, EndlessEffect, Event, Setup, require, to_data
from monumental_gui.match import SUFFIX, Match, SaveError
from monumental_gui.match.saves.read import MOST_DECISIONS
from monumental_gui.simulation.outcome import Outcome, outcome_of
from monumental_gui.simulation.playing import advised_options


@dataclass(frozen=True)
class Trial:
    """What all the games of one run share."""

    content: Content
    check: bool
    save: Path | None
    events: bool
    # A challenge's own seed, by which every game is dealt. A game's seed then only guides random play.
    deal: int | None = None

    def play(self, setup: Setup, rotation: int | None) -> Outcome:
        """`rotation` tells apart the games of one seed."""
        try:
            game = starting.start(
                setup if self.deal is None else replace(setup, seed=self.deal), self.content
            )
            file_name = f"seed-{setup.seed}{f'-{rotation}' if rotation else ''}{SUFFIX}"
            events = self._played_out(game, setup.seed, file_name)
        except EndlessEffect as error:
            raise EndlessEffect(f"Seed {setup.seed}: {error}") from error
        except BrokenInvariant as error:
            raise click.ClickException(
                f"The check failed in the game of seed {setup.seed}: {error}"
            ) from error
        label = {"seed": setup.seed} | ({} if rotation is None else {"rotation": rotation})
        lines = [label | to_data(event) for event in events] if self.events else []
        return outcome_of(game, setup.seed, events, msgspec.json.Encoder().encode_lines(lines))

    def _played_out(self, game: AnyGame, seed: int, file_name: str) -> list[Event]:
        events: list[Event] = list(game.rules.opening)
        # A history costs time, so one is kept only to be saved.
        match = Match(game) if self.check or self.save else None
        game.on_event = events.append
        for option in advised_options(game, seed, MOST_DECISIONS):
            if match:
                events += match.choose(option)
            else:
                game.choose(option)
            if self.check:
                _check_state(game)
        if match and self.save:
            match.save(self.save / file_name)
        if match and self.check:
            _check_file(match)
        return events


def _check_state(game: AnyGame) -> None:
    try:
        # Restoring checks the invariants.
        copy = game.restored(msgspec.json.decode(msgspec.json.encode(game.clone().state)))
        require(copy.state == game.state, "The state changes when it is cloned, saved and loaded.")
        require(copy.decision == game.decision, "The question changes when the state is saved and loaded.")
    except (BrokenInvariant, msgspec.ValidationError) as error:
        raise BrokenInvariant(f"After decision {game.state.decisions}: {error}") from error


def _check_file(match: Match) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"check{SUFFIX}")
        match.save(path)
        try:
            loaded = Match.load(path)
        except SaveError as error:
            raise BrokenInvariant(f"Its save does not open. {error.cause}") from error
    require(loaded.game.digest() == match.game.digest(), "Its save holds another state.")
    require(loaded.log() == match.log(), "Its save holds another log.")
    require(loaded.divergence() is None, "The history in its save does not replay.")
