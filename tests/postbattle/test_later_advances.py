"""An advance that is taken later keeps its dice, and joins its warband's last summary."""

from tests.tavern import A_WINS, RECOVERS, private, text


async def take_an_advance(t, hero):
    await t.organise("xp", warband="Reavers", hero=hero, amount=2)
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "advances")
    await t.fill(t.anna, card, "after-type", dice="4 4 1")
    said = len(t.messages())
    await t.press(t.anna, card, "Finish")
    return len(t.messages()) - said


async def test_it_makes_no_post_and_can_be_corrected_and_voided(whole):
    t = whole
    t.rig_aftermath()
    await t.battle(t.anna, t.bruno)
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert [await take_an_advance(t, hero) for hero in ("Curt", "Dolf")] == [0, 0]
    assert "Curt: Initiative now 4\nDolf: Initiative now 4" in text(t.last("Every roll"))

    rolls = await t.press(t.anna, t.last("Every roll"), "Every roll")
    assert "aftermath 3\nDolf: advance: 4 4" in private(rolls)
    page = rolls.response
    await t.press(t.anna, page, "after-correct:3")
    await t.fill(t.anna, page, "after-type", dice="4 4 6")
    await t.press(t.anna, page, "Finish")
    assert (t.hero("Dolf")["I"], t.hero("Dolf")["Ld"]) == (3, 7)
    assert "Dolf: Leadership now 7" in text(t.last("Every roll"))

    await t.void("aftermath", 2)
    assert "Curt: Initiative" not in text(t.last("Every roll"))
    assert (t.hero("Curt")["I"], t.hero("Curt")["advances_owed"]) == (3, 1)


async def test_with_no_summary_yet_only_the_first_makes_a_post(whole):
    assert [await take_an_advance(whole, hero) for hero in ("Curt", "Dolf")] == [1, 0]


async def test_the_summary_tells_of_each_advance_once_however_often_it_was_put_off(whole):
    t = whole
    t.rig_aftermath(advance="34")
    await t.battle(t.anna, t.bruno)
    page = await t.aftermath(t.anna)
    await t.pick(t.anna, page, "Which heroes", "Curt put 1 out", "Dolf put 1 out")
    await t.finish(t.anna, page)
    for choice in ("Curt: choose", "Curt: +1 Ballistic"):
        card = await t.roster(t.anna)
        await t.press(t.anna, card, "advances")
        await t.pick(t.anna, card, "Curt chooses", choice)
        await t.press(t.anna, card, "Finish")
    assert [line for line in text(t.last("Every roll")).splitlines() if "Skill" in line] == [
        "Curt: Ballistic Skill now 3",
        "Dolf: +1 Weapon Skill or +1 Ballistic Skill, to be chosen later",
    ]


async def test_an_advance_left_owed_keeps_its_dice(fought):
    t = fought
    t.rig_aftermath(advance="34")
    page = await t.aftermath(t.anna)
    await t.pick(t.anna, page, "Which heroes", "Curt put 1 out")
    await t.finish(t.anna, page)
    assert t.hero("Curt")["advances_owed"] == 1
    t.rig_aftermath(advance="66")
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "advances")
    await t.pick(t.anna, card, "after-pick", "Curt: +1 Ballistic")
    await t.press(t.anna, card, "Finish")
    assert (t.hero("Curt")["advances_owed"], t.hero("Curt")["BS"]) == (0, 3)


async def test_a_duels_advance_is_taken_at_any_time_and_old_ones_are_not_owed(whole):
    t = whole
    await t.use(t.anna, "hero edit", hero="Orczy", xp=23)
    assert "Advances" not in t.labels(await t.roster(t.anna))
    await t.fight(await t.challenge(), A_WINS, RECOVERS)
    t.rig_aftermath(advance_1_1="44")
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "advances")
    await t.press(t.anna, card, "after-dice")
    await t.press(t.anna, card, "Finish")
    assert (t.hero("Orczy")["advances_owed"], t.hero("Orczy")["Ld"]) == (0, 9)


async def test_an_advance_written_in_by_hand_is_no_longer_owed(whole):
    t = whole
    await t.organise("xp", warband="Reavers", hero="Curt", amount=4)
    await t.use(t.anna, "hero edit", hero="Curt", add="Step Aside")
    assert t.hero("Curt")["advances_owed"] == 1
