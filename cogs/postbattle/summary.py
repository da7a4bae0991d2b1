"""What the club reads of an aftermath."""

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
from rules.postbattle.band import Report
from rules.postbattle.trading import HAGGLE, VETERANS
from rules.watch import income_kept

_MARKET_THROWS = ("rare ", "price ", HAGGLE, VETERANS)  # how their keys begin


def story(report: Report) -> list[tuple[str, str]]:
    """Who fell, who rose and what was found, as far as it is known."""
    found = []
    if report.spoils:
        found.append(f"From the scenario: {plain(', '.join(report.spoils))}")
    if report.shards_found:
        dice = " ".join(map(str, report.dice))
        found.append(f"{plural(report.shards_found, 'shard')}, on {dice}")
    if report.place:
        found.append(f"**{report.place}.** *{SIGHTS[report.place]}*")
        if report.found:
            found.append(f"→ {plain('; '.join(report.found))}")
    return [
        ("🩸 Fell", within(map(plain, report.fell))),
        ("⬆️ Rose", within(map(plain, [*report.deeds, *report.rose]))),
        ("🔦 Found", within(found)),
    ]


def sums(report: Report, halved: bool, pays: bool) -> list[str]:
    """The gold that it brought in and paid out."""
    if not pays:
        return ["Its gold was in the roster already."]
    parts = []
    if report.shards_sold:
        parts.append(f"{plural(report.shards_sold, 'shard')} sold for {report.sale} gc")
    if report.gold_found:
        parts.append(f"{report.gold_found} gc found")
    if halved and report.income:
        parts.append(f"halved to {income_kept(report.income, True)} for an outlaw")
    if report.upkeep:
        parts.append(f"{report.upkeep} gc paid out")
    lines = [", ".join(parts)]
    if report.let_go:
        lines.append(f"Let go: {plain(', '.join(report.let_go))}")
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
        whose.append("dice from the table")
    if any(throw.nonce for throw in row.throws):
        whose.append(f"the judge's dice, sealed as {seal(row.seed)[:16]}")
    return " and ".join(whose) or "no dice"


@draws(Kind.AFTERMATH)
def card(view: Summary) -> Message:
    """The one public message of an aftermath."""
    row = view.row
    title = f"🌒 {plain(view.warband)}"
    footer = f"Aftermath {row.id}"
    if row.result is None or row.state is not Stage.SETTLED:
        how = "Voided by an organiser." if row.state is Stage.VOID else "Not finished."
        return Message(card=embed(title, how, (), ASH, footer))

    fell, *rest = story(row.result.report)
    fields = [fell, *_graves(view), *rest]
    if view.side:
        fields.append(("💰 Purse", within(_purse(view, view.side, row.result))))
    opening = within(_opening(view, row.result), 1500)
    shown = embed(title, opening, fields, MOSS, f"{footer} · {_whose_dice(row)}")
    captors = list(dict.fromkeys(owners(captor for _, captor in view.captives)))
    text = f"{mentions(captors)} You have a captive: see /captive." if captors else ""
    return Message(text, shown, _buttons(view), ping=captors)


def _opening(view: Summary, result: Result) -> list[str]:
    lines = []
    if view.side:
        foes = plain(" and ".join(foe.name for foe in result.game.foes))
        verb = "Beat" if result.report.won else "Fought"
        fought = f"{verb} {foes} in battle {view.row.battle_id}."
        if not result.report.fell:
            fought += " Everybody came home."
        lines.append(fought)
    lines += [f"✏️ {plain(remark)}" for remark in result.remarks]
    if unused := set_aside(view.row):
        lines.append(f"⚠️ {plural(len(unused), 'throw')} set aside by a changed answer.")
    return lines


def _graves(view: Summary) -> list[tuple[str, str]]:
    voice = Recalled(view.row.flavour)
    return [
        (f"🪦 {plain(hero)}", headstone(hero, epitaph(view.warband.type, "", voice)))
        for hero in view.dead
    ]


def _purse(view: Summary, side: Side, result: Result) -> list[str]:
    lines = sums(result.report, side.halved, result.pays)
    if side.pay:
        lines.append(f"Watchmen's pay: {side.pay} gc")
    if result.replaced_income and result.pays:
        lines.append(f"In place of the Income of {result.replaced_income} gc")
    for trade in view.trades[-6:]:
        lines.append(plain(trade.removeprefix(f"{view.warband} ").rstrip(".")))
    totals = [f"**{result.purse} gc**"]
    if result.report.band.shards:
        totals.append(f"{result.report.band.shards} wyrdstone")
    totals.append(f"rating {result.rating_before} → **{result.rating}**")
    return [*lines, " · ".join(totals)]


def _buttons(view: Summary) -> list[list[Button]]:
    urgent = [
        Button(f"Ransom {captive}", "captive-ransom", (captive.id,), PRIMARY)
        for captive, _ in view.captives[:4]
    ]
    if view.leaderless:
        urgent.append(hire_captain(view.warband))
    lesser = [
        Button("Every roll", "after-rolls", (view.row.id,)),
        Button("Correct", "after-correct", (view.row.id,)),
    ]
    return [urgent, lesser]


def every_roll(row: Aftermath) -> Message:
    """Each throw, with whose it was and whether it counted."""
    unused = set_aside(row)
    lines = []
    for throw in row.throws:
        line = f"{plain(throw.what)}: **{' '.join(map(str, throw.faces))}**"
        if not throw.nonce:
            line += " (table)"
        if throw.key in unused:
            line += " (set aside)"
        lines.append(line)
    shown = embed(f"Every roll of aftermath {row.id}", within(lines, 4000) or "None.")
    return Message(card=shown, rows=[[Button("Record", "after-record", (row.id,))]])
