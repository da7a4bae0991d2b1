"""The recommended house rules: a button takes what its card listed, and an offer is made once."""

from dataclasses import replace

from bot.store.campaigns import Settings
from tests.organising.test_setting_menus import stored
from tests.tavern import private, text

USE = "Use the house rules"
FIRST_SET = Settings(one_paid_duel=True, way_back=True, town_cryer=True)
ALL = replace(FIRST_SET, stances=True, champions_duty=True, witch_hunters_are_authorities=False)


async def goat(t):
    return (await t.use(t.olga, "goat")).response


def offers(t):
    return [message for message in t.messages() if USE in t.labels(message)]


async def test_a_new_club_takes_all_of_them_and_is_not_asked_again_when_it_drops_one(pair):
    await pair.press(pair.olga, await goat(pair), USE)
    assert stored(pair) == ALL
    await pair.organise("settings", stances=False)
    assert USE not in pair.labels(await goat(pair))
    assert len(offers(pair)) == 1


async def test_an_old_button_takes_the_first_set_and_the_rest_is_offered_once(empty):
    t = empty
    card = await t.found(t.anna, "Reavers", "Orczy")
    await t.press_stale(t.olga, card, "goat:1:house-rules:1")
    assert stored(t) == FIRST_SET

    await t.found(t.bruno, "Wolves", "Ulf")
    await t.restart()
    await t.battle(t.anna, t.bruno)
    (offer,) = offers(t)
    assert "stance" in text(offer)
    assert "Town Cryer" not in text(offer)

    await t.organise("settings", town_cryer=False)
    await t.press(t.olga, offer, USE)
    assert stored(t) == replace(ALL, town_cryer=False)


async def test_no_thanks_takes_the_offer_off_goat_and_set_up_keeps_it(pair):
    t = pair
    home = await goat(t)
    refused = await t.press_stale(t.anna, offers(t)[0], t.button(home, "No, thanks"))
    assert "Only an organiser" in private(refused)
    await t.press(t.olga, home, "No, thanks")
    assert USE not in t.labels(home)
    assert stored(t) == Settings()
    await t.press(t.olga, home, "Set-up")
    await t.press(t.olga, home, USE)
    assert stored(t) == ALL
