"""Laying a roster file over the bot's books: what each warrior becomes."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, replace

from bot.campaign.changes import applied
from bot.campaign.importing import drift
from bot.campaign.importing.corrections import LEADER, fields_of, holds
from bot.campaign.importing.matching import is_among, pair_off
from bot.store.changes import Change, Delta
from bot.store.roster import Corrections, Warrior
from bot.telling.duel_words import STATUS_WORDS, differences
from bot.telling.words import plural
from rules.hero import STATS, Hero
from rules.injuries import Status
from rules.items import GEAR, identify
from rules.lists import BUNDLED, Catalogue
from rules.names import stem


@dataclass
class Merge:
    """What the warband would be once the file is saved."""

    heroes: list[Warrior] = field(default_factory=list)
    """Each warrior as he will be saved. A newcomer has no id yet."""
    replaced: list[Warrior] = field(default_factory=list)
    """Stand-in captains whom the file's own heroes replace."""
    news: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    corrections: dict[str, str] = field(default_factory=dict)
    """Each one that the file disagrees with, kept or not: its id, and its words."""
    shards: int = 0
    stash: tuple[str, ...] = ()
    unfiled: drift.Drift = field(default_factory=dict)
    """What the file will still lack once this is saved."""
    catalogue: Catalogue = BUNDLED
    """The club's, which says what is gear."""

    def keeping(self, wins: "Wins") -> drift.Stands:
        """A function that notes a correction here, and answers whether it is kept."""

        def stands(id: str, words: str) -> bool:
            self.corrections[id] = words
            if wins.over(id):
                return False
            self.kept.append(words)
            return True

        return stands


@dataclass(frozen=True)
class Wins:
    """The corrections that the file overrules."""

    all: bool = False
    some: Collection[str] = ()
    repeat: bool = False
    """It is the file imported last, which by itself overrules none."""

    def over(self, correction: str) -> bool:
        return self.all or correction in self.some


def merge_warriors(
    listed: Sequence[Warrior],
    known: Sequence[Warrior],
    matched: Mapping[str, Warrior],
    slip: Sequence[Change],
    wins: Wins,
    unread: Sequence[str] = (),
    unfiled: drift.Drift | None = None,
    catalogue: Catalogue = BUNDLED,
) -> Merge:
    """`listed` are the file's warriors, and `slip` the lines that the file does not include yet."""
    result = Merge(unfiled=deepcopy(unfiled or {}), catalogue=catalogue)
    for filed in listed:
        old = matched.get(str(filed))
        if old is None:
            result.heroes.append(replace(filed))
            many = f"{filed.count} of them, " if filed.is_group else ""
            result.news.append(f"{filed} joins: {many}{filed.hero.profile}, {filed.hero.xp} XP")
        elif not old.status.gone or _returns(result, old, filed, slip=slip, wins=wins):
            result.heroes.append(_updated(result, old, filed, slip=slip, wins=wins))
    for old in known:
        if old.status.gone or any(old is warrior for warrior in matched.values()):
            continue
        if _comes_back(old, slip):
            result.heroes.append(replace(old))
        elif is_among(old, unread):
            result.heroes.append(replace(old))
            result.warnings.append(f"{old} could not be read in the file, and is left unchanged")
        elif old.stand_in:
            result.replaced.append(old)
        elif old.status is Status.ACTIVE:
            result.heroes.append(replace(old, status=Status.ABSENT))
            result.news.append(
                f"{old} is not in the file, and so is marked absent. The history is kept"
            )
        else:
            result.heroes.append(replace(old))
    return result


def _returns(
    result: Merge, old: Warrior, filed: Warrior, slip: Sequence[Change], wins: Wins
) -> bool:
    """Whether one who is gone, but in the file, is taken back. A dead group can be refilled."""
    gone = f"{old} {STATUS_WORDS[old.status]}"
    if old.count == 0:
        if (filed.count or 0) + _uncopied_number(old, slip) > 0:
            result.warnings.append(f"{old} was wiped out, so those in the file are new recruits")
            return True
    elif old.status is Status.RETIRED or old.is_group:
        result.corrections[f"{old.id}-retired"] = gone
        if not wins.over(f"{old.id}-retired"):
            result.kept.append(f"{gone}, but is still in the file")
        return wins.over(f"{old.id}-retired")
    result.warnings.append(f"{gone}, but is still in the file")
    return False


def _uncopied_number(group: Warrior, slip: Sequence[Change]) -> int:
    """By how many models the slip's lines change a group."""
    return sum(line.delta.counts.get("count", 0) for line in slip if line.hero_id == group.id)


def _comes_back(warrior: Warrior, slip: Sequence[Change]) -> bool:
    """Whether he joined or returned by a line that the file does not include."""
    return any(
        line.hero_id == warrior.id and Status(line.delta.swaps["status"][0]).gone
        for line in slip
        if "status" in line.delta.swaps
    )


def _with_slip(hero: Hero, hero_id: int, slip: Sequence[Change], catalogue: Catalogue) -> Hero:
    """The file's hero, with his lines of the slip added."""
    for line in slip:
        if line.hero_id == hero_id:
            listed = set(map(stem, hero.items))
            # A second sword is a second sword, but nobody has one skill or injury twice.
            gained = tuple(
                item
                for item in line.delta.gained
                if stem(item) not in listed or identify(item, catalogue=catalogue).kind in GEAR
            )
            hero = applied(hero, replace(line.delta, gained=gained))
    return hero


def _updated(
    result: Merge, old: Warrior, filed: Warrior, slip: Sequence[Change], wins: Wins
) -> Warrior:
    """A known warrior as the file leaves him. What that changes goes into the result's news."""
    hero = _with_slip(filed.hero, old.id, slip, result.catalogue)
    hero, corrections = _corrected(result, old, filed=filed.hero, hero=hero, wins=wins)
    if old.status is Status.CAPTIVE:  # his captor has his gear
        dropped = Counter(old.hero.items) - Counter(hero.items)
        held = [
            item
            for item in dropped.elements()
            if identify(item, catalogue=result.catalogue).kind in GEAR
        ]
        hero = replace(hero, items=(*hero.items, *held))
    news = differences(old.hero, hero)
    if not wins.repeat:
        filed = _drifted(result, old, filed, slip=slip, wins=wins)
    old = _noted(old, filed, slip, news)
    former = old.former_names
    if hero.name != old.hero.name:
        news.append(f"now called {hero.name}")
        former = (*former, old.hero.name)[-5:]
    news += [
        f"{name} now {new or 'not given'}"
        for name, was, new in (
            ("class", old.hero.unit, hero.unit),
            ("cost", old.hero.cost, hero.cost),
            ("hired sword", old.hero.hired_sword, hero.hired_sword),
        )
        if was != new
    ]
    status = old.status
    if status is Status.ABSENT or status.gone:
        # A hero who was removed still owes his pit fight.
        status = Status.PITS if old.taken_in or old.taken_after else Status.ACTIVE
        news.insert(0, "is back")
    if news:
        result.news.append(f"{old}: {', '.join(news)}")
    if hero.xp < old.hero.xp:
        result.warnings.append(
            f"The experience of {old} goes down, from {old.hero.xp} to {hero.xp}"
        )
    return replace(
        old, hero=hero, status=status, corrections=corrections, former_names=former, stand_in=False
    )


def _drifted(
    result: Merge, old: Warrior, filed: Warrior, slip: Sequence[Change], wins: Wins
) -> Warrior:
    """As the file would have him, had it been told of a number set by hand or a game served."""

    def number(name: str, ours: int, theirs: int, words: str) -> int:
        return drift.number(
            result.unfiled,
            old.id,
            name,
            ours=ours,
            theirs=theirs,
            words=f"{old}: {words}",
            stands=result.keeping(wins),
        )

    count = filed.count
    if count is not None and old.count:
        ours = old.count - _uncopied_number(old, slip)
        count = number("count", ours, count, f"{ours} of them")
    left = f"{plural(old.misses, 'game')} left to miss"
    return replace(filed, count=count, misses=number("misses", old.misses, filed.misses, left))


def _noted(old: Warrior, filed: Warrior, slip: Sequence[Change], news: list[str]) -> Warrior:
    """With the file's number, missed games and lists, where it gives them."""
    count = filed.count
    if count is not None:
        count = max(1, count + _uncopied_number(old, slip))
        if count != old.count:
            news.append(f"from {old.count} to {plural(count, 'warrior')}")
    if filed.misses > old.misses:
        news.append(f"misses {plural(filed.misses, 'game')}")
    return replace(
        old,
        count=count,
        misses=max(old.misses, filed.misses),
        raised=filed.raised or old.raised,
        skill_lists=filed.skill_lists or old.skill_lists,
        upkeep=old.upkeep if filed.upkeep is None else filed.upkeep,
        advances_owed=filed.advances_owed or old.advances_owed,
    )


def _corrected(
    result: Merge, old: Warrior, *, filed: Hero, hero: Hero, wins: Wins
) -> tuple[Hero, Corrections]:
    """Keep each correction whose old value the file still repeats. `hero` has the slip added."""
    fixes = old.corrections
    kept: list[str] = []

    def stands(id: str, words: str) -> bool:
        result.corrections[f"{old.id}-{id}"] = f"{old}: {words}"
        if wins.over(f"{old.id}-{id}"):
            return False
        kept.append(words)
        return True

    ours = fields_of(old.hero)
    theirs = fields_of(hero)
    fields = [
        name
        for name in fixes.fields
        if name in ours
        and ours[name] != theirs[name]
        and (wins.repeat or holds(fixes, name, ours[name], fields_of(filed)[name]))
        and stands(name, f"{name} {ours[name]} (the file has {theirs[name] or 'none'})")
    ]
    has = Counter(map(stem, old.hero.items))
    listed = Counter(map(stem, hero.items))
    gained = tuple(
        item
        for n, item in enumerate(fixes.gained)
        if has[stem(item)] > listed[stem(item)] and stands(f"with{n}", f"with {item}")
    )
    lost = tuple(
        item
        for n, item in enumerate(fixes.lost)
        if has[stem(item)] < listed[stem(item)] and stands(f"without{n}", f"without {item}")
    )
    hero = _overlaid(hero, old.hero, fields=fields, gained=gained, lost=lost)
    if LEADER in fixes.fields and hero.leader and stands(LEADER, "not the leader"):
        hero = replace(hero, leader=False)
        fields.append(LEADER)
    if kept:
        result.kept.append(f"{old}: {', '.join(kept)}")
    return hero, Corrections(
        fields=tuple(fields),
        gained=gained,
        lost=lost,
        was={name: value for name, value in fixes.was.items() if name in fields},
        by={name: value for name, value in fixes.by.items() if name in fields},
    )


def _overlaid(
    hero: Hero, source: Hero, fields: Sequence[str], gained: Sequence[str], lost: Sequence[str]
) -> Hero:
    """The hero with these fields taken from another copy of him, and these items added or cut."""
    spelt = {stem(item): item for item in hero.items}
    hero = hero.losing(spelt.get(stem(item), item) for item in lost)
    stats = {name: getattr(source.profile, name) for name in fields if name in STATS}
    return replace(
        hero,
        profile=replace(hero.profile, **stats),
        name=source.name if "name" in fields else hero.name,
        unit=source.unit if "class" in fields else hero.unit,
        xp=source.xp if "XP" in fields else hero.xp,
        cost=source.cost if "cost" in fields else hero.cost,
        items=(*hero.items, *gained),
    )


def but_for_corrections(
    listed: Sequence[Hero],
    known: Sequence[Warrior],
    slip: Sequence[Change],
    catalogue: Catalogue = BUNDLED,
) -> tuple[Hero, ...]:
    """The heroes as they are now, less any corrections to a file that is imported again."""
    matched, _ = pair_off(listed, known, {})
    in_file = {
        warrior.id: _with_slip(hero, warrior.id, slip, catalogue)
        for hero in listed
        if (warrior := matched.get(hero.name))
    }
    heroes = []
    for warrior in known:
        if warrior.status.gone or warrior.status is Status.ABSENT:
            continue
        if warrior.id in in_file:
            heroes.append(_uncorrected(warrior.hero, in_file[warrior.id], warrior.corrections))
        else:
            heroes.append(warrior.hero)
    return tuple(heroes)


def _uncorrected(hero: Hero, filed: Hero, fixes: Corrections) -> Hero:
    """A number goes back only as far as it was moved, so that what duels gave since is kept."""
    unmeasured = [name for name in fixes.fields if name not in fixes.by]
    hero = _overlaid(hero, filed, fields=unmeasured, gained=fixes.lost, lost=fixes.gained)
    back = {name.replace("XP", "xp"): -by for name, by in fixes.by.items()}
    return replace(applied(hero, Delta(back)), leader=hero.leader or LEADER in fixes.fields)
