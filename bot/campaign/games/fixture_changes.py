"""Changing a fixture over its players' heads: by an organiser, or because one has dropped out."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles, byes, dates, fixtures
from bot.campaign.organising import voids
from bot.store.betting import Deal, Fixture
from bot.store.league import Rounds
from bot.store.posts import Post
from bot.store.records import Kind


@dataclass(frozen=True)
class Change:
    """A fixture as an organiser wants it."""

    warbands: Sequence[int]
    """One alone has a bye."""
    at: float | None
    scenario: str


def changeable(club: Club) -> list[Fixture]:
    """Every fixture that has no report yet, and the byes of the latest round."""
    club.need_organiser()
    posted = [row.id for row in club.books.table(Rounds).newest(slice(0, 2)) if row.posted]
    latest_byes = [bye for bye in club.books.fixtures.byes() if bye.round_id in posted[:1]]
    return [*(each for each in club.books.fixtures.open() if not each.battle_id), *latest_byes]


def to_change(club: Club, fixture_id: int) -> Fixture:
    """The fixture, if the visitor is an organiser and it is not too late."""
    club.need_organiser()
    fixture = club.books.fixtures.get(fixture_id)
    if not fixture.state.stands:
        raise Refusal(f"Fixture {fixture.id} is cancelled already.")
    if fixture.battle_id:
        raise Refusal(
            f"Fixture {fixture.id} is reported as battle {fixture.battle_id}. Amend that, or undo"
            " it with /organiser void.",
            club.link_to(Kind.BATTLE, fixture.battle_id),
        )
    return fixture


def cancel(club: Club, fixture_id: int, reason: str) -> Post:
    """An organiser calls off a game, or takes a bye back. Nobody gains by it."""
    fixture = to_change(club, fixture_id)
    text = f"Fixture {fixture.id} ({fixtures.players_in_words(club, fixture)}) is cancelled."
    if fixture.staked():
        text += " Every stake goes back."
    concerned = dict.fromkeys([*fixture.warbands, *fixture.staked()])
    _take_away(club, fixture, "Cancelled by an organiser.")
    return club.decree(text, limits.checked_reason(reason), concerned)


def change(club: Club, fixture_id: int, wanted: Change, reason: str) -> Post:
    """An organiser changes who plays, when, or what. With other players it is a new fixture."""
    fixture = to_change(club, fixture_id)
    reason = limits.checked_reason(reason)
    wanted = Change(
        tuple(dict.fromkeys(wanted.warbands)), wanted.at, battles.scenario_named(wanted.scenario)
    )
    if wanted.at and wanted.at != fixture.at:
        dates.need_ahead(club, wanted.at)
    concerned = dict.fromkeys([*fixture.warbands, *wanted.warbands, *fixture.staked()])
    if set(wanted.warbands) == set(fixture.warbands):
        news = _move(club, fixture, wanted)
    else:
        _need_players(club, wanted.warbands)
        news = _replace(club, fixture, wanted, "An organiser changed its players.")
    return club.decree(news, reason, concerned)


def _need_players(club: Club, ids: Sequence[int]) -> None:
    if not 1 <= len(ids) <= fixtures.MOST_PLAYERS:
        raise Refusal(f"Pick two to four warbands, or one for a bye. You picked {len(ids)}.")
    for warband in map(club.warband, ids):
        if warband.retired or not warband.owner_id:
            raise Refusal(f"{warband} no longer plays. Pick another.")


def _move(club: Club, fixture: Fixture, wanted: Change) -> str:
    """Change its date or its scenario. Its stakes and bets stand."""
    if fixture.is_a_bye:
        raise Refusal("A bye has no date or scenario. Add an opponent to make it a game.")
    news = []
    if wanted.at != fixture.at:
        fixture.at = wanted.at
        fixture.started = False  # it is put off, so the betting opens again
        when = f"is now on {dates.in_words(club, wanted.at)}" if wanted.at else "now has no date"
        news.append(f"Fixture {fixture.id} {when}.")
    if wanted.scenario != fixture.scenario:
        fixture.scenario = wanted.scenario
        fixture.dice = ()
        news.append(f"The scenario of fixture {fixture.id} is {wanted.scenario or 'left open'}.")
    if not news:
        raise Refusal("That changes nothing.")
    fixtures.wait(club, fixture)
    return " ".join(news)


def _take_away(club: Club, fixture: Fixture, why: str) -> None:
    if fixture.is_a_bye:
        voids.undo(club, fixture.cause, [])
    else:
        fixtures.close(club, fixture, why)


def _replace(club: Club, old: Fixture, wanted: Change, why: str) -> str:
    """End it, since its bets were on another game, and put this in its place in the round."""
    news = f"Fixture {old.id} ({fixtures.players_in_words(club, old)}) is cancelled. {why}"
    if old.staked():
        news += " Every stake goes back."
    _take_away(club, old, why)
    # Nobody has both a bye and a game in one round, nor two byes.
    for bye in club.books.fixtures.byes():
        if old.round_id and bye.round_id == old.round_id and bye.warbands[0] in wanted.warbands:
            _take_away(club, bye, why)
    if len(wanted.warbands) == 1:
        byes.give(club, wanted.warbands[0], old.round_id)
        return f"{news} {byes.in_words(club, wanted.warbands[0])}"
    new = Fixture(
        tuple(wanted.warbands), at=wanted.at, scenario=wanted.scenario, round_id=old.round_id
    )
    fixtures.wait(club, club.books.fixtures.add(new))
    return f"{news} Fixture {new.id} takes its place: {fixtures.players_in_words(club, new)}."


def follow_dropouts(club: Club, fixture: Fixture) -> None:
    """If one of its warbands has retired, it is off. In a round the rest play on, or have a bye."""
    retired = [club.warband(id) for id in fixture.warbands if club.warband(id).retired]
    if not retired or fixture.battle_id or not fixture.state.open:
        return
    why = f"{retired[0]} has retired."
    left = [id for id in fixture.warbands if not club.warband(id).retired]
    if not (fixture.round_id and left and fixture.state is Deal.ON):
        fixtures.close_and_tell(club, fixture, why)
        return
    news = _replace(club, fixture, Change(left, fixture.at, fixture.scenario), why)
    club.tell_others(club.card_of(Kind.FIXTURE, fixture.id), news, [*left, *fixture.staked()])
