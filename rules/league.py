"""Places in the league, the draw for a round, and the table of scenarios."""

from collections.abc import Callable, Sequence
from itertools import combinations

from rules.dice import seal

Pair = tuple[int, int]

# By 2D6. On 2 or 12 the lowest-rated player chooses.
_SCENARIOS_FOR_TWO = {
    3: "Street Fight",
    4: "Hidden Treasure",
    5: "Wyrdstone Hunt",
    6: "Occupy",
    7: "Skirmish",
    8: "Breakthrough",
    9: "Surprise Attack",
    10: "Chance Encounter",
    11: "Defend the Find",
}
_SCENARIOS_FOR_MORE = {
    3: "Monster Hunt",
    4: "The Wizard's Mansion",
    5: "Treasure Hunt",
    6: "Treasure Hunt",
    7: "Street Brawl",
    8: "Ambush!",
    9: "Ambush!",
    10: "The Pool",
    11: "The Lost Prince",
}
ANOTHER_SCENARIO = "Another scenario"
"""What a report says of one that is in neither table, and whose name was not typed."""
_NUMBERED = ("", ANOTHER_SCENARIO, *_SCENARIOS_FOR_TWO.values(), *_SCENARIOS_FOR_MORE.values())
_SHUFFLES = 20  # how many draws are tried for a round


def scenario_for(total: int, players: int) -> str | None:
    """The scenario that a total of 2D6 gives. None where a player chooses it."""
    table = _SCENARIOS_FOR_TWO if players == 2 else _SCENARIOS_FOR_MORE
    return table.get(total)


def scenarios(players: int = 2) -> list[str]:
    """The scenarios of both tables, those for this many players first."""
    tables = [_SCENARIOS_FOR_TWO, _SCENARIOS_FOR_MORE]
    if players > 2:
        tables.reverse()
    return list(dict.fromkeys(name for table in tables for name in sorted(table.values())))


def scenario_number(name: str) -> int:
    """A number that stands for it where its name will not fit. `numbered_scenario` reads that."""
    return _NUMBERED.index(name if name in _NUMBERED else ANOTHER_SCENARIO)


def numbered_scenario(number: int) -> str:
    """The name that `scenario_number` stood for."""
    return _NUMBERED[number]


def places(merits: Sequence[tuple[int, ...]]) -> list[int]:
    """Each one's place, the highest merit first. Equals share a place, and the next is skipped."""
    return [1 + len([other for other in merits if other > merit]) for merit in merits]


def chances(records: Sequence[tuple[int, int, int]]) -> list[float]:
    """Each warband's chance in a game between them, from its games played, won and drawn.

    Everyone starts as if he had won two games of four, so that one result does not decide much.
    """
    forms = [(won + drawn / 2 + 2) / (played + 4) for played, won, drawn in records]
    return [form / sum(forms) for form in forms]


def draw_round(
    players: Sequence[int], met: Callable[[int, int], int], byes: Callable[[int], int], seed: str
) -> tuple[list[Pair], int | None]:
    """Pair the players for a round, with as few repeats as can be found.

    `met` counts the games between two players, and `byes` the rounds that one has sat out. Returns
    the pairs, and among an odd number the player who sits out: one who has had the fewest byes.
    """
    # Squared, so that two second meetings are preferred to one third meeting.
    repeats = {frozenset(pair): met(*pair) ** 2 for pair in combinations(players, 2)}

    def cost(pairs: Sequence[Pair]) -> int:
        return sum(repeats[frozenset(pair)] for pair in pairs)

    draws = []
    for attempt in range(_SHUFFLES):
        order = _shuffled(players, f"{seed}:{attempt}")
        bye = None
        if len(order) % 2 == 1:
            bye = min(order, key=byes)
            order.remove(bye)
        pairs = list(zip(order[::2], order[1::2], strict=True))
        draws.append((_improved(pairs, cost), bye))
    return min(draws, key=lambda draw: cost(draw[0]))


def _shuffled(players: Sequence[int], seed: str) -> list[int]:
    return sorted(players, key=lambda player: seal(f"{seed}:{player}"))


def _improved(pairs: list[Pair], cost: Callable[[Sequence[Pair]], int]) -> list[Pair]:
    """Swap partners between two games, for as long as that helps."""
    while True:
        before = cost(pairs)
        for one, other in combinations(range(len(pairs)), 2):
            a, b = pairs[one]
            c, d = pairs[other]
            ways = [((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))]
            pairs[one], pairs[other] = min(ways, key=cost)
        if cost(pairs) == before:
            return pairs
