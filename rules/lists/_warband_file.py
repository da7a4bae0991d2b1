"""Reads one warband's file. `_club_list.py` checks the names that it borrows from other files."""

from collections.abc import Iterable, Mapping

from rules.hero import STATS
from rules.lists import _entries
from rules.lists._effects import Throw
from rules.lists._entries import DEAREST, MOST_XP
from rules.lists._model import (
    Bargain,
    EquipmentList,
    Listing,
    Rank,
    Rule,
    WarbandList,
    WarriorClass,
)
from rules.lists._table import Table
from rules.lists._vocabulary import PEOPLES, SKILL_LISTS
from rules.names import stem

_LARGEST_WARBAND = 50
_MOST_CLASSES = 20
_EXPLORATION_ROWS = ("skaven", "possessed", "undead", "pious", "others")


def read_warband(top: Table, key: str, source: str, common: Mapping[str, Rule]) -> WarbandList:
    """`common` is the rules that a list may name without writing them out, keyed by stem."""
    top.allow(
        *("name", "aliases", "grade", "published", "gold", "min_size", "max_size", "counts_as"),
        *("explores_as", "authority", "rules", "barred_skills", "given_names", "unsure"),
        *("class", "equipment", "rule", "skill", "item", "lore", "race", "market", "hired_swords"),
    )
    market = top.table("market")
    market.allow("also_sold", "never_sold", "bargains")
    hired = top.table("hired_swords")
    hired.allow("hires", "perhaps_hires")
    kind = WarbandList(
        key=key,
        source=source,
        name=top.name("name"),
        aliases=top.names("aliases"),
        grade=top.name("grade", default="club"),
        published=top.text("published", default=""),
        gold=top.number("gold", 0, DEAREST, default=500),
        min_size=top.number("min_size", 1, _LARGEST_WARBAND, default=3),
        max_size=top.number("max_size", 1, _LARGEST_WARBAND, default=15),
        counts_as=top.choices("counts_as", PEOPLES),
        explores_as=top.choice("explores_as", _EXPLORATION_ROWS, default="others"),
        authority=top.flag("authority"),
        barred_skills=top.names("barred_skills"),
        given_names=top.names("given_names"),
        unsure=top.texts("unsure"),
        classes=_classes(top, common),
        equipment=tuple(map(_equipment, _each_named_once(top.tables("equipment", most=12)))),
        rules=(
            *_entries.cited_rules(top, common),
            *map(_entries.read_rule, top.tables("rule", most=60)),
        ),
        skills=tuple(map(_entries.read_skill, _each_named_once(top.tables("skill", most=25)))),
        items=tuple(map(_entries.read_gear, _each_named_once(top.tables("item", most=40)))),
        lores=tuple(map(_entries.read_lore, _each_named_once(top.tables("lore", most=4)))),
        races=tuple(
            _entries.read_race(table, common)
            for table in _each_named_once(top.tables("race", most=8))
        ),
        also_sold=market.names("also_sold"),
        never_sold=market.names("never_sold"),
        bargains=tuple(map(_bargain, market.tables("bargains"))),
        hires=hired.names("hires"),
        perhaps_hires=hired.names("perhaps_hires"),
    )
    if kind.min_size > kind.max_size:
        raise top.error("max_size", f"must not be below min_size, which is {kind.min_size}")
    return kind


def _each_named_once(tables: list[Table]) -> list[Table]:
    taken: set[str] = set()
    for table in tables:
        names: Iterable[str] = (table.name("name"), *table.names("aliases"))
        if clash := next((name for name in names if stem(name) in taken), None):
            raise table.error("name", f'or alias "{clash}" is used twice')
        taken.update(map(stem, names))
    return tables


def _classes(top: Table, common: Mapping[str, Rule]) -> tuple[WarriorClass, ...]:
    tables = _each_named_once(top.tables("class", _MOST_CLASSES))
    classes = tuple(_class(table, common) for table in tables)
    if not any(each.hero for each in classes):
        raise top.error("class", 'is missing: a list needs a [[class]] with rank = "leader"')
    leaders = [
        table for table, each in zip(tables, classes, strict=True) if each.rank is Rank.LEADER
    ]
    if len(leaders) > 1:
        raise leaders[1].error("rank", 'can be "leader" for only one class')
    return classes


def _class(table: Table, common: Mapping[str, Rule]) -> WarriorClass:
    table.allow(
        *("name", "plural", "aliases", "rank", "profile", "rolled", "fee", "xp", "least", "most"),
        *("race", "gains_xp", "for_hire", "skill_lists", "starts_with", "barred_skills"),
        *("equipment", "gear", "bans", "caster", "rules", "given_names", "unsure"),
    )
    name = table.name("name")
    rank = Rank(table.choice("rank", tuple(Rank)))
    least = table.number("least", 0, _LARGEST_WARBAND, default=0)
    most = table.number_or_none("most", 1, _LARGEST_WARBAND)
    if rank is Rank.LEADER:
        least = least or 1
        most = most or 1
    if most is not None and least > most:
        raise table.error("least", f"must not be above most, which is {most}")
    return WarriorClass(
        name=name,
        plural=table.name("plural", default=f"{name}s"),
        aliases=table.names("aliases"),
        rank=rank,
        profile=_entries.read_profile(table, "profile"),
        rolled=_rolled(table.table("rolled")),
        fee=table.number("fee", 0, DEAREST),
        xp=table.number("xp", 0, MOST_XP, default=0),
        least=least,
        most=most,
        race=table.name("race", default=""),
        gains_xp=table.flag("gains_xp", default=True),
        for_hire=table.flag("for_hire", default=True),
        skill_lists=table.choices("skill_lists", SKILL_LISTS),
        starts_with=table.names("starts_with"),
        barred_skills=table.names("barred_skills"),
        equipment=table.names("equipment"),
        gear=table.names("gear"),
        bans=table.names("bans"),
        caster=_entries.read_caster(table),
        rules=_entries.cited_rules(table, common),
        given_names=table.names("given_names"),
        unsure=table.texts("unsure"),
    )


def _rolled(table: Table) -> tuple[tuple[str, Throw], ...]:
    table.allow(*STATS)
    return tuple((stat, dice) for stat in STATS if (dice := table.throw(stat)))


def _equipment(table: Table) -> EquipmentList:
    table.allow("name", "prices", "only", "called", "brace", "unsure")
    prices = table.table("prices")
    items = prices.names_of_keys()
    only = table.table("only")
    called = table.table("called")
    brace = table.table("brace")
    for details in (only, called, brace):
        details.allow(*items)
    listings = tuple(
        Listing(
            item=item,
            price=_entries.read_price(prices, item),
            only=only.names(item),
            called=called.name(item, default=""),
            brace=brace.number_or_none(item, 0, DEAREST),
        )
        for item in items
    )
    return EquipmentList(name=table.name("name"), listings=listings, unsure=table.texts("unsure"))


def _bargain(table: Table) -> Bargain:
    table.allow("item", "price", "dice", "rarity", "buyers", "having")
    return Bargain(
        item=table.name("item"),
        price=table.number_or_none("price", 0, DEAREST),
        dice=table.throw("dice"),
        rarity=table.number_or_none("rarity", 0, 20),
        buyers=table.names("buyers"),
        having=table.names("having"),
    )
