"""The form in which the challenged player asks for other terms."""

from bot.store.duelling import Duel
from bot.telling.duel_words import BREACH_WORDS
from cogs.cards.forms import Box, Choice, Form
from rules.code import doses, possible_breaches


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
