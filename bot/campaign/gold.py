"""Gold moves only here, as transfers between accounts.

Each warband has three: its treasury, its escrow (stakes that the judge holds) and its debt.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from bot.campaign import changes
from bot.campaign.club import Club, Refusal
from bot.store.books import Books
from bot.store.changes import Change
from bot.store.entries import Entry
from bot.store.records import Cause
from bot.store.roster import Warband

OUTSIDE = "outside"
"""The world beyond the club, which pays income and takes the price of whatever is bought."""
JUDGE = "judge"
"""His fees."""
POT = "pot"
"""Stakes on their way from the losers to the winners."""
BOOK = "book"
"""What the judge has won or lost at his prices. His fees are not in it."""
DEBT_CAUSE = "a debt"
THE_ROSTER = "the roster"
"""The cause of a founding's or an import's gold."""

# The memos of gold that a player gives himself.
FOUNDING = "founding purse"
IMPORTED = "imported"
SET_BY_HAND = "set by hand"
MENDED = "corrected"


def treasury(warband_id: int) -> str:
    """The account of the gold that a warband can spend."""
    return f"treasury:{warband_id}"


def escrow(warband_id: int) -> str:
    """The account of a warband's stakes, while the judge holds them."""
    return f"escrow:{warband_id}"


def debt(warband_id: int) -> str:
    """The account of what a warband owes. Its balance is negative while it does."""
    return f"debt:{warband_id}"


@dataclass(frozen=True)
class Purse:
    """A warband's gold at one moment."""

    gold: int
    """What can be spent."""
    held: int
    owes: int

    @property
    def total(self) -> int:
        """As a roster counts it, with the stakes that are held."""
        return self.gold + self.held


def purse(books: Books, warband_id: int) -> Purse:
    """What a warband has, has staked and owes."""
    accounts = treasury(warband_id), escrow(warband_id), debt(warband_id)
    crowns, held, owed = books.journal.several(*accounts)
    return Purse(gold=crowns, held=held, owes=-owed)


def purses(books: Books, warband_ids: Collection[int]) -> dict[int, Purse]:
    """The purse of each, by its id."""
    accounts = (account(id) for id in warband_ids for account in (treasury, escrow, debt))
    books.journal.several(*accounts)  # one query, whose answers the journal keeps
    return {id: purse(books, id) for id in warband_ids}


def net(entries: Iterable[Entry], account: str) -> int:
    """What these transfers to and from an account brought it, all told."""
    return sum(entry.amount if entry.target == account else -entry.amount for entry in entries)


def move(
    club: Club, source: str, target: str, amount: int, cause: str, memo: str, *, again: bool = False
) -> None:
    """Transfer gold; a negative amount goes the other way.

    The key makes a second such transfer for the same cause fail, unless it may happen `again`.
    """
    key = f"{cause}/{memo}/{source}>{target}"
    if again:
        key += f"/{club.visit.nonce}/{club.books.journal.next_id()}"
    _post(club, key, source=source, target=target, amount=amount, cause=cause, memo=memo)


def _post(
    club: Club, key: str, *, source: str, target: str, amount: int, cause: str, memo: str
) -> None:
    if amount == 0:
        return
    if amount < 0:
        source, target = target, source
        amount = -amount
    club.books.journal.post(
        Entry(key, at=club.now, cause=cause, memo=memo, source=source, target=target, amount=amount)
    )
    for account, by in ((source, -amount), (target, amount)):
        kind, _, owner = account.partition(":")
        if kind in ("treasury", "escrow"):  # a roster counts held stakes as its own
            slip = int(owner), cause
            club.gold_for_slips[slip] = club.gold_for_slips.get(slip, 0) + by


def keep_off_the_slip(club: Club, warband_id: int, cause: str) -> None:
    """The gold that this cause has just moved is in the player's own roster already."""
    club.gold_for_slips[warband_id, cause] = 0


def need(club: Club, warband: Warband, amount: int, otherwise: str) -> None:
    """Refuse unless the warband can risk this much. `otherwise` says what it can do instead."""
    has = purse(club.books, warband.id)
    if amount and has.owes:
        raise Refusal(f"{warband} owes {has.owes} gc, and can risk none until that is paid.")
    if amount > has.gold:
        held = f" ({has.held} more is held by the judge)" if has.held else ""
        raise Refusal(f"{warband} has {has.gold} gc{held}, and this needs {amount}. {otherwise}")


def hold(club: Club, warband: Warband, amount: int, cause: str, memo: str, otherwise: str) -> None:
    """The judge takes a stake into escrow, or refuses as `need` does."""
    need(club, warband, amount, otherwise)
    move(club, treasury(warband.id), escrow(warband.id), amount, cause, memo, again=True)


def release(club: Club, warband_id: int, amount: int, cause: str, memo: str) -> None:
    """The judge hands a stake back."""
    move(club, escrow(warband_id), treasury(warband_id), amount, cause, memo)


def pay_at_a_price(club: Club, cause: str, punter_id: int, amount: int, paid: int) -> None:
    """The judge takes a held bet that was placed at his price, and pays this much back."""
    memo = "bet returned" if paid == amount else "bet won at a price"
    move(club, escrow(punter_id), BOOK, amount, cause, "bet at a price", again=True)
    move(club, BOOK, treasury(punter_id), paid, cause, memo, again=True)


def restate(club: Club, warband: Warband, total: int, memo: str, cause: str = THE_ROSTER) -> int:
    """Take the roster's word for the warband's gold, held stakes included. Returns the old sum."""
    has = purse(club.books, warband.id)
    if total < has.held:
        raise Refusal(
            f"The judge holds {has.held} gc of yours in stakes and bets, so your gold cannot be"
            f" {total}. Withdraw a challenge, or wait for the duel."
        )
    by = total - has.total
    move(club, OUTSIDE, treasury(warband.id), by, cause, memo, again=True)
    keep_off_the_slip(club, warband.id, cause)
    return has.total


def reverse(club: Club, cause: str) -> None:
    """Send back every transfer that had this cause, the latest first."""
    for entry in reversed(club.books.journal.caused_by(cause)):
        _post(
            club,
            f"void/{entry.id}",
            source=entry.target,
            target=entry.source,
            amount=entry.amount,
            cause=Cause.given(cause).voided,
            memo=f"{entry.memo}, reversed",
        )


def square(club: Club) -> None:
    """Turn an overdrawn treasury into a debt, and pay old debts from new gold."""
    for warband_id in {warband_id for warband_id, _ in club.gold_for_slips}:
        has = purse(club.books, warband_id)
        paid = min(has.gold, has.owes)  # negative if it is overdrawn
        if paid:
            _post(
                club,
                f"debt/{club.books.journal.next_id()}",
                source=treasury(warband_id),
                target=debt(warband_id),
                amount=paid,
                cause=DEBT_CAUSE,
                memo="repaid" if paid > 0 else "owed",
            )


def write_slips(club: Club) -> None:
    """Record the net gold that each cause has moved for each warband, as one line of its slip."""
    for (warband_id, cause), net in club.gold_for_slips.items():
        if net:
            change = Change(cause, warband_id, gold=net, text=f"{net:+} gc")
            change.text += club.why_gold_moved.get((warband_id, cause), "")
            changes.note(club, change, Cause.given(cause))
    club.gold_for_slips.clear()
