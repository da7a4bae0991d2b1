from dataclasses import replace

from bot.campaign import changes
from bot.campaign.roster import heroes, warbands
from bot.store.records import Cause, Kind
from tests.bot.campaign.office import Office


def test_a_void_takes_back_an_events_net_gain_after_a_correction_and_an_edit(tmp_path):
    office, cause = Office(tmp_path / "goat.db"), Cause.of(Kind.AFTERMATH, 1)
    office.do(1, warbands.found, "Reavers", "Reikland", 100, "Orczy")

    def gain(club, xp):
        with changes.changing(club, orczy := club.books.heroes.get(1), cause):
            orczy.hero = replace(orczy.hero, xp=orczy.hero.xp + xp)

    for xp in (4, -1):
        office.do(1, gain, xp)
    office.do(1, lambda club: heroes.rewrite(club, club.books.heroes.get(1), heroes.Edit(xp=24)))
    office.do(1, changes.undo, cause)
    assert office.books(lambda books: books.heroes.get(1).hero.xp) == 21
