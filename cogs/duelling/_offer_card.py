"""A duel's card while the challenge waits for an answer."""

from collections.abc import Sequence

from bot.campaign.duelling.duel_view import DuelView
from bot.store.duelling import CHALLENGED, CHALLENGER, Duel, DuelState
from bot.telling.duel_words import WEAPON_NAMES
from bot.telling.words import percent
from cogs.cards.message import (
    BAD,
    GOLD,
    GOOD,
    PRIMARY,
    Button,
    Message,
    embed,
    mentions,
    owners,
    plain,
    when,
    within,
)
from cogs.duelling import _duel_lines
from cogs.duelling.inspection import Quotes, chance_words
from rules.duel import weapons_offered
from rules.odds import Odds
from rules.terms import Weapon


def card(view: DuelView, quotes: Quotes) -> Message:
    """It is addressed to whichever player must answer next."""
    duel = view.duel
    weapons = weapons_offered(duel.terms)
    side = _side_to_answer(duel)
    lines = [
        _duel_lines.insult(duel),
        _duel_lines.stake(duel),
        *_duel_lines.out_of_the_ordinary(view, weapons),
        _odds(duel, weapons, quotes),
        _risk_of_death(duel, side, quotes),
        f"Expires {when(duel.due_at)}. {_fear(view)}",
        _duty(view),
    ]
    shown = embed(
        f"⚔️ {_warbands(view)}", within(lines, 3000), colour=GOLD, footer=_duel_lines.footer(duel)
    )
    ping = owners([view.warbands[duel.warbands[side]]])
    rows = _buttons(duel, weapons, quotes)
    return Message(f"{mentions(ping)} {_question(duel)}", shown, rows, ping=ping)


def _side_to_answer(duel: Duel) -> int:
    """Against the house, the challenger chooses the weapon himself."""
    if duel.state is DuelState.OFFERED and duel.b_warband is not None:
        return CHALLENGED
    return CHALLENGER


def _question(duel: Duel) -> str:
    challenger, challenged = _duel_lines.hero_names(duel)
    if duel.state is DuelState.RETURNED:
        return f"{plain(duel.remark)} Do you still want this duel?"
    if duel.state is DuelState.ASKED:
        request = plain(duel.remark) or f"{challenged} asks to break the code."
        return f"{request} Do you allow it?"
    return f"{challenger} challenges {challenged}. **Choose a weapon to accept.**"


def _buttons(duel: Duel, weapons: Sequence[Weapon], quotes: Quotes) -> list[list[Button]]:
    keys = (duel.id, duel.revision)
    lesser = _lesser_buttons(duel)
    if duel.state is DuelState.RETURNED:
        return [[Button("Confirm", "renew", keys, GOOD), *lesser]]
    if duel.state is DuelState.ASKED:
        allow = Button("Allow", "breach", (*keys, True), GOOD)
        refuse = Button("Refuse", "breach", (*keys, False), BAD)
        return [[allow, refuse, *lesser]]
    if duel.b_warband is not None:
        lesser = [Button("Terms", "terms", keys), Button("Decline", "decline", keys, BAD), *lesser]
    return [[_weapon_button(duel, weapon, quotes.get(weapon)) for weapon in weapons], lesser]


def _lesser_buttons(duel: Duel) -> list[Button]:
    return [Button("Withdraw", "withdraw", (duel.id,)), _duel_lines.details_button(duel)]


def _weapon_button(duel: Duel, weapon: Weapon, odds: Odds | None) -> Button:
    """Its label gives the chance of whoever presses it."""
    label = WEAPON_NAMES[weapon]
    if odds:
        label += f" · {chance_words(odds, _side_to_answer(duel))}"
    return Button(label, "accept", (duel.id, duel.revision, weapon.value), PRIMARY)


def _warbands(view: DuelView) -> str:
    duel = view.duel
    challenger = view.warbands[duel.a_warband]
    challenged = duel.terms.b.warband if duel.b_warband is None else view.warbands[duel.b_warband]
    return f"{plain(challenger)} v {plain(challenged)}"


def _odds(duel: Duel, weapons: Sequence[Weapon], quotes: Quotes) -> str:
    """What the buttons' figures mean; or, where no button shows any, the challenger's chances."""
    known = {weapon: odds for weapon in weapons if (odds := quotes.get(weapon))}
    if not known:
        return "The judge could not work out the chances." if None in quotes.values() else ""
    name = _duel_lines.hero_names(duel)[_side_to_answer(duel)]
    if duel.state is DuelState.OFFERED:
        return f"Each button shows {name}'s chance to win."
    chances = [
        f"{WEAPON_NAMES[weapon]} {chance_words(odds, CHALLENGER)}" for weapon, odds in known.items()
    ]
    return f"{name}'s chance to win on these terms: {' · '.join(chances)}"


def _risk_of_death(duel: Duel, side: int, quotes: Quotes) -> str:
    """With the weapon that is worst for him, and the way to avoid it."""
    risks = [odds.a_dies if side == CHALLENGER else odds.b_dies for odds in quotes.values() if odds]
    if duel.practice or duel.terms.to_the_yield or not risks:
        return ""
    name = _duel_lines.hero_names(duel)[side]
    if max(risks) == 0:
        return f"💀 {name} cannot die in this duel."
    worst = percent(max(risks))
    if percent(min(risks)) != worst:
        worst = f"up to {worst}"
    line = f"💀 {name} risks death: {worst}."
    if side == CHALLENGED:
        line += " In **Terms** you can ask to fight to the yield, where nobody is hurt."
    return line


def _fear(view: DuelView) -> str:
    duel = view.duel
    if duel.state is not DuelState.OFFERED or duel.practice:
        return ""
    if view.spared_fear:
        return plain(view.spared_fear)
    challenger, challenged = _duel_lines.hero_names(duel)
    cost = f"{challenged} will Fear {challenger} in their next battle"
    if duel.settings.silence_brings_fear:
        return f"If you decline or do not answer, {cost}."
    return f"If you decline, {cost}."


def _duty(view: DuelView) -> str:
    if view.duty_from is None:
        return ""
    warning = "⚠️ **A champion who declines, or does not answer, loses the title.**"
    return (
        warning
        if view.duty_binds
        else f"{warning} That rule starts to apply {when(view.duty_from)}."
    )


def call_for_a_champion(view: DuelView) -> Message:
    """A trial's card, which asks the Watchmen for a volunteer."""
    duel = view.duel
    leader, house = _duel_lines.hero_names(duel)
    title = f"⚖️ {plain(view.warbands[duel.a_warband])} demands trial by combat"
    said = (
        f"{leader} fights for a pardon. A leader of Watchmen may volunteer, and pick the weapon."
        f" Otherwise {house}, the house champion, fights {when(duel.due_at)}."
    )
    shown = embed(title, said, colour=GOLD, footer=_duel_lines.footer(duel))
    answers = [
        Button("Volunteer", "volunteer", (duel.id,), PRIMARY),
        Button("Do not volunteer", "stand-aside", (duel.id,)),
    ]
    ping = owners(view.watchmen)
    rows = [answers, _lesser_buttons(duel)]
    return Message(f"{mentions(ping)} Who fights for the Watch?", shown, rows, ping=ping)
