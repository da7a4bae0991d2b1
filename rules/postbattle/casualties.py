"""Step 1: who went out of action, what became of them, and who leads afterwards."""

from collections import Counter
from dataclasses import replace

from rules.command import successor
from rules.hero import Hero
from rules.injuries import Fate, Injury, Status, serious_injury
from rules.names import stem
from rules.postbattle.band import Band, Foe, Game, Member, Report
from rules.postbattle.player import KeyedDice, Player, Question, pick
from rules.roster.classes import class_of
from rules.roster.hired_swords import terms_of
from rules.terms import Duellist, Injuries

_A_LIST = 25
_DAEMONS = ("Plague Bearer", "Nurgling")
_SOMEBODY = "somebody"  # stands in a hatred until the player has said who it was
DOG = "Wardog"


def ask_who_fell(player: Player, band: Band) -> list[Member]:
    """Marks who fell and who sat out, and returns the owners of fallen wardogs."""
    fought = [member for member in band.living() if member.fought]
    options: dict[str, str] = {}
    for member in fought:
        there = min(member.fought, member.count or 1)
        options |= {
            f"{member.key}/{n}": f"{n} of {member}" if member.count else str(member)
            for n in range(1, there + 1)
        }
    options |= {f"{m.key}/0": f"The wardog of {m}" for m in fought if band.has(m, DOG)}
    listed, chosen = list(options.items()), list[str]()
    for n in range(0, min(len(listed), 2 * _A_LIST), _A_LIST):
        some = dict(listed[n : n + _A_LIST])
        prompt = "Who else went out of action?" if n else "Who went out of action?"
        chosen += player.ask(Question(f"fell {n}", prompt, some, most=_A_LIST))
    ailing = {m.key: str(m) for m in fought if band.has(m, "Old Battle Wound")}
    asked = Question("sat out", "Did an old wound keep anyone out?", ailing, most=_A_LIST)
    sat_out = player.ask(asked) if ailing else ()
    for member in fought:
        counts = (int(n) for key, n in (c.split("/") for c in chosen) if key == member.key)
        member.fought *= member.key not in sat_out
        member.fell = min(member.fought, max(counts, default=0))
    return [member for member in fought if f"{member.key}/0" in chosen]


def ask_who_felled_them(player: Player, band: Band, game: Game) -> None:
    """It matters for captives, hatreds and bounties."""
    foes = {str(foe.id): foe.name for foe in game.foes}
    for member in band.living():
        if member.fell:
            matters = member.is_hero or game.outlawed
            player.turn_page(f"by {member.key}", "Who put them out?", room_for=1)
            asked = foes if matters else dict(list(foes.items())[:1])
            member.felled_by = int(pick(player, f"by {member.key}", f"Who felled {member}?", asked))


def roll_injuries(player: Player, report: Report, game: Game, dog_owners: list[Member]) -> None:
    band = report.band
    for member in band.living():
        hired = terms_of(member.hero)
        if member.fell and (member.is_hero or (hired and hired.famous)):
            foe = next(foe for foe in game.foes if foe.id == member.felled_by)
            report.fell.append(_serious_injury(player, band, member, foe))
        elif member.fell:
            report.fell.append(_lesser_injuries(player, band, member))
    for owner in dog_owners:
        (die,) = player.throw(f"dog {owner.key}", f"The wardog of {owner}: injury", 1)
        dogs = [text for text in owner.hero.items if stem(text) == stem(DOG)]
        owner.hero = owner.hero.losing(dogs[: die <= 2])
        report.fell.append(f"The wardog of {owner} {'is dead' if die <= 2 else 'limps home'}")
    succeed(player, report)
    player.turn_page("enemies", "Old scores")


def _serious_injury(player: Player, band: Band, member: Member, foe: Foe) -> str:
    before, dice = member.hero, KeyedDice(player, f"injury {member.key}", str(member))
    me = Duellist(before, band.name, band.type)
    enemy = Duellist(Hero(_SOMEBODY, before.profile), foe.name, foe.type)
    fate = serious_injury(dice, 0, Fate(before), me, enemy, Injuries.FULL)
    hero, unnamed = fate.hero, f"Hates {_SOMEBODY} of {foe.name}"
    if unnamed in hero.items:
        # If a henchman did it, he hates their leader.
        culprits = {name: name for name in foe.heroes or ("the leader",)}
        culprit = pick(player, f"enemy {member.key}", f"Whom does {member} blame?", culprits)
        hero = hero.losing([unnamed]).gaining(f"Hates {culprit} of {foe.name}")
    member.hero, member.misses = replace(hero, xp=before.xp), member.misses + fate.misses
    band.award(member, hero.xp - before.xp)
    if member.status is Status.ACTIVE or fate.status.gone:  # a duel may have taken him since
        member.status = fate.status
    return f"{member}: {_fate_words(before, replace(fate, hero=hero), foe)}"


def _fate_words(before: Hero, fate: Fate, foe: Foe) -> str:
    named = [f"Captured by {foe.name}" if i is Injury.CAPTURED else i for i in fate.injuries]
    was, new = dict(before.profile.items()), Counter(fate.hero.items) - Counter(before.items)
    effects = [f"{stat}{n}" for stat, n in fate.hero.profile.items() if n != was[stat]]
    effects += [text for text in new if text not in fate.injuries]
    effects += [f"{fate.misses} to miss"] * bool(fate.misses)
    effects += ["retires blind"] * (fate.status is Status.RETIRED)
    return ", ".join(named) + (f" ({', '.join(effects)})" if effects else "")


def _lesser_injuries(player: Player, band: Band, member: Member) -> str:
    unit = class_of(member.hero, band.type)
    name = unit.name if unit else ""
    if name == "Troll":
        return f"{member}: grows back together"
    classes = (class_of(each.hero, band.type) for each in band.living())
    cart = any(each and each.name == "Plague Cart" for each in classes)
    lost_on = 3 - cart if name in _DAEMONS else 2
    faces = player.throw(f"injury {member.key}", f"{member}: injuries", member.fell)
    lost = sum(die <= lost_on for die in faces)
    member.lost = lost
    if member.count is not None:
        member.count -= lost
    if lost and not member.count:
        member.status = Status.DEAD
    if member.count is None:
        return f"{member}: {'Dead' if lost else 'recovers'}"
    fates = (lost, "dead"), (member.fell - lost, "back on their feet")
    return f"{member}: {', '.join(f'{n} {words}' for n, words in fates if n)}"


def succeed(player: Player, report: Report) -> None:
    band = report.band
    fallen = next((m for m in band.members if m.hero.leader and m.status.gone), None)
    if fallen is None:
        return
    left = [member.hero for member in band.heroes()]
    heir = successor(KeyedDice(player, "succession", "The heirs"), left, band.type)
    for member in band.heroes():
        if member.hero is heir:
            member.hero = replace(member.hero, leader=True)
            fallen.hero = replace(fallen.hero, leader=False)
            report.fell.append(f"{member} now leads")
