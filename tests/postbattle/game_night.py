"""Battles and aftermaths played as use cases, with no Discord. Player 1 has Reavers, 2 Wolves.

Reavers' ids run from Orczy (1) to Bows (7). Ulf is 8, Fang 9 and Pack 10.
"""

import itertools

from bot.campaign import audit
from bot.campaign.events import agreement
from bot.campaign.games import amendments, battles
from bot.campaign.games.battles import Told
from bot.campaign.importing import imports
from bot.campaign.organising import organiser, voids
from bot.campaign.postbattle import walking
from bot.rosters.reading import read_roster
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER, Office

ANNA = 1
BRUNO = 2


class GameNight(Office):
    def __init__(self, path, monkeypatch):
        super().__init__(path)
        self._monkeypatch = monkeypatch
        self.rig()

    def rig(self, **faces):
        """The judge's throws whose keys begin so. Any other die is as near to dull as can be."""

        faces.setdefault("succession_1", "6")  # or the heirs would tie for ever

        def dice(seed, key, nonce):
            rigged = (v for k, v in faces.items() if key.startswith(k.replace("_", " ")))
            dull = "44" if key.startswith(("injury", "advance")) else "123456"
            return itertools.cycle(map(int, next(rigged, dull)))

        self._monkeypatch.setattr("bot.campaign.postbattle.replay.dice_after", dice)

    def bring(self, player, *lines):
        roster = read_roster("\n".join(lines).replace(" // ", "\n").encode())
        seen = self.do(player, imports.begin, roster, True)
        return self.do(player, imports.save, seen.draft.id, seen.basis, True)

    def battle(self, winner=ANNA, loser=BRUNO):
        card = self.do(winner, battles.report, [Told(None, won=True), Told(loser)])
        self.do(loser, battles.confirm, card.ref, 1)
        return card.ref

    def walk(self, player, walk, *wishes, until="finish"):
        """Turn pages up to this one, picking the options whose labels begin with a wish."""
        while True:
            for question, _ in walk.replay.page.asked:
                values = [v for v, label in question.options.items() if label.startswith(wishes)]
                if values:
                    picked = walking.short(question.id), values[: question.most]
                    walk = self.do(player, walking.answer, walk.row.id, *picked)
            page = walk.replay.page
            if page.id.startswith(until):
                return walk
            assert page.id != "finish", f"There is no page {until}"
            if page.dice:
                faces = (4,) * page.dice.count
                walk = self.do(player, walking.throw, walk.row.id, walk.stamp, faces)
            else:
                walk = self.do(player, walking.turn, walk.row.id, walk.stamp)

    def begin(self, player, *wishes, battle=None, until="finish"):
        return self.walk(player, self.do(player, walking.start, battle), *wishes, until=until)

    def finish(self, player, walk, *wishes):
        walk = self.walk(player, walk, *wishes)
        self.do(player, walking.finish, walk.row.id, walk.stamp)
        return self.row(walk.row.id)

    def aftermath(self, player, *wishes, battle=None):
        return self.finish(player, self.do(player, walking.start, battle), *wishes)

    def correct(self, player, row, *wishes):
        return self.finish(player, self.do(player, walking.correct, row.id), *wishes)

    def amend(self, battle, winner):
        """Anna proposes that this warband won, and Bruno agrees."""
        card = self.do(ANNA, amendments.propose, battle, self.warband_row(winner).id, {})
        self.do(BRUNO, agreement.confirm, Kind.AMENDMENT, card.ref, 1)

    def void(self, kind, ref):
        preview = self.do(ORGANISER, voids.rehearse, kind, ref, keep=False)
        warrant = self.do(ORGANISER, organiser.issue_warrant, kind, ref, "a mistake", preview)
        self.do(ORGANISER, voids.confirm, warrant.id)
        return preview

    def row(self, aftermath_id):
        return self.books(lambda books: books.aftermaths.get(aftermath_id))

    def warrior(self, warrior_id):
        return self.books(lambda books: books.heroes.get(warrior_id))

    def warband_row(self, name):
        everyone = self.books(lambda books: books.warbands.all())
        return next(warband for warband in everyone if warband.name == name)

    def exported(self):
        return audit.export(self.db)["campaigns"][0]["warbands"]

    def gold(self, name="Reavers"):
        return next(warband["gold"] for warband in self.exported() if warband["name"] == name)
