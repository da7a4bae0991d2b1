"""The form in which the challenged player asks for other terms."""

from bot.store.duelling import Duel
from bot.telling.duel_words import BREACH_WORDS
from cogs.cards.forms import Box, Choice, Form
from rules.code import doses, possible_breaches


def terms_form(duel: Duel) -> Form:
    """It is filled in with the terms as they stand. A list with nothing to pick is left out."""
    stake = Box("stake", "Stake", str(duel.stake), f"From 0 to the {duel.offer.stake} gc offered")
    fields: list[Box | Choice] = [_to(duel), stake, _gear(duel), _drugs(duel), _breaches(duel)]
    return Form("Your terms", "terms-set", (duel.id, duel.revision), fields)


def _to(duel: Duel) -> Choice:
    return Choice(
        "to",
        "Fight",
        options={} if duel.offer.to_the_yield else {"end": "To the end", "yield": "To the yield"},
        chosen=["yield" if duel.terms.to_the_yield else "end"],
        optional=True,
        notes={
            "end": "The loser rolls for injury, and may die",
            "yield": "Nobody is hurt, and it earns less. The challenger must agree",
        },
    )


def _gear(duel: Duel) -> Choice:
    offered = {"shields": duel.offer.shields, "helmets": duel.offer.helmets}
    agreed = {"shields": duel.terms.shields, "helmets": duel.terms.helmets}
    return Choice(
        "gear",
        "Allow",
        options={name: name.title() for name in offered if offered[name]},
        chosen=[name for name in agreed if agreed[name]],
        several=True,
    )


def _drugs(duel: Duel) -> Choice:
    return Choice(
        "drug",
        "Take your drugs",
        options={drug.value: drug.value for drug in doses(duel.terms.b)},
        chosen=duel.terms.b.drugs,
        several=True,
    )


def _breaches(duel: Duel) -> Choice:
    possible = possible_breaches(duel.terms.b) if duel.settings.breaches else ()
    return Choice(
        "breach",
        "Break the code",
        options={breach.value: BREACH_WORDS[breach].capitalize() for breach in possible},
        chosen=duel.terms.b.breaches,
        several=True,
        hint="Your hero gains no XP from this duel. The challenger must agree",
    )
