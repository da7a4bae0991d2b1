"""All that a duel's card shows."""

from dataclasses import dataclass, field

from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import _fear, _held_up, champion, duels, one_paid_duel, stances
from bot.campaign.roster import new_captains
from bot.campaign.views import RequestView, Waiting, Warbands, named, request_on, waiting
from bot.store.betting import Bet, PriceBet
from bot.store.duelling import OFFERS, Bout, Duel, DuelState
from bot.store.records import Kind
from bot.store.roster import Warband, Warrior
from rules.lists import Rule, Word, rules_of
from rules.stances import Stance


@dataclass(frozen=True)
class DuelView:
    """A duel, and what its two cards show besides."""

    duel: Duel
    warbands: Warbands
    bets: list[Bet]
    bout: Bout | None
    takes_bets: bool
    spared_fear: str | None
    """Why declining would bring no Fear, if it would not."""
    leaderless: list[int]
    """The warbands that it left with nobody to lead them."""
    waiting: Waiting | None = None
    price_bets: list[PriceBet] = field(default_factory=list)
    captain_fees: dict[int, int] = field(default_factory=dict, kw_only=True)
    """What a new captain costs each of the leaderless."""
    heroes: list[Warrior] = field(default_factory=list)
    """As they are now."""
    champion: int | None = None
    """The side that holds the title."""
    beats_left: int = 0
    """How much of its result is still to be told."""
    honour: tuple[int, ...] = ()
    """The sides that earn nothing from it but the stakes."""
    watchmen: list[Warband] = field(default_factory=list)
    """Those who may yet volunteer for a trial."""
    request: RequestView | None = None
    """To call off a duel at the table."""
    duty_from: float | None = None
    """The time from which refusing it would cost the champion his title, if it would."""
    duty_binds: bool = False
    """Whether that time has come."""
    injury_rules: list[tuple[int, Rule]] = field(default_factory=list)
    """Each rule, with its owner's side, that could change an injury that he rolled."""
    waits_for: list[Warband] = field(default_factory=list)
    """Those whose unfinished aftermaths keep it from being fought, now that it is due."""


def duel(club: Club, duel_id: int) -> DuelView:
    """What the card of this duel, or of its result, shows."""
    row = club.books.duels.get(duel_id)
    bout = club.books.bouts.of(duel_id)
    bets = club.books.bets.on(duel_id)
    price_bets = club.books.price_bets.on(duel_id)
    backers = [bet.warband_id for bet in bets] + [bet.warband_id for bet in price_bets]
    duty_from = champion.duty_from(club, row)
    leaderless = _left_leaderless(club, row, bout) if bout else []
    return DuelView(
        duel=row,
        warbands=named(club, [*row.warbands, *backers]),
        bets=bets,
        bout=bout,
        takes_bets=duels.takes_bets(row),
        spared_fear=_fear.spared_fear(club, row) if row.state in OFFERS else None,
        leaderless=leaderless,
        captain_fees={id: new_captains.fee(club.warband(id), club.catalogue) for id in leaderless},
        waiting=waiting(club, Kind.DUEL, duel_id) if row.report else None,
        request=request_on(club, Kind.DUEL, duel_id) if row.state is DuelState.TABLE else None,
        price_bets=price_bets,
        heroes=[club.books.heroes.get(id) for id in row.heroes],
        champion=None if bout else _champions_side(club, row),
        honour=row.honour if bout else one_paid_duel.unpaid_sides(club, row),
        duty_from=duty_from,
        duty_binds=duty_from is not None and duty_from <= club.now,
        injury_rules=_injury_rules(club, row, bout) if bout else [],
        waits_for=[club.warband(each.warband_id) for each in _held_up.by(club, row)],
    )


def _injury_rules(club: Club, row: Duel, bout: Bout) -> list[tuple[int, Rule]]:
    """The judge does not apply these, since a duel knows neither a hero's past nor his comrades."""
    found = []
    for side, fate in enumerate(bout.outcome.fates):
        if not fate.injuries:
            continue
        duellist = row.terms.side(side)
        for rule in rules_of(duellist.hero, duellist.warband_type, club.catalogue):
            if any(effect.word is Word.INJURY_RESULT for effect in rule.effects):
                found.append((side, rule))
    return found


def _left_leaderless(club: Club, row: Duel, bout: Bout) -> list[int]:
    """The warbands that lost their hero for good, and have nobody to lead them."""
    return [
        warband_id
        for warband_id, fate in zip(row.warbands, bout.outcome.fates, strict=False)
        if fate.status.gone and new_captains.wanted_by(club, club.warband(warband_id))
    ]


def _champions_side(club: Club, row: Duel) -> int | None:
    if row.practice:
        return None
    holder = champion.holder(club)
    if holder is None or holder.id not in row.heroes:
        return None
    return row.heroes.index(holder.id)


@dataclass(frozen=True)
class Scouting:
    """What a duel's Details show this visitor, besides its terms."""

    duel: Duel
    picked_before: list[tuple[Warband, list[Stance]]]
    my_side: int | None
    """None for anyone but its two players."""


def scouting(club: Club, duel_id: int) -> Scouting:
    """The duel, and the stances that each of its players has picked in earlier ones."""
    row = club.books.duels.get(duel_id)
    players = row.warbands if row.terms.with_stances else ()
    return Scouting(
        duel=row,
        picked_before=[(club.warband(id), stances.picked_before(club, id)) for id in players],
        my_side=next((side for side, id in enumerate(row.warbands) if club.acts_for(id)), None),
    )


def fought(club: Club, duel_id: int) -> DuelView:
    """As `duel`, but raises `Refusal` until it has been fought."""
    view = duel(club, duel_id)
    if view.bout is None:
        raise Refusal(f"Duel {duel_id} has not been fought, so its dice are still sealed.")
    return view
