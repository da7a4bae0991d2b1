"""Reads a list that a club wrote, and checks every name that it borrows from elsewhere."""

from collections.abc import Callable, Iterable, Sequence

from rules.lists import _bundled
from rules.lists._catalogue import BUNDLED, Catalogue
from rules.lists._effects import Word
from rules.lists._matching import Named
from rules.lists._model import ItemKind, WarbandList
from rules.lists._table import Table, parse, suggestion
from rules.lists._vocabulary import SKILL_LISTS
from rules.lists._warband_file import read_warband
from rules.names import key, stem

_NAMING_CLASSES = (Word.NEEDS, Word.AT_MOST, Word.NO_LIMIT, Word.AS_CLASS, Word.UPKEEP)


def read_list(text: str) -> WarbandList:
    """A warband's file, or `BadList` with the line and the cause.

    A list with a bundled list's name has its key, and so takes its place in a `Catalogue`.
    """
    source = text.removeprefix("\ufeff").replace("\r\n", "\n")
    top = parse(source)
    name = top.name("name")
    namesake = BUNDLED.list_named(name)
    if namesake and stem(namesake.name) == stem(name):
        list_key = namesake.key
    else:
        list_key = f"club_{key(name)}"
    kind = read_warband(top, list_key, source, _bundled.common_rules())
    _References(kind).check(top)
    return kind


def _names(things: Iterable[Named]) -> list[str]:
    return [thing.name for thing in things]


class _References:
    """Other things are named by their proper names, so that no code need try their aliases."""

    def __init__(self, kind: WarbandList) -> None:
        catalogue = Catalogue((kind,))
        self._catalogue = catalogue
        self._type = kind.name
        self._classes = _names(kind.classes)
        self._equipment = [each.name for each in kind.equipment]
        self._items = _names(catalogue.items(kind.name))
        self._races = _names((*catalogue.races(), *kind.races))

    def check(self, top: Table) -> None:
        self._skills(top, "barred_skills")
        for table in top.tables("class"):
            self._class(table)
        for table in top.tables("equipment"):
            self._equipment_list(table)
        for table in top.tables("rule"):
            _among(table, "who", [*self._classes, "heroes", "henchmen", "leader"], "a class")
            self._effects(table)
        for table in top.tables("skill"):
            kinds = [*self._classes, *self._races, "leader", "wizard", "caster"]
            _among(table, "only", kinds, "a class or a race")
            _among(table, "not_for", kinds, "a class or a race")
            _found(table, "needs", self._entry_or_skill_list, "a skill or a rule")
            self._effects(table)
        for table in top.tables("item"):
            self._item(table)
        for lore in top.tables("lore"):
            for spell in lore.tables("spell"):
                _among(spell, "only", self._classes, "a class")
        self._market(top.table("market"))
        hired = top.table("hired_swords")
        for which in ("hires", "perhaps_hires"):
            _among(hired, which, _names(self._catalogue.hirelings()), "a hired sword")

    def _class(self, table: Table) -> None:
        _among(table, "race", self._races, "a race")
        _among(table, "equipment", self._equipment, "an [[equipment]] list in this file")
        _among(table, "gear", self._items, "an item")
        _among(table, "bans", [*self._items, *ItemKind], "an item or a kind of item")
        self._skills(table, "starts_with")
        self._skills(table, "barred_skills")
        self._lores(table.table("caster"), "lore")

    def _equipment_list(self, table: Table) -> None:
        prices = table.table("prices")
        for item in prices.names_of_keys():
            if item not in self._items:
                hint = suggestion(item, self._items) or "Describe a new one as an [[item]]."
                raise prices.error(item, f"is not an item. {hint}")
            _among(table.table("only"), item, [*self._classes, "heroes"], "a class")

    def _item(self, table: Table) -> None:
        _among(table, "same_as", self._items, "an item")
        _among(table, "contains", self._items, "an item")
        for choice in table.tables("choices"):
            for option in choice.sets_of_names("one_of"):
                if unknown := next((name for name in option if name not in self._items), None):
                    raise choice.error("one_of", f'has "{unknown}", which is not an item')
        self._effects(table)

    def _market(self, table: Table) -> None:
        _among(table, "also_sold", self._items, "an item")
        _among(table, "never_sold", self._items, "an item")
        for bargain in table.tables("bargains"):
            _among(bargain, "item", self._items, "an item")
            _among(bargain, "buyers", self._classes, "a class")
            _among(bargain, "having", self._classes, "a class")

    def _effects(self, owner: Table) -> None:
        for table in owner.tables("effects"):
            word = Word(table.choice("word", tuple(Word)))
            goods = _names(self._catalogue.mutations()) if word is Word.MAY_BUY else self._items
            _among(table, "items", goods, "an item")
            _among(table, "not_items", self._items, "an item")
            _found(table, "having", self._entry_or_class, "a class, a skill or a rule")
            _found(table, "replaces", self._entry_or_class, "a rule")
            if word in _NAMING_CLASSES:
                _among(table, "what", self._classes, "a class")
            elif word is Word.CAPTIVE:
                _among(table, "becomes", self._classes, "a class")
            elif word is Word.AS_RACE:
                _among(table, "what", self._races, "a race")
            elif word is Word.GAIN_SKILL:
                self._skills(table, "what")
            elif word is Word.CASTER:
                self._lores(table, "what")
            elif word is Word.HIRES_AS:
                _found(table, "what", self._catalogue.list_named, "a warband's list")
            elif word is Word.PICK_SKILL:
                _found(table, "what", self._skill_list_or_warband, "a skill list or a warband")

    def _skills(self, table: Table, key: str) -> None:
        _found(table, key, lambda name: self._catalogue.skill(name, self._type), "a skill")

    def _lores(self, table: Table, key: str) -> None:
        _found(table, key, lambda name: self._catalogue.lore(name, self._type), "a lore")

    def _entry_or_class(self, name: str) -> object:
        return name in self._classes or self._catalogue.entry(name, self._type)

    def _entry_or_skill_list(self, name: str) -> object:
        return name in SKILL_LISTS or self._catalogue.entry(name, self._type)

    def _skill_list_or_warband(self, name: str) -> object:
        return name in SKILL_LISTS or self._catalogue.list_named(name)


def _among(table: Table, key: str, known: Sequence[str], what: str) -> None:
    for name in table.names(key):
        if name not in known:
            raise table.error(key, f'has "{name}", which is not {what}. {suggestion(name, known)}')


def _found(table: Table, key: str, find: Callable[[str], object], what: str) -> None:
    for name in table.names(key):
        if not find(name):
            raise table.error(key, f'has "{name}", which is not {what}')
