"""An accepted duel, from the choice of weapon until the judge rolls or it goes to the table."""

from dataclasses import replace

from bot.campaign import gold
from bot.campaign.club import Club, Refusal
from bot.campaign.duelling import (
    calling_off,
    duel_state,
    duellists,
    offers,
    settlement,
    stances,
    table_waiting,
)
from bot.campaign.events import agreement
from bot.store.duelling import CHALLENGED, OFFERS, Duel, DuelState
from bot.store.posts import Post
from bot.store.records import Kind, Step
from bot.telling.duel_words import WEAPON_NAMES
from bot.telling.record import dice_for
from rules.duel import objection, play
from rules.stances import Stance
from rules.terms import Weapon


def accept(club: Club, duel_id: int, revision: int, weapon: Weapon) -> Post:
    """The challenged player accepts the terms on his card, by choosing a weapon."""
    duel = duel_state.load(club, duel_id, [DuelState.OFFERED], side=CHALLENGED, revision=revision)
    return begin(club, duel, weapon)


def begin(club: Club, duel: Duel, weapon: Weapon) -> Post:
    """Bind both heroes, and open the betting. The house fights once any stance is picked."""
    duel.terms = replace(duellists.under_todays_rules(club, duel.terms), weapon=weapon)
    if why := objection(duel.terms):
        raise Refusal(f"That weapon cannot be used: {why}. Choose another.")
    settlement.pledge(club, duel, if_short="Press Terms to lower the stake, even to 0.")
    if duel.b_warband is None and not duel.terms.with_stances:
        return fight(club, duel)
    card = duel_state.due_at(club, duel, _window_ends(duel))
    choice = "swords" if weapon is Weapon.SWORD else WEAPON_NAMES[weapon].lower()
    news = f"{duel.terms.b.hero.name} accepts, and chooses {choice}."
    if not duel.practice:
        club.log(f"Duel {duel.id}: {news}")
    if takes_bets(duel):
        news += " Bets are open."
    if not club.acts_for(duel.a_warband):
        step = "Pick your stance." if duel.terms.with_stances else "Press Ready to begin."
        club.nudge(card, f"{news} {step}", [duel.a_warband])
    return card


def takes_bets(duel: Duel) -> bool:
    """Whether a bet can be placed on it now."""
    if waits_for_an_answer(duel) or duel.b_warband is None:
        return False
    return duel.state is DuelState.BETTING and duel.settings.side_bets and not duel.practice


def asked_for_real_dice(duel: Duel) -> bool:
    """Whether one player has asked, and the other has pressed neither Real dice nor Ready since."""
    return duel.state is DuelState.BETTING and bool(duel.real_dice) and not duel.ready


def waits_for_an_answer(duel: Duel) -> bool:
    """Whether its time for bets is over, and only a request for real dice keeps it unfought."""
    return asked_for_real_dice(duel) and duel.due_at > _window_ends(duel)


def _window_ends(duel: Duel) -> float:
    """When the time for bets is over."""
    return duel.accepted_at + 60 * duel.settings.window_minutes


def _my_side(club: Club, duel_id: int) -> tuple[Duel, int]:
    duel = duel_state.load(club, duel_id, [DuelState.BETTING])
    if not club.acts_for(*duel.warbands):
        hint = " You can bet on one of them with /bet." if takes_bets(duel) else ""
        raise Refusal(f"Only the two duellists' players can press that.{hint}")
    return duel, duel.warbands.index(club.mine().id)


def ready(club: Club, duel_id: int) -> Post:
    """A player is ready for the judge's dice. Once both are, it is fought after any last call."""
    duel, side = _my_side(club, duel_id)
    if side in duel.ready:
        waits = "the last call for bets" if len(duel.ready) == 2 else "your opponent"
        raise Refusal(f"You are Ready already. The judge waits for {waits}.")
    if duel.terms.with_stances:
        look = Step("Pick a stance", "look", (Kind.DUEL.value, duel.id))
        raise Refusal("In this duel you pick a stance, and that makes you Ready.", steps=[look])
    return _make_ready(club, duel, side)


def take_stance(club: Club, duel_id: int, stance: Stance) -> Post:
    """A player picks his stance in secret, which makes him ready."""
    duel, side = _my_side(club, duel_id)
    stances.note_pick(duel, side, stance)
    return _make_ready(club, duel, side)


def _make_ready(club: Club, duel: Duel, side: int) -> Post:
    duel.ready = (*duel.ready, side)
    duel.real_dice = tuple(asker for asker in duel.real_dice if asker != side)
    if club.now >= _window_ends(duel):
        return fight(club, duel)
    if len(duel.ready) < len(duel.warbands):
        return duel_state.revise(club, duel)
    last_call = min(duel.due_at, duel.accepted_at + duel.settings.last_call_seconds)
    if club.now >= last_call or not _anyone_could_bet(club, duel):
        return fight(club, duel)
    return duel_state.due_at(club, duel, last_call)


def _anyone_could_bet(club: Club, duel: Duel) -> bool:
    if not takes_bets(duel):
        return False
    for warband in (*club.books.warbands.playing(), *club.books.warbands.onlookers()):
        bystander = warband.owner_id and warband.id not in duel.warbands
        if bystander and gold.purse(club.books, warband.id).gold:
            return True
    return False


def choose_real_dice(club: Club, duel_id: int) -> Post:
    """A player asks to fight it at the table. Once both have, bets shut and it awaits a result."""
    duel, side = _my_side(club, duel_id)
    if duel.practice:
        raise Refusal("A practice duel is not recorded, so you can just roll it at the table.")
    if duel.b_warband is None:
        raise Refusal("The house champion fights only with the judge's dice.")
    if side in duel.real_dice:
        raise Refusal("You have asked for real dice already. Your opponent must press it too.")
    duel.real_dice = (*duel.real_dice, side)
    duel.ready = ()  # a Ready that was pressed before the question is no answer to it
    duel.picks = None
    if len(duel.real_dice) == 1:
        card = duel_state.due_at(club, duel, _window_ends(duel))
        news = f"{duel.terms.side(side).hero.name} asks to fight with real dice. Do you agree?"
        club.nudge(card, news, [duel.warbands[1 - side]])
        return card
    duel.terms = replace(duel.terms, with_stances=False)
    card = table_waiting.await_result(club, duel)
    club.log(f"Duel {duel.id} goes to the table.")
    club.nudge(
        card,
        "Bets are closed. Fight the duel with real dice, then press Enter result.",
        duel.warbands,
    )
    return card


def fight(club: Club, duel: Duel) -> Post:
    """Roll the whole duel with the judge's sealed dice, and settle it."""
    duel.terms = stances.revealed(duel)
    outcome = play(duel.terms, dice_for(duel.seed, duel.terms, club.visit.nonce))
    return settlement.settle(club, duel, outcome)


def time_is_up(club: Club, duel_id: int) -> None:
    """Do whatever the deadline of a duel in this state stands for."""
    duel = club.books.duels.get(duel_id)
    if duel.state is DuelState.OFFERED and club.now < duel.due_at:
        offers.remind(club, duel)
    elif duel.state in OFFERS:
        offers.expire(club, duel)
    elif asked_for_real_dice(duel):
        _wait_for_an_answer(club, duel)
    elif duel.state is DuelState.BETTING:
        fight(club, duel)
    elif duel.report:
        agreement.time_is_up(club, Kind.DUEL, duel.id)
    elif duel.state is DuelState.TABLE:
        table_waiting.still_unplayed(club, duel)


def _wait_for_an_answer(club: Club, duel: Duel) -> None:
    """They may be fighting it at the table, so the judge does not roll unasked."""
    if waits_for_an_answer(duel):
        remark = "The two never agreed on whose dice to use."
        calling_off.close(club, duel, DuelState.CALLED_OFF, remark, tell=duel.warbands)
        return
    card = duel_state.due_at(club, duel, club.expiry)
    asker = duel.real_dice[0]
    other = "a stance" if duel.terms.with_stances else "Ready"
    text = (
        f"Duel {duel.id} waits for you: press Real dice to agree, or {other} to let the judge roll."
    )
    club.nudge(card, text, [duel.warbands[1 - asker]])
