"""What an organiser can put right. Every act takes a reason, and is announced and logged."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.campaign import gold, limits, lookups
from bot.campaign.changes import BY_ORGANISER, changing
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import changed_heroes
from bot.campaign.events import agreement, kinds
from bot.campaign.games import battles
from bot.campaign.roster import availability, heroes, warbands
from bot.campaign.tavern import cryer
from bot.store.campaigns import Settings, save_campaign
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Warband
from rules.watch import Standing


def _case(club: Club, warband: str, reason: str) -> tuple[Warband, str]:
    """The warband that an organiser has named, and his reason. Refuses anyone else."""
    club.need_organiser()
    return lookups.find_warband(club, warband), limits.checked_reason(reason)


def settings(club: Club) -> Settings:
    """The club's settings, for an organiser."""
    club.need_organiser()
    return club.settings


def configure(club: Club, changes: Mapping[str, Any], told: str, reason: str) -> Post:
    """Change some settings. `told` says which in words, for the announcement."""
    new = replace(settings(club), **changes)
    if new == club.settings:
        raise Refusal("Those are the settings already. /organiser settings alone shows them.")
    if new.last_call_seconds > 60 * new.window_minutes:
        raise Refusal("The shortest betting window cannot be longer than the longest.")
    if not club.visit.in_server and (new.channel_id or new.organiser_role_id):
        raise Refusal("A private chat has no channels or roles. Use /organiser pass instead.")
    role_changed = new.organiser_role_id != club.settings.organiser_role_id
    if role_changed and not club.visit.manager:
        raise Refusal("Only someone with Manage Server can name the organiser's role.")
    club.campaign.settings = new
    changed_heroes.review(club, {warband.id for warband in club.books.warbands.playing()})
    save_campaign(club.books.db, club.campaign)
    cryer.keep_time(club)
    return club.decree(f"New settings. {told}.", limits.checked_reason(reason))


def adjust_gold(club: Club, name: str, amount: int, reason: str) -> Post:
    """Give a warband gold, or take some. What it cannot pay becomes a debt."""
    warband, reason = _case(club, name, reason)
    limits.checked_gold(abs(amount), "adjustment", least=1)
    gold.move(
        club, gold.OUTSIDE, gold.treasury(warband.id), amount, BY_ORGANISER, reason, again=True
    )
    return club.decree(f"{warband}: {amount:+} gc.", reason, [warband.id])


def adjust_xp(club: Club, name: str, hero: str, amount: int, reason: str) -> Post:
    """Give a hero experience, or take some."""
    warband, reason = _case(club, name, reason)
    warrior = lookups.find_hero(club, warband, hero)
    availability.need_free(club, warrior)
    if not amount or warrior.hero.xp + amount < 0:
        raise Refusal(f"{warrior} has {warrior.hero.xp} XP. Give a change that leaves 0 or more.")
    with changing(club, warrior, BY_ORGANISER):
        warrior.hero = replace(warrior.hero, xp=warrior.hero.xp + amount)
    return club.decree(f"{warrior} of {warband}: {amount:+} XP.", reason, [warband.id])


def edit_hero(club: Club, name: str, hero: str, wish: heroes.Edit, reason: str) -> Post:
    """Edit any warband's hero, living or not."""
    warband, reason = _case(club, name, reason)
    news = heroes.rewrite(club, lookups.find_hero(club, warband, hero), wish, BY_ORGANISER)
    return club.decree(news, reason, [warband.id])


def set_standing(club: Club, name: str, standing: Standing, reason: str) -> Post:
    """Outlaw, deputise or pardon a warband by decree."""
    warband, reason = _case(club, name, reason)
    if warband.standing is standing:
        raise Refusal(f"That changes nothing for {warband}. /watch record shows why.")
    news = {
        Standing.OUTLAW: "is outlawed",
        Standing.WATCHMEN: "joins the Watch",
        Standing.CLEAN: "is pardoned" if warband.standing is Standing.OUTLAW else "loses its star",
    }[standing]
    with changing(club, warband, BY_ORGANISER):
        warband.standing = standing
    return club.decree(f"{warband} {news}.", reason, [warband.id])


def count_wizards(club: Club, name: str, count: int | None, reason: str) -> Post:
    """Say how many renegade wizards a warband has. None counts them from its roster again."""
    warband, reason = _case(club, name, reason)
    warband.wizards = count
    club.books.warbands.save(warband)
    now = battles.wizards(club, warband)
    # Battles that the Watch has yet to judge were reported with the wrong count too.
    for side in club.books.sides.latest(warband.id, limits.MOST_OPEN_REPORTS):
        battle = club.books.battles.get(side.battle_id)
        judged = any(
            verdict.accused_id == warband.id and verdict.state.stands
            for verdict in club.books.verdicts.on(battle.id)
        )
        if battle.state.stands and not judged and (battle.state.open or club.now < battle.due_at):
            side.conduct = replace(side.conduct, wizards=now)
            club.books.sides.save(side)
            club.card(Kind.BATTLE, battle.id)
    how = "as its roster shows" if count is None else "whatever its roster shows"
    return club.decree(f"Renegade wizards in {warband}: {now}, {how}.", reason, [warband.id])


def settle(club: Club, kind: Kind, ref: int, uphold: bool, reason: str) -> Post:
    """Decide something that its players have disputed or left unanswered."""
    return agreement.decide(club, kind, ref, uphold, reason)


def hand_over(club: Club, name: str, user_id: int, reason: str) -> Post:
    """Give a warband to a player who has none. A retired one comes back."""
    warband, reason = _case(club, name, reason)
    if own := club.books.warbands.owned_by(user_id):
        raise Refusal(f"That player leads {own} already. It must retire first.")
    purse = club.books.warbands.purse_of(user_id)
    if purse and (riding := [line for e in kinds.events() for line in e.riding(club, purse.id)]):
        raise Refusal(f"That player's bets must be settled first. {riding[0]}.")
    if warband.retired:
        warbands.need_unused_name(club, warband.name)
        warbands.need_room(club)
    # Announced while it is his, so that an organiser who gives or takes it counts as a party.
    former = warband.owner_id
    taking = user_id == club.visit.user_id
    text = f"{warband} passes to a new player."
    post = None if taking else club.decree(text, reason, [warband.id])
    warband.owner_id = user_id
    warband.retired = False
    warband.away = False
    warband.leaver_mark = ""
    club.books.warbands.save(warband)
    post = post or club.decree(text, reason, [warband.id])
    assert post.notice
    line = club.books.log.get(post.notice.log_id or 0)
    line.from_id = former
    line.to_id = user_id
    club.books.log.save(line)
    return post


def retire(club: Club, name: str, reason: str) -> Post:
    """Retire a warband, even an outlaw or a debtor."""
    warband, reason = _case(club, name, reason)
    if warband.retired:
        raise Refusal(f"{warband} has retired already.")
    post = club.decree(f"{warband} is retired. Its history stays.", reason, [warband.id])
    warbands.stand_down(club, warband)
    return post


def pass_on(club: Club, user_id: int, reason: str) -> Post:
    """In a group DM, make another player the organiser."""
    club.need_organiser()
    if club.visit.in_server:
        raise Refusal("In a server, name a role with /organiser settings instead.")
    heir = club.theirs(user_id)
    club.campaign.organiser_id = user_id
    save_campaign(club.books.db, club.campaign)
    text = f"The player of {heir} is now this chat's organiser."
    return club.decree(text, limits.checked_reason(reason), [heir.id])
