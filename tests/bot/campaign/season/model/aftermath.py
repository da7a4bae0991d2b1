"""What one finished aftermath must come to, summed from its dice and its player's answers."""

from collections import Counter

from rules.injuries import Status
from tests.bot.campaign.season.model import charts, figures, scenarios

_OGRES_UPKEEP = 30
_FOR_EACH_XP = 2


class Sums:
    """`figures` has all that it changes but its `income`, which an outlaw keeps half of."""

    def __init__(self, books, row):
        self.row = row
        self.figures = Counter()
        self.income = 0
        self.henchmen_lost = Counter()
        self._result = row.result
        self._before = {member.key: member for member in row.result.start.members}
        self._after = {member.key: member for member in row.result.report.band.members}
        self._gone = set()
        self._add_newcomers()
        if row.battle_id is None:
            return
        sides = books.sides.of(row.battle_id)
        mine = next(side for side in sides if side.warband_id == row.warband_id)
        battle = books.battles.get(row.battle_id)
        assert not battle.walkover, f"a walkover has aftermath {row.id}"
        self._won = row.warband_id in (battle.winner_id, battle.ally_id)
        self._fought = self._who_fought(mine)
        self._fell = self._who_fell()
        fighters = [self._before[key] for key in self._fought]
        self._rewards = scenarios.Rewards(battle, row, fighters, self._fell, self._dice)
        self._injure()
        gaps = [side.carried.rating - mine.carried.rating for side in sides]
        self._award(charts.underdog_bonus(min((gap for gap in gaps if gap > 0), default=0)))
        self._explore()
        self._sell()
        self._pay_upkeep()

    def _answer(self, question):
        return self._result.answers.get(question, ())

    def _dice(self, key):
        """With any that a correction added under the same key."""
        faces = ()
        while throw := self.row.throw(f"{key} +{len(faces)}" if faces else key):
            faces += throw.faces
        return faces

    def _numbered_dice(self, key):
        faces = []
        number = 1
        while more := self._dice(f"{key} {number}"):
            faces += more
            number += 1
        return faces

    def _add_newcomers(self):
        """Each is a henchman with talent, since these players take on nobody for a favour."""
        for key, lad_id in self._result.joined.items():
            group_id = int(key.removeprefix("lad of advance ").split()[0])
            self.figures[figures.models(group_id)] -= 1
            self.figures.update(figures.of_warrior(lad_id, self.row.warband_id, self._after[key]))

    def _who_fought(self, side):
        fought = Counter()
        for fielded in side.carried.fielded:
            key = str(fielded.id)
            if key in self._before and key not in self._answer("sat out"):
                member = self._before[key]
                fought[key] = min(_old_hands(member), fielded.count - len(member.bounties))
        return +fought

    def _who_fell(self):
        fell = Counter()
        for answer in self._answer("fell 0"):
            key, marked = answer.split("/")
            if key in self._fought:
                unclaimed = int(marked) - len(self._before[key].bounties)
                fell[key] = max(fell[key], min(unclaimed, self._fought[key]))
        return +fell

    def _injure(self):
        for key, fallen in self._fell.items():
            member = self._before[key]
            if member.is_hero:
                self._injure_hero(member)
                continue
            dice = self._dice(f"injury {key}")[:fallen]
            assert len(dice) == fallen, f"aftermath {self.row.id} lacks dice for {member}"
            lost = sum(die <= 2 for die in dice)
            if member.count is not None:
                self.henchmen_lost[int(key)] = lost
                self.figures[figures.models(int(key))] -= lost
            elif lost:
                self.figures[figures.deaths(int(key))] += 1
            if lost == (member.count or 1):
                self._gone.add(key)

    def _injure_hero(self, member):
        id = int(member.key)
        results = charts.serious_injuries(iter(self._numbered_dice(f"injury {member.key}")))
        blind = "Blinded in One Eye" in member.hero.items
        self.figures[figures.prowess(id)] -= charts.lasting_wounds(results, blind)
        self.figures[figures.xp(id)] += results.count(66)
        if 36 in results:
            self.figures.subtract(figures.kit(self.row.warband_id, member.hero.items))
        if results[0] <= 15:
            self.figures[figures.deaths(id)] += 1
        if results[0] <= 15 or results.count(31) + blind > 1:
            self._gone.add(member.key)

    def _award(self, underdog):
        kills = Counter()
        for answer in self._answer("kills"):
            key, number = answer.split("/")
            kills[key] += int(number)
        leader = _leader([self._before[key] for key in self._fought])
        for key in self._fought.keys() - self._gone:
            member = self._before[key]
            gained = 1 + underdog + kills[key] + self._rewards.xp[key]
            if self._won and member is leader:
                gained += 1
            if member.recruits and self.henchmen_lost[int(key)] == self._fought[key]:
                continue  # none who fought is left
            gained = figures.room_for_experience(member, gained)
            self.figures[figures.xp(int(key))] += gained
            self._pay(_FOR_EACH_XP * gained * member.recruits)

    def _searchers(self):
        standing = [self._before[key] for key in self._fought.keys() - self._fell.keys()]
        heroes = [each.key for each in standing if each.is_hero and each.status is Status.ACTIVE]
        lads = [key for key in self._result.joined if self._after[key].fought]
        return [self._after[key] for key in (*heroes, *lads)]

    def _explore(self):
        kept = self._result.report.dice
        earned = len(self._searchers()) + (1 if self._won else 0)
        thrown = [
            face
            for throw in self.row.throws
            if throw.key.startswith(("explore", "then reroll"))
            for face in throw.faces
        ]
        assert len(kept) == min(earned, 6), f"aftermath {self.row.id} keeps {kept} of {earned}"
        assert not Counter(kept) - Counter(thrown), f"aftermath {self.row.id} keeps unthrown dice"
        found = self._finds(charts.best_set(kept))
        self.income += found.gold
        self.figures[figures.shards(self.row.warband_id)] += (
            charts.shards_found(kept) + found.shards
        )
        if len(charts.best_set(kept)) <= 4:  # or the report's totals have them already
            self.income += self._rewards.gold
            self.figures[figures.shards(self.row.warband_id)] += self._rewards.shards
            self.figures.update(figures.kit(self.row.warband_id, self._rewards.things))
        self.figures.update(figures.kit(self.row.warband_id, found.things))

    def _finds(self, place):
        report = self._result.report
        if len(place) > 4:
            shards = report.band.shards + report.shards_sold - self._result.start.shards
            things = Counter(report.band.stash) - Counter(self._result.start.stash)
            return charts.Finds(
                report.gold_found, shards - report.shards_found, [*things.elements()]
            )
        if place == "11" and "nobody" in self._answer("Well 1"):
            return charts.Finds()  # though a correction may have thrown the die
        leader = _leader([each for each in self._after.values() if each.status is Status.ACTIVE])
        searchers = self._searchers()
        divers = [each for each in searchers if each.key in self._answer("Well 1")] or searchers
        return charts.finds(
            place,
            self._numbered_dice(f"then at {report.place}"),
            leadership=leader.hero.profile.Ld if leader else None,
            toughness=max((each.hero.profile.T for each in divers), default=0),
        )

    def _sell(self):
        self.shards_sold = self._result.report.shards_sold
        warriors = 0
        for key, member in self._before.items():
            if key not in self._gone and not member.hero.hired_sword:
                warriors += _old_hands(member) - self.henchmen_lost[int(key)]
        self.sale = charts.price_of_wyrdstone(self.shards_sold, warriors)
        self.income += self.sale
        self.figures[figures.shards(self.row.warband_id)] -= self.shards_sold

    def _pay_upkeep(self):
        for key in self._fought.keys() - self._gone:
            kept_on = self._after[key].status is not Status.RETIRED
            if self._before[key].hero.hired_sword and kept_on:
                self._pay(_OGRES_UPKEEP)

    def _pay(self, crowns):
        if self._result.pays:
            self.figures[figures.gold(self.row.warband_id)] -= crowns


def _old_hands(member):
    """Without the recruits who were hired after the battle."""
    return (member.count or 1) - member.recruits


def _leader(members):
    """The leader if he is among them, or else the hero with most Leadership and then experience."""
    heroes = sorted((each for each in members if each.is_hero), key=lambda each: each.key.zfill(9))
    return max(
        heroes,
        key=lambda each: (each.hero.leader, each.hero.profile.Ld, each.hero.xp),
        default=None,
    )
