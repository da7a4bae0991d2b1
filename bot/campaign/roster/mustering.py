"""Picking a new warband from its list, as a draft that is saved like an import's."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.campaign import limits
from bot.campaign.club import Club, Refusal
from bot.campaign.importing import imports
from bot.campaign.importing.previews import Preview
from bot.campaign.roster import warbands
from bot.rosters.roster import MOST_GROUPS, Roster, checked_hero
from bot.store.importing import Muster
from bot.telling.given_names import a_name_for
from rules.catalogue import Unit, WarbandType, find_type, total_cost
from rules.hero import Hero
from rules.names import key, plural_of, unused
from rules.roster import classes, market
from rules.roster.henchmen import Group
from rules.roster.hired_swords import HIRED_SWORDS, HiredSword, will_serve
from rules.roster.recruits import recruit

_KITS = ("Sword, Shield", "Sword, Helmet", "Mace, Bow", "Spear, Shield")
_A_SHELF = 23  # a list holds 25, with one to turn the page and one to take everything back


def shelves(warband_type: str) -> list[list[str]]:
    """What a founding warband can buy, rare or not. An entry may be several things, with commas."""
    own = {
        "sisters": ("Sigmarite", "Steel"),
        "skaven": ("Fighting", "Weeping", "Warplock", "Blowp"),
    }
    own["dwarfs"] = ("Dwarf",)
    first = own.pop(classes.type_key(warband_type), ())
    foreign = tuple(word for words in own.values() for word in words)
    mutants = classes.type_key(warband_type) in ("possessed", "carnival")
    wares = [*market.COMMON_GEAR[:4], *market.COMMON_WEAPONS, *market.COMMON_GEAR[4:]]
    wares += [*(market.MUTATIONS if mutants else ()), *market.RARE]
    names = [ware.name for ware in wares if not ware.name.startswith(foreign)]
    names = [*_KITS, *sorted(names, key=lambda name: not name.startswith(first))]
    return [names[n : n + _A_SHELF] for n in range(0, len(names), _A_SHELF)]


def places(kind: WarbandType) -> dict[str, Unit]:
    """Each hero whom the list allows beside the leader, under a key such as `1-2`."""
    return {
        f"{n}-{copy}": unit
        for n, unit in enumerate(kind.units)
        for copy in range(classes.limit_of(unit, kind.name) or 1)
        if unit.hero and not unit.leader
    }


def filled(kind: WarbandType, roster: Roster) -> list[str]:
    """The places, and the hired swords, that this roster has taken."""
    own = [hero.unit for hero in roster.heroes if not hero.hired_sword]
    taken = [key for key, unit in places(kind).items() if int(key[-1]) < own.count(unit.name)]
    return [*taken, *(hero.unit for hero in roster.heroes if hero.hired_sword)]


def swords_for(kind: WarbandType) -> dict[str, int]:
    return {each.name: each.fee for each in HIRED_SWORDS if will_serve(each, kind.key)}


def begin(club: Club, name: str, warband_type: str) -> Preview:
    """With every hero that the list allows, as nearly everyone begins."""
    if own := club.my_warband():
        raise Refusal(f"You already lead {own}. To start afresh, use /warband retire first.")
    name, kind = limits.checked_text(name, "name"), find_type(warband_type)
    warbands.need_unused_name(club, name)
    if kind is None:
        raise Refusal(f"I have no list for {warband_type}. /warband import takes its hero lines.")
    roster = Roster(name, kind.name, classes.starting_gold(kind.name), (), shards=0, stash=())
    draft = imports.begin(club, roster, lives_here=True).draft
    draft.muster = Muster()
    return choose_heroes(club, club.books.drafts.save(draft).id, list(places(kind)))


def _cost(roster: Roster) -> int:
    everyone = [
        *((hero, 1) for hero in roster.heroes),
        *((g.model, g.count) for g in roster.henchmen),
    ]
    return sum(count * (total_cost(model, roster.type or "") or 0) for model, count in everyone)


def gold_left(roster: Roster) -> int | None:
    """Of a founding purse, if everyone on the roster has a known price that it covers."""
    everyone = [*roster.heroes, *(group.model for group in roster.henchmen)]
    left = classes.starting_gold(roster.type or "") - _cost(roster)
    return left if left >= 0 and all(total_cost(w, roster.type or "") for w in everyone) else None


def _change(
    club: Club,
    draft_id: int,
    change: Callable[[Roster, WarbandType, Muster], tuple[Roster, Muster]],
) -> Preview:
    """The gold runs down by whatever the change costs."""
    draft, old = imports.own_draft(club, draft_id)
    kind = find_type(old.type or "")
    if draft.muster is None or kind is None:
        raise Refusal("That preview is finished with. Use /goat to begin another.")
    new, draft.muster = change(old, kind, draft.muster)
    draft.roster = replace(new, gold=(old.gold or 0) + _cost(old) - _cost(new))
    club.books.drafts.save(draft)
    return imports.look(club, draft_id)


def _names(roster: Roster) -> list[str]:
    return [*(hero.name for hero in roster.heroes), *(g.model.name for g in roster.henchmen)]


def choose_heroes(club: Club, draft_id: int, chosen: Sequence[str]) -> Preview:
    """Those who were picked before keep their names and gear."""

    def change(roster: Roster, kind: WarbandType, at: Muster) -> tuple[Roster, Muster]:
        old, heroes = list(roster.heroes), list[Hero]()
        leader = next(unit for unit in kind.units if unit.leader)
        wanted: list[Unit | HiredSword] = [leader]
        wanted += [unit for place, unit in places(kind).items() if place in chosen]
        wanted += [each for each in HIRED_SWORDS if each.name in chosen]
        for unit in wanted:
            hired = not isinstance(unit, Unit)
            same = next((h for h in old if (h.unit, h.hired_sword) == (unit.name, hired)), None)
            taken = [*club.books.heroes.names(), *_names(roster), *(hero.name for hero in heroes)]
            name = a_name_for(unit.race, "" if hired else kind.name, taken)
            hero = same or (recruit(unit, name) if isinstance(unit, Unit) else unit.recruit(name))
            heroes.append(replace(hero, leader=unit is leader))
            old = [each for each in old if each is not same]
        return replace(roster, heroes=tuple(heroes)), replace(at, arming="")

    return _change(club, draft_id, change)


def add_group(club: Club, draft_id: int, unit_number: int, count: int) -> Preview:
    """Gear then goes to them."""

    def change(roster: Roster, kind: WarbandType, at: Muster) -> tuple[Roster, Muster]:
        if len(roster.henchmen) >= MOST_GROUPS // 2:
            raise Refusal("That is groups enough to begin with. Remove one, or hire more later.")
        unit = kind.units[unit_number]
        group = Group(recruit(unit, unused([plural_of(unit.name)], _names(roster))), count)
        return replace(roster, henchmen=(*roster.henchmen, group)), Muster(group.model.name)

    return _change(club, draft_id, change)


def remove_group(club: Club, draft_id: int) -> Preview:
    def change(roster: Roster, _: WarbandType, at: Muster) -> tuple[Roster, Muster]:
        left = tuple(group for group in roster.henchmen if group.model.name != at.arming)
        return replace(roster, henchmen=left), Muster()

    return _change(club, draft_id, change)


def arm_next(club: Club, draft_id: int, name: str) -> Preview:
    return _change(club, draft_id, lambda roster, _, at: (roster, replace(at, arming=name)))


def next_shelf(club: Club, draft_id: int) -> Preview:
    def change(roster: Roster, kind: WarbandType, at: Muster) -> tuple[Roster, Muster]:
        return roster, replace(at, shelf=(at.shelf + 1) % len(shelves(kind.name)))

    return _change(club, draft_id, change)


def give(club: Club, draft_id: int, gear: Sequence[str]) -> Preview:
    """To whoever is being armed. No gear takes back all that they were given."""

    def change(roster: Roster, kind: WarbandType, at: Muster) -> tuple[Roster, Muster]:
        def armed(model: Hero, a_hero: bool) -> Hero:
            unit = classes.class_of(model, kind.name)
            if unit is None or not (model.name == at.arming or (a_hero and not at.arming)):
                return model
            bare = recruit(unit, "").items
            if not bare and not at.arming:  # a Possessed holds no weapons
                return model
            return checked_hero(replace(model, items=(*model.items, *gear) if gear else bare))

        heroes = tuple(armed(hero, True) for hero in roster.heroes)
        groups = tuple(replace(group, model=armed(group.model, False)) for group in roster.henchmen)
        return replace(roster, heroes=heroes, henchmen=groups), at

    return _change(club, draft_id, change)


def name_them(club: Club, draft_id: int, typed: str) -> Preview:
    """A name to a line, in the roster's order. What follows in brackets is only a reminder."""

    def change(roster: Roster, _: WarbandType, at: Muster) -> tuple[Roster, Muster]:
        lines = [line.rpartition("(")[0] or line for line in typed.splitlines() if line.strip()]
        names = [limits.checked_text(line, "name") for line in lines]
        if len(set(map(key, names))) != len(_names(roster)) or len(names) != len(_names(roster)):
            raise Refusal(f"Give {len(_names(roster))} different names, one to a line.")
        new = dict(zip(_names(roster), names, strict=True))
        heroes = tuple(replace(hero, name=new[hero.name]) for hero in roster.heroes)
        groups = tuple(
            replace(group, model=replace(group.model, name=new[group.model.name]))
            for group in roster.henchmen
        )
        return replace(roster, heroes=heroes, henchmen=groups), Muster(new.get(at.arming, ""))

    return _change(club, draft_id, change)
