"""The finds that need a rule of their own."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from rules.catalogue import find_type, total_cost
from rules.injuries import Status
from rules.items import Kind, identify
from rules.postbattle import lingering
from rules.postbattle.band import Band, Member
from rules.postbattle.finds import Gold, Lingers, Scene, Shards
from rules.roster import classes
from rules.roster.henchmen import LARGEST_GROUP
from rules.roster.hired_swords import HIRED_SWORDS, terms_of, will_serve
from rules.roster.rating import room
from rules.roster.recruits import recruit

ARTEFACTS = (
    "Boots and Rope of Pieter",
    "Count of Ventimiglia's Misericordia",
    "Att'la's Plate Mail",
    "Bow of Seeking",
    "Executioner's Hood",
    "All-seeing Eye of Numas",
)
JEWELS = "Jewels"


def _room(scene: Scene) -> int:
    """How many more warriors the warband can take. With no known limit, one full group."""
    spare = room(*scene.band.split(), scene.band.type)
    return LARGEST_GROUP if spare is None else max(0, spare)


def well(scene: Scene) -> None:
    """A hero may take a Toughness test: a shard if he passes, a missed game if he fails."""
    toughest = sorted(scene.band.searchers(), key=lambda member: -member.hero.profile.T)
    prompt = "Who drinks? A failed Toughness test costs a game"
    diver = scene.choose_hero(prompt, toughest, instead="Nobody")
    if diver is None:
        return
    (die,) = scene.throw(1, f"Toughness of {diver}")
    if die != 6 and die <= diver.hero.profile.T:  # a 6 always fails
        Shards("1")(scene)
    else:
        diver.misses += 1
        scene.tell(f"{diver} swallows the water, and misses a game")


def shop(scene: Scene) -> None:
    """D6 gc, and on a 1 a lucky charm too."""
    (die,) = scene.throw(1, "D6 gc")
    Gold(str(die))(scene)
    if die == 1:
        scene.stash("Lucky charm")


def leader_learns(scene: Scene) -> None:
    """The leader gains a point of experience."""
    if leader := scene.band.leader():
        scene.band.award(leader, 1)
        scene.tell(f"1 XP for {leader}")


@dataclass(frozen=True)
class Zombies:
    """Free Zombies, as many as there is room for. They fill old groups before starting one."""

    dice: str

    def __call__(self, scene: Scene) -> None:
        band = scene.band
        undead = find_type("Undead")
        assert undead
        unit = undead.unit("Zombie")
        assert unit
        offered = scene.amount(self.dice, "Zombies")
        joining = min(offered, _room(scene))

        unplaced = joining
        for group in band.living():
            if group.count and classes.class_of(group.hero, band.type) is unit:
                places = max(0, LARGEST_GROUP - group.count)
                placed = min(unplaced, places)
                group.count += placed
                unplaced -= placed
        if unplaced:
            zombie = recruit(unit, scene.unused_name("Zombies"))
            band.members.append(Member("zombies", zombie, count=unplaced))

        words = "1 Zombie" if joining == 1 else f"{joining} Zombies"
        if joining < offered:
            words += f", of {offered}: there is no room for more"
        scene.tell(words)


def _takes_a_man(band: Band, group: Member) -> bool:
    """Whether this is a group of humans with a place free. An unknown race counts as human."""
    if not group.count or group.count >= LARGEST_GROUP:
        return False
    return classes.race_of(group.hero, band.type) in ("human", None)


def _price_of_gear(band: Band, group: Member) -> int:
    """What it costs to arm one more of this group: by its list, or else by the price chart."""
    armed = total_cost(replace(group.hero, cost=None), band.type)
    unarmed = total_cost(replace(group.hero, cost=None, items=()), band.type)
    if armed and unarmed:
        return armed - unarmed
    return sum(identify(text).price for text in group.hero.items)


def freed_prisoner(scene: Scene) -> None:
    """A prisoner may join a group of humans as one of them, for the price of his gear."""
    band = scene.band
    if _room(scene):
        groups = {group.key: group for group in band.living() if _takes_a_man(band, group)}
    else:
        groups = {}
    prices = {key: _price_of_gear(band, group) for key, group in groups.items()}
    options = {"nobody": "Send him home"}
    options |= {key: f"He joins {group} · {prices[key]} gc" for key, group in groups.items()}
    if joined := groups.get(scene.choose("One of them would stay", options)):
        joined.count = (joined.count or 0) + 1
        scene.report.upkeep += prices[joined.key]
        scene.tell(f"a recruit for {joined}, armed for {prices[joined.key]} gc")


def favour(scene: Scene) -> None:
    """A hired sword who will serve this warband joins it with no hiring fee."""
    band = scene.band
    employed = [terms_of(member.hero) for member in band.living()]
    kinds = {
        kind.name: kind
        for kind in HIRED_SWORDS
        if will_serve(kind, scene.people) and kind not in employed
    }
    options = {"nobody": "Nobody"}
    options |= {name: f"{name} · upkeep {kind.upkeep} gc" for name, kind in kinds.items()}
    if kind := kinds.get(scene.choose("Who serves for one battle, with no fee?", options)):
        name = scene.unused_name(*scene.game.spare_names, kind.name)
        band.members.append(Member("favour", kind.recruit(name)))
        scene.tell(f"{name} the {kind.name}, who asks no fee")


class _Carried(NamedTuple):
    answer: str
    owner: Member
    text: str


def bless_a_weapon(scene: Scene) -> None:
    """One hero's weapon is blessed. The dearest is suggested."""
    weapons = [
        _Carried(f"{member.key}/{position}", member, text)
        for member in scene.free_heroes()
        for position, text in enumerate(member.hero.items)
        if identify(text).kind is Kind.WEAPON and "blessed" not in text
    ]
    if not weapons:
        return
    weapons.sort(key=lambda weapon: identify(weapon.text).price, reverse=True)
    options = {weapon.answer: f"{weapon.owner}: {weapon.text}" for weapon in weapons}
    answer = scene.choose("Which weapon is blessed?", options)
    _, owner, text = next(weapon for weapon in weapons if weapon.answer == answer)
    owner.hero = owner.hero.losing([text])
    scene.give(owner, f"{text} (blessed)")
    scene.tell(f"the {text} of {owner} now wounds Undead and Possessed on 2+")


def shields_or_bucklers(scene: Scene) -> None:
    """D3 shields or D3 bucklers, as the player chooses."""
    count = scene.amount("D3", "shields or bucklers")
    options = {name: f"{count}x {name}" for name in ("Shield", "Buckler")}
    scene.stash(scene.choose("Which?", options), count)


def rob_graves(scene: Scene) -> None:
    """The player may take D6x10 gc, and be hated by the next pious warband that he meets."""
    options = {"leave": "Leave the dead alone", "rob": "Rob the graves: D6x10 gc"}
    if scene.choose("The next Witch Hunters or Sisters would hate you for it", options) == "rob":
        Gold("D6x10")(scene)
        Lingers(lingering.GRAVE_ROBBERS)(scene)


def _skill_lists(scene: Scene, member: Member) -> tuple[str, ...]:
    return member.skill_lists or classes.skill_lists(member.hero, scene.band.type)


def _add_list(scene: Scene, member: Member, name: str) -> None:
    member.skill_lists = _skill_lists(scene, member)
    if name not in member.skill_lists:
        member.skill_lists += (name,)
    scene.tell(f"{member} may learn {name} skills")


def notebook(scene: Scene) -> None:
    """One hero gains the Academic skill list. Those who lack it are offered first."""
    heroes = sorted(scene.free_heroes(), key=lambda hero: "Academic" in _skill_lists(scene, hero))
    if reader := scene.choose_hero("Who studies the notebook, for Academic skills?", heroes):
        _add_list(scene, reader, "Academic")


@dataclass(frozen=True)
class Jewels:
    """Jewels worth an amount of gold, to sell or to wear."""

    dice: str

    def __call__(self, scene: Scene) -> None:
        worth = scene.amount(self.dice, "gc of jewels")
        wearer = scene.choose_hero(
            "Worn, they give +1 to find rare items",
            scene.free_heroes(),
            instead=f"Sell them · {worth} gc",
            label="{} wears them",
        )
        if wearer:
            scene.give(wearer, f"{JEWELS} (worth {worth} gc)")
            scene.tell(f"jewels worth {worth} gc, which {wearer} wears")
        else:
            Gold(str(worth))(scene)


def merchants_house(scene: Scene) -> None:
    """2D6x5 gc, or on a double a symbol that lets one hero haggle."""
    first, second = scene.throw(2, "2D6x5 gc")
    if first != second:
        Gold(str(5 * (first + second)))(scene)
    elif holder := scene.choose_hero("Who takes the Freetraders' symbol?", scene.free_heroes()):
        scene.give(holder, "Freetraders' symbol (counts as Haggle)")
        scene.tell(f"a Freetraders' symbol, which lets {holder} Haggle")


def the_pit(scene: Scene) -> None:
    """A hero may go down for D6+1 shards. On a 1 he is lost."""
    prompt = "D6+1 shards, but on a 1 the hero never comes back"
    hero = scene.choose_hero(prompt, scene.band.searchers(), instead="Send nobody", label="Send {}")
    if hero is None:
        return
    (die,) = scene.throw(1, f"{hero} goes down")
    if die == 1:
        hero.status = Status.DEAD
        scene.report.fell.append(f"{hero}: lost in the Pit")
    else:
        Shards("D6+1")(scene)


def training_manual(scene: Scene) -> None:
    """A manual to sell for 100 gc, or for one hero to read."""
    reader = scene.choose_hero(
        "A reader may learn Combat skills, and raise WS one past the maximum",
        scene.free_heroes(),
        instead="Sell it · 100 gc",
        label="{} reads it",
    )
    if reader:
        scene.give(reader, classes.TRAINING_MANUAL)
        _add_list(scene, reader, "Combat")
    else:
        Gold("100")(scene)


def artefact(scene: Scene) -> None:
    """A magical artefact. Each exists once in a campaign, so one already found is thrown again."""
    unfound = [name for name in ARTEFACTS if name not in scene.game.artefacts_found]
    if not unfound:
        return
    while True:
        (die,) = scene.throw(1, "which artefact")
        name = ARTEFACTS[die - 1]
        if name in unfound:
            scene.report.artefacts.append(name)
            scene.stash(name)
            return
