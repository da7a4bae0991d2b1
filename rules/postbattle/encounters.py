"""The finds that need a rule of their own."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.injuries import Status
from rules.postbattle import _maps, lingering
from rules.postbattle._lists import ZOMBIE
from rules.postbattle.band import Band, Member
from rules.postbattle.finds import Gold, Lingers, Scene, Shards
from rules.roster import classes
from rules.roster.henchmen import LARGEST_GROUP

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
    spare = scene.band.lists.room(*scene.band.split())
    return LARGEST_GROUP if spare is None else max(0, spare)


def well(scene: Scene) -> None:
    """A hero may take a Toughness test: a shard if he passes, a missed game if he fails."""
    toughest = sorted(scene.band.searchers(), key=lambda member: -member.hero.profile.T)
    prompt = "Who searches the well? Pass a Toughness test for 1 shard, or fail and miss a game"
    divers = {member.key: member for member in toughest}
    options = {key: f"{diver} (Toughness {diver.hero.profile.T})" for key, diver in divers.items()}
    if scene.band.is_old:
        options = {"nobody": "Nobody"} | options
    else:
        options["nobody"] = "Nobody"
    diver = divers.get(scene.choose(prompt, options))
    if diver is None:
        return
    (die,) = scene.throw(1, f"Toughness test for {diver}")
    if die != 6 and die <= diver.hero.profile.T:  # a 6 always fails
        Shards("1")(scene)
    else:
        diver.misses += 1
        scene.tell(f"{diver} swallows the water, and misses a game")


def shop(scene: Scene) -> None:
    """D6 gc, and on a 1 a lucky charm too."""
    (die,) = scene.throw(1, "gold")
    Gold(str(die))(scene)
    if die == 1:
        scene.stash("Lucky charm")


def _a_map(scene: Scene) -> None:
    """A Mordheim map. A D6 says at once what it is worth, since some help in the next battle."""
    if scene.band.is_old:
        scene.stash(_maps.MAP)
    else:
        (die,) = scene.throw(1, "what the map is worth")
        scene.stash(_maps.graded(die))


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
        offered = scene.amount(self.dice, "Zombies")
        joining = min(offered, _room(scene))

        unplaced = joining
        for group in band.living():
            if group.count and band.lists.class_name(group.hero) == ZOMBIE:
                places = max(0, LARGEST_GROUP - group.count)
                placed = min(unplaced, places)
                group.count += placed
                unplaced -= placed
        if unplaced:
            zombie = band.lists.zombies(scene.unused_name("Zombies"))
            band.members.append(Member("zombies", zombie, count=unplaced))

        words = "1 Zombie" if joining == 1 else f"{joining} Zombies"
        if joining < offered:
            words += f", of {offered}: there is no room for more"
        scene.tell(words)


def _takes_a_man(band: Band, group: Member) -> bool:
    """Whether this is a group of humans with a place free. An unknown race counts as human."""
    if not group.count or group.count >= LARGEST_GROUP:
        return False
    return band.lists.is_human(group.hero)


def freed_prisoner(scene: Scene) -> None:
    """A prisoner may join a group of humans as one of them, for the price of his gear."""
    band = scene.band
    if _room(scene):
        groups = {group.key: group for group in band.living() if _takes_a_man(band, group)}
    else:
        groups = {}
    prices = {key: band.lists.price_of_gear(group.hero) for key, group in groups.items()}
    options = {"nobody": "Send him home"}
    options |= {key: f"He joins {group} · {prices[key]} gc" for key, group in groups.items()}
    if joined := groups.get(scene.choose("A freed prisoner wants to join you", options)):
        joined.count = (joined.count or 0) + 1
        scene.report.pay_for("the gear of a freed prisoner", prices[joined.key])
        scene.tell(f"a recruit for {joined}, armed for {prices[joined.key]} gc")


def favour(scene: Scene) -> None:
    """A hired sword who will serve this warband joins it with no hiring fee."""
    band = scene.band
    employed = [band.lists.hireling(member.hero) for member in band.living()]
    willing = band.lists.for_hire([hero.hero for hero in band.heroes()])
    kinds = {kind.name: kind for kind in willing if kind not in employed}
    options = {"nobody": "Nobody"}
    options |= {name: f"{name} · upkeep {kind.upkeep} gc" for name, kind in kinds.items()}
    if kind := kinds.get(
        scene.choose("Which hired sword joins for one battle, with no fee?", options)
    ):
        name = scene.unused_name(*scene.game.spare_names, kind.name)
        band.members.append(Member("favour", band.lists.hired_sword(kind, name)))
        scene.tell(f"{name} the {kind.name}, who asks no fee")


class _Carried(NamedTuple):
    answer: str
    owner: Member
    text: str


def bless_a_weapon(scene: Scene) -> None:
    """One hero's weapon is blessed. The dearest is suggested."""
    price_of = scene.band.lists.weapon_price
    weapons = [
        _Carried(f"{member.key}/{position}", member, text)
        for member in scene.free_heroes()
        for position, text in enumerate(member.hero.items)
        if price_of(text) is not None and "blessed" not in text
    ]
    if not weapons:
        return
    weapons.sort(key=lambda weapon: price_of(weapon.text) or 0, reverse=True)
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
    return scene.band.lists.skill_lists(member.hero, member.skill_lists)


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
        worth = scene.amount(self.dice, "what the jewels are worth")
        wearer = scene.choose_hero(
            "Sell the jewels, or wear them for +1 to find rare items?",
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
    prompt = "Send a hero into the Pit? On a 1 the hero dies. On 2 to 6 you gain D6+1 shards"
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
