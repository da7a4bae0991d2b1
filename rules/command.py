"""Who leads a warband next, and when a hero has earned an advance."""

from collections.abc import Sequence

from rules.dice import Dice, d6
from rules.hero import Hero
from rules.lists import BUNDLED, Catalogue, Word, effects_of
from rules.roster.experience import advances_earned


def advances_due(
    hero: Hero, warband_type: str, earlier_xp: int, catalogue: Catalogue = BUNDLED
) -> int:
    """How many advances he has earned since he had `earlier_xp`."""
    return advances_earned(hero, warband_type, earlier_xp, catalogue=catalogue)


def may_lead(hero: Hero, warband_type: str, catalogue: Catalogue = BUNDLED) -> bool:
    """Hired swords never do, nor some classes."""
    return not hero.hired_sword and not effects_of(hero, warband_type, Word.NEVER_LEADER, catalogue)


def _precedence(hero: Hero, warband_type: str, catalogue: Catalogue) -> int:
    """His class's claim to lead, on his own list; 0 for most."""
    if catalogue.class_named(hero.unit, warband_type) is None:
        return 0
    effects = effects_of(hero, warband_type, Word.HEIR, catalogue)
    return max((effect.n for effect in effects), default=0)


def takes_command(
    newcomer: Hero, leader: Hero, warband_type: str, catalogue: Catalogue = BUNDLED
) -> bool:
    """Some classes, such as a Vampire, lead as soon as they join, unless their equal does."""
    effects = effects_of(newcomer, warband_type, Word.HEIR, catalogue)
    if not any("takes_command" in effect.options for effect in effects):
        return False
    outranks = _precedence(newcomer, warband_type, catalogue) > _precedence(
        leader, warband_type, catalogue
    )
    return outranks and may_lead(newcomer, warband_type, catalogue)


def heirs(heroes: Sequence[Hero], warband_type: str, catalogue: Catalogue = BUNDLED) -> list[Hero]:
    """Those with the best claim: by class where the list says so, then Leadership, then XP."""

    def claim(hero: Hero) -> tuple[int, int, int]:
        return _precedence(hero, warband_type, catalogue), hero.profile.Ld, hero.xp

    fit = [hero for hero in heroes if may_lead(hero, warband_type, catalogue)]
    best = max(map(claim, fit), default=None)
    return [hero for hero in fit if claim(hero) == best]


def successor(
    dice: Dice, heroes: Sequence[Hero], warband_type: str, catalogue: Catalogue = BUNDLED
) -> Hero | None:
    """The heir. Those with an equal claim roll for it."""
    tied = heirs(heroes, warband_type, catalogue)
    while len(tied) > 1:
        rolls = [dice.roll(0, d6("succession")) for _ in tied]
        tied = [hero for hero, roll in zip(tied, rolls, strict=True) if roll == max(rolls)]
    return tied[0] if tied else None


def falls_apart(heroes: Sequence[Hero], warband_type: str, catalogue: Catalogue = BUNDLED) -> bool:
    """Whether its list ends a warband that has lost its leader and has only these heroes."""
    kind = catalogue.list_named(warband_type)
    effects = [effect for rule in kind.rules for effect in rule.effects] if kind else []
    if not any(each.word is Word.HEIR and "or_disband" in each.options for each in effects):
        return False
    return not any(_precedence(hero, warband_type, catalogue) for hero in heroes)


def against_a_new_leader(
    warband_type: str, catalogue: Catalogue = BUNDLED, games_since: int | None = None
) -> str | None:
    """The warning for hiring the leader's class again after his death; None if the list allows it.

    `games_since` is how many battles it has fought without him, where that is known.
    """
    kind = catalogue.list_named(warband_type)
    if kind is None or kind.leader is None:
        return None
    rules = kind.rules_for(kind.leader, hero=True)
    for effect in (effect for rule in rules for effect in rule.effects):
        if effect.word is Word.REHIRE_LEADER:
            if games_since is None or games_since >= effect.n:
                return None
            games = "a game" if effect.n == 1 else f"{effect.n} games"
            return f"A new {kind.leader.name} can be hired only after {games} without one"
    return f"A lost {kind.leader.name} cannot be hired again: another hero leads in his place"
