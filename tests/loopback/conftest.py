import pytest

from tests.loopback.server import FakeDiscord

GUILD = 1000


@pytest.fixture
def database(tmp_path):
    return tmp_path / "goat.db"


@pytest.fixture
async def discord():
    async with FakeDiscord([GUILD]) as fake:
        yield fake
