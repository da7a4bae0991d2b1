"""`/organiser list`: downloading a list, uploading the club's own, and dropping it."""

import json

import pytest

from bot.campaign.organising._own_lists import MOST_OWN_LISTS
from rules.lists import BUNDLED, LONGEST_FILE
from tests.rules.own_list import list_text, rule
from tests.tavern import A_WINS, RECOVERS, private, text

REIKLAND = BUNDLED.list_named("Reikland").source


async def upload(tavern, source, **options):
    data = source.encode() if isinstance(source, str) else source
    return private(await tavern.organise("list", file=("list.toml", data), **options))


def own_lists(tavern):
    return {each["name"]: each["file"] for each in tavern.export()[-1]["lists"]}


async def test_a_downloaded_list_can_be_edited_and_takes_the_usual_ones_place(pair):
    reply = (await pair.organise("list", type="reikland")).response
    edited = (await reply.attachments[0].read()).decode().replace("fee = 60", "fee = 75")
    before = pair.heroes("Reavers"), pair.gold()

    assert "Mercenary Captain: 75 gc" in await upload(pair, edited)
    await pair.restart()

    assert own_lists(pair) == {"Reikland Mercenaries": edited}
    assert "75 gc to hire" in await pair.ask(pair.anna, "lookup", name="Mercenary Captain")
    assert "Reikland Mercenaries" in await pair.ask(pair.anna, "rules")
    assert (pair.heroes("Reavers"), pair.gold()) == before


async def test_a_new_list_is_suggested_and_a_warband_is_founded_from_it(empty):
    await upload(empty, list_text())
    suggested = await empty.anna.autocomplete(empty.channel, "warband create", "type", "")
    assert suggested[0]["value"] == "Rat Catchers"
    roster = "Warband: Jacks // Type: Rat Catchers // Gold: 5 // Tom (Catcher): Sword"
    await empty.bring(empty.anna, roster)
    assert (empty.hero("Tom")["WS"], empty.hero("Tom")["Ld"]) == (4, 7)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (list_text().replace("fee = 60", 'fee = "sixty"'), "line 10"),
        (list_text().replace("fee = 60", "fee = = 60"), "line 10"),
        (list_text(rule("word = 'exec'")), 'word cannot be "exec"'),
        (list_text() + "#" * LONGEST_FILE, "40,000"),
        (b"#" * 10**6, "40,000"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (b"", "name"),
    ],
    ids=["a word for a fee", "no TOML", "no such effect", "long", "huge", "a picture", "empty"],
)
async def test_a_bad_file_gets_its_cause_and_nothing_is_saved(empty, source, cause):
    await upload(empty, REIKLAND)
    said = await upload(empty, source)
    assert cause in said.lower()
    assert "Nothing was saved" in said
    assert own_lists(empty) == {"Reikland Mercenaries": REIKLAND}


async def test_a_file_for_another_type_than_the_one_named_is_refused(pair):
    assert "Nothing was saved" in await upload(pair, REIKLAND, type="Undead")
    assert own_lists(pair) == {}


async def test_only_an_organiser_uploads_or_drops_a_list_but_anyone_can_read_it(pair):
    file = ("list.toml", REIKLAND.encode())
    assert "Only an organiser" in await pair.ask(pair.anna, "organiser list", file=file)
    await upload(pair, list_text())
    card = (await pair.use(pair.anna, "rules")).response
    await pair.press(pair.anna, card, "club-lists")
    assert len(pair.menus(card)) == 1
    reply = (await pair.pick(pair.anna, card, "club-list-file", "Rat Catchers")).response
    assert (await reply.attachments[0].read()).decode() == list_text()
    assert list(own_lists(pair)) == ["Rat Catchers"]


async def test_dropping_a_list_hands_back_its_file_and_drops_the_prices_of_its_classes(pair):
    await upload(pair, list_text())
    await pair.organise("prices", text="Catcher: 50 // Helmet: 4")
    card = (await pair.organise("list")).response
    dropped = await pair.pick(pair.olga, card, "club-list-drop", "Rat Catchers")
    assert (await dropped.response.attachments[0].read()).decode() == list_text()
    assert own_lists(pair) == {}
    assert pair.export()[0]["prices"] == {"Helmet": 4}


async def test_a_club_has_a_stated_number_of_lists(empty):
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"[: MOST_OWN_LISTS + 1]:
        said = await upload(empty, list_text().replace("Rat Catchers", f"Guild {letter}x"))
    assert f"{MOST_OWN_LISTS} lists" in said
    assert len(own_lists(empty)) == MOST_OWN_LISTS


async def test_an_accepted_duel_is_fought_under_the_list_that_it_was_agreed_under(pair):
    card = await pair.challenge(stake=20)
    pair.rig(A_WINS, RECOVERS)
    await pair.press(pair.bruno, card, "Sword")
    await upload(pair, REIKLAND + rule("word = 'ward', n = 2"))
    await pair.organise("prices", text="Banned: Sword")
    await pair.press(pair.anna, card, "Ready")
    await pair.press(pair.bruno, card, "Ready")
    await pair.wait(70)
    assert pair.gold("Wolves") == [80]
    record = (await pair.press(pair.dora, await pair.told(), "Record")).response
    assert b"Knack" not in await record.attachments[0].read()


async def test_a_lists_text_stays_text(pair):
    loud = "@everyone [x](https://evil.example) <@1>"
    source = list_text(rule("word = 'fear'", name="@here **Knack**"))
    source = source.replace("As the club plays it.", loud).replace("Rat Catchers", "@everyone Rats")
    assert "is saved" in await upload(pair, source.replace('"Catcher"', '"<@1> Catcher"'))
    for name in ("Knack", "everyone Rats", "1 Catcher"):
        assert "@" in text((await pair.use(pair.anna, "lookup", name=name)).response)
    await pair.use(pair.anna, "rules")
    shown = json.dumps([[body.get("content"), body.get("embeds")] for body in pair.sent()])
    for live in ("@everyone", "@here", "<@1>", "https://evil", "**Knack**"):
        assert live not in shown
