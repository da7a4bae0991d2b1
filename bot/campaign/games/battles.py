"""Battles played at the table: reported by one side, confirmed by the rest."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import changing, without
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement, kinds, reliance
from bot.store.campaigns import Settings
from bot.store.duelling import Fear
from bot.store.games import Battle, Particulars, Side
from bot.store.posts import Post
from bot.store.records import Kind, Stage, Step
from bot.store.roster import Warband, Warrior
from rules.league import scenarios
from rules.lists import BUNDLED, Catalogue
from rules.names import key
from rules.watch import WATCHMEN_PAY, Conduct, Standing, renegade_wizards


def is_authority(
    warband: Warband, settings: Settings | None = None, catalogue: Catalogue = BUNDLED
) -> bool:
    """Whether attacking this warband counts against one with the Watch."""
    if warband.standing is Standing.WATCHMEN:
        return True
    if settings and not settings.witch_hunters_are_authorities:
        return False
    its_list = catalogue.list_named(warband.type)
    return its_list is not None and its_list.authority


def attacks_the_law(
    club: Club, warband_id: int, ambushed: Mapping[int, bool], winners: Collection[int]
) -> bool:
    """Whether the judge assumes that this warband attacked the authorities in a game.

    `ambushed` says of each warband in it whether it laid an ambush. An authority that did was the
    attacker, and one that shares this warband's win was on its side.
    """
    its_side = winners if warband_id in winners else [warband_id]
    return any(
        is_authority(club.warband(id), club.settings, club.catalogue)
        for id, laid_one in ambushed.items()
        if id not in its_side and not laid_one
    )


def wizards(club: Club, warband: Warband) -> int:
    """Its renegade wizards: the organiser's count if he gave one, or else the roster's."""
    if warband.wizards is not None:
        return warband.wizards
    present = lookups.on_roster(club, warband.id)
    return renegade_wizards(present, warband.type, club.catalogue)


def fears_between(club: Club, warband: Warband, foes: Sequence[Warband]) -> list[Fear]:
    """The unspent Fears that this warband's heroes have of any hero of these foes."""
    own = {warrior.id for warrior in lookups.living(club, warband.id)}
    feared = {warrior.id for foe in foes for warrior in lookups.living(club, foe.id)}
    unspent = club.books.fears.spent_in(None)
    return [fear for fear in unspent if fear.hero_id in own and fear.feared_id in feared]


def games_to_miss(club: Club, warrior: Warrior) -> int:
    """The games that he must still miss, less those he sat out that are not yet confirmed."""
    if not warrior.misses:
        return 0
    sat_out = [
        side
        for battle in club.books.battles.open()
        for side in club.books.sides.of(battle.id)
        if warrior.id in side.carried.missing and not battle.walkover
    ]
    return max(0, warrior.misses - len(sat_out))


def parties(club: Club, battle: Battle) -> list[int]:
    """The warbands that fought it, the reporter's first."""
    return [side.warband_id for side in club.books.sides.of(battle.id)]


def move_to(club: Club, battle: Battle, state: Stage) -> Post:
    """Save the battle in this state, and let every event that hangs on it follow."""
    battle.state = state
    card = club.card(Kind.BATTLE, club.books.battles.save(battle).id)
    for event in kinds.events():
        event.follow(club, battle)
    return card


def side_of(club: Club, battle: Battle, warband_id: int) -> Side:
    """This warband's side of the battle. Refuses one that did not fight in it."""
    for side in club.books.sides.of(battle.id):
        if side.warband_id == warband_id:
            return side
    raise Refusal(f"{club.warband(warband_id)} did not fight in battle {battle.id}.")


def opponents(club: Club, side: Side) -> list[Side]:
    """The other sides of the same battle."""
    return [other for other in club.books.sides.of(side.battle_id) if other is not side]


def my_side(club: Club, battle: Battle) -> Side:
    """The visitor's side of the battle. Refuses one who did not fight in it."""
    for side in club.books.sides.of(battle.id):
        if club.acts_for(side.warband_id):
            return side
    hint = "/organiser settle decides one." if club.is_organiser else "/battle report is for yours."
    raise Refusal(f"You did not fight in battle {battle.id}. {hint}")


def settled(club: Club, battle_id: int) -> Battle:
    """The battle, if every player has confirmed it and it still stands."""
    battle = club.books.battles.get(battle_id)
    if battle.state is not Stage.SETTLED:
        how = "must be confirmed first" if battle.state.open else "was withdrawn or cancelled"
        raise Refusal(f"Battle {battle.id} {how}.")
    return battle


def confirmed(club: Club, battle_id: int) -> Battle:
    """As `settled`, for what follows only a game that was played."""
    battle = settled(club, battle_id)
    if battle.walkover:
        raise Refusal(f"Battle {battle.id} was a walkover. It gives only league points.")
    return battle


def scenario_named(typed: str) -> str:
    """A scenario's name, spelt as the tables spell it if it is in them. It may be empty."""
    if not typed.strip():
        return ""
    name = limits.checked_text(typed, "scenario")
    return next((known for known in scenarios() if key(known) == key(name)), name)


def need_possible(battle: Battle, players: Sequence[int]) -> None:
    """Refuse a result that no game between these warbands can have."""
    if not set(battle.winners) <= set(players):
        raise Refusal("The winner must be one of the warbands that fought.")
    if battle.walkover and (len(players) > 2 or not battle.winner_id):
        raise Refusal(
            "A walkover is between two warbands, and the one that came wins. Of three or four,"
            " report the game of those who came."
        )
    if battle.ally_id and battle.winner_id in (None, battle.ally_id):
        raise Refusal("An ally shares the win of another warband. Say which one won.")
    if battle.ally_id and len(players) < 3:
        raise Refusal("Allies need somebody to beat. Name a third player, or report a draw.")


def result_words(club: Club, battle: Battle) -> str:
    """Such as `Reavers and Crows won`, or `a draw`."""
    if not battle.winners:
        return "a draw" if battle.drawn else "no winner"
    winners = " and ".join(str(club.warband(id)) for id in battle.winners)
    return f"{winners} won by a walkover" if battle.walkover else f"{winners} won"


def as_amended(
    club: Club, battle: Battle, winner: int | None, particulars: Particulars | None
) -> Battle:
    """A copy of the report with this result. What is not given stays, as far as it can.

    `winner` is a warband, 0 for a draw, or None for not stated.
    """
    if particulars is None:
        particulars = battle.particulars if winner == battle.winner_id else Particulars()
    new = replace(
        battle,
        winner_id=winner or None,
        drawn=winner == 0,
        ally_id=particulars.ally_id,
        walkover=particulars.walkover,
        scenario=scenario_named(particulars.scenario) or battle.scenario,
    )
    if set(new.winners) == set(battle.winners):  # it is no change to name two allies in turn
        new.winner_id = battle.winner_id
        new.ally_id = battle.ally_id
    need_possible(new, parties(club, battle))
    return new


def take_result(battle: Battle, amended: Battle) -> None:
    """Give the stored report the result of a copy from `as_amended`, as a new revision."""
    battle.winner_id = amended.winner_id
    battle.drawn = amended.drawn
    battle.ally_id = amended.ally_id
    battle.walkover = amended.walkover
    battle.scenario = amended.scenario
    battle.revision += 1


def amend(
    club: Club,
    battle_id: int,
    revision: int,
    winner: int | None,
    facts: Mapping[int, Conduct],
    particulars: Particulars | None = None,
) -> Post:
    """Change a report that is not yet confirmed, as `as_amended` does, and ask the others anew."""
    battle: Battle = agreement.to_amend(club, Kind.BATTLE, battle_id, revision)
    sides = club.books.sides.of(battle.id)
    amended = as_amended(club, battle, winner, particulars)
    conduct = conduct_as_amended(club, battle, winner, facts, amended.winners)
    if amended == battle and all(side.conduct == conduct[side.warband_id] for side in sides):
        raise Refusal("That changes nothing. If the report is right, press Confirm.")
    take_result(battle, amended)
    for side in sides:
        side.conduct = conduct[side.warband_id]
        club.books.sides.save(side)
    return agreement.amended(club, Kind.BATTLE, battle.id)


def conduct_as_amended(
    club: Club,
    battle: Battle,
    winner: int | None,
    facts: Mapping[int, Conduct],
    winners: Collection[int] = (),
) -> dict[int, Conduct]:
    """What each warband did, once these facts and `winners` replace those of the report."""
    if winner and winner not in parties(club, battle):
        raise Refusal("The winner must be one of the warbands that fought.")
    was = {side.warband_id: side.conduct for side in club.books.sides.of(battle.id)}
    now = {id: replace(facts.get(id, old), wizards=old.wizards) for id, old in was.items()}
    ambushed_before = {id: conduct.ambush for id, conduct in was.items()}
    ambushed_now = {id: conduct.ambush for id, conduct in now.items()}
    for id in now:
        # What the judge assumed goes when his grounds for it go.
        assumed = was[id].authorities and attacks_the_law(club, id, ambushed_before, battle.winners)
        if assumed and not attacks_the_law(club, id, ambushed_now, winners):
            now[id] = replace(now[id], authorities=False)
    return now


def time_is_up(club: Club, battle_id: int) -> None:
    """Its deadline has come: the one for an answer or, once confirmed, for accusations."""
    if club.books.battles.get(battle_id).state is not Stage.SETTLED:
        agreement.time_is_up(club, Kind.BATTLE, battle_id)
    elif club.campaign.in_server:
        club.card(Kind.BATTLE, battle_id)  # accusations have closed


def count(club: Club, battle: Battle) -> Post:
    """Make an agreed report count: a scenario fought, games missed, Fear spent, Watchmen paid."""
    if battle.walkover:
        return _count_a_walkover(club, battle)
    sides = club.books.sides.of(battle.id)
    against_outlaws = any(side.standing is Standing.OUTLAW for side in sides)
    for side in sides:
        side.counts = True
        side.agreed = True
        if side.standing is Standing.WATCHMEN and against_outlaws:
            side.pay = WATCHMEN_PAY
            purse = gold.treasury(side.warband_id)
            gold.move(
                club, gold.OUTSIDE, purse, side.pay, battle.cause, "Watchmen's pay", again=True
            )
        club.books.sides.save(side)
        _use_up_what_it_carried(club, battle, side)
    battle.due_at = club.expiry
    battle.threshold = club.settings.outlawed_at
    club.books.set_deadline(Kind.BATTLE, battle.id, battle.due_at)
    card = move_to(club, battle, Stage.SETTLED)
    club.log(f"Battle {battle.id} is confirmed.")
    text = f"Battle {battle.id} is confirmed. Press Aftermath for injuries and income."
    onward = Step("Aftermath", "aftermath", (battle.id,))
    others = [id for id in parties(club, battle) if not club.acts_for(id)]
    club.nudge(card, text, others, steps=[onward])
    return card


def _count_a_walkover(club: Club, battle: Battle) -> Post:
    """Its sides do not count, so nothing but the league sees it."""
    for side in club.books.sides.of(battle.id):
        side.agreed = True
        club.books.sides.save(side)
    battle.due_at = 0
    card = move_to(club, battle, Stage.SETTLED)
    text = f"Battle {battle.id} is confirmed: {result_words(club, battle)}."
    club.log(text)
    club.tell_others(card, text, parties(club, battle))
    return card


def _use_up_what_it_carried(club: Club, battle: Battle, side: Side) -> None:
    """Serve the missed games, end the rests, and spend the Fear and finds of one warband."""
    carried = side.carried
    reliance.on_heroes(club, battle.cause, carried.missing)
    for warrior in map(club.books.heroes.get, dict.fromkeys((*carried.missing, *carried.resting))):
        if warrior.status.gone:
            continue
        with changing(club, warrior, battle.cause):
            if warrior.misses > 0 and warrior.id in carried.missing:
                warrior.misses -= 1
            if warrior.id in carried.resting:
                warrior.rest_until = 0
    warband = club.warband(side.warband_id)
    with changing(club, warband, battle.cause):
        warband.lingering = without(warband.lingering, carried.lingering)
    for fear in club.books.fears.spent_in(None):
        if fear.id in carried.fears:
            fear.spent_in = battle.id
            club.books.fears.save(fear)
