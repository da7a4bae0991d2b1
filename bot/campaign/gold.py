"""Gold moves only here, as transfers between accounts."""

from dataclasses import dataclass

from bot.campaign import changes
from bot.campaign.club import Club, Refusal
from bot.store.books import Books
from bot.store.changes import Change
from bot.store.entries import Entry
from bot.store.records import Cause
from bot.store.roster import Warband

OUTSIDE, JUDGE, POT = "outside", "judge", "pot"
BOOK = "book"
"""What the judge has won or lost at his prices. His fees are not in it."""
DEBT_CAUSE = "a debt"
IMPORTED, SET_BY_HAND = "imported", "set by hand"
_RESTATEMENTS = (IMPORTED, SET_BY_HAND, f"{SET_BY_HAND}, reversed")


def treasury(warband_id: int) -> str:
    return f"treasury:{warband_id}"


def escrow(warband_id: int) -> str:
    return f"escrow:{warband_id}"


def debt(warband_id: int) -> str:
    return f"debt:{warband_id}"


@dataclass(frozen=True)
class Purse:
    gold: int
    """What can be spent."""
    held: int
    owes: int

    @property
    def total(self) -> int:
        """As a roster counts it, with the stakes that are held."""
        return self.gold + self.held


def purse(books: Books, warband_id: int) -> Purse:
    accounts = treasury(warband_id), escrow(warband_id), debt(warband_id)
    crowns, held, owed = books.journal.several(*accounts)
    return Purse(crowns, held, -owed)


def move(
    club: Club, source: str, target: str, amount: int, cause: str, memo: str, *, again: bool = False
) -> None:
    """Transfer gold; a negative amount goes the other way.

    The key makes a second such transfer for the same cause fail, unless it may happen `again`.
    """
    key = f"{cause}/{memo}/{source}>{target}"
    key += f"/{club.visit.nonce}/{club.books.journal.next_id()}" if again else ""
    _post(club, key, source, target, amount, cause, memo)


def _post(
    club: Club, key: str, source: str, target: str, amount: int, cause: str, memo: str
) -> None:
    if amount < 0:
        source, target, amount = target, source, -amount
    if not amount:
        return
    club.books.journal.post(Entry(key, club.now, cause, memo, source, target, amount))
    for account, by in ((source, -amount), (target, amount)):
        kind, _, owner = account.partition(":")
        if kind in ("treasury", "escrow"):  # a roster counts held stakes as its own
            slip = int(owner), cause
            club.gold_for_slips[slip] = club.gold_for_slips.get(slip, 0) + by


def need(club: Club, warband: Warband, amount: int, otherwise: str) -> None:
    has = purse(club.books, warband.id)
    if amount and has.owes:
        raise Refusal(f"{warband} owes {has.owes} gc, and can risk none until that is paid.")
    if amount > has.gold:
        held = f" ({has.held} more is held by the judge)" if has.held else ""
        raise Refusal(f"{warband} has {has.gold} gc{held}, and this needs {amount}. {otherwise}")


def hold(club: Club, warband: Warband, amount: int, cause: str, memo: str, otherwise: str) -> None:
    need(club, warband, amount, otherwise)
    move(club, treasury(warband.id), escrow(warband.id), amount, cause, memo, again=True)


def release(club: Club, warband_id: int, amount: int, cause: str, memo: str) -> None:
    move(club, escrow(warband_id), treasury(warband_id), amount, cause, memo)


def restate(club: Club, warband: Warband, total: int, memo: str, cause: str = "the roster") -> int:
    """Take the roster's word for the warband's gold, held stakes included. Returns the old sum."""
    has = purse(club.books, warband.id)
    if total < has.held:
        raise Refusal(
            f"The judge holds {has.held} gc of yours in open wagers, so your gold cannot be"
            f" {total}. Withdraw a challenge, or wait for the duel."
        )
    by = total - has.total
    move(club, OUTSIDE, treasury(warband.id), by, cause, memo, again=True)
    club.gold_for_slips[warband.id, cause] = 0  # the roster knows already
    return has.total


def restated_since(club: Club, warband_id: int, at: float = 0, entry_id: int = 0) -> int:
    """By how much its player has lately moved its gold by hand or by an import."""
    account = treasury(warband_id)
    return sum(
        entry.amount if entry.target == account else -entry.amount
        for entry in club.books.journal.statement(account, slice(0, 30))
        if entry.at >= at and entry.id >= entry_id and entry.memo in _RESTATEMENTS
    )


def reverse(club: Club, cause: str) -> None:
    for entry in reversed(club.books.journal.caused_by(cause)):
        key, memo = f"void/{entry.id}", f"{entry.memo}, reversed"
        _post(club, key, entry.target, entry.source, entry.amount, Cause.given(cause).voided, memo)


def square(club: Club) -> None:
    """Turn an overdrawn treasury into a debt, and pay old debts from new gold."""
    for warband_id in {warband_id for warband_id, _ in club.gold_for_slips}:
        has = purse(club.books, warband_id)
        if paid := min(has.gold, has.owes):
            key = f"debt/{club.books.journal.next_id()}"
            memo = "repaid" if paid > 0 else "owed"
            _post(club, key, treasury(warband_id), debt(warband_id), paid, DEBT_CAUSE, memo)


def write_slips(club: Club) -> None:
    for (warband_id, cause), net in club.gold_for_slips.items():
        if net:
            change = Change(cause, warband_id, gold=net, text=f"{net:+} gc")
            change.text += club.why_gold_moved.get((warband_id, cause), "")
            changes.note(club, change, Cause.given(cause))
    club.gold_for_slips.clear()
