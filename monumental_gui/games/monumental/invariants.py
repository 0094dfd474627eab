"""What holds at every question of every game."""

from collections import Counter
from collections.abc import Iterable

from monumental_gui.engine import require
from monumental_gui.games.monumental.core.game import Monumental
from monumental_gui.games.monumental.model.state import CITY_SLOTS


def check(game: Monumental) -> None:
    state = game.state
    seats = game.rules.seats
    require(
        len(state.players) == len(seats) and state.active in seats, "The seats are not those of the set-up."
    )
    require(game.decision is None or game.decision.options, "A question has no answer.")
    for player in state.players:
        require(player.stock.keys() == set(game.rules.resources), "A stock lacks a resource.")
        require(min(player.stock.values()) >= 0, "A resource is negative.")
    _check_cards(game)
    _check_pieces(game)
    _check_tokens(game)
    for module_check in game.rules.hooks.checks:
        module_check(game)


def _check_cards(game: Monumental) -> None:
    rules = game.rules
    state = game.state
    shared = [entry for pool in rules.era_pools for entry in pool.entries]
    unseen = state.development + state.boxed
    require(_are_among(unseen, shared), "The Development deck holds something that is not of its eras.")
    expected = Counter(rules.cards.keys() & shared) + Counter(rules.numbers.basic_piles)
    found = Counter(rules.cards.keys() & unseen) + Counter(state.piles)
    found.update(state.retired)
    found.update(card for row in state.display for card in row if card)
    require(
        state.piles.keys() == rules.numbers.basic_piles.keys(), "The Basic piles are not those of the rules."
    )
    require(sum(map(len, state.display)) == rules.numbers.display_size, "The display has the wrong size.")
    require(state.era in rules.eras, "The era is not one of this game's.")
    for seat, player in enumerate(state.players):
        expected.update(game.starting_deck(seat))
        found.update([*player.cards(), *player.archived, *filter(None, [player.construction])])
        found.update(game.cards_aside(seat))
        require(len(player.city) == len(player.beneath) == len(CITY_SLOTS), "A city has the wrong size.")
        require(rules.knowledge.isdisjoint(player.city), "Knowledge fills a slot.")
        require(0 <= player.known <= len(player.deck), "More of a deck is known than there is.")
        require(_are_among(player.policies, rules.civs[seat].policies), "A Policy is not the seat's own.")
    astray = {card for card, _ in found.items() ^ expected.items() if found[card] != expected[card]}
    require(not astray, f"Cards are lost or doubled: {sorted(astray)}.")
    player = state.players[state.active]
    require(set(state.turn.slots) <= set(CITY_SLOTS), "An activated slot is not in the city.")
    require(_are_among(state.turn.activated, player.cards()), "An activated card is not the seat's own.")
    tokens = sorted(card for cards in state.wonders.values() for card in cards)
    require(
        tokens == sorted(card for player in state.players for card in player.built),
        "A Wonder lacks its token.",
    )
    require(rules.cards.keys() >= set(tokens), "A Wonder token is of no Wonder.")


def _are_among(some: Iterable[str], whole: Iterable[str]) -> bool:
    """Copies count. Comparing two counters would go through all of the whole, at many times the cost."""
    copies = Counter(whole)
    return all(count <= copies[id] for id, count in Counter(some).items())


def _check_pieces(game: Monumental) -> None:
    rules = game.rules
    state = game.state
    board = game.rules.board
    require(state.pieces.keys() == state.owners.keys(), "Pieces stand on a tile that has no owner.")
    require(set(state.owners.values()) <= set(rules.seats), "A tile's owner is no seat.")
    supply = {id: kind.count for id, kind in rules.pieces.items() if kind.count}
    for seat, player in enumerate(state.players):
        territory = {tile for tile, owner in state.owners.items() if owner == seat}
        require(territory == {board.capitals[seat], *player.provinces}, "A territory disagrees with the map.")
        require(board.values.keys() >= set(player.provinces), "A seat controls what is no Province.")
        pieces = Counter(piece for tile in territory for piece in state.pieces[tile])
        pieces.update(piece for away in rules.hooks.out_of_play for piece in away(game, seat))
        require(rules.pieces.keys() >= pieces.keys(), "A piece is of no known kind.")
        forms = Counter(rules.pieces[piece].counts_as for piece in pieces.elements())
        require(all(forms[id] == count for id, count in supply.items()), "Pieces are lost or doubled.")
        for tile in player.provinces:
            require(rules.garrisons[state.pieces[tile]].holds, f"Nothing holds {tile}.")
        require(len(player.explorers) == rules.numbers.explorers, "An Explorer is lost or doubled.")
        for tile in player.explorers:
            require(tile in board.values or tile == board.capitals[seat], f"An Explorer stands on {tile}.")
    for tile, cards in state.wonders.items():
        require(
            tile in board.capitals or (tile in board.values and len(cards) == 1), f"Wonders crowd {tile}."
        )


def _check_tokens(game: Monumental) -> None:
    rules = game.rules
    state = game.state
    board = game.rules.board
    trophies = [token for player in state.players for token in player.trophies]
    require(rules.tokens.keys() >= {*trophies, *state.tokens.values()}, "A token is of no known face.")
    require(len(trophies) + len(state.tokens) == len(board.provinces), "Tokens are lost or doubled.")
    for tile, token in state.tokens.items():
        in_place = tile in board.values and rules.tokens[token].back == board.tiles[tile].guard
        require(in_place and tile not in state.owners, f"The token on {tile} does not belong there.")
    require(
        set(state.production_tokens) <= board.values.keys() - board.markets, "A Production token has strayed."
    )
    require(state.markets.keys() == rules.markets.keys(), "The Markets are not those of the map.")
    wares = [token for stack in state.markets.values() for token in stack]
    for player in state.players:
        wares += player.market_tokens
        require(set(player.cashed) <= set(player.market_tokens), "A cashed token was never kept.")
    require(len(set(wares)) == len(wares) and rules.wares.keys() >= set(wares), "A Market token is doubled.")
    stacks = Counter(rules.market_of[token] for token in wares)
    require(all(stacks[tile] == len(rules.seats) for tile in rules.markets), "A Market token is lost.")
