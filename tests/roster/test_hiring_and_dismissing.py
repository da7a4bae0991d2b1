"""The roster card hires as many as were asked for, and keeps what the dismissed leave."""

import pytest

from tests.tavern import PLAIN, REAVERS, private


async def test_a_typed_line_is_hired_as_many_times_as_asked(whole):
    card = await whole.roster(whole.anna)
    await whole.choose(whole.anna, card, "hire", name=f"Zod (Warrior): {PLAIN}", count=["3"])
    assert "Zod" not in whole.heroes("Reavers")
    assert (whole.group("Zod")["count"], whole.gold()[0]) == (3, 25)


@pytest.mark.parametrize(
    "asked",
    [
        {"warrior": ["Youngblood"]},
        {"name": f"Zod (Youngblood): {PLAIN}"},
        {"name": f"Zod (2 Warriors): {PLAIN}"},
    ],
)
async def test_a_number_that_cannot_be_meant_hires_nobody(whole, asked):
    card = await whole.roster(whole.anna)
    refused = await whole.choose(whole.anna, card, "hire", count=["3"], **asked)
    assert whole.gold()[0] == 100
    assert "Nothing was hired" in private(refused)


async def test_the_dismissed_leave_gear_that_no_list_knows(whole):
    await whole.use(whole.anna, "hero edit", hero="Axel", add="Zweihorn, Axe, Dodge, Leg Wound")
    await whole.choose(whole.anna, await whole.roster(whole.anna), "dismiss", warrior=["Axel"])
    assert whole.warband("Reavers")["stash"] == ["Axe", "Zweihorn"]


async def test_a_dismiss_list_that_is_cut_short_says_so(empty):
    groups = [f"Group {letter} (2 Warriors): {PLAIN}" for letter in "ABCDEFGHIJKLMN"]
    await empty.bring(empty.anna, *REAVERS[:6], *groups)
    form = await empty.press(empty.anna, await empty.roster(empty.anna), "dismiss")
    (field,) = form.modal["components"]
    assert "Only 25" in field["description"]
    labels = [option["label"] for option in field["component"]["options"]]
    assert sum(not label.startswith("One of") for label in labels) == 19


async def test_hire_says_when_a_typed_line_was_doubtful(whole):
    card = await whole.roster(whole.anna)
    await whole.choose(whole.anna, card, "hire", name=f"Zod (Warrior): {PLAIN}")
    assert "Zod" in whole.heroes("Reavers")
    assert "is taken for a hero" in whole.said()
