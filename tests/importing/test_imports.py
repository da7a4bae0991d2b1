import pytest

from tests.tavern import A_WINS, DIES, PLAIN, RECOVERS, private, text


def roster(*heroes, gold=100):
    lines = [f"{name}: {PLAIN}, {rest}" for name, rest in heroes or [("Ulf", "20 XP, Leader")]]
    return "\n".join([f"Gold: {gold}", *lines])


async def preview(t, contents, player=None):
    file = ("roster.bin", contents.encode())
    return (await t.use(player or t.bruno, "warband import", file=file)).response


async def save(t, contents, *labels):
    card = await preview(t, contents)
    for label in labels or ["Save"]:
        await t.press(t.bruno, card, label)
    assert "Saved" in text(card)


async def test_a_new_warband_is_previewed_asked_about_and_saved(empty):
    card = await preview(empty, f"Ulf: {PLAIN}\nFang: {PLAIN}, 9 XP")
    assert "Missing from the file: name, type, gold" in text(card)
    assert "Save" not in empty.labels(card)
    await empty.fill(
        empty.bruno, card, "import-fill", name="Wolves", type="middenheim", gold="0", leader=["0"]
    )
    assert empty.export()[0]["warbands"] == []
    await empty.restart()
    await empty.all_at_once([(empty.bruno, card, "Save")] * 3)
    assert empty.said().startswith(
        "Wolves (Middenheim Mercenaries) arrives with 2 heroes and 0 gc."
    )
    assert [(h["name"], h["leader"]) for h in empty.warband("Wolves")["heroes"]] == [
        ("Ulf", True),
        ("Fang", False),
    ]


async def test_pasted_text_replaces_the_captain_that_the_bot_named(empty):
    await empty.card(empty.bruno, "warband create", name="Wolves", type="Undead")
    form = await empty.use(empty.bruno, "warband import")
    card = (await empty.bruno.submit_modal(form, {"roster": roster()})).response
    await empty.press(empty.bruno, card, "Save")
    assert [hero["name"] for hero in empty.warband("Wolves")["heroes"]] == ["Ulf"]


async def test_an_unreadable_file_saves_nothing(pair):
    before = pair.export()
    assert "line 2: Ulf's WS" in text(await preview(pair, roster().replace("WS4", "WS44")))
    assert "Orczy (Mercenary Captain): M4" in text(await preview(pair, "Milk\nEggs"))
    card = await preview(pair, roster(gold=5))
    await pair.press(pair.bruno, card, "Cancel")
    assert pair.export() == before


@pytest.fixture
async def won(pair):
    """Ulf's file was imported, and he has since won 22 gc and 2 XP."""
    await save(pair, roster())
    card = await pair.card(pair.bruno, "challenge", opponent=pair.anna, stake=20)
    await pair.fight(card, A_WINS, RECOVERS, players=(pair.bruno, pair.anna))
    return pair


async def test_winnings_are_added_to_a_file_that_lacks_them_once(won):
    card = await preview(won, roster(("Ulf", "23 XP, Leader"), gold=140))
    labels = [button["label"] for button in card.components[0]["components"]]
    assert labels == ["Yes, included · 140 gc", "No, add them · 162 gc"]
    await won.press(won.bruno, card, "import-save:0")
    assert (won.gold()[1], won.hero("Ulf")["xp"]) == (162, 25)
    assert "+22 gc from duel 1" in await won.ask(won.bruno, "todo")
    await save(won, roster(("Ulf", "25 XP, Leader"), gold=162), "Yes")
    assert (won.gold()[1], won.hero("Ulf")["xp"]) == (162, 25)
    assert "up to date" in await won.ask(won.bruno, "todo")


async def test_the_same_file_twice_changes_nothing_even_after_copied(won):
    await won.press(won.bruno, (await won.use(won.bruno, "todo")).response, "copied")
    assert "nothing changes" in text(await preview(won, roster().replace("\n", "\r\n")))
    assert (won.gold()[1], won.hero("Ulf")["xp"]) == (122, 22)


async def test_export_then_import_changes_nothing(won):
    await won.use(
        won.bruno,
        "hero add",
        line=f"Fang (Champion): {PLAIN}, 55 gc, Hatred (Orcs, Goblins), 2x Axe",
    )
    before = won.export()
    data = await (await won.use(won.bruno, "warband export")).response.attachments[0].read()
    await save(won, data.decode(), "Yes")
    assert won.export() == before


async def test_held_stakes_survive_and_an_overtaken_preview_is_redone(pair):
    duel = await pair.challenge(stake=30)
    await pair.press(pair.bruno, duel, "Sword")
    card = await preview(pair, roster(gold=80))
    await pair.press(pair.bruno, card, "Save")
    assert "in duel 1" in text(pair.channel.history(viewer=pair.bruno)[-1])
    await save(pair, f"Gold: 80\nUlf (Mercenary Captain): {PLAIN}, 20 XP, Leader")
    assert (pair.gold()[1], pair.warband("Wolves")["held"]) == (50, 30)
    card = await preview(pair, roster(gold=70))
    pair.rig(A_WINS, RECOVERS)
    await pair.wait(3600)
    await pair.press(pair.bruno, card, "Save")
    assert "check it again" in text(card)
    await pair.press(pair.bruno, card, "import-save:0")
    assert (pair.gold()[1], pair.hero("Ulf")["xp"]) == (40, 21)


async def test_near_names_are_confirmed_and_the_missing_are_absent(pair):
    await save(pair, roster(("Ulf", "Leader"), ("Fangrim", "9 XP"), ("Skald", "4 XP")))
    card = await preview(pair, roster(("Fangrimm", "8 XP"), ("Skalda", "0 XP")))
    for _ in range(2):
        await pair.press(pair.bruno, card, "Same" if "Fangrimm" in text(card) else "Someone new")
    assert "goes down, from 9 to 8" in text(card)
    await pair.press(pair.bruno, card, "Save")
    statuses = {hero["name"]: hero["status"] for hero in pair.warband("Wolves")["heroes"]}
    assert statuses == {
        "Ulf": "absent",
        "Fangrimm": "active",
        "Skald": "absent",
        "Skalda": "active",
    }
    assert "Orczy challenges Fangrimm" in text(await pair.challenge())
    await save(pair, roster(("Ulf", "Leader"), ("Fangrimm", "8 XP"), ("Skalda", "0 XP")))
    assert (pair.hero("Ulf")["status"], len(pair.warband("Wolves")["heroes"])) == ("active", 4)


async def test_an_old_file_revives_nobody(pair):
    await pair.use(pair.bruno, "hero add", line=f"Fang: {PLAIN}")
    await pair.fight(await pair.challenge(), A_WINS, DIES)
    card = await preview(pair, roster(("Ulf", "Leader"), ("Fang", "2 XP")))
    assert "Ulf is dead, but is still in the file" in text(card)
    await pair.press(pair.bruno, card, "import-save:1")
    assert [(h["status"], h["leader"]) for h in pair.warband("Wolves")["heroes"]] == [
        ("dead", False),
        ("active", True),
    ]


@pytest.mark.parametrize("next_gold", [100, 101], ids=["the same file", "a newer file"])
async def test_a_correction_is_kept_unless_the_file_wins(pair, next_gold):
    ulf = ("Ulf", "20 XP, Leader, Axe")
    await save(pair, roster(ulf))
    await pair.use(pair.bruno, "hero edit", hero="Ulf", stats="WS5", add="Dodge", drop="Axe")
    card = await preview(pair, roster(ulf, gold=next_gold))
    assert "Ulf: WS 5 (the file has 4), with Dodge, without Axe" in text(card)
    await pair.press(pair.bruno, card, "Save")
    assert (pair.hero("Ulf")["WS"], pair.hero("Ulf")["items"]) == (5, ["Dodge"])
    card = await preview(pair, roster(ulf, gold=next_gold))
    every = ["Ulf: WS", "Ulf: with ", "Ulf: without"]
    await pair.choose(pair.bruno, card, "import-choose", corrections=every)
    await pair.press(pair.bruno, card, "Save")
    assert (pair.hero("Ulf")["WS"], pair.hero("Ulf")["items"]) == (4, ["Axe"])


async def test_the_template_imports(empty):
    data = await (await empty.use(empty.anna, "warband template")).response.attachments[0].read()
    card = await preview(empty, data.decode(), empty.anna)
    await empty.press(empty.anna, card, "Save")
    assert empty.hero("Orczy")["items"] == ["Step Aside", "Sword", "Helmet"]
    assert "8 MiB" in private(
        await empty.use(empty.anna, "warband import", file=("big", bytes(2**23 + 1)))
    )


async def test_a_file_that_includes_one_duel_of_two(won):
    card = await won.card(won.bruno, "challenge", opponent=won.anna, stake=20)
    await won.fight(card, A_WINS, RECOVERS, players=(won.bruno, won.anna))
    card = await preview(won, roster(("Ulf", "22 XP, Leader"), gold=122))
    form = await won.press(won.bruno, card, "import-some")
    first = form.modal["components"][0]["component"]["options"][0]
    assert first["label"] == "duel 1: Ulf +2 XP; +22 gc"
    await won.bruno.submit_modal(form, {"included": [first["value"]]})
    await won.press(won.bruno, card, "import-save:0")
    slip = await won.ask(won.bruno, "todo")
    assert (won.gold()[1], won.hero("Ulf")["xp"], "duel 1" in slip, "duel 2" in slip) == (
        144,
        24,
        False,
        True,
    )


async def test_a_wrong_answer_is_mended_by_reading_the_file_afresh(won):
    up_to_date = roster(("Ulf", "22 XP, Leader"), gold=122)
    await save(won, up_to_date, "No")
    await save(won, up_to_date, "Read it as new", "Yes")
    assert (won.gold()[1], won.hero("Ulf")["xp"]) == (122, 22)


async def test_letting_the_same_file_win_keeps_what_duels_gave(won):
    await won.use(won.bruno, "hero edit", hero="Ulf", xp=30)
    await save(won, roster(), "Use the file instead", "Save")
    assert won.hero("Ulf")["xp"] == 22


async def test_a_twin_does_not_die_with_his_brother(pair):
    await save(pair, roster(("Ulf", "Leader"), ("Pup", "1 XP"), ("Pup", "7 XP, Resiliant")))
    await pair.use(pair.bruno, "hero remove", hero="Pup", died=True)
    card = await preview(pair, roster(("Ulf", "Leader"), ("Pup", "8 XP, Resiliant")))
    await pair.press(pair.bruno, card, "import-same:1")
    assert "no effect in duels: Resiliant (did you mean Resilient?)" in text(card)
    await pair.press(pair.bruno, card, "Save")
    assert [(h["xp"], h["status"]) for h in pair.warband("Wolves")["heroes"][1:]] == [
        (1, "dead"),
        (8, "active"),
    ]
