"""A duel's dice retold as a few lively lines. The same dice always tell the same story."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rules.dice import Event
from rules.duel import Outcome
from rules.terms import Terms, Weapon

_MOST_LINES = 8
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
    "miss": ("{a} lunges at the air", "{a} swings wide", "{a} finds no opening", "{a} cuts short"),
    "parry": (
        "{b} turns {a}'s blade",
        "{b} parries {a} with a flourish",
        "{b} beats {a}'s steel aside",
    ),
    "graze": (
        "{a} lands a blow that only ruins a shirt",
        "{a} strikes home, and {b} shrugs it off",
    ),
    "armour": ("{b}'s armour stops {a}'s best effort", "{a} hits, and {b} thanks the armourer"),
    "step aside": ("{b} steps neatly out of a sure wound", "{a} strikes where {b} just was"),
    "wound": ("{a} draws blood", "{a} slips past {b}'s guard", "{a} catches {b} under the ribs"),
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
_OPENERS = ("strikes", "fires", "suffers", "dazed", "recovers", "together")


@dataclass
class _Turn:
    number: int
    sentences: list[str] = field(default_factory=list)
    eventful: bool = False


def tell(terms: Terms, outcome: Outcome, names: Sequence[str]) -> list[str]:
    """`names` go into the text as they are, so escape them first."""
    turns = list(_turns(outcome.log, names))
    if not turns:
        return ["Fought at the table, with real dice."]
    unit = "Turn" if terms.weapon is Weapon.SWORD else "Round"
    chosen = turns
    if len(turns) > _MOST_LINES // 2 + 1:
        between = [turn for turn in turns[1:-1] if turn.eventful]
        chosen = [turns[0], *between[2 - _MOST_LINES :], turns[-1]]
    lines, last = [_pick(_OPENINGS[terms.weapon], outcome.log)], 0
    for turn in chosen:
        if (skipped := turns[last : turn.number - 1]) and len(skipped) > 1:
            how = "of hard fighting" if any(t.eventful for t in skipped) else "without a scratch"
            lines.append(f"{len(skipped)} {unit.lower()}s {how}.")
        lines.append(f"{unit} {turn.number}: {' '.join(turn.sentences) or 'Nobody stirs.'}")
        last = turn.number
    if outcome.result.winner is None and not turns[-1].eventful:
        lines.append("The judge has other appointments, and calls it a draw.")
    return lines


def _pick(phrases: Sequence[str], events: Sequence[Event], salt: int = 0) -> str:
    return phrases[(salt + sum(sum(event.dice) for event in events)) % len(phrases)]


def _turns(log: Sequence[Event], names: Sequence[str]) -> Iterator[_Turn]:
    grouped: list[list[list[Event]]] = []
    for event in log:
        if event.what == "aftermath":
            break
        if event.what in ("turn", "round"):
            grouped.append([])
        elif event.what in _OPENERS:
            grouped[-1].append([event])
        elif grouped and grouped[-1]:
            grouped[-1][-1].append(event)
    for number, beats in enumerate(grouped, 1):
        if any(beat[0].what == "dazed" for beat in beats):
            beats = [beat for beat in beats if beat[0].what != "together"]
        told = [_beat(beat, names, number + n) for n, beat in enumerate(beats)]
        hurt = any(
            event.what in ("wounded", "falls", "recovers") for beat in beats for event in beat
        )
        yield _Turn(number, [sentence for sentence in told if sentence], hurt)


def _beat(events: list[Event], names: Sequence[str], salt: int) -> str:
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
    sentence = _pick(_PHRASES[kind], events, salt).format(a=a, b=b)
    for event in events:
        if event.what == "jumps up":
            sentence += f": {b} goes down, and springs straight back up"
        elif event.what == "falls" and kind != "finish":
            sentence += f": {b} {_FALLS[event.result]}"
    return f"{sentence}."


def _kind(events: list[Event]) -> str | None:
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
    if opener.what == "suffers":
        return opener.result if "wounded" in happened else None
    if opener.what == "strikes" and opener.result != "standing":
        return "finish" if "falls" in happened else "spared"
    shot = opener.what == "fires"
    if "wounded" in happened:
        return "critical" if "critical" in happened else "shot" if shot else "wound"
    for defence in ("step aside", "armour", "dodge"):
        if defence in happened:
            return defence
    if tried_to_wound or ("parry" not in happened and happened & {"hit", "shot"}):
        return "hat" if shot else "graze"
    return "parry" if "parry" in happened else "wide" if shot else "miss"
