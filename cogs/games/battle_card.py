"""A battle report, before and after it is confirmed, and its forms."""

from bot.campaign.games.battle_view import BattleView
from bot.store.betting import Deal, Fixture
from bot.store.games import Particulars, Side
from bot.store.records import Kind, Stage
from bot.store.roster import Warband
from bot.telling.watch import chance_words, conduct_words
from cogs.cards import agreeing
from cogs.cards.drawings import draws
from cogs.cards.forms import Answers, Box, Choice, Form
from cogs.cards.message import (
    ASH,
    BAD,
    GOLD,
    GOOD,
    MOSS,
    Button,
    Message,
    embed,
    on_date,
    plain,
    when,
    within,
)
from cogs.games import _report_fields
from cogs.games._report_fields import DEEDS
from cogs.outlaws import verdict_card
from rules.dice import seal
from rules.watch import Conduct, Finding, Standing


@draws(Kind.BATTLE)
def card(view: BattleView) -> Message:
    """The report, with the buttons that its state allows."""
    battle = view.battle
    if battle.state is Stage.SETTLED:
        return _confirmed(view)
    if battle.state.open:
        return _to_confirm(view)
    how = "This report was not confirmed, and does not count."
    if battle.state is Stage.VOID:
        how = "Cancelled by an organiser."
    return Message(card=embed(_title(view), how, (), ASH, f"Battle {battle.id}"))


def _title(view: BattleView) -> str:
    return " v ".join(plain(warband) for warband in view.warbands.values())


def _result(view: BattleView) -> str:
    battle = view.battle
    winners = " and ".join(f"**{plain(view.warbands[id])}**" for id in battle.winners)
    if battle.walkover:
        (absent,) = (each for id, each in view.warbands.items() if id != battle.winner_id)
        return (
            f"{winners} won by a walkover: {plain(absent)} did not come. It gives league points,"
            " and no aftermath."
        )
    if battle.ally_id:
        result = f"{winners} won, as allies."
    elif winners:
        result = f"{winners} won."
    else:
        result = "A draw." if battle.drawn else "No winner is stated."
    scenario = battle.scenario or view.scenario
    return f"{result} Scenario: {plain(scenario)}." if scenario else result


def _sides(view: BattleView) -> list[tuple[str, str]]:
    """Warbands of whom the card says the same share one heading."""
    if view.battle.walkover:
        return []
    alike: dict[str, list[str]] = {}
    for side in view.sides:
        alike.setdefault(_side(view, side), []).append(plain(view.warbands[side.warband_id]))
    return [(", ".join(names), said) for said, names in alike.items()]


def _to_confirm(view: BattleView) -> Message:
    battle = view.battle
    referred = battle.state is Stage.REFERRED
    lines = [_result(view), agreeing.status(view.waiting, referred)]
    if battle.duplicate_of:
        lines.append(
            f"⚠️ This looks like a duplicate of battle {battle.duplicate_of}. If so, Withdraw it."
        )
    if view.could_be_a_fixture and not view.fixture:
        lines.append("This is not your fixture, which is still to be played.")
    keys = battle.id, battle.revision
    fields = _sides(view)
    if view.fixture:
        fields.insert(0, (f"This is fixture {view.fixture.id}", _what_it_pays(view, view.fixture)))
    message = agreeing.asking(
        "Is this how it went?",
        card=embed(f"🏰 {_title(view)}", "\n".join(lines), fields, GOLD, f"Battle {battle.id}"),
        waiting=view.waiting,
        keys=(Kind.BATTLE, *keys),
        referred=referred,
        amend=Button("Amend", "amend", keys),
    )
    if view.fixture:
        return agreeing.with_button(message, Button("It was another game", "battle-fixture", keys))
    if view.could_be_a_fixture:
        return agreeing.with_button(message, Button("It was our fixture", "battle-fixture", keys))
    return message


def _what_it_pays(view: BattleView, fixture: Fixture) -> str:
    lines = [f"Planned for {on_date(fixture.at)}."] if fixture.at else []
    moved = [f"{plain(warband)} **{gain:+} gc**" for warband, gain in view.gains if gain]
    if fixture.state is Deal.OFFERED:
        lines.append("Not everyone accepted the stake, so Confirm returns it.")
    elif moved:
        lines += ["Pressing Confirm settles its stakes and bets:", *moved]
    elif view.gains:
        lines.append("Confirm returns every stake and bet.")
    else:
        lines.append("It has no stakes or bets.")
    return within(lines)


def which_fixture(keys: tuple[int, int], named: Fixture | None, others: list[Fixture]) -> Message:
    """Asks which fixture a report is of. `keys` are its number and revision."""
    lines = ["Which game was it?"]
    buttons = []
    for fixture in others[:4]:
        facts = [f"Fixture {fixture.id}", plain(fixture.scenario)]
        if fixture.at:
            facts.append(on_date(fixture.at))
        if fixture.stake:
            facts.append(f"{fixture.stake} gc each")
        lines.append(" · ".join(filter(None, facts)))
        buttons.append(Button(f"Fixture {fixture.id}", "battle-fixture-set", (*keys, fixture.id)))
    if named:
        buttons.append(Button("None of our fixtures", "battle-fixture-set", (*keys, 0)))
    return Message("\n".join(lines), rows=[buttons])


def _confirmed(view: BattleView) -> Message:
    battle = view.battle
    keys = (battle.id,)
    said = _result(view)
    if view.fixture:
        said += f" It was fixture {view.fixture.id}."
    if battle.walkover:
        shown = embed(f"🏰 {_title(view)}", said, (), MOSS, f"Battle {battle.id}")
        return Message(card=shown, rows=[[Button("Amend", "amend-late", keys)]])
    next_steps = [Button("Aftermath", "aftermath", keys, GOOD)]
    if view.may_accuse:
        said += f" Reports to the Watch close {when(battle.due_at)}."
        next_steps.append(Button("Report to the Watch", "accuse", keys, BAD))
    if any(side.standing is Standing.OUTLAW for side in view.sides):
        next_steps.append(Button("Claim bounty", "claim", keys))
    lesser = [Button("Amend", "amend-late", keys), Button("Details", "battle-details", keys)]
    shown = embed(f"🏰 {_title(view)}", said, _sides(view), MOSS, f"Battle {battle.id}")
    return Message(card=shown, rows=[next_steps, lesser])


def details(view: BattleView) -> Message:
    """Each side's verdict in full, the seal on its dice, and the buttons that few players need."""
    keys = (view.battle.id,)
    by_hand = [Button("Income", "income", keys)]
    hints = ["Press **Income** to enter only your gold, if you do not use Aftermath."]
    if view.may_accuse:
        by_hand.append(Button("We rolled at the table", "table-roll", keys))
        hints.append("Press **We rolled at the table** to enter your own dice for the Watch.")
    fields = []
    records = []
    for side in view.sides:
        name = plain(view.warbands[side.warband_id])
        lines = []
        for case in (each for each in view.verdicts if each.accused_id == side.warband_id):
            lines.append(f"Verdict {case.id}: {verdict_card.in_full(case)}")
            if case.seed:
                records.append(Button(f"Record · verdict {case.id}", "verdict-record", (case.id,)))
        fields.append((name, "\n".join([*lines, f"Dice sealed as `{seal(side.seed)}`"])))
    shown = embed(f"Battle {view.battle.id}", "\n".join(hints), fields)
    return Message(card=shown, rows=[by_hand, records])


def _side(view: BattleView, side: Side) -> str:
    deeds = ", ".join(conduct_words(side.conduct)) or "broke no law in this game"
    lines = [f"{deeds.capitalize()}."]
    if side.standing is Standing.OUTLAW:
        lines.insert(0, "Outlaws before this game.")
    disputer = view.waiting and view.waiting.disputer
    if view.battle.state.open and not side.agreed and disputer is view.warbands[side.warband_id]:
        lines.append("❌ Disputes it")
    elif view.battle.state.open:
        lines.append("✅ Agreed" if side.agreed else "⏳ Has not confirmed yet")
    if sat_out := view.sat_out.get(side.warband_id):
        lines.append(f"Had to miss this game: {plain(', '.join(sat_out))}")
    for verdict in view.verdicts:
        if verdict.accused_id == side.warband_id:
            lines.append(verdict_card.in_a_line(verdict))
    if chances := view.if_accused.get(side.warband_id):
        lines.append(f"If reported to the Watch: {chance_words(chances)}.")
    if side.earned is not None and side.halved:
        lines.append(f"Income: {side.earned} gc, halved to **{side.kept} gc**")
    elif side.earned is not None:
        lines.append(f"Income: **{side.kept} gc**")
    if side.pay:
        lines.append(f"Watchmen's pay: **{side.pay} gc**")
    return within(lines)


def amend_form(view: BattleView) -> Form:
    """The report's facts, filled in as they stand."""
    battle = view.battle
    warbands = list(view.warbands.values())
    results = _report_fields.results(warbands) | {_report_fields.UNSTATED: "Not stated"}
    done = {
        side.warband_id: [deed for deed in DEEDS if getattr(side.conduct, deed)]
        for side in view.sides
    }
    labels = {warband.id: warband.name for warband in warbands}
    fields = [
        Choice("winner", "Result", results, [_report_fields.result_of(battle, warbands)]),
        _report_fields.scenario_field(len(warbands), battle.scenario),
        *_report_fields.deed_fields(labels, warbands, done, hints={}),
    ]
    return Form(f"Amend battle {battle.id}", "amend-set", (battle.id, battle.revision), fields)


def amended_facts(view: BattleView, said: Answers) -> tuple[int | None, dict[int, Conduct]]:
    """The winner and each side's conduct from `amend_form`, as `battles.amend` takes them."""
    facts = {}
    for id in view.warbands:
        did = _report_fields.deeds_said(said, id)
        facts[id] = Conduct(**{deed: deed in did for deed in DEEDS})
    winner, _ = _report_fields.result_said(said)
    return winner, facts


def amended_particulars(said: Answers) -> Particulars:
    """The rest of what `amend_form` asks."""
    _, particulars = _report_fields.result_said(said)
    return particulars


def income_form(side: Side) -> Form:
    """Asks what one warband earned."""
    earned = "" if side.earned is None else str(side.earned)
    box = Box("income", "Gold earned", earned, "Type the whole sum. An outlaw's is halved for you")
    return Form(f"Income from battle {side.battle_id}", "income-set", (side.battle_id,), [box])


def suspects(
    battle_id: int, warbands: list[Warband], chances: dict[int, dict[Finding, int]] | None = None
) -> Message:
    """Asks which of several opponents is accused. `chances` are as `BattleView.if_accused`."""
    lines = ["Whom do you report to the Watch?"]
    for warband in warbands:
        if chances and warband.id in chances:
            lines.append(f"**{plain(warband)}**: {chance_words(chances[warband.id])}.")
    row = [Button(f"Accuse {w}", "accuse-one", (battle_id, w.id), BAD) for w in warbands]
    return Message("\n".join(lines), rows=[row])


def table_roll_form(battle_id: int, cases: list[tuple[Warband, Warband]]) -> Form:
    """Asks for a roll that was thrown at the table. Each case is an accuser and his accused."""
    options = {f"{by.id}-{of.id}": f"{of}, reported by {by}" for by, of in cases}
    fields: list[Box | Choice] = [
        Choice("case", "Who rolled", options, list(options)[:1]),
        Box("dice", "The two dice", hint="As you rolled them, with no modifiers: 3 5"),
    ]
    return Form("A roll for the Watch", "table-roll-set", (battle_id,), fields)
