"""What became of a duellist, as a sentence or two; and the epitaph of the dead."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

from bot.telling import flavour_lines, story
from bot.telling.duel_words import fate_words
from bot.telling.flavour import Voice
from bot.telling.words import counted
from rules.code import taken
from rules.duel import Outcome
from rules.hero import Hero
from rules.injuries import Fate, Injury, Status, point_lost, use_dose
from rules.roster.classes import type_key
from rules.terms import Terms

_HURTS = {
    Injury.LEG_WOUND: "a Leg Wound",
    Injury.ARM_WOUND: "an Arm Wound",
    Injury.SMASHED_LEG: "a Smashed Leg",
    Injury.CHEST_WOUND: "a Chest Wound",
    Injury.OLD_WOUND: "an Old Battle Wound",
    Injury.NERVOUS: "a Nervous Condition",
    Injury.HAND_INJURY: "a Hand Injury",
    Injury.DEEP_WOUND: "a Deep Wound",
    Injury.SCARS: "Horrible Scars",
}
_SEQUELS = {
    Injury.BLINDED: "is Blinded in One Eye",
    Injury.ROBBED: "is Robbed",
    Injury.MADNESS: "suffers Madness",
    Injury.ENMITY: "swears Bitter Enmity",
    Injury.HARDENED: "comes out of it Hardened",
    Injury.AGAINST_THE_ODDS: "Survives Against the Odds",
    Injury.CAPTURED: "is Captured",
    Injury.PITS: "is Sold to the Pits",
}
# How the entries begin that an injury can add to a roster.
_LEAVES = {
    Injury.ARM_WOUND: ("Arm Lost",),
    Injury.SMASHED_LEG: ("Cannot Run",),
    Injury.MADNESS: ("Stupidity", "Frenzy"),
    Injury.ENMITY: ("Hates ",),
}


def in_a_list(parts: Sequence[str]) -> str:
    """`a, b and c`."""
    if len(parts) < 2:
        return "".join(parts)
    return f"{', '.join(parts[:-1])} and {parts[-1]}"


def _wounds(before: Hero, fate: Fate) -> tuple[str, Hero]:
    """The injuries as a story, and the hero as far as that story has changed him."""
    gained = list((Counter(fate.hero.items) - Counter(before.items)).elements())
    lost = list((Counter(before.items) - Counter(fate.hero.items)).elements())
    told = before
    words = {}
    for injury, times in Counter(fate.injuries).items():
        if injury not in _HURTS and injury not in _SEQUELS:
            continue
        effects = [text for text in gained if text.startswith(_LEAVES.get(injury, ()))]
        told = reduce(Hero.gaining, effects, told)
        if stat := point_lost(injury):
            points = 1 if injury is Injury.BLINDED else times
            told = told.shifted(**{stat: -points})
            effects = [f"-{points} {stat}"]
        if injury is Injury.ROBBED:
            told = told.losing(lost)
            effects = counted(lost) or ["loses nothing"]
        words[injury] = _injury_words(injury, times, effects)
    if not words:
        recovery = "makes a Full Recovery" if fate.injuries else ""
        return recovery, told
    clauses = []
    if hurts := [words[injury] for injury in _HURTS if injury in words]:
        clauses.append(f"is carried off with {in_a_list(hurts)}")
    if sequels := [words[injury] for injury in _SEQUELS if injury in words]:
        clauses.append(in_a_list(sequels))
    return ", then ".join(clauses), told


def _injury_words(injury: Injury, times: int, effects: list[str]) -> str:
    words = (_HURTS | _SEQUELS)[injury]
    if times == 2:
        words += " twice"
    elif times > 2:
        words += f" {times} times"
    if effects:
        words += f" ({', '.join(effects)})"
    return words


def became_of(terms: Terms, outcome: Outcome, side: int, for_honour: bool = False) -> str:
    """What became of a hero who lives, as words to follow his name."""
    me = terms.side(side)
    fate = outcome.fates[side]
    drugs = taken(me)
    wounds, told = _wounds(reduce(use_dose, drugs, me.hero), fate)
    rest = fate_words(told, fate, me.warband_type)
    if fate.injuries:
        rest = rest[1:]  # `wounds` names them
    if drugs:
        rest.append(f"used {', '.join(drugs)}")
    if for_honour:
        rest.append("no XP until after a battle")
    elif outcome.broke_code[side]:
        rest.append("no XP, for breaking the code")
    sums = ", ".join(rest)
    if not wounds:
        return f": {sums or 'unhurt'}."
    if not sums:
        return f" {wounds}."
    return f" {wounds}. {sums[0].upper()}{sums[1:]}."


def record_words(wins: int, losses: int, draws: int, kills: int, xp: int) -> str:
    """A hero's experience and duels, for his headstone."""
    if not (wins or losses or draws):
        return f"{xp} XP. Never duelled"
    words = f"{xp} XP. Duels: won {wins}, lost {losses}"
    if draws:
        words += f", drew {draws}"
    if kills:
        words += f", killed {kills}"
    return words


def epitaph(warband_type: str, weapon: str, voice: Voice) -> str:
    """A line for any dead hero, or one for his people or the weapon that killed him."""
    own = (
        flavour_lines.EPITAPHS.get(kind, ()) for kind in (type_key(warband_type), weapon) if kind
    )
    return voice.line(flavour_lines.EPITAPHS[""], *own)


@dataclass(frozen=True)
class Tale:
    story: list[str]
    closing: str
    epitaphs: dict[int, str]
    """By side, for the dead."""


def tale(terms: Terms, outcome: Outcome, names: Sequence[str], voice: Voice) -> Tale:
    """All of a duel's telling that draws on lines of flavour."""
    told = story.tell(terms, outcome, names, voice)
    epitaphs = {
        side: epitaph(terms.side(side).warband_type, terms.weapon, voice)
        for side, fate in enumerate(outcome.fates)
        if fate.status is Status.DEAD
    }
    # An epitaph is the last word.
    closing = "" if epitaphs else story.closing(outcome, names, voice)
    return Tale(told, closing, epitaphs)
