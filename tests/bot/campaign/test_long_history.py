"""Work that must not grow with a campaign's history, counted in SQLite's own steps."""

from benchmarks import history
from bot.campaign.duelling import challenges, duels
from bot.campaign.games import reports, standings
from bot.campaign.games.reports import Told
from bot.campaign.organising import voids
from bot.campaign.postbattle import walking
from bot.campaign.tavern import home, ledgers
from bot.compat.battles import confirm
from bot.store.duelling import Offer
from bot.store.records import Kind
from rules.terms import Weapon
from tests.bot.campaign.office import ORGANISER, Office


def steps_of_a_week(path, duel_count):
    history.play(path, 1, duel_count)
    office, steps = Office(path, "later", place_id=history.place(1)), {}
    office.now += 10**9

    def count(name, *request, **how):
        counted = []
        office.db.set_progress_handler(lambda: counted.append(1), 10)
        answer = office.do(*request, **how)
        steps[name] = len(counted)
        return answer

    office.do(1, home.home)  # whatever had come due
    count("home", 1, home.home, keep=False)
    count("league", 1, standings.standings, keep=False)
    wish = challenges.Challenge(2, offer=Offer(10))
    duel = count("challenge", 1, challenges.challenge, wish).ref
    office.do(2, duels.accept, duel, 2, Weapon.PISTOL)
    office.do(1, duels.ready, duel)
    count("settlement", 2, duels.ready, duel)
    count("a duel's void", ORGANISER, voids.rehearse, Kind.DUEL, duel, keep=False)
    battle = office.do(1, reports.report, [Told(None, True), Told(2)]).ref
    office.do(2, confirm, battle, 1)
    count("a battle's void", ORGANISER, voids.rehearse, Kind.BATTLE, battle, keep=False)
    count("aftermath", 1, walking.start, battle)
    count("ledger", 1, ledgers.ledger_named, None, keep=False)
    office.db.close()
    return steps


def test_four_times_the_history_costs_little_more(tmp_path):
    short, long = (steps_of_a_week(tmp_path / f"{count}.db", count) for count in (60, 240))
    assert {name: (short[name], n) for name, n in long.items() if n > 1.5 * short[name]} == {}
