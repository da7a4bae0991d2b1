"""The one card that follows a duel from the insult to the result."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.duelling.duels import asked_for_real_dice
from bot.store.duelling import ACCEPTED, OFFERS, Duel, DuelState
from bot.store.records import Kind
from bot.telling.duel_words import BREACH_WORDS, WEAPON_NAMES, headline, names
from bot.telling.words import percent
from cogs.cards.drawings import draws
from cogs.cards.message import (
    ASH,
    BAD,
    GOLD,
    GOOD,
    PRIMARY,
    STEEL,
    Button,
    Message,
    embed,
    mentions,
    owners,
    plain,
    when,
    within,
)
from cogs.duelling import table_duel_card
from cogs.duelling.inspection import Quotes, chance_words, gear_words
from rules.code import inspect
from rules.dice import seal
from rules.duel import weapons_offered
from rules.odds import Odds
from rules.stakes import prices, split_pool, split_pot
from rules.terms import Weapon


def weapons_to_quote(duel: Duel) -> list[Weapon]:
    if duel.state in OFFERS:
        return [] if duel.trial else weapons_offered(duel.terms)
    return [duel.terms.weapon] if duel.state is DuelState.BETTING else []


def footer(duel: Duel) -> str:
    return f"{'Practice duel' if duel.practice else 'Duel'} {duel.id}"


@draws(Kind.DUEL)
def card(view: DuelView, quotes: Quotes | None = None) -> Message:
    duel, quotes = view.duel, quotes or {}
    if duel.state in OFFERS:
        return _call_for_a_champion(view) if duel.trial else _offer(view, quotes)
    if duel.state in (*ACCEPTED, DuelState.RECORDED):
        return _accepted(view, quotes)
    a, b = map(plain, names(duel.terms))
    if duel.state is DuelState.FOUGHT and view.bout:
        # Hidden, since the result may still be being told below.
        said = f"Fought: ||{plain(headline(duel.terms, view.bout.outcome))}||."
        rows = [[Button("Every roll", "rolls", (duel.id,)), _details(duel)]]
        return Message(
            card=embed(f"{a} v {b}", _insult(duel) + said, (), ASH, footer(duel)), rows=rows
        )
    refund = " Every stake goes back." if duel.offer.stake else ""
    said = _insult(duel) + plain(duel.remark) + refund
    return Message(card=embed(f"{a} v {b}: {duel.state}", said, (), ASH, f"Duel {duel.id}"))


def _insult(duel: Duel) -> str:
    return f"*“{plain(duel.reason)}”*\n" if duel.reason else ""


def _details(duel: Duel) -> Button:
    return Button("Details", "details", (duel.id,))


def small_print(duel: Duel) -> list[str]:
    """For Details."""
    return [
        f"The judge keeps {split_pot(duel.stake).fee} gc of the pot." * bool(duel.stake),
        "The crowd pays the winner D6 x 6 gc." * (not duel.practice),
        f"The dice are sealed as `{seal(duel.seed)}`" * (not duel.report),
    ]


def _who(view: DuelView) -> str:
    terms, ids = view.duel.terms, view.duel.warbands
    a, b = (view.warbands[ids[n]] if n < len(ids) else terms.side(n).warband for n in (0, 1))
    return f"{plain(a)} v {plain(b)}"


def _catches(view: DuelView, weapons: Sequence[Weapon]) -> list[str]:
    """Whatever is out of the ordinary, and so cannot wait behind Details."""
    duel, lines = view.duel, []
    for side, name in enumerate(map(plain, names(duel.terms))):
        me = duel.terms.side(side)
        kits = [inspect(replace(duel.terms, weapon=weapon), side) for weapon in weapons]
        breaches = [BREACH_WORDS[b] for b in me.breaches if any(b in k.breaches for k in kits)]
        lines += [
            f"🏅 {name} is the champion, and the title is at stake." * (view.champion == side),
            f"🧪 {name} takes {', '.join(me.drugs)}." * bool(me.drugs),
            f"⚠️ {name} **breaks the code:** {' and '.join(breaches)}, for no XP." * bool(breaches),
        ]
    if view.honour:
        who = " and ".join(plain(names(duel.terms)[side]) for side in view.honour)
        lines.append(
            f"For stakes and honour: no XP or crowd's gold for {who} until after a battle."
        )
    return [*lines, gear_words(duel.terms) * (duel.terms.shields or duel.terms.helmets)]


def _stake(duel: Duel) -> str:
    if duel.trial:
        return "⚖️ Trial by combat: a win is a pardon, and a loss doubles the fine."
    if duel.practice:
        return "Practice: no gold, experience or injury counts."
    if not duel.stake:
        return "No stake."
    lowered = f" (lowered from {duel.offer.stake})" if duel.stake < duel.offer.stake else ""
    return f"**{duel.stake} gc** each{lowered}; the winner takes **{split_pot(duel.stake).prize}**."


def _risk(duel: Duel, side: int, quotes: Quotes) -> str:
    """Of death, with the weapon that is worst for him."""
    risks = [(odds.a_dies, odds.b_dies)[side] for odds in quotes.values() if odds]
    if duel.practice or not risks:
        return ""
    name, most = plain(names(duel.terms)[side]), "up to " * (len(set(map(percent, risks))) > 1)
    return f"💀 {name} " + (
        f"risks death: {most}{percent(max(risks))}." if max(risks) else "cannot die."
    )


def _chances(duel: Duel, weapons: Sequence[Weapon], quotes: Quotes) -> str:
    """The challenger's, for when no button shows them."""
    known = [f"{WEAPON_NAMES[w]} {chance_words(o, 0)}" for w in weapons if (o := quotes.get(w))]
    return f"{plain(names(duel.terms)[0])} wins: {' · '.join(known)}" if known else ""


def _offer(view: DuelView, quotes: Quotes) -> Message:
    duel, weapons = view.duel, weapons_to_quote(view.duel)
    a, b = map(plain, names(duel.terms))
    keys = duel.id, duel.revision
    exits = [Button("Withdraw", "withdraw", keys[:1]), _details(duel)]
    side, fear, odds = 0, "", _chances(duel, weapons, quotes)
    if duel.state is DuelState.RETURNED:
        ask = f"{plain(duel.remark)} Does the challenge stand?"
        rows = [[Button("Confirm", "renew", keys, GOOD), *exits]]
    elif duel.state is DuelState.ASKED:
        ask = f"{plain(duel.remark) or f'{b} asks to break the code.'} The odds below allow for it."
        allow = Button("Allow", "breach", (*keys, True), GOOD)
        rows = [[allow, Button("Refuse", "breach", (*keys, False), BAD), *exits]]
    else:
        side = len(duel.warbands) - 1
        ask = f"{a} challenges {b}. **Choose a weapon to accept.**"
        odds = f"Each button shows {(a, b)[side]}'s chance to win." * any(quotes.values())
        answers = [Button("Terms", "terms", keys), Button("Decline", "decline", keys, BAD)]
        rows = [[_weapon_button(duel, w, quotes.get(w)) for w in weapons], answers * side + exits]
        if not duel.practice:
            silence = "Declining, or silence," if duel.settings.silence_brings_fear else "Declining"
            fear = plain(view.spared_fear or f"{silence} brings Fear.")
    lines = [
        _insult(duel).strip(),
        _stake(duel),
        *_catches(view, weapons),
        odds or "Odds unavailable." * (None in quotes.values()),
        _risk(duel, side, quotes),
        f"Expires {when(duel.due_at)}. {fear}",
    ]
    ping = owners([view.warbands[duel.warbands[side]]])
    shown = embed(f"⚔️ {_who(view)}", within(lines, 3000), (), GOLD, footer(duel))
    return Message(f"{mentions(ping)} {ask}", shown, rows, ping=ping)


def _call_for_a_champion(view: DuelView) -> Message:
    duel, keys, ping = view.duel, (view.duel.id,), owners(view.watchmen)
    leader, house = map(plain, names(duel.terms))
    said = (
        f"{leader} fights for a pardon. A Watchmen's leader may volunteer, and choose the weapon."
        f" Otherwise {house}, the house champion, fights {when(duel.due_at)}."
    )
    title = f"⚖️ {plain(view.warbands[duel.a_warband])} demands trial by combat"
    answers = [
        Button("Volunteer", "volunteer", keys, PRIMARY),
        Button("Stand aside", "stand-aside", keys),
    ]
    rows = [answers, [Button("Withdraw", "withdraw", keys), _details(duel)]]
    shown = embed(title, said, (), GOLD, footer(duel))
    return Message(f"{mentions(ping)} Who fights for the Watch?", shown, rows, ping=ping)


def _weapon_button(duel: Duel, weapon: Weapon, odds: Odds | None) -> Button:
    """With the chance of whoever presses it."""
    label = WEAPON_NAMES[weapon]
    if odds:
        label += f" · {chance_words(odds, len(duel.warbands) - 1)}"
    return Button(label, "accept", (duel.id, duel.revision, weapon.value), PRIMARY)


def _accepted(view: DuelView, quotes: Quotes) -> Message:
    duel = view.duel
    a, b = map(plain, names(duel.terms))
    title = f"⚔️ {a} v {b}: {WEAPON_NAMES[duel.terms.weapon].lower()}"
    weapons, odds = [duel.terms.weapon], quotes.get(duel.terms.weapon)
    book = "The book", _book(view)
    if duel.report:
        terms = "Terms", within([_stake(duel), *_catches(view, weapons)])
        return table_duel_card.result_to_confirm(view, title, [terms, book])
    if duel.state is DuelState.TABLE:
        status, rows = table_duel_card.at_the_table(duel)
        rows, sides = [[*rows[0], _details(duel)]], []
    else:
        own = [Button("Ready", "ready", (duel.id,), GOOD)]
        own += [] if duel.practice else [Button("Real dice", "real-dice", (duel.id,))]
        backs = [
            Button(f"Back {name}{_price(odds, side)}", "back", (duel.id, side), PRIMARY)
            for side, name in enumerate(names(duel.terms, longest=24))
        ]
        rows = [backs if view.takes_bets else [], [*own, _details(duel)]]
        status, sides = _countdown(view), [_side(view, side, odds) for side in (0, 1)]
    lines = [status, _insult(duel).strip(), *sides, _stake(duel), *_catches(view, weapons)]
    return Message(card=embed(title, within(lines, 3000), [book], STEEL, footer(duel)), rows=rows)


def _side(view: DuelView, side: int, odds: Odds | None) -> str:
    duel = view.duel
    hero, warband = duel.terms.side(side).hero, view.warbands[duel.warbands[side]]
    parts = [
        f"**{plain(hero.name)}** of {plain(warband)}",
        chance_words(odds, side) if odds else "",
        "✅ Ready" * (side in duel.ready) or "🎲 real dice" * (side in duel.real_dice),
    ]
    return " · ".join(filter(None, parts))


def _price(odds: Odds | None, side: int) -> str:
    price = prices(odds).wins[side] if odds else None
    return f" · {price / 100:.2f}" if price else ""


def _countdown(view: DuelView) -> str:
    duel = view.duel
    if len(duel.ready) == 2:
        return f"**Last call.** Bets close and the duel begins {when(duel.due_at)}."
    if asked_for_real_dice(duel):
        asker, other = (plain(names(duel.terms)[side ^ duel.real_dice[0]]) for side in (0, 1))
        return (
            f"{asker} asks for real dice. The judge waits for {other} to press **Real dice** too,"
            " or **Ready** for the judge's."
        )
    closes = "Bets close and the duel begins" if view.takes_bets else "The duel begins"
    return f"{closes} {when(duel.due_at)}, or when both are Ready."


def _book(view: DuelView) -> str:
    laid = sum(bet.amount for bet in view.price_bets)
    at_prices = f"**{laid} gc** at the judge's prices" if laid else ""
    if not view.bets:
        return at_prices
    pools = [sum(bet.amount for bet in view.bets if bet.side == side) for side in (0, 1)]
    lines = []
    for side, name in enumerate(names(view.duel.terms)):
        if all(pools):
            paid = split_pool([pools[side]], [pools[1 - side]]).paid[0]
            pays = f"a crown pays {paid / pools[side]:.2f}"
        else:
            pays = "refunded unless matched" if pools[side] else "no takers yet"
        lines.append(f"{plain(name)}: **{pools[side]} gc**, {pays}")
    return within([*lines, at_prices])
