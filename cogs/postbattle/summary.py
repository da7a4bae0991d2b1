"""What the club reads of an aftermath."""

from collections.abc import Sequence
from dataclasses import replace

from bot.campaign.postbattle.aftermath_event import Summary
from bot.store.aftermaths import Aftermath, Result
from bot.store.games import Side
from bot.store.records import Kind, Stage
from bot.telling.fates import epitaph
from bot.telling.flavour import Recalled
from bot.telling.places import SIGHTS
from bot.telling.words import plural
from cogs.cards.drawings import draws
from cogs.cards.lists import headstone, hire_captain
from cogs.cards.message import (
    ASH,
    MOSS,
    PRIMARY,
    Button,
    Message,
    embed,
    mentions,
    owners,
    plain,
    within,
)
from rules.dice import seal
from rules.league import ANOTHER_SCENARIO
from rules.postbattle.advances import _LEFT_OWED
from rules.postbattle.band import Game, Report
from rules.postbattle.exploration import shards_for
from rules.postbattle.trading import HAGGLE, VETERANS
from rules.watch import income_kept

_LATER_WITH_BUTTONS = 4  # a message has five rows; /card posts any older one by itself
_ROOM_FOR_TRADES = 600  # of the 1,024 characters that the purse's field holds
_MARKET_THROWS = ("rare ", "price ", HAGGLE, VETERANS)  # how their keys begin


def story(report: Report) -> list[tuple[str, str]]:
    """Who fell, who rose and what was found, as far as it is known."""
    found = []
    if report.spoils:
        found.append(f"From the scenario: {plain(', '.join(report.spoils))}")
    if report.shards_found:
        dice = " ".join(map(str, report.dice))
        by_the_dice = shards_for(report.dice)
        line = f"Exploration dice {dice}: {plural(by_the_dice, 'shard')}"
        if more := report.shards_found - by_the_dice:
            line += f", {more:+} by the warband's own rule"
        found.append(line)
    if report.place:
        found.append(f"**{report.place}.** *{SIGHTS[report.place]}*")
        if report.found:
            found.append(f"→ {plain('; '.join(report.found))}")
    return [
        ("🩸 Injuries", within(map(plain, report.fell))),
        ("🧪 Used up", within(map(plain, report.used_up))),
        ("⬆️ Experience and advances", within(map(plain, [*report.deeds, *report.rose]))),
        ("🔦 Found", within(found)),
    ]


def outcome(game: Game, won: bool) -> str:
    """How the game went for this warband, such as `beat Wolves` or `drew with Wolves`."""
    everyone = " and ".join(foe.name for foe in game.foes)
    winners = " and ".join(foe.name for foe in game.foes if foe.won)
    losers = " and ".join(foe.name for foe in game.foes if not foe.won)
    if won and winners:
        return f"shared the win with {winners}"
    if won:
        return f"beat {losers}"
    if winners:
        return f"lost to {winners}"
    return f"drew with {everyone}" if game.drawn else f"played against {everyone}"


def sums(report: Report, halved: bool, pays: bool) -> list[str]:
    """The gold that it brought in and paid out, a line for each sum."""
    if not pays:
        return ["The gold from this battle was in the roster already."]
    lines = []
    if report.shards_sold:
        lines.append(f"+{report.sale} gc for {plural(report.shards_sold, 'shard')} sold")
    if report.gold_found:
        lines.append(f"+{report.gold_found} gc found")
    if halved and report.income:
        lost = report.income - income_kept(report.income, True)
        lines.append(f"-{lost} gc, since an outlaw's income is halved")
    if wages := report.upkeep - sum(gold for _, gold in report.other_costs):
        lines.append(f"-{wages} gc upkeep")
    lines += [f"-{gold} gc for {plain(what)}" for what, gold in report.other_costs]
    if report.upkeep_shards:
        lines.append(f"{plural(report.upkeep_shards, 'shard')} paid as upkeep")
    if report.let_go:
        lines.append(f"Left the warband: {plain(', '.join(report.let_go))}")
    return lines


def set_aside(row: Aftermath) -> list[str]:
    """The keys of dice that were thrown, and that a changed answer has left unused."""
    used = row.result.used if row.result else {}
    keys = []
    for throw in row.throws:
        # An amended loser drops an exploration die, and his summary says why.
        needed = 1 if throw.key.startswith("explore") else len(throw.faces)
        if used.get(throw.key, 0) < needed and not throw.key.startswith(_MARKET_THROWS):
            keys.append(throw.key)
    return keys


def _whose_dice(row: Aftermath) -> str:
    whose = []
    if any(not throw.nonce for throw in row.throws):
        whose.append("real dice")
    if any(throw.nonce for throw in row.throws):
        whose.append("the judge's dice")
    return " and ".join(whose) or "no dice"


@draws(Kind.AFTERMATH)
def card(view: Summary) -> Message:
    """The one public message of an aftermath."""
    row = view.row
    title = f"🌒 {plain(view.warband)}"
    footer = f"Aftermath {row.id}"
    if row.result is None or row.state is not Stage.SETTLED:
        how = "Cancelled by an organiser." if row.state is Stage.VOID else "Not finished."
        return Message(card=embed(title, how, (), ASH, footer))

    report = row.result.report
    if view.later:
        report = replace(report, rose=_taken(report.rose))
    fell, *rest = story(report)
    fields = [fell, *_graves(view), *rest]
    fields.append(("⬆️ Advances taken later", within(_later_advances(view.later))))
    if view.side:
        fields.append(("💰 Purse", within(_purse(view, view.side, row.result))))
    opening = within(_opening(view, row.result), 1500)
    shown = embed(title, opening, fields, MOSS, f"{footer} · {_whose_dice(row)}")
    captors = list(dict.fromkeys(owners(captor for _, captor in view.captives)))
    text = f"{mentions(captors)} You have a captive: see /goat." if captors else ""
    return Message(text, shown, _buttons(view), ping=captors)


def _opening(view: Summary, result: Result) -> list[str]:
    lines = []
    if view.side:
        how = plain(outcome(result.game, result.report.won))
        fought = f"{how[0].upper()}{how[1:]} in battle {view.row.battle_id}"
        named = result.report.scenario not in ("", ANOTHER_SCENARIO)
        fought += f" ({plain(result.report.scenario)})." if named else "."
        if view.taken_by_bounties:
            fought += f" Lost to a bounty: {plain(', '.join(view.taken_by_bounties))}."
        elif not result.report.fell:
            fought += " Everybody came home."
        lines.append(fought)
    lines += [f"✏️ {plain(remark)}" for remark in result.remarks]
    if unused := set_aside(view.row):
        lines.append(_not_used(unused))
    return lines


def _taken(rose: list[str]) -> list[str]:
    """Without the advances that were left owed, since a later report tells of those again."""
    return [line for line in rose if not line.endswith(_LEFT_OWED)]


def _later_advances(rows: list[Aftermath]) -> list[str]:
    lines = []
    for row in rows:
        assert row.result
        rose = row.result.report.rose
        if row is not rows[-1]:
            rose = _taken(rose)
        lines += [plain(line) for line in (*rose, *row.result.remarks)]
        if unused := set_aside(row):
            lines.append(_not_used(unused))
    return lines


def _not_used(keys: list[str]) -> str:
    return f"⚠️ {plural(len(keys), 'roll')} not used, because an answer was changed."


def _graves(view: Summary) -> list[tuple[str, str]]:
    voice = Recalled(view.row.flavour)
    return [
        (f"🪦 {plain(hero)}", headstone(hero, epitaph(view.warband.type, "", voice)))
        for hero in view.dead
    ]


def _purse(view: Summary, side: Side, result: Result) -> list[str]:
    """From the gold that it had before the battle to the gold that it has, so that it adds up."""
    report = result.report
    lines = sums(report, side.halved, result.pays)
    moved = side.pay + sum(view.trade_gold)
    if result.pays:
        moved += income_kept(report.income, side.halved) - report.upkeep
    if side.pay:
        lines.append(f"+{side.pay} gc Watchmen's pay")
    if result.replaced_income and result.pays:
        lines.append(f"This replaces the Income of {result.replaced_income} gc")
    lines += _trades(view)
    if result.purse_before is not None:
        lines.insert(0, f"{result.purse_before} gc before")
        if other := result.purse - result.purse_before - moved:
            lines.append(f"{other:+} gc from other things (see /ledger)")
    totals = [f"Now **{result.purse} gc**"]
    if report.band.shards:
        totals.append(f"{report.band.shards} wyrdstone")
    totals.append(f"rating {result.rating_before} → **{result.rating}**")
    return [*lines, " · ".join(totals)]


def _trades(view: Summary) -> list[str]:
    """A line for each. If they would not all fit, the earliest are added up in one."""
    lines = [plain(text.removeprefix(f"{view.warband} ").rstrip(".")) for text in view.trades]
    left_out = 0
    while len("\n".join(lines[left_out:])) > _ROOM_FOR_TRADES:
        left_out += 1
    if not left_out:
        return lines
    earlier = f"{sum(view.trade_gold[:left_out]):+} gc in {plural(left_out, 'trade')} (see /log)"
    return [earlier, *lines[left_out:]]


def _buttons(view: Summary) -> list[list[Button]]:
    urgent = [
        Button(f"Ransom {captive}", "captive-ransom", (captive.id,), PRIMARY)
        for captive, _ in view.captives[:4]
    ]
    if view.leaderless:
        urgent.append(hire_captain(view.warband, view.captain_fee))
    lesser = [
        Button("Every roll", "after-rolls", (view.row.id,)),
        Button("Correct", "after-correct", (view.row.id,)),
    ]
    if view.has_grudge:
        lesser.append(Button("Grudges", "grudges", (view.row.id,)))
    return [urgent, lesser]


def every_roll(row: Aftermath, later: Sequence[Aftermath] = ()) -> Message:
    """Each throw, with whose it was and whether it counted. `later` are advances told with it."""
    lines = _throws(row)
    rows = [[Button("Record", "after-record", (row.id,))]]
    for advances in later:
        lines += [f"**Advances taken later, as aftermath {advances.id}**", *_throws(advances)]
    for advances in later[-_LATER_WITH_BUTTONS:]:
        record = Button(f"Record · aftermath {advances.id}", "after-record", (advances.id,))
        correct = Button(f"Correct · aftermath {advances.id}", "after-correct", (advances.id,))
        rows.append([record, correct])
    footer = f"The judge's dice were sealed as {seal(row.seed)[:16]}"
    title = f"Every roll of aftermath {row.id}"
    shown = embed(title, within(lines, 4000) or "None.", footer=footer)
    return Message(card=shown, rows=rows)


def _throws(row: Aftermath) -> list[str]:
    unused = set_aside(row)
    lines = []
    for throw in row.throws:
        line = f"{plain(throw.what)}: **{' '.join(map(str, throw.faces))}**"
        if not throw.nonce:
            line += " (real dice)"
        if throw.key in unused:
            line += " (not used)"
        lines.append(line)
    return lines
