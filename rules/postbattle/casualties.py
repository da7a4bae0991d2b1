"""Step 1: who went out of action, what became of them, and who leads afterwards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from rules.injuries import Status
from rules.lists import Step, When, Word
from rules.names import stem
from rules.postbattle._serious_injuries import serious_injury
from rules.postbattle.band import Band, Game, Member, Report
from rules.postbattle.player import _MOST_OPTIONS, KeyedDice, Player, Question, pick

DOG = "Wardog"


_FIRST_MENU = "fell 0"
_SECOND_MENU = "fell 25"
_DIES_ON = 2  # a henchman, a hired sword or a dog, on this face of a D6 or lower


def ask_who_fell(player: Player, band: Band) -> list[Member]:
    """Mark who fell and who sat out. Returns the owners of the wardogs that fell."""
    fought = [member for member in band.living() if member.fought]
    answers = _ask_in_menus(player, _who_could_fall(band, fought))
    sat_out = _ask_who_sat_out(player, band, fought)

    fallen: Counter[str] = Counter()
    for answer in answers:
        key, how_many = answer.split("/")
        fallen[key] = max(fallen[key], int(how_many))
    for member in fought:
        if member.key in sat_out:
            member.fought = 0
        # Those whom a bounty has taken are among the fallen, and are not thrown for again.
        unclaimed = max(0, fallen[member.key] - len(member.bounties))
        member.fell = min(member.fought, unclaimed)
    return [member for member in fought if _his_dog(member) in answers]


def marked_as_fallen(answers: Mapping[str, tuple[str, ...]]) -> set[str]:
    """The keys of the members whom these stored answers put out of action."""
    picked = (*answers.get(_FIRST_MENU, ()), *answers.get(_SECOND_MENU, ()))
    marks = (answer.split("/") for answer in picked)
    return {key for key, how_many in marks if int(how_many)}


def _his_dog(member: Member) -> str:
    """The stored answer which says that this warrior's wardog fell."""
    return f"{member.key}/0"


def _who_could_fall(band: Band, fought: list[Member]) -> dict[str, str]:
    """The options. An answer is a member's key and how many of it fell, such as `7/2`."""
    options = {}
    for member in fought:
        present = min(member.fought, member.count or 1) + len(member.bounties)
        for how_many in range(1, present + 1):
            label = f"{how_many} of {member}" if member.count else str(member)
            if member.bounties:
                label += f" (counting {len(member.bounties)} dead by a bounty)"
            options[f"{member.key}/{how_many}"] = label
    for member in fought:
        if band.has(member, DOG):
            options[_his_dog(member)] = f"The wardog of {member}"
    return options


def _ask_in_menus(player: Player, options: dict[str, str]) -> list[str]:
    """The second menu takes all that the first has no room for, and is shown a part at a time."""
    listed = list(options.items())
    first = dict(listed[:_MOST_OPTIONS])
    rest = dict(listed[_MOST_OPTIONS:])
    answers: list[str] = []
    if first:
        answers += player.ask(
            Question(_FIRST_MENU, "Who went out of action?", first, most=_MOST_OPTIONS)
        )
    if rest:
        prompt = "Who else went out of action?"
        answers += player.ask(Question(_SECOND_MENU, prompt, rest, most=_MOST_OPTIONS))
    return answers


def _ask_who_sat_out(player: Player, band: Band, fought: list[Member]) -> tuple[str, ...]:
    ailing = {member.key: str(member) for member in fought if band.has(member, "Old Battle Wound")}
    if not ailing:
        return ()
    prompt = "Who missed the battle because of an Old Battle Wound?"
    return player.ask(Question("sat out", prompt, ailing, most=_MOST_OPTIONS))


def ask_who_felled_them(player: Player, band: Band, game: Game) -> None:
    """Mark which foe put each warrior out. It is asked only where it matters.

    That is for a hero, who may be captured or bear a grudge, and for any outlaw, who has a price.
    """
    foes = {str(foe.id): foe.name for foe in game.foes}
    for member in band.living():
        if not member.fell:
            continue
        key = f"by {member.key}"
        player.turn_page(key, "Who put them out of action?", room_for=1)
        if member.is_hero or game.outlawed:
            prompt = f"Which warband put {member} out of action?"
            member.felled_by = int(pick(player, key, prompt, foes))
        else:
            member.felled_by = game.foes[0].id


def roll_injuries(player: Player, report: Report, game: Game, dog_owners: list[Member]) -> None:
    """Throw for everyone who fell and for the dogs, then replace the leader if he is gone."""
    band = report.band
    for member in band.living():
        if not member.fell:
            continue
        hired = band.lists.hireling(member.hero)
        if member.is_hero or (hired and hired.famous):
            foe = next(foe for foe in game.foes if foe.id == member.felled_by)
            report.fell.append(serious_injury(player, band, member, foe))
        else:
            report.fell.append(_lesser_injuries(player, band, member))
    for owner in dog_owners:
        report.fell.append(_dogs_injury(player, owner))
    _lose_those_left_masterless(report)
    succeed(player, report)
    player.turn_page("enemies", "Bitter Enmity")


def _dogs_injury(player: Player, owner: Member) -> str:
    (die,) = player.throw(f"dog {owner.key}", f"The wardog of {owner}: injury", 1)
    if die > _DIES_ON:
        return f"The wardog of {owner} recovers"
    dogs = [text for text in owner.hero.items if stem(text) == stem(DOG)]
    owner.hero = owner.hero.losing(dogs[:1])
    return f"The wardog of {owner} is dead"


def _lose_those_left_masterless(report: Report) -> None:
    """Some beasts run off when the last warrior who can handle them is gone."""
    band = report.band
    lost_today = {band.lists.class_name(each.hero) for each in band.members if each.status.gone}
    for member in band.living():
        for effect in band.effects(member, Word.NEEDS):
            if "lost_with" not in effect.options or not lost_today.intersection(effect.what):
                continue
            if not any(band.of_class(name) for name in effect.what):
                member.status = Status.RETIRED
                report.fell.append(f"{member}: gone, because no {effect.what[0]} is left")


def _lost_on(player: Player, band: Band, member: Member) -> int:
    """The highest face of a D6 on which one of these is lost for good.

    Of several effects that hold, the last counts, so a list puts its exceptions last.
    """
    lost_on = _DIES_ON
    for effect in band.effects(member, Word.LOST_ON):
        if When.FIRE not in effect.when or _was_burnt(player, member):
            lost_on = effect.n
    return lost_on


def _was_burnt(player: Player, member: Member) -> bool:
    key = f"fire {member.key}"
    options = {"no": f"{member}: not by fire", "yes": f"{member}: put out of action by fire"}
    answer = pick(
        player, key, f"Did fire put {member} out of action?", options, f"injury {member.key}"
    )
    player.turn_page(key, "Injuries")
    return answer == "yes"


def _lesser_injuries(player: Player, band: Band, member: Member) -> str:
    """Throw a D6 for a hired sword, or for each fallen henchman. Returns the report's line."""
    lost_on = _lost_on(player, band, member)
    if not lost_on:
        return f"{member}: grows back together"
    faces = player.throw(f"injury {member.key}", f"{member}: injuries", member.fell)
    member.lost = len([die for die in faces if die <= lost_on])

    if member.count is None:
        if not member.lost:
            return f"{member}: recovers"
        member.status = Status.DEAD
        return f"{member}: Dead"

    member.count -= member.lost
    fates = []
    if member.lost:
        fates.append(f"{member.lost} dead")
        if member.count == 0:
            member.status = Status.DEAD
    if recovered := member.fell - member.lost:
        fates.append("1 recovers" if recovered == 1 else f"{recovered} recover")
    return f"{member}: {', '.join(fates)}"


def succeed(player: Player, report: Report) -> None:
    """If the leader is gone for good, hand the command to his heir."""
    band = report.band
    fallen = next((each for each in band.members if each.hero.leader and each.status.gone), None)
    if fallen is None:
        return
    candidates = [member.hero for member in band.heroes()]
    heir = band.lists.successor(KeyedDice(player, "succession", "The new leader"), candidates)
    report.remind(band.members, Step.SUCCESSION)
    for member in band.heroes():
        if member.hero is heir:
            member.hero = replace(member.hero, leader=True)
            fallen.hero = replace(fallen.hero, leader=False)
            report.fell.append(f"{member} now leads the warband")
