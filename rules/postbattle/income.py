"""Step 4: selling wyrdstone, and paying those who must be kept."""

from rules.injuries import Status
from rules.postbattle.band import Band, Game, Member, Report
from rules.postbattle.player import Player, Question
from rules.roster.classes import class_of, race_of
from rules.roster.hired_swords import terms_of
from rules.roster.rating import size
from rules.watch import income_kept

# The price of a lot of 1 to 8 shards, for 1-3, 4-6, 7-9, 10-12, 13-15 and more warriors.
_PRICES = (
    (45, 40, 35, 30, 30, 25),
    (60, 55, 50, 45, 40, 35),
    (75, 70, 65, 60, 55, 50),
    (90, 80, 70, 65, 60, 55),
    (110, 100, 90, 80, 70, 65),
    (120, 110, 100, 90, 80, 70),
    (145, 130, 120, 110, 100, 90),
    (155, 140, 130, 120, 110, 100),
)
_TROLLS_KEEP = 15
# What he asks in a warband that has any of this people.
_GRUDGES = {"Elf Ranger": ("dwarf", 40), "Dwarf Troll Slayer": ("elf", 20)}


def sale(shards: int, warriors: int) -> int:
    """More than 8 shards fetch no more than 8."""
    return _PRICES[min(shards, 8) - 1][min(5, max(0, warriors - 1) // 3)] if shards else 0


def sell(player: Player, report: Report) -> None:
    band = report.band
    warriors, most = size(*band.split()), min(band.shards, len(_PRICES))
    options = {
        str(n): f"Sell {n} of {band.shards} shards · {sale(n, warriors)} gc" if n else "Sell none"
        for n in range(most, -1, -1)
    }
    if band.shards:
        (sold,) = player.ask(Question("sell", "Wyrdstone to sell", options, (str(most),)))
        report.shards_sold, report.sale = int(sold), sale(int(sold), warriors)
        band.shards -= report.shards_sold


def upkeep_of(band: Band, member: Member) -> int:
    if member.upkeep is not None:
        return member.upkeep
    if kind := terms_of(member.hero):
        people, asks = _GRUDGES.get(kind.name, ("", 0))
        resents = any(race_of(each.hero, band.type) == people for each in band.living())
        return asks if resents else kind.upkeep
    unit = class_of(member.hero, band.type)
    return _TROLLS_KEEP * (member.count or 1) if unit and unit.name == "Troll" else 0


def pay_upkeep(player: Player, report: Report, game: Game) -> None:
    """Everyone is paid who can be. Whoever is not, leaves."""
    band = report.band
    due = {m.key: cost for m in band.living() if m.fought and (cost := upkeep_of(band, m))}
    left, unaffordable = band.gold + income_kept(report.income, game.outlawed) - report.upkeep, []
    for key, cost in due.items():
        if cost > left:
            unaffordable.append(key)
        else:
            left -= cost
    options = {
        m.key: f"Let {m} go, and save {due[m.key]} gc" for m in band.living() if m.key in due
    }
    asked = Question("let go", "Upkeep is paid. Let anyone go?", options, tuple(unaffordable), 25)
    leaving = player.ask(asked) if options else ()
    for member in band.living():
        if member.key in leaving:
            member.status = Status.RETIRED
            report.let_go.append(str(member))
        else:
            report.upkeep += due.get(member.key, 0)
