"""A duel's result in plain words."""

from collections import Counter
from functools import reduce
from math import ceil

from bot.telling.words import plural
from rules.code import taken
from rules.command import advances_due
from rules.duel import Outcome
from rules.hero import Hero
from rules.injuries import Fate, Status, use_dose
from rules.names import key
from rules.terms import Breach, Terms, Weapon

WEAPON_NAMES = {
    Weapon.SWORD: "Sword",
    Weapon.PISTOL: "Pistols",
    Weapon.DUELLING_PISTOL: "Duelling pistols",
}
BREACH_WORDS = {Breach.ARMOUR: "keeps the heavy armour", Breach.SECOND_BLADE: "adds a second blade"}
STATUS_WORDS = {
    Status.ACTIVE: "is back with the warband",
    Status.ABSENT: "is absent",
    Status.CAPTIVE: "is a captive",
    Status.PITS: "must fight in the pits",
    Status.DEAD: "is dead",
    Status.RETIRED: "has retired",
    Status.SOLD: "was sold to slavers",
    Status.HANDED_IN: "was handed to the Watch",
}


def estimate_words(margin: float) -> str:
    """How far odds that could not be solved may be out."""
    return f"an estimate from simulated duels, within {plural(ceil(100 * margin), 'point')}"


def names(terms: Terms, longest: int = 200) -> tuple[str, str]:
    """The two heroes, told apart if they share a name, even once that is cut short."""
    a = _cut(terms.a.hero.name, longest)
    b = _cut(terms.b.hero.name, longest)
    if key(a) != key(b):
        return a, b
    warband_a = _cut(terms.a.warband, longest)
    warband_b = _cut(terms.b.warband, longest)
    if warband_a == warband_b:
        return f"{a} (A)", f"{b} (B)"
    return f"{a} ({warband_a})", f"{b} ({warband_b})"


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


def turn_word(terms: Terms) -> str:
    """Swords are fought in turns, and pistols in rounds."""
    return "turn" if terms.weapon is Weapon.SWORD else "round"


def headline(terms: Terms, outcome: Outcome) -> str:
    """Such as `Borin kills Orczy`."""
    who = names(terms)
    winner = outcome.result.winner
    if winner is None:
        return f"{who[0]} and {who[1]} draw"
    if terms.to_the_yield:
        return f"{who[1 - winner]} yields to {who[winner]}"
    verb = "kills" if outcome.fates[1 - winner].status is Status.DEAD else "defeats"
    return f"{who[winner]} {verb} {who[1 - winner]}"


def differences(old: Hero, new: Hero) -> list[str]:
    """What has changed in a hero, such as `+1 XP` and `loses Sword`."""
    parts = []
    if new.xp != old.xp:
        parts.append(f"{new.xp - old.xp:+} XP")
    was = dict(old.profile.items())
    for stat, value in new.profile.items():
        if value != was[stat]:
            parts.append(f"{value - was[stat]:+} {stat}")
    if old.items == new.items:
        return parts
    had = Counter(old.items)
    has = Counter(new.items)
    if gained := has - had:
        parts.append(f"gains {', '.join(gained.elements())}")
    if lost := had - has:
        parts.append(f"loses {', '.join(lost.elements())}")
    return parts


def fate_words(before: Hero, fate: Fate, warband_type: str) -> list[str]:
    """What a duel did to one hero. His injuries come first, if he has any."""
    if fate.status is Status.DEAD:
        return ["Dead"]
    words = [", ".join(fate.injuries)] if fate.injuries else []
    gained = Counter(fate.hero.items) - Counter(before.items)
    named_already = [entry for entry in gained.elements() if entry in fate.injuries]
    words += differences(before, fate.hero.losing(named_already))
    if advances_due(fate.hero, warband_type, before.xp) and not fate.status.gone:
        words.append("advance due")
    if fate.misses:
        words.append(f"misses {plural(fate.misses, 'game')}")
    if fate.status is Status.RETIRED:
        words.append("retires, blind in both eyes")
    return words


def fates(terms: Terms, outcome: Outcome) -> list[list[str]]:
    """What became of each hero."""
    told = []
    for side, fate in enumerate(outcome.fates):
        me = terms.side(side)
        sober = reduce(use_dose, taken(me), me.hero)
        words = fate_words(sober, fate, me.warband_type)
        if taken(me) and fate.status is not Status.DEAD:
            words.append(f"used {', '.join(taken(me))}")
        if outcome.broke_code[side]:
            words.append("no XP, for breaking the code")
        told.append(words)
    return told
