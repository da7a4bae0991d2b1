import pytest

from tests.tavern import A_WINS, B_WINS, CAPTURED, DIES, RECOVERS, private, text

LEG_WOUND = [2, 2]


@pytest.fixture
async def outlaws(club):
    """anna's Reavers, outlawed by the Watch, with a battle fought since."""
    await club.organise("settings", way_back=True, outlawed_at=5)
    battle = await club.battle(club.anna, club.bruno)
    club.rig([1, 1])
    await club.press(club.bruno, battle, "accuse")
    assert "one battle as an outlaw" in await club.ask(club.anna, "watch pardon")
    await club.battle(club.anna, club.carla)
    return club


async def page(t):
    return (await t.use(t.anna, "watch pardon")).response


async def trial(t, *faces):
    t.rig(*faces)
    await t.press(t.anna, await page(t), "trial")


def standing(t):
    return t.warband("Reavers")["standing"]


async def test_by_default_there_is_no_way_back(pair):
    await pair.organise("decree", warband="Reavers", decree="outlaw")
    await pair.battle(pair.anna, pair.bruno)
    assert "only an organiser can pardon" in await pair.ask(pair.anna, "watch pardon")


async def test_the_fine_is_the_leaders_bounty_and_is_paid_once(outlaws):
    t, offer = outlaws, await page(outlaws)
    await t.all_at_once([(t.anna, offer, "Pay the fine")] * 3)
    assert (standing(t), t.gold("Reavers")) == ("clean", [40])
    refused = await t.organise("void", kind="verdict", number=1)
    assert "fine 1" in private(refused)
    await t.void("fine", 1)
    assert (standing(t), t.gold("Reavers")) == ("outlaw", [100])


async def test_a_fine_is_not_paid_at_another_price_or_on_credit(outlaws):
    t, offer = outlaws, await page(outlaws)
    await t.use(t.anna, "hero edit", hero="Orczy", add="Heavy armour")
    assert "has changed" in private(await t.press(t.anna, offer, "fine"))
    assert "this needs 110" in private(await t.press(t.anna, await page(t), "fine"))
    assert (standing(t), t.gold("Reavers")) == ("outlaw", [100])


async def test_beating_the_house_champion_is_a_pardon(outlaws):
    await trial(outlaws, A_WINS, DIES)
    assert "Reavers is pardoned" in text(await outlaws.told())
    assert (standing(outlaws), outlaws.hero("Orczy")["xp"]) == ("clean", 23)
    await outlaws.void("duel", 1)
    assert (standing(outlaws), outlaws.hero("Orczy")["xp"]) == ("outlaw", 20)


async def test_each_loss_doubles_the_fine_and_there_is_one_trial_between_battles(outlaws):
    t = outlaws
    await trial(t, B_WINS, LEG_WOUND)
    offer = await page(t)
    assert (standing(t), t.hero("Orczy")["M"], "120 gc" in text(offer)) == ("outlaw", 3, True)
    assert "one trial" in private(await t.press_stale(t.anna, offer, "goat:1:trial:1"))
    await t.battle(t.anna, t.dora)
    await trial(t, B_WINS, CAPTURED)
    assert "240 gc" in text(await page(t))
    assert (t.hero("Orczy")["status"], t.gold("Reavers")) == ("active", [100])


async def test_the_house_champion_picks_the_weapon_that_suits_him(outlaws):
    await outlaws.use(outlaws.anna, "hero edit", hero="Orczy", stats="WS6 A3 BS1")
    await outlaws.press(outlaws.anna, await page(outlaws), "trial")
    assert "Round 1" in text(await outlaws.told())


async def test_a_watchmens_leader_may_volunteer_and_picks_the_weapon(outlaws):
    t = outlaws
    await t.organise("decree", warband="Dogs", decree="deputise")
    await trial(t, B_WINS, DIES)
    card = t.last("volunteer")
    assert t.pinged()[-1] == t.dora.id
    assert "for Watchmen" in private(await t.press(t.bruno, card, "volunteer"))
    assert "champion chooses" in private(
        await t.press_stale(t.anna, card, "goat:1:accept:1:1:2:sword")
    )
    assert "under way" in await t.ask(t.anna, "watch pardon")
    await t.press(t.dora, (await t.press(t.dora, card, "volunteer")).response, "Sword")
    await t.wait(3600)
    assert "Dirk kills Orczy" in text(await t.told())
    assert (standing(t), t.gold("Dogs")) == ("outlaw", [100 + 6 + 60])


@pytest.mark.parametrize("how", ["silence", "standing aside"])
async def test_no_watchman_can_stall_a_trial(outlaws, how):
    t = outlaws
    await t.organise("decree", warband="Dogs", decree="deputise")
    await trial(t, A_WINS, RECOVERS)
    assert standing(t) == "outlaw"
    if how == "silence":
        await t.wait(86400)
    else:
        await t.press(t.dora, t.last("stand-aside"), "stand-aside")
    assert standing(t) == "clean"


async def test_a_pardon_by_decree_calls_off_a_waiting_trial(outlaws):
    t = outlaws
    await t.organise("decree", warband="Dogs", decree="deputise")
    await trial(t, B_WINS, DIES)
    await t.organise("decree", warband="Reavers", decree="pardon")
    await t.wait(86400)
    assert t.hero("Orczy")["status"] == "active"
