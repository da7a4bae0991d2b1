"""One known warband, printed in a layout that is drawn at random."""

# ruff: noqa: E501 (one warrior, or one language, to a row)

import random
from dataclasses import dataclass, replace

from rules.hero import STATS


@dataclass(frozen=True)
class Warrior:
    name: str
    unit: str
    stats: tuple
    xp: int
    gear: tuple = ()
    skills: tuple = ()
    count: int | None = None


NAME, TYPE, GOLD = "The Salt Rats", "Marienburg", 41
# Some of the gear is on no list, and one group has the name of a weapon.
WARRIORS = (
    Warrior("Ilse Brandt", "Mercenary Captain", (4, 5, 4, 3, 3, 1, 4, 1, 8), 26, ("Sword", "Helmet"), ("Step Aside",)),
    Warrior("Jorn", "Champion", (4, 4, 3, 3, 4, 1, 3, 1, 7), 12, ("Axe", "Tin Whistle")),
    Warrior("Tam", "Youngblood", (4, 2, 2, 3, 3, 1, 3, 1, 6), 1),
    Warrior("Old Ness", "Champion", (4, 4, 4, 3, 3, 1, 3, 2, 7), 17, ("Bow",), ("Dodge", "Sea Legs")),
    Warrior("Dock Lads", "Warriors", (4, 3, 3, 3, 3, 1, 4, 1, 7), 2, ("Spear", "Shield"), count=3),
    Warrior("Crossbows", "Marksmen", (4, 3, 3, 3, 3, 1, 3, 1, 7), 0, ("Crossbow",), count=2),
)  # fmt: skip
UNLISTED = {"Champion": "Tide Caller", "Youngblood": "Mudlark", "Warriors": "Wharf Hands"}

WORDS = {
    "English": "M WS BS S T W I A Ld|Exp|Equipment|Skills|Count|Gold|Heroes|Henchmen|Name|Class",
    "long": "M WS BS S T W I A LD|Experience|Gear|Skills & Spells|Models|Treasury|Heroes|Henchmen|Name|Type",
    "French": "M CC CT F E PV I A Cd|Expérience|Équipement|Compétences|Nombre|Trésor|Héros|Hommes de main|Nom|Classe",
    "Spanish": "M HA HP F R H I A L|Experiencia|Equipo|Habilidades|Cantidad|Oro|Héroes|Secuaces|Nombre|Clase",
    "German": "B KG BF S W LP I A MW|Erfahrung|Ausrüstung|Fertigkeiten|Anzahl|Goldkronen|Helden|Gefolgsleute|Name|Klasse",
}  # fmt: skip


class Layout:
    def __init__(self, seed):
        luck = random.Random(seed)
        pick = luck.choice
        letters, *words = WORDS[pick(["English", "English", *WORDS])].split("|")
        self.letters = letters.split()
        meanings = ("xp", "gear", "skills", "count", "gold", "heroes", "henchmen", "name", "unit")
        case = pick([str, str, str.upper, str.lower])
        self.words = dict(zip(meanings, map(case, words), strict=True))
        self.after_label = pick([": ", ": ", " : ", " ", "\t", " = ", " - ", "\n", "\n", ":\n"])
        self.between_entries = pick([", ", "; ", " · ", " | ", " • ", " / ", "\n", "\n- "])
        self.between_cells = pick([" ", "\t", "   ", " | ", ",", ";", " / "])
        self.profile = pick(["header", "header", "lettered", "bare", "down", "column"])
        self.caption = pick(["", "", "CHARACTERISTICS\n", "Profile\n"])
        self.head = pick(
            ["two lines"] * 4
            + ["class first", "name only", "dash", "brackets", "labelled", "heading", "comma"]
        )
        self.class_case = pick([str, str, str.upper])
        self.order = luck.sample(["xp", "gear", "skills", "count", "profile"], 5)
        self.order.insert(pick([0] * 9 + [1, 5]), "head")
        self.between_lines = pick(["\n", "\n", "\n", "\n\n"])
        self.between_warriors = pick(["\n", "\n\n", "\n---\n"])
        self.top = pick(["", "title", "title and type", "labelled"])
        self.gold_at = pick(["top", "top", "end", None])
        self.sections = pick([True, True, False])
        self.whole_case = pick([str] * 6 + [str.upper, str.lower])
        self.warriors = sorted(
            [WARRIORS[0], *luck.sample(WARRIORS[1:], luck.randint(1, 5))],
            key=lambda warrior: warrior.count is not None,
        )
        if luck.random() < 0.25:
            self.warriors = [replace(w, unit=UNLISTED.get(w.unit, w.unit)) for w in self.warriors]
        if self.head == "name only":
            self.warriors = [replace(warrior, unit="") for warrior in self.warriors]

    def labelled(self, meaning, value):
        return f"{self.words[meaning]}{self.after_label}{value}"

    def profile_of(self, warrior):
        values = list(map(str, warrior.stats))
        pairs = list(zip(self.letters, values, strict=True))
        row = self.between_cells.join
        written = {
            "header": f"{row(self.letters)}\n{row(values)}",
            "lettered": row(f"{letter}{value}" for letter, value in pairs),
            "bare": row(values),
            "down": "\n".join(f"{letter}{self.after_label}{value}" for letter, value in pairs),
            "column": "\n".join([*self.letters, *values]),
        }
        return self.caption + written[self.profile]

    def head_of(self, warrior):
        name = warrior.name
        unit = self.class_case(warrior.unit)
        return {
            "two lines": f"{name}\n{unit}",
            "class first": f"{unit}\n{name}",
            "name only": name,
            "dash": f"{name} – {unit}",
            "brackets": f"{name} ({unit})",
            "labelled": f"{self.labelled('name', name)}\n{self.labelled('unit', unit)}",
            "heading": f"## {name}\n{unit}",
            "comma": f"{name}, {unit}",
        }[self.head]

    def block(self, warrior):
        parts = {
            "head": self.head_of(warrior),
            "profile": self.profile_of(warrior),
            "xp": self.labelled("xp", warrior.xp),
        }
        for meaning in ("gear", "skills"):
            if entries := getattr(warrior, meaning):
                parts[meaning] = self.labelled(meaning, self.between_entries.join(entries))
        if warrior.count:
            parts["count"] = self.labelled("count", warrior.count)
        block = "\n".join(parts[part] for part in self.order if part in parts)
        return block.replace("\n", self.between_lines)

    def text(self):
        top = {
            "": [],
            "title": [NAME],
            "title and type": [f"{NAME}\n{self.class_case(TYPE)}"],
            "labelled": [f"Warband: {NAME}\nType: {TYPE}"],
        }
        parts = top[self.top]
        if self.gold_at == "top":
            parts.append(self.labelled("gold", GOLD))
        section = None
        for warrior in self.warriors:
            rank = "henchmen" if warrior.count else "heroes"
            if self.sections and rank != section:
                section = rank
                parts.append(self.words[rank])
            parts.append(self.block(warrior))
        if self.gold_at == "end":
            parts.append(self.labelled("gold", f"{GOLD} gc"))
        return self.whole_case(self.between_warriors.join(parts))

    def expected(self):
        """Each warrior as `found_in` gives him."""
        return [
            _facts(w.name, w.unit, w.stats, w.xp, w.gear + w.skills, w.count) for w in self.warriors
        ]


def _facts(name, unit, stats, xp, items, count):
    return name.lower(), unit.lower(), tuple(stats), xp, sorted(map(str.lower, items)), count


def found_in(roster):
    everyone = [(hero, None) for hero in roster.heroes]
    everyone += [(group.model, group.count) for group in roster.henchmen]
    return [
        _facts(w.name, w.unit, [getattr(w.profile, s) for s in STATS], w.xp, w.items, count)
        for w, count in everyone
    ]
