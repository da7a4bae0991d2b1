"""A duel's dice retold as a few lively lines. The same dice always tell the same story."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice, pairwise

from rules.dice import Event
from rules.duel import Outcome
from rules.terms import Terms, Weapon

_TOLD_IN_FULL, _MOST_TURNS = 4, 7
_OPENINGS = {
    Weapon.SWORD: (
        "The judge hands out two plain swords, and steps well back.",
        "Dawn, drizzle, and two borrowed swords.",
        "The shutters of the Twisted Goat open for the show.",
    ),
    Weapon.PISTOL: (
        "Back to back, three paces each. The judge drops the cloth.",
        "The judge loads two pistols that have seen better decades.",
    ),
    Weapon.DUELLING_PISTOL: (
        "The judge opens the good case. Five paces each, and turn.",
        "Ten paces of wet cobbles, and a crowd that knows where not to stand.",
    ),
}
_PHRASES = {
    "miss": (
        "{a} lunges at the air",
        "{a} swings wide",
        "{a} finds no opening",
        "{a} cuts short",
        "{a} slips on a cabbage leaf",
        "{a} feints, and fools nobody",
    ),
    "parry": (
        "{b} turns {a}'s blade",
        "{b} parries {a} with a flourish",
        "{b} beats {a}'s steel aside",
    ),
    "graze": (
        "{a} lands a blow that only ruins a shirt",
        "{a} strikes home, and {b} shrugs it off",
        "{a} robs {b} of a button",
        "{a} hits with the flat",
    ),
    "armour": ("{b}'s armour stops {a}'s best effort", "{a} hits, and {b} thanks the armourer"),
    "step aside": ("{b} steps neatly out of a sure wound", "{a} strikes where {b} just was"),
    "regeneration": ("{a} wounds {b}, and the wound closes",),
    "bites": ("{a}'s jaws close on {b}",),
    "wound": (
        "{a} draws blood",
        "{a} slips past {b}'s guard",
        "{a} catches {b} under the ribs",
        "{a} thrusts, and means it",
    ),
    "critical": ("{a} finds a vital spot", "{a} lands a blow they will sing about"),
    "spared": ("{a} hacks at the fallen {b}, to no purpose", "{b} rolls away from {a}'s point"),
    "finish": ("{a} stands over {b} and ends it", "{a} does not wait for {b} to rise"),
    "wide": (
        "{a} shoots a chimney",
        "{a} fires wide",
        "{a} wounds a shop sign",
        "{a} scatters the pigeons",
    ),
    "dodge": ("{b} ducks {a}'s ball", "{b} is not where {a} aimed"),
    "hat": ("{a} puts a hole in {b}'s hat", "{a}'s ball ruins {b}'s good coat"),
    "shot": ("{a}'s ball finds {b}", "{a} fires true, and {b} staggers"),
    "spines": ("{a}'s spines prick {b}",),
    "blackblood": ("{a}'s black blood scalds {b}",),
    "hunger": ("The Black Hunger gnaws at {b}",),
    "dazed": ("{a} forgets what the quarrel was", "{a} stares at a passing cloud"),
}
_FALLS = {
    "knocked_down": "is knocked down",
    "stunned": "drops, stunned",
    "out_of_action": "is out of action",
}
_OPENERS = ("strikes", "bites", "fires", "suffers", "dazed", "recovers", "together")


_Beat = list[Event]
"""One attack, or one other thing that happens, with its dice."""


def tell(terms: Terms, outcome: Outcome, names: Sequence[str]) -> list[str]:
    """`names` go into the text as they are, so escape them first."""
    turns = _turns(outcome.log)
    if not turns:
        return ["Fought at the table, with real dice."]
    unit = "Turn" if terms.weapon is Weapon.SWORD else "Round"
    chosen = list(range(len(turns)))
    if len(turns) > _TOLD_IN_FULL:
        between = [n for n in chosen[1:-1] if any(map(_matters, turns[n]))]
        chosen = [0, *between[2 - _MOST_TURNS :], chosen[-1]]
    # Each kind of phrase goes round in order, so that none comes again soon.
    luck = sum(sum(event.dice) for event in outcome.log)
    phrases = {kind: islice(cycle(each), luck % len(each), None) for kind, each in _PHRASES.items()}
    openings = _OPENINGS[terms.weapon]
    lines = [openings[luck % len(openings)]]
    for last, n in pairwise([-1, *chosen]):
        if len(skipped := turns[last + 1 : n]) > 1:
            bloody = any(_matters(beat) for turn in skipped for beat in turn)
            how = "of hard fighting" if bloody else "without a scratch"
            lines.append(f"{len(skipped)} {unit.lower()}s {how}.")
        beats = turns[n]
        if any(beat[0].what == "dazed" for beat in beats):
            beats = [beat for beat in beats if beat[0].what != "together"]
        if len(turns) > _TOLD_IN_FULL and terms.weapon is Weapon.SWORD:
            beats = list(filter(_matters, beats)) or beats
        sentences = filter(None, (_beat(beat, names, phrases) for beat in beats))
        lines.append(f"{unit} {n + 1}: {' '.join(sentences) or 'Nobody stirs.'}")
    if outcome.result.winner is None and not any(map(_matters, turns[-1])):
        lines.append("The judge has other appointments, and calls it a draw.")
    return lines


def _matters(beat: _Beat) -> bool:
    return any(event.what in ("wounded", "falls", "recovers") for event in beat)


def _turns(log: Sequence[Event]) -> list[list[_Beat]]:
    turns: list[list[_Beat]] = []
    for event in log:
        if event.what == "aftermath":
            break
        if event.what in ("turn", "round"):
            turns.append([])
        elif event.what in _OPENERS:
            turns[-1].append([event])
        elif turns and turns[-1]:
            turns[-1][-1].append(event)
    return turns


def _beat(events: _Beat, names: Sequence[str], phrases: Mapping[str, Iterator[str]]) -> str:
    opener = events[0]
    actor = 1 - opener.side if opener.what == "suffers" else opener.side
    a, b = names[actor], names[1 - actor]
    if opener.what == "together":
        return "Both fire as one."
    if opener.what == "recovers":
        return f"{a} gets back up." if opener.result == "standing" else f"{a} stirs."
    kind = _kind(events)
    if not kind:
        return ""
    sentence = next(phrases[kind]).format(a=a, b=b)
    for event in events:
        if event.what == "jumps up":
            sentence += f": {b} goes down, and springs straight back up"
        elif event.what == "falls" and kind != "finish":
            sentence += f": {b} {_FALLS[event.result]}"
    return f"{sentence}."


def _kind(events: _Beat) -> str | None:
    """The furthest that this attack got."""
    opener = events[0]
    happened = {
        event.what.removesuffix(" again")
        for event in events
        if event.result not in ("no", "0") or event.what == "wounded"
    }
    tried_to_wound = any(event.what == "wound" for event in events)
    if opener.what == "dazed":
        return "dazed"
    if opener.what == "bites":
        return "bites" if "wounded" in happened else None
    if opener.what == "suffers":
        return opener.result if "wounded" in happened else None
    if opener.what == "strikes" and opener.result != "standing":
        return "finish" if "falls" in happened else "spared"
    shot = opener.what == "fires"
    if "wounded" in happened:
        return "critical" if "critical" in happened else "shot" if shot else "wound"
    for defence in ("regeneration", "step aside", "armour", "dodge"):
        if defence in happened:
            return defence
    if tried_to_wound or ("parry" not in happened and happened & {"hit", "shot"}):
        return "hat" if shot else "graze"
    return "parry" if "parry" in happened else "wide" if shot else "miss"
