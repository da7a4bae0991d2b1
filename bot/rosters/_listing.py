"""Sorting the lines of a roster into headings, titles, warriors and the gear below them."""

import re
from dataclasses import dataclass, replace

from bot.rosters._forum import (
    entries_of,
    is_a_warrior,
    is_gear_line,
    lists_gear,
    type_in_title,
    unprofiled,
    without_prices,
)
from bot.rosters._from_list import Unprofiled
from bot.rosters._headings import HEADINGS, heading_of, section
from bot.rosters._known import is_class, is_type
from bot.rosters._labels import NUMBERS, label_of
from bot.rosters._limits import LONGEST_LINE, MOST_GROUPS, MOST_HEROES
from bot.rosters._profiles import has_profile
from bot.rosters.cells import tidy
from bot.rosters.roster import Reading, Unreadable
from rules.hero import Malformed
from rules.names import key

_MOST_TITLES = 5
_MOST_LISTED = 600
_TOTAL = re.compile(r"(?i)\W*(?:grand |sub)?(?:total|sum|spent)(?: cost| spent)?\W*\d+\D*$")
_NOT_KEPT = ("rating", "warbandrating", "notes", "player", "startinggold", "goldspent")
_INDENTED_BULLET = re.compile(r"\s*[-*•>](?= )|\s*(?=\d{1,2}[.)] )")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
# Signs that a line with no whole profile was meant as a hero, and is no title.
_LIKE_A_HERO = re.compile(r"\):|\bxp\b|\d ?xp|\b(ws|bs|ld) ?:?\d", re.I)


@dataclass(frozen=True)
class Listed:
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


def listed_warriors(reading: Reading, text: str) -> list[Listed | Unprofiled]:
    """The warriors' lines. What the text says of the warband goes to `reading`."""
    listed = _without_titles(reading, _take_headings(reading, text))
    return _with_gear_from_below(reading, listed)


def _take_headings(reading: Reading, text: str) -> list[Listed]:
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
            _leave_out_comment(reading, Listed(number, line, under, profiled), is_a_forums)
        elif profiled or not _take_figure(reading, line, where):
            listed.append(
                Listed(
                    number,
                    line,
                    under,
                    has_profile=profiled,
                    bullet=_bullet(raw),
                    follows_a_heading=follows_a_heading,
                )
            )
            follows_a_heading = False
        if len(listed) > _MOST_LISTED:
            raise Unreadable(f"it lists far more than a roster's {MOST_HEROES} heroes")
    return listed


def _bullet(raw: str) -> str:
    found = _INDENTED_BULLET.match(raw)
    return f"{found[0]} " if found else ""


def _leave_out_comment(reading: Reading, line: Listed, is_a_forums: bool) -> None:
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


def _without_titles(reading: Reading, listed: list[Listed]) -> list[Listed]:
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
    raise Unreadable("it holds no hero profiles, and does not begin with a class that I know")


def _begins_the_warriors(reading: Reading, line: Listed, has_profiles: bool) -> bool:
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


def _with_gear_from_below(reading: Reading, listed: list[Listed]) -> list[Listed | Unprofiled]:
    """The warriors. One with no profile takes the lines below him that are only skills and gear."""
    warriors: list[Listed | Unprofiled] = []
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


def _is_nobodys_gear(reading: Reading, line: Listed) -> bool:
    if line.under == "henchmen":
        return False  # a group may be called Pikes
    return line.follows_a_heading and is_gear_line(reading, line.text, is_nested=False)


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
