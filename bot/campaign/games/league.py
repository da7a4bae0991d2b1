"""The league table, and each warband's rating through the season."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from bot.campaign.club import Club, Refusal
from bot.store.books import Books
from bot.store.roster import Warband
from rules.league import places
from rules.roster.rating import rating_of_one


@dataclass(frozen=True)
class Results:
    """A warband's season in the league."""

    played: int = 0
    """A battle with no result stated is played, and nothing more."""
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0
    byes: int = 0
    """These are not among the games played."""


@dataclass(frozen=True)
class Line:
    """One line of the table."""

    place: int
    warband: Warband
    results: Results
    rating: int


def results(books: Books) -> defaultdict[int, Results]:
    """Each warband's results, with the points that the club's settings give for them."""
    settings = books.campaign.settings
    found = defaultdict[int, Results](Results)
    for id, (played, won, drawn, lost) in books.sides.results().items():
        points = (
            won * settings.points_for_a_win
            + drawn * settings.points_for_a_draw
            + lost * settings.points_for_a_loss
        )
        found[id] = Results(played=played, won=won, drawn=drawn, lost=lost, points=points)
    for id, came in books.battles.walkovers():
        was = replace(found[id], played=found[id].played + 1)
        if came:
            found[id] = replace(was, won=was.won + 1, points=was.points + settings.points_for_a_win)
        else:  # even where a loss brings points, staying away does not
            found[id] = replace(was, lost=was.lost + 1)
    for bye in books.fixtures.byes():
        (id,) = bye.warbands
        was = found[id]
        found[id] = replace(was, byes=was.byes + 1, points=was.points + settings.points_for_a_bye)
    return found


def table(club: Club) -> list[Line]:
    """By points, then wins. A retired warband keeps its line if it has played."""
    found = results(club.books)
    listed = [w for w in club.books.warbands.all() if not w.retired or found[w.id].played]
    ranks = places([(found[w.id].points, found[w.id].won) for w in listed])
    types = {warband.id: warband.type for warband in listed}
    rated = Counter[int]()
    catalogue = club.catalogue
    for id, hero, count in club.books.heroes.on_rosters():
        models = 1 if count is None else count
        rated[id] += models * rating_of_one(hero, types.get(id, ""), catalogue)
    lines = [
        Line(place, warband, found[warband.id], rated[warband.id])
        for place, warband in zip(ranks, listed, strict=True)
    ]
    return sorted(lines, key=lambda line: line.place)


def ratings(club: Club, most: int = 8) -> dict[str, list[int]]:
    """For each warband at the top of the table: its rating before each battle, and now."""
    series = {}
    for number, line in enumerate(table(club)[:most], 1):
        oldest_first = reversed(club.books.sides.fought_by(line.warband.id))
        earlier = [side.carried.rating for side in oldest_first if side.carried.rating]
        series[f"{number}. {line.warband.name}"] = [*earlier, line.rating]
    if not series:
        raise Refusal("Nobody has founded a warband. Start one with /goat.")
    return series
