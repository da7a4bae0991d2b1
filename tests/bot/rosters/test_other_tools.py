"""Other languages, other builders' JSON, and the quirks that other tools leave in a file."""

import json

import pytest

from bot.rosters.reading import read_roster
from rules.hero import STATS, Malformed, Profile
from tests.bot.rosters import samples

NUMBERS = (4, 5, 2, 3, 6, 1, 7, 2, 8)
ODO = Profile(*NUMBERS)
PLAIN = str(ODO)
LANGUAGES = {
    "M CC CT F E PV I A Cd": ("Nom", "Expérience", "Équipement", "Trésor"),
    "M CC CT F E B I A Cd": ("Nom", "PX", "Armes", "Or"),
    "M HA HP F R H I A L": ("Nombre", "Experiencia", "Equipo", "Oro"),
    "B KG BF S W LP I A MW": ("Name", "Erfahrung", "Ausrüstung", "Goldkronen"),
    "Move WS BS Str Toughness Wounds Init Attacks Leadership": ("Name", "Exp", "Gear", "Gold"),
}


def read(data):
    if not isinstance(data, str | bytes):
        data = json.dumps(data)
    return read_roster(data.encode() if isinstance(data, str) else data)


def row(*cells, mark=";"):
    return mark.join(map(str, cells))


@pytest.mark.parametrize("letters", LANGUAGES)
def test_every_format_in_every_language(letters):
    name, xp, gear, gold = LANGUAGES[letters]
    stats = dict(zip(letters.split(), NUMBERS, strict=True))
    lettered = " ".join(f"{letter}{number}" for letter, number in stats.items())
    for data in (
        f"{gold} : 37\nOdo: {lettered}, {xp} 24, {gear} : Helmet",
        f"{gold} 37\nOdo\n{letters}\n{row(*NUMBERS, mark=' ')}\n{xp} : 24\n{gear} : Helmet",
        f"{gold};37\n{row(name, *stats, xp, gear)}\n{row('Odo', *NUMBERS, 24, 'Helmet')}",
        f"gc: 37\nheros:\n  - hero: Odo [24XP]\n    profile: {lettered}\n    armour: Helmet",
        {gold: 37, "heroes": [{name: "Odo", "stats": stats, xp: 24, gear: ["Helmet"]}]},
    ):
        roster = read(data)
        (odo,) = roster.heroes
        assert (roster.gold, odo.name, odo.profile) == (37, "Odo", ODO), data
        assert (odo.xp, odo.items) == (24, ("Helmet",)), data


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("Odo: Sz4 WW4 US3 S3 Wt3 Żw1 I3 A1 CP7", "line 1: .* characteristic “Sz”"),
        ("Odo: Pace4 WS4 BS3 S3 T3 W1 I3 A1 Ld7", "line 1: .* characteristic “Pace”"),
        (
            f"{row('Name', 'Pace', *STATS[1:])}\n{row('Odo', *NUMBERS)}",
            "if it is “Pace”, call it M",
        ),
        (f"{row('Name', *STATS, 'Earned XP')}\n{row('Odo', *NUMBERS, 9)}", "call it XP"),
        (f"{row('Name', *STATS)}\n{row(26, *NUMBERS)}", "line 2: “26” is a heading or a number"),
        (f"Equipment: {PLAIN}", "line 1: “Equipment” is a heading"),
        (f"Odo\nStats: {PLAIN}, 24 XP", "line 2: “Stats” is a heading"),
        (f"26: {PLAIN}, Sword", "line 1: “26” is a heading or a number"),
        ('// saved today\n{\n"name": "Odo"\n}', "line 1: the JSON is broken"),
        (f"Exp 24\nOdo: {PLAIN}", "line 1: I cannot tell whose"),
        (
            {"units": [{"name": "Odo", "stats": dict(zip(("pace", *STATS[1:]), NUMBERS))}]},  # noqa: B905
            "warrior 1: I cannot tell which key is M, among pace",
        ),
        (
            {"units": [{"name": "Odo", "stats": PLAIN, "earnedXp": 9}]},
            "“earnedxp” is his experience",
        ),
        ({"units": [{"title": "Odo", "stats": PLAIN}]}, "warrior 1: .* nothing of him but"),
        (
            [{"name": name, "heroes": [{"name": "Odo", "stats": PLAIN}]} for name in "AB"],
            "2 warbands, such as “A” and “B”",
        ),
    ],
)
def test_a_refusal_gives_the_true_cause(data, cause):
    with pytest.raises(Malformed, match=cause):
        read(data)


@pytest.mark.parametrize("written", [int, float, str])
def test_json_numbers_may_have_a_point_or_quotes(written):
    stats = {stat: written(value) for stat, value in ODO.items()}
    pikes = {"name": "Pikes", "qty": written(3), "stats": stats, "gear": {"Spear": written(1)}}
    (group,) = read({"crew": [{"name": "Odo", "hero": True, "stats": stats}, pikes]}).henchmen
    assert (group.count, group.model.profile, group.model.items) == (3, ODO, ("Spear",))

    odo = {"uid_def": "champion", "name": "Odo", "exp": written(14), "adv": {"WS": written(1)}}
    (hero,) = read({"wb": "merc", "subtype": "reikland", "models": [odo]}).heroes
    assert (hero.xp, hero.profile.WS) == (14, 5)


def test_json_is_searched_for_its_warriors():
    stats = dict(ODO.items())
    pistol = [{"name": "Pistol (melee)"}, {"name": "Pistol (ranged)"}]
    crew = [
        {
            "name": "Odo",
            "class": "Champion",
            "numbers": stats,
            "gear": pistol,
            "missNextGame": True,
        },
        {"name": "Wim", "class": "Champion", "numbers": stats, "status": "dead"},
        {"name": "Rex", "class": "Warhound", "numbers": stats, "tricks": ["Fetch"]},
        {"name": "Pikes", "kind": "hero", "qty": 3, "numbers": stats, "gear": {"Spear": 1}},
    ]
    band = {"crew": crew, "fallen": [crew[1]]}
    roster = read({"data": {"name": "The Salt Rats", "gold_crowns": 41, "band": band}})
    assert (roster.name, roster.gold, roster.notes["Odo"].misses) == ("The Salt Rats", 41, 1)
    assert [(hero.name, hero.items) for hero in roster.heroes] == [("Odo", ("Pistol",))]
    assert [(g.model.name, g.count, g.model.items) for g in roster.henchmen] == [
        ("Rex", 1, ()),
        ("Pikes", 3, ("Spear",)),
    ]
    assert "Wim is not read" in roster.warnings[0]
    assert "tricks" in roster.warnings[1]


ARMY = [
    ["Unit Name", "##", *STATS, "Save", "Exp", "Cost"],
    ["Odo the Bold (Champion)", 1, '4"', 5, 2, 3, 6, 1, 7, "2/3", 8, "5+", 9, 50],
    ["Sword; Helmet; Gold (x20)"],
    ["", "Step Aside", "A save in melee.", "[0]"],
    ["Pikes (Warriors)", 4, *NUMBERS, "-", 0, 140],
    ["", "Spear", "A long stick.", "[10]"],
]


def aligned(cells, pad):
    if len(cells) < len(STATS):
        return row(*cells, mark="   ")
    return f"{cells[0]:26}" + "".join(pad(str(cell), 5) for cell in cells[1:])


@pytest.mark.parametrize(
    "set_out",
    [
        lambda cells: row(*cells, mark=" "),
        lambda cells: row(*cells, mark="    "),
        lambda cells: aligned(cells, str.ljust),
        lambda cells: aligned(cells, str.rjust),
        lambda cells: aligned(["" if cell == "-" else cell for cell in cells], str.center),
    ],
)
def test_a_table_set_out_with_spaces_reads_as_with_tabs(set_out):
    with_tabs = read("\n".join(row(*cells, mark="\t") for cells in ARMY))
    assert with_tabs.heroes[0].items == ("Sword", "Helmet", "Step Aside")
    assert read("\n".join(map(set_out, ARMY))) == with_tabs


def test_a_spaced_row_with_a_value_missing_is_refused():
    with pytest.raises(Malformed, match=r"line 2: .* which column"):
        read(f"{row(*ARMY[0], mark=' ')}\nOdo 1 {row(*NUMBERS, mark=' ')} 9 50")


@pytest.mark.parametrize(
    "save", ["Sv+1", "Sv+2", "SV -1", "Sv: none", "Sv5+/6++", "Sv4+ (5+)", "Sv 6++", "Svg5+"]
)
def test_any_save_may_end_a_profile(save):
    group = f"henchmen:\n  - group: Mob (3 Warriors) [0XP]\n    stats: {PLAIN}, {save}"
    roster = read(f"heros:\n  - hero: Odo\n    stats: {PLAIN} {save}\n{group}")
    assert (roster.henchmen[0].model.profile, roster.heroes[0].profile) == (ODO, ODO)
    assert read(f"Odo: {PLAIN} {save}, Axe").heroes[0].items == ("Axe",)


@pytest.mark.parametrize("cost", ["$80", "£80.00", "80 €", "80gc", "80 GCs", "80 CO", "80 crowns"])
def test_a_sum_in_any_currency(cost):
    table = f"Gold:;{cost}\n{row('Name', *STATS, 'Cost')}\n{row('Odo', *NUMBERS, cost)}"
    for text in (table, f"Gold: {cost}\nOdo: {PLAIN}, {cost}"):
        roster = read(text)
        assert (roster.gold, roster.heroes[0].cost, roster.heroes[0].items) == (80, 80, ())


@pytest.mark.parametrize("name", ["lines", "csv", "toolheim", "companion B"])
@pytest.mark.parametrize(
    ("on", "off"),
    [("\x1b[1;31m", "\x1b[0m"), ("\x1b[38;5;9m\x1b[K", "\x1b(B\x1b[m"), ("\x1b]8;;x\x07", "")],
)
def test_a_terminals_colours_are_dropped(name, on, off):
    text = samples.TEXTS[name]
    coloured = on + text.replace("Pieter", f"{on}Pieter{off}").replace("47", f"{on}47{off}")
    assert read(coloured) == read(text)


def test_colours_are_dropped_from_a_json_string():
    roster = read({"heroes": [{"name": "\x1b[31mOdo\x1b[0m", "stats": PLAIN}]})
    assert roster.heroes[0].name == "Odo"


@pytest.mark.parametrize(
    ("of_band", "of_pikes", "warning"),
    [
        ({"leader": {"name": "Wim", "stats": PLAIN}}, {}, 'The warrior under "leader" is not read'),
        ({}, {"numModels": 3}, "The henchmen at warrior 2 have no number, so I count one"),
        ({}, {"equipment": {"mainHand": "Spear"}}, "Not read for Pikes: equipment"),
        ({}, {"weapons": [{"label": "Spear"}]}, "Not read for Pikes: weapons"),
        ({}, {"loadout": {"melee": ["Spear"]}}, "Not read for Pikes: loadout"),
        ({}, {"equipment": {"weapons": []}, "armor": ["Helmet"]}, None),
    ],
)
def test_what_json_holds_is_not_dropped_in_silence(of_band, of_pikes, warning):
    odo = {"name": "Odo", "class": "Champion", "stats": PLAIN}
    pikes = {"name": "Pikes", "class": "Warrior", "stats": PLAIN, **of_pikes}
    assert read({"units": [odo, pikes], **of_band}).warnings == ((warning,) if warning else ())
