"""How many cards of each era and type go into a Development deck that makes do with those that there are."""

from collections.abc import Mapping, Sequence

# An era's id, and a type of card.
Pool = tuple[str, str]


def adapted(wanted: Mapping[Pool, int], there: Mapping[Pool, int]) -> dict[Pool, int]:
    """Other types of the same era make up for what is lacking, and then other eras."""
    drawn = {pool: min(count, there[pool]) for pool, count in wanted.items()}

    def top_up(pools: Sequence[Pool]) -> None:
        for _ in range(sum(wanted[pool] - drawn[pool] for pool in pools)):
            if spare := [pool for pool in pools if drawn[pool] < there[pool]]:
                drawn[min(spare, key=drawn.__getitem__)] += 1

    for era in dict.fromkeys(era for era, _ in wanted):
        top_up([pool for pool in wanted if pool[0] == era])
    top_up(list(wanted))
    return drawn
