"""Each card says what it asks, and no private page is a dead end."""

from test_home import home

from bot.telling import fortunes_chart
from tests.tavern import WOLVES, private, text


async def test_every_button_on_the_home_card_is_answered(pair):
    for player in (pair.anna, pair.olga):
        for label in pair.labels(await home(pair, player)):
            if label == "No, thanks":  # it goes with the offer that the button before it took
                continue
            await pair.press(player, await home(pair, player), label)
            assert "I do not know" not in str(pair.sent()), label


async def test_mustering_and_the_roster_lead_back_home(empty):
    t, card = empty, await home(empty, empty.anna)
    for way_out in ("Cancel", "Save"):
        await t.choose(t.anna, card, "goat-muster", name="Reavers", type=["Reikland"])
        await t.press(t.anna, card, way_out)
        await t.press(t.anna, card, "goat")
    for label in ("Roster", "Home"):
        await t.press(t.anna, card, label)
    assert "Challenge" in t.labels(card)


async def test_shopping_can_be_left_at_every_step(whole):
    t = whole
    await t.battle(t.anna, t.bruno, result="won")
    t.rig_aftermath()
    await t.finish(t.anna, page := await t.aftermath(t.anna))
    gold = t.gold()
    assert "Home" in t.labels(page)
    await t.pick(t.anna, page, "shop-whose", "Axel")
    assert "Home" in t.labels(page)
    for label in ("Roster", "Market", "Home"):
        await t.press(t.anna, page, label)
    assert t.gold() == gold


async def test_an_unreadable_roster_can_be_pasted_again(empty):
    t, card = empty, await home(empty, empty.anna)
    refused = await t.fill(t.anna, card, "goat-paste", roster="Orczy: M4")
    assert "could not read" in private(refused)
    again = await t.fill(
        t.anna, refused.response, "form-again", roster="\n".join(WOLVES).replace(" // ", "\n")
    )
    assert "Save" in t.labels(again.response)


async def test_the_muster_says_what_to_do_and_names_a_group_once(empty):
    t, card = empty, await home(empty, empty.anna)
    await t.choose(t.anna, card, "goat-muster", name="Reavers", type=["Reikland"])
    await t.pick(t.anna, card, "muster-add", "3 Warriors")
    assert text(card).startswith("Pick warriors")
    assert "\n3 Warriors · 75 gc" in text(card)


def test_the_heading_of_the_chances_is_never_cut():
    for name in ("Orczy", "Maximilia…"):
        heading = f"Round 12 took {name} from 63% to the win"
        assert fortunes_chart._heading(heading)[1] == heading


async def test_the_aftermath_keeps_an_answered_question_in_sight(whole):
    await whole.battle(whole.anna, whole.bruno)
    page = await whole.aftermath(whole.anna, "Axel")
    assert "Who went out of action? Axel" in whole.shown(page)


async def test_the_list_of_open_books_asks_its_question(club):
    await club.press(club.bruno, await club.challenge(), "Sword")
    await club.press(club.carla, card := await home(club, club.carla), "goat-bet")
    assert text(card).startswith("Who do you think will win?")


async def test_the_rules_list_changed_settings_and_keep_the_rest_behind_a_button(pair):
    await pair.organise("settings", rest_days=3)
    card = (await pair.use(pair.anna, "rules")).response
    assert "Rest after a duel: 3 days" in text(card)
    assert "Side bets" not in text(card)
    assert "A captive goes free after 14 days" in text(await pair.behind(pair.anna, card))
    await pair.press(pair.anna, card, "club-settings")
    assert "Side bets: on" in pair.shown(card)


async def test_every_command_that_help_names_can_be_tapped(empty):
    card = (await empty.use(empty.anna, "help")).response.embeds[0]
    assert "</hero edit:" in card.fields[0].value
    assert "`" not in card.description + card.fields[0].value
