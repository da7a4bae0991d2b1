"""Advances for heroes and henchman groups. One that needs a choice can be left owed."""

from collections import Counter
from dataclasses import replace

from rules.hero import STATS
from rules.injuries import Status
from rules.lists import Step, Word
from rules.names import singular, unused
from rules.postbattle import _spells
from rules.postbattle.band import Game, Member, Report
from rules.postbattle.player import Player, Question
from rules.roster import classes
from rules.roster.henchmen import Group

NEW_SPELL = "New spell (to be rolled)"
"""For a caster whose lore the lists do not have."""

MOST_ADVANCES = 60
"""In one aftermath, which is replayed at every press. Any more stay owed."""

_LEFT_OWED = ", to be chosen later"  # ends the report's line for such an advance

_Faces = tuple[int, ...]

# What each total of 2D6 raises for a hero. A D6 decides between the two, except on a 7, where he
# chooses. Any other total is a skill.
_HEROES = {6: ("S", "A"), 7: ("WS", "BS"), 8: ("I", "Ld"), 9: ("W", "T")}
_HERO_CHOOSES_ON = 7
# The same for a group, whose player chooses between two. A higher total promotes one of them.
_HENCHMEN = {
    2: ("I",),
    3: ("I",),
    4: ("I",),
    5: ("S",),
    6: ("WS", "BS"),
    7: ("WS", "BS"),
    8: ("A",),
    9: ("Ld",),
}
_TALENT_FROM = 10
_STAT_NAMES = {
    "M": "Movement",
    "WS": "Weapon Skill",
    "BS": "Ballistic Skill",
    "S": "Strength",
    "T": "Toughness",
    "W": "Wounds",
    "I": "Initiative",
    "A": "Attacks",
    "Ld": "Leadership",
}

# Stored answers, beside the names of characteristics and skills.
_LATER = "later"
_BY_HAND = "by hand"
_SPELL = "spell"


class Advances:
    """Takes whatever advances are owed. It can be asked again, for what a find has earned since.

    The methods that take one advance return its dice if the player leaves it owed, and otherwise
    None. Those dice are kept with the warrior, so that putting off a choice gains no new throw.
    """

    def __init__(self, player: Player, report: Report, game: Game) -> None:
        self._player = player
        self._report = report
        self._band = report.band
        self._game = game
        # Both are counted for each member's key.
        self._begun: Counter[str] = Counter()
        self._left_owed: Counter[str] = Counter()
        self._is_full = False

    def take_all(self, page: str) -> None:
        """Take everyone's advances, then turn `page`. With no page, the questions stay open."""
        for member in self._band.living():
            self._take_his(member)
        if page:
            self._player.turn_page(page, "Advances")

    def take_those_that_stand(self, page: str) -> None:
        """Take again those of `Game.advances_fixed` that his experience here no longer earns."""
        for member in self._band.living():
            while self._begun[member.key] < self._game.advances_fixed.get(member.key, 0):
                if member.status.gone:
                    break
                self._take_one(member)
                self._player.turn_page(f"{page} {member.key} {self._begun[member.key]}", "Advances")

    def _has_another(self, member: Member) -> bool:
        if member.status.gone or member.advances_owed <= self._left_owed[member.key]:
            return False
        if member.key in self._game.advances_fixed:
            return self._begun[member.key] < self._game.advances_fixed[member.key]
        if self._begun.total() >= MOST_ADVANCES and not self._is_full:
            self._is_full = True
            limit = f"Only {MOST_ADVANCES} advances at a time. Take the rest afterwards"
            self._report.rose.insert(0, limit)
        return not self._is_full

    def _take_his(self, member: Member) -> None:
        while self._has_another(member):
            self._take_one(member)

    def _take_one(self, member: Member) -> None:
        self._begun[member.key] += 1
        self._report.advances_begun = dict(self._begun)
        key = f"advance {member.key} {self._begun[member.key]}"
        self._player.turn_page(key, "Advances", room_for=1)
        self._report.remind([member], Step.ADVANCES)

        saved = list(member.advance_dice)
        position = self._left_owed[member.key]
        thrown_before: _Faces = ()
        if position < len(saved):
            thrown_before = tuple(int(face) for face in saved.pop(position).split())

        if member.count is None:
            owed_dice = self._advance_hero(member, key, thrown_before)
        else:
            owed_dice = self._advance_group(member, key, thrown_before)

        if owed_dice:
            saved.insert(position, " ".join(map(str, owed_dice)))
            self._left_owed[member.key] += 1
        else:
            member.advances_owed -= 1
        member.advance_dice = tuple(saved)

    def _can_rise(self, member: Member, stats: tuple[str, ...]) -> list[str]:
        """Those of `stats` that are below his maximum. A group raises each only once."""
        most = self._band.lists.maximums(member.hero)
        profile = member.hero.profile
        below = [stat for stat in stats if getattr(profile, stat) < getattr(most, stat)]
        if member.count is None:
            return below
        raised = self._band.lists.raised(Group(member.hero, member.count, member.raised))
        return [stat for stat in below if stat not in raised]

    def _advance_hero(self, member: Member, key: str, thrown_before: _Faces) -> _Faces | None:
        member.hero = self._band.lists.with_mutations_shown(member.hero)
        if not thrown_before and self._takes_up_the_lore(member, key):
            return None
        faces = thrown_before or self._player.throw(key, f"{member}: advance", 2)
        total = sum(faces[:2])
        if total not in _HEROES:
            return self._take_a_skill(member, key, faces)

        pair = _HEROES[total]
        stats = self._can_rise(member, pair)
        if total != _HERO_CHOOSES_ON:
            if len(faces) == 2:
                which = " or ".join(_STAT_NAMES[stat] for stat in pair)
                faces += self._player.throw(f"{key}+", f"{member}: {which}", 1)
            rolled = pair[0] if faces[2] <= 3 else pair[1]
            if rolled in stats:
                stats = [rolled]
        if not stats:  # both are at their maximum, so any other will do
            stats = self._can_rise(member, STATS)
        return self._raise_one(member, key, faces, stats)

    def _takes_up_the_lore(self, member: Member, key: str) -> bool:
        spell = _spells.inherit(self._player, self._band, member, f"heir {key}", binds=key)
        if spell:
            self._report.rose.append(f"{member}: {spell}")
        return spell is not None

    def _take_a_skill(self, member: Member, key: str, faces: _Faces) -> _Faces | None:
        """Ask for a skill or, of a caster, for a skill or a spell."""
        band = self._band
        comrades = [each.hero for each in band.living()]
        skills = band.lists.skills(member.hero, member.skill_lists, comrades)
        options = {}
        lore = band.lists.lore(member.hero)
        if lore and _spells.can_learn(band, member, lore):
            options[_SPELL] = f"Roll for one more from {lore.name}"
        elif lore is None and band.lists.casts(member.hero):
            options[_SPELL] = "A new spell or prayer, rolled at the table"
        options |= {skill.name: f"{skill.name} ({skill.skill_list})" for skill in skills}
        options[_BY_HAND] = "One not listed: I will add it myself"
        notes = {skill.name: skill.text for skill in skills}
        return self._choose(member, key, faces, "a skill", options, notes)

    def _raise_one(
        self, member: Member, key: str, faces: _Faces, stats: list[str]
    ) -> _Faces | None:
        """Raise one of `stats`, asking which if there are several."""
        if len(stats) > 1:
            options = {stat: f"+1 {_STAT_NAMES[stat]}" for stat in stats}
            return self._choose(member, key, faces, " or ".join(options.values()), options)
        if stats:
            self._gain(member, stats[0])
        else:
            self._tell_nothing_left(member)
        return None

    def _tell_nothing_left(self, member: Member) -> None:
        self._report.rose.append(f"{member}: nothing left to improve")

    def _choose(
        self,
        member: Member,
        key: str,
        faces: _Faces,
        what: str,
        options: dict[str, str],
        notes: dict[str, str] | None = None,
    ) -> _Faces | None:
        if self._band.keeps_a_file:
            options = options | {_BY_HAND: "Not listed, or on my roster already"}
        labels = {_LATER: f"{member}: choose {what} now, or later"}
        for answer, label in options.items():
            labels[answer] = f"{member}: {label}"
        question = Question(
            id=key,
            prompt=f"{member} chooses {what}",
            options=labels,
            suggested=(_LATER,),
            binds=f"{key} spell",
            notes=notes or {},
        )
        (choice,) = self._player.ask(question)
        if choice == _LATER:
            self._report.rose.append(f"{member}: {what}{_LEFT_OWED}")
            return faces
        if choice == _SPELL and (lore := self._band.lists.lore(member.hero)):
            # The die waits for Next, so that picking from the menu commits him to nothing.
            self._player.turn_page(f"{key} spell", "Advances")
            learnt = _spells.learn(self._player, self._band, member, lore, key)
            self._report.rose.append(f"{member}: {learnt}")
        else:
            self._gain(member, choice)
        return None

    def _gain(self, member: Member, choice: str) -> None:
        if choice in STATS:
            member.hero = member.hero.shifted(**{choice: 1})
            if member.count is not None:
                member.raised += (choice,)
            gained = f"{_STAT_NAMES[choice]} now {getattr(member.hero.profile, choice)}"
        elif choice == _BY_HAND:
            gained = "an advance that the player adds to the roster"
        else:
            gained = NEW_SPELL if choice == _SPELL else choice
            member.hero = replace(member.hero, items=(*member.hero.items, gained))
            self._remind_of_what_it_brings(member, gained)
        self._report.rose.append(f"{member}: {gained}")

    def _remind_of_what_it_brings(self, member: Member, skill: str) -> None:
        """A few skills bring a further one of the player's choice, which he writes in himself."""
        for rule in self._band.rules(member):
            if rule.name == skill and any(e.word is Word.PICK_SKILL for e in rule.effects):
                self._report.reminders.append(f"{member}, {rule.name}: {rule.text}")

    def _advance_group(self, group: Member, key: str, thrown_before: _Faces) -> _Faces | None:
        """Throw until the result is one that the group can take.

        After a promotion, the rest of the group throw again for an advance of their own.
        """
        never_promoted = "reroll" in self._talent(group)
        promoted = False
        attempt = 0
        while True:
            has_room = len(self._band.heroes()) < classes.MOST_HEROES
            may_promote = has_room and not promoted and not never_promoted
            may_rise = any(self._can_rise(group, stats) for stats in _HENCHMEN.values())
            if not may_promote and not may_rise:
                self._tell_nothing_left(group)
                return None

            attempt += 1
            if attempt == 1 and thrown_before:
                faces = thrown_before
            else:
                faces = self._player.throw(f"{key}.{attempt}", f"{group}: advance", 2)

            if stats := self._can_rise(group, _HENCHMEN.get(sum(faces), ())):
                return self._raise_one(group, key, faces, stats)
            if sum(faces) >= _TALENT_FROM and may_promote:
                promoted = True
                self._promote_one(group, key)
                if group.status.gone:
                    return None

    def _talent(self, group: Member) -> list[str]:
        """What its list says becomes of one with talent, if he is not made a hero."""
        return [what for effect in self._band.effects(group, Word.TALENT) for what in effect.what]

    def _promote_one(self, group: Member, key: str) -> None:
        """The lad's got talent: one of the group becomes a hero, and takes a hero's advance."""
        band = self._band
        stayed_up = group.fought > group.fell
        group.count = (group.count or 1) - 1
        if group.count == 0:
            group.status = Status.RETIRED
        if "dies" in self._talent(group):
            self._report.rose.append(f"One of {group} shows talent, and is killed for it")
            return

        class_name = band.lists.class_name(group.hero)
        name = unused(self._game.spare_names or ("The Lad",), map(str, band.members))
        hero = replace(group.hero, name=name, unit=class_name or singular(group.hero.unit))
        lad = Member(f"lad of {key}", hero, fought=1 if stayed_up else 0, advances_owed=1)
        lad.skill_lists = self._choose_skill_lists(lad, group)
        band.members.append(lad)
        lists = " and ".join(lad.skill_lists)
        self._report.rose.append(f"{lad}, one of {group}, has talent and is a hero now ({lists})")
        self._take_his(lad)
        self._player.turn_page(f"after {key}", "Advances", room_for=1)

    def _choose_skill_lists(self, lad: Member, group: Member) -> tuple[str, ...]:
        """A new hero's two skill lists. If the player picks fewer, the usual ones fill up."""
        names = self._band.lists.lists_in()
        for effect in self._band.effects(group, Word.TALENT_ONLY):
            names = effect.what
        for effect in self._band.effects(group, Word.TALENT_NOT):
            names = tuple(name for name in names if name not in effect.what)
        if len(names) <= 2:
            return names
        options = {name: name for name in names}
        usual = tuple(name for name in ("Combat", "Strength", "Speed") if name in options)[:2]
        question = Question(lad.key, f"Two skill lists for {lad}", options, suggested=usual, most=2)
        chosen = list(self._player.ask(question))
        chosen += [name for name in usual if name not in chosen]
        return tuple(chosen[:2])
