"""Seasons of random play, held against a separate model.

The books balance, no escrow is stranded, nothing stays open for ever, and voiding everything
restores the start.
"""

import os
import re
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from bot.campaign import audit, lookups
from bot.campaign.betting import fixture_bets, pool_bets, price_bets, punters, wagers
from bot.campaign.captivity import captives
from bot.campaign.club import Refusal
from bot.campaign.duelling import challenges, duels, offers, table_duels
from bot.campaign.events import agreement, kinds
from bot.campaign.games import amendments, fixtures, reports, standings
from bot.campaign.games.income import enter_income
from bot.campaign.games.reports import Told
from bot.campaign.gold import purse
from bot.campaign.importing import imports
from bot.campaign.organising import organiser, seasons, voids, warrants
from bot.campaign.outlaws import bounties, fines, trials, verdicts, way_back
from bot.campaign.postbattle import walking
from bot.campaign.postbattle.replay import LAST_PAGE
from bot.campaign.roster import heroes, warbands
from bot.campaign.tavern import cryer, home
from bot.compat.battles import confirm
from bot.store.books import Books
from bot.store.duelling import Offer
from bot.store.fines import Fines
from bot.store.posts import Post
from bot.store.records import Kind
from rules.catalogue import PLAIN_CAPTAIN
from rules.hero import Hero
from rules.injuries import Status
from rules.odds import odds
from rules.terms import Weapon
from rules.watch import Standing
from tests.bot.campaign.model import Model, fought
from tests.bot.campaign.office import ORGANISER, Office

players = st.integers(1, 4)
pairs = st.permutations([1, 2, 3, 4])
crowns = st.integers(0, 60)
picks = st.integers(0, 99)
injuries = st.sampled_from(["11", "16", "23", "26", "35", "36", "56", "61", "65", "66"])
WAGER_PRESSES = (
    wagers.claim,
    wagers.concede,
    wagers.call_off,
    lambda club, id: agreement.confirm(club, Kind.WAGER, id, None),
    lambda club, id: agreement.withdraw(club, Kind.WAGER, id),
)


def one_of(rows, pick):
    return rows[pick % len(rows)] if rows else None


class Season(RuleBasedStateMachine):
    @initialize(seed=picks, outlaw=st.booleans(), rest=st.integers(0, 1), once=st.booleans())
    def found(self, seed, outlaw, rest, once):
        self.folder = tempfile.TemporaryDirectory()
        self.office = Office(Path(self.folder.name) / "goat.db", str(seed))
        self.attempt, self.books, self.founded = self.office.attempt, self.office.books, 0
        self.begin_season()
        rules = {"one_paid_duel": once, "way_back": True, "town_cryer": True}
        rules |= {"rest_days": rest, "outlawed_at": 5}
        self.office.do(ORGANISER, organiser.configure, rules, "", "why")
        if outlaw:
            self.office.do(ORGANISER, organiser.set_standing, "Band 2", Standing.OUTLAW, "why")

    def begin_season(self):
        self.model, self.profiles = Model(), {}
        for player in range(1, 5):
            self.start_afresh(player)

    def teardown(self):
        if hasattr(self, "office"):
            if not sys.exception():
                self.everything_ends()
                self.voiding_everything_restores_the_start()
            self.office.db.close()
            self.folder.cleanup()

    def start_afresh(self, player):
        self.founded += 1
        self.office.do(player, warbands.found, f"Band {self.founded}", "Reikland", 100, "Captain")
        self.office.do(player, heroes.add, "Champion", None, None)
        self.model.gold_by_hand[self.warband(player).id] = 100
        self.note_newcomers()

    def warband(self, player):
        return self.books(lambda books: books.warbands.owned_by(player))

    def note_newcomers(self):
        for warrior in self.books(lambda books: books.heroes.all()):
            if warrior.id not in self.profiles:
                self.profiles[warrior.id] = warrior.hero.profile
                self.model.xp_by_hand[warrior.id] = warrior.hero.xp

    def still_open(self):
        return self.office.do(
            0,
            lambda club: [(e.kind, row) for e in kinds.events() for row in e.open(club)],
            keep=False,
        )

    def everything_ends(self):
        # A duel is fought, its captive is held, and a claim on him is referred and lapses.
        for wager in self.books(lambda books: books.wagers.open()):  # these only remind
            self.attempt(self.owner(wager.opponent_id), wagers.concede, wager.id)
        for _ in range(8):
            self.office.now += 15 * 86400
            self.still_open()
        assert self.still_open() == []
        balances = self.books(lambda books: books.journal.balances())
        assert not any(held for name, held in balances.items() if name.startswith("escrow"))
        self.the_model_agrees()

    def voiding_everything_restores_the_start(self):
        tables = {Kind.BOUNTY: "bounties", Kind.VERDICT: "verdicts"}
        tables |= {Kind.BATTLE: "battles", Kind.DUEL: "duels", Kind.WAGER: "wagers"}
        left = [
            (kind, row.id)
            for kind, table in tables.items()
            for row in reversed(self.books(lambda books, table=table: getattr(books, table).all()))
        ]
        left += [(Kind.FINE, id) for id in self.books(lambda b: range(1, b.table(Fines).next_id()))]
        while left:
            blocked = [act for act in left if "stand on" in str(self.void(*act))]
            assert len(blocked) < len(left), "events that block each other for ever"
            left = blocked
        assert self.books(self.model.worth) == self.model.gold_by_hand
        self.the_model_agrees()
        for warrior in self.books(lambda books: books.heroes.all()):
            assert (warrior.hero.profile, warrior.misses) == (self.profiles[warrior.id], 0)
            assert (warrior.status, warrior.earned_after) == (Status.ACTIVE, None)
            assert warrior.hero.items == ()
        assert self.books(lambda books: books.journal.balance("judge")) == 0
        assert self.books(lambda books: books.journal.balance("book")) == 0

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
                        (w.shards, sorted(w.stash), w.lingering),
                        len(books.sides.fought_by(w.id)),
                        sum(balance(f"{kind}:{w.id}") for kind in ("treasury", "escrow", "debt")),
                    )
                    for w in books.warbands.all()
                ],
                [
                    vars(w) | {"hero": vars(w.hero) | {"items": sorted(w.hero.items)}}
                    for w in books.heroes.all()
                ],
                [fear for fear in books.fears.all() if not fear.lifted],
                balance("judge"),
            )

        return self.books(everything)

    def void(self, kind, ref):
        preview = self.attempt(ORGANISER, voids.rehearse, kind, ref, keep=False)
        if isinstance(preview, Refusal):
            return preview
        warrant = self.office.do(ORGANISER, warrants.issue_warrant, kind, ref, "why", preview)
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
            a, b = (self.owner(duel.warbands[side]) for side in (0, -1))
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
        if runner := one_of(self.attempt(player, pool_bets.runners, keep=False), pick):
            self.attempt(player, pool_bets.place, *runner[1], amount)

    def punter(self, player):
        """Player 5 is an onlooker."""
        if player == 5:
            purse = self.office.do(5, punters.take_purse)
            self.model.gold_by_hand[purse.id] = 50
        return player

    @rule(player=st.integers(1, 5), pick=picks, amount=crowns, dies=st.booleans())
    def bet_at_a_price(self, player, pick, amount, dies):
        if runner := one_of(self.attempt(self.punter(player), pool_bets.runners, keep=False), pick):
            chances = odds(self.books(lambda books: books.duels.get(runner[1][0])).terms)
            self.attempt(
                player,
                price_bets.place,
                *runner[1],
                dies,
                amount // 10 if dies else amount,
                chances,
            )

    @rule(a=st.integers(1, 5), b=players, amount=crowns, accept=st.booleans())
    def wager(self, a, b, amount, accept):
        card = self.attempt(self.punter(a), wagers.offer, b, amount, "rain")
        if accept and isinstance(card, Post):
            self.attempt(b, wagers.accept, card.ref)

    @rule(
        pick=picks,
        presses=st.lists(st.tuples(st.booleans(), st.sampled_from(WAGER_PRESSES)), max_size=3),
    )
    def answer_a_wager(self, pick, presses):
        if wager := one_of(self.books(lambda books: books.wagers.open()), pick):
            for side, press in presses:
                self.attempt(self.owner(wager.parties[side]), press, wager.id)

    @rule(order=pairs, stake=crowns, amount=crowns, third=st.booleans())
    def fix_a_game(self, order, stake, amount, third):
        a, *others = order[: 2 + third]
        card = self.attempt(a, fixtures.fix, fixtures.Wish(others, stake=stake))
        if isinstance(card, Post):
            for player in others:
                self.attempt(player, fixtures.accept, card.ref)
            for side, player in enumerate((order[3], self.punter(5))):
                self.attempt(player, fixture_bets.bet, card.ref, side, amount // (1 + side))

    @rule(pick=picks, winner=st.integers(0, 3), amend=st.booleans())
    def play_a_fixture(self, pick, winner, amend):
        if fixture := one_of(self.books(lambda books: books.fixtures.open()), pick):
            a, *others = users = list(map(self.owner, fixture.warbands))
            told = [Told(user if n else None, n == winner) for n, user in enumerate(users)]
            if isinstance(card := self.attempt(a, reports.report, told), Post):
                for player in others:
                    self.office.do(player, confirm, card.ref, 1)
                proposal = amend and self.attempt(
                    a, amendments.propose, card.ref, fixture.warbands[1], {}
                )
                for player in others if isinstance(proposal, Post) else ():
                    self.office.do(player, agreement.confirm, Kind.AMENDMENT, proposal.ref, 1)

    @rule(order=pairs, stake=crowns, injury=injuries, sell=st.booleans(), undo=st.booleans())
    def duel_with_bets_at_the_table(self, order, stake, injury, sell, undo):
        a, b, *others = order
        before = self.state()
        card = self.attempt(a, challenges.challenge, challenges.Challenge(b, offer=Offer(stake)))
        if isinstance(card, Refusal) or isinstance(
            self.attempt(b, duels.accept, card.ref, 2, Weapon.SWORD), Refusal
        ):
            return
        chances = odds(self.books(lambda books: books.duels.get(card.ref)).terms)
        for side, punter in enumerate(others):
            self.attempt(punter, pool_bets.place, card.ref, side, 7 + stake)
            self.attempt(punter, price_bets.place, card.ref, side, sell, 3, chances)
        for player in (a, b):
            self.office.do(player, duels.choose_real_dice, card.ref)
        told = table_duels.TableDuel(b, 0, injury=injury)
        self.office.do(a, table_duels.record, told)
        duel = self.books(lambda books: books.duels.get(card.ref))
        self.office.do(b, table_duels.confirm, duel.id, duel.revision)
        if sell and injury == "61" and len(self.attempt(a, captives.prisoners, keep=False)) == 1:
            held = self.attempt(a, captives.prisoners, keep=False)[0][1]
            sale = self.office.do(a, captives.sell, str(held)).notice.text
            price = int(re.search(r"for (\d+) gc", sale)[1])
            paid = self.model.gold_with_duel if held.taken_in else self.model.gold_with_aftermath
            paid[held.taken_in or held.taken_after, held.captor_id] += price
        if undo:
            self.undo(before, (Kind.DUEL, duel.id))

    @rule(order=pairs, ambush=st.booleans(), income=crowns, undo=st.booleans())
    def battle(self, order, ambush, income, undo):
        a, b = order[:2]
        before, undo = self.state(), undo and not self.books(lambda books: books.fixtures.open())
        card = self.attempt(a, reports.report, [Told(None), Told(b, ambush=ambush)])
        if isinstance(card, Refusal):
            return
        battle = card.ref
        self.office.do(b, confirm, battle, 1)
        self.office.do(b, enter_income, battle, income)
        accused = self.books(lambda books: books.warbands.owned_by(b).id)
        verdict = self.attempt(a, verdicts.accuse, battle, accused)
        claim = self.attempt(a, bounties.claim, battle, accused, None, "Champion", None, ambush)
        acts = [(Kind.BATTLE, battle)]
        if not isinstance(verdict, Refusal):
            (given,) = self.books(lambda books: books.verdicts.on(battle))
            self.attempt(b, verdicts.answer_badge, given.id, True)
            acts.insert(0, (Kind.VERDICT, given.id))
        if not isinstance(claim, Refusal):
            self.attempt(b, bounties.confirm, claim.ref, 1)
            acts.insert(0, (Kind.BOUNTY, claim.ref))
        if undo:
            self.undo(before, *acts)

    @rule(
        order=pairs,
        watch=st.booleans(),
        plea=st.sampled_from(["fine", "wait", "stand aside", "volunteer", "volunteer and fight"]),
        undo=st.booleans(),
    )
    def seek_a_pardon(self, order, watch, plea, undo):
        a, b, c, _ = order
        for player, standing in [(a, Standing.OUTLAW), *[(c, Standing.WATCHMEN)] * watch]:
            name = self.warband(player).name
            self.attempt(ORGANISER, organiser.set_standing, name, standing, "why")
        if isinstance(card := self.attempt(a, reports.report, [Told(None), Told(b)]), Post):
            self.office.do(b, confirm, card.ref, 1)
        before, case = self.state(), self.case(a)
        if isinstance(case, Refusal):
            return
        card = self.attempt(a, *([fines.pay, case.fine] if plea == "fine" else [trials.demand]))
        if isinstance(card, Refusal):
            return
        if plea == "stand aside":
            self.attempt(c, trials.stand_aside, card.ref)
        elif plea.startswith("volunteer"):
            his = self.attempt(c, trials.as_volunteer, card.ref, keep=False)
            if not isinstance(his, Refusal):
                self.attempt(c, trials.volunteer, his.id, his.revision, his.b_hero, Weapon.SWORD)
            for player in (a, c) if plea.endswith("fight") else ():
                self.attempt(player, duels.ready, card.ref)
        if undo:
            self.undo(before, (card.kind, card.ref))
            assert self.case(a) == case

    def case(self, player):
        return self.attempt(player, lambda club: way_back.case_of(club, club.mine()), keep=False)

    @rule(player=st.sampled_from([1, 2, 3, 4, 5, ORGANISER]))
    def look_around(self, player):
        for page in (home.home, cryer.issue, standings.standings):
            self.office.do(player, page, keep=False)

    def walk(self, player, walk, pick, to_the_end=True):
        """Answer every question somehow, but hire nobody."""
        while isinstance(walk, walking.Walk):
            for question, _ in walk.replay.page.asked:
                value = one_of(list(question.options), pick * ("Favour" not in question.id))
                asked = walking.short(question.id)
                walk = self.office.do(player, walking.answer, walk.row.id, asked, [value])
            last = walk.replay.page.id == LAST_PAGE
            if last and not to_the_end:
                return
            step = walking.finish if last else walking.turn
            walk = self.attempt(player, step, walk.row.id, walk.stamp)

    @rule(order=pairs, pick=picks, then=st.sampled_from(["", "leave", "correct", "amend", "undo"]))
    def battle_and_aftermaths(self, order, pick, then):
        a, b = order[:2]
        before, idle = self.state(), not self.still_open()
        card = self.attempt(a, reports.report, [Told(None, won=True), Told(b)])
        if isinstance(card, Refusal):
            return
        self.office.do(b, confirm, card.ref, 1)
        for player in (a, b):
            self.walk(player, self.attempt(player, walking.start, card.ref), pick, then != "leave")
        mine = self.warband(b).id
        row = self.books(lambda books: books.aftermaths.of(card.ref, mine))
        if then == "correct" and row:
            self.walk(b, self.attempt(b, walking.correct, row.id), pick + 1)
        elif then == "amend":
            proposal = self.office.do(a, amendments.propose, card.ref, mine, {})
            self.attempt(b, agreement.confirm, Kind.AMENDMENT, proposal.ref, 1)
        elif then == "undo" and idle:
            self.undo(before, (Kind.BATTLE, card.ref))

    @rule(
        kind=st.sampled_from(
            [each.kind for each in kinds.events() if isinstance(each, kinds.Voidable)]
        ),
        ref=st.integers(1, 6),
    )
    def void_anything(self, kind, ref):
        before = self.state()
        if isinstance(self.void(kind, ref), Refusal):
            assert self.state() == before

    @rule(player=players, amount=crowns)
    def spend(self, player, amount):
        self.restating_gold(player, amount, warbands.set_gold, amount)

    def restating_gold(self, player, total, *act):
        warband_id = self.warband(player).id
        owed = -self.books(lambda books: books.journal.balance(f"debt:{warband_id}"))
        had = self.books(self.model.worth)[warband_id] + owed
        done = isinstance(self.attempt(player, *act), Post)
        self.model.gold_by_hand[warband_id] += (total - had) * done
        return done

    def champion(self, player):
        found = self.office.do(
            player, lambda club: lookups.living(club, club.mine().id), keep=False
        )
        return found[-1] if found else None

    @rule(player=players, more=st.integers(1, 3), by_organiser=st.booleans())
    def edit(self, player, more, by_organiser):
        if warrior := self.champion(player):
            if by_organiser:
                name = self.warband(player).name
                done = self.attempt(ORGANISER, organiser.adjust_xp, name, str(warrior), more, "why")
            else:
                wish = heroes.Edit(xp=warrior.hero.xp + more, name=f"Hero {warrior.id}")
                done = self.attempt(player, heroes.edit, str(warrior), wish)
            self.model.xp_by_hand[warrior.id] += more * isinstance(done, Post)

    @rule(player=players, crowns=crowns, recruit=st.booleans())
    def import_an_export(self, player, crowns, recruit):
        roster = self.office.do(player, imports.export, None, keep=False)
        newcomer = Hero(f"X{len(self.profiles) * 7919:x}y", PLAIN_CAPTAIN.profile, xp=3)
        listed = (*roster.heroes, *[newcomer] * recruit)
        seen = self.office.do(player, imports.begin, replace(roster, gold=crowns, heroes=listed))
        if not seen.repeat:
            self.restating_gold(player, crowns, imports.save, seen.draft.id, seen.basis, True)
            self.note_newcomers()

    @rule(order=pairs, stake=crowns, injury=injuries, as_battle=st.booleans())
    def enter_and_leave_open(self, order, stake, injury, as_battle):
        if as_battle:
            self.attempt(order[0], reports.report, [Told(None, True), Told(order[1])])
        else:
            told = table_duels.TableDuel(order[1], 0, injury=injury, stake=stake)
            self.attempt(order[0], table_duels.record, told)

    @rule(
        pick=picks,
        player=players,
        how=st.sampled_from(["confirm", "dispute", "withdraw", "decide"]),
    )
    def answer_anything(self, pick, player, how):
        matters = [m for m in self.still_open() if m[0] in (Kind.DUEL, Kind.BATTLE, Kind.BOUNTY)]
        if matter := one_of(matters, pick):
            kind, ref = matter[0], matter[1].id
            if how == "decide":
                self.attempt(ORGANISER, organiser.settle, kind, ref, player > 1, "why")
            else:
                rest = () if how == "withdraw" else (None,)
                self.attempt(player, getattr(agreement, how), kind, ref, *rest)

    @rule(pick=picks, price=crowns)
    def ransom(self, pick, price):
        if held := one_of(self.books(lambda books: books.heroes.captives()), pick):
            captor, owner = map(self.owner, (held.captor_id, held.warband_id))
            name = self.attempt(captor, captives.held_name, held.id, keep=False)
            offer = self.attempt(captor, captives.propose_ransom, name, price)
            if isinstance(offer, Post) and isinstance(
                self.attempt(owner, captives.answer_ransom, offer.ref, True), Post
            ):
                paid = (
                    self.model.gold_with_duel if held.taken_in else self.model.gold_with_aftermath
                )
                paid[held.taken_in or held.taken_after, held.captor_id] += price
                paid[held.taken_in or held.taken_after, held.warband_id] -= price

    @rule(order=pairs)
    def two_players_change_warbands(self, order):
        a, b = order[:2]
        first, second = self.warband(a).name, self.warband(b).name
        for name, player in ((first, 9), (second, a), (first, b)):
            self.office.do(ORGANISER, organiser.hand_over, name, player, "why")

    @precondition(lambda self: self.office.now > 1_800_000_000 + 10 * 86400)
    @rule()
    def end_the_season(self):
        warrant = self.office.do(ORGANISER, seasons.propose_end, "why")
        ended = self.books(lambda books: books.campaign)
        self.office.do(ORGANISER, seasons.end, warrant.id)
        for warband_id, gold in self.model.worth(Books(self.office.db, ended)).items():
            left = purse(Books(self.office.db, ended), warband_id)
            assert (left.gold - left.owes, left.held) == (gold, 0)
        self.begin_season()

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
    def the_model_agrees(self):
        def stored(books):
            purses = {w.id: purse(books, w.id) for w in books.warbands.all()}
            worth = Counter({id: has.total - has.owes for id, has in purses.items()})
            return worth, Counter({w.id: w.hero.xp for w in books.heroes.all()})

        assert self.books(stored) == (self.books(self.model.worth), self.books(self.model.xp))

    @invariant()
    def a_hero_is_paid_for_one_duel_between_battles(self):
        def count(books):
            paid = Counter(
                (duel.warbands[side], hero_id)
                for duel in fought(books)
                for side, hero_id in enumerate(duel.heroes)
                if duel.settings.one_paid_duel and side not in duel.honour
            )
            # A battle that has been voided since may have stood between two of them.
            for (warband_id, _), times in paid.items():
                assert times <= 1 + len(books.sides.since(warband_id, 0))

        self.books(count)

    @invariant()
    def whatever_is_open_has_a_deadline(self):
        for kind, row in self.still_open():
            assert self.books(lambda books, k=kind, r=row: books.deadline(k, r.id)) is not None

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
TestSeason.settings = settings(
    max_examples=int(os.environ.get("GOAT_SEASONS", 30)),
    stateful_step_count=40,
    phases=[Phase.generate],  # shrinking a failed season takes many minutes
)
