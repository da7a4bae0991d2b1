"""The longest that one club can hold the database: python -m benchmarks.heaviest

Every club shares one thread for the database, so each job on it is timed by itself. The club is
as large as the limits in docs/hosting.md allow.
"""

import contextlib
import gc
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from bot.campaign import limits
from bot.campaign.betting import wagers
from bot.campaign.club import DAY, Refusal
from bot.campaign.duelling import challenges
from bot.campaign.events import agreement
from bot.campaign.games import amendments, fixtures, reports
from bot.campaign.games.reports import Told
from bot.campaign.importing import imports
from bot.campaign.organising import seasons, voids, warrants
from bot.campaign.postbattle import walking
from bot.rosters.entries import MOST_ITEMS, MOST_STASHED
from bot.rosters.notes import MOST_ADVANCES_OWED
from bot.rosters.reading import read_roster
from bot.rosters.roster import MOST_GROUPS, MOST_HEROES, MOST_IN_A_GROUP
from bot.store.duelling import Offer
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER, Office

TARGET_SECONDS = 0.5
# On a busy machine, --cpu leaves out the waits for a core, and those for the disk with them.
CLOCK = time.process_time if "--cpu" in sys.argv else time.perf_counter
SETTING_UP = "setting up"  # no player's act, and not reported
PLAYERS = range(1, limits.MOST_WARBANDS + 1)
PROFILE = "M4 WS3 BS3 S3 T3 W1 I3 A1 Ld7"


class TimedOffice(Office):
    """Notes the longest job on the database under the name of the act in hand."""

    def __init__(self, path):
        super().__init__(path)
        self.db.execute("PRAGMA synchronous = FULL")
        self.act = SETTING_UP
        self.jobs = defaultdict(list)
        serve = self.desk.serve_in_turn

        def timed(*arguments, **keywords):
            began = CLOCK()
            served = serve(*arguments, **keywords)
            self.jobs[self.act].append(CLOCK() - began)
            return served

        self.desk.serve_in_turn = timed

    def deliver_the_posts(self):
        """As the herald would have by now."""
        self.db.execute("UPDATE posts SET shown = revision, courier = '', retry_at = NULL")


def largest_roster(player, xp=0):
    gear = ", ".join(["Sword", "Helmet", *(f"Trinket {n}x" for n in range(MOST_ITEMS - 4))])
    owed = f"Advances owed {MOST_ADVANCES_OWED}"
    lines = [f"Warband: Band {player}", "Type: Reikland", "Gold: 100000"]
    lines.append(f"Stash: {', '.join(f'Keepsake {n}x' for n in range(MOST_STASHED - 20))}")
    lines.append(f"Boss (Mercenary Captain): {PROFILE}, {23 + xp} XP, Leader, {gear}, {owed}")
    for n in range(MOST_HEROES - 1):
        lines.append(f"Hero {n}x (Champion): {PROFILE}, {10 + xp} XP, {gear}, {owed}")
    for n in range(MOST_GROUPS):
        lines.append(f"Mob {n}x ({MOST_IN_A_GROUP} Warriors): {PROFILE}, {1 + xp} XP, {gear}")
    return read_roster("\n".join(lines).encode())


def bring(office, player, roster):
    seen = office.do(player, imports.begin, roster, True)
    office.do(player, imports.save, seen.draft.id, seen.basis, True)


def battle(office, player, *opponents):
    sides = [Told(None, won=True), *map(Told, opponents)]
    report = office.do(player, reports.report, sides)
    for opponent in opponents:
        office.do(opponent, agreement.confirm, Kind.BATTLE, report.ref, 1)
    return report.ref


def play_out(office, player, walk, fallen=0):
    """Mark so many heroes as fallen, and take every suggestion."""
    for question, _ in walk.replay.page.asked[:2] if fallen else ():
        marked = list(question.options)[1:fallen]
        walk = office.do(player, walking.answer, walk.row.id, walking.short(question.id), marked)
    while walk.replay.page.id != "finish":
        walk = office.do(player, walking.turn, walk.row.id, walk.stamp)
    office.do(player, walking.finish, walk.row.id, walk.stamp)
    return walk.row.id


def one_warbands_acts(office):
    office.act = "an import that changes every warrior"
    bring(office, 5, largest_roster(5, xp=1))
    office.act = "advances"
    walk = office.do(2, walking.start_advances)
    play_out(office, 2, office.do(2, walking.use_table_dice, walk.row.id, False))
    office.act = "a battle reported and confirmed"
    battle_id = battle(office, 1, 2, 3, 4)
    office.act = "an aftermath"
    aftermath_id = play_out(office, 1, office.do(1, walking.start, battle_id), fallen=20)
    for player in (2, 3, 4):
        play_out(office, player, office.do(player, walking.start, battle_id), fallen=25)
    office.act = "a correction"
    play_out(office, 1, office.do(1, walking.correct, aftermath_id), fallen=25)
    office.act = "an amendment, with four aftermaths finished"
    amendment = office.do(1, amendments.propose, battle_id, 2, {})
    for player in (2, 3, 4):
        office.do(player, agreement.confirm, Kind.AMENDMENT, amendment.ref, 1)
    office.act = "a void of that battle"
    preview = office.do(ORGANISER, voids.rehearse, Kind.BATTLE, battle_id, keep=False)
    leave = office.do(ORGANISER, warrants.issue_warrant, Kind.BATTLE, battle_id, "why", preview)
    office.do(ORGANISER, voids.confirm, leave.id)


def aftermaths_that_run_out_together(office):
    office.act = SETTING_UP
    for player in range(11, 31, 2):
        walk = office.do(player, walking.start, battle(office, player, player + 1))
        office.do(player, walking.turn, walk.row.id, walk.stamp)
    office.act = "ten aftermaths running out together"
    office.now += (walking.FINISHES_AFTER_DAYS + 1) * DAY
    office.books(lambda books: None)


def offer_all_that_he_may(club, rival):
    for n in range(limits.MOST_OPEN_DUELS):
        with contextlib.suppress(Refusal):  # a few heroes are unfit by now
            wish = challenges.Challenge(rival, f"Hero {n}x", f"Hero {n + 20}x", Offer(1))
            challenges.challenge(club, wish)
    for _ in range(limits.MOST_OPEN_WAGERS):
        wagers.offer(club, rival, 1, "that it rains")
    for _ in range(limits.MOST_OPEN_FIXTURES):
        with contextlib.suppress(Refusal):  # those offered to him count too
            fixtures.fix(club, fixtures.Wish([rival], stake=1))


def open_all_that_may_be_open(office):
    office.act = SETTING_UP
    for player in PLAYERS[4::2]:
        battle(office, player, player + 1)
    for player in PLAYERS:
        office.do(player, offer_all_that_he_may, player % len(PLAYERS) + 1)
    office.deliver_the_posts()


def a_seasons_end(office):
    office.act = "a season's end, previewed"
    warrant = office.do(ORGANISER, seasons.propose_end, "it is spring")
    seen = office.do(ORGANISER, seasons.outlook, keep=False)
    print(f"{len(seen.not_begun)} aftermaths to finish, and {len(seen.called_off)} to call off")
    office.act = "a season's end, with the judge finishing"
    while office.do(ORGANISER, seasons.close_some, warrant.id, True):
        pass
    office.do(ORGANISER, seasons.end, warrant.id)


def main(folder):
    gc.freeze()  # as the bot does once it has started
    office = TimedOffice(folder / "goat.db")
    office.act = "the largest import"
    for player in PLAYERS:
        bring(office, player, largest_roster(player))
    aftermaths_that_run_out_together(office)
    open_all_that_may_be_open(office)
    one_warbands_acts(office)
    a_seasons_end(office)
    office.db.close()
    del office.jobs[SETTING_UP]
    for act, seconds in office.jobs.items():
        print(f"{1000 * max(seconds):5.0f} ms, the longest of {len(seconds):5} jobs: {act}")
    return all(max(seconds) < TARGET_SECONDS for seconds in office.jobs.values())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else "A job held the database for too long.")
