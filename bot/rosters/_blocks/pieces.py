"""Saying what each line is: a section's heading, a profile, a label, or plain text."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from bot.rosters._blocks import profiles
from bot.rosters._errors import Unreadable, at
from bot.rosters._headings import section
from bot.rosters._known import is_class, is_entry, known_share
from bot.rosters._labels import LISTS, NUMBERS, Label, is_label, label_of, starts_with_a_number
from bot.rosters._limits import LONGEST_LINE, LONGEST_NAME
from bot.rosters._profiles import has_profile
from bot.rosters.cells import tidy
from bot.rosters.entries import fact
from rules.hero import STATS, Malformed
from rules.names import key

_MOST_LINES = 2000
_LONGEST_WITH_LABELS = 200  # a longer line is one list, whatever words are in it
_HTML_HEADING = re.compile(r"(?i)<h[1-6]\b[^<>]*>")
_HTML_CELL_END = re.compile(r"(?i)</t[dh]>")
_HTML_LINE_END = re.compile(r"(?i)</(tr|p|li|div|h[1-6])>|<br ?/?>")
_TAG_OR_EMPHASIS = re.compile(r"</?[A-Za-z][^<>]*>|\*\*|__")
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_BULLET = re.compile(r"[-*•] ?(?=\w)(?!\d+$)")
# What parts two labels on one line, as in `Exp: 24 | Cost: 60`.
_BEFORE_A_LABEL = re.compile(r"[ |;,·]+(?=(?P<word>[^\W\d]{2,20}) ?:)")
_BESIDE_A_NAME = re.compile(r"[(),;|·•/]| [-\u2013\u2014] ")
_PLURAL = re.compile(r"(?i)[^s]s$")
_FIGURE = re.compile(r"\b\w{0,2}\d\b")
_SENTENCE_END = re.compile(r'[.!?]["\')]?$')
# 3 warriors, 3x Marksmen, x3
_COUNT = re.compile(r"(?i)(\d{1,2}) ?[x\u00d7]?(?: (?P<what>\D+))|[x\u00d7] ?(\d{1,2})")
_MODELS = (
    *("warrior", "warriors", "model", "models", "men"),
    *("guerriers", "figurines", "guerreros", "miniaturas", "krieger", "modelle"),
)


@dataclass(frozen=True, eq=False)
class Piece:
    """One line, or a label with the line below it. It is plain text if it is nothing else."""

    number: int
    text: str
    after_gap: bool = False
    """A blank line or a section's heading stands right above it."""
    is_heading: bool = False
    """It is marked as one in Markdown or HTML."""
    is_bullet: bool = False
    section: str | None = None
    profile: str | None = None
    """As a hero line writes it."""
    label: Label | None = None
    listed_under: str | None = None
    """For plain text, the meaning of the label above it whose list may still be going on."""

    @property
    def where(self) -> str:
        return f"line {self.number}"

    @property
    def quoted(self) -> str:
        return f"“{self.text[:30]}”"

    @property
    def is_text(self) -> bool:
        return not (self.section or self.profile or self.label)

    @property
    def is_about_the_warband(self) -> bool:
        """Such a piece ends one warrior's block, and is no part of the next."""
        return bool(self.section or (self.label and self.label.meaning.startswith("warband")))

    @cached_property
    def is_entries(self) -> bool:
        """It is a list of skills and gear, most of which are known."""
        share = known_share(self.text)
        return not self.names_a_class and (share > 0.5 or (share > 0 and not self.is_prose))

    @cached_property
    def is_prose(self) -> bool:
        words = self.text.count(" ") + 1
        is_a_sentence = words >= 3 and _SENTENCE_END.search(self.text)
        is_long = len(self.text) > LONGEST_NAME
        return bool(is_a_sentence or is_long) and known_share(self.text) < 0.5

    @cached_property
    def is_class(self) -> bool:
        return is_class(self.text)

    @cached_property
    def names_a_class(self) -> bool:
        """It has a class beside something else, as `Odo (Champion)` and `Odo - Champion` do."""
        name, *rest = map(str.strip, _BESIDE_A_NAME.split(self.text[: 2 * LONGEST_NAME])[:3])
        if not rest or (is_entry(name) and not _PLURAL.search(name)):
            return False  # Hatred (Skaven Warriors)
        classes = [part for part in (name, *rest) if is_class(part.strip(" 0123456789"))]
        # In a list, Pit Fighter is a skill.
        return any(not is_entry(part) or self.text.endswith(")") for part in classes)

    @property
    def could_name_a_group(self) -> bool:
        """It is one plural, such as Crossbows, and so may be a name though it is gear."""
        return bool(_PLURAL.search(self.text)) and not _BESIDE_A_NAME.search(self.text)

    @cached_property
    def count(self) -> tuple[str, str] | None:
        """The number and the word in a line such as `3 warriors`."""
        found = _COUNT.fullmatch(self.text)
        if not found:
            return None
        what = found["what"] or ""
        if what and key(what) not in _MODELS and not is_class(what):
            return None
        return found[1] or found[3], what

    @property
    def counts_models(self) -> bool:
        """It is a count whose word may be no more than a word for models."""
        return self.count is not None and key(self.count[1]) in ("", *_MODELS)

    @property
    def is_fact(self) -> bool:
        return fact(self.text) is not None or key(self.text) == "hero"


def has_a_profile_on_its_own(text: str) -> bool:
    """Whether a profile stands on lines of its own, below some other line."""
    lines = [line.text for line in _plain_lines(text)][1:_MOST_LINES]
    return any(
        profiles.is_a_row_of_values(line)
        or profiles.lettered(line)
        or profiles.down_the_page(lines[index : index + 2 * len(STATS)])
        for index, line in enumerate(lines)
    )


def pieces_of(text: str) -> list[Piece]:
    """The text's pieces, in order."""
    lines = []
    for line in _plain_lines(text):
        lines.append(line)
        if len(lines) > _MOST_LINES:
            raise Unreadable(f"it has over {_MOST_LINES:,} lines, which no roster needs")
    return list(_with_lists(_with_values_below(list(_classified(lines)))))


def _plain_lines(text: str) -> Iterator[Piece]:
    """The lines that hold anything, without HTML, emphasis or a table's rules."""
    after_gap = False
    for number, raw in enumerate(text.splitlines(), 1):
        marked = _HTML_HEADING.sub("\n# ", raw[:LONGEST_LINE])
        marked = _HTML_CELL_END.sub("|", _HTML_LINE_END.sub("\n", marked))
        parts = html.unescape(_TAG_OR_EMPHASIS.sub("", marked)).split("\n")
        lines = [tidy(part.replace("\t", "|")).strip("| ") for part in parts]
        lines = list(filter(_LETTER_OR_DIGIT.search, lines))
        for line in lines:
            bullet = _BULLET.match(line)
            yield Piece(
                number,
                line[bullet.end() :] if bullet else line.lstrip("# "),
                after_gap=after_gap,
                is_heading=line.startswith("#"),
                is_bullet=bool(bullet),
            )
            after_gap = False
        if not lines:
            after_gap = True


def _classified(lines: list[Piece]) -> Iterator[Piece]:
    header = profiles.Header()
    texts = [line.text for line in lines]
    resume_at = 0
    for index, line in enumerate(lines):
        if index < resume_at:
            continue
        if found := profiles.header_in(line.text):
            header = found
        elif profiles.is_a_row_of_values(line.text):
            with at(line.where):
                profile = profiles.under_header(line.text, header)
            yield replace(line, profile=profile)
        elif spread := profiles.down_the_page(texts[index : index + 2 * len(STATS)]):
            resume_at = index + spread[1]
            yield replace(line, profile=spread[0])
        elif lettered := profiles.lettered(line.text):
            yield replace(line, profile=lettered)
        elif begins := section(line.text):
            yield replace(line, section=begins)
        else:
            _check_for_a_profile(line)
            for part in _one_label_each(line.text):
                yield _labelled(replace(line, text=part))


def _check_for_a_profile(line: Piece) -> None:
    """Refuse a line that holds a profile, or its header, in a form that was not read."""
    if profiles.is_an_unknown_header(line.text):
        raise Malformed(
            f"{line.where}: I cannot match {line.quoted} to the nine characteristics;"
            f" write {' '.join(STATS)}"
        )
    if len(_FIGURE.findall(line.text)) >= len(STATS) and has_profile(line.text):
        raise Malformed(
            f"{line.where}: {line.quoted} has a profile among other things, while other"
            " profiles have lines of their own; set out every warrior in the same way"
        )


def _one_label_each(line: str) -> list[str]:
    parts = []
    start = 0
    for mark in _BEFORE_A_LABEL.finditer(line, endpos=_LONGEST_WITH_LABELS):
        so_far = line[start : mark.start()]
        # `Skill lists:` and `Total XP:` are one label each, though each ends with another.
        if is_label(mark["word"]) and (re.search(r"[:\d]", so_far) or mark[0] != " "):
            parts.append(so_far)
            start = mark.end()
    return [*filter(None, parts), line[start:]]


def _labelled(line: Piece) -> Piece:
    label = label_of(line.text)
    if label is None or label.meaning != "unknown":
        return replace(line, label=label)
    if is_class(label.word) and label.value and known_share(label.value) == 0:
        return replace(line, text=f"{label.value} ({label.word})")  # Captain: Odo
    if is_entry(line.text):  # Upkeep: 15
        return line
    if is_entry(label.word):  # a rule, and then its text
        return replace(line, text=label.word)
    return replace(line, label=label)


def _with_values_below(pieces: list[Piece]) -> Iterator[Piece]:
    """Join each label that wants one value, and has none beside it, to the line below."""
    taken = False
    for piece, below in zip(pieces, [*pieces[1:], None], strict=True):
        if taken:
            taken = False
        elif below and key(piece.text) == "upkeep" and starts_with_a_number(below.text):
            taken = True
            yield replace(piece, text=f"{piece.text} {below.text}")  # a note, and so no label
        elif piece.label and below and _is_its_value(piece.label, below):
            taken = True
            label = replace(piece.label, value=below.text)
            if key(label.word) == "nombre" and below.text.isdigit():
                label = replace(label, meaning="count")
            yield replace(piece, label=label, text=f"{piece.text} {below.text}")
        elif not (piece.label and piece.label.meaning == "caption" and not piece.label.value):
            yield piece


def _is_its_value(label: Label, below: Piece) -> bool:
    if label.value or not below.is_text:
        return False
    if label.meaning in NUMBERS:
        return starts_with_a_number(below.text)
    if label.meaning == "remark":
        return not below.after_gap and not below.is_heading
    return label.meaning in ("name", "unit", "warband name", "warband type")


def _with_lists(pieces: Iterator[Piece]) -> Iterator[Piece]:
    """Mark the text that stands below a list's label, or right below a section's heading."""
    listed_under = None
    below_section = False
    for piece in pieces:
        if below_section:
            piece = replace(piece, after_gap=True)
        below_section = piece.section is not None
        if piece.is_text and not piece.is_heading:
            yield replace(piece, listed_under=listed_under)
            continue
        listed_under = None
        label = piece.label
        may_run_on = label and (not label.value or label.value.endswith(","))
        if label and may_run_on and label.meaning in (*LISTS, "unknown"):
            listed_under = label.meaning
        yield piece
