"""The season so far: its log, what is open, and the history of a hero or a rivalry."""

from dataclasses import replace

from bot.campaign import lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds
from bot.campaign.games import dates
from bot.campaign.listing import PAGE, Listing, paged, rows_of, state_words
from bot.store.duelling import CHALLENGED, CHALLENGER, Duel, DuelState
from bot.telling.duel_words import STATUS_WORDS, WEAPON_NAMES, names
from rules.catalogue import bounty_price
from rules.injuries import Status


def log(club: Club, page: int) -> Listing:
    """One page of the season's log, newest first."""
    rows = club.books.log.newest(rows_of(page))
    lines = []
    for row in rows:
        who = "Organiser: " if row.by_organiser else ""
        lines.append(f"{dates.day_in_words(club, row.at)} · {who}{row.text}")
    return replace(paged(f"The log of season {club.campaign.season}", lines), log_lines=rows[:PAGE])


def duel_line(duel: Duel) -> str:
    """A duel in one line, for a list."""
    a, b = names(duel.terms)
    if duel.state is not DuelState.FOUGHT:
        what = f"{a} v {b}, {state_words(duel.state)}"
    elif duel.winner is None:
        what = f"{a} and {b} drew"
    else:
        winner, loser = (b, a) if duel.winner else (a, b)
        what = f"{winner} beat {loser} ({WEAPON_NAMES[duel.terms.weapon].lower()})"
    if duel.practice:
        what += " · practice"
    elif duel.stake:
        what += f" · {duel.stake} gc"
    return f"Duel {duel.id}: {what}"


def open_business(club: Club, page: int) -> Listing:
    """One page of the events, of every kind, that still wait for somebody."""
    lines = [
        (event.line(club, row), event.kind, row.id)
        for event in kinds.events()
        for row in event.open(club)
    ]
    shown = lines[rows_of(page)]
    linked = [(text, club.link_to(kind, ref)) for text, kind, ref in shown[:PAGE]]
    intro = "/card posts any of these again." if lines else "Nothing is open. /challenge someone."
    return Listing("What is open", linked, intro, more=len(shown) > PAGE)


def hero_history(club: Club, hero_id: int, page: int) -> Listing:
    """A hero as he stands, and one page of his duels."""
    warrior = club.books.heroes.get(hero_id)
    hero = warrior.hero
    warband = club.warband(warrior.warband_id)
    cost = bounty_price(hero, warband.type, club.catalogue)
    intro = [
        f"{hero.profile} · {hero.xp} XP" + (f" · worth {cost} gc" if cost else ""),
        ", ".join(hero.items),
        f"Duels: won {warrior.wins}, lost {warrior.losses}, drew {warrior.draws},"
        f" killed {warrior.kills}.",
        "" if warrior.status is Status.ACTIVE else f"{warrior} {STATUS_WORDS[warrior.status]}.",
    ]
    lines = [duel_line(duel) for duel in club.books.duels.of_hero(hero_id, rows_of(page))]
    return paged(f"{warrior} of {warband}", lines, "\n".join(filter(None, intro)), hero_id)


def hero_named(club: Club, warband: str | None, name: str) -> Listing:
    """The first page of a hero's history, by his name."""
    warrior = lookups.find_hero(club, lookups.find_warband(club, warband), name)
    return hero_history(club, warrior.id, page=0)


def rivalry(club: Club, rival: str, warband: str | None) -> Listing:
    """The score between two warbands, in duels and in battles, and their latest duels."""
    one = lookups.find_warband(club, warband)
    other = lookups.find_warband(club, rival)
    if one is other:
        raise Refusal("A rivalry takes two warbands. Name another as the rival.")
    # Each counts duels by the side that won them.
    issued = club.books.duels.score(one.id, other.id)
    received = club.books.duels.score(other.id, one.id)
    wins = issued.get(CHALLENGER, 0) + received.get(CHALLENGED, 0)
    losses = issued.get(CHALLENGED, 0) + received.get(CHALLENGER, 0)
    draws = issued.get(None, 0) + received.get(None, 0)
    winners = club.books.sides.winners(one.id, other.id)
    intro = (
        f"Duels won: {one} {wins}, {other} {losses} ({wins + losses + draws} fought).\n"
        f"Battles won: {one} {winners.count(one.id)}, {other} {winners.count(other.id)}"
        f" ({len(winners)} fought)."
    )
    lines = [duel_line(duel) for duel in club.books.duels.between(one.id, other.id, PAGE)]
    return paged(f"{one} v {other}", lines, intro)
