"""The kinds of thing that can happen at a place. `places.py` is the chart of them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from rules.injuries import Status
from rules.names import unused
from rules.postbattle import lingering
from rules.postbattle.band import Game, Member, Report
from rules.postbattle.player import Player, pick
from rules.roster.classes import type_key


class Scene:
    """A warband at one place. Its throws are numbered, so that each keeps its dice."""

    def __init__(self, player: Player, report: Report, game: Game) -> None:
        self.player, self.report, self.game, self.band = player, report, game, report.band
        self.people = type_key(self.band.type)
        self._throws = self._choices = 0

    def throw(self, dice: int, what: str) -> tuple[int, ...]:
        self._throws += 1
        place = self.report.place
        return self.player.throw(f"then at {place} {self._throws}", f"{place}: {what}", dice)

    def amount(self, dice: str, what: str) -> int:
        """Such as `2`, `D3`, `2D6`, `D6+1` or `5D6x5`."""
        if dice.isdigit():
            return int(dice)
        thrown, _, times = dice.partition("x")
        thrown, _, plus = thrown.partition("+")
        count, _, sides = thrown.partition("D")
        faces = self.throw(int(count or 1), f"{dice} {what}")
        total = sum(faces) if sides == "6" else sum((face + 1) // 2 for face in faces)
        return total * int(times or 1) + int(plus or 0)

    def choose(self, prompt: str, options: Mapping[str, str]) -> str:
        """The first is suggested. Once a die has been thrown on the answer, it stands."""
        self._choices += 1
        id, next_throw = f"{self.report.place} {self._choices}", self._throws + 1
        choice = pick(self.player, id, prompt, options, f"then at {self.report.place} {next_throw}")
        self.player.turn_page(id, self.report.place)
        return choice

    def choose_hero(
        self, prompt: str, among: Sequence[Member], instead: str = "", label: str = "{}"
    ) -> Member | None:
        """With `instead`, choosing nobody is an option, and is the one suggested."""
        options = {"nobody": instead} if instead else {}
        options |= {member.key: label.format(member) for member in among}
        chosen = self.choose(prompt, options) if options else ""
        return next((member for member in among if member.key == chosen), None)

    def free_heroes(self) -> list[Member]:
        leader = self.band.leader()
        active = (member for member in self.band.heroes() if member.status is Status.ACTIVE)
        return sorted(active, key=lambda member: member is not leader)

    def tell(self, words: str) -> None:
        self.report.found.append(words)

    def stash(self, thing: str, count: int = 1) -> None:
        self.band.stash += (thing,) * count
        self.tell(thing if count == 1 else f"{count}x {thing}")

    def give(self, member: Member, thing: str) -> None:
        member.hero = replace(member.hero, items=(*member.hero.items, thing))

    def unused_name(self, *wanted: str) -> str:
        return unused(wanted, map(str, self.band.members))


Find = Callable[[Scene], None]


@dataclass(frozen=True)
class Gold:
    dice: str

    def __call__(self, scene: Scene) -> None:
        amount = scene.amount(self.dice, "gc")
        scene.report.gold_found += amount
        scene.tell(f"{amount} gc")


@dataclass(frozen=True)
class Shards:
    dice: str

    def __call__(self, scene: Scene) -> None:
        amount = scene.amount(self.dice, "shards")
        scene.band.shards += amount
        scene.tell(f"{amount} more wyrdstone")


@dataclass(frozen=True)
class Thing:
    name: str
    dice: str = "1"

    def __call__(self, scene: Scene) -> None:
        scene.stash(self.name, scene.amount(self.dice, self.name))


@dataclass(frozen=True)
class Lingers:
    what: str

    def __call__(self, scene: Scene) -> None:
        if self.what not in scene.band.lingering:
            scene.band.lingering += (self.what,)
        scene.tell(lingering.MEANS[self.what])


@dataclass(frozen=True)
class All:
    finds: tuple[Find, ...]

    def __call__(self, scene: Scene) -> None:
        for find in self.finds:
            find(scene)


@dataclass(frozen=True)
class OnD6:
    """Each find, under the highest face that gives it."""

    finds: Mapping[int, Find]

    def __call__(self, scene: Scene) -> None:
        (die,) = scene.throw(1, "what is there")
        self.finds[min(top for top in self.finds if die <= top)](scene)


@dataclass(frozen=True)
class EachOn:
    """A D6 for each find, with the face that it needs."""

    finds: tuple[tuple[int, Find], ...]

    def __call__(self, scene: Scene) -> None:
        faces = scene.throw(len(self.finds), "a die for each thing, in the chart's order")
        for die, (needs, find) in zip(faces, self.finds, strict=True):
            if die >= needs:
                find(scene)


@dataclass(frozen=True)
class ByPeople:
    """Each find, under the keys of the types that get it."""

    finds: Mapping[tuple[str, ...], Find]
    others: Find

    def __call__(self, scene: Scene) -> None:
        own = (find for peoples, find in self.finds.items() if scene.people in peoples)
        next(own, self.others)(scene)


@dataclass(frozen=True)
class LeadersTest:
    passed: Find
    failed: Find = All(())

    def __call__(self, scene: Scene) -> None:
        leader = scene.band.leader()
        test = leader and sum(scene.throw(2, f"Leadership of {leader}")) <= leader.hero.profile.Ld
        (self.passed if test else self.failed)(scene)


@dataclass(frozen=True)
class SharedExperience:
    dice: str

    def __call__(self, scene: Scene) -> None:
        points, heroes = scene.amount(self.dice, "XP"), scene.free_heroes()
        gains = dict.fromkeys((hero.key for hero in heroes), 0)
        for n in range(points if heroes else 0):
            # Suggested round the warband, a point each.
            turn = n % len(heroes)
            options = {m.key: f"Point {n + 1}: {m}" for m in (*heroes[turn:], *heroes[:turn])}
            scene.player.turn_page(f"share {n}", scene.report.place, room_for=1)
            gains[pick(scene.player, f"share {n}", f"Who gains point {n + 1}", options)] += 1
        scene.player.turn_page("shared", scene.report.place)
        for hero in heroes:
            if gains[hero.key]:
                scene.band.award(hero, gains[hero.key])
                scene.tell(f"{gains[hero.key]} XP for {hero}")
