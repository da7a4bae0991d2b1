"""Hiring, dismissing and renaming from the roster card."""

from dataclasses import dataclass, field

from bot.campaign import gold, limits
from bot.campaign.changes import apply, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import (
    _recruits,
    availability,
    edits,
    heroes,
    hired_swords,
    new_captains,
    spells,
    trading,
    warbands,
    whole,
)
from bot.rosters.lines import has_profile
from bot.rosters.roster import MOST_IN_A_GROUP
from bot.store.changes import Delta
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.roster import Warrior
from bot.telling.words import plural
from rules.catalogue import Unit, find_type
from rules.injuries import Status
from rules.items import Kind, identify
from rules.lists import Step
from rules.postbattle.trading import VETERANS
from rules.roster import hired_swords as hirelings
from rules.roster._reminders import reminders
from rules.roster.classes import counted_as
from rules.roster.market import is_treasure, tradable
from rules.roster.numbers import size
from rules.roster.recruits import FOR_EACH_XP

_LEAST_VETERANS = 2  # what 2D6 gives at the least


@dataclass(frozen=True)
class ForHire:
    """Whom a warband can hire, at the club's prices and without those whom it bans."""

    gold: int
    classes: list[Unit]
    groups: list[tuple[Warrior, int | None]]
    """Each group, with the price of one more."""
    hired_swords: list[hirelings.HiredSword]
    terms: dict[str, str] = field(default_factory=dict)
    """What each hired sword asks, in words, by his name."""


@dataclass(frozen=True)
class Hire:
    """One of the first three, or else a line in `name`: `Odo (Champion)`, or a whole hero line."""

    unit: str = ""
    group_id: int = 0
    hired_sword: str = ""
    count: int = 1
    name: str = ""
    price: int | None = None
    """For each, in place of the list's."""


def for_hire(club: Club) -> ForHire:
    """What the form for hiring offers the visitor."""
    mine = club.mine()
    catalogue = club.catalogue
    everyone = whole.warriors(club, mine.id)
    comrades = [each.hero for each in everyone]
    swords = hirelings.for_hire(mine.type, catalogue, comrades)
    return ForHire(
        gold=gold.purse(club.books, mine.id).gold,
        classes=sorted(_classes_for_hire(club), key=lambda unit: (unit.leader, unit.hero)),
        groups=[(each, _one_more(club, each)) for each in everyone if each.is_group],
        hired_swords=[hirelings.as_hired_sword(each, catalogue) for each in swords],
        terms={
            each.name: hired_swords.terms(each, comrades, mine.type, catalogue) for each in swords
        },
    )


def _classes_for_hire(club: Club) -> list[Unit]:
    catalogue = club.catalogue
    listed = catalogue.list_named(club.mine().type)
    kind = find_type(club.mine().type, catalogue)
    if listed is None or kind is None:
        return []
    offered = {each.name for each in listed.classes if each.for_hire}
    return [u for u in kind.units if u.name in offered and not catalogue.is_banned(u.name)]


def _one_more(club: Club, group: Warrior) -> int | None:
    price = _recruits.price_of_one(club, group)
    return None if price is None else price + FOR_EACH_XP * group.hero.xp


def hire(club: Club, wish: Hire) -> Post:
    """Hire a hero, a hired sword, a new group or more for an old one, and pay for them."""
    chosen = [each for each in (wish.unit, wish.group_id, wish.hired_sword) if each]
    typed = has_profile(wish.name) or (not chosen and _recruits.is_name_and_class(wish.name))
    if len(chosen) != (0 if typed else 1):
        raise Refusal("Choose one kind of warrior, or type one hero line. Nothing was hired.")
    if wish.group_id:
        return _reinforce(club, whole.my_warrior(club, wish.group_id), wish)
    return _take_on(club, _recruit(club, wish), wish)


def _recruit(club: Club, wish: Hire) -> _recruits.Recruit:
    if wish.unit:
        his_class = _recruits.class_meant(club, wish.unit)
        return _recruits.of_a_kind(club, his_class, wish.name, wish.count)
    if wish.hired_sword:
        hireling = _recruits.hireling_meant(club, wish.hired_sword)
        return _recruits.of_a_kind(club, hireling, wish.name, wish.count)
    if has_profile(wish.name):
        return _recruits.from_hero_line(club, wish.name, wish.count)
    return _recruits.from_name_and_class(club, wish.name, wish.count, wish.price is not None)


def _take_on(club: Club, recruit: _recruits.Recruit, wish: Hire) -> Post:
    mine = club.mine()
    warrior = recruit.warrior
    _need_the_number_asked_for(warrior, wish.count)
    who = _introduced(club, warrior)
    total = (warrior.count or 1) * _price_of_each(who, recruit.price, wish)
    shards = recruit.shards if wish.price is None else 0
    before = trading.list_warnings(club)
    cautions = [*new_captains.against_hiring(club, mine, warrior.hero), *recruit.doubts]
    with edits.editing(club, by_hand=False, what=f"hiring {warrior}") as edit:
        heroes.take_on(club, warrior, edit.cause)
        trading.pay(club, edit, total, f"hired {who}")
        edit.text = f"{mine} hires {who} for {total} gc{_pay_in_shards(club, edit, shards)}."
        spells.teach(club, edit, warrior)
        hired_swords.ask_about(edit, warrior)
        edit.text += trading.new_warnings(club, before) + trading.warned(cautions)
        edit.text += _rules_of_hiring(club, warrior)
    return edits.line_of(club, edit)


def _rules_of_hiring(club: Club, recruit: Warrior) -> str:
    """Those of his that the player must apply, as words to add to the edit's text."""
    rules = reminders(Step.MUSTER, *whole.split([recruit]), club.mine().type, club.catalogue)
    return "".join(f" 📜 {rule}" for rule in rules)


def _introduced(club: Club, warrior: Warrior) -> str:
    """Such as `Odo (Champion)`, `Pikes (3 Warriors)` or `1 Rat Ogre`."""
    what = warrior.what
    if warrior.count:
        what = counted_as(warrior.count, warrior.hero.unit, club.mine().type, club.catalogue)
    if not what:
        return str(warrior)
    return what if str(warrior) == warrior.hero.unit else f"{warrior} ({what})"


def _need_the_number_asked_for(warrior: Warrior, count: int) -> None:
    if count in (1, warrior.count):
        return
    if warrior.is_group:
        raise Refusal(
            f"You typed a group of {warrior.count}, but asked to hire {count}. Nothing was hired."
        )
    raise Refusal(
        f"That is one hero, and you asked for {count}. Only henchmen come in groups."
        " Nothing was hired."
    )


def _price_of_each(who: str, listed: int | None, wish: Hire) -> int:
    price = listed if wish.price is None else wish.price
    if price is None:
        raise Refusal(f"I have no price for {who}. Hire again, and type the price.")
    return price


def _pay_in_shards(club: Club, edit: RosterEdit, shards: int) -> str:
    """Returns words to follow the gold that was paid."""
    if not shards:
        return ""
    mine = club.mine()
    if shards > mine.shards:
        raise Refusal(
            f"He asks for {shards} wyrdstone, and {mine} has {mine.shards}. To pay gold instead,"
            " hire again and type the price."
        )
    with changing(club, mine, edit.cause):
        mine.shards -= shards
    return f" and {shards} wyrdstone"


def _reinforce(club: Club, group: Warrior, wish: Hire) -> Post:
    if not group.is_group or (group.count or 0) + wish.count > MOST_IN_A_GROUP:
        raise Refusal(f"No more can join {group}.")
    if treasure := next(filter(is_treasure, group.hero.items), None):
        raise Refusal(
            f"A recruit is equipped like the rest of {group}, and nobody sells {treasure}."
            " Move it to the stash first."
        )
    who = f"{wish.count} more for {group}"
    total = wish.count * _price_of_each(who, _one_more(club, group), wish)
    before = trading.list_warnings(club)
    with edits.editing(club, by_hand=False, what=f"hiring {who}") as edit:
        with changing(club, group, edit.cause):
            apply(group, Delta({"count": wish.count}))
        trading.pay(club, edit, total, f"hired {who}")
        edit.veteran_xp = wish.count * group.hero.xp
        edit.text = f"{club.mine()} hires {who} for {total} gc."
        edit.text += trading.new_warnings(club, before) + _too_many_veterans(club, edit)
        edit.text += _rules_of_hiring(club, group)
    return edits.line_of(club, edit)


def _too_many_veterans(club: Club, edit: RosterEdit) -> str:
    """A warning only, since the pool may have been rolled at the table."""
    last = club.books.aftermaths.last_finished(edit.warband_id)
    if not (edit.veteran_xp and last and last.result):
        return ""
    hired = edit.veteran_xp + club.books.edits.veteran_xp_since(edit.warband_id, last.result.at)
    hired += last.result.report.veteran_xp
    pool = last.throw(VETERANS)
    if hired <= (sum(pool.faces) if pool else _LEAST_VETERANS):
        return ""
    rolled = f"was {sum(pool.faces)}" if pool else "has not been made. It is in the Market"
    return f" ⚠️ Its new recruits have {hired} XP in all, and the roll for veterans {rolled}."


def dismiss(club: Club, warrior_id: int, count: int | None = None) -> Post:
    """A whole group, unless a `count` is given. Their gear stays, but for a hired sword's."""
    mine = club.mine()
    warrior = whole.my_warrior(club, warrior_id)
    availability.need_free(club, warrior)
    models = warrior.count or 1
    leaving = min(count or models, models)
    gear = [] if warrior.hero.hired_sword else tradable(warrior.hero, mine.type, club.catalogue)
    before = trading.list_warnings(club)
    with edits.editing(club, by_hand=False, what=f"dismissing {warrior}") as edit:
        if leaving < models:
            with changing(club, warrior, edit.cause):
                apply(warrior, Delta({"count": -leaving}))
            edit.text = f"{mine} dismisses {leaving} of {warrior}."
        else:
            edit.text = heroes.strike_off(club, warrior, Status.RETIRED, edit.cause)
            with changing(club, warrior, edit.cause):
                warrior.hero = warrior.hero.losing(gear)
        trading.stash(club, edit, gear * leaving)
        edit.text += _where_the_gear_went(club, gear)
        edit.text += trading.new_warnings(club, before) + _too_few_left(club)
    return edits.line_of(club, edit)


def _where_the_gear_went(club: Club, gear: list[str]) -> str:
    if not gear:
        return ""
    words = " The gear goes to the stash."
    unknown = [t for t in gear if identify(t, catalogue=club.catalogue).kind is Kind.UNKNOWN]
    if unknown:
        words += f" That includes {', '.join(unknown)}, which no list here knows."
    return words


def _too_few_left(club: Club) -> str:
    mine = club.mine()
    kind = club.catalogue.list_named(mine.type)
    left = size(*whole.split(whole.warriors(club, mine.id)))
    if kind is None or left >= kind.min_size:
        return ""
    return trading.warned([f"{plural(left, 'warrior')} left, but the list needs {kind.min_size}"])


def rename(club: Club, warrior_id: int, name: str) -> Post:
    """Rename a warrior or group. An id of 0 renames the warband."""
    if warrior_id:
        return heroes.edit(club, str(whole.my_warrior(club, warrior_id)), heroes.Edit(name=name))
    mine = club.mine()
    name = limits.checked_text(name, "name")
    if name == mine.name:
        raise Refusal(f"It is called {name} already.")
    with (
        edits.editing(club, by_hand=True, what="the new name") as edit,
        changing(club, mine, edit.cause),
    ):
        edit.text = f"{mine} is renamed {name}."
        mine.in_file = {"name": mine.name} | mine.in_file
        warbands.rename(club, mine, name)
    return edits.line_of(club, edit)
