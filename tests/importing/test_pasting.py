"""Paste a roster: its example, a file in its form, and what the preview makes of a forum's list."""

import json
import re

from tests.tavern import text

FORUM = (
    "Warband: The Trial\nType: Reikland\nGold: 5\nAda (Captain): Sword\nPikes (3 Warriors): Spear"
)


async def paste(tavern, **answers):
    form = await tavern.use(tavern.anna, "warband import")
    return await tavern.anna.submit_modal(form, answers)


def answer(result):
    return result.response or result.followups[0]


async def test_the_forms_own_example_can_be_saved(empty):
    form = await empty.use(empty.anna, "warband import")
    (intro,) = [part["content"] for part in form.modal["components"] if "content" in part]
    example = re.search(r"(?s)```(.*)```", intro)[1]
    card = answer(await empty.anna.submit_modal(form, {"roster": example}))
    await empty.press(empty.anna, card, "Save")
    (warband,) = empty.export()[0]["warbands"]
    assert [(hero["name"], hero["xp"], hero["WS"]) for hero in warband["heroes"]] == [
        ("Odo", 20, 4)
    ]
    assert (warband["gold"], warband["henchmen"][0]["count"]) == (37, 3)


async def test_the_form_takes_a_file_that_is_too_long_to_paste(empty):
    file = json.dumps(
        {"name": "The Trial", "faction": "Undead", "gold": 5, "notes": "x" * 5000}
        | {"heroes": [{"name": "Ada", "class": "Vampire"}]}
    )
    card = answer(await paste(empty, file=[("trial.json", file.encode())]))
    await empty.press(empty.anna, card, "Save")
    assert empty.export()[0]["warbands"][0]["heroes"][0]["W"] == 2


async def test_the_form_needs_just_one_of_text_and_a_file(empty):
    both = await paste(empty, roster=FORUM, file=[("trial.txt", FORUM.encode())])
    assert "both text and a file" in text(answer(both))
    assert "neither" in text(answer(await paste(empty)))
    too_big = await paste(empty, file=[("trial.txt", b" " * (2**23 + 1))])
    assert "8 MiB" in text(answer(too_big))
    assert not any(campaign["warbands"] for campaign in empty.export())
