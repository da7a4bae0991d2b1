"""Bringing a battle's verdicts and aftermaths into line with its amended report.

The report itself always changes. A verdict or aftermath that later events have built on stays as
it is, and the organisers are told what would clear the way.
"""

from dataclasses import replace

from bot.campaign.club import Club
from bot.campaign.events import reliance
from bot.campaign.organising import voids
from bot.campaign.outlaws import verdicts
from bot.campaign.postbattle import finishing
from bot.store.aftermaths import Aftermath
from bot.store.games import Battle
from bot.store.outlaws import Verdict
from bot.store.records import Stage
from rules.dice import Cup
from rules.watch import Conduct, judge


def follow_the_report(club: Club, battle: Battle) -> list[str]:
    """Work out again all that can be. Returns, for each thing that cannot, what is in the way."""
    conduct = {side.warband_id: side.conduct for side in club.books.sides.of(battle.id)}
    left = []
    for verdict in club.books.verdicts.on(battle.id):
        if verdict.state.stands and verdict.charge.conduct != conduct[verdict.accused_id]:
            left.append(_judge_again(club, verdict, conduct[verdict.accused_id]))
    for aftermath in club.books.aftermaths.after(battle.id):
        if aftermath.state is Stage.SETTLED:
            left.append(_play_again(club, battle, aftermath))
    return [why for why in left if why]


def _play_again(club: Club, battle: Battle, row: Aftermath) -> str | None:
    won = row.warband_id in battle.winners
    why = finishing.work_out_again(club, row, won, "Worked out again for the amended report.")
    if why is None:
        return None
    return f"Aftermath {row.id} of {club.warband(row.warband_id)} stays as it was. {why}"


def _judge_again(club: Club, verdict: Verdict, conduct: Conduct) -> str | None:
    """With the same dice. If the finding changes, a new verdict takes the old one's place."""
    charge = replace(verdict.charge, conduct=conduct)
    sealed = verdict.sealed_charge or verdict.charge
    finding = judge(Cup(verdict.dice), charge)
    if verdict.state.open or finding is verdict.finding:
        verdict.charge = charge
        verdict.sealed_charge = sealed
        verdict.revision += 1
        verdicts.move_to(club, verdict, verdict.state)
        return None
    _, later = reliance.resting_on(club, verdict.cause)
    if later:
        return (
            f"Verdict {verdict.id} would now be {finding.title()}, but it stays, since later"
            f" events depend on it. An organiser can undo them with /organiser void, in this"
            f" order: {', '.join(later)}."
        )
    voids.undo(club, verdict.cause, [])
    again = Verdict(
        verdict.battle_id,
        verdict.accused_id,
        verdict.accuser_id,
        charge,
        dice=verdict.dice,
        seed=verdict.seed,
        nonce=verdict.nonce,
        sealed_charge=sealed,
    )
    verdicts.give_as_rolled(club, club.books.verdicts.add(again))
    return None
