"""The spells that a caster starts with, by the judge's dice or the table's."""

from collections.abc import Iterator, Sequence

from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import availability, edits, whole
from bot.store.edits import RosterEdit
from bot.store.posts import Post
from bot.store.records import Step
from bot.store.roster import Warrior
from rules.dice import stream
from rules.hero import Hero
from rules.roster.first_spells import dice_wanted, spells_of, with_starting_spells
from rules.roster.magic import lore_of, starting_spells


def judges_dice(club: Club, purpose: str, earlier: int) -> Iterator[int]:
    """The dice for a player's first recruit of a kind this season, or his second, and so on.

    They depend on nothing else, so neither an Undo nor mustering again can throw them anew.
    """
    mine = club.my_warband()
    player = mine.owner_id if mine else club.visit.user_id
    season = f"{club.campaign.place_id}/{club.campaign.season}"
    return stream(f"{season}/{player}", f"{purpose}/{earlier}")


def cast_by_the_judge(
    club: Club, hero: Hero, warband_type: str, comrades_before: Sequence[Hero]
) -> Hero:
    """With the starting spells that he lacks. `comrades_before` joined before him."""
    lore = lore_of(hero, warband_type, club.catalogue)
    if lore is None:
        return hero
    casters = [w for w in comrades_before if lore_of(w, warband_type, club.catalogue) == lore]
    faces = judges_dice(club, lore.name, len(casters))
    return with_starting_spells(hero, faces, warband_type, club.catalogue)


def cast_at_the_table(club: Club, hero: Hero, warband_type: str, faces: Sequence[int]) -> Hero:
    """As `cast_by_the_judge`, for a caster with no spell, from dice that his player threw."""
    wanted = dice_wanted(hero, warband_type, club.catalogue)
    if len(faces) != wanted or len(set(faces)) != wanted:
        dice = "one die" if wanted == 1 else f"{wanted} different dice"
        raise Refusal(f"{hero.name} needs {dice}. Roll again if a die gives a spell twice.")
    return with_starting_spells(hero, faces, warband_type, club.catalogue)


def rolled_for(club: Club, warrior: Warrior) -> Hero:
    """A warrior, stored or about to join, with the judge's spells if he is a caster."""
    everyone = club.books.heroes.of(warrior.warband_id)
    before = [each.hero for each in everyone if not warrior.id or each.id < warrior.id]
    return cast_by_the_judge(club, warrior.hero, club.warband(warrior.warband_id).type, before)


def entries_of(club: Club, warrior: Warrior) -> list[str]:
    """His entries that are spells."""
    return spells_of(warrior.hero, club.warband(warrior.warband_id).type, club.catalogue)


def teach(club: Club, edit: RosterEdit, warrior: Warrior) -> None:
    """Give a caster who has no spell the judge's, and add them to the edit's text and buttons."""
    if not lacking(club, warrior):
        return
    with changing(club, warrior, edit.cause):
        warrior.hero = rolled_for(club, warrior)
    edit.text += f" The judge's dice give {warrior}: {', '.join(entries_of(club, warrior))}."
    if dice_wanted(warrior.hero, club.warband(warrior.warband_id).type, club.catalogue):
        edit.steps += (Step(f"My own dice for {warrior}", "spells", (warrior.id,)),)


def lacking(club: Club, warrior: Warrior) -> bool:
    """Whether he is a caster whose roster gives him no spell."""
    kind = club.warband(warrior.warband_id).type
    return starting_spells(warrior.hero, kind, club.catalogue) > 0 and not entries_of(club, warrior)


def beginner(club: Club, warrior_id: int) -> tuple[Warrior, int]:
    """The visitor's caster who has learnt nothing past his first spells, and his number of dice."""
    warrior = whole.my_warrior(club, warrior_id)
    kind = club.mine().type
    starts_with = starting_spells(warrior.hero, kind, club.catalogue)
    if starts_with == 0 or len(entries_of(club, warrior)) > starts_with:
        raise Refusal(f"{warrior} has no first spells to roll. /hero edit changes a spell.")
    return warrior, dice_wanted(warrior.hero, kind, club.catalogue)


def roll(club: Club, warrior_id: int, faces: Sequence[int] = ()) -> Post:
    """Give a caster his first spells, in place of any he has. With no faces the judge rolls."""
    warrior, _ = beginner(club, warrior_id)
    availability.need_free(club, warrior)
    had = entries_of(club, warrior)
    if had and not faces:
        raise Refusal(f"{warrior} already has spells, and the judge does not roll twice.")
    with edits.editing(club, by_hand=False, what=f"the spells of {warrior}") as edit:
        with changing(club, warrior, edit.cause):
            if faces:
                untaught = warrior.hero.losing(had)
                warrior.hero = cast_at_the_table(club, untaught, club.mine().type, faces)
            else:
                warrior.hero = rolled_for(club, warrior)
        thrower = "The table's dice" if faces else "The judge's dice"
        edit.text = f"{thrower} give {warrior} of {club.mine()}: "
        edit.text += f"{', '.join(entries_of(club, warrior))}."
    return edits.line_of(club, edit)
