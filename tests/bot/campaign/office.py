"""Use cases on a real database with no Discord, seeded dice and a clock that is told the time."""

from itertools import count

from bot.campaign.club import Refusal, Visit
from bot.campaign.desk import Desk
from bot.store.database import connect
from tests import blank

ORGANISER = 99


class Office:
    def __init__(self, path, seed="", place_id=1, now=1_800_000_000.0):
        self.path, self.place_id, self.now = path, place_id, now
        self._ticket = count(1)
        self.desk = Desk(lambda: f"{seed}{next(self._ticket):032}")
        self.open()

    def open(self):
        self.db = connect(blank.unless_there(self.path))
        self.db.execute("PRAGMA synchronous = OFF")

    def attempt(self, user, use_case, *args, keep=True):
        """What the use case returns, or its refusal."""
        visit = Visit(
            self.place_id,
            True,
            self.now,
            str(next(self._ticket)),
            self.place_id + 1,
            user,
            user == ORGANISER,
        )
        return self.desk.serve(self.db, visit, lambda club: use_case(club, *args), keep=keep).answer

    def do(self, user, use_case, *args, keep=True):
        answer = self.attempt(user, use_case, *args, keep=keep)
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def books(self, question):
        return self.do(0, lambda club: question(club.books), keep=False)
