"""The fight of a hero who was sold to the pits."""

from itertools import chain

from bot.campaign import gold, lookups
from bot.campaign.captivity import _ending
from bot.campaign.changes import changing
from bot.campaign.club import Club, Refusal
from bot.campaign.roster import availability, leaders
from bot.campaign.typed_dice import read_dice
from bot.store.posts import Post
from bot.store.roster import Warrior
from bot.telling.duel_words import fate_words
from rules.dice import Cup, stream
from rules.injuries import PITS_PURSE, Status, pit_fight
from rules.terms import Injuries

_HIGHEST_INJURY = (3, 5)  # a loser in the pits rolls a D66 from 11 to 35


def pits(club: Club, name: str, won: bool, injury: str) -> Post:
    """Enter a pit fight from the table. With no `injury`, the judge rolls a loser's."""
    mine = club.mine()
    warrior = lookups.find_hero(club, mine, name)
    if warrior.status is not Status.PITS or not (warrior.taken_in or warrior.taken_after):
        raise Refusal(f"{warrior} has not been sold to the pits. /warband show says who has.")
    dice = read_dice(injury)
    if dice and (won or dice[:2] > _HIGHEST_INJURY):
        raise Refusal("Only a loser rolls for injury in the pits, and from 11 to 35.")
    cause = _ending.cause_of(warrior)
    before = warrior.hero
    cup = Cup(chain(dice, stream(club.new_seed())))
    fate = pit_fight(cup, availability.duellist(club, warrior), won, _injury_rule(club, warrior))
    with changing(club, warrior, cause):
        warrior.hero = fate.hero
        warrior.status = fate.status
        warrior.misses += fate.misses
        if fate.status is not Status.PITS:  # Multiple Injuries can send him back in
            warrior.taken_in = None
            warrior.taken_after = None
    if won:
        purse = gold.treasury(mine.id)
        gold.move(club, gold.OUTSIDE, purse, PITS_PURSE, cause, memo="the pits", again=True)
    how = f"wins in the pits, and earns {PITS_PURSE} gc" if won else "loses in the pits"
    text = f"{warrior} of {mine} {how}: {'; '.join(fate_words(before, fate, mine.type))}."
    if succession := leaders.succeed(club, mine, cause):
        text += f" {succession}"
    return club.announce(text)


def _injury_rule(club: Club, warrior: Warrior) -> Injuries:
    """The club's gentler rules are for duels, so they hold only if a duel sent him to the pits."""
    if warrior.taken_in:
        return club.books.duels.get(warrior.taken_in).settings.injuries
    return Injuries.FULL
