"""Hiring, dismissing and renaming from the roster card."""

from dataclasses import dataclass

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import apply, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import availability, edits, heroes, trading, warbands, whole
from bot.rosters.lines import has_profile, read_warriors
from bot.rosters.numbers import class_named
from bot.rosters.roster import MOST_IN_A_GROUP
from bot.store.changes import Delta
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.roster import Warband, Warrior
from bot.telling.given_names import a_name_for
from rules.catalogue import Unit, bounty_price, find_type
from rules.injuries import Status
from rules.items import Kind, identify
from rules.names import plural_of, unused
from rules.postbattle.trading import VETERANS
from rules.roster.classes import type_key
from rules.roster.hired_swords import HIRED_SWORDS, HiredSword, terms_of, will_serve
from rules.roster.market import may_be_gear
from rules.roster.recruits import FOR_EACH_XP, recruit


@dataclass(frozen=True)
class ForHire:
    gold: int
    classes: list[Unit]
    groups: list[tuple[Warrior, int | None]]
    """Each group, with the price of one more."""
    hired_swords: list[HiredSword]


@dataclass(frozen=True)
class Hire:
    """One of the first three, or else a hero line in `name`."""

    unit: str = ""
    group_id: int = 0
    hired_sword: str = ""
    count: int = 1
    name: str = ""
    price: int | None = None
    """For each, in place of the list's."""


def for_hire(club: Club) -> ForHire:
    mine = club.mine()
    kind, key = find_type(mine.type), type_key(mine.type)
    return ForHire(
        gold.purse(club.books, mine.id).gold,
        sorted(kind.units if kind else (), key=lambda unit: (unit.leader, unit.hero)),
        [(w, _one_more(mine, w)) for w in whole.warriors(club, mine.id) if w.is_group],
        [each for each in HIRED_SWORDS if will_serve(each, key)],
    )


def _one_more(warband: Warband, group: Warrior) -> int | None:
    price = bounty_price(group.hero, warband.type)
    return price and price + FOR_EACH_XP * group.hero.xp


def hire(club: Club, wish: Hire) -> Post:
    mine, before = club.mine(), trading.list_warnings(club)
    if sum(map(bool, (wish.unit, wish.group_id, wish.hired_sword, has_profile(wish.name)))) != 1:
        raise Refusal("Choose one kind of warrior, or type one hero line. Nothing was hired.")
    with edits.editing(club, by_hand=False) as edit:
        if wish.group_id:
            who, count, listed = _reinforce(club, edit, wish)
        else:
            warrior, listed = _newcomer(club, mine, wish)
            if wish.count not in (1, warrior.count):
                raise Refusal(
                    f"That is one hero, and you asked for {wish.count}."
                    " Only henchmen come in numbers. Nothing was hired."
                    if not warrior.is_group
                    else f"The line has {warrior.count}, and you asked for {wish.count}."
                    " Nothing was hired."
                )
            heroes.take_on(club, warrior, edit.cause)
            count = warrior.count or 1
            who = f"{warrior} ({warrior.what})" if warrior.what else str(warrior)
        each = listed if wish.price is None else wish.price
        if each is None:
            raise Refusal(f"No list here prices {who}. Hire again, and type the price.")
        trading.pay(club, edit, count * each, f"hired {who}")
        edit.veteran_xp = (
            count * whole.my_warrior(club, wish.group_id).hero.xp if wish.group_id else 0
        )
        edit.text = f"{mine} hires {who} for {count * each} gc.{trading.new_warnings(club, before)}"
        if has_profile(wish.name) and wish.count == 1:
            edit.text += "".join(f" ⚠️ {doubt}." for doubt in read_warriors(wish.name).warnings)
        edit.text += _too_many_veterans(club, edit)
    return edits.line_of(club, edit)


def _too_many_veterans(club: Club, edit: RosterEdit) -> str:
    """A warning only, since the pool may have been rolled at the table."""
    last = club.books.aftermaths.last_finished(edit.warband_id)
    if not (edit.veteran_xp and last and last.result):
        return ""
    hired = edit.veteran_xp + club.books.edits.veteran_xp_since(edit.warband_id, last.result.at)
    hired += last.result.report.veteran_xp
    pool = last.throw(VETERANS)
    if hired <= (sum(pool.faces) if pool else 2):
        return ""
    rolled = f"was {sum(pool.faces)}" if pool else "is not made yet: see Market"
    return f" ⚠️ Its recruits bring {hired} XP, and the roll for veterans {rolled}."


def _reinforce(club: Club, edit: RosterEdit, wish: Hire) -> tuple[str, int, int | None]:
    group = whole.my_warrior(club, wish.group_id)
    if not group.is_group or (group.count or 0) + wish.count > MOST_IN_A_GROUP:
        raise Refusal(f"No more can join {group}.")
    with changing(club, group, edit.cause):
        apply(group, Delta({"count": wish.count}))
    return f"{wish.count} more for {group}", wish.count, _one_more(club.mine(), group)


def _newcomer(club: Club, mine: Warband, wish: Hire) -> tuple[Warrior, int | None]:
    """With his list price."""
    if has_profile(wish.name):
        typed = _typed(mine, wish)
        kind = terms_of(typed.hero)
        return typed, kind.fee if kind else bounty_price(typed.hero, mine.type)
    taken = list(map(str, club.books.heroes.with_henchmen(mine.id)))
    name = limits.checked_text(wish.name, "name") if wish.name else ""
    if wish.hired_sword:
        sword = lookups.pick(wish.hired_sword, [(k.name, k) for k in HIRED_SWORDS], "Nobody is")
        return Warrior(mine.id, sword.recruit(name or a_name_for(sword.race, "", taken))), sword.fee
    unit = lookups.pick(wish.unit, [(u.name, u) for u in for_hire(club).classes], "No class is")
    if unit.hero:
        hero = recruit(unit, name or a_name_for(unit.race, mine.type, taken))
        return Warrior(mine.id, hero), unit.cost
    model = recruit(unit, name or unused([plural_of(unit.name)], taken))
    return Warrior(mine.id, model, count=wish.count), unit.cost


def _typed(mine: Warband, wish: Hire) -> Warrior:
    """The form's number makes a group of any line that is not plainly a hero's."""
    typed, *others = whole.warriors_in(read_warriors(wish.name), mine.id)
    if others:
        raise Refusal("Hire one warrior or group at a time.")
    unit = class_named(typed.hero.unit, mine.type)
    one_of_a_kind = typed.hero.leader or typed.hero.hired_sword or (unit and unit.hero)
    if wish.count > 1 and (typed.count == 1 or not (typed.is_group or one_of_a_kind)):
        typed.count = wish.count
    return typed


def dismiss(club: Club, warrior_id: int, count: int | None = None) -> Post:
    """A whole group, unless a `count` is given. Their gear stays, but for a hired sword's."""
    mine, warrior = club.mine(), whole.my_warrior(club, warrior_id)
    availability.need_free(club, warrior)
    leaving = min(count or MOST_IN_A_GROUP, warrior.count or 1)
    gear = [text for text in warrior.hero.items if may_be_gear(text)]
    if "Dagger" in gear:
        gear.remove("Dagger")  # it was free, and goes with him
    gear = [] if warrior.hero.hired_sword else gear
    with edits.editing(club, by_hand=False) as edit:
        if leaving < (warrior.count or 1):
            with changing(club, warrior, edit.cause):
                apply(warrior, Delta({"count": -leaving}))
            edit.text = f"{mine} dismisses {leaving} of {warrior}."
        else:
            edit.text = heroes.strike_off(club, warrior, Status.RETIRED, edit.cause)
            with changing(club, warrior, edit.cause):
                warrior.hero = warrior.hero.losing(gear)
        trading.stash(club, edit, gear * leaving)
        edit.text += " The gear goes to the stash." if gear else ""
        if unknown := [text for text in gear if identify(text).kind is Kind.UNKNOWN]:
            edit.text += f" That includes {', '.join(unknown)}, which no list here knows."
    return edits.line_of(club, edit)


def rename(club: Club, warrior_id: int, name: str) -> Post:
    """0 renames the warband."""
    if warrior_id:
        return heroes.edit(club, str(whole.my_warrior(club, warrior_id)), heroes.Edit(name=name))
    mine, name = club.mine(), limits.checked_text(name, "name")
    if name == mine.name:
        raise Refusal(f"It is called {name} already.")
    with edits.editing(club, by_hand=True) as edit, changing(club, mine, edit.cause):
        edit.text = f"{mine} is renamed {name}."
        mine.in_file = {"name": mine.name} | mine.in_file
        warbands.rename(club, mine, name)
    return edits.line_of(club, edit)
