"""The aftermath as a kind of event."""

from dataclasses import dataclass, field

from bot.campaign import gold
from bot.campaign.club import Club, Refusal
from bot.campaign.events.kinds import Chore, Voidable
from bot.campaign.games import income
from bot.campaign.postbattle import bands, finishing, grudges, holds, unattended, waiting
from bot.campaign.roster import new_captains
from bot.store.aftermaths import Aftermath
from bot.store.games import Side
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband, Warrior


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
    trade_gold: list[int] = field(default_factory=list)
    """What each of `trades` brought in. Negative for what it cost."""
    later: list[Aftermath] = field(default_factory=list)
    """The advances that were taken after it."""
    captain_fee: int | None = None
    has_grudge: bool = False
    taken_by_bounties: list[str] = field(default_factory=list)
    """Those whom a paid claim took in its battle. It has no dice for them."""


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
        trades = [edit for edit in map(club.books.edits.get, row.trades) if not edit.undone]
        treasury = gold.treasury(warband.id)
        journal = club.books.journal
        return Summary(
            row=row,
            warband=warband,
            side=bands.side_of(club, row),
            captives=captives,
            trades=[edit.text for edit in trades],
            trade_gold=[gold.net(journal.caused_by(edit.cause), treasury) for edit in trades],
            leaderless=new_captains.wanted_by(club, warband),
            dead=finishing.dead_of(club, row),
            later=later_advances(club, row.id),
            captain_fee=new_captains.fee(warband, club.catalogue),
            has_grudge=bool(grudges.after(club, row)),
            taken_by_bounties=_taken_by_bounties(club, row),
        )

    def parties(self, club: Club, row: Aftermath) -> list[int]:
        return [row.warband_id]

    def open(self, club: Club) -> list[Aftermath]:
        """A correction is among them once it has new dice. Until then nothing hangs on it."""
        corrections = club.books.aftermaths.in_correction()
        with_dice = [row for row in corrections if holds.has_new_dice(club, row)]
        return [*club.books.aftermaths.open(), *with_dice]

    def line(self, club: Club, row: Aftermath) -> str:
        of = f"battle {row.battle_id}" if row.battle_id else "advances"
        if row.correcting:
            of += ", being corrected"
        return f"Aftermath {row.id}: {club.warband(row.warband_id)}, {of}"

    def time_is_up(self, club: Club, row: Aftermath) -> None:
        if row.state is Stage.PENDING:
            unattended.close(club, row)
        elif row.correcting:
            unattended.close_correction(club, row)

    def call_off(self, club: Club, row: Aftermath, why: str) -> None:
        unattended.close(club, row)

    def unfinished(self, club: Club, warband_id: int) -> list[str]:
        return [row.cause for row in holds.with_dice_thrown(club) if row.warband_id == warband_id]

    def chores(self, club: Club, warband_id: int) -> list[Chore]:
        chores = [
            Chore(f"Your correction of aftermath {row.id} is not finished.", holds.way_back_to(row))
            for row in club.books.aftermaths.in_correction()
            if row.warband_id == warband_id
        ]
        for id in waiting.lately(club, warband_id):
            step = Step(f"Aftermath · battle {id}", "aftermath", (id,))
            chores.append(Chore(f"You have not done the aftermath of battle {id}.", step))
        return chores

    def review(self, club: Club, warband_ids: set[int]) -> None:
        for row in club.books.aftermaths.open():
            if club.warband(row.warband_id).retired:
                finishing.drop(club, row)

    def stands(self, row: Aftermath) -> bool:
        return row.state.stands

    def void(self, club: Club, row: Aftermath, effects: list[str]) -> None:
        side = bands.side_of(club, row)
        if row.result is None and row.throws:
            effects.append(f"The dice of unfinished aftermath {row.id} no longer count.")
        if side and row.result and row.result.pays:
            side.earned = row.result.replaced_income
            income.pay_income(club, side)
        row.state = Stage.VOID
        row.artefacts = ()
        row.correcting = False
        club.books.aftermaths.save(row)
        club.refresh(Kind.AFTERMATH, row.id)
        if side:
            club.refresh(Kind.BATTLE, side.battle_id)  # it may show the scenario that this named
        if row.result and row.result.told_in:
            club.refresh(Kind.AFTERMATH, row.result.told_in)


def _taken_by_bounties(club: Club, row: Aftermath) -> list[str]:
    if row.battle_id is None:
        return []
    return [
        claim.victim
        for claim in club.books.bounties.on(row.warband_id)
        if claim.battle_id == row.battle_id and claim.state is Stage.SETTLED and not claim.struck
    ]


def later_advances(club: Club, aftermath_id: int) -> list[Aftermath]:
    """The advances that its summary tells of besides its own, less any that are void."""
    result = club.books.aftermaths.get(aftermath_id).result
    rows = map(club.books.aftermaths.get, result.later_advances if result else ())
    return [row for row in rows if row.state is Stage.SETTLED]


def finished(club: Club, aftermath_id: int) -> Aftermath:
    """The aftermath, for anyone to read its dice. Refuses while they are sealed."""
    row = club.books.aftermaths.get(aftermath_id)
    if row.result is None:
        raise Refusal(f"Aftermath {row.id} is not finished, so its dice are still sealed.")
    return row
