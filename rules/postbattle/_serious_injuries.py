"""A hero's roll on the Serious Injury chart after a battle, with his special rules."""

from collections import Counter
from dataclasses import replace

from rules import injuries
from rules.dice import Dice
from rules.hero import Hero
from rules.injuries import Fate, Injury, Status
from rules.lists import When, Word
from rules.postbattle.advances import _STAT_NAMES
from rules.postbattle.band import Band, Foe, Member
from rules.postbattle.player import KeyedDice, Player, pick
from rules.terms import Duellist, Injuries

_SOMEBODY = "somebody"  # stands in a hatred until the player has said who it was
_WELCOME = (Injury.RECOVERY, Injury.HARDENED, Injury.SCARS, Injury.AGAINST_THE_ODDS)
_WORTH_A_RISK = (Injury.DEAD, Injury.MULTIPLE)
# The rows that an `injury_result` effect can name.
_ROWS = {
    "dead": Injury.DEAD,
    "multiple": Injury.MULTIPLE,
    "robbed": Injury.ROBBED,
    "captured": Injury.CAPTURED,
    "sold": Injury.PITS,
    "recovery": Injury.RECOVERY,
}


def serious_injury(player: Player, band: Band, member: Member, foe: Foe) -> str:
    """Throw on the heroes' chart and apply the result. Returns the report's line."""
    before = member.hero
    fate = _fate(player, band, member, foe)
    after = _name_his_enemy(player, member, fate.hero, foe)

    # Experience goes through `award`, so that it earns its advances.
    member.hero = replace(after, xp=before.xp)
    band.award(member, after.xp - before.xp)
    member.misses += fate.misses
    member.injuries = tuple(fate.injuries)
    # A duel since the battle may have left him captive or in the pits. Only death outranks that.
    if member.status is Status.ACTIVE or fate.status.gone:
        member.status = fate.status
    return f"{member}: {_fate_in_words(before, replace(fate, hero=after), foe)}"


def _fate(player: Player, band: Band, member: Member, foe: Foe) -> Fate:
    dice: Dice = KeyedDice(player, f"injury {member.key}", str(member))
    me = band.lists.duellist(member.hero, band.name)
    them = Duellist(Hero(_SOMEBODY, member.hero.profile), foe.name, foe.type)
    if band.is_old:  # Extra Tough was then as in a duel: it re-rolled Dead, unasked
        return injuries.serious_injury(dice, 0, Fate(member.hero), me, them, Injuries.FULL)

    injury = _roll(dice)
    if injury not in _WELCOME and band.effects(member, Word.INJURY_REROLL):
        # Keeping it and rolling again lead to different dice, so each has keys of its own.
        after = f"after injury {member.key} "
        if _rolls_again(player, member, injury, binds=after):
            dice = KeyedDice(player, f"{after}again", f"{member}, again")
            injury = _roll(dice)
        else:
            dice = KeyedDice(player, f"{after}kept", str(member))
    hero, instead = _with_his_rules(band, member, injury)
    return injuries.suffer(dice, 0, Fate(hero), injury, me, them, instead)


def _roll(dice: Dice) -> Injury:
    injury = injuries.first_roll(dice, 0, extra_tough=False, setting=Injuries.FULL)
    assert injury
    return injury


def _rolls_again(player: Player, member: Member, injury: Injury, binds: str) -> bool:
    """Ask. The second roll stands, so it is suggested only where little could be worse."""
    keep = {"keep": f"{member}: keep {injury}"}
    again = {"again": f"{member}: roll again, in place of {injury}"}
    options = again | keep if injury in _WORTH_A_RISK else keep | again
    key = f"tough {member.key}"
    prompt = f"{member} rolled {injury}. Roll again? If you do, you must keep the new roll."
    answer = pick(player, key, prompt, options, binds)
    player.turn_page(key, "Injuries")
    return answer == "again"


def _with_his_rules(
    band: Band, member: Member, rolled: Injury
) -> tuple[Hero, dict[Injury, Injury]]:
    """The rows that his rules turn into others, and himself with any such rule marked as used."""
    hero = member.hero
    instead: dict[Injury, Injury] = {}
    held = band.effects(member, Word.INJURY_RESULT)
    for rule in band.rules(member):
        for effect in (each for each in rule.effects if each in held):
            rows = [_ROWS[name] for name in effect.what]
            if When.ONCE in effect.when:
                used = f"{rule.name} (used)"
                if used in hero.items or rolled not in rows:
                    continue
                hero = hero.gaining(used)
            instead |= dict.fromkeys(rows, _ROWS[effect.becomes])
    return hero, instead


def _name_his_enemy(player: Player, member: Member, hero: Hero, foe: Foe) -> Hero:
    """If he has come to hate whoever felled him, ask who that was."""
    unnamed = f"Hates {_SOMEBODY} of {foe.name}"
    if unnamed not in hero.items:
        return hero
    # Only heroes are offered: if a henchman did it, he hates their leader.
    culprits = {name: name for name in foe.heroes or ("the leader",)}
    culprit = pick(player, f"enemy {member.key}", f"Which enemy does {member} now hate?", culprits)
    member.blames = culprit
    return hero.losing([unnamed]).gaining(f"Hates {culprit} of {foe.name}")


def _fate_in_words(before: Hero, fate: Fate, foe: Foe) -> str:
    """Such as `Leg Wound, Deep Wound (Movement now 3, misses 2 games)`."""
    injuries = ", ".join(
        f"Captured by {foe.name}" if injury is Injury.CAPTURED else injury
        for injury in fate.injuries
    )
    effects = [
        f"{_STAT_NAMES[stat]} now {value}"
        for stat, value in fate.hero.profile.items()
        if value != getattr(before.profile, stat)
    ]
    gained = Counter(fate.hero.items) - Counter(before.items)
    effects += [text for text in gained if text not in fate.injuries]
    if fate.misses:
        effects.append("misses 1 game" if fate.misses == 1 else f"misses {fate.misses} games")
    if fate.status is Status.RETIRED:
        effects.append("is blind, and retires")
    if not effects:
        return injuries
    return f"{injuries} ({', '.join(effects)})"
