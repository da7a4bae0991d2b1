"""Step 4: selling wyrdstone, and paying the upkeep of hired swords and Trolls."""

from rules.injuries import Status
from rules.postbattle.band import Band, Game, Member, Report
from rules.postbattle.player import _MOST_OPTIONS, Player, Question
from rules.roster.classes import class_of, race_of
from rules.roster.hired_swords import terms_of
from rules.roster.rating import size
from rules.watch import income_kept

# The price of a lot of shards, by the size of the warband: up to 3, 6, 9, 12 and 15, and above.
_BAND_SIZES = (3, 6, 9, 12, 15)
_PRICES = {
    1: (45, 40, 35, 30, 30, 25),
    2: (60, 55, 50, 45, 40, 35),
    3: (75, 70, 65, 60, 55, 50),
    4: (90, 80, 70, 65, 60, 55),
    5: (110, 100, 90, 80, 70, 65),
    6: (120, 110, 100, 90, 80, 70),
    7: (145, 130, 120, 110, 100, 90),
    8: (155, 140, 130, 120, 110, 100),
}
_LARGEST_LOT = max(_PRICES)
_TROLL_UPKEEP = 15
# The race that a hired sword resents, and his upkeep in a warband that has any of them.
_GRUDGES = {"Elf Ranger": ("dwarf", 40), "Dwarf Troll Slayer": ("elf", 20)}


def sale(shards: int, warriors: int) -> int:
    """The gold that a warband of this size gets. More than 8 shards fetch no more than 8."""
    if not shards:
        return 0
    column = len([largest for largest in _BAND_SIZES if warriors > largest])
    return _PRICES[min(shards, _LARGEST_LOT)][column]


def sell(player: Player, report: Report) -> None:
    """Ask how many shards to sell, suggesting the most that fetch anything, and sell them."""
    band = report.band
    if not band.shards:
        return
    warriors = size(*band.split())
    most = min(band.shards, _LARGEST_LOT)
    options = {
        str(lot): f"Sell {lot} of {band.shards} shards · {sale(lot, warriors)} gc"
        for lot in range(most, 0, -1)
    }
    options["0"] = "Sell none"
    (answer,) = player.ask(Question("sell", "Wyrdstone to sell", options, suggested=(str(most),)))
    report.shards_sold = int(answer)
    report.sale = sale(report.shards_sold, warriors)
    band.shards -= report.shards_sold


def upkeep_of(band: Band, member: Member) -> int:
    """What this warrior or group must be paid after a battle. For most it is 0."""
    if member.upkeep is not None:
        return member.upkeep
    if hired := terms_of(member.hero):
        if hired.name in _GRUDGES:
            resented, higher_upkeep = _GRUDGES[hired.name]
            if any(race_of(each.hero, band.type) == resented for each in band.living()):
                return higher_upkeep
        return hired.upkeep
    unit = class_of(member.hero, band.type)
    if unit and unit.name == "Troll":
        return _TROLL_UPKEEP * (member.count or 1)
    return 0


def pay_upkeep(player: Player, report: Report, game: Game) -> None:
    """Pay everyone whom the player keeps. It suggests letting go those whom he cannot afford."""
    band = report.band
    owed = [
        (member, upkeep)
        for member in band.living()
        if member.fought and (upkeep := upkeep_of(band, member))
    ]
    if not owed:
        return

    gold = band.gold + income_kept(report.income, game.outlawed) - report.upkeep
    unaffordable = []
    for member, upkeep in owed:
        if upkeep > gold:
            unaffordable.append(member.key)
        else:
            gold -= upkeep

    question = Question(
        "let go",
        "Upkeep is paid. Let anyone go?",
        {member.key: f"Let {member} go, and save {upkeep} gc" for member, upkeep in owed},
        suggested=tuple(unaffordable),
        most=_MOST_OPTIONS,
    )
    leaving = player.ask(question)
    for member, upkeep in owed:
        if member.key in leaving:
            member.status = Status.RETIRED
            report.let_go.append(str(member))
        else:
            report.upkeep += upkeep
