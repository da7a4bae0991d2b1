"""All that a battle's card shows."""

from dataclasses import dataclass, field

from bot.campaign.club import Club
from bot.campaign.events import agreement
from bot.campaign.views import Waiting, Warbands, named, waiting
from bot.store.games import Battle, Side
from bot.store.outlaws import Verdict
from bot.store.records import Kind, Stage


@dataclass(frozen=True)
class BattleView:
    battle: Battle
    warbands: Warbands
    sides: list[Side]
    verdicts: list[Verdict]
    may_accuse: bool
    waiting: Waiting | None = None
    sat_out: dict[int, list[str]] = field(default_factory=dict)


def battle(club: Club, battle_id: int) -> BattleView:
    row, sides = club.books.battles.get(battle_id), club.books.sides.of(battle_id)
    return BattleView(
        row,
        named(club, (side.warband_id for side in sides)),
        sides,
        [v for v in club.books.verdicts.on(battle_id) if v.state is Stage.SETTLED],
        club.now < row.due_at,
        waiting(club, Kind.BATTLE, battle_id),
        {s.warband_id: [str(club.books.heroes.get(id)) for id in s.carried.missing] for s in sides},
    )


def battle_to_amend(club: Club, battle_id: int, revision: int) -> BattleView:
    agreement.to_amend(club, Kind.BATTLE, battle_id, revision)
    return battle(club, battle_id)
