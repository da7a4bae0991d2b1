"""A warrior is held from the first die that his aftermath throws for him until its Finish.

Otherwise a player who has seen him die could strip him, send him to a duel, or leave him out of an
import. `changes.py` checks every change here, so no use case can forget to. A use case calls
`need_not_held` itself to refuse sooner, or where it binds a warrior without changing him.

Whatever helps in exploring is held likewise from the exploration dice, so that he can neither buy
a re-roll once he has seen them nor be rid of one that went badly.
"""

from bot.campaign.club import Club, Refusal
from bot.store.aftermaths import Aftermath
from bot.store.changes import Delta
from bot.store.records import Cause, Kind, Origin, Step
from bot.store.roster import Warband, Warrior
from rules.postbattle import exploration
from rules.postbattle._lists import Lists

# The keys of these throws go on with a warrior's id, as in `injury 7 1`.
_THROWN_FOR_ONE = ("injury", "advance", "dog", "pendulum", "map")


class Held(Refusal):
    """An act would touch a held warrior. A deadline that meets this waits, and tries again."""


def holding(club: Club, warrior: Warrior) -> Aftermath | None:
    """The unfinished aftermath or correction that has thrown a die for him, if there is one."""
    for row in with_dice_thrown(club):
        if row.warband_id == warrior.warband_id and str(warrior.id) in _thrown_for(row):
            return row
    return None


def with_dice_thrown(club: Club) -> list[Aftermath]:
    """The aftermaths and corrections whose dice are thrown, and do not count yet."""
    aftermaths = club.books.aftermaths
    begun = [row for row in aftermaths.open() if row.throws]
    return begun + [row for row in aftermaths.in_correction() if has_new_dice(club, row)]


def has_new_dice(club: Club, correction: Aftermath) -> bool:
    """Whether dice were thrown for this correction. That is what gives it a deadline."""
    return club.books.deadline(Kind.AFTERMATH, correction.id) is not None


def _thrown_for(row: Aftermath) -> set[str]:
    """The ids, as text, of the warriors whom its waiting dice are for."""
    counted = row.result.used if row.result else {}
    ids = set()
    for throw in row.throws:
        if throw.key in counted:
            continue
        words = throw.key.split()
        if words[0] in _THROWN_FOR_ONE:
            ids.add(words[1])
        elif throw.key.startswith("then at "):
            # `then at The Pit 1` is thrown for whoever the answer to `The Pit 1` names.
            ids.update(row.answers.get(throw.key.removeprefix("then at "), ()))
    return ids


def way_back_to(row: Aftermath) -> Step:
    """The button that takes its player back to an unfinished aftermath or correction."""
    if row.correcting:
        return Step("Finish the correction", "after-resume", (row.id,))
    if row.battle_id is None:
        return Step("Finish the advances", "after-resume", (row.id,))
    return Step(f"Finish the aftermath · battle {row.battle_id}", "after-resume", (row.id,))


def need_not_held(club: Club, warrior: Warrior) -> None:
    """Raises `Held` if he is held. His own player gets the button that finishes the aftermath."""
    row = holding(club, warrior)
    if row is None:
        return
    why = f"Dice were rolled for {warrior} in an aftermath that is not finished."
    if club.acts_for(row.warband_id):
        raise Held(f"{why} Finish it first, then try again.", steps=[way_back_to(row)])
    warband = club.warband(row.warband_id)
    if club.is_organiser:
        raise Held(f"{why} The player of {warband} can finish it, or you can with /organiser act.")
    raise Held(f"{why} Try again once the player of {warband} has finished it.")


def need_aids_left_alone(club: Club, row: Warrior | Warband, delta: Delta) -> None:
    """Raises `Held` if a player's change would add or take an aid after his exploration dice."""
    warband = row if isinstance(row, Warband) else club.warband(row.warband_id)
    entries = [*delta.gained, *delta.lost]
    if isinstance(row, Warrior) and "status" in delta.swaps:  # he comes or goes with all he has
        entries += row.hero.items
    exploring = _exploring(club, warband) if entries else None
    if exploring is None:
        return
    lists = Lists(warband.type, club.catalogue)
    for text in entries:
        if exploration.is_an_aid(text, lists):
            raise Held(
                f"{text} helps in exploring, and {warband} has rolled its exploration dice."
                " Finish that aftermath first, then try again.",
                steps=[way_back_to(exploring)],
            )


def _exploring(club: Club, warband: Warband) -> Aftermath | None:
    """Its open aftermath, from the exploration dice on. A correction has its roster stored."""
    for row in club.books.aftermaths.open():
        if row.warband_id == warband.id and row.throw(exploration.FIRST_THROW):
            return row
    return None


def check_change(club: Club, warrior: Warrior, delta: Delta, cause: Cause) -> None:
    """Raises `Held` if he is held, unless the change is one that cannot wait for him.

    Those are: another game counts a game that he missed, an aftermath is applied, an organiser
    voids something, or the command passes to him.
    """
    if cause.kind in (Kind.BATTLE, Kind.AFTERMATH) or cause.origin is Origin.VOID:
        return
    if delta.swaps.keys() == {"leader"} and delta == Delta(swaps=delta.swaps):
        return
    need_not_held(club, warrior)
