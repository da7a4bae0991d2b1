"""Battles played at the table: reported by one side, confirmed by the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import changing, without
from bot.campaign.club import DAY, Club, Refusal
from bot.campaign.events import agreement, kinds, reliance
from bot.campaign.roster import mends, whole
from bot.store.campaigns import Settings
from bot.store.duelling import Fear
from bot.store.games import Battle, Carried, Fielded, Side
from bot.store.posts import Post
from bot.store.records import Cause, Kind, Origin, Stage, Step
from bot.store.roster import Warband, Warrior
from bot.telling.watch import conduct_words
from rules.catalogue import bounty_price, find_type, unpriced
from rules.injuries import Status
from rules.postbattle.lingering import spent_by_a_battle
from rules.watch import WATCHMEN_PAY, Conduct, Standing, income_kept, renegade_wizards


@dataclass(frozen=True)
class Told:
    """One side of a report. `user_id` is None for the reporter."""

    user_id: int | None
    won: bool = False
    ambush: bool = False
    wiped_out: bool = False
    authorities: bool | None = None
    """None leaves it to the judge, who goes by the opponents."""


def is_authority(warband: Warband, settings: Settings | None = None) -> bool:
    hunters_count = settings is None or settings.witch_hunters_are_authorities
    kind = find_type(warband.type) if hunters_count else None
    return warband.standing is Standing.WATCHMEN or bool(kind and kind.key == "witch_hunters")


def wizards(club: Club, warband: Warband) -> int:
    if warband.wizards is not None:
        return warband.wizards
    present = lookups.on_roster(club, warband.id)
    return renegade_wizards(present, warband.type)


def fears_between(club: Club, warband: Warband, foes: Sequence[Warband]) -> list[Fear]:
    own = {warrior.id for warrior in lookups.living(club, warband.id)}
    feared = {warrior.id for foe in foes for warrior in lookups.living(club, foe.id)}
    unspent = club.books.fears.spent_in(None)
    return [fear for fear in unspent if fear.hero_id in own and fear.feared_id in feared]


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


def games_to_miss(club: Club, warrior: Warrior) -> int:
    """Less those that he sat out already, in games that are reported but not yet confirmed."""
    if not warrior.misses:
        return 0
    sides = (
        side for battle in club.books.battles.open() for side in club.books.sides.of(battle.id)
    )
    return max(0, warrior.misses - sum(warrior.id in side.carried.missing for side in sides))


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
            Fielded(id, bounty_price(w.hero, warband.type), unpriced(w.hero), w.count or 1)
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


def parties(club: Club, battle: Battle) -> list[int]:
    return [side.warband_id for side in club.books.sides.of(battle.id)]


def move_to(club: Club, battle: Battle, state: Stage) -> Post:
    battle.state = state
    card = club.card(Kind.BATTLE, club.books.battles.save(battle).id)
    for event in kinds.events():
        event.follow(club, battle)
    return card


def side_of(club: Club, battle: Battle, warband_id: int) -> Side:
    for side in club.books.sides.of(battle.id):
        if side.warband_id == warband_id:
            return side
    raise Refusal(f"{club.warband(warband_id)} did not fight in battle {battle.id}.")


def opponents(club: Club, side: Side) -> list[Side]:
    return [other for other in club.books.sides.of(side.battle_id) if other is not side]


def my_side(club: Club, battle: Battle) -> Side:
    for side in club.books.sides.of(battle.id):
        if club.acts_for(side.warband_id):
            return side
    hint = "/organiser settle decides one." if club.is_organiser else "/battle report enters yours."
    raise Refusal(f"You did not fight in battle {battle.id}. {hint}")


def unconfirmed(club: Club, battle_id: int, revision: int | None = None) -> Battle:
    agreement.unsettled(club, Kind.BATTLE, battle_id, revision)
    return club.books.battles.get(battle_id)


def confirmed(club: Club, battle_id: int) -> Battle:
    battle = club.books.battles.get(battle_id)
    if battle.state is not Stage.SETTLED:
        how = "must be confirmed first" if battle.state.open else "no longer stands"
        raise Refusal(f"Battle {battle.id} {how}.")
    return battle


def confirm(club: Club, battle_id: int, revision: int) -> Post:
    return agreement.confirm(club, Kind.BATTLE, battle_id, revision)


def amend(
    club: Club, battle_id: int, revision: int, winner: int | None, facts: Mapping[int, Conduct]
) -> Post:
    """`winner` is a warband, 0 for a draw, or None for not stated."""
    battle: Battle = agreement.to_amend(club, Kind.BATTLE, battle_id, revision)
    sides = club.books.sides.of(battle.id)
    conduct = conduct_as_amended(club, battle, winner, facts)
    before = battle.winner_id, battle.drawn, [side.conduct for side in sides]
    battle.winner_id, battle.drawn = winner or None, winner == 0
    for side in sides:
        side.conduct = conduct[side.warband_id]
        club.books.sides.save(side)
    if before == (battle.winner_id, battle.drawn, [side.conduct for side in sides]):
        raise Refusal("That changes nothing. If the report is right, press Confirm.")
    battle.revision += 1
    return agreement.amended(club, Kind.BATTLE, battle.id)


def conduct_as_amended(
    club: Club, battle: Battle, winner: int | None, facts: Mapping[int, Conduct]
) -> dict[int, Conduct]:
    if winner and winner not in parties(club, battle):
        raise Refusal("The winner must be one of the warbands that fought.")
    was = {side.warband_id: side.conduct for side in club.books.sides.of(battle.id)}
    now = {id: replace(facts.get(id, old), wizards=old.wizards) for id, old in was.items()}
    for id in now:
        lawmen = [
            other
            for other in now
            if other != id and is_authority(club.warband(other), club.settings)
        ]
        # As in a report, authorities who turn out to have laid the ambush did the attacking.
        if all(now[o].ambush for o in lawmen) and not all(was[o].ambush for o in lawmen):
            now[id] = replace(now[id], authorities=now[id].authorities > was[id].authorities)
    return now


def dispute(club: Club, battle_id: int) -> Post:
    return agreement.dispute(club, Kind.BATTLE, battle_id, None)


def withdraw(club: Club, battle_id: int) -> Post:
    return agreement.withdraw(club, Kind.BATTLE, battle_id)


def time_is_up(club: Club, battle_id: int) -> None:
    if club.books.battles.get(battle_id).state is not Stage.SETTLED:
        agreement.time_is_up(club, Kind.BATTLE, battle_id)
    elif club.campaign.in_server:
        club.card(Kind.BATTLE, battle_id)  # accusations have closed


def rule(club: Club, battle_id: int, uphold: bool, reason: str) -> Post:
    return agreement.decide(club, Kind.BATTLE, battle_id, uphold, reason)


def count(club: Club, battle: Battle) -> Post:
    """Make an agreed report count: a scenario fought, games missed, Fear spent, Watchmen paid."""
    sides = club.books.sides.of(battle.id)
    for side in sides:
        side.counts = side.agreed = True
        if side.standing is Standing.WATCHMEN and any(s.standing is Standing.OUTLAW for s in sides):
            side.pay = WATCHMEN_PAY
            purse = gold.treasury(side.warband_id)
            gold.move(club, gold.OUTSIDE, purse, side.pay, battle.cause, "Watchmen's pay")
        club.books.sides.save(side)
        reliance.on_heroes(club, battle.cause, side.carried.missing)
        for warrior in lookups.living(club, side.warband_id):
            with changing(club, warrior, battle.cause):
                warrior.misses -= warrior.misses > 0 and warrior.id in side.carried.missing
                if warrior.id in side.carried.resting:
                    warrior.rest_until = 0
        with changing(club, warband := club.warband(side.warband_id), battle.cause):
            warband.lingering = without(warband.lingering, side.carried.lingering)
        for fear in club.books.fears.spent_in(None):
            if fear.id in side.carried.fears:
                fear.spent_in = battle.id
                club.books.fears.save(fear)
    battle.due_at, battle.threshold = club.expiry, club.settings.outlawed_at
    club.books.set_deadline(Kind.BATTLE, battle.id, battle.due_at)
    card = move_to(club, battle, Stage.SETTLED)
    club.log(f"Battle {battle.id} is confirmed.")
    text = f"Battle {battle.id} is confirmed. Count your dead; the Watch is listening."
    onward = Step("Aftermath", "aftermath", (battle.id,))
    away = [id for id in parties(club, battle) if not club.acts_for(id)]
    club.nudge(card, text, away, steps=[onward])
    return card


def income_form(club: Club, battle_id: int) -> Side:
    side = my_side(club, confirmed(club, battle_id))
    aftermath = club.books.aftermaths.of(battle_id, side.warband_id)
    if aftermath and aftermath.result:
        raise Refusal(
            f"Your aftermath has counted the income of battle {battle_id}.",
            steps=[Step("Correct it", "after-correct", (aftermath.id,))],
        )
    return side


def enter_income(club: Club, battle_id: int, earned: int) -> str:
    side = income_form(club, battle_id)
    side.earned = limits.checked_gold(earned, "income")
    pay_income(club, side)
    cut = f", halved to {side.kept} gc as an outlaw's" if side.halved else ""
    text = f"{club.mine()} earned {earned} gc in battle {battle_id}{cut}."
    club.log(text)
    return text


def enter_income_with_care(club: Club, battle_id: int, earned: int) -> tuple[str, list[Step]]:
    """As `enter_income`, with a mend on offer if the gold may have been counted already."""
    text = enter_income(club, battle_id, earned)
    gold.square(club)
    doubt, steps = mends.income_in_twice(club, income_form(club, battle_id))
    return text + doubt, steps


def pay_income(club: Club, side: Side) -> None:
    """Bring what was paid into line with what is due, whichever of the two last changed."""
    due = income_kept(side.earned or 0, side.halved)
    memo = "income, halved" if side.halved else "income"
    purse, cause = gold.treasury(side.warband_id), Cause.of(Kind.BATTLE, side.battle_id)
    gold.move(club, gold.OUTSIDE, purse, due - side.kept, cause, memo, again=True)
    if side.halved and due != side.kept:
        why = f": the {side.earned} gc earned is halved for an outlaw"
        club.why_gold_moved[side.warband_id, cause] = why
    moved, side.kept = due != side.kept, due
    if moved and (row := club.books.aftermaths.of(side.battle_id, side.warband_id)) and row.result:
        whole.take_stock(club, row)
    club.books.sides.save(side)
    club.card(Kind.BATTLE, side.battle_id)
