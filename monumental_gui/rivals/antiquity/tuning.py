"""Tunes a style by self-play: `python -m monumental_gui.rivals.antiquity.tuning hard --rounds 300`.

Each round nudges all weights at once, plays the nudged style against its mirror image from both
seats of one deal, and moves towards the one that scored more (SPSA).
"""

from collections.abc import Sequence

import click
from msgspec.structs import replace

from monumental_gui.antiquity.manifest import ANTIQUITY
from monumental_gui.content import built_in
from monumental_gui.engine import Dice, SeatSetup, Setup
from monumental_gui.rivals.antiquity import advice_in_style
from monumental_gui.rivals.antiquity.styles import STYLES, Style

# For each weight: the size of a nudge, and the least and the most that make sense.
NUDGES = {
    "action_price": (0.8, 0, 9),
    "future_cards": (0.2, 0, 2),
    "opponent_draws": (0.4, 1, 4),
    "reserve": (1.5, 0, 12),
    "fame_trust": (0.2, 0, 1.5),
    "page_risk": (0.2, 0, 1),
    "promise": (0.4, 0, 3),
    "early_batch": (1.5, 0, 20),
    "fame_haste": (0.25, 0, 2),
    "early_score": (2.0, 1, 30),
    "page_damage": (1.0, 0, 9),
    "history_bar": (3.0, -20, 30),
    "history_patience": (1.0, 0, 9),
}
# The part of a nudge that a point of lead moves a weight.
PACE = 0.005


def lead(styles: Sequence[Style], seed: int) -> int:
    """The first style's points less the second's, in one game."""
    game = ANTIQUITY.deal(Setup(ANTIQUITY.id, (SeatSetup(), SeatSetup()), seed), built_in(ANTIQUITY.id), ())
    game.begin()
    while game.decision is not None:
        for choice in advice_in_style(game, styles[game.decision.seat]).choices:
            game.choose(choice)
    first, second = game.scores()
    return first.total - second.total


def nudged(style: Style, signs: dict[str, int], amount: float) -> Style:
    weights = {
        name: round(min(max(getattr(style, name) + signs[name] * size * amount, least), most), 3)
        for name, (size, least, most) in NUDGES.items()
    }
    return replace(style, **weights)


def tuned(style: Style, seeds: range) -> Style:
    for seed in seeds:
        dice = Dice(seed)
        signs = {name: dice.pick((-1, 1), "nudges") for name in NUDGES}
        up, down = nudged(style, signs, 1), nudged(style, signs, -1)
        style = nudged(style, signs, PACE * (lead((up, down), seed) - lead((down, up), seed)) / 2)
    return style


@click.command(help="Prints a level's style after tuning it by self-play.")
@click.argument("level", type=click.Choice(list(STYLES)))
@click.option("--rounds", type=click.IntRange(min=1), default=300, show_default=True, help="Two games each.")
@click.option("--seed", default=0, show_default=True, help="The first round's deal.")
def main(level: str, rounds: int, seed: int) -> None:
    click.echo(tuned(STYLES[level], range(seed, seed + rounds)))


if __name__ == "__main__":
    main()
