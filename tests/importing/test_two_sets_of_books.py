"""No order of ordinary acts loses or doubles anything without the player seeing both totals."""

import pytest

from tests.tavern import PLAIN, private, text


async def take(t, *lines, button="Save", gold=100):
    seen = await t.preview(t.bruno, f"Gold: {gold}", *lines)
    await t.press(t.bruno, seen, button)


def ulf(xp=20, profile=PLAIN, more=""):
    return f"Ulf (Mercenary Captain): {profile}, {xp} XP, Leader{more}"


async def edit(t, **options):
    return (await t.use(t.bruno, "hero edit", hero="Ulf", **options)).response


async def test_a_correction_holds_only_while_the_file_repeats_the_old_value(pair):
    await take(pair, ulf())
    await edit(pair, xp=22, stats="WS5")
    await take(pair, ulf(), gold=90)
    assert (pair.hero("Ulf")["xp"], pair.hero("Ulf")["WS"]) == (22, 5)
    await take(pair, ulf(25))
    assert (pair.hero("Ulf")["xp"], pair.hero("Ulf")["WS"]) == (25, 5)
    await take(pair, ulf(30, PLAIN.replace("WS4", "WS6")))
    assert (pair.hero("Ulf")["xp"], pair.hero("Ulf")["WS"]) == (30, 6)


async def test_the_file_wins_one_correction_at_a_time_and_keeps_copied_experience(pair):
    await take(pair, ulf())
    await edit(pair, xp=22, stats="WS5")
    await pair.table_duel("41")
    await pair.press(pair.bruno, (await pair.use(pair.bruno, "todo")).response, "copied")
    seen = await pair.preview(pair.bruno, "Gold: 100", ulf())
    await pair.choose(pair.bruno, seen, "import-choose", corrections=["Ulf: XP"])
    await pair.press(pair.bruno, seen, "Save")
    assert (pair.hero("Ulf")["xp"], pair.hero("Ulf")["WS"]) == (21, 5)


async def test_names_and_a_leader_set_by_hand_outlast_an_import(pair):
    file = "Warband: Wolvs", ulf(), f"Fang: {PLAIN}"
    seen = await pair.preview(pair.bruno, "Gold: 100", *file)
    await pair.fill(pair.bruno, seen, "import-fill", name="Wolves", gold="100", leader=["0"])
    await pair.press(pair.bruno, seen, "Save")
    await edit(pair, name="Grim")
    await pair.use(pair.bruno, "hero edit", hero="Fang", leader=True)
    for gold in (90, 80):
        await take(pair, *file, gold=gold)
    found = {name: hero["leader"] for name, hero in pair.heroes("Wolves").items()}
    assert (found, pair.gold()[1]) == ({"Grim": False, "Fang": True}, 80)


async def test_a_table_duel_that_was_written_in_already_counts_once(pair):
    told = {"opponent": pair.bruno, "winner": "my hero", "injury": "26", "stake": 20}
    card = await pair.card(pair.anna, "duel record", **told)
    await take(pair, ulf(21, PLAIN.replace("T3", "T2")), gold=80)
    await pair.press(pair.bruno, card, "Confirm")
    asked = pair.last("mend")
    assert "T1, 22 XP, 60 gc" in text(asked)
    assert "T2, 21 XP, 80 gc" in text(asked)
    await pair.all_at_once([(pair.bruno, asked, "mend")] * 2)
    assert (pair.hero("Ulf")["T"], pair.hero("Ulf")["xp"], pair.gold()[1]) == (2, 21, 80)
    assert "up to date" in await pair.ask(pair.bruno, "todo")


async def test_a_missed_game_is_not_served_in_silence(pair):
    assert "counts as a missed game" in text(await edit(pair, misses=1))
    card = await pair.card(pair.anna, "battle report", opponent=pair.bruno)
    assert "Had to miss this game: Ulf" in text(card)


async def test_income_after_gold_set_by_hand_shows_both_totals(pair):
    battle = await pair.battle(pair.anna, pair.bruno)
    await pair.use(pair.bruno, "warband gold", amount=145)
    reply = (
        await pair.fill(pair.bruno, await pair.behind(pair.bruno, battle), "income", income="45")
    ).response
    assert "That makes 190 gc" in text(reply)
    await pair.press(pair.bruno, reply, "mend")
    assert pair.gold()[1] == 145
    assert "up to date" in await pair.ask(pair.bruno, "todo")
    assert (
        pair.labels(
            (
                await pair.fill(
                    pair.anna, await pair.behind(pair.anna, battle), "income", income="45"
                )
            ).response
        )
        == []
    )


async def test_gold_or_experience_set_over_an_open_slip_offers_to_add_it(pair):
    await pair.organise("gold", warband="Wolves", amount=52)
    await pair.organise("xp", warband="Wolves", hero="Ulf", amount=2)
    reply = (await pair.use(pair.bruno, "warband gold", amount=70)).response
    assert pair.gold()[1] == 70
    await pair.press(pair.bruno, reply, "mend")
    await pair.press(pair.bruno, await edit(pair, xp=25), "mend")
    assert (pair.gold()[1], pair.hero("Ulf")["xp"]) == (122, 27)
    await take(pair, ulf(25), button="No, add them", gold=70)
    assert (pair.gold()[1], pair.hero("Ulf")["xp"]) == (122, 27)


@pytest.mark.parametrize("by_import", [False, True])
async def test_an_outlaw_who_restates_his_gold_is_reminded_of_the_halving(pair, by_import):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    await pair.battle(pair.anna, pair.bruno)
    await (
        take(pair, ulf(), gold=181)
        if by_import
        else pair.use(pair.bruno, "warband gold", amount=181)
    )
    await pair.press(pair.bruno, pair.last("mend"), "mend")
    assert pair.gold()[1] == 140


async def test_each_line_of_the_organisers_can_be_chosen(pair):
    for amount in (10, 25):
        await pair.organise("gold", warband="Wolves", amount=amount)
    seen = await pair.preview(pair.bruno, "Gold: 125", ulf())
    await pair.choose(pair.bruno, seen, "import-some", included=["the organiser: +25"])
    await pair.press(pair.bruno, seen, "import-save:0")
    assert pair.gold()[1] == 135


@pytest.mark.parametrize(
    ("options", "after"),
    [
        ({"add": "+2 XP"}, {"xp": 22, "items": []}),
        ({"add": "+1 WS, Axe"}, {"WS": 5, "items": ["Axe"]}),
        ({"add": "Helmet, 10 gc"}, {"cost": None, "items": ["Helmet"]}),
        ({"add": "Hobbled (-1 M)"}, {"M": 4}),
        ({"stats": "+1 WS, T-1 S4"}, {"WS": 5, "T": 2, "S": 4}),
    ],
)
async def test_an_edit_means_what_it_says(pair, options, after):
    await edit(pair, **options)
    assert pair.hero("Ulf").items() >= after.items()
    assert pair.gold()[1] == 100


async def test_an_edit_offers_what_was_likely_meant(pair):
    await pair.press(pair.bruno, await edit(pair, add="Leg Wound"), "mend")
    await pair.press(pair.bruno, await edit(pair, add="Mighty Blw"), "mend")
    assert (pair.hero("Ulf")["M"], pair.hero("Ulf")["items"]) == (3, ["Leg Wound", "Mighty Blow"])
    assert "WS9 is past the racial maximum of 6" in text(await edit(pair, stats="WS9 S7"))


async def test_a_mistyped_edit_is_undone_with_its_correction(pair):
    await take(pair, ulf())
    await pair.press(pair.bruno, await edit(pair, xp=2), "undo")
    assert pair.hero("Ulf")["xp"] == 20
    assert "up to date" in await pair.ask(pair.bruno, "todo")
    assert "corrections" not in text(await pair.preview(pair.bruno, "Gold: 5", ulf(21)))


async def test_a_preview_asks_about_the_slip_before_anything_else(pair):
    await pair.table_duel("41", stake=10)
    seen = await pair.preview(pair.bruno, "Gold: 100", ulf())
    assert seen.embeds[0].description.startswith("**Does the file already include these?")
    assert "-1 XP" not in text(seen)
    assert "goes down" not in text(seen)


async def test_halving_what_is_spent_says_why(pair):
    battle = await pair.battle(pair.anna, pair.bruno, opponent_authorities=True)
    await pair.fill(pair.bruno, await pair.behind(pair.bruno, battle), "income", income="80")
    await pair.use(pair.bruno, "warband gold", amount=10)
    pair.rig([1, 1])
    verdict = (await pair.press(pair.anna, battle, "Report to the Watch")).response
    assert "takes back 40 gc of income. That gold is spent already, so Wolves owes 30" in text(
        verdict
    )
    slip = await pair.ask(pair.bruno, "todo")
    assert "-40 gc from battle 1: the 80 gc earned is halved for an outlaw" in slip


async def test_a_sold_captives_gear_goes_to_his_captor(pair):
    await edit(pair, add="Sword, Helmet, Dodge")
    await pair.table_duel("61")
    assert "the captor has the gear" in private(
        await pair.use(pair.bruno, "hero edit", hero="Ulf", drop="Sword")
    )
    await take(pair, ulf(21, more=", Dodge"), button="Yes")
    await pair.card(pair.anna, "captive sell", hero="Ulf")
    assert pair.warband("Reavers")["stash"] == ["Helmet", "Sword"]
    await pair.void("duel", 1)
    assert (pair.warband("Reavers")["stash"], len(pair.hero("Ulf")["items"])) == ([], 3)
