"""A block for each warrior: his name, then his profile and the rest on lines of their own.

Labels may come before the profile or after it, with their values beside them or below. That covers
forum posts, Markdown and HTML pages, and both views of a Relic & Ruin roster.
"""

import re
from dataclasses import dataclass, field, replace

from bot.rosters import lines
from bot.rosters._blocks.heads import Head, find_heads
from bot.rosters._blocks.pieces import Piece, has_a_profile_on_its_own, pieces_of
from bot.rosters._classes import class_by_profile
from bot.rosters._errors import at
from bot.rosters._known import is_class, is_type
from bot.rosters._labels import LISTS, Label, starts_with_a_number
from bot.rosters._who import is_a_nickname
from bot.rosters.cells import as_words, blank, yes
from bot.rosters.entries import MOST_ITEMS
from bot.rosters.notes import lists_entry
from bot.rosters.numbers import class_named
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES, Reading, Roster, Unreadable
from rules.hero import Malformed
from rules.lists import BUNDLED, Catalogue
from rules.names import key

_FEW_UNREAD = 5
_NOT_KEPT = ("figure", "remark")
_RULES = ("rules", "specialrules", "reglesspeciales", "reglasespeciales", "sonderregeln")
_NOBODY = re.compile(r"(?i)(no|none|aucun|keine?|ningun[oa]?)\b")  # No hired swords yet.
_ITEM_COUNT = re.compile(r"(?i)(\d+) items?")
_PRICE = re.compile(r"(?i) ?\(\d+ ?gc\)$")
_ONLY_FIGURES = re.compile(r"[\d\W]+")
_FEW_WORDS = re.compile(r"[^\W\d][^\s,]*( [^\s,]+){0,2}")
_BETWEEN_NAME_AND_CLASS = re.compile(r" [-\u2013\u2014] | ?\| ?")


@dataclass
class _Warrior:
    """What has been read of one warrior."""

    head: Head
    under: str
    profile: str = ""
    unit: str = ""
    count: str = ""
    counted_as: str = ""
    """The word after his count, as in `3 Warriors`."""
    entries: list[str] = field(default_factory=list)
    skill_lists: list[str] = field(default_factory=list)
    has_xp: bool = False
    unread: list[Piece] = field(default_factory=list)


def recognises(text: str) -> bool:
    """Whether a profile in the text stands on a line of its own."""
    return has_a_profile_on_its_own(text[:100_000])


def read(text: str, catalogue: Catalogue = BUNDLED) -> Roster:
    """The roster. Raises `Malformed`, naming the line, where the layout could mean two things."""
    pieces = pieces_of(text)
    reading = Reading(catalogue=catalogue)
    warriors: list[_Warrior] = []
    starts = _starts(pieces)
    outside: list[Piece] = []
    under = ""
    warrior = None
    for index, piece in enumerate(pieces):
        if piece.section:
            under = piece.section
            reading.sections.add(under)
        if piece in starts:
            _check_whose_count(warrior, above=pieces[index - 1])
            warrior = _Warrior(starts[piece], under)
            warriors.append(warrior)
        elif piece.is_about_the_warband:
            warrior = None
        if warrior is None or _is_the_warbands_type(piece):
            outside.append(piece)
        else:
            _take(warrior, piece, above=pieces[index - 1])
    unread = _read_outside(reading, outside, first_warrior=next(iter(starts)))
    unread += [piece for warrior in warriors for piece in warrior.unread]
    _report(reading, unread, most=_FEW_UNREAD + len(warriors))
    # One title such as `Odo, Champion` shows what a comma means in the others.
    commas = any(_has_class_after_comma(warrior.head.name.text) for warrior in warriors)
    for warrior in warriors:
        _add(reading, warrior, commas)
    return reading.finish()


def _starts(pieces: list[Piece]) -> dict[Piece, Head]:
    """Each warrior's head, by its first piece."""
    stretches: list[list[Piece]] = [[]]
    profiles = []
    for piece in pieces:
        if piece.profile:
            profiles.append(piece)
            stretches.append([])
        else:
            stretches[-1].append(piece)
    if not profiles:
        raise Unreadable("I found no heroes in it")
    if len(profiles) > MOST_HEROES + MOST_GROUPS:
        raise Malformed(f"a roster may hold {MOST_HEROES} heroes and {MOST_GROUPS} groups")
    starts = {}
    for head in find_heads(stretches, profiles):
        class_is_first = head.unit and pieces.index(head.unit) < pieces.index(head.name)
        starts[head.unit if head.unit and class_is_first else head.name] = head
    return starts


def _check_whose_count(warrior: _Warrior | None, above: Piece) -> None:
    """Refuse a number between two warriors, unless the first is plainly a group."""
    if warrior is None or warrior.under or not (above.label and above.label.meaning == "count"):
        return
    unit = class_named(warrior.unit or warrior.head.name.text)
    if warrior.count != "1" and (unit is None or unit.hero):
        raise Malformed(
            f"{above.where}: I cannot tell whose {above.quoted} is; write “Henchmen” above the"
            " first group"
        )


def _is_the_warbands_type(piece: Piece) -> bool:
    label = piece.label
    if label is None or label.meaning != "unit":
        return False
    return is_type(label.value) and not class_named(label.value)


def _take(warrior: _Warrior, piece: Piece, above: Piece) -> None:
    """Take one piece of his block."""
    if len(warrior.entries) + len(warrior.unread) > 2 * MOST_ITEMS:
        raise Malformed(f"{piece.where}: there is far too much here for one warrior")
    if piece.profile:
        warrior.profile = piece.profile
    elif piece is warrior.head.name:
        return
    elif piece.label:
        with at(piece.where):
            _take_label(warrior, piece.label)
    elif piece.count and not (piece.listed_under and warrior.profile):
        warrior.count, warrior.counted_as = piece.count
        if not piece.counts_models:
            warrior.unit = as_words(warrior.counted_as)
    elif piece is warrior.head.unit or (piece.is_class and not (warrior.unit or warrior.profile)):
        warrior.unit = as_words(piece.text)
    else:
        _take_text(warrior, piece, above)


def _take_label(warrior: _Warrior, label: Label) -> None:
    meaning = label.meaning
    value = label.value
    if blank(value) or meaning in _NOT_KEPT:
        return
    if meaning in ("xp", "cost", "count") and not starts_with_a_number(value):
        raise Malformed(f"“{label.word}” is “{value[:20]}”, and must be a number")
    if meaning == "xp":
        if warrior.has_xp:
            raise Malformed("this is a second experience for one warrior; is a profile missing?")
        warrior.has_xp = True
        warrior.entries.append(value if re.search(r"(?i)\d ?e?xp", value) else f"XP: {value}")
    elif meaning == "cost":
        warrior.entries.append(f"Cost: {value}")
    elif meaning == "count" and not warrior.count:
        warrior.count = value.split()[0].strip("x")
    elif meaning == "unit" and warrior.unit in ("", as_words(value)):
        warrior.unit = as_words(value)
    elif meaning in ("leader", "hired"):
        rank = "Leader" if meaning == "leader" else "Hired sword"
        if " " in value or yes(value, label.word):  # several words are the rule's text
            warrior.entries.append(rank)
    elif meaning == "lists":
        warrior.skill_lists.append(value)
    elif meaning in ("skills", "gear") or (meaning == "unknown" and not _is_a_figure(value)):
        warrior.entries.append(value)
    elif meaning in ("name", "unit", "count"):
        raise Malformed(f"“{label.word}” is given twice for one warrior; is a profile missing?")
    else:
        raise Malformed(
            f"I do not know what “{label.word[:20]}: {value[:20]}” means. Remove it, or write XP,"
            " Cost or Count if it is one of those"
        )


def _is_a_figure(text: str) -> bool:
    return bool(_ONLY_FIGURES.fullmatch(text))


def _take_text(warrior: _Warrior, piece: Piece, above: Piece) -> None:
    if _is_a_figure(piece.text):
        raise Malformed(f"{piece.where}: I cannot tell what the figures {piece.quoted} are for")
    is_rule = piece.listed_under == "skills"
    if (piece.is_class or piece.names_a_class) and not (piece.is_entries or is_rule):
        raise Malformed(f"{piece.where}: {piece.quoted} looks like a warrior, but has no profile")
    if piece.listed_under == "lists":
        warrior.skill_lists.append(piece.text)
    elif piece.listed_under and piece.is_prose and not (above.label and "," in piece.text):
        return  # it explains the entry above it
    elif piece.listed_under or piece.is_entries or piece.is_bullet or piece.is_fact:
        warrior.entries.append(piece.text)
    elif _could_matter(piece, above):
        raise Malformed(
            f"{piece.where}: I cannot tell what {piece.quoted} is. If it is a warrior, he needs a"
            " profile below his name; if it is gear, write “Equipment:” before it"
        )
    else:
        warrior.unread.append(piece)


def _could_matter(piece: Piece, above: Piece) -> bool:
    """Whether a stray line could be a name, or the end of a list, and so is no mere remark."""
    if not _FEW_WORDS.fullmatch(piece.text):
        return False
    follows_a_list = above.label.meaning in LISTS if above.label else above.is_entries
    return follows_a_list or piece.text.islower() or piece.text.istitle() or piece.text.isupper()


def _read_outside(reading: Reading, pieces: list[Piece], first_warrior: Piece) -> list[Piece]:
    """Take what belongs to no warrior. Returns the pieces that were not read."""
    title = _take_title(reading, pieces)
    unread = []
    first_section = next((piece for piece in pieces if piece.section), first_warrior)
    for piece in pieces[len(title) :]:
        is_above_all = piece.number < min(first_section.number, first_warrior.number)
        if piece.label:
            _take_warbands_label(reading, piece, piece.label, is_above_all)
        elif piece.listed_under == "warband stash":
            if not piece.is_prose:
                _stash(reading, piece.text, piece.where)
        elif piece.section or piece.listed_under == "skills" or _NOBODY.match(piece.text):
            continue
        elif piece.is_fact or _is_a_figure(piece.text) or piece.listed_under == "gear":
            raise Malformed(f"{piece.where}: I cannot tell whose {piece.quoted} is")
        elif not (is_above_all and (piece.is_prose or piece.is_heading)):
            unread.append(piece)
    return unread


def _take_title(reading: Reading, pieces: list[Piece]) -> list[Piece]:
    """Take the first two lines, if they are the warband's name and type. Returns those taken."""
    if len(pieces) < 2 or not (pieces[0].is_text and pieces[1].is_text):
        return []
    name, kind = pieces[:2]
    is_labelled = any(piece.label and piece.label.meaning == "warband name" for piece in pieces)
    if is_labelled or name.is_prose or not (kind.text.isupper() or is_type(kind.text)):
        return []
    reading.state("name", name.text, name.where)
    reading.state("type", as_words(kind.text), kind.where)
    return [name, kind]


def _take_warbands_label(reading: Reading, piece: Piece, label: Label, is_above_all: bool) -> None:
    what = label.meaning.removeprefix("warband ")
    if (
        (blank(label.value) and what != "skills")
        or what in _NOT_KEPT
        or _is_the_warbands_rules(label, is_above_all)
    ):
        return
    if what == "stash":
        _stash(reading, label.value, piece.where)
    elif what == "unit" and (is_type(label.value) or not is_class(label.value)):
        reading.state("type", label.value, piece.where)
    elif piece.is_about_the_warband or (what == "name" and is_above_all):
        reading.state(what, label.value, piece.where)
    elif what in ("unknown", "leader"):
        reading.warnings.append(f"Line {piece.number} is not read: {piece.quoted}")
    else:
        raise Malformed(
            f"{piece.where}: I cannot tell whose {piece.quoted} is; put it below a warrior's name"
        )


def _is_the_warbands_rules(label: Label, is_above_all: bool) -> bool:
    """Such rules are not kept, since the warband's list has them."""
    return is_above_all and key(label.word) in _RULES


def _stash(reading: Reading, text: str, where: str) -> None:
    counted = _ITEM_COUNT.fullmatch(text)
    if counted is None:
        reading.state("stash", _PRICE.sub("", text), where)
    elif int(counted[1][:9]) == 0:
        reading.state("stash", "", where)
    else:
        reading.warnings.append(f"{where}: the stash has {text[:20]}; I read only those it names")


def _report(reading: Reading, unread: list[Piece], most: int) -> None:
    unread.sort(key=lambda piece: piece.number)
    if len(unread) > most:
        raise Malformed(
            f"{unread[0].where}: I cannot place {unread[0].quoted} or {len(unread) - 1} other"
            " lines, so I do not trust my reading. Remove them, or write “Notes:” before each"
        )
    reading.warnings += [f"Line {piece.number} is not read: {piece.quoted}" for piece in unread]


def _add(reading: Reading, warrior: _Warrior, commas: bool) -> None:
    title = warrior.head.name
    name = title.label.value if title.label else title.text
    unit = warrior.unit
    if not unit and not title.label:
        name, unit = _name_and_class(name, commas)
    if not unit and warrior.counted_as == "Warriors":
        unit = warrior.counted_as
    entries = warrior.entries + lists_entry(", ".join(warrior.skill_lists))
    if warrior.unread and not (unit or entries or "(" in name):
        raise Malformed(
            f"{title.where}: I could read nothing of {title.quoted} but his profile, and not"
            f" {warrior.unread[0].quoted} on {warrior.unread[0].where}"
        )
    under = warrior.under
    known = class_named(unit or name)
    is_a_hero = under != "henchmen" and (under or (known and known.hero))
    if is_a_hero and warrior.count not in ("", "1"):
        raise Malformed(f"{title.where}: {title.quoted} is a hero, yet there are {warrior.count}")
    if warrior.count == "1" and under != "henchmen" and (known is None or known.hero):
        warrior.count = ""
    elif warrior.count and not under:
        under = "henchmen"
    in_brackets = re.sub(r"[()]", "", f"{warrior.count} {unit}").strip()
    head = f"{name} ({in_brackets})" if in_brackets else name
    groups_before = len(reading.henchmen)
    lines.add_line(reading, ", ".join([f"{head}: {warrior.profile}", *entries]), title.where, under)
    if warrior.counted_as and not unit and len(reading.henchmen) > groups_before:
        _give_last_group_a_class(reading)


def _give_last_group_a_class(reading: Reading) -> None:
    """Go by its profile, where the roster calls every group's models warriors."""
    group = reading.henchmen[-1]
    warband_list = reading.catalogue.list_named(reading.type or "")
    kind = class_by_profile(group.model, warband_list) if warband_list else None
    if kind and not group.model.unit:
        reading.henchmen[-1] = replace(group, model=replace(group.model, unit=kind.name))
        reading.warnings.append(
            f"{group.model.name}: no class is given; the profile is a {kind.name}'s"
        )


def _has_class_after_comma(title: str) -> bool:
    return "(" not in title and is_class(title.partition(", ")[2].partition(",")[0])


def _name_and_class(title: str, commas: bool) -> tuple[str, str]:
    """The parts of `Odo - Champion` and the like. The class is empty if there is none."""
    name, *rest = _BETWEEN_NAME_AND_CLASS.split(title)
    if len(rest) == 1 and is_class(name) and not is_class(rest[0]) and rest[0][:1].isalpha():
        return rest[0], name
    if rest:
        return name, ", ".join(rest)
    bracketed = re.fullmatch(r"(.+) \(([^()\d]+)\)", title)
    if bracketed and not is_a_nickname(bracketed[2]):
        return bracketed[1], bracketed[2]
    if commas and "(" not in title:
        name, _, unit = title.partition(", ")
        return name, unit
    return title, ""
