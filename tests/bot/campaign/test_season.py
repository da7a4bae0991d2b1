"""A season of random play keeps the books, and voiding an act restores what was before it."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bot.campaign import (
    audit,
    battles,
    bets,
    bounties,
    captives,
    challenges,
    duels,
    heroes,
    offers,
    organiser,
    table_duels,
    verdicts,
    voids,
    warbands,
)
from bot.campaign.battles import Told
from bot.campaign.club import Refusal
from bot.store.records import Kind, Offer
from rules.terms import Weapon
from rules.watch import Standing
from tests.bot.campaign.office import ORGANISER, Office

players = st.integers(1, 4)
pairs = st.permutations([1, 2, 3, 4])
crowns = st.integers(0, 60)
picks = st.integers(0, 99)
injuries = st.sampled_from(["11", "16", "23", "26", "35", "36", "56", "61", "65", "66"])


def one_of(rows, pick):
    return rows[pick % len(rows)] if rows else None


class Season(RuleBasedStateMachine):
    @initialize(seed=picks, outlaw=st.booleans(), rest=st.integers(0, 1))
    def found(self, seed, outlaw, rest):
        self.folder = tempfile.TemporaryDirectory()
        self.office = Office(Path(self.folder.name) / "goat.db", str(seed))
        self.attempt, self.books, self.founded = self.office.attempt, self.office.books, 0
        for player in range(1, 5):
            self.start_afresh(player)
        self.office.do(
            ORGANISER, organiser.configure, {"rest_days": rest, "outlawed_at": 5}, "", "why"
        )
        if outlaw:
            self.office.do(ORGANISER, organiser.set_standing, "Band 2", Standing.OUTLAW, "why")

    def teardown(self):
        if hasattr(self, "office"):
            self.office.db.close()
            self.folder.cleanup()

    def start_afresh(self, player):
        self.founded += 1
        self.office.do(player, warbands.found, f"Band {self.founded}", "Reikland", 100, "Captain")
        self.office.do(player, heroes.add, "Champion", None, None)

    def owner(self, warband_id):
        return self.books(lambda books: books.warbands.get(warband_id).owner_id)

    def state(self):
        """All that a void restores. Offers that an act called off stay off, so gold is summed."""

        def everything(books):
            balance = books.journal.balance
            return (
                [
                    (
                        w.standing,
                        w.bets_net,
                        w.bets_won,
                        len(books.sides.fought_by(w.id)),
                        sum(balance(f"{kind}:{w.id}") for kind in ("treasury", "escrow", "debt")),
                    )
                    for w in books.warbands.all()
                ],
                [
                    vars(w) | {"hero": vars(w.hero) | {"items": sorted(w.hero.items)}}
                    for w in books.heroes.all()
                ],
                books.fears.all(),
                balance("judge"),
            )

        return self.books(everything)

    def void(self, kind, ref):
        preview = self.attempt(ORGANISER, voids.rehearse, kind, ref, keep=False)
        if isinstance(preview, Refusal):
            return preview
        warrant = self.office.do(ORGANISER, organiser.issue_warrant, kind, ref, "why", preview)
        return self.office.do(ORGANISER, voids.confirm, warrant.id)

    def undo(self, before, *acts):
        for kind, ref in acts:
            refusal = self.void(kind, ref)
            assert not isinstance(refusal, Refusal), refusal
        assert self.state() == before

    @rule(order=pairs, stake=crowns, second=st.booleans(), accept=st.booleans())
    def challenge(self, order, stake, second, accept):
        hero = "Champion" if second else None
        card = self.attempt(
            order[0], challenges.challenge, challenges.Challenge(order[1], hero, hero, Offer(stake))
        )
        if accept and not isinstance(card, Refusal):
            self.attempt(order[1], duels.accept, card.ref, 2, Weapon.SWORD)

    @rule(pick=picks, answer=st.sampled_from(["decline", "withdraw", "renew", "ready", *Weapon]))
    def answer(self, pick, answer):
        if duel := one_of(self.books(lambda books: books.duels.open()), pick):
            a, b = map(self.owner, duel.warbands)
            if answer == "ready":
                self.attempt(a, duels.ready, duel.id)
                self.attempt(b, duels.ready, duel.id)
            elif answer == "withdraw":
                self.attempt(a, offers.withdraw, duel.id)
            elif answer in ("decline", "renew"):
                self.attempt(
                    b if answer == "decline" else a, getattr(offers, answer), duel.id, duel.revision
                )
            else:
                self.attempt(b, duels.accept, duel.id, duel.revision, answer)

    @rule(player=players, pick=picks, amount=crowns)
    def bet(self, player, pick, amount):
        if runner := one_of(self.attempt(player, bets.runners, keep=False), pick):
            self.attempt(player, bets.place, *runner[1], amount)

    @rule(order=pairs, stake=crowns, injury=injuries, sell=st.booleans(), undo=st.booleans())
    def duel_with_bets_at_the_table(self, order, stake, injury, sell, undo):
        a, b, *punters = order
        before = self.state()
        card = self.attempt(a, challenges.challenge, challenges.Challenge(b, offer=Offer(stake)))
        if isinstance(card, Refusal) or isinstance(
            self.attempt(b, duels.accept, card.ref, 2, Weapon.SWORD), Refusal
        ):
            return
        for side, punter in enumerate(punters):
            self.attempt(punter, bets.place, card.ref, side, 7 + stake)
        for player in (a, b):
            self.office.do(player, duels.choose_real_dice, card.ref)
        told = table_duels.TableDuel(b, 0, injury=injury)
        self.office.do(a, table_duels.record, told)
        duel = self.books(lambda books: books.duels.get(card.ref))
        self.office.do(b, table_duels.confirm, duel.id, duel.revision)
        if sell and injury == "61" and len(self.attempt(a, captives.prisoners, keep=False)) == 1:
            self.office.do(a, captives.sell, duel.terms.b.hero.name)
        if undo:
            self.undo(before, (Kind.DUEL, duel.id))

    @rule(order=pairs, ambush=st.booleans(), income=crowns, undo=st.booleans())
    def battle(self, order, ambush, income, undo):
        a, b = order[:2]
        before = self.state()
        battle = self.office.do(a, battles.report, [Told(None), Told(b, ambush=ambush)]).ref
        self.office.do(b, battles.confirm, battle, 1)
        self.office.do(b, battles.enter_income, battle, income)
        accused = self.books(lambda books: books.warbands.owned_by(b).id)
        verdict = self.attempt(a, verdicts.accuse, battle, accused)
        claim = self.attempt(a, bounties.claim, battle, accused, None, "Champion", None, ambush)
        acts = [(Kind.BATTLE, battle)]
        if not isinstance(verdict, Refusal):
            self.attempt(b, verdicts.answer_badge, verdict.ref, True)
            acts.insert(0, (Kind.VERDICT, verdict.ref))
        if not isinstance(claim, Refusal):
            self.attempt(b, bounties.confirm, claim.ref, 1)
            acts.insert(0, (Kind.BOUNTY, claim.ref))
        if undo:
            self.undo(before, *acts)

    @rule(
        kind=st.sampled_from([Kind.DUEL, Kind.BATTLE, Kind.VERDICT, Kind.BOUNTY]),
        ref=st.integers(1, 4),
    )
    def void_anything(self, kind, ref):
        before = self.state()
        if isinstance(self.void(kind, ref), Refusal):
            assert self.state() == before

    @rule(player=players, amount=crowns)
    def spend(self, player, amount):
        self.attempt(player, warbands.set_gold, amount)

    @rule(player=players)
    def retire(self, player):
        warband = self.books(lambda books: books.warbands.owned_by(player))
        if not isinstance(self.attempt(player, warbands.retire, warband.id), Refusal):
            self.start_afresh(player)

    @rule(seconds=st.sampled_from([61, 3601, 4 * 86400, 15 * 86400]))
    def time_passes(self, seconds):
        self.office.now += seconds
        assert all(
            duel.due_at > self.office.now for duel in self.books(lambda books: books.duels.open())
        )

    @rule()
    def restart(self):
        before = self.state()
        self.office.db.close()
        self.office.open()
        assert self.state() == before

    @invariant()
    def the_books_balance(self):
        assert audit.check(self.office.db) == []

    @invariant()
    def one_leader_each_and_nobody_pledged_twice(self):
        leaders = [
            w.warband_id for w in self.books(lambda books: books.heroes.all()) if w.hero.leader
        ]
        pledged = [
            h
            for d in self.books(lambda books: books.duels.open())
            if d.accepted_at
            for h in d.heroes
        ]
        assert (len(leaders), len(pledged)) == (len(set(leaders)), len(set(pledged)))


TestSeason = Season.TestCase
TestSeason.settings = settings(max_examples=40, stateful_step_count=30)
