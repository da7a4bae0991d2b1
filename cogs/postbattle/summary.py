"""What the club reads of an aftermath."""

from bot.campaign.postbattle.aftermath_event import Summary
from bot.store.aftermaths import Aftermath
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


def story(report: Report) -> list[tuple[str, str]]:
    """Who fell, who rose and what was found, as far as it is known."""
    found = [f"From the scenario: {plain(', '.join(report.spoils))}"] * bool(report.spoils)
    if report.shards_found:
        dice = " ".join(map(str, report.dice))
        found.append(f"{plural(report.shards_found, 'shard')}, on {dice}")
    if report.place:
        found.append(f"**{report.place}.** *{SIGHTS[report.place]}*")
        found.append(f"→ {plain('; '.join(report.found))}" if report.found else "")
    return [
        ("🩸 Fell", within(map(plain, report.fell))),
        ("⬆️ Rose", within(map(plain, [*report.deeds, *report.rose]))),
        ("🔦 Found", within(found)),
    ]


def sums(report: Report, halved: bool, pays: bool) -> list[str]:
    if not pays:
        return ["Its gold was in the roster already."]
    parts = [
        (report.shards_sold, f"{plural(report.shards_sold, 'shard')} sold for {report.sale} gc"),
        (report.gold_found, f"{report.gold_found} gc found"),
        (halved and report.income, f"halved to {income_kept(report.income, True)} for an outlaw"),
        (report.upkeep, f"{report.upkeep} gc paid out"),
    ]
    let_go = f"Let go: {plain(', '.join(report.let_go))}" if report.let_go else ""
    return [", ".join(words for shown, words in parts if shown), let_go]


def set_aside(row: Aftermath) -> list[str]:
    """The keys of dice that were thrown, and that a changed answer has left unused."""
    market = ("rare ", "price ", HAGGLE, VETERANS)
    used = row.result.used if row.result else {}
    # An amended loser drops an exploration die, and his summary says why.
    needed = {t.key: 1 if t.key.startswith("explore") else len(t.faces) for t in row.throws}
    return [key for key, n in needed.items() if used.get(key, 0) < n and not key.startswith(market)]


def _whose_dice(row: Aftermath) -> str:
    judged = {bool(throw.nonce) for throw in row.throws}
    if True not in judged:
        return "dice from the table" if judged else "no dice"
    mixed = "dice from the table and " * (False in judged)
    return f"{mixed}the judge's dice, sealed as {seal(row.seed)[:16]}"


@draws(Kind.AFTERMATH)
def card(view: Summary) -> Message:
    row, result = view.row, view.row.result
    title, footer = f"🌒 {plain(view.warband)}", f"Aftermath {row.id}"
    if result is None or row.state is not Stage.SETTLED:
        how = "Voided by an organiser." if row.state is Stage.VOID else "Not finished."
        return Message(card=embed(title, how, (), ASH, footer))
    report = result.report
    foes = plain(" and ".join(foe.name for foe in result.game.foes))
    fought = f"{'Beat' if report.won else 'Fought'} {foes} in battle {row.battle_id}."
    lines = [fought + " Everybody came home." * (not report.fell)] if view.side else []
    lines += [f"✏️ {plain(remark)}" for remark in result.remarks]
    if unused := set_aside(row):
        lines.append(f"⚠️ {plural(len(unused), 'throw')} set aside by a changed answer.")
    purse = sums(report, view.side.halved, result.pays) if view.side else []
    if view.side and view.side.pay:
        purse.append(f"Watchmen's pay: {view.side.pay} gc")
    if result.replaced_income and result.pays:
        purse.append(f"In place of the Income of {result.replaced_income} gc")
    purse += [plain(text.removeprefix(f"{view.warband} ").rstrip(".")) for text in view.trades[-6:]]
    kept = f" · {report.band.shards} wyrdstone" * bool(report.band.shards)
    purse.append(
        f"**{result.purse} gc**{kept} · rating {result.rating_before} → **{result.rating}**"
    )
    voice, (fell, *rest) = Recalled(row.flavour), story(report)
    graves = [
        (f"🪦 {plain(w)}", headstone(w, epitaph(view.warband.type, "", voice))) for w in view.dead
    ]
    fields = [fell, *graves, *rest, ("💰 Purse", within(purse) if view.side else "")]
    shown = embed(title, within(lines, 1500), fields, MOSS, f"{footer} · {_whose_dice(row)}")
    urgent = [
        Button(f"Ransom {w}", "captive-ransom", (w.id,), PRIMARY) for w, _ in view.captives[:4]
    ]
    urgent += [hire_captain(view.warband)] * view.leaderless
    lesser = [
        Button("Every roll", "after-rolls", (row.id,)),
        Button("Correct", "after-correct", (row.id,)),
    ]
    captors = list(dict.fromkeys(owners(captor for _, captor in view.captives)))
    text = f"{mentions(captors)} You have a captive: see /captive." if captors else ""
    return Message(text, shown, [urgent, lesser], ping=captors)


def every_roll(row: Aftermath) -> Message:
    unused = set_aside(row)
    lines = [
        f"{plain(throw.what)}: **{' '.join(map(str, throw.faces))}**"
        + " (table)" * (not throw.nonce)
        + " (set aside)" * (throw.key in unused)
        for throw in row.throws
    ]
    shown = embed(f"Every roll of aftermath {row.id}", within(lines, 4000) or "None.")
    return Message(card=shown, rows=[[Button("Record", "after-record", (row.id,))]])
