"""Reporting a game that was played at the table."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.campaign import limits, lookups
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement, reliance
from bot.campaign.games import battles, fixture_links, fixtures
from bot.campaign.games.battles import (
    fears_between,
    games_to_miss,
    my_side,
    parties,
    wizards,
)
from bot.campaign.roster import whole
from bot.store.games import Battle, Carried, Fielded, Side
from bot.store.posts import Post
from bot.store.records import Kind, Origin, Step
from bot.store.roster import Warband, Warrior
from bot.telling.watch import conduct_words
from rules.catalogue import bounty_price, unpriced
from rules.injuries import Status
from rules.league import numbered_scenario, scenario_number
from rules.postbattle.lingering import spent_by_a_battle
from rules.watch import Conduct, Standing

# How a report that is held back is written into a button's id.
_LETTERS = {True: "y", False: "n", None: "u"}
_AN_ALLY = "a"
_NO_SIDE = "0"


@dataclass(frozen=True)
class Told:
    """One side of a report. `user_id` is None for the reporter."""

    user_id: int | None
    won: bool = False
    ambush: bool = False
    wiped_out: bool = False
    authorities: bool | None = None
    """None leaves it to the judge, who goes by the opponents."""
    ally: bool = False
    """Whether it shares the win of the side that `won`."""


@dataclass(frozen=True)
class _Report:
    warbands: Sequence[Warband]
    told: Sequence[Told]
    drawn: bool
    fixture_id: int | None
    walkover: bool
    scenario: str

    @property
    def sides(self) -> list[tuple[Warband, Told]]:
        return list(zip(self.warbands, self.told, strict=True))


def report(
    club: Club,
    told: Sequence[Told],
    drawn: bool = False,
    *,
    fixture_id: int | None = None,
    walkover: bool = False,
    scenario: str = "",
) -> Post:
    """File a report, for the other players to confirm.

    It is of the fixture that is named, or else of these warbands' first that has no report yet.
    Raises `Refusal`, with the way on, if a report of what may be this game awaits the visitor.
    """
    warbands = [club.mine() if side.user_id is None else club.theirs(side.user_id) for side in told]
    new = _Report(warbands, told, drawn, fixture_id, walkover, battles.scenario_named(scenario))
    if fixture_id:
        fixture_links.to_report(club, fixture_id)
    for battle in club.books.battles.open():
        if set(parties(club, battle)) != {warband.id for warband in warbands}:
            continue
        of_another_fixture = fixture_id and fixture_links.of(club, battle.id)
        answered = battle.reporter_id == club.mine().id or my_side(club, battle).agreed
        if not (answered or of_another_fixture):
            raise _reported_already(club, battle, _another_game(new))
    return _file(club, new)


def _another_game(held_back: _Report) -> Step:
    """The button that files this report after all. Its keys carry what was told."""
    label = "No, another game"
    sides = [_packed(warband.id, side) for warband, side in held_back.sides]
    while len(sides) < fixtures.MOST_PLAYERS:
        sides.append(_NO_SIDE)
    if not (held_back.fixture_id or held_back.walkover or held_back.scenario):
        return Step(label, "battle-another", (held_back.drawn, *sides))
    number = scenario_number(held_back.scenario)
    if numbered_scenario(number) != held_back.scenario:
        label += f" · {held_back.scenario}"  # a typed name would not fit among the keys
    more = held_back.fixture_id or 0, held_back.walkover, number
    return Step(label, "battle-second", (held_back.drawn, *sides, *more))


def held_back_scenario(number: int, label: str) -> str:
    """The scenario that the button of `_another_game` carries, in its last key or on its label."""
    _, _, typed = label.partition(" · ")
    return typed or numbered_scenario(number)


def _reported_already(club: Club, first: Battle, another: Step) -> Refusal:
    facts = [battles.result_words(club, first)]
    for side in club.books.sides.of(first.id):
        if deeds := conduct_words(side.conduct):
            facts.append(f"{club.warband(side.warband_id)}: {', '.join(deeds)}")
    confirm = Step(f"Confirm battle {first.id}", "agree", ("battle", first.id, first.revision))
    return Refusal(
        f"{club.warband(first.reporter_id)} has reported a game between you already, as battle"
        f" {first.id} ({'; '.join(facts)}). Is it this one?",
        club.link_to(Kind.BATTLE, first.id),
        [confirm, another],
    )


def _packed(warband_id: int, side: Told) -> str:
    """One side, short enough for a button's id: `3-ynnu`."""
    won = _AN_ALLY if side.ally else _LETTERS[side.won]
    deeds = side.ambush, side.wiped_out, side.authorities
    return f"{warband_id}-{won}{''.join(_LETTERS[deed] for deed in deeds)}"


def _unpacked(packed: str) -> tuple[int, Told]:
    warband_id, letters = packed.split("-")
    won, ambush, wiped_out, authorities = list(letters)
    told = Told(
        user_id=None,
        won=won == "y",
        ambush=ambush == "y",
        wiped_out=wiped_out == "y",
        authorities=None if authorities == "u" else authorities == "y",
        ally=won == _AN_ALLY,
    )
    return int(warband_id), told


def report_another(
    club: Club,
    drawn: bool,
    packed: Sequence[str],
    *,
    fixture_id: int | None = None,
    walkover: bool = False,
    scenario: str = "",
) -> Post:
    """The report that `report` held back, now that its player says it is a second game."""
    sides = [_unpacked(side) for side in packed if side != _NO_SIDE]
    warbands = [club.warband(id) for id, _ in sides]
    if warbands[0] is not club.mine() or any(warband.retired for warband in warbands):
        raise Refusal("That button is out of date. Use /battle report again.")
    told = [side for _, side in sides]
    return _file(club, _Report(warbands, told, drawn, fixture_id, walkover, scenario))


def _file(club: Club, new: _Report) -> Post:
    mine = club.mine()
    ids = [warband.id for warband in new.warbands]
    if len(set(ids)) < len(ids):
        raise Refusal("A battle is between different warbands. Name each opponent once.")
    winners = [warband.id for warband, side in new.sides if side.won]
    if len(winners) > 1 or (winners and new.drawn):
        raise Refusal("The result and the winner disagree. Give one or the other.")
    his_own = [each for each in club.books.battles.open() if each.reporter_id == mine.id]
    if len(his_own) >= limits.MOST_OPEN_REPORTS:
        raise Refusal("Too many of your reports are not confirmed. /duel list shows them.")
    battle = Battle(
        reporter_id=mine.id,
        reported_at=club.now,
        channel_id=club.here,
        winner_id=winners[0] if winners else None,
        drawn=new.drawn,
        duplicate_of=_likely_duplicate(club, new.warbands),
        scenario=new.scenario,
        ally_id=next((warband.id for warband, side in new.sides if side.ally), None),
        walkover=new.walkover,
    )
    battles.need_possible(battle, ids)
    club.books.battles.add(battle)
    _add_sides(club, battle, new.warbands, new.told)
    if new.fixture_id:
        fixture_links.link(club, battle, new.fixture_id)
    elif waiting := fixture_links.unreported(club, ids):
        fixture_links.link(club, battle, waiting[0].id)
    club.log(f"Battle {battle.id} is reported: {', '.join(map(str, new.warbands))}.")
    return agreement.propose(club, Kind.BATTLE, battle.id, mine.id)


def _add_sides(
    club: Club, battle: Battle, warbands: Sequence[Warband], told: Sequence[Told]
) -> None:
    ambushed = {warband.id: side.ambush for warband, side in zip(warbands, told, strict=True)}
    for warband, side in zip(warbands, told, strict=True):
        foes = [foe for foe in warbands if foe is not warband]
        lawless = side.authorities
        if lawless is None:
            lawless = battles.attacks_the_law(club, warband.id, ambushed, battle.winners)
        conduct = Conduct(side.ambush, side.wiped_out, lawless, wizards(club, warband))
        carried = _carried(club, warband, foes)
        row = Side(
            battle_id=battle.id,
            warband_id=warband.id,
            conduct=conduct,
            standing=warband.standing,
            seed=club.new_seed(),
            carried=carried,
            earlier_scenarios=warband.earlier_scenarios,
        )
        club.books.sides.add(row)
        reliance.on_standing(club, battle.cause, warband.id, warband.standing)
        reliance.on_heroes(club, battle.cause, carried.missing)


def _carried(club: Club, warband: Warband, foes: Sequence[Warband]) -> Carried:
    heroes = lookups.living(club, warband.id)
    missing = tuple(hero.id for hero in heroes if games_to_miss(club, hero))
    everyone = whole.warriors(club, warband.id)
    fought = {w.id: w for w in everyone if w.status is Status.ACTIVE and w.id not in missing}
    fears = fears_between(club, warband, foes)
    return Carried(
        missing=missing,
        resting=tuple(hero.id for hero in heroes if hero.rest_until > club.now),
        fears=tuple(fear.id for fear in fears if fear.hero_id in fought),
        fielded=_fielded(club, warband, list(fought.values())),
        rating=whole.rating_of(club, warband),
        lingering=spent_by_a_battle(warband.lingering, (foe.type for foe in foes), club.catalogue),
        mark=club.books.changes.next_id(),
    )


def _fielded(club: Club, warband: Warband, fought: list[Warrior]) -> tuple[Fielded, ...]:
    """An outlaw's warriors go with their prices, for any bounty that is claimed."""
    if warband.standing is not Standing.OUTLAW:
        return tuple(Fielded(warrior.id, count=warrior.count or 1) for warrior in fought)
    return tuple(
        Fielded(
            id=warrior.id,
            price=bounty_price(warrior.hero, warband.type, club.catalogue),
            unpriced=unpriced(warrior.hero, club.catalogue),
            count=warrior.count or 1,
        )
        for warrior in [*fought, *_struck_off_lately(club, warband)]
    )


def _struck_off_lately(club: Club, warband: Warband) -> list[Warrior]:
    """As dead, since its last report. A player may update his roster before he reports the game."""
    mark = max((side.carried.mark for side in club.books.sides.fought_by(warband.id, 1)), default=0)
    return [
        warrior
        for warrior in club.books.heroes.of(warband.id)
        if warrior.status is Status.DEAD
        and any(
            "status" in change.delta.swaps
            and change.origin in (Origin.PLAYER, Origin.FILE)
            and "enlisted" not in change.delta.swaps
            for change in club.books.changes.to_hero(warrior.id, after=mark - 1)
        )
    ]


def _likely_duplicate(club: Club, warbands: Sequence[Warband]) -> int | None:
    for side in club.books.sides.latest(warbands[0].id, 10):
        battle = club.books.battles.get(side.battle_id)
        recent = battle.state.open or club.now - battle.reported_at < DAY
        if (
            battle.state.stands
            and recent
            and set(parties(club, battle)) == {w.id for w in warbands}
        ):
            return battle.id
    return None
