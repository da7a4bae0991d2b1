"""A duel's dice retold as a few lively lines. The same dice always tell the same story."""

from collections.abc import Sequence
from itertools import pairwise

from bot.telling import flavour_lines
from bot.telling.duel_words import turn_word
from bot.telling.flavour import Fresh, Voice
from rules.dice import Event
from rules.duel import Outcome
from rules.roster.classes import type_key
from rules.terms import Terms, Weapon

_TOLD_IN_FULL, _MOST_TURNS, _LONG = 4, 4, 9
_FALLS = {
    "knocked_down": "is knocked down",
    "stunned": "drops, stunned",
    "out_of_action": "is out of action",
}
_OPENERS = ("strikes", "bites", "fires", "suffers", "dazed", "recovers", "together")


_Beat = list[Event]
"""One attack, or one other thing that happens, with its dice."""


def turns_fought(outcome: Outcome) -> int:
    """0 for a duel fought at the table."""
    return sum(event.what in ("turn", "round") for event in outcome.log)


def luck_of(outcome: Outcome) -> int:
    return sum(n * face for n, event in enumerate(outcome.log, 1) for face in event.dice)


def tell(
    terms: Terms, outcome: Outcome, names: Sequence[str], voice: Voice | None = None
) -> list[str]:
    """An opening, then the turns. `names` go into the text as they are, so escape them first."""
    turns, voice = _turns(outcome.log), voice or Fresh(luck_of(outcome))
    if not turns:
        return ["Fought at the table, with real dice."]
    unit = turn_word(terms).title()
    chosen = list(range(len(turns)))
    if len(turns) > _TOLD_IN_FULL:
        between = [n for n in chosen[1:-1] if any(map(_matters, turns[n]))]
        chosen = [0, *between[2 - _MOST_TURNS :], chosen[-1]]
    lines = [_opening(terms, names, voice)]
    for last, n in pairwise([-1, *chosen]):
        if len(skipped := turns[last + 1 : n]) > 1:
            bloody = any(_matters(beat) for turn in skipped for beat in turn)
            how = "of hard fighting" if bloody else "without a scratch"
            lines.append(f"{len(skipped)} {unit.lower()}s {how}.")
        beats = turns[n]
        if any(beat[0].what == "dazed" for beat in beats):
            beats = [beat for beat in beats if beat[0].what != "together"]
        if len(turns) > 2 and terms.weapon is Weapon.SWORD:
            beats = list(filter(_matters, beats)) or beats
        sentences = filter(None, (_beat(beat, names, voice) for beat in beats))
        lines.append(f"{unit} {n + 1}: {' '.join(sentences) or 'Nobody stirs.'}")
    if outcome.result.winner is None and not any(map(_matters, turns[-1])):
        lines.append("The judge has other appointments, and calls it a draw.")
    return lines


def _opening(terms: Terms, names: Sequence[str], voice: Voice) -> str:
    peoples = [
        flavour_lines.ENTRANCES.get(type_key(terms.side(n).warband_type), ()) for n in (0, 1)
    ]
    line = voice.line(flavour_lines.OPENINGS[terms.weapon], *peoples)
    return line.format(a=names[line not in peoples[0]]) or "The judge gives the word."


def closing(outcome: Outcome, names: Sequence[str], voice: Voice) -> str:
    """The judge's last word on how it went; "" if he has none left."""
    winner, turns = outcome.result.winner, turns_fought(outcome)
    if winner is None:
        return voice.line(flavour_lines.CLOSINGS["draw"])
    floored = any(event.what == "falls" and event.side == winner for event in outcome.log)
    how = "comeback" if floored else "quick" if turns == 1 else "long" if turns >= _LONG else ""
    line = voice.line(flavour_lines.CLOSINGS.get(how, ())) or voice.line(
        flavour_lines.CLOSINGS["plain"]
    )
    return line.format(a=names[winner], b=names[1 - winner])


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


def _beat(events: _Beat, names: Sequence[str], voice: Voice) -> str:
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
    plain, *lively = flavour_lines.BLOWS[kind]
    sentence = (voice.line(lively) or plain).format(a=a, b=b)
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
