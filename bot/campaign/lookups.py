"""What players look up: the ledger, histories, the slip, and what applies before a game."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.campaign import battles, gold, muster, verdicts
from bot.campaign.club import Club, Refusal
from bot.store import records as r
from bot.telling.aftermath import STATUS_WORDS, WEAPON_NAMES, plural
from bot.telling.watch import conduct_words, price_words
from rules.catalogue import total_cost
from rules.injuries import Status
from rules.psychology import hates
from rules.watch import WATCHMEN_PAY, Standing

PAGE = 10
SLIP_LINES = 15


@dataclass(frozen=True)
class Listing:
    """Plain lines under a title. A line may link to a card."""

    title: str
    lines: Sequence[tuple[str, str | None]]
    intro: str = ""
    ref: int = 0
    more: bool = False


def _page(page: int) -> slice:
    """One row past the page, to tell whether there is another."""
    return slice(page * PAGE, (page + 1) * PAGE + 1)


def _paged(title: str, lines: list[str], intro: str = "", ref: int = 0) -> Listing:
    return Listing(title, [(line, None) for line in lines[:PAGE]], intro, ref, len(lines) > PAGE)


def _day(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%d %b}".lstrip("0")


def _movement(entry: r.Entry, account: str) -> tuple[int, int]:
    if entry.target == account:
        return entry.amount, entry.target_balance
    return -entry.amount, entry.source_balance


def ledger(club: Club, warband_id: int, page: int) -> Listing:
    account, lines = gold.treasury(warband_id), []
    for entry in club.books.journal.statement(account, _page(page)):
        change, balance = _movement(entry, account)
        lines.append(f"{change:+} → {balance} gc · {entry.cause}: {entry.memo} · {_day(entry.at)}")
    intro = purse_words(gold.purse(club.books, warband_id))
    return _paged(f"Ledger of {club.warband(warband_id)}", lines, intro, warband_id)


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


def log(club: Club, page: int) -> Listing:
    lines = [
        f"{_day(line.at)} · {'Organiser: ' if line.organiser_id else ''}{line.text}"
        for line in club.books.log.newest(_page(page))
    ]
    return _paged(f"The log of season {club.campaign.season}", lines)


def _duel_line(duel: r.Duel) -> str:
    a, b = duel.terms.a.hero.name, duel.terms.b.hero.name
    if duel.state is not r.DuelState.FOUGHT:
        what = f"{a} v {b}, {duel.state}"
    elif duel.winner is None:
        what = f"{a} and {b} drew"
    else:
        winner, loser = (b, a) if duel.winner else (a, b)
        what = f"{winner} beat {loser} ({WEAPON_NAMES[duel.terms.weapon].lower()})"
    stake = " · practice" if duel.practice else f" · {duel.stake} gc" if duel.stake else ""
    return f"Duel {duel.id}: {what}{stake}"


def open_business(club: Club, page: int) -> Listing:
    books, lines = club.books, []
    for duel in books.duels.open():
        lines.append((_duel_line(duel), r.Kind.DUEL, duel.id))
    for battle in books.battles.open():
        names = ", ".join(str(club.warband(id)) for id in battles.parties(club, battle))
        lines.append((f"Battle {battle.id}: {names}, {battle.state}", r.Kind.BATTLE, battle.id))
    for bounty in books.bounties.open():
        lines.append(
            (f"Bounty {bounty.id}: {bounty.victim}, {bounty.state}", r.Kind.BOUNTY, bounty.id)
        )
    shown = lines[_page(page)]
    linked = [(text, club.link_to(kind, ref)) for text, kind, ref in shown[:PAGE]]
    intro = "/card posts any of these again." if lines else "Nothing is open. /challenge someone."
    return Listing("Open duels and reports", linked, intro, more=len(shown) > PAGE)


def hero_history(club: Club, hero_id: int, page: int) -> Listing:
    warrior = club.books.heroes.get(hero_id)
    hero, warband = warrior.hero, club.warband(warrior.warband_id)
    cost = total_cost(hero, warband.type)
    intro = [
        f"{hero.profile} · {hero.xp} XP" + (f" · worth {cost} gc" if cost else ""),
        ", ".join(hero.items),
        f"Won {warrior.wins}, lost {warrior.losses}, drew {warrior.draws}, killed {warrior.kills}.",
        "" if warrior.status is Status.ACTIVE else f"He {STATUS_WORDS[warrior.status]}.",
    ]
    lines = [_duel_line(duel) for duel in club.books.duels.of_hero(hero_id, _page(page))]
    return _paged(f"{warrior} of {warband}", lines, "\n".join(filter(None, intro)), hero_id)


def hero_named(club: Club, warband: str | None, name: str) -> Listing:
    return hero_history(
        club, muster.find_hero(club, muster.find_warband(club, warband), name).id, 0
    )


def rivalry(club: Club, rival: str, warband: str | None) -> Listing:
    one, other = muster.find_warband(club, warband), muster.find_warband(club, rival)
    if one is other:
        raise Refusal("A rivalry takes two warbands. Name another as the rival.")
    home, away = club.books.duels.score(one.id, other.id), club.books.duels.score(other.id, one.id)
    wins, losses = home.get(0, 0) + away.get(1, 0), home.get(1, 0) + away.get(0, 0)
    winners = club.books.sides.winners(one.id, other.id)
    intro = (
        f"Duels: {wins} to {losses}, with {home.get(None, 0) + away.get(None, 0)} drawn.\n"
        f"Battles: {winners.count(one.id)} to {winners.count(other.id)}, of {len(winners)}."
    )
    lines = [_duel_line(duel) for duel in club.books.duels.between(one.id, other.id, PAGE)]
    return _paged(f"{one} v {other}", lines, intro)


def betting_record(club: Club) -> Listing:
    mine = club.mine()

    def line(bet: r.Bet) -> tuple[str, None]:
        hero = club.books.duels.get(bet.duel_id).terms.side(bet.side).hero.name
        net = (bet.paid or 0) - bet.amount
        end = "open" if bet.paid is None else f"{net:+} gc" if net else "stake back"
        return f"Duel {bet.duel_id}: {bet.amount} gc on {hero}, {end}", None

    placed = [bet for bet in club.books.bets.open() if bet.warband_id == mine.id]
    intro = f"Won {mine.bets_won}, lost {mine.bets_lost}, {mine.bets_net:+} gc in all."
    lines = [line(bet) for bet in placed + club.books.bets.latest(mine.id, PAGE)]
    return Listing(f"Bets of {mine}", lines, intro)


def slip(club: Club) -> Listing:
    """`ref` is the last line shown, so that Copied clears no more than was seen."""
    mine = club.mine()
    found = club.books.changes.slip(mine.id, SLIP_LINES + 1)
    shown: list[r.Change] = []
    room = 1800  # what a message holds, even if every character needs escaping
    for line in found[:SLIP_LINES]:
        room -= len(line.text) + len(line.cause) + 10
        if shown and room < 0:
            break
        shown.append(line)
    return Listing(
        f"To copy to the roster of {mine}",
        [(slip_words(line), None) for line in shown],
        "" if shown else "Nothing: your roster is in step.",
        shown[-1].id if shown else 0,
        len(found) > len(shown),
    )


def slip_words(line: r.Change) -> str:
    return f"{line.text} from {line.cause}" if line.gold else f"{line.text} ({line.cause})"


def copied(club: Club, up_to: int) -> Listing:
    mine = club.mine()
    if club.books.changes.get(up_to).warband_id != mine.id:
        raise Refusal("That slip is another warband's. /todo shows yours.")
    for line in club.books.changes.slip(mine.id):
        if line.id <= up_to:
            line.on_slip = False
            club.books.changes.save(line)
    return slip(club)


def briefing(club: Club, user_id: int) -> Listing:
    mine, theirs = club.mine(), club.theirs(user_id)
    if mine is theirs:
        raise Refusal("Name the player whom you are about to fight.")
    lines = [*_brief(club, mine, theirs), *_brief(club, theirs, mine)]
    intro = "" if lines else "Nothing carries over. Have a good game."
    return Listing(f"Before {mine} meets {theirs}", [(line, None) for line in lines], intro)


def _brief(club: Club, warband: r.Warband, foe: r.Warband) -> list[str]:
    hero = club.books.heroes.get
    fears = battles.fears_between(club, warband, [foe])
    lines = list(dict.fromkeys(f"😨 {hero(f.hero_id)} fears {hero(f.feared_id)}." for f in fears))
    foes = [
        muster.duellist(club, w) for w in muster.living(club, foe.id) if w.status is Status.ACTIVE
    ]
    for warrior in muster.living(club, warband.id):
        if warrior.status is not Status.ACTIVE:
            lines.append(f"🚫 {warrior} {STATUS_WORDS[warrior.status]}.")
        elif warrior.misses:
            lines.append(f"🚫 {warrior} misses this game ({warrior.misses} to miss).")
        else:
            hater = muster.duellist(club, warrior)
            if hated := [enemy.hero.name for enemy in foes if hates(hater, enemy)]:
                whom = f"every hero of {foe}" if len(hated) == len(foes) > 1 else ", ".join(hated)
                lines.append(f"😡 {warrior} hates {whom}.")
    if warband.standing is Standing.OUTLAW:
        lines.append(f"💰 {warband} is outlawed: {price_words(verdicts.prices(club, warband))}.")
        if foe.standing is Standing.WATCHMEN:
            lines.append(f"{foe} draws {WATCHMEN_PAY} gc for this game, win or lose.")
    elif battles.is_authority(foe):
        lines.append(f"⚖️ {warband} risks -3 with the Watch for attacking {foe}.")
    return lines


def wanted(club: Club, page: int) -> Listing:
    outlaws = [w for w in club.books.warbands.playing() if w.standing is Standing.OUTLAW]
    lines = [f"{w}: {price_words(verdicts.prices(club, w))}" for w in outlaws[_page(page)]]
    return _paged("Wanted, dead or alive", lines, "" if outlaws else "Nobody is outlawed. Yet.")


def poster(club: Club, name: str) -> tuple[r.Warband, tuple[tuple[str, int | None], ...]]:
    warband = muster.find_warband(club, name)
    if warband.standing is not Standing.OUTLAW:
        raise Refusal(f"{warband} is not wanted. /wanted alone lists those who are.")
    return warband, verdicts.prices(club, warband)


def watch_record(club: Club, name: str | None) -> Listing:
    warband = muster.find_warband(club, name)
    fought, _ = club.books.sides.record_of(warband.id)
    lines = []
    for side in club.books.sides.fought_by(warband.id, PAGE):
        found = [
            f", found {verdict.finding} (verdict {verdict.id})"
            for verdict in club.books.verdicts.on(side.battle_id)
            if verdict.accused_id == warband.id and verdict.state is r.Stage.SETTLED
        ]
        deeds = ", ".join(conduct_words(side.conduct)) or "blameless"
        lines.append(f"Battle {side.battle_id}: {deeds}{''.join(found)}")
    intro = (
        f"Standing: {warband.standing}."
        f" {plural(warband.earlier_scenarios + fought, 'scenario')} fought,"
        f" {plural(battles.wizards(club, warband), 'renegade wizard')}."
    )
    return _paged(f"The Watch's file on {warband}", lines, intro)
