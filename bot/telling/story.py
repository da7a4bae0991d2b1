"""A duel's dice retold as a few lively lines. The same dice always tell the same story."""

from collections.abc import Sequence
from string import capwords

from bot.telling import flavour_lines
from bot.telling.duel_words import turn_word
from bot.telling.flavour import Fresh, Voice
from bot.telling.stance_words import pairing_words
from rules._abilities import WARD_PREFIX
from rules.dice import Event
from rules.duel import Outcome
from rules.roster.classes import type_key
from rules.terms import Terms, Weapon

# In turns.
_TOLD_IN_FULL = 4
_TOLD_FROM_THE_MIDDLE = 2
_LONG = 9
_FALLS = {
    "knocked_down": "is knocked down",
    "stunned": "drops, stunned",
    "out_of_action": "is out of action",
}
_BEGIN_A_TURN = ("turn", "round", "free shot")
_OPENERS = ("strikes", "bites", "fires", "suffers", "dazed", "falters", "recovers", "together")
# The free hits that have lines of their own.
_WELL_KNOWN_HITS = ("spines", "blackblood", "hunger")


_Beat = list[Event]
"""One attack, or one other thing that happens, with its dice."""


def turns_fought(outcome: Outcome) -> int:
    """0 for a duel fought at the table."""
    return sum(event.what in _BEGIN_A_TURN for event in outcome.log)


def luck_of(outcome: Outcome) -> int:
    """A number made from the duel's dice, which picks its lines of flavour."""
    return sum(n * face for n, event in enumerate(outcome.log, 1) for face in event.dice)


def tell(
    terms: Terms, outcome: Outcome, names: Sequence[str], voice: Voice | None = None
) -> list[str]:
    """An opening, then the turns. `names` go into the text as they are, so escape them first."""
    turns = _turns(outcome.log)
    if not turns:
        return ["Fought at the table, with real dice."]
    voice = voice or Fresh(luck_of(outcome))
    unit = turn_word(terms)
    lines = [_opening(terms, names, voice)]
    if terms.stances:
        lines.insert(0, f"Stances: {pairing_words(terms.stances, names)}")
    labels = [f"{unit.title()} {n + 1}" for n in range(len(turns))]
    if any(event.what == "free shot" for event in outcome.log):
        labels.insert(0, "Free shot")
    first_untold = 0
    for n in _turns_worth_telling(turns):
        skipped = turns[first_untold:n]
        first_untold = n + 1
        if len(skipped) > 1:
            bloody = any(_matters(beat) for turn in skipped for beat in turn)
            how = "of hard fighting" if bloody else "without a wound"
            lines.append(f"{len(skipped)} {unit}s {how}.")
        beats = turns[n]
        if any(beat[0].what == "dazed" for beat in beats):
            beats = [beat for beat in beats if beat[0].what != "together"]
        if len(turns) > 2 and terms.weapon is Weapon.SWORD:
            beats = list(filter(_matters, beats)) or beats
        sentences = filter(None, (_beat(beat, names, voice, terms.to_the_yield) for beat in beats))
        lines.append(f"{labels[n]}: {' '.join(sentences) or 'Nothing happens.'}")
    if outcome.result.winner is None and not any(map(_matters, turns[-1])):
        lines.append("Neither can win, so the judge calls it a draw.")
    return lines


def _turns_worth_telling(turns: list[list[_Beat]]) -> list[int]:
    """All of a short duel. Of a long one: the first, the last, and the latest that drew blood."""
    every = list(range(len(turns)))
    if len(turns) <= _TOLD_IN_FULL:
        return every
    first, *middle, last = every
    eventful = [n for n in middle if any(map(_matters, turns[n]))]
    return [first, *eventful[-_TOLD_FROM_THE_MIDDLE:], last]


def _opening(terms: Terms, names: Sequence[str], voice: Voice) -> str:
    peoples = [
        flavour_lines.ENTRANCES.get(type_key(terms.side(n).warband_type), ()) for n in (0, 1)
    ]
    line = voice.line(flavour_lines.OPENINGS[terms.weapon], *peoples)
    about = names[0] if line in peoples[0] else names[1]
    return line.format(a=about) or "The judge gives the word."


def closing(outcome: Outcome, names: Sequence[str], voice: Voice) -> str:
    """The judge's last word on how it went; "" if he has none left."""
    closings = flavour_lines.CLOSINGS
    winner = outcome.result.winner
    if winner is None:
        return voice.line(closings["draw"])
    line = ""
    if any(event.what == "falls" and event.side == winner for event in outcome.log):
        line = voice.line(closings["comeback"])
    elif turns_fought(outcome) == 1:
        line = voice.line(closings["quick"])
    elif turns_fought(outcome) >= _LONG:
        line = voice.line(closings["long"])
    line = line or voice.line(closings["plain"])
    return line.format(a=names[winner], b=names[1 - winner])


def _matters(beat: _Beat) -> bool:
    return any(event.what in ("wounded", "falls", "recovers") for event in beat)


def _turns(log: Sequence[Event]) -> list[list[_Beat]]:
    turns: list[list[_Beat]] = []
    for event in log:
        if event.what == "aftermath":
            break
        if event.what in _BEGIN_A_TURN:
            turns.append([])
        elif event.what in _OPENERS:
            turns[-1].append([event])
        elif turns and turns[-1]:
            turns[-1][-1].append(event)
    return turns


def _beat(events: _Beat, names: Sequence[str], voice: Voice, to_the_yield: bool) -> str:
    opener = events[0]
    actor = 1 - opener.side if opener.what == "suffers" else opener.side
    a = names[actor]
    b = names[1 - actor]
    if opener.what == "together":
        return "Both fire at once."
    if opener.what == "recovers":
        return f"{a} gets back up." if opener.result == "standing" else f"{a} is no longer stunned."
    if opener.what == "falters":
        return f"{a} fails a test against {b}'s {capwords(opener.result)}."
    kind = _kind(events)
    if not kind:
        return ""
    if kind == "finish" and to_the_yield:
        return f"{a} stands over {b}, who yields."
    plain, *lively = flavour_lines.BLOWS[kind]
    sentence = (voice.line(lively) or plain).format(a=a, b=b, rule=capwords(opener.result))
    for event in events:
        if event.what == "jumps up":
            sentence += f": {b} goes down, and springs straight back up"
        elif event.what == "falls" and event.result == "out_of_action" and to_the_yield:
            sentence += f": {b} yields"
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
    if opener.what in ("bites", "suffers") and "wounded" not in happened:
        return None
    if opener.what == "bites":
        return "bites" if opener.result in ("", "bite") else "special hit"
    if opener.what == "suffers":
        return opener.result if opener.result in _WELL_KNOWN_HITS else "special hit"
    if opener.what == "strikes" and opener.result != "standing":
        return "finish" if "falls" in happened else "spared"
    shot = opener.what == "fires"
    if "wounded" in happened and "critical" in happened:
        return "critical"
    if "wounded" in happened:
        return "shot" if shot else "wound"
    if any(what.startswith(WARD_PREFIX) for what in happened):
        return "dodge" if shot else "step aside"
    for defence in ("regeneration", "step aside", "armour", "dodge"):
        if defence in happened:
            return defence
    if "turn aside" in happened and not tried_to_wound:
        return "side-on" if shot else "guard"
    if tried_to_wound or ("parry" not in happened and happened & {"hit", "shot"}):
        return "hat" if shot else "graze"
    if "parry" in happened:
        return "parry"
    return "wide" if shot else "miss"
