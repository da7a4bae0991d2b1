"""What the list files hold, as frozen data.

Everything has a `name`, and most things a one-line `text`. `unsure` names whatever rests on a
single source or on a choice between sources.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from rules.hero import Profile
from rules.lists._effects import Effect, Step, Throw


@dataclass(frozen=True, kw_only=True)
class Rule:
    """A special rule. Skills and mutations are rules too."""

    name: str
    text: str
    aliases: tuple[str, ...] = ()
    step: Step = Step.BATTLE
    effects: tuple[Effect, ...] = ()
    remind: bool = False
    """Its effects do not say all of it, so the player is shown its text at its step."""
    who: tuple[str, ...] = ()
    """Classes, or `heroes`, `henchmen` or `leader`. Empty for the whole warband."""
    optional: bool = False
    """A list's rule that counts only where a roster names it; or a skill that clubs may add."""
    fee: int = 0
    """What an optional rule costs the warrior who has it."""
    unsure: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Skill(Rule):
    """What a hero may learn as an advance."""

    skill_list: str = "Special"
    only: tuple[str, ...] = ()
    """He must be one of these: a class, a race, `leader`, `wizard` or `caster`."""
    not_for: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """Entries that his roster must have first, or skill lists that he must have."""
    needs_xp: int = 0
    most: int | None = None
    """How many in one warband may have it."""
    repeat: bool = False


@dataclass(frozen=True, kw_only=True)
class Mutation(Rule):
    """A mutation, blessing, marking or mark."""

    price: int = 0
    sets: tuple[str, ...] = ()
    only: tuple[str, ...] = ()
    """As for a skill."""


class ItemKind(StrEnum):
    """What sort of thing an item is. A kit is a set of other items."""

    MELEE = auto()
    MISSILE = auto()
    ARMOUR = auto()
    DRUG = auto()
    POISON = auto()
    ANIMAL = auto()
    KIT = auto()
    MISC = auto()


@dataclass(frozen=True)
class Price:
    """So many gold crowns; or, for a kind of weapon, the plain one's price `times` and `plus`."""

    gold: int = 0
    times: int = 0
    plus: int = 0

    @property
    def relative(self) -> bool:
        return self.times > 0

    def on(self, plain: int) -> int:
        """The price where the plain weapon costs this."""
        return plain * self.times + self.plus if self.relative else self.gold


@dataclass(frozen=True, kw_only=True)
class Gear:
    """An item, as the price chart has it."""

    name: str
    text: str
    kind: ItemKind
    aliases: tuple[str, ...] = ()
    price: Price | None = None
    """None for what is never sold."""
    dice: Throw | None = None
    """Added to the price at the market."""
    rarity: int = 0
    """0 for what is common."""
    restricted: bool = False
    """Sold only to the warbands whose lists name it."""
    spent: bool = False
    """A battle in which it is used uses it up."""
    unfair: bool = False
    """It would help in a duel, so the judge sets it aside."""
    brace: bool = False
    """Two of them make a brace, which counts as one weapon."""
    free: bool = False
    """A warrior's first one costs nothing, and is not counted among his weapons."""
    usual: bool = False
    """Most warbands seek it, or seek it in gromril, so the market's menu has it."""
    resale: bool = True
    """False for what nobody will buy from a warband."""
    save: int | None = None
    """The save of a suit of armour."""
    shield: int = 0
    """What it adds to a save."""
    same_as: str = ""
    """An item that it stands for on any equipment list."""
    contains: tuple[str, ...] = ()
    choices: tuple[tuple[tuple[str, ...], ...], ...] = ()
    """For a kit: each choice, as its options, as their items."""
    effects: tuple[Effect, ...] = ()
    unsure: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Spell:
    """A spell, prayer or rune."""

    name: str
    text: str
    lore: str
    roll: int
    """The D6 that gives it; 0 for one that every caster of its lore starts with."""
    difficulty: int | None = None
    """None where it needs no roll."""
    only: tuple[str, ...] = ()
    """The classes that this roll gives it to, where two spells share a roll."""
    step: Step = Step.BATTLE
    """Any other step is one at which its owner is reminded of it."""
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Lore:
    """The spells that one kind of caster rolls among."""

    name: str
    kind: str
    """`magic`, `prayers` or `runes`. Only magic makes a wizard."""
    spells: tuple[Spell, ...]
    aliases: tuple[str, ...] = ()
    in_armour: bool = False
    text: str = ""
    unsure: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Race:
    """A people, and how far its characteristics can rise."""

    name: str
    maximums: Profile
    counts_as: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()
    """For a warrior of this race whom no list has."""
    given_names: tuple[str, ...] = ()

    @property
    def aliases(self) -> tuple[str, ...]:
        return ()


@dataclass(frozen=True)
class Caster:
    """How a class or a hired sword begins with magic."""

    lore: str
    spells: int = 1
    """How many he starts with."""
    extra_fee: int = 0
    """Above 0 where he casts only if this is paid. His roster then says `Wizard`."""


class Rank(StrEnum):
    """Whether a class leads, and whether it is hired singly or in groups."""

    LEADER = auto()
    HERO = auto()
    HENCHMAN = auto()


@dataclass(frozen=True, kw_only=True)
class WarriorClass:
    """One kind of hero or henchman on a list."""

    name: str
    plural: str
    rank: Rank
    profile: Profile
    fee: int
    aliases: tuple[str, ...] = ()
    xp: int = 0
    least: int = 0
    most: int | None = None
    race: str = ""
    gains_xp: bool = True
    for_hire: bool = True
    """False for those who join only as captives."""
    skill_lists: tuple[str, ...] = ()
    starts_with: tuple[str, ...] = ()
    """Skills."""
    barred_skills: tuple[str, ...] = ()
    equipment: tuple[str, ...] = ()
    """The names of his equipment lists."""
    gear: tuple[str, ...] = ()
    """Comes with him, in his fee."""
    bans: tuple[str, ...] = ()
    """Items, or whole kinds of item, that he may not have."""
    caster: Caster | None = None
    rolled: tuple[tuple[str, Throw], ...] = ()
    """Characteristics that dice give. His profile has 0 for them."""
    rules: tuple[Rule, ...] = ()
    """The common rules that he has. `WarbandList.rules_for` adds the warband's."""
    given_names: tuple[str, ...] = ()
    unsure: tuple[str, ...] = ()

    @property
    def hero(self) -> bool:
        return self.rank is not Rank.HENCHMAN

    def counted(self, count: int) -> str:
        """Such as `3 Warriors` or `1 Rat Ogre`."""
        return f"{count} {self.name if count == 1 else self.plural}"


@dataclass(frozen=True, kw_only=True)
class Listing:
    """An item on an equipment list, at its price for a new warband."""

    item: str
    price: Price
    only: tuple[str, ...] = ()
    """Classes, or `heroes`."""
    called: str = ""
    """The list's own word for it."""
    brace: int | None = None
    """The price of two, where that is not twice one."""


@dataclass(frozen=True, kw_only=True)
class EquipmentList:
    """What some of a warband's classes may buy when they are hired."""

    name: str
    listings: tuple[Listing, ...]
    unsure: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Bargain:
    """One warband's own terms for an item at the market."""

    item: str
    price: int | None = None
    """In place of the chart's price and its dice."""
    dice: Throw | None = None
    rarity: int | None = None
    buyers: tuple[str, ...] = ()
    """The classes that get these terms; empty for all."""
    having: tuple[str, ...] = ()
    """Only while the warband has one of these classes."""


@dataclass(frozen=True, kw_only=True, eq=False)
class WarbandList:
    """One warband's file. Two are equal if their text is."""

    key: str
    name: str
    source: str
    """The file as it was written."""
    classes: tuple[WarriorClass, ...]
    aliases: tuple[str, ...] = ()
    grade: str = "club"
    published: str = ""
    gold: int = 500
    min_size: int = 3
    max_size: int = 15
    counts_as: tuple[str, ...] = ()
    explores_as: str = "others"
    """Its row on the exploration chart: `skaven`, `possessed`, `undead`, `pious` or `others`."""
    authority: bool = False
    """A game against it is taken for an attack on the authorities, unless the club says not."""
    hires: tuple[str, ...] = ()
    perhaps_hires: tuple[str, ...] = ()
    """Hired swords on whom the sources differ, or are silent."""
    barred_skills: tuple[str, ...] = ()
    given_names: tuple[str, ...] = ()
    also_sold: tuple[str, ...] = ()
    """The restricted items that the market sells it."""
    never_sold: tuple[str, ...] = ()
    bargains: tuple[Bargain, ...] = ()
    equipment: tuple[EquipmentList, ...] = ()
    rules: tuple[Rule, ...] = ()
    skills: tuple[Skill, ...] = ()
    items: tuple[Gear, ...] = ()
    lores: tuple[Lore, ...] = ()
    races: tuple[Race, ...] = ()
    unsure: tuple[str, ...] = ()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WarbandList) and self.source == other.source

    def __hash__(self) -> int:
        return hash(self.source)

    def __repr__(self) -> str:
        return f"<WarbandList {self.name}>"

    @property
    def leader(self) -> WarriorClass | None:
        """None where the player names any hero."""
        return next((each for each in self.classes if each.rank is Rank.LEADER), None)

    def rules_for(
        self, warrior_class: WarriorClass | None, *, hero: bool, leader: bool = False
    ) -> tuple[Rule, ...]:
        """What a warrior of this list has without his roster saying so."""
        he_is = {"heroes" if hero else "henchmen"}
        if leader:
            he_is.add("leader")
        found: list[Rule] = []
        if warrior_class:
            he_is.add(warrior_class.name)
            found.extend(warrior_class.rules)
        for rule in self.rules:
            if not rule.optional and (not rule.who or he_is.intersection(rule.who)):
                found.append(rule)
        return tuple(found)


@dataclass(frozen=True, kw_only=True)
class Hireling:
    """A kind of hired sword, or one of the Dramatis Personae."""

    name: str
    fee: int
    aliases: tuple[str, ...] = ()
    grade: str = ""
    upkeep: int = 0
    rating: int | None = None
    """None where he rates as a hero does."""
    profile: Profile | None = None
    """None for the Dramatis Personae, whose player types it."""
    race: str = ""
    gains_xp: bool = True
    xp: int = 0
    fee_dice: Throw | None = None
    fee_shards: int = 0
    upkeep_shards: int = 0
    upkeep_with: tuple[tuple[str, int], ...] = ()
    """His upkeep in a warband that has one of this people."""
    one_battle: bool = False
    """He leaves after one battle."""
    takes_a_place: bool = False
    """He joins as one of the warband's heroes."""
    never_with: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()
    gear_choice: tuple[tuple[str, ...], ...] = ()
    """He has one of these sets as well."""
    mount: str = ""
    """If the club plays with mounts."""
    skill_lists: tuple[str, ...] = ()
    extra_skills: tuple[str, ...] = ()
    """Skills that he may learn besides those lists."""
    starts_with: tuple[str, ...] = ()
    caster: Caster | None = None
    rules: tuple[Rule, ...] = ()
    skills: tuple[Skill, ...] = ()
    """Those that only he can learn."""
    unsure: tuple[str, ...] = ()

    @property
    def famous(self) -> bool:
        return self.profile is None
