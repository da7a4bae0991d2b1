"""The finds that need a rule of their own."""

from dataclasses import dataclass, replace

from rules.catalogue import find_type, total_cost
from rules.injuries import Status
from rules.items import Kind, identify
from rules.postbattle import lingering
from rules.postbattle.band import Member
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
    spare = room(*scene.band.split(), scene.band.type)
    return LARGEST_GROUP if spare is None else max(0, spare)


def well(scene: Scene) -> None:
    toughest = sorted(scene.band.searchers(), key=lambda member: -member.hero.profile.T)
    diver = scene.choose_hero(
        "Who drinks? A failed Toughness test costs a game", toughest, "Nobody"
    )
    if diver is None:
        return
    (die,) = scene.throw(1, f"Toughness of {diver}")
    if die <= min(5, diver.hero.profile.T):
        Shards("1")(scene)
    else:
        diver.misses += 1
        scene.tell(f"{diver} swallows the water, and misses a game")


def shop(scene: Scene) -> None:
    (die,) = scene.throw(1, "D6 gc")
    Gold(str(die))(scene)
    if die == 1:
        scene.stash("Lucky charm")


def leader_learns(scene: Scene) -> None:
    if leader := scene.band.leader():
        scene.band.award(leader, 1)
        scene.tell(f"1 XP for {leader}")


@dataclass(frozen=True)
class Zombies:
    dice: str

    def __call__(self, scene: Scene) -> None:
        band, kind = scene.band, find_type("Undead")
        unit = kind.unit("Zombie") if kind else None
        assert unit
        offered = scene.amount(self.dice, "Zombies")
        left = joining = min(offered, _room(scene))
        for group in band.living():
            if group.count and classes.class_of(group.hero, band.type) is unit:
                more = max(0, min(left, LARGEST_GROUP - group.count))
                group.count, left = group.count + more, left - more
        if left:
            band.members.append(
                Member("zombies", recruit(unit, scene.unused_name("Zombies")), left)
            )
        no_room = f", of {offered}: there is no room for more" if joining < offered else ""
        scene.tell(f"{joining} Zombie{'s' * (joining != 1)}{no_room}")


def freed_prisoner(scene: Scene) -> None:
    """He joins a group of men as one of them, for the price of his gear."""
    band, prices = scene.band, {}
    for group in band.living() if _room(scene) else ():
        human = classes.race_of(group.hero, band.type) in ("human", None)
        if human and group.count and group.count < LARGEST_GROUP:
            bare = replace(group.hero, cost=None, items=())
            armed, unarmed = (
                total_cost(h, band.type) for h in (replace(group.hero, cost=None), bare)
            )
            listed = sum(identify(text).price for text in group.hero.items)
            prices[group.key] = armed - unarmed if armed and unarmed else listed
    groups = {m.key: m for m in band.living() if m.key in prices}
    options = {"nobody": "Send him home"}
    options |= {key: f"He joins {group} · {prices[key]} gc" for key, group in groups.items()}
    if joined := groups.get(scene.choose("One of them would stay", options)):
        joined.count = (joined.count or 0) + 1
        scene.report.upkeep += prices[joined.key]
        scene.tell(f"a recruit for {joined}, armed for {prices[joined.key]} gc")


def favour(scene: Scene) -> None:
    band = scene.band
    employed = [terms_of(member.hero) for member in band.living()]
    kinds = {k.name: k for k in HIRED_SWORDS if will_serve(k, scene.people) and k not in employed}
    options = {"nobody": "Nobody"}
    options |= {name: f"{name} · upkeep {kind.upkeep} gc" for name, kind in kinds.items()}
    if kind := kinds.get(scene.choose("Who serves for one battle, with no fee?", options)):
        name = scene.unused_name(*scene.game.spare_names, kind.name)
        band.members.append(Member("favour", kind.recruit(name)))
        scene.tell(f"{name} the {kind.name}, who asks no fee")


def bless_a_weapon(scene: Scene) -> None:
    weapons = {
        f"{member.key}/{n}": (member, text)
        for member in scene.free_heroes()
        for n, text in enumerate(member.hero.items)
        if identify(text).kind is Kind.WEAPON and "blessed" not in text
    }
    best = sorted(weapons, key=lambda key: -identify(weapons[key][1]).price)
    if best:
        options = {key: f"{weapons[key][0]}: {weapons[key][1]}" for key in best}
        member, text = weapons[scene.choose("Which weapon is blessed?", options)]
        member.hero = member.hero.losing([text])
        scene.give(member, f"{text} (blessed)")
        scene.tell(f"the {text} of {member} now wounds Undead and Possessed on 2+")


def shields_or_bucklers(scene: Scene) -> None:
    count = scene.amount("D3", "shields or bucklers")
    scene.stash(
        scene.choose("Which?", {name: f"{count}x {name}" for name in ("Shield", "Buckler")}), count
    )


def rob_graves(scene: Scene) -> None:
    options = {"leave": "Leave the dead alone", "rob": "Rob the graves: D6x10 gc"}
    if scene.choose("The next Witch Hunters or Sisters would hate you for it", options) == "rob":
        Gold("D6x10")(scene)
        Lingers(lingering.GRAVE_ROBBERS)(scene)


def _add_list(scene: Scene, member: Member, name: str) -> None:
    lists = member.skill_lists or classes.skill_lists(member.hero, scene.band.type)
    member.skill_lists = tuple(dict.fromkeys((*lists, name)))
    scene.tell(f"{member} may learn {name} skills")


def notebook(scene: Scene) -> None:
    def lacks_it(member: Member) -> bool:
        return "Academic" not in (
            member.skill_lists or classes.skill_lists(member.hero, scene.band.type)
        )

    heroes = sorted(scene.free_heroes(), key=lambda member: not lacks_it(member))
    if reader := scene.choose_hero("Who studies the notebook, for Academic skills?", heroes):
        _add_list(scene, reader, "Academic")


@dataclass(frozen=True)
class Jewels:
    dice: str

    def __call__(self, scene: Scene) -> None:
        worth = scene.amount(self.dice, "gc of jewels")
        prompt, sell = "Worn, they give +1 to find rare items", f"Sell them · {worth} gc"
        if wearer := scene.choose_hero(prompt, scene.free_heroes(), sell, "{} wears them"):
            scene.give(wearer, f"{JEWELS} (worth {worth} gc)")
            scene.tell(f"jewels worth {worth} gc, which {wearer} wears")
        else:
            Gold(str(worth))(scene)


def merchants_house(scene: Scene) -> None:
    first, second = scene.throw(2, "2D6x5 gc")
    if first != second:
        Gold(str(5 * (first + second)))(scene)
    elif holder := scene.choose_hero("Who takes the Freetraders' symbol?", scene.free_heroes()):
        scene.give(holder, "Freetraders' symbol (counts as Haggle)")
        scene.tell(f"a Freetraders' symbol, which lets {holder} Haggle")


def the_pit(scene: Scene) -> None:
    prompt = "D6+1 shards, but on a 1 the hero never comes back"
    if not (hero := scene.choose_hero(prompt, scene.band.searchers(), "Send nobody", "Send {}")):
        return
    if scene.throw(1, f"{hero} goes down") == (1,):
        hero.status = Status.DEAD
        scene.report.fell.append(f"{hero}: lost in the Pit")
    else:
        Shards("D6+1")(scene)


def training_manual(scene: Scene) -> None:
    prompt = "A reader may learn Combat skills, and raise WS one past the maximum"
    if reader := scene.choose_hero(prompt, scene.free_heroes(), "Sell it · 100 gc", "{} reads it"):
        scene.give(reader, classes.TRAINING_MANUAL)
        _add_list(scene, reader, "Combat")
    else:
        Gold("100")(scene)


def artefact(scene: Scene) -> None:
    """Each exists once in a campaign."""
    while not set(ARTEFACTS) <= set(scene.game.artefacts_found):
        name = ARTEFACTS[scene.throw(1, "which artefact")[0] - 1]
        if name not in scene.game.artefacts_found:
            scene.report.artefacts.append(name)
            scene.stash(name)
            return
