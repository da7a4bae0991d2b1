"""What a rulebook scenario must give one warband, from what both players said."""

from collections import Counter


class Rewards:
    """`xp` is by member's key."""

    def __init__(self, battle, row, fought, fell, dice):
        """`fought` are the members who did, `fell` their keys, and `dice` reads a key's faces."""
        self.xp = Counter()
        self.shards = 0
        self.gold = 0
        self.things = []
        self._row = row
        self._foes = row.result.game.foes
        self._fought = {member.key: member for member in fought}
        self._heroes = [member.key for member in fought if member.is_hero]
        name = battle.scenario or self._said_by_anyone("")
        if name == "Defend the Find":
            inside = int(self._said(" inside") or 0)
            self.shards = inside if inside <= len(self._heroes) else 0
        elif name == "Wyrdstone Hunt":
            self._count_counters()
        elif name == "Breakthrough":
            self.xp.update(key for key in self._answers(" through") if key in self._fought)
        elif name == "Street Fight":
            self._reward_one_hero(" first", 1)
        elif name == "Chance Encounter":
            self._share_the_shards(len([key for key in self._heroes if key in fell]))
        elif name == "Hidden Treasure":
            self._reward_one_hero(" finder", 2)
            if self._has_the_chest(battle):
                self._open_the_chest(dice)

    def _answers(self, question):
        return self._row.result.answers.get(f"scenario{question}", ())

    def _said(self, question):
        return "".join(self._answers(question))

    def _said_by_anyone(self, question, foes=None):
        theirs = ["".join(foe.told.get(f"scenario{question}", ())) for foe in foes or self._foes]
        return next(filter(None, [self._said(question), *theirs]), "")

    def _reward_one_hero(self, question, points):
        if self._said(question) in self._heroes:
            self.xp[self._said(question)] += points

    def _count_counters(self):
        for answer in self._answers(" counters"):
            key, counters = answer.split("/")
            if key in self._fought:
                self.shards += int(counters)
                self.xp[key] = self.xp[key] + int(counters) if key in self._heroes else 1

    def _share_the_shards(self, heroes_out):
        own = int(self._said_by_anyone(f" carried {self._row.warband_id}") or 0)
        self.shards = max(0, own - heroes_out)
        for foe in self._foes:
            theirs = int(self._said_by_anyone(f" carried {foe.id}", [foe]) or 0)
            marked = foe.heroes_out if len(self._foes) == 1 else 0
            self.shards += min(theirs, int(self._said(f" out {foe.id}") or marked))

    def _has_the_chest(self, battle):
        mine = self._row.warband_id in battle.winners
        theirs = any(foe.id in battle.winners for foe in self._foes)
        return self._said(" chest") == "yes" if mine == theirs else mine

    def _open_the_chest(self, dice):
        self.gold = sum(dice("chest 1"))
        shards, armour, sword, _ = dice("chest 2")
        if shards >= 5:
            self.shards += (dice("chest 3")[0] + 1) // 2
        if armour >= 4:
            self.things.append("Light armour")
        if sword >= 3:
            self.things.append("Sword")
