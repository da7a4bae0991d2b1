import pytest

from tests.tavern import A_WINS, CAPTURED, DIES, PLAIN, RECOVERS, private, text

REPORT = "Report to the Watch"


async def test_every_organiser_command_is_checked_at_run_time(pair):
    samples = {
        "warband": "Wolves",
        "hero": "Ulf",
        "reason": "because",
        "amount": 1,
        "number": 1,
        "kind": "duel",
        "uphold": True,
        "decree": "outlaw",
        "player": pair.carla,
    }
    before = pair.export()
    for command in pair.env.bot.tree.get_command("organiser").commands:
        options = {p.name: samples[p.name] for p in command.parameters if p.required}
        assert "Only an organiser" in await pair.ask(
            pair.anna, f"organiser {command.name}", **options
        )
    assert pair.export() == before


async def test_a_named_role_organises_until_it_is_cleared(pair):
    judges = pair.guild.create_role("Judges")
    judge = pair.join("judge", judges)
    await pair.organise("settings", role=judges)
    await pair.challenge(stake=10)
    assert "Manage Server" in await pair.ask(judge, "organiser settings", clear="role")
    preview = (
        await pair.use(judge, "organiser void", kind="duel", number=1, reason="why not")
    ).response
    await pair.organise("settings", clear="role")
    assert "Only an organiser" in private(await pair.press(judge, preview, "Void"))
    assert pair.gold() == [90, 100]


async def test_acts_are_announced_where_the_club_wants_with_reason_and_interest(pair):
    news = pair.guild.create_text_channel("news")
    await pair.found(pair.olga, "Owls", "Otto")
    await pair.organise("settings", channel=news)
    assert f"<#{news.id}>" in await pair.ask(pair.olga, "organiser settings")
    await pair.organise("gold", warband="Owls", amount=50, reason="a prize")
    await pair.organise("hero", warband="Wolves", hero="Ulf", stats="T4")
    said = pair.said(news)
    assert "Owls: +50 gc. Reason: a prize. The organiser's own warband" in said
    assert "Ulf of Wolves is edited: +1 T. Reason: a mistake." in said
    assert said.count("is involved") == 1
    assert "Organiser: Owls: +50 gc" in await pair.ask(pair.anna, "log")


async def test_acting_for_an_absent_player(pair):
    card = await pair.challenge(stake=10)
    await pair.organise("act", warband="Wolves", reason="bruno is at sea")
    await pair.press(pair.olga, card, "Sword")
    assert "acted for Wolves. Duel 1: Ulf accepts" in pair.said()
    await pair.wait(15 * 60)
    assert "Only the two" in private(await pair.press(pair.olga, card, "Ready"))


async def test_handing_a_warband_over(pair):
    assert "leads Reavers already" in private(
        await pair.organise("handover", warband="Wolves", player=pair.anna)
    )
    await pair.organise("handover", warband="Wolves", player=pair.carla)
    assert "Wolves" in await pair.ask(pair.carla, "warband show")
    assert "no warband" in await pair.ask(pair.bruno, "warband show")


async def test_voiding_a_duel_undoes_all_of_it(club):
    await club.use(club.anna, "hero edit", hero="Orczy", add="Crimson Shade")
    await club.use(club.bruno, "hero add", line=f"Fang: {PLAIN}")
    await club.organise("decree", warband="Wolves", decree="outlaw")
    before = club.export()
    card = await club.challenge(stake=20, drug="Crimson Shade")
    await club.press(club.bruno, card, "Sword")
    await club.use(club.carla, "bet", on="Orczy", amount=10)
    await club.use(club.dora, "bet", on="Ulf", amount=30)
    club.rig([1, 1, 6, 4, 6], [6, 6], DIES)
    await club.wait(3600)
    fought = club.export()
    preview = (await club.organise("void", kind="duel", number=1)).response
    for words in (
        "Bounty 1 is cancelled too",
        "Ulf -1 XP, is back",
        "-1 I, gains Crimson Shade",
        "Dogs goes from 70 to 100",
    ):
        assert words in text(preview)
    assert club.export() == fought != before
    await club.all_at_once([(club.olga, preview, "Void")] * 3)
    assert club.export() == before
    assert "Cancelled by an organiser" in text(card)
    assert "Duellists" not in text(await club.card(club.anna, "standings"))
    assert "nothing to void" in private(await club.organise("void", kind="duel", number=1))


async def test_voiding_a_declined_duel_lifts_the_fear(pair):
    await pair.press(pair.bruno, await pair.challenge(), "Decline")
    await pair.void("duel", 1)
    assert "fears" not in text(await pair.card(pair.anna, "battle before", opponent=pair.bruno))


async def test_voiding_a_duel_takes_its_ransom_back(pair):
    before = pair.export()
    await pair.fight(await pair.challenge(), A_WINS, CAPTURED)
    await pair.press(
        pair.bruno, await pair.card(pair.anna, "captive ransom", hero="Ulf", price=40), "ransom:1"
    )
    await pair.void("duel", 1)
    assert pair.export() == before


async def test_later_events_must_be_voided_first(pair):
    before = pair.export()
    await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    await pair.fight(await pair.challenge(), A_WINS, [3, 4])
    await pair.fight(await pair.challenge(), A_WINS, RECOVERS)
    await pair.void("duel", 1)  # it gave only experience, on which nothing stands
    assert "depend on duel 2: duel 3" in private(await pair.organise("void", kind="duel", number=2))
    await pair.void("duel", 3)
    await pair.void("duel", 2)
    assert pair.export() == before


async def test_spent_winnings_become_a_debt(pair):
    await pair.fight(await pair.challenge(stake=50), A_WINS, RECOVERS)
    preview = (await pair.organise("void", kind="duel", number=1)).response
    await pair.use(pair.anna, "warband gold", amount=6)
    assert "changed since that preview" in private(await pair.press(pair.olga, preview, "Void"))
    await pair.void("duel", 1)
    assert "owes 40 gc" in await pair.ask(pair.anna, "warband show")
    assert "owes 40 gc" in await pair.ask(pair.anna, "challenge", opponent=pair.bruno, stake=1)
    await pair.organise("gold", warband="Reavers", amount=45)
    assert (pair.gold(), pair.warband("Reavers")["owes"]) == ([5, 100], 0)


async def test_voiding_a_battle_its_verdict_and_a_bounty(pair):
    await pair.use(pair.bruno, "hero edit", hero="Ulf", misses=1)
    before = pair.export()
    first = await pair.battle(pair.anna, pair.bruno, opponent_ambush=True)
    await pair.fill(pair.bruno, await pair.behind(pair.bruno, first), "income", income="50")
    clean = pair.export()
    pair.rig([1, 1])
    await pair.press(pair.anna, first, REPORT)
    second = await pair.battle(pair.anna, pair.bruno)
    claim = await pair.fill(pair.anna, second, "Claim bounty", victim=["2-2"], fate=["killed"])
    await pair.press(pair.bruno, claim.response, "Confirm")
    assert "verdict 1" in private(await pair.organise("void", kind="battle", number=1))
    assert "bounty 1, battle 2" in private(await pair.organise("void", kind="verdict", number=1))
    for kind, number in (("bounty", 1), ("battle", 2), ("verdict", 1)):
        await pair.void(kind, number)
    assert pair.export() == clean
    await pair.void("battle", 1)
    assert pair.export() == before


async def test_ending_a_season_refunds_archives_and_starts_another(club):
    old = await club.fight(await club.challenge(), A_WINS, RECOVERS)
    card = await club.challenge(stake=20)
    await club.press(club.bruno, card, "Sword")
    await club.use(club.carla, "bet", on="Ulf", amount=30)
    ready = club.button(card, "Ready")
    await club.organise("settings", rest_days=3)
    await club.press(club.olga, (await club.organise("end-season")).response, "end-season")
    assert "Final standings, season 1" in club.said()
    assert club.gold("Reavers", "Wolves", "Crows") == [106, 100, 100]
    assert "season 1, which has ended" in private(await club.press_stale(club.anna, card, ready))
    assert "to wound" in private(await club.press(club.anna, old, "Every roll"))
    await club.found(club.anna, "Reavers", "Orczy II")
    assert "106 gc" in await club.ask(club.anna, "ledger", season=1)
    assert "3 days" in await club.ask(club.olga, "organiser settings")
    assert "Orczy (Reavers): won 1" in await club.details(
        await club.card(club.anna, "standings", season=1)
    )
    assert [(c["season"], c["ended"], len(c["warbands"])) for c in club.export()] == [
        (1, True, 4),
        (2, False, 1),
    ]


@pytest.mark.parametrize("founded", [False, True])
async def test_two_servers_never_touch_each_other(pair, founded):
    card = await pair.challenge(stake=20)
    other = pair.env.create_guild("Elsewhere")
    inn = other.create_text_channel("inn")
    bruno = other.add_member(pair.bruno.user)
    await pair.env.settle()
    if founded:
        await bruno.slash(inn, "warband create", name="Strangers", type="Undead")
    before = pair.export()
    foreign = (await bruno.slash(inn, "help")).response
    for label in ("Sword", "Decline", "Details"):
        assert "another campaign" in private(
            await pair.press_stale(bruno, foreign, pair.button(card, label))
        )
    assert "no warband called" in private(await bruno.slash(inn, "ledger", warband="Reavers"))
    assert "no duel 1" in private(await bruno.slash(inn, "card", number=1))
    assert await bruno.autocomplete(inn, "ledger", "warband", "Reav") == []
    assert pair.export() == before


async def test_a_late_release_does_not_make_two_duels_block_each_other(pair):
    await pair.use(pair.bruno, "hero add", line=f"Fang: {PLAIN}")
    await pair.use(pair.anna, "hero add", line=f"Hans: {PLAIN}")
    before = pair.export()
    await pair.fight(await pair.challenge(hero="Hans", target="Fang"), A_WINS, CAPTURED)
    await pair.fight(await pair.challenge(), A_WINS, DIES)
    await pair.card(pair.anna, "captive release", hero="Fang")
    await pair.void("duel", 2)
    await pair.void("duel", 1)
    assert pair.export() == before


async def outlaw_the_wolves(t):
    t.rig([1, 1])
    await t.press(t.anna, await t.battle(t.anna, t.bruno, opponent_authorities=True), REPORT)


async def test_a_voided_verdict_takes_the_price_off_a_captive(pair):
    await outlaw_the_wolves(pair)
    await pair.fight(await pair.challenge(), A_WINS, CAPTURED)
    await pair.void("verdict", 1)
    assert "no outlaw" in await pair.ask(pair.anna, "captive hand-in", hero="Ulf")


async def test_voiding_an_old_verdict_leaves_a_newer_one(pair):
    await outlaw_the_wolves(pair)
    await pair.organise("decree", warband="Wolves", decree="pardon")
    await outlaw_the_wolves(pair)
    await pair.void("verdict", 1)
    assert pair.warband("Wolves")["standing"] == "outlaw"


async def test_a_void_puts_lifted_games_on_the_slip(pair):
    await pair.fight(await pair.challenge(), A_WINS, [3, 5, 3])
    await pair.void("duel", 1)
    assert "no longer misses 2 games (voided duel 1)" in await pair.ask(pair.bruno, "todo")


async def test_acting_for_his_own_opponent_is_flagged(pair):
    await pair.found(pair.olga, "Owls", "Otto")
    card = await pair.card(pair.olga, "challenge", opponent=pair.bruno)
    await pair.fight(card, A_WINS, CAPTURED, players=(pair.olga, pair.bruno))
    ransom = await pair.card(pair.olga, "captive ransom", hero="Ulf", price=100)
    await pair.organise("act", warband="Wolves")
    await pair.press(pair.olga, ransom, "ransom:1")
    assert "own warband, Owls, is involved" in text(pair.messages()[-1])
