"""Challenges, duels with the judge's dice and the table's, and captives."""

import re

from bot.campaign.betting import pool_bets, price_bets
from bot.campaign.captivity import captives, ransoms
from bot.campaign.duelling import challenges, duels, offers, table_duels
from bot.store.duelling import Offer
from bot.store.records import Kind
from rules.odds import odds
from rules.terms import Weapon
from tests.bot.campaign.season.model import figures
from tests.bot.campaign.season.model.figures import gold
from tests.bot.campaign.season.table import act, refused

_INJURIES = ("11", "16", "23", "26", "35", "36", "56", "61", "61", "65", "66")


def _duel(season, duel_id):
    return season.books(lambda books: books.duels.get(duel_id))


def _wish(season, first, second):
    """Between their leaders, or else between any two of their heroes."""
    offer = Offer(season.crowns(), to_the_yield=season.chance(0.3))
    mine = season.one_of(season.heroes(first))
    theirs = season.one_of(season.heroes(second))
    if season.chance() and mine and theirs:
        return challenges.Challenge(second, str(mine), str(theirs), offer)
    return challenges.Challenge(second, offer=offer)


def accepted_duel(season, first, second):
    """Its id, or None if it was refused."""
    card = season.attempt(first, challenges.challenge, _wish(season, first, second))
    if refused(card):
        return None
    revision = _duel(season, card.ref).revision
    if refused(season.attempt(second, duels.accept, card.ref, revision, Weapon.SWORD)):
        return None
    return card.ref


def get_ready(season, player, duel_id):
    """With a stance, where the duel has them."""
    terms = _duel(season, duel_id).terms
    if terms.with_stances:
        season.attempt(player, duels.take_stance, duel_id, season.one_of(terms.weapon.stances))
    else:
        season.attempt(player, duels.ready, duel_id)


@act(2)
def challenge(season):
    first, second = season.players(2)
    season.attempt(first, challenges.challenge, _wish(season, first, second))


@act(3)
def accept_a_duel(season):
    accepted_duel(season, *season.players(2))


@act(3)
def answer_a_challenge(season):
    duel = season.one_of(season.books(lambda books: books.duels.open()))
    if duel is None:
        return
    first = season.owner(duel.warbands[0])
    second = season.owner(duel.warbands[-1])
    if duel.accepted_at:
        for player in (first, second):
            get_ready(season, player, duel.id)
        return
    presses = [
        (first, offers.withdraw, duel.id),
        (first, offers.renew, duel.id, duel.revision),
        (second, offers.decline, duel.id, duel.revision),
        *((second, duels.accept, duel.id, duel.revision, weapon) for weapon in Weapon),
    ]
    season.attempt(*season.one_of(presses))


def fight_at_the_table(season, duel_id, first, second):
    """Enter the result of an accepted duel, for `second` to confirm. Returns whether it is in."""
    for player in (first, second):
        season.do(player, duels.choose_real_dice, duel_id)
    injury = "" if _duel(season, duel_id).terms.to_the_yield else season.one_of(_INJURIES)
    told = table_duels.TableDuel(second, 0, injury=injury)
    card = season.attempt(first, table_duels.record, told)
    return not refused(card) and card.ref == duel_id


@act(3)
def duel_with_bets_at_the_table(season):
    first, second, *others = season.players()
    before = season.state()
    duel_id = accepted_duel(season, first, second)
    if duel_id is None:
        return
    chances = odds(_duel(season, duel_id).terms)
    for side, punter in enumerate(others):
        season.attempt(punter, pool_bets.place, duel_id, side, 7 + season.crowns())
        season.attempt(punter, price_bets.place, duel_id, side, season.chance(), 3, chances)
    if not fight_at_the_table(season, duel_id, first, second):
        return
    season.do(second, table_duels.confirm, duel_id, _duel(season, duel_id).revision)
    season.check()
    for held in season.books(lambda books: books.heroes.captives()):
        if held.taken_in == duel_id and season.chance():
            _sell(season, held)
    if season.chance(0.3):
        season.undo(before, (Kind.DUEL, duel_id))


@act(2)
def enter_a_table_duel(season, players=None):
    """It is left for the other player to confirm."""
    first, second = players or season.players(2)
    told = table_duels.TableDuel(second, 0, injury=season.one_of(_INJURIES), stake=season.crowns())
    return season.attempt(first, table_duels.record, told)


def _what_took(season, captive):
    if captive.taken_after:
        return season.model.with_event[Kind.AFTERMATH, captive.taken_after]
    return season.model.with_event[Kind.DUEL, captive.taken_in]


def _sell(season, captive):
    captor = season.owner(captive.captor_id)
    name = season.look(captor, captives.held_name, captive.id)
    if refused(name) or refused(sale := season.attempt(captor, captives.sell, name)):
        return
    changes = _what_took(season, captive)
    changes[gold(captive.captor_id)] += int(re.search(r"(\d+) gc", sale.notice.text)[1])
    changes.update(figures.kit(captive.captor_id, captive.hero.items))
    changes.subtract(figures.kit(captive.warband_id, captive.hero.items))


def _ransom(season, captive):
    captor = season.owner(captive.captor_id)
    price = season.crowns()
    name = season.look(captor, captives.held_name, captive.id)
    if refused(name) or refused(
        offer := season.attempt(captor, ransoms.propose_ransom, name, price)
    ):
        return
    owner = season.owner(captive.warband_id)
    if not refused(season.attempt(owner, ransoms.answer_ransom, offer.ref, True)):
        changes = {gold(captive.captor_id): price, gold(captive.warband_id): -price}
        _what_took(season, captive).update(changes)


@act(2)
def deal_with_a_captive(season):
    if captive := season.one_of(season.books(lambda books: books.heroes.captives())):
        season.one_of((_sell, _ransom))(season, captive)
