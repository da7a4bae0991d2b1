"""Reads a club's prices, bans and starting gold, as an organiser pastes them."""

import re
from collections.abc import Sequence

from rules.lists import _price_lines
from rules.lists._catalogue import BUNDLED, Catalogue, ClubPrices
from rules.lists._entries import DEAREST
from rules.lists._matching import Named, match, names_of
from rules.lists._model import Gear
from rules.lists._price_lines import Statement, means_a_ban, means_starting_gold
from rules.lists._table import BadList
from rules.lists._vocabulary import SKILL_LISTS
from rules.names import stem

LONGEST_PRICES = 12_000
"""In characters."""
_LONGEST_QUOTE = 60
_MEANS_SOMETHING_IN_A_LINE = re.compile(r"[:=|,;/#>.\u2192]|(?<=[0-9])\)")


def read_prices(text: str, catalogue: Catalogue = BUNDLED) -> ClubPrices:
    """Lines such as `Light armour: 10`, `Banned: Crimson Shade` and `Starting gold: 550`.

    Blank lines, and those that start with `#`, are skipped. A bad line raises `BadList`.
    """
    if len(text) > LONGEST_PRICES:
        raise BadList(0, f"That is {len(text):,} characters. The limit is {LONGEST_PRICES:,}.")
    reader = _Reader(catalogue)
    for number, line in _price_lines.lines_of(text):
        reader.read(number, line)
    return ClubPrices(tuple(reader.prices.items()), tuple(reader.banned), reader.gold)


def write_prices(club: ClubPrices) -> str:
    """As `read_prices` reads them."""
    lines = [f"{_written(name)}: {price}" for name, price in club.prices]
    lines.extend(f"Banned: {_written(name)}" for name in club.banned)
    if club.starting_gold is not None:
        lines.append(f"Starting gold: {club.starting_gold}")
    return "\n".join(lines)


def _written(name: str) -> str:
    """A club's own list may have any sign in a name, and a name is found without its signs."""
    return _MEANS_SOMETHING_IN_A_LINE.sub("", name)


def prices_that_apply(catalogue: Catalogue) -> ClubPrices:
    """The club's, without those for anything that is on none of its lists."""
    club = catalogue.club
    if not club.prices and not club.banned:
        return club
    known = {thing.name for kind in _bannable(catalogue) for thing in kind}
    return ClubPrices(
        prices=tuple((name, price) for name, price in club.prices if name in known),
        banned=tuple(name for name in club.banned if name in known),
        starting_gold=club.starting_gold,
    )


def _priced(catalogue: Catalogue) -> list[Sequence[Named]]:
    """Where two things share a name, the earlier of these has it."""
    lists = catalogue.lists()
    return [
        [*catalogue.items(), *(item for kind in lists for item in kind.items)],
        catalogue.mutations(),
        catalogue.hirelings(),
        [each for kind in lists for each in kind.classes],
    ]


def _bannable(catalogue: Catalogue) -> list[Sequence[Named]]:
    lists = catalogue.lists()
    skills = [skill for name in SKILL_LISTS for skill in catalogue.skills(name)]
    skills.extend(skill for kind in lists for skill in kind.skills)
    return [*_priced(catalogue), skills, lists]


class _Names:
    """Things by the stems of their proper names, and of any alias that is plainly one thing's."""

    def __init__(self, kinds: Sequence[Sequence[Named]]) -> None:
        self._by_stem: dict[str, Named] = {}
        for kind in kinds:
            for thing in kind:
                self._by_stem.setdefault(stem(thing.name), thing)
        self._things = list(self._by_stem.values())
        for kind in kinds:
            called: dict[str, dict[str, Named]] = {}
            for thing in kind:
                for name in names_of(thing):
                    called.setdefault(stem(name), {})[thing.name] = thing
            for alias, things in called.items():
                if len(things) == 1:
                    self._by_stem.setdefault(alias, things.popitem()[1])

    def __contains__(self, typed: str) -> bool:
        return stem(typed) in self._by_stem

    def find(self, typed: str, line: int) -> Named:
        """A small misspelling is forgiven."""
        if typed in self:
            return self._by_stem[stem(typed)]
        near = match(typed, self._things)
        if near.found:
            return near.found
        cause = f'nothing is called "{typed[:_LONGEST_QUOTE]}".'
        if near.candidates:
            cause += f" Did you mean {' or '.join(each.name for each in near.candidates)}?"
        raise BadList(line, cause)


class _Reader:
    def __init__(self, catalogue: Catalogue) -> None:
        self.prices: dict[str, int] = {}
        self.banned: list[str] = []
        self.gold: int | None = None
        self._number = 0
        self._under_a_heading_of_bans = False
        self._priced = _Names(_priced(catalogue))
        self._bannable = _Names(_bannable(catalogue))

    def read(self, number: int, line: str) -> None:
        self._number = number
        for part in _price_lines.run_together(line, self._is_a_name):
            self._take(_price_lines.statement_of(part))

    def _is_a_name(self, text: str) -> bool:
        return text in self._bannable or means_a_ban(text) or means_starting_gold(text)

    def _take(self, statement: Statement) -> None:
        subject, value = statement
        if self._under_a_heading_of_bans and not value and not _price_lines.is_a_heading(statement):
            self._ban(subject)
            return
        self._under_a_heading_of_bans = means_a_ban(subject) and not value
        if _price_lines.is_a_heading(statement):
            return
        if means_a_ban(subject):
            self._ban(value)
        elif not value:
            raise self._bad(
                f'"{subject[:_LONGEST_QUOTE]}" has no price.'
                ' Write a name, a colon and a price, such as "Light armour: 10"'
            )
        elif means_a_ban(value):
            self._ban(subject)
        elif means_starting_gold(subject):
            self._set_gold(self._crowns(value))
        else:
            self._set_price(self._priced.find(subject, self._number), self._crowns(value))

    def _ban(self, names: str) -> None:
        for part in filter(None, map(str.strip, re.split(r"[,;]", names))):
            # A Ball and chain is one thing, and Mad Cap Mushrooms and Mandrake Root are two.
            several = [each for each in re.split(r"(?:^| )(?:and|&) ", part) if each]
            if part in self._bannable or not all(each in self._bannable for each in several):
                several = [part]
            for typed in several:
                name = self._bannable.find(typed, self._number).name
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
        crowns = _price_lines.crowns_in(value)
        if crowns is None or crowns > DEAREST:
            raise self._bad(f'"{value[:_LONGEST_QUOTE]}" is not a whole number from 0 to {DEAREST}')
        return crowns

    def _bad(self, cause: str) -> BadList:
        return BadList(self._number, cause)
