"""A warband's gold, movement by movement, and its bets."""

import csv
import io
from datetime import UTC, datetime

from bot.campaign import gold, muster
from bot.campaign.club import Club
from bot.campaign.listing import PAGE, Listing, day, paged, rows_of
from bot.store import records as r
from bot.telling.aftermath import names


def _movement(entry: r.Entry, account: str) -> tuple[int, int]:
    if entry.target == account:
        return entry.amount, entry.target_balance
    return -entry.amount, entry.source_balance


def ledger(club: Club, warband_id: int, page: int) -> Listing:
    account, lines = gold.treasury(warband_id), []
    for entry in club.books.journal.statement(account, rows_of(page)):
        change, balance = _movement(entry, account)
        lines.append(f"{change:+} → {balance} gc · {entry.cause}: {entry.memo} · {day(entry.at)}")
    intro = purse_words(gold.purse(club.books, warband_id))
    return paged(f"Ledger of {club.warband(warband_id)}", lines, intro, warband_id)


def ledger_named(club: Club, name: str | None) -> Listing:
    return ledger(club, muster.find_warband(club, name).id, 0)


def purse_words(purse: gold.Purse) -> str:
    held = f" · {purse.held} held by the judge" if purse.held else ""
    return f"{purse.gold} gc{held}" + (f" · owes {purse.owes} gc" if purse.owes else "")


def ledger_csv(club: Club, warband_id: int) -> bytes:
    def text(value: str) -> str:
        return f"'{value}" if value[:1] in "=+-@" else value  # or a spreadsheet would run it

    account, name, out = gold.treasury(warband_id), club.warband(warband_id).name, io.StringIO()
    rows = csv.writer(out)
    rows.writerow(["entry", "time (UTC)", "warband", "cause", "what", "change", "balance"])
    for entry in reversed(club.books.journal.statement(account, slice(0, 100_000))):
        when = f"{datetime.fromtimestamp(entry.at, UTC):%Y-%m-%d %H:%M:%S}"
        words = map(text, (name, entry.cause, entry.memo))
        rows.writerow([entry.id, when, *words, *_movement(entry, account)])
    return out.getvalue().encode("utf-8-sig")


def betting_record(club: Club) -> Listing:
    mine = club.mine()

    def line(bet: r.Bet) -> tuple[str, None]:
        hero = names(club.books.duels.get(bet.duel_id).terms)[bet.side]
        net = (bet.paid or 0) - bet.amount
        end = "open" if bet.paid is None else f"{net:+} gc" if net else "stake back"
        return f"Duel {bet.duel_id}: {bet.amount} gc on {hero}, {end}", None

    placed = [bet for bet in club.books.bets.open() if bet.warband_id == mine.id]
    intro = f"Won {mine.bets_won}, lost {mine.bets_lost}, {mine.bets_net:+} gc in all."
    lines = [line(bet) for bet in placed + club.books.bets.latest(mine.id, PAGE)]
    return Listing(f"Bets of {mine}", lines, intro)
