import pytest

from bot.__main__ import main
from bot.campaign.duelling import challenges
from bot.campaign.roster import warbands
from bot.store.duelling import Offer
from tests.bot.campaign.office import Office


@pytest.fixture
def goat(capsys):
    def run(*arguments, code=0):
        assert main([str(argument) for argument in arguments]) == code
        out, err = capsys.readouterr()
        if code == 2:
            assert (out, len(err.splitlines())) == ("", 1)
        return out + err

    return run


@pytest.fixture
def db(tmp_path):
    office = Office(tmp_path / "goat.db")
    office.do(1, warbands.found, "Reavers", "Reikland", 100, "Orczy")
    office.do(2, warbands.found, "Wolves", "Undead", 100, "Ulf")
    office.do(1, challenges.challenge, challenges.Challenge(2, offer=Offer(20)))
    office.db.close()
    return office.path
