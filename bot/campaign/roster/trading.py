"""Buying, selling and moving gear from the roster card. An owner of 0 is the stash."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign import gold, limits
from bot.campaign.changes import changing, without
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import availability, edits, whole
from bot.rosters.entries import MOST_STASHED, fact, split_stash
from bot.rosters.roster import MOST_SHARDS, checked_hero
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.roster import Warrior
from bot.telling.record import fingerprint
from bot.telling.words import counted
from rules.injuries import Status, without_gear
from rules.items import Kind, identify
from rules.roster.market import may_be_gear, sale_price
from rules.roster.rating import warnings
from rules.roster.recruits import price_of, with_gear


@dataclass(frozen=True)
class Belonging:
    """One thing in the stash or on a warrior; on a group, the one that each of them has."""

    id: str
    owner: Warrior | None
    name: str

    @property
    def owner_id(self) -> int:
        return self.owner.id if self.owner else 0

    @property
    def copies(self) -> int:
        return (self.owner and self.owner.count) or 1


@dataclass(frozen=True)
class Holdings:
    gold: int
    owners: list[Warrior]
    belongings: list[Belonging]


def holdings(club: Club) -> Holdings:
    """What can be traded: nothing of a hired sword's or a captive's."""
    mine = club.mine()
    owners = [
        warrior
        for warrior in whole.warriors(club, mine.id)
        if not warrior.hero.hired_sword and warrior.status is not Status.CAPTIVE
    ]
    belongings = [
        Belonging(f"{owner.id if owner else 0}-{fingerprint(name)[:8]}-{n}", owner, name)
        for owner in (None, *owners)
        for name, copies in Counter(owner.hero.items if owner else mine.stash).items()
        for n in range(copies)
        if owner is None or may_be_gear(name)
    ]
    return Holdings(gold.purse(club.books, mine.id).gold, owners, belongings)


def list_warnings(club: Club) -> list[str]:
    mine = club.mine()
    return warnings(*whole.split(whole.warriors(club, mine.id)), mine.type)


def new_warnings(club: Club, before: list[str]) -> str:
    return "".join(f" ⚠️ {warning}." for warning in list_warnings(club) if warning not in before)


def pay(club: Club, edit: RosterEdit, amount: int, memo: str) -> None:
    mine = club.mine()
    has = gold.purse(club.books, mine.id).gold
    if limits.checked_gold(amount, "price") > has:
        raise Refusal(f"That costs {amount} gc, and {mine} has {has}. Sell something, or buy less.")
    gold.move(club, gold.treasury(mine.id), gold.OUTSIDE, amount, edit.cause, memo)


def stash(club: Club, edit: RosterEdit, gear: Sequence[str]) -> None:
    with changing(club, mine := club.mine(), edit.cause):
        mine.stash = (*mine.stash, *gear)
    if gear and len(mine.stash) > MOST_STASHED:
        raise Refusal(f"A stash holds {MOST_STASHED} things. Sell some first.")


def _owner(club: Club, owner_id: int) -> Warrior | None:
    if not owner_id:
        return None
    warrior = whole.my_warrior(club, owner_id)
    if warrior not in holdings(club).owners:
        raise Refusal(f"The gear of {warrior} is not yours to change.")
    return warrior


def _give(club: Club, edit: RosterEdit, owner: Warrior | None, gear: list[str]) -> None:
    if owner is None:
        stash(club, edit, gear)
        return
    availability.need_free(club, owner)
    with changing(club, owner, edit.cause):
        owner.hero = checked_hero(with_gear(owner.hero, gear))


def _take(club: Club, edit: RosterEdit, ids: Sequence[str]) -> list[str]:
    """Take these belongings from their owners, and return every copy."""
    known = {each.id: each for each in holdings(club).belongings}
    if not ids or not known.keys() >= set(ids):
        raise Refusal("Choose something that you still have. Nothing was changed.")
    taken = [known[id] for id in dict.fromkeys(ids)]
    for owner_id in dict.fromkeys(each.owner_id for each in taken):
        gear = [each.name for each in taken if each.owner_id == owner_id]
        if owner := _owner(club, owner_id):
            availability.need_free(club, owner)
            with changing(club, owner, edit.cause):
                owner.hero = without_gear(owner.hero, gear)
        else:
            with changing(club, mine := club.mine(), edit.cause):
                mine.stash = without(mine.stash, gear)
    return [each.name for each in taken for _ in range(each.copies)]


def buy(club: Club, owner_id: int, gear: list[str], price: int | None = None) -> Post:
    """One of each for every model. `price` is for one model's, in place of the list's."""
    mine, owner = club.mine(), _owner(club, owner_id)
    if not gear or any(map(fact, gear)):
        raise Refusal("Choose or type the gear to buy, and give a price only in its own box.")
    unlisted = [text for text in gear if identify(text).kind in (Kind.UNKNOWN, Kind.SKILL)]
    if price is None and unlisted:
        raise Refusal(f"No list here prices {unlisted[0]}. Buy again, and type the price.")
    each = price_of(gear, owner.hero if owner else None) if price is None else price
    total, what = each * ((owner and owner.count) or 1), ", ".join(counted(gear))
    with edits.editing(club, by_hand=False) as edit:
        pay(club, edit, total, f"bought {what}"[:200])
        _give(club, edit, owner, gear)
        edit.text = f"{mine} buys {what} for {owner or 'the stash'}: {total} gc."
    return edits.line_of(club, edit)


def sell(club: Club, ids: Sequence[str], price: int | None = None) -> Post:
    """`price` is for the lot."""
    mine = club.mine()
    with edits.editing(club, by_hand=False) as edit:
        gear = _take(club, edit, ids)
        if price is None and (unlisted := [text for text in gear if sale_price(text) is None]):
            raise Refusal(f"No list here prices {unlisted[0]}. Sell again, and type the price.")
        total = sum(sale_price(text) or 0 for text in gear) if price is None else price
        what = ", ".join(counted(gear))
        gold.move(
            club, gold.OUTSIDE, gold.treasury(mine.id), total, edit.cause, f"sold {what}"[:200]
        )
        edit.text = f"{mine} sells {what} for {total} gc."
    return edits.line_of(club, edit)


def move(club: Club, ids: Sequence[str], owner_id: int) -> Post:
    """A group takes one for each model, and makes up the number from the stash."""
    mine, owner = club.mine(), _owner(club, owner_id)
    if any(id.startswith(f"{owner_id}-") for id in ids):
        raise Refusal(f"That is with {owner or 'the stash'} already. Choose where it should go.")
    with edits.editing(club, by_hand=False) as edit:
        gear = _take(club, edit, ids)
        if owner and owner.count:
            stash(club, edit, gear)
            gear = list(dict.fromkeys(gear))
            _draw_for_each(club, edit, owner, gear)
        _give(club, edit, owner, gear)
        edit.text = f"{mine} moves {', '.join(counted(gear))} to {owner or 'the stash'}."
    return edits.line_of(club, edit)


def _draw_for_each(club: Club, edit: RosterEdit, group: Warrior, gear: list[str]) -> None:
    mine, count = club.mine(), group.count or 1
    for text in gear:
        if (have := mine.stash.count(text)) < count:
            raise Refusal(
                f"All {count} of {group} are armed alike, and there is {text} for only {have}."
                " Buy the rest for the stash first."
            )
    with changing(club, mine, edit.cause):
        mine.stash = without(mine.stash, gear * count)


def restate_treasure(club: Club, shards: int, listed: str) -> Post:
    """By hand, so no gold moves."""
    mine, things = club.mine(), tuple(split_stash(listed))
    if shards > MOST_SHARDS or len(things) > MOST_STASHED:
        raise Refusal(
            f"A warband holds {MOST_SHARDS} shards and {MOST_STASHED} things in its stash."
        )
    if (shards, sorted(things)) == (mine.shards, sorted(mine.stash)):
        raise Refusal("That changes nothing.")
    with edits.editing(club, by_hand=True) as edit:
        edit.text = f"{mine} sets its wyrdstone to {shards} (it was {mine.shards})"
        edit.text += f" and its stash to {', '.join(counted(things)) or 'nothing'}."
        with changing(club, mine, edit.cause, stated=True):
            mine.shards, mine.stash = shards, things
    return edits.line_of(club, edit)
