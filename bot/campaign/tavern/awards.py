"""The awards with which a season ends."""

from collections import Counter
from collections.abc import Iterable

from bot.campaign import gold
from bot.campaign.club import Club
from bot.campaign.duelling import champion
from bot.campaign.games import league
from bot.store.roster import Warrior
from bot.telling.page import Column, Cut, Page
from bot.telling.words import plural

_SHARED_BY = 3


def _best(scores: Iterable[tuple[str, int]]) -> list[tuple[str, int]]:
    """Those who share the highest, if it is above 0 and sets them apart."""
    scores = list(scores)
    top = max((score for _, score in scores), default=0)
    best = [each for each in scores if each[1] == top]
    return best if top > 0 and len(best) <= _SHARED_BY else []


def page(club: Club, table: list[league.Line]) -> Page:
    """The season's awards. One that nobody has earned is left out, and no dropout wins any."""
    books = club.books
    warbands = [each for each in books.warbands.all() if each.onlooker or not each.retired]
    stayed = [line for line in table if not line.warband.retired]
    holder = champion.holder(club)
    buried = Counter(dead.warband_id for dead in books.heroes.dead())

    def of(warrior: Warrior) -> str:
        return f"{warrior} of {club.warband(warrior.warband_id).name}"

    first = _best(
        (line.warband.name, line.results.points) for line in stayed if line.place == stayed[0].place
    )
    blades = _best(
        (of(warrior), warrior.kills) for warrior in books.heroes.deadliest(_SHARED_BY + 1)
    )
    rich = _best((w.name, gold.purse(books, w.id).total) for w in warbands if not w.retired)
    lucky = _best((warband.name, warband.bets_net) for warband in warbands)
    unlucky = _best((warband.name, -warband.bets_net) for warband in warbands)
    mourners = _best((warband.name, buried[warband.id]) for warband in warbands)
    awards = (
        ("Top of the league", Cut.BANNER, [(who, plural(n, "pt")) for who, n in first]),
        ("The champion", Cut.CROWN, [(of(holder), plural(holder.wins, "win"))] if holder else []),
        ("Most kills in duels", Cut.SWORDS, [(who, plural(n, "kill")) for who, n in blades]),
        ("Most gold", Cut.COINS, [(who, f"{n} gc") for who, n in rich]),
        ("Best bettor", Cut.HOURGLASS, [(who, f"+{n} gc") for who, n in lucky]),
        ("Unluckiest bettor", Cut.GALLOWS, [(who, f"-{n} gc") for who, n in unlucky]),
        ("Most dead", Cut.GRAVE, [(who, f"{n} buried") for who, n in mourners]),
    )
    columns = tuple(Column(name, cut, tuple(rows)) for name, cut, rows in awards if rows)
    return Page("The Awards", f"season {club.campaign.season}", columns)
