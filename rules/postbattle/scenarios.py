"""What the rulebook's nine scenarios give, beyond the experience that every game does.

Each warband is asked only its own part. What an opponent has said already is suggested, or rules
a question out.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from rules.league import ANOTHER_SCENARIO
from rules.names import key as name_key
from rules.postbattle.band import Foe, Game, Member, Report
from rules.postbattle.experience import _added_up, tallies
from rules.postbattle.finds import All, EachOn, Gold, Scene, Shards, Thing
from rules.postbattle.player import _MOST_OPTIONS, Player, Question

WHICH = "scenario"
"""The question that is asked if the report names none. Every id here begins with it."""
REWARDS_PAGE = "rewards"
"""Where the player of any other scenario is asked whether it gave anything."""

_NOBODY = "nobody"
_NOT_KNOWN = "0"
_MOST_FOR_THE_FIND = 3
_D3 = (1, 2, 3)
_CHEST = All(
    (
        Gold("3D6"),
        EachOn(
            (
                (5, Shards("D3")),
                (4, Thing("Light armour")),
                (3, Thing("Sword")),
                (5, Thing("Gem (worth 10 gc)", "D3")),
            )
        ),
    )
)


@dataclass
class Rewards:
    """What a scenario gives one warband."""

    xp: Counter[str] = field(default_factory=Counter)
    """Under each member's key."""
    shards: int = 0
    chest: bool = False


@dataclass(frozen=True)
class _Asker:
    """One warband's player, with what the scenario's questions need to know."""

    player: Player
    report: Report
    game: Game

    def heroes(self) -> list[Member]:
        return [member for member in self.report.band.fighters() if member.is_hero]

    def one(self, id: str, prompt: str, options: dict[str, str], suggested: str = "") -> str:
        """With no `suggested` among the options, the first is."""
        if suggested not in options:
            suggested = next(iter(options))
        return self.player.ask(Question(f"{WHICH} {id}", prompt, options, (suggested,)))[0]

    def several(self, id: str, prompt: str, options: dict[str, str]) -> tuple[str, ...]:
        if not options:
            return ()
        return self.player.ask(Question(f"{WHICH} {id}", prompt, options, most=_MOST_OPTIONS))

    def one_hero_of_any_side(self, id: str, deed: str, xp: int) -> Counter[str]:
        """Experience that only one hero in the game gains. Not asked if a foe has claimed it."""
        claimed = any(_said(foe, id) not in ("", _NOBODY) for foe in self.game.foes)
        if claimed and not self.player.given(f"{WHICH} {id}"):
            return Counter()
        options = {_NOBODY: f"None of my heroes {deed}"}
        options |= {hero.key: f"{hero} {deed} · +{xp} XP" for hero in self.heroes()}
        chosen = self.one(id, f"Which hero {deed}?", options)
        return Counter() if chosen == _NOBODY else Counter({chosen: xp})


def _said(foe: Foe, id: str) -> str:
    """His answer to one of these questions. Empty if he has given none."""
    return "".join(foe.told.get(f"{WHICH} {id}", ()))


def _shards(count: int) -> str:
    return "1 shard" if count == 1 else f"{count} shards"


def _nothing_more(ask: _Asker) -> Rewards:
    return Rewards()


def _defend_the_find(ask: _Asker) -> Rewards:
    options = {"0": "None of my heroes was inside"}
    for count in range(1, min(len(ask.heroes()), _MOST_FOR_THE_FIND) + 1):
        or_more = " or more" if count == _MOST_FOR_THE_FIND else ""
        options[str(count)] = f"{count}{or_more} inside · {_shards(count)}"
    prompt = "How many of your heroes were inside the building at the end?"
    return Rewards(shards=int(ask.one("inside", prompt, options)))


def _wyrdstone_hunt(ask: _Asker) -> Rewards:
    fighters = ask.report.band.fighters()
    prompt = "Who carried wyrdstone counters at the end, and how many?"
    held = _added_up(ask.several("counters", prompt, tallies(fighters, "{} carried {}")))
    rewards = Rewards(shards=held.total())
    for member in fighters:
        # A hero gains a point for each counter, and a group one in all.
        rewards.xp[member.key] = held[member.key] if member.is_hero else min(1, held[member.key])
    return rewards


def _breakthrough(ask: _Asker) -> Rewards:
    options = {member.key: str(member) for member in ask.report.band.fighters()}
    return Rewards(
        xp=Counter(ask.several("through", "Who broke through? Each gains 1 XP", options))
    )


def _street_fight(ask: _Asker) -> Rewards:
    return Rewards(
        xp=ask.one_hero_of_any_side("first", "was first to leave by the far table edge", xp=1)
    )


def _chance_encounter(ask: _Asker) -> Rewards:
    """A shard is lost for each own hero out of action, and one taken for each enemy hero."""
    game = ask.game
    own_id = f"carried {game.warband_id}"
    told = next(filter(None, (_said(foe, own_id) for foe in game.foes)), "")
    carried = _ask_shards_carried(ask, own_id, "you", told)
    own_out = len([hero for hero in ask.heroes() if hero.fell])
    shards = max(0, carried - own_out)
    for foe in game.foes:
        their_id = f"carried {foe.id}"
        theirs = _ask_shards_carried(ask, their_id, foe.name, _said(foe, their_id))
        counts = {"0": "No heroes", "1": "1 hero", "2": "2 heroes", "3": "3 or more heroes"}
        options = {n: f"{words} of {foe.name} put out" for n, words in counts.items()}
        # With more than two warbands, somebody else may have put them out.
        known = min(foe.heroes_out, _D3[-1]) if len(game.foes) == 1 else 0
        prompt = f"How many heroes of {foe.name} did you put out of action?"
        shards += min(theirs, int(ask.one(f"out {foe.id}", prompt, options, str(known))))
    return Rewards(shards=shards)


def _ask_shards_carried(ask: _Asker, id: str, who: str, told: str) -> int:
    options = {_NOT_KNOWN: f"Shards for {who}: not known"}
    for count in _D3:
        options[str(count)] = f"{who[0].upper()}{who[1:]} began with {_shards(count)}"
    return int(ask.one(id, f"How many shards did {who} begin with?", options, told))


def _hidden_treasure(ask: _Asker) -> Rewards:
    """The chest is the winner's. Only where no one warband won is there anything to ask."""
    rewards = Rewards(xp=ask.one_hero_of_any_side("finder", "found the chest", xp=2))
    foes = ask.game.foes
    if ask.game.won != any(foe.won for foe in foes):
        rewards.chest = ask.game.won
    elif ask.player.given(f"{WHICH} chest") or all(_said(foe, "chest") != "yes" for foe in foes):
        options = {"no": "We did not get the chest", "yes": "We carried the chest off"}
        rewards.chest = ask.one("chest", "Did you get the chest?", options) == "yes"
    return rewards


_RULEBOOK: dict[str, Callable[[_Asker], Rewards]] = {
    "Defend the Find": _defend_the_find,
    "Skirmish": _nothing_more,
    "Wyrdstone Hunt": _wyrdstone_hunt,
    "Breakthrough": _breakthrough,
    "Street Fight": _street_fight,
    "Chance Encounter": _chance_encounter,
    "Hidden Treasure": _hidden_treasure,
    "Occupy": _nothing_more,
    "Surprise Attack": _nothing_more,
}


def in_the_rulebook(scenario: str) -> str | None:
    """Its name as the rulebook spells it, if it is one of the nine."""
    return next((name for name in _RULEBOOK if name_key(name) == name_key(scenario)), None)


def ask_which(player: Player, game: Game) -> str:
    """The scenario that was played: the report's, or else his word. Empty if nobody says."""
    if game.scenario:
        return game.scenario
    options = {name: name for name in (ANOTHER_SCENARIO, *sorted(_RULEBOOK))}
    told = next(filter(None, (foe.told.get(WHICH) for foe in game.foes)), ())
    prompt = "Which scenario did you play?"
    return "".join(player.ask(Question(WHICH, prompt, options, suggested=told)))


def ask_rewards(player: Player, report: Report, game: Game) -> Rewards:
    """Ask the questions of the report's scenario, on a page of their own."""
    if not report.scenario:
        return Rewards()
    name = in_the_rulebook(report.scenario)
    if name is None:
        player.turn_page(REWARDS_PAGE, report.scenario)
        return Rewards()
    rewards = _RULEBOOK[name](_Asker(player, report, game))
    player.turn_page(f"{WHICH} {name}", name)
    return rewards


class _Chest(Scene):
    """It is opened as a place is searched, but has its own dice and is told with the scenario."""

    def throw(self, dice: int, what: str) -> tuple[int, ...]:
        self._throws += 1
        return self.player.throw(f"chest {self._throws}", f"The chest: {what}", dice)

    def tell(self, words: str) -> None:
        self.report.spoils.append(words)


def take_treasure(player: Player, report: Report, game: Game, rewards: Rewards) -> None:
    """Add its wyrdstone to the warband's, and open the chest."""
    if rewards.shards:
        report.band.shards += rewards.shards
        report.spoils.append(f"{rewards.shards} wyrdstone")
    if rewards.chest:
        _CHEST(_Chest(player, report, game))
