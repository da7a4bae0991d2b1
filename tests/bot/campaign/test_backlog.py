"""One club's backlog. Work is counted in SQLite's steps and in calls, never in seconds."""

from bot.campaign.club import Visit
from bot.campaign.desk import A_SLICE
from bot.campaign.duelling import challenges
from bot.campaign.games import briefings
from bot.campaign.roster import heroes, warbands
from rules import readings
from tests.bot.campaign.office import Office

PLAIN = "M4 WS4 BS4 S3 T3 W1 I4 A1 Ld8"


def offers_out(path, count):
    office = Office(path)
    for player in range(1, 2 + count // 10):
        office.do(player, warbands.found, f"Band {player}", "Reikland", 100, "Boss")
        office.do(player, heroes.add, None, None, " // ".join(f"H{n}x: {PLAIN}" for n in range(10)))
        for n in range(10 * (player > 1)):
            office.do(player, challenges.challenge, challenges.Challenge(player - 1, f"H{n}x"))
    office.now += 4 * 86400
    return office


def test_offers_that_expire_together_cost_the_same_each_and_are_settled_in_slices(tmp_path):
    steps = {}
    for count in (20, 80):
        office, counted, turns = offers_out(tmp_path / f"{count}.db", count), [], 1
        office.db.set_progress_handler(lambda counted=counted: counted.append(1), 100)
        visit = Visit(office.place_id, True, office.now, "late", 2, 1)
        while office.desk.serve_in_turn(office.db, visit, lambda club: None, keep=False) is None:
            turns += 1
        steps[count] = len(counted) / count
        assert turns >= count / A_SLICE
        assert office.books(lambda books: books.duels.open()) == []
    assert steps[80] < 1.15 * steps[20]


def test_a_briefing_reads_each_hero_once(tmp_path):
    office = Office(tmp_path / "goat.db")
    hatreds = ", ".join(f"Hates H{n}x" for n in range(5))
    for player in (1, 2):
        office.do(player, warbands.found, f"Band {player}", "Reikland", 100, "Boss")
        office.do(
            player,
            heroes.add,
            None,
            None,
            " // ".join(f"H{n}x: {PLAIN}, {hatreds}" for n in range(20)),
        )
    readings._read.cache_clear()
    lines = office.do(1, briefings.briefing, 2).lines
    assert sum("hates" in line for line, _ in lines) == 40
    assert readings._read.cache_info().misses <= 2 * 21
