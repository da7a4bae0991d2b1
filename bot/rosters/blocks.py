"""A block for each warrior: his name, then his profile and his lists on lines of their own."""

import html
import re

from bot.rosters import lines
from bot.rosters.cells import tidy
from bot.rosters.entries import XP, fact, split_items
from bot.rosters.roster import Reading, Roster
from rules.catalogue import find_unit
from rules.hero import STATS, Malformed
from rules.items import Kind, identify
from rules.names import key, singular

_STAT_NAMES = {stat.casefold(): stat for stat in STATS}
_VALUE = re.compile(r'(?:\d?d[36]|\d{1,2}(?:\(\d+\)|/\d+|\*)?|-)"?', re.I)
_LABELLED = re.compile(r"([A-Za-z &]{2,20}?) ?:(.*)")
_LABELS = {
    **dict.fromkeys(("class", "type", "unit"), "unit"),
    **dict.fromkeys(("number", "count", "models", "qty"), "count"),
    "name": "name",
}
_PROFILE_LABELS = ("profile", "stats", "characteristics")
_Line = tuple[int, str]


def _plain_lines(text: str) -> list[_Line]:
    """Without HTML tags, emphasis or a table's rules."""
    found = []
    for number, raw in enumerate(text.splitlines(), 1):
        marked = re.sub(r"(?i)<h[1-6]\b[^<>]*>", "\n# ", raw[:4000])
        marked = re.sub(
            r"(?i)</t[dh]>", "|", re.sub(r"(?i)</(tr|p|li|h[1-6])>|<br ?/?>", "\n", marked)
        )
        for line in html.unescape(re.sub(r"</?[A-Za-z][^<>]*>|\*\*|__", "", marked)).split("\n"):
            if re.search(r"[^\W_]", line):
                found.append((number, tidy(line.replace("\t", "|"))))
    return found


def _cells(line: str) -> list[str]:
    cells = [cell for cell in re.split(r"[|,; ]+", line) if cell]
    return cells[1:] if cells and key(cells[0]) in _PROFILE_LABELS else cells


def _header(line: str) -> list[str] | None:
    order = [_STAT_NAMES.get(cell.casefold()) for cell in _cells(line)][: len(STATS)]
    return list(filter(None, order)) if set(order) == set(STATS) else None


def _profile(line: str, order: list[str]) -> str | None:
    """The line as a hero line writes a profile, if it is a profile and nothing else."""
    cells = _cells(line)
    if len(STATS) <= len(cells) <= len(STATS) + 1 and all(map(_VALUE.fullmatch, cells[:9])):
        return " ".join(f"{stat}{cell}" for stat, cell in zip(order, cells, strict=False))
    labelled = " ".join(cells)
    return labelled if lines.has_profile(labelled) and not lines.not_stats(labelled) else None


def recognises(text: str) -> bool:
    plain = [line for _, line in _plain_lines(text[:100_000])]
    return bool(plain) and any(_profile(line, list(STATS)) for line in plain[1:])


def read(text: str) -> Roster:
    reading, order, under = Reading(), list(STATS), ""
    # Each block's profile, section and lines. The first holds what comes before any warrior.
    blocks: list[tuple[str, str, list[_Line]]] = [("", under, [])]
    for number, line in _plain_lines(text):
        heading = lines.heading_of(line.lstrip("#-* "))
        what = lines.HEADINGS.get(key(heading[1])) if heading else None
        # Within a block, Type is the warrior's class.
        if heading and what and not (what == "type" and find_unit(singular(heading[2].strip()))):
            reading.state(what, heading[2], f"line {number}")
        elif begins := lines.section(line):
            under = begins
            reading.sections.add(under)
        elif found := _header(line):
            order = found
        elif profile := _profile(line, order):
            blocks.append((profile, under, _take_title(blocks[-1][2], number, len(blocks) > 1)))
        else:
            blocks[-1][2].append((number, line))
    for block in blocks[1:]:
        _add(reading, *block)
    return reading.finish()


def _is_title(line: str) -> bool:
    labelled = _LABELLED.fullmatch(line.lstrip("-*• "))
    return key(labelled[1]) == "name" if labelled else not (_is_list(line) or line[0] in "-*•")


def _is_list(line: str) -> bool:
    return all(fact(text) or identify(text).kind is not Kind.UNKNOWN for text in split_items(line))


def _take_title(before: list[_Line], number: int, has_own_title: bool) -> list[_Line]:
    """From the block before: the last heading or line that can be a name, and what follows it."""
    free = list(enumerate(line for _, line in before))[has_own_title:]
    headings = [n for n, line in free if line.startswith("#")]
    titles = [n for n, line in free if _is_title(line)]
    start = next(reversed(headings or titles), None)
    if start is None:
        raise Malformed(f"line {number}: this profile has no name above it")
    taken, before[start:] = before[start:], []
    return taken


def _add(reading: Reading, profile: str, under: str, block: list[_Line]) -> None:
    (number, title), *rest = block
    fields = {"name": "", "unit": "", "count": ""}
    entries = []
    for at, line in [*([(number, title)] if _LABELLED.fullmatch(title) else []), *rest]:
        text = line.lstrip("#-*• ")
        labelled = _LABELLED.fullmatch(text)
        if labelled and key(labelled[1]) in _LABELS:
            fields[_LABELS[key(labelled[1])]] = labelled[2].strip()
        elif XP.fullmatch(text) or fact(text) or _is_list(text) or line[0] in "-*•":
            entries.append(text)
        elif labelled and key(labelled[1]) not in ("notes", "background", "story"):
            entries.append(labelled[2])
        else:
            reading.warnings.append(f"Line {at} is not read: “{text[:30]}”")
    name, _, unit = re.sub(r" [\u2013\u2014] ", " - ", title.lstrip("# ")).partition(" - ")
    unit = f"{fields['count']} {fields['unit'] or unit}".strip()
    head = (fields["name"] or name) + (f" ({unit})" if unit and "(" not in unit else "")
    lines.add_line(reading, ", ".join([f"{head}: {profile}", *entries]), f"line {number}", under)
