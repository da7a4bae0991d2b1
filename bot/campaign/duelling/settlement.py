"""Binding two heroes to a duel, and settling it: heroes, stakes, bets and bounties together."""

from dataclasses import replace
from functools import partial

from bot.campaign import flavour, gold, lookups
from bot.campaign.betting import punters
from bot.campaign.changes import applied, changing, difference
from bot.campaign.club import BEAT_SECONDS, DAY, Club
from bot.campaign.duelling import _side_bets, champion, duel_state, duellists, one_paid_duel
from bot.campaign.events import reliance
from bot.campaign.outlaws import bounty_prices, duel_bounties, way_back
from bot.store.duelling import Bout, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind
from bot.telling.duel_words import headline
from bot.telling.fates import tale
from bot.telling.story import luck_of, turns_fought
from rules.duel import Outcome
from rules.injuries import Status
from rules.stakes import paid_at_price, split_pool, split_pot

_MOST_BEATS = 2  # before the whole result


def pledge(club: Club, duel: Duel, if_short: str) -> None:
    """Freeze the heroes, terms and settings, and hold both stakes."""
    if duel.state is not DuelState.RECORDED:  # that one noted them when it was entered
        bounty_prices.note_outlaws(club, duel)
    if not duel.practice:
        for hero_id in duel.heroes:
            lookups.need_free(club, club.books.heroes.get(hero_id))
        reliance.on_heroes(club, duel.cause, duel.heroes)
        for theirs in map(club.warband, duel.warbands[1:]):
            gold.hold(club, theirs, duel.stake, duel.cause, "stake", if_short)
        spare = duel.offer.stake - duel.stake
        if spare < 0:  # a recorded duel's stake can be amended upwards
            gold.hold(club, club.warband(duel.a_warband), -spare, duel.cause, "stake", if_short)
        else:
            gold.release(club, duel.a_warband, spare, duel.cause, "stake lowered")
    duel.state, duel.accepted_at, duel.settings = DuelState.BETTING, club.now, club.settings
    duel.terms = duellists.under_todays_rules(club, duel.terms)
    duel_state.show_who_waits(club, duel)


def settle(club: Club, duel: Duel, outcome: Outcome) -> Post:
    news: list[str] = []
    duel.honour = one_paid_duel.unpaid_sides(club, duel)
    as_rolled, outcome = outcome, one_paid_duel.as_settled(duel, outcome)
    duel.state, duel.winner = DuelState.FOUGHT, outcome.result.winner
    champion.contest(club, duel)
    duel.fought_at = club.now
    club.books.clear_deadline(Kind.DUEL, duel.id)
    card = duel_state.revise(club, duel)
    result = club.card(Kind.RESULT, duel.id, card.channel_id)
    result.told_by = club.now + BEAT_SECONDS * min(_MOST_BEATS, turns_fought(outcome))
    club.books.posts.save(result)
    if not duel.practice:
        duel_state.show_who_waits(club, duel)
        reliance.on_heroes(club, duel.cause, duel.heroes)  # one may have come to lead since
        _pay_stakes(club, duel, outcome)
        _pay_bets(club, duel)
        for bet in club.books.price_bets.on(duel.id):
            paid = paid_at_price(bet.amount, bet.price, bet.side, bet.dies, outcome)
            _side_bets.settle_at_price(club, duel, bet, paid)
            punters.score(club, bet.warband_id, duel.cause, bet.amount, paid)
        for side in range(len(duel.heroes)):
            news += _meet_fate(club, duel, outcome, side)
        news += way_back.after_a_trial(club, duel) if duel.trial else []
        club.log(f"Duel {duel.id}: {headline(duel.terms, outcome)}")
    lines = flavour.choose(club, luck_of(outcome), partial(tale, duel.terms, outcome, "AB"))
    version = duel.terms.rules_version
    club.books.bouts.add(Bout(as_rolled, club.visit.nonce, version, tuple(news), lines, id=duel.id))
    return card


def _pay_stakes(club: Club, duel: Duel, outcome: Outcome) -> None:
    if duel.winner is None:
        for warband_id in duel.warbands:
            gold.release(club, warband_id, duel.stake, duel.cause, "stake returned")
        return
    if duel.winner >= len(duel.warbands):  # the house champion has won a trial
        return
    for warband_id in duel.warbands:
        gold.move(club, gold.escrow(warband_id), gold.POT, duel.stake, duel.cause, "stake")
    pot, winner = split_pot(duel.stake), gold.treasury(duel.warbands[duel.winner])
    gold.move(club, gold.POT, gold.JUDGE, pot.fee, duel.cause, "fee on the pot")
    gold.move(club, gold.POT, winner, pot.prize, duel.cause, "the pot")
    gold.move(club, gold.OUTSIDE, winner, outcome.crowd, duel.cause, "the crowd's gold")


def _pay_bets(club: Club, duel: Duel) -> None:
    bets = club.books.bets.on(duel.id)
    won = [bet for bet in bets if bet.side == duel.winner]
    lost = [bet for bet in bets if bet.side != duel.winner]
    if not won or not lost:
        _side_bets.return_bets(club, duel)
        return
    pool = split_pool([bet.amount for bet in won], [bet.amount for bet in lost])
    for bet in bets:
        gold.move(club, gold.escrow(bet.warband_id), gold.POT, bet.amount, duel.cause, "bet")
    gold.move(club, gold.POT, gold.JUDGE, pool.fee, duel.cause, "fee on the bets")
    for bet, paid in zip(won + lost, (*pool.paid, *[0] * len(lost)), strict=True):
        gold.move(club, gold.POT, gold.treasury(bet.warband_id), paid, duel.cause, "bet won")
        bet.paid = paid
        club.books.bets.save(bet)
        punter = club.warband(bet.warband_id)
        with changing(club, punter, duel.cause):
            punter.bets_won += paid > 0
            punter.bets_lost += paid == 0
            punter.bets_net += paid - bet.amount


def _meet_fate(club: Club, duel: Duel, outcome: Outcome, side: int) -> list[str]:
    warrior, fate = club.books.heroes.get(duel.heroes[side]), outcome.fates[side]
    with changing(club, warrior, duel.cause):
        # As a difference, since a succession or a void may have reached him while he was pledged.
        fought_as = replace(warrior, hero=duel.terms.side(side).hero)
        warrior.hero = applied(
            warrior.hero, difference(fought_as, replace(warrior, hero=fate.hero))
        )
        warrior.status = fate.status
        warrior.misses += fate.misses
        warrior.wins += duel.winner == side
        warrior.losses += duel.winner == 1 - side
        warrior.draws += duel.winner is None
        warrior.kills += outcome.fates[1 - side].status is Status.DEAD
        if duel.settings.one_paid_duel and side not in duel.honour:
            warrior.earned_after = one_paid_duel.last_battle(club, warrior.warband_id)
        if duel.settings.rest_days:
            warrior.rest_until = club.now + duel.settings.rest_days * DAY
        if fate.status in (Status.CAPTIVE, Status.PITS):
            warrior.taken_in = duel.id
        if fate.status is Status.CAPTIVE:
            warrior.captor_id = duel.warbands[1 - side]
    news = [lookups.succeed(club, club.warband(warrior.warband_id), duel.cause)]
    if fate.status is Status.DEAD and duel.b_warband:
        news.append(duel_bounties.for_a_kill(club, duel, side))
    return [line for line in news if line]
