"""Every die of a duel, with the number that it needed."""

from collections.abc import Sequence
from string import capwords

from rules._abilities import WARD_PREFIX
from rules.dice import Event
from rules.fighter import fighters
from rules.injuries import injury_at
from rules.terms import Terms

# What the throw is called, and what a success and a failure are called.
_TESTS = {
    "hit": ("to hit", "hit", "miss"),
    "hit again": ("re-rolls to hit", "hit", "miss"),
    "shot": ("to hit", "hit", "miss"),
    "shot again": ("re-rolls to hit", "hit", "miss"),
    "parry": ("parries", "parried", "fails"),
    "parry again": ("re-rolls the parry", "parried", "fails"),
    "wound": ("to wound", "wounds", "no wound"),
    "armour": ("armour save", "saved", "fails"),
    "step aside": ("Step Aside", "avoided", "fails"),
    "regeneration": ("Regeneration", "heals", "fails"),
    "turn aside": ("stance", "turns the hit aside", "fails"),
    "dodge": ("Dodge", "dodged", "fails"),
    "stun save": ("saves against stun", "saved", "fails"),
}
_CRITICALS = {
    "double": "two wounds",
    "piercing": "two wounds, no armour",
    "masterful": "two wounds, no armour, +2 to injury",
}
_THROWS = {
    "shade": "Crimson Shade: {die}, so +{result} Initiative",
    "initiative": "to fire first: {die}, plus Initiative",
    "drink": "drink: {die}, {result}",
    "hunger hits": "Black Hunger: {die}, so {result} hits",
    "injury count": "further injuries: {die}",
    "severity": "how bad: {die} (lasting on 1)",
    "madness": "madness: {die} (1-3 stupidity, 4-6 frenzy)",
    "games missed": "games to miss (D3): {die}, which is {result}",
    "enmity": "the enemy made: {die}",
    "after mad cap": "after the mushrooms: {die} (stupid on 1)",
    "after mandrake": "after the root: {die} (-1 T on 2-3)",
    "after shade": "after the Shade: {die} (addicted on 2-3, +1 I on 12)",
    "crowd": "the crowd's gold: {die} x 6 gc",
}
_NOTES = {
    "falls": "is {result}",
    "suffers": "takes a hit from {result}",
    "goes first": "goes first, whatever the Initiative",
    "faces": "must test against {rule}",
    "falters": "fails the test against {rule}",
    "changes injury": "has {rule}, which changes the injury",
    "infected": "is infected with Nurgle's Rot",
    "extra tough": "is Extra Tough, and rolls again",
}


def every_roll(
    log: Sequence[Event], names: Sequence[str], terms: Terms | None = None
) -> list[tuple[bool, str]]:
    """Lines, each marked as a heading or not. `names` go in as they are, so escape them first.

    With the `terms`, a roll to fire first shows its total.
    """
    lines = []
    turn = 0
    initiative = [fighter.profile.I for fighter in fighters(terms)] if terms else []
    for event in log:
        if event.what == "shade" and initiative:
            initiative[event.side] += int(event.result)
        if event.what == "initiative" and initiative:
            die = event.dice[0]
            bonus = initiative[event.side]
            words = f"to fire first: {die} + Initiative {bonus} = {die + bonus}"
            lines.append((False, f"{names[event.side]} {words}"))
        elif event.what in ("turn", "round"):
            turn += 1
            whose = f": {names[event.side]}'s" if event.what == "turn" else ""
            lines.append((True, f"{event.what.title()} {turn}{whose}"))
        elif event.what == "free shot":
            lines.append((True, f"Free shot: {names[event.side]}'s"))
        elif event.what == "aftermath":
            lines.append((True, "Afterwards"))
        elif event.what in ("first turn", "tie"):
            what = "has the first turn" if event.what == "first turn" else "strikes first"
            lines.append((False, f"Roll-off: {event.dice[0]}, {names[int(event.result)]} {what}"))
        elif event.what == "infected" and terms and terms.to_the_yield:
            continue  # it does not take hold
        elif told := _words(event):
            lines.append((False, f"{names[event.side]} {told}"))
    return lines


def _words(event: Event) -> str | None:
    die = "+".join(map(str, event.dice))
    result = event.result.replace("_", " ")
    rule = capwords(result)
    if test := _test_named(event.what):
        label, success, failure = test
        how = failure if result in ("no", "0") else success
        return f"{label}: {die}, needs {event.needs}+, {how}"
    match event.what:
        case "leadership":
            how = "passes" if result == "yes" else "fails"
            if len(event.dice) > 2:
                die += " (the lowest two)"
            return f"Leadership: {die}, needs {event.needs} or less, {how}"
        case "critical":
            return f"critical: {die}, {_CRITICALS[result]}"
        case "injury":
            return f"injury: {die}, out on {event.needs}+, {result}"
        case "serious injury":
            d66 = 10 * event.dice[0] + event.dice[1]
            return f"Serious Injury: {d66}, {injury_at(d66)}"
        # In a duel of an older rules version, these two do not name their rule.
        case "jumps up":
            return f"uses {rule or 'Jump Up'}"
        case "bites":
            return "bites" if result in ("", "bite") else f"strikes last, with {rule}"
        case "recovers":
            return (
                "stands up"
                if result == "standing"
                else "is no longer stunned, but still knocked down"
            )
    pattern = (_THROWS if event.dice else _NOTES).get(event.what)
    return pattern.format(die=die, result=result, rule=rule) if pattern else None


def _test_named(what: str) -> tuple[str, str, str] | None:
    if what.startswith(WARD_PREFIX):
        return capwords(what.removeprefix(WARD_PREFIX)), "avoided", "fails"
    return _TESTS.get(what)
