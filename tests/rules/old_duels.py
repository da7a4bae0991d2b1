"""Random duels whose records are pinned, so that no later rule can change an old duel.

`python -m tests.rules.old_duels` writes the fixture of a rules version that has none yet. From
version 3 a case holds its heroes' readings, as a record does, so editing a list cannot change it.
"""

import hashlib
import json
import random
from dataclasses import replace
from pathlib import Path

import msgspec

from bot.telling.record import dice_for, duel_record
from rules import RULES_VERSION
from rules._reading import Reading
from rules.duel import objection, play
from rules.hero import Hero, Profile
from rules.lists import BUNDLED, DUEL_WORDS
from rules.readings import reading_of
from rules.stances import Stance
from rules.terms import Duellist, Terms, Weapon
from rules.traits import DRUGS, Trait

FIXTURES = Path(__file__).parents[1] / "fixtures"
PEOPLES = [
    ("Reikland Mercenaries", "Champion"),
    ("Cult of the Possessed", "Possessed"),
    ("Undead", "Vampire"),
    ("Witch Hunters", "Witch Hunter"),
    ("Orcs & Goblins", "Orc Boss"),
    ("Dwarf Rangers", "Runesmith"),
    ("Lizardmen", "Saurus Totem Warrior"),
]
ENTRIES = (
    "Extra Arm, Tentacle, Scorpion Tail, Berserkers, Arcane Lore, Scaly Skin, Bite, Cold Blooded,"
    " Regeneration, Crushing Blow, Shield Master, Swordmaster, Black Orc, Toughened Hide,"
    " Ignore Pain, Bestial, Amputated Arm, Hand weapon, Free Dagger, Bitter Emity (Orcs), Save 5+,"
    " Extra attack S4, Counts as Frenzy, Stupidity, Shield, Sword, Wardog, Hates Dwarfs"
)


def fixture(version):
    return FIXTURES / f"duels-rules-{version}.jsonl"


def terms_of(case, **version):
    a, b = (
        Duellist(Hero(name, Profile(*stats), unit, 8, items=tuple(items)), name, kind, drugs=DRUGS)
        for name, (kind, unit, stats, items) in zip("AB", case["heroes"], strict=True)
    )
    if "readings" in case:
        a, b = (
            replace(duellist, reading=msgspec.convert(reading, Reading))
            for duellist, reading in zip((a, b), case["readings"], strict=True)
        )
    return Terms(
        a=replace(a, **version),
        b=replace(b, **version),
        weapon=Weapon(case["weapon"]),
        shields=True,
        helmets=True,
        stances=tuple(map(Stance, case.get("stances", ()))) or None,
        to_the_yield=case.get("to_the_yield", False),
    )


def digest(terms, version):
    outcome = play(terms, dice_for("seed", terms, "1"))
    record = json.loads(duel_record(terms, outcome, "seed", "1", version))
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:16]


def cases():
    luck = random.Random(1)
    lists = BUNDLED.lists()
    classes = [(kind.name, each.name) for kind in lists for each in kind.classes if each.hero]
    rules = [rule for kind in lists for rule in (*kind.rules, *kind.skills)]
    rules += [*BUNDLED.common_rules(), *BUNDLED.mutations()]
    acting = {rule.name for rule in rules if any(e.word in DUEL_WORDS for e in rule.effects)}
    names = sorted(acting | {trait.value for trait in Trait})

    def hero():
        stats = [4, *(luck.randint(3, 5) for _ in range(4)), luck.randint(1, 2), 4, 2, 7]
        items = luck.sample(ENTRIES.split(", "), 1) + luck.sample(names, 3)
        return [*luck.choice(PEOPLES + classes), stats, items]

    for _ in range(300):
        case = {"heroes": [hero(), hero()], "weapon": luck.choice(["sword", "sword", *Weapon])}
        if luck.random() < 0.5:
            case["stances"] = luck.choices(Weapon(case["weapon"]).stances, k=2)
        if luck.random() < 0.2:
            case["to_the_yield"] = True
        terms = terms_of(case)
        if not objection(terms):
            case["readings"] = [reading_of(terms.a), reading_of(terms.b)]
            yield case | {"record": digest(terms, RULES_VERSION)}


if __name__ == "__main__":
    with fixture(RULES_VERSION).open("x", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(case, separators=(',', ':'))}\n" for case in cases())
