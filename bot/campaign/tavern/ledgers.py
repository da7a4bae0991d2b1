"""A warband's gold, movement by movement, and its bets."""

import csv
import io
from datetime import UTC, datetime

from bot.campaign import gold, lookups
from bot.campaign.betting import price_bets, punters
from bot.campaign.club import Club
from bot.campaign.events import kinds
from bot.campaign.games import dates
from bot.campaign.listing import Listing, paged, rows_of
from bot.store.betting import Bet, PriceBet
from bot.store.entries import Entry
from bot.telling.duel_words import names
from bot.telling.words import gain_words

_ENDED_OF_A_KIND = 5
_PLAINER_MEMOS = {
    "a punter's purse": "a betting purse",
    "the pot": "the stakes won",
    gold.FOUNDING: "starting gold",
}
"""The journal is sealed and keeps its own words, so these are put in only where it is shown."""


def _plainer(memo: str) -> str:
    """What follows a comma stays, as in `the pot, reversed`."""
    subject, comma, rest = memo.partition(",")
    return _PLAINER_MEMOS.get(subject, subject) + comma + rest


def _movement(entry: Entry, account: str) -> tuple[int, int]:
    """By how much this entry changed the account, and the balance that it left."""
    if entry.target == account:
        return entry.amount, entry.target_balance
    return -entry.amount, entry.source_balance


def _statement(club: Club, account: str, page: int) -> list[str]:
    lines = []
    for entry in club.books.journal.statement(account, rows_of(page)):
        change, balance = _movement(entry, account)
        what = f"{_plainer(entry.cause)}: {_plainer(entry.memo)}"
        day = dates.day_in_words(club, entry.at)
        lines.append(f"{change:+} → {balance} gc · {what} · {day}")
    return lines


def ledger(club: Club, warband_id: int, page: int) -> Listing:
    """One page of a warband's ledger, newest first."""
    lines = _statement(club, gold.treasury(warband_id), page)
    intro = f"Now {purse_words(gold.purse(club.books, warband_id))}"
    return paged(f"Ledger of {club.warband(warband_id)}", lines, intro, warband_id)


def ledger_named(club: Club, name: str | None) -> Listing:
    """The first page of the ledger of this warband, or of the visitor's own."""
    warband = punters.mine(club) if name is None else lookups.find_warband(club, name)
    return ledger(club, warband.id, 0)


def purse_words(purse: gold.Purse) -> str:
    """Such as `80 gc · 20 gc held by the judge`."""
    words = f"{purse.gold} gc"
    if purse.held:
        words += f" · {purse.held} gc held by the judge"
    if purse.owes:
        words += f" · owes {purse.owes} gc"
    return words


def ledger_csv(club: Club, warband_id: int) -> bytes:
    """A warband's whole ledger as a spreadsheet, oldest first."""

    def text(value: str) -> str:
        is_a_formula = value.startswith(("=", "+", "-", "@"))  # which a spreadsheet would run
        return f"'{value}" if is_a_formula else value

    account = gold.treasury(warband_id)
    name = club.warband(warband_id).name
    out = io.StringIO()
    rows = csv.writer(out)
    rows.writerow(["entry", "time (UTC)", "warband", "cause", "what", "change", "balance"])
    for entry in reversed(club.books.journal.statement(account, slice(0, 100_000))):
        when = f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%d %H:%M:%S}"
        words = map(text, (name, entry.cause, entry.memo))
        rows.writerow([entry.id, when, *words, *_movement(entry, account)])
    return out.getvalue().encode("utf-8-sig")


def bet_line(club: Club, bet: Bet | PriceBet) -> str:
    """A bet on a duel, and how it ended."""
    duel = club.books.duels.get(bet.duel_id)
    end = "open" if bet.paid is None else gain_words(bet.paid - bet.amount)
    if isinstance(bet, PriceBet):
        return f"Duel {duel.id}: {price_bets.in_words(duel, bet)}, {end}"
    return f"Duel {duel.id}: {bet.amount} gc on {names(duel.terms)[bet.side]}, {end}"


def betting_record(club: Club) -> Listing:
    """What the visitor has at stake now, and how his latest bets of each kind ended."""
    mine = punters.mine(club)
    riding = []
    ended = []
    for punter in punters.all_mine(club):
        for event in kinds.events():
            riding += event.riding(club, punter.id)
            ended += event.ridden(club, punter.id, _ENDED_OF_A_KIND)
    intro = f"Won {mine.bets_won}, lost {mine.bets_lost}, {mine.bets_net:+} gc in all."
    intro += f" You have {purse_words(gold.purse(club.books, mine.id))}."
    return Listing(f"Bets of {mine}", [(line, None) for line in [*riding, *ended]], intro)


def judges_ledger(club: Club, page: int) -> Listing:
    """One page of what the judge has won and lost at his prices."""
    lines = _statement(club, gold.BOOK, page)
    book, fees = map(club.books.journal.balance, (gold.BOOK, gold.JUDGE))
    return paged(
        "The judge's winnings", lines, f"{book:+} gc at his prices, and {fees} gc in fees."
    )
