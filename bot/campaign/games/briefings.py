"""What the Watch knows, and what applies between two warbands before a game."""

from itertools import compress, permutations

from bot.campaign import lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.games import battles
from bot.campaign.listing import Listing, paged, rows_of
from bot.campaign.outlaws import bounty_prices
from bot.campaign.roster import availability, whole
from bot.store.records import Stage
from bot.store.roster import Warband
from bot.telling.duel_words import STATUS_WORDS
from bot.telling.watch import STANDING_WORDS, conduct_words, price_words
from bot.telling.words import plural
from rules.injuries import Status
from rules.lingering import before_a_battle
from rules.lists import Step
from rules.postbattle.experience import underdog_bonus
from rules.postbattle.lingering import GRAVE_ROBBERS, MEANS, spent_by_a_battle
from rules.psychology import hated_among
from rules.roster._reminders import reminders
from rules.terms import Duellist
from rules.watch import WATCHMEN_PAY, Standing


def briefing(club: Club, user_id: int) -> Listing:
    """What applies when the visitor's warband next meets this player's."""
    mine = club.mine()
    theirs = club.theirs(user_id)
    if mine is theirs:
        raise Refusal("Name the player whom you are about to fight.")
    lines = between(club, [mine, theirs])
    intro = "" if lines else "Nothing from earlier games affects this one."
    return Listing(f"Before {mine} meets {theirs}", [(line, None) for line in lines], intro)


def between(club: Club, warbands: list[Warband]) -> list[str]:
    """A line for each thing that carries over into a game between these warbands."""
    ratings = [whole.rating_of(club, warband) for warband in warbands]
    duellists = {
        hero.id: availability.duellist(club, hero)
        for warband in warbands
        for hero in lookups.living(club, warband.id)
        if hero.status is Status.ACTIVE
    }
    lines = []
    for warband, foe in permutations(warbands, 2):
        lines += _about_its_heroes(club, warband, foe, duellists)
        lines += _about_the_warband(club, warband, foe)
    for warband, rating in zip(warbands, ratings, strict=True):
        if bonus := underdog_bonus(rating, ratings):
            lines.append(
                f"🐕 {warband} is the underdog, rated {rating}: each warrior gains +{bonus} XP."
            )
    return list(dict.fromkeys(lines))


def _about_its_heroes(
    club: Club, warband: Warband, foe: Warband, duellists: dict[int, Duellist]
) -> list[str]:
    """`duellists` are the active heroes of both, by their ids."""
    ours = lookups.living(club, warband.id)
    theirs = lookups.living(club, foe.id)
    name = {warrior.id: told for told, warrior in lookups.told_apart(club, [*ours, *theirs])}
    fears = battles.fears_between(club, warband, [foe])
    lines = [f"😨 {name[fear.hero_id]} fears {name[fear.feared_id]}." for fear in fears]
    foes = {warrior.id: duellists[warrior.id] for warrior in theirs if warrior.id in duellists}
    for warrior in ours:
        who = name[warrior.id]
        if warrior.status is not Status.ACTIVE:
            lines.append(f"🚫 {who} {STATUS_WORDS[warrior.status]}.")
        elif to_miss := battles.games_to_miss(club, warrior):
            more = f", and {to_miss - 1} more" if to_miss > 1 else ""
            lines.append(f"🚫 {who} misses this game{more}.")
        else:
            lines += [f"🎲 {ill}: {who} {does}." for ill, does in before_a_battle(warrior.hero)]
            hater = duellists[warrior.id]
            if hated := [name[id] for id in compress(foes, hated_among(hater, foes.values()))]:
                whom = f"every hero of {foe}" if len(hated) == len(foes) > 1 else ", ".join(hated)
                lines.append(f"😡 {who} hates {whom}.")
    return lines


def _about_the_warband(club: Club, warband: Warband, foe: Warband) -> list[str]:
    heroes, groups = whole.split(whole.warriors(club, warband.id))
    rules = reminders(Step.BEFORE_BATTLE, heroes, groups, warband.type, club.catalogue)
    lines = [f"📜 {warband}, {rule}" for rule in rules]
    for find in warband.lingering:
        if find != GRAVE_ROBBERS or spent_by_a_battle([find], [foe.type], club.catalogue):
            lines.append(f"🗝️ {warband} has {MEANS[find]}.")
    if any(row.warband_id == warband.id and row.battle_id for row in club.books.aftermaths.open()):
        lines.append(f"⏳ {warband} has an aftermath to finish first: /aftermath.")
    if warband.standing is Standing.OUTLAW:
        bounties = price_words(bounty_prices.prices(club, warband))
        lines.append(f"💰 {warband} is outlawed. Bounties: {bounties}.")
        if foe.standing is Standing.WATCHMEN:
            lines.append(f"{foe} is paid {WATCHMEN_PAY} gc for this game, win or lose.")
    elif battles.is_authority(foe, club.settings, club.catalogue):
        lines.append(f"⚖️ If {warband} attacks {foe}, it gets -3 on a roll for the Watch.")
    return lines


def wanted(club: Club, page: int) -> Listing:
    """One page of the outlaws, with their prices."""
    outlaws = [w for w in club.books.warbands.playing() if w.standing is Standing.OUTLAW]
    lines = [f"{w}: {price_words(bounty_prices.prices(club, w))}" for w in outlaws[rows_of(page)]]
    return paged("Wanted, dead or alive", lines, "" if outlaws else "Nobody is outlawed.")


def poster(club: Club, name: str) -> tuple[Warband, tuple[tuple[str, int | None], ...]]:
    """The outlaw of this name, and the price on each of its heads."""
    warband = lookups.find_warband(club, name)
    if warband.standing is not Standing.OUTLAW:
        raise Refusal(f"{warband} is not wanted. /wanted alone lists those who are.")
    return warband, bounty_prices.prices(club, warband)


def watch_record(club: Club, name: str | None) -> Listing:
    """The first page of the Watch's file on this warband, or on the visitor's own."""
    return watch_page(club, lookups.find_warband(club, name).id, 0)


def watch_page(club: Club, warband_id: int, page: int) -> Listing:
    """One page of what a warband did in its battles, and what the Watch found."""
    warband = club.warband(warband_id)
    fought, _ = club.books.sides.record_of(warband.id)
    lines = []
    for side in club.books.sides.fought_by(warband.id, rows_of(page).stop)[rows_of(page)]:
        found = [
            f", found {verdict.finding} (verdict {verdict.id})"
            for verdict in club.books.verdicts.on(side.battle_id)
            if verdict.accused_id == warband.id and verdict.state is Stage.SETTLED
        ]
        deeds = ", ".join(conduct_words(side.conduct)) or "broke no law"
        lines.append(f"Battle {side.battle_id}: {deeds}{''.join(found)}")
    intro = (
        f"Standing: {STANDING_WORDS[warband.standing]}."
        f" {plural(warband.earlier_scenarios + fought, 'battle')} fought,"
        f" {plural(battles.wizards(club, warband), 'renegade wizard')}."
    )
    return paged(f"The Watch's file on {warband}", lines, intro, warband.id)
