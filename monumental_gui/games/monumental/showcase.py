"""A pack's cards, civilizations and maps in the Workshop's quick games."""

from collections.abc import Iterator, Sequence
from math import inf

from msgspec.structs import replace

from monumental_gui.content import Content, Record
from monumental_gui.content.showcase import Showcase, Sighting, Wanted, ids_in
from monumental_gui.engine import Dice, Event, Setup
from monumental_gui.games.monumental.core.cards import Civilization, Era
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.effects import typed
from monumental_gui.games.monumental.model.board import Map
from monumental_gui.games.monumental.model.events import CardDealt, CardTaken, PolicyDeveloped
from monumental_gui.games.monumental.model.state import put


class CardShowcase(Showcase):
    def arranged(self, setup: Setup, content: Content, wanted: Wanted) -> Setup:
        setup = replace(setup, options=_options_of_eras(content, wanted))
        return _with_civ(_on_map(setup, content, wanted), content, wanted)

    def bring_up(self, game: Monumental, wanted: Wanted) -> bool:
        """Each takes the place of another of its pool, a module's too, so the deck keeps its make-up."""
        state = game.state
        dice = Dice(game.setup.seed)
        ids = {id for _, id in wanted}
        is_complete = True
        for pool in game.rules.era_pools:
            boxed = [entry for entry in pool.entries if entry in ids and entry in state.boxed]
            spare = [entry for entry in pool.entries if entry not in ids and entry in state.development]
            swaps = zip(dice.shuffled(boxed, "showcase"), dice.shuffled(spare, "showcase"), strict=False)
            for comes, goes in swaps:
                state.development = put(state.development, state.development.index(goes), comes)
                state.boxed = put(state.boxed, state.boxed.index(comes), goes)
            # What lies open already cannot be swapped.
            if len(boxed) > len(spare) and set(pool.entries).difference(ids, state.boxed):
                is_complete = False
        return is_complete

    def wait_for(self, game: Monumental, wanted: Wanted) -> float:
        ids = {id for _, id in wanted}
        if ids.intersection(game.state.boxed):
            return inf
        return max((draws for draws, id in enumerate(game.state.development, 1) if id in ids), default=0)

    def sightings(self, game: Monumental, events: Sequence[Event], wanted: Wanted) -> Iterator[Sighting]:
        """A civilization's cards win and lose with it, so only those of the pack are told of."""
        cards = ids_in("cards", wanted)
        civs = game.rules.library.records("civilizations", Civilization)
        yield from (Sighting("cards", card.id) for card in game.rules.basic_buildings)
        for event in events:
            match event:
                case CardDealt(card):
                    yield Sighting("cards", card)
                case CardTaken(seat, card):
                    yield Sighting("cards", card, seat)
                case PolicyDeveloped(seat, card) if card in cards:
                    yield Sighting("cards", card, seat)
        for seat, chosen in enumerate(game.setup.seats):
            civ = civs[str(chosen.civ)]
            yield from (Sighting("cards", card) for card in civ.policies if card in cards)
            yield from (
                Sighting("cards", card, seat, is_given=True) for card in _starting_cards(civ) if card in cards
            )
            if _civs_touched(game.rules.library, wanted):
                yield Sighting("civilizations", civ.id, seat, is_given=True)

    def has_typed_text(self, record: Record) -> bool:
        return typed.has_typed_text(record)


def _options_of_eras(content: Content, wanted: Wanted) -> tuple[str, ...]:
    needed = {content.data[section][id].get("era") for section, id in wanted}.union(ids_in("eras", wanted))
    eras = content.records("eras", Era).values()
    return tuple(era.option for era in eras if era.option and era.id in needed)


def _on_map(setup: Setup, content: Content, wanted: Wanted) -> Setup:
    """Only the pack's maps for the fewest seats take turns, since wins at other tables do not add up."""
    maps = [content.records("maps", Map)[id] for id in ids_in("maps", wanted)]
    if not maps:
        return setup
    seats = min(map.seats for map in maps)
    map = Dice(setup.seed).pick([map for map in maps if map.seats == seats], "showcase map")
    return replace(setup, map=map.id, seats=setup.seats[:1] * seats)


def _with_civ(setup: Setup, content: Content, wanted: Wanted) -> Setup:
    """Each of the pack's plays from every seat in turn."""
    civs = _civs_touched(content, wanted)
    if not civs:
        return setup
    turn, seat = divmod(setup.seed, len(setup.seats))
    chosen = replace(setup.seats[seat], civ=civs[turn % len(civs)])
    return replace(setup, seats=put(setup.seats, seat, chosen))


def _civs_touched(content: Content, wanted: Wanted) -> list[str]:
    cards = set(ids_in("cards", wanted))
    return [
        id
        for id, civ in content.records("civilizations", Civilization).items()
        if ("civilizations", id) in wanted or cards & {*_starting_cards(civ), *civ.policies}
    ]


def _starting_cards(civ: Civilization) -> tuple[str, ...]:
    return civ.warlord, civ.building, civ.knowledge
