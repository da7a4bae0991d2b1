"""A warrior's line as forums write it: a class and its gear, with no profile."""

import re
from dataclasses import replace

from bot.rosters._from_list import Unprofiled
from bot.rosters._known import is_class, is_entry, is_type, known_share
from bot.rosters._labels import label_of
from bot.rosters._who import BULLET, COUNTED, GROUP_LABEL, count_and_rest, is_a_nickname
from bot.rosters.cells import CROWNS
from bot.rosters.entries import fact
from bot.rosters.roster import Reading
from rules.names import key, words

# The list prices everything, and a figure here might be a fee, a sum so far, or a group's total.
_SUM = rf"(?:\d+ ?[x\u00d7] ?)?\d+ ?(?:{CROWNS}|g|pts|points)\b\.?(?: each)?"
_PRICE = re.compile(
    rf"(?i)[(\[](?:{_SUM}|free)[)\]]|(?:[=@] ?)?(?<!\w){_SUM}|[=@] ?\d+(?: each)?(?!\w)"
)
_ITEMS_PRICE = re.compile(r" ?[(\[]\d+[)\]]")  # Sword (10)
_BETWEEN = re.compile(r"(?i)[:,;()\[\]|]| [-\u2013\u2014](?= |$)| w/| with ")
_AROUND_A_TYPE = re.compile(r"(?i)\b(my|our|new|starting|warband|list|roster)\b")
_A_NAME = re.compile(r'"[^"]+"|[A-ZÀ-Þ][^\W\d]+(?: [A-ZÀ-Þ][^\W\d]+)?')
_LONGEST_CLASS = 4  # words
_EDGES = " :,;|-\u2013\u2014"
_CLASS_IS_AMONG_THE_FIRST = 4
_Span = tuple[int, int]


def unprofiled(reading: Reading, line: str, where: str, under: str) -> Unprofiled | None:
    """The warrior on the line, or None if nothing on it could be his class."""
    line = without_prices(BULLET.sub("", line).replace("**", ""))
    if label := GROUP_LABEL.match(line):
        line = line[label.end() :]
        under = "henchmen"
    if line.startswith("|"):
        return None  # a table's row, whose other cells could mean anything
    line = _with_name_first(reading, line)
    span = _place_of_class(reading, line)
    if span is None:
        return None
    start, end = span
    count, unit = _counted(line[start:end].strip())
    name = line[:start].strip(f"{_EDGES}([").strip('"')
    rest = line[end:]
    if line[:start].endswith(("(", "[")):  # what else is in his brackets are entries
        rest = re.sub(r"[)\]]", ",", rest, count=1)
    rest = re.sub(r"(?i)^[ ,:]*(w/|with )", "", rest).strip(_EDGES)
    if found := re.match(r"(?i)\(?[x\u00d7] ?(\d{1,2})\)?(?!\w)|\((\d)\)", rest):  # Warriors (3)
        count = count or found[1] or found[2]
        rest = rest[found.end() :].strip(_EDGES)
    if count is None and name:
        count, name = _counted(name)
    # Below his fee, a figure in brackets is no price. It stays, to be asked about.
    figure = re.match(r"[(\[](\d{1,4})[)\]]", rest)
    if figure:
        is_a_price = int(figure[1]) >= _fee(reading, unit)
        rest = rest[figure.end() :].strip(f"{_EDGES}+")
        rest = rest if is_a_price else f"{figure[1]}, {rest}"
    if wrapped := re.fullmatch(r"[(\[]([^()]*)[)\]]", rest):  # Vampire (sword, shield)
        rest = wrapped[1]
    entries = entries_of(rest)
    if not name and (quoted := re.match(r'"([^"]+)"', entries)):  # Captain: "Odo", Sword
        name = quoted[1]
        entries = entries[quoted.end() :]
    return Unprofiled(where, name, unit, (entries,), count=count, under=under)


def _with_name_first(reading: Reading, line: str) -> str:
    """`Captain Odo: Sword` as `Odo (Captain): Sword`, if the class is of the warband's own list."""
    parts = _parts(line)
    texts = [_counted(line[start:end].strip())[1] for start, end in parts]
    if not parts or reading.type is None or any(_is_a_class_here(reading, t) for t in texts):
        return line
    start, end = parts[0]
    head = line[start:end].split()
    for cut in reversed(range(1, min(len(head), _LONGEST_CLASS + 1))):
        unit = " ".join(head[:cut])
        name = " ".join(head[cut:])
        is_own = reading.catalogue.class_named(unit, reading.type)
        if is_own and _is_a_class_here(reading, unit):
            is_named = _A_NAME.fullmatch(name) and not (is_entry(name) or is_type(texts[0]))
            return f"{name} ({unit}) {line[end:]}" if is_named else line
    return line


def with_name_kept(reading: Reading, warrior: Unprofiled) -> Unprofiled:
    """`Odo the Captain` only ends with a class, and so is his name as well."""
    ends_with_a_class = reading.catalogue.class_named(warrior.unit, reading.type or "")
    if warrior.name or not ends_with_a_class or _is_a_class_here(reading, warrior.unit):
        return warrior
    return replace(warrior, name=warrior.unit)


def _fee(reading: Reading, unit: str) -> int:
    catalogue = reading.catalogue
    found = catalogue.find_class(unit, reading.type or "")
    kind = found[1] if found else catalogue.hireling(unit)
    return catalogue.fee_of(kind) if kind else 0


def is_gear_line(reading: Reading, line: str, is_nested: bool) -> bool:
    """Whether a line only goes on with the skills and gear of the warrior above it.

    It `is_nested` if it has a bullet, and not the one that he has.
    """
    text = entries_of(line)
    label = label_of(text)
    if label and label.meaning in ("skills", "gear", "xp"):
        return True
    warrior = unprofiled(reading, line, where="", under="")
    if warrior is None:
        begins_with_gear = known_share(text.partition(",")[0]) == 1
        return begins_with_gear or is_nested
    # A Wardog is a class on one list, and gear on the others.
    is_of_this_list = reading.catalogue.class_named(warrior.unit, reading.type or "")
    return _is_gear(warrior.unit) and not (warrior.name or warrior.count or is_of_this_list)


def is_a_warrior(reading: Reading, warrior: Unprofiled) -> bool:
    """Whether what was read from a line above any other warrior is one, and no title."""
    catalogue = reading.catalogue
    has_more = warrior.count or any(warrior.entries) or warrior.under
    if reading.type is None and is_type(warrior.unit) and not has_more:
        # Witch Hunters is a type, and so is Vampire, but that is likelier one warrior.
        found = catalogue.find_class(warrior.unit)
        return bool(found and key(found[1].name) == key(warrior.unit) != key(found[1].plural))
    near = catalogue.match_class(warrior.unit, reading.type or "")
    if is_class(warrior.unit) or near.found or near.candidates:
        return True
    return bool(warrior.under or (reading.type and warrior.name))


def lists_gear(line: str) -> bool:
    """Whether skills, gear or experience follow its first part, as they do in no title."""
    text = entries_of(line)
    return any(is_entry(text[start:end].strip()) for start, end in _parts(text)[1:])


def type_in_title(reading: Reading, title: str) -> str | None:
    """The list that a title names, as `The Grey Lamps (Reikland), 500 gc` does."""
    title = without_prices(title.replace("**", ""))
    for start, end in reversed(_parts(title)):
        text = _AROUND_A_TYPE.sub("", title[start:end]).strip()
        if found := reading.catalogue.list_named(text):
            return found.name
    return None


def without_prices(line: str) -> str:
    """The line without its sums of gold."""
    return " ".join(_PRICE.sub(" ", line).split())


def entries_of(text: str) -> str:
    """A list of gear without its prices, with commas between its entries."""
    text = _ITEMS_PRICE.sub("", without_prices(BULLET.sub("", text)))
    return re.sub(r" (?:\+|with|w/) ", ", ", re.sub(r"(?i) each\b", "", text))


def _counted(text: str) -> tuple[str | None, str]:
    found = COUNTED.fullmatch(text)
    if not found or found["alone"] or fact(text):
        return None, text
    return count_and_rest(found)


def _parts(line: str) -> list[_Span]:
    """Where each of the line's first parts starts and ends."""
    parts = []
    start = 0
    for mark in _BETWEEN.finditer(f"{line}:"):
        if line[start : mark.start()].strip():
            parts.append((start, mark.start()))
        start = mark.end()
        if len(parts) == _CLASS_IS_AMONG_THE_FIRST:
            break
    return parts


def _place_of_class(reading: Reading, line: str) -> _Span | None:
    """The part that is surely a class; or else the one that stands where a class would."""
    parts = _parts(line)
    if not parts:
        return None
    texts = {part: _counted(line[part[0] : part[1]].strip())[1] for part in parts}
    head_ends = line.find(":") if ":" in line else len(line)
    head = [part for part in parts if part[1] <= head_ends]
    bracketed = [part for part in head if line[: part[0]].endswith(("(", "["))]
    classes = [part for part in parts if _is_a_class_here(reading, texts[part])]
    famous = reading.catalogue.hireling(texts[parts[0]])
    if famous and famous.famous and classes[1:]:  # Johann, Champion
        classes = classes[1:]
    # In `Champion (Youngblood)` the first is his name, but in `Champion, Wardog` his class.
    if sure := [part for part in bracketed if part in classes]:
        return sure[0]
    for part in classes:
        follows_gear = any(is_entry(texts[earlier]) for earlier in parts if earlier < part)
        if not (follows_gear and is_entry(texts[part])):  # Dodge, Pit Fighter
            return part
    could_be_a_class = [
        part
        for part in head
        if not (is_entry(texts[part]) or is_a_nickname(texts[part]) or texts[part].isdigit())
    ]
    if ":" in line or not is_entry(texts[parts[0]]):  # but not `Sword (rusty)`
        for part in bracketed:
            if part in could_be_a_class:
                return part
    if ":" in line and head and head[-1] in could_be_a_class:
        return head[-1]
    if COUNTED.fullmatch(line[: parts[0][1]].strip()) and parts[0] in could_be_a_class:
        return parts[0]
    return None


def _is_gear(text: str) -> bool:
    return is_entry(text) and not text.endswith("s")  # a group may be called Crossbows


def _is_a_class_here(reading: Reading, text: str) -> bool:
    """Whether it is a class, and more than a name or title that ends with one."""
    own = reading.catalogue.class_named(text[:100], reading.type or "")
    if own is None:
        return is_class(text)
    longest = max(len(words(name)) for name in (own.name, *own.aliases))
    return len(words(text)) <= longest or is_class(text)
