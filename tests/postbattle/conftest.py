import pytest

from bot.campaign import audit
from tests.postbattle.game_night import ANNA, BRUNO, GameNight
from tests.tavern import REAVERS, WOLVES


@pytest.fixture
def night(tmp_path, monkeypatch):
    """Reavers and Wolves, who have yet to fight. Their books must balance at the end."""
    night = GameNight(tmp_path / "goat.db", monkeypatch)
    night.bring(ANNA, *REAVERS)
    night.bring(BRUNO, *WOLVES)
    yield night
    assert audit.check(night.db) == []
    night.db.close()


@pytest.fixture
async def fought(whole):
    """Reavers beat Wolves in battle 1."""
    whole.report = await whole.battle(whole.anna, whole.bruno, result="won")
    whole.rig_aftermath()
    return whole
