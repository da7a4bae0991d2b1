"""The sequence after a battle, with scripted dice. The numbered examples are worked ones."""

from collections import Counter
from dataclasses import replace
from itertools import chain, product, repeat

import pytest

from rules.catalogue import find_type, warband_types
from rules.dice import stream
from rules.injuries import Status
from rules.postbattle import lingering, sequence, trading
from rules.postbattle.band import Band, Foe, Game, Member, Report
from rules.postbattle.encounters import ARTEFACTS
from rules.postbattle.experience import underdog_bonus
from rules.postbattle.exploration import multiple, shards_for
from rules.postbattle.finds import Scene
from rules.postbattle.income import sale
from rules.postbattle.places import PLACES
from rules.roster.experience import advances_earned
from rules.roster.hired_swords import HIRED_SWORDS
from rules.roster.market import ware_named
from rules.roster.rating import rating

FOE = Foe(2, "Wolves", "Reikland", ("Ulf", "Fang"))


class Scripted:
    """Throws exactly these dice, and answers with whichever options have these words in them."""

    def __init__(self, dice, *wishes, **given):
        self.dice = iter(map(int, dice.replace(" ", ""))) if isinstance(dice, str) else dice
        self.wishes, self.volunteered, self.asked = list(wishes), given, []

    def ask(self, question):
        self.asked.append(question)
        chosen = []
        for wish in list(self.wishes):
            found = [value for value, label in question.options.items() if label.startswith(wish)]
            found.sort(key=lambda value: question.options[value] != wish)
            if found and len(chosen) < question.most:
                chosen.append(found[0])
                self.wishes.remove(wish)
        return tuple(chosen) or question.suggested

    def given(self, id):
        return self.volunteered.get(id.replace(" ", "_"), ())

    def turn_page(self, page, title, room_for=0):
        pass

    def throw(self, key, what, count):
        return tuple(next(self.dice) for _ in range(count))


def member(name, unit, kind="Reikland", count=None, items=(), xp=None, **stats):
    found = find_type(kind).unit(unit)
    hero = replace(found.recruit(name), items=items, leader=found.leader)
    hero = replace(hero, profile=replace(hero.profile, **stats), xp=hero.xp if xp is None else xp)
    return Member(name, hero, count, fought=count or 1)


def hired(name, xp=0):
    hero = next(kind for kind in HIRED_SWORDS if kind.name == name).recruit(name)
    return Member(name, replace(hero, xp=xp), fought=1)


def champions(count, kind="Reikland"):
    return [member(f"Hero {n}", "Champion", kind) for n in range(count)]


def play(band, dice, *wishes, game=None, **given):
    player, game = Scripted(dice, *wishes, **given), game or Game((FOE,))
    report = sequence.begin(band, game)
    sequence.play(player, report, game)
    assert (player.wishes, list(player.dice) if isinstance(dice, str) else []) == ([], [])
    return report, {str(each): each for each in report.band.members}


def advance(band, dice, *wishes):
    return play(band, dice, *wishes, game=Game(spare_names=("Lad",)))[1]


def test_example_1_a_whole_sequence():
    heroes = [member("Captain", "Mercenary Captain"), *(member(n, "Champion") for n in "AB")]
    heroes += [member(name, "Youngblood") for name in "CD"]
    groups = [member("Warriors", "Warrior", count=3), member("Marksmen", "Marksman", count=2)]
    report, after = play(
        Band("Reavers", "Reikland", heroes + groups, gold=10),
        "44 2 3  45 5  34  22  44 2  23  33  22556 3 34",
        *("D", "1 of Warriors", "1 of Marksmen", "Captain put 1 out", "A put 2 out"),
        *("A: +1 Weapon", "C: Dodge", "Marksmen: +1 Ballistic"),
        game=Game((FOE,), won=True, underdog=underdog_bonus(86, [140])),
    )
    assert [each.hero.xp for each in after.values()] == [24, 12, 10, 2, 2, 2, 2]
    risen = {"Captain": ("T", 4), "A": ("WS", 5), "D": ("I", 4), "Warriors": ("S", 4)}
    for name, (stat, value) in (risen | {"Marksmen": ("BS", 5)}).items():
        assert getattr(after[name].hero.profile, stat) == value
    assert (after["C"].hero.items, after["Warriors"].count) == (("Dodge",), 2)
    assert (report.place, report.shards_found, report.gold_found, report.sale) == (
        "Overturned Cart",
        4,
        7,
        70,
    )
    assert rating(*report.band.split(), "Reikland") + 5 + 2 == 110  # with the veteran hired


def test_example_2_seven_dice_with_aids():
    heroes = [*champions(5), member("Seer", "Champion", items=("Wyrdstone Hunter",))]
    band = Band("", "Reikland", [*heroes, member("Men", "Warrior", count=7), hired("Elf Ranger")])
    report, _ = play(band, "1334666 5", "Re-roll a 3", "3 4 6 6 6 6", game=Game((FOE,), won=True))
    assert (report.dice, report.shards_found, report.place) == ((3, 4, 6, 6, 6, 6), 6, "Catacombs")
    assert (report.income - report.upkeep, sale(3, 13)) == (60, 55)
    assert report.band.lingering == (lingering.TUNNELS,)


def test_example_3_the_lad_with_talent():
    men = replace(member("Men", "Warrior", count=4, xp=5, I=4), raised=("I",), advances_owed=1)
    band = Band("", "Reikland", [*champions(5), men])
    after = advance(band, "56  33 5  55 12 45", "Combat", "Speed")
    lad, men = after["Lad"], after["Men"]
    assert (lad.hero.xp, lad.hero.profile.I, lad.hero.profile.A) == (5, 4, 2)
    assert (lad.skill_lists, lad.is_hero) == (("Combat", "Speed"), True)
    assert (men.count, men.hero.profile.Ld, men.raised) == (3, 8, ("I", "Ld"))
    assert advances_earned(replace(lad.hero, xp=6), "Reikland", 5) == 1


def test_example_4_maximums():
    captain = member("Cap", "Mercenary Captain", "Middenheim", xp=27, A=3)
    band, won = Band("", "Middenheim", [captain]), Game((FOE,), won=True)
    _, after = play(
        band, "33 2  33 5  12", "Cap put 3 out", "Cap: +1 Wounds", "Sell none", game=won
    )
    hero = after["Cap"].hero
    assert (hero.xp, hero.profile.S, hero.profile.A) == (32, 4, 4)
    assert hero.profile.W == 2


def one_of_each(kind, henchmen=3):
    units = find_type(kind).units
    leader, group = units[0], next(unit for unit in units if not unit.hero)
    heroes = [
        member("Boss", leader.name, kind, items=("Sword",)),
        member("Second", units[1].name, kind),
    ]
    return Band("", kind, [*heroes, member("Mob", group.name, kind, henchmen, ("Sword",))])


def visit(place, band, dice, *wishes, found=()):
    player, report = Scripted(dice, *wishes), Report(band, place=place)
    find = next(each.find for each in PLACES.values() if each.name == place)
    find(Scene(player, report, Game(artefacts_found=found, spare_names=("New",))))
    assert (player.wishes, list(player.dice) if isinstance(dice, str) else []) == ([], [])
    return report


def test_example_5_one_roll_and_five_warbands():
    assert visit("Prisoners", one_of_each("Skaven"), "524").gold_found == 11
    undead = visit("Prisoners", one_of_each("Undead", 11), "5").band
    assert (undead.members[-1].hero.unit, undead.members[-1].count) == ("Zombies", 2)
    for kind in ("Possessed", "Carnival"):
        assert [m.hero.xp for m in visit("Prisoners", one_of_each(kind), "5").band.heroes()] == [
            22,
            9,
        ]
    men = visit("Prisoners", one_of_each("Reikland"), "52", "He joins Mob · 10 gc")
    assert (men.gold_found, men.upkeep, men.band.members[-1].count) == (7, 10, 4)
    dwarfs = one_of_each("Dwarfs")
    dwarfs.members += [member(str(n), "Troll Slayer", "Dwarfs") for n in range(3)]
    dwarfs.members[1].hero = replace(dwarfs.members[1].hero, xp=11)
    report, after = play(dwarfs, "13335 52")
    assert (report.shards_found, report.gold_found, after["Mob"].count) == (4, 7, 3)


def test_example_6_outlaws_go_shopping():
    men = member("Men", "Warrior", "Marienburg", 8)
    wise = member("Sly", "Champion", "Marienburg", items=("Streetwise",))
    swords = [hired("Ogre Bodyguard", xp=1), hired("Warlock")]
    band = Band("", "Marienburg", [wise, *champions(3, "Marienburg"), men, *swords], 20, shards=2)
    report, after = play(band, "1  44 4  1466 5", "Warlock", game=Game((FOE,), outlawed=True))
    assert (after["Warlock"].status, after["Ogre Bodyguard"].hero.profile.Ld) == (Status.DEAD, 8)
    assert (report.shards_sold, report.income, report.upkeep) == (5, 85, 30)
    assert trading.seek(Scripted("34"), band, wise, ware_named("Duelling pistol")) == (10, 30)
    assert trading.haggled(Scripted("53"), 30) == 22
    assert trading.seek(Scripted("24"), band, band.members[1], ware_named("Crimson Shade")) == (
        7,
        None,
    )
    assert trading.seek(Scripted("66 3"), band, wise, ware_named("Holy tome"))[1] == 130


@pytest.mark.parametrize(
    ("dice", "sets", "shards"),
    [
        (1, [6], 7),
        (2, [30, 6], 63),
        (3, [120, 90, 6], 504),
        (4, [360, 810, 120, 6], 3779),
        (5, [720, 5400, 1500, 150, 6], 27010),
        (6, [720, 28800, 14700, 2250, 180, 6], 186625),
    ],
)
def test_the_exact_exploration_counts(dice, sets, shards):
    throws = list(product(range(1, 7), repeat=dice))
    sizes = Counter((multiple(faces) or (1, 0))[0] for faces in throws)
    assert ([sizes[n] for n in range(1, dice + 1)], sum(map(shards_for, throws))) == (sets, shards)


def test_one_multiple_counts_the_biggest_and_then_the_highest():
    found = [multiple(faces) for faces in ((1, 1, 1, 6, 6), (2, 2, 2, 5, 5, 5), (1, 1, 4, 4, 6, 6))]
    assert [PLACES[each].name for each in found] == ["Tavern", "Market Hall", "Ruined Hovels"]


def test_the_sale_and_the_underdog_at_their_edges():
    lots = [(4, 9), (4, 10), (1, 3), (8, 16), (12, 20), (0, 5)]
    assert [sale(*lot) for lot in lots] == [70, 65, 45, 100, 100, 0]
    gaps = (-60, 50, 51, 75, 76, 100, 101, 150, 151, 300, 301)
    assert [underdog_bonus(100, [100 + gap]) for gap in gaps] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5]
    assert underdog_bonus(100, [500, 160, 90]) == 1


@pytest.mark.parametrize("place", PLACES.values(), ids=lambda place: place.name)
def test_every_place_ends_well_for_every_warband_and_every_choice(place):
    class Eager(Scripted):
        def ask(self, question):
            return (list(question.options)[-1],)

    for kind, luck, player in product(
        [*(k.name for k in warband_types()), ""], "abc", (Scripted, Eager)
    ):
        band = replace(one_of_each(kind or "Reikland"), type=kind or "Amazons")
        report = Report(band, place=place.name)
        place.find(Scene(player(stream(luck, kind)), report, Game()))
        optional = place.name in ("Well", "Graveyard", "Returning a Favour", "The Pit")
        assert report.found or report.fell or optional
        assert all(each.count is None or 0 < each.count <= 5 for each in band.living())


@pytest.mark.parametrize(
    ("place", "kind", "dice", "wish", "gold", "shards", "stash"),
    [
        ("Well", "Reikland", "3", "Boss", 0, 1, ""),
        ("Shop", "Reikland", "1", "", 1, 0, "Lucky charm"),
        ("Corpse", "Reikland", "2 5", "", 5, 0, ""),
        ("Corpse", "Reikland", "6", "", 0, 0, "Light armour"),
        ("Straggler", "Skaven", "34", "", 7, 0, ""),
        ("Tavern", "Undead", "1234", "", 10, 0, ""),
        ("Tavern", "Reikland", "44 1234", "", 10, 0, ""),
        ("Tavern", "Reikland", "45 2", "", 2, 0, ""),
        ("Smithy", "Reikland", "4 3", "", 0, 0, "Halberd, Halberd"),
        ("Fletcher", "Reikland", "1 1", "", 0, 0, "Short bow"),
        ("Market Hall", "Reikland", "66", "", 12, 0, ""),
        ("Gunsmith", "Reikland", "2", "", 0, 0, "Brace of pistols"),
        ("Townhouse", "Reikland", "123", "", 6, 0, ""),
        ("Armourer", "Reikland", "1 4", "2x Buckler", 0, 0, "Buckler, Buckler"),
        ("Graveyard", "Reikland", "", "", 0, 0, ""),
        ("Graveyard", "Reikland", "4", "Rob", 40, 0, ""),
        ("Moneylender's House", "Reikland", "5", "", 50, 0, ""),
        ("Jewelsmith", "Reikland", "6 2", "", 30, 0, ""),
        ("Merchant's House", "Reikland", "25", "", 35, 0, ""),
        ("Shattered Building", "Reikland", "6 11", "", 0, 3, "Wardog"),
        ("The Pit", "Reikland", "2 4", "Send Boss", 0, 5, ""),
        ("Hidden Treasure", "Reikland", "11111 4541111 1", "", 25, 1, "Holy relic"),
        ("Dwarf Smithy", "Reikland", "6", "", 0, 0, "Gromril armour"),
        ("Slaughtered Warband", "Reikland", "111 1 11111112 1", "", 15, 0, "Dagger, Helmet"),
        ("Fighting Arena", "Reikland", "", "", 100, 0, ""),
        ("Noble's Villa", "Reikland", "3 2", "", 0, 0, "Crimson Shade, Crimson Shade"),
    ],
)
def test_what_a_place_yields(place, kind, dice, wish, gold, shards, stash):
    report = visit(place, one_of_each(kind), dice, *filter(None, [wish]))
    assert (report.gold_found, report.band.shards, ", ".join(report.band.stash)) == (
        gold,
        shards,
        stash,
    )


def test_what_a_place_does_to_a_hero():
    def second(place, dice, *wishes, kind="Reikland"):
        return visit(place, one_of_each(kind), dice, *wishes).band.members[1]

    assert second("Well", "4", "Second").misses == 1
    assert second("The Pit", "1", "Send Second").status is Status.DEAD
    assert "Academic" in second("Alchemist's Laboratory", "111").skill_lists
    assert second("Graveyard", "4", kind="Sisters").hero.xp == 8 + 2
    assert Band("", "", []).has(second("Merchant's House", "33", "Second"), "Haggle")
    jewelled = second("Jewelsmith", "5", "Second wears")
    assert trading.rarity_bonus(one_of_each("Reikland"), jewelled) == 1
    boss = visit("Shrine", one_of_each("Witch Hunters"), "111").band.members[0]
    assert boss.hero.items == ("Sword (blessed)",)
    trained = second("Fighting Arena", "", "Second reads")
    trained = replace(trained, hero=trained.hero.shifted(WS=2, BS=3), advances_owed=1)
    assert advance(Band("", "Reikland", [trained]), "34")["Second"].hero.profile.WS == 7
    joined = visit("Returning a Favour", one_of_each("Orcs"), "", "Ogre").band.members[-1]
    assert (joined.hero.hired_sword, joined.fought) == (True, 0)


def test_an_artefact_exists_once():
    band = one_of_each("Reikland")
    assert visit("Noble's Villa", band, "6 1 2", found=ARTEFACTS[:1]).artefacts == [ARTEFACTS[1]]
    assert visit("Noble's Villa", band, "6", found=ARTEFACTS).artefacts == []


def test_an_advance_left_owed_keeps_its_dice():
    owed = replace(member("A", "Champion"), advances_owed=2)
    left = advance(Band("", "Reikland", [owed]), "11  45 1")["A"]
    assert (left.advances_owed, left.advance_dice, left.hero.profile.W) == (1, ("1 1",), 2)
    taken = advance(Band("", "Reikland", [left]), "", "A: Mighty Blow")["A"]
    assert (taken.advances_owed, taken.advance_dice, taken.hero.items) == (0, (), ("Mighty Blow",))


def test_a_hero_is_offered_his_own_lists_and_no_skill_twice():
    owed = replace(member("A", "Youngblood", items=("dodge",)), advances_owed=1)
    player = Scripted("11")
    sequence.play(player, Report(Band("", "Reikland", [owed])), Game())
    offered = player.asked[0].options
    assert [skill in offered for skill in ("Leap", "Dodge", "Mighty Blow")] == [True, False, False]


def test_nothing_left_to_improve_ends_without_a_loop():
    raised = ("I", "S", "WS", "BS", "A", "Ld")
    men = replace(member("Men", "Warrior", count=2), raised=raised, advances_owed=1)
    assert advance(Band("", "Reikland", [*champions(6), men]), "")["Men"].advances_owed == 0


@pytest.mark.parametrize(
    ("kind", "unit", "heroes", "count"),
    [("Orcs", "Goblin Warrior", 0, 2), ("Beastmen", "Ungor", 0, 3)],
)
def test_some_never_become_heroes(kind, unit, heroes, count):
    mob = replace(member("Mob", unit, kind, 3), advances_owed=1)
    after = advance(Band("", kind, [mob]), "66 23")
    assert (len(after) - 1, after["Mob"].count) == (heroes, count)


@pytest.mark.parametrize(
    ("kind", "unit", "cart", "dice", "left"),
    [
        ("Reikland", "Warrior", False, "23", 1),
        ("Carnival", "Nurgling", False, "34", 1),
        ("Carnival", "Nurgling", True, "34", 2),
        ("Orcs", "Troll", False, "", 2),
    ],
)
def test_henchmens_injuries(kind, unit, cart, dice, left):
    members = [member("Mob", unit, kind, 2), *[member("Cart", "Plague Cart", "Carnival", 1)] * cart]
    _, after = play(Band("", kind, members, gold=99), dice, "2 of Mob")
    assert (after["Mob"].count, after["Mob"].hero.xp) == (left, int(unit == "Warrior"))


def test_a_dead_leader_is_succeeded_before_the_search_and_earns_nothing():
    report, after = play(one_of_each("Reikland"), "11 12", "Boss", game=Game((FOE,), won=True))
    assert (after["Boss"].hero.leader, after["Second"].hero.leader) == (False, True)
    assert (after["Boss"].hero.xp, after["Second"].hero.xp, report.dice) == (20, 9, (1, 2))


def test_among_several_foes_he_says_who_did_it():
    game = Game((FOE, Foe(3, "Crows", "Undead", ("Corvin", "Rook"))))
    _, after = play(one_of_each("Reikland"), "56 1 4", "Second", "Crows", "Rook", game=game)
    assert after["Second"].hero.items == ("Hates Rook of Crows",)


def test_a_straggler_an_augur_and_a_map_each_help_once():
    band = replace(
        one_of_each("Reikland"), lingering=(lingering.STRAGGLER,), stash=("Mordheim map",)
    )
    report, _ = play(band, "162 2 5", "Re-roll a 2")
    assert (report.dice, report.band.lingering, report.band.stash) == ((5, 6), (), ())
    sisters = Band("", "Sisters", [member("Seer", "Augur", "Sisters")])
    assert play(sisters, "1 6")[0].dice == (6,)


def test_a_hired_sword_who_cannot_be_paid_leaves():
    band = Band("", "Dwarfs", [member("Lord", "Dwarf Noble", "Dwarfs"), hired("Elf Ranger")])
    paid, _ = play(band, chain([1], repeat(3)))
    unpaid, after = play(band, chain([1], repeat(3)), "Sell none")
    assert (paid.upkeep, unpaid.upkeep, after["Elf Ranger"].status) == (40, 0, Status.RETIRED)


def test_a_scenario_adds_experience_shards_and_gold():
    extras = {"extra_xp": ("Second/2",), "extra_shards": ("2",), "extra_gold": ("9",)}
    report, after = play(one_of_each("Reikland"), "45 1 12", underdog=("0",), **extras)
    assert (after["Second"].hero.xp, report.shards_sold, report.income) == (11, 3, 79)
