"""Whoever confirms, accepts or bets gets what the card showed."""

import pytest

from tests.tavern import A_WINS, DIES, PLAIN, private, text

DRUGS = ["Crimson Shade", "Mandrake Root", "Mad Cap Mushrooms"]


async def before(t):
    return text(await t.card(t.anna, "battle before", opponent=t.bruno))


async def test_a_roll_is_judged_by_the_record_at_the_battle(pair):
    await pair.battle(pair.anna, pair.bruno, opponent_ambush=True)
    card = await pair.card(pair.bruno, "watch roll", battle=1, first=1, second=2)
    await pair.use(pair.bruno, "warband scenarios", count=9)
    await pair.press(pair.anna, card, "Confirm")
    assert pair.warband("Wolves")["standing"] == "outlaw"


async def test_so_is_the_judges_roll(pair):
    battle = await pair.battle(pair.anna, pair.bruno, opponent_ambush=True)
    await pair.use(pair.bruno, "warband scenarios", count=9)
    pair.rig([1, 2])
    await pair.press(pair.anna, battle, "Report to the Watch")
    assert pair.warband("Wolves")["standing"] == "outlaw"


@pytest.fixture
async def drugged(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add=", ".join(DRUGS))
    card = await pair.challenge(stake=10)
    sword = pair.button(card, "Sword")
    await pair.fill(pair.bruno, card, "Terms", stake="10", drug=DRUGS)
    assert "waiting for the challenger" in private(await pair.press_stale(pair.bruno, card, sword))
    return card


async def test_terms_that_move_the_odds_go_back_to_the_challenger(pair, drugged):
    assert "change Orczy's chance to win from 50% to" in text(drugged)
    await pair.press(pair.anna, drugged, "breach:1")
    await pair.fill(pair.bruno, drugged, "Terms", stake="5", drug=DRUGS)
    assert "Sword" in pair.labels(drugged)
    assert "takes Crimson Shade" in text(drugged)


async def test_refused_terms_leave_the_offer_as_it_was_and_bring_no_fear(pair, drugged):
    await pair.press(pair.anna, drugged, "breach:0")
    assert "Takes" not in text(drugged)
    await pair.press(pair.bruno, drugged, "Decline")
    assert "fears" not in await before(pair)


@pytest.fixture
async def hunted(pair):
    """Ulf is wanted at 120 gc."""
    await pair.use(pair.bruno, "hero edit", hero="Ulf", add="Heavy armour, Sword, Zweihorn")
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    return pair


CHEAPENED = [{"cost": 1}, {"drop": "Heavy armour, Sword"}]


@pytest.mark.parametrize("edit", CHEAPENED)
async def test_a_challenged_outlaw_cannot_lower_his_price(hunted, edit):
    card = await hunted.challenge()
    await hunted.use(hunted.bruno, "hero edit", hero="Ulf", **edit)
    if "Confirm" in hunted.labels(card):
        await hunted.press(hunted.anna, card, "Confirm")
    await hunted.fight(card, A_WINS, DIES)
    assert hunted.gold()[0] == 100 + 6 + 120


@pytest.mark.parametrize("edit", CHEAPENED)
async def test_nor_can_one_who_fell_in_battle(hunted, edit):
    battle = await hunted.battle(hunted.anna, hunted.bruno)
    await hunted.use(hunted.bruno, "hero edit", hero="Ulf", **edit)
    claim = await hunted.fill(hunted.anna, battle, "Claim bounty", victim=["2-2"], fate=["killed"])
    assert "price is unknown: Zweihorn" in text(claim.response)
    await hunted.press(hunted.bruno, claim.response, "Confirm")
    assert hunted.gold()[0] == 220


async def test_no_price_is_below_the_list(hunted):
    await hunted.use(hunted.bruno, "hero edit", hero="Ulf", cost=1)
    assert "Ulf 120 gc" in text(await hunted.card(hunted.anna, "wanted"))


async def test_a_hero_and_a_henchman_in_one_form_are_two_claims(hunted):
    battle = await hunted.battle(hunted.anna, hunted.bruno)
    both = {"victim": ["2-2"], "henchman": "Warrior", "cost": "25", "fate": ["killed"]}
    await hunted.fill(hunted.anna, battle, "Claim bounty", **both)
    for _ in range(2):
        await hunted.press(hunted.bruno, hunted.last("bounty-cost"), "Confirm")
    assert hunted.gold()[0] == 100 + 120 + 25


async def test_only_those_who_fought_can_be_claimed(hunted):
    t = hunted
    for name in ("Dead", "Gone", "Away"):
        await t.use(t.bruno, "hero add", line=f"{name} (Champion): {PLAIN}")
    await t.use(t.bruno, "hero remove", hero="Dead", died=True)
    await t.battle(t.anna, t.bruno)
    await t.use(t.bruno, "hero remove", hero="Gone")
    await t.organise("hero", warband="Wolves", hero="Away", status="absent")
    battle = await t.battle(t.anna, t.bruno)
    await t.use(t.bruno, "hero add", line=f"Late (Champion): {PLAIN}")
    form = (await t.press(t.anna, battle, "Claim bounty")).modal
    assert [name for name in ("Ulf", "Dead", "Gone", "Away", "Late") if name in str(form)] == [
        "Ulf"
    ]
    for name in ("Dead", "Gone", "Away", "Late"):
        typed = {"victim": ["2-0"], "henchman": name, "fate": ["killed"]}
        assert "missed battle" in private(await t.fill(t.anna, battle, "Claim bounty", **typed))


async def test_one_game_to_miss_is_the_first_of_two(hunted):
    t = hunted
    await t.use(t.bruno, "hero edit", hero="Ulf", misses=1)
    first, second = [await t.card(t.anna, "battle report", opponent=t.bruno) for _ in range(2)]
    for card in (second, first):
        await t.press(t.bruno, card, "Confirm")
    ulf = {"victim": ["2-0"], "henchman": "Ulf", "fate": ["killed"]}
    assert "missed battle 1" in private(await t.fill(t.anna, first, "Claim bounty", **ulf))
    assert "120 gc" in text((await t.fill(t.anna, second, "Claim bounty", **ulf)).response)


async def test_fear_waits_for_a_game_that_he_plays(pair):
    await pair.press(pair.bruno, await pair.challenge(), "Decline")
    await pair.use(pair.bruno, "hero edit", hero="Ulf", misses=1)
    await pair.battle(pair.anna, pair.bruno)
    assert "Ulf fears Orczy" in await before(pair)
    await pair.battle(pair.anna, pair.bruno)
    assert "fears" not in await before(pair)


async def test_declining_one_who_cannot_shoot_brings_no_fear(pair):
    await pair.use(pair.anna, "hero edit", hero="Orczy", stats="BS0")
    await pair.press(pair.bruno, await pair.challenge(), "Decline")
    assert "fears" not in await before(pair)


async def test_challenging_brings_a_warband_back(pair):
    await pair.use(pair.anna, "warband away")
    await pair.press(pair.anna, await pair.challenge(), "Withdraw")
    assert "Ulf challenges" in text(await pair.card(pair.bruno, "challenge", opponent=pair.anna))
