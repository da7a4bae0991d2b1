"""The core game's charts, as the die a throw needs. Seven means that none will do."""

IMPOSSIBLE = 7


def to_hit(attacker_ws: int, defender_ws: int) -> int:
    """In close combat, from the two Weapon Skills."""
    if attacker_ws > defender_ws:
        return 3
    if defender_ws > 2 * attacker_ws:
        return 5
    return 4


def to_shoot(ballistic_skill: int) -> int:
    """With a missile, before any modifier."""
    return 7 - ballistic_skill


def to_wound(strength: int, toughness: int) -> int:
    """4 between equals, and one more for each point that Toughness is ahead, from 2 to 6."""
    gap = toughness - strength
    if gap >= 4 or strength <= 0:
        return IMPOSSIBLE
    return max(2, min(6, 4 + gap))


def save_modifier(strength: int) -> int:
    """How much worse a hit of this Strength makes an armour save."""
    return max(0, min(6, strength - 3))
