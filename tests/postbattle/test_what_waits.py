"""What /aftermath, /goat and a season's end say of aftermaths that are still to be played."""

from tests.tavern import private, text


async def test_before_the_report_is_confirmed_it_says_so(whole):
    t = whole
    t.rig_aftermath()
    for number in (1, 2):
        report = await t.card(t.anna, "battle report", opponent=t.bruno)
        refusal = await t.use(t.bruno, "aftermath")
        assert f"Battle {number} must be confirmed first" in private(refusal)
        assert t.actions(refusal.response) == ["look"]
        await t.press(t.bruno, report, "Confirm")
        await t.finish(t.bruno, await t.aftermath(t.bruno))


async def test_one_that_is_in_the_roster_already_stops_waiting_and_can_be_opened_again(whole):
    t = whole
    t.rig_aftermath()
    await t.battle(t.anna, t.bruno, result="won")
    await t.use(t.anna, "hero edit", hero="Orczy", xp=22)
    await t.finish(t.anna, await t.aftermath(t.anna))
    assert "aftermath" not in t.actions((await t.use(t.anna, "goat")).response)
    assert "Reavers" not in private(await t.organise("end-season"))
    page = (await t.use(t.anna, "aftermath")).response
    await t.press(t.anna, page, "after-correct")
    await t.pick(t.anna, page, "after-pick", "None of it")
    await t.finish(t.anna, page)
    assert t.gold("Reavers") == [165]


async def test_one_that_was_put_aside_with_an_answer_still_waits(whole):
    t = whole
    await t.battle(t.anna, t.bruno)
    await t.aftermath(t.anna, "Axel")
    await t.wait(15 * 86400)
    assert "aftermath" in t.actions((await t.use(t.anna, "goat")).response)


async def last_night(t):
    """Two games. Anna has finished the second's aftermath, and Bruno has entered one Income."""
    t.rig_aftermath()
    first = await t.battle(t.anna, t.bruno, result="won")
    await t.battle(t.anna, t.bruno, result="won")
    await t.finish(t.anna, await t.aftermath(t.anna))
    await t.fill(t.bruno, await t.behind(t.bruno, first), "income", income="10")
    await t.aftermath(t.bruno, "1 of Pack")
    return (await t.organise("end-season")).response


def listed(preview, heading):
    """The matters in the one part of a preview that begins so."""
    (part,) = [part for part in text(preview).split("\n\n") if part.startswith(heading)]
    return [line for line in part.splitlines() if line.startswith("- ")]


async def test_a_seasons_end_sorts_each_matter_by_what_becomes_of_it(whole):
    t = whole
    assert "\n- " not in private(await t.organise("end-season"))
    await t.battle(t.anna, t.bruno)
    t.rig_aftermath()
    await t.press(t.anna, await t.aftermath(t.anna), "Next")
    await t.card(t.anna, "battle report", opponent=t.bruno)
    await t.card(t.anna, "fixture", opponent=t.bruno, stake=10)
    preview = (await t.organise("end-season")).response
    assert listed(preview, "Not confirmed") == [
        "- Battle 2: Reavers, Wolves, waiting for an answer"
    ]
    assert listed(preview, "Begun") == ["- Aftermath 1: Reavers, battle 1"]
    assert listed(preview, "Cancelled") == ["- Fixture 1: Reavers v Wolves"]
    assert listed(preview, "Not begun") == ["- Wolves, battle 1"]


async def test_a_seasons_end_names_them_and_its_first_button_still_ends_it(whole):
    t = whole
    preview = await last_night(t)
    assert listed(preview, "Not begun") == ["- Reavers, battle 1", "- Wolves, battle 2"]
    await t.press(t.olga, preview, t.labels(preview)[0])
    assert (t.gold(), len(t.export())) == ([165, 110], 2)


async def test_the_judge_finishes_them_first_if_he_is_asked_to(whole):
    t = whole
    preview = await last_night(t)
    t.rig_aftermath(injury_10="1")
    press = t.button(preview, "end-season-after")
    await t.press(t.olga, preview, "end-season-after")
    await t.press_stale(t.olga, preview, press)
    for player in (t.anna, t.bruno):
        await t.use(player, "warband carry-over")
    assert (t.gold(), len(t.export())) == ([100 + 65 + 65, 110 + 40], 2)
    assert (t.heroes("Reavers")["Orczy"]["xp"], t.group("Pack")["count"]) == (24, 3)
    assert t.said().count("The judge finished it") == 2


async def test_a_preview_that_is_out_of_date_finishes_nothing(whole):
    t = whole
    preview = await last_night(t)
    await t.battle(t.anna, t.bruno)
    assert "have changed" in private(await t.press(t.olga, preview, "end-season-after"))
    assert (t.gold(), len(t.export())) == ([165, 110], 1)


async def test_a_seasons_end_lists_a_correction_and_keeps_its_dice(whole):
    t = whole
    t.rig_aftermath(injury_2="11")
    await t.battle(t.anna, t.bruno)
    await t.finish(t.anna, await t.aftermath(t.anna))
    page = (await t.press(t.anna, t.last("after-correct"), "after-correct")).response
    await t.pick(t.anna, page, "Who went out", "Axel")
    await t.press(t.anna, page, "Next")
    preview = (await t.organise("end-season")).response
    assert "Reavers, battle 1, being corrected" in text(preview)
    await t.press(t.olga, preview, "end-season")
    assert t.hero("Axel")["status"] == "dead"
