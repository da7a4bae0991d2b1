"""A second set of books, worked out from the events that stand and from what was done by hand.

It reads no journal and no recorded change, and does its own sums.
"""

from collections import Counter

from bot.store.betting import Deal
from bot.store.duelling import DuelState
from bot.store.fines import Fines
from bot.store.records import Stage
from rules.injuries import Injury, Status
from rules.watch import Finding, Standing


class Model:
    def __init__(self):
        self.gold_by_hand = Counter()
        self.xp_by_hand = Counter()
        self.gold_with_duel = Counter()
        """By duel and warband: ransoms and sales, which are voided with the duel."""
        self.gold_with_aftermath = Counter()

    def worth(self, books):
        worth = Counter(self.gold_by_hand)
        for duel in fought(books):
            self._duel(books, duel, worth)
        for battle in books.battles.all():
            if battle.state is Stage.SETTLED:
                self._battle(books, battle, worth)
        for bounty in books.bounties.all():
            worth[bounty.hunter_id] += bounty.cost if bounty.state is Stage.SETTLED else 0
        for fine in books.table(Fines).all():
            worth[fine.warband_id] -= fine.amount * (fine.state is Stage.SETTLED)
        for wager in books.wagers.all():
            if wager.state is Deal.SETTLED:
                worth[wager.winner_id] += wager.amount - wager.amount // 5
                worth[wager.other(wager.winner_id)] -= wager.amount
        for fixture in books.fixtures.all():
            if fixture.state is Deal.SETTLED:
                self._fixture(books, fixture, worth)
        for row in finished(books):
            worth[row.warband_id] -= row.result.report.upkeep * row.result.pays
        for (aftermath_id, warband_id), amount in self.gold_with_aftermath.items():
            worth[warband_id] += amount * (aftermath_id in [row.id for row in finished(books)])
        return worth

    def _duel(self, books, duel, worth):
        for (duel_id, warband_id), amount in self.gold_with_duel.items():
            worth[warband_id] += amount * (duel_id == duel.id)
        fates = books.bouts.get(duel.id).outcome.fates
        for bet in books.price_bets.on(duel.id):
            won = fates[bet.side].status is Status.DEAD if bet.dies else duel.winner == bet.side
            if bet.dies or duel.winner is not None:
                worth[bet.warband_id] += won * (bet.amount * bet.price // 100) - bet.amount
        crowd = books.bouts.get(duel.id).outcome.crowd * (duel.winner not in duel.honour)
        if duel.winner is None:
            return
        for side, id in enumerate(duel.warbands):
            worth[id] += (
                duel.stake - duel.stake // 5 + crowd if side == duel.winner else -duel.stake
            )
        bets = books.bets.on(duel.id)
        lost = sum(bet.amount for bet in bets if bet.side != duel.winner)
        pool = sum(bet.amount for bet in bets)
        for bet in bets if 0 < lost < pool else ():
            share = (pool - min(pool // 10, lost)) * bet.amount / (pool - lost)
            assert abs(bet.paid - share * (bet.side == duel.winner)) < 1
            worth[bet.warband_id] += bet.paid - bet.amount

    def _fixture(self, books, fixture, worth):
        if (winner := books.battles.get(fixture.battle_id).winner_id) is None:
            return
        pot = fixture.stake * len(fixture.warbands)
        for id in fixture.warbands:
            worth[id] += (pot - pot // 10) * (id == winner) - fixture.stake
        pool = sum(amount for _, amount in fixture.bets.values())
        lost = sum(amount for backed, amount in fixture.bets.values() if backed != winner)
        for id, (backed, amount) in fixture.bets.items() if 0 < lost < pool else ():
            share = (pool - min(pool // 10, lost)) * amount / (pool - lost)
            assert abs(fixture.payout.paid[id] - share * (backed == winner)) < 1
            worth[id] += fixture.payout.paid[id] - amount

    def _battle(self, books, battle, worth):
        sides = books.sides.of(battle.id)
        for side in sides:
            against_outlaws = any(other.standing is Standing.OUTLAW for other in sides)
            worth[side.warband_id] += 25 * (side.standing is Standing.WATCHMEN and against_outlaws)
            verdict = side.outlawed_by and books.verdicts.get(side.outlawed_by)
            assert not verdict or (verdict.state, verdict.finding) == (
                Stage.SETTLED,
                Finding.OUTLAWED,
            )
            halved = side.standing is Standing.OUTLAW or bool(verdict)
            worth[side.warband_id] += (side.earned or 0) // (1 + halved)

    def xp(self, books):
        xp = Counter(self.xp_by_hand)
        for duel in fought(books):
            outcome = books.bouts.get(duel.id).outcome
            for side, hero_id in enumerate(duel.heroes):
                felled = duel.winner == side and outcome.result.out_of_action[1 - side]
                killed = felled and outcome.fates[1 - side].status is Status.DEAD
                lucky = outcome.fates[side].injuries.count(Injury.AGAINST_THE_ODDS)
                xp[hero_id] += (1 + felled + killed + lucky) * (side not in duel.honour)
        for row in finished(books):
            had = {member.key: member.hero.xp for member in row.result.start.members}
            for member in row.result.report.band.members:
                if member.key in had:
                    xp[int(member.key)] += member.hero.xp - had[member.key]
        return xp


def finished(books):
    return [row for row in books.aftermaths.all() if row.state is Stage.SETTLED]


def fought(books):
    return [d for d in books.duels.all() if d.state is DuelState.FOUGHT and not d.practice]
