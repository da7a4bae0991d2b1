"""Labels, such as `Exp 24` or `Equipment:`, and what each is a label for."""

import re
from dataclasses import dataclass

from bot.rosters._known import is_entry, known_share
from bot.rosters._words import PROFILE_WORDS, SAVE_WORDS, WARBAND_WORDS, WARRIOR_WORDS, by_word
from rules.names import key

_NOT_KEPT = {
    "figure": "rating warbandrating veteranpool kills games wins losses members size rout routtest"
    f" valeur valor bandenwert {' '.join(SAVE_WORDS)}",
    "remark": "notes note background story player campaign date printed joueur jugador spieler"
    " notas notizen",
    "caption": " ".join(PROFILE_WORDS),
}
_MEANINGS = {
    **by_word(_NOT_KEPT),
    **by_word({f"warband {what}": words for what, words in WARBAND_WORDS.items()}),
    **by_word(WARRIOR_WORDS),
}
# These are labels only before a colon and a value: alone, `Leader` is an entry.
_MEANINGS_BEFORE_A_VALUE = by_word(
    {"name": "hero group character", "leader": "leader", "hired": "hiredsword"}
)
NUMBERS = ("xp", "count", "cost", "figure", "warband gold", "warband shards")
"""The meanings whose value is a number."""
LISTS = ("skills", "gear", "lists", "warband stash")
"""The meanings whose value is a list, which may run on below."""

_LONGEST_LABEL = 4  # words
# A label, then a colon, an equals sign, a table's rule, a dash or a row of dots.
_MARK = r" ?(?P<colon>:)| ?[=|]| [-\u2013\u2014] | ?\.{2,}"
_MARKED = re.compile(rf"(?P<label>[^:=|]{{1,30}}?)(?:{_MARK})[ :|]*(?P<value>.*)")
_NUMBERED = re.compile(r" ?(\d+|\(\d+\))$")  # Hero 1, Equipment (3)
_STARTS_WITH_A_NUMBER = re.compile(r"[-+$£€x]? ?\d")


@dataclass(frozen=True)
class Label:
    """A label and the value beside it, if there is one."""

    meaning: str
    """A key of `WARRIOR_WORDS` or `_NOT_KEPT`; `warband gold` and so on; or `unknown`."""
    word: str
    value: str = ""


def is_label(text: str) -> bool:
    """Whether the text is nothing but a label."""
    return key(text) in _MEANINGS


def is_no_name(text: str) -> bool:
    """Whether the text is a number or a label, which a misreading would take for a name."""
    return text.isdigit() or is_label(text)


def is_never_a_name(text: str) -> bool:
    """Whether the text is a number, or a word such as `Stats` that stands before a profile."""
    return text.isdigit() or key(text) in PROFILE_WORDS


def starts_with_a_number(text: str) -> bool:
    """Whether it does, after any sign or currency."""
    return bool(_STARTS_WITH_A_NUMBER.match(text))


def label_of(line: str) -> Label | None:
    """The label that the line begins with, whether a mark or only a space follows it."""
    marked = _MARKED.fullmatch(line)
    if marked:
        word = key(_NUMBERED.sub("", marked["label"]))
        meaning = _MEANINGS.get(word)
        if marked["value"] and word in _MEANINGS_BEFORE_A_VALUE and marked["colon"]:
            meaning = _MEANINGS_BEFORE_A_VALUE[word]
        is_a_figure = meaning in NUMBERS and _NUMBERED.search(marked["label"])  # Exp 24 | Leader
        if meaning and not is_a_figure:
            return _label(meaning, marked["label"], marked["value"])
    if len(line) < 40 and (meaning := _MEANINGS.get(key(re.sub(r" \(\d+\)$", "", line)))):
        return Label(meaning, line)
    if label := _unmarked(line):
        return label
    if marked and marked["colon"] and "(" not in marked["label"]:
        return Label("unknown", marked["label"], marked["value"])
    return None


def _unmarked(line: str) -> Label | None:
    """A label with only a space after it, which counts if what follows suits it."""
    words = line.split(" ", _LONGEST_LABEL)
    for length in range(len(words) - 1, 0, -1):
        word = " ".join(words[:length])
        value = " ".join(words[length:])
        meaning = _MEANINGS.get(key(word[:40]))
        if meaning and word[-1].isalpha() and _suits(meaning, value, line):
            return _label(meaning, word, value)
    return None


def _suits(meaning: str, value: str, line: str) -> bool:
    if meaning in NUMBERS:
        return starts_with_a_number(value)
    if meaning in LISTS:  # but Weapons Training is a skill
        first_entry = re.split(r"[,;|·]", line[:200])[0].strip()
        return not is_entry(first_entry) and (known_share(value) > 0 or not line.endswith("."))
    if meaning == "remark":
        return starts_with_a_number(value)  # Printed 5 May
    return meaning != "caption" and key(value) not in ("roster", "list", "sheet")


def _label(meaning: str, word: str, value: str) -> Label:
    # Nombre is a number in French, and a name in Spanish.
    if key(word) == "nombre" and value.isdigit():
        meaning = "count"
    return Label(meaning, word, value)
