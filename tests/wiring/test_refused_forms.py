"""A form that is refused opens again with what was typed and picked."""

import pytest

from tests.tavern import PLAIN, private


def filled(result):
    """What each field of a form holds: its text, or the labels of what is picked."""
    held = {}
    for field in result.modal["components"]:
        part = field.get("component", {})
        if "options" in part:
            held[part["custom_id"]] = [each["label"] for each in part["options"] if each["default"]]
        elif part:
            held[part["custom_id"]] = part.get("value")
    return held


async def bad_heroes(t, player):
    form = await t.use(player, "hero add")
    return (await player.submit_modal(form, {"lines": "Zed (Champion): M4 WS"})).response


async def test_text_and_picks_come_back_and_the_form_then_counts_once(whole):
    t = whole
    report = await t.battle(t.anna, t.bruno, result="won")
    card = await t.roster(t.anna)
    refusal = (await t.choose(t.anna, card, "rename", warrior=["Bert"], name="Axel")).response
    held = filled(await t.press(t.anna, refusal, "form-again"))
    assert (held["name"], held["warrior"][0][:4]) == ("Axel", "Bert")
    await t.fill(
        t.anna, await t.behind(t.anna, report), "income", income="plenty"
    )  # another refusal in between
    again = t.button(refusal, "form-again")
    await t.choose(t.anna, refusal, "form-again", name="Berthold")
    assert {"Axel", "Berthold"} <= t.heroes("Reavers").keys()
    assert "no longer have" in private(await t.press_stale(t.anna, refusal, again))


async def test_a_second_refusal_keeps_the_newer_text_and_a_public_card_follows(pair):
    t = pair
    card = await t.card(t.anna, "fixture", opponent=t.bruno, stake=10)
    await t.press(t.bruno, card, "Accept")
    first = (await t.fill(t.carla, card, "back-game:0", amount="ten")).response
    second = (await t.choose(t.carla, first, "form-again", amount="9999")).response
    assert filled(await t.press(t.carla, second, "form-again"))["amount"] == "9999"
    await t.choose(t.carla, second, "form-again", amount="17")
    assert "17 gc" in t.shown(card)


async def test_a_pasted_roster_that_cannot_be_read_comes_back(empty):
    t = empty
    form = await t.use(t.anna, "warband import")
    refusal = (await t.anna.submit_modal(form, {"roster": "my lads\nand me"})).response
    assert filled(await t.press(t.anna, refusal, "form-again"))["roster"] == "my lads\nand me"


@pytest.mark.parametrize("lost_by", ["a restart", "an hour"])
async def test_once_it_is_gone_the_button_says_so(pair, lost_by):
    t = pair
    refusal = await bad_heroes(t, t.anna)
    await (t.restart() if lost_by == "a restart" else t.wait(3601))
    gone = await t.press(t.anna, refusal, "form-again")
    assert "no longer have" in private(gone)
    assert t.actions(gone.response) == ["goat"]


async def test_two_players_keep_their_own(pair):
    t = pair
    refusal = await bad_heroes(t, t.anna)
    form = await t.use(t.bruno, "hero add")
    await t.bruno.submit_modal(form, {"lines": "Yan (Champion): M4 WS"})
    assert filled(await t.press(t.anna, refusal, "form-again"))["lines"].startswith("Zed")


async def test_one_opened_for_another_warband_never_changes_the_organisers_own(pair):
    t = pair
    await t.found(t.olga, "Owls", "Otto")
    await t.organise("act", warband="Reavers")
    refusal = await bad_heroes(t, t.olga)
    await t.wait(1800)
    await t.use(t.olga, "warband show")  # which tells her that acting has ended
    late = await t.choose(t.olga, refusal, "form-again", lines=f"Zed (Champion): {PLAIN}")
    assert "Reavers" in private(late)
    assert list(t.heroes("Owls")) == ["Otto"]
