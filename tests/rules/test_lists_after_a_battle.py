"""What the lists' special rules do after a battle, with scripted dice."""

from dataclasses import replace

import pytest

from rules.injuries import Status
from rules.lists import BUNDLED, Step
from rules.postbattle import sequence, trading
from rules.postbattle.band import Band, Game, Member
from rules.roster.market import ware_named
from tests.rules.musters import Muster
from tests.rules.test_after_the_battle import FOE, Scripted, advance, play


def band(kind, *warriors, **more):
    """Each warrior is a class and his entries. A group begins with its number."""
    muster = Muster(kind)
    members = []
    for warrior in warriors:
        count, unit, *entries = warrior if isinstance(warrior[0], int) else (None, *warrior)
        model = muster.model(unit, items=tuple(entries))
        members.append(Member(unit, model, count, fought=count or 1))
    return Band("Ours", kind, members, **more)


def owing(ours):
    ours.members[0].advances_owed = 1
    return ours


TOUGH = ("Dwarf Noble", "Extra Tough")


@pytest.mark.parametrize(
    ("dice", "wishes", "movement", "status"),
    [
        ("22", (), 2, Status.ACTIVE),
        ("22 11", ("Dwarf Noble: roll again",), 3, Status.DEAD),
        ("11 44", (), 3, Status.ACTIVE),
        ("11", ("Dwarf Noble: keep",), 3, Status.DEAD),
        ("44", (), 3, Status.ACTIVE),
    ],
)
def test_extra_tough_may_roll_any_injury_again(dice, wishes, movement, status):
    _, after = play(band("Dwarfs", TOUGH), dice, "Dwarf Noble", *wishes)
    noble = after["Dwarf Noble"]
    assert (noble.hero.profile.M, noble.status) == (movement, status)


def test_under_the_old_rules_extra_tough_is_not_asked():
    player = Scripted("22", "Dwarf Noble")
    game = Game((FOE,))
    sequence.play(player, sequence.begin(band("Dwarfs", TOUGH, rules_version=2), game), game)
    assert [question.id for question in player.asked] == ["fell 0", "kills"]


@pytest.mark.parametrize("roll", ["36", "61", "65"])
def test_a_bear_who_stands_saves_his_tamer(roll):
    ours = band("Kislevites", ("Bear Tamer", "Sword"), (1, "Trained Bear"))
    _, after = play(ours, roll, "Bear Tamer")
    tamer = after["Bear Tamer"]
    assert (tamer.status, "Sword" in tamer.hero.items) == (Status.ACTIVE, True)


def test_a_fallen_bear_saves_nobody():
    ours = band("Kislevites", ("Bear Tamer",), (1, "Trained Bear"))
    _, after = play(ours, "61 6", "Bear Tamer", "1 of Trained Bear")
    assert after["Bear Tamer"].status is Status.CAPTIVE


def test_a_survivor_cheats_death_once():
    kind = BUNDLED.list_named("Lustrian Reavers")
    name = next(c.name for c in kind.classes if "Survivor" in str(kind.rules_for(c, hero=True)))
    report, after = play(band(kind.name, (name,)), "11 1 44", name)
    assert after[name].status is Status.ACTIVE
    _, after = play(report.band, "11", name)
    assert after[name].status is Status.DEAD


@pytest.mark.parametrize(("dice", "wishes", "left"), [("", (), 1), ("2", ("Troll: put out",), 0)])
def test_fire_can_kill_a_troll_whose_list_says_so(dice, wishes, left):
    ours = band("Black Orcs", (1, "Troll"), gold=100)
    assert play(ours, dice, "1 of Troll", *wishes)[1]["Troll"].count == left


def test_beasts_leave_when_their_master_dies():
    kind = BUNDLED.list_named("Dark Elves")
    beast = next(each.name for each in kind.classes if "Cold One" in each.name)
    _, after = play(band(kind.name, ("Beastmaster",), (2, beast)), "11", "Beastmaster")
    assert after[beast].status is Status.RETIRED


def test_a_troll_eats_two_goblins_in_place_of_gold():
    ours = band("Orcs", (1, "Troll"), (3, "Goblin Warrior"), gold=100)
    report, after = play(ours, "", "Troll: eats 2")
    assert (report.upkeep, after["Goblin Warrior"].count) == (0, 1)
    assert play(ours, "")[0].upkeep == 15


def test_a_group_stops_at_14_experience():
    ours = band("Reikland", (2, "Warrior"))
    ours.members[0].hero = replace(ours.members[0].hero, xp=14)
    assert play(ours, "")[1]["Warrior"].hero.xp == 14


def test_a_group_above_its_class_does_not_rise_there_again():
    ours = owing(band("Reikland", (2, "Warrior")))
    ours.members[0].hero = ours.members[0].hero.shifted(S=1)
    profile = advance(ours, "23 44")["Warrior"].hero.profile
    assert (profile.S, profile.A) == (4, 2)


def necromancer(*entries):
    return owing(band("Undead", ("Necromancer", *entries)))


def test_a_caster_rolls_a_new_spell_with_its_difficulty():
    after = advance(necromancer(), "11 1", "Necromancer: Roll for one more")
    assert after["Necromancer"].hero.items == ("Lifestealer (difficulty 10)",)


@pytest.mark.parametrize(
    ("dice", "wishes", "spells"),
    [
        ("11 1", (), ["Lifestealer (difficulty 9)"]),
        (
            "11 1 2",
            ("Necromancer: roll for another",),
            ["Lifestealer (difficulty 10)", "Re-Animation (difficulty 5)"],
        ),
    ],
)
def test_a_spell_rolled_twice_is_easier_or_rolled_again(dice, wishes, spells):
    ours = necromancer("Lifestealer (difficulty 10)")
    after = advance(ours, dice, "Necromancer: Roll for one more", *wishes)
    assert [text.lower() for text in after["Necromancer"].hero.items] == list(
        map(str.lower, spells)
    )


def test_a_new_leader_of_the_sisters_may_take_a_prayer():
    ours = owing(band("Sisters of Sigmar", ("Sister Superior",)))
    ours.members[0].hero = replace(ours.members[0].hero, leader=True)
    heir = advance(ours, "", "Sister Superior: Soulfire")["Sister Superior"]
    assert (heir.hero.items, heir.advances_owed) == (("Soulfire (difficulty 9)",), 0)


def test_each_skill_on_offer_says_what_it_does():
    player = Scripted("11")
    game = Game()
    sequence.play(player, sequence.begin(owing(band("Reikland", ("Champion",))), game), game)
    (question,) = player.asked
    skills = set(question.options) - {"later", "by hand"}
    assert "Mighty Blow" in skills
    assert all(question.notes[skill] for skill in skills)


def test_only_what_the_player_names_is_used_up():
    ours = band("Reikland", ("Champion", "Dark Venom", "Dark Venom", "Crimson Shade", "Sword"))
    _, after = play(ours, "3", "Champion: Dark Venom")
    assert sorted(after["Champion"].hero.items) == ["Crimson Shade", "Dark Venom", "Sword"]


def test_a_rabbits_foot_used_in_the_battle_does_not_help_again():
    ours = band("Reikland", ("Champion", "Rabbit's foot"))
    assert play(ours, "1 6")[0].dice == (6,)
    report, after = play(ours, "1", "Champion: the re-roll")
    assert (report.dice, after["Champion"].hero.items) == ((1,), ("Rabbit's foot",))


def test_a_found_map_is_graded_at_once():
    ours = band("Reikland", ("Champion",), ("Youngblood",))
    assert play(ours, "55 1 5")[0].band.stash == ("Mordheim map (accurate)",)


@pytest.mark.parametrize("kind", BUNDLED.lists(), ids=lambda kind: kind.key)
def test_a_rule_that_the_bot_cannot_apply_is_shown(kind):
    ours = band(kind.name, *(((c.name,) if c.hero else (1, c.name)) for c in kind.classes))
    player = Scripted(iter(lambda: 4, None))
    game = Game((FOE,))
    report = sequence.begin(ours, game)
    sequence.play(player, report, game)
    steps = (Step.INJURIES, Step.EXPERIENCE, Step.EXPLORATION, Step.INCOME)
    for rule in {rule for member in ours.members for rule in ours.rules(member)}:
        if rule.step in steps and (rule.remind or not rule.effects):
            assert f"{rule.name}: {rule.text}" in report.reminders
    assert report.dice


@pytest.mark.parametrize(
    ("kind", "unit", "entries", "item", "bonus"),
    [
        ("Reikland", "Champion", (), "Elf bow", 0),
        ("Marienburg", "Champion", ("Streetwise",), "Elf bow", 3),
        ("Gunnery School of Nuln", "Instructor", (), "Brace of pistols", 2),
        ("Gunnery School of Nuln", "Instructor", (), "Elf bow", 0),
    ],
)
def test_a_list_changes_the_roll_for_rare_items(kind, unit, entries, item, bonus):
    ours = band(kind, (unit, *entries))
    assert trading.rarity_bonus(ours, ours.members[0], ware_named(item, kind)) == bonus
