"""The core game's charts, as the die a throw needs. Seven means that none will do."""

IMPOSSIBLE = 7


def to_hit(attacker_ws: int, defender_ws: int) -> int:
    if attacker_ws > defender_ws:
        return 3
    return 5 if defender_ws > 2 * attacker_ws else 4


def to_shoot(ballistic_skill: int) -> int:
    return 7 - ballistic_skill


def to_wound(strength: int, toughness: int) -> int:
    gap = toughness - strength
    return IMPOSSIBLE if gap >= 4 or strength <= 0 else max(2, min(6, 4 + gap))


def save_modifier(strength: int) -> int:
    return max(0, min(6, strength - 3))
