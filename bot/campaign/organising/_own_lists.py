"""A club's own prices and warband lists: setting, uploading and dropping them.

The organiser's text is parsed before it comes here, since that is too slow for a transaction.
"""

from dataclasses import replace

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import changed_heroes
from bot.store import _club_lists
from bot.telling._list_words import list_summary, price_lines
from rules.lists import BUNDLED, LONGEST_PRICES, Catalogue, ClubPrices, WarbandList, write_prices
from rules.lists._club_prices import prices_that_apply

MOST_OWN_LISTS = 20
LONGEST_OWN_LISTS = 200_000
"""In characters, all of a club's together."""


def catalogue_to_change(club: Club) -> Catalogue:
    """The club's lists and prices, for an organiser alone."""
    club.need_organiser()
    return club.catalogue


def add_prices(club: Club, given: ClubPrices, reason: str) -> Catalogue:
    """Add these lines to the club's. A name that is given again loses its old line."""
    old = catalogue_to_change(club).club
    if given == ClubPrices():
        raise Refusal("I found no prices in that. Write lines such as Light armour: 10.")
    named = {*dict(given.prices), *given.banned}
    kept = [(name, price) for name, price in old.prices if name not in named]
    merged = ClubPrices(
        prices=(*kept, *given.prices),
        banned=(*(name for name in old.banned if name not in named), *given.banned),
        starting_gold=old.starting_gold if given.starting_gold is None else given.starting_gold,
    )
    return set_prices(club, merged, reason)


def set_prices(club: Club, prices: ClubPrices, reason: str) -> Catalogue:
    """Make these the club's only prices, and announce what that changes."""
    old = catalogue_to_change(club)
    reason = limits.checked_reason(reason)
    if len(write_prices(prices)) > LONGEST_PRICES:
        raise Refusal(
            f"The club's prices would have more than {LONGEST_PRICES:,} characters."
            " Nothing was saved. Give only those that differ from the lists'."
        )
    new = _with_prices_that_apply(old.with_prices(prices))
    if changes := _price_changes(old.club, new.club):
        _keep(club, new)
        club.decree(f"The club's prices change. {changes}", reason)
    return club.catalogue


def upload(club: Club, kind: WarbandList, reason: str) -> Catalogue:
    """Make this list the club's own, in place of any list of the same name."""
    old = catalogue_to_change(club)
    if kind in old.own_lists:
        raise Refusal(f"That is the club's list for {kind.name} already. Nothing has changed.")
    new = old.with_list(kind)
    size = sum(len(each.source) for each in new.own_lists)
    if len(new.own_lists) > MOST_OWN_LISTS or size > LONGEST_OWN_LISTS:
        raise Refusal(
            f"A club may have {MOST_OWN_LISTS} lists of its own, with {LONGEST_OWN_LISTS:,}"
            " characters in all. Nothing was saved. To drop one, use /organiser list with no"
            " options."
        )
    news = f"The club has its own list for {list_summary(kind)}."
    return _change_lists(club, new, news, reason)


def drop(club: Club, name: str, reason: str) -> Catalogue:
    """Give up one of the club's own lists. Its warbands keep every warrior as he is."""
    old = catalogue_to_change(club)
    kind = own_list(old, name)
    new = replace(old, own_lists=tuple(each for each in old.own_lists if each != kind))
    news = f"The club drops its own list for {kind.name}."
    if BUNDLED.list_with_key(kind.key):
        news += " The usual list is used again."
    elif playing := [
        str(each) for each in club.books.warbands.playing() if old.list_named(each.type) == kind
    ]:
        news += (
            f" ⚠️ That leaves {_a_few(playing)} with no list: its special rules, prices and"
            " checks no longer apply."
        )
    return _change_lists(club, new, news, reason)


def own_list(catalogue: Catalogue, name: str) -> WarbandList:
    """Refuses a name that none of the club's own lists has."""
    for kind in catalogue.own_lists:
        if kind.name == name:
            return kind
    raise Refusal("The club has no such list of its own. /rules shows those that it has.")


def _change_lists(club: Club, catalogue: Catalogue, news: str, reason: str) -> Catalogue:
    new = _with_prices_that_apply(catalogue)
    changes = _price_changes(catalogue.club, new.club)
    _keep(club, new)
    club.decree(f"{news} {changes}".strip(), limits.checked_reason(reason))
    return new


def _with_prices_that_apply(catalogue: Catalogue) -> Catalogue:
    return catalogue.with_prices(prices_that_apply(catalogue))


def _keep(club: Club, catalogue: Catalogue) -> None:
    _club_lists.keep(club.books, catalogue)
    changed_heroes.review(club, {warband.id for warband in club.books.warbands.playing()})


def _price_changes(old: ClubPrices, new: ClubPrices) -> str:
    """Empty if there are none."""
    before = set(price_lines(old))
    added = [line for line in price_lines(new) if line not in before]
    priced = dict(new.prices)
    unpriced = [name for name, _ in old.prices if name not in priced]
    if old.starting_gold is not None and new.starting_gold is None:
        unpriced.append("starting gold")
    allowed = [name for name in old.banned if name not in new.banned]
    sentences = []
    if added:
        sentences.append(f"{_a_few(added)}.")
    if unpriced:
        sentences.append(f"Back to normal: {_a_few(unpriced)}.")
    if allowed:
        sentences.append(f"No longer banned: {_a_few(allowed)}.")
    return " ".join(sentences)


def _a_few(parts: list[str], most: int = 8) -> str:
    if len(parts) <= most:
        return "; ".join(parts)
    return f"{'; '.join(parts[:most])}; and {len(parts) - most} more in /rules"
