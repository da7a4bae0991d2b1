"""Founding a warband, keeping its gold, stepping away and retiring."""

from dataclasses import replace

from bot.campaign import gold, limits, lookups
from bot.campaign.betting import _onlookers_names
from bot.campaign.captivity import captives
from bot.campaign.changes import BY_PLAYER, changing, enlist
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import calling_off
from bot.campaign.events import kinds
from bot.campaign.games import byes
from bot.campaign.importing import slips
from bot.campaign.organising import recommended
from bot.campaign.roster import _names, availability, edits, mends, new_captains, spells
from bot.store.books import Books
from bot.store.campaigns import save_campaign, seasons
from bot.store.edits import Mend, RosterEdit
from bot.store.posts import Post
from bot.store.records import Kind
from bot.store.roster import Corrections, Warband, Warrior
from bot.telling.record import fingerprint
from bot.telling.words import plural
from rules.catalogue import leader_of
from rules.names import key
from rules.watch import Standing


def need_unused_name(club: Club, name: str, but: Warband | None = None) -> None:
    """Refuse a name that a playing warband has, other than `but`."""
    if any(key(w.name) == key(name) and w is not but for w in club.books.warbands.playing()):
        raise Refusal(f"A warband here is already called {name}. Choose another name.")


def rename(club: Club, warband: Warband, name: str) -> None:
    """Give it another name, and remember the last few. Call it within `changing`."""
    need_unused_name(club, name, but=warband)
    if key(name) != key(warband.name):
        warband.former_names = (*warband.former_names, warband.name)[-5:]
    warband.name = name


def need_room(club: Club) -> None:
    """Refuse one more warband in a campaign that is full."""
    if len(club.books.warbands.playing()) >= limits.MOST_WARBANDS:
        raise Refusal(f"A campaign holds {limits.MOST_WARBANDS} warbands. One must retire first.")


def needs_leave(club: Club, warband: Warband) -> bool:
    """Whether it is outlawed or in debt, so that its player cannot simply start afresh."""
    return warband.standing is Standing.OUTLAW or bool(gold.purse(club.books, warband.id).owes)


def leaver_mark(club: Club) -> str:
    """What a warband keeps of the visitor if he leaves it. See `Warband.leaver_mark`."""
    return fingerprint([club.campaign.id, club.visit.user_id])[:4]


def register(club: Club, name: str, type: str) -> Warband:
    """A warband with no heroes or gold yet."""
    if own := club.books.warbands.owned_by(club.visit.user_id):
        raise Refusal(f"You already lead {own}. To start afresh, use /warband retire first.")
    for left in club.books.warbands.playing():
        if left.leaver_mark == leaver_mark(club) and needs_leave(club, left):
            raise Refusal(
                f"The last player of {left} left it outlawed or in debt, and that seems to be you."
                " Ask an organiser to hand it back, or to retire it."
            )
    name = limits.checked_text(name, "name")
    type = limits.checked_text(type, "type")
    need_unused_name(club, name)
    need_room(club)
    if club.books.warbands.next_id() > limits.MOST_FOUNDED:
        raise Refusal(
            f"A season has room for {limits.MOST_FOUNDED} new warbands. Ask for a new season."
        )
    if not club.visit.in_server and club.campaign.organiser_id is None:
        club.campaign.organiser_id = club.visit.user_id
        save_campaign(club.books.db, club.campaign)
    listed = club.catalogue.match_list(type).found
    warband = club.books.warbands.add(
        Warband(name, listed.name if listed else type, club.visit.user_id)
    )
    recommended.offer_once(club)
    return warband


def found(
    club: Club, name: str, type: str, crowns: int, captain: str | None, scenarios: int = 0
) -> Post:
    """Found a warband with only its captain. `scenarios` are the games it has fought already."""
    warband = register(club, name, type)
    warband.earlier_scenarios = scenarios
    club.books.warbands.save(warband)
    gold.restate(club, warband, limits.checked_gold(crowns, "gold"), gold.FOUNDING)
    leader = _enlist_captain(club, warband, captain)
    club.log(f"{warband} ({warband.type}) is founded under {leader}, with {crowns} gc.")
    return club.card(Kind.WARBAND, warband.id)


def _enlist_captain(club: Club, warband: Warband, name: str | None) -> Warrior:
    unit = leader_of(warband.type, club.catalogue)
    if name is None:
        # The whole club speaks of a captain by his name alone, so nobody else may have it.
        chosen = _names.for_a_recruit(club, unit.name, warband.type, club.books.heroes.names())
    else:
        chosen = limits.checked_text(name, "captain's name")
    hero = replace(unit.recruit(chosen), leader=True)
    captain = Warrior(warband.id, hero, stand_in=name is None)
    captain.hero = spells.rolled_for(club, captain)
    return enlist(club, captain, BY_PLAYER)


def new_captain(club: Club, warband_id: int) -> Post:
    """Hire a captain for a warband that has nobody to lead it, on credit if need be."""
    warband = club.warband(warband_id)
    if not club.acts_for(warband_id):
        raise Refusal(f"Only the player of {warband} can hire its captain.")
    if any(warrior.hero.leader for warrior in lookups.living(club, warband_id)):
        raise Refusal(f"{warband} has a leader already. /warband show lists its heroes.")
    leader = _enlist_captain(club, warband, None)
    fee = new_captains.fee(warband, club.catalogue)
    purse = gold.treasury(warband.id)
    gold.move(club, purse, gold.OUTSIDE, fee, "a new captain", f"{leader} hired", again=True)
    short = -gold.purse(club.books, warband.id).gold
    owed = f", of which it owes {short} gc" if short > 0 else ""
    club.refresh(Kind.WARBAND, warband.id)
    text = f"{leader} takes command of {warband} for {fee} gc{owed}. /hero edit changes the name."
    if new_captains.against_hiring(club, warband, leader.hero):
        text += f" ⚠️ The rulebook allows no new {leader.hero.unit} now."
        text += " The bot allows it, so that you can play on."
    return club.announce(text)


def set_gold(club: Club, total: int) -> Post:
    """Take the player's word for his gold, and offer a mend wherever he may have miscounted."""
    warband = club.mine()
    with edits.editing(club, by_hand=True, what="setting the gold") as edit:
        limits.checked_gold(total, "gold")
        was = gold.restate(club, warband, total, gold.SET_BY_HAND, edit.cause)
        edit.text = f"{warband} sets its gold to {total} gc (it was {was})."
        _settle_the_slips_gold(club, edit, total)
        reminder, halve = mends.unhalved_gain(club, warband, total - was, edit.cause)
        edit.text += reminder
        edit.steps += tuple(halve)
        if total and gold.purse(club.books, warband.id).owes:
            edit.text += " Its debt is paid from that first."
    return edits.line_of(club, edit)


def _settle_the_slips_gold(club: Club, edit: RosterEdit, total: int) -> None:
    """The sum typed is the last word on gold, so older lines must not be added to it again."""
    warband = club.warband(edit.warband_id)
    lines = [line for line in club.books.changes.slip(warband.id) if line.gold]
    edits.set_slip(club, edit, {line.id: False for line in lines})
    uncopied = sum(line.gold for line in lines)
    if not uncopied:
        return
    with_them = total + uncopied
    if uncopied < 0:
        question = f"Did you already subtract the {-uncopied} gc that it spent or lost here?"
    else:
        question = f"Did you already add the {uncopied} gc that it gained here?"
    edit.text += f" {question} If not, the gold is {with_them} gc."
    mend = Mend(
        warband.id,
        about=edit.cause,
        text=f"{warband} counts the {uncopied:+} gc from /todo, and now has {with_them} gc.",
        gold=uncopied,
        slip={line.id: True for line in lines},
    )
    edit.steps += (mends.offer(club, f"No, make it {with_them} gc", mend),)


def set_home(club: Club, here: bool) -> Post:
    """Say where the roster lives. The bot's books hold everything on the slip already."""
    warband = club.mine()
    if warband.lives_here == here:
        raise Refusal(f"The roster of {warband} is already kept {'here' if here else 'in a file'}.")
    warband.lives_here = here
    if not here:
        warband.last_import = ""
    club.books.warbands.save(warband)
    slips.strike_out(club, club.books.changes.slip(warband.id))
    for warrior in club.books.heroes.with_henchmen(warband.id):
        with changing(club, warrior, BY_PLAYER):
            warrior.corrections = Corrections()
    if here:
        return club.announce(f"{warband} keeps its roster here from now on.")
    return club.announce(
        f"{warband} keeps its roster in a file from now on: /warband export starts it, and /todo"
        " lists what to copy."
    )


def set_scenarios(club: Club, count: int) -> Post:
    """State the games that it fought before any were reported here."""
    warband = club.mine()
    warband.earlier_scenarios = count
    club.books.warbands.save(warband)
    return club.announce(
        f"{warband} had played {plural(count, 'game')} before those reported here."
    )


def set_away(club: Club, away: bool) -> Post:
    """While a warband is away, nobody can challenge it."""
    warband = club.mine()
    warband.away = away
    club.books.warbands.save(warband)
    news = "is away, and takes no new challenges" if away else "is back, and open to challenges"
    return club.announce(f"{warband} {news}.")


def may_retire(club: Club) -> Warband:
    """The visitor's warband, or a refusal that says what keeps it from retiring."""
    warband = club.mine()
    if needs_leave(club, warband):
        raise Refusal(
            "Only an organiser can retire a warband that is outlawed or in debt. Ask one."
        )
    for warrior in lookups.living(club, warband.id):
        availability.need_free(club, warrior)
    unfinished = [what for event in kinds.events() for what in event.unfinished(club, warband.id)]
    if unfinished:
        raise Refusal(
            f"Still open: {', '.join(unfinished)}. Retire afterwards, or ask an organiser."
        )
    return warband


def retire(club: Club, warband_id: int) -> Post:
    """Retire the visitor's warband, if it is still the one that the button was for."""
    warband = may_retire(club)
    if warband.id != warband_id:
        raise Refusal("That button is for another warband. Use /warband retire again.")
    stand_down(club, warband)
    return club.announce(f"{warband} retires from the city. Its history stays.")


def stand_down(club: Club, warband: Warband) -> None:
    """Take a warband out of the game, and free its captives."""
    for warrior in lookups.living(club, warband.id):
        availability.need_free(club, warrior)
    warband.retired = True
    club.books.warbands.save(warband)
    for captive in club.books.heroes.held_by(warband.id):
        captives.walk_free(club, captive.id)
    byes.make_up_for_a_cancelled_game(club, warband.id)


def what_erasing_costs(club: Club) -> tuple[Warband | None, bool]:
    """His own warband, and whether he would need leave to found another."""
    own = club.books.warbands.owned_by(club.visit.user_id)
    return own, bool(own and needs_leave(club, own))


def forget_me(club: Club) -> str:
    """Erase the player's id from every season here. His warbands' history stays whole."""
    if warband := club.books.warbands.owned_by(club.visit.user_id):
        calling_off.call_off_all(club, warband, f"{warband} has no player")
        warband.owner_id = None
        warband.away = True
        warband.leaver_mark = leaver_mark(club) if needs_leave(club, warband) else ""
        club.books.warbands.save(warband)
        how = ", outlawed or in debt" if warband.leaver_mark else ""
        club.announce(f"The player of {warband} has left{how}. An organiser can hand it over.")
    if purse := club.books.warbands.purse_of(club.visit.user_id):
        purse.leaver_mark = leaver_mark(club)  # so that he cannot come back for a fresh purse
        club.books.warbands.save(purse)
    if club.campaign.organiser_id == club.visit.user_id:
        heirs = (other.owner_id for other in club.books.warbands.playing() if other.owner_id)
        club.campaign.organiser_id = next(heirs, None)
        save_campaign(club.books.db, club.campaign)
    for draft in club.books.drafts.of(club.visit.user_id):
        draft.roster = None
        club.books.drafts.save(draft)
    for season in seasons(club.books.db, club.visit.place_id):
        books = club.books if season.id == club.campaign.id else Books(club.books.db, season)
        _onlookers_names.erase(books, club.visit.user_id)
        books.erase_user(club.visit.user_id)
    club.erased = True
    return "Your Discord id is erased from every season here. The warbands' history stays."
