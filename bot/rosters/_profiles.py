"""Finding characteristics in a line of text."""

import re
from collections import Counter

from bot.rosters._words import FEWEST_STATS, stats_named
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
# Sv5+, Sv+1, Sv-, Sv: none, Sv5+/6++, Sv4+ (5+)
_SAVE_FIGURE = r"(?:[-+]?\d\+{0,2}|-|none|n/a)"
_SAVE = rf"(?:Svg?|Save) ?[:=]? ?{_SAVE_FIGURE}(?:/\d\+{{1,2}}| ?\({_SAVE_FIGURE}\))?"
# `Sv5+` ends a profile and only sums up his armour. `Save 5+` after a comma is an entry.
_PROFILES_SAVE = rf"(?!(?<=, )Save|(?<=,)Save){_SAVE}"
RUN = re.compile(rf"(?<!\w)(?:{STAT.pattern}{_GAP}){{2,}}(?:{_PROFILES_SAVE})?", re.I)
"""Two or more characteristics together."""

_NINE_NUMBERS = r"(?<!\w)(?:\d{1,2}[ ,/|]+){8}\d{1,2}"
BARE_RUN = re.compile(rf"(?<=[^\d\s,/|]) ?({_NINE_NUMBERS})(?=$| ?[,;|])")
"""Exactly nine numbers after a name, with no letters to say which is which."""

# Any word and its value, which may be a characteristic in some language.
# The word is as long as can be, as in Ld6, unless dice follow it, as in AD3.
_WORD = rf"(?:{_LETTERS})(?=d[36])|(?:weapon |ballistic )?[^\W\d_]{{1,14}}"
_PAIR = re.compile(rf"{_NOT_AFTER_A_LETTER}({_WORD}) ?[:=]? ?({_VALUE})", re.I)
_PAIRS = re.compile(rf"(?:{_PAIR.pattern}{_GAP}){{{FEWEST_STATS},}}", re.I)

_PROFILE_ENDS_BY = 300  # characters, even after the longest name and class
_NO_STAT = re.compile(r"(?i)e?xp|svg?|save|cost")

_STEPPED = rf"({_LETTERS}|XP|EXP)"
_BY = r"([-+] ?\d{1,3})"
_OUTSIDE_BRACKETS = r"(?![^()]*\))"
_STEP = re.compile(
    rf"(?<![^\s,;])(?:{_BY} ?{_STEPPED}|{_STEPPED} ?{_BY})(?![^\s,;]){_OUTSIDE_BRACKETS}",
    re.I | re.ASCII,
)


def in_english(line: str) -> str:
    """The line, with any profile in other letters or in whole words written as `M4 WS4`."""
    return _PAIRS.sub(_translated, line)


def _translated(run: re.Match[str]) -> str:
    words = [word for word, _ in _PAIR.findall(run[0])]
    stats = {word: stat for word, stat in zip(words, stats_named(words), strict=True) if stat}
    if len(set(stats.values())) < FEWEST_STATS:
        return run[0]

    def renamed(pair: re.Match[str]) -> str:
        stat = stats.get(pair[1], pair[1])
        return pair[0] if stat.upper() == pair[1].upper() else f"{stat}{pair[2]}"

    return _PAIR.sub(renamed, run[0])


def unknown_letters(line: str) -> list[str]:
    """The words that stand for characteristics in a profile, but are none that the bot knows."""
    for run in _PAIRS.finditer(in_english(line)):
        pairs = [pair for pair in _PAIR.finditer(run[0]) if not _NO_STAT.fullmatch(pair[1])]
        unknown = [pair[1] for pair in pairs if pair[1].upper() not in _STAT_NAMES]
        if len(pairs) >= len(STATS) > len(pairs) - len(unknown):
            return unknown
    return []


def has_profile(line: str) -> bool:
    """Whether the line holds several characteristics, or nine bare numbers after a name."""
    return bool(RUN.search(line) or BARE_RUN.search(line) or _has_foreign_profile(line))


def _has_foreign_profile(line: str) -> bool:
    start = line[:_PROFILE_ENDS_BY]
    runs = (_PAIR.findall(run[0]) for run in _PAIRS.finditer(start))
    return any(len(pairs) >= len(STATS) or _names_stats(pairs) for pairs in runs)


def _names_stats(pairs: list[tuple[str, str]]) -> bool:
    return len(set(stats_named([word for word, _ in pairs])) - {None}) >= FEWEST_STATS


def stats_in(text: str) -> dict[str, str]:
    """Each characteristic in the text, with its value as written."""
    stats: dict[str, str] = {}
    for name, value in STAT.findall(in_english(text)):
        stat = _STAT_NAMES.get(name.upper(), "I")  # the pattern also folds Turkish dotted I
        if stat in stats:
            raise Malformed(f"{stat} is given twice")
        stats[stat] = value
    return stats


def not_stats(text: str) -> str:
    """What is left of a profile without its characteristics and its save."""
    without_save = re.sub(rf"(?i){_SAVE}[^\s,]*", "", in_english(text))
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
