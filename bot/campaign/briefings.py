"""What the Watch knows, and what applies between two warbands before a game."""

from bot.campaign import battles, muster, verdicts
from bot.campaign.club import Club, Refusal
from bot.campaign.listing import PAGE, Listing, paged, rows_of
from bot.store import records as r
from bot.telling.aftermath import STATUS_WORDS, plural
from bot.telling.watch import conduct_words, price_words
from rules.injuries import Status
from rules.psychology import hates
from rules.watch import WATCHMEN_PAY, Standing


def briefing(club: Club, user_id: int) -> Listing:
    mine, theirs = club.mine(), club.theirs(user_id)
    if mine is theirs:
        raise Refusal("Name the player whom you are about to fight.")
    lines = [*_brief(club, mine, theirs), *_brief(club, theirs, mine)]
    intro = "" if lines else "Nothing carries over. Have a good game."
    return Listing(f"Before {mine} meets {theirs}", [(line, None) for line in lines], intro)


def _brief(club: Club, warband: r.Warband, foe: r.Warband) -> list[str]:
    hero = club.books.heroes.get
    fears = battles.fears_between(club, warband, [foe])
    lines = list(dict.fromkeys(f"😨 {hero(f.hero_id)} fears {hero(f.feared_id)}." for f in fears))
    foes = [
        muster.duellist(club, w) for w in muster.living(club, foe.id) if w.status is Status.ACTIVE
    ]
    for warrior in muster.living(club, warband.id):
        if warrior.status is not Status.ACTIVE:
            lines.append(f"🚫 {warrior} {STATUS_WORDS[warrior.status]}.")
        elif warrior.misses:
            lines.append(f"🚫 {warrior} misses this game ({warrior.misses} to miss).")
        else:
            hater = muster.duellist(club, warrior)
            if hated := [enemy.hero.name for enemy in foes if hates(hater, enemy)]:
                whom = f"every hero of {foe}" if len(hated) == len(foes) > 1 else ", ".join(hated)
                lines.append(f"😡 {warrior} hates {whom}.")
    if warband.standing is Standing.OUTLAW:
        lines.append(f"💰 {warband} is outlawed: {price_words(verdicts.prices(club, warband))}.")
        if foe.standing is Standing.WATCHMEN:
            lines.append(f"{foe} draws {WATCHMEN_PAY} gc for this game, win or lose.")
    elif battles.is_authority(foe):
        lines.append(f"⚖️ {warband} risks -3 with the Watch for attacking {foe}.")
    return lines


def wanted(club: Club, page: int) -> Listing:
    outlaws = [w for w in club.books.warbands.playing() if w.standing is Standing.OUTLAW]
    lines = [f"{w}: {price_words(verdicts.prices(club, w))}" for w in outlaws[rows_of(page)]]
    return paged("Wanted, dead or alive", lines, "" if outlaws else "Nobody is outlawed. Yet.")


def poster(club: Club, name: str) -> tuple[r.Warband, tuple[tuple[str, int | None], ...]]:
    warband = muster.find_warband(club, name)
    if warband.standing is not Standing.OUTLAW:
        raise Refusal(f"{warband} is not wanted. /wanted alone lists those who are.")
    return warband, verdicts.prices(club, warband)


def watch_record(club: Club, name: str | None) -> Listing:
    warband = muster.find_warband(club, name)
    fought, _ = club.books.sides.record_of(warband.id)
    lines = []
    for side in club.books.sides.fought_by(warband.id, PAGE):
        found = [
            f", found {verdict.finding} (verdict {verdict.id})"
            for verdict in club.books.verdicts.on(side.battle_id)
            if verdict.accused_id == warband.id and verdict.state is r.Stage.SETTLED
        ]
        deeds = ", ".join(conduct_words(side.conduct)) or "blameless"
        lines.append(f"Battle {side.battle_id}: {deeds}{''.join(found)}")
    intro = (
        f"Standing: {warband.standing}."
        f" {plural(warband.earlier_scenarios + fought, 'scenario')} fought,"
        f" {plural(battles.wizards(club, warband), 'renegade wizard')}."
    )
    return paged(f"The Watch's file on {warband}", lines, intro)
