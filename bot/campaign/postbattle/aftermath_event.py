"""The aftermath as a kind of event."""

from dataclasses import dataclass, field

from bot.campaign.club import Club, Refusal
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.games import income
from bot.campaign.postbattle import bands, finishing, unattended
from bot.campaign.roster import new_captains
from bot.store.aftermaths import Aftermath
from bot.store.games import Side
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband, Warrior

_BATTLES_IN_MIND = 3


@dataclass(frozen=True)
class Summary:
    """All that an aftermath's public card shows."""

    row: Aftermath
    warband: Warband
    side: Side | None
    captives: list[tuple[Warrior, Warband]]
    """Those whom it lost, each with his captor."""
    trades: list[str]
    leaderless: bool
    dead: list[Warrior] = field(default_factory=list)
    """The heroes whom it killed."""


class AftermathEvent(Voidable[Aftermath]):
    """An aftermath is open from its first page until it is finished or put aside."""

    kind = Kind.AFTERMATH

    def find(self, club: Club, ref: int) -> Aftermath:
        return club.books.aftermaths.get(ref)

    def view(self, club: Club, ref: int) -> Summary:
        row = self.find(club, ref)
        warband = club.warband(row.warband_id)
        captives = [
            (warrior, club.warband(warrior.captor_id))
            for warrior in club.books.heroes.of(warband.id)
            if warrior.captor_id and warrior.taken_after == row.id
        ]
        trades = [edit.text for edit in map(club.books.edits.get, row.trades) if not edit.undone]
        return Summary(
            row=row,
            warband=warband,
            side=bands.side_of(club, row),
            captives=captives,
            trades=trades,
            leaderless=new_captains.wanted_by(club, warband),
            dead=finishing.dead_of(club, row),
        )

    def parties(self, club: Club, row: Aftermath) -> list[int]:
        return [row.warband_id]

    def open(self, club: Club) -> list[Aftermath]:
        return club.books.aftermaths.open()

    def line(self, club: Club, row: Aftermath) -> str:
        of = f"battle {row.battle_id}" if row.battle_id else "advances"
        return f"Aftermath {row.id}: {club.warband(row.warband_id)}, {of}"

    def time_is_up(self, club: Club, row: Aftermath) -> None:
        if row.state is Stage.PENDING:
            unattended.close(club, row)
        elif row.correcting:
            unattended.close_correction(club, row)

    def call_off(self, club: Club, row: Aftermath, why: str) -> None:
        unattended.close(club, row)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        return [row.cause for row in self.open(club) if row.warband_id == warband_id and row.throws]

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        """One that is begun, and those of its last battles, unless Income was entered instead."""
        due = [row.battle_id for row in self.open(club) if row.warband_id == warband_id]
        for side in club.books.sides.fought_by(warband_id, _BATTLES_IN_MIND):
            row = club.books.aftermaths.of(side.battle_id, warband_id)
            if side.earned is not None or (row and row.state is Stage.SETTLED):
                break
            if not row or row.state is Stage.PENDING or not row.answers:
                due.append(side.battle_id)
        return [
            Chore(
                f"Battle {id} has its aftermath to come.",
                Step(f"Aftermath · battle {id}", "aftermath", (id,)),
            )
            for id in sorted(set(filter(None, due)))
        ]

    def review(self, club: Club, warband_ids: set[int]) -> None:
        for row in self.open(club):
            if club.warband(row.warband_id).retired:
                finishing.drop(club, row)

    def stands(self, row: Aftermath) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Aftermath, effects: list[str]) -> None:
        side = bands.side_of(club, row)
        if side and row.result and row.result.pays:
            side.earned = row.result.replaced_income
            income.pay_income(club, side)
        row.state = Stage.VOID
        row.artefacts = ()
        row.correcting = False
        club.books.aftermaths.save(row)
        club.refresh(Kind.AFTERMATH, row.id)


def finished(club: Club, aftermath_id: int) -> Aftermath:
    """The aftermath, for anyone to read its dice. Refuses while they are sealed."""
    row = club.books.aftermaths.get(aftermath_id)
    if row.result is None:
        raise Refusal(f"Aftermath {row.id} is not finished, so its dice are still sealed.")
    return row
