"""Step 2: the experience that a battle gives."""

from collections import Counter

from rules.postbattle.band import Band, Game, Member, Report
from rules.postbattle.player import _MOST_OPTIONS, Player, Question
from rules.roster.recruits import FOR_EACH_XP

# What the player may volunteer: a scenario's experience, and his own figure for the underdog bonus.
EXTRA_XP = "extra xp"
UNDERDOG = "underdog"

_UNDERDOG_GAPS = (50, 75, 100, 150, 300)  # a point for each that the gap in rating is above
_HIGHEST_TALLY = 4


def underdog_bonus(rating: int, others: list[int]) -> int:
    """The extra experience that each warrior gets, against the next higher rating in the game."""
    gap = min((other - rating for other in others if other > rating), default=0)
    return len([step for step in _UNDERDOG_GAPS if gap > step])


def tallies(members: list[Member], words: str) -> dict[str, str]:
    """Options for giving warriors a number each, as high as still fits one menu.

    `words` is a label such as `{} carried {}`. An answer is the member's key and the number, such
    as `7/2`, and two answers for one warrior add up.
    """
    if not members:
        return {}
    room_for_each = _MOST_OPTIONS // len(members)
    highest = max(1, min(_HIGHEST_TALLY, room_for_each))
    return {
        f"{member.key}/{number}": words.format(member, number)
        for member in members
        for number in range(1, highest + 1)
    }


def _added_up(answers: tuple[str, ...]) -> Counter[str]:
    total: Counter[str] = Counter()
    for answer in answers:
        key, number = answer.split("/")
        total[key] += int(number)
    return total


def ask_kills(player: Player, band: Band) -> Counter[str]:
    """How many enemies each hero put out of action, under his key."""
    options = tallies([hero for hero in band.heroes() if hero.fought], "{} put {} out of action")
    if not options:
        return Counter()
    prompt = "Which heroes put enemies out of action?"
    question = Question("kills", prompt, options, most=_MOST_OPTIONS)
    return _added_up(player.ask(question))


def award(
    player: Player,
    report: Report,
    game: Game,
    kills: Counter[str],
    led: Member | None,
    from_the_scenario: Counter[str] | None = None,
) -> None:
    """Give experience to everyone who fought and lives. `led` is who led them in the battle."""
    band = report.band
    extra = _added_up(player.given(EXTRA_XP))
    extra.update(from_the_scenario)
    stated = player.given(UNDERDOG)
    underdog = int(stated[0]) if stated else game.underdog
    if band.fighters():
        report.deeds.append("+1 XP each for surviving the battle")
    if underdog:
        report.deeds.append(f"+{underdog} XP each as underdogs")

    for member in band.living():
        only_recruits_are_left = member.recruits and member.lost == member.fought
        if not member.fought or only_recruits_are_left:
            continue
        xp = 1 + underdog  # the first point is for surviving
        deeds = []
        if report.won and member is led:
            xp += 1
            deeds.append("+1 XP as the winning leader")
        if felled := kills[member.key]:
            xp += felled
            enemies = "1 enemy" if felled == 1 else f"{felled} enemies"
            deeds.append(f"+{felled} XP for putting {enemies} out of action")
        if (more := extra[member.key]) and band.lists.track(member.hero, bool(member.count)):
            xp += more
            deeds.append(f"+{more} XP from the scenario")
        if deeds:
            report.deeds.append(f"{member}: {', '.join(deeds)}")
        had = member.hero.xp
        band.award(member, xp)
        _charge_for_recruits(report, member, gained=member.hero.xp - had)


def _charge_for_recruits(report: Report, group: Member, gained: int) -> None:
    """They share their group's new experience, so they cost what they would have after it."""
    if group.recruits and gained:
        what = f"the experience of {group.recruits} hired for {group} since the battle"
        report.pay_for(what, FOR_EACH_XP * gained * group.recruits)
    report.veteran_xp += group.recruits * group.hero.xp
