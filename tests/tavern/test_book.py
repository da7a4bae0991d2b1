import csv
import io

import pytest

from tests.tavern import A_WINS, RECOVERS, private, text


@pytest.fixture
async def open_book(club):
    club.duel = await club.challenge()
    await club.press(club.bruno, club.duel, "Sword")
    club.rig(A_WINS, RECOVERS)
    return club


async def test_the_pool_is_shown_held_and_paid(open_book):
    t, erik = open_book, open_book.join("erik")
    await t.found(erik, "Eels", "Egon")
    await t.use(t.carla, "bet", on="Orczy", amount=10)
    await t.fill(t.dora, t.duel, "back:0", amount="15")
    await t.use(t.dora, "bet", on="orczy", amount=5)
    await t.use(erik, "bet", on="Ulf", amount=25)
    assert "Orczy: 30 gc, each 1 gc pays 1.67 gc\nPool on Ulf: 25 gc, each 1 gc pays 2.00" in text(
        t.duel
    )
    assert t.gold("Crows", "Dogs", "Eels") == [90, 80, 75]
    assert "20 gc on Orczy, open" in await t.ask(t.dora, "bets")
    await t.wait(3600)
    assert t.gold("Crows", "Dogs", "Eels") == [107, 113, 75]
    assert "Dogs wins 13 gc\nCrows wins 7 gc\nEels loses 25 gc" in text(await t.told())
    assert "Won 0, lost 1, -25 gc" in await t.ask(erik, "bets")
    standings = text(await t.card(t.anna, "standings"))
    for words in ("1. Orczy (Reavers): won 1", "1. Dogs: 113 gc", "1. Dogs: +13 gc"):
        assert words in standings
    assert "Duels won: Wolves 0, Reavers 1" in await t.ask(t.bruno, "rivalry", rival="Reavers")
    assert "Orczy beat Ulf" in await t.ask(t.carla, "hero show", hero="Ulf", warband="Wolves")


async def test_who_may_not_bet(open_book):
    t = open_book
    await t.use(t.carla, "bet", on="Orczy", amount=95)
    for player, on, amount, cause in (
        (t.anna, "Orczy", 5, "cannot bet on your own"),
        (t.carla, "Ulf", 5, "cannot bet on the other side"),
        (t.carla, "Orczy", 6, "has 5 gc (95 more is held"),
        (t.dora, "Ulv", 5, "Did you mean Ulf?"),
        (t.olga, "Ulf", 5, "/goat"),
    ):
        assert cause in await t.ask(player, "bet", on=on, amount=amount)
    assert "has 5 gc" in await t.ask(t.carla, "challenge", opponent=t.dora, stake=10)
    await t.wait(3600)
    assert t.gold("Crows", "Dogs") == [100, 100]  # nobody took the other side


async def test_both_ready_leaves_a_last_call(open_book):
    t = open_book
    await t.press(t.anna, t.duel, "Ready")
    await t.press(t.bruno, t.duel, "Ready")
    await t.wait(59)
    assert "Last call" in text(t.duel)
    assert "holds 5 gc" in await t.ask(t.carla, "bet", on="Ulf", amount=5)
    form = await t.press(t.dora, t.duel, "back:0")
    await t.wait(1)
    assert "has been fought" in private(await t.dora.submit_modal(form, {"amount": "50"}))


async def test_a_change_of_settings_never_alters_an_accepted_duel(open_book):
    t = open_book
    await t.organise(
        "settings", side_bets=False, injuries="none", window_minutes=1, largest_stake=5
    )
    await t.wait(120)
    assert "holds 50 gc" in await t.ask(t.carla, "bet", on="Ulf", amount=50)
    t.rig(A_WINS, [2, 6])
    await t.wait(3600)
    assert t.hero("Ulf")["T"] == 2
    assert "is 5 gc" in await t.ask(t.carla, "challenge", opponent=t.dora, stake=6)
    later = await t.card(t.carla, "challenge", opponent=t.dora)
    await t.press(t.dora, later, "Sword")
    assert t.labels(later) == ["Ready", "Real dice", "Details"]


async def test_the_ledger_pages_and_downloads_as_text(empty):
    await empty.found(empty.anna, "=SUM(A1)", "Orczy")
    for amount in range(1, 13):
        await empty.organise("gold", warband="=SUM(A1)", amount=amount, reason="@cmd")
    page = (await empty.use(empty.anna, "ledger")).response
    assert "+12 → 178 gc" in text(page)
    await empty.press(empty.anna, page, "ledger")
    assert "+100 → 100 gc · the roster: starting gold" in text(page)
    data = await (await empty.press(empty.anna, page, "ledger-csv")).response.attachments[0].read()
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert (len(rows), rows[-1][2:]) == (14, ["'=SUM(A1)", "the organiser", "'@cmd", "12", "178"])


async def test_the_ledger_names_a_prize_alike_when_it_is_paid_and_taken_back(pair):
    await pair.table_duel("41", stake=20)
    await pair.void("duel", 1)
    ledger = await pair.ask(pair.anna, "ledger")
    assert "+36 → 116 gc · duel 1: the stakes won ·" in ledger
    assert "-36 → 80 gc · voided duel 1: the stakes won, reversed" in ledger


async def test_copied_clears_exactly_the_lines_shown(pair):
    await pair.fight(await pair.challenge(stake=20), A_WINS, [2, 6], [3])
    slip = (await pair.use(pair.bruno, "todo")).response
    assert "Ulf +1 XP, -1 T (duel 1)" in text(slip)
    assert "-20 gc from duel 1" in text(slip)
    await pair.organise("gold", warband="Wolves", amount=7)
    await pair.press(pair.bruno, slip, "copied")
    assert "duel 1" not in text(slip)
    assert "+7 gc" in text(slip)
    assert "+34 gc from duel 1" in await pair.ask(pair.anna, "todo")
