"""Random seasons. `GOAT_SEASONS=500` plays more, and a failing one is named by its seed."""

import os

import pytest

from tests.bot.campaign.season.play import play


@pytest.mark.parametrize("seed", range(int(os.environ.get("GOAT_SEASONS", 12))))
def test_a_season_agrees_with_the_model(tmp_path, seed):
    play(tmp_path / "goat.db", seed)
