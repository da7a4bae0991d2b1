"""Binding two heroes to a duel, and settling it: heroes, stakes, bets and bounties together."""

from dataclasses import replace
from functools import partial

from bot.campaign import flavour, gold
from bot.campaign.betting import pools, punters
from bot.campaign.changes import applied, changing, difference
from bot.campaign.club import BEAT_SECONDS, DAY, Club
from bot.campaign.duelling import (
    _side_bets,
    champion,
    duel_state,
    duellists,
    one_paid_duel,
    stances,
)
from bot.campaign.events import reliance
from bot.campaign.outlaws import bounty_prices, duel_bounties, way_back
from bot.campaign.roster import availability, leaders
from bot.store.duelling import CHALLENGED, Bout, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warrior
from bot.telling.duel_words import STATUS_WORDS, headline
from bot.telling.fates import tale
from bot.telling.story import luck_of, turns_fought
from rules.duel import Outcome
from rules.injuries import Fate, Status
from rules.stakes import paid_at_price

_MOST_BEATS = 2  # times that part of the story is shown before the whole result


def pledge(club: Club, duel: Duel, if_short: str) -> None:
    """Freeze the heroes, terms and settings, and hold both stakes.

    `if_short` is the advice for a player who lacks the gold.
    """
    if duel.state is not DuelState.RECORDED:  # a recorded duel noted them when it was entered
        bounty_prices.note_outlaws(club, duel)
    if not duel.practice:
        for hero_id in duel.heroes:
            availability.need_free(club, club.books.heroes.get(hero_id))
        reliance.on_heroes(club, duel.cause, duel.heroes)
        _hold_stakes(club, duel, if_short)
    duel.terms = replace(duel.terms, with_stances=stances.are_played(club, duel.state))
    duel.pool_only = stances.bar_prices(club, duel)
    duel.state = DuelState.BETTING
    duel.accepted_at = club.now
    duel.settings = club.settings
    duel.terms = duellists.under_todays_rules(club, duel.terms)
    duel_state.show_who_waits(club, duel)


def _hold_stakes(club: Club, duel: Duel, if_short: str) -> None:
    """The judge holds what the challenger offered already, which may not be the agreed stake."""
    if duel.b_warband is not None:
        challenged = club.warband(duel.b_warband)
        gold.hold(club, challenged, duel.stake, duel.cause, memo="stake", otherwise=if_short)
    if duel.stake > duel.offer.stake:  # a recorded duel's stake can be amended upwards
        challenger = club.warband(duel.a_warband)
        more = duel.stake - duel.offer.stake
        gold.hold(club, challenger, more, duel.cause, memo="stake", otherwise=if_short)
    else:
        spare = duel.offer.stake - duel.stake
        gold.release(club, duel.a_warband, spare, duel.cause, "stake lowered")


def settle(club: Club, duel: Duel, outcome: Outcome) -> Post:
    """Apply a fought duel, store its dice and post its result. Returns the duel's card."""
    duel.honour = one_paid_duel.unpaid_sides(club, duel)
    settled = one_paid_duel.as_settled(duel, outcome)
    duel.state = DuelState.FOUGHT
    duel.winner = settled.result.winner
    duel.fought_at = club.now
    duel.after_battle = club.books.battles.next_id() - 1
    champion.contest(club, duel)
    club.books.clear_deadline(Kind.DUEL, duel.id)
    card = duel_state.revise(club, duel)
    result = club.card(Kind.RESULT, duel.id, card.channel_id)
    result.told_by = club.now + BEAT_SECONDS * min(_MOST_BEATS, turns_fought(settled))
    club.books.posts.save(result)
    news = [] if duel.practice else _apply(club, duel, settled)
    bout = Bout(
        id=duel.id,
        outcome=outcome,
        nonce=club.visit.nonce,
        rules_version=duel.terms.rules_version,
        news=tuple(news),
        flavour=flavour.choose(club, luck_of(settled), partial(tale, duel.terms, settled, "AB")),
    )
    club.books.bouts.add(bout)
    return card


def _apply(club: Club, duel: Duel, outcome: Outcome) -> list[str]:
    """Move the gold and change the heroes. Returns the news of what else followed."""
    duel_state.show_who_waits(club, duel)
    reliance.on_heroes(club, duel.cause, duel.heroes)  # one may have come to lead since he accepted
    _pay_stakes(club, duel, outcome)
    _pay_bets(club, duel)
    _pay_price_bets(club, duel, outcome)
    news = []
    for side in range(len(duel.heroes)):
        news += _meet_fate(club, duel, outcome, side)
    if duel.trial:
        news += way_back.after_a_trial(club, duel)
    club.log(f"Duel {duel.id}: {headline(duel.terms, outcome)}")
    return news


def _pay_stakes(club: Club, duel: Duel, outcome: Outcome) -> None:
    cause = duel.cause
    if duel.winner is None:
        for warband_id in duel.warbands:
            gold.release(club, warband_id, duel.stake, cause, "stake returned")
        return
    if duel.winner == CHALLENGED and duel.b_warband is None:  # the house has won a trial
        return
    winner = duel.warbands[duel.winner]
    pools.pay_pot(club, cause, duel.warbands, duel.stake, winner)
    gold.move(
        club, gold.OUTSIDE, gold.treasury(winner), outcome.crowd, cause, memo="the crowd's gold"
    )


def _pay_bets(club: Club, duel: Duel) -> None:
    bets = club.books.bets.on(duel.id)
    pool = {bet.warband_id: (bet.side, bet.amount) for bet in bets}
    shares = pools.pay_pool(club, duel.cause, pool, duel.winner)
    for bet in bets:
        bet.paid = shares.paid[bet.warband_id]
        club.books.bets.save(bet)


def _pay_price_bets(club: Club, duel: Duel, outcome: Outcome) -> None:
    for bet in club.books.price_bets.on(duel.id):
        paid = paid_at_price(bet.amount, bet.price, bet.side, bet.dies, outcome)
        _side_bets.settle_at_price(club, duel, bet, paid)
        punters.score(club, bet.warband_id, duel.cause, bet.amount, paid)


def _meet_fate(club: Club, duel: Duel, outcome: Outcome, side: int) -> list[str]:
    """Change one hero as the duel left him. Returns the news of any new leader or bounty."""
    warrior = club.books.heroes.get(duel.heroes[side])
    fate = outcome.fates[side]
    takes_him = _outranks(fate.status, warrior.status)
    with changing(club, warrior, duel.cause):
        _apply_wounds_and_experience(warrior, duel, side, fate)
        if takes_him:
            _take_him(warrior, duel, side, fate.status)
        _add_to_his_record(warrior, outcome, side)
        if one_paid_duel.holds_for(club, duel) and side not in duel.honour:
            warrior.earned_after = one_paid_duel.last_battle(club, warrior.warband_id)
        if duel.settings.rest_days:
            warrior.rest_until = club.now + duel.settings.rest_days * DAY
    news = [leaders.succeed(club, club.warband(warrior.warband_id), duel.cause)]
    if fate.status is not Status.ACTIVE and not takes_him:
        news.append(
            f"{warrior} {STATUS_WORDS[warrior.status]} because of another event, and this duel"
            " does not change that."
        )
    elif fate.status is Status.DEAD and duel.b_warband:
        news.append(duel_bounties.for_a_kill(club, duel, side))
    return [line for line in news if line]


def _outranks(fate: Status, today: Status) -> bool:
    """Whether the duel decides where he is. Another event may have taken him while it waited.

    Nothing brings back one who is gone for good, and only being gone outranks a cell or the pits.
    """
    if fate is Status.ACTIVE or today.gone:
        return False
    return fate.gone or today not in (Status.CAPTIVE, Status.PITS)


def _apply_wounds_and_experience(warrior: Warrior, duel: Duel, side: int, fate: Fate) -> None:
    # Only the difference is applied, since he may have changed while he was pledged.
    before = replace(warrior, hero=duel.terms.side(side).hero)
    after = replace(warrior, hero=fate.hero)
    warrior.hero = applied(warrior.hero, difference(before, after))
    warrior.misses += fate.misses


def _take_him(warrior: Warrior, duel: Duel, side: int, status: Status) -> None:
    warrior.status = status
    warrior.captor_id = duel.warbands[1 - side] if status is Status.CAPTIVE else None
    warrior.taken_in = None if status.gone else duel.id
    warrior.taken_after = None


def _add_to_his_record(warrior: Warrior, outcome: Outcome, side: int) -> None:
    if outcome.result.winner is None:
        warrior.draws += 1
    elif outcome.result.winner == side:
        warrior.wins += 1
    else:
        warrior.losses += 1
    if outcome.fates[1 - side].status is Status.DEAD:
        warrior.kills += 1
