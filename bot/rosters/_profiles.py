"""Finding characteristics in a line of text."""

import re
from collections import Counter

from bot.rosters.cells import tidy, whole_number
from rules.hero import BEST_STAT, STATS, Malformed

_STAT_NAMES = {stat.upper(): stat for stat in STATS}
_LETTERS = "WS|BS|LD|M|S|T|W|I|A"
# What may follow a characteristic's own figure: 3(4), 1+1, 1/2, 3*, 4"
_MODIFIER = r"(?: ?\([-+]?\d\*?\)|\+\d\b|/\d(?=[ ,]|$)|\*+|\")"
_VALUE = rf"(?:\d?d[36]|-?\d+(?:\.\d+)?{_MODIFIER}?|-)"
_NOT_AFTER_A_LETTER = r"(?<![^\W\d])"
STAT = re.compile(rf"{_NOT_AFTER_A_LETTER}({_LETTERS}) ?[:=]? ?({_VALUE})", re.I)
"""One characteristic and its value, as in `WS4` or `ws: 4`."""

_GAP = r"[ ,;/|]*"
_SAVE = r"(?:Sv|Save) ?[:=]? ?(?:\d\+?|-)"
# `Sv5+` ends a profile and only sums up his armour. `Save 5+` after a comma is an entry.
_PROFILES_SAVE = rf"(?!(?<=, )Save|(?<=,)Save){_SAVE}"
RUN = re.compile(rf"(?<!\w)(?:{STAT.pattern}{_GAP}){{2,}}(?:{_PROFILES_SAVE})?", re.I)
"""Two or more characteristics together."""

_NINE_NUMBERS = r"(?<!\w)(?:\d{1,2}[ ,/|]+){8}\d{1,2}"
BARE_RUN = re.compile(rf"(?<=[^\d\s,/|]) ?({_NINE_NUMBERS})(?=$| ?[,;|])")
"""Exactly nine numbers after a name, with no letters to say which is which."""

_STEPPED = rf"({_LETTERS}|XP|EXP)"
_BY = r"([-+] ?\d{1,3})"
_OUTSIDE_BRACKETS = r"(?![^()]*\))"
_STEP = re.compile(
    rf"(?<![^\s,;])(?:{_BY} ?{_STEPPED}|{_STEPPED} ?{_BY})(?![^\s,;]){_OUTSIDE_BRACKETS}",
    re.I | re.ASCII,
)


def has_profile(line: str) -> bool:
    """Whether the line holds several characteristics, or nine bare numbers after a name."""
    return bool(RUN.search(line) or BARE_RUN.search(line))


def stats_in(text: str) -> dict[str, str]:
    """Each characteristic in the text, with its value as written."""
    stats: dict[str, str] = {}
    for name, value in STAT.findall(text):
        stat = _STAT_NAMES.get(name.upper(), "I")  # the pattern also folds Turkish dotted I
        if stat in stats:
            raise Malformed(f"{stat} is given twice")
        stats[stat] = value
    return stats


def not_stats(text: str) -> str:
    """What is left of a profile without its characteristics and its save."""
    without_save = re.sub(rf"(?i){_SAVE}\S*", "", text)
    return STAT.sub("", without_save).strip(" ,;/|")


def read_stats(text: str) -> dict[str, int]:
    """The values in a text that holds some characteristics and nothing else, such as `WS5 T4`."""
    text = tidy(text)
    if not text or not_stats(text):
        raise Malformed(f"“{text[:40]}” is not a list of characteristics, such as WS5 T4")
    return {stat: whole_number(value, stat, BEST_STAT) for stat, value in stats_in(text).items()}


def read_steps(text: str) -> tuple[Counter[str], str]:
    """Each `+1 WS`, `T-1` or `+2 XP` in a list, and the list without them."""
    steps: Counter[str] = Counter()
    for step in _STEP.finditer(text):
        name = (step[2] or step[3]).upper()
        amount = (step[1] or step[4]).replace(" ", "")
        steps[_STAT_NAMES.get(name, "xp")] += int(amount)
    return steps, _STEP.sub("", text)
