"""A duel fought with real dice: waiting for its result, and that result waiting for a word."""

from bot.campaign.duelling.duel_view import DuelView
from bot.store.duelling import Duel, DuelState, TableReport
from bot.store.records import Kind
from bot.telling.duel_words import names
from bot.telling.table_injuries import injury_words
from cogs.cards import agreeing
from cogs.cards.forms import Box, Choice, Form
from cogs.cards.message import GOOD, STEEL, Button, Message, embed, plain, when, within


def at_the_table(duel: Duel) -> tuple[str, list[list[Button]]]:
    status = "At the table, and bets are shut."
    if duel.due_at:
        status += f" With no result it is called off {when(duel.due_at)}."
    if duel.quitting:
        status += f" {plain(names(duel.terms)[duel.quitting[0]])} would call it off now."
    enter = Button("Enter result", "table-amend", (duel.id, duel.revision), GOOD)
    return status, [[enter, Button("Call it off", "table-quit", (duel.id,))]]


def result_to_confirm(view: DuelView, title: str, terms: list[tuple[str, str]]) -> Message:
    duel, report = view.duel, view.duel.report
    assert report
    keys = duel.id, duel.revision
    said = f"{_report(duel, report)}\n\n{agreeing.status(view.waiting, report.referred)}"
    if duel.state is DuelState.RECORDED:  # the form has no room for them
        said += " To correct the stake or weapon, use /duel record again."
    message = agreeing.asking(
        "Is this how it went?",
        embed(title, said, terms, STEEL, f"Duel {duel.id}"),
        view.waiting,
        (Kind.DUEL, *keys),
        report.referred,
        Button("Amend", "table-amend", keys),
    )
    if report.fall_unsaid:
        return agreeing.with_button(message, Button("Went out of action", "table-fell", keys))
    return message


def _report(duel: Duel, report: TableReport) -> str:
    who, winner = [plain(name) for name in names(duel.terms)], report.result.winner
    lines = ["A draw." if winner is None else f"**{who[winner]}** won."]
    if winner is None and report.fall_unsaid:
        lines.append("❓ Both were wounded. Did either fall? If so, press **Went out of action**.")
    for side in (0, 1):
        if report.result.out_of_action[side]:
            injury = plain(injury_words(duel.terms, side, report.injury_dice[side]))
            lines.append(f"{who[side]} went out of action: {injury}.")
        elif winner == 1 - side:
            lines.append(f"{who[side]} was only wounded, so there is no injury roll.")
            if report.fall_unsaid:
                lines.append(f"❓ Or did {who[side]} fall? If so, press **Went out of action**.")
        if report.broke_code[side]:
            lines.append(f"{who[side]} broke the code.")
    return within([*lines, f"The crowd's die: {report.crowd_die}." if report.crowd_die else ""])


def result_form(duel: Duel) -> Form:
    who, report = names(duel.terms, longest=18), duel.report
    heroes = {str(side): name for side, name in enumerate(who)}
    winner = [str(report.result.winner)] if report else []
    fell = [str(side) for side in (0, 1) if report and report.result.out_of_action[side]]
    fields: list[Box | Choice] = [
        Choice("winner", "Who won", heroes | {"None": "A draw"}, winner),
        Choice("fell", "Out of action", heroes, fell, True, "With swords, empty means the loser"),
    ]
    for side, id in enumerate(("injury", "their_injury")):
        dice = "".join(map(str, report.injury_dice[side])) if report else ""
        hint = "The D66, then any further dice: 23 4. Empty lets the judge roll"
        fields.append(Box(id, f"Injury of {who[side]}", dice, hint, required=False))
    crowd = str(report.crowd_die or "") if report else ""
    fields.append(Box("crowd", "The crowd's die", crowd, "Empty lets the judge roll", False))
    return Form(f"The result of duel {duel.id}", "table-result", (duel.id, duel.revision), fields)
