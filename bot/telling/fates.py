"""What became of a duellist, as a sentence or two; and the epitaph of the dead."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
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
    Injury.OLD_WOUND: "what will be an Old Battle Wound",
    Injury.NERVOUS: "a Nervous Condition",
    Injury.HAND_INJURY: "a Hand Injury",
    Injury.DEEP_WOUND: "a Deep Wound",
    Injury.SCARS: "Horrible Scars",
}
_SEQUELS = {
    Injury.BLINDED: "is Blinded in One Eye",
    Injury.ROBBED: "is Robbed",
    Injury.MADNESS: "wakes to Madness",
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
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))


def _wounds(before: Hero, fate: Fate) -> tuple[str, Hero]:
    """The injuries as a story, and the hero as far as that story has changed him."""
    gained = list((Counter(fate.hero.items) - Counter(before.items)).elements())
    lost = list((Counter(before.items) - Counter(fate.hero.items)).elements())
    told, words = before, {}
    for injury, times in Counter(fate.injuries).items():
        if injury not in _HURTS and injury not in _SEQUELS:
            continue
        effects = [text for text in gained if text.startswith(_LEAVES.get(injury, ()))]
        told = reduce(Hero.gaining, effects, told)
        if stat := point_lost(injury):
            points = 1 if injury is Injury.BLINDED else times
            told, effects = told.shifted(**{stat: -points}), [f"-{points} {stat}"]
        if injury is Injury.ROBBED:
            told, effects = told.losing(lost), counted(lost) or ["of nothing"]
        again = {1: "", 2: " twice over"}.get(times, f" {times} times over")
        words[injury] = f"{(_HURTS | _SEQUELS)[injury]}{again}"
        words[injury] += f" ({', '.join(effects)})" if effects else ""
    hurts = in_a_list([words[injury] for injury in _HURTS if injury in words])
    sequels = in_a_list([words[injury] for injury in _SEQUELS if injury in words])
    if not words:
        return "makes a Full Recovery" if fate.injuries else "", told
    return ", then ".join(filter(None, [hurts and f"is carried off with {hurts}", sequels])), told


def became_of(terms: Terms, outcome: Outcome, side: int, for_honour: bool = False) -> str:
    """To follow the name of a hero who lives."""
    me, fate = terms.side(side), outcome.fates[side]
    wounds, told = _wounds(reduce(use_dose, taken(me), me.hero), fate)
    rest = fate_words(told, fate, me.warband_type)[bool(fate.injuries) :]
    rest += [f"used {', '.join(taken(me))}"] * bool(taken(me))
    if for_honour or outcome.broke_code[side]:
        rest.append(
            "no XP, having fought for honour" if for_honour else "no XP, for breaking the code"
        )
    sums = ", ".join(rest)
    if not wounds:
        return f": {sums or 'unhurt'}."
    return f" {wounds}." + f" {sums[:1].upper()}{sums[1:]}." * bool(sums)


def record_words(wins: int, losses: int, draws: int, kills: int, xp: int) -> str:
    rest = f", drew {draws}" * bool(draws) + f", killed {kills}" * bool(kills)
    duels = f"Duels: won {wins}, lost {losses}{rest}" if wins + losses + draws else "Never duelled"
    return f"{xp} XP. {duels}"


def epitaph(warband_type: str, weapon: str, voice: Voice) -> str:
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
    told = Tale(story.tell(terms, outcome, names, voice), "", {})
    for side, fate in enumerate(outcome.fates):
        if fate.status is Status.DEAD:
            told.epitaphs[side] = epitaph(terms.side(side).warband_type, terms.weapon, voice)
    return told if told.epitaphs else replace(told, closing=story.closing(outcome, names, voice))
