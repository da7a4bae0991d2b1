"""What every reader produces, and the checks that they share."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Any

from rules.hero import STATS, Hero, Malformed, Profile
from rules.names import key

MOST_HEROES = 50
MOST_ITEMS = 60
LONGEST_NAME = 64
LONGEST_ITEM = 150
LONGEST_LIST = 1500
MOST_XP = 9999
MOST_GOLD = 1_000_000

EXAMPLE = (
    "Orczy (Mercenary Captain): M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, 20 XP, Leader, Step Aside, Helmet"
)


class Unreadable(Malformed):
    """A file that is no roster. `template` is hero lines that the player could fill in."""

    def __init__(self, why: str, template: str = EXAMPLE) -> None:
        super().__init__(why)
        self.template = template


@dataclass(frozen=True)
class Roster:
    name: str | None
    type: str | None
    gold: int | None
    heroes: tuple[Hero, ...]
    warnings: tuple[str, ...] = ()


_STRAIGHT = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"")
_JOINERS = "\u200c\u200d"  # parts of emoji and of some scripts' spelling


def tidy(text: str) -> str:
    """One line of plain text, without control characters or marks that turn the line around."""
    spaced = " ".join(text.translate(_STRAIGHT).split())
    if not spaced.isascii() or not spaced.isprintable():
        hidden = ("Cc", "Cf", "Cs")
        spaced = "".join(
            c for c in spaced if c in _JOINERS or unicodedata.category(c) not in hidden
        )
    return " ".join(unicodedata.normalize("NFC", spaced).split()).strip(f"{_JOINERS} ")


def _balanced(text: str) -> bool:
    depth = 0
    for bracket in re.findall(r"[()]", text):
        depth += 1 if bracket == "(" else -1
        if depth < 0:
            return False
    return depth == 0


_COPIES = re.compile(r"(\d{1,2}) ?[x\u00d7] (.+)|(.+?) [x\u00d7] ?(\d{1,2})", re.I)


def split_items(text: str) -> list[str]:
    """A list as people write one: commas, semicolons or lines; brackets; `2x Dagger`."""
    if len(text) > 20 * LONGEST_LIST:
        raise Malformed("the list of skills and gear is far too long")
    items: list[str] = []
    for line in map(tidy, text.splitlines()):
        for part in _parts(line if _balanced(line) else tidy(re.sub(r"[()]", " ", line))):
            item, count = part.strip(' ."•'), 1
            if len(item) > LONGEST_ITEM:  # a rule's whole text: keep its name
                item = re.split(r"[:(]", item)[0][:LONGEST_ITEM].strip(' ."•')
            while (copies := _COPIES.fullmatch(item)) and count <= MOST_ITEMS:
                item = (copies[2] or copies[3]).strip(' ."•')
                count *= int(copies[1] or copies[4])
            if re.search(r"[^\s\u2013\u2014-]", item) and item.casefold() not in ("none", "n/a"):
                items += [item] * min(count, MOST_ITEMS + 1)
    return items


def _parts(line: str) -> list[str]:
    parts, depth = [""], 0
    for char in line:
        depth += (char == "(") - (char == ")")
        if char in ",;" and depth == 0:
            parts.append("")
        else:
            parts[-1] += char
    return parts


def whole_number(value: object, what: str, most: int) -> int:
    text = re.sub(r"(?i)\s*(gc|gold crowns|crowns|gold|xp|exp|pts)\.?$", "", tidy(str(value)))
    if re.fullmatch(r"\+?\d{1,3}([, ']\d{3})+", text):
        text = re.sub(r"[, ']", "", text)
    if re.fullmatch(r"\d(\.\d{1,9})?[eE]\+?0?\d", text):  # a spreadsheet's scientific format
        text = f"{Decimal(text).normalize():f}"
    found = re.fullmatch(r"\+?(\d{1,12})([.,]00?)?", text)
    if not found or int(found[1]) > most:
        raise Malformed(f"{what} is “{text[:30]}”, and must be a whole number from 0 to {most:,}")
    return int(found[1])


def blank(value: object) -> bool:
    return value is None or tidy(str(value)) in ("", "-", "\u2013", "\u2014", "?")


def yes(value: object, what: str) -> bool:
    word = "" if blank(value) else tidy(str(value)).casefold().removesuffix(".0")
    if word in ("yes", "y", "true", "x", "1", "✓", "✔", "ja", "wahr", "tak", "oui", "vrai", what):
        return True
    if word in ("", "no", "n", "false", "0", "nein", "falsch", "nie", "non", "faux"):
        return False
    raise Malformed(f"{what} is “{word[:30]}”, and must be yes or no")


_XP = re.compile(
    r"\[?(?:([-+]?[\d.]+) ?(?:xp|exp|experience)|(?:xp|exp|experience) ?[:=]? ?([-+]?[\d.]+))\]?",
    re.I,
)
_COST = re.compile(r"(?:cost ?[:=]? ?)?([-+]?[\d.]+) ?gc|cost ?[:=]? ?([-+]?[\d.]+)", re.I)


def checked_hero(hero: Hero) -> Hero:
    """Within limits, and with `20 XP`, `60 gc`, `Leader` and `Hired sword` taken from his items."""
    name, unit = tidy(hero.name), tidy(re.sub(r"[():]", " ", hero.unit))
    if not name:
        raise Malformed("a hero has no name")
    for what, text in (("name", name), ("class", unit)):
        if len(text) > LONGEST_NAME:
            raise Malformed(f"the {what} “{text[:20]}…” is over {LONGEST_NAME} characters")
    items: list[str] = []
    numbers: dict[str, int] = {}
    for item in hero.items:
        if found := _XP.fullmatch(item) or _COST.fullmatch(item):
            what, most = ("xp", MOST_XP) if found.re is _XP else ("cost", MOST_GOLD)
            number = whole_number(found[1] or found[2], f"{name}'s {what}", most)
            if numbers.setdefault(what, number) != number:
                raise Malformed(f"{name}'s {what} is given twice")
        elif key(re.sub(r"\(.*", "", item)) == "leader":
            hero = replace(hero, leader=True)
        elif key(item) == "hiredsword":
            hero = replace(hero, hired_sword=True)
        elif re.search(r"(?i)\b\d+ ?xp\b|\bxp ?:? ?\d", re.sub(r"\(.*", "", item)):
            raise Malformed(f"“{item[:40]}” needs a comma between the experience and the rest")
        else:
            items.append(item)
    if len(items) > MOST_ITEMS or sum(map(len, items)) > LONGEST_LIST:
        raise Malformed(f"{name} has more skills and gear than fit ({MOST_ITEMS} short entries)")
    xp = whole_number(numbers.get("xp", hero.xp), f"{name}'s experience", MOST_XP)
    cost = numbers.get("cost", hero.cost) or None  # nobody is free: 0 means unknown
    return replace(hero, name=name, unit=unit, xp=xp, cost=cost, items=tuple(items))


@dataclass
class Reading:
    """A roster being read."""

    name: str | None = None
    type: str | None = None
    gold: int | None = None
    heroes: list[Hero] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def state(self, what: str, value: object, where: str) -> None:
        """Take the warband's `name`, `type` or `gold`."""
        if blank(value):
            return
        stated: str | int = tidy(str(value))
        if what == "gold":
            stated = whole_number(value, f"{where}: the gold", MOST_GOLD)
        elif len(str(stated)) > LONGEST_NAME:
            raise Malformed(f"{where}: the warband's {what} is over {LONGEST_NAME} characters")
        if getattr(self, what) not in (None, stated):
            raise Malformed(f"{where}: the warband's {what} is given twice, differently")
        setattr(self, what, stated)

    def add(
        self,
        where: str,
        name: object,
        stats: Mapping[str, object],
        unit: object = "",
        xp: object = None,
        items: Iterable[str] = (),
        cost: object = None,
        leader: bool = False,
        hired_sword: bool = False,
    ) -> None:
        if len(self.heroes) == MOST_HEROES:
            raise Malformed(f"{where}: a roster may hold {MOST_HEROES} heroes, and this has more")
        unit = "" if blank(unit) else str(unit)
        who = "" if name is None else tidy(str(name))
        if not who and (who := tidy(unit)):
            self.warnings.append(
                f"The hero at {where} has no name, so he is called {who[:LONGEST_NAME]}"
            )
        try:
            hero = Hero(
                who,
                Profile(*(self._stat(who, stat, stats.get(stat)) for stat in STATS)),
                unit,
                0 if blank(xp) else whole_number(xp, f"{who}'s experience", MOST_XP),
                leader,
                hired_sword,
                tuple(item for text in items for item in split_items(text)),
                None if blank(cost) else whole_number(cost, f"{who}'s cost", MOST_GOLD),
            )
            self.heroes.append(checked_hero(hero))
        except Malformed as error:
            raise Malformed(f"{where}: {error}") from None

    def _stat(self, who: str, stat: str, value: object) -> int:
        text = tidy("" if value is None else str(value))
        if not text:
            raise Malformed(f"{who[:LONGEST_NAME] or 'a hero'} has no {stat}")
        if plain := re.fullmatch(r"(\d{1,2}) ?(\(.*\)|\*+)", text):
            read = int(plain[1])
        elif stat == "M" and (dice := re.fullmatch(r"(?i)([1-3]?)d6", text)):
            read = int(3.5 * int(dice[1] or 1))
        elif stat == "BS" and text == "-":
            read = 0
        else:
            return whole_number(text.removesuffix('"'), f"{who[:LONGEST_NAME]}'s {stat}", 10)
        self.warnings.append(f"{who}'s {stat} of {text[:20]} is read as {read}")
        return read

    def finish(self) -> Roster:
        if not self.heroes:
            raise Unreadable("I found no heroes in it")
        leaders = [hero.name for hero in self.heroes if hero.leader]
        if len(leaders) > 1:
            raise Malformed(f"both {leaders[0]} and {leaders[1]} are marked as the leader")
        return Roster(self.name, self.type, self.gold, self._told_apart(), tuple(self.warnings))

    def _told_apart(self) -> tuple[Hero, ...]:
        taken = {key(hero.name) for hero in self.heroes}
        heroes: dict[str, Hero] = {}
        for hero in self.heroes:
            if key(hero.name) in heroes:
                names = (f"{hero.name[: LONGEST_NAME - 4].strip()} {n}" for n in range(2, 200))
                name = next(name for name in names if key(name) not in taken)
                self.warnings.append(f"A second {hero.name} is called {name}")
                hero = replace(hero, name=name)
                taken.add(key(name))
            heroes[key(hero.name)] = hero
        return tuple(heroes.values())


def as_json(hero: Hero) -> dict[str, Any]:
    return {
        "name": hero.name,
        "unit": hero.unit,
        "xp": hero.xp,
        "leader": hero.leader,
        "hired_sword": hero.hired_sword,
        **dict(hero.profile.items()),
        "items": list(hero.items),
        "cost": hero.cost,
    }
