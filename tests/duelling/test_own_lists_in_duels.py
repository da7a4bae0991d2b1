"""A duel is fought by the club's own lists, as they were when it was agreed."""

from dataclasses import replace

import pytest

from bot.campaign.club import Refusal
from bot.campaign.duelling import challenges, changed_heroes, duels
from bot.campaign.roster import warbands
from bot.store._club_lists import keep
from bot.store.duelling import DuelState
from bot.telling.record import duel_record, verify
from rules import RULES_VERSION
from rules.lists import BUNDLED, read_list
from rules.terms import Weapon
from tests.bot.campaign.office import Office
from tests.rules.own_list import list_text, rule

ANNA, BRUNO = 1, 2


def upload(office, text):
    def use_case(club):
        keep(club.books, BUNDLED.with_list(read_list(text)))
        changed_heroes.review(club, {warband.id for warband in club.books.warbands.all()})

    office.do(ANNA, use_case)


def warded(needs):
    return list_text(rule(f"word = 'ward', n = {needs}"))


def the_duel(office):
    return office.books(lambda books: books.duels.get(1))


def accept(office, weapon=Weapon.SWORD):
    office.do(BRUNO, duels.accept, 1, the_duel(office).revision, weapon)


def as_made_under_version_2(office):
    def use_case(club):
        duel = club.books.duels.get(1)
        a, b = (replace(duel.terms.side(side), reading=None) for side in (0, 1))
        duel.terms = replace(duel.terms, a=a, b=b).under(2)
        club.books.duels.save(duel)

    office.do(ANNA, use_case)


def verified(office):
    office.now += 2 * 3600
    office.do(ANNA, lambda club: None)  # which lets the betting window close
    duel = the_duel(office)
    bout = office.books(lambda books: books.bouts.get(1))
    assert bout.rules_version == RULES_VERSION
    return verify(duel_record(duel.terms, bout.outcome, duel.seed, bout.nonce, bout.rules_version))


@pytest.fixture
def office(tmp_path):
    """Anna's Rat Catchers, who have a ward of 5+, have challenged Bruno."""
    office = Office(tmp_path / "goat.db")
    office.do(BRUNO, warbands.found, "Wolves", "Reikland", 0, "Ulf")
    upload(office, warded(5))
    office.do(ANNA, warbands.found, "Traps", "Rat Catchers", 0, "Odo")
    office.do(ANNA, challenges.challenge, challenges.Challenge(BRUNO))
    yield office
    office.db.close()


def test_an_accepted_duel_keeps_the_list_that_it_was_agreed_under(office):
    accept(office)
    upload(office, warded(2))
    assert "Knack: ward (n 5)" in verified(office)


def test_an_offer_goes_back_to_the_challenger_if_his_rules_change(office):
    upload(office, warded(5).replace("As the club plays it.", "Other words."))
    assert the_duel(office).state is DuelState.OFFERED
    upload(office, warded(2))
    assert the_duel(office).state is DuelState.RETURNED


def test_an_offer_from_an_older_release_is_accepted_under_the_clubs_lists(office):
    as_made_under_version_2(office)
    accept(office)
    assert "Knack: ward (n 5)" in verified(office)


def test_an_older_offer_is_not_accepted_with_a_weapon_that_the_lists_bar(office):
    # An offer with no reading is not sent back by the upload.
    as_made_under_version_2(office)
    upload(office, list_text(rule("word = 'bars', what = 'missiles'")))
    as_made_under_version_2(office)
    with pytest.raises(Refusal, match="may not use missile weapons"):
        accept(office, Weapon.PISTOL)


def test_a_hero_whose_list_bars_drugs_is_told_so(office):
    upload(office, list_text(rule("word = 'bars', what = 'drugs'")))
    with pytest.raises(Refusal, match="do not let Odo take drugs"):
        office.do(ANNA, challenges.pairing, challenges.Challenge(BRUNO, drugs="Mandrake Root"))


async def test_details_remind_of_what_the_judge_does_not_roll(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Force of Will, Fey Quickness")
    behind = await pair.details(await pair.challenge())
    assert "Counts with sword: Fey Quickness" in behind
    assert "Not rolled by the judge for Ulf" in behind
    assert f"Force of Will: {BUNDLED.skill('Force of Will').text}" in behind
