"""What is said of an item, skill, spell, injury, class, hired sword or list that is looked up."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from bot.telling._lookup.injuries import InjuryRow
from bot.telling._lookup.topics import Topic, called, meant_by, near_to, topics_of
from bot.telling.words import counted, plural
from rules.hero import Hero
from rules.lists import (
    Caster,
    Catalogue,
    Gear,
    Hireling,
    Lore,
    Mutation,
    Price,
    Rank,
    Rule,
    Skill,
    Spell,
    WarbandList,
    WarriorClass,
)
from rules.roster.equipment import mutation_price, offers_for
from rules.roster.hired_swords import may_hire
from rules.roster.market import Market, Ware, is_sold_to

_RANKS = {Rank.LEADER: "Leader", Rank.HERO: "Hero", Rank.HENCHMAN: "Henchman"}


@dataclass(frozen=True)
class Article:
    """All of it is plain text, and may be a club's own."""

    title: str
    lines: Sequence[str]
    sections: Sequence[tuple[str, Sequence[str]]] = ()
    unsure: Sequence[str] = ()


@dataclass(frozen=True)
class Answer:
    article: Article | None
    others: Sequence[str]
    """The labels of its namesakes or, where there is no article, of the nearest names."""


def look_up(typed: str, catalogue: Catalogue, warband_type: str = "") -> Answer:
    """Of several meanings, the one on the asker's own list is told, or else the likeliest."""
    meanings = meant_by(typed, catalogue)
    if not meanings:
        return Answer(None, [topic.label for topic in near_to(typed, catalogue)])
    mine = catalogue.list_named(warband_type)
    own = [topic for topic in meanings if mine and mine.name in topic.homes]
    topic = (own or meanings)[0]
    namesakes = (*meanings, *called(topic.name, topics_of(catalogue)))
    others = dict.fromkeys(each.label for each in namesakes if each is not topic)
    return Answer(_article(topic, catalogue, mine), list(others))


def _article(topic: Topic, catalogue: Catalogue, mine: WarbandList | None) -> Article:
    thing = topic.thing
    sections: list[tuple[str, Sequence[str]]] = []
    match thing:
        case Gear():
            home = catalogue.list_named(topic.homes[0]) if topic.homes else mine
            lines = [thing.text, *_item(thing, catalogue, home)]
        case Rule():
            lines = [thing.text, *_rule(thing, topic.homes, catalogue)]
        case Spell():
            lines = [thing.text, *_spell(thing)]
        case Lore():
            lines = [thing.text]
            sections = [("Spells", [f"{_spell_heading(s)}: {s.text}" for s in thing.spells])]
        case InjuryRow():
            lines = [thing.text, _rolls(thing.rolls)]
        case WarriorClass():
            home = catalogue.list_named(topic.homes[0])
            assert home
            lines = list(_warrior_class(thing, catalogue))
            sections = _class_sections(thing, home, catalogue)
        case Hireling():
            lines = list(_hired_sword(thing, catalogue, mine))
            sections = [("Rules", _texts(thing.rules)), ("Own skills", _texts(thing.skills))]
        case WarbandList():
            lines = list(_warband(thing, catalogue))
            sections = _warband_sections(thing, catalogue)
    if catalogue.is_banned(thing.name):
        lines.insert(0, "🚫 This club has banned it.")
    unsure = () if isinstance(thing, Spell | InjuryRow) else thing.unsure
    return Article(topic.label, list(filter(None, lines)), sections, unsure)


def _texts(rules: Iterable[Rule]) -> list[str]:
    return [f"{rule.name}: {rule.text}" for rule in rules]


def _listed(heading: str, names: Iterable[str]) -> str:
    """Empty where there are no names."""
    joined = ", ".join(names)
    return f"{heading}: {joined}." if joined else ""


def _whose_price(name: str, catalogue: Catalogue) -> str:
    return "" if catalogue.club_price(name) is None else ", the club's price"


def _item(item: Gear, catalogue: Catalogue, buyer: WarbandList | None) -> Iterator[str]:
    """At the market as that warband finds it."""
    buyers_type = buyer.name if buyer else ""
    rarity = item.rarity
    if item.price and item.price.relative:
        yield f"Price: {_relative(item.price)}."
    elif ware := Market(buyers_type, catalogue).ware(item.name):
        yield f"Price: {_ware_price(ware)}{_whose_price(item.name, catalogue)}."
        rarity = ware.rarity
    else:
        yield "The market does not sell it."
    if rarity:
        yield f"Rare {rarity}: a hero finds it on {rarity} or more, with 2D6."
    elif item.price:
        yield "Common."
    if buyer and item.price and not is_sold_to(item, buyers_type, catalogue):
        yield f"It is not sold to {buyer.name}."
    elif item.restricted and not buyer:
        yield "Only some warbands may buy it."
    if buyer and catalogue.club_price(item.name) is None:
        listings = (each for equipment in buyer.equipment for each in equipment.listings)
        listing = next((each for each in listings if each.item == item.name), None)
        if listing and not listing.price.relative and (listing.price != item.price or item.dice):
            yield f"A new warband of {buyer.name} pays {listing.price.gold} gc."
    yield _listed("It holds", item.contains)
    if item.spent:
        yield "It can be used in only one battle."
    if item.unfair:
        yield "It is not used in a duel."


def _relative(price: Price) -> str:
    words = "the plain weapon's" if price.times == 1 else f"{price.times} times the plain weapon's"
    return f"{words}, and {price.plus} gc more" if price.plus else words


def _ware_price(ware: Ware) -> str:
    if not ware.dice:
        return f"{ware.price} gc"
    dice = "D6" if ware.dice == 1 else f"{ware.dice}D6"
    if ware.each_pip != 1:
        dice += f" x {ware.each_pip}"
    return f"{ware.price} + {dice} gc"


def _rule(rule: Rule, homes: Sequence[str], catalogue: Catalogue) -> Iterator[str]:
    if isinstance(rule, Mutation):
        price = mutation_price(rule, catalogue)
        if price or catalogue.club_price(rule.name) is not None:
            yield f"Price: {price} gc{_whose_price(rule.name, catalogue)}."
        yield _listed("Only for", rule.only)
    elif isinstance(rule, Skill):
        yield f"Skill list: {rule.skill_list}."
        yield _listed("Only for", rule.only)
        yield _listed("Not for", rule.not_for)
        yield _listed("Needs first", rule.needs)
        if rule.needs_xp:
            yield f"Needs {rule.needs_xp} XP first."
        if rule.most:
            yield f"At most {rule.most} in a warband may have it."
    elif len(homes) == 1:
        yield _listed("For", rule.who)
    if len(homes) > 1:
        yield _listed("Warbands that have it", homes)


def _spell(spell: Spell) -> Iterator[str]:
    yield f"Difficulty {spell.difficulty}." if spell.difficulty else "It needs no roll to cast."
    if spell.roll:
        yield f"Learnt from {spell.lore}, with a roll of {spell.roll}."
    else:
        yield f"Every caster of {spell.lore} starts with it."
    yield _listed("Only for", spell.only)


def _spell_heading(spell: Spell) -> str:
    heading = f"{spell.roll}. {spell.name}" if spell.roll else spell.name
    return f"{heading} (difficulty {spell.difficulty})" if spell.difficulty else heading


def _rolls(rolls: Sequence[int]) -> str:
    span = str(rolls[0]) if len(rolls) == 1 else f"{rolls[0]} to {rolls[-1]}"
    return f"A hero's Serious Injury roll of {span}."


def _magic(caster: Caster | None) -> str:
    if caster is None:
        return ""
    spells = f"{plural(caster.spells, 'spell')} of {caster.lore}"
    if caster.extra_fee:
        return f"For {caster.extra_fee} gc more, starts with {spells}."
    return f"Starts with {spells}."


def _warrior_class(his: WarriorClass, catalogue: Catalogue) -> Iterator[str]:
    rolled = dict(his.rolled)
    yield " ".join(
        f"{stat}({rolled[stat]})" if stat in rolled else f"{stat}{value}"
        for stat, value in his.profile.items()
    )
    if his.for_hire:
        fee = f"{catalogue.fee_of(his)} gc to hire{_whose_price(his.name, catalogue)}"
    else:
        fee = "Cannot be hired"
    yield f"{_RANKS[his.rank]}. {fee}."
    if his.most and his.rank is not Rank.LEADER:
        yield f"At most {his.most} in a warband."
    yield f"Starts with {his.xp} XP." if his.gains_xp else "Gains no experience."
    yield _listed("Skill lists", his.skill_lists)
    yield _listed("Comes with", counted((*his.starts_with, *his.gear)))
    yield _magic(his.caster)


def _class_sections(
    his: WarriorClass, home: WarbandList, catalogue: Catalogue
) -> list[tuple[str, Sequence[str]]]:
    rules = home.rules_for(his, hero=his.hero, leader=his.rank is Rank.LEADER)
    recruit = Hero("", his.profile, his.name)
    offers = offers_for(recruit, home.name, catalogue, henchman=not his.hero)
    gear = ", ".join(f"{offer.name} {offer.price}" for offer in offers)
    return [("Rules", _texts(rules)), ("Gear, in gc", [gear])]


def _hired_sword(him: Hireling, catalogue: Catalogue, mine: WarbandList | None) -> Iterator[str]:
    yield str(him.profile or "The bot has no profile for this hired sword. Type it when you hire.")
    fee = f"{catalogue.fee_of(him)} gc"
    if catalogue.club_price(him.name) is None:
        if him.fee_dice:
            fee = f"{him.fee} + {him.fee_dice} gc"
        if him.fee_shards:
            fee = _with_wyrdstone(him.fee, him.fee_shards)
    yield f"{fee} to hire{_whose_price(him.name, catalogue)}."
    if him.one_battle:
        yield "Leaves after one battle."
    else:
        yield f"Upkeep: {_with_wyrdstone(him.upkeep, him.upkeep_shards)} after each battle."
    for people, upkeep in him.upkeep_with:
        yield f"If the warband has any {people.replace('_', ' ')}, the upkeep is {upkeep} gc."
    if him.rating is not None:
        yield f"Adds {him.rating} to the warband's rating."
    yield _listed("Comes with", counted((*him.starts_with, *him.gear)))
    yield _listed("One choice of", (" + ".join(counted(each)) for each in him.gear_choice))
    yield _listed("Skill lists", him.skill_lists)
    yield _magic(him.caster)
    if mine and not catalogue.is_banned(him.name):
        can = "can" if may_hire(him, mine.name, catalogue) else "cannot"
        yield f"{mine.name} {can} hire this hired sword."


def _with_wyrdstone(gold: int, shards: int) -> str:
    if not shards:
        return f"{gold} gc"
    return f"{gold} gc and {shards} wyrdstone" if gold else f"{shards} wyrdstone"


def _warband(kind: WarbandList, catalogue: Catalogue) -> Iterator[str]:
    yield "This is the club's own list." if kind in catalogue.own_lists else _source(kind)
    yield f"It starts with {catalogue.starting_gold(kind.name)} gc."
    yield f"It has {kind.min_size} to {kind.max_size} warriors."


def _source(kind: WarbandList) -> str:
    grade = "Official" if kind.grade == "official" else f"Grade {kind.grade}"
    return f"{grade}, from {kind.published}." if kind.published else f"{grade}."


def _warband_sections(kind: WarbandList, catalogue: Catalogue) -> list[tuple[str, Sequence[str]]]:
    def fees(classes: Iterable[WarriorClass]) -> list[str]:
        return [f"{each.name}: {catalogue.fee_of(each)} gc" for each in classes if each.for_hire]

    return [
        ("Heroes", fees(each for each in kind.classes if each.hero)),
        ("Henchmen", fees(each for each in kind.classes if not each.hero)),
        ("Rules", [", ".join(dict.fromkeys(rule.name for rule in kind.rules))]),
        ("Special skills", [", ".join(skill.name for skill in kind.skills)]),
    ]
