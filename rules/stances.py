"""Stances, a house rule: each beats one other, and the winner has its edge for the whole duel."""

from enum import StrEnum
from typing import NamedTuple

from rules.charts import IMPOSSIBLE


class Stance(StrEnum):
    """What a duellist picks in secret."""

    LUNGE = "lunge"
    FEINT = "feint"
    GUARD = "guard"
    QUICK = "quick"
    AIM = "aim"
    SIDE_ON = "side-on"


WITH_SWORDS = (Stance.LUNGE, Stance.FEINT, Stance.GUARD)
WITH_PISTOLS = (Stance.QUICK, Stance.AIM, Stance.SIDE_ON)

BEATS = {
    Stance.LUNGE: Stance.FEINT,
    Stance.FEINT: Stance.GUARD,
    Stance.GUARD: Stance.LUNGE,
    Stance.QUICK: Stance.AIM,
    Stance.AIM: Stance.SIDE_ON,
    Stance.SIDE_ON: Stance.QUICK,
}


class Edge(NamedTuple):
    """What a winning stance gives a hero. With its defaults it gives nothing."""

    extra_attacks: int = 0
    """Added after frenzy has doubled his own."""
    rerolls_misses: bool = False
    turns_hits_aside_on: int = IMPOSSIBLE
    """Only while he stands, and only hits that were rolled for."""
    free_shot: bool = False
    """Before the first round."""


EDGES = {
    Stance.LUNGE: Edge(extra_attacks=1),
    Stance.FEINT: Edge(rerolls_misses=True),
    Stance.GUARD: Edge(turns_hits_aside_on=5),
    Stance.QUICK: Edge(free_shot=True),
    Stance.AIM: Edge(rerolls_misses=True),
    Stance.SIDE_ON: Edge(turns_hits_aside_on=5),
}

Pairing = tuple[Stance, Stance]
"""The challenger's stance, and the challenged hero's."""
Edges = tuple[Edge, Edge]
NO_EDGES = (Edge(), Edge())


def side_with_the_edge(pairing: Pairing) -> int | None:
    """The side whose stance wins. None if they are the same."""
    for side in (0, 1):
        if BEATS[pairing[side]] is pairing[1 - side]:
            return side
    return None


def edges_of(pairing: Pairing | None) -> Edges:
    """What each side gets from these stances, or from a duel that has none."""
    if pairing is None:
        return NO_EDGES
    a, b = pairing
    return _edge(a, against=b), _edge(b, against=a)


def _edge(stance: Stance, against: Stance) -> Edge:
    return EDGES[stance] if BEATS[stance] is against else Edge()
