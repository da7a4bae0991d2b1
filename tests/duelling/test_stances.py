"""A duel in which each player picks a stance in secret."""

import json
import re
import threading

import pytest

from bot.telling.record import verify
from rules import best_play
from tests.outlaws.test_pardons import page
from tests.tavern import A_WINS, RECOVERS, open_tavern, private, text

HOUR = 3600


@pytest.fixture
async def t(club):
    await club.use(club.olga, "organiser settings", stances=True, injuries="none")
    return club


async def accepted(t, weapon="Sword", **options):
    card = await t.challenge(**options)
    await t.press(t.bruno, card, weapon)
    return card


async def fought(t, annas, brunos, weapon="Sword"):
    card = await accepted(t, weapon)
    await t.press(t.anna, card, annas)
    await t.press(t.bruno, card, brunos)
    await t.wait(70)
    return await t.told()


async def record_of(t, result):
    return await (await t.press(t.dora, result, "Record")).response.attachments[0].read()


async def stances_of(t, result):
    return json.loads(await record_of(t, result))["terms"].get("stances")


@pytest.mark.parametrize(
    ("weapon", "annas", "brunos", "opening"),
    [
        ("Sword", "Lunge", "Guard", "Ulf's Guard beats Orczy's Lunge"),
        ("Sword", "Feint", "Feint", "Both pick Feint"),
        ("Pistols", "Quick", "Aim", "Orczy's Quick beats Ulf's Aim"),
        ("Duelling pistols", "Side-on", "Quick", "Orczy's Side-on beats Ulf's Quick"),
    ],
)
async def test_the_result_opens_with_both_and_its_record_verifies(
    t, weapon, annas, brunos, opening
):
    result = await fought(t, annas, brunos, weapon)
    assert result.embeds[0].description.startswith(f"**Stances** {opening}")
    assert f"Stances: {annas} for Orczy, {brunos} for Ulf" in verify(await record_of(t, result))


async def test_three_stances_take_the_place_of_ready(t):
    card = await accepted(t)
    assert t.labels(card)[:3] == ["Lunge", "Feint", "Guard"]
    assert "Ready" not in t.labels(card)
    assert "pick a stance" in private(
        await t.press_stale(t.anna, card, stale(t, card, "ready", ""))
    )
    refused = await t.press_stale(t.anna, card, stale(t, card, "stance", ":aim"))
    assert "no such stance" in private(refused)
    assert "Only the two" in private(await t.press(t.carla, card, "Lunge"))


def stale(t, card, action, keys):
    lunge = t.button(card, "Lunge")
    return lunge.replace(":stance:", f":{action}:").removesuffix(":lunge") + keys


async def seen_by_others(path, monkeypatch, stance):
    """All that anyone but anna can see once she has picked this stance."""
    async with open_tavern(path, monkeypatch) as t:
        await t.found(t.anna, "Reavers", "Orczy")
        await t.found(t.bruno, "Wolves", "Ulf")
        await t.use(t.olga, "organiser settings", stances=True)
        card = await accepted(t)
        already = len(t.sent())
        await t.press(t.anna, card, stance)
        seen = [[sorted(body) for body in t.sent()[already:]], t._buttons(card), t.said()]
        for player in (t.bruno, t.olga):
            details = (await t.press(player, card, "Details")).response
            seen.append(text(details).partition("are sealed")[0])
            for command in ("goat", "log", "duel list"):
                seen.append(text((await t.use(player, command)).response))
        return seen, t.export()


async def test_nothing_that_others_see_depends_on_the_pick(tmp_path, monkeypatch):
    lunge, exported = await seen_by_others(tmp_path / "1.db", monkeypatch, "Lunge")
    guard, _ = await seen_by_others(tmp_path / "2.db", monkeypatch, "Guard")
    assert re.sub(r"<t:\d+|<@\d+", "", str(lunge)) == re.sub(r"<t:\d+|<@\d+", "", str(guard))
    assert "lunge" not in str(exported)


async def test_a_pick_is_confirmed_in_private_and_is_final(t):
    card = await accepted(t)
    picked = await t.press(t.anna, card, "Feint")
    (reply,) = picked.followups
    assert reply.ephemeral
    assert "You picked Feint" in text(reply)
    assert "cannot be changed" in private(await t.press(t.anna, card, "Guard"))
    await t.restart()
    await t.press(t.bruno, card, "Lunge")
    await t.wait(70)
    assert await stances_of(t, await t.told()) == ["feint", "lunge"]


async def test_of_presses_at_one_moment_each_players_first_counts(t):
    card = await accepted(t, stake=10)
    await t.wait(70)
    presses = [(t.anna, "Lunge"), (t.anna, "Guard"), (t.bruno, "Feint"), (t.bruno, "Guard")]
    await t.all_at_once([(player, card, stance) for player, stance in presses])
    assert await stances_of(t, await t.told()) == ["lunge", "feint"]
    assert t.hero("Orczy")["xp"] + t.hero("Ulf")["xp"] == 43


async def test_the_judge_picks_for_one_who_does_not(t):
    card = await accepted(t)
    await t.press(t.anna, card, "Guard")
    await t.wait(HOUR)
    result = await t.told()
    assert (await stances_of(t, result))[0] == "guard"
    assert "The judge picked for Ulf." in text(result)
    habits = await t.details(await accepted(t))
    assert "Reavers: Guard 1" in habits
    assert "Wolves: none yet" in habits


@pytest.mark.parametrize("down_for", [0, HOUR])
async def test_after_a_restart_no_game_is_solved_on_the_databases_thread(t, monkeypatch, down_for):
    card = await accepted(t)
    await t.press(t.anna, card, "Guard")
    solve = best_play.best_play
    threads = []

    def watched(*args):
        threads.append(threading.current_thread().name)
        return solve(*args)

    monkeypatch.setattr(best_play, "best_play", watched)
    best_play._as_the_judge_solves_it.cache_clear()
    await t.restart(after=down_for)
    await t.wait(HOUR)
    assert "The judge picked for Ulf." in text(await t.told())
    assert threads == ["odds_0"]


async def test_details_show_past_picks_to_all_and_the_pairings_to_a_duellist(t):
    await fought(t, "Lunge", "Guard")
    await fought(t, "Feint", "Guard")
    await fought(t, "Feint", "Lunge")
    await t.void("duel", 3)
    await t.use(t.bruno, "hero edit", hero="Ulf", stats="I3")
    card = await accepted(t)
    public = await t.details(card)
    assert "Wolves: Guard 2 times (last time: Guard)" in public
    assert "Reavers: Feint 1 time, Lunge 1 time (last time: Feint)" in public
    assert "Your chance" not in public
    assert re.search(r"Lunge +55% +77%", private(await t.press(t.anna, card, "Details")))
    assert re.search(r"Feint +23% +45%", private(await t.press(t.bruno, card, "Details")))


async def test_prices_come_from_best_play_and_only_in_a_first_duel_between_battles(t):
    await t.use(t.bruno, "hero edit", hero="Ulf", stats="I3")
    card = await accepted(t)
    assert "at 2.03" in await t.ask(t.carla, "bet", on="Ulf", amount=5, at="price")  # 0.9 / 44.37%
    await t.wait(HOUR)
    card = await accepted(t)
    assert "Pool bets only" in text(card)
    assert "takes no bets on this duel" in await t.ask(
        t.carla, "bet", on="Ulf", amount=5, at="price"
    )
    await t.use(t.carla, "bet", on="Ulf", amount=5)
    await t.wait(HOUR)
    await t.battle(t.anna, t.carla)
    assert "Pool bets only" in text(await accepted(t))
    await t.void("duel", 3)
    await t.battle(t.bruno, t.carla)
    assert "Pool bets only" not in text(await accepted(t))


async def test_a_pair_too_heavy_for_best_play_duels_with_the_pool_only(t, monkeypatch):
    monkeypatch.setattr("rules.best_play._JUDGES_EFFORT", 10)
    await t.use(t.bruno, "hero edit", hero="Ulf", name="Ulf the Vast")  # so that none is remembered
    card = await accepted(t)
    assert "about 50%" in text(card)
    assert "without stances" in private(await t.press(t.anna, card, "Details"))
    assert "takes no bets on that" in await t.ask(t.carla, "bet", on="Orczy", amount=5, at="price")
    await t.wait(HOUR)
    assert len(await stances_of(t, await t.told())) == 2


async def test_a_voided_duel_returns_the_gold_and_never_tells_a_pick(t):
    card = await accepted(t, stake=20)
    await t.press(t.anna, card, "Lunge")
    await t.void("duel", 1)
    assert t.gold() == [100, 100]
    assert "Lunge" not in t.said()
    assert "Reavers: none yet" in await t.details(await accepted(t))


async def test_real_dice_have_no_stances(t):
    card = await accepted(t)
    await t.press(t.anna, card, "Lunge")
    for player in (t.bruno, t.anna):
        await t.press(player, card, "real-dice")
    await t.fill(t.anna, card, "table-amend", winner=["0"], crowd="1")
    await t.press(t.bruno, card, "Confirm")
    assert t.gold() == [106, 100]
    assert "Stances" not in t.said().partition("real dice")[2]


async def test_one_who_is_refused_real_dice_is_asked_for_his_stance(t):
    card = await accepted(t)
    await t.press(t.bruno, card, "real-dice")
    assert "Stance" not in t.labels((await t.use(t.bruno, "goat")).response)
    await t.press(t.anna, card, "Guard")
    assert "Stance" in t.labels((await t.use(t.bruno, "goat")).response)


async def test_an_accepted_duel_keeps_its_rules_when_the_setting_changes(t):
    card = await t.challenge()
    await t.use(t.olga, "organiser settings", stances=False)
    await t.press(t.bruno, card, "Sword")
    await t.use(t.olga, "organiser settings", stances=True)
    t.rig(A_WINS, RECOVERS)
    for player in (t.anna, t.bruno):
        await t.press(player, card, "Ready")
    await t.wait(70)
    assert "Stances" not in text(await t.told())


async def test_old_gruff_fights_as_soon_as_a_stance_is_picked(t):
    card = await t.challenge(opponent=t.the_bot)
    await t.press(t.anna, card, "Sword")
    assert t.labels(card) == ["Lunge", "Feint", "Guard", "Details"]
    await t.press(t.anna, card, "Feint")
    result = await t.told()
    assert (await stances_of(t, result))[0] == "feint"
    assert "The judge picked" not in text(result)


async def test_an_outlaw_picks_his_stance_in_a_trial_against_the_house(t):
    await t.use(t.olga, "organiser settings", way_back=True)
    await t.organise("decree", warband="Reavers", decree="outlaw")
    await t.battle(t.anna, t.bruno)
    await t.press(t.anna, await page(t), "trial")
    card = t.last("stance")
    assert t.actions(card) == ["stance", "stance", "stance", "details"]
    await t.press(t.anna, card, "stance")
    result = await t.told()
    won = json.loads(await record_of(t, result))["winner"] == "a"
    assert t.warband("Reavers")["standing"] == ("clean" if won else "outlaw")
