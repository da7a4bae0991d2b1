"""Step 4: selling wyrdstone, and paying the upkeep of hired swords and hungry beasts."""

from collections import Counter
from itertools import combinations_with_replacement, islice

from rules.injuries import Status
from rules.lists import Word
from rules.postbattle.band import Band, Game, Member, Report
from rules.postbattle.player import _MOST_OPTIONS, Player, Question, pick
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
_MOST_MEALS = 200  # an uploaded list could give a beast millions of ways to dine


def sale(shards: int, warriors: int, columns_over: int = 0) -> int:
    """The gold that a warband of this size gets. More than 8 shards fetch no more than 8.

    With `columns_over` below 0, it sells as a smaller warband would.
    """
    if not shards:
        return 0
    column = len([largest for largest in _BAND_SIZES if warriors > largest]) + columns_over
    column = max(0, min(len(_BAND_SIZES), column))
    return _PRICES[min(shards, _LARGEST_LOT)][column]


def _mouths_to_feed(band: Band) -> int:
    """Its size at the sale. Hired swords do not count, and some warriors count as more or less."""
    mouths = 0
    for member in band.living():
        models = (member.count or 1) - member.recruits
        if member.hero.hired_sword or models <= 0:
            continue
        effect = next(iter(band.effects(member, Word.INCOME_COUNTS)), None)
        if effect is None:
            mouths += models
        elif "per_group" in effect.options:
            mouths += effect.n
        else:
            mouths += effect.n * models
    return mouths


def sell(player: Player, report: Report) -> None:
    """Ask how many shards to sell, suggesting the most that fetch anything, and sell them."""
    band = report.band
    if not band.shards:
        return
    warriors = _mouths_to_feed(band)
    columns_over = sum(effect.n for effect in band.shared_effects(Word.INCOME_COLUMN))
    most = min(band.shards, _LARGEST_LOT)
    held = "1 shard" if band.shards == 1 else f"{band.shards} shards"
    options = {
        str(lot): f"Sell {lot} of {held} · {sale(lot, warriors, columns_over)} gc"
        for lot in range(most, 0, -1)
    }
    options["0"] = "Sell none"
    for_upkeep = sum(_shards_asked_by(band, member) for member in band.fighters())
    suggested = min(most, max(0, band.shards - for_upkeep))
    (answer,) = player.ask(Question("sell", "Wyrdstone to sell", options, (str(suggested),)))
    report.shards_sold = int(answer)
    report.sale = sale(report.shards_sold, warriors, columns_over)
    band.shards -= report.shards_sold


def _shards_asked_by(band: Band, member: Member) -> int:
    """A few hired swords are paid in wyrdstone."""
    hired = band.lists.hireling(member.hero)
    return hired.upkeep_shards if hired and member.upkeep is None else 0


def upkeep_of(band: Band, member: Member) -> int:
    """The gold that this warrior or group must be paid after a battle. For most it is 0."""
    if member.upkeep is not None:
        return member.upkeep
    if hired := band.lists.hireling(member.hero):
        return band.lists.upkeep(hired, [each.hero for each in band.living()])
    each = sum(effect.n for effect in band.effects(member, Word.UPKEEP))
    return each * (member.count or 1)


def pay_upkeep(player: Player, report: Report, game: Game) -> None:
    """Pay everyone whom the player keeps. It suggests letting go those whom he cannot afford."""
    band = report.band
    _see_off_those_who_serve_once(report)
    fed = [member for member in band.fighters() if _feed(player, report, member)]
    owed = [member for member in band.fighters() if _asks_pay(band, member) and member not in fed]
    if not owed:
        return
    wages = {member.key: upkeep_of(band, member) for member in owed}

    gold = band.gold + income_kept(report.income, game.outlawed) - report.upkeep
    shards = band.shards
    unaffordable = []
    options = {}
    for member in owed:
        in_shards = _shards_asked_by(band, member)
        if wages[member.key] > gold or in_shards > shards:
            unaffordable.append(member.key)
        else:
            gold -= wages[member.key]
            shards -= in_shards
        saved = f"{in_shards} wyrdstone" if in_shards else f"{wages[member.key]} gc"
        options[member.key] = f"Let {member} go, and save {saved}"

    prompt = "Finish pays upkeep. Pick anyone whom you do not want to keep"
    leaving = player.ask(
        Question("let go", prompt, options, suggested=tuple(unaffordable), most=_MOST_OPTIONS)
    )
    for member in owed:
        in_shards = _shards_asked_by(band, member)
        # Gold can be owed, but wyrdstone cannot.
        if member.key in leaving or in_shards > band.shards:
            _let_go(report, member)
        else:
            report.upkeep += wages[member.key]
            band.shards -= in_shards
            report.upkeep_shards += in_shards


def _asks_pay(band: Band, member: Member) -> bool:
    return bool(upkeep_of(band, member) or _shards_asked_by(band, member))


def _let_go(report: Report, member: Member) -> None:
    member.status = Status.RETIRED
    report.let_go.append(str(member))


def _see_off_those_who_serve_once(report: Report) -> None:
    for member in report.band.fighters():
        hired = report.band.lists.hireling(member.hero)
        if hired and hired.one_battle:
            _let_go(report, member)


def _feed(player: Player, report: Report, beast: Member) -> bool:
    """Offer a beast some of the warband's lesser warriors in place of gold. True if it ate."""
    band = report.band
    diet = next((each for each in band.effects(beast, Word.UPKEEP) if each.most), None)
    if diet is None or diet.most is None or beast.upkeep is not None:
        return False
    prey = [m for m in band.living() if m.count and band.lists.class_name(m.hero) in diet.what]
    meals = {}
    ways = combinations_with_replacement(prey, diet.most * (beast.count or 1))
    for meal in islice(ways, _MOST_MEALS):
        eaten = Counter(group.key for group in meal)
        if all(eaten[group.key] <= (group.count or 0) for group in prey):
            meals["+".join(eaten.elements())[:100]] = eaten
    options = {"gold": f"{beast}: pay {upkeep_of(band, beast)} gc"}
    for answer, eaten in meals.items():
        options[answer] = f"{beast}: eats {_in_words(prey, eaten)}"
    choice = pick(player, f"fed {beast.key}", f"What does {beast} eat?", options)
    if choice not in meals:
        return False
    report.fell.append(f"{beast} eats {_in_words(prey, meals[choice])}")
    for group in prey:
        group.count = (group.count or 0) - meals[choice][group.key]
        if group.count == 0:
            group.status = Status.DEAD
    return True


def _in_words(groups: list[Member], numbers: Counter[str]) -> str:
    return " and ".join(f"{numbers[g.key]} of {g}" for g in groups if numbers[g.key])
