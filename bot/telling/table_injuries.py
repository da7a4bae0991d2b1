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
    if terms.injuries is Injuries.NONE:
        return "no injury, since this club plays without the roll"
    if not dice:
        return "the judge rolls the injury"
    me, cup = terms.side(side), Cup(_only(dice))
    try:
        fate = serious_injury(cup, side, Fate(me.hero), me, terms.side(1 - side), terms.injuries)
    except _OutOfDice:
        return f"{_thrown(cup.log, terms.injuries)}, and the judge rolls the rest"
    effects = differences(me.hero, fate.hero)
    effects += [f"misses {plural(fate.misses, 'game')}"] if fate.misses else []
    effects += [STATUS_WORDS[fate.status]] if fate.status is Status.RETIRED else []
    return _thrown(cup.log, terms.injuries) + (f" ({', '.join(effects)})" if effects else "")


def _thrown(log: Sequence[Event], setting: Injuries) -> str:
    parts: list[str] = []
    among_many = False
    for event in log:
        if event.what == "extra tough":
            parts[-1] = f"{parts[-1].partition(',')[0]}, re-rolled for Extra Tough"
        elif event.what != "serious injury":
            parts[-1] += f", die {event.dice[0]}"
        else:
            injury = injury_at(d66 := 10 * event.dice[0] + event.dice[1])
            parts.append(f"{d66} {injury}")
            if among_many and injury in (Injury.DEAD, Injury.CAPTURED, Injury.MULTIPLE):
                parts[-1] += ", re-rolled"
            elif injury is Injury.DEAD and setting is Injuries.NO_DEATH:
                parts[-1] = f"{d66}, a Deep Wound, since nobody dies in this club's duels"
            among_many |= injury is Injury.MULTIPLE
    return "; ".join(parts)
