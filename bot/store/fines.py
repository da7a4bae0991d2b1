"""The fines that outlaws have paid."""

from dataclasses import dataclass

from bot.store.records import Cause, Kind, Row, Stage
from bot.store.rows import Rows


@dataclass
class Fine(Row):
    """What an outlaw paid for a pardon."""

    warband_id: int
    amount: int
    state: Stage = Stage.SETTLED

    @property
    def cause(self) -> Cause:
        return Cause.of(Kind.FINE, self.id)


class Fines(Rows[Fine]):
    table = "fines"
    record = Fine
