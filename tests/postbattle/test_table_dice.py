"""One form takes all the table dice of a step. Reavers' ids run from Orczy (1) to Bows (7)."""

import pytest

from tests.tavern import REAVERS, WOLVES, private


class Counted:
    """Anna's way through her aftermath, counting the forms that she sends and her taps."""

    def __init__(self, tavern, page):
        self.t = tavern
        self.page = page
        self.forms = 0
        self.taps = 0

    async def press(self, label):
        self.taps += 1
        return await self.t.press(self.t.anna, self.page, label)

    async def pick(self, prompt, *labels):
        self.taps += 2  # one opens the menu
        await self.t.pick(self.t.anna, self.page, prompt, *labels)

    async def boxes(self):
        form = await self.t.press(self.t.anna, self.page, "after-type")
        parts = form.modal["components"]
        return {part["label"]: part["component"].get("value") or "" for part in parts}

    async def type(self, *texts):
        form = await self.press("after-type")
        ids = [part["component"]["custom_id"] for part in form.modal["components"]]
        self.forms += 1
        self.taps += 1
        return await self.t.anna.submit_modal(form, dict(zip(ids, texts, strict=True)))

    async def finish(self):
        while "Next" in self.t.labels(self.page):
            await self.press("Next")
        await self.press("Finish")


async def at_the_table(t, *fell):
    anna = Counted(t, await t.aftermath(t.anna, *fell))
    await anna.press("after-dice")
    return anna


@pytest.fixture
async def fought(whole):
    await whole.battle(whole.anna, whole.bruno, result="won")
    return whole


async def a_usual_aftermath(t):
    """Four fall, three advance, and the dice find a corpse with gold on it."""
    anna = await at_the_table(t, "Axel", "Bert", "2 of Pikes")
    await anna.pick("Which heroes", "Orczy put 2 out", "Curt put 1 out", "Dolf put 1 out")
    await anna.press("Next")
    await anna.type("23 4", "44", "1 5")
    await anna.type("3 5 2", "2 4 6", "6 6")
    await anna.pick("Dolf chooses", "Dolf: Step Aside")
    await anna.press("Next")
    await anna.type("3 3 5 6")
    await anna.type("2 3")
    await anna.finish()
    return anna


async def test_a_usual_aftermath_takes_four_forms(fought):
    t = fought
    anna = await a_usual_aftermath(t)
    heroes = t.heroes("Reavers")
    assert anna.forms == 4
    assert (heroes["Axel"]["misses"], t.group("Pikes")["count"]) == (1, 2)
    assert (heroes["Orczy"]["I"], heroes["Curt"]["A"]) == (5, 2)
    assert "Step Aside" in heroes["Dolf"]["items"]
    assert t.gold("Reavers") == [100 + 65 + 3]
    assert "judge's dice" not in t.said()
    assert "not used" not in t.said()


async def test_a_forgotten_casualty_is_added_in_ten_taps(fought):
    t = fought
    await a_usual_aftermath(t)
    page = (await t.press(t.anna, t.last("after-correct"), "after-correct")).response
    anna = Counted(t, page)
    await anna.pick("Who went out", "Axel", "Bert", "2 of Pikes", "1 of Bows")
    await anna.press("Next")
    assert list(await anna.boxes()) == ["Bows: injuries · D6"]
    await anna.type("1")
    await anna.finish()
    assert 1 + anna.taps == 7
    assert (t.group("Bows")["count"], t.hero("Curt")["A"]) == (1, 2)
    assert "Step Aside" in t.hero("Dolf")["items"]


async def test_a_die_that_a_result_needs_and_he_left_out_is_asked_for(fought):
    anna = await at_the_table(fought, "Axel", "Bert")
    await anna.press("Next")
    await anna.type("23", "35")
    assert [label[:4] for label in await anna.boxes()] == ["Axel", "Bert"]
    await anna.type("4", "6")
    fought.rig_aftermath()
    await anna.press("after-throw")
    await anna.finish()
    assert (fought.hero("Axel")["misses"], fought.hero("Bert")["misses"]) == (1, 3)


async def test_a_bad_line_gets_its_cause_and_keeps_its_text_while_the_others_count(fought):
    t = fought
    anna = await at_the_table(t, "Axel", "Bert", "2 of Pikes")
    await anna.press("Next")
    await anna.type("7 1", "22", "1 2 3")
    assert "“7 1” is not 2 dice" in t.shown(anna.page)
    assert "“1 2 3” is not 2 dice" in t.shown(anna.page)
    assert list((await anna.boxes()).values()) == ["7 1", "1 2 3"]
    await anna.type("11", "1 2")
    await anna.type("1 2 3 4")
    await anna.finish()
    assert (t.hero("Axel")["status"], t.hero("Bert")["M"]) == ("dead", 3)
    assert t.group("Pikes")["count"] == 1


async def test_back_shows_a_steps_dice_to_be_typed_again(fought):
    t = fought
    anna = await at_the_table(t, "Axel", "Bert")
    await anna.press("Next")
    await anna.type("23 1", "22")
    await anna.press("after-back")
    assert list((await anna.boxes()).values()) == ["2 3 1", "2 2"]
    await anna.type("44", "2 2")
    await anna.type("1 2 3 4")
    await anna.finish()
    assert (t.hero("Axel")["items"], t.hero("Bert")["M"]) == ([], 3)
    assert "not used" not in t.said()


async def test_a_form_that_is_sent_twice_counts_once(fought):
    t = fought
    anna = await at_the_table(t, "Axel")
    await anna.press("Next")
    late = await t.press(t.anna, anna.page, "after-type")
    await anna.type("11")
    assert "thrown already" in private(await t.anna.submit_modal(late, {"dice": "44"}))


async def test_more_lines_than_a_form_has_boxes_share_one(empty):
    t = empty
    await t.bring(t.anna, *REAVERS, "Eck (Youngblood): M4 WS2 BS2 S3 T3 W1 I3 A1 Ld6")
    await t.bring(t.bruno, *WOLVES)
    await t.battle(t.anna, t.bruno)
    anna = await at_the_table(t, "Axel", "Bert", "Curt", "Dolf", "Eck", "3 of Pikes")
    await anna.press("Next")
    ((rows,),) = [(await anna.boxes()).values()]
    dice = ["44", "11", "22", "4 5", "26", "1, 1, 6"]
    typed = [row + faces for row, faces in zip(rows.splitlines(), dice, strict=True)]
    assert "Keep one row" in private(await anna.type("\n".join(typed[1:])))
    await anna.type("\n".join(typed))
    await anna.type("6")
    await anna.finish()
    assert (t.hero("Bert")["status"], t.hero("Curt")["M"], t.hero("Eck")["T"]) == ("dead", 3, 2)
    assert t.group("Pikes")["count"] == 1
