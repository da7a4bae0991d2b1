"""Buying, selling and moving gear from the roster card. An owner of 0 is the stash."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.campaign import gold, limits
from bot.campaign.changes import changing, without
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import _names, availability, edits, shop, spells, whole
from bot.rosters.entries import MOST_STASHED, fact, split_stash
from bot.rosters.roster import MOST_SHARDS, checked_hero
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.records import Step
from bot.store.roster import Warband, Warrior
from bot.telling.record import fingerprint
from bot.telling.words import counted
from rules.injuries import Status, without_gear
from rules.roster.first_spells import is_spell
from rules.roster.market import is_treasure, tradable
from rules.roster.rating import warnings
from rules.roster.recruits import with_gear

_LONGEST_MEMO = 200


@dataclass(frozen=True)
class Belonging:
    """One thing in the stash or on a warrior; on a group, the one that each of them has."""

    id: str
    owner: Warrior | None
    name: str
    worth: int | None = None
    """What one copy sells for. Only `for_sale` works it out."""

    @property
    def owner_id(self) -> int:
        return self.owner.id if self.owner else 0

    @property
    def copies(self) -> int:
        return _models(self.owner)


@dataclass(frozen=True)
class Holdings:
    """A warband's gold, and what it can trade."""

    gold: int
    owners: list[Warrior]
    belongings: list[Belonging]


def _models(owner: Warrior | None) -> int:
    return owner.count if owner and owner.count else 1


def _owners(club: Club) -> list[Warrior]:
    return [
        warrior
        for warrior in whole.warriors(club, club.mine().id)
        if not warrior.hero.hired_sword and warrior.status is not Status.CAPTIVE
    ]


def holdings(club: Club) -> Holdings:
    """What can be traded: nothing of a hired sword's or a captive's, and no free dagger."""
    return _holdings(club, priced=False)


def for_sale(club: Club) -> Holdings:
    """As `holdings`, with what each thing would fetch."""
    return _holdings(club, priced=True)


def _holdings(club: Club, priced: bool) -> Holdings:
    mine = club.mine()
    owners = _owners(club)
    belongings = []
    for owner in (None, *owners):
        gear = tradable(owner.hero, mine.type, club.catalogue) if owner else mine.stash
        prices = shop.Prices(club, owner) if priced and gear else None
        for name, copies in Counter(gear).items():
            id = f"{owner.id if owner else 0}-{fingerprint(name)[:8]}"
            worth = prices.of_a_sale(name) if prices else None
            belongings += [Belonging(f"{id}-{n}", owner, name, worth) for n in range(copies)]
    return Holdings(gold.purse(club.books, mine.id).gold, owners, belongings)


def list_warnings(club: Club) -> list[str]:
    """What about the visitor's warband breaks its list."""
    mine = club.mine()
    heroes, groups = whole.split(whole.warriors(club, mine.id))
    return warnings(heroes, groups, mine.type, club.catalogue)


def new_warnings(club: Club, before: list[str]) -> str:
    """The warnings that an edit has brought, as words to add to its text."""
    return warned(warning for warning in list_warnings(club) if warning not in before)


def warned(cautions: Iterable[str]) -> str:
    """These warnings as words to add to an edit's text."""
    return "".join(f" ⚠️ {caution}." for caution in dict.fromkeys(cautions))


def pay(club: Club, edit: RosterEdit, amount: int, memo: str) -> None:
    """Pay from the visitor's gold, or refuse if it is short."""
    mine = club.mine()
    has = gold.purse(club.books, mine.id).gold
    if limits.checked_gold(amount, "price") > has:
        raise Refusal(
            f"That costs {amount} gc, and {mine} has {has} gc. Sell something, or buy less."
        )
    gold.move(club, gold.treasury(mine.id), gold.OUTSIDE, amount, edit.cause, memo)


def stash(club: Club, edit: RosterEdit, gear: Sequence[str]) -> None:
    """Put gear in the visitor's stash, or refuse if it is full."""
    mine = club.mine()
    with changing(club, mine, edit.cause):
        mine.stash = (*mine.stash, *gear)
    if gear and len(mine.stash) > MOST_STASHED:
        raise Refusal(f"A stash holds {MOST_STASHED} things. Sell some first.")


def owner_with_id(club: Club, owner_id: int) -> Warrior | None:
    """The visitor's warrior or group whose gear he may change. None for the stash."""
    if not owner_id:
        return None
    warrior = whole.my_warrior(club, owner_id)
    if warrior not in _owners(club):
        raise Refusal(f"The gear of {warrior} is not yours to change.")
    return warrior


def _give(club: Club, edit: RosterEdit, owner: Warrior | None, gear: list[str]) -> None:
    if owner is None:
        stash(club, edit, gear)
        return
    availability.need_free(club, owner)
    if owner.is_group and (treasure := next(filter(is_treasure, gear), None)):
        raise Refusal(f"Henchmen cannot carry {treasure}. Give it to a hero, or to the stash.")
    with changing(club, owner, edit.cause):
        owner.hero = checked_hero(with_gear(owner.hero, gear, club.mine().type, club.catalogue))


def _chosen(held: Holdings, ids: Sequence[str]) -> list[Belonging]:
    known = {each.id: each for each in held.belongings}
    if not ids or not known.keys() >= set(ids):
        raise Refusal("Choose something that you still have. Nothing was changed.")
    return [known[id] for id in dict.fromkeys(ids)]


def _every_copy(things: Sequence[Belonging]) -> list[str]:
    return [each.name for each in things for _ in range(each.copies)]


def _take(club: Club, edit: RosterEdit, things: Sequence[Belonging]) -> None:
    mine = club.mine()
    for owner_id in dict.fromkeys(each.owner_id for each in things):
        gear = [each.name for each in things if each.owner_id == owner_id]
        if owner := owner_with_id(club, owner_id):
            availability.need_free(club, owner)
            with changing(club, owner, edit.cause):
                owner.hero = without_gear(owner.hero, gear)
        else:
            with changing(club, mine, edit.cause):
                mine.stash = without(mine.stash, gear)


def buy(club: Club, owner_id: int, gear: list[str], price: int | None = None) -> Post:
    """One of each for every model. `price` is for one model's, in place of the list's."""
    mine = club.mine()
    owner = owner_with_id(club, owner_id)
    if not gear or any(map(fact, gear)):
        raise Refusal("Choose or type the gear to buy, and give a price only in its own box.")
    gear = [_names.item_meant(club, text, mine.type) for text in gear]
    for text in gear:
        if is_spell(text, mine.type, club.catalogue):
            raise Refusal(f"{text} is a spell, which is learnt and never bought.")
    prices = shop.Prices(club, owner)
    cautions = [bar for text in gear if (bar := prices.bar_on(text))]
    if price is None:
        price = prices.of(gear)
        cautions = [caution for text in gear for caution in prices.warnings_on(text)]
    total = price * _models(owner)
    what = ", ".join(counted(gear))
    before = list_warnings(club)
    with edits.editing(club, by_hand=False, what=f"buying {what}") as edit:
        pay(club, edit, total, f"bought {what}"[:_LONGEST_MEMO])
        had_spells = owner is not None and bool(spells.entries_of(club, owner))
        lacked_spells = owner is not None and spells.lacking(club, owner)
        _give(club, edit, owner, gear)
        edit.text = f"{mine} buys {what} for {owner or 'the stash'}: {total} gc."
        if owner and not (had_spells or lacked_spells):  # he may have paid to become a wizard
            spells.teach(club, edit, owner)
        edit.text += new_warnings(club, before) or warned(cautions)
    return edits.line_of(club, edit)


def sell(club: Club, ids: Sequence[str], price: int | None = None) -> Post:
    """Sell belongings, at half price. `price` is for the lot, in place of that."""
    mine = club.mine()
    things = _chosen(for_sale(club), ids)
    if price is None:
        for each in things:
            if each.worth is None:
                raise Refusal(f"I have no price for {each.name}. Sell again, and type the price.")
        price = sum(each.copies * (each.worth or 0) for each in things)
    what = ", ".join(counted(_every_copy(things)))
    with edits.editing(club, by_hand=False, what=f"selling {what}") as edit:
        _take(club, edit, things)
        memo = f"sold {what}"[:_LONGEST_MEMO]
        gold.move(club, gold.OUTSIDE, gold.treasury(mine.id), price, edit.cause, memo)
        edit.text = f"{mine} sells {what} for {price} gc."
    return edits.line_of(club, edit)


def move(club: Club, ids: Sequence[str], owner_id: int) -> Post:
    """Move belongings. A group takes one for each model, and makes up the number from the stash."""
    mine = club.mine()
    owner = owner_with_id(club, owner_id)
    things = _chosen(holdings(club), ids)
    if any(each.owner_id == owner_id for each in things):
        raise Refusal(f"That is with {owner or 'the stash'} already. Choose where it should go.")
    gear = _every_copy(things)
    before = list_warnings(club)
    with edits.editing(club, by_hand=False, what=f"moving {', '.join(counted(gear))}") as edit:
        _take(club, edit, things)
        if owner and owner.is_group:
            stash(club, edit, gear)
            gear = list(dict.fromkeys(gear))
            _draw_for_each(club, edit, owner, gear)
        _give(club, edit, owner, gear)
        edit.text = f"{mine} moves {', '.join(counted(gear))} to {owner or 'the stash'}."
        edit.text += new_warnings(club, before)
    return edits.line_of(club, edit)


def _draw_for_each(club: Club, edit: RosterEdit, group: Warrior, gear: list[str]) -> None:
    mine = club.mine()
    count = _models(group)
    for text in gear:
        if (have := mine.stash.count(text)) < count:
            raise Refusal(
                f"All {count} of {group} are armed alike, and there is {text} for only {have}."
                " Buy the rest for the stash first."
            )
    with changing(club, mine, edit.cause):
        mine.stash = without(mine.stash, gear * count)


def treasure_stamp(warband: Warband) -> str:
    """Changes with its wyrdstone and stash, so that a form which was open meanwhile is refused."""
    return fingerprint([warband.shards, warband.stash])[:10]


def restate_treasure(club: Club, shards: int, listed: str | None, stamp: str | None = None) -> Post:
    """Set the wyrdstone and, if it is `listed`, the stash by hand. No gold moves."""
    mine = club.mine()
    if stamp not in (None, treasure_stamp(mine)):
        raise Refusal(
            "The treasure changed while the form was open, so nothing was saved.",
            steps=[Step("Correct it as it is now", "treasure")],
        )
    things = mine.stash if listed is None else tuple(split_stash(listed))
    if shards > MOST_SHARDS or len(things) > MOST_STASHED:
        raise Refusal(
            f"A warband can keep at most {MOST_SHARDS} shards, and {MOST_STASHED} things in its"
            " stash."
        )
    if shards == mine.shards and sorted(things) == sorted(mine.stash):
        raise Refusal("That changes nothing.")
    with edits.editing(club, by_hand=True, what="correcting the treasure") as edit:
        edit.text = f"{mine} sets its wyrdstone to {shards} (it was {mine.shards})"
        edit.text += f" and its stash to {', '.join(counted(things)) or 'nothing'}."
        with changing(club, mine, edit.cause, stated=True):
            mine.shards = shards
            mine.stash = things
    return edits.line_of(club, edit)
