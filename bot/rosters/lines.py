"""Hero lines, as people type them and as `/warband export` writes them."""

import re

from bot.rosters.roster import EXAMPLE, Reading, Roster, Unreadable, tidy, whole_number
from rules.hero import BEST_STAT, STATS, Hero, Malformed
from rules.names import key

_LONGEST_LINE = 4000
_STAT_NAMES = {stat.upper(): stat for stat in STATS}
_VALUE = r"(?:\d?d6|-?\d+(?:\.\d+)?(?:\([^()]{0,12}\)|\*+|\")?|-)"
_STAT = re.compile(rf"(?<![^\W\d])(WS|BS|LD|M|S|T|W|I|A) ?[:=]? ?({_VALUE})", re.I)
_GAP = r"[ ,;/|]*"
_SAVE = r"(?:Sv|Save) ?[:=]? ?(?:\d\+?|-)"
_RUN = re.compile(rf"(?<!\w)(?:{_STAT.pattern}{_GAP}){{2,}}(?:{_SAVE})?", re.I)
_BARE_RUN = re.compile(r"(?<=:) ?((?:\d{1,2}[ /|]+){8}\d{1,2})(?=$| ?[,;])")
_HEAD = re.compile(r'(?:"(?P<quoted>.+)"|(?P<name>.*?)) ?(?:\((?P<unit>[^()]*)\))?')
_QUOTED_NAME = re.compile(r'".+?"(?=(?: \([^()]*\))?: )')
_BULLET = re.compile(r"^(?:[-*•>]|\d{1,2}[.)]) ")
_HEADING = re.compile(r"([^:=]{1,20})[:=](.*)")
HEADINGS = {
    **dict.fromkeys(("warband", "warbandname"), "name"),
    **dict.fromkeys(("type", "warbandtype", "faction"), "type"),
    **dict.fromkeys(("gold", "gc", "goldcrowns", "treasury", "cash"), "gold"),
}


def stats_in(text: str) -> dict[str, str]:
    stats: dict[str, str] = {}
    for name, value in _STAT.findall(text):
        stat = _STAT_NAMES.get(name.upper(), "I")  # the pattern also folds Turkish dotted I
        if stat in stats:
            raise Malformed(f"{stat} is given twice")
        stats[stat] = value
    return stats


def read_stats(text: str) -> dict[str, int]:
    """Some characteristics alone, such as `WS5 T4`."""
    text = tidy(text)
    if not text or _STAT.sub("", text).strip(" ,;/|"):
        raise Malformed(f"“{text[:40]}” is not a list of characteristics, such as WS5 T4")
    return {stat: whole_number(value, stat, BEST_STAT) for stat, value in stats_in(text).items()}


def has_profile(line: str) -> bool:
    return bool(_RUN.search(line) or _BARE_RUN.search(line))


def _length(run: re.Match[str]) -> int:
    return len(_STAT.findall(run[0]))


def _has_stray_stats(text: str, alone: bool = True) -> bool:
    """Characteristics outside brackets and quotation marks: two together, or one by itself."""
    bare = re.sub(r'\([^()]*\)|(?<=, )"[^,;]*"(?=,|$)', "()", text)
    parts = re.split(r"[,;]", bare) if alone else []
    return bool(_RUN.search(bare)) or any(_STAT.fullmatch(part.strip()) for part in parts)


def _add(reading: Reading, line: str, where: str) -> None:
    quoted = _QUOTED_NAME.match(line)
    start = quoted.end() if quoted else 0
    runs = list(_RUN.finditer(line, start))
    run = max(runs, key=_length, default=None) or _BARE_RUN.search(line, start)
    if run is None:
        raise Malformed(f"{where} has no profile. A hero line reads like “{EXAMPLE}”")
    before, after = line[: run.start()], line[run.end() :]
    head, colon, early = before.rpartition(":")
    if not colon:
        head, early = before.rstrip(" ,;|-\u2013\u2014"), ""
    if tagged := re.fullmatch(r"(.+?) ?(\[\d+ ?xp\])", head.strip(), re.I):
        head, early = tagged[1], f"{tagged[2]}, {early}"
    try:
        if runs:
            stats = stats_in(run[0])
        else:
            stats = dict(zip(STATS, re.findall(r"\d+", run[1]), strict=True))
        if _has_stray_stats(after) or _has_stray_stats(
            re.sub(r"\(.*", "", before[start:]), alone=False
        ):
            raise Malformed("characteristics stand in two places; give each hero a line of his own")
    except Malformed as error:
        raise Malformed(f"{where}: {error}") from None
    named = _HEAD.fullmatch(_BULLET.sub("", head.strip()))
    assert named  # its middle part matches anything
    reading.add(where, named["quoted"] or named["name"], stats, named["unit"], items=[early, after])


def read(text: str) -> Roster:
    reading = Reading()
    for number, raw in enumerate(text.splitlines(), 1):
        where = f"line {number}"
        if len(raw) > _LONGEST_LINE:
            raise Malformed(f"{where} is too long to be a hero")
        line = tidy(raw)
        heading = _HEADING.fullmatch(line)
        if heading and key(heading[1]) in HEADINGS and len(re.findall(r"\d+", line)) < len(STATS):
            reading.state(HEADINGS[key(heading[1])], heading[2], where)
        elif has_profile(line):
            _add(reading, line, where)
        elif not re.search(r"[^\W_]", line) or line.startswith("#") or key(line) == "heroes":
            continue
        elif key(line) == "henchmen":
            reading.warnings.append(f"The henchmen, from {where} on, are left out")
            break
        elif reading.heroes or re.search(r"(?i)\):|\bxp\b|\d ?xp|\b(ws|bs|ld) ?:?\d", line):
            _add(reading, line, where)
        elif len(reading.warnings) < 5:
            reading.warnings.append(f"Line {number} is taken for a title: “{line[:40]}”")
        else:
            raise Unreadable("it holds no hero profiles")
    return reading.finish()


def read_hero_lines(text: str) -> tuple[Hero, ...]:
    """Heroes alone. A slash command's option has no line breaks, so `//` may stand for them."""
    reading = Reading()
    lines = [line for line in map(tidy, re.split(r"[\r\n]| // ", text)) if line]
    for number, line in enumerate(lines, 1):
        _add(reading, line[: 2 * _LONGEST_LINE], f"line {number}" if lines[1:] else "The hero line")
    return reading.finish().heroes


def read_hero_line(text: str) -> Hero:
    hero, *others = read_hero_lines(text)
    if others:
        raise Malformed("That is several heroes, where one is wanted")
    return hero


def hero_line(hero: Hero) -> str:
    plain = not _BULLET.match(f"{hero.name} ") and not hero.name.endswith((")", "]", '"'))
    name = hero.name if plain and not _RUN.search(hero.name) else f'"{hero.name}"'
    parts = [
        f"{name} ({hero.unit}): {hero.profile}" if hero.unit else f"{name}: {hero.profile}",
        f"{hero.xp} XP",
        *(["Leader"] if hero.leader else []),
        *(["Hired sword"] if hero.hired_sword else []),
        *([f"{hero.cost} gc"] if hero.cost else []),
        *(f'"{item}"' if _has_stray_stats(item) else item for item in hero.items),
    ]
    return ", ".join(parts)


def write(roster: Roster) -> str:
    stated = (("Warband", roster.name), ("Type", roster.type), ("Gold", roster.gold))
    lines = [f"{heading}: {value}" for heading, value in stated if value is not None]
    return "\n".join([*lines, *map(hero_line, roster.heroes)]) + "\n"
