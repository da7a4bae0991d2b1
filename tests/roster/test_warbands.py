import sqlite3
from contextlib import closing

from bot.store.database import snapshot
from rules.catalogue import warband_types
from tests.tavern import PLAIN, private, text


async def test_every_type_gets_its_leader(empty):
    for kind in warband_types():
        await empty.card(
            empty.join(kind.key), "warband create", name=kind.key, type=kind.name.upper()
        )
    leaders = {w["name"]: w["heroes"][0] for w in empty.export()[0]["warbands"]}
    assert len({hero["name"] for hero in leaders.values()}) == len(warband_types())
    assert (leaders["undead"]["unit"], leaders["undead"]["W"], leaders["middenheim"]["S"]) == (
        "Vampire",
        2,
        4,
    )
    assert "Hard to Kill" in await empty.ask(empty.anna, "warband show", warband="dwarfs")


async def test_one_warband_each_and_one_of_each_name(pair):
    assert "already lead" in await pair.ask(pair.anna, "warband create", name="More", type="Undead")
    assert "already called" in await pair.ask(
        pair.carla, "warband create", name="reavers!", type="Undead"
    )
    assert "empty" in await pair.ask(pair.carla, "warband create", name="\u202e", type="Undead")
    assert len(pair.export()[0]["warbands"]) == 2


async def test_heroes_are_added_edited_renamed_and_removed_in_the_open(pair):
    form = await pair.use(pair.anna, "hero add")
    await pair.anna.submit_modal(form, {"lines": f"Pieter (Champion): {PLAIN}, 8 XP\nJan: {PLAIN}"})
    await pair.use(
        pair.anna,
        "hero edit",
        hero="Pieter",
        name="Mad Pieter",
        stats="ws 5",
        add="Dodge, Axe",
        leader=True,
    )
    await pair.use(pair.anna, "hero edit", hero="Mad Pieter", drop="axe")
    form = await pair.use(pair.anna, "hero edit", hero="Jan")
    await pair.anna.submit_modal(form, {"line": f"Jan: {PLAIN}, 3 XP"})
    await pair.use(pair.anna, "hero remove", hero="Mad Pieter", died=True)
    assert "+1 WS, gains Dodge, Axe, renamed Mad Pieter, now leads" in pair.said()
    assert [
        (h["name"], h["xp"], h["leader"], h["status"], h["items"])
        for h in pair.warband("Reavers")["heroes"]
    ] == [
        ("Orczy", 20, True, "active", []),
        ("Mad Pieter", 8, False, "dead", ["Dodge"]),
        ("Jan", 3, False, "active", []),
    ]
    assert "renamed Mad Pieter" in await pair.ask(pair.bruno, "log")


async def test_bad_edits_lose_nothing(pair):
    before = pair.export()
    for command, options, cause in (
        ("hero add", {"line": f"A: {PLAIN} // B: M4 WS4"}, "line 2"),
        ("hero add", {"line": f"orczy: {PLAIN}"}, "already has"),
        ("hero add", {"class": "Grand Champion Elect"}, "Did you mean Champion?"),
        ("hero edit", {"hero": "Orczy", "stats": "WS11"}, "0 to 10"),
        ("hero edit", {"hero": "Orczy", "stats": "stronger"}, "such as WS5"),
        ("hero edit", {"hero": "Orczy", "drop": "Sword"}, "has nothing called"),
        ("hero edit", {"hero": "Orczy", "leader": False}, "Somebody must lead"),
    ):
        assert cause in await pair.ask(pair.anna, command, **options)
    assert pair.export() == before


async def test_a_form_left_open_does_not_overwrite_a_later_change(pair):
    form = await pair.use(pair.anna, "hero edit", hero="Orczy")
    await pair.organise("xp", warband="Reavers", hero="Orczy", amount=2)
    assert "changed while" in private(
        await pair.anna.submit_modal(form, {"line": f"Orczy: {PLAIN}"})
    )
    assert pair.hero("Orczy")["xp"] == 22


async def test_setting_gold_is_a_ledger_entry_and_spares_held_stakes(pair):
    await pair.challenge(stake=30)
    assert "holds 30 gc" in await pair.ask(pair.anna, "warband gold", amount=20)
    await pair.card(pair.anna, "warband gold", amount=50)
    assert "-50 → 20 gc · edit 1: set by hand" in await pair.ask(pair.anna, "ledger")


async def test_away_and_back(pair):
    await pair.card(pair.bruno, "warband away")
    assert "is away" in await pair.ask(pair.anna, "challenge", opponent=pair.bruno)
    await pair.card(pair.bruno, "warband away", away=False)
    assert "challenges" in text(await pair.challenge())


async def test_retiring_refunds_offers_and_keeps_the_history(pair):
    card = await pair.challenge(stake=30)
    await pair.press(pair.bruno, (await pair.use(pair.bruno, "warband retire")).response, "retire")
    assert "Wolves has retired" in text(card)
    await pair.found(pair.bruno, "Cubs", "Pup")
    assert (pair.gold(), pair.warband("Wolves")["retired"]) == ([100, 100], True)


async def test_an_outlaw_needs_leave_to_retire(pair):
    await pair.organise("decree", warband="Wolves", decree="outlaw")
    assert "Only an organiser can retire" in await pair.ask(pair.bruno, "warband retire")
    await pair.organise("retire", warband="Wolves")
    assert pair.warband("Wolves")["retired"]


async def test_erasing_leaves_no_id_and_all_the_history(pair):
    await pair.found(pair.olga, "Owls", "Otto")
    await pair.fight(
        await pair.card(pair.olga, "challenge", opponent=pair.bruno),
        [1, 1, 6, 4, 6, 4, 1],
        players=(pair.olga, pair.bruno),
    )
    await pair.use(pair.olga, "warband import", text=f"Otto: {PLAIN}")
    await pair.press(pair.olga, (await pair.organise("end-season")).response, "end-season")
    await pair.found(pair.olga, "Owlets", "Otto II")
    before = pair.export()
    asked = (await pair.use(pair.olga, "privacy")).response
    for _ in range(2):
        await pair.press(pair.olga, asked, "Erase")
    with closing(sqlite3.connect(pair.path)) as db:
        dump = "\n".join(db.iterdump())
    assert str(pair.bruno.id) in dump
    assert str(pair.olga.id) not in dump
    assert pair.export() == before


async def test_help_and_rules(empty):
    assert "only people who have installed" in await empty.ask(empty.anna, "help")
    rules = await empty.ask(empty.anna, "rules")
    assert all(heading in rules for heading in ("From the sources", "Rulings", "House rules"))


async def test_a_warband_has_one_line_of_descent(pair):
    async def next_season():
        await pair.press(pair.olga, (await pair.organise("end-season")).response, "end-season")

    await pair.organise("wizards", warband="Reavers", count=2)
    await next_season()
    await pair.card(pair.anna, "warband carry-over")
    await pair.organise("handover", warband="Reavers", player=pair.carla)
    await next_season()
    assert "carried over already" in await pair.ask(pair.anna, "warband carry-over")
    await pair.card(pair.carla, "warband carry-over")
    await pair.card(pair.bruno, "warband carry-over")
    assert [each["name"] for each in pair.export()[-1]["warbands"]] == ["Reavers", "Wolves"]
    with snapshot(pair.path) as db:
        assert db.execute("SELECT wizards FROM warbands WHERE name = 'Reavers'").fetchall() == [
            (2,),
            (2,),
            (2,),
        ]
