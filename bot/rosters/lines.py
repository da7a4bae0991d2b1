"""Reading hero lines: a warrior to a line, as people type them and `/warband export` writes them.

Code outside this package also takes from here the functions that write them.
"""

import re

from bot.rosters._errors import at
from bot.rosters._forum import with_name_kept
from bot.rosters._from_list import Unprofiled, add_from_list, settle_type
from bot.rosters._headings import HEADINGS, heading_of, section
from bot.rosters._labels import is_never_a_name, is_no_name
from bot.rosters._limits import LONGEST_LINE, LONGEST_NAME, MOST_GROUPS
from bot.rosters._listing import listed_warriors
from bot.rosters._marks import with_usual_marks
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
from bot.rosters.roster import EXAMPLE, Reading, Roster
from rules.hero import STATS, Hero, Malformed
from rules.lists import BUNDLED, Catalogue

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

_COST_OF_EACH = re.compile(r"(?i)gc (?:each|per )")
_BRACKETED_OR_QUOTED = re.compile(r'\([^()]*\)|(?<=, )"[^,;]*"(?=,|$)')


def read(text: str, catalogue: Catalogue = BUNDLED) -> Roster:
    """A whole roster of hero lines. One with a class but no profile is filled in from its list."""
    reading = Reading(catalogue=catalogue)
    warriors = listed_warriors(reading, text)
    if to_fill_in := [warrior for warrior in warriors if isinstance(warrior, Unprofiled)]:
        settle_type(reading, to_fill_in)
    for warrior in warriors:
        if isinstance(warrior, Unprofiled):
            _fill_in(reading, with_name_kept(reading, warrior))
        elif warrior.has_profile:
            add_line(reading, warrior.text, warrior.where, warrior.under)
        elif warrior.under != "henchmen":
            raise Malformed(
                f"{warrior.where} has no profile, and I find no class in “{warrior.text[:30]}”."
                " Write a warrior like “Odo (Captain): Sword”, and put # before a remark"
            )
        else:
            why = f"“{warrior.text[:30]}” has no profile"
            reading.leave_out(f"Line {warrior.number}", why, written=warrior.text)
    return reading.finish()


def _fill_in(reading: Reading, warrior: Unprofiled) -> None:
    """Henchmen who cannot be filled in are left out with a warning, and block no roster."""
    try:
        add_from_list(reading, warrior)
    except Malformed as error:
        if warrior.under != "henchmen" or len(reading.henchmen) == MOST_GROUPS:
            raise
        who = f"The group at {warrior.where}"
        why = str(error).removeprefix(f"{warrior.where}: ").replace(warrior.where, "it", 1)
        reading.leave_out(who, why, written=warrior.name or warrior.unit)


def read_warriors(text: str, henchmen: bool = False) -> Roster:
    """Heroes and groups alone, none of whom may be left out. With `henchmen`, all are groups.

    A slash command's option has no line breaks, so ` // ` stands for one.
    """
    reading = Reading()
    under = "henchmen" if henchmen else ""
    lines = [line for line in map(tidy, re.split(r"[\r\n]| // ", text)) if line]
    for number, line in enumerate(lines, 1):
        where = f"line {number}" if len(lines) > 1 else "The hero line"
        add_line(reading, with_usual_marks(line[: 2 * LONGEST_LINE]), where, under)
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
    has_entries = bool(early_entries.strip() or after.strip())
    if not (quoted or unit) and _is_misread(name.strip(), has_entries):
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


def _is_misread(name: str, has_entries: bool) -> bool:
    """A hero may be called Gold, if his line says more of him. None is called Stats or 26."""
    return is_never_a_name(name) if has_entries else is_no_name(name)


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
