"""The league table, and the season's best duellists, purses and punters."""

from bot.campaign.games.league import Line
from bot.campaign.games.standings import StandingsView
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from bot.telling.words import plural
from cogs.cards import pages
from cogs.cards.drawings import Picture, draws, illustrates
from cogs.cards.message import (
    GOLD,
    Button,
    File,
    Message,
    embed,
    plain,
    within,
)
from rules.injuries import Status
from rules.watch import Standing


@illustrates(Kind.SEASON)
def awards(view: StandingsView) -> Picture | None:
    """The page of awards, once the season has ended."""
    return pages.picture(view.awards) if view.awards and view.awards.columns else None


def _duellist(hero: Warrior, warband: Warband) -> str:
    line = f"**{plain(hero)}** ({plain(warband)}): won {hero.wins}, lost {hero.losses}"
    if hero.kills:
        line += f", killed {hero.kills}"
    if hero.status is Status.DEAD:
        line += " †"
    return line


def _rankings(view: StandingsView) -> dict[str, list[str]]:
    return {
        "Duellists": [_duellist(hero, view.warbands[hero.warband_id]) for hero in view.duellists],
        "Most gold": [f"{plain(warband)}: {gold} gc" for warband, gold in view.purses],
        "Bettors": [
            f"{_punter(w)}: {w.bets_net:+} gc on {plural(w.bets_won + w.bets_lost, 'bet')}"
            for w in view.punters
        ],
    }


def _ranked(view: StandingsView, most: int) -> list[tuple[str, str]]:
    return [
        (heading, within(f"{n}. {line}" for n, line in enumerate(lines[:most], 1)))
        for heading, lines in _rankings(view).items()
    ]


def rankings(view: StandingsView) -> Message:
    """What the standings keep behind Details."""
    return Message(card=embed(f"The best of season {view.season}", "", _ranked(view, 10), GOLD))


@draws(Kind.SEASON)
def standings(view: StandingsView, page: File | None = None) -> Message:
    """The league table, with the champion and the best of the rest, or the season's awards."""
    title = f"🏆 {'Final standings' if view.final else 'Standings'}, season {view.season}"
    if not view.table:
        return Message(
            card=embed(title, "Nobody has a warband yet. Start one with /goat.", (), GOLD)
        )
    if view.awards:
        fields = [("Awards", within(pages.as_lines(view.awards)))]
    else:
        holder = view.champion
        champion = f"{plain(holder)} of {plain(view.warbands[holder.warband_id])}" if holder else ""
        fields = [("🏅 Champion", champion), *_ranked(view, 2)]
    table = within(map(_league_line, view.table), 2600)
    key = "P played, W won, D drawn, L lost. With equal points, more wins go first."
    shown = embed(title, table, fields, GOLD, key)
    if page:
        shown.set_image(url=f"attachment://{page.name}")
    row = [Button("Ratings", "ratings"), Button("Details", "rankings")]
    return Message(card=shown, rows=[row], files=[page] if page else [])


def _punter(warband: Warband) -> str:
    who = f" (<@{warband.owner_id}>)" if warband.onlooker and warband.owner_id else ""
    return plain(warband) + who


def _league_line(line: Line) -> str:
    """Two short lines, since a phone would wrap a table."""
    results = line.results
    mark = "💰 " if line.warband.standing is Standing.OUTLAW else ""
    record = f"P{results.played} W{results.won} D{results.drawn} L{results.lost}"
    if results.byes:
        record += f" · {plural(results.byes, 'bye')}"
    name = f"**{line.place}\\. {mark}{plain(line.warband)}** · {plural(results.points, 'pt')}"
    last = "retired" if line.warband.retired else f"rating {line.rating}"
    return f"{name}\n{record} · {last}"
