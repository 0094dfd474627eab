"""A set-up as one number, whose digits say which of the catalog's choices were made.

So a code is short, and means nothing to a release with other choices. Its first digit tells the release.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from monumental_gui import catalog, starting
from monumental_gui.codes.spelling import CodeError, number_in, spelt
from monumental_gui.content import Content
from monumental_gui.content.fingerprints import fingerprint_of
from monumental_gui.content.pictures import without_pictures
from monumental_gui.engine import AnyGame, SeatSetup, Setup
from monumental_gui.engine.words import Text, message, tr
from monumental_gui.match import Match
from monumental_gui.match.saves.migrations import UNNAMED_PACK
from monumental_gui.version import own_version

T = TypeVar("T")

# A fingerprint is cut down to one of these. Every release must begin its codes with one.
_STAMPS = range(2**15)
_EITHER = (False, True)


class Shared(NamedTuple):
    """What a code says."""

    setup: Setup
    free_rewind: bool = False
    with_packs: bool = False


class _Writer:
    def __init__(self) -> None:
        self.number = 0
        self._place = 1

    def put(self, value: T, choices: Sequence[T]) -> None:
        self.number += choices.index(value) * self._place
        self._place *= len(choices)

    def end_with(self, rest: int) -> None:
        self.number += rest * self._place


class _Reader:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, choices: Sequence[T]) -> T:
        self.rest, index = divmod(self.rest, len(choices))
        return choices[index]


def why_no_code(match: Match) -> Text:
    """A sentence, or "". One who plays alone has seen the seed at set-up, or can read it in the save."""
    game = match.game
    setup = game.setup
    if setup.challenge:
        return message("A challenge or a daily game has no code. Your friend finds it under Challenges.")
    if match.first_decision:
        return message("This game began from a prepared position, so no code can set it up again.")
    if setup.forbidden or any(seat.kind == catalog.RANDOM.id for seat in setup.seats):
        return message("This game comes from a simulation, and cannot be set up in the window.")
    if not _is_of_this_release(game):
        return message("This game began in another release, so no code can set it up again.")
    has_secrets = game.decision is not None and not match.free_rewind
    if has_secrets and sum(seat.kind == catalog.HUMAN.id for seat in setup.seats) > 1:
        return message("The code would show what the other players hide. It is given when the game is over.")
    return ""


def code_of(game: AnyGame, chosen: Setup | None = None, *, free_rewind: bool = False) -> str:
    """`chosen` is the set-up that it was dealt from, if what was left to chance is to stay a surprise."""
    setup = game.setup
    chosen = chosen or setup
    content = _as_chosen(game)
    code = _Writer()
    code.put(_release_stamp(setup.game), _STAMPS)
    for id, amounts in _amounts(setup.game).items():
        code.put(setup.modules.get(id), amounts)
    code.put(bool(setup.packs), _EITHER)
    if setup.packs:
        code.put(_stamp(without_pictures(content).data), _STAMPS)
    code.put(len(chosen.seats), catalog.game_type(setup.game).seats)
    for seat in chosen.seats:
        code.put((seat.kind, seat.level), _kinds(setup.game))
        code.put(seat.civ, _civs(content))
    code.put(chosen.map, _maps(setup.game, content))
    for switch in catalog.options_of(setup.game):
        code.put(switch.id in setup.options, _EITHER)
    code.put(free_rewind, _EITHER)
    code.put(setup.seed < 0, _EITHER)
    code.end_with(abs(setup.seed))
    return spelt(code.number)


def read_code(text: str, with_packs: Callable[[str], Content]) -> Shared:
    """`with_packs` gives a game's content with the reader's packs, if the code asks. Raises `CodeError`."""
    code = _Reader(number_in(text))
    stamp = code.take(_STAMPS)
    game = next((game for game in catalog.GAMES if _release_stamp(game) == stamp), None)
    if game is None:
        why = tr("The code is from another release. You both need the same one, and this is {version}.")
        raise CodeError(why.format(version=own_version()))
    amounts = {id: code.take(choices) for id, choices in _amounts(game).items()}
    modules = {id: amount for id, amount in amounts.items() if amount is not None}
    needs_packs = code.take(_EITHER)
    whole = with_packs(game) if needs_packs else starting.content_of(game)
    content = whole.in_play(modules)
    if needs_packs and code.take(_STAMPS) != _stamp(without_pictures(_without_made_maps(game, content)).data):
        raise CodeError(_why_other_packs(game, whole))
    seats = []
    for _ in range(code.take(catalog.game_type(game).seats)):
        kind, level = code.take(_kinds(game))
        seats.append(SeatSetup(kind, civ=code.take(_civs(content)), level=level))
    map = code.take(_maps(game, content))
    options = tuple(switch.id for switch in catalog.options_of(game) if code.take(_EITHER))
    free_rewind = code.take(_EITHER)
    sign = -1 if code.take(_EITHER) else 1
    setup = Setup(game, tuple(seats), sign * code.rest, map, modules, options)
    return Shared(setup, free_rewind, needs_packs)


def _is_of_this_release(game: AnyGame) -> bool:
    setup = game.setup
    if setup.revision != catalog.game_type(setup.game).revision or UNNAMED_PACK in setup.packs:
        return False
    built_in = starting.content_of(setup.game).in_play(setup.modules)
    return bool(setup.packs) or _as_chosen(game).data == built_in.data


def _why_other_packs(game: str, content: Content) -> str:
    if content.packs:
        why = tr(
            "This game of {game} has other packs than yours. Under Packs, keep only the files that your "
            "friend has, in the same order. Then enter the code again."
        )
    else:
        why = tr(
            "This game of {game} needs your friend's packs. Ask for the files, and add them under Packs "
            "in the same order. Then enter the code again."
        )
    return why.format(game=catalog.LISTINGS[game].short_title)


def _release_stamp(game: str) -> int:
    content = starting.content_of(game)
    choices = (_amounts(game), _kinds(game), [switch.id for switch in catalog.options_of(game)])
    cards = content.derived(("stamp",), lambda: _stamp(content.data))
    return _stamp((game, own_version(), catalog.game_type(game).revision, choices, cards))


def _stamp(data: object) -> int:
    return int(fingerprint_of(data), 16) % len(_STAMPS)


def _as_chosen(game: AnyGame) -> Content:
    """The content in play, as it was before dealing."""
    return _without_made_maps(game.setup.game, Content(dict(game.rules.content)))


def _without_made_maps(game: str, content: Content) -> Content:
    if not (made := catalog.game_type(game).made_maps):
        return content
    maps = {id: map for id, map in content.data["maps"].items() if id not in made}
    return Content(content.data | {"maps": maps})


def _amounts(game: str) -> dict[str, list[int | None]]:
    """For each module. None is for off."""
    modules = catalog.modules_of(game).items()
    return {id: [None, *(module.amount.allowed if module.amount else [0])] for id, module in modules}


def _kinds(game: str) -> list[tuple[str, int]]:
    return [(id, level) for id, kind in catalog.seat_kinds(game).items() for level in kind.levels]


def _civs(content: Content) -> list[str | None]:
    return [None, *sorted(content.data.get("civilizations", ()))]


def _maps(game: str, content: Content) -> list[str | None]:
    return [None, *sorted({*catalog.game_type(game).made_maps, *content.data.get("maps", ())})]
