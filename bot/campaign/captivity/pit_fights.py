"""The fight of a hero who was sold to the pits."""

from itertools import chain

from bot.campaign import gold, lookups
from bot.campaign.captivity._ending import _cause
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.typed_dice import read_dice
from bot.store.posts import Post
from bot.telling.duel_words import fate_words
from rules.dice import Cup, stream
from rules.injuries import PITS_PURSE, Status, pit_fight
from rules.terms import Injuries


def pits(club: Club, name: str, won: bool, injury: str) -> Post:
    mine = club.mine()
    warrior = lookups.find_hero(club, mine, name)
    if warrior.status is not Status.PITS or not (warrior.taken_in or warrior.taken_after):
        raise Refusal(f"{warrior} has not been sold to the pits. /warband show says who has.")
    dice = read_dice(injury)
    if dice and (won or dice[:2] > (3, 5)):
        raise Refusal("Only a loser rolls for injury in the pits, and from 11 to 35.")
    cause, before = _cause(warrior), warrior.hero
    duel = club.books.duels.get(warrior.taken_in) if warrior.taken_in else None
    setting = duel.settings.injuries if duel else Injuries.FULL
    cup = Cup(chain(dice, stream(club.new_seed())))
    fate = pit_fight(cup, lookups.duellist(club, warrior), won, setting)
    with changing(club, warrior, cause):
        warrior.hero, warrior.status = fate.hero, fate.status
        if fate.status is not Status.PITS:  # Multiple Injuries can send him back in
            warrior.taken_in = warrior.taken_after = None
        warrior.misses += fate.misses
    if won:
        gold.move(
            club, gold.OUTSIDE, gold.treasury(mine.id), PITS_PURSE, cause, "the pits", again=True
        )
    how = f"wins in the pits, and {PITS_PURSE} gc with it" if won else "loses in the pits"
    news = lookups.succeed(club, mine, cause) or ""
    words = "; ".join(fate_words(before, fate, mine.type))
    return club.announce(f"{warrior} of {mine} {how}: {words}. {news}".strip())
