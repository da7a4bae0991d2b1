"""An open offer: its terms, and the ways it can come to nothing."""

from collections.abc import Iterable
from dataclasses import replace

from bot.campaign import gold, lookups
from bot.campaign.club import Club, Refusal
from bot.campaign.events import agreement
from bot.store.betting import PriceBet
from bot.store.duelling import UNACCEPTED, Allowed, Duel, DuelState, Fear, Offer
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.store.roster import Warband
from bot.telling.duel_words import WEAPON_NAMES, names
from bot.telling.table_injuries import injury_words
from bot.telling.words import percent
from rules.catalogue import bounty_price
from rules.chances import TooHeavy
from rules.code import doses, possible_breaches, taken
from rules.duel import cannot_shoot, weapons_offered
from rules.hero import Illegal
from rules.items import identify
from rules.odds import odds
from rules.psychology import fearless, unliving
from rules.terms import Breach, Duellist, Terms
from rules.traits import Trait
from rules.watch import Standing

_FREE_TO_MOVE = 0.05
_EFFORT = 200_000  # these odds hold up the database, so a heavy pair is simply asked
_WHY_STALE = {
    DuelState.OFFERED: "is waiting for the challenged player's answer",
    DuelState.RETURNED: "is back with the challenger, because a hero changed",
    DuelState.ASKED: "is back with the challenger, who is asked to allow other terms",
    DuelState.RECORDED: "is waiting to be confirmed",
    DuelState.BETTING: "has been accepted already",
    DuelState.TABLE: "is being fought at the table; press Enter result on its card",
    DuelState.FOUGHT: "has been fought; Every roll shows how it went",
}


def prepared(
    club: Club, duellist: Duellist, drug_names: Iterable[str], breaches: tuple[Breach, ...]
) -> Duellist:
    name = duellist.hero.name
    drugs: list[Trait] = []
    for typed in drug_names:
        if unliving(duellist):
            raise Refusal(f"Drugs do nothing for {name}. Leave the drug out.")
        drug = identify(typed).trait
        if drug is None or drug not in doses(duellist):
            owned = ", ".join(doses(duellist)) or "none"
            raise Refusal(f"{name} has no dose of {typed} (doses: {owned}). /hero edit adds one.")
        drugs.append(drug)
    if breaches and not club.settings.breaches:
        raise Refusal("This club does not allow the code to be broken. Leave the breach out.")
    for breach in set(breaches) - set(possible_breaches(duellist)):
        lack = "owns no heavier armour" if breach is Breach.ARMOUR else "has no hand for it"
        raise Refusal(f"{name} {lack}, and so cannot break the code that way.")
    return replace(duellist, drugs=tuple(dict.fromkeys(drugs)), breaches=breaches)


def obstacle(club: Club, duel: Duel) -> str | None:
    """Why these two cannot meet at all, if they cannot."""
    for hero_id in duel.heroes:
        if why := lookups.unfit(club, club.books.heroes.get(hero_id), duel.practice):
            return why
    # Either player may record a table duel, so its first hero need not be the challenger.
    if duel.terms.a.captain and not duel.terms.b.captain and duel.state is not DuelState.RECORDED:
        return f"{duel.terms.a.hero.name} is a captain, and may challenge only the opposing captain"
    if not weapons_offered(duel.terms):
        return "Neither hero could ever wound the other"
    return None


def load(
    club: Club, duel_id: int, states: Iterable[DuelState], side: int | None, revision: int | None
) -> Duel:
    """The duel that a button means, if that button still applies and is this player's."""
    duel = club.books.duels.get(duel_id)
    if duel.state not in states:
        why = _WHY_STALE.get(duel.state, f"is over ({duel.state}). /challenge starts another")
        raise Refusal(f"Duel {duel.id} {why}.")
    if side and duel.trial:
        raise Refusal("In a trial the Watch's champion chooses the weapon.")
    if side is not None:
        # Against the house, the challenger chooses for both.
        warband = club.warband(duel.warbands[-1 if side else 0])
        if not club.acts_for(warband.id):
            raise Refusal(
                f"That button is for the player of {warband}. /challenge starts your own."
            )
    if revision is not None and revision != duel.revision:
        raise Refusal(f"The terms of duel {duel.id} have changed. Look at its card, and try again.")
    return duel


def restart_clock(club: Club, duel: Duel, state: DuelState) -> Post:
    duel.state = state
    card = due_at(club, duel, club.expiry)
    if state is DuelState.OFFERED and not duel.practice:
        club.books.set_deadline(Kind.DUEL, duel.id, agreement.reminder_before(club, duel.due_at))
    return card


def remind(club: Club, duel: Duel) -> None:
    """Once, and only where silence could bring Fear."""
    club.books.set_deadline(Kind.DUEL, duel.id, duel.due_at)
    if duel.settings.silence_brings_fear and not _never_afraid(duel):
        a, b = names(duel.terms)
        text = f"{b} has {agreement.time_left(club, duel.due_at)} to answer {a}, or will know Fear."
        answer = Step("Answer", "look", (Kind.DUEL.value, duel.id))
        club.nudge(club.card_of(Kind.DUEL, duel.id), text, duel.warbands[1:], steps=[answer])


def due_at(club: Club, duel: Duel, when: float) -> Post:
    duel.due_at = when
    club.books.set_deadline(Kind.DUEL, duel.id, when)
    return revise(club, duel)


def revise(club: Club, duel: Duel) -> Post:
    duel.revision += 1
    club.books.duels.save(duel)
    return club.card(Kind.DUEL, duel.id)


def terms_form(club: Club, duel_id: int, revision: int) -> Duel:
    return load(club, duel_id, [DuelState.OFFERED], 1, revision)


def set_terms(
    club: Club,
    duel_id: int,
    revision: int,
    wish: Offer,
    drugs: Iterable[str] = (),
    breaches: tuple[Breach, ...] = (),
) -> Post:
    duel = terms_form(club, duel_id, revision)
    if not 0 <= wish.stake <= duel.offer.stake:
        raise Refusal(f"The stake can be from 0 to the {duel.offer.stake} gc offered.")
    agreed, at_stake = duel.terms, duel.stake
    duel.stake = wish.stake
    duel.terms = replace(
        duel.terms,
        b=prepared(club, duel.terms.b, drugs, breaches),
        shields=wish.shields and duel.offer.shields,
        helmets=wish.helmets and duel.offer.helmets,
    )
    if not weapons_offered(duel.terms):
        raise Refusal("On those terms neither hero could ever wound the other. Choose others.")
    # Consent to a breach was for the odds and the stake then in view.
    if breaches and (duel.terms != agreed or duel.stake > at_stake):
        wants = "to break the code"
    elif not breaches and duel.terms != agreed and (moved := _moved_odds(duel)):
        wants = f"for terms that {moved}"
    else:
        return revise(club, duel)
    duel.remark = f"{duel.terms.b.hero.name} asks {wants}."
    card = restart_clock(club, duel, DuelState.ASKED)
    club.nudge(card, duel.remark, [duel.a_warband])
    return card


def _as_allowed(duel: Duel) -> Terms:
    """The terms as the challenger last saw and agreed to them."""
    allowed = duel.allowed or Allowed(duel.offer.shields, duel.offer.helmets)
    foe = replace(duel.terms.b, drugs=allowed.drugs)
    return replace(duel.terms, b=foe, shields=allowed.shields, helmets=allowed.helmets)


def _moved_odds(duel: Duel) -> str | None:
    """How the terms move the challenger's chance, if it is by more than he is held to."""
    allowed = _as_allowed(duel)
    for weapon in [] if allowed == duel.terms else weapons_offered(duel.terms):
        try:
            was, now = (
                odds(replace(terms, weapon=weapon), _EFFORT).a_wins
                for terms in (allowed, duel.terms)
            )
        except (TooHeavy, Illegal):
            return "may change the odds"
        if abs(now - was) > _FREE_TO_MOVE:
            return (
                f"move the chance of {duel.terms.a.hero.name} from {percent(was)} to"
                f" {percent(now)} ({WEAPON_NAMES[weapon].lower()})"
            )
    return None


def answer_breach(club: Club, duel_id: int, revision: int, allow: bool) -> Post:
    duel = load(club, duel_id, [DuelState.ASKED], 0, revision)
    what = "The breach is" if duel.terms.b.breaches else "The terms are"
    if not allow:
        duel.terms = replace(duel.terms, b=replace(duel.terms.b, breaches=()))
        if _moved_odds(duel):
            duel.terms, duel.terms_refused = _as_allowed(duel), True
    return _offer_again(club, duel, f"{what} {'allowed' if allow else 'refused'}")


def renew(club: Club, duel_id: int, revision: int) -> Post:
    duel = load(club, duel_id, [DuelState.RETURNED], 0, revision)
    return _offer_again(club, duel, "The challenge is renewed")


def _offer_again(club: Club, duel: Duel, news: str) -> Post:
    duel.remark = ""
    duel.allowed = Allowed(duel.terms.shields, duel.terms.helmets, duel.terms.b.drugs)
    card = restart_clock(club, duel, DuelState.OFFERED)
    club.nudge(card, f"{news}. {duel.terms.b.hero.name} may choose a weapon.", duel.warbands[1:])
    return card


def close(club: Club, duel: Duel, state: DuelState, remark: str, tell: Iterable[int]) -> Post:
    """End a duel unfought, with every stake and bet returned."""
    for warband_id, stake in duel.held().items():
        gold.release(club, warband_id, stake, duel.cause, "stake returned")
    return_bets(club, duel)
    for bet in club.books.price_bets.on(duel.id):
        settle_at_price(club, duel, bet, bet.amount)
    if duel.accepted_at:
        show_who_waits(club, duel)
    duel.state, duel.remark = state, remark
    club.books.clear_deadline(Kind.DUEL, duel.id)
    card = revise(club, duel)
    if not duel.practice:
        club.log(f"Duel {duel.id} ({state}): {remark}")
        if tell := tuple(tell):
            club.nudge(card, remark, tell)
    return card


def return_bets(club: Club, duel: Duel) -> None:
    for bet in club.books.bets.on(duel.id):
        gold.release(club, bet.warband_id, bet.amount, duel.cause, "bet returned")
        bet.paid = bet.amount
        club.books.bets.save(bet)


def settle_at_price(club: Club, duel: Duel, bet: PriceBet, paid: int) -> None:
    escrow, purse = gold.escrow(bet.warband_id), gold.treasury(bet.warband_id)
    memo = "bet returned" if paid == bet.amount else "bet won at a price"
    gold.move(club, escrow, gold.BOOK, bet.amount, duel.cause, "bet at a price", again=True)
    gold.move(club, gold.BOOK, purse, paid, duel.cause, memo, again=True)
    bet.paid = paid
    club.books.price_bets.save(bet)


def withdraw(club: Club, duel_id: int) -> Post:
    duel = load(club, duel_id, UNACCEPTED, 0, None)
    remark = f"{duel.terms.a.hero.name} thinks better of it."
    return close(club, duel, DuelState.WITHDRAWN, remark, duel.warbands[1:])


def decline(club: Club, duel_id: int, revision: int) -> Post:
    duel = load(club, duel_id, [DuelState.OFFERED], 1, revision)
    remark = f"{duel.terms.b.hero.name} declines. {_frighten(club, duel)}"
    return close(club, duel, DuelState.DECLINED, remark, [duel.a_warband])


def expire(club: Club, duel: Duel) -> None:
    remark = "The offer has expired."
    if duel.state is DuelState.OFFERED and duel.settings.silence_brings_fear:
        remark = f"{duel.terms.b.hero.name} never answered. {_frighten(club, duel)}"
    close(club, duel, DuelState.EXPIRED, remark, duel.warbands)


def spared_fear(club: Club, duel: Duel) -> str | None:
    """Why declining would bring no Fear, if it would not."""
    if duel.practice:
        return "It is only practice."
    for hero_id in duel.heroes:
        if other := lookups.engagement(club, hero_id):
            return f"While it waits for duel {other.id}, it brings no Fear."
    return _never_afraid(duel)


def _never_afraid(duel: Duel) -> str | None:
    if duel.terms.a.breaches:
        return "There is no Fear in refusing one who breaks the code."
    if cannot_shoot(duel.terms.a):
        return "There is no Fear in refusing one who leaves no choice of weapon."
    if duel.terms_refused:
        return "There is no Fear in declining, since the terms asked for were refused."
    if fearless(duel.terms.b):
        return f"{duel.terms.b.hero.name} is immune to Fear."
    return None


def _frighten(club: Club, duel: Duel) -> str:
    if spared := spared_fear(club, duel):
        return spared
    club.books.fears.add(Fear(duel.id, duel.heroes[1], duel.a_hero))
    return f"{duel.terms.b.hero.name} will Fear {duel.terms.a.hero.name} in their next battle."


def call_off_all(club: Club, warband: Warband, why: str) -> None:
    for duel in club.books.duels.open():
        if duel.state in UNACCEPTED and warband.id in duel.warbands:
            close(club, duel, DuelState.CALLED_OFF, f"{why}.", duel.warbands)


def review(club: Club, warband_ids: set[int]) -> None:
    """An offer is for two heroes as they stood, so look again at those of changed warbands."""
    for duel in club.books.duels.open():
        if duel.state not in UNACCEPTED or not warband_ids.intersection(duel.warbands):
            continue
        if duel.state is DuelState.RECORDED:  # fought already, whatever has become of the heroes
            if any(club.warband(id).retired for id in duel.warbands):
                close(club, duel, DuelState.CALLED_OFF, "A warband has retired.", duel.warbands)
            else:
                _keep_result_true(club, duel)
            continue
        old, duel.terms = duel.terms, terms_today(club, duel)
        note_prices(duel)
        changed = [
            duel.terms.side(side).hero.name
            for side in (0, 1)
            if _as_foe(old.side(side)) != _as_foe(duel.terms.side(side))
        ]
        if why := obstacle(club, duel) or _trial_is_moot(club, duel):
            close(club, duel, DuelState.CALLED_OFF, f"The duel is off: {why}.", duel.warbands)
        elif changed and duel.trial:  # only the outlaw has agreed to anything yet
            revise(club, duel)
        elif changed:
            duel.terms = replace(duel.terms, b=replace(duel.terms.b, breaches=()))
            duel.remark = f"{' and '.join(changed)} changed since the challenge was made."
            if duel.state is DuelState.RETURNED:
                revise(club, duel)
            else:
                card = restart_clock(club, duel, DuelState.RETURNED)
                club.nudge(card, f"{duel.remark} Confirm it anew, or withdraw.", [duel.a_warband])
        elif duel.terms.injuries != old.injuries:
            revise(club, duel)
        elif duel.terms != old:
            club.books.duels.save(duel)
            club.card(Kind.DUEL, duel.id)


def _trial_is_moot(club: Club, duel: Duel) -> str | None:
    if duel.trial and club.warband(duel.a_warband).standing is not Standing.OUTLAW:
        return f"{club.warband(duel.a_warband)} is no longer outlawed"
    if duel.trial and not duel.terms.a.captain:
        return f"{duel.terms.a.hero.name} no longer leads"
    return None


def _keep_result_true(club: Club, duel: Duel) -> None:
    """A result is applied to the heroes as they are, so its card must show what that would do."""
    assert duel.report
    dice, old = duel.report.injury_dice, duel.terms
    duel.terms = terms_today(club, duel)
    if any(injury_words(old, n, dice[n]) != injury_words(duel.terms, n, dice[n]) for n in (0, 1)):
        revise(club, duel)
    elif duel.terms != old:
        club.books.duels.save(duel)
        club.card(Kind.DUEL, duel.id)


def note_prices(duel: Duel) -> None:
    """An outlaw who is challenged cannot lower his price by editing his roster."""
    a, b = (
        bounty_price(each.hero, each.warband_type) or 0 for each in (duel.terms.a, duel.terms.b)
    )
    duel.prices = max(duel.prices[0], a), max(duel.prices[1], b)


def note_outlaws(club: Club, duel: Duel) -> None:
    """A bounty goes by who was outlawed when the duel began."""
    duel.outlaws = tuple(
        side
        for side, id in enumerate(duel.warbands)
        if club.warband(id).standing is Standing.OUTLAW
    )


def terms_today(club: Club, duel: Duel) -> Terms:
    a = _refreshed(club, duel.terms.a, duel.a_hero)
    b = _refreshed(club, duel.terms.b, duel.b_hero) if duel.b_hero else duel.terms.b
    return replace(duel.terms, a=a, b=b, injuries=club.settings.injuries)


def show_who_waits(club: Club, duel: Duel) -> None:
    """Other offers to these heroes wait while this duel is pledged, and their cards say so."""
    for other in club.books.duels.open():
        if other.state is DuelState.OFFERED and set(other.heroes) & set(duel.heroes):
            club.card(Kind.DUEL, other.id)


def _refreshed(club: Club, old: Duellist, hero_id: int) -> Duellist:
    new = replace(lookups.duellist(club, club.books.heroes.get(hero_id)), drugs=old.drugs)
    breaches = tuple(breach for breach in old.breaches if breach in possible_breaches(new))
    return replace(new, drugs=taken(new), breaches=breaches)


def _as_foe(duellist: Duellist) -> object:
    """All of a hero that can matter to his opponent. Experience, cost and name do not."""
    hero = duellist.hero
    return hero.profile, hero.unit, sorted(hero.items), duellist.warband_type
