"""Stances in plain words."""

from collections.abc import Mapping, Sequence

from bot.telling.words import percent, plural
from rules.charts import IMPOSSIBLE
from rules.stances import EDGES, Pairing, Stance, side_with_the_edge


def stance_name(stance: Stance) -> str:
    """Such as `Side-on`."""
    return stance.capitalize()


def edge_words(stance: Stance) -> str:
    """What a hero gets when this stance wins, such as `+1 Attack`."""
    edge = EDGES[stance]
    gains = []
    if edge.extra_attacks:
        gains.append(f"+{plural(edge.extra_attacks, 'Attack')}")
    if edge.rerolls_misses:
        gains.append("re-rolls misses")
    if edge.turns_hits_aside_on < IMPOSSIBLE:
        gains.append(f"avoids hits on {edge.turns_hits_aside_on}+")
    if edge.free_shot:
        gains.append("one free shot")
    return ", ".join(gains)


def pairing_words(pairing: Pairing, names: Sequence[str]) -> str:
    """Who took which stance, and what came of it. Escape the names first."""
    side = side_with_the_edge(pairing)
    if side is None:
        return f"Both pick {stance_name(pairing[0])}, so neither gets a bonus."
    winning = pairing[side]
    losing = pairing[1 - side]
    return (
        f"{names[side]}'s {stance_name(winning)} beats {names[1 - side]}'s {stance_name(losing)}."
        f" Bonus for {names[side]}: {edge_words(winning)}."
    )


def mix_words(mix: Mapping[Stance, float]) -> str:
    """Such as `Lunge 25%, Feint 26%, Guard 49%`."""
    return ", ".join(f"{stance_name(stance)} {percent(share)}" for stance, share in mix.items())
