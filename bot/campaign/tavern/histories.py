"""The season so far: its log, what is open, and the history of a hero or a rivalry."""

from dataclasses import replace

from bot.campaign import lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.events import kinds
from bot.campaign.listing import PAGE, Listing, day, paged, rows_of
from bot.store.duelling import Duel, DuelState
from bot.telling.duel_words import STATUS_WORDS, WEAPON_NAMES, names
from rules.catalogue import bounty_price
from rules.injuries import Status


def log(club: Club, page: int) -> Listing:
    rows = club.books.log.newest(rows_of(page))
    lines = [f"{day(n.at)} · {'Organiser: ' if n.by_organiser else ''}{n.text}" for n in rows]
    return replace(paged(f"The log of season {club.campaign.season}", lines), log_lines=rows[:PAGE])


def duel_line(duel: Duel) -> str:
    a, b = names(duel.terms)
    if duel.state is not DuelState.FOUGHT:
        what = f"{a} v {b}, {duel.state}"
    elif duel.winner is None:
        what = f"{a} and {b} drew"
    else:
        winner, loser = (b, a) if duel.winner else (a, b)
        what = f"{winner} beat {loser} ({WEAPON_NAMES[duel.terms.weapon].lower()})"
    stake = " · practice" if duel.practice else f" · {duel.stake} gc" if duel.stake else ""
    return f"Duel {duel.id}: {what}{stake}"


def open_business(club: Club, page: int) -> Listing:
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
    warrior = club.books.heroes.get(hero_id)
    hero, warband = warrior.hero, club.warband(warrior.warband_id)
    cost = bounty_price(hero, warband.type)
    intro = [
        f"{hero.profile} · {hero.xp} XP" + (f" · worth {cost} gc" if cost else ""),
        ", ".join(hero.items),
        f"Won {warrior.wins}, lost {warrior.losses}, drew {warrior.draws}, killed {warrior.kills}.",
        "" if warrior.status is Status.ACTIVE else f"{warrior} {STATUS_WORDS[warrior.status]}.",
    ]
    lines = [duel_line(duel) for duel in club.books.duels.of_hero(hero_id, rows_of(page))]
    return paged(f"{warrior} of {warband}", lines, "\n".join(filter(None, intro)), hero_id)


def hero_named(club: Club, warband: str | None, name: str) -> Listing:
    return hero_history(
        club, lookups.find_hero(club, lookups.find_warband(club, warband), name).id, 0
    )


def rivalry(club: Club, rival: str, warband: str | None) -> Listing:
    one, other = lookups.find_warband(club, warband), lookups.find_warband(club, rival)
    if one is other:
        raise Refusal("A rivalry takes two warbands. Name another as the rival.")
    home, away = club.books.duels.score(one.id, other.id), club.books.duels.score(other.id, one.id)
    wins, losses = home.get(0, 0) + away.get(1, 0), home.get(1, 0) + away.get(0, 0)
    winners = club.books.sides.winners(one.id, other.id)
    intro = (
        f"Duels: {wins} to {losses}, with {home.get(None, 0) + away.get(None, 0)} drawn.\n"
        f"Battles: {winners.count(one.id)} to {winners.count(other.id)}, of {len(winners)}."
    )
    lines = [duel_line(duel) for duel in club.books.duels.between(one.id, other.id, PAGE)]
    return paged(f"{one} v {other}", lines, intro)
