"""A fixture with gold on it, and a club with an odd number of players."""

import pytest

from tests.games.organising import set_up_byes


@pytest.fixture
async def fixed(club):
    """Reavers and Wolves play for 10 gc. Crows have 30 on Reavers, and Dogs 20 on Wolves."""
    t = club
    t.card_ = await t.card(t.anna, "fixture", opponent=t.bruno, stake=10)
    await t.press(t.bruno, t.card_, "Accept")
    await t.fill(t.carla, t.card_, "back-game:0", amount="30")
    await t.use(t.dora, "bet", on="Wolves", amount=20)
    return t


@pytest.fixture
async def five(club):
    """The club, with erik's Eels. A bye brings 2 points and 20 gc."""
    club.erik = club.join("erik")
    await club.found(club.erik, "Eels", "Egon")
    await set_up_byes(club, points="2", gold="20")
    return club
