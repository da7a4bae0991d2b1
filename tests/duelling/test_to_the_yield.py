"""A duel for stakes and honour, in which nobody is hurt."""

import pytest

from bot.telling.record import verify
from tests.tavern import A_WINS, DIES, RECOVERS, private, text

YIELD = {"to": "the yield"}


def xp(t):
    return [t.hero(name)["xp"] - 20 for name in ("Orczy", "Ulf")]


async def test_the_loser_yields_unhurt_and_only_stakes_and_the_title_are_won(pair):
    t = pair
    card = await t.challenge(stake=20, **YIELD)
    assert "nobody is hurt" in text(card)
    await t.fight(card, A_WINS, DIES)
    result = await t.told()
    assert (t.gold(), xp(t), t.hero("Ulf")["status"]) == ([116, 80], [1, 1], "active")
    assert "Ulf yields to Orczy" in text(result)
    assert "out of action" not in text(result)
    assert "Orczy is the club's new champion" in text(result)

    await t.press(t.bruno, result, "Rematch")
    assert "To the yield" in text(t.last("Decline"))


async def test_its_record_verifies(pair):
    await pair.press(pair.bruno, await pair.challenge(**YIELD), "Pistols")
    await pair.wait(3600)
    record = (await pair.press(pair.anna, await pair.told(), "Record")).response.attachments[0]
    assert "to the yield" in verify(await record.read())


async def test_nobody_catches_the_rot(pair):
    await pair.use(pair.anna, "hero edit", hero="Orczy", add="Nurgle's Rot")
    await pair.fight(await pair.challenge(**YIELD), [1, 1, 6, 6, 1, 6])
    assert pair.hero("Ulf")["items"] == []
    await pair.fight(await pair.challenge(), [1, 1, 6, 6, 1, 6], RECOVERS)
    assert pair.hero("Ulf")["items"] == ["Infected with Nurgle's Rot"]


async def test_it_earns_experience_once_between_battles(pair):
    t = pair
    await t.fight(await t.challenge(), A_WINS, RECOVERS)
    for _ in range(2):
        await t.fight(await t.challenge(**YIELD), A_WINS)
    assert xp(t) == [2 + 1, 1 + 1]
    await t.fight(await t.challenge(), A_WINS, RECOVERS)
    assert xp(t) == [5, 3]
    await t.battle(t.anna, t.bruno)
    await t.fight(await t.challenge(**YIELD), A_WINS)
    assert xp(t) == [6, 4]


@pytest.mark.parametrize(
    ("first", "second", "earned"), [(YIELD, {}, [1, 1]), ({}, YIELD, [2, 1])], ids=["first", "last"]
)
async def test_with_one_paid_duel_only_the_first_of_either_kind_earns(pair, first, second, earned):
    await pair.use(pair.olga, "organiser settings", one_paid_duel=True)
    await pair.fight(await pair.challenge(**first), A_WINS, RECOVERS)
    card = await pair.challenge(**second)
    assert "for Orczy and Ulf until after a battle" in text(card)
    assert "1 XP" not in text(card)
    await pair.fight(card, A_WINS, RECOVERS)
    assert xp(pair) == earned


async def test_bets_on_the_winner_count_and_none_is_taken_on_a_death(club):
    t = club
    card = await t.challenge(**YIELD)
    await t.press(t.bruno, card, "Sword")
    assert "takes no bets on that" in await t.ask(t.carla, "bet", on="Ulf", amount=1, dies=True)
    await t.use(t.carla, "bet", on="Orczy", amount=10, at="price")
    t.rig(A_WINS)
    await t.wait(3600)
    assert t.gold("Crows") == [108]


async def ask_for_it(t):
    card = await t.challenge()
    assert "you can ask to fight to the yield" in text(card)
    await t.choose(t.bruno, card, "Terms", to=["To the yield"])
    assert "Ulf asks to fight only to the yield" in text(card)
    return card


@pytest.mark.parametrize(("answer", "status"), [("Allow", "active"), ("Refuse", "dead")])
async def test_the_challenged_player_asks_for_it(pair, answer, status):
    card = await ask_for_it(pair)
    await pair.press(pair.anna, card, answer)
    assert "Ulf will Fear Orczy" in text(card)
    await pair.fight(card, A_WINS, DIES)
    assert pair.hero("Ulf")["status"] == status


async def test_a_request_that_was_never_allowed_does_not_outlast_a_changed_hero(pair):
    card = await ask_for_it(pair)
    await pair.use(pair.bruno, "hero edit", hero="Ulf", stats="WS5")
    await pair.press(pair.anna, card, "Confirm")
    assert "risks death" in text(card)


async def test_other_terms_cannot_make_it_a_duel_to_the_end(pair):
    card = await pair.challenge(stake=10, **YIELD)
    await pair.choose(pair.bruno, card, "Terms", stake="5")
    await pair.fight(card, A_WINS, DIES)
    assert (pair.hero("Ulf")["status"], pair.gold()) == ("active", [104, 95])


async def test_it_keeps_its_terms_with_real_dice(pair):
    t = pair
    card = await t.challenge(stake=20, **YIELD)
    await t.press(t.bruno, card, "Sword")
    for player in (t.anna, t.bruno):
        await t.press(player, card, "real-dice")
    told = {"opponent": t.bruno, "winner": "my hero", "injury": "11"}
    assert "to the yield" in private(await t.use(t.anna, "duel record", **told))
    await t.choose(t.anna, card, "table-amend", winner=["Orczy"])
    assert "Ulf yielded" in text(card)
    await t.press(t.bruno, card, "Confirm")
    assert (t.gold(), xp(t), t.hero("Ulf")["status"]) == ([116, 80], [1, 1], "active")


@pytest.mark.parametrize("captain_is_fit", [True, False])
async def test_the_form_on_goat_suggests_it_for_a_captain(whole, captain_is_fit):
    t = whole
    if not captain_is_fit:
        await t.use(t.anna, "hero edit", hero="Orczy", misses=1)
    home = (await t.use(t.anna, "goat")).response
    await t.press(t.anna, home, "goat-challenge")
    form = await t.pick(t.anna, home, "goat-challenge-whom", "Wolves")
    lists = [field["component"] for field in form.modal["components"]]
    suggested = {
        each["custom_id"]: [option["value"] for option in each["options"] if option["default"]]
        for each in lists
        if "options" in each
    }
    await t.anna.submit_modal(form, suggested)
    assert ("**To the yield" in t.last("Decline").embeds[0].description) == captain_is_fit
