"""The kinds of thing that can happen at a place. `places.py` is the chart of them."""

from collections import Counter, deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from rules.injuries import Status
from rules.names import unused
from rules.postbattle import lingering
from rules.postbattle.band import Game, Member, Report
from rules.postbattle.player import Player, pick


class Scene:
    """A warband at one place. Its throws are numbered, so that each keeps its dice."""

    def __init__(self, player: Player, report: Report, game: Game) -> None:
        self.player = player
        self.report = report
        self.game = game
        self.band = report.band
        self.people = self.band.lists.key()
        self._throws = 0
        self._choices = 0

    def _throw_key(self, number: int) -> str:
        return f"then at {self.report.place} {number}"

    def throw(self, dice: int, what: str) -> tuple[int, ...]:
        """Throw this many dice, under the place's next key."""
        self._throws += 1
        key = self._throw_key(self._throws)
        return self.player.throw(key, f"{self.report.place}: {what}", dice)

    def amount(self, dice: str, what: str) -> int:
        """Throw for an amount written as the chart does: `2`, `D3`, `2D6`, `D6+1` or `5D6x5`."""
        if dice.isdigit():
            return int(dice)
        thrown, _, times = dice.partition("x")
        thrown, _, plus = thrown.partition("+")
        count, _, sides = thrown.partition("D")
        is_a_plain_sum = sides == "6" and not (times or plus)
        faces = self.throw(int(count or 1), what if is_a_plain_sum else f"{what} ({dice})")
        if sides == "3":
            faces = tuple(ceil(face / 2) for face in faces)
        return sum(faces) * int(times or 1) + int(plus or 0)

    def choose(self, prompt: str, options: Mapping[str, str]) -> str:
        """Ask for one option, suggesting the first. Once the next die is thrown, it stands."""
        self._choices += 1
        key = f"{self.report.place} {self._choices}"
        choice = pick(self.player, key, prompt, options, binds=self._throw_key(self._throws + 1))
        self.player.turn_page(key, self.report.place)
        return choice

    def choose_hero(
        self, prompt: str, among: Sequence[Member], instead: str = "", label: str = "{}"
    ) -> Member | None:
        """Ask for one of these heroes. `instead` labels an option of nobody, which is suggested."""
        options = {"nobody": instead} if instead else {}
        options |= {member.key: label.format(member) for member in among}
        if not options:
            return None
        chosen = self.choose(prompt, options)
        return next((member for member in among if member.key == chosen), None)

    def free_heroes(self) -> list[Member]:
        """The heroes who are free to act, the leader first."""
        leader = self.band.leader()
        active = (member for member in self.band.heroes() if member.status is Status.ACTIVE)
        return sorted(active, key=lambda member: member is not leader)

    def tell(self, words: str) -> None:
        """Add to the report's list of what was found."""
        self.report.found.append(words)

    def stash(self, thing: str, count: int = 1) -> None:
        """Put a thing in the warband's stash, and tell of it."""
        self.band.stash += (thing,) * count
        self.tell(thing if count == 1 else f"{count}x {thing}")

    def give(self, member: Member, thing: str) -> None:
        """Put a thing on a warrior's roster entry."""
        member.hero = replace(member.hero, items=(*member.hero.items, thing))

    def unused_name(self, *wanted: str) -> str:
        """The first of these names that nobody in the warband has, numbered if need be."""
        return unused(wanted, map(str, self.band.members))


Find = Callable[[Scene], None]


@dataclass(frozen=True)
class Gold:
    """An amount of gold, such as `2D6`."""

    dice: str

    def __call__(self, scene: Scene) -> None:
        amount = scene.amount(self.dice, "gold")
        scene.report.gold_found += amount
        scene.tell(f"{amount} gc")


@dataclass(frozen=True)
class Shards:
    """An amount of wyrdstone, beyond what the dice found."""

    dice: str

    def __call__(self, scene: Scene) -> None:
        amount = scene.amount(self.dice, "shards")
        scene.band.shards += amount
        scene.tell(f"{amount} more wyrdstone")


@dataclass(frozen=True)
class Thing:
    """An item for the stash. `dice` says how many."""

    name: str
    dice: str = "1"

    def __call__(self, scene: Scene) -> None:
        scene.stash(self.name, scene.amount(self.dice, self.name))


@dataclass(frozen=True)
class Lingers:
    """One of the finds in `lingering.py`, which last until a later game."""

    what: str

    def __call__(self, scene: Scene) -> None:
        if self.what not in scene.band.lingering:
            scene.band.lingering += (self.what,)
        scene.tell(lingering.MEANS[self.what])


@dataclass(frozen=True)
class All:
    """Several finds, one after another."""

    finds: tuple[Find, ...]

    def __call__(self, scene: Scene) -> None:
        for find in self.finds:
            find(scene)


@dataclass(frozen=True)
class OnD6:
    """One find, chosen by a D6. Each stands under the highest face that gives it."""

    finds: Mapping[int, Find]

    def __call__(self, scene: Scene) -> None:
        (die,) = scene.throw(1, "what is there")
        row = min(highest for highest in self.finds if die <= highest)
        self.finds[row](scene)


@dataclass(frozen=True)
class Named:
    """Any other find, with what a player calls it."""

    name: str
    find: Find

    def __call__(self, scene: Scene) -> None:
        self.find(scene)


def _name_of(find: Shards | Thing | Named) -> str:
    if isinstance(find, Shards):
        return "wyrdstone"
    return find.name.partition(" (")[0].lower()


@dataclass(frozen=True)
class EachOn:
    """A D6 for each find, with the face that it needs."""

    finds: tuple[tuple[int, Shards | Thing | Named], ...]

    def __call__(self, scene: Scene) -> None:
        things = ", ".join(_name_of(find) for _, find in self.finds)
        faces = scene.throw(len(self.finds), f"one die each for {things}")
        for die, (needs, find) in zip(faces, self.finds, strict=True):
            if die >= needs:
                find(scene)


@dataclass(frozen=True)
class ByPeople:
    """A find that depends on the warband. Each stands under the chart's rows that get it."""

    finds: Mapping[tuple[str, ...], Find]
    others: Find

    def __call__(self, scene: Scene) -> None:
        for peoples, find in self.finds.items():
            if scene.band.lists.explores_as() in peoples:
                find(scene)
                return
        self.others(scene)


@dataclass(frozen=True)
class LeadersTest:
    """A find that depends on the leader's Leadership test. With no leader, it is failed."""

    passed: Find
    failed: Find = All(())

    def __call__(self, scene: Scene) -> None:
        leader = scene.band.leader()
        if (
            leader
            and sum(scene.throw(2, f"Leadership test for {leader}")) <= leader.hero.profile.Ld
        ):
            self.passed(scene)
        else:
            self.failed(scene)


@dataclass(frozen=True)
class SharedExperience:
    """An amount of experience, which the player shares among his heroes."""

    dice: str

    def __call__(self, scene: Scene) -> None:
        points = scene.amount(self.dice, "XP")
        heroes = scene.free_heroes()
        gains = _share_out(scene, points, heroes)
        scene.player.turn_page("shared", scene.report.place)
        for hero in heroes:
            if xp := gains[hero.key]:
                scene.band.award(hero, xp)
                scene.tell(f"{xp} XP for {hero}")


def _share_out(scene: Scene, points: int, heroes: list[Member]) -> Counter[str]:
    """Ask who gains each point, suggesting each hero in turn. Returns the points under his key."""
    gains: Counter[str] = Counter()
    if not heroes:
        return gains
    in_turn = deque(heroes)
    for index in range(points):
        key = f"share {index}"
        options = {hero.key: f"Point {index + 1}: {hero}" for hero in in_turn}
        scene.player.turn_page(key, scene.report.place, room_for=1)
        chosen = pick(scene.player, key, f"Who gains experience point {index + 1}?", options)
        gains[chosen] += 1
        in_turn.rotate(-1)
    return gains
