"""A duel's card from its acceptance until it is fought, with the bets on it."""

from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.duelling.duels import asked_for_real_dice
from bot.store.duelling import CHALLENGED, SIDES, DuelState
from bot.telling.duel_words import WEAPON_NAMES, names
from cogs.cards.message import GOOD, PRIMARY, STEEL, Button, Message, embed, plain, when, within
from cogs.duelling import _duel_lines, _stance_lines, table_duel_card
from cogs.duelling.inspection import Quotes, chance_words
from rules.odds import Odds
from rules.stakes import prices, split_pool


def card(view: DuelView, quotes: Quotes) -> Message:
    """It waits for the judge's dice, for a result from the table, or for a word on that result."""
    duel = view.duel
    weapon = duel.terms.weapon
    challenger, challenged = _duel_lines.hero_names(duel)
    title = f"⚔️ {challenger} v {challenged}: {WEAPON_NAMES[weapon].lower()}"
    terms = [_duel_lines.stake(duel), *_duel_lines.out_of_the_ordinary(view, [weapon])]
    book = ("Bets", _book(view))
    if duel.report:
        return table_duel_card.result_to_confirm(view, title, [("Terms", within(terms)), book])
    fields = [book]
    if duel.state is DuelState.TABLE:
        status, rows = table_duel_card.at_the_table(duel, view.request)
        rows[0].append(_duel_lines.details_button(duel))
        heroes = []
    else:
        odds = quotes.get(weapon)
        status = _countdown(view)
        rows = _buttons(view, odds)
        if duel.terms.with_stances:
            fields.insert(0, _stance_lines.what_beats_what(duel))
        heroes = [_hero_line(view, side, odds) for side in SIDES]
    said = within([status, _duel_lines.insult(duel), *heroes, *terms], 3000)
    shown = embed(title, said, fields, colour=STEEL, footer=_duel_lines.footer(duel))
    return Message(card=shown, rows=rows)


def _backing_buttons(view: DuelView, odds: Odds | None) -> list[Button]:
    if not view.takes_bets:
        return []
    buttons = []
    for side, name in enumerate(names(view.duel.terms, longest=24)):
        label = f"Bet on {name}"
        if odds and not view.duel.pool_only and (price := prices(odds).wins[side]):
            label += f" · {price / 100:.2f}"
        buttons.append(Button(label, "back", (view.duel.id, side), PRIMARY))
    return buttons


def _buttons(view: DuelView, odds: Odds | None) -> list[list[Button]]:
    duel = view.duel
    backing = _backing_buttons(view, odds)
    lesser = [_duel_lines.details_button(duel)]
    if not duel.practice and duel.b_warband is not None:
        lesser.insert(0, Button("Real dice", "real-dice", (duel.id,)))
    if duel.terms.with_stances:
        return [_stance_lines.buttons(duel), [*backing, *lesser]]
    return [backing, [Button("Ready", "ready", (duel.id,), GOOD), *lesser]]


def _hero_line(view: DuelView, side: int, odds: Odds | None) -> str:
    duel = view.duel
    is_the_house = side == CHALLENGED and duel.b_warband is None
    warband = duel.terms.b.warband if is_the_house else view.warbands[duel.warbands[side]]
    parts = [f"**{plain(duel.terms.side(side).hero.name)}** of {plain(warband)}"]
    if odds:
        parts.append(f"{chance_words(odds, side)} to win")
    if side in duel.ready or is_the_house:
        parts.append("✅ Ready")
    elif side in duel.real_dice:
        parts.append("🎲 real dice")
    return " · ".join(parts)


def _countdown(view: DuelView) -> str:
    duel = view.duel
    if view.waits_for:
        warbands = " and ".join(plain(warband) for warband in view.waits_for)
        return f"**It waits for {warbands} to finish an aftermath,** and begins soon after."
    if len(duel.ready) == 2:
        return f"**Last call.** Bets close and the duel begins {when(duel.due_at)}."
    if asked_for_real_dice(duel):
        who = _duel_lines.hero_names(duel)
        asker = duel.real_dice[0]
        other = "a stance" if duel.terms.with_stances else "**Ready**"
        return (
            f"{who[asker]} asks to fight with real dice. {who[1 - asker]}: press **Real dice** to"
            f" agree, or {other} to let the judge roll."
        )
    closes = "Bets close and the duel begins" if view.takes_bets else "The duel begins"
    if duel.terms.with_stances:
        return (
            f"**Duellists, pick a stance in secret.** {closes} when both have picked, or"
            f" {when(duel.due_at)}."
        )
    return f"{closes} {when(duel.due_at)}, or when both players press **Ready**."


def _book(view: DuelView) -> str:
    """The gold in each hero's pool and what it would pay, and the gold at the judge's prices."""
    lines = []
    pools = [sum(bet.amount for bet in view.bets if bet.side == side) for side in SIDES]
    for side, name in enumerate(_duel_lines.hero_names(view.duel)):
        if pools[side]:
            pays = _pays(pools[side], against=pools[1 - side])
            lines.append(f"Pool on {name}: **{pools[side]} gc**, {pays}")
    if at_prices := sum(bet.amount for bet in view.price_bets):
        lines.append(f"**{at_prices} gc** is bet at the judge's prices")
    if view.takes_bets and view.duel.pool_only:
        lines.append("Pool bets only: a hero has already duelled since the last battle.")
    return within(lines)


def _pays(pool: int, against: int) -> str:
    if not against:
        return "returned if nobody bets on the other hero"
    paid = split_pool([pool], [against]).paid[0]
    return f"each 1 gc pays {paid / pool:.2f} gc"
