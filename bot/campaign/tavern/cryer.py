"""The Town Cryer: the club's week on one page, on request or every seven days."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.campaign.club import WEEK, Club
from bot.campaign.duelling import champion
from bot.campaign.events.kinds import Card
from bot.campaign.games import dates, league
from bot.campaign.outlaws import bounty_prices
from bot.store.betting import Deal
from bot.store.duelling import Bout, Duel
from bot.store.records import Kind, Stage
from bot.telling.duel_words import headline, names, turn_word
from bot.telling.page import Column, Cut, Page
from bot.telling.story import turns_fought
from bot.telling.words import plural
from rules.dice import Event
from rules.injuries import Status
from rules.terms import Terms
from rules.watch import Standing

Rows = list[tuple[str, str]]
_PLACES = 6
_LISTED = 3
_DUELS_WEIGHED = 40
_GRACE = 60  # or a deed in the very second of the last issue would be in neither
_WEEKLY = 0  # the number of its deadline. An issue's number is the second at which it came out


@dataclass(frozen=True)
class Issue:
    """One week's page."""

    page: Page
    duel: tuple[Terms, tuple[Event, ...]] | None = None
    """The one that it charts."""


def _first(rows: Rows, most: int = _LISTED) -> tuple[tuple[str, str], ...]:
    """One row too many is shown, since "and 1 more" would take its place."""
    if len(rows) <= most + 1:
        return tuple(rows)
    return (*rows[:most], (f"and {len(rows) - most} more", ""))


def _table(club: Club) -> Rows:
    return [
        (
            f"{line.place}. {line.warband.name}{' (retired)' if line.warband.retired else ''}",
            plural(line.results.points, "pt"),
        )
        for line in league.table(club)
    ]


def _drama(duel: Duel, bout: Bout) -> tuple[int, int]:
    """A comeback counts most, then a death, then the title; and after that, length."""
    outcome = bout.outcome
    floored = sum(event.what == "falls" and event.side == duel.winner for event in outcome.log)
    deaths = sum(fate.status is Status.DEAD for fate in outcome.fates)
    score = 3 * floored + 2 * deaths
    if duel.title_bout:
        score += 1
    return score, min(10, turns_fought(outcome))


def _best_duel(club: Club, since: float) -> tuple[Duel, Bout] | None:
    duels = club.books.duels.fought_since(since, _DUELS_WEIGHED)
    fought = [(duel, club.books.bouts.get(duel.id)) for duel in duels]
    return max(fought, key=lambda pair: _drama(*pair), default=None)


def _dead(club: Club, since: float) -> Rows:
    return [
        (f"{dead} of {club.warband(dead.warband_id).name}", f"{dead.hero.xp} XP")
        for dead in club.books.heroes.dead(since)
    ]


def wanted(club: Club) -> list[tuple[str, int]]:
    """Each outlaw warband and its dearest head's price, the dearest first."""
    outlaws = [w for w in club.books.warbands.playing() if w.standing is Standing.OUTLAW]
    sums = [
        (w.name, max((cost or 0 for _, cost in bounty_prices.prices(club, w)), default=0))
        for w in outlaws
    ]
    return sorted(sums, key=lambda each: -each[1])


def _biggest_win(club: Club, since: float) -> Rows:
    won: Counter[tuple[int, str]] = Counter()
    for cause in club.books.journal.causes_since(since):
        for change in club.books.changes.caused_by(cause):
            won[change.warband_id, cause] += change.delta.counts.get("bets_net", 0)
    return [
        (f"{club.warband(id).name}, on {cause}", f"+{gain} gc")
        for (id, cause), gain in won.most_common(1)
        if gain > 0
    ]


def _coming(club: Club) -> Rows:
    fixtures = [f for f in club.books.fixtures.open() if f.state is Deal.ON and not f.started]
    return [
        (
            " v ".join(club.warband(id).name for id in f.warbands),
            dates.day_in_words(club, f.at) if f.at else "",
        )
        for f in sorted(fixtures, key=lambda f: f.at or float("inf"))
    ]


def issue(club: Club, at: float | None = None) -> Issue:
    """Of the seven days up to then, or up to now."""
    at = at or club.now
    since = at - WEEK - _GRACE
    holder = champion.holder(club)
    best = _best_duel(club, since)
    duels = [(headline(best[0].terms, best[1].outcome), "")] if best else []
    prices = [(name, f"up to {price} gc" if price else "") for name, price in wanted(club)]
    title = [(f"{holder} of {club.warband(holder.warband_id).name}", "")] if holder else []
    columns = (
        Column(
            "The league", Cut.BANNER, _first(_table(club) or [("No warbands yet", "")], _PLACES)
        ),
        Column("Duel of the week", Cut.SWORDS, tuple(duels), with_duel=True),
        Column("The champion", Cut.CROWN, tuple(title)),
        Column("The dead", Cut.GRAVE, _first(_dead(club, since))),
        Column("Wanted", Cut.GALLOWS, _first(prices)),
        Column("Best bet", Cut.COINS, tuple(_biggest_win(club, since))),
        Column("To come", Cut.HOURGLASS, _first(_coming(club))),
    )
    dateline = f"the week to {dates.day_in_words(club, at)}"
    page = Page("The Town Cryer", dateline, tuple(column for column in columns if column.rows))
    if best is None:
        return Issue(page)
    duel, bout = best
    if not duel.has_a_chart:
        return Issue(page)
    page = replace(page, duellists=names(duel.terms), unit=turn_word(duel.terms))
    return Issue(page, (duel.terms, bout.outcome.log))


def _has_news(club: Club) -> bool:
    books = club.books
    since = club.now - WEEK - _GRACE
    battles = books.battles.newest(slice(0, 20))
    # A battle is news when it is confirmed, and its accusations close this long after that.
    closing = club.expiry - club.now
    return bool(
        books.duels.fought_since(since, 1)
        or any(
            b.state is Stage.SETTLED and max(b.reported_at, b.due_at - closing) > since
            for b in battles
        )
        or books.heroes.dead(since)
        or _biggest_win(club, since)
    )


def keep_time(club: Club) -> None:
    """Set or clear the weekly deadline, as the settings say. Call it whenever they are new."""
    if not club.settings.town_cryer:
        club.books.clear_deadline(Kind.CRYER, _WEEKLY)
    elif club.books.deadline(Kind.CRYER, _WEEKLY) is None:
        club.books.set_deadline(Kind.CRYER, _WEEKLY, club.now + WEEK)


class TownCryer(Card):
    """The Town Cryer as a kind of card. Its deadline is the weekly post."""

    kind = Kind.CRYER

    def view(self, club: Club, ref: int) -> Issue:
        return issue(club, ref)

    def comes_due(self, club: Club, ref: int) -> None:
        if _has_news(club):
            club.card(self.kind, int(club.now), club.noticeboard)
        keep_time(club)
