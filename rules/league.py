"""Places in the league, the draw for a round, and the table of scenarios."""

from collections.abc import Callable, Sequence
from itertools import combinations

from rules.dice import seal

# By 2D6, from 3 to 11. On 2 or 12 the lowest-rated player chooses.
_FOR_TWO = (
    "Street Fight, Hidden Treasure, Wyrdstone Hunt, Occupy, Skirmish, Breakthrough,"
    " Surprise Attack, Chance Encounter, Defend the Find"
)
_FOR_MORE = (
    "Monster Hunt, The Wizard's Mansion, Treasure Hunt, Treasure Hunt, Street Brawl, Ambush!,"
    " Ambush!, The Pool, The Lost Prince"
)
_TRIES = 20
Pair = tuple[int, int]


def scenario_for(total: int, players: int) -> str | None:
    table = (_FOR_TWO if players == 2 else _FOR_MORE).split(", ")
    return table[total - 3] if 3 <= total <= 11 else None


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Equals share a place, and the next is skipped."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def draw_round(
    players: Sequence[int], met: Callable[[int, int], int], byes: Callable[[int], int], seed: str
) -> tuple[list[Pair], int | None]:
    """The pairs with the fewest repeats found, and the bye, who has had as few as anyone."""
    repeats = {frozenset(pair): met(*pair) ** 2 for pair in combinations(players, 2)}

    def cost(*pairs: Pair) -> int:
        return sum(repeats[frozenset(pair)] for pair in pairs)

    draws = []
    for attempt in range(_TRIES):
        order = [id for _, id in sorted((seal(f"{seed}:{attempt}:{id}"), id) for id in players)]
        bye = min(order, key=byes) if len(order) % 2 else None
        order = [player for player in order if player != bye]
        draws.append((_improved(list(zip(order[::2], order[1::2], strict=True)), cost), bye))
    return min(draws, key=lambda draw: cost(*draw[0]))


def _improved(pairs: list[Pair], cost: Callable[..., int]) -> list[Pair]:
    """Swap partners between two games, for as long as that helps."""
    before = None
    while before != (now := cost(*pairs)):
        before = now
        for i, j in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[i], pairs[j]
            ways = ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))
            pairs[i], pairs[j] = min(ways, key=lambda way: cost(*way))
    return pairs
