"""Reads a club's prices, bans and starting gold, as an organiser pastes them."""

import re
from collections.abc import Sequence

from rules.lists._catalogue import BUNDLED, Catalogue, ClubPrices
from rules.lists._entries import DEAREST
from rules.lists._matching import Named, is_called, match
from rules.lists._model import Gear
from rules.lists._table import BadList
from rules.lists._vocabulary import SKILL_LISTS
from rules.names import stem

LONGEST_PRICES = 12_000
"""In characters."""
_LONGEST_QUOTE = 60

_BULLET = re.compile(r"^[-*\u2022]\s+")
_LINE = re.compile(r"([^:=\t]+)[:=\t]\s*(.+)")
_WITHOUT_A_COLON = re.compile(r"(\D*[^\d\s,;-])(?:\s+-\s+|[,;]\s*|\s+)(\d.*)")
_CROWNS = re.compile(r"([0-9]{1,9})(?: ?(?:gc|gcs|gold|crowns?|gold crowns?))?\.?", re.I)
_BANS = ("banned", "ban")
_GOLD = ("startinggold", "startgold", "gold")


def read_prices(text: str, catalogue: Catalogue = BUNDLED) -> ClubPrices:
    """Lines such as `Light armour: 10`, `Banned: Crimson Shade` and `Starting gold: 550`.

    Blank lines, and those that start with `#`, are skipped. A bad line raises `BadList`.
    """
    if len(text) > LONGEST_PRICES:
        raise BadList(0, f"That is {len(text):,} characters. The limit is {LONGEST_PRICES:,}.")
    reader = _Reader(catalogue)
    for number, written in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        line = _BULLET.sub("", written.strip())
        if line and not line.startswith("#"):
            reader.read(number, line)
    return ClubPrices(tuple(reader.prices.items()), tuple(reader.banned), reader.gold)


def write_prices(club: ClubPrices) -> str:
    """As `read_prices` reads them."""
    lines = [f"{name}: {price}" for name, price in club.prices]
    lines.extend(f"Banned: {name}" for name in club.banned)
    if club.starting_gold is not None:
        lines.append(f"Starting gold: {club.starting_gold}")
    return "\n".join(lines)


class _Reader:
    def __init__(self, catalogue: Catalogue) -> None:
        self.prices: dict[str, int] = {}
        self.banned: list[str] = []
        self.gold: int | None = None
        self._number = 0
        lists = catalogue.lists()
        # Where two things share a name, the earlier of these has it.
        self._priced: list[Sequence[Named]] = [
            [*catalogue.items(), *(item for kind in lists for item in kind.items)],
            catalogue.mutations(),
            catalogue.hirelings(),
            [each for kind in lists for each in kind.classes],
        ]
        skills = [skill for name in SKILL_LISTS for skill in catalogue.skills(name)]
        skills.extend(skill for kind in lists for skill in kind.skills)
        self._bannable = [*self._priced, skills, lists]

    def read(self, number: int, line: str) -> None:
        self._number = number
        parts = _LINE.fullmatch(line) or _WITHOUT_A_COLON.fullmatch(line[: 2 * _LONGEST_QUOTE])
        if not parts:
            raise self._bad('write a name, a colon and a price, such as "Light armour: 10"')
        subject = parts[1].strip()
        value = parts[2].strip()
        if stem(subject) in _BANS:
            for name in filter(None, map(str.strip, re.split(r"[,;]", value))):
                self._ban(name)
        elif stem(value) in _BANS:
            self._ban(subject)
        elif stem(subject) in _GOLD:
            self._set_gold(self._crowns(value))
        else:
            self._set_price(self._thing(subject, self._priced), self._crowns(value))

    def _ban(self, typed: str) -> None:
        name = self._thing(typed, self._bannable).name
        if name not in self.banned:
            self.banned.append(name)

    def _set_gold(self, gold: int) -> None:
        if self.gold not in (None, gold):
            raise self._bad(f"the starting gold is already given as {self.gold}")
        self.gold = gold

    def _set_price(self, thing: Named, price: int) -> None:
        if isinstance(thing, Gear) and thing.price and thing.price.relative:
            raise self._bad(f"the price of a {thing.name} follows from the plain weapon's")
        if self.prices.setdefault(thing.name, price) != price:
            raise self._bad(f"{thing.name} is already priced at {self.prices[thing.name]}")

    def _crowns(self, value: str) -> int:
        crowns = _CROWNS.fullmatch(value)
        if not crowns or int(crowns[1]) > DEAREST:
            raise self._bad(f'"{value[:_LONGEST_QUOTE]}" is not a whole number from 0 to {DEAREST}')
        return int(crowns[1])

    def _thing(self, typed: str, kinds: Sequence[Sequence[Named]]) -> Named:
        things = [thing for kind in kinds for thing in kind]
        for thing in things:
            if stem(thing.name) == stem(typed):
                return thing
        for kind in kinds:
            called = {thing.name: thing for thing in kind if is_called(thing, typed)}
            if len(called) == 1:
                return called.popitem()[1]
        near = match(typed, list({thing.name: thing for thing in things}.values()))
        if near.found:
            return near.found
        cause = f'nothing is called "{typed[:_LONGEST_QUOTE]}".'
        if near.candidates:
            cause += f" Did you mean {' or '.join(each.name for each in near.candidates)}?"
        raise self._bad(cause)

    def _bad(self, cause: str) -> BadList:
        return BadList(self._number, cause)
