import gc
import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.tavern import REAVERS, WOLVES, open_tavern

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the search for garbage would walk every module and test, over and over."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """The bot answers and logs its errors rather than raising them, so the log is the alarm."""
    yield
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture
async def empty(tmp_path, monkeypatch):
    """A server where nobody has a warband yet."""
    async with open_tavern(tmp_path / "goat.db", monkeypatch) as tavern:
        yield tavern


@pytest.fixture
async def pair(empty):
    """anna's Reavers under Orczy, and bruno's Wolves under Ulf: 100 gc each."""
    await empty.found(empty.anna, "Reavers", "Orczy")
    await empty.found(empty.bruno, "Wolves", "Ulf")
    return empty


@pytest.fixture
async def whole(empty):
    """The worked example's Reiklanders as anna's Reavers, and bruno's Wolves. Both live here."""
    for player, lines in ((empty.anna, REAVERS), (empty.bruno, WOLVES)):
        await empty.bring(player, *lines)
    return empty


@pytest.fixture
async def club(pair):
    """The pair, with carla's Crows under Corvin and dora's Dogs under Dirk."""
    await pair.found(pair.carla, "Crows", "Corvin")
    await pair.found(pair.dora, "Dogs", "Dirk")
    return pair
