"""Reading hero lines: a warrior to a line, as people type them and `/warband export` writes them.

Code outside this package also takes from here the functions that write them.
"""

import re
from dataclasses import dataclass, replace

from bot.rosters._errors import at
from bot.rosters._forum import (
    entries_of,
    is_a_warrior,
    is_gear_line,
    lists_gear,
    type_in_title,
    unprofiled,
    without_prices,
)
from bot.rosters._from_list import Unprofiled, add_from_list, settle_type
from bot.rosters._headings import HEADINGS, heading_of, section
from bot.rosters._known import is_class, is_type
from bot.rosters._labels import NUMBERS, is_no_name, label_of
from bot.rosters._limits import LONGEST_LINE, LONGEST_NAME, MOST_GROUPS, MOST_HEROES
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
from rules.lists import BUNDLED, Catalogue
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
_MOST_LISTED = 600
_TOTAL = re.compile(r"(?i)\W*(?:grand |sub)?(?:total|sum|spent)(?: cost| spent)?\W*\d+\D*$")
_NOT_KEPT = ("rating", "warbandrating", "notes", "player", "startinggold", "goldspent")
_INDENTED_BULLET = re.compile(r"\s*[-*•>](?= )|\s*(?=\d{1,2}[.)] )")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_COST_OF_EACH = re.compile(r"(?i)gc (?:each|per )")
# Signs that a line with no whole profile was meant as a hero, and is no title.
_LIKE_A_HERO = re.compile(r"\):|\bxp\b|\d ?xp|\b(ws|bs|ld) ?:?\d", re.I)
_BRACKETED_OR_QUOTED = re.compile(r'\([^()]*\)|(?<=, )"[^,;]*"(?=,|$)')


@dataclass(frozen=True)
class _Listed:
    """A line that is neither a heading nor a comment."""

    number: int
    text: str
    under: str
    has_profile: bool
    bullet: str = ""
    """With its indentation. Lines that begin alike are of one rank."""
    follows_a_heading: bool = False

    @property
    def where(self) -> str:
        return f"line {self.number}"


def read(text: str, catalogue: Catalogue = BUNDLED) -> Roster:
    """A whole roster of hero lines. One with a class but no profile is filled in from its list."""
    reading = Reading(catalogue=catalogue)
    listed = _without_titles(reading, _take_headings(reading, text))
    warriors = _with_gear_from_below(reading, listed)
    if to_fill_in := [warrior for warrior in warriors if isinstance(warrior, Unprofiled)]:
        settle_type(reading, to_fill_in)
    for warrior in warriors:
        if isinstance(warrior, Unprofiled):
            _fill_in(reading, warrior)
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


def _take_headings(reading: Reading, text: str) -> list[_Listed]:
    """Take what the text says of the warband, and return its other lines."""
    listed = []
    under = ""
    is_a_forums = not has_profile(text)
    follows_a_heading = False
    for number, raw in enumerate(text.splitlines(), 1):
        where = f"line {number}"
        if len(raw) > LONGEST_LINE:
            raise Malformed(f"{where} is too long to be a hero")
        line = tidy(raw)
        heading = heading_of(line)
        if heading and key(heading[1]) in (*HEADINGS, *_NOT_KEPT) and not heading[2].strip("* "):
            follows_a_heading = True
        if heading and key(heading[1]) in HEADINGS:
            _take_heading(reading, HEADINGS[key(heading[1])], heading[2].removeprefix("** "), where)
            continue
        if not _LETTER_OR_DIGIT.search(line) or (heading and key(heading[1]) in _NOT_KEPT):
            continue
        profiled = has_profile(line)
        if not profiled and (begins := section(without_prices(line[:100]))):
            under = begins
            follows_a_heading = True
            reading.sections.add(under)
        elif line.startswith(("#", "~~")):
            _leave_out_comment(reading, _Listed(number, line, under, profiled), is_a_forums)
        elif profiled or not _take_figure(reading, line, where):
            listed.append(_Listed(number, line, under, profiled, _bullet(raw), follows_a_heading))
            follows_a_heading = False
        if len(listed) > _MOST_LISTED:
            raise Unreadable(f"it lists far more than a roster's {MOST_HEROES} heroes")
    return listed


def _bullet(raw: str) -> str:
    found = _INDENTED_BULLET.match(raw)
    return f"{found[0]} " if found else ""


def _leave_out_comment(reading: Reading, line: _Listed, is_a_forums: bool) -> None:
    """Warn if it is a warrior. With no profiles about, `##` may be Markdown for his heading."""
    is_warrior = line.has_profile
    if is_a_forums:
        warrior = unprofiled(reading, line.text[:100].strip("#~ "), line.where, line.under)
        is_warrior = bool(warrior and is_class(warrior.unit) and is_a_warrior(reading, warrior))
        if is_warrior and line.text.startswith("##"):
            raise Malformed(
                f"{line.where}: “{line.text[:30]}” looks like a warrior, but # begins a remark."
                " Take out the #, or the line"
            )
    if is_warrior:
        reading.warnings.append(f"Line {line.number} is left out: “{line.text[:30]}”")


def _take_heading(reading: Reading, what: str, value: str, where: str) -> None:
    kind = value.strip()
    if what == "type" and reading.type and is_class(kind) and not is_type(kind):
        raise Malformed(
            f"{where}: this {kind} has no profile. Without one, a warrior goes on a single line,"
            f" like “Odo ({kind}): Sword”"
        )
    reading.state(what, value, where)


def _without_titles(reading: Reading, listed: list[_Listed]) -> list[_Listed]:
    """The lines from the first warrior on. One of those above him may name the warband's type."""
    has_profiles = any(line.has_profile for line in listed)
    for index, line in enumerate(listed[: _MOST_TITLES + 1]):
        if _begins_the_warriors(reading, line, has_profiles):
            return listed[index:]
        label = label_of(line.text[:100])
        if has_profiles and label and label.meaning in ("xp", "count"):
            raise Malformed(f"{line.where}: I cannot tell whose “{line.text[:30]}” is")
        taken_for = "a title"
        if not has_profiles and reading.type is None:
            reading.type = type_in_title(reading, line.text)
            taken_for = "the warband's type" if reading.type else taken_for
        reading.warnings.append(f"Line {line.number} is taken for {taken_for}: “{line.text[:40]}”")
    raise Unreadable(
        "it holds no hero profiles, and does not begin with a class that I know, so it is no"
        " Mordheim roster that I can read"
    )


def _begins_the_warriors(reading: Reading, line: _Listed, has_profiles: bool) -> bool:
    if line.has_profile:
        return True
    if has_profiles and (line.under == "henchmen" or _LIKE_A_HERO.search(line.text)):
        return True
    if not has_profiles and lists_gear(line.text):
        return True
    warrior = unprofiled(reading, line.text, line.where, line.under)
    if warrior is None or (has_profiles and reading.type is None):
        return False
    return is_a_warrior(reading, warrior)


def _with_gear_from_below(reading: Reading, listed: list[_Listed]) -> list[_Listed | Unprofiled]:
    """The warriors. One with no profile takes the lines below him that are only skills and gear."""
    warriors: list[_Listed | Unprofiled] = []
    his_bullet = ""
    for line in listed:
        above = warriors[-1] if warriors else None
        is_nested = line.bullet not in ("", his_bullet)
        if line.has_profile:
            warriors.append(line)
        elif above and _is_nobodys_gear(reading, line):
            raise Malformed(
                f"{line.where}: I cannot tell whose “{line.text[:30]}” is. Put it on the line of"
                " its warrior, or of “Stash:”"
            )
        elif (
            isinstance(above, Unprofiled)
            and not line.follows_a_heading
            and is_gear_line(reading, line.text, is_nested)
        ):
            warriors[-1] = replace(above, entries=(*above.entries, entries_of(line.text)))
        else:
            warriors.append(unprofiled(reading, line.text, line.where, line.under) or line)
            his_bullet = line.bullet
        if len(warriors) > 2 * (MOST_HEROES + MOST_GROUPS):
            break  # too many already, and `Reading` will say so
    return warriors


def _is_nobodys_gear(reading: Reading, line: _Listed) -> bool:
    if line.under == "henchmen":
        return False  # a group may be called Pikes
    return line.follows_a_heading and is_gear_line(reading, line.text, is_nested=False)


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


def _take_figure(reading: Reading, line: str, where: str) -> bool:
    """Take a line such as `Gold 37` or `Total 500 gc`. Returns whether it is one."""
    if _TOTAL.match(line):
        return True
    label = label_of(line[:100])
    if label is None or label.meaning not in NUMBERS or label.meaning in ("xp", "count"):
        return False
    if label.meaning.startswith("warband "):
        reading.state(label.meaning.removeprefix("warband "), label.value, where)
    return True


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
