import re

import pytest

from tests.tavern import A_WINS, PLAIN, RECOVERS, private, text

DAYS = 86400


async def test_the_card_shows_the_offer_and_holds_the_stake(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Heavy armor, Step aside")
    card = await pair.challenge(stake=27, reason="You drank my beer")
    shown = text(card)
    for words in (
        "Orczy challenges Ulf",
        "You drank my beer",
        "27 gc each",
        "takes 49",
        "keeps 5 gc",
        "to accept",
    ):
        assert words in shown
    assert (shown.count("%"), PLAIN in shown, "sealed" in shown) == (1, False, False)
    behind = await pair.details(card)
    for words in (
        PLAIN,
        "Not allowed in this duel: Heavy armor",
        "40% / 60%",
        "sealed",
    ):
        assert words in behind
    assert f"Expires <t:{int(pair.env.now().timestamp()) + 3 * DAYS}:R>" in shown
    assert pair.pinged() == [pair.bruno.id]
    assert pair.labels(card) == [
        "Sword",
        "Pistols",
        "Duelling pistols",
        "Terms",
        "Decline",
        "Withdraw",
        "Details",
    ]
    assert pair.gold() == [73, 100]


async def test_odds_follow_the_first_answer_onto_the_card(pair):
    card = await pair.challenge()
    first = next(body for body in pair.sent() if "challenges" in str(body.get("content")))
    assert "%" not in str(first)
    assert "Ulf risks death: up to 7%" in text(card)
    assert card.components[0]["components"][0]["label"] == "Sword · 50%"


async def test_a_pair_too_heavy_for_exact_odds_gets_an_estimate_and_no_prices(club, monkeypatch):
    for function in ("rules.odds.odds_or_estimate", "rules.fortunes.fortunes"):
        monkeypatch.setattr(f"{function}.__defaults__", (10,))
    card = await club.challenge()
    assert re.fullmatch(r"Sword · about (4[7-9]|5[0-3])%", club._buttons(card)[0]["label"])
    assert "an estimate from simulated duels" in await club.details(card)
    await club.press(club.bruno, card, "Sword")
    assert "takes no bets on that" in await club.ask(
        club.carla, "bet", on="Ulf", amount=5, at="price"
    )
    await club.wait(3600)
    assert (await club.told()).attachments == []


async def test_details_sort_every_entry(pair):
    await pair.use(
        pair.anna, "hero edit", hero="Orczy", add="Dodge, Haggle, Resiliant, Lucky charm"
    )
    for shown in (
        private(await pair.press(pair.carla, await pair.challenge(), "details")),
        await pair.ask(pair.anna, "odds", opponent=pair.bruno),
    ):
        assert "Counts with pistols: Dodge" in shown
        assert "No effect in this duel: Haggle" in shown
        assert "Resiliant (did you mean Resilient?)" in shown
        assert "Not allowed in this duel: Lucky charm" in shown
    assert "Sword 50% / 50%" in shown


async def test_declining_brings_fear_and_a_refund(pair):
    card = await pair.challenge(stake=20)
    await pair.press(pair.bruno, card, "Decline")
    assert "Ulf will Fear Orczy" in text(card)
    assert pair.labels(card) == []
    assert pair.gold() == [100, 100]
    assert "Ulf fears Orczy" in text(
        await pair.card(pair.anna, "battle before", opponent=pair.bruno)
    )


async def test_the_fearless_are_told_so(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Hardened")
    card = await pair.challenge()
    await pair.press(pair.bruno, card, "Decline")
    assert "immune to Fear" in text(card)
    assert "fears" not in text(await pair.card(pair.anna, "battle before", opponent=pair.bruno))


async def test_withdrawing_refunds_without_fear(pair):
    card = await pair.challenge(stake=20)
    await pair.press(pair.anna, card, "Withdraw")
    assert "withdrawn" in text(card)
    assert "Fear" not in text(card)
    assert pair.gold() == [100, 100]


@pytest.mark.parametrize("fear", [True, False])
async def test_an_offer_expires(pair, fear):
    if not fear:
        await pair.organise("settings", silence_brings_fear=False)
    card = await pair.challenge(stake=20)
    await pair.wait(3 * DAYS - 1)
    assert pair.gold() == [80, 100]
    await pair.wait(1)
    assert "expired" in text(card)
    assert ("will Fear" in text(card)) is fear
    assert pair.gold() == [100, 100]


async def test_a_click_settles_a_deadline_that_the_sweeper_missed(pair):
    card = await pair.challenge(stake=20)
    await pair.env.bot.house.sweeper.stop()
    pair.env.backend.advance_clock(3 * DAYS)
    assert "is over (expired)" in private(await pair.press(pair.bruno, card, "Sword"))
    assert "expired" in text(card)
    assert pair.gold() == [100, 100]


async def test_terms_lower_the_stake_and_refuse_gear(pair):
    await pair.use(pair.anna, "hero edit", hero="Orczy", add="Shield, Helmet")
    await pair.use(pair.bruno, "warband gold", amount=5)
    card = await pair.challenge(stake=50, shields=True, helmets=True)
    assert "Press Terms" in private(await pair.press(pair.bruno, card, "Sword"))
    assert "from 0 to the 50" in private(await pair.fill(pair.bruno, card, "Terms", stake="51"))
    assert "whole number" in private(await pair.fill(pair.bruno, card, "Terms", stake="lots"))
    await pair.fill(pair.bruno, card, "Terms", stake="5", gear=["helmets"])
    assert "Not allowed in this duel: Shield" in await pair.details(card)
    await pair.press(pair.bruno, card, "Sword")
    assert pair.gold() == [95, 0]


async def test_an_edit_sends_the_offer_back_to_the_challenger(pair):
    card = await pair.challenge(stake=10)
    sword = pair.button(card, "Sword")
    await pair.use(pair.anna, "hero edit", hero="Orczy", stats="A4")
    assert "Orczy changed" in text(card)
    assert "a hero changed" in private(await pair.press_stale(pair.bruno, card, sword))
    await pair.press(pair.anna, card, "Confirm")
    assert "terms of duel 1 have changed" in private(
        await pair.press_stale(pair.bruno, card, sword)
    )
    assert "A4" in await pair.details(card)
    await pair.press(pair.bruno, card, "Sword")
    for command, options in (
        ("hero edit", {"hero": "Ulf", "stats": "T5"}),
        ("hero remove", {"hero": "Ulf"}),
        ("warband retire", {}),
    ):
        assert "in duel 1" in await pair.ask(pair.bruno, command, **options)


async def test_a_returned_offer_expires_without_fear(pair):
    card = await pair.challenge()
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Resilient")
    await pair.wait(3 * DAYS)
    assert "The offer has expired" in text(card)


async def test_an_offer_lapses_when_a_hero_cannot_duel(pair):
    card = await pair.challenge(stake=10)
    await pair.use(pair.bruno, "hero edit", hero="Ulf", misses=1)
    assert "must first miss 1 game" in text(card)
    assert "Fear" not in text(card)
    assert pair.gold() == [100, 100]


async def test_the_captains_rule(pair):
    await pair.use(pair.anna, "hero add", **{"class": "Champion", "name": "Pieter"})
    await pair.use(pair.bruno, "hero add", **{"class": "Youngblood", "name": "Pup"})
    refused = await pair.ask(pair.anna, "challenge", opponent=pair.bruno, target="Pup")
    assert "only the opposing captain" in refused
    assert "Pieter challenges Ulf" in text(await pair.challenge(hero="pieter"))


async def test_refusals_are_private_and_change_nothing(pair):
    await pair.use(pair.anna, "hero add", line=f"Hans (Ogre): {PLAIN}, Hired sword")
    before = pair.export()
    for player, options, cause in (
        (pair.carla, {"opponent": pair.anna}, "/goat"),
        (pair.anna, {"opponent": pair.carla}, "no warband here"),
        (pair.anna, {"opponent": pair.anna}, "other warbands"),
        (pair.anna, {"stake": 101}, "has 100 gc"),
        (pair.anna, {"hero": "Orzcy"}, "Did you mean Orczy?"),
        (pair.anna, {"hero": "Hans"}, "hired sword"),
        (pair.anna, {"drug": "Crimson Shade"}, "no dose"),
        (pair.anna, {"breach": "own armour"}, "no heavier armour"),
    ):
        assert cause in await pair.ask(player, "challenge", **{"opponent": pair.bruno} | options)
    assert pair.export() == before


async def test_buttons_belong_to_their_players(club):
    card = await club.challenge(stake=10)
    before = club.export()
    for player, label in (
        (club.anna, "Sword"),
        (club.carla, "Decline"),
        (club.anna, "Terms"),
        (club.bruno, "Withdraw"),
        (club.olga, "Pistols"),
    ):
        assert "for the player of" in private(await club.press(player, card, label))
    assert club.export() == before
    await club.press(club.bruno, card, "Sword")
    assert "/bet" in private(await club.press(club.carla, card, "Ready"))
    assert "do not know" in private(await club.press_stale(club.anna, card, "goat:9:future:1"))


async def test_one_challenge_out_and_one_duel_at_a_time(club):
    first = await club.challenge()
    back = await club.ask(club.bruno, "challenge", opponent=club.anna)
    assert "already a challenge" in back
    assert str(first.id) in back
    assert "already made a challenge" in await club.ask(club.anna, "challenge", opponent=club.carla)
    second = await club.card(club.carla, "challenge", opponent=club.bruno)
    await club.press(club.bruno, first, "Sword")
    assert "in duel 1" in private(await club.press(club.bruno, second, "Sword"))
    club.rig(A_WINS, RECOVERS)
    await club.wait(3600)
    await club.press(club.bruno, second, "Sword")
    assert "Ready" in club.labels(second)


async def test_a_slayer_is_offered_no_pistols(pair):
    await pair.found(pair.carla, "Beards", "Borin", "Dwarf Treasure Hunters")
    await pair.use(pair.carla, "hero add", **{"class": "Troll Slayer", "name": "Snorri"})
    card = await pair.card(pair.carla, "challenge", opponent=pair.anna, hero="Snorri")
    assert pair.labels(card)[:2] == ["Sword", "Terms"]


async def test_a_breach_needs_consent_and_costs_the_experience(pair):
    card = await pair.challenge()
    await pair.fill(pair.bruno, card, "Terms", stake="0", breach=["second-blade"])
    assert re.search(r"chance to win on these terms: Sword 3\d%", text(card))
    assert "for the player of Reavers" in private(await pair.press(pair.bruno, card, "breach:1"))
    await pair.press(pair.anna, card, "breach:0")
    assert card.components[0]["components"][0]["label"] == "Sword · 50%"
    await pair.fill(pair.bruno, card, "Terms", stake="0", breach=["second-blade"])
    await pair.press(pair.anna, card, "breach:1")
    result = await pair.fight(card, [1, 6, 6, 1, 4, 6], RECOVERS)
    assert "Ulf defeats Orczy" in text(result)
    assert (pair.hero("Ulf")["xp"], pair.hero("Orczy")["xp"]) == (20, 21)


async def test_declining_a_code_breaker_brings_no_fear(pair):
    card = await pair.challenge(breach="second blade")
    await pair.press(pair.bruno, card, "Decline")
    assert "no Fear" in text(card)


async def test_each_duellist_takes_his_own_drugs(pair):
    await pair.use(pair.anna, "hero edit", hero="Orczy", add="2x Crimson Shade")
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Mandrake Root")
    card = await pair.challenge(drug="crimson shade")
    await pair.fill(pair.bruno, card, "Terms", stake="0", drug=["Mandrake Root"])
    await pair.press(pair.anna, card, "breach:1")
    await pair.fight(card, [1, 1, 6, 4, 6], [6, 6], RECOVERS, [1, 2])
    assert (pair.hero("Orczy")["items"], pair.hero("Orczy")["I"]) == (["Crimson Shade"], 5)
    assert (pair.hero("Ulf")["items"], pair.hero("Ulf")["T"]) == ([], 2)


async def test_autocomplete_suggests_the_right_names(pair):
    async def suggested(command, option, typed="", **filled):
        return [
            c["value"]
            for c in await pair.anna.autocomplete(pair.channel, command, option, typed, **filled)
        ]

    assert await suggested("challenge", "hero") == ["Orczy"]
    assert await suggested("challenge", "target", opponent=pair.bruno) == ["Ulf"]
    assert await suggested("challenge", "target", opponent=pair.carla) == []
    assert await suggested("warband create", "type", "reik") == ["Reikland Mercenaries"]
    assert len(await suggested("warband create", "type")) == 25  # all that Discord shows
    assert await suggested("hero show", "hero", warband="Wolves") == ["Ulf"]
    assert "Youngblood" in await suggested("hero add", "class")


async def test_consent_to_a_breach_does_not_cover_a_higher_stake(pair):
    card = await pair.challenge(stake=80)
    await pair.fill(pair.bruno, card, "Terms", stake="0", breach=["second-blade"])
    await pair.press(pair.anna, card, "breach:1")
    await pair.fill(pair.bruno, card, "Terms", stake="80", breach=["second-blade"])
    assert pair.labels(card)[:2] == ["Allow", "Refuse"]


async def test_an_open_offer_shows_the_risk_under_new_settings(pair):
    await pair.organise("settings", injuries="no-death")
    card = await pair.challenge()
    sword = pair.button(card, "Sword")
    await pair.organise("settings", injuries="full")
    assert "risks death: up to 7%" in text(card)
    assert "have changed" in private(await pair.press_stale(pair.bruno, card, sword))


async def test_an_offer_that_must_wait_says_so_and_brings_no_fear(club):
    waiting = await club.card(club.carla, "challenge", opponent=club.bruno)
    await club.press(club.bruno, await club.challenge(), "Sword")
    assert "while a hero is in duel 2" in text(waiting)
    await club.press(club.bruno, waiting, "Decline")
    assert "will Fear" not in text(waiting)
