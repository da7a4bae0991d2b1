"""Who a player has asked to hire, made ready to join, with what the lists ask for him."""

import re
from dataclasses import dataclass, replace
from itertools import islice

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import _names, shop, spells, whole
from bot.rosters.entries import split_items
from bot.rosters.lines import read_warriors
from bot.store.roster import Warrior
from rules.catalogue import bounty_price
from rules.items import Kind, identify
from rules.lists import Hireling, WarriorClass, class_of, hireling_of
from rules.names import unused
from rules.roster.equipment import beyond_starting_gear
from rules.roster.recruits import filled_in

_NAME_AND_CLASS = re.compile(
    r"(?P<name>[^():]*)\((?:(?P<count>\d{1,2}) )?(?P<unit>[^()]+)\)\s*(?::(?P<gear>.*))?"
)


@dataclass(frozen=True)
class Recruit:
    """A warrior or group that is not yet stored."""

    warrior: Warrior
    price: int | None
    """For one model. None if no list prices him."""
    shards: int = 0
    """For a hired sword who is paid in wyrdstone."""
    doubts: tuple[str, ...] = ()


def class_meant(club: Club, typed: str) -> WarriorClass:
    """The class on the visitor's list that has this name, or nearly."""
    kind = club.catalogue.list_named(club.mine().type)
    if kind is None:
        raise Refusal(f"There is no list for {club.mine().type}. Type a whole hero line instead.")
    return _names.meant(
        club.catalogue.match_class(typed, kind.name),
        typed,
        missing=f"{kind.name} have no class",
        otherwise=f"Choose from: {', '.join(each.name for each in kind.classes)}.",
    )


def hireling_meant(club: Club, typed: str) -> Hireling:
    """The hired sword that has this name, or nearly."""
    return _names.meant(
        club.catalogue.match_hireling(typed),
        typed,
        missing="No list has a hired sword",
        otherwise="Type his whole hero line, with “Hired sword” in it, and his price.",
    )


def of_a_kind(
    club: Club, kind: WarriorClass | Hireling, name: str, count: int, gear: tuple[str, ...] = ()
) -> Recruit:
    """One from the lists. With no name he is given one."""
    mine = club.mine()
    if isinstance(kind, Hireling) and kind.famous:
        raise Refusal(
            f"I have no profile for {kind.name}. Type the printed one in the Name box, in this"
            f" form: “{kind.name}: M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8, Hired sword, Sword”."
        )
    is_group = isinstance(kind, WarriorClass) and not kind.hero
    comrades = [str(each) for each in club.books.heroes.with_henchmen(mine.id)]
    if name:
        name = limits.checked_text(name, "name")
    elif isinstance(kind, WarriorClass) and is_group:
        name = unused([kind.plural], comrades)
    else:
        name = _names.for_a_recruit(club, kind.name, mine.type, comrades)
    hero = replace(filled_in(kind, name, gear, mine.type, club.catalogue), leader=False)
    return _priced(club, Warrior(mine.id, hero, count=count if is_group else None))


def is_name_and_class(typed: str) -> bool:
    """Whether it reads like `Odo (Champion)` or `Pikes (3 Warriors): Spear`."""
    return _NAME_AND_CLASS.fullmatch(typed) is not None


def from_name_and_class(club: Club, typed: str, count: int, has_a_price: bool) -> Recruit:
    """The class may be one of his own list's, or a hired sword.

    Gear that no list knows is refused, unless the player `has_a_price` for the whole recruit.
    """
    written = _NAME_AND_CLASS.fullmatch(typed)
    assert written
    warband_type = club.mine().type
    unit = written["unit"]
    own = club.catalogue.match_class(unit, warband_type)
    hired = club.catalogue.match_hireling(unit)
    kind: WarriorClass | Hireling
    if not own.found and (hired.found or (hired.candidates and not own.candidates)):
        kind = hireling_meant(club, unit)
    else:
        kind = class_meant(club, unit)
    entries = split_items(written["gear"] or "")
    gear = tuple(_names.item_meant(club, text, warband_type) for text in entries)
    for text in gear:
        if not has_a_price and identify(text, catalogue=club.catalogue).kind is Kind.UNKNOWN:
            way_on = "To hire him with it, type his whole price."
            raise _names.no_price(club, text, warband_type, way_on)
    count = int(written["count"] or count)
    recruit = of_a_kind(club, kind, written["name"].strip(), max(1, count), gear)
    if count > 1 and not recruit.warrior.is_group:
        raise Refusal(f"A {kind.name} comes alone, and you asked for {count}. Nothing was hired.")
    return recruit


def from_hero_line(club: Club, line: str, count: int) -> Recruit:
    """His class says whether he is a henchman. If no list has it, a `count` above 1 does."""
    mine = club.mine()
    read = read_warriors(line)
    typed, *others = whole.warriors_in(read, mine.id)
    if others:
        raise Refusal("Hire one warrior or group at a time.")
    hero = typed.hero
    his_class = None
    if not hero.hired_sword:
        his_class = club.catalogue.match_class(hero.unit, mine.type).found
    if his_class and class_of(hero, mine.type, club.catalogue) is None:
        typed.hero = replace(hero, unit=his_class.name if his_class.hero else his_class.plural)
    elif not his_class and not typed.is_group and club.catalogue.hireling(hero.unit):
        typed.hero = replace(hero, hired_sword=True)
    is_henchman = not his_class.hero if his_class else count > 1
    if typed.count == 1:
        typed.count = count
    elif is_henchman and not (typed.is_group or hero.leader or typed.hero.hired_sword):
        # The reader's doubt was whether he is a hero, and that is settled.
        return _priced(club, replace(typed, count=count))
    return replace(_priced(club, typed), doubts=read.warnings)


def _priced(club: Club, warrior: Warrior) -> Recruit:
    hireling = hireling_of(warrior.hero)
    if hireling is None:
        return Recruit(warrior, price_of_one(club, warrior))
    if club.catalogue.club_price(hireling.name) is not None:
        return Recruit(warrior, club.catalogue.fee_of(hireling))
    return Recruit(warrior, hireling.fee + _fee_dice(club, hireling), hireling.fee_shards)


def _fee_dice(club: Club, hireling: Hireling) -> int:
    throw = hireling.fee_dice
    if throw is None:
        return 0
    everyone = club.books.heroes.of(club.mine().id)
    hired_before = sum(hireling_of(each.hero) == hireling for each in everyone)
    faces = islice(spells.judges_dice(club, hireling.name, hired_before), throw.count)
    return sum(faces) * throw.times + throw.plus


def price_of_one(club: Club, warrior: Warrior) -> int | None:
    """His fee and his gear at today's prices, or his stated cost if that is more."""
    hero = warrior.hero
    warband_type = club.mine().type
    his_class = class_of(hero, warband_type, club.catalogue)
    if his_class is None or shop.is_founding(club):
        return bounty_price(hero, warband_type, club.catalogue)
    prices = shop.Prices(club, replace(warrior, hero=replace(hero, items=())))
    bought = beyond_starting_gear(hero, warband_type, club.catalogue)
    gear_price = sum(prices.of_one(text) or 0 for text in bought)
    return max(hero.cost or 0, club.catalogue.fee_of(his_class) + gear_price)
