"""Offers of ransom for captives."""

from dataclasses import dataclass

from bot.store.records import Row, Stage
from bot.store.rows import Rows


@dataclass
class Ransom(Row):
    """A price for a captive, proposed by his own warband or by his captor."""

    hero_id: int
    proposer_id: int
    captor_id: int
    price: int
    state: Stage = Stage.PENDING


class Ransoms(Rows[Ransom]):
    """A campaign's offers of ransom."""

    table = "ransoms"
    record = Ransom

    def open(self) -> list[Ransom]:
        return self._select("state = 'pending'")
