"""Reporting a game that was played at the table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.campaign import limits, lookups
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement, reliance
from bot.campaign.games.battles import (
    fears_between,
    games_to_miss,
    is_authority,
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
from rules.postbattle.lingering import spent_by_a_battle
from rules.watch import Conduct, Standing


@dataclass(frozen=True)
class Told:
    """One side of a report. `user_id` is None for the reporter."""

    user_id: int | None
    won: bool = False
    ambush: bool = False
    wiped_out: bool = False
    authorities: bool | None = None
    """None leaves it to the judge, who goes by the opponents."""


def report(club: Club, told: Sequence[Told], drawn: bool = False) -> Post:
    """Raises `Refusal`, with the way on, if these warbands' report awaits this player already."""
    warbands = [club.mine() if side.user_id is None else club.theirs(side.user_id) for side in told]
    ids = [warband.id for warband in warbands]
    for battle in club.books.battles.open():
        if set(parties(club, battle)) == set(ids) and not (
            battle.reporter_id == club.mine().id or my_side(club, battle).agreed
        ):
            raise _reported_already(club, battle, dict(zip(ids, told, strict=True)), drawn)
    return _file(club, warbands, told, drawn)


def _reported_already(club: Club, first: Battle, told: Mapping[int, Told], drawn: bool) -> Refusal:
    sides = [*(_packed(id, side) for id, side in told.items()), "0", "0"][:4]
    won = f"{club.warband(first.winner_id)} won" if first.winner_id else "no winner"
    deeds = [
        f"{club.warband(side.warband_id)}: {', '.join(words)}"
        for side in club.books.sides.of(first.id)
        if (words := conduct_words(side.conduct))
    ]
    return Refusal(
        f"{club.warband(first.reporter_id)} has reported a game between you already, as battle"
        f" {first.id} ({'; '.join(['a draw' if first.drawn else won, *deeds])}). Is it this one?",
        club.link_to(Kind.BATTLE, first.id),
        [
            Step(f"Confirm battle {first.id}", "agree", ("battle", first.id, first.revision)),
            Step("No, another game", "battle-another", (drawn, *sides)),
        ],
    )


_FLAGS = {"y": True, "n": False, "u": None}


def _packed(warband_id: int, side: Told) -> str:
    """Short enough for a button's id."""
    facts = side.won, side.ambush, side.wiped_out, side.authorities
    return f"{warband_id}-{''.join(next(k for k, v in _FLAGS.items() if v is f) for f in facts)}"


def report_another(club: Club, drawn: bool, packed: Sequence[str]) -> Post:
    """The report that `report` held back, now that its player says it is a second game."""
    sides = [side.split("-") for side in packed if side != "0"]
    warbands = [club.warband(int(id)) for id, _ in sides]
    if warbands[0] is not club.mine() or any(warband.retired for warband in warbands):
        raise Refusal("That button is out of date. Use /battle report again.")
    told = [
        Told(None, won == "y", ambush == "y", wiped_out == "y", _FLAGS[authorities])
        for _, (won, ambush, wiped_out, authorities) in ((id, tuple(f)) for id, f in sides)
    ]
    return _file(club, warbands, told, drawn)


def _file(club: Club, warbands: Sequence[Warband], told: Sequence[Told], drawn: bool) -> Post:
    mine = club.mine()
    if len({warband.id for warband in warbands}) < len(warbands):
        raise Refusal("A battle is between different warbands. Name each opponent once.")
    winners = [warband for warband, side in zip(warbands, told, strict=True) if side.won]
    if len(winners) + drawn > 1:
        raise Refusal("The result and the winner disagree. Give one or the other.")
    if sum(b.reporter_id == mine.id for b in club.books.battles.open()) >= limits.MOST_OPEN_REPORTS:
        raise Refusal("Too many of your reports await an answer. /duel list shows them.")
    battle = Battle(mine.id, club.now, club.here, winners[0].id if winners else None, drawn)
    battle.duplicate_of = _likely_duplicate(club, warbands)
    club.books.battles.add(battle)
    # An authority that laid the ambush did the attacking.
    attacked = [
        w
        for w, s in zip(warbands, told, strict=True)
        if is_authority(w, club.settings) and not s.ambush
    ]
    for warband, side in zip(warbands, told, strict=True):
        foes = [foe for foe in warbands if foe is not warband]
        lawless = side.authorities
        if lawless is None:
            lawless = any(foe in attacked for foe in foes)
        conduct = Conduct(side.ambush, side.wiped_out, lawless, wizards(club, warband))
        carried = _carried(club, warband, foes)
        row = Side(battle.id, warband.id, conduct, warband.standing, club.new_seed(), carried)
        club.books.sides.add(replace(row, earlier_scenarios=warband.earlier_scenarios))
        reliance.on_standing(club, battle.cause, warband.id, warband.standing)
        reliance.on_heroes(club, battle.cause, carried.missing)
    club.log(f"Battle {battle.id} is reported: {', '.join(map(str, warbands))}.")
    return agreement.propose(club, Kind.BATTLE, battle.id, mine.id)


def _carried(club: Club, warband: Warband, foes: Sequence[Warband]) -> Carried:
    heroes = lookups.living(club, warband.id)
    missing = tuple(w.id for w in heroes if games_to_miss(club, w))
    everyone = whole.warriors(club, warband.id)
    fought = {w.id: w for w in everyone if w.status is Status.ACTIVE and w.id not in missing}
    wanted = warband.standing is Standing.OUTLAW
    claimable = fought | {w.id: w for w in (_struck_off_lately(club, warband) if wanted else ())}
    return Carried(
        missing,
        tuple(w.id for w in heroes if w.rest_until > club.now),
        tuple(fear.id for fear in fears_between(club, warband, foes) if fear.hero_id in fought),
        tuple(
            Fielded(
                id,
                price=bounty_price(w.hero, warband.type, club.catalogue),
                unpriced=unpriced(w.hero, club.catalogue),
                count=w.count or 1,
            )
            if wanted
            else Fielded(id, count=w.count or 1)
            for id, w in claimable.items()
        ),
        whole.rating_of(club, warband),
        spent_by_a_battle(warband.lingering, (foe.type for foe in foes)),
        club.books.changes.next_id(),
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
