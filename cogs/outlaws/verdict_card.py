"""The Watch's verdicts, bounty claims and ransoms."""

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
    embed,
    mentions,
    owners,
    plain,
    when,
    within,
)
from rules.dice import Cup
from rules.watch import DEPUTISED_AT, WATCHMEN_PAY, Finding, judge, ways

_FINDINGS = {
    Finding.OUTLAWED: (
        "📜 {accused}: OUTLAWED",
        BLOOD,
        "Income is halved from this battle on, and there is a price on every head.",
    ),
    Finding.CLEAN: ("🕊️ {accused}: Clean", STEEL, ""),
    Finding.DEPUTISED: (
        "🎖️ {accused}: Deputised",
        GOLD,
        f"Watchmen draw {WATCHMEN_PAY} gc for each battle against outlaws.",
    ),
}
_BADGE = {
    Stage.PENDING: "The badge is on the table.",
    Stage.SETTLED: "They took the badge.",
    Stage.DROPPED: "They refused the badge.",
    Stage.VOID: "The offer has lapsed.",
    None: "They wear the badge already.",
}


def has_poster(verdict: Verdict) -> bool:
    return verdict.state is Stage.SETTLED and verdict.finding is Finding.OUTLAWED


def wanted_poster(warband_name: str, prices: Prices) -> File:
    from bot.telling import poster  # Pillow is loaded with the first picture

    about = warband_name, prices
    return File("wanted.png", poster.draw(*about), poster.alt_text(*about))


@illustrates(Kind.VERDICT)
def picture(view: VerdictView) -> Picture | None:
    about = view.warbands[view.verdict.accused_id].name, view.verdict.prices
    return Picture(about, lambda _: wanted_poster(*about)) if has_poster(view.verdict) else None


@draws(Kind.VERDICT)
def verdict(view: VerdictView, poster: File | None = None) -> Message:
    case = view.verdict
    accused, accuser = view.warbands[case.accused_id], view.warbands[case.accuser_id]
    footer = f"Verdict {case.id} · battle {case.battle_id}"
    if not case.state.stands:
        how = (
            "An organiser has voided this verdict."
            if case.state is Stage.VOID
            else "This roll was dropped."
        )
        return Message(card=embed(f"The case of {plain(accused)}", how, (), ASH, footer))
    if case.finding is None:
        referred, keys = case.state is Stage.REFERRED, (case.id, case.revision)
        said = (
            f"{plain(accuser)} reported **{plain(accused)}**, who rolled at the table. If it was"
            " the other way round, Withdraw this and use the battle's card.\n"
            f"{agreeing.status(view.waiting, referred)}"
        )
        finding = judge(Cup(case.dice), case.charge).title()
        dice = "The dice", f"{_sum(case)}\nThat is **{finding}**."
        return agreeing.asking(
            "Is this what was rolled?",
            embed(f"The case of {plain(accused)}", said, [dice], GOLD, footer),
            view.waiting,
            (Kind.VERDICT, *keys),
            referred,
            Button("Amend", "roll-amend", keys),
            dispute="Reject",
        )
    title, colour, said = _FINDINGS[case.finding]
    said = f"{_flavour(case)}\n{said} {plain(case.remark)}".strip()
    row = [Button("Record", "verdict-record", (case.id,))] if case.seed else []
    if case.finding is Finding.OUTLAWED and view.way_back:
        said += " After one battle as outlaws, `/goat` offers a way back."
    if case.finding is Finding.DEPUTISED:
        said += f" {_BADGE[case.badge]}"
    if case.badge is Stage.PENDING:
        said += f" The offer lapses {when(case.badge_until)}." if case.badge_until else ""
        row[:0] = [
            Button("Accept", "badge", (case.id, True), GOOD),
            Button("Refuse", "badge", (case.id, False), BAD),
        ]
    fields = [(f"Reported by {plain(accuser)}", within([_sum(case), _was_safe(case)]))]
    row.append(Button("Details", "battle-details", (case.battle_id,)))
    footer += "" if case.seed else " · rolled at the table"
    shown = embed(title.format(accused=plain(accused)), said, fields, colour, footer)
    if poster:
        shown.set_image(url=f"attachment://{poster.name}")
    ping = owners([accused])
    lead = (
        "Will you take the Watch's badge?"
        if case.badge is Stage.PENDING
        else "The Watch has spoken."
    )
    return Message(f"{mentions(ping)} {lead}", shown, [row], [poster] if poster else [], ping)


def _flavour(case: Verdict) -> str:
    line = Recalled(case.flavour).line(flavour_lines.VERDICTS[case.finding or Finding.CLEAN])
    return f"*{line}*" if line else ""


def _was_safe(case: Verdict) -> str:
    return "With this record it could not be outlawed." * (not ways(case.charge)[Finding.OUTLAWED])


def in_a_line(case: Verdict) -> str:
    """For its battle's card."""
    dice = f"🎲 {case.dice[0]} + {case.dice[1]}, total {case.charge.total(sum(case.dice))}"
    words = [f"The Watch: **{str(case.finding).title()}** ({dice})."]
    if case.finding is Finding.CLEAN:
        words += [_was_safe(case), _flavour(case)]
    return " ".join(filter(None, words))


def in_full(case: Verdict) -> str:
    nonce = f"Nonce: {case.nonce}" if case.seed else "Rolled at the table."
    return f"**{str(case.finding).title()}**\n{_sum(case)}\n{_chance(case)}\n{nonce}"


def _sum(case: Verdict) -> str:
    total = case.charge.total(sum(case.dice))
    bounds = f"outlawed on {case.charge.threshold} or less, deputised on {DEPUTISED_AT}+"
    dice = f"🎲 {case.dice[0]} + {case.dice[1]}"
    return within([dice, *modifier_words(case.charge), f"**Total {total}** ({bounds})"])


def _chance(case: Verdict) -> str:
    chances = ways(case.charge)
    listed = " · ".join(f"{finding.title()} {n} in 36" for finding, n in chances.items() if n)
    return within([listed, _was_safe(case)])
