"""Reading hero lines: a warrior to a line, as people type them and `/warband export` writes them.

Code outside this package also takes from here the functions that write them.
"""

import re

from bot.rosters._errors import at
from bot.rosters._headings import HEADINGS, heading_of, section
from bot.rosters._labels import NUMBERS, is_no_name, label_of
from bot.rosters._limits import LONGEST_LINE, LONGEST_NAME
from bot.rosters._profiles import (
    BARE_RUN,
    RUN,
    STAT,
    has_profile,
    in_english,
    not_stats,
    read_stats,
    read_steps,
    stats_in,
    unknown_letters,
)
from bot.rosters._who import GROUP_LABEL, QUOTED_NAME, counted_class, hero_or_group, split_head
from bot.rosters._writing import group_line, hero_line, write
from bot.rosters.cells import tidy
from bot.rosters.numbers import Line, priced_as_a_whole
from bot.rosters.roster import EXAMPLE, Reading, Roster, Unreadable
from rules.hero import STATS, Hero, Malformed
from rules.names import key

__all__ = [
    "HEADINGS",
    "add_line",
    "counted_class",
    "group_line",
    "has_profile",
    "heading_of",
    "hero_line",
    "not_stats",
    "read",
    "read_hero_line",
    "read_hero_lines",
    "read_stats",
    "read_steps",
    "read_warriors",
    "section",
    "stats_in",
    "write",
]

_MOST_TITLES = 5
_NOT_KEPT = ("rating", "warbandrating", "notes", "player")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_COST_OF_EACH = re.compile(r"(?i)gc (?:each|per )")
# Signs that a line with no whole profile was meant as a hero, and is no title.
_LIKE_A_HERO = re.compile(r"\):|\bxp\b|\d ?xp|\b(ws|bs|ld) ?:?\d", re.I)
_BRACKETED_OR_QUOTED = re.compile(r'\([^()]*\)|(?<=, )"[^,;]*"(?=,|$)')


def read(text: str) -> Roster:
    """A whole roster of hero lines, with its headings and comments."""
    reading = Reading()
    under = ""
    for number, raw in enumerate(text.splitlines(), 1):
        where = f"line {number}"
        if len(raw) > LONGEST_LINE:
            raise Malformed(f"{where} is too long to be a hero")
        line = tidy(raw)
        heading = heading_of(line)
        if heading and key(heading[1]) in HEADINGS:
            reading.state(HEADINGS[key(heading[1])], heading[2].removeprefix("** "), where)
        elif not has_profile(line) and (begins := section(line)):
            under = begins
            reading.sections.add(under)
        elif not _LETTER_OR_DIGIT.search(line) or (heading and key(heading[1]) in _NOT_KEPT):
            continue
        elif line.startswith(("#", "~~")):
            if has_profile(line):
                reading.warnings.append(f"Line {number} is left out: “{line[:30]}”")
        elif not has_profile(line) and (label := label_of(line)) and label.meaning in NUMBERS:
            _take_figure(reading, label.meaning, label.value, where)
        elif under == "henchmen" and not has_profile(line):
            reading.leave_out(f"Line {number}", f"“{line[:30]}” has no profile", written=line)
        elif reading.heroes or has_profile(line) or _LIKE_A_HERO.search(line):
            add_line(reading, line, where, under)
        elif len(reading.warnings) < _MOST_TITLES:
            reading.warnings.append(f"Line {number} is taken for a title: “{line[:40]}”")
        else:
            raise Unreadable("it holds no hero profiles")
    return reading.finish()


def _take_figure(reading: Reading, meaning: str, value: str, where: str) -> None:
    """Take a line such as `Gold 37`, which has no colon."""
    if meaning.startswith("warband "):
        reading.state(meaning.removeprefix("warband "), value, where)
    elif meaning in ("xp", "count"):
        raise Malformed(f"{where}: I cannot tell whose {meaning} this is; put it on his own line")


def read_warriors(text: str, henchmen: bool = False) -> Roster:
    """Heroes and groups alone, none of whom may be left out. With `henchmen`, all are groups.

    A slash command's option has no line breaks, so ` // ` stands for one.
    """
    reading = Reading()
    under = "henchmen" if henchmen else ""
    lines = [line for line in map(tidy, re.split(r"[\r\n]| // ", text)) if line]
    for number, line in enumerate(lines, 1):
        where = f"line {number}" if len(lines) > 1 else "The hero line"
        add_line(reading, line[: 2 * LONGEST_LINE], where, under)
    if reading.left_out:
        who, why = reading.left_out
        raise Malformed(f"{who}: {why}")
    return reading.finish(needs_a_hero=False)


def read_hero_lines(text: str) -> tuple[Hero, ...]:
    """The heroes in a text that must hold nobody else."""
    roster = read_warriors(text)
    if roster.henchmen:
        raise Malformed(f"{roster.henchmen[0].model.name} are henchmen, where a hero is wanted")
    return roster.heroes


def read_hero_line(text: str) -> Hero:
    """The hero in a text that must hold exactly one."""
    hero, *others = read_hero_lines(text)
    if others:
        raise Malformed("That is several heroes, where one is wanted")
    return hero


def add_line(reading: Reading, line: str, where: str, under: str = "") -> None:
    """Add the hero or group on one line, which stands under the heading of that `section`."""
    quoted = QUOTED_NAME.match(line)
    start = quoted.end() if quoted else 0
    if unknown := unknown_letters(line[start:]):
        raise Malformed(
            f"{where}: I do not know which characteristic “{unknown[0]}” is;"
            f" write {' '.join(STATS)}"
        )
    line = line[:start] + in_english(line[start:])
    run = _longest_run(line, start)
    if run is None:
        raise Malformed(f"{where} has no profile. A hero line reads like “{EXAMPLE}”")
    before = line[: run.start()]
    after = line[run.end() :]
    with at(where):
        stats = _stats_of(run)
        _check_for_stray_stats(before[start:], after)
    if not quoted and (label := GROUP_LABEL.match(before)):
        before = before[label.end() :]
        under = "henchmen"
    name, unit, early_entries = split_head(before, quoted)
    if not (quoted or unit or early_entries.strip() or after.strip()) and is_no_name(name.strip()):
        raise Malformed(f"{where}: “{name[:30]}” is a heading or a number, and no warrior's name")
    written = Line(name.strip(), unit.strip(" ()"), f"{early_entries},{after}")
    warrior = hero_or_group(written, under, bool(quoted), reading.type or "")
    if warrior.doubt:
        reading.warnings.append(_doubt(warrior, where))
    if warrior.is_group:
        _add_group(reading, warrior, stats, where)
    else:
        reading.add(
            where,
            warrior.name,
            stats,
            unit=warrior.unit,
            items=[warrior.entries],
            hired_sword=under == "hiredswords",
        )


def _longest_run(line: str, start: int) -> re.Match[str] | None:
    """The profile: the most characteristics that stand together, or else nine bare numbers."""
    runs = RUN.finditer(line, start)
    longest = max(runs, key=lambda run: len(STAT.findall(run[0])), default=None)
    return longest or BARE_RUN.search(line, start)


def _stats_of(run: re.Match[str]) -> dict[str, str]:
    if run.re is BARE_RUN:
        return dict(zip(STATS, re.findall(r"\d+", run[1]), strict=True))
    return stats_in(run[0])


def _check_for_stray_stats(before: str, after: str) -> None:
    """Refuse a second profile. Characteristics in brackets or quotation marks are no such thing."""
    name = _BRACKETED_OR_QUOTED.sub("()", before.partition("(")[0])
    entries = _BRACKETED_OR_QUOTED.sub("()", after)
    lone_stat = any(STAT.fullmatch(entry.strip()) for entry in re.split(r"[,;]", entries))
    if lone_stat or RUN.search(entries) or RUN.search(name):
        raise Malformed("characteristics stand in two places; give each hero a line of his own")


def _doubt(warrior: Line, where: str) -> str:
    if warrior.is_group:
        mend = "If he is a hero, add “Hero” to the line"
    else:
        mend = "For henchmen, write the likes of “Pikes (3 Warriors)”"
    return f"{warrior.name[:LONGEST_NAME]} ({where}) is taken for {warrior.doubt}. {mend}"


def _add_group(reading: Reading, line: Line, stats: dict[str, str], where: str) -> None:
    groups_before = len(reading.henchmen)
    reading.add_group(where, line.name, stats, line.count, unit=line.unit, items=[line.entries])
    if len(reading.henchmen) == groups_before:
        return
    group = reading.henchmen[-1]
    cost = group.model.cost
    if cost and priced_as_a_whole(group) and not _COST_OF_EACH.search(line.entries):
        reading.warnings.append(
            f"{group.model.name} ({where}): {cost} gc is taken as the cost of each."
            f" If it is for all {group.count}, write {cost // group.count} gc"
        )
