"""All that a battle's card shows."""

from collections import Counter
from dataclasses import dataclass, field

from bot.campaign.club import Club
from bot.campaign.events import agreement
from bot.campaign.games import _fixture_gold, fixture_links
from bot.campaign.outlaws import accusations
from bot.campaign.views import Waiting, Warbands, named, waiting
from bot.store.betting import Fixture
from bot.store.games import Battle, Side
from bot.store.outlaws import Verdict
from bot.store.records import Kind, Stage
from bot.store.roster import Warband
from rules.league import ANOTHER_SCENARIO
from rules.watch import Finding


@dataclass(frozen=True)
class BattleView:
    """A report, and what has followed from it."""

    battle: Battle
    warbands: Warbands
    sides: list[Side]
    verdicts: list[Verdict]
    may_accuse: bool
    waiting: Waiting | None = None
    sat_out: dict[int, list[str]] = field(default_factory=dict)
    """By warband: the heroes who served a missed game."""
    fixture: Fixture | None = None
    """The one that it settles."""
    gains: list[tuple[Warband, int]] = field(default_factory=list)
    """What that fixture brings each player and punter, the most first."""
    could_be_a_fixture: bool = False
    """Whether its warbands have a fixture that still waits for a report."""
    if_accused: dict[int, dict[Finding, int]] = field(default_factory=dict)
    """For each warband that can still be reported to the Watch: each finding's chance, in 36."""
    scenario: str = ""
    """If the report names none: the one that its players have named in their aftermaths."""


def battle(club: Club, battle_id: int) -> BattleView:
    """What this battle's card shows."""
    row = club.books.battles.get(battle_id)
    sides = club.books.sides.of(battle_id)
    verdicts = club.books.verdicts.on(battle_id)
    fixture = fixture_links.of(club, battle_id)
    gains = _fixture_gold.gains(fixture, row) if fixture else {}
    players = [side.warband_id for side in sides]
    return BattleView(
        battle=row,
        warbands=named(club, players),
        sides=sides,
        verdicts=[verdict for verdict in verdicts if verdict.state is Stage.SETTLED],
        may_accuse=club.now < row.due_at,
        waiting=waiting(club, Kind.BATTLE, battle_id),
        sat_out={
            side.warband_id: [str(club.books.heroes.get(id)) for id in side.carried.missing]
            for side in sides
        },
        fixture=fixture,
        gains=[(club.warband(id), gain) for id, gain in Counter(gains).most_common()],
        could_be_a_fixture=row.state.open and bool(fixture_links.unreported(club, players)),
        if_accused=accusations.chances(club, row),
        scenario="" if row.scenario else _named_afterwards(club, battle_id),
    )


def _named_afterwards(club: Club, battle_id: int) -> str:
    """Empty if they disagree. It is not stored, since one player's word changes no report."""
    finished = (row.result for row in club.books.aftermaths.after(battle_id) if row.result)
    named = {result.report.scenario for result in finished} - {"", ANOTHER_SCENARIO}
    return named.pop() if len(named) == 1 else ""


def battle_to_amend(club: Club, battle_id: int, revision: int) -> BattleView:
    """As `battle`, but refuses a visitor who may not amend this revision of it."""
    agreement.to_amend(club, Kind.BATTLE, battle_id, revision)
    return battle(club, battle_id)
