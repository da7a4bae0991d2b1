"""Advances. One that needs a choice can be left owed, and then keeps its dice."""

from collections import Counter
from dataclasses import replace

from rules.catalogue import traits_of
from rules.hero import STATS
from rules.injuries import Status
from rules.names import singular, unused
from rules.postbattle.band import Game, Member, Report
from rules.postbattle.player import Player, Question, pick
from rules.roster import classes
from rules.traits import Trait

# What each total of 2D6 raises. A hero throws a D6 between two, or chooses on a 7; a group chooses.
_HEROES = {6: ("S", "A"), 7: ("WS", "BS"), 8: ("I", "Ld"), 9: ("W", "T")}
_HENCHMEN = {2: ("I",), 3: ("I",), 4: ("I",), 5: ("S",), 6: ("WS", "BS"), 7: ("WS", "BS")}
_HENCHMEN |= {8: ("A",), 9: ("Ld",)}
_IN_FULL = "Movement,Weapon Skill,Ballistic Skill,Strength,Toughness,Wounds,Initiative,Attacks"
_STAT_NAMES = dict(zip(STATS, [*_IN_FULL.split(","), "Leadership"], strict=True))
_NEVER_PROMOTED, _KILLED_FOR_IT = ("Ungor", "Minotaur"), "Goblin Warrior"
_LATER, _BY_HAND, _SPELL = "later", "by hand", "spell"
NEW_SPELL = "New spell (to be rolled)"


class Advances:
    """Takes whatever is owed. It can be asked again, for what a find has earned since."""

    def __init__(self, player: Player, report: Report, game: Game) -> None:
        self._player, self._report, self._band, self._game = player, report, report.band, game
        self._tried: Counter[str] = Counter()
        self._left: Counter[str] = Counter()

    def take_all(self, page: str) -> None:
        """With no `page`, its last questions are left open."""
        for member in self._band.living():
            self._take_his(member)
        if page:
            self._player.turn_page(page, "Advances")

    def _take_his(self, member: Member) -> None:
        while member.advances_owed > self._left[member.key] and not member.status.gone:
            self._tried[member.key] += 1
            key = f"advance {member.key} {self._tried[member.key]}"
            self._player.turn_page(key, "Advances", room_for=1)
            waiting = list(member.advance_dice)
            at = self._left[member.key]
            kept = tuple(map(int, waiting.pop(at).split())) if at < len(waiting) else ()
            take = self._hero if member.count is None else self._group
            if undecided := take(member, key, kept):
                waiting.insert(at, " ".join(map(str, undecided)))
                self._left[member.key] += 1
            else:
                member.advances_owed -= 1
            member.advance_dice = tuple(waiting)

    def _open(self, member: Member, stats: tuple[str, ...]) -> list[str]:
        most, profile = classes.maximums(member.hero, self._band.type), member.hero.profile
        closed = member.raised if member.count is not None else ()
        return [s for s in stats if getattr(profile, s) < getattr(most, s) and s not in closed]

    def _hero(self, member: Member, key: str, kept: tuple[int, ...]) -> tuple[int, ...]:
        """Returns the dice, if he leaves it owed."""
        faces = kept or self._player.throw(key, f"{member}: advance", 2)
        pair = _HEROES.get(sum(faces[:2]))
        if pair is None:
            return self._choose(member, key, faces, "a skill", self._skills(member))
        stats = self._open(member, pair)
        if sum(faces[:2]) != 7:
            faces = (
                faces
                if faces[2:]
                else (*faces, *self._player.throw(f"{key}+", f"{member}: {' or '.join(pair)}", 1))
            )
            stats = [stat for stat in stats if stat == pair[faces[2] > 3]] or stats
        return self._raise_one(member, key, faces, stats or self._open(member, STATS))

    def _skills(self, member: Member) -> dict[str, str]:
        kind = self._band.type
        options = {
            skill: f"{skill} ({name})"
            for name in member.skill_lists or classes.skill_lists(member.hero, kind)
            for skill in classes.skills_on(name, member.hero, kind)
            if not self._band.has(member, skill)
        }
        if traits_of(member.hero, kind).keys() & {Trait.WIZARD, Trait.PRIEST}:
            options[_SPELL] = "A new spell or prayer, rolled at the table"
        return options | {_BY_HAND: "One not listed: I will add it myself"}

    def _raise_one(
        self, member: Member, key: str, faces: tuple[int, ...], stats: list[str]
    ) -> tuple[int, ...]:
        if len(stats) > 1:
            options = {stat: f"+1 {stat}" for stat in stats}
            return self._choose(member, key, faces, " or ".join(options.values()), options)
        self._gain(member, stats[0] if stats else "")
        return ()

    def _choose(
        self, member: Member, key: str, faces: tuple[int, ...], what: str, options: dict[str, str]
    ) -> tuple[int, ...]:
        if self._band.keeps_a_file:
            options = options | {_BY_HAND: "Not listed, or on my roster already"}
        labels = {_LATER: f"{member}: choose {what}, or leave it owed"}
        labels |= {value: f"{member}: {label}" for value, label in options.items()}
        choice = pick(self._player, key, f"{member} chooses {what}", labels)
        if choice == _LATER:
            self._report.rose.append(f"{member}: {what}, yet to be chosen")
            return faces
        self._gain(member, choice)
        return ()

    def _gain(self, member: Member, choice: str) -> None:
        if choice in STATS:
            member.hero = member.hero.shifted(**{choice: 1})
            member.raised += (choice,) * (member.count is not None)
            words = f"{_STAT_NAMES[choice]} {getattr(member.hero.profile, choice)}"
        elif choice in ("", _BY_HAND):
            words = "an advance written in by hand" if choice else "nothing left to improve"
        else:
            words = NEW_SPELL if choice == _SPELL else choice
            member.hero = replace(member.hero, items=(*member.hero.items, words))
        self._report.rose.append(f"{member}: {words}")

    def _group(self, group: Member, key: str, kept: tuple[int, ...]) -> tuple[int, ...]:
        unit = classes.class_of(group.hero, self._band.type)
        name, promoted, attempt = unit.name if unit else "", False, 0
        while True:
            room = len(self._band.heroes()) < classes.MOST_HEROES
            may_promote = room and not promoted and name not in _NEVER_PROMOTED
            if not (may_promote or any(self._open(group, s) for s in _HENCHMEN.values())):
                return self._raise_one(group, key, (), [])
            attempt += 1
            faces = kept or self._player.throw(f"{key}.{attempt}", f"{group}: advance", 2)
            kept, stats = (), self._open(group, _HENCHMEN.get(sum(faces), ()))
            if stats:
                return self._raise_one(group, key, faces, stats)
            if sum(faces) >= 10 and may_promote:
                promoted = True
                self._lad_with_talent(group, key, name)
                if group.status.gone:
                    return ()

    def _lad_with_talent(self, group: Member, key: str, unit: str) -> None:
        band = self._band
        stayed_up = group.fought > group.fell
        group.count = (group.count or 1) - 1
        group.status = group.status if group.count else Status.RETIRED
        if unit == _KILLED_FOR_IT:
            self._report.rose.append(f"One of {group} shows talent, and the Orcs see to him")
            return
        name = unused(self._game.spare_names or ("The Lad",), map(str, band.members))
        hero = replace(group.hero, name=name, unit=unit or singular(group.hero.unit))
        lad = Member(f"lad of {key}", hero, fought=int(stayed_up), advances_owed=1)
        lad.skill_lists = self._lists_for(lad, unit)
        band.members.append(lad)
        lists = " and ".join(lad.skill_lists)
        self._report.rose.append(f"{lad}, one of {group}, has talent and is a hero now ({lists})")
        self._take_his(lad)
        self._player.turn_page(f"after {key}", "Advances", room_for=1)

    def _lists_for(self, lad: Member, unit: str) -> tuple[str, ...]:
        if unit == "Ogre":
            return "Combat", "Strength"
        lists = classes.lists_in(self._band.type)
        options = {name: name for name in lists if (unit, name) != ("Halfling Scout", "Strength")}
        usual = tuple(name for name in ("Combat", "Strength", "Speed") if name in options)[:2]
        chosen = self._player.ask(
            Question(lad.key, f"Two skill lists for {lad}", options, usual, 2)
        )
        return tuple(dict.fromkeys((*chosen, *usual)))[:2]
