"""What the injury dice thrown at the table will do, before anybody confirms them."""

from collections.abc import Iterator, Sequence

from bot.telling.duel_words import STATUS_WORDS, differences
from bot.telling.words import plural
from rules.dice import Cup, Event
from rules.injuries import Fate, Injury, Status, injury_at, serious_injury
from rules.terms import Injuries, Terms


class _OutOfDice(Exception):
    pass


def _only(dice: Sequence[int]) -> Iterator[int]:
    yield from dice
    raise _OutOfDice


def injury_words(terms: Terms, side: int, dice: Sequence[int]) -> str:
    """What these dice will do to that side's hero, and what is left for the judge to roll."""
    if terms.injuries is Injuries.NONE:
        return "no injury, since this club plays without the roll"
    if not dice:
        return "the judge rolls the injury"
    me = terms.side(side)
    foe = terms.side(1 - side)
    cup = Cup(_only(dice))
    try:
        fate = serious_injury(cup, side, Fate(me.hero), me, foe, terms.injuries)
    except _OutOfDice:
        return f"{_thrown(cup.log, terms.injuries)}, and the judge rolls the rest"
    effects = differences(me.hero, fate.hero)
    if fate.misses:
        effects.append(f"misses {plural(fate.misses, 'game')}")
    if fate.status is Status.RETIRED:
        effects.append(STATUS_WORDS[fate.status])
    thrown = _thrown(cup.log, terms.injuries)
    return f"{thrown} ({', '.join(effects)})" if effects else thrown


def _thrown(log: Sequence[Event], setting: Injuries) -> str:
    parts: list[str] = []
    among_many = False
    for event in log:
        if event.what == "extra tough":
            parts[-1] = f"{parts[-1].partition(',')[0]}, re-rolled for Extra Tough"
        elif event.what != "serious injury":
            parts[-1] += f", die {event.dice[0]}"
        else:
            d66 = 10 * event.dice[0] + event.dice[1]
            injury = injury_at(d66)
            parts.append(f"{d66} {injury}")
            if among_many and injury in (Injury.DEAD, Injury.CAPTURED, Injury.MULTIPLE):
                parts[-1] += ", re-rolled"
            elif injury is Injury.DEAD and setting is Injuries.NO_DEATH:
                parts[-1] = f"{d66}, a Deep Wound, since nobody dies in this club's duels"
            if injury is Injury.MULTIPLE:
                among_many = True
    return "; ".join(parts)
