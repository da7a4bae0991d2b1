"""The one card that follows a duel from the insult to the result."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.campaign.duels import asked_for_real_dice
from bot.campaign.views import DuelView
from bot.store.records import ACCEPTED, OFFERS, Duel, DuelState, Kind
from bot.telling.aftermath import BREACH_WORDS, WEAPON_NAMES, headline, names, percent
from cogs.cards import table_duel
from cogs.cards.drawings import draws
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.inspection import Quotes, chances, gear_words, listed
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
from rules.code import doses, inspect, possible_breaches
from rules.dice import seal
from rules.duel import weapons_offered
from rules.odds import Odds
from rules.stakes import prices, split_pool, split_pot
from rules.terms import Weapon


def weapons_to_quote(duel: Duel) -> list[Weapon]:
    if duel.state in OFFERS:
        return weapons_offered(duel.terms)
    return [duel.terms.weapon] if duel.state is DuelState.BETTING else []


def footer(duel: Duel) -> str:
    label = "Practice duel" if duel.practice else "Duel"
    return f"{label} {duel.id}" + (
        "" if duel.report else f" · dice sealed as {seal(duel.seed)[:32]}"
    )


@draws(Kind.DUEL)
def card(view: DuelView, quotes: Quotes | None = None) -> Message:
    duel, quotes = view.duel, quotes or {}
    if duel.state in OFFERS:
        return _offer(view, quotes)
    if duel.state in (*ACCEPTED, DuelState.RECORDED):
        return _accepted(view, quotes)
    a, b = map(plain, names(duel.terms))
    if duel.state is DuelState.FOUGHT and view.bout:
        said = (
            f"{WEAPON_NAMES[duel.terms.weapon]}: {plain(headline(duel.terms, view.bout.outcome))}."
        )
        rows = [[Button("Every roll", "rolls", (duel.id,))]]
        return Message(
            card=embed(f"{a} v {b}", _insult(duel) + said, (), ASH, footer(duel)), rows=rows
        )
    refund = " Every stake goes back." if duel.offer.stake else ""
    said = _insult(duel) + plain(duel.remark) + refund
    return Message(card=embed(f"{a} v {b}: {duel.state}", said, (), ASH, f"Duel {duel.id}"))


def _insult(duel: Duel) -> str:
    return f"*“{plain(duel.reason)}”*\n" if duel.reason else ""


def _hero(view: DuelView, side: int, weapons: Sequence[Weapon]) -> tuple[str, str]:
    duel = view.duel
    me = duel.terms.side(side)
    kits = [inspect(replace(duel.terms, weapon=weapon), side) for weapon in weapons]
    warband = view.warbands[duel.warbands[side]] if side < len(duel.warbands) else me.warband
    breaches = [
        BREACH_WORDS[breach] for breach in me.breaches if any(breach in k.breaches for k in kits)
    ]
    counts: Counter[str] = Counter()
    for kit in kits:
        counts |= Counter(kit.counted)
    aside = kits[0].set_aside if kits else ()
    lines = [
        str(me.hero.profile),
        listed(list(counts.elements()), 300),
        f"🧪 Takes {', '.join(me.drugs)}" if me.drugs else "",
        f"⚠️ **Breaks the code:** {' and '.join(breaches)}, for no XP" if breaches else "",
        f"*Set aside: {listed(aside)}*" if aside else "",
    ]
    mark = (
        " · ✅ Ready" if side in duel.ready else " · 🎲 real dice" if side in duel.real_dice else ""
    )
    if duel.state is not DuelState.BETTING:
        mark = ""
    return f"{plain(me.hero.name)} · {plain(warband)}{mark}", within(lines)


def _stake(duel: Duel) -> str:
    if duel.practice:
        return "Practice: no gold, experience or injury counts."
    if not duel.stake:
        return "No stake, but the crowd pays the winner."
    pot = split_pot(duel.stake)
    lowered = f" (lowered from {duel.offer.stake})" if duel.stake < duel.offer.stake else ""
    return (
        f"**{duel.stake} gc** each{lowered}. The judge's fee is {pot.fee}; the winner takes"
        f" **{pot.prize}** and the crowd's gold."
    )


def _offer(view: DuelView, quotes: Quotes) -> Message:
    duel, weapons = view.duel, weapons_to_quote(view.duel)
    a, b = map(plain, names(duel.terms))
    keys = duel.id, duel.revision
    exits = [Button("Withdraw", "withdraw", keys[:1]), Button("Details", "details", keys[:1])]
    waits_for, fear = duel.a_warband, ""
    if duel.state is DuelState.RETURNED:
        ask = f"{plain(duel.remark)} Does the challenge stand?"
        rows = [[Button("Confirm", "renew", keys, GOOD), *exits]]
    elif duel.state is DuelState.ASKED:
        ask = f"{plain(duel.remark) or f'{b} asks to break the code.'} The odds below allow for it."
        allow = Button("Allow", "breach", (*keys, True), GOOD)
        rows = [[allow, Button("Refuse", "breach", (*keys, False), BAD), *exits]]
    else:
        waits_for = duel.warbands[-1]
        ask = "You are challenged. Choose the weapon, or decline."
        rows = [[_weapon_button(duel, weapon, quotes.get(weapon)) for weapon in weapons], exits]
        if duel.b_warband is None:
            ask = "The house champion lets you choose the weapon."
        else:
            rows[1] = [
                Button("Terms", "terms", keys),
                Button("Decline", "decline", keys, BAD),
                *exits,
            ]
        if not duel.practice:
            silence = "Declining, or silence," if duel.settings.silence_brings_fear else "Declining"
            fear = plain(view.spared_fear or f"{silence} brings Fear.")
    terms = [_stake(duel), gear_words(duel.terms), f"Expires {when(duel.due_at)}. {fear}"]
    fields = [
        _hero(view, 0, weapons),
        _hero(view, 1, weapons),
        chances(duel.terms, weapons, quotes),
        ("Terms", within(terms)),
    ]
    ping = owners([view.warbands[waits_for]])
    shown = embed(f"⚔️ {a} challenges {b}", _insult(duel), fields, GOLD, footer(duel))
    return Message(f"{mentions(ping)} {ask}", shown, rows, ping=ping)


def _weapon_button(duel: Duel, weapon: Weapon, odds: Odds | None) -> Button:
    """With the chance of whoever presses it."""
    label = WEAPON_NAMES[weapon]
    if odds:
        label += f" · {percent(odds.a_wins if duel.b_warband is None else odds.b_wins)}"
    return Button(label, "accept", (duel.id, duel.revision, weapon.value), PRIMARY)


def _accepted(view: DuelView, quotes: Quotes) -> Message:
    duel = view.duel
    a, b = map(plain, names(duel.terms))
    title = f"⚔️ {a} v {b}: {WEAPON_NAMES[duel.terms.weapon].lower()}"
    gear = "" if duel.report else gear_words(duel.terms)
    terms = [("Terms", f"{_stake(duel)}\n{gear}".strip()), ("The book", _book(view))]
    if duel.report:
        return table_duel.result_to_confirm(view, title, terms)
    weapons = [duel.terms.weapon]
    fields = [_hero(view, 0, weapons), _hero(view, 1, weapons)]
    if duel.state is DuelState.TABLE:
        status, rows = table_duel.at_the_table(duel)
    else:
        fields.append(chances(duel.terms, weapons, quotes))
        own = [Button("Ready", "ready", (duel.id,), GOOD)]
        own += [] if duel.practice else [Button("Real dice", "real-dice", (duel.id,))]
        backs = [
            Button(
                f"Back {name}{_price(quotes.get(weapons[0]), side)}",
                "back",
                (duel.id, side),
                PRIMARY,
            )
            for side, name in enumerate(names(duel.terms, longest=24))
        ]
        rows = [[*own, Button("Details", "details", (duel.id,))], backs if view.takes_bets else []]
        status = _countdown(view)
    shown = embed(title, _insult(duel) + status, [*fields, *terms], STEEL, footer(duel))
    return Message(card=shown, rows=rows)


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
        return at_prices or "No bets yet. Anyone else may back either hero." * view.takes_bets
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


def terms_form(duel: Duel) -> Form:
    me, terms = duel.terms.b, duel.terms
    gear = {
        "shields": (duel.offer.shields, terms.shields),
        "helmets": (duel.offer.helmets, terms.helmets),
    }
    breaches = possible_breaches(me) if duel.settings.breaches else ()
    fields: list[Box | Choice] = [
        Box("stake", "Stake", str(duel.stake), f"From 0 to the {duel.offer.stake} gc offered"),
        Choice(
            "gear",
            "Allow",
            {name: name.title() for name, (offered, _) in gear.items() if offered},
            [name for name, (_, agreed) in gear.items() if agreed],
            several=True,
        ),
        Choice(
            "drug", "Take your drugs", {d.value: d.value for d in doses(me)}, me.drugs, several=True
        ),
        Choice(
            "breach",
            "Break the code",
            {breach.value: BREACH_WORDS[breach].capitalize() for breach in breaches},
            me.breaches,
            several=True,
            hint="Costs all the duel's experience, and needs the challenger's consent",
        ),
    ]
    return Form("Your terms", "terms-set", (duel.id, duel.revision), fields)
