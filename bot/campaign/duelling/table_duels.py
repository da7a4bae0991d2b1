"""Entering or amending the result of a duel fought with real dice. The other player confirms it."""

from dataclasses import dataclass, replace
from typing import TypeVar

from bot.campaign import limits, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import challenges, duel_state
from bot.campaign.events import agreement
from bot.campaign.outlaws import bounty_prices
from bot.campaign.roster import availability
from bot.campaign.typed_dice import read_dice
from bot.store.duelling import (
    ACCEPTED,
    CHALLENGED,
    CHALLENGER,
    Duel,
    DuelState,
    Offer,
    TableReport,
)
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warrior
from rules.duel import objection
from rules.injuries import Injury, injury_at
from rules.lists import Word
from rules.readings import reading_of
from rules.terms import Result, Terms, Weapon

T = TypeVar("T")
_Dice = tuple[int, ...]
_LONGEST_KEY = 15  # characters that one key of a button can carry


@dataclass(frozen=True)
class TableDuel:
    """A result as its reporter tells it: in every pair he comes first."""

    opponent_id: int
    """The other player. Only `record` reads it, since a card's buttons name the duel."""
    winner: int | None
    """0 for the first hero, 1 for the second, and None for a draw."""
    out_of_action: tuple[bool, bool] | None = None
    """None means the loser, if the weapon or an injury implies it."""
    injury: str = ""
    their_injury: str = ""
    broke_code: tuple[bool, bool] = (False, False)
    crowd_die: int | None = None
    hero: str | None = None
    target: str | None = None
    weapon: Weapon | None = None
    stake: int | None = None


def record(club: Club, told: TableDuel) -> Post:
    """Enter a result. If these heroes have one open already, ask whether this corrects it."""
    duel = _open_duel_meant(club, told) or _without_a_challenge(club, told)
    told_first = duel.warbands.index(club.mine().id)
    if duel.report:
        raise _correction_or_rematch(club, duel, told, told_first)
    return _enter(club, duel, told, told_first)


def correct(club: Club, duel_id: int, revision: int, told: TableDuel) -> Post:
    """Amend a result to what was typed into /duel record. The challenger is first in every pair."""
    duel = result_form(club, duel_id, revision)
    return _enter(club, duel, told, told_first=CHALLENGER)


def result_form(club: Club, duel_id: int, revision: int) -> Duel:
    """The duel, if this visitor may enter or amend its result."""
    duel = duel_state.load(club, duel_id, [DuelState.RECORDED, DuelState.TABLE], revision=revision)
    if duel.report:
        agreement.to_amend(club, Kind.DUEL, duel.id)
    elif not club.acts_for(*duel.warbands):
        raise Refusal("Only the two duellists' players can enter its result.")
    return duel


def enter_result(club: Club, duel_id: int, revision: int, told: TableDuel) -> Post:
    """Enter or amend a result from the card's form. The challenger is first in every pair."""
    duel = result_form(club, duel_id, revision)
    if duel.report:  # the form does not ask who broke the code
        told = replace(told, broke_code=duel.report.broke_code)
    return _enter(club, duel, told, told_first=CHALLENGER)


def loser_fell(club: Club, duel_id: int, revision: int) -> Post:
    """Amend a pistol duel's result to say that its loser went out of action."""
    duel = result_form(club, duel_id, revision)
    assert duel.report
    winner = duel.report.result.winner
    told = TableDuel(
        opponent_id=0,
        winner=winner,
        out_of_action=_only_the_loser(winner),
        crowd_die=duel.report.crowd_die,
    )
    return enter_result(club, duel_id, revision, told)


def _enter(club: Club, duel: Duel, told: TableDuel, told_first: int) -> Post:
    """`told_first` is the side of the duel whose hero comes first in `told`."""
    meant, report = _understood(club, duel, told, told_first)
    if older := duel.report:
        what = f", with a stake of {meant.stake} gc" if meant.stake != duel.stake else ""
        duel.stake = meant.stake
        duel.terms = meant.terms
        duel.report = replace(report, referred=older.referred, marks=older.marks)
        return agreement.amended(club, Kind.DUEL, duel.id, what)
    marks = (club.books.changes.next_id(), club.books.journal.next_id())
    duel.report = replace(report, marks=marks)
    club.log(f"Duel {duel.id}: {club.mine()} enters the result from the table.")
    card = agreement.propose(club, Kind.DUEL, duel.id, club.mine().id)
    if duel.state is DuelState.TABLE:  # its card was posted long ago, and an edit pings nobody
        opponent = duel.warbands[1 - report.side]
        club.nudge(card, f"Please confirm the result of duel {duel.id}.", [opponent])
    return card


def _understood(
    club: Club, duel: Duel, told: TableDuel, told_first: int
) -> tuple[Duel, TableReport]:
    """The duel and result as told. Raises `Refusal` if they are impossible, or entered already."""
    meant = _with_terms_told(club, duel, told)
    report = _report_of(club, meant, told, told_first)
    if meant is duel and duel.report and _same_result(report, duel.report):
        confirm = Step("Confirm", "agree", (Kind.DUEL.value, duel.id, duel.revision))
        raise Refusal(f"That is the result entered as duel {duel.id}.", steps=[confirm])
    return meant, report


def _same_result(report: TableReport, older: TableReport) -> bool:
    return replace(report, side=older.side, referred=older.referred, marks=older.marks) == older


def _correction_or_rematch(club: Club, duel: Duel, told: TableDuel, told_first: int) -> Refusal:
    meant, report = _understood(club, duel, told, told_first)
    step = _correcting_button(meant, report)
    return Refusal(
        f"These two have a result waiting already, as duel {duel.id}, and nothing was changed. If"
        f" yours corrects it, press {step.label}. If it is another duel, record it once duel"
        f" {duel.id} is settled.",
        club.link_to(Kind.DUEL, duel.id),
        [step],
    )


def _correcting_button(duel: Duel, report: TableReport) -> Step:
    """Its keys carry the result, with `-` for nothing. If they cannot, it opens the form."""
    label = f"Correct duel {duel.id}"
    injuries = ["".join(map(str, dice)) or "-" for dice in report.injury_dice]
    if any(len(injury) > _LONGEST_KEY for injury in injuries):
        return Step(label, "table-amend", (duel.id, duel.revision))
    winner = report.result.winner
    flags = (*report.result.out_of_action, *report.broke_code)
    keys: tuple[int | str, ...] = (
        duel.id,
        duel.revision,
        "-" if winner is None else winner,
        "".join("1" if flag else "0" for flag in flags),
        int(report.fall_unsaid),
        *injuries,
        report.crowd_die or 0,
        duel.stake,
        list(Weapon).index(duel.terms.weapon),
    )
    return Step(label, "table-correct", keys)


def _report_of(club: Club, duel: Duel, told: TableDuel, told_first: int) -> TableReport:
    """The result as it is stored, with the challenger first in every pair."""

    def in_order(pair: tuple[T, T]) -> tuple[T, T]:
        return pair if told_first == CHALLENGER else (pair[1], pair[0])

    if duel.terms.to_the_yield and (told.injury or told.their_injury or told.crowd_die):
        raise Refusal(
            f"Duel {duel.id} is to the yield, so it has no injury or crowd's gold. Leave them out."
        )
    fallen = _who_fell(told, duel.terms.weapon)
    injury_dice = in_order(_injury_dice(told, fallen))
    for hero_id, dice in zip(duel.heroes, injury_dice, strict=True):
        _need_second_roll(club, club.books.heroes.get(hero_id), dice)
    winner = told.winner
    if winner is not None and told_first == CHALLENGED:
        winner = 1 - winner
    return TableReport(
        side=CHALLENGED if club.acts_for(duel.b_warband) else CHALLENGER,
        result=Result(winner, in_order(fallen)),
        broke_code=in_order(told.broke_code),
        injury_dice=injury_dice,
        crowd_die=told.crowd_die,
        fall_unsaid=told.out_of_action is None and not any(fallen) and not duel.terms.to_the_yield,
    )


def _only_the_loser(winner: int | None) -> tuple[bool, bool]:
    """For each hero, whether he lost."""
    return winner == 1, winner == 0


def _who_fell(told: TableDuel, weapon: Weapon) -> tuple[bool, bool]:
    if told.out_of_action is not None:
        fallen = told.out_of_action
    elif weapon is Weapon.SWORD or told.injury or told.their_injury:
        fallen = _only_the_loser(told.winner)
    else:
        fallen = (False, False)
    if told.winner is not None and fallen[told.winner]:
        raise Refusal("The winner cannot be out of action. If both fell, it was a draw.")
    if weapon is Weapon.SWORD and fallen != _only_the_loser(told.winner):
        raise Refusal(
            "A sword duel ends with the loser out of action, and nobody else."
            " If it was fought with pistols, give the weapon."
        )
    return fallen


def _injury_dice(told: TableDuel, fallen: tuple[bool, bool]) -> tuple[_Dice, _Dice]:
    first_fell, second_fell = fallen
    first = read_dice(told.injury)
    second = read_dice(told.their_injury)
    if second_fell and not first_fell and not second:
        return (), first  # with one hero down, `injury` is his whichever he is
    if (first and not first_fell) or (second and not second_fell):
        raise Refusal("Only a hero who went out of action rolls for injury. Say who did.")
    return first, second


def _need_second_roll(club: Club, warrior: Warrior, dice: _Dice) -> None:
    has_two_rolls = len(dice) >= 4
    if not dice or has_two_rolls:
        return
    tough = reading_of(availability.duellist(club, warrior)).has(Word.INJURY_REROLL)
    if tough and injury_at(10 * dice[0] + dice[1]) is Injury.DEAD:
        raise Refusal(f"{warrior} is Extra Tough, and re-rolls Dead. Give both rolls: 11 41.")


def _open_duel_meant(club: Club, told: TableDuel) -> Duel | None:
    """The open duel that he is telling of, if there is one."""
    candidates = _open_duels_between(club, told)
    if not candidates:
        return None
    at_the_table = [duel for duel in candidates if duel.state is not DuelState.BETTING]
    if not at_the_table:
        raise Refusal(
            f"Duel {candidates[0].id} is still for the judge's dice. Both press Real dice on its"
            " card first; or, for another duel, name its heroes."
        )
    if len(at_the_table) > 1:
        raise Refusal("You have several duels at the table with them. Name your hero.")
    duel = at_the_table[0]
    if duel.state is DuelState.TABLE and _changes_terms(duel, told):
        raise Refusal(
            f"The weapon and stake of duel {duel.id} are fixed. Leave them out.",
            club.link_to(Kind.DUEL, duel.id),
        )
    return duel


def _open_duels_between(club: Club, told: TableDuel) -> list[Duel]:
    """The two players' accepted or recorded duels that have in them any hero whom he names."""
    mine = club.mine()
    theirs = club.theirs(told.opponent_id)
    named = set()
    if told.hero:
        named.add(lookups.find_hero(club, mine, told.hero).id)
    if told.target:
        named.add(lookups.find_hero(club, theirs, told.target).id)
    return [
        duel
        for duel in club.books.duels.open()
        if (duel.state in ACCEPTED or _entered_already(club, duel, told))
        and not duel.practice
        and set(duel.warbands) == {mine.id, theirs.id}
        and named <= set(duel.heroes)
    ]


def _entered_already(club: Club, duel: Duel, told: TableDuel) -> bool:
    if duel.state is not DuelState.RECORDED:
        return False
    hero = lookups.find_hero(club, club.mine(), told.hero)
    target = lookups.find_hero(club, club.theirs(told.opponent_id), told.target)
    return {hero.id, target.id} == set(duel.heroes)


def _changes_terms(duel: Duel, told: TableDuel) -> bool:
    other_stake = told.stake is not None and told.stake != duel.stake
    other_weapon = told.weapon is not None and told.weapon != duel.terms.weapon
    return other_stake or other_weapon


def _with_terms_told(club: Club, duel: Duel, told: TableDuel) -> Duel:
    """The duel itself, or a copy with the other stake or weapon that he gives.

    No gold moves until both agree to it.
    """
    if duel.state is not DuelState.RECORDED or not _changes_terms(duel, told):
        return duel
    stake = duel.stake if told.stake is None else limits.checked_gold(told.stake, "stake")
    if stake != duel.stake:
        challenges.need_modest(club.settings.largest_stake, stake)
    terms = _fought_with(duel.terms, told.weapon or duel.terms.weapon)
    return replace(duel, stake=stake, terms=terms)


def _without_a_challenge(club: Club, told: TableDuel) -> Duel:
    wish = challenges.Challenge(
        opponent_id=told.opponent_id,
        hero=told.hero,
        target=told.target,
        offer=Offer(stake=told.stake or 0),
    )
    duel = challenges.draw_up(club, wish, DuelState.RECORDED)
    duel.terms = _fought_with(duel.terms, told.weapon or Weapon.SWORD)
    bounty_prices.note_outlaws(club, duel)
    return duel


def _fought_with(terms: Terms, weapon: Weapon) -> Terms:
    terms = replace(terms, weapon=weapon)
    if why := objection(terms):
        raise Refusal(f"That weapon cannot have been used: {why}. Check the weapon option.")
    return terms
