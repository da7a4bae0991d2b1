"""A warband and its battle, as the sequence needs them, and what the sequence leaves behind."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from rules import RULES_VERSION
from rules._old_lists.aftermath import OldLists
from rules._reading import FIRST_VERSION_WITH_LISTS
from rules.hero import Hero
from rules.injuries import Injury, Status
from rules.lists import BUNDLED, Catalogue, ClubPrices, Effect, Rule, Step, When, Word, read_list
from rules.names import stem
from rules.postbattle._lists import Lists
from rules.roster.henchmen import Group


@lru_cache(maxsize=32)
def _catalogue(own_list: str, prices: ClubPrices) -> Catalogue:
    if not own_list and prices == BUNDLED.club:
        return BUNDLED  # the very same one, which the cached look-ups find soonest
    return Catalogue((read_list(own_list),) if own_list else (), prices)


@dataclass
class Member:
    """A hero, hired sword or henchman group. The sequence changes it in place."""

    key: str
    hero: Hero
    count: int | None = None
    """How many, for a group."""
    fought: int = 0
    """How many of it fought."""
    status: Status = Status.ACTIVE
    misses: int = 0
    """How many games he must sit out."""
    raised: tuple[str, ...] = ()
    """The characteristics that a group has raised, which it cannot raise again."""
    skill_lists: tuple[str, ...] = ()
    """His own, if they are not those of his class."""
    advances_owed: int = 0
    advance_dice: tuple[str, ...] = ()
    """Those already thrown for advances that he has left owed, such as `3 4`."""
    upkeep: int | None = None
    """His own, if it is not the usual one."""
    fell: int = 0
    """How many of it went out of action."""
    felled_by: int | None = None
    """The id of the foe who put him out."""
    lost: int = 0
    """How many henchmen or hired swords died of it."""
    bounties: tuple[int, ...] = ()
    """The ids of the bounties that have each taken one of this group for this battle already."""
    used_his_luck: bool = False
    """His rabbit's foot gave its re-roll in the battle, so it gives none in exploring."""
    recruits: int = 0
    """How many of it were hired after the battle. They count as joining after the aftermath."""
    injuries: tuple[Injury, ...] = field(default=(), compare=False)
    """What a hero rolled on the chart of serious injuries."""
    blames: str = field(default="", compare=False)
    """The enemy hero whom Bitter Enmity has made him hate, if it names one."""

    def __str__(self) -> str:
        return self.hero.name

    @property
    def is_hero(self) -> bool:
        """Neither a group nor a hired sword."""
        return self.count is None and not self.hero.hired_sword


@dataclass
class Band:
    """A warband. The sequence changes it in place."""

    name: str
    type: str
    members: list[Member]
    gold: int = 0
    shards: int = 0
    stash: tuple[str, ...] = ()
    lingering: tuple[str, ...] = ()
    """What earlier finds have left; see `lingering.py`."""
    keeps_a_file: bool = False
    """Whether its roster is kept elsewhere and imported."""
    rules_version: int = RULES_VERSION
    own_list: str = ""
    """The file of its list, if that is the club's own. It is kept here with the club's prices, so
    that a correction replays under them even after the club has changed them."""
    prices: ClubPrices = field(default_factory=ClubPrices)

    @property
    def is_old(self) -> bool:
        """Whether it is played under rules that were older than the list files."""
        return self.rules_version < FIRST_VERSION_WITH_LISTS

    @property
    def catalogue(self) -> Catalogue:
        return self.lists.catalogue

    @cached_property
    def lists(self) -> Lists:
        """What the warband lists say of it, under its version of the rules."""
        catalogue = _catalogue(self.own_list, self.prices)
        return OldLists(self.type, catalogue) if self.is_old else Lists(self.type, catalogue)

    def living(self) -> list[Member]:
        """Everyone who is still on the roster, captives included."""
        return [member for member in self.members if not member.status.gone]

    def heroes(self) -> list[Member]:
        """The living heroes, without the hired swords."""
        return [member for member in self.living() if member.is_hero]

    def _active_heroes(self) -> list[Member]:
        return [hero for hero in self.heroes() if hero.status is Status.ACTIVE]

    def fighters(self) -> list[Member]:
        """Those who fought, and are still on the roster."""
        return [member for member in self.living() if member.fought]

    def searchers(self) -> list[Member]:
        """The heroes who fought and stayed on their feet."""
        return [hero for hero in self._active_heroes() if hero.fought and not hero.fell]

    def leader_among(self, members: list[Member]) -> Member | None:
        """The leader if he is among these, or else the one of them who acts for him."""
        heroes = [member.hero for member in members if member.is_hero]
        candidates = [hero for hero in heroes if hero.leader] or self.lists.heirs(heroes)
        if not candidates:
            return None
        return next(member for member in members if member.hero is candidates[0])

    def leader(self) -> Member | None:
        """Who leads the heroes that are free to act."""
        return self.leader_among(self._active_heroes())

    def split(self) -> tuple[list[Hero], list[Group]]:
        """The living, as `rules.roster` takes them: single warriors, and henchman groups."""
        heroes = []
        groups = []
        for member in self.living():
            if member.count is None:
                heroes.append(member.hero)
            else:
                groups.append(Group(member.hero, member.count, member.raised))
        return heroes, groups

    def has(self, member: Member, name: str) -> bool:
        """Whether he has this skill or thing, however his roster spells it."""
        return stem(name) in self.lists.spellings(member.hero)

    def of_class(self, name: str) -> list[Member]:
        """The living who are of this class."""
        return [each for each in self.living() if self.lists.class_name(each.hero) == name]

    def rules(self, member: Member) -> tuple[Rule, ...]:
        """His special rules and skills, with those of the whole warband."""
        return self.lists.rules(member.hero, henchman=member.count is not None)

    def effects(self, member: Member, word: Word) -> list[Effect]:
        """His effects of this word. Those that need what he or the warband lacks are left out."""
        his = (effect for rule in self.rules(member) for effect in rule.effects)
        return [effect for effect in his if effect.word is word and self._holds(member, effect)]

    def shared_effects(self, word: Word) -> list[Effect]:
        """The effects of this word that the whole warband gets: once, however many have a rule."""
        by_rule = {}
        for member in self.living():
            for rule in self.rules(member):
                of_the_word = (effect for effect in rule.effects if effect.word is word)
                if its := [effect for effect in of_the_word if self._holds(member, effect)]:
                    by_rule[rule.name] = its
        return [effect for effects in by_rule.values() for effect in effects]

    def _holds(self, member: Member, effect: Effect) -> bool:
        if When.SEARCHING in effect.when and not self._searches(member):
            return False
        for name in effect.having:
            companions = self.of_class(name)
            if When.COMPANION_UP in effect.when:
                companions = [each for each in companions if each.fought > each.fell]
            if not companions and not self.has(member, name):
                return False
        return True

    def _searches(self, member: Member) -> bool:
        return member.status is Status.ACTIVE and member.fought > member.fell

    def award(self, member: Member, xp: int) -> None:
        """Give experience, and owe him any advances that it earns."""
        is_group = member.count is not None
        boxes = self.lists.track(member.hero, is_group)
        if not boxes:
            return
        before = member.hero.xp
        after = before + xp
        most = self.lists.most_xp(member.hero, is_group)
        if most is not None:
            after = max(before, min(after, most))
        member.hero = replace(member.hero, xp=after)
        member.advances_owed += len([box for box in boxes if before < box <= after])


@dataclass(frozen=True)
class Foe:
    """Another warband in the battle."""

    id: int
    name: str
    type: str
    heroes: tuple[str, ...]
    """The leader first."""
    won: bool = False
    told: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """What its player has said of the scenario in his own aftermath, under each question's id."""
    heroes_out: int = 0
    """How many of its heroes he has marked there as out of action."""


@dataclass(frozen=True)
class Game:
    """What is known of the battle and the campaign before the player is asked anything."""

    foes: tuple[Foe, ...] = ()
    won: bool = False
    underdog: int = 0
    """The extra experience that each warrior gets."""
    outlawed: bool = False
    artefacts_found: tuple[str, ...] = ()
    """Anywhere in the campaign."""
    spare_names: tuple[str, ...] = ()
    """For whoever joins the heroes."""
    advances_fixed: Mapping[str, int] = field(default_factory=dict)
    """In a correction, for each warrior who has gained experience or advances since it was
    finished: how many advances it gave him then. He has those again, no more and no fewer."""
    scenario: str = ""
    """As the battle's report names it."""
    warband_id: int = 0
    """The warband's own, by which its foes' answers name it."""
    drawn: bool = False


@dataclass
class Report:
    """What happened, in the order that it is told."""

    band: Band
    fell: list[str] = field(default_factory=list)
    """What became of the fallen."""
    deeds: list[str] = field(default_factory=list)
    """The experience that was gained, and for what."""
    rose: list[str] = field(default_factory=list)
    """The advances."""
    spoils: list[str] = field(default_factory=list)
    """What the scenario gave."""
    dice: tuple[int, ...] = ()
    """The exploration's, as they were kept."""
    shards_found: int = 0
    place: str = ""
    found: list[str] = field(default_factory=list)
    """What was at the place."""
    artefacts: list[str] = field(default_factory=list)
    won: bool = False
    gold_found: int = 0
    shards_sold: int = 0
    sale: int = 0
    upkeep: int = 0
    """Gold paid out: upkeep, and the gear of a freed prisoner."""
    let_go: list[str] = field(default_factory=list)
    upkeep_shards: int = 0
    """Wyrdstone paid to hired swords who take no gold."""
    used_up: list[str] = field(default_factory=list)
    """The drugs, poisons and the like that the battle used."""
    reminders: list[str] = field(default_factory=list)
    """Rules that the player must apply himself, in the order that their steps came."""
    other_costs: list[tuple[str, int]] = field(default_factory=list)
    """The parts of `upkeep` that are no wages, each with what it is for."""
    veteran_xp: int = 0
    """What the recruits who were hired before it bring with them."""
    advances_begun: dict[str, int] | None = field(default=None, compare=False)
    """How many each member took or left owed. Rules version 2 did not note it."""
    scenario: str = ""
    """The report's, or else the one that its player named."""

    def pay_for(self, what: str, gold: int) -> None:
        """Add a cost that is no wage."""
        self.upkeep += gold
        self.other_costs.append((what, gold))

    def remind(self, members: list[Member], *steps: Step) -> None:
        """Note each rule of theirs that matters at these steps, and that the bot cannot apply."""
        for member in members:
            for name, text in self.band.lists.reminders(member.hero, bool(member.count), steps):
                if (line := f"{name}: {text}") not in self.reminders:
                    self.reminders.append(line)

    @property
    def income(self) -> int:
        """Gold from finds and wyrdstone, before an outlaw's is halved."""
        return self.gold_found + self.sale
