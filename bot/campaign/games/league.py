"""The league table, and each warband's rating through the season."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from bot.campaign.club import Club, Refusal
from bot.store.books import Books
from bot.store.roster import Warband
from rules.league import places
from rules.roster.rating import rating_of_one


@dataclass(frozen=True)
class Results:
    played: int = 0
    """A battle with no result stated is played, and nothing more."""
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0


@dataclass(frozen=True)
class Line:
    place: int
    warband: Warband
    results: Results
    rating: int


def results(books: Books) -> defaultdict[int, Results]:
    rule, found = books.campaign.settings, defaultdict[int, Results](Results)
    for id, (played, won, drawn, lost) in books.sides.results().items():
        points = won * rule.points_for_a_win + drawn * rule.points_for_a_draw
        found[id] = Results(played, won, drawn, lost, points + lost * rule.points_for_a_loss)
    return found


def table(club: Club) -> list[Line]:
    """By points, then wins. A retired warband keeps its line if it has played."""
    found = results(club.books)
    listed = [w for w in club.books.warbands.all() if not w.retired or found[w.id].played]
    ranks = places([(found[w.id].points, found[w.id].won) for w in listed])
    rated, types = Counter[int](), {warband.id: warband.type for warband in listed}
    for id, hero, count in club.books.heroes.on_rosters():
        rated[id] += rating_of_one(hero, types.get(id, "")) * (1 if count is None else count)
    lines = [
        Line(place, warband, found[warband.id], rated[warband.id])
        for place, warband in zip(ranks, listed, strict=True)
    ]
    return sorted(lines, key=lambda line: line.place)


def ratings(club: Club, most: int = 8) -> dict[str, list[int]]:
    """For the top of the table: before each of its battles, and now."""
    series = {
        f"{n}. {line.warband.name}": [
            *filter(
                None, (s.carried.rating for s in club.books.sides.fought_by(line.warband.id)[::-1])
            ),
            line.rating,
        ]
        for n, line in enumerate(table(club)[:most], 1)
    }
    if not series:
        raise Refusal("Nobody has founded a warband. /goat musters one.")
    return series
