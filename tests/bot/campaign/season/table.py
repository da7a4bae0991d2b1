"""A season in play: its club, its model, and what every act needs."""

import random
from collections import Counter

from bot.campaign import audit, lookups
from bot.campaign.club import Refusal
from bot.campaign.events import kinds
from bot.campaign.organising import voids, warrants
from tests.bot.campaign.office import ORGANISER, Office
from tests.bot.campaign.season.checks import Checks
from tests.bot.campaign.season.model.events import Model

PLAYERS = (1, 2, 3, 4)
ONLOOKER = 5
DAY = 86400
ACTS = {}
"""Each act, with how often it is chosen."""


def act(weight=1):
    """Marks a function that takes the season, and does something in it."""

    def mark(function):
        ACTS[function] = weight
        return function

    return mark


def refused(answer):
    return isinstance(answer, Refusal)


class Season:
    def __init__(self, path, seed):
        self.random = random.Random(seed)
        self.office = Office(path, str(seed))
        self.books = self.office.books
        self.founded = 0
        self.start_a_new_model()

    def start_a_new_model(self):
        self.model = Model()
        self.checks = Checks(self.model)
        self.undos = {}
        """Under each edit's id, what it changed."""

    def check(self):
        self.office.do(0, lambda club: None)  # whatever has come due
        self.office.do(0, self.checks.run, keep=False)
        assert audit.check(self.office.db) == []

    # Chance

    def chance(self, probability=0.5):
        return self.random.random() < probability

    def one_of(self, things):
        """None if there are none."""
        things = list(things)
        return self.random.choice(things) if things else None

    def players(self, count=4):
        """In any order."""
        return self.random.sample(PLAYERS, count)

    def player(self):
        return self.one_of(PLAYERS)

    def crowns(self):
        return self.one_of((0, 1, self.random.randint(2, 60), self.random.randint(2, 60)))

    # Acting

    def attempt(self, user, use_case, *args):
        """What the use case returns, or its refusal. A season that fails shows this log."""
        answer = self.office.attempt(user, use_case, *args)
        print(
            f"  {user}: {use_case.__name__}{args}", f"REFUSED {answer}" if refused(answer) else ""
        )
        return answer

    def do(self, user, use_case, *args):
        """For what must not be refused."""
        answer = self.attempt(user, use_case, *args)
        assert not refused(answer), f"{use_case.__name__} is refused: {answer}"
        return answer

    def look(self, user, use_case, *args):
        return self.office.attempt(user, use_case, *args, keep=False)

    def void(self, kind, ref):
        preview = self.look(ORGANISER, voids.rehearse, kind, ref)
        if refused(preview):
            return preview
        warrant = self.do(ORGANISER, warrants.issue_warrant, kind, ref, "why", preview)
        return self.do(ORGANISER, voids.confirm, warrant.id)

    def undo(self, before, *events):
        """Void these events, which must bring back the `state` from before them."""
        for kind, ref in events:
            answer = self.void(kind, ref)
            assert not refused(answer), answer
        assert self.state() == before

    # Looking

    def warband(self, player):
        return self.books(lambda books: books.warbands.owned_by(player))

    def owner(self, warband_id):
        return self.books(lambda books: books.warbands.get(warband_id).owner_id)

    def warriors(self, player):
        """Those on his roster."""
        id = self.warband(player).id
        everyone = self.books(lambda books: books.heroes.with_henchmen(id))
        return [warrior for warrior in everyone if not warrior.status.gone]

    def heroes(self, player):
        living = self.look(player, lambda club: lookups.living(club, club.mine().id))
        return [warrior for warrior in living if not warrior.hero.hired_sword]

    def still_open(self):
        def matters(club):
            return [(event.kind, row) for event in kinds.events() for row in event.open(club)]

        return self.look(0, matters)

    def state(self):
        """All that a void restores. Offers that an act called off stay off, so gold is summed."""
        return self.books(_state)


def _state(books):
    warbands = [
        (
            warband.standing,
            warband.bets_net,
            warband.bets_won,
            (warband.shards, Counter(warband.stash), warband.lingering),
            len(books.sides.fought_by(warband.id)),
            sum(books.journal.balance(f"{k}:{warband.id}") for k in ("treasury", "escrow", "debt")),
        )
        for warband in books.warbands.all()
    ]
    warriors = [
        vars(warrior) | {"hero": vars(warrior.hero) | {"items": sorted(warrior.hero.items)}}
        for warrior in books.heroes.all()
        if warrior.enlisted
    ]
    fears = [fear for fear in books.fears.all() if not fear.lifted]
    return warbands, warriors, fears, books.journal.balance("judge")
