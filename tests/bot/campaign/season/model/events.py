"""The model itself: what was done by hand, and what each event that stands adds to it."""

from collections import Counter, defaultdict

from bot.store.betting import Deal
from bot.store.duelling import DuelState
from bot.store.fines import Fines
from bot.store.league import CatchUps
from bot.store.records import Kind, Stage
from rules.injuries import Injury, Status
from rules.watch import Finding, Standing
from tests.bot.campaign.season.model import figures
from tests.bot.campaign.season.model.aftermath import Sums
from tests.bot.campaign.season.model.figures import gold

PRICE = 10
"""Of everything that these players buy, sell or hire."""
GOLD_FOR_A_BYE = 15
_WATCHMENS_PAY = 25


class Model:
    def __init__(self):
        self.by_hand = Counter()
        self.with_event = defaultdict(Counter)
        """By kind and id: what is voided with that event, such as a ransom."""
        self.typed_income = {}
        """Under a battle's and a warband's ids."""
        self.fixture_played = {}
        """Under each battle's id: the fixture that its players know it to be, or None."""
        self.carried_over = set()

    def figures(self, books):
        """What the books must say."""
        total = self.of_events(books)
        total.update(self.by_hand)
        return total

    def allow_for_sold_loot(self, books_say, model_says):
        """What a void or a correction would take back, but was sold, is owed in gold instead."""
        for key, times in self.by_hand.copy().items():
            if key[0] != "sold":
                continue
            _, warband_id, item = key
            gear = figures.gear(warband_id, item)
            owed = min(times, books_say[gear] - model_says[gear])
            if owed > 0:
                instead = {gear: owed, gold(warband_id): -owed * PRICE, key: -owed}
                self.by_hand.update(instead)
                model_says.update(instead)

    def allow_for_sold_wyrdstone(self, books, model_says):
        """A shard that an amendment takes back, but was sold since, is owed at that price."""
        for warband in books.warbands.all():
            short = -model_says[figures.shards(warband.id)]
            if short <= 0:
                continue
            amended = books.aftermaths.of(settled(books.amendments)[-1].battle_id, warband.id)
            last = books.aftermaths.last_finished(warband.id)
            sums = Sums(books, last)
            price = short * sums.sale // sums.shards_sold if sums.shards_sold else 0
            if last.result.game.outlawed:
                price //= 2
            instead = {figures.shards(warband.id): short, gold(warband.id): -price}
            self.with_event[Kind.AFTERMATH, amended.id].update(instead)
            model_says.update(instead)

    def of_events(self, books):
        """What the events that stand come to."""
        total = Counter()
        aftermaths = [Sums(books, row) for row in settled(books.aftermaths)]
        for duel in fought(books):
            total.update(_duel(books, duel))
            total.update(self.with_event[Kind.DUEL, duel.id])
        for sums in aftermaths:
            total.update(sums.figures)
            total.update(self.with_event[Kind.AFTERMATH, sums.row.id])
        for battle in settled(books.battles):
            total.update(self._battle(books, battle, aftermaths))
        total.update(_bounties(books, aftermaths))
        for fine in settled(books.table(Fines)):
            total[gold(fine.warband_id)] -= fine.amount
        for catch_up in settled(books.table(CatchUps)):
            total.update(self.with_event[Kind.CATCH_UP, catch_up.id])
        for bye in byes(books):
            total[gold(bye.warbands[0])] += GOLD_FOR_A_BYE
        for wager in books.wagers.all():
            if wager.state is Deal.SETTLED:
                total.update(_pot(wager.amount, wager.parties, wager.winner_id))
        return total

    def _battle(self, books, battle, aftermaths):
        found = Counter()
        if battle.walkover:
            return found
        sides = books.sides.of(battle.id)
        against_outlaws = any(side.standing is Standing.OUTLAW for side in sides)
        for side in sides:
            if side.standing is Standing.WATCHMEN and against_outlaws:
                found[gold(side.warband_id)] += _WATCHMENS_PAY
            income = self._income(side, aftermaths)
            found[gold(side.warband_id)] += income // 2 if _is_halved(books, side) else income
        if fixture_id := self.fixture_played[battle.id]:
            found.update(_fixture(books.fixtures.get(fixture_id), battle))
        return found

    def _income(self, side, aftermaths):
        key = side.battle_id, side.warband_id
        its = [each for each in aftermaths if (each.row.battle_id, each.row.warband_id) == key]
        assert len(its) <= 1, f"battle {side.battle_id} has two aftermaths for one warband"
        if its and its[0].row.result.pays:
            return its[0].income
        return self.typed_income.get(key, 0)


def settled(table):
    return [row for row in table.all() if row.state is Stage.SETTLED]


def fought(books):
    return [d for d in books.duels.all() if d.state is DuelState.FOUGHT and not d.practice]


def byes(books):
    return [f for f in books.fixtures.all() if len(f.warbands) == 1 and f.state is Deal.SETTLED]


def _is_halved(books, side):
    if side.outlawed_by:
        verdict = books.verdicts.get(side.outlawed_by)
        assert (verdict.state, verdict.finding) == (Stage.SETTLED, Finding.OUTLAWED)
    return side.standing is Standing.OUTLAW or bool(side.outlawed_by)


def _pot(stake, players, winner_id):
    """The judge keeps a tenth."""
    found = Counter({gold(id): -stake for id in players})
    pot = stake * len(players)
    found[gold(winner_id)] += pot - pot // 10
    return found


def _pool(bets):
    """Each bet is a warband, its stake and whether it won, in the order that they were placed."""
    pool = sum(stake for _, stake, _ in bets)
    winners = {id: stake for id, stake, won in bets if won}
    backed = sum(winners.values())
    if backed in (0, pool):
        return Counter()
    prize = pool - min(pool // 10, pool - backed)
    shares = {id: prize * stake // backed for id, stake in winners.items()}
    by_remainder = sorted(winners, key=lambda id: -(prize * winners[id] % backed))
    for id in by_remainder[: prize - sum(shares.values())]:
        shares[id] += 1
    return Counter({gold(id): shares.get(id, 0) - stake for id, stake, _ in bets})


def _fixture(fixture, battle):
    if battle.winner_id is None or battle.ally_id or fixture.state is Deal.VOID:
        return Counter()
    found = _pot(fixture.stake, fixture.warbands, battle.winner_id)
    bets = [(id, stake, backed == battle.winner_id) for id, (backed, stake) in fixture.bets.items()]
    found.update(_pool(bets))
    for bet in fixture.priced:
        paid = bet.amount * bet.price // 100 if bet.backed_id == battle.winner_id else 0
        found[gold(bet.punter_id)] += paid - bet.amount
    return found


def _duel(books, duel):
    outcome = books.bouts.get(duel.id).outcome
    found = Counter()
    for side in range(len(duel.heroes)):
        found.update(_duellist(duel, outcome, side))
    for bet in books.price_bets.on(duel.id):
        won = outcome.fates[bet.side].status is Status.DEAD if bet.dies else duel.winner == bet.side
        if bet.dies or duel.winner is not None:
            paid = bet.amount * bet.price // 100 if won else 0
            found[gold(bet.warband_id)] += paid - bet.amount
    if duel.winner is None:
        return found
    bets = books.bets.on(duel.id)
    found.update(_pool([(bet.warband_id, bet.amount, bet.side == duel.winner) for bet in bets]))
    the_house_won = duel.winner == len(duel.warbands)
    if not the_house_won:
        winner_id = duel.warbands[duel.winner]
        found.update(_pot(duel.stake, duel.warbands, winner_id))
        if duel.winner not in duel.honour and not duel.terms.to_the_yield:
            found[gold(winner_id)] += outcome.crowd
    return found


def _duellist(duel, outcome, side):
    id = duel.heroes[side]
    fate = outcome.fates[side]
    before = (duel.terms.a, duel.terms.b)[side].hero
    found = Counter()
    if duel.terms.to_the_yield:  # nobody is hurt, and there is nothing for putting him out
        found[figures.xp(id)] = 0 if side in duel.honour else 1
        return found
    if side not in duel.honour:
        found[figures.xp(id)] = 1 + fate.injuries.count(Injury.AGAINST_THE_ODDS)
        if duel.winner == side and outcome.result.out_of_action[1 - side]:
            found[figures.xp(id)] += 2 if outcome.fates[1 - side].status is Status.DEAD else 1
    for stat, value in fate.hero.profile.items():
        found[figures.prowess(id)] += value - getattr(before.profile, stat)
    if Injury.ROBBED in fate.injuries:
        found.subtract(figures.kit(duel.warbands[side], before.items))
    if fate.status is Status.DEAD:
        found[figures.deaths(id)] += 1
    return found


def _bounties(books, aftermaths):
    """A claim on someone whom no dice have killed is itself his death."""
    found = Counter()
    paid_on = defaultdict(list)
    for bounty in settled(books.bounties):
        found[gold(bounty.hunter_id)] += bounty.cost
        if bounty.hero_id:
            paid_on[bounty.hero_id].append(bounty)
    for warrior_id, claims in paid_on.items():
        if books.heroes.get(warrior_id).is_group:
            found[figures.models(warrior_id)] -= _taken_by_claims(warrior_id, claims, aftermaths)
            continue
        assert len(claims) == 1, f"hero {warrior_id} has paid {len(claims)} bounties"
        if claims[0].battle_id and not claims[0].captured:
            found[figures.deaths(warrior_id)] += 1
    return found


def _taken_by_claims(group_id, claims, aftermaths):
    """Those that were paid before the dice were thrown are counted apart from the dice's dead."""
    taken = len(claims)
    for sums in aftermaths:
        if lost := sums.henchmen_lost[group_id]:
            group = next(m for m in sums.row.result.start.members if m.key == str(group_id))
            for_these = [
                claim
                for claim in claims
                if claim.battle_id == sums.row.battle_id and claim.id not in group.bounties
            ]
            assert len(for_these) <= lost, f"{lost} dead have paid {len(for_these)} bounties"
            taken -= len(for_these)
    return taken
