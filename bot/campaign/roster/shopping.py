"""The shop's card: what one warrior can buy, and buying what is picked from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign.club import Club, Refusal
from bot.campaign.roster import edits, shop, trading
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.records import Step
from bot.store.roster import Warrior

_A_DOUBLE_TAP = 10  # seconds


@dataclass(frozen=True)
class ShopView:
    """The shop as it is for one warrior or group. With no `owner`, it is for the stash."""

    held: trading.Holdings
    owner: Warrior | None
    shelves: shop.Shelves
    last_edit_id: int
    """Its menus carry this, so that a second tap on the same card buys nothing."""
    undo: RosterEdit | None


def look(club: Club, owner_id: int | None = None) -> ShopView:
    """With no `owner_id`, for whoever was last hired or equipped, or else the first hero."""
    held = trading.holdings(club)
    owner = _likeliest(club, held) if owner_id is None else trading.owner_with_id(club, owner_id)
    return ShopView(
        held=held,
        owner=owner,
        shelves=shop.Prices(club, owner).shelves(),
        last_edit_id=_last_edit_id(club),
        undo=edits.undoable(club, club.mine().id),
    )


def _likeliest(club: Club, held: trading.Holdings) -> Warrior | None:
    last = club.books.edits.latest(club.mine().id, standing=True)
    changed = (
        {change.hero_id for change in club.books.changes.caused_by(last.cause)} if last else ()
    )
    return min(held.owners, key=lambda owner: owner.id not in changed, default=None)


def _last_edit_id(club: Club) -> int:
    last = club.books.edits.latest(club.mine().id)
    return last.id if last else 0


def buy_picked(club: Club, owner_id: int, keys: Sequence[str], last_edit_id: int) -> Post:
    """Buy what was picked from the menus of `look`, at the prices that they showed."""
    again = [Step("Open the shop", "shop-of", (owner_id,))]
    if last_edit_id != _last_edit_id(club):
        raise Refusal(
            "Your roster has changed since that list was shown, so nothing more was bought.",
            steps=again,
        )
    shelves = shop.Prices(club, trading.owner_with_id(club, owner_id)).shelves()
    try:
        offers = shop.picked([*shelves.on_his_list, *shelves.common], keys)
    except Refusal as refusal:
        raise Refusal(str(refusal), steps=again) from None
    return trading.buy(club, owner_id, [text for offer in offers for text in offer.entries])


def buy_once(club: Club, owner_id: int, name: str) -> Post:
    """For the buttons of an earlier release, whose ids cannot tell a second tap from a first."""
    last = club.books.edits.latest(club.mine().id, standing=True)
    if last and club.now - last.at < _A_DOUBLE_TAP:
        for change in club.books.changes.caused_by(last.cause):
            if (change.hero_id or 0) == owner_id and change.delta.gained == (name,):
                raise Refusal(f"You have just bought {name}, so nothing more was bought.")
    return trading.buy(club, owner_id, [name])
