"""`/lookup`: every kind of thing, near names, namesakes, and the club's own prices."""

import pytest

from bot.telling._lookup import look_up
from bot.telling._lookup.topics import topics_of
from cogs.tavern._lookup_command import _card
from rules.lists import BUNDLED
from tests.tavern import text


@pytest.mark.parametrize(
    ("typed", "title", "fact"),
    [
        ("step aside", "Step Aside (skill)", "Skill list: Combat"),
        ("Fires of U'Zhul", "(spell, Lesser Magic)", "Difficulty 7"),
        ("Gromril armour", "(item)", "Rare 11"),
        ("Old Battle Wound", "(injury)", "roll of 32"),
        ("Youngbloods", "Youngblood (class, Reikland Mercenaries)", "15 gc to hire"),
        ("Ogre Bodyguard", "(hired sword)", "Upkeep: 30 gc"),
        ("Resiliant", "Resilient (skill)", "Skill list: Strength"),
    ],
)
async def test_it_answers_for_each_kind_of_thing(pair, typed, title, fact):
    said = await pair.ask(pair.anna, "lookup", name=typed)
    assert title in said
    assert fact in said


async def test_a_namesake_on_his_own_list_comes_first_and_the_others_are_offered(empty):
    await empty.found(empty.anna, "Wolves", "Ulf", type="Middenheim Mercenaries")
    card = (await empty.use(empty.anna, "lookup", name="Champion")).response
    assert "S4" in text(card)
    await empty.pick(empty.anna, card, "lookup", "Champion (class, Reikland")
    assert "S3" in empty.shown(card)


async def test_part_of_a_name_is_offered_the_names_that_hold_it(empty):
    suggested = await empty.anna.autocomplete(empty.channel, "lookup", "name", "armou")
    assert "Light armour (item)" in [choice["value"] for choice in suggested]
    card = (await empty.use(empty.anna, "lookup", name="duell")).response
    await empty.pick(empty.anna, card, "lookup", "Duelling pistol")
    assert "Rare 10" in empty.shown(card)


@pytest.mark.parametrize("typed", ["qqqqzzzz", "@everyone zzqq", "z" * 200, "🐐"])
async def test_an_unknown_name_is_told_how_to_search(empty, typed):
    assert "I know nothing called" in await empty.ask(empty.anna, "lookup", name=typed)


async def test_it_gives_the_clubs_prices_and_bans(pair):
    await pair.organise("prices", text="Ogre Bodyguard: 60 // Banned: Crimson Shade")
    assert "60 gc to hire, the club's" in await pair.ask(pair.anna, "lookup", name="Ogre Bodyguard")
    assert "banned" in await pair.ask(pair.anna, "lookup", name="Crimson Shade")


def test_every_suggestion_leads_to_its_own_card_with_nothing_cut():
    for topic in topics_of(BUNDLED):
        answer = look_up(topic.label, BUNDLED)
        assert answer.article.title == topic.label
        card = _card(topic.label, answer).card
        said = "".join([card.description or "", *(field.value for field in card.fields)])
        assert said, topic.label
        assert "…" not in said, topic.label
