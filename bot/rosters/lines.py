"""Hero lines, as people type them and as `/warband export` writes them."""

import re
from collections import Counter
from dataclasses import replace

from bot.rosters.cells import tidy, whole_number
from bot.rosters.entries import BRACKETED_XP, XP, fact
from bot.rosters.notes import Notes
from bot.rosters.numbers import Line, class_named, priced_as_a_whole, weigh, without_hero_mark
from bot.rosters.roster import EXAMPLE, Reading, Roster, Unreadable
from rules.catalogue import find_unit
from rules.hero import BEST_STAT, STATS, Hero, Malformed
from rules.items import Kind, identify
from rules.names import key, singular
from rules.roster.henchmen import Group

_LONGEST_LINE = 4000
_STAT_NAMES = {stat.upper(): stat for stat in STATS}
_VALUE = r"(?:\d?d[36]|-?\d+(?:\.\d+)?(?: ?\([-+]?\d\*?\)|\+\d\b|/\d(?=[ ,]|$)|\*+|\")?|-)"
_STAT = re.compile(rf"(?<![^\W\d])(WS|BS|LD|M|S|T|W|I|A) ?[:=]? ?({_VALUE})", re.I)
_GAP = r"[ ,;/|]*"
_SAVE = r"(?:Sv|Save) ?[:=]? ?(?:\d\+?|-)"
# `Sv5+` ends a profile and only sums up his armour. `Save 5+` after a comma is an entry.
_PROFILES_SAVE = rf"(?!(?<=, )Save|(?<=,)Save){_SAVE}"
_RUN = re.compile(rf"(?<!\w)(?:{_STAT.pattern}{_GAP}){{2,}}(?:{_PROFILES_SAVE})?", re.I)
_BARE_RUN = re.compile(r"(?<=[^\d\s,/|]) ?((?<!\w)(?:\d{1,2}[ ,/|]+){8}\d{1,2})(?=$| ?[,;|])")
_HEAD = re.compile(r'(?:"(?P<quoted>.+)"|(?P<name>.*?)) ?(?:\((?P<unit>[^()]*)\))?')
_QUOTED_NAME = re.compile(r'".+?"(?=(?: \([^()]*\))?: )')
_BULLET = re.compile(r"^(?:[-*•>]|\d{1,2}[.)]) ")
_GROUP_LABEL = re.compile(r"(?i)\W*hench(?:man|men)(?: group)?(?: \d+)?\** ?:\** ?(?=.*\w)")
_EACH = re.compile(r"(?i)gc (?:each|per )")
_HEADING = re.compile(r"([^:=]{1,20})[:=](.*)")
_MANY = re.compile(
    r"(\d{1,2})(?: ?[x\u00d7])? (.+)|(.+?),? [x\u00d7] ?(\d{1,2})|[x\u00d7]?(\d{1,2})"
)
_STEPPED, _BY = "(WS|BS|LD|M|S|T|W|I|A|XP|EXP)", r"([-+] ?\d{1,3})"
_STEP = re.compile(
    rf"(?<![^\s,;])(?:{_BY} ?{_STEPPED}|{_STEPPED} ?{_BY})(?![^\s,;])(?![^()]*\))", re.I | re.ASCII
)
_LIKE_A_HERO = re.compile(r"\):|\bxp\b|\d ?xp|\b(ws|bs|ld) ?:?\d", re.I)
_NOT_KEPT = ("rating", "warbandrating", "notes", "player")
_SECTIONS = {
    "heroes": "heroes",
    **dict.fromkeys(("henchmen", "henchman", "henchmengroups", "henchmangroups"), "henchmen"),
    **dict.fromkeys(("hiredswords", "dramatispersonae"), "hiredswords"),
}
HEADINGS = {
    **dict.fromkeys(("warband", "warbandname"), "name"),
    **dict.fromkeys(("type", "warbandtype", "faction"), "type"),
    **dict.fromkeys(("gold", "gc", "goldcrowns", "treasury", "cash"), "gold"),
    **dict.fromkeys(("shards", "wyrdstone", "wyrdstoneshards"), "shards"),
    **dict.fromkeys(("stash", "storedequipment"), "stash"),
}


def stats_in(text: str) -> dict[str, str]:
    stats: dict[str, str] = {}
    for name, value in _STAT.findall(text):
        stat = _STAT_NAMES.get(name.upper(), "I")  # the pattern also folds Turkish dotted I
        if stat in stats:
            raise Malformed(f"{stat} is given twice")
        stats[stat] = value
    return stats


def not_stats(text: str) -> str:
    """What is left of a profile without its characteristics and its save."""
    return _STAT.sub("", re.sub(rf"(?i){_SAVE}\S*", "", text)).strip(" ,;/|")


def read_stats(text: str) -> dict[str, int]:
    """Some characteristics alone, such as `WS5 T4`."""
    text = tidy(text)
    if not text or not_stats(text):
        raise Malformed(f"“{text[:40]}” is not a list of characteristics, such as WS5 T4")
    return {stat: whole_number(value, stat, BEST_STAT) for stat, value in stats_in(text).items()}


def read_steps(text: str) -> tuple[Counter[str], str]:
    """Each `+1 WS`, `T-1` or `+2 XP` in a list, and the list without them."""
    steps: Counter[str] = Counter()

    def take(found: re.Match[str]) -> str:
        name = (found[2] or found[3]).upper()
        steps[_STAT_NAMES.get(name, "xp")] += int(re.sub(" ", "", found[1] or found[4]))
        return ""

    return steps, _STEP.sub(take, text)


def has_profile(line: str) -> bool:
    return bool(_RUN.search(line) or _BARE_RUN.search(line))


def _length(run: re.Match[str]) -> int:
    return len(_STAT.findall(run[0]))


def _has_stray_stats(text: str, alone: bool = True) -> bool:
    """Characteristics outside brackets and quotation marks: two together, or one by itself."""
    bare = re.sub(r'\([^()]*\)|(?<=, )"[^,;]*"(?=,|$)', "()", text)
    parts = re.split(r"[,;]", bare) if alone else []
    return bool(_RUN.search(bare)) or any(_STAT.fullmatch(part.strip()) for part in parts)


def add_line(reading: Reading, line: str, where: str, under: str = "") -> None:
    """One hero or group, under the heading of that `section`."""
    quoted = _QUOTED_NAME.match(line)
    start = quoted.end() if quoted else 0
    runs = list(_RUN.finditer(line, start))
    run = max(runs, key=_length, default=None) or _BARE_RUN.search(line, start)
    if run is None:
        raise Malformed(f"{where} has no profile. A hero line reads like “{EXAMPLE}”")
    before, after = line[: run.start()], line[run.end() :]
    try:
        if runs:
            stats = stats_in(run[0])
        else:
            stats = dict(zip(STATS, re.findall(r"\d+", run[1]), strict=True))
        if _has_stray_stats(after) or _has_stray_stats(
            re.sub(r"\(.*", "", before[start:]), alone=False
        ):
            raise Malformed("characteristics stand in two places; give each hero a line of his own")
    except Malformed as error:
        raise Malformed(f"{where}: {error}") from None
    if not quoted and (label := _GROUP_LABEL.match(before)):
        before, under = before[label.end() :], "henchmen"
    name, unit, early = _who(before, quoted)
    written = Line(name.strip(), unit.strip(" ()"), f"{early},{after}")
    told = _told(written, under, bool(quoted), reading.type or "")
    if told.doubt:
        mend = "If he is a hero, add “Hero” to the line"
        if not told.is_group:
            mend = "For henchmen, write the likes of “Pikes (3 Warriors)”"
        reading.warnings.append(f"{told.name[:64]} ({where}) is taken for {told.doubt}. {mend}")
    if told.is_group:
        known = len(reading.henchmen)
        reading.add_group(where, told.name, stats, told.count, told.unit, items=[told.entries])
        for group in reading.henchmen[known:]:
            if not _EACH.search(told.entries) and priced_as_a_whole(group):
                cost = group.model.cost or 0
                reading.warnings.append(
                    f"{group.model.name} ({where}): {cost} gc is taken as the cost of each."
                    f" If it is for all {group.count}, write {cost // group.count} gc"
                )
    else:
        hired = under == "hiredswords"
        reading.add(where, told.name, stats, told.unit, items=[told.entries], hired_sword=hired)


def _told(line: Line, under: str, exact_name: bool, warband_type: str = "") -> Line:
    if (entries := without_hero_mark(line.entries)) is not None:
        return replace(line, entries=entries)
    name, count, unit = counted_class(line.name, line.unit, under, exact_name)
    # `Pikes (Warriors) x3` and `Pikes (3 models)` are left to `weigh`, which tidies them.
    plain = count and unit and "(" not in unit and key(unit) not in ("model", "models")
    if not plain and (told := weigh(line, under, exact_name, warband_type)).is_group:
        return told
    if count:
        return Line(name, unit, line.entries, count, is_group=True)
    return (
        weigh(line, under, exact_name, warband_type)
        if unit == line.unit
        else Line(name, unit, line.entries)
    )


def counted_class(
    name: str, unit: str, under: str, exact_name: bool = False
) -> tuple[str, str | None, str]:
    """The name, a group's number, and the class, from the likes of `Pikes (3 Warriors)`."""
    unit = unit.strip(" ()")
    if found := _MANY.fullmatch(unit):
        count, bare = found[1] or found[4] or found[5], found[2] or found[3] or ""
        known = find_unit(singular(bare))
        # A number alone, a single model or a heading of Heroes leaves it to the class.
        doubtful = not bare or count == "1" or under in ("heroes", "hiredswords")
        if under == "henchmen" or not doubtful or (known and not known[1].hero):
            return name, count, bare
        return name, None, bare if known else unit
    found = None if exact_name else _MANY.fullmatch(name.strip())
    if found and (bare := found[2] or found[3]):
        known = find_unit(singular(unit or bare))
        if under == "henchmen" or (known and not known[1].hero) or found[4]:
            return bare, found[1] or found[4], unit or bare
    return name, None, unit


def _who(before: str, quoted: re.Match[str] | None) -> tuple[str, str, str]:
    """The name, the class and any entries in what stands before the profile."""
    if quoted:
        unit, _, early = before[quoted.end() :].partition(":")
        return quoted[0][1:-1], unit, early
    before = _BULLET.sub("", before).replace("**", "")
    head, colon, early = before.rpartition(":")
    if not colon:
        head, early = before, ""
    for xp in (BRACKETED_XP, XP):
        if found := xp.search(head):
            head, early = head.replace(found[0], " "), f"{found[0]}, {early}"
    named = _HEAD.fullmatch(head.strip(" ,;|-\u2013\u2014"))
    assert named  # it matches anything
    name, unit = named["quoted"] or named["name"], named["unit"] or ""
    if not colon and not unit:  # Ulf, Captain, M4...
        name, _, unit = name.partition(",")
    elif not unit and find_unit(name) and _is_a_name(early.strip(" ,")):  # Captain: Ulf M4...
        return early.strip(" ,"), name, ""
    return name, unit, early


def _is_a_name(text: str) -> bool:
    return (
        bool(re.fullmatch(r"[^\d,;]+", text))
        and not fact(text)
        and identify(text).kind is Kind.UNKNOWN
    )


def section(text: str) -> str | None:
    """`heroes`, `henchmen` or `hiredswords`, if this is such a heading."""
    word = key(re.sub(r"(?i)[(\[].*|:\W*none\W*$", "", text[:60]))
    return _SECTIONS.get(word)


def heading_of(line: str) -> re.Match[str] | None:
    """`Gold: 120`, but not a hero who is called Gold."""
    found = _HEADING.fullmatch(line)
    numbers = len(re.findall(r"\d+", line))
    stash = found and key(found[1]) == "stash" and not has_profile(line)
    return found if numbers < len(STATS) or stash else None


def read(text: str) -> Roster:
    reading, under = Reading(), ""
    for number, raw in enumerate(text.splitlines(), 1):
        where = f"line {number}"
        if len(raw) > _LONGEST_LINE:
            raise Malformed(f"{where} is too long to be a hero")
        line = tidy(raw)
        heading = heading_of(line)
        if heading and key(heading[1]) in HEADINGS:
            reading.state(HEADINGS[key(heading[1])], heading[2].removeprefix("** "), where)
        elif not has_profile(line) and (begins := section(line)):
            under = begins
            reading.sections.add(under)
        elif not re.search(r"[^\W_]", line) or (heading and key(heading[1]) in _NOT_KEPT):
            continue
        elif line.startswith(("#", "~~")):
            if has_profile(line):
                reading.warnings.append(f"Line {number} is left out: “{line[:30]}”")
        elif under == "henchmen" and not has_profile(line):
            reading.leave_out(f"Line {number}", f"“{line[:30]}” has no profile", line)
        elif reading.heroes or has_profile(line) or _LIKE_A_HERO.search(line):
            add_line(reading, line, where, under)
        elif len(reading.warnings) < 5:
            reading.warnings.append(f"Line {number} is taken for a title: “{line[:40]}”")
        else:
            raise Unreadable("it holds no hero profiles")
    return reading.finish()


def read_warriors(text: str, henchmen: bool = False) -> Roster:
    """Heroes and groups alone. A slash command's option has no line breaks, so `//` is one."""
    reading = Reading()
    lines = [line for line in map(tidy, re.split(r"[\r\n]| // ", text)) if line]
    for number, line in enumerate(lines, 1):
        where = f"line {number}" if lines[1:] else "The hero line"
        add_line(reading, line[: 2 * _LONGEST_LINE], where, "henchmen" if henchmen else "")
    if left_out := [warning for warning in reading.warnings if " is left out: " in warning]:
        raise Malformed(left_out[0].replace(" is left out: ", ": ", 1))
    return reading.finish(needs_a_hero=False)


def read_hero_lines(text: str) -> tuple[Hero, ...]:
    read = read_warriors(text)
    if read.henchmen:
        raise Malformed(f"{read.henchmen[0].model.name} are henchmen, where a hero is wanted")
    return read.heroes


def read_hero_line(text: str) -> Hero:
    hero, *others = read_hero_lines(text)
    if others:
        raise Malformed("That is several heroes, where one is wanted")
    return hero


def _needs_quotes(name: str) -> bool:
    """Whether any of it could be taken for something other than a name."""
    marked = re.search(r'^\W|\*\*|[-\u2013\u2014)\]",;|]$', name)
    marked = marked or _MANY.fullmatch(name) or _GROUP_LABEL.match(f"{name}: M")
    return bool(marked or _BULLET.match(f"{name} ") or _RUN.search(name) or XP.search(name))


def _read_back(hero: Hero) -> Line:
    ranks = ["Leader"] * hero.leader + ["Hired sword"] * hero.hired_sword
    line = Line(hero.name, hero.unit, ", ".join([*ranks, *hero.items]))
    return _told(line, "", _needs_quotes(hero.name))


def hero_line(hero: Hero, notes: Notes | None = None) -> str:
    return _line(hero, notes) + ", Hero" * _read_back(hero).is_group


def _line(hero: Hero, notes: Notes | None) -> str:
    classless = hero.unit.isdigit() and class_named(hero.name)  # or his name would be his class
    name = f'"{hero.name}"' if _needs_quotes(hero.name) or classless else hero.name
    parts = [
        f"{name} ({hero.unit}): {hero.profile}" if hero.unit else f"{name}: {hero.profile}",
        f"{hero.xp} XP",
        *(["Leader"] if hero.leader else []),
        *(["Hired sword"] if hero.hired_sword else []),
        *([f"{hero.cost} gc"] if hero.cost else []),
        *(
            f'"{item}"' if _STAT.search(re.sub(r"\([^()]*\)", "()", item)) else item
            for item in hero.items
        ),
        *(notes.entries() if notes else []),
    ]
    return ", ".join(parts)


def group_line(group: Group, notes: Notes | None = None) -> str:
    counted = replace(group.model, unit=f"{group.count} {group.model.unit}".strip())
    line = _line(counted, replace(notes or Notes(), raised=group.raised))
    cost = f" XP, {group.model.cost} gc"
    return line.replace(cost, f"{cost} each", 1) if priced_as_a_whole(group) else line


def write(roster: Roster) -> str:
    stated = {
        "Warband": roster.name,
        "Type": roster.type,
        "Gold": roster.gold,
        "Shards": roster.shards,
        "Stash": None if roster.stash is None else ", ".join(roster.stash) or "none",
    }
    lines = [f"{heading}: {value}" for heading, value in stated.items() if value is not None]
    lines += ["Heroes"] * any(_MANY.fullmatch(h.unit) or _read_back(h).doubt for h in roster.heroes)
    lines += [hero_line(hero, roster.notes.get(hero.name)) for hero in roster.heroes]
    lines += ["Henchmen"] * bool(roster.henchmen)
    lines += [group_line(group, roster.notes.get(group.model.name)) for group in roster.henchmen]
    return "\n".join(lines) + "\n"
