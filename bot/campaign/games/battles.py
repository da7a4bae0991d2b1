"""Battles played at the table: reported by one side, confirmed by the rest."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.campaign import gold, lookups
from bot.campaign.changes import changing, without
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, kinds, reliance
from bot.store.campaigns import Settings
from bot.store.duelling import Fear
from bot.store.games import Battle, Side
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband, Warrior
from rules.catalogue import find_type
from rules.watch import WATCHMEN_PAY, Conduct, Standing, renegade_wizards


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


def games_to_miss(club: Club, warrior: Warrior) -> int:
    """Less those that he sat out already, in games that are reported but not yet confirmed."""
    if not warrior.misses:
        return 0
    sides = (
        side for battle in club.books.battles.open() for side in club.books.sides.of(battle.id)
    )
    return max(0, warrior.misses - sum(warrior.id in side.carried.missing for side in sides))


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


def confirmed(club: Club, battle_id: int) -> Battle:
    battle = club.books.battles.get(battle_id)
    if battle.state is not Stage.SETTLED:
        how = "must be confirmed first" if battle.state.open else "no longer stands"
        raise Refusal(f"Battle {battle.id} {how}.")
    return battle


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


def time_is_up(club: Club, battle_id: int) -> None:
    if club.books.battles.get(battle_id).state is not Stage.SETTLED:
        agreement.time_is_up(club, Kind.BATTLE, battle_id)
    elif club.campaign.in_server:
        club.card(Kind.BATTLE, battle_id)  # accusations have closed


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
