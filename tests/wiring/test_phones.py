"""What Discord's phone apps do differently, and what makes the bot easier to use on one."""

import re

import pytest

from cogs.cards import command_links
from cogs.cards.forms import Box, Form
from cogs.cards.message import Message, embed, plain
from rules.hero import Malformed
from tests.tavern import REAVERS, private, text


def edits_of_controls(t):
    """How many edits have sent a message's controls again, and nothing else."""
    return sum(
        bool(body.get("components")) and set(body) <= {"components", "allowed_mentions", "tts"}
        for body in t.sent()
    )


async def test_a_form_has_a_new_id_each_time_and_an_older_id_still_works(whole):
    t = whole
    card = await t.roster(t.anna)
    first, second = [await t.press(t.anna, card, "rename") for _ in range(2)]
    assert first.modal["custom_id"] != second.modal["custom_id"]
    await t.anna.submit_modal(first, {"warrior": ["0"], "name": "Ravers"})
    assert t.gold("Ravers") == [100]
    await t.send_old_form(t.anna, second, "goat:1:rename-set:1", warrior=["0"], name="Rovers")
    assert t.gold("Rovers") == [100]


async def test_a_treasure_form_that_shows_an_old_stash_does_not_empty_the_new_one(whole):
    t = whole
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "roster-more")
    form = await t.press(t.anna, card, "treasure")
    await t.buy(t.anna, "The stash", "Axe")
    refused = await t.anna.submit_modal(form, {"shards": "2", "stash": ""})
    assert "changed while the form was open" in private(refused)
    assert t.warband("Reavers")["stash"] == ["Axe"]


async def test_a_stash_too_long_for_a_box_is_kept_whole(empty):
    t = empty
    things = [f"Curious old trinket {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(200)]
    lines = [*REAVERS, *(f"Stash: {', '.join(things[n : n + 50])}" for n in range(0, 200, 50))]
    data = "\n".join(lines).replace(" // ", "\n").encode()
    await t.press(
        t.anna, (await t.use(t.anna, "warband import", file=("r.txt", data))).response, "Save"
    )
    card = await t.roster(t.anna)
    await t.press(t.anna, card, "roster-more")
    await t.fill(t.anna, card, "treasure", shards="4")
    assert (t.warband("Reavers")["shards"], t.warband("Reavers")["stash"]) == (4, things)


def test_no_box_is_filled_past_what_discord_takes():
    with pytest.raises(Malformed, match="4,000 characters"):
        Form("Long", "rename-set", (), [Box("name", "Name", "x" * 4001, long=True)]).modal(1)


async def test_every_option_for_text_has_a_greatest_length(empty):
    def options(node):
        for option in node.get("options", []):
            yield option
            yield from options(option)

    tree = empty.env.bot.tree
    every = [option for each in tree.get_commands() for option in options(each.to_dict(tree))]
    free_text = [option for option in every if option["type"] == 3 and "choices" not in option]
    assert len(free_text) > 50
    assert [option["name"] for option in free_text if "max_length" not in option] == []


async def test_a_menu_that_opens_a_form_is_drawn_again(pair):
    t = pair
    card = (await t.use(t.anna, "goat")).response
    await t.press(t.anna, card, "goat-challenge")
    shown = t.shown(card), t.menus(card)
    for count in (1, 2):
        assert (await t.pick(t.anna, card, "goat-challenge-whom", "Wolves")).modal
        assert edits_of_controls(t) == count
    assert (t.shown(card), t.menus(card)) == shown
    await t.restart()
    assert (await t.pick(t.anna, card, "goat-challenge-whom", "Wolves")).modal


async def test_a_menu_whose_pick_is_refused_is_drawn_again(whole):
    t = whole
    card = await t.shop(t.anna, "Pikes")
    shown = t.shown(card), t.menus(card)
    assert "That costs 150 gc" in private(await t.pick(t.anna, card, "shop-buy", "Heavy armour"))
    assert edits_of_controls(t) == 1
    assert (t.shown(card), t.menus(card)) == shown


async def test_the_log_names_its_organiser_outside_the_card(pair):
    await pair.organise("gold", warband="Reavers", amount=5)
    log = (await pair.use(pair.anna, "log")).response
    assert log.content == f"-# user 1 is <@{pair.olga.id}>"
    assert "(by user 1)" in log.embeds[0].description


def test_a_title_has_no_backslash_and_no_markdown():
    card = embed(plain("No. #1 *Rats* [of] <t:1>"), fields=[(plain("a_b_ \\"), "x")])
    assert card.title.replace("\u200b", "") == "No. #1 ∗Rats∗ [of] <t:1>"
    assert "<t:" not in card.title
    assert card.fields[0].name == "aˍbˍ ⧵"


async def test_a_command_that_is_named_can_be_tapped(pair):
    ids = {each.name: each.id for each in await pair.env.bot.tree.fetch_commands()}
    for _ in range(2):  # the second start registers nothing, and only asks for the ids
        refused = await pair.use(pair.anna, "warband create", name="More", type="Undead")
        assert f"use </warband retire:{ids['warband']}> first" in refused.response.content
        await pair.restart()


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("/goat shows it", "</goat:1> shows it"),
        (
            "(see /goat), **/hero edit** or `/goat`.",
            "(see </goat:1>), **</hero edit:2>** or </goat:1>.",
        ),
        ("/hero alone, /goats, and/goat, https://x.org/goat", None),
        ("`/goat now` or ```\n/goat\n```", None),
    ],
)
def test_only_a_whole_command_outside_code_is_linked(written, sent):
    command_links.learn({"goat": 1, "hero edit": 2})
    assert Message(written).to_send(1)["content"] == (sent or written)


def test_links_never_take_a_message_past_its_limit():
    command_links.learn({"goat": 10**18})
    full = "/goat " * 333
    assert Message(full).to_send(1)["content"] == full


async def test_a_player_is_challenged_from_the_menu_on_his_name(pair):
    t = pair
    form = await t.anna.context_menu(t.channel, "Challenge to a duel", t.bruno)
    ids = [field["component"] for field in form.modal["components"][:2]]
    heroes = {each["custom_id"]: [each["options"][0]["value"]] for each in ids}
    card = (await t.anna.submit_modal(form, heroes | {"stake": "20"})).response
    assert re.search("Orczy.*Ulf", text(card))
    assert "Sword" in t.labels(card)
    for target, why in ((t.anna, "your own warband"), (t.carla, "no warband here")):
        assert why in private(await t.anna.context_menu(t.channel, "Challenge to a duel", target))
