"""The card of a verdict of the Watch, with an outlaw's wanted poster."""

from typing import NamedTuple

from bot.campaign.outlaws.watch_views import VerdictView
from bot.store.outlaws import Verdict
from bot.store.records import Kind, Stage
from bot.telling import flavour_lines
from bot.telling.flavour import Recalled
from bot.telling.watch import Prices, modifier_words
from cogs.cards import agreeing
from cogs.cards.drawings import Picture, draws, illustrates
from cogs.cards.message import (
    ASH,
    BAD,
    BLOOD,
    GOLD,
    GOOD,
    STEEL,
    Button,
    File,
    Message,
    clip,
    embed,
    mentions,
    owners,
    plain,
    when,
    within,
)
from rules.dice import Cup
from rules.watch import DEPUTISED_AT, WATCHMEN_PAY, Finding, judge, ways


class _Look(NamedTuple):
    title: str
    colour: int
    meaning: str


_FINDINGS = {
    Finding.OUTLAWED: _Look(
        title="📜 {accused}: OUTLAWED",
        colour=BLOOD,
        meaning="Income is halved from this battle on, and there is a bounty on every warrior.",
    ),
    Finding.CLEAN: _Look(title="🕊️ {accused}: Clean", colour=STEEL, meaning=""),
    Finding.DEPUTISED: _Look(
        title="🎖️ {accused}: Deputised",
        colour=GOLD,
        meaning=f"Watchmen are paid {WATCHMEN_PAY} gc for each battle against outlaws.",
    ),
}
_BADGE = {
    Stage.PENDING: "Accept the badge to become Watchmen.",
    Stage.SETTLED: "They took the badge.",
    Stage.DROPPED: "They refused the badge.",
    Stage.VOID: "The offer has ended.",
    None: "They are Watchmen already.",
}


def has_poster(verdict: Verdict) -> bool:
    """Whether its card carries a wanted poster."""
    return verdict.state is Stage.SETTLED and verdict.finding is Finding.OUTLAWED


def wanted_poster(warband_name: str, prices: Prices) -> File:
    """Draw the poster. It is slow, so call it off the event loop."""
    from bot.telling import poster  # Pillow is loaded with the first picture

    drawn = poster.draw(warband_name, prices)
    return File("wanted.png", drawn, poster.alt_text(warband_name, prices))


@illustrates(Kind.VERDICT)
def picture(view: VerdictView) -> Picture | None:
    """The wanted poster, if the verdict outlawed the accused."""
    if not has_poster(view.verdict):
        return None
    name = view.warbands[view.verdict.accused_id].name
    prices = view.verdict.prices
    return Picture(key=(name, prices), draw=lambda _: wanted_poster(name, prices))


@draws(Kind.VERDICT)
def verdict(view: VerdictView, poster: File | None = None) -> Message:
    """A table roll that waits for a word, the verdict as given, or the news that it is gone."""
    case = view.verdict
    if case.state is Stage.VOID and view.judged_again:
        return _gone(view, "The report was amended, so the same dice gave another verdict.")
    if case.state is Stage.VOID:
        return _gone(
            view,
            "This verdict no longer counts. An organiser cancelled it, or its report was amended.",
        )
    if case.state is Stage.DROPPED:
        return _gone(view, "This roll was dropped, and counts for nothing.")
    if case.finding is None:
        return _roll_to_confirm(view)
    return _given(view, case.finding, poster)


def _footer(case: Verdict) -> str:
    return f"Verdict {case.id} · battle {case.battle_id}"


def _gone(view: VerdictView, how: str) -> Message:
    title = f"The case of {plain(view.warbands[view.verdict.accused_id])}"
    return Message(card=embed(title, how, colour=ASH, footer=_footer(view.verdict)))


def _roll_to_confirm(view: VerdictView) -> Message:
    case = view.verdict
    accused = plain(view.warbands[case.accused_id])
    accuser = plain(view.warbands[case.accuser_id])
    referred = case.state is Stage.REFERRED
    said = (
        f"{accuser} reported **{accused}**, who rolled at the table. If it was"
        " the other way round, Withdraw this and use the battle's card.\n"
        f"{agreeing.status(view.waiting, referred)}"
    )
    finding = judge(Cup(case.dice), case.charge).title()
    dice = ("The dice", f"{_sum(case)}\nThat is **{finding}**.")
    return agreeing.asking(
        "Is this what was rolled?",
        card=embed(f"The case of {accused}", said, [dice], colour=GOLD, footer=_footer(case)),
        waiting=view.waiting,
        keys=(Kind.VERDICT, case.id, case.revision),
        referred=referred,
        amend=Button("Amend", "roll-amend", (case.id, case.revision)),
    )


def _given(view: VerdictView, finding: Finding, poster: File | None) -> Message:
    case = view.verdict
    accused = view.warbands[case.accused_id]
    accuser = view.warbands[case.accuser_id]
    footer = _footer(case)
    if not case.seed:
        footer += " · rolled at the table"
    shown = embed(
        _FINDINGS[finding].title.format(accused=plain(accused)),
        _what_follows(view, finding),
        [(f"Reported by {plain(accuser)}", within([_sum(case), _was_safe(case)]))],
        colour=_FINDINGS[finding].colour,
        footer=footer,
    )
    files = []
    if poster:
        shown.set_image(url=f"attachment://{poster.name}")
        files.append(poster)
    lead = "The Watch has spoken."
    row = []
    if case.badge is Stage.PENDING:
        lead = "Will you take the Watch's badge?"
        row.append(Button("Accept", "badge", (case.id, True), GOOD))
        row.append(Button("Refuse", "badge", (case.id, False), BAD))
    if case.seed:
        row.append(Button("Record", "verdict-record", (case.id,)))
    row.append(Button("Details", "battle-details", (case.battle_id,)))
    ping = owners([accused])
    return Message(f"{mentions(ping)} {lead}", shown, [row], files=files, ping=ping)


def _what_follows(view: VerdictView, finding: Finding) -> str:
    case = view.verdict
    said = f"{_flavour(case)}\n{_FINDINGS[finding].meaning} {plain(case.remark)}".strip()
    if finding is Finding.OUTLAWED and view.way_back:
        said += " After one battle as outlaws, `/goat` offers a fine or a trial, to win a pardon."
    if unpriced := [name for name, cost in case.prices if not cost]:
        said += (
            f"\nThe cost of {clip(plain(', '.join(unpriced)), 200)} is unknown. Their player can"
            " set `cost` with `/hero edit`, or whoever claims the bounty types it."
        )
    if finding is Finding.DEPUTISED:
        said += f" {_BADGE[case.badge]}"
    if case.badge is Stage.PENDING and case.badge_until:
        said += f" The offer ends {when(case.badge_until)}."
    return said


def _flavour(case: Verdict) -> str:
    line = Recalled(case.flavour).line(flavour_lines.VERDICTS[case.finding or Finding.CLEAN])
    return f"*{line}*" if line else ""


def _was_safe(case: Verdict) -> str:
    if ways(case.charge)[Finding.OUTLAWED]:
        return ""
    return "With these modifiers, no roll could outlaw it."


def in_a_line(case: Verdict) -> str:
    """The verdict as its battle's card gives it."""
    dice = f"🎲 {case.dice[0]} + {case.dice[1]}"
    if modifiers := modifier_words(case.charge):
        dice = f"{', '.join([dice, *modifiers])}: total {case.charge.total(sum(case.dice))}"
    else:
        dice += f" = {sum(case.dice)}"
    words = [f"The Watch: **{str(case.finding).title()}** ({dice})."]
    if case.finding is Finding.CLEAN:
        words += [_was_safe(case), _flavour(case)]
    return " ".join(filter(None, words))


def in_full(case: Verdict) -> str:
    """The verdict as its battle's Details give it, with every modifier and the chances."""
    nonce = f"Nonce: {case.nonce}" if case.seed else "Rolled at the table."
    return f"**{str(case.finding).title()}**\n{_sum(case)}\n{_chances(case)}\n{nonce}"


def _sum(case: Verdict) -> str:
    total = case.charge.total(sum(case.dice))
    bounds = f"outlawed on {case.charge.threshold} or less, deputised on {DEPUTISED_AT}+"
    dice = f"🎲 {case.dice[0]} + {case.dice[1]}"
    return within([dice, *modifier_words(case.charge), f"**Total {total}** ({bounds})"])


def _chances(case: Verdict) -> str:
    chances = ways(case.charge)
    listed = " · ".join(f"{finding.title()} {n} in 36" for finding, n in chances.items() if n)
    return within([listed, _was_safe(case)])
