"""The rulebook's charts for a warband of Reiklanders, written a second time."""

from collections import Counter
from dataclasses import dataclass, field

_LASTING_WOUNDS = (22, 26, 31, 33, 34)
_DEAD_CAPTURED_OR_MULTIPLE = (11, 12, 13, 14, 15, 16, 21, 61)
_ONE_MORE_DIE = (23, 24, 25, 35, 56)
_WYRDSTONE = (
    (45, 40, 35, 30, 30, 25),
    (60, 55, 50, 45, 40, 35),
    (75, 70, 65, 60, 55, 50),
    (90, 80, 70, 65, 60, 55),
    (110, 100, 90, 80, 70, 65),
    (120, 110, 100, 90, 80, 70),
    (145, 130, 120, 110, 100, 90),
    (155, 140, 130, 120, 110, 100),
)


def serious_injuries(dice):
    """The D66 results that these dice give a hero."""
    first = 10 * next(dice) + next(dice)
    if first not in (16, 21):
        if first in _ONE_MORE_DIE:
            next(dice)
        return [first]
    results = []
    wanted = next(dice)
    while len(results) < wanted:
        roll = 10 * next(dice) + next(dice)
        if roll not in _DEAD_CAPTURED_OR_MULTIPLE:
            results.append(roll)
        if roll in _ONE_MORE_DIE:
            next(dice)
    return results


def lasting_wounds(results, blind_already):
    """How many points they take off his profile. A second eye retires him instead."""
    eyes = results.count(31)
    first_eye = 1 if eyes and not blind_already else 0
    return sum(roll in _LASTING_WOUNDS for roll in results) - eyes + first_eye


def underdog_bonus(gap):
    return sum(gap >= least for least in (51, 76, 101, 151, 301))


def shards_found(faces):
    return sum(sum(faces) >= least for least in (1, 6, 12, 18, 25, 31, 36))


def price_of_wyrdstone(shards, warriors):
    if not shards:
        return 0
    return _WYRDSTONE[min(shards, 8) - 1][min(5, max(0, warriors - 1) // 3)]


def best_set(faces):
    """Such as `333`. Empty if no two dice are alike."""
    count, face = max(((count, face) for face, count in Counter(faces).items()), default=(0, 0))
    return str(face) * count if count > 1 else ""


@dataclass
class Finds:
    gold: int = 0
    shards: int = 0
    things: list = field(default_factory=list)


def finds(place, dice, leadership, toughness):
    """What two to four like dice find. `dice` are those thrown there, in order."""
    if not dice:
        return Finds()
    first, *rest = dice
    d3 = (rest[0] + 1) // 2 if rest else 0
    match place:
        case "11":
            return Finds(shards=1 if first <= min(toughness, 5) else 0)
        case "22" | "66":
            return Finds(gold=first)
        case "33" if first <= 2:
            return Finds(gold=rest[0])
        case "33":
            return Finds(things=[{3: "Dagger", 4: "Axe", 5: "Sword", 6: "Light armour"}[first]])
        case "55" if first in (3, 4):
            return Finds(gold=sum(rest[:2]))
        case "111" if leadership is None:
            return Finds(gold=first)
        case "111":
            passed = first + rest[0] <= leadership
            return Finds(gold=sum(rest[1:5]) if passed else rest[1])
        case "222" if first == 6:
            return Finds(gold=sum(rest[:2]))
        case "222":
            return Finds(things={1: ["Sword"], 4: ["Halberd"] * d3}.get(first, []))
        case "333" | "555":
            return Finds(gold=sum(dice[:2]))
        case "444" if first == 3:
            return Finds(things=["Bow"] * d3)
        case "2222" | "3333":
            return Finds(gold=sum(dice[:3]))
        case "4444" if 3 <= first <= 5:
            return Finds(things=[{3: "Helmet", 4: "Light armour", 5: "Heavy armour"}[first]] * d3)
        case "5555":
            return Finds(gold=10 * first)
    return Finds()
