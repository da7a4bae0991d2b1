"""A warband and its battle, put as the rules of the sequence need them."""

from collections import Counter
from dataclasses import replace

from bot.campaign import changes, gold, lookups
from bot.campaign.club import Club
from bot.campaign.games import battles
from bot.campaign.outlaws import casualties
from bot.campaign.roster import restated, whole
from bot.rosters.roster import MOST_IN_A_GROUP
from bot.store.aftermaths import Aftermath, Answers, Result
from bot.store.games import Battle, Side
from bot.store.records import Kind, Origin
from bot.store.roster import Warrior
from bot.telling.given_names import a_name_for
from rules import RULES_VERSION
from rules.injuries import Status
from rules.postbattle import scenarios
from rules.postbattle.advances import MOST_ADVANCES
from rules.postbattle.band import Band, Foe, Game, Member
from rules.postbattle.casualties import marked_as_fallen
from rules.postbattle.experience import underdog_bonus

_SPARE_NAMES = 3
_FIRST_TO_COUNT_RECRUITS = 3  # the rules version


def side_of(club: Club, row: Aftermath) -> Side | None:
    """Its warband's part in the battle. None for advances alone."""
    if row.battle_id is None:
        return None
    return battles.side_of(club, club.books.battles.get(row.battle_id), row.warband_id)


def band_of(
    club: Club, warband_id: int, side: Side | None, rules_version: int = RULES_VERSION
) -> Band:
    """The warband as it is now, whatever has happened to it since the battle."""
    warband = club.warband(warband_id)
    purse = gold.purse(club.books, warband_id)
    income_so_far = side.kept if side else 0
    its_list = club.catalogue.list_named(warband.type)
    hired: Counter[int] = Counter()
    if side and rules_version >= _FIRST_TO_COUNT_RECRUITS:
        hired = _hired_since(club, side)
    return Band(
        name=warband.name,
        type=warband.type,
        members=[
            _member(club, warrior, side, hired[warrior.id])
            for warrior in whole.warriors(club, warband_id)
        ],
        gold=purse.gold - purse.owes - income_so_far,
        shards=warband.shards,
        stash=warband.stash,
        lingering=warband.lingering,
        keeps_a_file=not warband.lives_here,
        rules_version=rules_version,
        own_list=its_list.source if its_list and its_list in club.catalogue.own_lists else "",
        prices=club.catalogue.club,
    )


def _hired_since(club: Club, side: Side) -> Counter[int]:
    """How many models each row of the roster has gained by hiring since the battle's report."""
    hired: Counter[int] = Counter()
    if side.carried.fielded is None:
        return hired
    for change in club.books.changes.to_warband_from(side.warband_id, side.carried.mark):
        if change.hero_id and change.event_kind is Kind.EDIT and change.origin is Origin.EVENT:
            if "enlisted" in change.delta.swaps:
                hired[change.hero_id] += MOST_IN_A_GROUP  # all that it has, however many
            hired[change.hero_id] += change.delta.counts.get("count", 0)
    return +hired


def _how_many_fought(warrior: Warrior, side: Side | None, recruits: int, claimed: int) -> int:
    if side is None or warrior.id in side.carried.missing:
        return 0
    models = warrior.count or 1
    if side.carried.fielded is None:  # format 1 did not record who was there
        return models if warrior.status is Status.ACTIVE else 0
    fielded = sum(each.count for each in side.carried.fielded if each.id == warrior.id)
    return min(models - recruits, fielded - claimed)


def _member(club: Club, warrior: Warrior, side: Side | None, hired: int) -> Member:
    recruits = min(hired, warrior.count or 1)
    claimed = casualties.taken_by_bounties(club, side, warrior) if side else ()
    return Member(
        key=str(warrior.id),
        hero=warrior.hero,
        count=warrior.count,
        fought=_how_many_fought(warrior, side, recruits, len(claimed)),
        status=warrior.status,
        misses=warrior.misses,
        raised=warrior.raised,
        skill_lists=warrior.skill_lists,
        advances_owed=warrior.advances_owed,
        advance_dice=warrior.advance_dice,
        upkeep=warrior.upkeep,
        bounties=claimed,
        recruits=recruits,
    )


def as_warrior(member: Member, warband_id: int) -> Warrior:
    """The row that would hold him. It is not saved."""
    return Warrior(
        warband_id,
        member.hero,
        member.status,
        member.misses,
        count=member.count,
        raised=member.raised,
        skill_lists=member.skill_lists,
        advances_owed=member.advances_owed,
        upkeep=member.upkeep,
        advance_dice=member.advance_dice,
    )


def rating_before(club: Club, side: Side) -> int:
    """A battle stored in format 1 has none, and takes today's."""
    if side.carried.rating is None:
        return whole.rating_of(club, club.warband(side.warband_id))
    return side.carried.rating


def game_of(club: Club, band: Band, warband_id: int, side: Side | None) -> Game:
    """What the sequence needs to know of the battle and the campaign."""
    spare_names = _spare_names(club, band, warband_id)
    if side is None:
        return Game(spare_names=spare_names)
    others = battles.opponents(club, side)
    their_ratings = [rating_before(club, other) for other in others]
    battle = club.books.battles.get(side.battle_id)
    return Game(
        foes=tuple(_foe(club, battle, other.warband_id) for other in others),
        won=warband_id in battle.winners,
        drawn=battle.drawn,
        scenario=battle.scenario,
        warband_id=warband_id,
        underdog=underdog_bonus(rating_before(club, side), their_ratings),
        outlawed=side.halved,
        artefacts_found=club.books.aftermaths.artefacts_found(),
        spare_names=spare_names,
    )


def as_finished(club: Club, result: Result) -> Game:
    """The game that a correction replays: the stored one, and who has moved on since."""
    started = {member.key: member for member in result.start.members}
    fixed = {}
    for member in result.report.band.members:
        warrior = club.books.heroes.get(result.joined.get(member.key) or int(member.key))
        if (warrior.hero.xp, warrior.advances_owed) == (member.hero.xp, member.advances_owed):
            continue
        if result.report.advances_begun is not None:
            fixed[member.key] = result.report.advances_begun.get(member.key, 0)
        elif start := started.get(member.key):  # then he began all that he was owed
            boxes = changes.boxes_between(club, warrior, start.hero.xp, member.hero.xp)
            fixed[member.key] = min(start.advances_owed + boxes, MOST_ADVANCES)
    return replace(result.game, advances_fixed=fixed)


def _spare_names(club: Club, band: Band, warband_id: int) -> tuple[str, ...]:
    """For henchmen who become heroes, so they suit the first group."""
    taken = [str(warrior) for warrior in club.books.heroes.with_henchmen(warband_id)]
    unit = next((member.hero.unit for member in band.members if member.count), "")

    names: list[str] = []
    for _ in range(_SPARE_NAMES):
        names.append(a_name_for("", band.type, [*taken, *names], band.catalogue, unit))
    return tuple(names)


def as_amended(game: Game, battle: Battle) -> Game:
    """A finished aftermath's game, with its foes' results and the scenario as they now are."""
    foes = tuple(replace(foe, won=foe.id in battle.winners) for foe in game.foes)
    return replace(game, foes=foes, drawn=battle.drawn, scenario=battle.scenario)


def _foe(club: Club, battle: Battle, warband_id: int) -> Foe:
    warband = club.warband(warband_id)
    heroes = sorted(lookups.on_roster(club, warband_id), key=lambda hero: not hero.leader)
    answers = _answers_of(club.books.aftermaths.of(battle.id, warband_id))
    fell = map(club.books.heroes.get, map(int, marked_as_fallen(answers)))
    return Foe(
        id=warband.id,
        name=warband.name,
        type=warband.type,
        heroes=tuple(hero.name for hero in heroes),
        won=warband_id in battle.winners,
        told={id: told for id, told in answers.items() if id.startswith(scenarios.WHICH)},
        heroes_out=len([each for each in fell if not (each.is_group or each.hero.hired_sword)]),
    )


def _answers_of(row: Aftermath | None) -> Answers:
    if row is None:
        return {}
    return row.result.answers if row.result else row.answers


def written_in(club: Club, side: Side) -> tuple[bool, int]:
    """Whether its player has raised any experience himself since the report, and how much gold."""
    reported_at = club.books.battles.get(side.battle_id).reported_at
    his = restated.since(club, side.warband_id, at=reported_at, change_id=side.carried.mark)
    return his.raised_experience, max(0, his.gold)
