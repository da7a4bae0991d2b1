"""Random duels whose records are pinned, so that no later rule can change an old duel.

`python -m tests.rules.old_duels` writes the fixture of a rules version that has none yet.
"""

import hashlib
import json
import random
from dataclasses import replace
from pathlib import Path

from bot.telling.record import dice_for, duel_record
from rules import RULES_VERSION
from rules.duel import objection, play
from rules.hero import Hero, Profile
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
    return Terms(replace(a, **version), replace(b, **version), Weapon(case["weapon"]), True, True)


def digest(terms, version):
    outcome = play(terms, dice_for("seed", terms, "1"))
    record = json.loads(duel_record(terms, outcome, "seed", "1", version))
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()[:16]


def cases():
    luck, traits = random.Random(1), [trait.value for trait in Trait]

    def hero():
        stats = [4, *(luck.randint(3, 5) for _ in range(4)), luck.randint(1, 2), 4, 2, 7]
        items = luck.sample(ENTRIES.split(", "), 3) + luck.sample(traits, 3)
        return [*luck.choice(PEOPLES), stats, items]

    for _ in range(300):
        case = {"heroes": [hero(), hero()], "weapon": luck.choice(["sword", *Weapon])}
        if not objection(terms_of(case)):
            yield case | {"record": digest(terms_of(case), RULES_VERSION)}


if __name__ == "__main__":
    with fixture(RULES_VERSION).open("x", encoding="utf-8") as file:
        file.writelines(f"{json.dumps(case, separators=(',', ':'))}\n" for case in cases())
