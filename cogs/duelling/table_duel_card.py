"""A duel fought with real dice: waiting for its result, and that result waiting for a word."""

from bot.campaign.duelling.duel_view import DuelView
from bot.campaign.views import RequestView
from bot.store.duelling import SIDES, Duel, DuelState, TableReport
from bot.store.records import Kind
from bot.telling.duel_words import names
from bot.telling.table_injuries import injury_words
from cogs.cards import agreeing
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import GOOD, STEEL, Button, Message, embed, plain, when, within
from cogs.duelling import _duel_lines


def at_the_table(duel: Duel, request: RequestView | None = None) -> tuple[str, list[list[Button]]]:
    """The first line and the buttons of a duel that has no result yet."""
    status = "This duel is fought with real dice. Bets are closed."
    if duel.due_at:
        status += f" If no result is entered, it is called off {when(duel.due_at)}."
    if request:
        status += f"\n{agreeing.request_line(request)}"
    enter = Button("Enter result", "table-amend", (duel.id, duel.revision), GOOD)
    return status, [[enter, Button("Call it off", "table-quit", (duel.id,))]]


def result_to_confirm(view: DuelView, title: str, terms: list[tuple[str, str]]) -> Message:
    """The card that shows a result as it was entered, and asks the other player to confirm it."""
    duel = view.duel
    report = duel.report
    assert report
    keys = duel.id, duel.revision
    said = f"{_report(duel, report)}\n\n{agreeing.status(view.waiting, report.referred)}"
    if duel.state is DuelState.RECORDED:  # the form has no room for them
        said += " To correct the stake or weapon, use /duel record again."
    message = agreeing.asking(
        "Is this how it went?",
        card=embed(title, said, terms, colour=STEEL, footer=_duel_lines.footer(duel)),
        waiting=view.waiting,
        keys=(Kind.DUEL, *keys),
        referred=report.referred,
        amend=Button("Amend", "table-amend", keys),
    )
    if report.fall_unsaid:
        return agreeing.with_button(message, Button("Went out of action", "table-fell", keys))
    return message


def _report(duel: Duel, report: TableReport) -> str:
    who = _duel_lines.hero_names(duel)
    winner = report.result.winner
    lines = ["A draw." if winner is None else f"**{who[winner]}** won."]
    if winner is None and report.fall_unsaid:
        lines.append("❓ Both were wounded. Did either fall? If so, press **Went out of action**.")
    for side in SIDES:
        if duel.terms.to_the_yield:
            if winner == 1 - side:
                lines.append(f"{who[side]} yielded.")
        elif report.result.out_of_action[side]:
            injury = plain(injury_words(duel.terms, side, report.injury_dice[side]))
            lines.append(f"{who[side]} went out of action: {injury}.")
        elif winner == 1 - side:
            lines.append(f"{who[side]} was only wounded, so there is no injury roll.")
            if report.fall_unsaid:
                lines.append(f"❓ Or did {who[side]} fall? If so, press **Went out of action**.")
        if report.broke_code[side]:
            lines.append(f"{who[side]} broke the code.")
    if report.crowd_die:
        lines.append(f"The D6 for the crowd's gold: {report.crowd_die}.")
    return within(lines)


def result_form(duel: Duel) -> Form:
    """The form for a result, filled in with the one that waits, if there is one."""
    who = names(duel.terms, longest=18)
    heroes = {str(side): who[side] for side in SIDES}
    winner = []
    fell = []
    injuries = ["", ""]
    crowd = ""
    if report := duel.report:
        winner = [str(report.result.winner)]
        fell = [str(side) for side in SIDES if report.result.out_of_action[side]]
        injuries = ["".join(map(str, dice)) for dice in report.injury_dice]
        crowd = str(report.crowd_die or "")
    title = f"The result of duel {duel.id}"
    who_won = Choice("winner", "Who won", heroes | {"None": "A draw"}, chosen=winner)
    if duel.terms.to_the_yield:
        return Form(title, "table-result", (duel.id, duel.revision), [who_won])
    fields: list[Box | Choice] = [
        who_won,
        Choice(
            "fell",
            "Out of action",
            heroes,
            chosen=fell,
            several=True,
            hint="With swords, leave it empty: the loser went out of action",
        ),
    ]
    hint = "The D66, then any further dice: 23 4. Leave it empty and the judge rolls"
    for side, box_id in enumerate(("injury", "their_injury")):
        fields.append(Box(box_id, f"Injury of {who[side]}", injuries[side], hint, required=False))
    hint = "Leave it empty and the judge rolls"
    fields.append(Box("crowd", "The D6 for the crowd's gold", crowd, hint, required=False))
    return Form(title, "table-result", (duel.id, duel.revision), fields)
