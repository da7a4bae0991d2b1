"""Which fixture a report is of. The link is stored, shown on the report, and can be changed."""

from collections.abc import Iterable
from math import inf

from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, requests
from bot.campaign.games import battles, fixture_changes, fixtures
from bot.store.betting import Deal, Fixture
from bot.store.games import Battle
from bot.store.posts import Post
from bot.store.records import Kind


def unreported(club: Club, warband_ids: Iterable[int]) -> list[Fixture]:
    """The open fixtures of just these warbands that have no report. Any that has begun is first."""
    players = set(warband_ids)
    found = [
        fixture
        for fixture in club.books.fixtures.open()
        if set(fixture.warbands) == players and fixture.battle_id is None
    ]
    return sorted(found, key=lambda fixture: not fixture.started)


def ahead_of(club: Club, warband_id: int) -> list[Fixture]:
    """This warband's games that are on and have no report: by date, and then the undated."""
    found = [
        fixture
        for fixture in club.books.fixtures.open()
        if warband_id in fixture.warbands and fixture.state is Deal.ON and not fixture.battle_id
    ]
    return sorted(found, key=lambda fixture: fixture.at or inf)


def of(club: Club, battle_id: int) -> Fixture | None:
    """The fixture that this report settles, or has settled."""
    linked = club.books.fixtures.of_battle(battle_id)
    return next((fixture for fixture in linked if fixture.state.stands), None)


def to_report(club: Club, fixture_id: int) -> Fixture:
    """The fixture, if it still waits for its report."""
    fixture = club.books.fixtures.get(fixture_id)
    if fixture.battle_id and fixture.state.stands:
        raise Refusal(
            f"Fixture {fixture.id} is reported already, as battle {fixture.battle_id}.",
            club.link_to(Kind.BATTLE, fixture.battle_id),
        )
    if not fixture.state.open:
        raise Refusal(f"Fixture {fixture.id} is cancelled. Report any other game from /goat.")
    return fixture


def link(club: Club, battle: Battle, fixture_id: int) -> None:
    """Note that this report is of that fixture, which takes no bets while it waits."""
    fixture = to_report(club, fixture_id)
    if set(fixture.warbands) != set(battles.parties(club, battle)):
        raise Refusal(f"Fixture {fixture.id} is between other warbands.")
    requests.overtake(club, Kind.FIXTURE, fixture.id, "The game was reported first.")
    battle.scenario = battle.scenario or fixture.scenario
    fixture.battle_id = battle.id
    fixtures.save(club, fixture)


def offer_to_other_reports(club: Club, fixture: Fixture) -> None:
    """It has lost its report. Any other report of its players now shows that it could name it."""
    for battle in club.books.battles.open():
        if set(battles.parties(club, battle)) == set(fixture.warbands):
            club.refresh(Kind.BATTLE, battle.id)


def choices(club: Club, battle_id: int, revision: int) -> tuple[Fixture | None, list[Fixture]]:
    """The fixture that a report names, and the others that it could name instead."""
    battle: Battle = agreement.to_amend(club, Kind.BATTLE, battle_id, revision)
    return of(club, battle.id), unreported(club, battles.parties(club, battle))


def change(club: Club, battle_id: int, revision: int, fixture_id: int | None) -> Post:
    """Say that a report is of this fixture, or of none. The other players are asked anew."""
    battle: Battle = agreement.to_amend(club, Kind.BATTLE, battle_id, revision)
    named = of(club, battle.id)
    if named and battle.scenario == named.scenario:
        battle.scenario = ""
    if fixture_id:
        link(club, battle, fixture_id)
        what = f": it was fixture {fixture_id}"
    elif named:
        what = f": it was not fixture {named.id}"
    else:
        raise Refusal(f"Battle {battle.id} is not linked to a fixture.")
    if named:
        named.battle_id = None
        fixtures.save(club, named)
        offer_to_other_reports(club, named)
        fixture_changes.follow_dropouts(club, named)
    battle.revision += 1
    return agreement.amended(club, Kind.BATTLE, battle.id, what)
