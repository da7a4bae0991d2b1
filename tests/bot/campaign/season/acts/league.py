"""Rounds, byes and catching up."""

from bot.campaign.games import catch_ups, fixture_changes, rounds
from bot.store.league import CatchUps
from bot.store.records import Kind
from tests.bot.campaign.office import ORGANISER
from tests.bot.campaign.season.model import figures
from tests.bot.campaign.season.table import act, refused


@act()
def draw_a_round(season):
    """With one of the four left out, another has a bye."""
    drawn = season.do(ORGANISER, rounds.prepare).round
    if season.chance():
        out = [season.warband(season.player()).id]
        drawn = season.do(ORGANISER, rounds.leave_out, drawn.id, drawn.revision, out).round
    if season.chance(0.3):
        table = drawn.players[: season.one_of((3, 4))]
        drawn = season.do(ORGANISER, rounds.seat_together, drawn.id, drawn.revision, table).round
    if season.chance(0.3):
        terms = "tomorrow", "Street Fight"
        drawn = season.do(ORGANISER, rounds.set_for_all, drawn.id, drawn.revision, *terms).round
    season.do(ORGANISER, rounds.post, drawn.id, drawn.revision)


@act()
def change_a_fixture(season):
    fixture = season.one_of(season.look(ORGANISER, fixture_changes.changeable))
    if fixture is None:
        return
    if season.chance(0.3):
        season.attempt(ORGANISER, fixture_changes.cancel, fixture.id, "why")
        return
    warband_ids = [season.warband(player).id for player in season.players(season.one_of((1, 2)))]
    wanted = fixture_changes.Change(warband_ids, at=None, scenario="")
    season.attempt(ORGANISER, fixture_changes.change, fixture.id, wanted, "why")


@act()
def help_a_latecomer(season):
    player = season.player()
    warband_id = season.warband(player).id
    warriors = season.warriors(player)
    crowns = season.crowns()
    xp = season.random.randint(1, 3)
    id = season.books(lambda books: books.table(CatchUps).next_id())
    if refused(season.attempt(ORGANISER, catch_ups.give, warband_id, crowns, xp, "why")):
        return
    changes = season.model.with_event[Kind.CATCH_UP, id]
    changes[figures.gold(warband_id)] = crowns
    for warrior in warriors:
        changes[figures.xp(warrior.id)] = figures.room_for_experience(warrior, xp)
