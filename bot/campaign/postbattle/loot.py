"""Taking back gear that an event gave, when a void or a correction finds it moved or sold."""

from collections import Counter
from collections.abc import Iterable

from bot.campaign import changes, gold
from bot.campaign.club import Club
from bot.campaign.roster import edits, whole
from bot.store.changes import Change
from bot.store.records import Cause, Kind
from bot.store.roster import Warband, Warrior
from rules.injuries import without_gear
from rules.roster.market import may_be_gear, sale_price


def after_a_void(club: Club, own: list[Change], why: Cause) -> list[str]:
    """Take back what an event's changes gave and their reversal did not find where it was put."""
    reversals = club.books.changes.caused_by(why)
    news = []
    for change in reversals:
        if change.hero_id and change.delta.swaps.get("enlisted") == (True, False):
            news += of_one_who_never_joined(club, club.books.heroes.get(change.hero_id))
    for warband_id in dict.fromkeys(change.warband_id for change in own):
        left = _net_gain(change for change in (*own, *reversals) if change.warband_id == warband_id)
        news += take_back(club, club.warband(warband_id), left.elements(), own[0].id, why)
    return news


def of_one_who_never_joined(club: Club, warrior: Warrior) -> list[str]:
    """Gear that he was given goes to the stash, and gear that he came with is taken back."""
    made = club.books.changes.to_hero(warrior.id, after=0)
    trades = [change for change in made if change.event_kind is Kind.EDIT and not change.undone]
    if not trades:
        return []
    warband = club.warband(warrior.warband_id)
    # A cause of its own, since a later void of the event must not reverse this too.
    why = Cause(f"the gear of {warrior}")
    net = _net_gain(trades)
    carried = (net & Counter(warrior.hero.items)).elements()
    given = [thing for thing in carried if may_be_gear(thing, club.catalogue)]
    with changes.changing(club, warband, why):
        warband.stash = (*warband.stash, *given)
    edits.end_undo(club, warband.id)
    news = [f"{thing} goes from {warrior} to the stash." for thing in given]
    joining = club.books.changes.all_to_hero(warrior.id, after=0)[0]  # a void has undone it
    return news + take_back(club, warband, (-net).elements(), joining.id, why)


def _net_gain(made: Iterable[Change]) -> Counter[str]:
    net: Counter[str] = Counter()
    for change in made:
        net.update(change.delta.gained)
        net.subtract(change.delta.lost)
    return net


def take_back(
    club: Club, warband: Warband, things: Iterable[str], given_in: int, why: Cause
) -> list[str]:
    """Take each thing from whoever has it now, or else charge what it was sold for.

    `given_in` is the change that gave them. Returns a sentence for each.
    """
    gear = [thing for thing in things if may_be_gear(thing, club.catalogue)]
    if not gear:
        return []
    since = club.books.changes.to_warband_from(warband.id, given_in + 1)
    trades = [change for change in since if change.event_kind is Kind.EDIT]
    sales = _sales(club, warband, trades)
    news = [_take_one(club, warband, thing, since, sales, why) for thing in gear]
    if trades:
        edits.end_undo(club, warband.id)  # or undoing the move or sale would bring it back
    return news


def _take_one(
    club: Club,
    warband: Warband,
    thing: str,
    since: list[Change],
    sales: list[tuple[str, int]],
    why: Cause,
) -> str:
    """A sale that this charges for is struck off `sales`."""
    receivers = {change.hero_id for change in since if thing in change.delta.gained}
    if None in receivers and thing in warband.stash:
        with changes.changing(club, warband, why):
            warband.stash = changes.without(warband.stash, [thing])
        return f"{thing} is taken from the stash of {warband}."

    holders = [
        warrior
        for warrior in whole.warriors(club, warband.id)
        if warrior.id in receivers and thing in warrior.hero.items
    ]
    if alone := next(filter(_is_one_model, holders), None):
        with changes.changing(club, alone, why):
            alone.hero = without_gear(alone.hero, [thing])
        return f"{thing} is taken from {alone}."

    if sale := next((sale for sale in sales if sale[0] == thing), None):
        sales.remove(sale)
        _, price = sale
        _charge(club, warband, thing, price, why)
        return f"{thing} was sold, so {warband} pays back {price} gc."
    if holders:
        price = sale_price(thing, warband.type, club.catalogue) or 0
        _charge(club, warband, thing, price, why)
        return f"All of {holders[0]} are armed alike, so they keep {thing} for {price} gc."
    return f"{warband} no longer has {thing} to give back."


def _is_one_model(warrior: Warrior) -> bool:
    return warrior.count in (None, 1)


def _sales(club: Club, warband: Warband, trades: list[Change]) -> list[tuple[str, int]]:
    """Each thing that these edits sold, with what it fetched."""
    sold: dict[str, list[str]] = {}
    for change in trades:
        sold.setdefault(change.cause, []).extend(change.delta.lost)
    sales = []
    for cause, things in sold.items():
        fetched = gold.net(club.books.journal.caused_by(cause), gold.treasury(warband.id))
        if fetched <= 0:
            continue
        for thing in things:
            listed = sale_price(thing, warband.type, club.catalogue)
            if len(things) == 1 or listed is None:
                sales.append((thing, fetched // len(things)))
            else:
                sales.append((thing, min(listed, fetched)))
    return sales


def _charge(club: Club, warband: Warband, thing: str, price: int, why: Cause) -> None:
    memo = f"in place of {thing}"[:200]
    gold.move(club, gold.treasury(warband.id), gold.OUTSIDE, price, why, memo, again=True)
