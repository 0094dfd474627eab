"""The four categories, and dominance."""

from monumental_gui.content import Switch
from monumental_gui.engine import Score, ScoreLine
from monumental_gui.engine.words import message
from monumental_gui.games.monumental.core.game import Monumental

NO_TIED_DOMINANCE = Switch(
    "no-tied-dominance",
    message("House rule: no tied dominance"),
    message("When leaders are tied, none of them gains dominance."),
)
BUILDER_KEEPS_WONDER = Switch(
    "builder-keeps-wonder",
    message("House rule: Wonders score for their builder"),
    message("A Wonder counts for its builder, wherever it stands."),
)


def knowledge_owned(game: Monumental, seat: int) -> int:
    cards = game.state.players[seat].cards() + game.cards_aside(seat)
    return sum(map(game.rules.knowledge.__contains__, cards))


def wonders_held(game: Monumental, seat: int) -> int:
    state = game.state
    if BUILDER_KEEPS_WONDER.id in game.rules.setup.options:
        return len(state.players[seat].built)
    return sum(len(cards) for tile, cards in state.wonders.items() if state.owners.get(tile) == seat)


def scores(game: Monumental) -> list[Score]:
    numbers = game.rules.numbers
    seats = game.rules.seats
    players = game.state.players
    categories = (
        (
            "provinces",
            message("Provinces"),
            numbers.province_points,
            [len(player.provinces) for player in players],
        ),
        (
            "knowledge",
            message("Knowledge"),
            numbers.knowledge_points,
            [knowledge_owned(game, seat) for seat in seats],
        ),
        ("wonders", message("Wonders"), numbers.wonder_points, [wonders_held(game, seat) for seat in seats]),
        (
            "policies",
            message("Policies"),
            numbers.policy_points,
            [len(player.policies) for player in players],
        ),
    )
    sheets = []
    for seat, player in enumerate(players):
        lines = [
            ScoreLine(id, title, counts[seat], counts[seat] * points, _dominance(game, counts, seat))
            for id, title, points, counts in categories
        ]
        for more in game.rules.hooks.score_lines:
            lines += more(game, seat)
        sheets.append(Score(tuple(lines), tie_break=player.stock["gold"] + player.stock["culture"]))
    return sheets


def _dominance(game: Monumental, counts: list[int], seat: int) -> int:
    leads = 0 < counts[seat] == max(counts)
    if leads and NO_TIED_DOMINANCE.id in game.rules.setup.options:
        leads = counts.count(counts[seat]) == 1
    return game.rules.numbers.dominance_points if leads else 0
