"""Cards that leave the automa's deck for good: out of the game, or into its Nexus."""

from msgspec.structs import replace

from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import put
from monumental_gui.games.monumental.modules.automa import deck
from monumental_gui.games.monumental.modules.automa.cards import ActionCard
from monumental_gui.games.monumental.modules.automa.events import Obstacle, Outcome
from monumental_gui.games.monumental.modules.automa.state import Aside, AutomaAsides, asides, note


def why_no_next_card(game: Monumental, seat: int) -> Obstacle:
    """Its last card stays, so that every turn has one to draw."""
    held = deck.deck_of(game, seat)
    return "" if len(held.cards + held.discards) > 1 else "no_card_left"


def keep_economic(game: Monumental, seat: int, playing: str) -> None:
    card = _next_card(game, seat, playing)
    if card.has_action_for("economic"):
        deck.discard(game, seat, card)
        note(game, Outcome("discarded", action_card=card.id))
    else:
        aside = asides(game)[seat]
        _set_aside(game, seat, replace(aside, removed=(*aside.removed, card.id)))
        note(game, Outcome("removed", action_card=card.id))


def add_to_nexus(game: Monumental, seat: int, playing: str) -> None:
    card = _next_card(game, seat, playing)
    aside = asides(game)[seat]
    _set_aside(game, seat, replace(aside, nexus=(*aside.nexus, card.id)))
    note(game, Outcome("added_to_nexus", action_card=card.id))


def why_no_nexus(game: Monumental, seat: int) -> Obstacle:
    if deck.is_at_limit(game):
        return "no_more_draws"
    return "" if asides(game)[seat].nexus else "empty_nexus"


def _next_card(game: Monumental, seat: int, playing: str) -> ActionCard:
    """Never the one that it is playing, which a shuffle may have put back."""
    if deck.deck_of(game, seat).cards in ((), (playing,)):
        deck.shuffle(game, seat)
        note(game, Outcome("rebuilt"))
    top = next(id for id in deck.deck_of(game, seat).cards if id != playing)
    return deck.turn_over(game, seat, top)


def _set_aside(game: Monumental, seat: int, aside: Aside) -> None:
    game.add_module_state(AutomaAsides(put(asides(game), seat, aside)))
