"""A round of fixtures: drawn by an organiser, changed in a private preview, and then posted."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles, byes, dates, fixtures
from bot.store.betting import Fixture
from bot.store.league import Round, Rounds, Tables
from bot.store.posts import Post
from bot.store.records import Step
from bot.store.roster import Warband
from bot.telling.words import plural
from rules.league import draw_round

USUAL_REASON = "a new round"


@dataclass(frozen=True)
class Preview:
    """A draw that is not yet posted, and what its organiser should know of it."""

    round: Round
    warbands: dict[int, Warband]
    """All that are in it, or could be."""
    repeats: Collection[tuple[int, ...]]
    """The tables at which two have met already."""
    dates: dict[float, str]
    """Each of the round's dates, in words."""
    unplayed: int
    """The games of earlier rounds that have no report yet."""
    time_zone: str


def draw(club: Club, date: str, reason: str) -> Post:
    """Pair everyone who is not away, and post that at once."""
    dates.one_reading(club, date)
    row = prepare(club, date, reason).round
    return post(club, row.id, row.revision)


def draw_or_ask(club: Club, date: str, reason: str) -> Post | Preview:
    """As `draw`, but stop at the preview if a round is still open or the date is unclear."""
    seen = prepare(club, date, reason)
    if seen.unplayed or len(seen.dates) > 1:
        return seen
    return post(club, seen.round.id, seen.round.revision)


def prepare(club: Club, date: str = "", reason: str = USUAL_REASON) -> Preview:
    """Pair everyone who is not away, for the organiser's eyes. It replaces any earlier preview."""
    club.need_organiser()
    rounds = club.books.table(Rounds)
    row = rounds.last()
    if row is None or row.posted:
        row = rounds.add(Round())
    row.dates = dates.readings(club, date)
    row.scenario = ""
    row.reason = limits.checked_reason(reason)
    row.tables = _paired(club, [warband.id for warband in entrants(club) if not warband.away])
    return _revised(club, row)


def entrants(club: Club) -> list[Warband]:
    """The warbands that can be given a game."""
    return [warband for warband in club.books.warbands.playing() if warband.owner_id]


def _meetings(club: Club, one: int, other: int) -> int:
    """The games that these two have played, or have fixed."""
    fixed = [each for each in club.books.fixtures.open() if {one, other} <= set(each.warbands)]
    return len(club.books.sides.winners(one, other)) + len(fixed)


def _paired(club: Club, players: Sequence[int]) -> Tables:
    if len(players) < 2:
        raise Refusal("A round needs two warbands that are not away.")
    had = Counter(bye.warbands[0] for bye in club.books.fixtures.byes())
    pairs, bye = draw_round(
        players, lambda a, b: _meetings(club, a, b), lambda id: had[id], club.new_seed()
    )
    return (*pairs, (bye,)) if bye else tuple(pairs)


def _revised(club: Club, row: Round) -> Preview:
    row.revision += 1
    return _preview(club, club.books.table(Rounds).save(row))


def _preview(club: Club, row: Round) -> Preview:
    def is_a_repeat(table: tuple[int, ...]) -> bool:
        return any(_meetings(club, a, b) for a in table for b in table if a < b)

    everyone = [*entrants(club), *map(club.warband, row.players)]
    unplayed = [each for each in club.books.fixtures.open() if each.round_id and not each.battle_id]
    return Preview(
        round=row,
        warbands={warband.id: warband for warband in everyone},
        repeats=set(filter(is_a_repeat, row.tables)),
        dates={at: dates.in_words(club, at) for at in row.dates},
        unplayed=len(unplayed),
        time_zone=club.settings.time_zone,
    )


def _unposted(club: Club, round_id: int, revision: int | None) -> Round:
    club.need_organiser()
    row = club.books.table(Rounds).get(round_id)
    if row.posted:
        change = Step("Change a fixture", "round-fixtures")
        raise Refusal(f"Round {row.id} is posted already.", steps=[change])
    if revision not in (None, row.revision):
        look = Step("Show the draw", "round-show", (row.id,))
        raise Refusal("The draw has changed since you saw it.", steps=[look])
    return row


def preview(club: Club, round_id: int, revision: int | None = None) -> Preview:
    """The draw as it stands. Refuses if it is posted, or is no longer at this revision."""
    return _preview(club, _unposted(club, round_id, revision))


def _tidied(tables: Iterable[Iterable[int]]) -> Tables:
    """Whoever is left alone is paired with another who is. An odd one has the bye."""
    seated = [tuple(table) for table in tables]
    games = [table for table in seated if len(table) > 1]
    alone = [table[0] for table in seated if len(table) == 1]
    games += [tuple(alone[first : first + 2]) for first in range(0, len(alone), 2)]
    return tuple(games)


def _without(tables: Tables, gone: Collection[int]) -> list[tuple[int, ...]]:
    return [tuple(id for id in table if id not in gone) for table in tables]


def leave_out(club: Club, round_id: int, revision: int, out: Collection[int]) -> Preview:
    """Leave just these out. Everyone else plays, and the games that are not touched stay."""
    row = _unposted(club, round_id, revision)
    playing = [warband.id for warband in entrants(club) if warband.id not in out]
    if len(playing) < 2:
        raise Refusal("A round needs two warbands. Leave fewer out.")
    gone = set(row.players) - set(playing)
    newcomers = [(id,) for id in playing if id not in row.players]
    row.tables = _tidied([*_without(row.tables, gone), *newcomers])
    return _revised(club, row)


def _need_in_the_draw(club: Club, row: Round, picked: Iterable[int]) -> None:
    for id in picked:
        if id not in row.players:
            raise Refusal(f"{club.warband(id)} is left out of this round. Bring them in first.")


def swap(club: Club, round_id: int, revision: int, picked: Sequence[int]) -> Preview:
    """Have two warbands change places. One of them may have the bye."""
    row = _unposted(club, round_id, revision)
    if len(set(picked)) != 2:
        raise Refusal(f"Pick two warbands to swap. You picked {len(set(picked))}.")
    _need_in_the_draw(club, row, picked)
    if any(set(picked) <= set(table) for table in row.tables):
        raise Refusal("Those two play each other. Pick warbands from different games.")
    other = {picked[0]: picked[1], picked[1]: picked[0]}
    row.tables = tuple(tuple(other.get(id, id) for id in table) for table in row.tables)
    return _revised(club, row)


def seat_together(club: Club, round_id: int, revision: int, picked: Sequence[int]) -> Preview:
    """Make one game of two to four warbands. Their old opponents are paired with each other."""
    row = _unposted(club, round_id, revision)
    table = tuple(dict.fromkeys(picked))
    if not 2 <= len(table) <= fixtures.MOST_PLAYERS:
        raise Refusal(f"A table has two, three or four warbands. You picked {len(table)}.")
    _need_in_the_draw(club, row, table)
    row.tables = _tidied([table, *_without(row.tables, table)])
    return _revised(club, row)


def set_for_all(club: Club, round_id: int, revision: int, date: str, scenario: str) -> Preview:
    """Give every game of the round this date and this scenario. Either may be empty."""
    row = _unposted(club, round_id, revision)
    row.dates = dates.readings(club, date)
    row.scenario = battles.scenario_named(scenario)
    return _revised(club, row)


def pick_date(club: Club, round_id: int, revision: int, which: int) -> Preview:
    """Say which of two readings of its date was meant, counting from 0."""
    row = _unposted(club, round_id, revision)
    row.dates = row.dates[which : which + 1]
    return _revised(club, row)


def draw_again(club: Club, round_id: int, revision: int) -> Preview:
    """Pair its warbands afresh. Whoever is left out stays out."""
    row = _unposted(club, round_id, revision)
    row.tables = _paired(club, [each.id for each in entrants(club) if each.id in row.players])
    return _revised(club, row)


def post(club: Club, round_id: int, revision: int) -> Post:
    """Announce the round as its preview showed it, and fix each of its games."""
    row = _unposted(club, round_id, revision)
    if gone := set(row.players) - {warband.id for warband in entrants(club)}:
        again = Step("Draw again", "round-again", (row.id, row.revision))
        raise Refusal(f"{club.warband(min(gone))} no longer plays.", steps=[again])
    if len(row.dates) > 1:
        raise Refusal("Say first which date you meant.")
    at = row.dates[0] if row.dates else None
    if at:
        dates.need_ahead(club, at)
    row.posted = True
    club.books.table(Rounds).save(row)
    games = [table for table in row.tables if len(table) > 1]
    resting = [table[0] for table in row.tables if len(table) == 1]
    text = f"Round {row.id} is drawn: {plural(len(games), 'game')}."
    if at:
        text += f" It is played on {dates.in_words(club, at)} ({club.settings.time_zone})."
    for id in resting:
        text += f" {byes.in_words(club, id)}"
    notice = club.decree(text, row.reason, resting)
    for table in games:
        fixture = Fixture(table, at=at, scenario=row.scenario, round_id=row.id)
        fixtures.wait(club, club.books.fixtures.add(fixture))
    for id in resting:
        byes.give(club, id, row.id)
    return notice
